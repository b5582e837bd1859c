# The sheets for subclasses, summons, monsters and the middle of the table, and the tokens.

subclass-sheet:
  with: {class: "{{ values.classes[hero.colour] }}", paint: "{{ values.classes[hero.colour].paint }}"}
  pad: 3
  gap: 1.8
  min_font_size: 7
  column:
    - {use: banner, with: {title: "{{ hero.name }}", icon: "{{ hero.icon }}", note: "**{{ class.name }}** · {{ game.title }}", color: "{{ paint }}"}}
    - size: 14
      gap: 1.5
      row:
        - {use: figure, with: {label: HP, value: "{heart} {{ hero.hp }}"}}
        - {use: figure, grow: 1.7, with: {label: "Damage (+{{ hero.bonus }} on {{ hero.colour | lower }} cards)", value: "{dice_multiple} {{ hero.dice }}+{{ hero.bonus }}"}}
        - {use: figure, grow: 1.7, with: {label: Ability cards, value: "{{ class.mark }} {{ hero.colour }}, {{ hero.parity }}"}}
        - {use: figure, with: {label: Play style, value: "{{ hero.style }}"}}
        - {text: "{{ hero.about }}", grow: 2.1, italic: true, font_size: 8.5, valign: center, pad: [0, 0, 0, 1]}
    - grow: 1
      column:
        - if: "{{ hero.passive }}"
          gap: 2
          pad: [1.6, 1.5]
          fill: "{{ paint | tint(0.9) }}"
          radius: 1.5
          row:
            - {text: PASSIVE, size: 19, bold: true, font_size: 9, align: center, valign: center, color: "{{ paint | readable }}"}
            - {text: "{{ hero.passive_name }}", size: 36, bold: true, font_size: 10.5, valign: center}
            - {text: "{{ hero.passive }}", font_size: 9, line_height: 1.12, valign: center}
        - {for: {ability: "{{ hero.powers }}"}, use: ability-row, grow: 1}
    - {use: rulings, with: {title: "{{ hero.name }}"}}
    - text: "{% for mark, meaning in values.marks | items %}{% if mark != ('reaction' if hero.summons else 'between') %}{{ '{' ~ mark ~ '}' }} {{ meaning | capitalize }}.  {% endif %}{% endfor %}**Save:** roll that or more on {{ values.save_dice }}."
      font_size: 7.5
      align: center
    - {use: hp-tracks, size: 30, with: {hp: "{{ hero.hp }}"}}

# The playtest assumption with this title, where it is needed in mid-turn.
rulings:
  column:
    - for: {ruling: "{{ values.assumptions }}"}
      if: "{{ ('**' ~ title ~ '.**') in ruling }}"
      text: "**Rulings.**{{ ruling | replace('**' ~ title ~ '.**', '') }}"
      font_size: 8.5
      line_height: 1.1
      pad: [1.2, 2]
      radius: 1.5
      fill: "{{ paint | tint(0.93) }}"

figure:
  border: "{{ paint }}"
  radius: 1.5
  align: center
  justify: center
  column:
    - {text: "{{ value }}", font: heavy, font_size: 15, line_height: 1.1, lines: 1}
    - {text: "{{ label }}", font_size: 7.5, lines: 1}

ability-row:
  with: {marks: "{{ ability.marks | default([]) }}"}
  column:
    - grow: 1
      gap: 2
      pad: [0.6, 1.5]
      row:
        - {use: rank-key, size: 19, height: 11.5}
        - {icon: "{{ ability.icon }}", size: 7, color: "{{ paint | readable }}"}
        - size: 27
          pad: [0, 1.5, 0, 0]
          justify: center
          column:
            - {text: "{{ ability.name }}", bold: true, font_size: 10.5, line_height: 1}
            - for: {mark: "{{ marks }}"}
              if: "{{ mark != 'lasts' }}"
              text: "{{ '{' ~ mark ~ '}' }} {{ values.mark_labels[mark] }}"
              bold: true
              font_size: 7.5
              color: "{{ paint | readable }}"
        - justify: center
          gap: 0.5
          font_size: "{{ 9.5 if ability.raging or ability.text | length > 160 else 10 }}"
          line_height: 1.1
          column:
            - {text: "{{ ability.text }}"}
            - {text: "{raging} **Raging:** {{ ability.raging }}", if: "{{ ability.raging }}", color: "{{ paint | shade(0.25) }}"}
        - size: 13
          stack:
            - {if: "{{ 'lasts' in marks }}", shape: circle, height: 13, border: silver, dashed: true}
            - {if: "{{ 'lasts' in marks }}", icon: lasts, width: 5, color: silver}
    - {size: 0.2, fill: "{{ paint | tint(0.6) }}"}

