// Sheets of cards. The grid is centred, so its two sides fall on each other.

#import "style.typ": *
#import "puzzles.typ": after-number, slot
#import "solutions.typ": solution-head

#let deck = json(bytes(sys.inputs.data))
#let (width, height, padding) = (deck.card.width * 1pt, deck.card.height * 1pt, deck.padding * 1pt)
#let inside = (width: width - 2 * padding, height: height - 2 * padding)
#let paper = (width: deck.paper.width * 1pt, height: deck.paper.height * 1pt)
#let block-size = (width: deck.columns * width, height: deck.rows * height)
#let (left-edge, top-edge) = ((paper.width - block-size.width) / 2, (paper.height - block-size.height) / 2)

#show: base
#set document(title: if deck.title == "" { say("cards") } else { deck.title })
#set page(..paper, margin: 0pt)

// Outside the cards, so that no line is left on one.
#let cut-marks = pdf.artifact({
  let (near, length) = (1.5mm, 5mm)
  let tick(x, y, angle) = place(dx: x, dy: y, line(length: length, angle: angle, stroke: hairline))
  for column in range(deck.columns + 1) {
    let x = left-edge + column * width
    tick(x, top-edge - near - length, 90deg)
    tick(x, top-edge + block-size.height + near, 90deg)
  }
  for row in range(deck.rows + 1) {
    let y = top-edge + row * height
    tick(left-edge - near - length, y, 0deg)
    tick(left-edge + block-size.width + near, y, 0deg)
  }
})

// `draw` is given the largest size of type at which its face fits the card.
#let filling(draw) = context {
  let size = (deck.type-size + 1) * 1pt
  while size > smallest and measure(draw(size), width: inside.width).height > inside.height {
    size = calc.max(size - 0.25pt, smallest)
  }
  draw(size)
}

#let rung-front(card, size) = {
  set text(size: size)
  set block(spacing: 0.7em)
  line(length: 100%, stroke: 1.2pt + accent)
  grid(
    columns: (1fr, auto),
    {
      display(size: 1.35 * body-size, fill: accent, str(card.rung))
      h(after-number)
      display(size: 0.86 * body-size, card.title)
      block(card.where)
    },
    if card.code != none { leading-to(card.code.link, picture(card.code, alt: say("qr-code"))) },
  )
  v(1fr)
  align(center, picture(card.board, alt: say("numbered-puzzle", number: card.rung)))
  v(1fr)
  block(card.task)
  if card.hand != none { align(center, picture(card.hand, alt: say("diagram"))) }
  v(1fr)
}

#let rules(card, size) = {
  line(length: 100%, stroke: 1.2pt + accent)
  display(size: 1.35 * body-size, fill: accent, card.heading)
  set text(size: size)
  for words in card.texts { par(words) }
  for figure in card.figures { align(center, picture(figure, alt: say("diagram"))) }
  if "address" in card { label-text(features: (calt: 0), card.address) }
}

#let face(card) = if "rung" in card {
  filling(rung-front.with(card))
} else if "puzzle" in card {
  slot(card.puzzle, 0pt, 0pt, inside.width, card.height * 1pt)
  if card.reminder != "" {
    set text(size: deck.type-size * 1pt)
    set par(leading: 0.55em)
    place(bottom, dy: -2 * smallest, block(width: 100%, stroke: (top: hairline + quiet), inset: (top: 0.7em), card.reminder))
  }
  if deck.title != "" {
    place(bottom, fitted(deck.title, smallest, smallest, weight: "regular", fill: quiet))
  }
} else if "heading" in card {
  filling(rules.with(card))
} else {
  solution-head((number: card.number, title: if card.title == "" { say("solution") } else { card.title }))
  set text(size: deck.type-size * 1pt)
  set par(leading: 0.55em, spacing: 0.9em)
  for figure in card.figures {
    align(center, picture(figure, alt: say("numbered-solution", number: card.number)))
  }
  paragraphs(card.paragraphs)
}

#for side in deck.sides {
  page({
    cut-marks
    for (index, card) in side.enumerate().filter(((_, card)) => card != none) {
      let (x, y) = (calc.rem(index, deck.columns) * width, calc.quo(index, deck.columns) * height)
      place(dx: left-edge + x + padding, dy: top-edge + y + padding, block(..inside, face(card)))
    }
  })
}
