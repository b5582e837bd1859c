# Card faces. Each kind has its own corner shape, heading and picture:
# a Character stands in an arch, a Spell in a circle, Equipment in a hexagon, and a Stadium in a graveyard.
styles:
  name: {font: heavy, font_size: 12, min_font_size: 9, lines: 1, line_height: 1.05}
  kind: {font: condensed, bold: true, font_size: 8, lines: 1}
  omen: {italic: true, font_size: 7, min_font_size: 7, align: center, color: "#5d555a"}
  sample: {font_size: 5, color: grey, size: 2.2}

action-tag:
  with: {look: "{{ values.tags[kind] }}"}
  text: "[{{ kind }}]"
  fill: "{{ look.fill }}"
  border: "{{ look.border }}"
  color: "{{ look.color }}"
  radius: 0.8
  font: condensed
  bold: true
  font_size: 8
  align: center

# The tag, the text, and last the cost.
actions:
  gap: 0.9
  font_size: 8.5
  min_font_size: 7
  line_height: 1.1
  column:
    - for: {action: "{{ card.actions }}"}
      gap: 0.9
      column:
        - {size: 0.15, fill: "{{ values.gilt }}"}
        - gap: 1.4
          min_size: 5.8
          row:
            - {use: action-tag, with: {kind: "{{ action.kind }}"}, size: 10.4, height: 4.6, callout: "**Action.** The tag says when you may take it."}
            # No-break spaces keep each figure with its unit.
            - text: "{{ action.text | replace(' HP', '\u00a0HP') | replace(' MANA', '\u00a0MANA') }}"
              valign: center
              color: "{{ values.ink }}"
            - if: "{{ action.kind != 'Pass' }}"
              size: 6.6
              justify: center
              align: center
              line_height: 0.92
              color: "{{ game.color }}"
              callout: "**MANA cost.** Pay it before the effect happens."
              column:
                - {text: "{{ action.cost }}", font: heavy, font_size: 11, min_font_size: 11}
                - {text: MANA, font: condensed, bold: true, font_size: 6, min_font_size: 6}

# The top of every face: the corner sign, the name and the kind.
masthead:
  with: {sign: circle, sign_fill: "{{ paint }}", sign_color: white, line: "{{ card.type }} · {{ card.affinity }}"}
  size: 14.5
  pad: [3, 3, 1.5, 3]
  extra_pad: [0, 0.3]
  gap: 1.8
  row:
    - size: 10
      callout: "**Corner.** A circle is a Character, a diamond a Spell, a hexagon Equipment, a square a Stadium. The icon shows the Type."
      stack:
        - {shape: "{{ sign }}", fill: "{{ sign_fill }}"}
        - {icon: "{{ glyph }}", color: "{{ sign_color }}", width: "{{ 5.2 if sign == 'diamond' else 6.6 }}"}
    - justify: center
      column:
        - {text: "{{ card.name }}", style: name}
        - {text: "{{ line | upper }}", style: kind, callout: "**Kind and Type.** A Character casts the Spells of its own Type."}

# A moon between two stars, to stand on either side of a picture.
moon-post:
  size: 6
  gap: 1.2
  justify: center
  color: "{{ values.gilt }}"
  column:
    - {icon: star_four_points, size: 2.6}
    - {icon: "{{ moon }}", size: 5.5}
    - {icon: star_four_points, size: 2.6}

character:
  with: {paint: "{{ values.affinities[card.affinity].color }}", glyph: "{{ values.affinities[card.affinity].icon }}"}
  column:
    - {use: masthead, fill: "{{ paint }}", color: white, with: {sign_fill: white, sign_color: "{{ paint }}"}}
    - {size: 1, fill: "{{ values.ink }}"}
    - grow: 1
      pad: [2, 3, 3, 3]
      extra_pad: [0, 0.3, 0.2]
      gap: 1
      column:
        - grow: 1
          gap: 2
          justify: center
          row:
            - {use: moon-post, with: {moon: moon_waxing_crescent}}
            - size: 38
              column:
                # A tall box with round corners, cut off below, makes the arch.
                - grow: 1
                  clip: true
                  stack:
                    - {height: 80, at: top, width: 37, y: 0.4, radius: 18.5, fill: "{{ paint | tint(0.92) }}", border: "{{ paint }}", border_width: 0.6}
                    - {icon: "{{ card.icon }}", color: "{{ values.ink }}", width: 27, height: 76%, y: 1.6}
                - {size: 0.9, fill: "{{ paint }}"}
            - {use: moon-post, with: {moon: moon_waning_crescent}}
        - {text: "{{ card.flavor }}", if: "{{ card.flavor }}", style: omen}
        - {use: actions}
        - {footer: sample, style: sample}

