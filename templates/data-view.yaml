# The words of the preview's Data view. Choices are offered in this order.

uses: {cards: Cards, pile: A pile of its own, tokens: Tokens, none: Nothing to print}
shapes: {square: Square, round: Round, hexagon: Hexagon}
sizes: 16 20 25 30 40 50 60 70

# What a column may be.
roles: {
  name: Name, copies: Count, text: Rules text, type: Type, cost: Cost, flavor: Flavour text, art: Picture,
  color: Colour, icon: Icon, id: Code,
}
others: {keep: Print it, hide: "Only for rules and designs", skip: Leave out}
designed: As the design says # In place of "Print it", where the game has layouts.

rows: {print: Print, skip: Leave out, heading: The type of the cards below, card: ""}
tables: {print: Print under its own headers, card: Its first row is a card}

markups:
  codes: "Codes such as [fire] are icons"
  markdown: _words_ are in italics
  comments: "# starts a comment"
newline: The sign for a new line
overflow: Long text goes on to a second card
languages: {en: English, de: Deutsch, es: Español, fr: Français, it: Italiano, pl: Polski, pt: Português}
encodings: {
  cp1252: Western European, cp1250: Central European, cp1251: Cyrillic, cp1253: Greek, cp1254: Turkish,
  cp1255: Hebrew, cp1256: Arabic, cp1257: Baltic, cp1258: Vietnamese, cp874: Thai, cp932: Japanese, cp949: Korean,
  gb18030: Simplified Chinese, big5hkscs: Traditional Chinese, mac-roman: Old Mac, cp850: DOS,
}

# By the key, role or markup that answers each.
questions:
  skip_sheets: What does each tab hold?
  header_row: Where are the headers?
  name: Which column names the cards?
  copies: Which column says how many to print?
  role: Which column is the {}?
  skip: Which of these columns should be printed?
  unheaded: What are these columns?
  rows: Are these rows cards?
  table: Does the second table hold cards?
  where: Which rows should be printed?
  cut: Which rows should be printed, by their {}?
  codes: Are these codes icons?
  markdown: Are these words in italics?
  newline: Is this a line break?
  comments: Is the end of this text a comment?
  art_folder: Where are your pictures?
  gone: Is this right?
