# The card of a game that has no layouts. `stock_face` holds the card's fields, sorted into parts, with their sizes.
card: {use: stock-card}

stock-card:
  with: {paint: "{{ stock_face.color }}"}
  column:
    - size: "{{ stock_face.band }}"
      fill: "{{ paint }}"
      color: "{{ paint | contrast }}"
      pad: [3.35, 3.3, 1.15, 3.3]
      gap: 2
      row:
        - {use: stock-corner, if: "{{ stock_face.corner }}"}
        - {text: "{{ stock_face.title }}", font_size: "{{ stock_face.title_size }}", bold: true, line_height: 1.02, valign: center, callout: "**{{ words.field_name }}**"}
    - {use: stock-type, if: "{{ stock_face.kind }}"}
    # Most cards have only a text here, and it is quicker to set that by itself.
    - {use: stock-text, if: "{{ stock_face.is_text_alone }}", grow: 1, valign: center, pad: ["{{ stock_face.gap }}", 3.2, 0, 3.2]}
    - {use: stock-body, if: "{{ stock_face.has_body }}"}
    - {use: stock-stats, for: {badges: "{{ stock_face.stats }}"}}
    - size: auto
      min_size: 6.65
      column:
        - {footer: "{{ stock_face.small_print }}", pad: [1.4, 3.3, 2, 3.3], style: footer}
        - {size: 1.2, fill: "{{ paint }}"}

stock-text:
  text: "{{ stock_face.text }}"
  font_size: "{{ stock_face.text_size }}"
  bold: "{{ stock_face.is_large }}"
  align: "{{ stock_face.align }}"
  callout: "**{{ words.field_text }}**"

stock-body:
  grow: 1
  column:
    - {use: stock-art, if: "{{ stock_face.art_height }}"}
    - grow: 1
      pad: ["{{ stock_face.gap }}", 3.2, 0, 3.2]
      gap: "{{ stock_face.gap }}"
      justify: center
      column:
        - {use: stock-emblem, if: "{{ stock_face.emblem }}"}
        - {use: stock-text, if: "{{ stock_face.text_size }}"}
        - {use: stock-details, if: "{{ stock_face.details }}"}
    - {use: stock-answer, if: "{{ stock_face.answers }}"}

# What shows in a fanned hand: the cost, or else the type's icon.
stock-corner:
  with: {corner: "{{ stock_face.corner }}"}
  size: auto
  min_size: "{{ corner.width }}"
  color: "{{ paint | readable }}"
  bold: true
  font_size: "{{ corner.size }}"
  stack:
    - {icon: "{{ corner.icon }}", if: "{{ corner.icon }}", width: "{{ corner.width }}", color: "{{ paint | contrast }}"}
    - if: "{{ corner.has_cost }}"
      text: "{{ corner.cost }}"
      shape: pill
      pad: [0, "{{ corner.pad }}"]
      fill: white
      callout: "**{{ words.field_cost }}**"
    - if: "{{ corner.pips }}"
      width: "{{ corner.width }}"
      height: auto
      columns: "{{ corner.columns }}"
      row_height: "{{ corner.side }}"
      gap: 0.4
      callout: "**{{ words.field_cost }}**"
      grid: [{for: {pip: "{{ corner.pips }}"}, text: "{{ pip }}", shape: pill, fill: white}]

stock-type:
  with: {kind: "{{ stock_face.kind }}"}
  fill: "{{ paint | tint }}"
  color: "{{ paint | readable | shade(0.25) }}"
  pad: [0.8, 3.2]
  gap: 1.2
  callout: "**{{ words.field_type }}**"
  row:
    - {icon: "{{ kind.icon }}", if: "{{ kind.icon }}", size: 3.6, height: 3.6}
    - {text: "{{ kind.text }}", font_size: 8, bold: true}

# It stands where art would, if the text leaves room.
stock-emblem:
  size: "{{ stock_face.emblem }}"
  shape: circle
  fill: "{{ paint | tint(0.9) }}"
  border: "{{ paint }}"
  border_width: 0.5
  stack: [{icon: "{{ stock_face.icon }}", color: "{{ paint | readable }}", width: 80%}]

stock-art:
  size: "{{ stock_face.art_height }}"
  pad: [2, 3, 0, 3]
  stack: [{image: "{{ stock_face.art }}", radius: 1.2}]

