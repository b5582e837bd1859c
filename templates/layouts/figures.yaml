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
    - for:
        tip:
          - {icon: printer, title: Print, note: "At actual size (100%), never fit to page. The rulers must measure 50 mm."}
          - {icon: content_cut, title: Cut, note: "Along a ruler, from cross to cross. Solid lines are cut too."}
          - {icon: book_open_variant, title: Fold, note: "On the box, dashed lines are folds. Score them with a blunt point."}
      use: zone
      with: {icon: "{{ tip.icon }}", title: "{{ tip.title }}", note: "{{ tip.note }}"}
      pad: [1.5, 3]
      font_size: 11
