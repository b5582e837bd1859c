# kitgen's printed words in French. Translated from en.yaml by a language model. \_ is a no-break space.

# Numbers and lists
decimal_sign: ","
percent: "{number}\_%"
list_comma: "{first}, {second}"
list_semicolon: "{first}\_; {second}"
list_and: "{first} et {second}"
list_or: "{first} ou {second}"
list_or_else: "{first}, ou bien {second}"
list_more: "{count} autres"
labelled: "{label}\_: {value}"
card_count: {one: "{count} carte", other: "{count} cartes"}

# The parts of a kit
cards: Cartes
sheets: Fiches
tokens: Jetons
box: Boîte
rulebook: Règles du jeu
booklet: Livret
reference: Aide de jeu
decklists: Listes des paquets
decklist: Liste du paquet
changes: Modifications
kit: Matériel de jeu
playtest_kit: Prototype à tester
read_first: À lire en premier
pdf_title: "{game}\_: {part}"
other_cards: "{game}\_: autres cartes"

# Pages to cut out
page_of: "page {number} sur {total}"
fold_hint: plier sur les pointillés, coller, découper
net_hint: couper les traits, plier les pointillés, coller les languettes grises
tile_of: "partie {number} sur {total}"
tile_hint: découper, puis scotcher les bords de mêmes numéros
box_hint:
  one: "{name}, {count} carte\_: couper le trait plein, plier les pointillés"
  other: "{name}, {count} cartes\_: couper le trait plein, plier les pointillés"
box_hint_thin:
  one: "{name}, {count} carte en pochettes fines\_: couper le trait plein, plier les pointillés"
  other: "{name}, {count} cartes en pochettes fines\_: couper le trait plein, plier les pointillés"
box_hint_thick:
  one: "{name}, {count} carte en pochettes épaisses\_: couper le trait plein, plier les pointillés"
  other: "{name}, {count} cartes en pochettes épaisses\_: couper le trait plein, plier les pointillés"
box_name: "Boîte pour {name}"
box_glue: coller sous le côté opposé
box_glue_half: coller sous l’autre moitié
box_blanks: Date ________

# The red bands of --force
breaks_rule: CONTRE LA RÈGLE
illegal_deck: PAQUET NON VALIDE
does_not_fit: NE TIENT PAS
misprint: MAL IMPRIMÉ
left_out: "NE TIENT PAS\_: omis ici"

# The rulebook and booklet
contents: Sommaire
leaflet_page: "{number} sur {total}"
notes: Remarques sur la partie
see_page: "(p. {number})"
callout_note: Remarque
callout_tip: Astuce
callout_important: À retenir
callout_warning: Avertissement
callout_caution: Attention
callout_example: Exemple
booklet_hint: Imprimer en recto verso, bord court. Ou imprimer les côtés impairs, retourner la pile, puis imprimer les pairs.
assumptions: Hypothèses pour les tests
assumptions_intro: Les règles publiées laissent ces points ouverts. Pour que la partie puisse continuer, ils sont tranchés ainsi.

# The usual fields, and the parts of the built-in card
field_name: Nom
field_type: Type
field_cost: Coût
field_text: Texte
numbers: Valeurs

# The list of components
in_the_kit: Matériel
how_many: Quantité
decks: Paquets
mats: Tapis
standees: Figurines
dice: Dés
dials: Cadrans
players_bring: "**À prévoir\_:** {things}."

