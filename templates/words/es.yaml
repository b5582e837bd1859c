# kitgen's printed words in Spanish. Translated from en.yaml by a language model. \_ is a no-break space.

# Numbers and lists
decimal_sign: ","
percent: "{number}\_%"
list_comma: "{first}, {second}"
list_semicolon: "{first}; {second}"
list_and: "{first} y {second}"
list_or: "{first} o {second}"
list_or_else: "{first}, o bien {second}"
list_more: "{count} más"
labelled: "{label}: {value}"
card_count: {one: "{count} carta", other: "{count} cartas"}

# The parts of a kit
cards: Cartas
sheets: Hojas
tokens: Fichas
box: Caja
rulebook: Reglamento
booklet: Cuadernillo
reference: Referencia rápida
decklists: Listas de mazos
decklist: Lista del mazo
changes: Cambios
kit: Material de juego
playtest_kit: Prototipo de prueba
read_first: Lee esto primero
pdf_title: "{game}: {part}"
other_cards: "{game}: otras cartas"

# Pages to cut out
page_of: "página {number} de {total}"
fold_hint: dobla por los trazos, pega y recorta
net_hint: corta las líneas, dobla los trazos, pega las pestañas grises
tile_of: "parte {number} de {total}"
tile_hint: recorta y une con cinta los bordes de igual número
box_hint:
  one: "{name}, {count} carta: corta la línea continua, dobla la de trazos"
  other: "{name}, {count} cartas: corta la línea continua, dobla la de trazos"
box_hint_thin:
  one: "{name}, {count} carta en fundas finas: corta la línea continua, dobla la de trazos"
  other: "{name}, {count} cartas en fundas finas: corta la línea continua, dobla la de trazos"
box_hint_thick:
  one: "{name}, {count} carta en fundas gruesas: corta la línea continua, dobla la de trazos"
  other: "{name}, {count} cartas en fundas gruesas: corta la línea continua, dobla la de trazos"
box_name: "Caja para {name}"
box_glue: pega bajo el lado opuesto
box_glue_half: pega bajo la otra mitad
box_blanks: Fecha ________

# The red bands of --force
breaks_rule: INCUMPLE UNA REGLA
illegal_deck: MAZO NO VÁLIDO
does_not_fit: NO CABE
misprint: MAL IMPRESO
left_out: "NO CABE: se omite aquí"

# The rulebook and booklet
contents: Índice
leaflet_page: "{number} de {total}"
notes: Notas de la partida
see_page: "(página {number})"
callout_note: Nota
callout_tip: Consejo
callout_important: Importante
callout_warning: Advertencia
callout_caution: Precaución
callout_example: Ejemplo
booklet_hint: Imprime a doble cara, por el borde corto. O imprime las páginas impares, gira la pila e imprime las pares.
assumptions: Supuestos de prueba
assumptions_intro: Las reglas publicadas dejan abiertos estos puntos. Para poder jugar, aquí se resuelven así.

# The usual fields, and the parts of the built-in card
field_name: Nombre
field_type: Tipo
field_cost: Coste
field_text: Texto
numbers: Valores

# The list of components
in_the_kit: Componentes
how_many: Cantidad
decks: Mazos
mats: Tapetes
standees: Figuras
dice: Dados
dials: Diales
players_bring: "**Los jugadores traen:** {things}."

