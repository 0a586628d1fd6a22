"""Mancala's rules as a book tells them. Every picture after a sowing is played by the rules."""

from collections.abc import Collection, Iterator

from generator.books.drawings import Drawing
from generator.books.games import Paragraph, Passage
from generator.mancala.book_diagrams import diagram
from puzzles.language import Phrase, joined, phrase
from puzzles.mancala.board import STORE, THEIR_STORE, Variant
from puzzles.mancala.position import Position, start
from puzzles.mancala.rules import Finish, turn_of
from puzzles.mancala.sowing import sow

_BOARD = phrase(
    "Each player has a row of six pits, and a store on their right. Yours is the lower row. A "
    "game starts with four seeds in each pit, and whoever stores more than half of them wins."
)
_SOWING = phrase(
    "To sow, lift all the seeds from one of your pits, and drop them one by one into the holes "
    "that follow, anticlockwise. You may not pass."
)
_NUMBERS = phrase(
    "Both players number their own pits from 1 to 6 as they sow, so your 6 is next to your store, "
    "and faces your opponent’s 1. A move is written as the number of its pit."
)
_SEVERAL_RULES = phrase(
    "This book has more than one set of rules. Each puzzle and each board names its own."
)
_STORES = phrase(
    "A sowing drops a seed in your own store, and passes over your opponent’s. If the last seed "
    "falls in your store, you sow again, from any of your pits. The whole turn is one move, "
    "written with hyphens: 3-6 is pit 3 and then pit 6."
)
_FULL_LAP = phrase("A sowing that goes all the way round refills the pit that it came from.")
_CAPTURE = phrase(
    "If the last seed falls in an empty pit of yours, and the pit that faces it has seeds, you "
    "capture: that seed and all of those go to your store, and your turn ends. If the facing pit "
    "is empty, the seed stays where it fell."
)
_EITHER_WAY = phrase(
    "Some people store the last seed even then. Every answer in this book holds either way."
)
_EMPTY_CAPTURE = phrase(
    "Where a puzzle says “empty capture”, that lone seed goes to your store instead."
)
_BARE_ROW = phrase(
    "As soon as either row is bare, even in the middle of a turn, the game is over, and each "
    "player stores what is left in their own row."
)
_AVALANCHE = phrase(
    "Nothing is captured. If the last seed falls in a pit that already held seeds, in either row, "
    "lift them all and sow on from there. You have no choice in that, so it is not written down. "
    "Your turn ends when a last seed falls in an empty pit, or when you have no seeds left to sow."
)
_OWARE_SOWING = phrase(
    "Seeds are never sown into a store, and a turn is always one sowing. One that goes all the way "
    "round skips the pit that it came from."
)
_OWARE_CAPTURE = phrase(
    "If the last seed makes two or three in a pit of your opponent’s, you capture that pit. Then "
    "capture the pit before it, and so on backwards, for as long as each is your opponent’s and "
    "holds two or three."
)
_GRAND_SLAM = phrase(
    "A move that would capture all your opponent’s seeds, a grand slam, is allowed, but captures "
    "none of them."
)
_FEEDING = phrase(
    "If your opponent’s row is bare, you must sow into it. If the player to move has no legal "
    "move, or a position repeats, the game is over, and each player stores their own row."
)

#: A position, the pit to sow, and captions for before and after.
SCENES = {
    "again": (
        "kalah 4,4,4,4,4,4/0 4,4,4,4,4,4/0",
        3,
        phrase("You sow the four seeds of pit 3."),
        phrase("The last falls in your store, so you sow again."),
    ),
    "capture": (
        "kalah 3,2,5,0,1,4/9 2,1,6,3,0,4/8",
        2,
        phrase("Pit 2 reaches your empty pit 4, which faces six seeds."),
        phrase("You store those six and your own one."),
    ),
    "bare-row": (
        "kalah 0,0,0,0,0,1/22 2,0,1,0,1,0/21",
        6,
        phrase("You lead, but pit 6 holds your last seed."),
        phrase("Your opponent stores the other four, and wins."),
    ),
    "avalanche": (
        "avalanche 2,5,3,0,4,1/8 0,6,2,7,3,1/6",
        1,
        phrase("Pit 1 ends in pit 3, which has seeds. You lift all four."),
        phrase("They end in your store, so you choose another pit."),
    ),
    "harvest": (
        "oware 3,0,4,1,5,2/9 4,1,2,1,6,2/8",
        5,
        phrase("Pit 5 makes 2, 3 and 2 in your opponent’s pits 2, 3 and 4."),
        phrase("You capture all seven. Their pit 1 holds five, and is safe."),
    ),
    "grand-slam": (
        "oware 2,1,0,3,1,2/18 1,2,0,0,0,0/18",
        6,
        phrase("Pit 6 would capture all that your opponent has."),
        phrase("So the seeds stay where they fell."),
    ),
}