# The first page of kit.pdf
inventory: Contenu
how_to_print: Comment imprimer
print_one_sided: "Imprimer tout ce fichier sur du papier **{paper}**, **en recto seul**."
print_backs: "Les cartes ont aussi des **dos**, absents de ce fichier. Pour les imprimer, le refaire avec l’option **Backs**, soit au verso pour le recto verso, soit à côté des faces pour plier et coller."
print_long_edge: "Imprimer tout ce fichier sur du papier **{paper}**, **en recto verso, retourné sur le bord long**. Chaque feuille à découper a au verso ses dos de cartes, ou rien."
print_short_edge: "Imprimer tout ce fichier sur du papier **{paper}**, **en recto verso, retourné sur le bord court**. Chaque feuille à découper a au verso ses dos de cartes, ou rien."
paper_letter: Lettre US
paper_legal: Légal US
print: Imprimer
print_tip: "En taille réelle (100\_%), sans ajuster. Les réglettes doivent faire 50\_mm."
cut: Découper
cut_tip: À la règle, d’une croix à l’autre. Les traits pleins se coupent aussi.
fold: Plier
fold_tip: Sur les boîtes et figurines, les pointillés sont des plis. Les marquer d'abord.
pages: Pages
part: Élément
what_to_do: Que faire
do_cards: Découper. Prendre du papier épais, ou des pochettes avec une vieille carte derrière.
do_cards_fold: Plier chaque feuille sur les pointillés, la coller, puis découper.
do_cards_slips: Découper, et glisser chacune dans une pochette, devant une vieille carte.
do_sheets: Découper le long des contours et des lignes marquées de ciseaux.
do_mats: Scotcher bord à bord les parties d’un tapis qui ont les mêmes numéros.
do_tokens: Coller sur du carton, puis découper.
do_tokens_fold: Plier et coller les feuilles qui ont un pointillé au milieu, puis découper.
do_tokens_two_sided: "Ils ont deux faces : imprimer sur du papier épais, puis découper."
do_standee: Découper et plier en arrière sur les trois pointillés. Coller le bout blanc sur le gris pour faire le socle.
do_die: Découper et plier en arrière sur les pointillés. Coller les languettes grises à l'intérieur du cube.
do_dial: Découper les deux disques et la fenêtre. Poser le petit sur le grand et les réunir au centre avec une attache parisienne.
do_box: "Prendre du papier épais. Découper, marquer, plier\_; coller la languette et rentrer les rabats."
do_rulebook: À lire en premier. Pour un livret plié et agrafé, imprimer plutôt booklet.pdf.
do_reference: À garder à portée de main.
do_decklists: Cocher chaque carte en assemblant le paquet.

# Deck lists
legal:
  one: "**Valide** dans le format {format}, avec {count} carte."
  other: "**Valide** dans le format {format}, avec {count} cartes."
not_legal: "**Non valide** dans le format {format}."
legal_plain:
  one: "**Valide**, avec {count} carte."
  other: "**Valide**, avec {count} cartes."
not_legal_plain: "**Non valide**."
format_open: libre
section_main: paquet principal
section_side: réserve
section_extra: paquet annexe
problem_rule: "Cette règle n’est pas respectée\_: {rule}"
problem_rule_cards: "Cette règle n’est pas respectée\_: {rule} À vérifier\_: {cards}."
problem_other: "Un point est à vérifier dans {place}. Pour le détail, lancer\_: kitgen validate"
odds_title: "Chances en piochant {count} sur {size}"
copies: Nombre
one_or_more: 1 ou plus
two_or_more: 2 ou plus
curve_inside: "{field} ({items} : {count})"
cards_by: "Cartes par {field}"
curve_title: "Courbe\_: {field}, moyenne {average}"

