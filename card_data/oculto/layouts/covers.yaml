# The back, the cover and the box. Both decks share one back.
moon-phases:
  color: "{{ values.gilt }}"
  row: [{for: {moon: "{{ values.moons }}"}, icon: "{{ moon }}"}]

# An eye in a ring of rays, `span` mm across.
seeing-eye:
  width: "{{ span }}"
  height: "{{ span }}"
  stack:
    - for: {turn: 0 to 170 by 10}
      width: "{{ span * (1 if turn % 30 == 0 else 0.86) }}"
      height: "{{ 0.45 if turn % 30 == 0 else 0.22 }}"
      rotate: "{{ turn + 0.01 }}"   # never exactly 90, which would turn the content and not the box
      fill: "{{ values.gilt }}"
    - {shape: circle, width: 70%, fill: white, border: "{{ values.ink }}", border_width: "{{ span / 70 }}"}
    - {shape: circle, width: 64%, fill: "{{ game.color }}"}
    - {icon: eye_outline, width: 54%, color: white}
    - {shape: circle, width: 5%, fill: "{{ values.ink }}"}

wordmark:
  text: "{{ game.title | upper | list | join(' ') }}"
  font: heavy
  align: center
  lines: 1
  color: "{{ values.ink }}"

# A double frame with a star in each corner.
tarot-frame:
  stack:
    - {border: "{{ values.ink }}", border_width: 1, radius: 2}
    - {pad: 1.5, stack: [{border: "{{ game.color }}", radius: 1}]}
    - {for: {corner: [top-left, top-right, bottom-left, bottom-right]}, at: "{{ corner }}", width: 9, height: 9, pad: 2.6, icon: star_four_points, color: "{{ game.color }}"}

back:
  pad: 3.5
  stack:
    - {use: tarot-frame}
    - pad: [4, 3]
      justify: spread
      column:
        - {use: moon-phases, size: 4, width: 32, color: "{{ values.ink }}"}
        - {use: wordmark, size: 6, font_size: 13}
        - {use: seeing-eye, with: {span: 48}}
        - {use: wordmark, size: 6, font_size: 13, rotate: 180}
        - {use: moon-phases, size: 4, width: 32, color: "{{ values.ink }}", rotate: 180}

cover:
  with: {span: "{{ [piece.width * 0.8, piece.height * 0.5] | min }}"}
  stack:
    - {use: tarot-frame}
    - pad: [8, 1.7, 6, 1.7]
      justify: spread
      align: center
      column:
        - {use: moon-phases, size: 5%, width: 50%, color: "{{ values.ink }}"}
        - {use: seeing-eye}
        - fill: "{{ values.ink }}"
          color: white
          pad: [2, 6, 4, 6]
          column:
            - {use: wordmark, color: white, font_size: "{{ (piece.width / 3) | round }}"}
            - {text: "{{ game.subtitle }}", italic: true, font_size: "{{ (piece.width / 12) | round }}"}
        - pad: [0, 12]
          gap: 1.5
          column:
            - {text: "{{ document | upper }}", bold: true, color: "{{ game.color }}", font_size: "{{ (piece.width / 9) | round }}"}
            - {text: "{{ game.credit }}", font_size: 8, color: grey}

box-front:
  pad: [8, 3, 3, 3]
  stack:
    - {use: tarot-frame}
    - pad: [4, 1.6, 3.5, 1.6]
      justify: spread
      align: center
      column:
        - {use: wordmark, size: 8, font_size: 17}
        - {use: seeing-eye, with: {span: "{{ piece.height * 0.5 }}"}}
        - {text: "{{ '{' ~ deck.icon ~ '}' }} {{ deck.name }}", size: 9, fill: "{{ deck.color }}", color: white, font: heavy, font_size: 13}
        - {text: "{{ deck.size }} cards · {{ values.minutes }} minutes", font_size: 8}