# The first page of kit.pdf
inventory: Contenido
how_to_print: Cómo imprimir
print_one_sided: "Imprime todo este archivo en papel **{paper}**, **a una cara**."
print_backs: "Las cartas también tienen **dorsos**, que no están en este archivo. Para imprimirlos, vuelve a generarlo con la opción **Backs**: en la otra cara para imprimir a doble cara, o junto a los anversos para doblar y pegar."
print_long_edge: "Imprime todo este archivo en papel **{paper}**, **a doble cara, girando por el borde largo**. A cada página recortable le siguen sus dorsos o una en blanco."
print_short_edge: "Imprime todo este archivo en papel **{paper}**, **a doble cara, girando por el borde corto**. A cada página recortable le siguen sus dorsos o una en blanco."
paper_letter: Carta
paper_legal: Legal
print: Imprimir
print_tip: "A tamaño real (100\_%), sin ajustar. Las reglas deben medir 50\_mm."
cut: Cortar
cut_tip: Con regla, de cruz a cruz. Las líneas continuas también se cortan.
fold: Doblar
fold_tip: En cajas y figuras, los trazos son pliegues. Márcalos con una punta roma.
pages: Páginas
part: Parte
what_to_do: Qué hacer
do_cards: Recorta. Usa papel grueso, o fundas con una carta sobrante detrás.
do_cards_fold: Dobla cada página por la línea de trazos, pégala y recorta.
do_cards_slips: Recorta y mete cada una en una funda, delante de una carta sobrante.
do_sheets: Corta por los contornos y las líneas con tijeras.
do_mats: Une con cinta las partes de un tapete donde coincidan los números.
do_tokens: Pega sobre cartón y recorta.
do_tokens_fold: Dobla y pega las páginas con una línea de trazos en el centro, y recorta.
do_tokens_two_sided: "Tienen dos caras: imprime en papel grueso y recorta."
do_standee: Recorta y dobla hacia atrás por las tres líneas de trazos. Pega el extremo blanco sobre el gris, como base.
do_die: Recorta y dobla hacia atrás por los trazos. Pega las pestañas grises dentro del cubo.
do_dial: Recorta los dos discos y la ventana. Pon el pequeño sobre el grande y únelos por el centro con un encuadernador.
do_box: Usa papel grueso. Corta, marca y dobla; pega la pestaña y mete las solapas.
do_rulebook: Léelo primero. Para doblarlo y graparlo, imprime booklet.pdf en su lugar.
do_reference: Tenla en la mesa.
do_decklists: Marca cada carta al montar el mazo.

# Deck lists
legal:
  one: "**Válido** en el formato {format}, con {count} carta."
  other: "**Válido** en el formato {format}, con {count} cartas."
not_legal: "**No válido** en el formato {format}."
legal_plain:
  one: "**Válido**, con {count} carta."
  other: "**Válido**, con {count} cartas."
not_legal_plain: "**No válido**."
format_open: libre
section_main: mazo principal
section_side: banquillo
section_extra: mazo adicional
problem_rule: "No se cumple esta regla: {rule}"
problem_rule_cards: "No se cumple esta regla: {rule} Revisa: {cards}."
problem_other: "Hay algo que revisar en {place}. Para ver los detalles, ejecuta: kitgen validate"
odds_title: "Probabilidad al robar {count} de {size}"
copies: Copias
one_or_more: 1 o más
two_or_more: 2 o más
curve_inside: "{field} ({items}: {count})"
cards_by: "Cartas por {field}"
curve_title: "Curva: {field}, media {average}"

# changes.pdf
changes_summary: "**Añade {added}** de cards.pdf y **retira {pulled}**. La marca al pie de una carta distingue su versión antigua de la nueva."
no_deck: Cartas sin mazo
what_to_swap: Qué cambiar
column_done: Hecho
column_do: Acción
column_card: Carta
column_mark: Marca
column_why: Motivo
step_add: "Añade {count}"
step_pull: "Retira {count}"
step_move: "Incorpora {count}"
why_fewer: menos copias
why_more: más copias
why_changed: modificada
why_gone: ya no está aquí
why_new: nueva
why_old_back: dorso antiguo
why_new_back: dorso nuevo
why_spare: ya impresa, sin mazo
other_parts: "Otras partes"
column_file: Archivo
step_replace: "Sustituye {count}"
why_renamed_from: "antes se llamaba {name}"
why_renamed_to: "ahora se llama {name}"
why_band: "impresa con una banda roja"
chapter_opening: "la portada o el comienzo"
quoted: "«{text}»"
never_recorded: "**Sin comparar**, porque no consta ninguna impresión: {parts}."
what_changed: Qué ha cambiado
column_what: Qué
column_old: Antes
column_new: Ahora
changed_look: diseño, ilustración o un valor común
changed_back: dorso
changes_shortened: Hay más cambios de los que muestran estas tablas. cards.pdf los contiene todos.

# Deck rules: the sentences. {count} is the number of places named. {which} and {each} may be empty.
rule_sentence: "{rule}."
rule_any: Un mazo puede llevar cualquier carta.
rule_same_size: Los mazos que se enfrentan tienen el mismo tamaño.
rule_holds: {one: "{place} contiene {cards} {which} {each}", other: "{place} contienen {cards} {which} {each}"}
rule_holds_none:
  one: "{place} no contiene {cards} {which} {each}"
  other: "{place} no contienen {cards} {which} {each}"
rule_holds_only: {one: "{place} solo contiene cartas {which}", other: "{place} solo contienen cartas {which}"}
rule_should_hold:
  one: "{place} debería contener {cards} {which} {each}"
  other: "{place} deberían contener {cards} {which} {each}"
rule_should_hold_none:
  one: "{place} no debería contener {cards} {which} {each}"
  other: "{place} no deberían contener {cards} {which} {each}"
