"""The last lessons: following a placement until it fails."""

from generator.learning.courses import Lesson
from generator.trigon.lessons.examples import Step, TrigonExample
from puzzles.language import phrase, phrase_in

WHAT_IF = Lesson(
    "what-if",
    phrase_in("lesson", "What if?"),
    phrase("Suppose a move, and lay what it forces."),
    (
        phrase(
            "Sometimes two choices both look fine. Suppose one of them, and lay the piece or two "
            "that it forces. If you reach a dead end, the other choice is right."
        ),
        phrase(
            "This is proof and not guesswork, so long as each piece really is forced. Suppose the "
            "choice that cramps the board most, since it will fail soonest."
        ),
    ),
    TrigonExample(
        Step("", "o10", phrase("Fill this outline. There are two ways to cover the marked cell.")),
        Step(
            "green:q9,o10,p10,q10,r10",
            "r11",
            phrase(
                "Suppose the green mountain goes here. Then only the red yacht can cover the "
                "marked cell."
            ),
        ),
        Step(
            "green:q9,o10,p10,q10,r10 red:s10,t10,r11,s11,t11,s12",
            "r9",
            phrase("Lay it. Now nothing can cover the marked cell: a dead end."),
        ),
        Step(
            "green:o10,p10,q10",
            "",
            phrase("Take those pieces back. So the green short trapezium goes here."),
        ),
        Step(
            "green:o10,p10,q10 red:r8,q9,r9,s9,r10,s10 green:s8,t8,u8,t9 green:t10,r11,s11,t11,s12",
            "",
            phrase("The earlier lessons do the rest, and the puzzle is solved."),
        ),
        given="yellow:n9,o9,p9",
    ),
)

LONG_WHAT_IF = Lesson(
    "long-what-if",
    phrase_in("lesson", "Follow it to the end"),
    phrase("One long chain of forced pieces beats many guesses."),
    (
        phrase(
            "In the hardest puzzles a wrong choice lasts for three pieces or more. Do not try a "
            "little of everything. Find a cell or piece with just two choices that look fine, "
            "and follow one as far as it goes."
        ),
        phrase(
            "Lay the pieces on the board as you go, and remember which was the first. At the dead "
            "end, take them all back as far as that one."
        ),
    ),
    TrigonExample(
        Step("", "s12", phrase("Fill this outline. There are two ways to cover the marked cell.")),
        Step(
            "blue:q12,r12,s12",
            "t11",
            phrase(
                "Suppose the blue short trapezium goes here. Then only the red short bar can "
                "cover the marked cell."
            ),
        ),
        Step(
            "blue:q12,r12,s12 red:u9,t10,u10,t11",
            "q11",
            phrase("Lay it. Next, only the red arch can cover the marked cell."),
        ),
        Step(
            "blue:q12,r12,s12 red:u9,t10,u10,t11 red:p10,q10,p11,q11",
            "o10",
            phrase("Lay it. Next, only the yellow long trapezium can cover the marked cell."),
        ),
        Step(
            "blue:q12,r12,s12 red:u9,t10,u10,t11 red:p10,q10,p11,q11 yellow:p8,q8,o9,p9,o10",
            "q7",
            phrase("Lay it. Now nothing can cover the marked cell: a dead end."),
        ),
        Step(
            "red:q11,q12,r12,s12", "", phrase("Take those pieces back. So the red arch goes here.")
        ),
        Step(
            "red:q11,q12,r12,s12 red:u9,t10,u10,t11 green:q7,p8,q8,o9,p9,q9 "
            "yellow:r7,s7,s8,t8,t9 blue:r8,r9,s9 blue:o10,p10,q10,p11",
            "",
            phrase("The earlier lessons do the rest, and the puzzle is solved."),
        ),
        given="yellow:r10,s10,r11,s11",
    ),
)
