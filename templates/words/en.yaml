# Every word that kitgen itself prints. A game replaces any entry under `words:` in game.yaml.
# A name in braces is a slot, which kitgen fills. Where there are plural forms, {count} chooses among them.

# Numbers and lists
decimal_sign: "."
percent: "{number}%"
list_comma: "{first}, {second}"
list_semicolon: "{first}; {second}"
list_and: "{first} and {second}"
list_or: "{first} or {second}"
list_or_else: "{first}, or {second}"
list_more: "{count} more"
labelled: "{label}: {value}"
card_count: {one: "{count} card", other: "{count} cards"}

# The parts of a kit
cards: Cards
sheets: Sheets
tokens: Tokens
box: Box
rulebook: Rulebook
booklet: Booklet
reference: Quick reference
decklists: Deck lists
decklist: Deck list
changes: Changes
kit: Kit
playtest_kit: Playtest kit
read_first: Read me first
pdf_title: "{game}: {part}"
other_cards: "{game}: other cards"

# Pages to cut out
page_of: "page {number} of {total}"
fold_hint: fold on the dashed line, glue, then cut
net_hint: cut the solid lines, fold the dashed, glue the grey tabs
tile_of: "part {number} of {total}"
tile_hint: cut out, and tape edge to edge where the numbers match
box_hint:
  one: "{name} box for {count} card: cut the solid line, fold the dashed"
  other: "{name} box for {count} cards: cut the solid line, fold the dashed"
box_hint_thin:
  one: "{name} box for {count} card in thin sleeves: cut the solid line, fold the dashed"
  other: "{name} box for {count} cards in thin sleeves: cut the solid line, fold the dashed"
box_hint_thick:
  one: "{name} box for {count} card in thick sleeves: cut the solid line, fold the dashed"
  other: "{name} box for {count} cards in thick sleeves: cut the solid line, fold the dashed"
box_name: "{name} box"
box_glue: glue under the far side
box_glue_half: glue under the other half's side
box_blanks: "Date ________"

# The red bands of --force
breaks_rule: BREAKS A RULE
illegal_deck: ILLEGAL DECK
does_not_fit: DOES NOT FIT
misprint: MISPRINT
left_out: "DOES NOT FIT: left out here"

# The rulebook and booklet
contents: Contents
leaflet_page: "{number} of {total}"
notes: Playtest notes
see_page: "(page {number})"
callout_note: Note
callout_tip: Tip
callout_important: Important
callout_warning: Warning
callout_caution: Caution
callout_example: Example
booklet_hint: Print two-sided, flipped on the short edge. Or print the odd pages, turn the stack over, and print the even.
assumptions: Playtest assumptions
assumptions_intro: The published rules leave these points open. This kit settles them as follows, so that play can go on.

# The usual fields, and the parts of the built-in card
field_name: Name
field_type: Type
field_cost: Cost
field_text: Text
numbers: Numbers

# The list of components
in_the_kit: In the kit
how_many: How many
decks: Decks
mats: Mats
standees: Standees
dice: Dice
dials: Dials
players_bring: "**Players bring:** {things}."

