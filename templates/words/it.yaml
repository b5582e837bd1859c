# kitgen's printed words in Italian. Translated from en.yaml by a language model. \_ is a no-break space.

# Numbers and lists
decimal_sign: ","
percent: "{number}%"
list_comma: "{first}, {second}"
list_semicolon: "{first}; {second}"
list_and: "{first} e {second}"
list_or: "{first} o {second}"
list_or_else: "{first}, oppure {second}"
list_more: "ancora {count}"
labelled: "{label}: {value}"
card_count: {one: "{count} carta", other: "{count} carte"}

# The parts of a kit
cards: Carte
sheets: Schede
tokens: Segnalini
box: Scatola
rulebook: Regolamento
booklet: Libretto
reference: Riepilogo
decklists: Liste dei mazzi
decklist: Lista del mazzo
changes: Modifiche
kit: Materiale di gioco
playtest_kit: Prototipo di prova
read_first: Da leggere per primo
pdf_title: "{game}: {part}"
other_cards: "{game}: altre carte"

# Pages to cut out
page_of: "pagina {number} di {total}"
fold_hint: piega sul tratteggio, incolla e ritaglia
net_hint: taglia le linee, piega i tratteggi, incolla le linguette grigie
tile_of: "parte {number} di {total}"
tile_hint: ritaglia e unisci col nastro i bordi con numeri uguali
box_hint:
  one: "{name}, {count} carta: taglia la linea continua, piega il tratteggio"
  other: "{name}, {count} carte: taglia la linea continua, piega il tratteggio"
box_hint_thin:
  one: "{name}, {count} carta in bustine sottili: taglia la linea continua, piega il tratteggio"
  other: "{name}, {count} carte in bustine sottili: taglia la linea continua, piega il tratteggio"
box_hint_thick:
  one: "{name}, {count} carta in bustine spesse: taglia la linea continua, piega il tratteggio"
  other: "{name}, {count} carte in bustine spesse: taglia la linea continua, piega il tratteggio"
box_name: "Scatola per {name}"
box_glue: incolla sotto il lato opposto
box_glue_half: incolla sotto l’altra metà
box_blanks: Data ________

# The red bands of --force
breaks_rule: VIOLA UNA REGOLA
illegal_deck: MAZZO NON VALIDO
does_not_fit: NON ENTRA
misprint: ERRORE DI STAMPA
left_out: "NON ENTRA: qui omesso"

# The rulebook and booklet
contents: Indice
leaflet_page: "{number} di {total}"
notes: Appunti sulla partita
see_page: "(pagina {number})"
callout_note: Nota
callout_tip: Suggerimento
callout_important: Importante
callout_warning: Avvertenza
callout_caution: Attenzione
callout_example: Esempio
booklet_hint: Stampa fronte-retro, sul lato corto. Oppure stampa le pagine dispari, gira la pila e stampa le pari.
assumptions: Ipotesi per le prove
assumptions_intro: Le regole pubblicate lasciano aperti questi punti. Per poter giocare, qui sono risolti così.

# The usual fields, and the parts of the built-in card
field_name: Nome
field_type: Tipo
field_cost: Costo
field_text: Testo
numbers: Valori

# The list of components
in_the_kit: Componenti
how_many: Quantità
decks: Mazzi
mats: Plance
standees: Sagome
dice: Dadi
dials: Indicatori
players_bring: "**I giocatori portano:** {things}."

