// A spine's words alone, for their ink to be measured. The baseline is one margin from the top.

#import "style.typ": *
#import "front.typ": spine-line

#let proof = json(bytes(sys.inputs.data))

#show: base
#set page(width: auto, height: auto, margin: proof.margin * 1pt, fill: white)
#spine-line(proof.words, proof.size * 1pt, black)
