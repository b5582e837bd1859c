# The holo-grid look, shared by the cards, the mat and the covers.

# A ground of hexagons, each `cell` mm from point to point, centred on its box.
honeycomb:
  with: {cell: 14, across: 5, down: 3, line: "{{ values.palette.cyan | tint(0.6) }}"}
  clip: true
  stack:
    - for: {n: "0 to {{ across * down - 1 }}"}
      with: {row: "{{ n // across - down // 2 }}"}
      shape: hexagon
      width: "{{ cell }}"
      height: "{{ cell }}"
      x: "{{ (n % across - across // 2 + row % 2 / 2) * cell * 0.866 }}"
      y: "{{ row * cell * 0.75 }}"
      border: "{{ line }}"
      border_width: 0.2

# An icon in a shape with a halo. Each card type has its own `outline`. A `dark` one is light on `paint`.
hologram:
  with: {icon: "{{ game.icon }}", paint: "{{ game.color }}", glow: "{{ values.palette.cyan }}", outline: hexagon, scale: 54, dark: false}
  stack:
    - {shape: "{{ outline }}", fill: white, border: "{{ glow }}", border_width: 0.8}
    - {shape: "{{ outline }}", fill: "{{ paint | shade(0.25) if dark else glow | tint(0.86) }}", width: 88%, height: 88%}
    - {icon: "{{ icon }}", color: "{{ 'white' if dark else paint }}", width: "{{ scale }}%", height: "{{ scale }}%"}
