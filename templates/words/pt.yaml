# kitgen's printed words in Portuguese, as written in Brazil. Translated from en.yaml by a language model. \_ is a no-break space.

# Numbers and lists
decimal_sign: ","
percent: "{number}%"
list_comma: "{first}, {second}"
list_semicolon: "{first}; {second}"
list_and: "{first} e {second}"
list_or: "{first} ou {second}"
list_or_else: "{first}, ou então {second}"
list_more: "mais {count}"
labelled: "{label}: {value}"
card_count: {one: "{count} carta", other: "{count} cartas"}

# The parts of a kit
cards: Cartas
sheets: Fichas
tokens: Marcadores
box: Caixa
rulebook: Livro de regras
booklet: Livreto
reference: Referência rápida
decklists: Listas dos baralhos
decklist: Lista do baralho
changes: Alterações
kit: Material de jogo
playtest_kit: Protótipo de teste
read_first: Leia primeiro
pdf_title: "{game}: {part}"
other_cards: "{game}: outras cartas"

# Pages to cut out
page_of: "página {number} de {total}"
fold_hint: dobre no tracejado, cole e recorte
net_hint: corte as linhas, dobre os tracejados, cole as abas cinzas
tile_of: "parte {number} de {total}"
tile_hint: recorte e una com fita as bordas de números iguais
box_hint:
  one: "{name}, {count} carta: corte a linha contínua, dobre a tracejada"
  other: "{name}, {count} cartas: corte a linha contínua, dobre a tracejada"
box_hint_thin:
  one: "{name}, {count} carta em protetores finos: corte a linha contínua, dobre a tracejada"
  other: "{name}, {count} cartas em protetores finos: corte a linha contínua, dobre a tracejada"
box_hint_thick:
  one: "{name}, {count} carta em protetores grossos: corte a linha contínua, dobre a tracejada"
  other: "{name}, {count} cartas em protetores grossos: corte a linha contínua, dobre a tracejada"
box_name: "Caixa para {name}"
box_glue: cole sob o lado oposto
box_glue_half: cole sob a outra metade
box_blanks: Data ________

# The red bands of --force
breaks_rule: VIOLA UMA REGRA
illegal_deck: BARALHO INVÁLIDO
does_not_fit: NÃO CABE
misprint: MAL IMPRESSO
left_out: "NÃO CABE: omitido aqui"

# The rulebook and booklet
contents: Sumário
leaflet_page: "{number} de {total}"
notes: Anotações da partida
see_page: "(página {number})"
callout_note: Nota
callout_tip: Dica
callout_important: Importante
callout_warning: Aviso
callout_caution: Cuidado
callout_example: Exemplo
booklet_hint: Imprima frente e verso, pela borda curta. Ou imprima as páginas ímpares, vire a pilha e imprima as pares.
assumptions: Premissas para os testes
assumptions_intro: As regras publicadas deixam estes pontos em aberto. Para que o jogo possa seguir, aqui vale o seguinte.

# The usual fields, and the parts of the built-in card
field_name: Nome
field_type: Tipo
field_cost: Custo
field_text: Texto
numbers: Valores

# The list of components
in_the_kit: Componentes
how_many: Quantidade
decks: Baralhos
mats: Tapetes
standees: Figuras
dice: Dados
dials: Discos
players_bring: "**Os jogadores trazem:** {things}."