stock-details:
  gap: "{{ details.gap }}"
  font_size: "{{ details.size }}"
  with: {details: "{{ stock_face.details }}", ink: "{{ paint | readable | shade(0.25) }}", wash: "{{ paint | tint(0.9) }}"}
  column:
    - for: {option: "{{ details.options }}"}
      pad: [0.6, 0, 0, 0]
      gap: 2
      row:
        - {use: stock-option-mark, if: "{{ not details.options_align }}"}
        - {text: "{{ option.value }}", valign: center, align: "{{ details.options_align }}"}
        - {use: stock-option-mark, if: "{{ details.options_align }}"}
    - for: {passage: "{{ details.passages }}"}
      if: "{{ details.is_inline }}"
      text: "{% if passage.label | string %}**{{ passage.label }}:** {% endif %}{{ passage.value }}"
    - for: {passage: "{{ details.passages }}"}
      if: "{{ details.is_labelled }}"
      align: "{{ stock_face.align }}"
      column:
        - {text: "{{ passage.label }}", bold: true, font_size: 7.5, color: "{{ ink }}"}
        - {text: "{{ passage.value }}"}
    - if: "{{ details.facts }}"
      columns: "{{ details.fact_columns }}"
      row_height: auto
      gap: 0.7
      callout: "**{{ words.numbers }}**"
      grid:
        - for: {fact: "{{ details.facts }}"}
          fill: "{{ wash }}"
          radius: 1
          pad: ["{{ details.fact_pad }}", 1.5]
          font_size: "{{ details.fact_size }}"
          gap: 1
          row:
            - {use: stock-fact-value, if: "{{ details.facts_align }}"}
            - text: "{% if fact.icon %}{{ '{' ~ fact.icon ~ '}' }} {% endif %}{{ fact.label }}:"
              font: condensed
              font_size: "{{ details.label_size }}"
              line_height: 1
              color: "{{ ink }}"
              valign: center
              align: "{{ details.facts_align }}"
            - {use: stock-fact-value, if: "{{ not details.facts_align }}"}
    - if: "{{ details.tags }}"
      gap: 0.8
      column:
        - for: {tags: "{{ details.tags }}"}
          gap: 1
          justify: "{{ details.justify }}"
          row:
            - {for: {tag: "{{ tags }}"}, text: "{{ tag }}", size: auto, shape: pill, pad: [0.6, 1.9], border: "{{ ink }}", color: "{{ ink }}", bold: true, font_size: 7.5}
    - text: "{{ details.flavor }}"
      if: "{{ details.flavor_size }}"
      font_size: "{{ details.flavor_size }}"
      align: "{{ stock_face.align }}"
      italic: true
      color: "#555a63"

stock-option-mark: {text: "{{ option.label }}", size: 5.2, height: 5.2, shape: pill, fill: "{{ paint }}", color: "{{ paint | contrast }}", bold: true, font_size: 9}

stock-fact-value: {text: "{{ fact.value }}", size: auto, bold: true, valign: center}

# One row of figures.
stock-stats:
  pad: [1.6, 3.2, 0, 3.2]
  gap: 1
  justify: "{{ badges.justify }}"
  callout: "**{{ words.numbers }}**"
  row:
    - for: {stat: "{{ badges.figures }}"}
      size: "{{ badges.width }}"
      gap: 0.4
      align: center
      column:
        - text: "{{ stat.badge }}"
          size: 6.4
          shape: pill
          fill: "{{ paint }}"
          color: "{{ paint | contrast }}"
          bold: true
          font_size: 13
          lines: 1
        - {text: "{{ stat.label }}", font: condensed, font_size: 6.5, line_height: 1, color: "{{ paint | readable | shade(0.25) }}"}

# It stands upside down, so that nobody reads it by accident.
stock-answer:
  rotate: 180
  pad: [0, 3, 1.6, 3]
  column:
    - fill: "{{ paint | tint(0.9) }}"
      radius: 1.2
      pad: [1.2, 2]
      align: center
      column: [{for: {answer: "{{ stock_face.answers }}"}, text: "**{{ answer.label }}:** {{ answer.value }}"}]

# The back of a card whose Back column holds words.
stock-back:
  with: {paint: "{{ stock_face.color }}"}
  pad: 3.5
  stack:
    - border: "{{ paint }}"
      border_width: 1
      radius: 2.5
      pad: 3
      stack: [{text: "{{ back_text }}", font_size: "{{ 20 if back_text | string | length < 60 else 14 }}", bold: true, align: center, valign: center}]
