# kitgen's printed words in German. Translated from en.yaml by a language model. \_ is a no-break space.

# Numbers and lists
decimal_sign: ","
percent: "{number}\_%"
list_comma: "{first}, {second}"
list_semicolon: "{first}; {second}"
list_and: "{first} und {second}"
list_or: "{first} oder {second}"
list_or_else: "{first} oder aber {second}"
list_more: "{count} weitere"
labelled: "{label}: {value}"
card_count: {one: "{count} Karte", other: "{count} Karten"}

# The parts of a kit
cards: Karten
sheets: Bögen
tokens: Marker
box: Schachtel
rulebook: Spielregeln
booklet: Regelheft
reference: Kurzübersicht
decklists: Decklisten
decklist: Deckliste
changes: Änderungen
kit: Spielmaterial
playtest_kit: Material zum Testspielen
read_first: Zuerst lesen
pdf_title: "{game}: {part}"
other_cards: "{game}: weitere Karten"

# Pages to cut out
page_of: "Seite {number} von {total}"
fold_hint: an der Strichlinie falten, kleben, schneiden
net_hint: Linien schneiden, Strichlinien falten, graue Laschen kleben
tile_of: "Teil {number} von {total}"
tile_hint: ausschneiden, an gleichen Zahlen zusammenkleben
box_hint:
  one: "{name}, {count} Karte: volle Linie schneiden, gestrichelte falten"
  other: "{name}, {count} Karten: volle Linie schneiden, gestrichelte falten"
box_hint_thin:
  one: "{name}, {count} Karte in dünnen Hüllen: volle Linie schneiden, gestrichelte falten"
  other: "{name}, {count} Karten in dünnen Hüllen: volle Linie schneiden, gestrichelte falten"
box_hint_thick:
  one: "{name}, {count} Karte in dicken Hüllen: volle Linie schneiden, gestrichelte falten"
  other: "{name}, {count} Karten in dicken Hüllen: volle Linie schneiden, gestrichelte falten"
box_name: "Schachtel für {name}"
box_glue: unter das andere Ende kleben
box_glue_half: unter die andere Hälfte kleben
box_blanks: Datum ________

# The red bands of --force
breaks_rule: REGELVERSTOSS
illegal_deck: DECK UNZULÄSSIG
does_not_fit: PASST NICHT
misprint: FEHLDRUCK
left_out: "PASST NICHT: hier ausgelassen"

# The rulebook and booklet
contents: Inhalt
leaflet_page: "{number} von {total}"
notes: Notizen zum Testspiel
see_page: "(Seite {number})"
callout_note: Hinweis
callout_tip: Tipp
callout_important: Wichtig
callout_warning: Warnung
callout_caution: Vorsicht
callout_example: Beispiel
booklet_hint: Beidseitig über die kurze Kante drucken. Oder die ungeraden Seiten drucken, den Stapel wenden, dann die geraden.
assumptions: Annahmen zum Test
assumptions_intro: Die veröffentlichten Regeln lassen diese Punkte offen. Damit gespielt werden kann, gilt hier Folgendes.

# The usual fields, and the parts of the built-in card
field_name: Name
field_type: Typ
field_cost: Kosten
field_text: Text
numbers: Werte

# The list of components
in_the_kit: Spielmaterial
how_many: Anzahl
decks: Decks
mats: Spielmatten
standees: Aufsteller
dice: Würfel
dials: Drehscheiben
players_bring: "**Außerdem benötigt:** {things}."

