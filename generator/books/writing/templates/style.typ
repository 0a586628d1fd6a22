// The look that every template shares. Lengths in the data are points.

#let style = json(bytes(sys.inputs.style))
#let own-words = json(bytes(sys.inputs.words))
#let body-size = style.em * 1pt
#let small = style.small * 1pt
#let gap = style.gap * 1pt
#let text-area = (
  width: (style.width - style.margin.inside - style.margin.outside) * 1pt,
  height: (style.height - style.margin.top - style.margin.bottom) * 1pt,
)
#let smallest = 7pt
#let hairline = 0.75pt

#let sans = "Inter"
#let serif = ("Libertinus Serif", "Inter")
#let accent = if style.colour { rgb("#1d4f9c") } else { black }
#let quiet = luma(70)
#let faint = luma(170)

// Inter's contextual forms would turn a typed "->" into an arrow.
#let label-text = text.with(font: sans, size: small, features: (calt: 0), hyphenate: false)
#let display = label-text.with(weight: "bold")

// One of the messages in template_words.py, with any numbers that it names.
#let say(key, ..numbers) = own-words.at(key).replace(
  regex("\\{(\\w+)\\}"),
  found => str(numbers.at(found.captures.first())),
)

#let base(body) = {
  set document(date: none)
  set text(font: serif, size: body-size, lang: style.language, region: style.region, overhang: false)
  set par(leading: 0.6em, spacing: 0.95em)
  set heading(bookmarked: not style.print)
  body
}

#let paged(body) = {
  let margin = style.margin.pairs().map(((side, length)) => (side, length * 1pt)).to-dict()
  set page(width: style.width * 1pt, height: style.height * 1pt, margin: margin)
  base(body)
}

#let picture(figure, alt: none) = image(
  if figure.svg == none { figure.plate } else { bytes(figure.svg) },
  page: figure.at("page", default: 1),
  width: figure.width * 1pt,
  height: figure.height * 1pt,
  alt: alt,
)

// Bold or plain display type at the size given, or as much smaller as it takes to fit.
#let fitted(words, size, height, leading: 0.38em, balanced: true, ..look) = layout(room => {
  let at(size, words) = display(size: size, ..look, par(leading: leading, words))
  let pieces = words.split(regex("[ \u{200b}]"))
  let size = size
  while size > smallest and (
    measure(at(size, words), width: room.width).height > height
      or pieces.any(word => measure(at(size, word)).width > room.width)
  ) { size *= 0.94 }
  let whole = at(calc.max(size, smallest), words)
  // Lines of about equal length, so that no word is left alone on the last.
  let (width, height) = measure(whole, width: room.width)
  if not balanced or measure(whole).width <= room.width { return whole }
  let widest = calc.max(..pieces.map(word => measure(at(size, word)).width))
  while 0.96 * width > widest and measure(whole, width: 0.96 * width).height <= height {
    width *= 0.96
  }
  block(width: width, whole)
})

#let paragraphs(list) = for (lead, text) in list {
  par(if lead == "" { text } else [#strong(lead) #text])
}

// References are built from page numbers, since `ref` and `outline` always write links.
#let name(kind, number) = label(kind + "-" + str(number))

#let anchor(kind, number) = [#metadata(none)#name(kind, number)]

#let leading-to(destination, body) = if style.print { body } else { link(destination, body) }

#let whereabouts(kind, number) = locate(name(kind, number))

#let reference(key, kind, number) = context {
  let place = whereabouts(kind, number)
  leading-to(place, say(key, page: place.page()))
}

#let running-foot(words) = context {
  let number = display(str(here().page()))
  let words = label-text(size: calc.min(small, 9pt), fill: quiet, words)
  if calc.odd(here().page()) {
    grid(columns: (1fr, auto), align: right + bottom, column-gutter: 1em, words, number)
  } else {
    grid(columns: (auto, 1fr), align: bottom, column-gutter: 1em, number, words)
  }
}
