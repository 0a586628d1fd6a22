// The title page, which the book and the preview share.

#import "style.typ": *

#let title-page(book) = {
  let unit = style.width * 1pt / 40
  set align(center)
  v(1fr)
  if book.series != "" {
    block(below: 2 * unit, fitted(book.series, 1.15 * unit, 3 * unit, leading: 0.6em, fill: quiet, tracking: 0.03em))
  }
  fitted(book.title, 3.3 * unit, 12 * unit, fill: accent)
  block(spacing: 1.6 * unit, line(length: 4 * unit, stroke: 2pt + accent))
  fitted(book.subtitle, 1.25 * unit, 4 * unit, leading: 0.6em, weight: "regular")
  v(1.3fr)
  for row in book.emblem-rows {
    grid(columns: row.len(), column-gutter: gap, align: horizon, ..row.map(picture))
  }
  v(1.3fr)
  fitted(book.author, 1.5 * unit, 3 * unit)
  fitted(book.publisher, unit, 2 * unit, weight: "regular")
  v(0.4fr)
}
