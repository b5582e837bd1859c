# The back, the rulebook's cover and the box.

# The four elements, as a diamond of four diamonds. Give it a square.
rosette:
  stack:
    - {shape: diamond, fill: "{{ values.gold }}"}
    - for:
        part:
          - {suit: Hearts, at: top}
          - {suit: Spades, at: right}
          - {suit: Diamonds, at: bottom}
          - {suit: Clubs, at: left}
      at: "{{ part.at }}"
      width: 54%
      height: 54%
      stack:
        - {shape: diamond, width: 79%, height: 79%, fill: white}
        - {icon: "{{ values.suits[part.suit].pip }}", width: 42%, height: 42%, color: "{{ values.suits[part.suit].color }}"}

wordmark: {text: "{{ game.title | upper }}", font: heavy, font_size: 19, line_height: 1, lines: 1, align: center, color: "{{ values.gold }}"}

back:
  pad: 3.5
  stack:
    - fill: "{{ game.color }}"
      radius: 2.5
      pad: 1.8
      stack:
        - {border: "{{ values.gold }}", border_width: 0.4, radius: 1.5}
        - {shape: circle, width: 47, height: 47, fill: "{{ game.color | tint(0.12) }}"}
        - {use: rosette, width: 46, height: 46}
        - {use: wordmark, at: top, y: 4, height: 8}
        - {use: wordmark, at: bottom, y: -4, height: 8, rotate: 180}
        - for:
            star: [{x: -21, y: -21}, {x: 21, y: -21}, {x: -21, y: 21}, {x: 21, y: 21}]
          icon: star_four_points
          x: "{{ star.x }}"
          y: "{{ star.y }}"
          width: 4
          height: 4
          color: "{{ values.gold }}"

# One Drac of each race and class, as a fanned hand. `unit` is the width of a card.
fan:
  stack:
    - for:
        held:
          - {name: Queen of Hearts, x: -0.87, y: 0.1, turn: -18}
          - {name: Ace of Clubs, x: -0.3, y: -0.04, turn: -6}
          - {name: Jack of Diamonds, x: 0.3, y: -0.04, turn: 6}
          - {name: King of Spades, x: 0.87, y: 0.1, turn: 18}
      card: "{{ held.name }}"
      width: "{{ unit }}"
      height: "{{ unit * 88 / 63 }}"
      x: "{{ unit * held.x }}"
      y: "{{ unit * held.y }}"
      rotate: "{{ held.turn }}"

cover:
  border: "{{ game.color }}"
  border_width: 0.8
  align: center
  column:
    - grow: 1.5
      fill: "{{ game.color }}"
      pad: [2, 5]
      gap: 1.5
      justify: center
      column:
        - {use: wordmark, font_size: "{{ (piece.width / 2.8) | round }}"}
        - {text: "{{ game.subtitle }}", color: white, font_size: "{{ (piece.width / 13.5) | round }}"}
    - {size: 2, fill: "{{ values.gold }}"}
    - {use: fan, grow: 3.2, with: {unit: "{{ piece.width * 0.27 }}"}}
    - grow: 1.7
      pad: [0, 8, 6, 8]
      gap: 2.5
      column:
        - {grow: 1, stack: [{use: rosette, width: "{{ piece.width * 0.14 }}", height: "{{ piece.width * 0.14 }}"}]}
        - {text: "{{ document }}", color: "{{ game.color }}", font: heavy, font_size: "{{ (piece.width / 8) | round }}"}
        - {text: "{{ game.credit }}", font_size: 8.5, color: grey}

box-front:
  fill: "{{ game.color }}"
  pad: 3
  stack:
    - border: "{{ values.gold }}"
      border_width: 0.4
      radius: 1.5
      pad: [7, 3, 4, 3]
      gap: 1.5
      align: center
      color: white
      column:
        - {use: wordmark, font_size: 23}
        - {grow: 1, stack: [{use: rosette, width: 44, height: 44}]}
        - {text: "{{ deck.name }}", bold: true, font_size: 11}
        - {text: "{{ deck.size }} cards · two players", font_size: 8}

box-back:
  pad: 4
  gap: 2
  align: center
  column:
    - {use: wordmark, color: "{{ game.color }}", font_size: 16}
    - {text: "{{ game.subtitle }}", font_size: 9}
    - {use: fan, grow: 1, with: {unit: 19}}
    - {text: "Summon your Sdrac, arm them, and make your opponent's deck run out first.", font_size: 8.5}
    - {text: "Two players · {{ values.minutes }} minutes", font_size: 7.5, color: grey, pad: [2, 0, 0, 0]}
    - {text: "{{ game.credit }}", font_size: 6.5, color: grey}
