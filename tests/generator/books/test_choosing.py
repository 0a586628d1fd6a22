from collections import Counter
from datetime import date

import pytest

from generator.books.choosing import saved
from generator.books.choosing.chapters import arrange
from generator.books.choosing.chooser import Chooser
from generator.books.context import BuildContext
from generator.books.games import PAGES
from generator.games import COMPOSERS
from generator.scheduling import schedule
from puzzles.errors import InputError
from puzzles.store import Pool
from solver.deadline import NO_DEADLINE
from tests.generator.books.proofs import plan
from tests.samples import SAMPLES, sample, stand_in, stand_ins

STORED_ONLY = BuildContext(workers=None)


def choose(store, records=(), context=STORED_ONLY, fresh=False, **keys):
    wanted = plan(**keys).wanted
    records = [saved.Record(puzzle, "mine.jsonl, line 1", None) for puzzle in records]
    choice = Chooser(wanted, store, context, records, fresh=fresh).choose(wanted.counts())
    return arrange(wanted, choice)


def ids(chapters):
    return [puzzle.id for chapter in chapters for puzzle in chapter.puzzles]


def test_the_usual_book_mixes_the_games_in_chapters_of_rising_difficulty(bare_store):
    bare_store.add(stand_ins(2), Pool.OPEN)
    chapters = choose(bare_store, seed=1)

    grades = ("Easy", "Medium", "Hard", "Expert")
    titles = [f"{grade} {game}" for grade in grades for game in ("Kuan", "Trigon")]
    assert [chapter.title for chapter in chapters] == titles
    assert len(set(ids(chapters))) == 60
    assert ids(choose(bare_store, seed=1)) == ids(chapters) != ids(choose(bare_store, seed=2))


@pytest.mark.parametrize(
    ("keys", "asked"),
    [
        ({"kind": "Fit"}, [("trigon", "fit")]),
        ({"theme": "Double threat"}, [("kuan", "double-threat")]),
        ({"kind": "fit", "theme": "five"}, [("kuan", "five"), ("trigon", "fit")]),
        ({"kind": "fit", "games": ["kuan", "trigon"]}, [("kuan", None), ("trigon", "fit")]),
    ],
)
def test_a_kind_or_a_theme_narrows_its_own_game(keys, asked):
    assert [(each.game, each.tag) for each in plan(**keys).wanted.requests] == asked


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"kind": "fit", "games": "kuan"}, "kind: Kuan puzzles are chosen by theme"),
        ({"theme": "maze"}, "no theme 'maze': choose from"),
    ],
)
def test_a_kind_or_a_theme_that_no_puzzle_could_have_is_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        plan(**keys)


def kinds_of_key(chapters):
    return Counter(puzzle.variety for chapter in chapters for puzzle in chapter.puzzles)


@pytest.mark.parametrize("is_stored", [True, False])
def test_a_plentiful_kind_of_key_gets_only_its_share(bare_store, is_stored):
    supply = {"draining-pincer": 60, "other-pincer": 10}
    puzzles = [
        stand_in("kuan", variety=name) for name, count in supply.items() for _ in range(count)
    ]
    bare_store.add(puzzles, Pool.OPEN)
    records = [] if is_stored else puzzles
    easy = {"game": "kuan", "difficulty": "easy"}
    chapters = choose(bare_store, records, chapters=[easy | {"count": 20}])
    assert kinds_of_key(chapters) == {"draining-pincer": 10, "other-pincer": 10}
    assert len(ids(choose(bare_store, records, chapters=[easy | {"count": 70}]))) == 70


def test_a_broad_chapter_makes_up_for_a_theme_of_one_kind(bare_store):
    sorts = [("restraint", "no-capture"), ("five", "no-capture"), ("five", "other-pincer")]
    bare_store.add([stand_in("kuan", "hard", *sort) for sort in sorts * 6], Pool.OPEN)
    wanted = [{"game": "kuan", "count": 6}, {"game": "kuan", "theme": "restraint", "count": 6}]
    assert kinds_of_key(choose(bare_store, chapters=wanted)) == {"no-capture": 6, "other-pincer": 6}


def test_puzzles_made_for_a_book_are_in_balance_too(bare_store):
    wanted = [{"game": "kuan", "difficulty": "easy", "count": 5}]
    kinds = kinds_of_key(choose(bare_store, context=BuildContext(), chapters=wanted, seed=1))
    assert (kinds["draining-pincer"], kinds["other-pincer"]) == (2, 2)


def test_an_odd_count_is_shared_out_exactly(bare_store):
    bare_store.add(stand_ins(), Pool.OPEN)
    puzzles = [each for chapter in choose(bare_store, count=7) for each in chapter.puzzles]
    assert Counter(puzzle.game for puzzle in puzzles) == {"kuan": 4, "trigon": 3}
    assert len(ids(choose(bare_store, count=1))) == 1


