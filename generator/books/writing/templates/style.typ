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

#let is-japanese = style.customs.is_japanese

// In a book of another language, the author's own fonts may be for Chinese, and so come first.
#let with-japanese(family, ..first) = {
  let own = json(bytes(sys.inputs.own-families))
  (first.pos() + if is-japanese { (family,) + own } else { own + (family,) }).dedup()
}
#let (mincho, gothic) = ("Trikuan Mincho", "Trikuan Gothic")
#let sans = with-japanese(gothic, "Inter")
#let serif = with-japanese(mincho, style.body-face.family, "Libertinus Serif", "Inter")
#let headline = (style.heading-face.family, ..sans).dedup()
#let accent = if style.colour { rgb("#1d4f9c") } else { black }
#let quiet = luma(70)
#let faint = luma(170)

#let label-text = text.with(font: sans, size: small, hyphenate: false, top-edge: "cap-height", bottom-edge: "baseline")
#let display = label-text.with(font: headline, weight: "bold")

// One of the messages in template_words.py, with any numbers that it names.
#let say(key, ..numbers) = own-words.at(key).replace(
  regex("\\{(\\w+)\\}"),
  found => str(numbers.at(found.captures.first())),
)

// Typst makes up no italic or bold, so a body font without them borrows ours. Japanese has no
// italics, and stresses a word by setting it in Gothic type.
#let stressed(has-own) = {
  let fonts = serif.slice(int(not has-own))
  if is-japanese and not has-own { fonts.insert(0, gothic) }
  fonts.map(family => if family == mincho { gothic } else { family })
}
#let italic(body) = text(font: stressed(style.body-face.has_italic), emph(body))
#let bold(body) = text(font: stressed(style.body-face.has_bold), strong(body))

#let base(body) = {
  set document(date: none)
  // For counting the pages.
  set page(foreground: [#metadata(none)<page>])
  set text(font: serif, size: body-size, lang: style.language, region: style.region, overhang: false)
  // Lines are equally far apart in every font. Inter would turn a typed "->" into an arrow.
  set text(top-edge: 0.65em, features: (calt: 0))
  set text(top-edge: 0.85em, bottom-edge: (0.2 - style.extra-leading) * 1em) if is-japanese
  // A ragged line is hyphenated only where it would otherwise fall far short.
  set text(hyphenate: true, costs: (hyphenation: 200%)) if style.customs.has_long_words
  show par.where(justify: true): set text(costs: (hyphenation: 100%))
  set par(linebreaks: "optimized") if style.customs.has_long_words
  set par(leading: 0.6em, spacing: 0.95em)
  // A move such as b8-b9 is not broken at its hyphen.
  show regex("(?-u)\\b[a-z]\\d+-[a-z]\\d+(=\\w+)?\\b"): it => {
    // A box would lose the thin space that Japanese has round a Latin word.
    if is-japanese { it.text.replace("-", "-\u{2060}") } else { box(it) }
  }
  // Bookmarks are made from the places, once the parts are bound.
  set heading(bookmarked: false)
  show heading.where(level: 1): it => block(
    sticky: true,
    above: 2.4 * body-size,
    below: 1.2 * body-size,
    display(size: 1.75 * body-size, fill: accent, it.body),
  )
  show heading.where(level: 2): it => block(
    sticky: true,
    above: 1.5 * body-size,
    below: 0.8 * body-size,
    display(size: 1.05 * body-size, fill: accent, it.body),
  )
  body
}

#let paged(body) = {
  let margin = style.margin.pairs().map(((side, length)) => (side, length * 1pt)).to-dict()
  // A part may begin on a left-hand page.
  let binding = if style.first-page == none or calc.odd(style.first-page) { left } else { right }
  set page(width: style.width * 1pt, height: style.height * 1pt, margin: margin, binding: binding)
  base(body)
}

// A draft has no SVG, and only keeps the room.
#let picture(figure, alt: none) = {
  let size = (width: figure.width * 1pt, height: figure.height * 1pt)
  if figure.svg == none { block(..size, breakable: false) } else { image(bytes(figure.svg), ..size, alt: alt) }
}