# The first page of kit.pdf
inventory: Contenuto
how_to_print: Come stampare
print_one_sided: "Stampa tutto questo documento su carta **{paper}**, **solo fronte**."
print_backs: "Le carte hanno anche i **dorsi**, che mancano in questo documento. Per stamparli, crealo di nuovo con l’opzione **Backs**: sull’altro lato per il fronte-retro, o accanto ai fronti per piegare e incollare."
print_long_edge: "Stampa tutto questo documento su carta **{paper}**, **fronte-retro, girando sul lato lungo**. Ogni pagina da ritagliare è seguita dai suoi dorsi o da una pagina bianca."
print_short_edge: "Stampa tutto questo documento su carta **{paper}**, **fronte-retro, girando sul lato corto**. Ogni pagina da ritagliare è seguita dai suoi dorsi o da una pagina bianca."
paper_letter: Lettera USA
paper_legal: Legale USA
print: Stampare
print_tip: "A dimensioni reali (100%), senza adattare. I righelli misurano 50\_mm."
cut: Tagliare
cut_tip: Col righello, da croce a croce. Si tagliano anche le linee continue.
fold: Piegare
fold_tip: Su scatole e sagome, i tratteggi sono pieghe. Segnale con una punta tonda.
pages: Pagine
part: Parte
what_to_do: Cosa fare
do_cards: Ritaglia. Usa carta spessa, oppure bustine con dietro una carta di scarto.
do_cards_fold: Piega ogni pagina sul tratteggio, incollala e poi ritaglia.
do_cards_slips: Ritaglia e infila ognuna in una bustina, davanti a una carta di scarto.
do_sheets: Taglia lungo i contorni e le linee con le forbici.
do_mats: Unisci col nastro le parti di una plancia dove i numeri coincidono.
do_tokens: Incolla su cartoncino e poi ritaglia.
do_tokens_fold: Piega e incolla le pagine con un tratteggio al centro, poi ritaglia.
do_tokens_two_sided: "Hanno due lati: stampa su carta spessa e ritaglia."
do_standee: Ritaglia e piega all'indietro sui tre tratteggi. Incolla l'estremità bianca su quella grigia, come base.
do_die: Ritaglia e piega all'indietro sui tratteggi. Incolla le linguette grigie dentro il cubo.
do_dial: Ritaglia i due dischi e la finestra. Metti il piccolo sul grande e uniscili al centro con un fermacampione.
do_box: Usa carta spessa. Taglia, segna e piega; incolla la linguetta e infila i lembi.
do_rulebook: Da leggere per primo. Per piegarlo e pinzarlo, stampa invece booklet.pdf.
do_reference: Tienilo sul tavolo.
do_decklists: Spunta ogni carta mentre componi il mazzo.

# Deck lists
legal:
  one: "**Valido** nel formato {format}, con {count} carta."
  other: "**Valido** nel formato {format}, con {count} carte."
not_legal: "**Non valido** nel formato {format}."
legal_plain:
  one: "**Valido**, con {count} carta."
  other: "**Valido**, con {count} carte."
not_legal_plain: "**Non valido**."
format_open: libero
section_main: mazzo principale
section_side: riserva
section_extra: mazzo aggiuntivo
problem_rule: "Questa regola non è rispettata: {rule}"
problem_rule_cards: "Questa regola non è rispettata: {rule} Controlla: {cards}."
problem_other: "C’è qualcosa da controllare qui: {place}. Per i dettagli, esegui: kitgen validate"
odds_title: "Probabilità pescando {count} su {size}"
copies: Copie
one_or_more: 1 o più
two_or_more: 2 o più
curve_inside: "{field} ({items}: {count})"
cards_by: "Carte per {field}"
curve_title: "Curva: {field}, media {average}"

# changes.pdf
changes_summary: "**Aggiungine {added}** da cards.pdf e **togline {pulled}**. La sigla al piede di una carta distingue la vecchia versione dalla nuova."
no_deck: Carte fuori dai mazzi
what_to_swap: Cosa sostituire
column_done: Fatto
column_do: Azione
column_card: Carta
column_mark: Sigla
column_why: Motivo
step_add: "Aggiungi {count}"
step_pull: "Togli {count}"
step_move: "Inserisci {count}"
why_fewer: meno copie
why_more: più copie
why_changed: modificata
why_gone: non c’è più
why_new: nuova
why_old_back: vecchio dorso
why_new_back: nuovo dorso
why_spare: già stampata, fuori dai mazzi
other_parts: "Altre parti"
column_file: File
step_replace: "Sostituisci {count}"
why_renamed_from: "prima si chiamava {name}"
why_renamed_to: "ora si chiama {name}"
why_band: "stampata con una fascia rossa"
chapter_opening: "la copertina o l’inizio"
quoted: "«{text}»"
never_recorded: "**Senza confronto**, perché non ne è registrata alcuna stampa: {parts}."
what_changed: Cosa è cambiato
column_what: Cosa
column_old: Prima
column_new: Dopo
changed_look: grafica, immagine o un valore comune
changed_back: dorso
changes_shortened: Le modifiche sono più di quelle mostrate qui. cards.pdf le contiene tutte.

# Deck rules: the sentences. {count} is the number of places named. {which} and {each} may be empty.
rule_sentence: "{rule}."
rule_any: Un mazzo può contenere qualsiasi carta.
rule_same_size: I mazzi che si affrontano hanno lo stesso numero di carte.
rule_holds: {one: "{place} contiene {cards} {which} {each}", other: "{place} contengono {cards} {which} {each}"}
rule_holds_none:
  one: "{place} non contiene {cards} {which} {each}"
  other: "{place} non contengono {cards} {which} {each}"
rule_holds_only: {one: "{place} contiene solo carte {which}", other: "{place} contengono solo carte {which}"}
rule_should_hold:
  one: "{place} dovrebbe contenere {cards} {which} {each}"
  other: "{place} dovrebbero contenere {cards} {which} {each}"
rule_should_hold_none:
  one: "{place} non dovrebbe contenere {cards} {which} {each}"
  other: "{place} non dovrebbero contenere {cards} {which} {each}"
