# The game's sign, the back, the cover, the box and the rulebook's diagrams.

crest:
  stack:
    - {shape: "{{ class.shape }}", fill: "{{ class.paint }}", border: white, border_width: 0.5}
    - {icon: "{{ class.icon }}", width: 52%, height: 52%, color: "{{ class.paint | contrast }}"}

# The four classes, at the points of the compass.
tetrad:
  stack:
    - for: {n: 0 to 3}
      use: crest
      with: {class: "{{ values.classes[values.colours[n]] }}"}
      at: "{{ ['top', 'right', 'bottom', 'left'][n] }}"
      width: 39%
      height: 39%

stripe:
  row: [{for: {c: "{{ values.colours }}"}, fill: "{{ values.classes[c].paint }}"}]

wordmark: {text: "{{ game.title | upper }}", font: heavy, line_height: 1, align: center, valign: center, lines: 1}

back:
  pad: 3.5
  stack:
    - fill: "{{ game.color }}"
      radius: 2.5
      color: white
      pad: [4, 4]
      justify: spread
      column:
        - {use: wordmark, size: 9, font_size: 21}
        - size: 48
          stack:
            - {shape: circle, width: 30, height: 30, border: "{{ game.color | tint(0.45) }}", border_width: 0.8}
            - {use: tetrad, width: 48, height: 48}
        - {use: wordmark, size: 9, font_size: 21, rotate: 180}

cover:
  with: {unit: "{{ piece.width / 100 }}"}
  align: center
  gap: 3
  column:
    - grow: 2.1
      fill: "{{ game.color }}"
      color: white
      radius: 3
      pad: [5, 6]
      column:
        - {use: wordmark, grow: 1, font_size: "{{ (unit * 48) | round }}"}
        - {text: "{{ game.subtitle }}", font_size: "{{ (unit * 9.5) | round }}"}
    - {use: stripe, size: 2.5}
    - grow: 3.4
      stack:
        - for: {n: 0 to 4}
          card: "{{ ['Red 5', 'Blue Stun', 'Green 6', 'Yellow 0', 'Inspiration'][n] }}"
          width: "{{ unit * 22 }}"
          height: "{{ unit * 30.7 }}"
          x: "{{ (n - 2) * unit * 17 }}"
          y: "{{ ((n - 2) * (n - 2) - 1.8) * unit * 1.1 }}"
          rotate: "{{ (n - 2) * 7 }}"
    - grow: 1.3
      gap: 3
      row:
        - for: {c: "{{ values.colours }}"}
          gap: 1
          column:
            - {use: crest, with: {class: "{{ values.classes[c] }}"}, grow: 1}
            - {text: "{{ values.classes[c].name }}", bold: true, font_size: "{{ (unit * 8) | round }}"}
    - pad: [3, 0, 0, 0]
      text: "{{ document }} · {{ values.fewest_players }} to {{ values.most_players }} players"
      bold: true
      color: "{{ game.color }}"
      font_size: "{{ (unit * 11) | round }}"
    - {text: "{{ game.credit }}", font_size: 8.5, color: grey}

box-front:
  fill: "{{ game.color }}"
  color: white
  align: center
  pad: [9, 4, 4, 4]
  gap: 2
  column:
    - {use: wordmark, size: 11, font_size: 28}
    - {grow: 1, stack: [{use: tetrad, width: 46, height: 46}]}
    - {text: "{{ game.subtitle }}", font_size: 8}
    - {use: stripe, size: 1.5}
    - {text: "{{ deck.size }} cards · {{ values.fewest_players }} to {{ values.most_players }} players\n{{ values.minutes }} minutes", bold: true, font_size: 9}

box-back:
  pad: 4
  gap: 1.6
  column:
    - {text: "Empty your hand, or empty their HP.", font: heavy, font_size: 12, line_height: 1.05, align: center, color: "{{ game.color }}"}
    - for: {c: "{{ values.colours }}"}
      with: {class: "{{ values.classes[c] }}"}
      grow: 1
      gap: 2.5
      row:
        - {use: crest, size: 12, height: 12}
        - justify: center
          column:
            - {text: "{{ class.name }}", bold: true, font_size: 11}
            - {text: "{{ cards | where(type='Subclass', colour=c) | map(attribute='name') | join(' or ') }}", font_size: 8.5}
    - {text: "{{ game.credit }}", font_size: 6.5, color: grey, align: center}

# A table for four, as play begins.
table-diagram:
  gap: 3
  font_size: 9
  row:
    - {use: seat, with: {who: Scout, note: "Left of the dealer: goes first"}, grow: 1, height: 44%}
    - grow: 2
      gap: 2
      column:
        - {use: seat, with: {who: Warlock, note: Goes second}, grow: 1}
        - grow: 1.7
          gap: 2
          pad: 1.5
          border: silver
          radius: 2
          row:
            - {use: zone, with: {title: Draw pile, icon: cards}}
            - {card: Green 4}
            - {use: zone, with: {title: Clockwise, icon: rotate_right}}
        - {use: seat, with: {who: Zerker, note: Dealer}, grow: 1}
    - {use: seat, with: {who: Priest, note: Goes third}, grow: 1, height: 44%}

seat:
  with: {hero: "{{ cards | where(name=who) | first }}"}
  stack:
    - use: zone
      with:
        title: "{{ '{' ~ hero.icon ~ '}' }} {{ who }}, {{ hero.hp }} HP"
        note: "Sheet and {{ values.hand }} cards\n{{ note }}"
        color: "{{ values.classes[hero.colour].paint }}"

class-row:
  gap: 4
  align: center
  row:
    - for: {c: "{{ values.colours }}"}
      with: {class: "{{ values.classes[c] }}"}
      gap: 1
      column:
        - {use: crest, size: 23}
        - {text: "{{ class.name }} ({{ c | lower }})", bold: true, font_size: 10}
        - {text: "{{ class.about }}", font_size: 8.5}