# The first page of kit.pdf
inventory: Inventory
how_to_print: How to print
print_one_sided: "Print this whole file on **{paper}** paper, **one-sided**."
print_backs: "The cards also have **backs**, which this file leaves out. To print them, make it again with the option **Backs**: on the other side for a two-sided printer, or beside the fronts to fold and glue."
print_long_edge: "Print this whole file on **{paper}** paper, **two-sided, flipped on the long edge**. Each page that is cut out is followed by its backs or a blank."
print_short_edge: "Print this whole file on **{paper}** paper, **two-sided, flipped on the short edge**. Each page that is cut out is followed by its backs or a blank."
paper_letter: Letter
paper_legal: Legal
print: Print
print_tip: At actual size (100%), never fit to page. The rulers must measure 50 mm.
cut: Cut
cut_tip: Along a ruler, from cross to cross. Solid lines are cut too.
fold: Fold
fold_tip: Dashed lines on boxes and figures are folds. Score them with a blunt point.
pages: Pages
part: Part
what_to_do: What to do
do_cards: Cut out. Use thick paper, or sleeves with a spare card behind.
do_cards_fold: Fold each page on its dashed line, glue it shut, then cut.
do_cards_slips: Cut out, and slide each into a sleeve in front of a spare card.
do_sheets: Cut around any outline, and along any line with scissors.
do_mats: Tape a mat's parts edge to edge where the numbers match.
do_tokens: Glue to cardboard, then cut out.
do_tokens_fold: Fold and glue any page with a dashed line down its middle, then cut out.
do_tokens_two_sided: They have two sides, so print them on thick paper, and cut out.
do_standee: Cut out, and fold back on the three dashed lines. Glue the white end onto the grey one, as the base.
do_die: Cut out, and fold back on the dashed lines. Glue the grey tabs inside the cube.
do_dial: Cut out both discs and the window. Lay the small disc on the large one, and join them in the middle with a split pin.
do_box: Use thick paper. Cut, score and fold; glue the side tab, and tuck in the ends.
do_rulebook: Read first. To fold and staple it, print booklet.pdf in its place.
do_reference: Keep it on the table.
do_decklists: Tick each card as you put the deck together.

# Deck lists
legal:
  one: "**Legal** in the format {format}, with {count} card."
  other: "**Legal** in the format {format}, with {count} cards."
not_legal: "**Not legal** in the format {format}."
legal_plain:
  one: "**Legal**, with {count} card."
  other: "**Legal**, with {count} cards."
not_legal_plain: "**Not legal**."
format_open: open
section_main: main
section_side: side
section_extra: extra
problem_rule: "This rule is not met: {rule}"
problem_rule_cards: "This rule is not met: {rule} Look at: {cards}."
problem_other: "Something needs a look at {place}. For the details, run: kitgen validate"
odds_title: "Odds in a hand of {count}, from {size}"
copies: Copies
one_or_more: 1 or more
two_or_more: 2 or more
curve_inside: "{field} of the {count} {items}"
cards_by: "Cards by {field}"
curve_title: "Curve by {field}, average {average}"

# changes.pdf
changes_summary: "**Add {added}** from cards.pdf, and **pull {pulled}**. The mark in a card's footer tells its old version from the new."
no_deck: Cards in no deck
what_to_swap: What to swap
column_done: Done
column_do: Do
column_card: Card
column_mark: Mark
column_why: Why
step_add: "Add {count}"
step_pull: "Pull {count}"
step_move: "Move in {count}"
why_fewer: fewer copies
why_more: more copies
why_changed: changed
why_gone: no longer here
why_new: new
why_old_back: old back
why_new_back: new back
why_spare: already printed, in no deck
other_parts: "Other parts"
column_file: File
step_replace: "Replace {count}"
why_renamed_from: "renamed from {name}"
why_renamed_to: "renamed to {name}"
why_band: "printed with a red band"
chapter_opening: "the cover or opening"
quoted: "“{text}”"
never_recorded: "**Not compared**, since no print of these is recorded: {parts}."
what_changed: What changed
column_what: What
column_old: Old
column_new: New
changed_look: layout, art or a shared value
changed_back: back
changes_shortened: There are more changes than these tables show. cards.pdf holds them all.