# changes.pdf
changes_summary: "**En ajouter {added}** depuis cards.pdf, et **en retirer {pulled}**. Le code au bas d’une carte distingue l’ancienne de la nouvelle."
no_deck: Cartes hors paquet
what_to_swap: À échanger
column_done: Fait
column_do: À faire
column_card: Carte
column_mark: Code
column_why: Motif
step_add: "Ajouter {count}"
step_pull: "Retirer {count}"
step_move: "Intégrer {count}"
why_fewer: moins d’exemplaires
why_more: plus d’exemplaires
why_changed: modifiée
why_gone: n’y figure plus
why_new: nouvelle
why_old_back: ancien dos
why_new_back: nouveau dos
why_spare: déjà imprimée, hors paquet
other_parts: "Autres éléments"
column_file: Fichier
step_replace: "Remplacer {count}"
why_renamed_from: "s’appelait {name}"
why_renamed_to: "s’appelle désormais {name}"
why_band: "imprimée avec un bandeau rouge"
chapter_opening: "la couverture ou le début"
quoted: "« {text} »"
never_recorded: "**Sans comparaison**, car aucune impression n’en est enregistrée : {parts}."
what_changed: Ce qui a changé
column_what: Quoi
column_old: Avant
column_new: Après
changed_look: maquette, illustration ou valeur commune
changed_back: dos
changes_shortened: Ces tableaux ne montrent pas toutes les modifications. cards.pdf les contient toutes.

# Deck rules: the sentences. {count} is the number of places named. {which} and {each} may be empty.
rule_sentence: "{rule}."
rule_any: Un paquet peut contenir n’importe quelles cartes.
rule_same_size: Les paquets qui s’affrontent ont la même taille.
rule_holds: {one: "{place} contient {cards} {which} {each}", other: "{place} contiennent {cards} {which} {each}"}
rule_holds_none:
  one: "{place} ne contient {cards} {which} {each}"
  other: "{place} ne contiennent {cards} {which} {each}"
rule_holds_only:
  one: "{place} ne contient que des cartes {which}"
  other: "{place} ne contiennent que des cartes {which}"
rule_should_hold:
  one: "{place} devrait contenir {cards} {which} {each}"
  other: "{place} devraient contenir {cards} {which} {each}"
rule_should_hold_none:
  one: "{place} ne devrait contenir {cards} {which} {each}"
  other: "{place} ne devraient contenir {cards} {which} {each}"
rule_should_hold_only:
  one: "{place} ne devrait contenir que des cartes {which}"
  other: "{place} ne devraient contenir que des cartes {which}"
rule_total: "dans {place}, le total de «\_{field}\_» des cartes {which} vaut {amount} {each}"
rule_must: "dans {place}, chaque carte {which} doit remplir cette condition\_: {formula}"
rule_and_only: "{rule}, et seulement des cartes {which}"
rule_among: "parmi les cartes {which}, {rule}"
rule_without: "{rule}, sans compter les cartes {which}"
rule_own_limit: "{rule}\_; la limite propre à une carte l’emporte"
rule_when: "si le paquet a une carte {which}, {rule}"

# Deck rules: {place}
place_pool: l’ensemble des cartes
place_deck: le paquet
place_main: le paquet principal
place_side: la réserve
place_extra: le paquet annexe
place_named: "la partie «\_{name}\_»"
place_section: "la partie «\_{name}\_»"

# Deck rules: {cards}
cards_exactly: {one: "exactement {count} carte", other: "exactement {count} cartes"}
cards_at_most: {one: "au plus {count} carte", other: "au plus {count} cartes"}
cards_at_least: {one: "au moins {count} carte", other: "au moins {count} cartes"}
cards_between: {one: "de {min} à {count} carte", other: "de {min} à {count} cartes"}
cards_any: un nombre libre de cartes
cards_none: aucune carte
copies_exactly:
  one: "exactement {count} exemplaire de chaque carte"
  other: "exactement {count} exemplaires de chaque carte"
copies_at_most:
  one: "au plus {count} exemplaire de chaque carte"
  other: "au plus {count} exemplaires de chaque carte"
copies_at_least:
  one: "au moins {count} exemplaire de chaque carte"
  other: "au moins {count} exemplaires de chaque carte"
copies_between:
  one: "de {min} à {count} exemplaire de chaque carte"
  other: "de {min} à {count} exemplaires de chaque carte"
