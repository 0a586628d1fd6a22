"""Mancala on paper. The worked examples, one of each variety, serve as the puzzles."""

import io
import pickle
import re
import zipfile
from itertools import groupby

import pytest

from generator.books.choosing.chapters import arrange
from generator.books.choosing.chooser import Chooser
from generator.books.context import BuildContext
from generator.books.games import Cut
from generator.books.layout.chapter_pages import heading_height
from generator.books.layout.grids import page_fields, paginate
from generator.books.paper import SIZES
from generator.books.writing.cover import make_cover
from generator.books.writing.epub import make_epub
from generator.books.writing.interior import set_book
from generator.books.writing.table import make_cards
from generator.books.writing.worksheet import make_worksheet
from generator.games import COMPOSERS
from generator.learning.courses import COURSES
from generator.mancala.book import PAGES
from generator.mancala.book_diagrams import tally
from puzzles.errors import InputError
from puzzles.language import ENGLISH
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from puzzles.mancala.rules import play
from puzzles.record import Difficulty
from puzzles.store import Pool
from puzzles.svg import MONOCHROME
from solver.deadline import NO_DEADLINE
from tests.generator.books.proofs import Proofs, manuscript, plan
from tests.untranslated import PSEUDO_LANGUAGE, english_in
from webapp.books.order_form import read_order

EXAMPLES = {example.variety: example for example in PAGES.examples()}
ALL = list(EXAMPLES.values())
SITE = "https://puzzles.example.org"


def words_of(passages):
    return " ".join(text for each in passages for text, _ in each.paragraphs)


def counts_in(drawing):
    """Your pits and store, and then your opponent's, from what a screen reader is told."""
    return list(map(int, re.findall(r"\d+", drawing.describe().replace("1 to 6", ""))))[-14:]


def test_the_examples_are_sound_and_cover_every_variety():
    assert EXAMPLES.keys() == {"kalah", "oware", "bank", "avalanche"}
    assert [COMPOSERS["mancala"].verify(each, NO_DEADLINE).faults for each in ALL] == [()] * 4


def test_the_rules_pictures_show_what_their_captions_say():
    after = {
        each.heading: counts_in(each.drawings[1]) for each in PAGES.rules() if each.drawings[1:]
    }
    assert after == {
        "Kalah: sowing again": [4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0],
        "Kalah: capturing": [3, 0, 6, 0, 1, 4, 9 + 7, 2, 1, 0, 3, 0, 4, 8],
        "Kalah: the end of the game": [0, 0, 0, 0, 0, 0, 23, 0, 0, 0, 0, 0, 0, 21 + 4],
        "Avalanche: sowing on": [0, 6, 0, 1, 5, 2, 9, 0, 6, 2, 7, 3, 1, 6],
        "Oware: twos and threes": [3, 0, 4, 1, 0, 3, 9 + 7, 5, 0, 0, 0, 6, 2, 8],
        "Oware: leave your opponent a move": [2, 1, 0, 3, 1, 0, 18, 2, 3, 0, 0, 0, 0, 18],
    }
    assert {sum(seeds) for seeds in after.values()} == {48}


@pytest.mark.parametrize("variety", EXAMPLES)
def test_a_book_teaches_only_the_rules_and_the_task_of_its_puzzles(variety):
    puzzle = EXAMPLES[variety]
    book = manuscript([puzzle])
    passages = [passage for section in book.lessons for passage in section.passages]
    pictures = [each for passage in passages for each in (*passage.drawings, *passage.steps)]
    rules = puzzle.position.variant.label

    assert {re.search(r"Rules: (\w+)", each.describe())[1] for each in pictures} == {rules}
    assert ("“Bank 9” asks" in words_of(passages)) == bool(puzzle.bank)
    assert ("“Win in 3” asks" in words_of(passages)) == bool(puzzle.win_in)
    assert re.findall(r"(\w+):", book.pages("mancala").short_rules())[0] == rules
    (example,) = (each for each in passages if each.heading.startswith("Worked example"))
    assert example.heading.endswith(f"{rules} · {puzzle.title()}")
    stored = counts_in(example.steps[-1])[6]
    assert stored == puzzle.position.seeds[6] + puzzle.bank if puzzle.bank else stored > 24


