# The motifs that cards, mats and covers share.
styles:
  name: {font: serif, bold: true, font_size: 14.5, min_font_size: 10, line_height: 1, lines: 1}
  kind: {font_size: 7, min_font_size: 7, bold: true, lines: 1}

# Seven lines between seven points of a circle, `across` mm wide. `skip` 1 draws a heptagon, 2 and 3 a star.
seven-lines:
  with:
    across: 30
    skip: 2
    weight: 0.3
    ink: "{{ values.paint.gold }}"
    sines: [0, 0.7818, 0.9749, 0.4339, -0.4339, -0.9749, -0.7818]
    cosines: [1, 0.6235, -0.2225, -0.901, -0.901, -0.2225, 0.6235]
    chords: [0, 0.4339, 0.7818, 0.9749]
  clip: true
  stack:
    - for: {n: 0 to 6}
      width: "{{ across * chords[skip] }}"
      height: "{{ weight }}"
      x: "{{ across / 4 * (sines[n] + sines[(n + skip) % 7]) }}"
      y: "{{ across / -4 * (cosines[n] + cosines[(n + skip) % 7]) }}"
      rotate: "{{ ((n + skip / 2) * 360 / 7) % 180 }}"
      fill: "{{ ink }}"

# A seven-pointed star in a ring, around an icon.
sigil:
  with: {across: 30, icon: "", color: "{{ game.color }}", ink: "{{ values.paint.gold }}", ground: none, weight: 0.3}
  stack:
    - {width: "{{ across + weight }}", height: "{{ across + weight }}", shape: circle, fill: "{{ ground }}", border: "{{ ink }}", border_width: "{{ weight * 1.5 }}"}
    - {use: seven-lines, with: {across: "{{ across }}", ink: "{{ ink }}", weight: "{{ weight }}"}}
    - {icon: "{{ icon }}", if: "{{ icon }}", width: "{{ across * 0.56 }}", height: "{{ across * 0.56 }}", color: "{{ color }}"}

# Power, needed or given.
heptagon:
  with: {value: ""}
  width: 10
  height: 10
  stack:
    - {icon: power}
    - {text: "{{ value }}", font: heavy, font_size: 15, align: center, color: "{{ values.paint.night }}", y: 0.2}

gold-rule: {size: 0.6, fill: "{{ values.paint.gold }}"}

# A line with a star at its middle.
flourish:
  with: {ink: "{{ values.paint.gold }}"}
  height: 3
  gap: 1.2
  row:
    - {height: 0.25, fill: "{{ ink }}"}
    - {icon: star_four_points, size: 3, color: "{{ ink }}"}
    - {height: 0.25, fill: "{{ ink }}"}
