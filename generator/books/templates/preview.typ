// One picture of a book: its cover beside pages of its puzzles.

#import "style.typ": *
#import "front.typ": front-alone, trim
#import "puzzles.typ": chapter-heading, puzzle-page

#let preview = json(bytes(sys.inputs.data))

#show: base
#set page(width: auto, height: auto, margin: 2pt, fill: none)

#let sheet(chapter) = box(
  ..trim,
  fill: white,
  stroke: 1.5pt + faint,
  inset: (x: style.margin.inside * 1pt, top: style.margin.top * 1pt, bottom: style.margin.bottom * 1pt),
  puzzle-page(
    chapter.pages.first(),
    heading: chapter-heading(chapter.number, chapter.title, chapter.summary),
    references: false,
  ),
)

#let columns = if preview.chapters.len() == 2 { 3 } else { 2 }
#grid(columns: columns, gutter: gap, front-alone(preview.cover), ..preview.chapters.map(sheet))