# The first page of kit.pdf
inventory: Conteúdo
how_to_print: Como imprimir
print_one_sided: "Imprima todo este arquivo em papel **{paper}**, **só de um lado**."
print_backs: "As cartas também têm **versos**, que não estão neste arquivo. Para imprimi-los, gere-o de novo com a opção **Backs**: no outro lado para frente e verso, ou ao lado das frentes para dobrar e colar."
print_long_edge: "Imprima todo este arquivo em papel **{paper}**, **frente e verso, virando pela borda longa**. Cada página de recortar é seguida pelos seus versos ou por uma em branco."
print_short_edge: "Imprima todo este arquivo em papel **{paper}**, **frente e verso, virando pela borda curta**. Cada página de recortar é seguida pelos seus versos ou por uma em branco."
paper_letter: Carta
paper_legal: Legal
print: Imprimir
print_tip: "Em tamanho real (100%), sem ajustar. As réguas devem medir 50\_mm."
cut: Cortar
cut_tip: Com régua, de cruz a cruz. As linhas contínuas também são cortadas.
fold: Dobrar
fold_tip: Em caixas e figuras, os tracejados são dobras. Vinque-os com uma ponta cega.
pages: Páginas
part: Parte
what_to_do: O que fazer
do_cards: Recorte. Use papel grosso, ou protetores com uma carta qualquer atrás.
do_cards_fold: Dobre cada página no tracejado, cole-a e depois recorte.
do_cards_slips: Recorte e ponha cada uma num protetor, na frente de uma carta qualquer.
do_sheets: Corte pelos contornos e pelas linhas com tesoura.
do_mats: Una com fita as partes de um tapete onde os números coincidem.
do_tokens: Cole em papelão e depois recorte.
do_tokens_fold: Dobre e cole as páginas com um tracejado no meio, depois recorte.
do_tokens_two_sided: "Têm dois lados: imprima em papel grosso e recorte."
do_standee: Recorte e dobre para trás nos três tracejados. Cole a ponta branca sobre a cinza, como base.
do_die: Recorte e dobre para trás nos tracejados. Cole as abas cinzas dentro do cubo.
do_dial: Recorte os dois discos e a janela. Ponha o pequeno sobre o grande e una-os no centro com um colchete.
do_box: Use papel grosso. Corte, vinque e dobre; cole a aba lateral e encaixe as tampas.
do_rulebook: Leia primeiro. Para dobrar e grampear, imprima booklet.pdf no lugar dele.
do_reference: Deixe na mesa.
do_decklists: Marque cada carta ao montar o baralho.

# Deck lists
legal:
  one: "**Válido** no formato {format}, com {count} carta."
  other: "**Válido** no formato {format}, com {count} cartas."
not_legal: "**Inválido** no formato {format}."
legal_plain:
  one: "**Válido**, com {count} carta."
  other: "**Válido**, com {count} cartas."
not_legal_plain: "**Inválido**."
format_open: livre
section_main: baralho principal
section_side: reserva
section_extra: baralho adicional
problem_rule: "Esta regra não é cumprida: {rule}"
problem_rule_cards: "Esta regra não é cumprida: {rule} Verifique: {cards}."
problem_other: "Há algo a verificar em {place}. Para ver os detalhes, execute: kitgen validate"
odds_title: "Chances ao comprar {count} de {size}"
copies: Cópias
one_or_more: 1 ou mais
two_or_more: 2 ou mais
curve_inside: "{field} ({items}: {count})"
cards_by: "Cartas por {field}"
curve_title: "Curva: {field}, média {average}"

# changes.pdf
changes_summary: "**Acrescente {added}** de cards.pdf e **retire {pulled}**. A marca no rodapé de uma carta distingue a versão antiga da nova."
no_deck: Cartas sem baralho
what_to_swap: O que trocar
column_done: Feito
column_do: Ação
column_card: Carta
column_mark: Marca
column_why: Motivo
step_add: "Acrescente {count}"
step_pull: "Retire {count}"
step_move: "Inclua {count}"
why_fewer: menos cópias
why_more: mais cópias
why_changed: alterada
why_gone: não está mais aqui
why_new: nova
why_old_back: verso antigo
why_new_back: verso novo
why_spare: já impressa, sem baralho
other_parts: "Outras partes"
column_file: Arquivo
step_replace: "Substitua {count}"
why_renamed_from: "antes chamava-se {name}"
why_renamed_to: "agora chama-se {name}"
why_band: "impressa com uma faixa vermelha"
chapter_opening: "a capa ou o início"
quoted: "“{text}”"
never_recorded: "**Sem comparação**, pois não consta nenhuma impressão: {parts}."
what_changed: O que mudou
column_what: O quê
column_old: Antes
column_new: Agora
changed_look: diagramação, arte ou um valor comum
changed_back: verso
changes_shortened: Há mais alterações do que estas tabelas mostram. cards.pdf contém todas.

# Deck rules: the sentences. {count} is the number of places named. {which} and {each} may be empty.
rule_sentence: "{rule}."
rule_any: Um baralho pode ter quaisquer cartas.
rule_same_size: Os baralhos que se enfrentam têm o mesmo tamanho.
rule_holds: {one: "{place} contém {cards} {which} {each}", other: "{place} contêm {cards} {which} {each}"}
rule_holds_none: {one: "{place} não contém {cards} {which} {each}", other: "{place} não contêm {cards} {which} {each}"}
rule_holds_only: {one: "{place} contém apenas cartas {which}", other: "{place} contêm apenas cartas {which}"}
rule_should_hold:
  one: "{place} deveria conter {cards} {which} {each}"
  other: "{place} deveriam conter {cards} {which} {each}"
rule_should_hold_none:
  one: "{place} não deveria conter {cards} {which} {each}"
  other: "{place} não deveriam conter {cards} {which} {each}"
