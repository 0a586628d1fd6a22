// Solutions: each has a diagram, and most have words.

#import "style.typ": *
#import "fillers.typ": slack, stretch
#import "passages.typ": picture-row

#let solution-head(cell) = block(
  width: 100%,
  sticky: true,
  stroke: (top: hairline + accent),
  inset: (top: 0.5em),
  below: 0.7em,
  {
    mark("solution-" + str(cell.number))
    place(right + bottom, references(cell.at("references", default: ())))
    let words = {
      display(size: body-size, fill: accent, str(cell.number))
      h(0.6em)
      display(size: 1.1 * small, cell.title)
    }
    // A long title wraps before it meets the reference. The English ones are short.
    if style.language == "en" or cell.at("references", default: ()) == () { words } else {
      context pad(right: room-for("to-puzzle") + small / 2, words)
    }
  },
)

#let explained(cell, size) = {
  solution-head(cell)
  set text(size: size)
  set par(leading: 0.52em, spacing: 0.75em)
  if cell.side == none {
    for row in cell.rows { picture-row(row) }
  } else {
    block(breakable: false, above: 0pt, grid(
      columns: (cell.side.width * 1pt, 1fr),
      column-gutter: gap,
      picture(cell.side, alt: say("numbered-solution", number: cell.number)),
      paragraphs(cell.paragraphs.slice(0, cell.beside)),
    ))
  }
  paragraphs(cell.paragraphs.slice(cell.beside))
  for row in cell.steps { picture-row(row) }
}

#let diagram-row(cells) = {
  let height = calc.max(..cells.map(cell => cell.figure.height)) * 1pt
  let step = (100% + gap) / cells.len()
  block(width: 100%, height: height + 2 * body-size, breakable: false, {
    for (index, cell) in cells.enumerate() {
      place(dx: index * step, block(width: step - gap, solution-head(cell)))
      place(
        dx: index * step + (step - gap - cell.figure.width * 1pt) / 2,
        dy: 2 * body-size,
        picture(cell.figure, alt: say("numbered-solution", number: cell.number)),
      )
    }
  })
}

#let solutions(rows, size: 0.92em) = for cells in rows {
  if "figure" in cells.first() {
    diagram-row(cells)
  } else if cells.len() == 1 {
    explained(cells.first(), size)
  } else {
    block(breakable: false, grid(columns: (1fr, 1fr), column-gutter: gap, ..cells.map(cell => explained(cell, size))))
  }
  // Only large print leaves much, and measuring every gap would slow a long book.
  if style.em >= 14 { v(1.1em) + slack } else { stretch(1.1em) }
}