# The card that fires an ability: in the class's colour if it must be that colour, else dark.
rank-key:
  with:
    rank: "{{ ability.card | string }}"
    ground: "{{ game.color if ability.card | string in ['0', 'Advantage', 'Inspiration'] else paint }}"
    kind: "{{ cards | where(rank=ability.card) | first }}"
  fill: "{{ ground }}"
  color: "{{ ground | contrast }}"
  radius: 1.5
  pad: [0.7, 0.5]
  align: center
  justify: center
  column:
    - {if: "{{ kind.icon }}", icon: "{{ kind.icon }}", size: 6}
    - {if: "{{ not kind.icon }}", text: "{{ rank }}", font: heavy, font_size: 17, line_height: 1}
    - {text: "{{ rank if kind.icon else 'Any colour' if rank == '0' else hero.colour }}", bold: true, font_size: 7.5, line_height: 1}

# One marker stands on the tens and one on the ones. The starting HP is filled in.
hp-tracks:
  with: {top: "{{ hp // 10 * 10 }}"}
  gap: 1.2
  column:
    - grow: 1
      gap: 1
      row:
        - {text: "**HP**\ntens", size: 9, font_size: 9, valign: center}
        - {use: track, with: {first: 0, last: "{{ top }}", step: 10, columns: "{{ [top // 10 + 1, 10] | max }}", every: 0, start: "{{ top }}", color: "{{ paint }}"}}
    - grow: 1
      gap: 1
      row:
        - {text: "**HP**\nones", size: 9, font_size: 9, valign: center}
        - {use: track, with: {first: 0, last: 9, columns: "{{ [top // 10 + 1, 10] | max }}", every: 0, start: "{{ hp % 10 }}", color: "{{ paint }}"}}

summon-sheet:
  with:
    paint: "{{ values.classes[summon.colour].paint }}"
  pad: 3
  gap: 1.5
  min_font_size: 7
  column:
    - {use: banner, with: {title: "{{ summon.name }}", icon: "{{ summon.icon }}", note: "**Summon**{% if summon.hp %} · {{ summon.hp }} HP{% endif %} · {{ game.title }}", color: "{{ paint }}"}}
    - text: "**{{ summon.passive }}**{% if summon.hp %} Attacks may be aimed at it, area attacks hit it too, and abilities deal it double damage.{% endif %}"
      font_size: 10.5
    - {use: heading, with: {title: One action each round, note: "On your turn, Summoner, choose one and mark it with a Waiting token", color: "{{ paint }}"}}
    - grow: 1
      gap: 2.5
      row:
        - for: {action: "{{ values.summon_actions }}"}
          with: {own: "{{ summon.powers | selectattr('card', 'eq', action.name) | list }}"}
          border: "{{ paint }}"
          radius: 2
          pad: 1.5
          gap: 0.8
          align: center
          column:
            - {text: "{{ '{' ~ action.icon ~ '}' }} {{ action.name }}", grow: 1, valign: center, font: heavy, font_size: 17, color: "{{ paint }}"}
            - {text: "{{ action.text }}", size: 15, font_size: 9, line_height: 1.1}
            - {text: "{{ own[0].text if own else 'Nothing extra.' }}", size: 7, bold: "{{ own | length > 0 }}", font_size: 9.5, fill: "{{ paint | tint(0.88) }}", radius: 1}
    - {use: rulings, with: {title: Summons}}
    - {use: hp-tracks, if: "{{ summon.hp }}", size: 30, with: {hp: "{{ summon.hp }}"}}
    - if: "{{ summon.text }}"
      size: 24
      gap: 4
      pad: [3, 5]
      radius: 2
      fill: "{{ paint | tint(0.92) }}"
      row:
        - {icon: "{{ summon.icon }}", size: 16, color: "{{ paint }}"}
        - {text: "**Example.** {{ summon.text }}", font_size: 10, valign: center}