# The first page of kit.pdf
inventory: Inhalt
how_to_print: So wird gedruckt
print_one_sided: "Die ganze Datei **einseitig** auf Papier der Größe **{paper}** drucken."
print_backs: "Die Karten haben auch **Rückseiten**, die in dieser Datei fehlen. Um sie zu drucken, die Datei mit der Option **Backs** neu erstellen: auf der anderen Seite für beidseitigen Druck, oder neben den Vorderseiten zum Falten und Kleben."
print_long_edge: "Die ganze Datei **beidseitig, über die lange Kante gewendet**, auf Papier der Größe **{paper}** drucken. Auf jede Seite zum Ausschneiden folgen ihre Rückseiten oder eine leere Seite."
print_short_edge: "Die ganze Datei **beidseitig, über die kurze Kante gewendet**, auf Papier der Größe **{paper}** drucken. Auf jede Seite zum Ausschneiden folgen ihre Rückseiten oder eine leere Seite."
paper_letter: US-Letter
paper_legal: US-Legal
print: Drucken
print_tip: "Tatsächliche Größe (100\_%), nicht anpassen. Die Lineale messen 50\_mm."
cut: Schneiden
cut_tip: Am Lineal von Kreuz zu Kreuz. Auch volle Linien werden geschnitten.
fold: Falten
fold_tip: Strichlinien an Schachteln und Figuren sind Falze. Stumpf vorziehen.
pages: Seiten
part: Teil
what_to_do: Was zu tun ist
do_cards: Ausschneiden. Festes Papier nehmen, oder Hüllen mit einer alten Karte dahinter.
do_cards_fold: Jede Seite an der Strichlinie falten, zusammenkleben, dann schneiden.
do_cards_slips: Ausschneiden und jede vor einer alten Karte in eine Hülle schieben.
do_sheets: An Umrissen und an Linien mit Schere schneiden.
do_mats: Die Teile einer Matte an gleichen Zahlen Kante an Kante kleben.
do_tokens: Auf Pappe kleben, dann ausschneiden.
do_tokens_fold: Seiten mit Strichlinie in der Mitte falten und kleben, dann ausschneiden.
do_tokens_two_sided: "Sie haben zwei Seiten: auf dickes Papier drucken und ausschneiden."
do_standee: Ausschneiden und an den drei Strichlinien nach hinten falten. Das weiße Ende als Fuß auf das graue kleben.
do_die: Ausschneiden und an den Strichlinien nach hinten falten. Die grauen Laschen innen ankleben.
do_dial: Beide Scheiben und das Fenster ausschneiden. Die kleine auf die große legen und in der Mitte mit einer Musterklammer verbinden.
do_box: Festes Papier nehmen. Schneiden, falzen, falten; die Lasche ankleben, die Enden einstecken.
do_rulebook: Zuerst lesen. Zum Falten und Heften stattdessen booklet.pdf drucken.
do_reference: Auf dem Tisch bereithalten.
do_decklists: Beim Zusammenstellen des Decks jede Karte abhaken.

# Deck lists
legal:
  one: "**Zulässig** im Format {format}, mit {count} Karte."
  other: "**Zulässig** im Format {format}, mit {count} Karten."
not_legal: "**Nicht zulässig** im Format {format}."
legal_plain:
  one: "**Zulässig**, mit {count} Karte."
  other: "**Zulässig**, mit {count} Karten."
not_legal_plain: "**Nicht zulässig**."
format_open: „offen“
section_main: Hauptdeck
section_side: Reservedeck
section_extra: Extradeck
problem_rule: "Diese Regel ist nicht erfüllt: {rule}"
problem_rule_cards: "Diese Regel ist nicht erfüllt: {rule} Betroffen: {cards}."
problem_other: "Bitte {place} prüfen. Näheres zeigt der Befehl: kitgen validate"
odds_title: "Chancen bei {count} von {size} Karten"
copies: Anzahl
one_or_more: "mind.\_1"
two_or_more: "mind.\_2"
curve_inside: "{field} ({items}: {count})"
cards_by: "Karten nach {field}"
curve_title: "Kurve: {field}, im Mittel {average}"

