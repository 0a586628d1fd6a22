// Words with pictures, for rules, worked examples, techniques and solutions.

#import "style.typ": *

#let caption(figure) = {
  set text(size: 1.15 * small)
  set par(leading: 0.5em, justify: false)
  figure.caption
}

#let diagram(figure) = picture(figure, alt: say("diagram"))

#let picture-row(row) = block(breakable: false, width: 100%, {
  let columns = (1fr,) * row.columns
  if row.is-beside {
    let widest = calc.max(..row.figures.map(figure => figure.width)) * 1pt
    let cell(figure) = grid(columns: (widest, 1fr), column-gutter: gap, diagram(figure), caption(figure))
    return grid(columns: columns, column-gutter: gap, ..row.figures.map(cell))
  }
  let tallest = calc.max(..row.figures.map(figure => figure.height)) * 1pt
  // Each picture is followed by its caption, which is the order in which they are read aloud.
  let cell(figure) = {
    block(width: 100%, height: tallest, below: 0.6em, align(center + horizon, diagram(figure)))
    if figure.caption != "" { align(center, block(above: 0.6em, align(left, caption(figure)))) }
  }
  grid(columns: columns, column-gutter: gap, ..row.figures.map(cell))
})

#let lesson-block(part) = block(width: text-area.width, {
  if "title" in part {
    show heading: it => fitted(part.title, 1.75 * body-size, 1.9 * body-size, fill: accent)
    mark(part.place, title: part.title)
    heading(part.title)
  } else if "row" in part {
    picture-row(part.row)
  } else {
    set par(justify: style.em < 14)
    let words = {
      if part.heading != "" { titled(part.heading, "heading", level: 2) }
      paragraphs(part.paragraphs)
    }
    if part.side == none { words } else {
      let side = picture-row((figures: (part.side,), columns: 1, is-beside: false))
      grid(columns: (1fr, part.side.width * 1pt), column-gutter: gap, words, side)
    }
  }
})
