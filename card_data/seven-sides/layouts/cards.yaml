# One face for each type, and the parts that they share.

# A temple front.
ductor:
  column:
    - size: 15.5
      fill: "{{ values.paint.night if card.side == 'Luna' else values.paint.gilt | tint(0.35) }}"
      color: "{{ values.paint.gilt if card.side == 'Luna' else values.paint.night }}"
      pad: [3, 3, 1.5, 3]
      extra_pad: [0, 0.3]
      gap: 1.8
      row:
        - {use: heptagon, with: {value: "{{ card.cost }}"}, callout: "**Cost:** the power that it needs to attack."}
        - justify: center
          column:
            - {text: "{{ card.name }}", style: name, font_size: 13.5}
            - {text: "{crown} Ductor · {{ card.character }}", style: kind}
    - {size: 1.2, fill: "{{ values.paint.gold if card.side == 'Luna' else values.paint.night }}"}
    - grow: 1
      pad: [1, 3, 3, 3]
      extra_pad: [0, 0.3]
      gap: 1.5
      column:
        - size: 34
          row:
            - {use: temple-column}
            - {use: sigil, with: {icon: "{{ card.icon }}", across: 31, color: "{{ game.color }}", ground: "{{ values.paint.gilt | tint(0.8) }}"}}
            - {use: temple-column}
        - size: 7
          gap: 1.5
          row:
            - {use: attack, size: 15}
            - {use: flourish}
            - {use: life, size: 15}
        - {use: rules-text, align: center}
        - {use: foot}

temple-column:
  size: 8
  gap: 0.4
  column:
    - {size: 1.4, fill: "{{ values.paint.gold }}"}
    - {size: 1, width: 6.5, radius: 0.5, fill: "{{ values.paint.gold }}"}
    - {grow: 1, width: 5, justify: spread, row: [{for: {n: 1 to 4}, size: 0.55, fill: "{{ values.paint.gold }}"}]}
    - {size: 1, width: 6.5, radius: 0.5, fill: "{{ values.paint.gold }}"}
    - {size: 1.4, fill: "{{ values.paint.gold }}"}

# Its numbers run down the left edge. A Progressus has a darker band, a P and a sharper star.
phantouras:
  with:
    advanced: "{{ card.category == 'Progressus' }}"
    band: "{{ values.sides[card.side | default('Luna')]['deep' if advanced else 'band'] }}"
  column:
    - size: 15
      fill: "{{ band }}"
      color: white
      pad: [3, 3, 1.5, 3]
      extra_pad: [0, 0.3]
      gap: 1.8
      row:
        - {use: heptagon, with: {value: "{{ card.cost }}"}, callout: "**Cost:** the power that it needs to attack."}
        - justify: center
          column:
            - {text: "{{ card.name }}", style: name}
            - {text: "{paw} {{ card.category }} Phantouras", style: kind, color: "{{ values.paint.gilt | tint(0.4) }}"}
    - {use: gold-rule}
    - if: "{{ advanced }}"
      size: 8
      fill: "{{ values.paint.gilt | tint(0.5) }}"
      pad: [0.6, 3]
      extra_pad: [0, 0.3]
      gap: 1.8
      callout: "**P** marks a Progressus. Its Basis is named here."
      row:
        - {use: badge, size: 10, with: {value: P, color: "{{ band }}"}, font: serif, bold: true, font_size: 13, line_height: 1, color: "{{ values.paint.gilt }}"}
        - {text: "Play on **{{ card.basis }}**", font_size: 8.5, color: "{{ band }}"}
    - grow: 1
      pad: [2, 3, 3, 3]
      extra_pad: [0, 0.3]
      gap: 1
      column:
        - size: "{{ 31 if advanced else 38 }}"
          row:
            - size: 13
              gap: 1.2
              column:
                - {use: attack, size: 7, callout: "**Attack:** the damage that it deals."}
                - {use: life, size: 7, callout: "**Life:** the damage that defeats it."}
            - use: sigil
              with:
                icon: "{{ card.icon }}"
                across: "{{ 30 if advanced else 37 }}"
                color: "{{ values.paint.gilt if advanced else band }}"
                ground: "{{ band if advanced else band | tint(0.93) }}"
                ink: "{{ values.paint.gold if advanced else band | tint(0.5) }}"
            - {size: "{{ 9 if advanced else 2 }}"}
        - {use: flourish, size: 2.4}
        - {use: rules-text, callout: "**Abilities.** A Corpus raises its own numbers. A Vis is a special effect."}
        - if: "{{ card.bonus }}"
          text: "{shield_sword} **Convert:** Armes with +{{ card.bonus }} {attack}"
          font_size: 8
          min_font_size: 7
          color: "{{ values.paint.blood }}"
          fill: "{{ values.paint.blood | tint(0.9) }}"
          radius: 1
          pad: [1, 1.5]
        - {use: foot}

