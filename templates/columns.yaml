# What columns are for, by their names. Words are in lower case, without accents.

# The likeliest to sort the cards come first.
sorting: >-
  color faction faccion fraktion fazione frakcja suit palo class classe clase klasse klasa clan house realm element
  elements school temple deck mazo paquet group groupe grupo gruppe theme thema tema set pack era age sector
question: question frage pregunta pergunta domanda pytanie vraag вопрос front recto vorderseite anverso frente
answer: >-
  answer correct_answer correct solution reponse bonne_reponse antwort losung respuesta respuesta_correcta resposta
  risposta odpowiedz antwoord ответ
explanation: explanation fun_fact trivia did_you_know explication erklarung explicacion explicacao spiegazione wyjasnienie uitleg
option: >-
  option options choice choices answers proposition choix opcion opciones opcao alternativa opzione opcja answer
  reponse antwort respuesta resposta risposta odpowiedz
back: back verso ruckseite reverso dorso rewers achterkant
serial: no nr num number nummer numero lp index card card_no card_number collector_number
small_print: version artist illustrator credit credits copyright
ticked: true yes y x ✓ ✔ ✔️ ☑ ✅ vrai oui wahr ja verdadero si sim vero prawda tak да истина
unticked: false no n ☐ ✗ ❌ faux non falsch nein falso nao falsz nie нет ложь
# A playing card's corner shows the first of these.
index: rank value wert valeur valor valore wartosc waarde

# These are figures even where they hold only an X. `stock.stats` gives them these icons.
stat_icons:
  sword: attack atk power strength damage dmg attaque force angriff ataque attacco atak sila
  heart: life health hp toughness vie pv leben vida vita zycie zdrowie
  shield: defense defence def armor armour shield verteidigung defensa difesa obrona loyalty
  run_fast: speed move movement vitesse
  star: points vp score victory_points
  bullseye_arrow: range
  circle_multiple: gold coins income

# A column with one of `for_show` in its name, or with one of `alone` as its whole name, has no effect on play.
for_show: >-
  art artist illustrator image picture icon flavor flavour lore note notes comment comments status author designer set
  expansion edition rarity version date year page url link uuid id code index collector
alone: "no nr number card_number card_no order # credit"
# Numbers that are no better for being higher or lower; and those, beside the cost, where less is better.
unscaled: rank limit tier level age era stage phase round players
prices: upkeep penalty cooldown
# What cards are paid with, as a curve's field. Elsewhere these may as well be what a card gives.
currencies: mana cmc energy gold coins credits ap actions resources ink supply
free: free gratis gratuit gratuito kostenlos darmowa
