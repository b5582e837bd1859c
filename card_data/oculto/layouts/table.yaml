# The player sheet, the mat and the rulebook's diagrams.

# Hundreds, tens and ones, with the starting figure filled in.
counter:
  gap: 1.2
  column:
    - for: {place: [{name: Hundreds, unit: 100}, {name: Tens, unit: 10}, {name: Ones, unit: 1}]}
      grow: 1
      gap: 1
      row:
        - {text: "{{ place.name }}", size: 16, font: condensed, bold: true, color: "{{ paint }}"}
        - use: track
          with:
            last: "{{ 9 * place.unit }}"
            step: "{{ place.unit }}"
            columns: 10
            every: 0
            start: "{{ figure // place.unit % 10 * place.unit }}"
            color: "{{ paint }}"

# A place for a Used marker.
action-space:
  gap: 1
  align: center
  column:
    - {size: 16, shape: circle, border: "{{ game.color }}", dashed: true, text: "{{ title }}", font: condensed, bold: true, font_size: 9, lines: 1, color: "{{ game.color }}"}
    - {text: "{{ note }}", font_size: 8, line_height: 1.05}

turn-steps:
  use: steps
  with:
    items:
      - "**Play** a card from your hand, if you wish. Your Set has {set_max} places."
      - "**Draw** up to {draw_max} cards, to no more than {hand_max} in hand."
      - "**Take** up to {acts} [Act] and {alts} [Alt], using only {characters_used} Character."