# One great star. Its power shows when it is tucked under another card.
potentia:
  pad: 3
  extra_pad: [0, 0.3]
  gap: 1.5
  align: center
  column:
    - size: 10.5
      gap: 1.8
      align: left
      row:
        - {use: heptagon, with: {value: "+{{ card.power }}"}}
        - justify: center
          column:
            - {text: "{{ card.name }}", style: name, color: "{{ values.paint.night }}"}
            - {text: "{flare} Potentia", style: kind, color: "{{ values.paint.bronze }}"}
    - size: 51
      stack:
        - {use: sigil, with: {across: 49, weight: 0.5, ground: "{{ values.paint.gilt | tint(0.75) }}"}}
        - {use: seven-lines, with: {across: 49, skip: 3, weight: 0.5}}
        - {width: 23, height: 23, use: medallion, with: {icon: "{{ card.icon }}", color: "{{ game.color if card.text else values.paint.bronze }}"}, border: "{{ values.paint.gold }}"}
    - {use: rules-text}
    - {use: foot}

# A standard down the left edge, and a shield.
armes:
  row:
    - size: 15
      fill: "{{ card.color }}"
      color: white
      pad: [3, 2, 4, 3]
      extra_pad: [0, 0, 0, 0.3]
      gap: 1
      align: center
      column:
        - {text: "+{{ card.bonus }}", size: 8, font: heavy, font_size: 19, line_height: 1}
        - {icon: sword, size: 6}
        - {text: Armes, grow: 1, rotate: 270, font: serif, bold: true, font_size: 22, line_height: 1}
        - {icon: "{{ card.mark }}", size: 7}
    - {use: gold-rule}
    - pad: [3, 3, 3, 2.5]
      extra_pad: [0, 0.3, 0, 0]
      gap: 1.5
      column:
        - {text: "{{ card.name }}", size: 8, style: name, color: "{{ card.color }}", align: center}
        - size: 36
          shape: shield
          fill: "{{ card.color | tint(0.92) }}"
          border: "{{ values.paint.gold }}"
          border_width: 0.7
          stack: [{icon: "{{ card.icon }}", color: "{{ card.color }}", width: 21}]
        - {use: rules-text}
        - {use: foot}

# A diamond above a scroll.
vis:
  pad: 3
  extra_pad: [0, 0.3]
  gap: 1.5
  column:
    - size: 10.5
      gap: 1.8
      row:
        - {size: 10.5, shape: diamond, fill: "{{ card.color }}", stack: [{icon: "{{ card.mark }}", color: white}]}
        - justify: center
          color: "{{ card.color }}"
          column:
            - {text: "{{ card.name }}", style: name}
            - {text: "{{ card.keyword }} Vis", style: kind}
    - size: 38
      stack:
        - {shape: diamond, border: "{{ values.paint.gold }}", border_width: 0.4}
        - {height: 34.5, shape: diamond, fill: "{{ card.color }}"}
        - {icon: "{{ card.icon }}", width: 16, color: white}
    - grow: 1
      column:
        - {size: 1.4, radius: 0.7, fill: "{{ card.color }}"}
        - {use: rules-text, width: 54, pad: [0.8, 1.5], align: center, fill: "{{ card.color | tint(0.92) }}"}
        - {size: 1.4, radius: 0.7, fill: "{{ card.color }}"}
    - {use: foot}

