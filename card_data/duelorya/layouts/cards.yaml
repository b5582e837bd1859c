# Each type has its own frame and its own shape round the picture, and each faction its own colours.
# Cost and numbers stand top left.
styles:
  name: {font: heavy, font_size: 13, min_font_size: 9, line_height: 1, valign: center}
  small-caps: {font: condensed, bold: true, font_size: 8}

soldier:
  with: {side: "{{ values.factions[card.faction] }}"}
  column:
    - size: 15
      fill: "{{ side.band }}"
      pad: [3, 3.1, 1, 3.1]
      extra_pad: [0, 0.2]
      gap: 2
      row:
        - use: corner
          with: {number: "{{ card.cost }}", paint: "{{ values.palette.cyan }}"}
          callout: "**Cost** in Power Spheres {power}."
        - {text: "{{ card.name }}", style: name, color: white, callout: "**Name.**"}
    - {size: 0.9, fill: "{{ side.glow }}"}
    - use: fighter
      with: {paint: "{{ side.band }}", glow: "{{ side.glow }}"}
      grow: 1
      pad: [2, 3.1, 3.1, 3.1]
      extra_pad: [0, 0.2, 0.2]

ascension:
  with: {side: "{{ values.factions[card.faction] }}"}
  fill: "{{ card.color }}"
  pad: [0, 1.8, 1.8, 1.8]
  column:
    - size: 15.5
      pad: [3, 1.2, 1.5, 1.2]
      extra_pad: [0, 0.3]
      gap: 2
      row:
        - {use: corner, with: {number: "{{ card.ascension_cost }}", sphere: ascension, paint: "{{ values.palette.gold }}"}}
        - {text: "{{ card.name }}", style: name, color: white}
    - use: fighter
      with: {paint: "{{ card.color }}", glow: "{{ values.palette.gold }}", halo: true}
      grow: 1
      fill: white
      border: "{{ values.palette.gold }}"
      border_width: 0.7
      radius: 2
      pad: [2, 2, 1.4, 2]
      extra_pad: [0, 0, 0.1]

resource:
  with: {side: "{{ values.factions[card.faction] }}"}
  column:
    - size: 15
      pad: [3, 3.1, 1, 3.1]
      extra_pad: [0, 0.2]
      gap: 2
      row:
        - {use: corner, with: {number: "+{{ card.power }}", outline: circle, ink: white, paint: "{{ card.color }}"}}
        - {text: "{{ card.name }}", style: name, color: "{{ card.color }}"}
    - grow: 1
      pad: [1, 0, 2, 0]
      stack:
        - {height: 9, fill: "{{ card.color | tint(0.86) }}"}
        - {height: 0.9, fill: "{{ card.color }}"}
        - {use: hologram, with: {icon: "{{ card.icon }}", paint: "{{ card.color }}", glow: "{{ card.color }}", outline: circle, scale: 58, dark: "{{ side.dark }}"}}
    - {use: rules-text, size: 18, pad: [1, 3, 1.5, 3], extra_pad: [0, 0.3], align: center}
    - size: 12.5
      fill: "{{ card.color }}"
      color: white
      pad: [1.3, 3, 3, 3]
      extra_pad: [0, 0.3, 0.2]
      justify: spread
      column:
        - {use: type-line, with: {note: "+{{ card.power }} Power a turn"}}
        - {footer: sample, style: footer, color: white}

event:
  with: {side: "{{ values.factions[card.faction] }}", deep: "{{ card.color | shade(0.1) }}"}
  stack:
    - {width: 11, at: left, fill: "{{ card.color }}"}
    - {width: 18.5, height: 16, at: top-left, fill: "{{ card.color }}"}
    - {text: E V E N T, rotate: 270, at: bottom-left, x: 3, y: -4, width: 7, height: 50, font: heavy, font_size: 14, color: white}
    - pad: 3.1
      extra_pad: [0, 0.2, 0.2]
      gap: 1.3
      column:
        - size: 11
          gap: 3.5
          row:
            - {use: corner, with: {number: "{{ card.cost }}", paint: "{{ values.palette.cyan }}"}}
            - {text: "{{ card.name }}", style: name, color: "{{ deep }}"}
        - grow: 1
          pad: [0, 0, 0, 11]
          gap: 1.3
          column:
            - {use: hologram, grow: 1, with: {icon: "{{ card.icon }}", paint: "{{ card.color }}", glow: "{{ card.color }}", outline: diamond, scale: 44, dark: "{{ side.dark }}"}}
            - {use: type-line, color: "{{ deep }}"}
            - {size: 0.3, fill: "{{ card.color }}"}
            - {use: rules-text, size: 18}
            - {footer: sample, style: footer}