rule_should_hold_only:
  one: "{place} dovrebbe contenere solo carte {which}"
  other: "{place} dovrebbero contenere solo carte {which}"
rule_total: "per {place}, il totale di «{field}» delle carte {which} è {amount} {each}"
rule_must: "per {place}, ogni carta {which} deve soddisfare questa condizione: {formula}"
rule_and_only: "{rule}, e solo carte {which}"
rule_among: "tra le carte {which}, {rule}"
rule_without: "{rule}, senza contare le carte {which}"
rule_own_limit: "{rule}; il limite proprio di una carta ha la precedenza"
rule_when: "se il mazzo ha una carta {which}, {rule}"

# Deck rules: {place}
place_pool: l’insieme delle carte
place_deck: il mazzo
place_main: il mazzo principale
place_side: la riserva
place_extra: il mazzo aggiuntivo
place_named: "la sezione «{name}»"
place_section: "la sezione «{name}»"

# Deck rules: {cards}
cards_exactly: {one: "esattamente {count} carta", other: "esattamente {count} carte"}
cards_at_most: {one: "al massimo {count} carta", other: "al massimo {count} carte"}
cards_at_least: {one: "almeno {count} carta", other: "almeno {count} carte"}
cards_between: {one: "da {min} a {count} carta", other: "da {min} a {count} carte"}
cards_any: un numero qualsiasi di carte
cards_none: nessuna carta
copies_exactly: {one: "esattamente {count} copia di ogni carta", other: "esattamente {count} copie di ogni carta"}
copies_at_most: {one: "al massimo {count} copia di ogni carta", other: "al massimo {count} copie di ogni carta"}
copies_at_least: {one: "almeno {count} copia di ogni carta", other: "almeno {count} copie di ogni carta"}
copies_between: {one: "da {min} a {count} copia di ogni carta", other: "da {min} a {count} copie di ogni carta"}
copies_any: un numero qualsiasi di copie di ogni carta
copies_none: copie di nessuna carta
kinds_exactly:
  one: "esattamente {count} valore di «{field}»"
  other: "esattamente {count} valori diversi di «{field}»"
kinds_at_most: {one: "al massimo {count} valore di «{field}»", other: "al massimo {count} valori diversi di «{field}»"}
kinds_at_least: {one: "almeno {count} valore di «{field}»", other: "almeno {count} valori diversi di «{field}»"}
kinds_between: {one: "da {min} a {count} valore di «{field}»", other: "da {min} a {count} valori diversi di «{field}»"}
kinds_any: "un numero qualsiasi di valori di «{field}»"
kinds_none: "nessun valore di «{field}»"

# Deck rules: {amount}, and the names in a formula
amount_exactly: "esattamente {count}"
amount_at_most: "al massimo {count}"
amount_at_least: "almeno {count}"
amount_between: "da {min} a {count}"
amount_any: un numero qualsiasi
size_of: "(dimensione di «{section}»)"
value_of: "«{name}»"
owners_field: "(«{field}» di «{owner}»)"
cards_field: "«{field}» della carta"

# Deck rules: {which} and {each}
which_named: "di nome {values}"
which_is: "con {field} {values}"
which_include: "con {values} tra «{field}»"
which_amount: "il cui valore di «{field}» è {amount}"
which_shares: "con un valore di «{field}» condiviso con la sezione «{section}»"
which_within: "senza valori di «{field}» diversi da quelli della sezione «{section}»"
which_shares_cards: "con un valore di «{field}» condiviso con una carta del mazzo {which}"
which_within_cards: "senza valori di «{field}» diversi da quelli delle carte del mazzo {which}"
which_among: "tra le carte {which}"
blank: (vuoto)
of_each: "per ogni {field}"
for_each: "per ogni {field}"

# The version, blank cards, the feedback form and the log of plays
version: "Versione {version}"
blank_cards: "Carte bianche"
feedback: "Questionario"
do_feedback: "Un foglio a testa e un registro delle partite."
form_name: "Il tuo nome"
form_deck: "Il tuo mazzo o ruolo"
form_games: "Partite già giocate"
form_fun: "Ti piacerebbe giocare di nuovo?"
form_fun_low: "per niente"
form_fun_high: "subito"
form_rules: "È stato facile da imparare?"
form_rules_low: "molto difficile"
form_rules_high: "molto facile"
form_length: "Com’è stata la durata della partita?"
form_length_low: "troppo breve"
form_length_high: "troppo lunga"
form_choices: "Che cosa ha deciso la partita?"
form_choices_low: "la fortuna"
form_choices_high: "le nostre scelte"
form_best: "Qual è stato il momento migliore, e quale il peggiore?"
form_unclear: "Quale regola hai dovuto cercare o indovinare?"
form_change: "Se potessi cambiare una cosa, quale sarebbe?"
form_cards: "Quali carte ti hanno colpito?"
form_marks: "La sigla è data dai quattro segni in fondo alla carta."
form_card_strong: "Troppo forte"
form_card_weak: "Debole"
form_card_unclear: "Poco chiara"
log: "Partite giocate"
log_how: "Compila una riga per partita. Scrivi i mazzi **in ordine di turno**: il mazzo 1 è quello che ha iniziato. Come vincitore scrivi il **numero** del mazzo, o niente se c’è un pareggio."
log_how_seats: "Compila una riga per partita. Scrivi i giocatori **in ordine di turno**: il posto 1 è quello che ha iniziato. Come vincitore scrivi il **numero** del posto, o niente se c’è un pareggio."

