# The pile's cards. A class is told by its colour, its icon, its shape and its name.
styles:
  face: {pad: [3, 3, 3, 3], extra_pad: [0, 0.3, 0.2], gap: 1.4, min_font_size: 7}

number:
  with: {class: "{{ values.classes[card.colour] }}"}
  stack:
    - {use: corner-tab}
    - style: face
      column:
        - {use: class-line}
        - grow: 1
          pad: [1, 3, 1, 14]
          extra_pad: [0, 0.3, 0, 0]
          stack:
            - {shape: "{{ class.shape }}", fill: "{{ class.paint | tint(0.88) }}", border: "{{ class.paint }}", border_width: 1}
            - use: numeral
              height: 80%
              font_size: "{{ 52 if class.shape == 'diamond' else 62 }}"
              min_font_size: 40
              color: "{{ class.paint | readable }}"
        - {use: fired, callout: "**Ability.** Who can fire it with this card, and what it does. For everyone else, the card gives a basic attack."}
        - {use: card-foot}

action:
  with: {class: "{{ values.classes[card.colour] }}"}
  stack:
    - {at: top, height: 14, fill: "{{ class.paint }}"}
    - {use: corner-tab}
    - style: face
      column:
        - size: 10
          pad: [0, 0, 1, 14]
          color: "{{ class.paint | contrast }}"
          align: right
          column:
            - {text: "{{ card.rank | upper }}", font: heavy, font_size: 16, line_height: 1}
            - {text: "{{ card.colour }} · {{ class.name }}", bold: true, font_size: 7.5, line_height: 1}
        - grow: 1
          min_size: 13
          pad: [1.5, 3, 0.5, 14]
          extra_pad: [0, 0.3, 0, 0]
          stack:
            - {shape: "{{ class.shape }}", border: "{{ class.paint }}", border_width: 1}
            - {icon: "{{ card.icon }}", height: 46%, width: 50%, color: "{{ class.paint | readable }}"}
        - {text: "{{ card.text }}", font_size: 8, bold: true, align: center, line_height: 1.1}
        - {use: fired}
        - {use: card-foot}

ultimate:
  with: {class: "{{ values.classes[card.colour] }}"}
  stack:
    - {at: top, height: 14, fill: "{{ game.color }}"}
    - {use: corner-tab}
    - style: face
      column:
        - size: 10
          pad: [0, 0, 1, 14]
          color: white
          align: right
          column:
            - {text: ULTIMATE, font: heavy, font_size: 16, line_height: 1}
            - {text: "{{ card.colour }} · {{ class.name }}", bold: true, font_size: 7.5, line_height: 1}
        - grow: 1
          pad: [1, 3, 0, 14]
          extra_pad: [0, 0.3, 0, 0]
          stack:
            - {shape: star, fill: "{{ class.paint }}"}
            - {use: numeral, y: 0.6, font_size: 28, color: "{{ class.paint | contrast }}"}
        - {text: "{{ card.text }}", font_size: 8, bold: true, align: center, line_height: 1.1}
        - {use: fired-by-all}
        - {use: card-foot}

wild:
  with: {dark: "{{ card.rank == 'Inspiration' }}"}
  stack:
    - at: top
      height: 14
      pad: [10, 0, 0, 15]
      use: stripe
    - {at: top, height: 12, fill: "{{ game.color if dark else game.color | tint(0.9) }}"}
    - at: top-left
      width: 15
      height: 26
      fill: "{{ game.color }}"
      color: white
      pad: [3, 2, 2, 3]
      gap: 1.5
      column:
        - {icon: "{{ card.icon }}", size: 10}
        - {if: "{{ dark }}", text: "+{{ values.inspiration_draw }}", font: heavy, font_size: 17, align: center, line_height: 1}
        - if: "{{ not dark }}"
          columns: 2
          gap: 0.5
          width: 8
          size: 8
          grid: [{for: {c: "{{ values.colours }}"}, fill: "{{ values.classes[c].paint }}", border: white, radius: 0.6}]
    - style: face
      column:
        - size: 10
          pad: [0, 0, 2, 14]
          text: "{{ card.rank | upper }}"
          font: heavy
          font_size: 15
          lines: 1
          align: right
          color: "{{ 'white' if dark else game.color }}"
        - grow: 1
          pad: [1, 0, 0, 14]
          stack:
            - {if: "{{ not dark }}", use: tetrad, width: 30, height: 30}
            - if: "{{ dark }}"
              height: 21
              row:
                - for: {c: "{{ values.colours }}"}
                  stack:
                    - {width: 9.8, height: 15, radius: 1.2, fill: "{{ values.classes[c].paint }}"}
                    - {icon: "{{ values.classes[c].icon }}", width: 7.5, color: "{{ values.classes[c].paint | contrast }}"}
        - {text: "{{ card.text }}", font_size: 8, bold: true, align: center, line_height: 1.1}
        - {use: fired-by-all}
        - {use: card-foot}

