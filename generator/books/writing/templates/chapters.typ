// Pages of a book's puzzles.

#import "style.typ": *
#import "fillers.typ": notes
#import "puzzles.typ": chapter-heading, puzzle-page

#show: paged

#for sheet in json(bytes(sys.inputs.data)) {
  page(footer: running-foot(sheet.title), {
    if sheet.opening != none {
      chapter-heading(sheet.title, sheet.opening)
      if sheet.opening.introduction != () {
        set par(justify: style.em < 14)
        v(0.6em)
        prose(sheet.opening.introduction)
        block(above: 0pt, height: 0pt, mark("end-of-introduction"))
      }
    }
    if sheet.slots == () { notes() } else { puzzle-page(sheet) }
  })
}
