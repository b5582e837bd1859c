# The words of the preview's Design view, and the elements that it adds.

# The inspector, from top to bottom. A layout key that is not listed here joins the last group.
groups:
  - title: Text
    keys: {font: Font, font_size: Size, color: Colour, bold: Bold, italic: Italic, align: Align, valign: Stands at}
  - title: Box
    keys:
      fit: Fit
      focus: Keep
      fill: Fill
      fill_angle: Direction
      border: Border
      border_width: Thickness
      dashed: Dashed
      arrow: Arrow
      closed: Closed
      shape: Shape
      radius: Corners
      opacity: Opacity
      rotate: Turn
  - title: Size and place
    keys:
      size: Length
      width: Width
      height: Height
      at: Pinned to
      x: Right by
      y: Down by
      pad: Margin
      gap: Spacing
      justify: Gather at
      columns: Across
      rows: In each row
      outwards: Turn outwards
  - title: More
    keys:
      name: Name
      min_font_size: Shrinks to
      lines: Most lines
      line_height: Line height
      letter_spacing: Tracking
      weight: Weight
      underline: Underline
      outline: Outline
      outline_width: Outline width
      shadow: Shadow
      recolor: Paint over
      clip: Crop inside
      grow: Share of room
      min_size: At least
      hide_under: Hide under
      row_height: Row height
      extra_pad: Shop margin
      callout: In the rules
      card_size: Card size

# A key is offered if the element is any of these, or has any of these keys; and whenever it has a value.
needs:
  font: text footer group
  font_size: text footer group
  color: text footer group icon qr
  bold: text footer group
  italic: text footer group
  align: text group
  valign: text
  min_font_size: text group
  lines: text
  line_height: text group
  letter_spacing: text group
  weight: text group
  underline: text
  outline: text icon group
  outline_width: outline
  shadow: text icon group
  recolor: image icon
  fit: image
  focus: image
  arrow: line
  closed: line
  rows: hexes
  outwards: ring
  fill_angle: gradient
  border_width: border line
  dashed: border line
  rotate: inner
  size: in-row in-column
  width: free in-column in-grid in-ring
  height: free in-row in-grid in-ring
  at: free in-grid
  x: free
  y: free
  grow: in-row in-column
  min_size: in-row in-column
  hide_under: inner
  gap: row column grid ring hexes
  justify: row column grid
  columns: grid hexes
  row_height: grid
  clip: group
  card_size: whole

options:
  rect: Rectangle
  center: Centre
  justify: Both edges
  cover: Fill the box
  contain: Show all of it
  bleed: Has its own bleed
  spread: Spread out

kinds:
  row: Row
  column: Column
  grid: Grid
  stack: Group
  ring: Ring
  hexes: Honeycomb
  line: Line
  text: Text
  image: Picture
  icon: Icon
  qr: QR code
  card: Card
  footer: Revision mark
  "": Shape

# The control for what a part is given under `with`, where that is not text.
arguments: {color: color, paint: color, ink: color, glow: color, icon: icon}
# Its label, where that is not its name.
argument_labels: {own_color: Card colour, color: Main colour}

# What to do about a problem, with the mouse.
hints:
  outside: Move it inside the card, or make it smaller.
  misfit: Make it larger, let its text shrink further, or shorten the text.
  hidden-text: Move it, bring it forward, or change its colour.
  unprinted-text: Drag that column onto the card.
  pale-text: Change its colour, or give it a fill or an outline.

# The page's own small pictures.
signs:
  {undo: undo, redo: redo, previous: chevron_left, next: chevron_right, copy: content_copy, delete: trash_can_outline,
   free: arrow_all, forward: arrange_bring_forward, backward: arrange_send_backward, earlier: arrow_up,
   later: arrow_down, reset: close, typed: code_braces, problem: alert, shared: link_variant, repeat: repeat,
   if: help_rhombus_outline, row: view_column_outline, column: view_agenda_outline, grid: view_grid_outline,
   ring: dots_circle, hexes: hexagon_multiple_outline, line: vector_line,
   stack: layers_outline, text: format_text, image: image_outline, icon: star_outline, qr: qrcode,
   card: cards_outline, footer: pound, shape: shape_outline, upload: tray_arrow_up, bold: format_bold,
   italic: format_italic, text-left: format_align_left, text-center: format_align_center,
   text-right: format_align_right, text-justify: format_align_justify, left: align_horizontal_left,
   center: align_horizontal_center, right: align_horizontal_right, top: align_vertical_top,
   middle: align_vertical_center, bottom: align_vertical_bottom, across: distribute_horizontal_center,
   down: distribute_vertical_center}

# The icons that a search starts with.
first_icons: >
  sword shield heart star fire water leaf lightning_bolt skull crown circle_multiple diamond_stone flask magic_staff
  bow_arrow axe castle paw eye key cards dice_5 run_fast bullseye_arrow hammer cog rocket_launch snowflake
  white_balance_sunny moon_waning_crescent pine_tree timer_sand

# New elements, with their size in mm on a standard card.
new:
  text: {text: Text, width: 30, height: 7}
  name: {width: 42, height: 9, bold: true, font_size: 13, valign: center}
  passage: {width: 53, height: 18}
  flavor: {width: 53, height: 7, style: flavor}
  word: {width: 26, height: 5.5, font_size: 8}
  cost: {width: 11, height: 11, shape: circle, fill: black, color: white, bold: true, font_size: 15}
  figure: {width: 15, height: 8, shape: pill, fill: black, color: white, bold: true, font_size: 12}
  image: {width: 53, height: 36}
  icon: {width: 10, height: 10}
  line: {line: [["0", 50%], [100%, 50%]], width: 30, height: 6, border: black, border_width: 0.6}
  ring:
    width: 46
    height: 46
    gap: 1
    ring: [{for: {n: 1 to 10}, text: "{{ n }}", shape: circle, fill: white, border: black}]
  hexes:
    width: 46
    height: 44
    rows: [2, 3, 2]
    gap: 0.8
    hexes: [{for: {n: 1 to 7}, fill: silver}]
  shape: {width: 24, height: 14, fill: silver}

empty_card:
  stack:
    - {footer: "", style: footer, at: bottom, y: -1.5, width: 88%, height: 2.5}

pieces:
  token:
    piece: {kind: token, shape: round, size: 20, copies: 6}
    layout:
      fill: gold
      stack:
        - {icon: star, color: white, width: 12, height: 12}
  sheet:
    piece: {kind: sheet, size: half-page}
    layout:
      stack:
        - {text: Player sheet, font: heavy, font_size: 20, at: top-left, x: 5, y: 5, width: 100, height: 12}
