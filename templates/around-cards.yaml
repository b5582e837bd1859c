kitgen: 1
title: TITLE
# Layouts and deck rules know your columns as: FIELDS

# The rest is optional. Remove the "# " before the lines that you want.

# color: teal             # of the backs, the box and the rulebook
# icon: castle            # find others with: kitgen icons WORD
# card_size: standard     # or poker, tarot, mini, 70x70 ...

# types:                  # a look for each type of card
#   Hero: {color: purple, icon: crown}

# formats:                # what makes a deck legal
#   standard:
#     sections:
#       main: {exactly: 30}
#     rules:
#       copies: {per: name, max: 3}

# decks: [decks/first.txt]   # text files with lines such as "3 Fireball"

# For cards of your own design, add layouts.yaml. For a rulebook, add rules.md.
