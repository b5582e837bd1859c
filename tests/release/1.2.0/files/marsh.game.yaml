# How kitgen reads the cards. Any other key of a game.yaml may stand here too.
kitgen: 1
cards:
  - {file: marsh.xlsx, sheet: Creatures, columns: {color: Faction, text: Ability, copies: Qty}, hide: [Notes]}
  - {file: marsh.xlsx, sheet: Spells, columns: {color: Faction, text: Effect, copies: Qty}, defaults: {pile: spells}}
pieces:
  tokens:
    kind: token
    rows: {file: marsh.xlsx, sheet: Tokens}
markup: [codes]
skip_sheets: [Ideas]
colors: {Fire: red, Water: blue, Forest: green}
paper: letter
icons: {fire: campfire}
decks:
  - {name: Spells, where: {pile: spells}}
formats:
  standard:
    sections:
      main: {exactly: 4}