def test_a_broad_chapter_leaves_a_narrow_one_its_puzzles(bare_store):
    stars = [stand_in("trigon", "easy", "stars") for _ in range(3)]
    bare_store.add([*stars, *(stand_in("trigon", "hard") for _ in range(3))], Pool.OPEN)
    wanted = [{"game": "trigon", "count": 3}, {"game": "trigon", "kind": "stars", "count": 3}]
    assert set(choose(bare_store, chapters=wanted)[1].puzzles) == set(stars)


def test_coming_withdrawn_excluded_and_example_puzzles_are_left_out(bare_store, tmp_path):
    wanted, coming, withdrawn, excluded = [each for each in SAMPLES if each.game == "trigon"][:4]
    bare_store.add([wanted, withdrawn, excluded, *PAGES["trigon"].examples()], Pool.OPEN)
    bare_store.add([coming], Pool.DAILY)
    bare_store.withdraw(withdrawn.id)
    (tmp_path / "one.jsonl").write_text(excluded.model_copy(update={"id": ""}).to_json())
    keys = {"games": "trigon", "exclude": str(tmp_path / "one.jsonl"), "records": [coming]}

    assert ids(choose(bare_store, count=1, **keys)) == [wanted.id]
    with pytest.raises(InputError, match="the store has 1 Trigon puzzle to offer, not 2"):
        choose(bare_store, count=2, **keys)


@pytest.fixture
def dailies(bare_store):
    """Trigon's for today, for tomorrow, which has begun in the east, and for the day after."""
    bare_store.add([stand_in("trigon") for _ in range(3)], Pool.DAILY)
    schedule(bare_store, date(2031, 1, 8))
    with bare_store.reading_calendar() as calendar:
        return [bare_store.get(entry.puzzle_id, with_hidden=True) for entry in calendar.entries()]


@pytest.mark.parametrize("from_a_file", [False, True])
def test_a_daily_puzzle_waits_until_its_date_has_ended_everywhere(
    bare_store, dailies, clock, from_a_file
):
    records = dailies if from_a_file else []
    clock.advance(hours=23, minutes=59)
    with pytest.raises(InputError, match="has 0 Trigon puzzles"):
        choose(bare_store, records, games="trigon", count=1)
    clock.advance(minutes=1)
    assert ids(choose(bare_store, records, games="trigon", count=1)) == [dailies[0].id]
    with pytest.raises(InputError, match="has 1 Trigon puzzle"):
        choose(bare_store, records, games="trigon", count=2)


def test_only_its_own_corrected_edition_keeps_a_books_current_daily_puzzle(bare_store, dailies):
    other = stand_in("trigon")
    bare_store.add([other], Pool.OPEN)
    book, another_book = (plan(games="trigon", count=1, seed=n).wanted for n in (1, 2))
    printed = [saved.Record(dailies[0], "book.puzzles.jsonl, line 1", book.marks[0])]
    assert Chooser(book, bare_store, STORED_ONLY, printed).choose([1]) == [[dailies[0]]]
    assert Chooser(another_book, bare_store, STORED_ONLY, printed).choose([1]) == [[other]]


def test_records_come_before_the_store_and_are_proved_first(bare_store):
    bare_store.add(stand_ins(), Pool.OPEN)
    puzzle = sample("trigon", kind="tiling")
    assert ids(choose(bare_store, [puzzle], games="trigon", count=1)) == [puzzle.id]

    unsound = puzzle.model_copy(update={"solution": puzzle.solution[1:]})
    with pytest.raises(InputError, match=r"mine\.jsonl, line 1: the puzzle is unsound"):
        choose(bare_store, [unsound], games="trigon", count=1)


@pytest.mark.parametrize("fresh", [False, True])
def test_puzzles_are_generated_when_too_few_match_or_always_if_fresh(bare_store, fresh):
    stored = stand_in("trigon", "easy", "fit")
    bare_store.add([stored], Pool.OPEN)
    wanted = [{"game": "trigon", "kind": "fit", "difficulty": "easy", "count": 2}]
    (chapter,) = choose(bare_store, context=BuildContext(), fresh=fresh, chapters=wanted, seed=1)

    made = [puzzle for puzzle in chapter.puzzles if puzzle != stored]
    assert len(made) == (2 if fresh else 1)
    for puzzle in made:
        assert (puzzle.kind, puzzle.difficulty) == ("fit", "easy")
        assert not COMPOSERS["trigon"].verify(puzzle, NO_DEADLINE).faults
