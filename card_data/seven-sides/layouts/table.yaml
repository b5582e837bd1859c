# The player sheet, the mat and the rulebook's diagrams.

player-sheet:
  gap: 2.2
  column:
    - {use: banner, with: {title: Player sheet}}
    - {use: heading, with: {title: "Your Ductors' life {life}", note: "Start each marker on the life that its Ductor shows. At 0, the Ductor is defeated."}}
    - for: {seat: "{{ values.seats }}"}
      grow: 1
      gap: 1.5
      row:
        - {use: badge, with: {value: "{{ seat }}", color: "{{ values.paint.gilt }}"}, size: 11, shape: shield, font: serif, bold: true, font_size: 13}
        - {use: track, with: {first: "{{ values.most_life }}", last: 0, start: 0, every: 3, columns: "{{ values.most_life + 1 }}"}, gap: 0.7}
    - {use: heading, with: {title: The six phases, note: The first player skips their first Praelium.}}
    - {use: phases, grow: 2.7}

phases:
  columns: 3
  gap: 1.8
  grid:
    - for: {n: "1 to {{ values.phases | length }}"}
      with: {phase: "{{ values.phases[n - 1] }}"}
      fill: "{{ game.color | tint(0.94) }}"
      radius: 1.5
      pad: [1.3, 2]
      gap: 0.6
      column:
        - size: 5.5
          gap: 1.5
          color: "{{ game.color }}"
          row:
            - {use: badge, with: {value: "{{ n }}"}, size: 5.5, font_size: 9}
            - {text: "{{ phase.name }}", font: serif, bold: true, font_size: 14, line_height: 1}
            - {icon: "{{ phase.icon }}", size: 5, color: "{{ values.paint.bronze }}"}
        - {text: "{{ phase.text }}", font_size: 9.5, min_font_size: 7, line_height: 1.15}

# Two rows of eight cards: four pages of two columns. A space leaves room round its card, and above it for Potentia.
mat:
  pad: [1, 1]
  gap: 1.5
  column:
    - {use: mat-label, with: {words: "Zona", note: "This edge faces your opponent"}}
    - size: 121
      justify: spread
      row:
        - {use: mat-space, with: {title: Area, icon: pillar, note: "One at a time.\nIt affects both players.", color: "#2c6b4a"}}
        - for: {n: "1 to {{ values.most_phantouras }}"}
          use: mat-space
          with: {title: Phantouras, icon: paw, note: "A Basis, or a Progressus\non top of its Basis.", color: "#5a32a3"}
        - {use: mat-space, with: {title: Vis, icon: creation, note: "A Lasting Vis stays here.\nOne at a time.", color: "#17628f"}}
        - {use: mat-space, with: {title: Deck, icon: cards, note: "Face down. If it is empty as\nyour turn begins, you lose."}}
    - size: 121
      justify: spread
      row:
        - for: {n: "0 to {{ values.most_ductors * 2 - 1 }}"}
          size: 73
          stack:
            - if: "{{ n % 2 == 0 }}"
              use: mat-space
              with: {title: "Tribunalia {{ values.seats[n // 2] }}", icon: crown, note: "One Ductor. Its life is on\ntrack {{ values.seats[n // 2] }} of your sheet.", color: "{{ values.paint.bronze }}"}
            - if: "{{ n % 2 }}"
              use: mat-space
              with: {title: "Armes {{ values.seats[n // 2] }}", icon: shield_sword, note: "Held by the Ductor\nto the left.", color: "{{ values.paint.blood }}"}
        - size: 73
          pad: [3, 5]
          gap: 2.5
          justify: center
          column:
            - {text: "{{ game.title }}", font: serif, bold: true, font_size: 24, align: center, color: "{{ game.color }}"}
            - {use: flourish}
            - {use: steps, with: {items: "{{ values.phases | map(attribute='name') | list }}"}, width: 30, gap: 2.5, font: serif, bold: true, font_size: 14}
        - {use: mat-space, with: {title: Discard, icon: tray_arrow_down, note: "Face up, for either\nplayer to look through."}}
    - {use: mat-label, with: {words: "Tribunalia and Armes", note: "Tuck each Potentia under its holder, with its corner showing above"}}

mat-label:
  with: {words: "", note: ""}
  grow: 1
  fill: "{{ game.color }}"
  color: white
  radius: 1
  pad: [0, 4]
  row:
    - {text: "{{ words }}", font: serif, bold: true, font_size: 13, line_height: 1}
    - {text: "{{ note }}", align: right}

mat-space:
  with: {title: "", icon: "", note: "", color: "{{ game.color }}", seat: "{{ icon == 'crown' }}"}
  size: 73
  stack:
    - if: "{{ seat or icon == 'paw' }}"
      use: zone
      at: top
      height: 25
      dashed: true
      fill: white
      with: {title: "{flare} Potentia", note: Let their corners show here, color: "{{ values.paint.bronze }}"}
    - {use: zone, at: bottom, height: 95, with: {color: "{{ color }}"}, fill: "{{ values.paint.gilt | tint(0.75) if seat else 'white' }}", border_width: "{{ 1.2 if seat else 0.4 }}"}
    - pad: [38, 4, 12, 4]
      gap: 2
      align: center
      color: "{{ color }}"
      column:
        - grow: 1
          stack:
            - {use: seven-lines, with: {across: 40, skip: "{{ 2 if seat else 1 }}", weight: 0.4}}
            - {icon: "{{ icon }}", width: 19, color: "{{ color | tint(0.45) }}"}
        - {text: "{{ title }}", font: serif, bold: true, font_size: 20}
        - {text: "{{ note }}", font_size: 9}

# The mat in small, as it is when play begins.
set-up:
  gap: 1.2
  font_size: 7.5
  font: condensed
  column:
    - {text: "{arrow_up} Your opponent", align: center, color: grey, font_size: 8}
    - grow: 1
      gap: 1.2
      row:
        - {use: zone, with: {title: Area, icon: pillar, color: "#2c6b4a"}}
        - {for: {n: "1 to {{ values.most_phantouras }}"}, use: zone, with: {title: Phantouras, icon: paw, color: "#5a32a3"}, pad: 0.3}
        - {use: zone, with: {title: Vis, icon: creation, color: "#17628f"}}
        - {use: zone, with: {title: Deck, icon: cards, color: white}, fill: "{{ game.color }}", color: white}
    - grow: 1
      gap: 1.2
      row:
        - for: {n: "0 to {{ values.most_ductors * 2 - 1 }}"}
          use: zone
          pad: 0.3
          fill: "{{ values.paint.blood | tint(0.95) if n % 2 else values.paint.gilt | tint(0.5) }}"
          with:
            title: "{{ 'Armes' if n % 2 else 'Tribunalia' }} {{ values.seats[n // 2] }}"
            icon: "{{ 'shield_sword' if n % 2 else 'crown' }}"
            color: "{{ values.paint.blood if n % 2 else values.paint.bronze }}"
        - {use: sigil, with: {across: 12, icon: "{{ game.icon }}"}}
        - {use: zone, with: {title: Discard, icon: tray_arrow_down}}
