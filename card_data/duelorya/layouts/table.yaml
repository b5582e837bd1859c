# A cell and its gap are 75 mm wide: there is room round a card, and two cells fill a page.
mat:
  gap: 1
  column:
    - {use: mat-row, with: {title: Battle Zone, note: "Soldier, Ascension or Event", icon: sword_cross, paint: "{{ values.palette.navy }}", glow: "{{ values.palette.cyan }}"}}
    - {use: mat-row, with: {title: Resource Zone, note: Resource, icon: lightning_bolt, paint: "{{ values.palette.resource }}", glow: "{{ values.palette.resource }}"}}
    - grow: 1
      pad: [0, 0, 0.5, 0]
      row:
        # Each place has a page to itself. The Captain Zone is on the middle one of five, so no join runs through it.
        - {use: mat-logo, size: 100}
        - size: 150
          justify: center
          row: [{use: mat-place, with: {title: Extra deck, note: "Up to {extra_deck} Ascension cards, face down", icon: star_four_points, color: "{{ values.palette.ascension }}"}}]
        - {size: 150, justify: center, row: [{use: captain-zone, size: 100}]}
        - size: 150
          justify: center
          row: [{use: mat-place, with: {title: Main deck, note: Face down, icon: cards}}]
        - size: 100
          justify: center
          row: [{use: mat-place, with: {title: Discard pile, note: Face up, icon: tray_arrow_down}}]

captain-zone:
  fill: "{{ values.palette.gold | tint(0.9) }}"
  border: "{{ values.palette.gold }}"
  border_width: 0.9
  radius: 2.5
  align: center
  justify: center
  gap: 1
  color: "{{ game.color }}"
  column:
    - {icon: crown, size: 26, color: "{{ values.palette.gold | shade(0.15) }}"}
    - {text: Captain Zone, bold: true, font_size: 14}
    - {text: Safe from attack while you have a Soldier, font_size: 9}

mat-row:
  size: 95
  gap: 2
  pad: [0.5, 26, 0, 26]
  row:
    - for: {n: "1 to {{ values.grid_columns }}"}
      border: "{{ glow }}"
      border_width: 0.4
      radius: 2.5
      stack:
        - at: top
          height: 7
          fill: "{{ paint }}"
          color: white
          radius: 2.5
          pad: [0, 3]
          style: small-caps
          font_size: 10
          row: [{text: "{{ title | upper }}"}, {text: "{{ n }}", size: auto}]
        - {shape: hexagon, width: 44, height: 44, border: "{{ glow | tint(0.6) }}"}
        - {shape: hexagon, width: 38, height: 38, fill: "{{ glow | tint(0.9) }}"}
        - {icon: "{{ icon }}", width: 18, color: "{{ glow | tint(0.45) }}"}
        - {text: "{{ note }}", height: 6, y: 28, align: center, color: "{{ values.palette.muted }}"}
        - {icon: chevron_double_up, if: "{{ note == 'Resource' }}", at: top, y: 10, width: 8, height: 8, color: "{{ glow | tint(0.45) }}"}

mat-place: {use: zone, size: 96, fill: white, font_size: 14}

mat-logo:
  justify: center
  align: center
  gap: 1
  color: "{{ game.color }}"
  column:
    - {use: hologram, size: 28}
    - {text: "{{ game.title | upper }}", font: heavy, font_size: 28}
    - {text: "Set the two mats with their Battle Zones touching.", color: "{{ values.palette.muted }}"}

player-sheet:
  pad: 3
  gap: 2.5
  column:
    - {use: banner, height: 11, with: {title: Player sheet}}
    - grow: 1
      gap: 5
      row:
        - grow: 1
          gap: 1.2
          column:
            - {use: heading, with: {title: "{life} Captain's life", note: "Start at {captain_life}. At 0 you lose.", color: "{{ values.palette.life }}"}}
            - {use: track, grow: 3.4, pad: [0.5, 0, 2, 0], with: {last: "{{ values.captain_life }}", start: "{{ values.captain_life }}", color: "{{ values.palette.life }}"}}
            - {use: heading, with: {title: "{power} Power Spheres", note: Reset to 0 as each turn ends., color: "{{ values.palette.power }}"}}
            - {use: track, grow: 1, with: {last: 9, columns: 10, start: 0, color: "{{ values.palette.power }}"}}
            - {use: heading, with: {title: "{ascension} Ascension Spheres", note: Kept until you spend them., color: "{{ values.palette.ascension }}"}}
            - {use: track, grow: 1, with: {last: 9, columns: 10, start: 0, color: "{{ values.palette.ascension }}"}}
            - {text: "For more than 9 Spheres, put a second marker on the track and add the two.", font_size: 8, color: "{{ values.palette.muted }}"}
        - size: 27%
          gap: 2
          column:
            - {use: heading, with: {title: Your turn}}
            - {use: steps, grow: 1, justify: spread, min_font_size: 7, with: {items: "{{ values.turn }}"}}