def test_a_book_of_every_variety_has_every_lesson():
    (section,) = manuscript(
        [each.model_copy(update={"difficulty": Difficulty.EXPERT}) for each in ALL]
    ).techniques
    assert len(section.passages) == len(COURSES["mancala"].lessons)


def test_either_capture_rule_is_promised_only_where_it_is_proved():
    proved = EXAMPLES["kalah"]
    unproved = proved.model_copy(update={"both_rules": False})
    empty = unproved.model_copy(update={"position": proved.position.under(Variant.KALAH_EMPTY)})
    told = [
        words_of(PAGES.for_puzzles([proved, each]).rules()) for each in (proved, unproved, empty)
    ]

    assert ["holds either way" in text for text in told] == [True, False, False]
    assert ["“empty capture”" in text for text in told] == [False, False, True]
    assert "even if it faces none" in PAGES.reminder(empty)


def test_a_task_says_how_many_of_its_own_seeds_win():
    odd = EXAMPLES["kalah"].model_copy(
        update={"position": Position("kalah 1,1,0,0,0,0/3 2,0,0,0,0,0/4")}
    )
    assert PAGES.task(odd).endswith(" 6 seeds win.")
    assert PAGES.task(EXAMPLES["oware"]).endswith(" 25 seeds win.")


def test_a_long_turn_is_counted_on_several_rows():
    position = Position("kalah 6,5,4,3,2,1/7 1,1,1,1,1,1/0")
    pits = [6, 5, 6, 4, 6, 3, 6, 2, 6, 1, 6, 5]
    table = tally(position, play(position, pits, to_the_end=True))
    told = re.findall(r"Pit (\d) brings the count to (\d+)", table.describe())
    assert told == [(str(pit), str(count)) for count, pit in enumerate(pits, 1)]
    assert table.width < 4 * table.height


def test_a_bank_solution_keeps_its_key_and_its_count_through_every_cut():
    puzzle = EXAMPLES["bank"]
    whole = PAGES.solution(puzzle, NO_DEADLINE)
    assert {"The key.", "Pit by pit."} <= {lead for _, lead in whole.paragraphs}
    bare = whole.after(Cut.BARE)
    assert [lead for _, lead in bare.paragraphs] == ["The key."]
    assert bare.drawings[0].describe().endswith(f"brings the count to {puzzle.bank}.")


def test_solutions_and_examples_can_come_from_another_process():
    passages = [PAGES.solution(each, NO_DEADLINE) for each in ALL]
    passages += PAGES.worked_examples(ALL, NO_DEADLINE)
    for sent, received in zip(passages, pickle.loads(pickle.dumps(passages)), strict=True):
        assert received.drawings[0].draw(MONOCHROME) == sent.drawings[0].draw(MONOCHROME)


@pytest.mark.parametrize("large_print", [False, True])
def test_puzzles_fill_the_pages_of_every_size(large_print):
    for size in SIZES:
        book = manuscript(ALL * 3, size=size, large_print=large_print, site=SITE)
        style = book.style
        pages = paginate(book.unexplained[0], style, style.usual_per_page, heading_height(style))
        assert len(pages) <= 12 // style.usual_per_page + 1, size
        last = page_fields(pages[-1], style)
        for slot in last["slots"]:
            assert slot["figure"]["width"] > 0.75 * style.column_width(last["columns"]), size


def test_the_print_edition_is_fit_for_a_printer():
    keys = {"size": "a5", "print": True, "site": SITE, "extras": ["mancala-board"]}
    book = manuscript(ALL, techniques=False, **keys)
    proofs = Proofs(set_book(book).pdf)
    proofs.assert_fit_for_a_printer()
    for words in ("Kalah: capturing", "Pit by pit.", "25 seeds win. ", "Key: pit", "dried beans"):
        proofs.assert_legible(proofs.page_with(words))
    cover = Proofs(make_cover(book, proofs.count)).texts[1]
    assert "Mancala Puzzles" in cover
    assert "Kalah" not in cover


