# The built-in back, rulebook cover and box. A game replaces one by defining a layout of the same name.

# Rows of small icons, as a ground for other things.
pattern:
  with: {icon: "{{ game.icon }}", color: "{{ game.color | tint(0.12) }}", across: 5, down: 7}
  columns: "{{ across }}"
  grid: [{for: {n: "1 to {{ across * down }}"}, stack: [{icon: "{{ icon }}", if: "{{ n % 2 }}", color: "{{ color }}", width: 62%}]}]

# An icon in a ring.
medallion:
  with: {icon: "{{ game.icon }}", color: "{{ game.color }}"}
  shape: circle
  fill: white
  border: "{{ color | tint(0.6) }}"
  border_width: 1
  stack: [{icon: "{{ icon }}", color: "{{ color | readable }}", width: 85%}]

back:
  pad: 3.5
  stack:
    - {fill: "{{ deck.color }}", radius: 2.5, pad: 2, use: pattern, with: {icon: "{{ deck.icon }}", color: "{{ deck.color | tint(0.13) }}"}}
    - width: 84%
      height: 58%
      gap: 2
      column:
        - {use: medallion, with: {icon: "{{ deck.icon }}", color: "{{ deck.color }}"}, grow: 2.6}
        - {text: "{{ game.title }}", grow: 1, font: heavy, font_size: 17, line_height: 1, align: center, valign: center, color: "{{ deck.color | contrast }}"}

# Piles lie face down, so their backs say which is which.
pile-back:
  pad: 3.5
  align: center
  color: "{{ deck.color | contrast }}"
  stack:
    - {fill: "{{ deck.color }}", radius: 2.5, pad: 2, use: pattern, with: {icon: "{{ deck.icon }}", color: "{{ deck.color | tint(0.13) }}"}}
    - width: 84%
      height: 64%
      gap: 1.5
      column:
        - {use: medallion, with: {icon: "{{ deck.icon }}", color: "{{ deck.color }}"}, grow: 2.6}
        - {text: "{{ deck.name }}", grow: 1, font: heavy, font_size: 19, line_height: 1, valign: center}
        - {text: "{{ game.title }}", font_size: 8}

image-back: {image: "{{ file }}"}

cover:
  border: "{{ game.color }}"
  border_width: 0.8
  radius: 4
  clip: true
  align: center
  column:
    - grow: 3.2
      stack:
        - {use: pattern, with: {across: 9, down: 5, color: "{{ game.color | tint(0.9) }}"}, pad: 3}
        - {use: medallion, height: 72%, border: "{{ game.color }}", border_width: 1.6}
    - grow: 1.5
      fill: "{{ game.color }}"
      color: "{{ game.color | contrast }}"
      pad: [3, 8, 5, 8]
      column:
        - {text: "{{ game.title }}", grow: 1, font: heavy, font_size: "{{ (piece.width / 3) | round }}", line_height: 1, valign: center}
        - {text: "{{ game.subtitle }}", font_size: "{{ (piece.width / 11) | round }}"}
    - grow: 1
      pad: [3, 8]
      gap: 2
      justify: center
      column:
        - {text: "{{ document }}", color: "{{ game.color | readable }}", bold: true, font_size: "{{ (piece.width / 8) | round }}"}
        - {text: "{{ game.credit }}", font_size: 8.5, color: grey}

box-front:
  fill: "{{ deck.color }}"
  color: "{{ deck.color | contrast }}"
  align: center
  pad: [8, 4, 4, 4]
  gap: 1.5
  column:
    - {use: medallion, with: {icon: "{{ deck.icon }}", color: "{{ deck.color }}"}, grow: 2.4}
    - {text: "{{ game.title }}", grow: 1, font: heavy, font_size: 22, line_height: 1, valign: center}
    - {text: "{{ deck.name }}", bold: true, font_size: 12}
    - {text: "{{ words.card_count(count=deck.size) }}", font_size: 8}

box-back:
  pad: 4
  gap: 2
  align: center
  column:
    - {text: "{{ game.title }}", font: heavy, font_size: 15, line_height: 1, color: "{{ deck.color | readable }}"}
    - {text: "{{ game.subtitle }}", font_size: 9}
    - {use: emblem, with: {icon: "{{ deck.icon }}", color: "{{ deck.color }}"}}
    - {text: "{{ words.box_blanks }}", font_size: 7.5, color: grey, pad: [2, 0, 0, 0]}
    - {text: "{{ game.credit }}", font_size: 6.5, color: grey}

box-side:
  fill: "{{ deck.color }}"
  color: "{{ deck.color | contrast }}"
  pad: [0.6, 3]
  text: "**{{ game.title }}**{% if deck.name %} · {{ deck.name }}{% endif %}"
  font_size: 12
  line_height: 1
  align: center

box-end: {use: box-side, font_size: 10}
