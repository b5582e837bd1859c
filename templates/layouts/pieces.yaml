# Pieces that have no layout of their own.

# A token, tile or standee: its art or icon, and its name. All stays inside a round or six-sided cut.
plain-piece:
  with:
    label: ""
    art: ""
    icon: ""
    value: ""
    text: ""
    color: "{{ game.color }}"
    shape: square
    unit: "{{ [piece.width, piece.height] | min }}"
    share: "{{ 0.86 if shape == 'square' else 0.7 }}"
    has_sign: "{{ art != '' or icon != '' or value != '' }}"
  fill: "{{ color }}"
  color: "{{ color | contrast }}"
  align: center
  line_height: 0.95
  stack:
    - {image: "{{ art }}", if: "{{ art and not text }}"}
    - if: "{{ art and not text }}"
      height: "{{ 92 if shape == 'square' else 64 }}%"
      width: "{{ share * 100 }}%"
      justify: end
      column:
        - text: "{{ label }}{{ ' ' ~ value if value != '' else '' }}"
          width: auto
          pad: [0.4, 0.6]
          radius: 1
          fill: "{{ color }}"
          font: condensed
          bold: true
          font_size: "{{ [[unit * 0.3, 6] | max, 14] | min }}"
    - if: "{{ text or not art }}"
      width: "{{ share * 100 }}%"
      height: "{{ 60 if shape == 'hexagon' else share * 100 }}%"
      y: "{{ -unit / 20 if text and shape == 'hexagon' else 0 }}"
      justify: center
      gap: "{{ unit / 50 }}"
      column:
        - {image: "{{ art }}", if: "{{ art }}", radius: 1, min_size: "{{ unit / 5 }}"}
        - {icon: "{{ icon }}", if: "{{ icon and not art }}", min_size: "{{ unit / 7 }}"}
        - {text: "{{ value }}", if: "{{ value != '' }}", grow: 1.3, min_size: 3, font: heavy, font_size: "{{ unit * 1.1 }}", valign: center}
        - text: "{{ label }}"
          if: "{{ label != value }}"
          font: condensed
          bold: true
          font_size: "{{ [[unit * (0.28 if text else 0.4), 7] | max, 16] | min if has_sign or text else unit * (1.3 if label | string | length < 3 else 0.55) }}"
        - {text: "{{ text }}", if: "{{ text }}", fill: white, color: black, radius: 1, pad: 0.8, font_size: 8, line_height: 1.1}

die-face:
  with: {face: "", color: "{{ game.color }}"}
  pad: "{{ piece.width / 16 }}"
  stack:
    - text: "{{ face }}"
      fill: "{{ color | tint(0.88) }}"
      border: "{{ color }}"
      border_width: "{{ piece.width / 32 }}"
      radius: "{{ piece.width / 7 }}"
      pad: "{{ piece.width / 20 }}"
      font: heavy
      font_size: "{{ piece.width * 1.5 }}"
      line_height: 0.95
      align: center
      underline: "{{ face == 6 or face == 9 }}"

# The window is cut out above the middle, and the pin goes through the middle.
dial-cover:
  with: {label: "", icon: "", color: "{{ game.color }}"}
  fill: "{{ color }}"
  color: "{{ color | contrast }}"
  align: center
  column:
    - {size: 56%}
    - size: 31%
      width: 62%
      justify: center
      column:
        - {text: "{{ label }}", font: heavy, font_size: "{{ piece.width * 0.27 }}", line_height: 0.95}
        - {icon: "{{ icon }}", if: "{{ icon }}", hide_under: 3}

dial-value:
  with: {value: ""}
  text: "{{ value }}"
  pad: "{{ piece.width / 14 }}"
  bold: true
  font_size: "{{ piece.width * 2 }}"
  line_height: 0.95
  align: center
  valign: center
