// Outlines at actual size. Each sheet is a window on its mat, and has a ruler to check it by.

#import "style.typ": *
#import "puzzles.typ": puzzle-head

#let mats = json(bytes(sys.inputs.data))
#let (margin, head, overlap) = (mats.margin * 1pt, mats.head * 1pt, mats.overlap * 1pt)

#show: paged
#set document(title: mats.guide.title) if mats.guide != none

#let ruler = box(width: 100mm, height: 8mm, {
  place(line(length: 100mm, stroke: hairline))
  for at in range(101) {
    let length = if calc.rem(at, 10) == 0 { 3.5mm } else if calc.rem(at, 5) == 0 { 2.5mm } else { 1.5mm }
    place(dx: at * 1mm, line(length: length, angle: 90deg, stroke: hairline))
    if calc.rem(at, 10) == 0 {
      place(dx: at * 1mm - 5mm, dy: 4.5mm, box(width: 10mm, align(center, label-text(size: smallest, str(at)))))
    }
  }
})

#let foot = grid(
  columns: (auto, 1fr),
  column-gutter: 6mm,
  pdf.artifact(ruler),
  label-text(size: 8pt, fill: quiet, mats.ruler),
)

// Where this sheet is cut, and where its neighbours' cut edges go.
#let joins(sheet, window) = {
  let (across, down) = (window.width - overlap, window.height - overlap)
  let edge(x, y, angle, dash) = {
    let length = if angle == 0deg { window.width } else { window.height }
    place(dx: x, dy: y, line(length: length, angle: angle, stroke: (thickness: hairline, dash: dash)))
    for along in (0.2, 0.8) {
      let (dx, dy) = if angle == 0deg { (along * length, y) } else { (x, along * length) }
      for slope in (1, -1) {
        place(dx: dx, dy: dy, line(start: (-2mm, -2mm * slope), end: (2mm, 2mm * slope), stroke: hairline))
      }
    }
  }
  if sheet.column > 0 { edge(0pt, 0pt, 90deg, "dashed") }
  if sheet.row > 0 { edge(0pt, 0pt, 0deg, "dashed") }
  if sheet.column + 1 < sheet.columns { edge(across, 0pt, 90deg, "dotted") }
  if sheet.row + 1 < sheet.rows { edge(0pt, down, 0deg, "dotted") }
}

// Which of the mat's sheets this is.
#let map-of(sheet) = grid(
  columns: (2.4mm,) * sheet.columns,
  rows: (7mm / calc.max(sheet.rows, 3),) * sheet.rows,
  stroke: hairline + quiet,
  fill: (x, y) => if (x, y) == (sheet.column, sheet.row) { accent },
)

#if mats.guide != none {
  let (title, paragraphs: (measuring, printing, ..others), gauge, legend) = mats.guide
  block(below: 1.6em, fitted(title, 2 * body-size, 4 * body-size, fill: accent))
  paragraphs((measuring, printing))
  block(spacing: 1.6em, foot)
  block(spacing: 1.6em, picture(gauge, alt: say("diagram")))
  paragraphs(others)
  if legend != none { block(above: 1.6em, picture(legend, alt: say("diagram"))) }
}

#for sheet in mats.sheets {
  let window = (width: sheet.window.width * 1pt, height: sheet.window.height * 1pt)
  page(width: sheet.paper.width * 1pt, height: sheet.paper.height * 1pt, margin: margin, {
    grid(
      columns: (1fr, auto, auto),
      column-gutter: (8mm, 2mm),
      puzzle-head(sheet, 100%),
      label-text(fill: quiet, sheet.label),
      if sheet.columns * sheet.rows > 1 { map-of(sheet) },
    )
    place(top, dy: head, box(..window, {
      place(box(..window, clip: true, place(
        dx: sheet.x * 1pt,
        dy: sheet.y * 1pt,
        box(width: sheet.figure.width * 1pt, height: sheet.figure.height * 1pt, picture(
          sheet.figure,
          alt: say("numbered-puzzle", number: sheet.number),
        )),
      )))
      joins(sheet, window)
    }))
    place(bottom, pad(left: 2mm, foot))
  })
}
