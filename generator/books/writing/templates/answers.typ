// A section of hints or of solutions, or a run of its pages.

#import "style.typ": *
#import "fillers.typ": notes
#import "solutions.typ": solutions

#let section = json(bytes(sys.inputs.data))

#show: paged
#set page(footer: running-foot(section.title))

#let size = if section.is-close and style.em < 14 { 0.8em } else { 0.92em }

#let hints(rows) = context {
  set text(size: size)
  set par(leading: if section.is-close { 0.42em } else { 0.5em })
  // On a wide page the references share a line.
  let is-wide = text-area.width > 38 * body-size
  let width = if not section.has-next { 3.3 } else if is-wide { 9.6 } else { 5.7 } * small
  width = calc.max(width, if not section.has-next { room-for("to-page") } else if is-wide {
    room-for("to-page", "to-next")
  } else { room-for("to-next") })
  for row in rows {
    let number = display(size: 0.85 * body-size, fill: accent)[#mark(section.kind + "-" + str(row.number))#row.number]
    block(breakable: false, spacing: 0pt, inset: (y: if section.is-close { 0.36em } else { 0.5em }), stroke: (top: hairline + faint), grid(
      columns: (2.3em, 1fr, width),
      column-gutter: 0.5em,
      number,
      row.text,
      align(right, references(row.references, between: if is-wide [~·~] else { linebreak() })),
    ))
  }
}

#if section.opens {
  titled(section.title, section.kind)
  if section.has-next and not section.is-close { block(below: 1.2em, say("about-hints")) }
}
#if section.kind == "solution" { solutions(section.rows, size: size) } else { hints(section.rows) }
#notes()
