# How the preview words advice to type a flag, a command or YAML. Each key is a regular expression, and they are tried
# in this order. A part of a hint that still has a flag or a command after that is not shown.

# Printing
'--force prints it anyway.*': '"Print in spite of errors" under Print prints it anyway'
'--force prints the rest.*': '"Print in spite of errors" under Print prints the rest, with a red mark in its place'
'pass --backs duplex[;,] or --backs fold.*': 'choose how to print them under Backs, in Print'
'pass --backs duplex': 'choose "On the other side" under Backs, in Print'
'--backs none': 'choose "No backs"'
'--ink-saver': '"Ink saver"'
'--slips': '"Slips"'
'^--blanks:': 'Blank cards:'
'^--paper:': 'Paper:'
'^--only:': 'Parts:'
'^--lang:': 'Language:'
'^--bleed:': 'Bleed:'
'^--gap:': 'Gap:'
'^--margin:': 'Margin:'
'^--stack:': 'Deck height:'
'^--card-size:': 'Card size:'
'^--offset:': 'X and Y:'
'^--where:': 'Only cards by:'
'start afresh with: kitgen calibrate --reset': 'delete this file, and save them again'

# Exports
'lower --dpi': 'lower the resolution'
'as in --grid ': 'as in '
'give a smaller --grid': 'put fewer cards on a sheet'

# The update
'build with --changed --lang (\S+)': 'choose that language under Language'
'build with --changed, and without --lang': 'choose Original under Language'
'build with just --changed to (.*)': 'untick the decks to \1'
'build without --changed': 'untick "Only what changed", and print the cards'
'build with --only .*': 'untick "Only what changed", print those parts, and press "I have printed these"'
'build and print the game once, then run: .*': 'untick "Only what changed", print the game, and press "I have printed these"'
'Then, or if you did not, run: kitgen printed': 'The next print that you record brings it up to date'
'build, and run kitgen printed': 'print the game, and press "I have printed these"'
'make your own copy with: kitgen new .*': 'preview your own copy of it to keep one'
'with --lang \S+': 'under Print, with Language'

# Reading
'--overflow continue puts the rest on a further card': 'or let it go on to a second card'
'pass --column (\w+)=HEADER(?:, with nothing after the = for none)?': 'choose its column under Data'
'pass --column id=': 'give that column another role under Data'
'pass --header-row N': 'choose the row of the headers under Data'
'with --skip HEADER': 'under Data'
'name its encoding with --encoding': 'choose its Letters under Data'
'add it under icons: or values: in game.yaml.*': 'choose its icon under Data, Symbols'
'pass --allow-path .*': 'let the game read that folder, with the button above'
'(the proposal .*?); (?:to print|or answer yes|or change the name|or write art_folder).*': '\1; answer the question under Data'
'add its picture under icons: in game.yaml': 'choose its icon under Data, Symbols'
'leave it out with skip: \[.*?\] in game.yaml': 'choose "Leave out" for it under Data'
'to leave them out, list them under skip: in the table.s entry': 'to leave them out, choose "Leave out" under Data'
'add a line such as "language: en" or "language: de" to game.yaml': 'choose your Language under Data'
'add a line such as "language: de" to game.yaml': 'choose your Language under Data'
'; if not, declare both under fields:': ''
' If not, list the type under types in game.yaml': ''

# Pieces
'add a sheet or mat under pieces: in game.yaml': 'choose New, and "New sheet", under Design'
'add a token under pieces: in game.yaml': 'choose New, and "New token", under Design'

# Layouts
'list a font that has it under fonts:': 'add a font that has it, beside Font under Design'
'copy a font that has it into the game and list it under fonts:': 'add a font that has it, beside Font under Design'
'list a font of your own under fonts: in game.yaml': 'add a font of your own, beside Font under Design'
'print it with \{\{ .*? \}\}, or': 'drag that column onto the card under Design, or'
'drag one onto the card in the preview, or .*': 'drag it onto the card under Design, or leave it out under Data'

# Google Sheets
'; to put this file aside.*--set-aside': ''

# Deck lists
'run kitgen validate with --format (.*)': 'open it under Decks, with the format \1'
'check the spelling; if it is no card, start the line with #.*?colon': 'check the spelling, or take it out of the deck'
'start the list with the line "Format: .*?", or ': ''
'add a list under decks: in game.yaml': 'tick "Print this deck with the kit" under Decks'
'give it a size in game.yaml, as in .*': 'give it a size under Deck rules'
'^rename one, or give each an id and add it here;': 'under Decks, take it out and click the one that you mean; or rename one;'
