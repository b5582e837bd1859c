# kitgen's printed words in Polish. Translated from en.yaml by a language model. \_ is a no-break space.

# Numbers and lists
decimal_sign: ","
percent: "{number}%"
list_comma: "{first}, {second}"
list_semicolon: "{first}; {second}"
list_and: "{first} i {second}"
list_or: "{first} lub {second}"
list_or_else: "{first} albo {second}"
list_more: "jeszcze {count}"
labelled: "{label}: {value}"
card_count: {one: "{count} karta", few: "{count} karty", other: "{count} kart"}

# The parts of a kit
cards: Karty
sheets: Arkusze
tokens: Żetony
box: Pudełko
rulebook: Instrukcja
booklet: Broszura
reference: Skrót zasad
decklists: Listy talii
decklist: Lista talii
changes: Zmiany
kit: Zestaw
playtest_kit: Zestaw testowy
read_first: Przeczytaj najpierw
pdf_title: "{game}: {part}"
other_cards: "{game}: pozostałe karty"

# Pages to cut out
page_of: "strona {number} z {total}"
fold_hint: złóż na linii przerywanej, sklej i wytnij
net_hint: tnij linie ciągłe, zagnij przerywane, sklej szare zakładki
tile_of: "część {number} z {total}"
tile_hint: wytnij i sklej taśmą brzegi o tych samych numerach
box_hint:
  one: "{name}, {count} karta: tnij linię ciągłą, zginaj przerywaną"
  few: "{name}, {count} karty: tnij linię ciągłą, zginaj przerywaną"
  other: "{name}, {count} kart: tnij linię ciągłą, zginaj przerywaną"
box_hint_thin:
  one: "{name}, {count} karta w cienkich koszulkach: tnij linię ciągłą, zginaj przerywaną"
  few: "{name}, {count} karty w cienkich koszulkach: tnij linię ciągłą, zginaj przerywaną"
  other: "{name}, {count} kart w cienkich koszulkach: tnij linię ciągłą, zginaj przerywaną"
box_hint_thick:
  one: "{name}, {count} karta w grubych koszulkach: tnij linię ciągłą, zginaj przerywaną"
  few: "{name}, {count} karty w grubych koszulkach: tnij linię ciągłą, zginaj przerywaną"
  other: "{name}, {count} kart w grubych koszulkach: tnij linię ciągłą, zginaj przerywaną"
box_name: "Pudełko: {name}"
box_glue: wklej pod przeciwległy bok
box_glue_half: wklej pod bok drugiej połowy
box_blanks: Data ________

# The red bands of --force
breaks_rule: ŁAMIE ZASADĘ
illegal_deck: NIEPOPRAWNA TALIA
does_not_fit: NIE MIEŚCI SIĘ
misprint: BŁĄD DRUKU
left_out: "NIE MIEŚCI SIĘ: pominięto"

# The rulebook and booklet
contents: Spis treści
leaflet_page: "{number} z {total}"
notes: Notatki z testów
see_page: "(strona {number})"
callout_note: Uwaga
callout_tip: Wskazówka
callout_important: Ważne
callout_warning: Ostrzeżenie
callout_caution: Ostrożnie
callout_example: Przykład
booklet_hint: Drukuj dwustronnie, wzdłuż krótkiej krawędzi. Albo wydrukuj strony nieparzyste, odwróć stos i wydrukuj parzyste.
assumptions: Założenia do testów
assumptions_intro: Opublikowane zasady nie rozstrzygają tych kwestii. Aby dało się grać, przyjęto tu następujące ustalenia.

# The usual fields, and the parts of the built-in card
field_name: Nazwa
field_type: Typ
field_cost: Koszt
field_text: Tekst
numbers: Wartości

# The list of components
in_the_kit: W zestawie
how_many: Liczba
decks: Talie
mats: Maty
standees: Figurki
dice: Kostki
dials: Tarcze
players_bring: "**Potrzebne będą też:** {things}."

