# The card faces. Each has the corners of an ordinary pack, and its own structure between them.

styles:
  rules: {at: top-left, x: 4, y: 66, width: 45, height: 15.5, font_size: 8.5, min_font_size: 7, line_height: 1.15, valign: center}

# Rank over suit. Every face has it in the top left and, turned round, in the bottom right.
corner:
  width: 10
  height: 15
  color: "{{ suit.ink }}"
  column:
    - {text: "{{ card.rank }}", size: 9, font: condensed, bold: true, font_size: 24, line_height: 1, align: center, lines: 1}
    - {icon: "{{ suit.pip }}", size: 6}

corners:
  pad: 3
  extra_pad: [0, 0, 0.1]
  stack:
    - {use: corner, at: top-left, callout: "**Rank and suit**, as in any pack. Under them is the sign of the class or the kind."}
    - {use: corner, at: bottom-right, rotate: 180}
    - {icon: "{{ sign }}", at: top-left, x: 2.5, y: 16, width: 5, height: 5, color: "{{ suit.color }}"}
    - {footer: "{{ card.name }} · {{ card.id }}", at: bottom-left, x: 1, width: 44, height: 2.2, style: footer}

drac:
  with: {suit: "{{ values.suits[card.suit] }}", paint: "{{ values.suits[card.suit].color }}"}
  stack:
    - {at: top-right, width: 48.5, height: 18.5, fill: "{{ paint }}"}
    - {at: top-right, y: 18.5, width: 48.5, height: 0.9, fill: "{{ values.gold }}"}
    - at: top-left
      x: 17.5
      y: 3.2
      width: 42
      height: 14
      color: white
      justify: center
      line_height: 1
      callout: "**Race and class.** The rank gives the race, and the suit gives the class."
      column:
        - {text: "{{ card.race }}", font_size: 12, bold: true}
        - {text: "{{ card.class | upper }}", font: heavy, font_size: 21, lines: 1}
    - {use: portrait, at: top, y: 20.8, width: 35, height: 35}
    - at: top
      y: 57
      width: 55
      height: 8.5
      gap: 1.5
      row:
        - use: stat
          size: 23
          with: {icon: hp, value: "{{ card.hp }} HP", color: "{{ game.color }}"}
          pad: [1.8, 1.5]
          callout: "**Health points.** The Drac starts with these, and never has more."
        - text: "+{class_bonus} {{ card.bonus }}"
          shape: pill
          fill: white
          border: "{{ paint }}"
          border_width: 0.6
          color: "{{ paint }}"
          bold: true
          font_size: 12
          callout: "**Bonus** in the element of its suit."
    - {text: "{{ suit.ability }}", style: rules, callout: "**What the bonus does** in play."}
    - {use: corners, with: {sign: "{{ suit.class_icon }}"}}

# The race's figure in a star of eight points, with the sign of its class.
portrait:
  stack:
    - {shape: diamond, fill: "{{ paint | tint(0.75) }}"}
    - {width: 71%, height: 71%, fill: "{{ paint | tint(0.75) }}"}
    - {shape: circle, width: 74%, height: 74%, fill: white, border: "{{ paint }}", border_width: 0.7}
    - {icon: "{{ card.icon }}", width: 56%, height: 56%, color: "{{ paint }}"}
    - at: right
      x: 4
      y: 7
      width: 13
      height: 13
      shape: circle
      fill: "{{ paint }}"
      border: white
      border_width: 0.7
      stack: [{icon: "{{ suit.class_icon }}", width: 8, height: 8, color: white}]