# changes.pdf
changes_summary: "Aus cards.pdf **{added} hinzufügen** und **{pulled} entfernen**. Am Kürzel am Fuß einer Karte erkennt man die alte und die neue Fassung."
no_deck: Karten ohne Deck
what_to_swap: Was zu tauschen ist
column_done: Erledigt
column_do: Schritt
column_card: Karte
column_mark: Kürzel
column_why: Grund
step_add: "{count} hinzufügen"
step_pull: "{count} entfernen"
step_move: "{count} einsortieren"
why_fewer: weniger Exemplare
why_more: mehr Exemplare
why_changed: geändert
why_gone: nicht mehr dabei
why_new: neu
why_old_back: alte Rückseite
why_new_back: neue Rückseite
why_spare: schon gedruckt, ohne Deck
other_parts: "Weitere Teile"
column_file: Datei
step_replace: "{count} ersetzen"
why_renamed_from: "umbenannt, vorher {name}"
why_renamed_to: "umbenannt in {name}"
why_band: "mit rotem Band gedruckt"
chapter_opening: "Titelseite oder Anfang"
quoted: "„{text}“"
never_recorded: "**Nicht verglichen**, da hiervon kein Druck vermerkt ist: {parts}."
what_changed: Was sich geändert hat
column_what: Was
column_old: Alt
column_new: Neu
changed_look: Gestaltung, Bild oder ein gemeinsamer Wert
changed_back: Rückseite
changes_shortened: Es gibt mehr Änderungen, als diese Tabellen zeigen. cards.pdf enthält sie alle.

# Deck rules: the sentences. {count} is the number of places named. {which} and {each} may be empty.
rule_sentence: "{rule}."
rule_any: Ein Deck darf aus beliebigen Karten bestehen.
rule_same_size: Decks, die gegeneinander spielen, sind gleich groß.
rule_holds: {one: "{place} enthält {cards} {which} {each}", other: "{place} enthalten {cards} {which} {each}"}
rule_holds_none: {one: "{place} enthält {cards} {which} {each}", other: "{place} enthalten {cards} {which} {each}"}
rule_holds_only: {one: "{place} enthält nur Karten {which}", other: "{place} enthalten nur Karten {which}"}
rule_should_hold:
  one: "{place} sollte {cards} {which} {each} enthalten"
  other: "{place} sollten {cards} {which} {each} enthalten"
rule_should_hold_none:
  one: "{place} sollte {cards} {which} {each} enthalten"
  other: "{place} sollten {cards} {which} {each} enthalten"
rule_should_hold_only:
  one: "{place} sollte nur Karten {which} enthalten"
  other: "{place} sollten nur Karten {which} enthalten"
rule_total: "für {place} gilt: Die Summe von „{field}“ aller Karten {which} beträgt {amount} {each}"
rule_must: "für {place} gilt: Jede Karte {which} muss dies erfüllen: {formula}"
rule_and_only: "{rule}, und zwar nur Karten {which}"
rule_among: "unter den Karten {which}: {rule}"
rule_without: "{rule}, ausgenommen Karten {which}"
rule_own_limit: "{rule}; die eigene Grenze einer Karte hat Vorrang"
rule_when: "falls das Deck eine Karte {which} hat: {rule}"

# Deck rules: {place}
place_pool: die Gesamtheit der Karten
place_deck: das Deck
place_main: das Hauptdeck
place_side: das Reservedeck
place_extra: das Extradeck
place_named: "die Sektion „{name}“"
place_section: "die Sektion „{name}“"

# Deck rules: {cards}
cards_exactly: {one: "genau {count} Karte", other: "genau {count} Karten"}
cards_at_most: {one: "höchstens {count} Karte", other: "höchstens {count} Karten"}
cards_at_least: {one: "mindestens {count} Karte", other: "mindestens {count} Karten"}
cards_between: {one: "{min} bis {count} Karte", other: "{min} bis {count} Karten"}
cards_any: beliebig viele Karten
cards_none: keine Karten
copies_exactly: {one: "genau {count} Exemplar jeder Karte", other: "genau {count} Exemplare jeder Karte"}
copies_at_most: {one: "höchstens {count} Exemplar jeder Karte", other: "höchstens {count} Exemplare jeder Karte"}
copies_at_least: {one: "mindestens {count} Exemplar jeder Karte", other: "mindestens {count} Exemplare jeder Karte"}
copies_between: {one: "{min} bis {count} Exemplar jeder Karte", other: "{min} bis {count} Exemplare jeder Karte"}
copies_any: beliebig viele Exemplare jeder Karte
copies_none: kein Exemplar einer Karte
kinds_exactly: {one: "genau {count} Wert für „{field}“", other: "genau {count} verschiedene Werte für „{field}“"}
kinds_at_most:
  one: "höchstens {count} Wert für „{field}“"
  other: "höchstens {count} verschiedene Werte für „{field}“"
