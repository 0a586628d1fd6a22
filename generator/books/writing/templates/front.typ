// The front cover, which the wrap-around cover, the e-book and the preview share.

#import "style.typ": *

#let trim = (width: style.width * 1pt, height: style.height * 1pt)
#let unit = calc.min(trim.width / 40, trim.height / 56)
#let inset = 3.4 * unit

#let inks(cover) = {
  let ground = rgb(cover.colour)
  let is-dark = oklab(ground).components().first() < 62%
  (
    ground: ground,
    tint: if is-dark { ground.lighten(7%) } else { ground.darken(7%) },
    words: if is-dark { white } else { rgb("#16130f") },
    bright: if is-dark { rgb(cover.accent) } else { rgb("#16130f") },
  )
}

// Triangles that thicken towards the foot of the cover, in a pattern that only the volume changes.
#let lattice(width, height, fill, volume) = {
  let side = 5 * unit
  let rise = side * calc.sqrt(3) / 2
  let rows = calc.ceil(height / rise)
  for row in range(rows) {
    for column in range(-1, calc.ceil(width / side) + 1) {
      if calc.rem(calc.abs(row * row * 7 + column * column * 13 + row * column * 5 + column * (2 * volume - 1)), rows) < row {
        let x = (column + calc.rem(row, 2) / 2) * side
        place(dx: x, dy: row * rise, polygon(fill: fill, (side / 2, 0pt), (side, rise), (0pt, rise)))
      }
    }
  }
}

#let artwork(cover) = for (figure, x, y, degrees) in cover.emblems {
  place(
    dx: x * trim.width - figure.width * 0.5pt,
    dy: y * trim.height - figure.height * 0.5pt,
    rotate(degrees * 1deg, box(width: figure.width * 1pt, picture(figure))),
  )
}

#let badge(cover, ink) = circle(radius: 4 * unit, fill: ink.bright, inset: 0pt, {
  set align(center + horizon)
  stack(
    spacing: 0.55 * unit,
    display(size: if cover.count.len() > 3 { 2.1 } else { 3 } * unit, fill: ink.ground, cover.count),
    display(size: 0.9 * unit, fill: ink.ground, tracking: 0.06em, upper(cover.noun)),
  )
})

// Its origin is the top left corner of the trimmed page. Pictures may reach into the bleed.
#let front(cover) = {
  let (ink, bleed) = (inks(cover), cover.bleed * 1pt)
  let top-of-picture = (1 - cover.picture-share) * trim.height
  let byline = (cover.author, cover.publisher).find(name => name != "")
  if cover.photograph == none {
    place(box(width: trim.width + bleed, height: trim.height + bleed, clip: true, artwork(cover)))
    place(dx: inset - 0.4 * unit, dy: top-of-picture - unit, badge(cover, ink))
  } else {
    let size = (width: trim.width + bleed, height: trim.height + bleed - top-of-picture)
    place(dy: top-of-picture, image(bytes(cover.photograph), format: "svg", ..size))
  }
  // A series' line stands at the same height on every volume, whatever the length of its title.
  let top-of-title = inset + if cover.series == "" { 0pt } else { 2.4 * unit }
  if cover.series != "" {
    place(dx: inset, dy: inset - 0.4 * unit, block(width: trim.width - 2 * inset, {
      fitted(cover.series, 1.3 * unit, 1.4 * unit, fill: ink.bright, tracking: 0.03em)
      block(above: 0.8 * unit, line(length: 100%, stroke: 1pt + ink.bright))
    }))
  }
  place(dx: inset, dy: top-of-title, block(width: trim.width - 2 * inset, height: top-of-picture - top-of-title - 2.2 * unit, {
    set align(horizon)
    stack(
      spacing: 2 * unit,
      ..if cover.large-print { (display(size: unit, fill: ink.bright, tracking: 0.12em, say("large-print")),) },
      fitted(cover.title, 5 * unit, 9.5 * unit - (top-of-title - inset) / 2, leading: 0.3em, fill: ink.words, tracking: -0.02em),
      fitted(cover.subtitle, 1.4 * unit, 3.2 * unit, leading: 0.55em, fill: ink.bright, weight: "regular"),
    )
  }))
  if byline != none {
    let band = 5.6 * unit
    place(dy: trim.height - band, block(
      width: trim.width + bleed,
      height: band + bleed,
      fill: if cover.photograph != none { ink.ground },
      inset: (left: inset, right: inset + bleed, top: 1.3 * unit),
      fitted(byline, 1.7 * unit, 1.8 * unit, fill: ink.words),
    ))
  }
}

#let front-alone(cover) = box(..trim, fill: inks(cover).ground, clip: true, {
  lattice(trim.width, trim.height, inks(cover).tint, cover.volume)
  front(cover)
})

// The spine's line is turned a quarter, so a character that is to stand upright is first turned
// back. Latin words lie on their side, as do brackets and dashes. A short number stands across.
#let standing(words) = for (text: run) in words.matches(regex("[!-~]+( +[!-~]+)*|.")) {
  run = ("、": "\u{fe11}", "。": "\u{fe12}").at(run, default: run)
  if run.contains(regex("^([0-9]{1,2}|[\\p{Han}\\p{Hiragana}\\p{Katakana}ー・！？０-９Ａ-Ｚａ-ｚ\u{fe11}\u{fe12}])$")) {
    let glyph = text(font: headline.filter(family => family != "Inter"), features: ("vert",), top-edge: 0.88em, bottom-edge: -0.12em, run)
    box(width: 1.05em, height: 0pt, place(center + horizon, dy: -0.38em, rotate(-90deg, glyph)))
  } else if run == " " { h(0.3em) } else { run }
}

// It has no height, so wherever it is put is where its baseline lies.
#let spine-line(words, size, fill) = display(
  size: size,
  fill: fill,
  top-edge: "baseline",
  bottom-edge: "baseline",
  if is-japanese { standing(words) } else { words },
)
