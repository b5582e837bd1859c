# How the built-in card colours and marks what it is given. Words are in lower case, without accents.
colors: ["#b5342c", "#1f5fae", "#23803f", "#6b3fa0", "#c25e14", "#12797c", "#a82a78", "#7a5230", "#4a5a70", "#6c7a14", "#3b3f9e", "#96700a"]

# For a type that has none of the words below.
plain_icons: [rhombus, hexagon, star_four_points, triangle, circle_double, pentagon, flower, square_rounded, octagram, asterisk, shape, cards_playing]

type_icons:
  paw: creature beast monster animal kreatur criatura creatura potwor
  sword_cross: unit soldier warrior troop minion fighter soldat einheit unidad jednostka combat
  sword: weapon attack arme waffe arma bron
  shield: armor armour defense defence shield armure rustung ice
  auto_fix: spell sorcery magic sort zauber hechizo incantesimo zaklecie
  lightning_bolt: instant action reaction trick aktion accion azione akcja operation
  calendar_star: event evenement ereignis evento wydarzenie zdarzenie
  bag_personal: item equipment gear objet gegenstand objeto oggetto ekwipunek przedmiot hardware
  diamond_stone: artifact artefact relic treasure resource ressource recurso asset
  image_filter_hdr: land location place terrain lieu ort lugar miejsce
  crown: hero leader commander champion captain heros held heroe eroe bohater identity planeswalker
  account: character ally person worker personnage personaje personaggio postac
  castle: building structure facility architecture gebaude edificio budynek
  factory: factory
  creation: enchantment aura blessing
  flask: potion trank pocion
  script_text: quest mission agenda objective rule regle
  alert_octagon: trap hazard curse piege falle trampa
  arrow_up_bold_circle: upgrade postep
  code_braces: program
  rocket: ship vehicle

suit_icons:
  fire: fire feu feuer fuego fuoco fogo ogien
  water: water eau wasser agua acqua woda
  terrain: earth terre erde tierra terra ziemia hill mountain
  weather_windy: air wind vent luft aire aria powietrze
  leaf: nature forest plant grass foret wald bosque
  skull: death undead shadow
  white_balance_sunny: light sun divine
  cards_heart: heart coeur herz corazon corazones cuori
  cards_spade: spade pique pik pica picche
  cards_club: club trefle kreuz trebol treboles fiori
  cards_diamond: diamond carreau karo diamante quadri
  help_circle: question prompt quiz
  message_text: answer

stat_icons:
  sword: attack atk power strength damage dmg attaque force angriff ataque attacco atak sila
  heart: life health hp toughness vie pv leben vida vita zycie zdrowie
  shield: defense defence def armor armour shield verteidigung defensa difesa obrona loyalty
  run_fast: speed move movement vitesse
  star: points vp score victory_points
  bullseye_arrow: range
  circle_multiple: gold coins income

# For {names} in other tools' markup, and for costs such as "wood wood", where no icon has the name itself.
symbols:
  circle_multiple: coin coins money credit credits cash $ € £
  heart: life health hp
  sword: attack atk damage dmg
  shield: defense defence def armor armour block
  star: vp victory point points ★ ☆
  lightning_bolt: energy action
  water: mana
  forest: wood lumber
  cube: stone ore brick clay
  barley: wheat grain
  diamond_stone: gem crystal
  rotate_right: tap exhaust
  dice_5: die dice
  cards_playing: draw

# A type, suit or faction with one of these words takes the colour.
color_words:
  red: red rouge rojo roja rojas rot rosso rossa vermelho vermelha czerwony czerwona rood красныи hearts coeur carreau herz karo fire
  blue: blue bleu bleue azul blau blu niebieski niebieska blauw синии water
  green: green vert verte verde verdes grun zielony zielona groen зеленыи nature forest
  yellow: yellow jaune amarillo amarilla gelb giallo gialla amarelo amarela zolty zolta geel желтыи
  orange: orange naranja arancione laranja pomaranczowy oranje
  purple: purple violet violette morado morada lila viola roxo roxa fioletowy paars
  pink: pink rosa rozowy roze
  brown: brown marron braun marrone marrom brazowy bruin earth
  grey: grey gray gris grau grigio cinza szary grijs colorless colourless
  black: black noir noire negro negra schwarz nero nera preto preta czarny czarna zwart черныи spades pique trefle pik kreuz
  silver: white blanc blanche blanco blanca weiss bianco bianca branco branca bialy biala wit белыи

# What columns are for, by their names.
columns:
  # The likeliest to sort the cards come first.
  sorting: >-
    color faction faccion fraktion fazione frakcja suit palo class classe clase klasse klasa clan house realm element
    elements school temple deck mazo paquet group groupe grupo gruppe theme thema tema set pack era age sector
  question: question frage pregunta pergunta domanda pytanie vraag вопрос front recto vorderseite anverso frente
  answer: >-
    answer correct_answer correct solution reponse bonne_reponse antwort losung respuesta respuesta_correcta resposta
    risposta odpowiedz antwoord ответ
  explanation: explanation explication erklarung explicacion explicacao spiegazione wyjasnienie uitleg
  option: >-
    option options choice choices answers proposition choix opcion opciones opcao alternativa opzione opcja answer
    reponse antwort respuesta resposta risposta odpowiedz
  back: back verso ruckseite reverso dorso rewers achterkant
  serial: no nr num number nummer numero lp index card card_no card_number collector_number
  small_print: version artist illustrator credit credits copyright
  ticked: true yes y x ✓ ✔ ✔️ ☑ ✅ vrai oui wahr ja verdadero si sim vero prawda tak да истина
  unticked: false no n ☐ ✗ ❌ faux non falsch nein falso nao falsz nie нет ложь