monster-sheet:
  with: {class: "{{ values.classes[monster.colour] }}", paint: "{{ values.classes[monster.colour].paint }}"}
  pad: 3
  gap: 1.5
  min_font_size: 7
  column:
    - {use: banner, height: 12, with: {title: "{{ monster.name }}", icon: "{{ monster.icon }}", note: "**Monster** · {{ class.name }} · sample HP, damage and abilities", color: "{{ paint | shade(0.35) }}"}}
    - size: 12
      gap: 1.5
      row:
        - {use: figure, with: {label: HP for each hero, value: "{heart} {{ monster.hp }}"}}
        - {use: figure, with: {label: Standard attack, value: "{{ monster.dice }}+{{ monster.bonus }}"}}
        - {use: figure, with: {label: Ability cards, value: "{{ class.mark }} {{ monster.colour }}"}}
        - grow: 3.2
          text: "*{{ monster.about }}* With any other card, make a standard attack: full damage to a random hero, or half to one you choose."
          font_size: 8.5
          line_height: 1.1
          valign: center
    - grow: 1
      gap: 0.6
      font_size: 9
      column:
        - for: {ability: "{{ monster.powers }}"}
          with: {any: "{{ ability.card | string in ['0', 'Advantage', 'Inspiration'] }}"}
          grow: 1
          gap: 2
          fill: "{{ paint | tint(0.94) }}"
          row:
            - {text: "{{ 'Any 0' if ability.card == 0 else ability.card if any else monster.colour ~ ' ' ~ ability.card }}", size: 24, bold: true, align: center, color: white, fill: "{{ game.color if any else paint }}"}
            - {text: "{{ ability.name }}", size: 24, bold: true, valign: center}
            - {text: "{{ ability.text }}", valign: center}
    - size: 40
      gap: 0.8
      column:
        - for: {place: [{name: hundreds, step: 100, last: 500}, {name: tens, step: 10, last: 90}, {name: ones, step: 1, last: 9}]}
          grow: 1
          row:
            - {text: "**HP** {{ place.name }}", size: 24, font_size: 9}
            - {use: track, with: {last: "{{ place.last }}", step: "{{ place.step }}", columns: 10, every: 0, color: "{{ paint }}"}}
    - {footer: "{{ monster.footer }}", style: footer, size: 2.1}

field-sheet:
  pad: 4
  gap: 2.5
  column:
    - {use: banner, with: {title: The field, note: "{{ game.title }}"}}
    - grow: 1
      gap: 3
      row:
        - {use: zone, size: 66, font_size: 13, with: {title: Draw pile, note: "Face down. Eaten cards go underneath.", icon: cards}}
        - {use: zone, size: 66, font_size: 13, with: {title: Active card, note: "Face up, on top of the discards. Reactions go underneath it.", icon: cards_playing_outline}}
        - gap: 2.5
          column:
            - {use: zone, size: 38, font_size: 11, with: {title: Direction, note: Lay a direction token here, icon: rotate_right}}
            - {use: heading, with: {title: Named colour}}
            - {text: "After a wild card, put the Colour token on that colour until the next card.", font_size: 8}
            - grow: 1
              columns: 2
              gap: 1
              grid: [{for: {c: "{{ values.colours }}"}, use: crest, with: {class: "{{ values.classes[c] }}"}}]

chit:
  fill: "{{ color }}"
  stack: [{icon: "{{ icon }}", width: 58%, color: "{{ color | contrast }}"}]

effect:
  fill: "{{ color | tint(0.88) }}"
  stack:
    - {shape: circle, width: 91%, height: 91%, border: "{{ color }}", border_width: 0.9}
    - {icon: "{{ icon }}", width: 39%, height: 39%, y: "{{ -0.12 * piece.width }}", color: "{{ color | readable }}"}
    - {text: "{{ label }}", width: 64%, height: 4, y: "{{ 0.16 * piece.width }}", font: condensed, bold: true, font_size: 8, align: center, lines: 1}
