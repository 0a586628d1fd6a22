// Pages of puzzles. Python has settled every height here, to give each diagram its scale.

#import "style.typ": *

#let grade-dots = range(5).map(grade => box(stack(
  dir: ltr,
  spacing: 0.2em,
  ..range(4).map(dot => circle(
    radius: 0.23em,
    stroke: hairline + accent,
    fill: if dot < grade { accent },
  )),
)))

// A Japanese title often begins with a figure, which must not seem to belong to the number.
#let after-number = if is-japanese { 1.1em } else { 0.55em }

#let byline(words, height) = fitted(words, small, height, leading: 0.5em, weight: "regular", fill: accent)

// A mat has no height to spare for the byline, which then shares the first line.
#let puzzle-head(puzzle, width) = block(width: width, {
  let own-lines = puzzle.at("byline-height", default: 0) * 1pt
  set par(leading: 0.5em)
  display(size: 1.35 * body-size, fill: accent, str(puzzle.number))
  h(after-number)
  display(size: 0.86 * body-size, puzzle.title)
  if puzzle.byline != "" and own-lines == 0pt {
    box(width: 1fr, inset: (x: 1em), byline(puzzle.byline, small))
  } else { h(1fr) }
  grade-dots.at(puzzle.grade)
  linebreak()
  if own-lines > 0pt {
    box(width: 100%, byline(puzzle.byline, own-lines - 0.5 * small))
    linebreak()
  }
  if is-japanese { text(top-edge: 1em, bottom-edge: -0.05em, puzzle.task) } else {
    text(top-edge: 0.75em, hyphenate: false, if style.body-face.has_italic { emph(puzzle.task) } else { puzzle.task })
  }
})

// Parts are placed, since Typst keeps every pass over nested grids in memory.
#let slot(slot, left-edge, top-edge, width, height) = {
  let at(x, y, body) = place(top + left, dx: left-edge + x, dy: top-edge + y, body)
  let code-side = if slot.code == none { 0pt } else { slot.code.width * 1pt }
  let (figure, head, foot) = (slot.figure, slot.head * 1pt, slot.foot * 1pt)

  at(0pt, 0pt, mark("puzzle-" + str(slot.number)) + line(length: width, stroke: 1.2pt + accent))
  at(0pt, 0.5 * body-size, puzzle-head(slot, width - code-side))
  if slot.code != none {
    at(width - code-side, 0pt, leading-to(slot.code.link, picture(slot.code, alt: say("qr-code"))))
  }
  at(
    (width - figure.width * 1pt) / 2,
    head + (height - head - foot - figure.height * 1pt) / 2,
    picture(figure, alt: say("numbered-puzzle", number: slot.number)),
  )
  at(0pt, height - small, block(width: width, label-text(fill: quiet, context {
    let has-line = slot.answer != "" and (slot.references == () or (
      width > 25 * small and measure[#slot.answer #references(slot.references)].width + 4.6 * small < width
    ))
    if has-line and slot.has-long-answer {
      [#slot.answer #box(width: 1fr, line(length: 100%, stroke: hairline + quiet))]
      if slot.references != () { h(1em) }
    } else {
      if has-line [#slot.answer #box(line(length: 4.5em, stroke: hairline + quiet))]
      h(1fr)
    }
    references(slot.references)
  })))
}

#let puzzle-page(sheet) = {
  let width = (text-area.width + gap) / sheet.columns
  let height = (text-area.height - sheet.heading * 1pt + gap) / sheet.rows
  for (index, each) in sheet.slots.enumerate() {
    let x = calc.rem(index, sheet.columns) * width
    let y = sheet.heading * 1pt + calc.quo(index, sheet.columns) * height
    slot(each, x, y, width - gap, height - gap)
  }
}

#let chapter-heading(title, opening) = {
  show heading: it => fitted(title, 2 * body-size, 1.9 * body-size, fill: accent)
  let words = stack(spacing: 0.75em, heading(title), label-text(fill: quiet, opening.summary))
  let numeral = block(
    width: 3.5em,
    height: 3.5em,
    fill: accent,
    radius: 0.45em,
    align(center + horizon, display(size: 1.9 * body-size, fill: white, str(opening.number))),
  )
  mark("chapter-" + str(opening.number), title: title.replace("\u{200b}", ""))
  grid(columns: (auto, 1fr), column-gutter: 1em, align: horizon, numeral, words)
}