numeral:
  text: "{{ card.rank }}"
  underline: "{{ card.rank | string in ['6', '9'] }}"
  font: heavy
  line_height: 1
  align: center
  valign: center

# What a fanned hand shows.
corner-tab:
  at: top-left
  width: 15
  height: 26
  fill: "{{ class.paint }}"
  color: "{{ class.paint | contrast }}"
  pad: [3, 2, 2.2, 3]
  extra_pad: [0, 0, 0, 0.3]
  gap: 1.5
  column:
    - {use: numeral, if: "{{ not card.icon }}", size: 11.5, font_size: 29, callout: "**Number** or symbol. A 6 or a 9 is underlined."}
    - {icon: "{{ card.icon }}", if: "{{ card.icon }}", size: 11.5}
    - {icon: "{{ class.icon }}", callout: "**Class icon,** which always goes with the colour."}

class-line:
  size: 8
  pad: [0, 0, 0, 14]
  align: right
  color: "{{ class.paint | readable }}"
  column:
    - {text: "{{ class.name | upper }}", font: heavy, font_size: 13, line_height: 1, callout: "**Class.** Both of its subclasses add their bonus with this card."}
    - {text: "{{ card.colour }} · {{ 'Odd' if card.rank | int % 2 else 'Even' }}", bold: true, font_size: 7.5, line_height: 1}

card-foot: {footer: "{{ card.name }}", style: footer, size: 2.1}

# The abilities that this card fires for the subclasses of its colour, in full.
fired:
  gap: 1
  column:
    - for: {hero: "{{ cards | where(type='Subclass', colour=card.colour) }}"}
      if: "{{ hero.powers | selectattr('card', 'eq', card.rank) | list }}"
      with: {ability: "{{ hero.powers | selectattr('card', 'eq', card.rank) | first }}"}
      border: "{{ class.paint }}"
      radius: 1.2
      pad: [1.1, 1.5]
      gap: 0.6
      font_size: "{{ 7 if card.rank == 'Rally' else 8 }}"
      line_height: 1.1
      column:
        - gap: 1.2
          row:
            - {icon: "{{ ability.icon }}", size: 6, height: 6, color: "{{ class.paint | readable }}"}
            - column:
                - text: "{{ hero.name | upper }}{% for mark in ability.marks | default([]) if mark != 'lasts' %} · {{ '{' ~ mark ~ '}' }} {{ values.mark_labels[mark] }}{% endfor %}"
                  font_size: 7
                  bold: true
                  line_height: 1
                  color: "{{ class.paint | readable }}"
                - {text: "{{ ability.name }}", bold: true, font_size: 9.5, line_height: 1.05, lines: 1}
        - {text: "{{ ability.text }}"}
        - {text: "{raging} **Raging:** {{ ability.raging }}", if: "{{ ability.raging }}"}

# The name of the ability that this card fires for each of the eight subclasses.
fired-by-all:
  font_size: 7.5
  line_height: 1
  column:
    - for: {hero: "{{ cards | where(type='Subclass') }}"}
      with:
        ability: "{{ hero.powers | selectattr('card', 'eq', card.rank) | first }}"
        own: "{{ values.classes[hero.colour] }}"
      size: 3.6
      pad: [0, 1]
      fill: "{{ own.paint | tint(0.88) if hero.parity == 'Odd' else own.paint | tint(0.94) }}"
      row:
        - {text: "{{ own.mark }} **{{ hero.name }}**", size: 20, lines: 1}
        - {text: "{{ ability.name }}{% for mark in ability.marks | default([]) if mark != 'lasts' %} {{ '{' ~ mark ~ '}' }}{% endfor %}", lines: 1}
    - text: "{attack} {{ values.mark_labels.attack }}{% if card.type == 'Ultimate' %}   {reaction} {{ values.mark_labels.reaction }}{% endif %}"
      font_size: 7
      pad: [0.7, 1, 0, 1]
      align: right