rule_should_hold_only:
  one: "{place} deveria conter apenas cartas {which}"
  other: "{place} deveriam conter apenas cartas {which}"
rule_total: "para {place}, o total de “{field}” das cartas {which} é {amount} {each}"
rule_must: "para {place}, cada carta {which} deve cumprir esta condição: {formula}"
rule_and_only: "{rule}, e apenas cartas {which}"
rule_among: "entre as cartas {which}, {rule}"
rule_without: "{rule}, sem contar as cartas {which}"
rule_own_limit: "{rule}; o limite próprio de uma carta tem prioridade"
rule_when: "se o baralho tiver uma carta {which}, {rule}"

# Deck rules: {place}
place_pool: o conjunto de cartas
place_deck: o baralho
place_main: o baralho principal
place_side: a reserva
place_extra: o baralho adicional
place_named: "a seção “{name}”"
place_section: "a seção “{name}”"

# Deck rules: {cards}
cards_exactly: {one: "exatamente {count} carta", other: "exatamente {count} cartas"}
cards_at_most: {one: "no máximo {count} carta", other: "no máximo {count} cartas"}
cards_at_least: {one: "pelo menos {count} carta", other: "pelo menos {count} cartas"}
cards_between: {one: "de {min} a {count} carta", other: "de {min} a {count} cartas"}
cards_any: qualquer número de cartas
cards_none: nenhuma carta
copies_exactly: {one: "exatamente {count} cópia de cada carta", other: "exatamente {count} cópias de cada carta"}
copies_at_most: {one: "no máximo {count} cópia de cada carta", other: "no máximo {count} cópias de cada carta"}
copies_at_least: {one: "pelo menos {count} cópia de cada carta", other: "pelo menos {count} cópias de cada carta"}
copies_between: {one: "de {min} a {count} cópia de cada carta", other: "de {min} a {count} cópias de cada carta"}
copies_any: qualquer número de cópias de cada carta
copies_none: cópias de nenhuma carta
kinds_exactly:
  one: "exatamente {count} valor de “{field}”"
  other: "exatamente {count} valores diferentes de “{field}”"
kinds_at_most: {one: "no máximo {count} valor de “{field}”", other: "no máximo {count} valores diferentes de “{field}”"}
kinds_at_least:
  one: "pelo menos {count} valor de “{field}”"
  other: "pelo menos {count} valores diferentes de “{field}”"
kinds_between:
  one: "de {min} a {count} valor de “{field}”"
  other: "de {min} a {count} valores diferentes de “{field}”"
kinds_any: "qualquer número de valores de “{field}”"
kinds_none: "nenhum valor de “{field}”"

# Deck rules: {amount}, and the names in a formula
amount_exactly: "exatamente {count}"
amount_at_most: "no máximo {count}"
amount_at_least: "no mínimo {count}"
amount_between: "de {min} a {count}"
amount_any: qualquer número
size_of: "(tamanho de “{section}”)"
value_of: "“{name}”"
owners_field: "(“{field}” de “{owner}”)"
cards_field: "“{field}” da carta"

# Deck rules: {which} and {each}
which_named: "com o nome {values}"
which_is: "com {field} {values}"
which_include: "com {values} em “{field}”"
which_amount: "cujo valor de “{field}” é {amount}"
which_shares: "com um valor de “{field}” em comum com a seção “{section}”"
which_within: "sem outros valores de “{field}” além dos da seção “{section}”"
which_shares_cards: "com um valor de “{field}” em comum com uma carta do baralho {which}"
which_within_cards: "sem outros valores de “{field}” além dos das cartas do baralho {which}"
which_among: "entre as cartas {which}"
blank: (vazio)
of_each: "por {field}"
for_each: "por {field}"

# The version, blank cards, the feedback form and the log of plays
version: "Versão {version}"
blank_cards: "Cartas em branco"
feedback: "Questionário"
do_feedback: "Uma folha por pessoa e um registro de partidas."
form_name: "Seu nome"
form_deck: "Seu baralho ou papel"
form_games: "Vezes que já jogou"
form_fun: "Gostaria de jogar de novo?"
form_fun_low: "nem um pouco"
form_fun_high: "agora mesmo"
form_rules: "Foi fácil de aprender?"
form_rules_low: "muito difícil"
form_rules_high: "muito fácil"
form_length: "O que achou da duração?"
form_length_low: "curta demais"
form_length_high: "longa demais"
form_choices: "O que decidiu a partida?"
form_choices_low: "a sorte"
form_choices_high: "nossas escolhas"
form_best: "Qual foi o melhor momento, e qual foi o pior?"
form_unclear: "Que regra você teve de consultar ou adivinhar?"
form_change: "Se pudesse mudar uma coisa, qual seria?"
form_cards: "Que cartas chamaram a atenção?"
form_marks: "A marca são os quatro sinais no pé da carta."
form_card_strong: "Muito forte"
form_card_weak: "Muito fraca"
form_card_unclear: "Confusa"
log: "Partidas jogadas"
log_how: "Preencha uma linha por partida. Anote os baralhos **na ordem dos turnos**: o baralho 1 é o que começou. Como vencedor anote o **número** do baralho, ou nada em caso de empate."
log_how_seats: "Preencha uma linha por partida. Anote os jogadores **na ordem dos turnos**: o lugar 1 é o que começou. Como vencedor anote o **número** do lugar, ou nada em caso de empate."

