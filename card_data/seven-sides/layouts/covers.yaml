# The back, the rulebook's cover and the box. Both decks share one back.

back:
  pad: 3
  stack:
    - {fill: "{{ values.paint.night }}", radius: 2}
    - pad: 1.6
      stack:
        - border: "{{ values.paint.gold }}"
          border_width: 0.4
          radius: 1
          pad: [3, 3]
          column:
            - {use: back-title}
            - {use: great-sigil, grow: 1, with: {across: 46}}
            - {use: back-title, rotate: 180}

back-title: {text: "{{ game.title }}", size: 10, font: serif, bold: true, font_size: 19, line_height: 1, align: center, color: "{{ values.paint.gilt }}"}

# A heptagon and both seven-pointed stars.
great-sigil:
  with: {across: 46, icon: "{{ game.icon }}", weight: 0.35}
  stack:
    - {use: sigil, with: {across: "{{ across }}", weight: "{{ weight }}", ground: "{{ game.color }}"}}
    - for: {step: [1, 3]}
      use: seven-lines
      with: {across: "{{ across }}", skip: "{{ step }}", weight: "{{ weight }}", ink: "{{ values.paint.gold }}"}
    - width: "{{ across * 0.34 }}"
      height: "{{ across * 0.34 }}"
      shape: circle
      fill: "{{ values.paint.night }}"
      border: "{{ values.paint.gilt }}"
      border_width: "{{ weight * 1.5 }}"
      stack: [{icon: "{{ icon }}", color: "{{ values.paint.gilt }}"}]

cover:
  border: "{{ values.paint.gold }}"
  border_width: 0.8
  pad: 2
  stack:
    - border: "{{ game.color }}"
      pad: [4, 5]
      gap: 2
      align: center
      color: "{{ game.color }}"
      column:
        - {text: "{{ game.title }}", font: serif, bold: true, font_size: "{{ (piece.width / 2.6) | round }}", line_height: 1.1, lines: 1}
        - {text: "{{ game.subtitle }}", font_size: "{{ (piece.width / 13) | round }}", italic: true}
        - {use: flourish, width: 60%}
        - grow: 1
          pad: [1, 0]
          row:
            - {use: temple-column}
            - {use: great-sigil, with: {across: "{{ [piece.width * 0.68, piece.height * 0.52] | min }}", weight: 0.6}}
            - {use: temple-column}
        - {text: "{{ document }}", font: serif, bold: true, font_size: "{{ (piece.width / 6.5) | round }}"}
        - {text: "{{ game.credit }}", font_size: 8, color: grey}

box-front:
  fill: "{{ values.paint.night }}"
  color: "{{ values.paint.gilt }}"
  align: center
  pad: [9, 4, 4, 4]
  gap: 1
  column:
    - {text: "{{ game.title }}", font: serif, bold: true, font_size: 24, line_height: 1, lines: 1}
    - {use: great-sigil, grow: 1, with: {across: "{{ piece.width * 0.72 }}", icon: "{{ deck.icon }}"}}
    - {text: "{{ deck.name }}", font: serif, bold: true, font_size: 17, color: white}
    - {text: "{{ deck.size }} cards", font_size: 8}

box-back:
  pad: 4
  gap: 2
  align: center
  color: "{{ game.color }}"
  column:
    - {text: "{{ game.title }}", font: serif, bold: true, font_size: 20, line_height: 1.1, lines: 1}
    - {text: "{{ game.subtitle }}", font_size: 9, italic: true}
    - {use: sigil, grow: 1, with: {across: 36, icon: "{{ deck.icon }}", color: "{{ deck.color }}"}}
    - {text: "Two players · {{ values.minutes }} minutes", font_size: 7.5, color: grey}
    - {text: "{{ game.credit }}", font_size: 6.5, color: grey}

box-side:
  fill: "{{ deck.color }}"
  color: white
  pad: [0.6, 3]
  text: "{{ game.title }}{% if deck.name %} · {{ deck.name }}{% endif %}"
  font: serif
  bold: true
  font_size: 14
  line_height: 1
  align: center