# The log's headers, which kitgen also reads in plays.csv
log_date: "Data"
log_version: "Versione"
log_deck: "Mazzo {number}"
log_player: "Giocatore {number}"
log_role: "Ruolo {number}"
log_score: "Punti {number}"
log_players: "Giocatori"
log_winner: "Vincitore"
log_minutes: "Minuti"
log_notes: "Note"

# report.pdf
report: "Resoconto"
report_no_plays: "Non ci sono ancora partite. Copia il registro in plays.csv, e qui vedrai le percentuali di vittoria."
report_games: {one: "{count} partita", other: "{count} partite"}
report_draws: {one: "{count} pareggio", other: "{count} pareggi"}
report_too_few: "Le partite sono troppo poche per dire se un mazzo o un posto è più forte."
report_rates_help: "Il punto è la quota di vittorie. Il valore vero sta probabilmente sulla sua linea (intervallo al 95%). Il tratteggio è il valore di un gioco equo."
report_by_deck: "Vittorie per mazzo"
report_by_pairing: "Vittorie per scontro"
report_by_seat: "Vittorie per posto nel turno"
report_against: "{deck} contro {other}"
report_seat: "Posto {number}"
report_wins: "{wins} su {count}"
report_few: "poche partite"
report_high: "vince di più"
report_low: "vince di meno"
report_even: "in equilibrio"
report_time: "Durata in minuti: mediana, minima e massima"
report_all: "Tutte le partite"
report_versions: "Versione per versione"
report_pool: "Le carte"
report_pool_size: "Carte diverse: **{count}**. Copie nel kit (×): **{copies}**."
report_printed: "copie nel kit"
report_keywords: "Parole chiave"
report_figures: "Valori rispetto al costo"
report_figures_help: "Un cerchio più grande indica più carte. La linea tratteggiata è la norma, e i triangoli ne sono lontani. Si confrontano solo i numeri: il testo di una carta può spiegarli."
report_usual: "{value}, di solito {usual}"
report_outliers: "Le carte che spiccano di più"
report_strong: "dà molto"
report_weak: "dà poco"
report_beaten: "Carte superate da un’altra"
report_beaten_help: "L’altra carta ha lo stesso testo, non costa di più e non ha alcun valore più basso."
report_beaten_by: "Superata da"
report_won: {one: "{count} vinta insieme", other: "{count} vinte insieme"}
report_lost: {one: "{count} persa insieme", other: "{count} perse insieme"}
report_by_role: "Vittorie per ruolo"
report_by_players: "Vittorie per numero di giocatori"
report_by_person: "Vittorie per giocatore"
report_players: {one: "{count} giocatore", other: "{count} giocatori"}
report_scores: "Punti: mediana, minimo e massimo"
report_winning: "Punti di chi vince"
report_lead: "Vantaggio di chi vince"
report_best: "conveniente, ma non anomala"
report_together_help: "Quando tutti vincono o perdono insieme, il segno tratteggiato è la quota di queste partite che è stata vinta."
report_without_winner: "Non ci sono percentuali di vittoria, perché il registro non dice chi ha vinto."
report_without_order: "Non ci sono vittorie per posto, perché il registro non segue l’ordine di turno."
report_without_roles: "Per le vittorie per ruolo, annota il ruolo di ogni giocatore."
report_without_players: "Per le vittorie per numero di giocatori servono partite con numeri di giocatori diversi."
report_without_scores: "Per la distribuzione dei punti, annota i punti di ogni giocatore."
report_without_time: "Per la durata, annota i minuti."
report_without_versions: "Per confrontare le versioni, annota partite di almeno due."
report_without_cost: "Non ci sono né la curva dei costi né il grafico di valori e costo, perché nessuna carta ha un numero come costo."
report_without_figures: "Non c’è il grafico di valori e costo. Servono cinque carte con un costo e un altro numero che vari tra loro."
report_none: "Non ce ne sono."
