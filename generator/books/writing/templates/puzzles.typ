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

// Parts are placed, since Typst keeps every pass over nested grids in memory.
#let card(card, left-edge, top-edge, width, height, references) = {
  let at(x, y, body) = place(top + left, dx: left-edge + x, dy: top-edge + y, body)
  let code-side = if card.code == none { 0pt } else { card.code.width * 1pt }
  let (figure, head, foot) = (card.figure, card.head * 1pt, card.foot * 1pt)

  at(0pt, 0pt, anchor("puzzle", card.number) + line(length: width, stroke: 1.2pt + accent))
  at(0pt, 0.5 * body-size, block(width: width - code-side, {
    set par(leading: 0.5em)
    display(size: 1.35 * body-size, fill: accent, str(card.number))
    h(0.55em)
    display(size: 0.86 * body-size, card.title)
    h(1fr)
    grade-dots.at(card.grade)
    linebreak()
    text(style: "italic", top-edge: 0.75em, card.task)
  }))
  if card.code != none {
    at(width - code-side, 0pt, leading-to(card.code.link, picture(card.code, alt: say("qr-code"))))
  }
  at(
    (width - figure.width * 1pt) / 2,
    head + (height - head - foot - figure.height * 1pt) / 2,
    picture(figure, alt: say("numbered-puzzle", number: card.number)),
  )
  at(0pt, height - small, block(width: width, label-text(fill: quiet, {
    if card.answer != "" and (width > 25 * small or not references) {
      [#card.answer #box(line(length: 6em, stroke: hairline + quiet))]
    }
    if references {
      h(1fr)
      reference("hint-page", "hint", card.number)
      [ · ]
      reference("solution-page", "solution", card.number)
    }
  })))
}

#let puzzle-page(sheet, heading: none, references: true) = {
  let width = (text-area.width + gap) / sheet.columns
  let height = (text-area.height - sheet.heading * 1pt + gap) / sheet.rows
  block(width: text-area.width, height: text-area.height, breakable: false, {
    if sheet.heading > 0 { heading }
    for (index, each) in sheet.cards.enumerate() {
      let x = calc.rem(index, sheet.columns) * width
      let y = sheet.heading * 1pt + calc.quo(index, sheet.columns) * height
      card(each, x, y, width - gap, height - gap, references)
    }
  })
}

#let chapter-heading(number, title, summary) = {
  // The heading itself serves the contents and the bookmarks.
  show heading: it => fitted(title, 2 * body-size, 1.9 * body-size, fill: accent)
  let words = stack(spacing: 0.75em, [#heading(title)#name("chapter", number)], label-text(fill: quiet, summary))
  let numeral = block(
    width: 3.5em,
    height: 3.5em,
    fill: accent,
    radius: 0.45em,
    align(center + horizon, display(size: 1.9 * body-size, fill: white, str(number))),
  )
  grid(columns: (auto, 1fr), column-gutter: 1em, align: horizon, numeral, words)
}