def test_cards_and_a_worksheet_carry_the_rules_that_they_need():
    cards = Proofs(make_cards(manuscript(ALL, site=SITE)).pdf)
    assert [cards.texts[1].count(f"{rules}: s") for rules in ("Kalah", "Oware", "Avalanche")] == [
        2,
        1,
        1,
    ]
    assert all(puzzle.solution[0] in cards.texts[2] for puzzle in ALL)
    for side in range(1, 5):
        cards.assert_legible(side)
    sheet = Proofs(make_worksheet(manuscript([EXAMPLES["oware"]]))).texts[1]
    assert "Oware: skip the stores" in sheet
    assert "Kalah" not in sheet


def test_an_epub_describes_its_boards_and_has_no_english():
    puzzles = [EXAMPLES["kalah"], EXAMPLES["avalanche"]]
    planned = {"language": PSEUDO_LANGUAGE, "techniques": False}
    archive = zipfile.ZipFile(io.BytesIO(make_epub(manuscript(puzzles, **planned))))
    pages = " ".join(archive.read(name).decode() for name in archive.namelist() if ".xhtml" in name)
    descriptions = re.findall(r'alt="([^"]*)"', pages)
    row = ", ".join(map(str, puzzles[0].position.seeds[:6]))

    assert any(row in each for each in descriptions)
    text = re.sub(r"<[^>]*>|&#?\w+;|Some mancala", " ", pages)
    assert english_in(" ".join([text, *descriptions])) == []


@pytest.mark.parametrize(
    ("keys", "asked"),
    [
        ({"variety": "Oware"}, [("mancala", "oware", None)]),
        (
            {"variety": ["Kalah bank", "avalanche"]},
            [("mancala", "bank", None), ("mancala", "avalanche", None)],
        ),
        ({"theme": "full lap"}, [("mancala", None, "full-lap")]),
        ({"theme": "five"}, [("kuan", None, "five")]),
        ({"variety": "kalah", "theme": "sacrifice"}, [("mancala", "kalah", "sacrifice")]),
        (
            {"games": ["kuan", "mancala"], "theme": "five", "variety": "oware"},
            [("kuan", None, "five"), ("mancala", "oware", None)],
        ),
        (
            {"chapters": [{"game": "mancala", "variety": "OWARE", "theme": "harvest"}]},
            [("mancala", "oware", "harvest")],
        ),
    ],
)
def test_a_spec_asks_for_varieties_and_themes(keys, asked):
    assert [(each.game, each.variety, each.tag) for each in plan(**keys).wanted.requests] == asked


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"variety": "bao"}, "'bao' is no variety of .* choose from .*oware"),
        ({"games": "kuan", "variety": "oware"}, "'oware' is no variety of Kuan"),
        ({"chapters": [{"game": "mancala", "variety": 3}]}, "'3' is no variety of Mancala"),
        ({"chapters": [{"game": "mancala"}], "variety": "oware"}, "set this in each of them"),
        ({"games": "mancala", "theme": "five"}, "Mancala has no theme 'five'"),
    ],
)
def test_a_variety_or_theme_that_cannot_be_had_is_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        plan(**keys)


def test_a_book_has_the_variety_asked_for_or_else_all_in_groups(bare_store):
    copies = ((each, grade) for each in ALL for grade in Difficulty for _ in range(6))
    bare_store.add(
        [
            each.model_copy(update={"id": f"{number:016x}", "difficulty": grade})
            for number, (each, grade) in enumerate(copies)
        ],
        Pool.OPEN,
    )
    wanted = plan(games="mancala", count=19).wanted
    choice = Chooser(wanted, bare_store, BuildContext(workers=None)).choose(wanted.counts())
    (chapter,) = arrange(wanted, choice)
    runs = [list(run) for _, run in groupby(chapter.puzzles, lambda each: each.variety)]
    assert [run[0].variety for run in runs] == ["kalah", "bank", "avalanche", "oware"]
    assert all(run == sorted(run, key=lambda each: each.difficulty.rank) for run in runs)

    order = read_order({"game": "mancala:oware", "count": "9"}, bare_store, "", ENGLISH)
    assert [each.variety for each in order.chapters[0].puzzles] == ["oware"] * 9
    assert order.plan.wanted.fingerprint != plan(games="mancala", count=9).wanted.fingerprint
    with pytest.raises(InputError, match="the store has 24 Oware puzzles to offer, not 30"):
        read_order({"game": "mancala:oware", "count": "30"}, bare_store, "", ENGLISH)