# The log's headers, which kitgen also reads in plays.csv
log_date: "Data"
log_version: "Versão"
log_deck: "Baralho {number}"
log_player: "Jogador {number}"
log_role: "Papel {number}"
log_score: "Pontos {number}"
log_players: "Jogadores"
log_winner: "Vencedor"
log_minutes: "Minutos"
log_notes: "Notas"

# report.pdf
report: "Relatório"
report_no_plays: "Ainda não há partidas. Copie o registro para plays.csv, e as taxas de vitória aparecerão aqui."
report_games: {one: "{count} partida", other: "{count} partidas"}
report_draws: {one: "{count} empate", other: "{count} empates"}
report_too_few: "Há poucas partidas para dizer se algum baralho ou lugar é mais forte."
report_rates_help: "O ponto é a proporção de vitórias. A taxa real está provavelmente na sua linha (intervalo de 95%). O tracejado é a taxa de um jogo justo."
report_by_deck: "Vitórias por baralho"
report_by_pairing: "Vitórias por confronto"
report_by_seat: "Vitórias por lugar na ordem dos turnos"
report_against: "{deck} contra {other}"
report_seat: "Lugar {number}"
report_wins: "{wins} de {count}"
report_few: "faltam partidas"
report_high: "vence mais"
report_low: "vence menos"
report_even: "equilibrado"
report_time: "Duração em minutos: mediana, mínima e máxima"
report_all: "Todas as partidas"
report_versions: "Versão por versão"
report_pool: "As cartas"
report_pool_size: "Cartas diferentes: **{count}**. Cópias no kit (×): **{copies}**."
report_printed: "cópias no kit"
report_keywords: "Palavras-chave"
report_figures: "Valores em relação ao custo"
report_figures_help: "Um círculo maior são mais cartas. A linha tracejada é o habitual, e os triângulos ficam longe dela. Só se comparam números: o texto de uma carta pode explicá-los."
report_usual: "{value}, em geral {usual}"
report_outliers: "As cartas que mais destoam"
report_strong: "dá muito"
report_weak: "dá pouco"
report_beaten: "Cartas superadas por outra"
report_beaten_help: "A outra carta tem o mesmo texto, não custa mais e não tem nenhum valor menor."
report_beaten_by: "Superada por"
report_won: {one: "{count} ganha em grupo", other: "{count} ganhas em grupo"}
report_lost: {one: "{count} perdida em grupo", other: "{count} perdidas em grupo"}
report_by_role: "Vitórias por papel"
report_by_players: "Vitórias por número de jogadores"
report_by_person: "Vitórias por jogador"
report_players: {one: "{count} jogador", other: "{count} jogadores"}
report_scores: "Pontos: mediana, mínimo e máximo"
report_winning: "Pontos de quem vence"
report_lead: "Vantagem de quem vence"
report_best: "vantajosa, mas não atípica"
report_together_help: "Quando todos ganham ou perdem juntos, a marca tracejada é a proporção dessas partidas que foi ganha."
report_without_winner: "Não há taxas de vitória, porque o registro não diz quem venceu."
report_without_order: "Não há vitórias por lugar, porque o registro não segue a ordem dos turnos."
report_without_roles: "Para ver as vitórias por papel, anote o papel de cada jogador."
report_without_players: "Para ver as vitórias por número de jogadores, são precisas partidas com números de jogadores diferentes."
report_without_scores: "Para ver a dispersão dos pontos, anote os pontos de cada jogador."
report_without_time: "Para ver a duração, anote os minutos."
report_without_versions: "Para comparar versões, anote partidas de pelo menos duas."
report_without_cost: "Não há curva de custos nem gráfico de valores e custo, porque nenhuma carta tem um número como custo."
report_without_figures: "Não há gráfico de valores e custo. São precisas cinco cartas com custo e outro número que varie entre elas."
report_none: "Não há nenhuma."