# A Captain lies on its side, which lets the mat fit the height of a page.
captain:
  card_size: landscape
  with: {side: "{{ values.factions[card.faction] }}"}
  column:
    - size: 15
      fill: "{{ side.band }}"
      pad: [3, 3.1, 1, 3.1]
      extra_pad: [0, 0.2]
      gap: 2.5
      row:
        - {use: stat, size: 18, height: 9, with: {value: "{{ values.captain_life }}", icon: heart, color: "{{ values.palette.life }}"}, border: white}
        - {text: "{{ card.name }}", style: name, font_size: 14, color: white}
        - {icon: crown, size: 8, color: "{{ values.palette.gold }}"}
    - {size: 0.9, fill: "{{ values.palette.gold }}"}
    - grow: 1
      pad: [2, 3.1, 3.1, 3.1]
      extra_pad: [0, 0.2, 0.2]
      gap: 1
      column:
        - grow: 1
          gap: 3
          row:
            - size: 30
              stack:
                - {use: honeycomb, with: {cell: 11, across: 5, down: 5, line: "{{ side.glow | tint(0.6) }}"}}
                - {use: hologram, with: {icon: "{{ card.icon }}", paint: "{{ side.band }}", glow: "{{ values.palette.gold }}", outline: shield, scale: 56, dark: "{{ side.dark }}"}}
            - gap: 1.5
              column:
                - {use: type-line, color: "{{ side.band }}"}
                - {use: rules-text, grow: 1}
        - {footer: sample, style: footer}

# What Soldiers and Ascension cards share: numbers down the left, the picture, then the text.
fighter:
  with: {halo: false}
  gap: 1.3
  column:
    - grow: 1
      clip: true
      stack:
        - {use: honeycomb, if: "{{ not halo }}", with: {cell: 12, across: 7, down: 5, line: "{{ glow | tint(0.72) }}"}}
        - {use: fighter-picture, width: 72%, at: right}
        - width: 15
          at: left
          gap: 1.3
          column:
            - use: stat
              size: 8
              with: {icon: sword_cross, value: "{{ card.attack }}", color: "{{ values.palette.attack }}"}
              callout: "**Attack** {attack}: the damage that it deals in a fight."
            - use: stat
              size: 8
              with: {icon: heart, value: "{{ card.life }}", color: "{{ values.palette.life }}"}
              callout: "**Life** {life}: the damage that destroys it."
    - {use: type-line, color: "{{ paint }}", callout: "**Type and faction.** The faction only helps you to sort the decks."}
    - {size: 0.3, fill: "{{ glow }}"}
    - {use: rules-text, size: 18, callout: "**Abilities.** The words in italics have no effect."}
    - {footer: sample, style: footer}

fighter-picture:
  stack:
    - {use: hologram, if: "{{ not halo }}", height: 94%, with: {icon: "{{ card.icon }}", paint: "{{ paint }}", glow: "{{ glow }}", dark: "{{ side.dark }}"}}
    - if: "{{ halo }}"
      extra_pad: [0, 0.3, 0, 0]
      stack:
        - {icon: octagram, color: "{{ glow }}", rotate: 22.5}
        - {icon: octagram, color: "{{ side.band if side.dark else glow | tint(0.6) }}"}
        - {icon: "{{ card.icon }}", color: "{{ 'white' if side.dark else paint | shade(0.35) }}", width: 48%, height: 48%}

# The number in the top left corner, with the icon of what it counts.
corner:
  with: {outline: hexagon, ink: "{{ values.palette.navy }}", sphere: power}
  size: 14
  stack:
    - {use: badge, shape: "{{ outline }}", width: 11, height: 11, at: left, with: {value: "{{ number }}", color: "{{ paint }}"}, color: "{{ ink }}", font: heavy, font_size: "{{ 14 if outline == 'circle' else 17 }}"}
    - {shape: circle, fill: white, width: 5.2, height: 5.2, at: bottom-right, stack: [{icon: "{{ sphere }}"}]}

type-line:
  with: {note: ""}
  size: 3.8
  style: small-caps
  row:
    - {text: "{{ card.type | upper }}{{ ' · ' ~ note if note }}"}
    - {text: "{{ '{' ~ card.faction | lower ~ '}' }} {{ card.faction }}", size: 18, shape: pill, fill: "{{ side.band if side.dark else side.glow | tint(0.6) }}", color: "{{ 'white' if side.dark else side.band }}", line_height: 1}

rules-text:
  justify: spread
  gap: 0.8
  column:
    - {text: "{{ card.text }}", font_size: 10, min_font_size: 7, line_height: 1.17}
    - {text: "{{ card.flavor }}", style: flavor, min_font_size: 7}
