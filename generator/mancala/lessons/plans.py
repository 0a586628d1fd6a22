"""Lessons in Kalah that look beyond one turn."""

from generator.learning.courses import Lesson
from generator.mancala.lessons.examples import MancalaExample, Step
from puzzles.language import phrase, phrase_in

AMBUSH = Lesson(
    "ambush",
    phrase_in("lesson", "Set up a capture"),
    phrase("Take nothing now, and threaten more than they can stop."),
    (
        phrase(
            "A capture needs an empty pit to land in, and a pit with just the right count to reach "
            "it. A quiet move can supply either, or both: it empties one pit and adds to the next."
        ),
        phrase(
            "Your opponent can answer one threat by sowing the seeds away. So look for a move that "
            "aims at two pits."
        ),
    ),
    MancalaExample(
        "kalah 1,1,1,2,0,2/21 4,3,0,0,3,0/10",
        Step(
            "",
            "o2 o5",
            phrase(
                "You need four more, and have no capture. Their pit 2 holds three seeds, and their "
                "pit 5 holds three seeds too."
            ),
        ),
        Step(
            "2",
            "1 2 o5",
            phrase(
                "Your pit 2 takes nothing, but clears a place to land. Now your pit 1 would "
                "capture their pit 5."
            ),
        ),
        Step(
            "2",
            "3 5 o2",
            phrase(
                "It has also added a seed to the next pit, so your pit 3 would capture their pit 2."
            ),
        ),
        Step(
            "2 5", "o5", phrase("Every reply lets you win. Here their pit 5 is sown out of danger.")
        ),
        Step(
            "2 5 3",
            "5 s o2",
            phrase("Your pit 3 captures their pit 2. That stores four seeds, and you win."),
        ),
        win_in=2,
    ),
)

DEFENCE = Lesson(
    "defence",
    phrase_in("lesson", "Save your seeds"),
    phrase("See what they threaten before you take anything."),
    (
        phrase(
            "Your opponent captures just as you do. Before each move, look at their empty pits: "
            "what does each face, and can a sowing of theirs end there?"
        ),
        phrase(
            "The simplest defence is to sow the threatened seeds away. You can also drop a seed "
            "into the empty pit, or into the pit that would reach it. The best defence makes a "
            "threat of its own."
        ),
    ),
    MancalaExample(
        "kalah 2,1,5,2,0,0/21 1,1,1,0,1,2/11",
        Step(
            "",
            "3 o3 o4",
            phrase(
                "You need four more. But look at their row first: their pit 3 would capture your "
                "pit 3."
            ),
        ),
        Step(
            "4 3",
            "3 o4",
            phrase(
                "Suppose that you grab their pit 1 with your pit 4. Their pit 3 captures your pit "
                "3, and that stores six seeds for them."
            ),
        ),
        Step(
            "3",
            "3 4",
            phrase(
                "Go back, and sow the threatened seeds. Your pit 3 stores one seed, and now your "
                "pit 4 would end in your store."
            ),
        ),
        Step("3 1", "4 5 6", phrase("Every reply lets you win. Here they sow their pit 1.")),
        Step("3 1 4-5-6", "s", phrase("The chain 4-5-6 stores three seeds, and you win.")),
        win_in=2,
    ),
)

HOARD = Lesson(
    "hoard",
    phrase_in("lesson", "Run them out of seeds"),
    phrase("Keep your seeds at home until their row is bare."),
    (
        phrase(
            "As soon as either row is bare, the game is over and each player stores their own row. "
            "That is the sweep. So count your row with your store: if together they hold more than "
            "half, you need only keep them."
        ),
        phrase(
            "Your opponent cannot pass. Give them no seeds, leave your big pit alone as a hoard, "
            "and spend your turns on small moves within your row until theirs runs out."
        ),
    ),
    MancalaExample(
        "kalah 2,0,1,0,0,6/17 0,0,0,0,1,1/20",
        Step(
            "",
            "1 3 6 s",
            phrase(
                "Your store and your row hold 26 seeds. That is enough, and their row holds two "
                "seeds only."
            ),
        ),
        Step(
            "6",
            "o1 o2 o3 o4 o5",
            phrase("Your pit 6 stores one seed, but hands them five seeds to play on with."),
        ),
        Step(
            "1",
            "1 6",
            phrase(
                "Go back, and leave the hoard alone. Your pit 1 hands them no seeds, and leaves "
                "them nothing to capture."
            ),
        ),
        Step(
            "1 5 2",
            "o6",
            phrase(
                "They sow their pit 5, and you wait again with your pit 2. They have only one move "
                "left."
            ),
        ),
        Step(
            "1 5 2 6",
            "1 3 6 s",
            phrase("Their pit 6 leaves their row bare. After the sweep you win 27 to 21."),
        ),
        win_in=2,
    ),
)