# The first page of kit.pdf
inventory: Zawartość
how_to_print: Jak drukować
print_one_sided: "Wydrukuj cały ten plik na papierze **{paper}**, **jednostronnie**."
print_backs: "Karty mają też **rewersy**, których nie ma w tym pliku. Aby je wydrukować, utwórz go ponownie z opcją **Backs**: po drugiej stronie do druku dwustronnego albo obok awersów do złożenia i sklejenia."
print_long_edge: "Wydrukuj cały ten plik na papierze **{paper}**, **dwustronnie, obracając wzdłuż długiej krawędzi**. Po każdej stronie do wycięcia następują jej rewersy lub pusta strona."
print_short_edge: "Wydrukuj cały ten plik na papierze **{paper}**, **dwustronnie, obracając wzdłuż krótkiej krawędzi**. Po każdej stronie do wycięcia następują jej rewersy lub pusta strona."
paper_letter: US Letter
paper_legal: US Legal
print: Drukuj
print_tip: "W skali 100%, bez dopasowania do strony. Linijki muszą mieć 50\_mm."
cut: Tnij
cut_tip: Przy linijce, od krzyżyka do krzyżyka. Tnij też linie ciągłe.
fold: Zegnij
fold_tip: Linie przerywane na pudełkach i figurkach to zgięcia. Nagnieć je tępym końcem.
pages: Strony
part: Część
what_to_do: Co zrobić
do_cards: Wytnij. Użyj grubego papieru albo koszulek ze zbędną kartą z tyłu.
do_cards_fold: Złóż każdą stronę na linii przerywanej, sklej ją i wytnij karty.
do_cards_slips: Wytnij i wsuń każdą do koszulki, przed zbędną kartę.
do_sheets: Tnij wzdłuż obrysów i linii z nożyczkami.
do_mats: Części maty sklej taśmą tam, gdzie zgadzają się numery.
do_tokens: Naklej na tekturę i wytnij.
do_tokens_fold: Strony z linią przerywaną pośrodku złóż i sklej, potem wytnij.
do_tokens_two_sided: "Są dwustronne: wydrukuj na grubym papierze i wytnij."
do_standee: Wytnij i zagnij do tyłu na trzech liniach przerywanych. Naklej biały koniec na szary jako podstawkę.
do_die: Wytnij i zagnij do tyłu na liniach przerywanych. Wklej szare zakładki do środka kostki.
do_dial: Wytnij oba krążki i okienko. Połóż mały na dużym i połącz je pośrodku ćwiekiem.
do_box: Użyj grubego papieru. Wytnij, nagnieć i zegnij; przyklej zakładkę, wsuń klapki.
do_rulebook: Przeczytaj najpierw. Aby ją złożyć i zszyć, wydrukuj zamiast niej booklet.pdf.
do_reference: Trzymaj na stole.
do_decklists: Odhaczaj karty podczas składania talii.

# Deck lists
legal:
  one: "**Poprawna** w formacie {format}, liczy {count} kartę."
  few: "**Poprawna** w formacie {format}, liczy {count} karty."
  other: "**Poprawna** w formacie {format}, liczy {count} kart."
not_legal: "**Niepoprawna** w formacie {format}."
legal_plain:
  one: "**Poprawna**, liczy {count} kartę."
  few: "**Poprawna**, liczy {count} karty."
  other: "**Poprawna**, liczy {count} kart."
not_legal_plain: "**Niepoprawna**."
format_open: otwartym
section_main: talia główna
section_side: talia poboczna
section_extra: talia dodatkowa
problem_rule: "Ta zasada nie jest spełniona: {rule}"
problem_rule_cards: "Ta zasada nie jest spełniona: {rule} Sprawdź: {cards}."
problem_other: "Sprawdź {place}. Szczegóły poda polecenie: kitgen validate"
odds_title: "Szanse przy dobraniu {count} z {size}"
copies: Kopie
one_or_more: "min.\_1"
two_or_more: "min.\_2"
curve_inside: "{field} ({items}: {count})"
cards_by: "Karty według cechy „{field}”"
curve_title: "Krzywa: {field}, średnio {average}"

