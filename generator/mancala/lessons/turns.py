"""The first lessons: all that one turn of Kalah can do."""

from generator.learning.courses import Lesson
from generator.mancala.lessons.examples import MancalaExample, Step
from puzzles.language import phrase, phrase_in

STORE = Lesson(
    "store",
    phrase_in("lesson", "Count to the store"),
    phrase("End a sowing in your store, and sow again."),
    (
        phrase(
            "To sow, empty one of your pits and drop its seeds one by one, anticlockwise: along "
            "your row, into your store, and on along your opponent’s row. Whoever stores more than "
            "half of the seeds wins, so with the usual 48 the goal is 25."
        ),
        phrase(
            "If the last seed falls in your store, you sow again. That takes one seed from pit 6, "
            "two from pit 5, and so on up to six from pit 1: the pit’s number and its seeds add up "
            "to seven."
        ),
    ),
    MancalaExample(
        "kalah 0,0,3,3,0,2/23 1,1,1,3,1,1/9",
        Step("", "s", phrase("Your store holds 23 seeds, so you need two more.")),
        Step(
            "6",
            "s o1",
            phrase(
                "Your pit 6 stores one seed on its way, but ends in their pit 1. Your turn is over."
            ),
        ),
        Step(
            "",
            "4",
            phrase(
                "Go back and count. Your pit 4 holds three seeds, just enough to reach the store."
            ),
        ),
        Step("4", "s", phrase("Your pit 4 ends in your store, so you sow again.")),
        Step(
            "4-6",
            "s",
            phrase("Now your pit 6 stores one seed more. Your store holds 25 seeds, and you win."),
        ),
        win_in=1,
    ),
)

CHAIN = Lesson(
    "chain",
    phrase_in("lesson", "Chains"),
    phrase("Sow the pits nearest your store first."),
    (
        phrase(
            "A turn of several sowings is a chain, and is written as its pits in order, such as "
            "6-5-6. Each sowing adds a seed to the pits that it passes, so it can spoil one that "
            "was just right, or mend one that was a seed short."
        ),
        phrase(
            "When several pits would end in your store, begin with the nearest, which disturbs "
            "none of the others. Then count again after every sowing: a pit that you have emptied "
            "may be ready once more."
        ),
    ),
    MancalaExample(
        "kalah 0,3,0,3,2,1/20 2,0,2,1,0,2/12",
        Step(
            "",
            "4 5 6",
            phrase("You need five more. Your pits 4, 5 and 6 would each end in your store."),
        ),
        Step(
            "4",
            "5 6",
            phrase(
                "Your pit 4 ends in your store, but now no other pit would. The chain is spoilt."
            ),
        ),
        Step(
            "6-5",
            "6",
            phrase(
                "Go back, and begin nearest the store with 6-5. That refills the pit: your pit 6 "
                "would end in your store again."
            ),
        ),
        Step(
            "6-5-6-4",
            "6",
            phrase(
                "Sow it before you go on to the far pit. After 6-5-6-4, your pit 6 would end in "
                "your store yet again."
            ),
        ),
        Step("6-5-6-4-6", "s", phrase("The chain 6-5-6-4-6 stores five seeds, and you win.")),
        win_in=1,
    ),
)

CAPTURE = Lesson(
    "capture",
    phrase_in("lesson", "Captures"),
    phrase("Land in an empty pit of yours that faces a full one."),
    (
        phrase(
            "If your last seed falls in an empty pit of your own row, and the pit that faces it "
            "holds seeds, you capture: both pits go to your store, and your turn ends. Your pit 1 "
            "faces their pit 6, and your pit 6 faces their pit 1."
        ),
        phrase(
            "So look first for their fullest pits, and then for a way to land opposite one. If "
            "your own pit there is not empty, a sowing that ends in your store may clear it in the "
            "same turn."
        ),
    ),
    MancalaExample(
        "kalah 1,1,0,1,1,1/18 5,2,1,3,0,1/13",
        Step(
            "", "3 o4", phrase("You need seven more. Your pit 3 is empty, and faces three seeds.")
        ),
        Step(
            "2",
            "3 o4",
            phrase(
                "Your pit 2 lands there and captures their pit 4, but that stores four seeds only."
            ),
        ),
        Step(
            "",
            "6 o1",
            phrase(
                "Go back. Their pit 1 holds five seeds, but your own pit opposite is not empty."
            ),
        ),
        Step(
            "6",
            "6 o1",
            phrase(
                "Your pit 6 ends in your store, so you sow again. Now your pit 6 is empty, and "
                "faces five seeds."
            ),
        ),
        Step(
            "6-5",
            "6 s o1",
            phrase(
                "Your pit 5 captures their pit 1. The chain 6-5 stores seven seeds, and you win."
            ),
        ),
        win_in=1,
    ),
)

FULL_LAP = Lesson(
    "full-lap",
    phrase_in("lesson", "Right round the board"),
    phrase("Sow a big pit all the way round, and capture at home."),
    (
        phrase(
            "A big pit sows along your opponent’s row, passes over their store, and comes home to "
            "your pit 1. It can capture there like any other sowing, and its target has just "
            "gained a seed from you."
        ),
        phrase(
            "A full lap is 13 seeds. The last of them falls in the pit that you have just emptied, "
            "and the facing pit cannot be empty, so a pit of exactly 13 always captures."
        ),
    ),
    MancalaExample(
        "kalah 2,0,1,13,0,0/19 0,0,3,0,2,0/8",
        Step("", "4", phrase("You need six more. Your pit 4 holds 13 seeds: a full lap.")),
        Step(
            "",
            "4 o3",
            phrase(
                "It will end where it began. Their pit 3 holds three seeds, and gains another as "
                "the lap goes by."
            ),
        ),
        Step(
            "4",
            "4 s o3",
            phrase(
                "Your pit 4 passes your store, comes home and captures their pit 3. That stores "
                "six seeds, and you win."
            ),
        ),
        win_in=1,
    ),
)
