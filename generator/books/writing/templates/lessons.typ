// Rules, worked examples and techniques. Python has measured each block, and given it its place.

#import "style.typ": *
#import "fillers.typ": notes-below
#import "passages.typ": lesson-block

#show: paged
#set page(footer: running-foot(say("before-you-begin")))

#for sheet in json(bytes(sys.inputs.data)) {
  page({
    for each in sheet.blocks { place(top, dy: each.y * 1pt, lesson-block(each)) }
    notes-below(sheet.end * 1pt)
  })
}