rule_should_hold_only:
  one: "{place} solo debería contener cartas {which}"
  other: "{place} solo deberían contener cartas {which}"
rule_total: "en {place}, el total de «{field}» de las cartas {which} es {amount} {each}"
rule_must: "en {place}, cada carta {which} debe cumplir esto: {formula}"
rule_and_only: "{rule}, y solo cartas {which}"
rule_among: "entre las cartas {which}, {rule}"
rule_without: "{rule}, sin contar las cartas {which}"
rule_own_limit: "{rule}; el límite propio de una carta tiene prioridad"
rule_when: "si el mazo tiene una carta {which}, {rule}"

# Deck rules: {place}
place_pool: el conjunto de cartas
place_deck: el mazo
place_main: el mazo principal
place_side: el banquillo
place_extra: el mazo adicional
place_named: "la sección «{name}»"
place_section: "la sección «{name}»"

# Deck rules: {cards}
cards_exactly: {one: "exactamente {count} carta", other: "exactamente {count} cartas"}
cards_at_most: {one: "como máximo {count} carta", other: "como máximo {count} cartas"}
cards_at_least: {one: "al menos {count} carta", other: "al menos {count} cartas"}
cards_between: {one: "de {min} a {count} carta", other: "de {min} a {count} cartas"}
cards_any: cualquier número de cartas
cards_none: ninguna carta
copies_exactly: {one: "exactamente {count} copia de cada carta", other: "exactamente {count} copias de cada carta"}
copies_at_most: {one: "como máximo {count} copia de cada carta", other: "como máximo {count} copias de cada carta"}
copies_at_least: {one: "al menos {count} copia de cada carta", other: "al menos {count} copias de cada carta"}
copies_between: {one: "de {min} a {count} copia de cada carta", other: "de {min} a {count} copias de cada carta"}
copies_any: cualquier número de copias de cada carta
copies_none: copias de ninguna carta
kinds_exactly:
  one: "exactamente {count} valor de «{field}»"
  other: "exactamente {count} valores distintos de «{field}»"
kinds_at_most:
  one: "como máximo {count} valor de «{field}»"
  other: "como máximo {count} valores distintos de «{field}»"
kinds_at_least: {one: "al menos {count} valor de «{field}»", other: "al menos {count} valores distintos de «{field}»"}
kinds_between:
  one: "de {min} a {count} valor de «{field}»"
  other: "de {min} a {count} valores distintos de «{field}»"
kinds_any: "cualquier número de valores de «{field}»"
kinds_none: "ningún valor de «{field}»"

# Deck rules: {amount}, and the names in a formula
amount_exactly: "exactamente {count}"
amount_at_most: "como máximo {count}"
amount_at_least: "como mínimo {count}"
amount_between: "de {min} a {count}"
amount_any: cualquier número
size_of: "(tamaño de «{section}»)"
value_of: "«{name}»"
owners_field: "(«{field}» de «{owner}»)"
cards_field: "«{field}» de la carta"

# Deck rules: {which} and {each}
which_named: "con el nombre {values}"
which_is: "con {field} {values}"
which_include: "con {values} en «{field}»"
which_amount: "cuyo valor de «{field}» es {amount}"
which_shares: "con un valor de «{field}» en común con la sección «{section}»"
which_within: "sin más valores de «{field}» que los de la sección «{section}»"
which_shares_cards: "con un valor de «{field}» en común con una carta del mazo {which}"
which_within_cards: "sin más valores de «{field}» que los de las cartas del mazo {which}"
which_among: "entre las cartas {which}"
blank: (vacío)
of_each: "por cada {field}"
for_each: "por cada {field}"

# The version, blank cards, the feedback form and the log of plays
version: "Versión {version}"
blank_cards: "Cartas en blanco"
feedback: "Cuestionario"
do_feedback: "Una hoja por persona y un registro de partidas."
form_name: "Tu nombre"
form_deck: "Tu mazo o tu papel"
form_games: "Veces que lo has jugado"
form_fun: "¿Te gustaría volver a jugar?"
form_fun_low: "para nada"
form_fun_high: "ahora mismo"
form_rules: "¿Fue fácil de aprender?"
form_rules_low: "muy difícil"
form_rules_high: "muy fácil"
form_length: "¿Qué te pareció la duración?"
form_length_low: "muy corta"
form_length_high: "muy larga"
form_choices: "¿Qué decidió la partida?"
form_choices_low: "la suerte"
form_choices_high: "las decisiones"
form_best: "¿Cuál fue el mejor momento, y cuál el peor?"
form_unclear: "¿Qué regla tuviste que consultar o adivinar?"
form_change: "Si pudieras cambiar una cosa, ¿cuál sería?"
form_cards: "¿Qué cartas te llamaron la atención?"
form_marks: "La marca son los cuatro signos al pie de la carta."
form_card_strong: "Muy fuerte"
form_card_weak: "Muy débil"
form_card_unclear: "Confusa"
log: "Partidas jugadas"
log_how: "Rellena una fila por partida. Anota los mazos **por orden de turno**: el mazo 1 es el que empezó. Como ganador anota el **número** del mazo, o nada si hay empate."
log_how_seats: "Rellena una fila por partida. Anota los jugadores **por orden de turno**: el puesto 1 es el que empezó. Como ganador anota el **número** del puesto, o nada si hay empate."

