// A link preview. It is drawn at one pixel to a point.
#let card = json(bytes(sys.inputs.card))

#set page(width: 1200pt, height: 630pt, margin: 0pt, fill: rgb("#faf6ee"))
#set text(font: ("Inter", "Trikuan Gothic"), fill: rgb("#faf6ee"), size: 30pt, lang: sys.inputs.language)
// A count stays on one line with what it counts.
#show regex("\\d+ \\p{Latin}+"): box

#let is-japanese = sys.inputs.language == "ja"

// The words at a share of their usual size.
#let words(share) = {
  set par(leading: 0.8em) if is-japanese
  text(weight: "bold", size: 34pt, card.name)
  v(1fr)
  text(fill: rgb("#f2c230"), weight: "bold", size: share * 30pt, card.labels.join(" · "))
  v(-8pt)
  par(leading: if is-japanese { 0.9em } else { 0.4em }, text(weight: "bold", size: share * 68pt, card.title))
  v(4pt)
  par(text(size: calc.max(share, 0.8) * 30pt, card.task))
  v(1fr)
}

// As large as lets no word break or leave the panel.
#let fitted = layout(room => {
  let widest = calc.max(..card.title.split().map(word => measure(text(weight: "bold", size: 68pt, word)).width))
  let share = calc.clamp(room.width / (widest + 1pt), 0.55, 1)
  while share > 0.55 and measure(words(share), width: room.width).height > room.height { share *= 0.95 }
  block(height: room.height, words(share))
})

#grid(
  columns: (520pt, 1fr),
  rows: 100%,
  grid.cell(fill: rgb(card.accent), inset: 56pt, fitted),
  grid.cell(inset: 36pt, image(bytes(card.picture), width: 100%, height: 100%, fit: "contain")),
)
