# yaml-language-server: $schema=.schema/game.json
# This file says what your game is. After a change, run "kitgen build" or keep "kitgen preview" open.
# A "#" starts a comment. Text with "#" or ": " in it, or that starts with { [ or *, needs quotes.
kitgen: 1
title: "Game"
subtitle: A quick duel for two
color: teal               # of the backs, the box and the rulebook
icon: castle              # find others with: kitgen icons WORD
card_size: standard       # or poker, tarot, mini, 70x70 ...

# Numbers that cards, sheets and rules share. Card text says {life}; the rulebook says {{ values.life }}.
values:
  life: 15
  hand: 4

# Your own names for icons, to write as {coin} in any text.
icons:
  coin: {icon: circle_multiple, color: gold}

# Once fields are listed here, a misspelt field or type is an error, and not a misprint.
fields:
  type: {one_of: [Hero, Unit, Spell], required: true}
  cost: number
  attack: number
  health: number
  text: text
  flavor: text
  icon: text
  art: text

# Each card of a type gets these fields, unless it has its own.
types:
  Hero: {color: purple, icon: crown}
  Unit: {color: red, icon: sword_cross}
  Spell: {color: blue, icon: auto_fix}

# What makes a deck legal. "kitgen validate" judges any list by this.
formats:
  standard:
    sections:
      hero: {exactly: 1, only: {type: Hero}}
      main: {exactly: 14, only: {type: [Unit, Spell]}}
    rules:
      copies: {per: name, max: 3}

# These decks are printed, each with a box. Cards in no deck are printed after them.
decks:
  - {file: decks/raiders.txt, color: red}
  - {file: decks/wardens.txt, color: green}
odds: {hand: 4}

# Sheets, mats and tokens. Each is drawn by a layout.
pieces:
  player-sheet: {size: half-page landscape, copies: 2}
  damage:
    kind: token
    shape: round
    copies: 12
    layout: token
    with: {icon: water, color: red}