# The log's headers, which kitgen also reads in plays.csv
log_date: "Fecha"
log_version: "Versión"
log_deck: "Mazo {number}"
log_player: "Jugador {number}"
log_role: "Rol {number}"
log_score: "Puntos {number}"
log_players: "Jugadores"
log_winner: "Ganador"
log_minutes: "Minutos"
log_notes: "Notas"

# report.pdf
report: "Informe"
report_no_plays: "Aún no hay partidas. Copia el registro de partidas en plays.csv, y aquí verás las tasas de victoria."
report_games: {one: "{count} partida", other: "{count} partidas"}
report_draws: {one: "{count} empate", other: "{count} empates"}
report_too_few: "Hay muy pocas partidas para saber si algún mazo o puesto es más fuerte."
report_rates_help: "El punto es la proporción de victorias. La tasa real está probablemente en su línea (intervalo del 95 %). La marca discontinua es la tasa de un juego justo."
report_by_deck: "Victorias por mazo"
report_by_pairing: "Victorias por emparejamiento"
report_by_seat: "Victorias por puesto en el turno"
report_against: "{deck} contra {other}"
report_seat: "Puesto {number}"
report_wins: "{wins} de {count}"
report_few: "faltan partidas"
report_high: "gana más"
report_low: "gana menos"
report_even: "equilibrado"
report_time: "Duración en minutos: mediana, mínima y máxima"
report_all: "Todas las partidas"
report_versions: "Versión por versión"
report_pool: "Las cartas"
report_pool_size: "Cartas distintas: **{count}**. Copias en el kit (×): **{copies}**."
report_printed: "copias en el kit"
report_keywords: "Palabras clave"
report_figures: "Valores frente al coste"
report_figures_help: "Un círculo mayor son más cartas. La línea discontinua es lo habitual, y los triángulos quedan lejos de ella. Solo se comparan números: el texto de una carta puede explicarlos."
report_usual: "{value}, lo normal {usual}"
report_outliers: "Las cartas que más destacan"
report_strong: "da mucho"
report_weak: "da poco"
report_beaten: "Cartas superadas por otra"
report_beaten_help: "La otra carta tiene el mismo texto, no cuesta más y no tiene ningún valor menor."
report_beaten_by: "Superada por"
report_won: {one: "{count} ganada en grupo", other: "{count} ganadas en grupo"}
report_lost: {one: "{count} perdida en grupo", other: "{count} perdidas en grupo"}
report_by_role: "Victorias por rol"
report_by_players: "Victorias por número de jugadores"
report_by_person: "Victorias por jugador"
report_players: {one: "{count} jugador", other: "{count} jugadores"}
report_scores: "Puntos: mediana, mínimo y máximo"
report_winning: "Puntos al ganar"
report_lead: "Ventaja al ganar"
report_best: "rinde bien, sin ser atípica"
report_together_help: "Cuando todos ganan o pierden juntos, la marca discontinua es la proporción de esas partidas que se ganó."
report_without_winner: "No hay tasas de victoria, porque el registro no dice quién ganó."
report_without_order: "No hay victorias por puesto, porque el registro no sigue el orden de turno."
report_without_roles: "Para ver las victorias por rol, anota el rol de cada jugador."
report_without_players: "Para ver las victorias por número de jugadores, hacen falta partidas con distinto número de jugadores."
report_without_scores: "Para ver la dispersión de los puntos, anota los puntos de cada jugador."
report_without_time: "Para ver la duración, anota los minutos."
report_without_versions: "Para comparar versiones, anota partidas de al menos dos."
report_without_cost: "No hay curva de costes ni gráfico de valores y coste, porque ninguna carta tiene un número como coste."
report_without_figures: "No hay gráfico de valores y coste. Hacen falta cinco cartas con coste y otro número que varíe entre ellas."
report_none: "No hay ninguna."