#let japanese = regex("[\u{3000}-\u{30ff}\u{3400}-\u{9fff}\u{ff01}-\u{ff9f}]")
// A Japanese title breaks between phrases. One is roughly a word, with the kana that follow it.
#let japanese-phrase = {
  let (opening, closing) = ("「『（【(", "、。・：！？」』）】)")
  let stem = "(?:[!-'*-~\\p{Latin}]+|[^\\p{Hiragana}\\s\u{200b}" + opening + closing + "])"
  let ending = "[\\p{Hiragana}ー]"
  regex("[" + opening + "]*(?:" + stem + "{1,10}" + ending + "{0,8}|" + ending + "{1,10})[" + closing + "]*")
}

// Bold or plain display type at the size given, or as much smaller as it takes to fit.
#let fitted(words, size, height, leading: 0.38em, ..look) = layout(room => {
  let has-japanese = words.contains(japanese)
  let at(size, words) = display(size: size, ..look, if has-japanese {
    // The empty boxes keep punctuation from being trimmed, as it is at the ends of a line.
    show japanese-phrase: it => box(box() + it + box())
    par(leading: leading + 0.25em, words)
  } else { par(leading: leading, words) })
  let pieces = words.split(regex("[ \u{200b}]"))
  if has-japanese { pieces = ("", ..words.matches(japanese-phrase).map(found => found.text)) }
  let size = size
  while size > smallest and (
    measure(at(size, words), width: room.width).height > height
      or pieces.any(word => measure(at(size, word)).width > room.width)
  ) { size *= 0.94 }
  let whole = at(calc.max(size, smallest), words)
  // Lines of about equal length, so that no word is left alone on the last.
  let (width, height) = measure(whole, width: room.width)
  if measure(whole).width <= room.width { return whole }
  let widest = calc.max(..pieces.map(word => measure(at(size, word)).width))
  while 0.96 * width > widest and measure(whole, width: 0.96 * width).height <= height {
    width *= 0.96
  }
  block(width: width, whole)
})

#let paragraphs(list) = for (lead, text) in list {
  par(if lead == "" { text } else [#bold(lead) #text])
}

// An author's paragraphs and lists.
#let prose(blocks, italic: italic, bold: bold) = for (spans, entries, start) in blocks {
  let items = entries.map(prose.with(italic: italic, bold: bold))
  if entries == () {
    par(for span in spans {
      let words = if span.italic { italic(span.text) } else { span.text }
      if span.bold { bold(words) } else { words }
    })
  } else if start == none {
    list(tight: false, spacing: 0.7em, indent: 0.5em, marker: ([•], [–]), ..items)
  } else {
    enum(tight: false, spacing: 0.7em, indent: 0.5em, start: start, ..items)
  }
}

// A place whose page is reported back. With a title, it is a bookmark too.
#let mark(name, title: none, level: 1) = [#metadata((name, title, level))<place>]

#let titled(title, name, level: 1) = heading(level: level, {
  mark(name, title: title.replace("\u{200b}", ""), level: level)
  title
})

#let essay(essay) = {
  titled(essay.title, essay.place)
  set par(justify: style.em < 14)
  prose(essay.text)
}

#let leading-to(address, body) = if style.print { body } else { link(address, body) }

// The binder turns this address into a link within the book.
#let reference(reference) = {
  let words = reference.words.replace(" ", "\u{a0}")
  leading-to("place:" + reference.place, if is-japanese { box(words) } else { words })
}

// They never wrap, so the page numbers, which a draft lacks, cannot move anything.
#let references(list, between: [~·~]) = label-text(fill: quiet, list.map(reference).join(between))

// The most that those references of template_words.py take. It needs a context.
#let room-for(..keys) = measure(label-text(keys.pos().map(say).join([~·~]))).width + 0.1pt

#let running-foot(words) = context {
  if style.first-page == none { return }
  let page = here().page() + style.first-page - 1
  let number = label-text(weight: "bold", str(page))
  let words = label-text(size: calc.min(small, 9pt), fill: quiet, words)
  if calc.odd(page) {
    grid(columns: (1fr, auto), align: right + bottom, column-gutter: 1em, words, number)
  } else {
    grid(columns: (auto, 1fr), align: bottom, column-gutter: 1em, number, words)
  }
}
