"""The first lessons: pieces that can be laid at sight."""

from generator.learning.courses import Lesson
from generator.trigon.lessons.examples import Step, TrigonExample
from puzzles.language import phrase, phrase_in

ONLY_COVER = Lesson(
    "only-cover",
    phrase_in("lesson", "Start in a tight corner"),
    phrase("Find a cell that can be covered in only one way."),
    (
        phrase(
            "Some cells must be covered: all of them in a tiling, and any that has a star. Look "
            "for one that is hemmed in, at a tip of the outline or beside a piece."
        ),
        phrase(
            "Try each piece there, turned and flipped, and remember that none may share a side "
            "with its own colour. If only one way is left, lay it. That makes new corners."
        ),
    ),
    TrigonExample(
        Step("", "s11", phrase("Fill this outline. The marked cell is in a tight corner.")),
        Step(
            "",
            "s11",
            phrase(
                "The red boot may not lie along the other red piece, and the blue crook is the "
                "wrong shape. Only the yellow short trapezium can cover the marked cell."
            ),
        ),
        Step(
            "yellow:q11,r11,s11",
            "t9",
            phrase("Lay it, and look again. Only the blue crook can cover the marked cell."),
        ),
        Step(
            "yellow:q11,r11,s11 blue:q9,r9,s9,t9,u9,q10",
            "",
            phrase("Now the red boot has only one place."),
        ),
        Step(
            "yellow:q11,r11,s11 blue:q9,r9,s9,t9,u9,q10 red:o9,p9,o10,p10,p11",
            "",
            phrase("The red pieces touch at a point, as they must. The puzzle is solved."),
        ),
        given="red:r10,s10,t10,u10,t11",
    ),
)

ONLY_PLACE = Lesson(
    "only-place",
    phrase_in("lesson", "Start with the awkward piece"),
    phrase("Find a piece that fits in only one place."),
    (
        phrase(
            "Every piece in your hand must go somewhere. So when no cell is forced, turn the "
            "question round: pick a piece, and ask where it could go."
        ),
        phrase(
            "Begin with the fattest or the longest, and leave the small ones, which fit almost "
            "anywhere. On a board with cells to spare, this is the usual way in."
        ),
    ),
    TrigonExample(
        Step(
            "",
            "",
            phrase(
                "Lay the whole hand. Some cells will stay empty, so no corner helps. The blue "
                "short trapezium has many places, so leave it for now."
            ),
        ),
        Step("", "o9,p9,q9,o10,p10,q10", phrase("The blue hexagon has only one place.")),
        Step(
            "blue:o9,p9,q9,o10,p10,q10",
            "t8,s9,t9",
            phrase(
                "Lay it. Blue may not share a side with blue, so now the blue short trapezium has "
                "only one place."
            ),
        ),
        Step(
            "blue:o9,p9,q9,o10,p10,q10 blue:t8,s9,t9",
            "",
            phrase("The blue pieces touch at a point, as they must. The puzzle is solved."),
        ),
        given="yellow:u9,s10,t10,u10",
        spare="r9,r10,p11",
    ),
)

LAST_PIECE = Lesson(
    "last-piece",
    phrase_in("lesson", "The last piece joins up"),
    phrase("A colour’s last piece must make it one group."),
    (
        phrase(
            "In the end all the pieces of a colour must hang together, by touching at points. You "
            "may lay a piece apart, since another may link it later."
        ),
        phrase(
            "But nothing comes after a colour’s last piece. It must touch every group of its "
            "colour, and that often leaves it one place. In the same way, the last piece of "
            "all must cover any stars that are left."
        ),
    ),
    TrigonExample(
        Step("", "", phrase("The blue sphinx is the last blue piece. It has two places.")),
        Step(
            "blue:n9,o9,p9,o10,p10,p11",
            "",
            phrase("Suppose the blue sphinx goes here. The blue pieces do not touch at all."),
        ),
        Step(
            "blue:n9,o9,o10,p10,q10,p11",
            "",
            phrase("So the blue sphinx goes here. The blue pieces touch at a point."),
        ),
        Step(
            "blue:n9,o9,o10,p10,q10,p11 yellow:p9,q9,r9",
            "",
            phrase("The other piece fits beneath it, and the puzzle is solved."),
        ),
        given="blue:t8,s9,t9,s10,t10,u10",
        spare="u9,r10,v10",
    ),
)
