# Parts for any game's cards and sheets. What stands under `with` may be passed in.
styles:
  title: {font_size: 12, bold: true, line_height: 1.02, valign: center}
  label: {font_size: 7, bold: true}
  flavor: {italic: true, font_size: 7.5, color: "#555a63"}
  footer: {font_size: 5, color: grey}

# The card of a game that has no layout for it.
card: {use: stock-card}

# A number or short word in a shape.
badge:
  with: {value: "", color: "{{ game.color }}"}
  text: "{{ value }}"
  shape: circle
  fill: "{{ color }}"
  color: "{{ color | contrast }}"
  bold: true
  font_size: 14

# An icon and a number on a pill.
stat:
  with: {icon: star, value: "", color: "{{ game.color }}"}
  shape: pill
  fill: "{{ color }}"
  color: "{{ color | contrast }}"
  pad: [1, 2]
  gap: 0.8
  justify: center
  row:
    - {icon: "{{ icon }}", size: auto}
    - {text: "{{ value }}", size: auto, bold: true, font_size: 13}

# A large icon on a tint, which stands in for art.
emblem:
  with: {icon: "{{ game.icon }}", color: "{{ game.color }}"}
  fill: "{{ color | tint(0.9) }}"
  radius: 1.5
  pad: 1.5
  hide_under: 8
  stack: [{icon: "{{ icon }}", color: "{{ color | readable }}", width: 55%}]

# Numbered spaces for a marker. Each `every`-th is tinted (none at 0), and `start` is filled.
track:
  with: {first: 0, last: 20, step: 1, columns: 7, every: 5, start: "", color: "{{ game.color }}"}
  columns: "{{ columns }}"
  gap: 1.2
  grid:
    - for: {n: "{{ first }} to {{ last }} by {{ step }}"}
      text: "{{ n }}"
      shape: circle
      border: "{{ color }}"
      fill: "{{ color if n == start else color | tint if every > 0 and n % every == 0 else 'white' }}"
      color: "{{ color | contrast if n == start else color | readable }}"
      bold: true
      font_size: 14

# The band at the top of a sheet.
banner:
  with: {title: "", note: "{{ game.title }}", icon: "{{ game.icon }}", color: "{{ game.color }}"}
  height: 13
  fill: "{{ color }}"
  color: "{{ color | contrast }}"
  radius: 2
  pad: [2, 4]
  gap: 2.5
  row:
    - {icon: "{{ icon }}", size: 9}
    - {text: "{{ title }}", font: heavy, font_size: 18, lines: 1}
    - {text: "{{ note }}", size: auto, font_size: 10}

# A heading within a sheet, with a line under it.
heading:
  with: {title: "", note: "", color: "{{ game.color }}"}
  gap: 0.6
  column:
    - gap: 3
      row:
        - {text: "{{ title }}", size: auto, bold: true, font_size: 12, color: "{{ color | readable }}"}
        - {text: "{{ note }}", font_size: 8.5, color: grey, align: right, valign: bottom}
    - {size: 0.35, fill: "{{ color | tint(0.5) }}"}

# A numbered list of texts, such as a turn summary.
steps:
  with: {items: [], color: "{{ game.color }}"}
  gap: 1.5
  column:
    - for: {n: "1 to {{ items | length }}"}
      if: "{{ items }}"
      gap: 2
      row:
        - {use: badge, with: {value: "{{ n }}", color: "{{ color }}"}, size: 5.5, height: 5.5, at: top, font_size: 9}
        - {text: "{{ items[n - 1] }}", valign: center}

# A place on a mat or in a diagram.
zone:
  with: {title: "", note: "", icon: "", color: "{{ game.color }}"}
  border: "{{ color | tint(0.3) }}"
  border_width: 0.4
  fill: "{{ color | tint(0.95) }}"
  radius: 2.5
  pad: 1.2
  gap: 0.8
  justify: center
  align: center
  color: "{{ color | readable }}"
  column:
    - {icon: "{{ icon }}", if: "{{ icon }}", size: 30%, width: 50%, color: "{{ color | readable | tint(0.45) }}"}
    - {text: "{{ title }}", if: "{{ title }}", bold: true}
    - {text: "{{ note }}", if: "{{ note }}", font_size: 8}

# A token, round or square: an icon, a value, a label, or any of them together.
token:
  with: {icon: "", value: "", label: "", color: "{{ game.color }}"}
  fill: "{{ color }}"
  color: "{{ color | contrast }}"
  align: center
  stack:
    - width: 76%
      height: 72%
      justify: center
      column:
        - {icon: "{{ icon }}", if: "{{ icon }}"}
        - {text: "{{ value }}", if: "{{ value }}", grow: 1.3, font: heavy, font_size: 22, valign: center}
        - {text: "{{ label }}", if: "{{ label }}", font: condensed, bold: true, font_size: 7, line_height: 0.95}