copies_any: un nombre libre d’exemplaires de chaque carte
copies_none: aucun exemplaire d’une carte
kinds_exactly:
  one: "exactement {count} valeur de «\_{field}\_»"
  other: "exactement {count} valeurs différentes de «\_{field}\_»"
kinds_at_most:
  one: "au plus {count} valeur de «\_{field}\_»"
  other: "au plus {count} valeurs différentes de «\_{field}\_»"
kinds_at_least:
  one: "au moins {count} valeur de «\_{field}\_»"
  other: "au moins {count} valeurs différentes de «\_{field}\_»"
kinds_between:
  one: "de {min} à {count} valeur de «\_{field}\_»"
  other: "de {min} à {count} valeurs différentes de «\_{field}\_»"
kinds_any: "un nombre libre de valeurs de «\_{field}\_»"
kinds_none: "aucune valeur de «\_{field}\_»"

# Deck rules: {amount}, and the names in a formula
amount_exactly: "exactement {count}"
amount_at_most: "au plus {count}"
amount_at_least: "au moins {count}"
amount_between: "de {min} à {count}"
amount_any: un nombre libre
size_of: "(taille de «\_{section}\_»)"
value_of: "«\_{name}\_»"
owners_field: "(«\_{field}\_» de «\_{owner}\_»)"
cards_field: "«\_{field}\_» de la carte"

# Deck rules: {which} and {each}
which_named: "ayant pour nom {values}"
which_is: "ayant pour {field} {values}"
which_include: "ayant {values} dans «\_{field}\_»"
which_amount: "dont «\_{field}\_» vaut {amount}"
which_shares: "ayant une valeur de «\_{field}\_» en commun avec la partie «\_{section}\_»"
which_within: "sans autre valeur de «\_{field}\_» que celles de la partie «\_{section}\_»"
which_shares_cards: "ayant une valeur de «\_{field}\_» en commun avec une carte du paquet {which}"
which_within_cards: "sans autre valeur de «\_{field}\_» que celles des cartes du paquet {which}"
which_among: "parmi les cartes {which}"
blank: (vide)
of_each: "par {field}"
for_each: "par {field}"

# The version, blank cards, the feedback form and the log of plays
version: "Version {version}"
blank_cards: "Cartes vierges"
feedback: "Questionnaire"
do_feedback: "Une fiche par personne et un journal des parties."
form_name: "Votre nom"
form_deck: "Votre paquet ou rôle"
form_games: "Parties déjà jouées"
form_fun: "Aimeriez-vous rejouer ?"
form_fun_low: "pas du tout"
form_fun_high: "tout de suite"
form_rules: "Était-ce facile à apprendre ?"
form_rules_low: "très difficile"
form_rules_high: "très facile"
form_length: "Comment était la durée de la partie ?"
form_length_low: "trop courte"
form_length_high: "trop longue"
form_choices: "Qu’est-ce qui a décidé de la partie ?"
form_choices_low: "le hasard"
form_choices_high: "nos choix"
form_best: "Quel a été le meilleur moment, et le pire ?"
form_unclear: "Quelle règle avez-vous dû chercher ou deviner ?"
form_change: "Si vous pouviez changer une chose, laquelle ?"
form_cards: "Quelles cartes avez-vous remarquées ?"
form_marks: "Le code est fait des quatre signes au bas de la carte."
form_card_strong: "Trop forte"
form_card_weak: "Trop faible"
form_card_unclear: "Pas claire"
log: "Parties jouées"
log_how: "Remplir une ligne par partie. Noter les paquets **dans l’ordre du tour** : le paquet 1 a commencé. Pour le gagnant, noter le **numéro** du paquet, ou rien en cas d’égalité."
log_how_seats: "Remplir une ligne par partie. Noter les joueurs **dans l’ordre du tour** : la place 1 a commencé. Pour le gagnant, noter le **numéro** de la place, ou rien en cas d’égalité."

