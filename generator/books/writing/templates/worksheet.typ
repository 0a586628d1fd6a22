// A sheet to hand out, then its answers.

#import "style.typ": *
#import "fillers.typ": notes
#import "solutions.typ": solutions
#import "puzzles.typ": puzzle-page

#let sheet = json(bytes(sys.inputs.data))

#show: paged
#set document(title: sheet.title, author: (sheet.author,).filter(name => name != ""))
// At the foot, where it takes no room from the puzzles.
#set page(footer: if sheet.byline != "" { fitted(sheet.byline, small, small, weight: "regular", fill: quiet) })

#let title(words) = fitted(words, 1.75 * body-size, 1.9 * body-size, fill: accent)
#let blank(name) = label-text[#name #box(width: 1fr, line(length: 100%, stroke: hairline))]

#let heading = grid(
  columns: 100%,
  rows: (2.5 * body-size, 1.9 * body-size, auto),
  title(sheet.title),
  grid(columns: (2fr, 1fr), column-gutter: gap, blank(say("name")), blank(say("date"))),
  {
    set text(size: sheet.rules-size * 1pt)
    set par(leading: 0.5em, spacing: 0.9em)
    paragraphs(sheet.rules)
  },
)

#for each in sheet.pages {
  page({
    if each.heading > 0 { heading }
    puzzle-page(each)
  })
}

#block(below: 1.2em, title(sheet.answers-title))
#solutions(sheet.solutions)
#notes()