kinds_at_least:
  one: "mindestens {count} Wert für „{field}“"
  other: "mindestens {count} verschiedene Werte für „{field}“"
kinds_between:
  one: "{min} bis {count} Wert für „{field}“"
  other: "{min} bis {count} verschiedene Werte für „{field}“"
kinds_any: "beliebig viele verschiedene Werte für „{field}“"
kinds_none: "keinen Wert für „{field}“"

# Deck rules: {amount}, and the names in a formula
amount_exactly: "genau {count}"
amount_at_most: "höchstens {count}"
amount_at_least: "mindestens {count}"
amount_between: "{min} bis {count}"
amount_any: beliebig viel
size_of: "(Größe von „{section}“)"
value_of: "„{name}“"
owners_field: "(„{field}“ von „{owner}“)"
cards_field: "„{field}“ der Karte"

# Deck rules: {which} and {each}
which_named: "namens {values}"
which_is: "mit {field} {values}"
which_include: "mit {values} unter „{field}“"
which_amount: "mit {field} {amount}"
which_shares: "mit einem Wert für „{field}“ wie in der Sektion „{section}“"
which_within: "ohne andere Werte für „{field}“ als in der Sektion „{section}“"
which_shares_cards: "mit einem Wert für „{field}“ wie bei einer Karte des Decks {which}"
which_within_cards: "ohne andere Werte für „{field}“ als bei den Karten des Decks {which}"
which_among: "unter den Karten {which}"
blank: (leer)
of_each: "je {field}"
for_each: "je {field}"

# The version, blank cards, the feedback form and the log of plays
version: "Fassung {version}"
blank_cards: "Blankokarten"
feedback: "Fragebogen"
do_feedback: "Ein Bogen pro Person und eine Liste der Partien."
form_name: "Dein Name"
form_deck: "Dein Deck oder deine Rolle"
form_games: "Bisher gespielte Partien"
form_fun: "Möchtest du noch einmal spielen?"
form_fun_low: "gar nicht"
form_fun_high: "sofort"
form_rules: "Wie leicht war es zu lernen?"
form_rules_low: "sehr schwer"
form_rules_high: "sehr leicht"
form_length: "Wie lang kam dir die Partie vor?"
form_length_low: "zu kurz"
form_length_high: "zu lang"
form_choices: "Was hat die Partie entschieden?"
form_choices_low: "das Glück"
form_choices_high: "Entscheidungen"
form_best: "Was war der beste Moment, und was der schlechteste?"
form_unclear: "Welche Regel musstest du nachschlagen oder erraten?"
form_change: "Wenn du eine Sache ändern könntest, welche wäre es?"
form_cards: "Welche Karten sind dir aufgefallen?"
form_marks: "Das Kürzel sind die vier Zeichen am Fuß der Karte."
form_card_strong: "Zu stark"
form_card_weak: "Zu schwach"
form_card_unclear: "Unklar"
log: "Gespielte Partien"
log_how: "Eine Zeile pro Partie. Die Decks **in Zugreihenfolge** eintragen: Deck 1 hat begonnen. Als Sieger die **Nummer** des Decks eintragen, bei Unentschieden nichts."
log_how_seats: "Eine Zeile pro Partie. Die Namen **in Zugreihenfolge** eintragen: Platz 1 hat begonnen. Als Sieger die **Nummer** des Platzes eintragen, bei Unentschieden nichts."

# The log's headers, which kitgen also reads in plays.csv
log_date: "Datum"
log_version: "Fassung"
log_deck: "Deck {number}"
log_player: "Spieler {number}"
log_role: "Rolle {number}"
log_score: "Punkte {number}"
log_players: "Spielerzahl"
log_winner: "Sieger"
log_minutes: "Minuten"
log_notes: "Notizen"

