# The card of a game that has no layouts. `stock` holds the card's fields, sorted into these parts.
card: {use: stock-card}

stock-card:
  with: {paint: "{{ stock.color }}"}
  column:
    - size: "{{ 13.5 if piece.height >= 55 else 9.5 }}"
      fill: "{{ paint }}"
      color: "{{ paint | contrast }}"
      pad: [3, 3, 1.5, 3]
      gap: 2
      row:
        - {use: stock-cost, if: "{{ stock.cost }}"}
        - {text: "{{ card.name }}", font_size: 12, bold: true, line_height: 1.02, valign: center, callout: "**Name**"}
    - {use: stock-type, if: "{{ stock.type }}"}
    - {use: stock-art}
    - text: "{{ stock.text }}"
      if: "{{ stock.text }}"
      pad: [1.6, 3, 0, 3]
      min_size: "{{ 0 if stock.details or stock.flavor or piece.height < 80 else 12.6 }}"
      callout: "**Text**"
    - {use: stock-details, if: "{{ stock.details or stock.flavor }}"}
    - {use: stock-stats, if: "{{ stock.stats }}"}
    - size: 6.65
      column:
        - {footer: "{{ card.id }}", pad: [1.6, 3, 1.8, 3], style: footer}
        - {size: 1.2, fill: "{{ paint }}"}

stock-art:
  grow: 1
  pad: [2, 3, 0, 3]
  min_size: "{{ 10 if stock.art else 0 }}"
  hide_under: "{{ 0 if stock.art else 8.5 }}"
  stack:
    - {image: "{{ stock.art }}", if: "{{ stock.art }}", radius: 1.2}
    - if: "{{ not stock.art }}"
      fill: "{{ paint | tint(0.92) }}"
      radius: 1.2
      pad: 1.5
      stack: [{icon: "{{ stock.icon }}", color: "{{ paint | readable | tint(0.3) }}", width: 42%}]

stock-details:
  pad: [1.6, 3, 0, 3]
  gap: 0.5
  font_size: 8
  column:
    - {for: {detail: "{{ stock.details }}"}, text: "**{{ detail.label }}:** {{ detail.value }}"}
    - {text: "{{ stock.flavor }}", if: "{{ stock.flavor }}", italic: true, color: "#555a63"}

stock-cost:
  size: auto
  min_size: "{{ 9 if piece.height >= 55 else 5 }}"
  text: "{{ stock.cost }}"
  shape: pill
  pad: [0, "{{ 1.4 if piece.height >= 55 else 0.7 }}"]
  fill: white
  color: "{{ paint | readable }}"
  bold: true
  font_size: "{{ 8 if piece.height < 55 else 14 if stock.cost | string | length < 3 else 9 if stock.cost | string | length < 7 else 7 }}"
  callout: "**Cost**"

stock-type:
  fill: "{{ paint | tint }}"
  color: "{{ paint | readable | shade(0.25) }}"
  pad: [0.8, 3]
  gap: 1.2
  callout: "**Type**"
  row:
    - {icon: "{{ stock.icon }}", size: 3.6, height: 3.6}
    - {text: "{{ stock.type }}", font_size: 8, bold: true}

stock-stats:
  with:
    count: "{{ stock.stats | length }}"
    most: "{{ [(piece.width - 5) // 14, 1] | max }}"
    rows: "{{ (count / most) | round(0, 'ceil') }}"
  columns: "{{ (count / rows) | round(0, 'ceil') }}"
  row_height: auto
  pad: [1.6, 3, 0, 3]
  gap: 1
  callout: "**Numbers**"
  grid:
    - for: {stat: "{{ stock.stats }}"}
      fill: "{{ paint | tint }}"
      radius: 1.2
      pad: [0.5, 0.3]
      align: center
      color: "{{ paint | readable | shade(0.25) }}"
      column:
        - {text: "{% if stat.icon %}{{ '{' ~ stat.icon ~ '}' }} {% endif %}{{ stat.value }}", bold: true, font_size: "{{ 12 if rows == 1 else 9.5 }}", lines: 1}
        - {text: "{{ stat.label }}", font: condensed, font_size: 6.5, line_height: 1}