# Deck rules: the sentences. {count} is the number of places named. {which} and {each} may be empty.
rule_sentence: "{rule}."
rule_any: Any cards make a deck.
rule_same_size: Decks that play each other are of one size.
rule_holds: {one: "{place} holds {cards} {which} {each}", other: "{place} holds {cards} {which} {each}"}
rule_holds_none: {one: "{place} holds {cards} {which} {each}", other: "{place} holds {cards} {which} {each}"}
rule_holds_only: {one: "{place} holds only cards {which}", other: "{place} holds only cards {which}"}
rule_should_hold: {one: "{place} should hold {cards} {which} {each}", other: "{place} should hold {cards} {which} {each}"}
rule_should_hold_none: {one: "{place} should hold {cards} {which} {each}", other: "{place} should hold {cards} {which} {each}"}
rule_should_hold_only: {one: "{place} should hold only cards {which}", other: "{place} should hold only cards {which}"}
rule_total: "the total {field} of the cards {which} in {place} is {amount} {each}"
rule_must: "in {place}, each card {which} must meet this: {formula}"
rule_and_only: "{rule}, and only cards {which}"
rule_among: "among cards {which}, {rule}"
rule_without: "{rule}, leaving aside cards {which}"
rule_own_limit: "{rule}; a card's own limit comes first"
rule_when: "if the deck has a card {which}, {rule}"

# Deck rules: {place}
place_pool: the card pool
place_deck: the deck
place_main: the main deck
place_side: the side deck
place_extra: the extra deck
place_named: "the {name}"
place_section: "the {name} section"

# Deck rules: {cards}
cards_exactly: {one: "exactly {count} card", other: "exactly {count} cards"}
cards_at_most: {one: "at most {count} card", other: "at most {count} cards"}
cards_at_least: {one: "at least {count} card", other: "at least {count} cards"}
cards_between: "{min} to {count} cards"
cards_any: any number of cards
cards_none: no cards
copies_exactly: {one: "exactly {count} copy of each card", other: "exactly {count} copies of each card"}
copies_at_most: {one: "at most {count} copy of each card", other: "at most {count} copies of each card"}
copies_at_least: {one: "at least {count} copy of each card", other: "at least {count} copies of each card"}
copies_between: "{min} to {count} copies of each card"
copies_any: any number of copies of each card
copies_none: no copies of each card
# {fields} is the field's name with an English plural ending.
kinds_exactly: {one: "exactly {count} {field}", other: "exactly {count} different {fields}"}
kinds_at_most: {one: "at most {count} {field}", other: "at most {count} different {fields}"}
kinds_at_least: {one: "at least {count} {field}", other: "at least {count} different {fields}"}
kinds_between: "{min} to {count} different {fields}"
kinds_any: "any number of different {fields}"
kinds_none: "no different {fields}"

# Deck rules: {amount}, and the names in a formula
amount_exactly: "exactly {count}"
amount_at_most: "at most {count}"
amount_at_least: "at least {count}"
amount_between: "{min} to {count}"
amount_any: any number
size_of: "the size of {section}"
value_of: "the {name}"
owners_field: "the {owner}'s {field}"
cards_field: "the card's {field}"

# Deck rules: {which} and {each}
which_named: "named {values}"
which_is: "whose {field} is {values}"
which_include: "whose {field} include {values}"
which_amount: "whose {field} is {amount}"
which_shares: "whose {field} matches the {section}'s"
which_within: "whose {field} stays within the {section}'s"
which_shares_cards: "whose {field} matches that of one of the deck's cards {which}"
which_within_cards: "whose {field} stays within that of one of the deck's cards {which}"
which_among: "among cards {which}"
blank: blank
of_each: "of each {field}"
for_each: "for each {field}"