# The log's headers, which kitgen also reads in plays.csv
log_date: "Date"
log_version: "Version"
log_deck: "Paquet {number}"
log_player: "Joueur {number}"
log_role: "Rôle {number}"
log_score: "Score {number}"
log_players: "Joueurs"
log_winner: "Gagnant"
log_minutes: "Minutes"
log_notes: "Notes"

# report.pdf
report: "Rapport"
report_no_plays: "Aucune partie n’est notée. Recopier le journal des parties dans plays.csv pour voir ici les taux de victoire."
report_games: {one: "{count} partie", other: "{count} parties"}
report_draws: {one: "{count} égalité", other: "{count} égalités"}
report_too_few: "Il y a trop peu de parties pour dire si un paquet ou une place est plus fort."
report_rates_help: "Le point est la part de victoires. Le vrai taux est sans doute sur sa ligne (intervalle à 95 %). Le pointillé est le taux d’un jeu équitable."
report_by_deck: "Victoires par paquet"
report_by_pairing: "Victoires par duel"
report_by_seat: "Victoires par place dans le tour"
report_against: "{deck} contre {other}"
report_seat: "Place {number}"
report_wins: "{wins} sur {count}"
report_few: "trop peu de parties"
report_high: "gagne plus"
report_low: "gagne moins"
report_even: "équilibré"
report_time: "Durée en minutes : médiane, minimum et maximum"
report_all: "Toutes les parties"
report_versions: "Version par version"
report_pool: "Les cartes"
report_pool_size: "Cartes différentes : **{count}**. Exemplaires dans le kit (×) : **{copies}**."
report_printed: "exemplaires dans le kit"
report_keywords: "Mots-clés"
report_figures: "Valeurs selon le coût"
report_figures_help: "Un disque plus grand compte plus de cartes. Le pointillé est la norme, et les triangles en sont loin. Seuls les nombres sont comparés : le texte d’une carte peut les expliquer."
report_usual: "{value}, norme {usual}"
report_outliers: "Les cartes les plus à part"
report_strong: "donne beaucoup"
report_weak: "donne peu"
report_beaten: "Cartes surpassées par une autre"
report_beaten_help: "L’autre carte a le même texte, ne coûte pas plus et n’a aucune valeur plus basse."
report_beaten_by: "Surpassée par"
report_won: {one: "{count} gagnée ensemble", other: "{count} gagnées ensemble"}
report_lost: {one: "{count} perdue ensemble", other: "{count} perdues ensemble"}
report_by_role: "Victoires par rôle"
report_by_players: "Victoires par nombre de joueurs"
report_by_person: "Victoires par joueur"
report_players: {one: "{count} joueur", other: "{count} joueurs"}
report_scores: "Scores : médiane, minimum et maximum"
report_winning: "Scores gagnants"
report_lead: "Avance du gagnant"
report_best: "avantageuse, sans excès"
report_together_help: "Quand tous gagnent ou perdent ensemble, le repère en pointillé est la part de ces parties qui ont été gagnées."
report_without_winner: "Il n’y a pas de taux de victoire, car le journal ne dit pas qui a gagné."
report_without_order: "Il n’y a pas de victoires par place, car le journal ne suit pas l’ordre du tour."
report_without_roles: "Pour les victoires par rôle, notez le rôle de chaque joueur."
report_without_players: "Pour les victoires par nombre de joueurs, il faut des parties avec des nombres de joueurs différents."
report_without_scores: "Pour la répartition des scores, notez le score de chaque joueur."
report_without_time: "Pour la durée des parties, notez les minutes."
report_without_versions: "Pour comparer des versions, notez des parties d’au moins deux versions."
report_without_cost: "Il n’y a ni courbe des coûts ni graphique des valeurs selon le coût, car aucune carte n’a un nombre pour coût."
report_without_figures: "Il n’y a pas de graphique des valeurs selon le coût. Il faut cinq cartes avec un coût et un autre nombre qui varie entre elles."
report_none: "Il n’y en a aucune."
