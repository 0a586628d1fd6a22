// A book's first pages: its title, copyright, contents and forewords.

#import "style.typ": *
#import "fillers.typ": tick-list
#import "title.typ": title-page

#let book = json(bytes(sys.inputs.data))

#show: paged
#set document(title: book.metadata.title, author: (book.metadata.author,).filter(name => name != ""))

#title-page(book)

#page(align(bottom, {
  set text(size: 1.1 * small)
  par(bold(book.title))
  if book.series != "" { par(book.series) }
  for line in book.imprint { par(line) }
}))

#set page(footer: running-foot(say("before-you-begin")))
#titled(say("contents"), "contents")
#for group in book.contents {
  for line in group {
    block(above: 0.75em, below: 0pt, grid(
      columns: (1.8em, 1fr, 2.4em),
      align: (top, bottom, bottom + right),
      if line.number != none { display(size: 0.9em, fill: accent, str(line.number)) },
      {
        line.title
        if line.range != "" { h(0.7em) + label-text(fill: quiet, line.range) }
        h(0.5em) + box(width: 1fr, text(fill: quiet, repeat(gap: 0.3em)[.]))
      },
      reference((place: line.place, words: str(line.page))),
    ))
  }
  if group != book.contents.last() { v(0.75em) }
}

#for each in book.forewords { essay(each) }
#tick-list(book.count)
