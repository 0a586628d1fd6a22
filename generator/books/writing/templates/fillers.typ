// Uses for what is left of a page.

#import "style.typ": *

#let step = 2 * body-size

// Gaps of at least this height, which share out the rest of their page.
#let stretch(least) = v(least) + v(1fr)

// Its share outweighs that of any other stretching space on the page.
#let rest-of-page(draw) = block(height: 1000fr, width: 100%, above: 0pt, layout(draw))

#let legend(words) = place(dy: 1.3 * step, label-text(fill: quiet, tracking: 0.08em, upper(words)))

#let ruled(room) = {
  let lines = calc.floor(room.height / step) - 2
  // A sample page, which has no number, may not end where the real one does.
  if lines < 3 or style.first-page == none { return }
  legend(say("notes"))
  for index in range(lines) {
    let rule = line(length: room.width, stroke: hairline + faint)
    place(dy: room.height - index * step - hairline, rule)
  }
}

#let notes() = rest-of-page(ruled)

// For a page whose parts are placed. A small remainder is left white.
#let notes-below(y) = if y < 0.7 * text-area.height {
  let room = (width: text-area.width, height: text-area.height - y)
  place(top, dy: y, box(..room, ruled(room)))
}

// Shares out what a page leaves when the next picture does not fit. A large share is ruled.
#let slack = block(height: 1fr, width: 100%, spacing: 0pt, layout(room => {
  if room.height > text-area.height / 3 { ruled(room) }
}))

// A box for each puzzle if they all fit, as large as can be.
#let tick-list(count) = rest-of-page(room => {
  let height = room.height - 2.1 * step
  let columns = range(8, 21).find(columns => {
    let side = room.width / columns
    side > 2.7 * small and calc.ceil(count / columns) * side <= height
  })
  if columns == none { return ruled(room) }
  let side = room.width / columns
  legend(say("tick-off"))
  for index in range(count) {
    place(dx: calc.rem(index, columns) * side, dy: 2.1 * step + calc.quo(index, columns) * side, rect(
      width: 0.88 * side,
      height: 0.88 * side,
      radius: 0.12 * side,
      inset: (left: 0.1 * side, top: 0.1 * side, rest: 0pt),
      stroke: hairline + faint,
      label-text(fill: quiet, str(index + 1)),
    ))
  }
  let used = 2.1 * step + calc.ceil(count / columns) * side
  place(dy: used, box(ruled((width: room.width, height: room.height - used))))
})
