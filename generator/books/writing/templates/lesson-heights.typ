// The height of each block of the lessons.

#import "style.typ": *
#import "passages.typ": lesson-block

#show: paged

#context [#metadata(json(bytes(sys.inputs.data)).map(each => measure(lesson-block(each)).height.pt()))<measures>]
