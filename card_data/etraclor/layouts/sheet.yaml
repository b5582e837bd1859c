# The Combat Sheet and its counters. The two tracks of a class are half a space out of step, so that
# coins on neighbouring rows have room.
combat-sheet:
  gap: 1.2
  column:
    - size: 12.5
      gap: 2
      row:
        - size: 36.5
          fill: "{{ game.color }}"
          radius: 2
          color: white
          align: center
          justify: center
          line_height: 1.05
          column:
            - {text: "{{ game.title | upper }}", font: heavy, font_size: 13}
            - {text: Combat Sheet, font_size: 9, bold: true, color: "{{ values.gold }}"}
        - {for: {spell: "{{ values.spells }}"}, use: spell, grow: "{{ 1.4 if spell.text | length > 40 else 1 }}"}
    - for: {name: "{{ values.suits | list }}"}
      use: class-tracks
      grow: 1
      with:
        suit: "{{ values.suits[name] }}"
        paint: "{{ values.suits[name].color }}"
        sdrac: "{{ cards | where(type='Drac', suit=name) }}"

# `hp` and `shield` put counters on the tracks, for the rulebook.
class-tracks:
  with: {hp: 0, shield: 0}
  fill: "{{ paint | tint(0.93) }}"
  radius: 2
  pad: 0.4
  gap: 0.3
  color: "{{ paint }}"
  column:
    - grow: 1
      row:
        - {use: class-label, grow: 2.5}
        - for: {n: "1 to {{ cards | where(kind='Shield') | map(attribute='power') | max }}"}
          grow: 1
          stack:
            - {shape: circle, fill: white, border: "{{ paint }}", border_width: 0.35}
            - {shape: shield, width: 9.5, height: 9.5, y: 0.6, fill: "{{ paint | tint(0.84) }}"}
            - {text: "{{ n }}", y: -0.1, align: center, bold: true, font_size: 13}
            - {use: placed-counter, if: "{{ n == shield }}"}
        - {grow: 0.5, stack: [{text: SHIELD, rotate: 90, align: center, font: condensed, bold: true, font_size: 8}]}
    - grow: 1
      row:
        - for: {n: "1 to {{ sdrac | map(attribute='hp') | max }}"}
          with: {starts: "{{ sdrac | where(hp=n) }}"}
          grow: 1
          pad: [0, 0.5]
          stack:
            - radius: 2.5
              fill: "{{ paint | tint(0.75) if starts else 'white' }}"
              border: "{{ paint }}"
              border_width: "{{ 0.6 if starts else 0.35 }}"
              align: center
              justify: center
              line_height: 1
              column:
                - {text: "{{ n }}", font: heavy, font_size: 15}
                - {text: HP, if: "{{ not starts }}", font: condensed, font_size: 7}
                - {for: {drac: "{{ starts }}"}, text: "**{{ drac.rank }}** {{ drac.race }}", font: condensed, font_size: 7, color: black, lines: 1}
            - {use: placed-counter, if: "{{ n == hp }}"}

class-label:
  pad: [0, 1.2, 0.8, 0.5]
  stack:
    - fill: "{{ paint }}"
      color: white
      radius: 1.8
      pad: [1, 1.5]
      gap: 1.5
      row:
        - {icon: "{{ suit.class_icon }}", size: 7.5}
        - justify: center
          line_height: 1.05
          column:
            - {text: "{{ sdrac[0].class }} {{ '{' ~ suit.pip ~ '}' }}", font: heavy, font_size: 12, lines: 1}
            - {text: "+{class_bonus} {{ sdrac[0].bonus }}", font_size: 8.5, bold: true}

damage-counter: {use: token, with: {icon: flare, color: "{{ values.gold }}"}, color: "{{ game.color }}"}

placed-counter: {use: damage-counter, shape: circle, border: "{{ game.color }}"}
