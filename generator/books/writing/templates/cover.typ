// Back, spine and front on one page, or the front alone when there is no spine.

#import "style.typ": *
#import "front.typ": *

#let cover = json(bytes(sys.inputs.data))
#let (ink, bleed) = (inks(cover), cover.bleed * 1pt)

#show: base
#set document(title: cover.title)

// The printer adds the barcode, a quarter of an inch from the spine and from the foot.
#let barcode = (width: 2in, height: 1.2in, margin: 0.25in)

#let lines-in(blocks) = blocks.map(each => calc.max(1, each.entries.map(lines-in).sum(default: 0))).sum(default: 0)

// As large as fits.
#let blurb(height) = layout(room => {
  let at(size) = label-text(size: size, fill: ink.words, {
    set par(leading: (0.62 + style.extra-leading) * 1em, spacing: 1.7em)
    prose(cover.blurb, italic: emph, bold: strong)
  })
  let size = 1.3 * unit
  while size > smallest and measure(at(size), width: room.width).height > height { size *= 0.94 }
  at(calc.max(size, smallest))
})

#let back = {
  let height = trim.height - barcode.height - barcode.margin - 2 * inset
  place(dx: inset, dy: inset, block(width: trim.width - 2 * inset, height: height, {
    set align(horizon)
    if cover.series != "" {
      block(below: 1.2 * unit, fitted(cover.series, unit, unit, weight: "regular", fill: ink.words))
    }
    fitted(cover.title, 2.4 * unit, 5.5 * unit, fill: ink.bright)
    block(spacing: 1.8 * unit, line(length: 4 * unit, stroke: 2pt + ink.bright))
    let is-short = cover.blurb-length + 80 * lines-in(cover.blurb) < 800
    blurb(if is-short { 18 * unit } else { height - 10 * unit })
    if is-short {
      v(2.5 * unit)
      grid(columns: cover.samples.len(), column-gutter: 2 * unit / calc.max(1, cover.samples.len() / 3), align: horizon, ..cover.samples.map(picture))
    }
  }))
  place(
    dx: trim.width - barcode.width - barcode.margin,
    dy: trim.height - barcode.height - barcode.margin,
    rect(width: barcode.width, height: barcode.height, fill: white),
  )
  let imprint = (cover.publisher, cover.isbn)
  place(dx: inset, dy: trim.height - barcode.height - barcode.margin, block(
    width: trim.width - barcode.width - barcode.margin - inset - unit,
    height: barcode.height - 0.2in,
    align(bottom, for line in imprint.filter(line => line != "") {
      fitted(line, 9pt, 24pt, weight: "regular", fill: ink.words)
    }),
  ))
}

#let spine(width) = {
  let (words, size, baseline) = cover.spine-text
  let strip = box(width: trim.height, height: width, place(
    top + center,
    dy: width / 2 + baseline * 1pt,
    spine-line(words, size * 1pt, ink.words),
  ))
  place(rotate(if style.customs.spine_rises { -90deg } else { 90deg }, reflow: true, strip))
}

#if cover.spine == none {
  page(..trim, margin: 0pt, front-alone(cover))
} else {
  let thickness = cover.spine * 1pt
  let whole = (width: 2 * (trim.width + bleed) + thickness, height: trim.height + 2 * bleed)
  page(..whole, margin: 0pt, fill: ink.ground, {
    lattice(whole.width, whole.height, ink.tint, cover.volume)
    let panel(x, body) = place(dx: bleed + x, dy: bleed, box(..trim, body))
    panel(0pt, back)
    if cover.spine-text != none { panel(trim.width, spine(thickness)) }
    panel(trim.width + thickness, front(cover))
  })
}