_KALAH_IN_BRIEF = phrase(
    "Kalah: sow into your own store, but not your opponent’s. A last seed there lets you sow "
    "again. A last seed in an empty pit of yours that faces seeds goes with them to your store. "
    "When a row is bare, each player stores their own."
)
_IN_BRIEF = {
    Variant.KALAH: _KALAH_IN_BRIEF,
    Variant.KALAH_EMPTY: phrase(
        "With empty capture, that last seed is stored even if it faces none."
    ),
    Variant.AVALANCHE: phrase(
        "Avalanche: sow into your own store, but not your opponent’s. A last seed there lets you "
        "sow again. If it falls in any pit that has seeds, lift them all and sow on. An empty pit "
        "ends the turn."
    ),
    Variant.OWARE: phrase(
        "Oware: skip the stores, and the pit that you lifted. A last seed that makes two or three "
        "in your opponent’s row captures that pit and the run of such pits before it, unless that "
        "is all they have. You must feed a bare row: if you cannot, you store your own."
    ),
}


def rules(variants: Collection[Variant], *, either_way: bool) -> Iterator[Passage]:
    """`either_way` promises that the puzzles hold under both of Kalah's capture rules."""
    taught = told(variants)
    has_several = len(set(variants)) > 1
    setting = _paragraphs(_BOARD, _SOWING, _NUMBERS, *[_SEVERAL_RULES] * has_several)
    yield Passage(setting, [diagram(start(taught[0]))])
    if Variant.KALAH in taught:
        usual = _EITHER_WAY if either_way else None
        lone = _EMPTY_CAPTURE if Variant.KALAH_EMPTY in taught else usual
        yield _passage(phrase("Kalah: sowing again"), "again", joined(_STORES, _FULL_LAP))
        yield _passage(phrase("Kalah: capturing"), "capture", joined(_CAPTURE, lone))
        yield _passage(phrase("Kalah: the end of the game"), "bare-row", _BARE_ROW)
    if Variant.AVALANCHE in taught:
        sowing = phrase("Sow as in Kalah, and sow again after a last seed in your store.")
        sowing = sowing if Variant.KALAH in taught else joined(_STORES, _FULL_LAP)
        yield _passage(phrase("Avalanche: sowing on"), "avalanche", sowing, _AVALANCHE)
    if Variant.OWARE in taught:
        yield _passage(phrase("Oware: twos and threes"), "harvest", _OWARE_SOWING, _OWARE_CAPTURE)
        heading = phrase("Oware: leave your opponent a move")
        yield _passage(heading, "grand-slam", _GRAND_SLAM, _FEEDING)


def tasks(*, wins: bool, banks: bool) -> Passage:
    win = phrase(
        "“Win in 3” asks for a win by your third turn at the latest, whatever your opponent does "
        "in between. You have won, and your turn stops, as soon as your store holds more than half "
        "the seeds. The game may also end with the reply to your last turn. Exactly one first "
        "move, the key, does it. Its solution shows the board after the key."
    )
    bank = phrase(
        "“Bank 9” asks you to add nine seeds to your store in a single turn, which you play to its "
        "end. No turn adds more, and exactly one adds as many. Its solution shows the board after "
        "that turn, and counts the seeds pit by pit."
    )
    both = phrase("It is always your turn. A try is a move that looks promising and fails.")
    paragraphs = _paragraphs(both, *[win] * wins, *[bank] * banks)
    return Passage(paragraphs, heading=phrase("The puzzles"))


def short_rules(variants: Collection[Variant], *, wins: bool) -> list[Phrase]:
    sowing = phrase(
        "The lower row is yours. Lift the seeds of one of your pits, and sow them one by one, "
        "anticlockwise. A move is written as its pit."
    )
    chains = phrase("3-6 is pit 3 and then pit 6, in one turn.")
    ending = phrase("A win may come with the reply to your last turn.") if wins else None
    notation = joined(sowing, None if set(variants) == {Variant.OWARE} else chains, ending)
    return [notation, *in_brief(variants)]


def in_brief(variants: Collection[Variant]) -> list[Phrase]:
    return [_IN_BRIEF[variant] for variant in told(variants)]


def told(variants: Collection[Variant]) -> list[Variant]:
    """Empty capture is told as a change to Kalah."""
    has_kalah = any(variant.is_kalah for variant in variants)
    return [each for each in Variant if each in variants or (each is Variant.KALAH and has_kalah)]


def _paragraphs(*texts: Phrase) -> list[Paragraph]:
    return list(map(Paragraph, texts))


def _passage(heading: Phrase, scene: str, *texts: Phrase) -> Passage:
    return Passage(_paragraphs(*texts), _before_and_after(*SCENES[scene]), heading)


def _before_and_after(written: str, pit: int, before: Phrase, after: Phrase) -> list[Drawing]:
    position = Position(written)
    sowing = sow(position.variant, position.seeds, pit)
    result, marked = Position(position.variant, sowing.seeds), sowing.captured or sowing.spared
    turn = turn_of(position, (sowing,), to_the_end=True)
    if turn and turn.finish is Finish.BARE_ROW:
        result, marked = turn.after.other_side(), (THEIR_STORE,)
    return [
        diagram(position, [pit - 1]).captioned(before),
        diagram(result, marked or [STORE]).captioned(after),
    ]
