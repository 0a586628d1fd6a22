// A book's title page, by itself.

#import "style.typ": *
#import "title.typ": title-page

#show: paged
#title-page(json(bytes(sys.inputs.data)))
