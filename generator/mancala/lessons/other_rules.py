"""Lessons in the rules that are not Kalah's."""

from generator.learning.courses import Lesson
from generator.mancala.lessons.examples import MancalaExample, Step
from puzzles.language import phrase, phrase_in

AVALANCHE = Lesson(
    "avalanche",
    phrase_in("lesson", "Avalanche"),
    phrase("Follow the last seed from pit to pit."),
    (
        phrase(
            "In avalanche nothing is captured. If your last seed falls in a pit that already held "
            "seeds, on either row, you lift that whole pit and sow on. The turn ends when a last "
            "seed falls in an empty pit."
        ),
        phrase(
            "If it falls in your store, you choose another pit. A puzzle asks you to bank "
            "so many seeds in one turn, so follow each pit to its end, and prefer those that come "
            "to rest in your store."
        ),
    ),
    MancalaExample(
        "avalanche 0,1,3,0,1,2/16 2,2,2,1,0,0/18",
        Step(
            "",
            "s",
            phrase("The task is to bank three seeds. No pit holds just enough to reach the store."),
        ),
        Step(
            "2",
            "3",
            phrase(
                "Your pit 2 ends in your pit 3, which was not empty. Now your pit 3 holds four "
                "seeds, and you lift them all."
            ),
            handfuls=1,
        ),
        Step("2", "s", phrase("That handful ends in your store, so you sow again.")),
        Step(
            "2-5",
            "5 s",
            phrase(
                "It dropped a seed in each pit on its way, so now your pit 5 ends in your store "
                "too."
            ),
        ),
        Step(
            "2-5-6",
            "s o6",
            phrase(
                "Your pit 6 passes the store, goes on from their row, and ends in their pit 6, "
                "which was empty. The chain 2-5-6 stores three seeds."
            ),
        ),
        bank=3,
    ),
)

OWARE = Lesson(
    "oware",
    phrase_in("lesson", "Oware’s twos and threes"),
    phrase("End in their row, and make twos and threes."),
    (
        phrase(
            "In Oware the stores are never sown, and no sowing earns another. Seeds are won only "
            "by capture: if your last seed makes two or three in a pit of your opponent’s, you "
            "take that pit."
        ),
        phrase(
            "You also take the pit before it, and the one before that, for as long as they are "
            "your opponent’s and hold two or three. So look for a run of pits with one or two "
            "seeds each, and aim for its far end."
        ),
        phrase(
            "A sowing that would take every seed in their row is a grand slam. It is allowed, but "
            "takes nothing."
        ),
    ),
    MancalaExample(
        "oware 0,0,1,4,1,3/18 1,1,2,2,3,2/10",
        Step(
            "",
            "o1 o2 o3 o4",
            phrase(
                "You need seven more. Their pits 1, 2, 3 and 4 are each a seed short of a capture."
            ),
        ),
        Step(
            "4",
            "o1 o2",
            phrase(
                "Your pit 4 ends in their pit 2, and captures their pits 1 and 2. That stores four "
                "seeds only."
            ),
        ),
        Step(
            "",
            "6",
            phrase("Go back. Your pit 6 holds three seeds, and reaches further along the run."),
        ),
        Step(
            "6",
            "s o1 o2 o3",
            phrase(
                "Your pit 6 ends in their pit 3, and captures their pits 1, 2 and 3. That stores "
                "seven seeds, and you win."
            ),
        ),
        win_in=1,
    ),
)

FEEDING = Lesson(
    "feeding",
    phrase_in("lesson", "Feeding in Oware"),
    phrase("Let them run out when you cannot feed them."),
    (
        phrase(
            "In Oware, if your opponent’s row is bare you must feed it: choose a pit that sows "
            "into it. They owe you the same, so emptying your own row can force their hand."
        ),
        phrase(
            "If no pit can reach the bare row, the game is over and each player stores their own "
            "row. To win that way, keep your seeds too far back to feed them when their last seed "
            "leaves."
        ),
    ),
    MancalaExample(
        "oware 0,1,0,1,1,0/21 0,0,0,0,1,0/23",
        Step(
            "",
            "2 4 5 o5",
            phrase(
                "Your store and your row hold 24 seeds. Their row holds one seed, which must soon "
                "come over to you."
            ),
        ),
        Step(
            "4",
            "5",
            phrase(
                "Suppose that you sow your pit 4. Now your pit 5 would reach their row, so you "
                "could be made to feed them."
            ),
        ),
        Step(
            "2",
            "3",
            phrase(
                "Go back, and wait at the far end with your pit 2. No pit of yours would reach "
                "their row."
            ),
        ),
        Step(
            "2 5 3",
            "4 o6",
            phrase(
                "They sow their pit 5, and you wait again with your pit 3. They have only one move "
                "left."
            ),
        ),
        Step(
            "2 5 3 6",
            "1 4 5 s",
            phrase(
                "Their pit 6 leaves their row bare. No pit of yours would reach their row, so "
                "after the sweep you win 25 to 23."
            ),
        ),
        win_in=2,
    ),
)
