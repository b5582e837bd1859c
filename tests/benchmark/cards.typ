// The benchmark's cards as Typst sets them: nine of 63 x 88 mm to an A4 page, from cards.yaml beside this file.
// With the input "single", each card is a page.
#let cards = yaml("cards.yaml")
#set text(font: "DejaVu Sans", top-edge: 0.95em, bottom-edge: -0.25em)
#set par(leading: 0pt, linebreaks: "simple")
#let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
#let mark(x, y, angle) = at(x, y, line(length: 5mm, angle: angle, stroke: 0.25pt))
#set page(paper: "a4", margin: 0pt, background: {
  for i in range(4) {
    for y in (10.5, 281.5) { mark(10.5 + 63 * i, y, 90deg) }
    for x in (4.5, 200.5) { mark(x, 16.5 + 88 * i, 0deg) }
  }
})

// Step down by 0.5 pt until fits(body) holds; stop at 5 pt.
#let shrink(body, size, fits) = context {
  let size = size
  while size > 5pt and not fits(text(size, body)) { size -= 0.5pt }
  text(size, body)
}
#let rich(s) = s.split("**").enumerate().map(((i, t)) =>
  if calc.odd(i) { text(weight: "bold", t) } else { t }).join()

#let card(c) = block(width: 63mm, height: 88mm, fill: rgb(c.color), {
  at(3, 3, rect(width: 57mm, height: 82mm, fill: white))
  at(5, 14, if c.art == "" { rect(width: 53mm, height: 32mm, fill: luma(221)) }
            else { image(c.art, width: 53mm, height: 32mm, fit: "stretch") })
  at(5, 6, shrink(text(weight: "bold", c.name), 11pt, b => measure(b).width <= 44mm))
  at(50.5, 4.5, circle(radius: 4mm, inset: 0pt, fill: rgb(c.color),
    align(center + horizon, text(11pt, white, weight: "bold")[#c.cost])))
  at(5, 47.5, text(7pt, c.type))
  at(5, 52, block(width: 53mm,
    shrink(rich(c.text), 9pt, b => measure(b, width: 53mm).height <= 25mm)))
  at(5, 79, box(width: 53mm, align(right, text(11pt, weight: "bold")[#c.attack / #c.life])))
})

#if "single" in sys.inputs {
  set page(width: 63mm, height: 88mm, background: none)
  for c in cards { pagebreak(weak: true); card(c) }
} else {
  for sheet in cards.chunks(9) {
    pagebreak(weak: true)
    for (i, c) in sheet.enumerate() {
      at(10.5 + 63 * calc.rem(i, 3), 16.5 + 88 * calc.quo(i, 3), card(c))
    }
  }
}
