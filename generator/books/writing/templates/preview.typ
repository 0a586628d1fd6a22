// One picture of a book: its cover or title page beside pages of its puzzles.

#import "style.typ": *
#import "front.typ": front-alone, trim
#import "puzzles.typ": chapter-heading, puzzle-page
#import "title.typ": title-page

#let preview = json(bytes(sys.inputs.data))

#show: base
#set page(width: auto, height: auto, margin: 2pt, fill: none)

#let sheet(body) = box(
  ..trim,
  fill: white,
  stroke: 1.5pt + faint,
  inset: (left: style.margin.inside * 1pt, top: style.margin.top * 1pt),
  body,
)

#let opening(chapter) = sheet(puzzle-page(
  chapter.pages.first(),
  heading: chapter-heading(chapter.number, chapter.title, chapter.summary),
  references: false,
))

#let first = if preview.cover == none {
  sheet(block(..text-area, title-page(preview.title-page)))
} else { front-alone(preview.cover) }

#let columns = if preview.chapters.len() == 2 { 3 } else { 2 }
#grid(columns: columns, gutter: gap, first, ..preview.chapters.map(opening))
