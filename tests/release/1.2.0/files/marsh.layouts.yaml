# The design "fantasy". Lengths are mm, and type sizes points. Change it here, or in the preview's Design view.
card:
  # `visible` is the card without its hidden cells and lone dashes. `paint` and `symbol` are its colour and icon.
  with:
    own_color: "{{ card.color }}"
    card: "{{ visible }}"
    icons: {Creatures: paw, Spells: auto_fix}
    paint: "{{ own_color | default(game.color) }}"
    symbol: "{{ icons[card.type] | default(game.icon) }}"
    kind: "{{ [card.type, card.faction] | select | join(' · ') }}"
    gold: "#c9a24a"
    paper: "#f7ecd2"
  fill: ["{{ paint | shade(0.3) }}", "{{ paint | shade(0.62) }}"]
  font: serif
  color: "#2b1d10"
  pad: 2.3
  stack:
    - name: Frame
      border: "{{ gold }}"
      border_width: 0.5
      radius: 2
      pad: [1.2, 1.4, 1.1, 1.4]
      gap: 0.9
      column:
        - name: Top
          size: 10
          gap: 0.9
          row:
            - {name: Cost, if: "{{ card.cost is defined }}", text: "{{ card.cost }}", size: 10, shape: circle,
               height: 10, font_size: 15, fill: ["#fff1c2", "{{ gold }}"], border: "#6b4c14", border_width: 0.4,
               bold: true, callout: "**{{ words.field_cost }}**"}
            - {name: Icon, if: "{{ card.cost is not defined }}", icon: "{{ symbol }}", size: 8.5, color: "{{ gold }}"}
            - {name: Title, text: "{{ card.name }}", height: 8.6, fill: ["#fffaf0", "#e9d7ab"], border: "{{ gold }}",
               border_width: 0.4, radius: 2.4, pad: [0, 1.5], align: center, bold: true, font_size: 12.5,
               line_height: 0.95, callout: "**{{ words.field_name }}**"}
        - name: Picture
          grow: 1
          min_size: "{{ 9 if crowded else 17 }}"
          fill: ["{{ paint | tint(0.7) }}", "{{ paint | tint(0.15) }}"]
          border: "{{ gold }}"
          border_width: 0.6
          radius: 1.4
          stack:
            - {name: Art, if: "{{ card.art is defined }}", image: "{{ card.art }}", radius: 1.4}
            - {name: Emblem, if: "{{ not card.art }}", icon: "{{ symbol }}", pad: 2.5,
               color: "{{ paint | shade(0.55) }}", outline: "{{ paper }}", outline_width: 0.4}
        - name: Type
          if: "{{ kind }}"
          color: "{{ paper }}"
          gap: 1.2
          callout: "**{{ words.field_type }}**"
          row:
            - {height: 0.3, fill: [none, "{{ gold }}"], fill_angle: 90}
            - {icon: "{{ symbol }}", size: 3.2, height: 3.2, color: "{{ gold | tint(0.3) }}"}
            - {text: "{{ kind }}", size: auto, bold: true, font_size: 8.5}
            - {height: 0.3, fill: ["{{ gold }}", none], fill_angle: 90}
        - name: Parchment
          min_size: "{{ 0 if crowded else 25 }}"
          fill: ["{{ paper }}", "#ecdab0"]
          border: "{{ gold }}"
          border_width: 0.4
          radius: 1.4
          pad: [1.2, 2]
          gap: 1.1
          justify: center
          line_height: 1.08
          font_size: 11
          align: center
          column:
            - {name: Text, text: "{{ card.text }}", font_size: 11, callout: "**{{ words.field_text }}**"}
            - {name: Flavour, if: "{{ card.flavor is defined }}", text: "{{ card.flavor }}", italic: true,
               font_size: 8, color: "#5f4a2c"}
        - name: Figures
          gap: 1
          justify: spread
          callout: "**{{ words.numbers }}**"
          row:
            - {use: figure, with: {sign: "{sword}", value: "{{ card.attack }}"}}
            - {use: figure, with: {sign: "{heart}", value: "{{ card.health }}"}}
        - {name: Small print, footer: "", style: footer, color: "#eadcb6", font: body, pad: [0, 0.6]}

figure:
  if: "{{ value is defined }}"
  with: {sign: "", label: ""}
  size: 17
  color: "{{ paper }}"
  align: center
  column:
    - size: 8.6
      justify: center
      row:
        - {text: "{{ sign }}", size: auto, font_size: 12, color: "{{ gold | tint(0.3) }}"}
        - {text: "{{ value }}", size: 8.2, shape: shield, fill: ["#fff1c2", "{{ gold }}"], color: "#2b1d10",
           bold: true, font_size: 13}
    - {text: "{{ label }}", font: condensed, font_size: 6.5, line_height: 1}

back:
  with: {gold: "#c9a24a"}
  fill: "{{ deck.color | shade(0.55) }}"
  pad: 3
  stack:
    - {use: pattern, with: {icon: fleur_de_lis, color: "{{ deck.color | shade(0.38) }}"}, border: "{{ gold }}",
       border_width: 0.7, radius: 2, pad: 2}
    - width: 74%
      height: 62%
      shape: oval
      fill: "{{ deck.color | shade(0.7) }}"
      border: "{{ gold }}"
      border_width: 0.7
      color: "{{ gold | tint(0.3) }}"
      column:
        - {icon: "{{ deck.icon }}", grow: 3}
        - {text: "{{ game.title }}", grow: 2, font: serif, bold: true, font_size: 15, line_height: 0.95, align: center,
           valign: center}