player-sheet:
  gap: 2.8
  column:
    - {use: banner, fill: "{{ values.ink }}", with: {title: Player sheet}}
    - {use: heading, with: {title: "{heart} HP", note: "Start at {start_hp}. Put a marker in each row, and add them up. At 0 you lose."}}
    - {use: counter, grow: 3.1, with: {figure: "{{ values.start_hp }}", paint: "{{ game.color }}"}}
    - {use: heading, with: {title: "{mana} MANA", color: "{{ values.ink }}", note: "Start at {start_mana}. At 0, spend an [Alt] and destroy one of your Set's cards for {recovery} more."}}
    - {use: counter, grow: 3.1, with: {figure: "{{ values.start_mana }}", paint: "{{ values.ink }}"}}
    - {use: heading, with: {title: "{heart_broken} HP lost in your rival's turn", note: "At {heavy_loss} or more, discard a card from your Set as that turn ends. Then go back to 0."}}
    - {use: track, grow: 1, with: {last: "{{ values.heavy_loss }}", columns: "{{ values.heavy_loss + 1 }}", every: "{{ values.heavy_loss }}", start: 0}}
    - size: 35
      gap: 6
      row:
        - grow: 4
          gap: 2
          column:
            - {use: heading, with: {title: "{eye} Your turn's actions", note: Cover each as you use it. Clear them as your turn ends.}}
            - gap: 2
              row:
                - {for: {n: "1 to {{ values.acts }}"}, use: action-space, with: {title: "[Act]", note: From a card}}
                - {for: {n: "1 to {{ values.alts }}"}, use: action-space, with: {title: "[Alt]", note: "From a card, or to swap or recover"}}
                - {for: {n: "1 to {{ values.characters_used }}"}, use: action-space, with: {title: Character, note: The one that you use}}
        - grow: 1.3
          gap: 2
          column:
            - {use: heading, with: {title: "{timer_sand} Your round"}}
            - {row: [{for: {n: "1 to {{ values.reacts }}"}, use: action-space, with: {title: "[React]", note: In your rival's turn. Clear it as yours starts.}}]}
    - {use: turn-steps, fill: "{{ game.color | tint(0.94) }}", radius: 2, pad: 2.5, font_size: 10}

mat-zone: {use: zone, fill: white, font_size: 15, pad: 4}

# Eight columns of card width: the Stadium, the Set, then the deck and discard hell.
mat:
  pad: [1.5, 1]
  gap: 2
  row:
    - size: 63
      gap: 3
      column:
        - {use: mat-zone, size: 88, with: {title: Stadium, icon: pillar, note: Safe from targeting until you first lose all your cards, color: "{{ values.ink }}"}}
        - size: 88
          gap: 4
          justify: center
          column:
            - {use: seeing-eye, with: {span: 54}}
            - {use: wordmark, font_size: 22}
    - for: {n: "1 to {{ values.set_max }}"}
      size: 63
      with:
        moon: [moon_waxing_crescent, moon_first_quarter, moon_waxing_gibbous, moon_waning_gibbous, moon_last_quarter, moon_waning_crescent]
        reminders:
          - {title: 1 · Play, text: "You may play a card. Equipment goes under its holder. It is in your Set, but fills no place."}
          - {title: 2 · Draw, text: "Draw up to {draw_max} cards. Your hand holds no more than {hand_max}."}
          - {title: 3 · Take actions, text: "Up to {acts} [Act] and {alts} [Alt], using only {characters_used} Character. Pay the MANA first."}
          - {title: Spells, text: "A Spell needs a Character of its Type. With no Character at all it is Unstable, and costs double."}
          - {title: Your round, text: "The time between two of your turns. You may take {reacts} [React] in it."}
          - {title: Heavy blows, text: "Lose {heavy_loss}+ HP in your rival's turn, and you discard a card from your Set."}
      column:
        - {use: mat-zone, size: 88, with: {title: "Set {{ n }}", icon: "{{ moon[n - 1] }}", note: Character or Spell}}
        - {size: 1}
        - {use: zone, size: 29, dashed: true, font_size: 10, with: {title: Equipment, icon: link_variant, note: Let its name and action show here, color: "#4a4750"}}
        - grow: 1
          pad: [0, 3]
          gap: 2
          justify: center
          column:
            - {icon: star_four_points, size: 6, color: "{{ values.gilt }}"}
            - {use: heading, with: {title: "{{ reminders[n - 1].title }}"}}
            - {text: "{{ reminders[n - 1].text }}", size: 20, font_size: 11, valign: top}
    - size: 63
      gap: 3
      column:
        - {use: mat-zone, size: 88, with: {title: Deck, icon: cards, note: Face down. Shuffle whenever a card returns., color: "{{ values.ink }}"}}
        - {use: mat-zone, size: 88, with: {title: Discard hell, icon: fire, note: "Face up. If all your cards end here, lose {hell_loss} HP."}}

set-up:
  gap: 1.2
  font_size: 8
  column:
    - grow: 1
      gap: 1.2
      row:
        - {card: The Crimson Pyre}
        - {for: {n: "1 to {{ values.set_max }}"}, use: zone, with: {title: "Set {{ n }}", icon: moon_waning_crescent}}
        - {use: zone, fill: "{{ values.ink }}", color: white, with: {title: Deck, icon: eye, color: "{{ values.ink }}"}}
    - grow: 1
      gap: 1.2
      row:
        - {text: "{arrow_up}\n**Stadium**", align: center, valign: top}
        - {grow: 3.2, use: zone, with: {title: Player sheet, note: "{heart} {start_hp} HP  ·  {mana} {start_mana} MANA", color: "{{ values.ink }}"}}
        - {text: "**Hand** {arrow_right}", align: right}
        - {card: The Headsman}
        - {card: Cleave}
        - {use: zone, with: {title: Discard hell, icon: fire}}

# The five Types in a row.
type-strip:
  gap: 2
  font_size: 9
  row:
    - for: {name: "{{ values.affinities | list }}"}
      use: type-chip
      with: {look: "{{ values.affinities[name] }}"}

type-chip:
  text: "{{ '{' ~ look.icon ~ '}' }} {{ name }}"
  shape: pill
  fill: "{{ look.color }}"
  color: white
  bold: true

# Where a player's round lies between two of their turns.
round-strip:
  gap: 1.2
  font_size: 9.5
  row:
    - {use: zone, with: {title: Your turn, note: "Play, draw, take actions"}}
    - {icon: chevron_right, size: 5}
    - {use: zone, grow: 1.7, with: {title: "{timer_sand} Your round", note: "Your rival's turn: you may take {reacts} [React]", color: "#8f6a0c"}}
    - {icon: chevron_right, size: 5}
    - {use: zone, with: {title: Your next turn, note: Your round is over}}