equipment:
  with: {suit: "{{ values.suits[card.suit] }}", paint: "{{ values.suits[card.suit].color }}"}
  stack:
    - at: top-left
      x: 15
      y: 3.5
      width: 44
      height: 14.5
      gap: 0.8
      color: "{{ paint }}"
      column:
        - size: 11
          row:
            - justify: center
              line_height: 1
              column:
                - {text: "{{ card.kind }}", font: heavy, font_size: 17, lines: 1}
                - {text: "{{ suit.slot }} slot", font_size: 7.5, color: "#555a63"}
            - {use: badge, size: 11, with: {value: "{{ card.power }}", color: "{{ paint }}"}, font_size: 17}
        # One bar for each point of power.
        - size: 1.6
          gap: 0.6
          row: [{for: {n: "1 to {{ cards | where(type='Equipment') | map(attribute='power') | max }}"}, radius: 0.5, fill: "{{ paint if n <= card.power else paint | tint(0.87) }}"}]
    - {use: gear, if: "{{ card.kind == 'Potion' }}", with: {outline: circle, effect: "Restores {{ card.power }} HP"}}
    - {use: gear, if: "{{ card.kind == 'Weapon' }}", with: {outline: hexagon, effect: "Deals {{ card.power }} damage"}}
    - {use: gear, if: "{{ card.kind == 'Shield' }}", with: {outline: shield, effect: "Absorbs {{ card.power }} damage"}}
    - {use: scroll, if: "{{ card.kind == 'Scroll' }}"}
    - {text: "{{ suit.use }}", style: rules, y: 67, height: 14.5}
    - {use: corners, with: {sign: "{{ suit.kind_icon }}"}}

gear:
  stack:
    - {at: top, y: 21, width: 37, height: 37, shape: "{{ outline }}", fill: "{{ paint | tint(0.9) }}", border: "{{ paint }}", border_width: 0.6}
    - {icon: "{{ card.icon }}", at: top, y: "{{ 26 if outline == 'shield' else 28 }}", width: 23, height: 23, color: "{{ paint }}"}
    - {text: "{{ effect }}", at: top, y: 59.5, width: 55, height: 7, align: center, font: heavy, font_size: 13, color: "{{ paint }}"}

# A parchment between two rollers, with the spells that the Scroll and a Mage's bonus can pay for.
scroll:
  with: {spells: "{{ values.spells | selectattr('power', 'le', card.power + values.class_bonus) | list }}"}
  at: top
  y: 24.8
  width: 55
  height: 42.5
  column:
    - {size: 1.8, shape: pill, fill: "{{ paint }}"}
    - grow: 1
      width: 52
      fill: "{{ paint | tint(0.92) }}"
      pad: [1.2, 1.8]
      gap: 1.5
      justify: center
      column:
        - {icon: "{{ card.icon }}", if: "{{ spells | length < values.spells | length }}", color: "{{ paint }}", pad: 0.5}
        - {for: {spell: "{{ spells }}"}, use: spell}
    - {size: 1.8, shape: pill, fill: "{{ paint }}"}

spell:
  gap: 1.5
  row:
    - {use: badge, size: 6, height: 6, with: {value: "{{ spell.power }}", color: "{{ values.suits.Clubs.color }}"}, font_size: 9}
    - justify: center
      line_height: 1.02
      column:
        - {text: "{{ spell.name }} {{ '{' ~ spell.icon ~ '}' }}", bold: true, font_size: 8.5, color: "{{ values.suits.Clubs.color }}"}
        - {text: "{{ spell.text }}", font_size: 7.5, min_font_size: 7}

joker:
  color: "{{ card.color }}"
  stack:
    - {use: joker-corner, at: top-left, x: 3, y: 3}
    - {use: joker-corner, at: bottom-right, x: -3, y: -3, rotate: 180}
    - {use: joker-pips, at: top, y: 9}
    - {at: top, y: 18, width: 38, height: 38, shape: diamond, border: "{{ card.color }}", border_width: 0.6, fill: "{{ values.gold | tint(0.7) }}"}
    - {icon: "{{ card.icon }}", at: top, y: 27.5, width: 19, height: 19}
    - {text: "{{ card.name }}", at: top, y: 58, width: 42, height: 7, align: center, font: heavy, font_size: 15}
    - {text: "{{ card.text }}", style: rules, x: 12.5, width: 38, height: 13, align: center, color: black}
    - {footer: "{{ card.name }} · {{ card.id }}", at: bottom-left, x: 4, y: -3, width: 44, height: 2.2, style: footer}

joker-corner: {text: "J\nO\nK\nE\nR", width: 7, height: 26, font: heavy, font_size: 13, line_height: 1, align: center}

joker-pips:
  width: 30
  height: 5.5
  row: [{for: {name: "{{ values.suits | list }}"}, icon: "{{ values.suits[name].pip }}", color: "{{ values.suits[name].color }}"}]
