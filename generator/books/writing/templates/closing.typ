// What follows the solutions: pages for notes, the author's back pages, and pages to cut out.

#import "style.typ": *
#import "fillers.typ": notes

#let closing = json(bytes(sys.inputs.data))

#show: paged

#for _ in range(closing.notes) { page(footer: running-foot(""), notes()) }

#if closing.essays != () {
  page(footer: running-foot(""), for each in closing.essays { essay(each) })
}

#for extra in closing.extras {
  page(footer: running-foot(extra.title), {
    if extra.place == none { heading(extra.title) } else { titled(extra.title, extra.place) }
    text(size: 1.15 * small, extra.advice)
    block(height: 1fr, width: 100%, align(center + horizon, picture(extra.figure, alt: extra.title)))
  })
  if style.print {
    page(align(center + horizon, label-text(fill: quiet, say("blank-side"))))
  }
}