# report.pdf
report: "Auswertung"
report_no_plays: "Noch keine Partien. Übertrage die Liste der Partien in plays.csv, dann stehen hier die Siegquoten."
report_games: {one: "{count} Partie", other: "{count} Partien"}
report_draws: {one: "{count} Unentschieden", other: "{count} Unentschieden"}
report_too_few: "Es sind zu wenige Partien, um zu sagen, ob ein Deck oder ein Platz stärker ist."
report_rates_help: "Ein Punkt ist der Anteil der Siege. Die wahre Quote liegt wahrscheinlich auf seiner Linie (95-%-Intervall). Gestrichelt ist die Quote in einem fairen Spiel."
report_by_deck: "Siege nach Deck"
report_by_pairing: "Siege nach Paarung"
report_by_seat: "Siege nach Platz in der Zugreihenfolge"
report_against: "{deck} gegen {other}"
report_seat: "Platz {number}"
report_wins: "{wins} von {count}"
report_few: "zu wenige Partien"
report_high: "gewinnt öfter"
report_low: "gewinnt seltener"
report_even: "ausgeglichen"
report_time: "Spieldauer in Minuten: Median, kürzeste und längste"
report_all: "Alle Partien"
report_versions: "Fassung für Fassung"
report_pool: "Der Kartenpool"
report_pool_size: "Verschiedene Karten: **{count}**. Exemplare im Set (×): **{copies}**."
report_printed: "Exemplare im Set"
report_keywords: "Schlüsselwörter"
report_figures: "Werte und Kosten"
report_figures_help: "Ein größerer Kreis steht für mehr Karten. Die gestrichelte Linie ist das Übliche, Dreiecke liegen weit davon. Verglichen werden nur Zahlen: Der Text einer Karte kann sie erklären."
report_usual: "{value}, üblich {usual}"
report_outliers: "Die auffälligsten Karten"
report_strong: "bietet viel"
report_weak: "bietet wenig"
report_beaten: "Karten, die eine andere übertrifft"
report_beaten_help: "Die andere Karte hat denselben Text, kostet nicht mehr und hat keinen niedrigeren Wert."
report_beaten_by: "Übertroffen von"
report_won: "{count} gemeinsam gewonnen"
report_lost: "{count} gemeinsam verloren"
report_by_role: "Siege nach Rolle"
report_by_players: "Siege nach Personenzahl"
report_by_person: "Siege nach Person"
report_players: {one: "{count} Person", other: "{count} Personen"}
report_scores: "Punkte: Median, niedrigste und höchste"
report_winning: "Punkte beim Sieg"
report_lead: "Vorsprung beim Sieg"
report_best: "günstig, aber kein Ausreißer"
report_together_help: "Wo alle gemeinsam gewinnen oder verlieren, ist der Anteil der Siege in allen solchen Partien gestrichelt."
report_without_winner: "Es gibt keine Siegquoten, weil die Liste nicht sagt, wer gewonnen hat."
report_without_order: "Es gibt keine Siege nach Platz, weil die Liste nicht in Zugreihenfolge ist."
report_without_roles: "Für Siege nach Rolle trage zu jeder Person die Rolle ein."
report_without_players: "Für Siege nach Personenzahl braucht die Liste Partien mit verschiedenen Personenzahlen."
report_without_scores: "Für die Streuung der Punkte trage zu jeder Person die Punkte ein."
report_without_time: "Für die Spieldauer trage die Minuten ein."
report_without_versions: "Zum Vergleich von Fassungen trage Partien mit mindestens zwei Fassungen ein."
report_without_cost: "Es gibt keine Kostenkurve und kein Diagramm zu Werten und Kosten, weil keine Karte eine Zahl als Kosten hat."
report_without_figures: "Es gibt kein Diagramm zu Werten und Kosten. Es braucht fünf Karten mit Kosten und einer weiteren Zahl, die nicht überall gleich ist."
report_none: "Es gibt keine."
