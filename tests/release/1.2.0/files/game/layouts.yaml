# yaml-language-server: $schema=.schema/layouts.json
# Layouts draw cards, sheets and tokens. Lengths are mm, and type sizes are points.

# A layout named after a type draws the cards of that type. The other types get the built-in card,
# until you add a layout called "card".
hero:
  border: "{{ card.color }}"        # {{ ... }} fills in a field, and needs its quotes
  border_width: 2
  pad: [4, 4, 3, 4]                 # top, right, bottom, left
  gap: 2
  align: center
  column:                           # these stand one under another
    - {text: "{{ card.name }}", font: heavy, font_size: 16, color: "{{ card.color }}"}
    - {text: "Hero · {life} {heart}", style: label}
    - {icon: "{{ card.icon }}", color: "{{ card.color }}", pad: 5}   # takes the room that is left
    - {text: "{{ card.text }}", font_size: 10, min_font_size: 7}     # shrinks to fit; if it cannot, kitgen says so
    - {footer: "", style: footer}   # the place for the deck's name and the revision mark

player-sheet:
  gap: 4
  column:
    - {use: banner, with: {title: Player sheet}}      # banner, heading and track come with kitgen
    - {use: heading, with: {title: Life, note: Mark it with a coin}}
    - {use: track, grow: 2, with: {first: "{{ values.life }}", last: 0, start: "{{ values.life }}", columns: 8}}
    - {use: heading, with: {title: "Coins {coin}", note: One more each turn}}
    - {use: track, with: {first: 0, last: 7, columns: 8, color: gold}}
