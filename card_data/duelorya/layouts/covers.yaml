# One back for both decks, because a deck may mix the factions.
back:
  pad: 3
  stack:
    - {use: night, radius: 2.5, with: {paint: "{{ game.color }}"}}
    - {border: "{{ values.palette.cyan }}", radius: 1.5, width: 53, height: 78}
    - {use: hologram, width: 36, height: 36, with: {icon: "{{ game.icon }}", paint: "{{ game.color }}"}}
    - {use: wordmark, height: 8, y: 27}
    - {use: wordmark, height: 8, y: -27, rotate: 180}

night:
  use: honeycomb
  with: {cell: 20.8, across: 5, down: 7, line: "{{ paint | tint(0.25) }}"}
  fill: "{{ paint }}"

wordmark: {text: "{{ game.title | upper }}", font: heavy, font_size: 19, color: white, align: center, valign: center, lines: 1}

box-front:
  stack:
    - {use: night, with: {paint: "{{ deck.color }}"}}
    - pad: [8, 4, 5, 4]
      gap: 3
      align: center
      column:
        - {use: wordmark, size: 10, font_size: 23}
        - {use: hologram, grow: 1, with: {icon: "{{ deck.icon }}", paint: "{{ deck.color }}"}}
        - {text: "{{ deck.name | upper }}", size: 8, width: 75%, shape: pill, fill: "{{ values.palette.cyan }}", color: "{{ deck.color }}", font: heavy, font_size: 12}
        - {text: "{{ deck.size }} cards · {{ values.minutes }} minutes", color: white, font_size: 8}

cover:
  with: {unit: "{{ piece.width / 100 }}"}
  border: "{{ game.color }}"
  border_width: 0.8
  radius: 4
  clip: true
  align: center
  column:
    - grow: 1.25
      fill: "{{ game.color }}"
      pad: [4, 8]
      justify: center
      column:
        - {use: wordmark, font_size: "{{ (unit * 36) | round }}"}
        - {text: "{{ game.subtitle }}", color: "{{ values.palette.cyan }}", font_size: "{{ (unit * 10) | round }}"}
    - {size: 2, fill: "{{ values.palette.cyan }}"}
    - grow: 3.4
      stack:
        - {use: honeycomb, with: {cell: "{{ unit * 22 }}", across: 7, down: 7}}
        - {card: Siege Crawler, width: "{{ unit * 34 }}", height: "{{ unit * 47.5 }}", x: "{{ unit * -27 }}", y: "{{ unit * 4 }}", rotate: -12}
        - {card: Void Bolt, width: "{{ unit * 34 }}", height: "{{ unit * 47.5 }}", x: "{{ unit * 27 }}", y: "{{ unit * 4 }}", rotate: 12}
        - {card: Solar Titan, width: "{{ unit * 38 }}", height: "{{ unit * 53 }}", y: "{{ unit * -2 }}"}
    - {size: 0.6, fill: "{{ values.palette.cyan }}"}
    - size: auto
      pad: ["{{ unit * 3 }}", 5]
      gap: 1.5
      justify: center
      column:
        - {text: "{{ document | upper }}", font: heavy, color: "{{ game.color }}", font_size: "{{ (unit * 13) | round }}"}
        - {text: "{{ game.credit }}", font_size: 8.5, color: "{{ values.palette.muted }}"}

# The set-up diagram: both halves of the Holo-Grid, the far one facing you.
set-up:
  gap: 1
  font_size: 8
  column:
    - {use: set-up-base, with: {far: true}}
    - {use: set-up-row, with: {title: "Rival's Resource Zone", mark: lightning_bolt, paint: "{{ values.palette.resource | tint(0.35) }}"}}
    - {use: set-up-row, with: {title: "Rival's Battle Zone", mark: sword_cross, paint: "{{ game.color | tint(0.35) }}"}}
    - {size: 0.8, fill: "{{ values.palette.cyan }}"}
    - {use: set-up-row, with: {title: Your Battle Zone, mark: sword_cross, paint: "{{ game.color }}"}}
    - {use: set-up-row, with: {title: Your Resource Zone, mark: lightning_bolt, paint: "{{ values.palette.resource }}"}}
    - {use: set-up-base, with: {far: ""}}

set-up-row:
  grow: 1
  gap: 1
  row:
    - {text: "{{ title }}", size: 17%, bold: true, valign: center, color: "{{ paint | readable }}"}
    - {for: {n: "1 to {{ values.grid_columns }}"}, use: zone, radius: 1, with: {title: "{{ '{' ~ mark ~ '}' }}", color: "{{ paint }}"}, font_size: 13}

set-up-base:
  with: {places: ["", Extra deck, Captain, Main deck, Discard pile]}
  grow: 0.85
  gap: 1
  row:
    - {size: 17%}
    - for: {place: "{{ places | reverse | list if far else places }}"}
      stack:
        - use: zone
          if: "{{ place }}"
          radius: 1
          with: {title: "{{ place }}", color: "{{ values.palette.gold | shade(0.3) if place == 'Captain' else values.palette.muted }}"}

# The worked example of combat, between the cards `attacker` and `defender`.
fight:
  gap: 3
  justify: center
  row:
    - {card: "{{ attacker.name }}", size: 32}
    - size: 36
      gap: 3
      justify: center
      align: center
      column:
        - {use: blow, with: {words: "{{ attacker.attack }} damage {arrow_right_bold}", result: "Destroyed"}}
        - {use: blow, with: {words: "{arrow_left_bold} {{ defender.attack }} damage", result: "{{ attacker.life - defender.attack }} life left"}}
    - {card: "{{ defender.name }}", size: 32}

blow:
  gap: 0.8
  column:
    - {text: "{{ words }}", size: 8, shape: pill, fill: "{{ values.palette.attack }}", color: white, bold: true, font_size: 11}
    - {text: "{{ result }}"}
