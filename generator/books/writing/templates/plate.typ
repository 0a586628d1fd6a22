// Figures, a page each, to be saved as pictures.

#import "style.typ": picture

#for figure in json(bytes(sys.inputs.data)) {
  let size = (width: figure.width * 1pt, height: figure.height * 1pt)
  page(..size, margin: 0pt, fill: white, place(picture(figure)))
}
