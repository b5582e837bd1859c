# What the built-in documents draw.

# The notes beside an annotated card.
legend:
  gap: 2
  font_size: 8.5
  column:
    - for: {note: "{{ notes }}"}
      gap: 2
      row:
        - {use: badge, with: {value: "{{ note.number }}", color: "{{ game.color | readable }}"}, size: 5, height: 5, at: top, font_size: 8}
        - {text: "{{ note.text }}", valign: center}

# `bars` is a list of records, each with `value` and `copies`.
bar-chart:
  with: {color: "{{ game.color }}", most: "{{ bars | map(attribute='copies') | max }}"}
  gap: "{{ 1.5 if bars | length < 10 else 0.6 }}"
  align: center
  row:
    - for: {bar: "{{ bars }}"}
      gap: 0.6
      column:
        - justify: end
          grow: 1
          column:
            - {text: "{{ bar.copies }}", font_size: 8, color: grey, lines: 1}
            - {size: "{{ (84 * bar.copies / most) | round(1) }}%", fill: "{{ color }}", radius: 0.6}
        - {size: 0.25, fill: silver}
        - {text: "{{ bar.value }}", size: 4, bold: true, font: condensed, lines: 1}

# Ways to fold and cut, for the kit's first page.
cutting-guide:
  gap: 4
  row:
    - for: {tip: [{icon: printer, step: print}, {icon: content_cut, step: cut}, {icon: book_open_variant, step: fold}]}
      use: zone
      with: {icon: "{{ tip.icon }}", title: "{{ words[tip.step] }}", note: "{{ words[tip.step ~ '_tip'] }}"}
      pad: [1.5, 3]
      font_size: 11
