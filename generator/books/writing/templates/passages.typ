// Text with pictures: rules, worked examples and solutions.

#import "style.typ": *
#import "fillers.typ": slack, stretch

#let captioned(figure) = {
  align(center, picture(figure, alt: say("diagram")))
  if figure.caption != "" {
    block(above: 0.6em, text(size: 1.15 * small, par(leading: 0.5em, figure.caption)))
  }
}

#let figure-rows(rows, after-each: none) = for row in rows {
  let tallest = calc.max(..row.map(figure => figure.height)) * 1pt
  block(breakable: false, above: 1em, below: if after-each == none { 1.3em } else { 0pt }, grid(
    columns: (1fr,) * row.len(),
    rows: (tallest, auto),
    column-gutter: gap,
    row-gutter: 0.6em,
    ..row.map(figure => align(center + horizon, picture(figure, alt: say("diagram")))),
    ..row.map(figure => {
      set text(size: 1.15 * small)
      set par(leading: 0.5em, justify: false)
      align(center, block(align(left, figure.caption)))
    }),
  ))
  after-each
}

#let passage(passage) = {
  let words = {
    if passage.heading != "" { heading(level: 2, passage.heading) }
    paragraphs(passage.paragraphs)
  }
  if passage.side == none {
    if passage.rows == () or not passage.is-short { words } else { block(sticky: true, above: 1.9em, words) }
    if passage.rows != () and not passage.is-short { slack }
    figure-rows(passage.rows, after-each: slack)
    if passage.rows == () and passage.heading != "" { slack }
  } else {
    block(breakable: false, sticky: passage.is-short, above: 1.9em, below: 0pt, grid(
      columns: (1fr, passage.side.width * 1pt),
      column-gutter: gap,
      words,
      captioned(passage.side),
    ))
    if not passage.is-short { slack }
  }
}

#let solution-head(cell, references) = block(
  width: 100%,
  sticky: true,
  stroke: (top: hairline + accent),
  inset: (top: 0.5em),
  below: 0.7em,
  {
    anchor("solution", cell.number)
    display(size: body-size, fill: accent, str(cell.number))
    h(0.6em)
    display(size: 1.1 * small, cell.title)
    h(1fr)
    if references { label-text(fill: quiet, reference("puzzle-page", "puzzle", cell.number)) }
  },
)

#let explained(passage) = {
  set text(size: 0.92em)
  set par(leading: 0.52em, spacing: 0.75em)
  if passage.side == none {
    figure-rows(passage.rows)
    paragraphs(passage.paragraphs)
  } else {
    block(breakable: false, above: 0pt, grid(
      columns: (passage.side.width * 1pt, 1fr),
      column-gutter: gap,
      picture(passage.side, alt: say("solution")),
      paragraphs(passage.paragraphs),
    ))
  }
}

#let diagram-row(cells, references) = {
  let height = calc.max(..cells.map(cell => cell.figure.height)) * 1pt
  let step = (100% + gap) / cells.len()
  block(width: 100%, height: height + 2 * body-size, breakable: false, {
    for (index, cell) in cells.enumerate() {
      place(dx: index * step, block(width: step - gap, solution-head(cell, references)))
      place(
        dx: index * step + (step - gap - cell.figure.width * 1pt) / 2,
        dy: 2 * body-size,
        picture(cell.figure, alt: say("numbered-solution", number: cell.number)),
      )
    }
  })
}

#let solutions(rows, references: true) = for cells in rows {
  if "passage" in cells.first() {
    solution-head(cells.first(), references)
    explained(cells.first().passage)
  } else {
    diagram-row(cells, references)
  }
  // Only large print leaves much, and measuring every gap would slow a long book.
  if style.em >= 14 { v(1.1em) + slack } else { stretch(1.1em) }
}
