// Pages of puzzles. Python has settled every height here, to give each diagram its scale.

#import "style.typ": *

#let grade-dots(grade) = stack(
  dir: ltr,
  spacing: 0.2em,
  ..range(4).map(dot => circle(
    radius: 0.23em,
    stroke: hairline + accent,
    fill: if dot < grade { accent },
  )),
)

#let card-head(card) = {
  let words = pad(top: 0.5em, stack(
    spacing: 0.55em,
    grid(
      columns: (auto, 1fr, auto),
      column-gutter: 0.55em,
      align: bottom,
      display(size: 1.35em, fill: accent, str(card.number)),
      display(size: 0.86em, card.title),
      pad(bottom: 0.08em, grade-dots(card.grade)),
    ),
    par(leading: 0.5em, emph(card.task)),
  ))
  if card.code == none { return words }
  let code = (svg: card.code.svg, width: card.code.side, height: card.code.side)
  let code = picture(code, alt: "QR code of this puzzle")
  grid(columns: (1fr, auto), words, leading-to(card.code.link, code))
}

#let card-foot(card, references, width) = label-text(fill: quiet, grid(
  columns: (1fr, auto),
  if card.answer != "" and (width > 25 * small or not references) {
    [#card.answer #box(width: 6em, line(length: 100%, stroke: hairline + quiet))]
  },
  if references {
    reference("Hint ", "hint", card.number)
    [ · ]
    reference("Solution ", "solution", card.number)
  },
))

#let card(card, references, width) = block(height: 100%, stroke: (top: 1.2pt + accent), {
  place(anchor("puzzle", card.number))
  grid(
    columns: 100%,
    rows: (card.head * 1pt, 1fr, card.foot * 1pt),
    card-head(card),
    align(center + horizon, picture(card.figure, alt: "Puzzle " + str(card.number))),
    align(bottom, card-foot(card, references, width)),
  )
})

#let puzzle-page(sheet, heading: none, references: true) = {
  let width = (style.width - style.margin.inside - style.margin.outside) / sheet.columns * 1pt
  block(height: 100%, breakable: false, grid(
    columns: 100%,
    rows: (sheet.heading * 1pt, 1fr),
    if sheet.heading > 0 { heading },
    grid(
      columns: (1fr,) * sheet.columns,
      rows: (1fr,) * sheet.rows,
      gutter: gap,
      ..sheet.cards.map(each => card(each, references, width)),
    ),
  ))
}

#let chapter-heading(number, title, summary) = {
  // The heading itself serves the contents and the bookmarks.
  show heading: it => fitted(title, 2 * body-size, 1.9 * body-size, fill: accent)
  let words = stack(spacing: 0.75em, heading(title), label-text(fill: quiet, summary))
  let numeral = block(
    width: 3.5em,
    height: 3.5em,
    fill: accent,
    radius: 0.45em,
    align(center + horizon, display(size: 1.9 * body-size, fill: white, str(number))),
  )
  grid(columns: (auto, 1fr), column-gutter: 1em, align: horizon, numeral, words)
}
