# Figures for the rulebook and the reference.

# The table at the start. The far side is the near one turned round.
set-up:
  gap: 1.5
  font_size: 9
  column:
    - {size: 7, use: zone, with: {title: "Your opponent's side, laid out in the same way", color: grey}, dashed: true}
    - grow: 1
      gap: 2
      row:
        - {grow: 1, text: "**Arena**\nempty at first", font_size: 8.5, align: right, valign: center, color: "{{ game.color }}"}
        - for: {name: "{{ values.suits | list }}"}
          use: zone
          grow: 1
          dashed: true
          with:
            title: "{{ (cards | where(type='Drac', suit=name) | first).class }}"
            icon: "{{ values.suits[name].class_icon }}"
            color: "{{ values.suits[name].color }}"
        - {grow: 1}
    - grow: 1.15
      gap: 2
      row:
        - {grow: 1}
        - {use: zone, grow: 1.5, with: {title: Discards, note: face up, icon: tray_arrow_down}}
        - use: zone
          grow: 3
          with: {title: Combat Sheet, note: "with {counters} counters beside it", icon: view_grid_outline}
        - {use: zone, grow: 1.5, with: {title: Deck, note: face down, icon: cards}}
        - {grow: 1}
    - {size: 5, text: "{cards_playing} **You**, with {hand} cards in your hand", align: center, color: "{{ game.color }}"}

# A Drac with all three slots filled. `unit` is the width of a card.
equipped:
  with: {unit: 28}
  color: "{{ game.color }}"
  font_size: 8.5
  line_height: 1.1
  stack:
    - for:
        placed:
          - {name: Six of Diamonds, x: 0, y: -0.15}
          - {name: Eight of Spades, x: -0.8, y: 0.15}
          - {name: Seven of Hearts, x: 0.8, y: 0.15}
          - {name: King of Spades, x: 0, y: 0.15}
      card: "{{ placed.name }}"
      width: "{{ unit }}"
      height: "{{ unit * 88 / 63 }}"
      x: "{{ unit * placed.x }}"
      y: "{{ unit * placed.y }}"
    - {text: "**Shield** in front", width: 30, height: 4, y: "{{ -0.85 * unit - 2.5 }}", align: center}
    - {text: "**Weapon** on the left", width: 34, height: 4, x: -19, y: "{{ 0.85 * unit + 3 }}", align: center}
    - {text: "**Item** on the right", width: 34, height: 4, x: 19, y: "{{ 0.85 * unit + 3 }}", align: center}

# The tracks of one Drac that has just been summoned and given a Shield.
marked-tracks:
  use: class-tracks
  with:
    suit: "{{ values.suits[drac.suit] }}"
    paint: "{{ values.suits[drac.suit].color }}"
    sdrac: "{{ cards | where(type='Drac', suit=drac.suit) }}"
    hp: "{{ drac.hp }}"
    shield: "{{ gear.power }}"

# Lines to write the scores of a match on.
score-table:
  with: {games: 8}
  font_size: 8.5
  align: center
  column:
    - size: 6
      fill: "{{ game.color }}"
      color: white
      bold: true
      row:
        - {text: Player, grow: 3}
        - {for: {n: "1 to {{ games }}"}, text: "Game {{ n }}"}
        - {text: Total, grow: 1.2}
    - for: {player: 1 to 2}
      grow: 1
      row:
        - {grow: 3, border: silver}
        - {for: {n: "1 to {{ games }}"}, border: silver}
        - {grow: 1.2, border: silver, fill: "{{ values.gold | tint(0.8) }}"}