# A view from edge to edge, with the name on the horizon.
area:
  column:
    - size: 44
      fill: "{{ card.color | tint(0.86) }}"
      stack:
        - for: {side: [bottom-left, bottom-right]}
          use: pattern
          with: {icon: star_four_points, across: 3, down: 5, color: "{{ values.paint.gold }}"}
          width: 14
          height: 31
          pad: 1.5
          extra_pad: [0, 1.1]
          at: "{{ side }}"
        - {icon: "{{ card.icon }}", width: 35, height: 35, at: bottom, color: "{{ card.color }}"}
        - {use: stat, with: {icon: "{{ card.mark }}", value: Area, color: "{{ card.color }}"}, width: 21, height: 7.5, at: top-left, x: 3, y: 3}
    - {use: gold-rule}
    - {text: "{{ card.name }}", size: 9.5, style: name, font_size: 16, align: center, fill: "{{ card.color }}", color: white}
    - grow: 1
      pad: [2, 3, 3, 3]
      extra_pad: [0, 0.3]
      gap: 1.5
      align: center
      column:
        - {text: "Stays in play · Affects both players", style: kind, color: "{{ card.color }}"}
        - {use: rules-text}
        - {use: foot}

attack: {use: stat, with: {icon: sword, value: "{{ card.attack }}", color: "{{ game.color }}"}, pad: [1.2, 1.2]}
life: {use: stat, with: {icon: heart, value: "{{ card.life }}", color: "{{ values.paint.blood }}"}, pad: [1.2, 1.2]}

rules-text:
  grow: 1
  gap: 1.1
  justify: center
  font_size: 9
  min_font_size: 7
  line_height: 1.15
  column:
    - {if: "{{ card.type == 'Armes' }}", text: "This Ductor has **+{{ card.bonus }}** {attack} and may attack Phantouras."}
    - {if: "{{ card.keyword }}", text: "{{ '{spear} ' if card.keyword == 'Pierce' }}{{ card.keyword }}. {{ values.keywords[card.keyword] }}"}
    - {if: "{{ card.corpus }}", text: "{arm_flex} **Corpus.** {{ card.corpus }}"}
    - {if: "{{ card.vis }}", text: "{creation} **Vis.** {{ card.vis }}"}
    - {if: "{{ card.text }}", text: "{{ card.text }}"}
    - {if: "{{ card.flavor }}", text: "{{ card.flavor }}", style: flavor}

# The limit comes from the field that the deck rule reads. The strip tells the two decks apart.
foot:
  with: {side: "{{ values.sides[card.side | default('Both')] }}"}
  gap: 0.8
  column:
    - if: "{{ card.limit }}"
      text: "{{ 'Any number in a deck' if card.limit == 'unlimited' else 'Limit: ' ~ card.limit ~ ' in a deck' }}"
      style: kind
      width: 32
      size: 4.2
      shape: pill
      color: "{{ values.paint.bronze if card.limit == 'unlimited' else 'white' }}"
      fill: "{{ 'none' if card.limit == 'unlimited' else values.paint.night }}"
    - size: 4
      fill: "{{ side.strip }}"
      radius: 1
      pad: [0, 1.2]
      gap: 1
      row:
        - {icon: "{{ side.icon }}", size: 3.2, color: "{{ side.ink }}"}
        - {footer: sample, style: footer, align: left, height: 2.2, color: "{{ side.ink }}"}