# changes.pdf
changes_summary: "**Dodaj {added}** z pliku cards.pdf i **wyjmij {pulled}**. Znak u dołu karty odróżnia jej starą wersję od nowej."
no_deck: Karty spoza talii
what_to_swap: Co wymienić
column_done: Gotowe
column_do: Czynność
column_card: Karta
column_mark: Znak
column_why: Powód
step_add: "Dodaj {count}"
step_pull: "Wyjmij {count}"
step_move: "Przełóż {count}"
why_fewer: mniej kopii
why_more: więcej kopii
why_changed: zmieniona
why_gone: już jej tu nie ma
why_new: nowa
why_old_back: stary rewers
why_new_back: nowy rewers
why_spare: już wydrukowana, spoza talii
other_parts: "Pozostałe elementy"
column_file: Plik
step_replace: "Wymień {count}"
why_renamed_from: "poprzednia nazwa: {name}"
why_renamed_to: "nowa nazwa: {name}"
why_band: "wydrukowana z czerwonym paskiem"
chapter_opening: "okładka lub początek"
quoted: "„{text}”"
never_recorded: "**Nie porównano**, bo nie zapisano żadnego wydruku: {parts}."
what_changed: Co się zmieniło
column_what: Co
column_old: Było
column_new: Jest
changed_look: układ, grafika lub wspólna wartość
changed_back: rewers
changes_shortened: Zmian jest więcej, niż pokazują te tabele. Plik cards.pdf zawiera wszystkie.

# Deck rules: the sentences. {count} is the number of places named. {which} and {each} may be empty.
rule_sentence: "{rule}."
rule_any: Talia może składać się z dowolnych kart.
rule_same_size: Talie grające przeciw sobie mają tyle samo kart.
rule_holds: {one: "{place} zawiera {cards} {which} {each}", other: "{place} zawierają {cards} {which} {each}"}
rule_holds_none:
  one: "{place} nie zawiera {cards} {which} {each}"
  other: "{place} nie zawierają {cards} {which} {each}"
rule_holds_only: {one: "{place} zawiera tylko karty {which}", other: "{place} zawierają tylko karty {which}"}
rule_should_hold:
  one: "{place} powinna zawierać {cards} {which} {each}"
  other: "{place} powinny zawierać {cards} {which} {each}"
rule_should_hold_none:
  one: "{place} nie powinna zawierać {cards} {which} {each}"
  other: "{place} nie powinny zawierać {cards} {which} {each}"
rule_should_hold_only:
  one: "{place} powinna zawierać tylko karty {which}"
  other: "{place} powinny zawierać tylko karty {which}"
rule_total: "{place}: suma pola „{field}” wszystkich kart {which} wynosi {amount} {each}"
rule_must: "{place}: każda karta {which} musi spełniać warunek: {formula}"
rule_and_only: "{rule}, i tylko karty {which}"
rule_among: "spośród kart {which} {rule}"
rule_without: "{rule}, nie licząc kart {which}"
rule_own_limit: "{rule}; własny limit karty ma pierwszeństwo"
rule_when: "jeśli w talii jest karta {which}, {rule}"

# Deck rules: {place}
place_pool: pula kart
place_deck: talia
place_main: talia główna
place_side: talia poboczna
place_extra: talia dodatkowa
place_named: "sekcja „{name}”"
place_section: "sekcja „{name}”"

# Deck rules: {cards}
cards_exactly: {one: "dokładnie {count} kartę", few: "dokładnie {count} karty", other: "dokładnie {count} kart"}
cards_at_most: {one: "najwyżej {count} kartę", few: "najwyżej {count} karty", other: "najwyżej {count} kart"}
cards_at_least: {one: "co najmniej {count} kartę", few: "co najmniej {count} karty", other: "co najmniej {count} kart"}
cards_between: {one: "od {min} do {count} karty", other: "od {min} do {count} kart"}
cards_any: dowolną liczbę kart
cards_none: żadnych kart
copies_exactly:
  one: "dokładnie {count} kopię każdej karty"
  few: "dokładnie {count} kopie każdej karty"
  other: "dokładnie {count} kopii każdej karty"
copies_at_most:
  one: "najwyżej {count} kopię każdej karty"
  few: "najwyżej {count} kopie każdej karty"
  other: "najwyżej {count} kopii każdej karty"
copies_at_least:
  one: "co najmniej {count} kopię każdej karty"
  few: "co najmniej {count} kopie każdej karty"
  other: "co najmniej {count} kopii każdej karty"