spell:
  with: {paint: "{{ values.affinities[card.affinity].color }}", glyph: "{{ values.affinities[card.affinity].icon }}"}
  column:
    - {use: masthead, color: "{{ paint }}", with: {sign: diamond}}
    - grow: 1
      pad: [0, 3, 3, 3]
      extra_pad: [0, 0.3, 0.2]
      gap: 1.2
      column:
        - grow: 1
          stack:
            - {shape: circle, border: "{{ paint }}", border_width: 0.8}
            - {pad: 1.5, stack: [{shape: circle, border: "{{ values.gilt }}", dashed: true}]}
            - {pad: 3, stack: [{shape: circle, fill: "{{ paint | tint(0.92) }}"}]}
            - {icon: "{{ card.icon }}", color: "{{ paint }}", height: 56%}
            - {for: {corner: [top-left, top-right, bottom-left, bottom-right]}, at: "{{ corner }}", width: 8, height: 6, pad: 1, icon: star_four_points, color: "{{ values.gilt }}"}
        - {text: "{{ card.flavor }}", if: "{{ card.flavor }}", style: omen}
        - {use: actions}
        - {footer: sample, style: sample}

# The name is repeated low on the card, in the part that shows from under its holder.
equipment:
  with: {paint: "{{ card.color }}", attaches: "{{ card.usage == 'attach' }}"}
  column:
    - use: masthead
      fill: "{{ paint | tint(0.86) }}"
      color: "{{ values.ink }}"
      with: {sign: hexagon, glyph: "{{ 'link_variant' if attaches else 'flash' }}", line: "Equipment · {{ card.usage }}"}
    - grow: 1
      pad: [2, 3, 1.5, 3]
      extra_pad: [0, 0.3]
      gap: 1
      column:
        - grow: 1
          stack:
            - {shape: hexagon, border: "{{ paint }}", border_width: 0.9}
            - {pad: 1.8, stack: [{shape: hexagon, border: "{{ values.gilt }}"}]}
            - {icon: "{{ card.icon }}", color: "{{ game.color }}", height: 56%}
        - {text: "{{ card.flavor }}", if: "{{ card.flavor }}", style: omen}
    - size: 5.5
      fill: "{{ paint }}"
      color: white
      pad: [0, 3]
      extra_pad: [0, 0.3]
      font_size: 8
      min_font_size: 7
      align: center
      text: "{{ '{link_variant} **' ~ card.name ~ '**' if attaches else '{flash} **Use as you play it, then discard it**' }}"
    - size: 23
      pad: [1.5, 3, 3, 3]
      extra_pad: [0, 0.3, 0.2]
      justify: spread
      column:
        - {use: actions}
        - {footer: sample, style: sample}

stadium:
  with: {paint: "{{ card.color }}", glyph: pillar}
  column:
    - fill: "{{ values.ink }}"
      color: white
      size: 20
      column:
        - {use: masthead, with: {sign: rect, line: Stadium · starts on the table}}
        - {use: moon-phases, size: 4, width: 44}
    - grow: 1
      fill: "{{ paint | tint(0.92) }}"
      pad: [2, 4, 0, 4]
      row:
        - {icon: grave_stone, size: 10, height: 10, at: bottom, color: "{{ values.ink }}"}
        - {icon: "{{ card.icon }}", color: "{{ paint }}"}
        - {icon: grave_stone, size: 10, height: 10, at: bottom, color: "{{ values.ink }}"}
    - {size: 2, fill: "{{ values.ink }}"}
    - size: 31
      pad: [1.5, 3, 3, 3]
      extra_pad: [0, 0.3, 0.2]
      gap: 1
      column:
        - {text: "{{ card.flavor }}", if: "{{ card.flavor }}", style: omen}
        - {use: actions, grow: 1}
        - {footer: sample, style: sample}
