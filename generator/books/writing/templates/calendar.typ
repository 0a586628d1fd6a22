// The coming calendar, for its editor. A date is never split between pages.

#import "style.typ": *

#let data = json(bytes(sys.inputs.data))
#set document(title: data.title)
#show: paged
#set page(footer: running-foot(data.title))
#set par(leading: 0.45em, spacing: 0.5em)

#let note = label-text.with(size: 7.5pt)

// A title may be one word that is longer than its column.
#let wrapping(words) = words.replace(regex("[^\\s\u{3000}-\u{9fff}\u{ff01}-\u{ff9f}]{20}"), found => found.text + "\u{200b}")

#let head(cell) = {
  grid(
    columns: (1fr, auto),
    column-gutter: 0.5em,
    align: bottom,
    label-text[*#cell.game* · #cell.name],
    note(features: (tnum: 1), cell.id),
  )
  par(note({
    if cell.pinned { text(fill: accent, weight: "bold")[pinned · ] }
    text(weight: "bold", cell.grade)
    if cell.tags != "" { text(fill: quiet)[ · #cell.tags] }
  }))
  if cell.title + cell.author != "" {
    par(note({
      text(style: "italic", wrapping(cell.title))
      if cell.author != "" [ by #wrapping(cell.author)]
    }))
  }
}

#let puzzle(cell) = {
  let (problem, solution) = cell.figures
  let pictures = grid(
    columns: 2,
    column-gutter: 8pt,
    align: horizon,
    picture(problem, alt: "The puzzle"),
    picture(solution, alt: "Its solution"),
  )
  let line = if cell.line != () {
    par(note[Solution: *#cell.line.first()* #cell.line.slice(1).join(" ")])
  }
  if not cell.spans { return head(cell) + pictures + line }
  grid.cell(colspan: data.columns, grid(columns: (1fr, auto), column-gutter: gap, head(cell) + line, pictures))
}

#let lack(cell) = {
  par(label-text(weight: "bold", cell.game))
  block(width: 100%, inset: 1.2em, radius: 3pt, stroke: (paint: faint, dash: "dashed"), {
    align(center, note(fill: quiet, cell.lack))
  })
}

#for day in data.days {
  block(width: 100%, breakable: false, stroke: (top: hairline + accent), inset: (top: 5pt), below: 9pt, {
    if day.opens-week { place(mark(day.date, title: day.weekday + " " + day.date)) }
    block(below: 7pt, display(size: 10pt, fill: accent)[#day.weekday #day.date])
    grid(
      columns: (1fr,) * data.columns,
      column-gutter: gap,
      row-gutter: 9pt,
      ..day.cells.map(cell => if "lack" in cell { lack(cell) } else { puzzle(cell) }),
    )
  })
}