# The version, blank cards, the feedback form and the log of plays
version: "Version {version}"
blank_cards: "Blank cards"
feedback: "Feedback"
do_feedback: "A form for each player, and a log of the games."
form_name: "Your name"
form_deck: "Your deck or role"
form_games: "Times you have played it"
form_fun: "Would you like to play again?"
form_fun_low: "not at all"
form_fun_high: "right now"
form_rules: "How easy was it to learn?"
form_rules_low: "very hard"
form_rules_high: "very easy"
form_length: "How long did the game feel?"
form_length_low: "too short"
form_length_high: "too long"
form_choices: "What decided the game?"
form_choices_low: "luck"
form_choices_high: "our choices"
form_best: "What was the best moment, and what was the worst?"
form_unclear: "Which rule did you have to look up, or guess?"
form_change: "If you could change one thing, what would it be?"
form_cards: "Which cards stood out?"
form_marks: "The mark is the four characters in a card's footer."
form_card_strong: "Too strong"
form_card_weak: "Too weak"
form_card_unclear: "Unclear"
log: "Games played"
log_how: "Fill in a row for each game. Write the decks **in turn order**, so that deck 1 is the one that began. For the winner write the deck's **number**, or nothing for a draw."
log_how_seats: "Fill in a row for each game. Write the players **in turn order**, so that seat 1 is the one who began. For the winner write the seat's **number**, or nothing for a draw."

# The log's headers, which kitgen also reads in plays.csv
log_date: "Date"
log_version: "Version"
log_deck: "Deck {number}"
log_player: "Player {number}"
log_role: "Role {number}"
log_score: "Score {number}"
log_players: "Players"
log_winner: "Winner"
log_minutes: "Minutes"
log_notes: "Notes"

# report.pdf
report: "Report"
report_no_plays: "No games are logged yet. Copy the log from the feedback forms into plays.csv, and win rates will show here."
report_games: {one: "{count} game", other: "{count} games"}
report_draws: {one: "{count} draw", other: "{count} draws"}
report_too_few: "There are too few games to tell whether any deck or seat is stronger."
report_rates_help: "A dot is the share of games won. The true rate is likely to lie on its line (95% interval). The dashed mark is the rate in a fair game."
report_by_deck: "Wins by deck"
report_by_pairing: "Wins by pairing"
report_by_seat: "Wins by seat, in turn order"
report_against: "{deck} against {other}"
report_seat: "Seat {number}"
report_wins: "{wins} of {count}"
report_few: "too few to tell"
report_high: "wins more"
report_low: "wins less"
report_even: "about even"
report_time: "Playing time in minutes: median, shortest and longest"
report_all: "All games"
report_versions: "Version by version"
report_pool: "The card pool"
report_pool_size: "Different cards: **{count}**. Copies in the kit (×): **{copies}**."
report_printed: "copies in the kit"
report_keywords: "Keywords"
report_figures: "Figures against cost"
report_figures_help: "A larger disc is more cards. The dashed line is what is usual, and triangles are far from it. Only numbers are compared: a card's text may well explain them."
report_usual: "{value}, usually {usual}"
report_outliers: "Cards that stand out most"
report_strong: "gives much"
report_weak: "gives little"
report_beaten: "Cards that another beats"
report_beaten_help: "The other card has the same text, costs no more, and is no lower in any figure."
report_beaten_by: "Beaten by"
report_won: "{count} won together"
report_lost: "{count} lost together"
report_by_role: "Wins by role"
report_by_players: "Wins by number of players"
report_by_person: "Wins by player"
report_players: {one: "{count} player", other: "{count} players"}
report_scores: "Scores: median, lowest and highest"
report_winning: "Winning scores"
report_lead: "The winner's lead"
report_best: "good value, but no outlier"
report_together_help: "Where all win or lose together, the dashed mark is the share of such games that were won."
report_without_winner: "There are no win rates, because the log does not say who won."
report_without_order: "There are no wins by seat, because the log is not in turn order."
report_without_roles: "For wins by role, log each player's role."
report_without_players: "For wins by number of players, the log needs games with different numbers of players."
report_without_scores: "For the spread of scores, log each player's score."
report_without_time: "For playing times, log the minutes."
report_without_versions: "To compare versions, log games of at least two."
report_without_cost: "There is no cost curve and no chart of figures against cost, because no card has a number as its cost."
report_without_figures: "There is no chart of figures against cost. It needs five cards with a cost and another number that differs among them."
report_none: "There are none."