copies_between: "od {min} do {count} kopii każdej karty"
copies_any: dowolną liczbę kopii każdej karty
copies_none: kopii żadnej karty
kinds_exactly:
  one: "dokładnie {count} wartość pola „{field}”"
  few: "dokładnie {count} różne wartości pola „{field}”"
  other: "dokładnie {count} różnych wartości pola „{field}”"
kinds_at_most:
  one: "najwyżej {count} wartość pola „{field}”"
  few: "najwyżej {count} różne wartości pola „{field}”"
  other: "najwyżej {count} różnych wartości pola „{field}”"
kinds_at_least:
  one: "co najmniej {count} wartość pola „{field}”"
  few: "co najmniej {count} różne wartości pola „{field}”"
  other: "co najmniej {count} różnych wartości pola „{field}”"
kinds_between:
  one: "od {min} do {count} wartości pola „{field}”"
  other: "od {min} do {count} różnych wartości pola „{field}”"
kinds_any: "dowolną liczbę wartości pola „{field}”"
kinds_none: "żadnych wartości pola „{field}”"

# Deck rules: {amount}, and the names in a formula
amount_exactly: "dokładnie {count}"
amount_at_most: "najwyżej {count}"
amount_at_least: "co najmniej {count}"
amount_between: "od {min} do {count}"
amount_any: dowolnie dużo
size_of: "(rozmiar sekcji „{section}”)"
value_of: "„{name}”"
owners_field: "(„{field}” z sekcji „{owner}”)"
cards_field: "„{field}” karty"

# Deck rules: {which} and {each}
which_named: "o nazwie {values}"
which_is: "z cechą „{field}: {values}”"
which_include: "z wartością {values} w polu „{field}”"
which_amount: "z cechą „{field}: {amount}”"
which_shares: "z wartością pola „{field}” wspólną z sekcją „{section}”"
which_within: "bez innych wartości pola „{field}” niż w sekcji „{section}”"
which_shares_cards: "z wartością pola „{field}” wspólną z którąś z kart talii {which}"
which_within_cards: "bez innych wartości pola „{field}” niż na kartach talii {which}"
which_among: "wśród kart {which}"
blank: (brak)
of_each: "na każdą wartość pola „{field}”"
for_each: "na każdą wartość pola „{field}”"

# The version, blank cards, the feedback form and the log of plays
version: "Wersja {version}"
blank_cards: "Puste karty"
feedback: "Ankieta"
do_feedback: "Arkusz dla każdej osoby i dziennik partii."
form_name: "Twoje imię"
form_deck: "Twoja talia lub rola"
form_games: "Liczba rozegranych partii"
form_fun: "Czy chcesz zagrać jeszcze raz?"
form_fun_low: "wcale nie"
form_fun_high: "od razu"
form_rules: "Czy łatwo było się nauczyć?"
form_rules_low: "bardzo trudno"
form_rules_high: "bardzo łatwo"
form_length: "Jak oceniasz długość partii?"
form_length_low: "za krótka"
form_length_high: "za długa"
form_choices: "Co rozstrzygnęło partię?"
form_choices_low: "szczęście"
form_choices_high: "nasze decyzje"
form_best: "Jaki moment był najlepszy, a jaki najgorszy?"
form_unclear: "Którą zasadę trzeba było sprawdzić lub zgadnąć?"
form_change: "Jaką jedną rzecz warto zmienić?"
form_cards: "Które karty zwróciły twoją uwagę?"
form_marks: "Znak to cztery symbole u dołu karty."
form_card_strong: "Za mocna"
form_card_weak: "Za słaba"
form_card_unclear: "Niejasna"
log: "Rozegrane partie"
log_how: "Jeden wiersz na partię. Wpisz talie **w kolejności tur**: talia 1 zaczynała. Jako zwycięzcę wpisz **numer** talii, a przy remisie nic."
log_how_seats: "Jeden wiersz na partię. Wpisz graczy **w kolejności tur**: miejsce 1 zaczynało. Jako zwycięzcę wpisz **numer** miejsca, a przy remisie nic."

