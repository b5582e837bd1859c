# The card of --blanks, to write on. A game replaces it by defining a layout of the same name.
blank-card:
  with: {pencil: "#a9aeb6", unit: "{{ [piece.width, piece.height] | min / 21 }}"}
  pad: "{{ unit }}"
  gap: "{{ unit / 2 }}"
  column:
    - size: "{{ 3 * unit }}"
      gap: "{{ unit / 2 }}"
      row:
        - {size: "{{ 3 * unit }}", shape: circle, border: "{{ pencil }}", border_width: 0.2}
        - {border: "{{ pencil }}", border_width: 0.2, radius: 1}
    - {grow: 4, border: "{{ pencil }}", border_width: 0.2, radius: 1}
    - grow: 5
      column:
        - for: {n: "1 to {{ [(piece.height / 14) | int, 1] | max }}"}
          grow: 1
          column: [{grow: 1}, {size: 0.15, fill: "{{ pencil }}"}]