# The log's headers, which kitgen also reads in plays.csv
log_date: "Data"
log_version: "Wersja"
log_deck: "Talia {number}"
log_player: "Gracz {number}"
log_role: "Rola {number}"
log_score: "Punkty {number}"
log_players: "Gracze"
log_winner: "Zwycięzca"
log_minutes: "Minuty"
log_notes: "Uwagi"

# report.pdf
report: "Raport"
report_no_plays: "Nie ma jeszcze partii. Przepisz dziennik do plays.csv, a pojawią się tu odsetki zwycięstw."
report_games: {one: "{count} partia", few: "{count} partie", many: "{count} partii", other: "{count} partii"}
report_draws: {one: "{count} remis", few: "{count} remisy", many: "{count} remisów", other: "{count} remisu"}
report_too_few: "Partii jest za mało, by stwierdzić, czy któraś talia lub miejsce ma przewagę."
report_rates_help: "Kropka to odsetek zwycięstw. Prawdziwa wartość leży zapewne na jej linii (przedział 95%). Przerywana kreska to wartość w uczciwej grze."
report_by_deck: "Zwycięstwa według talii"
report_by_pairing: "Zwycięstwa według par"
report_by_seat: "Zwycięstwa według miejsca w kolejce"
report_against: "{deck} kontra {other}"
report_seat: "Miejsce {number}"
report_wins: "{wins} z {count}"
report_few: "za mało partii"
report_high: "wygrywa częściej"
report_low: "wygrywa rzadziej"
report_even: "wyrównane"
report_time: "Czas gry w minutach: mediana, najkrótszy i najdłuższy"
report_all: "Wszystkie partie"
report_versions: "Wersja po wersji"
report_pool: "Pula kart"
report_pool_size: "Różne karty: **{count}**. Kopie w zestawie (×): **{copies}**."
report_printed: "kopie w zestawie"
report_keywords: "Słowa kluczowe"
report_figures: "Wartości a koszt"
report_figures_help: "Większe koło to więcej kart. Przerywana linia to norma, a trójkąty leżą daleko od niej. Porównywane są tylko liczby: tekst karty może je tłumaczyć."
report_usual: "{value}, zwykle {usual}"
report_outliers: "Najbardziej odstające karty"
report_strong: "daje dużo"
report_weak: "daje mało"
report_beaten: "Karty gorsze od innych"
report_beaten_help: "Druga karta ma ten sam tekst, nie kosztuje więcej i nie ma żadnej niższej wartości."
report_beaten_by: "Lepsza karta"
report_won: "wspólne wygrane: {count}"
report_lost: "wspólne przegrane: {count}"
report_by_role: "Zwycięstwa według roli"
report_by_players: "Zwycięstwa według liczby graczy"
report_by_person: "Zwycięstwa według gracza"
report_players: {one: "{count} gracz", few: "{count} graczy", many: "{count} graczy", other: "{count} gracza"}
report_scores: "Punkty: mediana, najmniej i najwięcej"
report_winning: "Punkty zwycięzcy"
report_lead: "Przewaga zwycięzcy"
report_best: "opłacalna, ale nie odstaje"
report_together_help: "Gdy wszyscy wygrywają lub przegrywają razem, przerywana kreska to odsetek wygranych we wszystkich takich partiach."
report_without_winner: "Nie ma odsetka zwycięstw, bo dziennik nie podaje, kto wygrał."
report_without_order: "Nie ma zwycięstw według miejsca, bo dziennik nie zachowuje kolejności graczy."
report_without_roles: "Aby zobaczyć zwycięstwa według roli, zapisuj rolę każdego gracza."
report_without_players: "Do zwycięstw według liczby graczy potrzeba partii z różną liczbą graczy."
report_without_scores: "Aby zobaczyć rozrzut punktów, zapisuj punkty każdego gracza."
report_without_time: "Aby zobaczyć czas gry, zapisuj liczbę minut."
report_without_versions: "Aby porównać wersje, zapisz partie z co najmniej dwóch."
report_without_cost: "Nie ma krzywej kosztów ani wykresu wartości względem kosztu, bo żadna karta nie ma kosztu podanego liczbą."
report_without_figures: "Nie ma wykresu wartości względem kosztu. Potrzeba pięciu kart z kosztem i inną liczbą, która nie jest wszędzie taka sama."
report_none: "Nie ma takich."
