"""The Python API with text, with wrong text, and with the wrong type."""

import dataclasses
import json
import math
import pickle
import random
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from pydantic import BaseModel

import trikuan
from generator.workers import THIS_PROCESS
from tests.samples import RECORDS, sample
from trikuan import Difficulty, InputError, Pool, Request, Search, Selection
from trikuan.shadows import LAYERS

KUAN = sample("kuan", win_in=2)
TILING = sample("trigon", kind="tiling")
POSITION, KEY = KUAN.position, KUAN.solution[0]
QUICK = Request("kuan", options={"win_in": 1, "source": "selfplay"})
GAME = "(;GM[Blokus Trigon];1[r15];2[r4])"

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """A home folder with a record of each game."""
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "kuan.jsonl").write_text(KUAN.to_json())
    (tmp_path / "tiling.jsonl").write_text(TILING.to_json())
    return tmp_path


@pytest.fixture
def store():
    with trikuan.open_store(with_collection=False) as store:
        store.add([KUAN, TILING], "Open")
        yield store


def forms_of(puzzle, file):
    return [puzzle, puzzle.fields(), puzzle.to_json(), f"~/{file}", Path("~", file)]


def test_a_request_reads_text():
    typed = Request(" Kuan", "Hard", "Double threat", "no", {"win_in": "３", "source": "Compose"})
    options = {"win_in": 3, "source": "compose"}
    assert typed == Request("kuan", Difficulty.HARD, "double-threat", False, options)
    assert typed.difficulty is Difficulty("HARD") is Difficulty.HARD
    assert pickle.loads(pickle.dumps(typed)) == dataclasses.replace(typed) == typed


def test_text_gives_the_same_puzzles():
    typed = Request("KUAN", "easy", options={"win_in": "1", "source": "SelfPlay"})
    with trikuan.hire("1") as workforce:
        made = list(trikuan.generate(typed, "2", "7", workforce=workforce, deadline="60"))
    assert made == list(trikuan.generate(dataclasses.replace(QUICK, difficulty="easy"), 2, 7))


def test_counts_without_a_limit_or_below_one_still_work():
    assert next(trikuan.generate(QUICK, math.inf, 1)).win_in == 1
    assert not list(trikuan.generate("kuan", -1))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Request("kuan", options={"winin": 2}), "'winin' of kuan .* win_in, source$"),
        (lambda: Request("trigon", options={"win_in": 2}), "'win_in' .* choose from pieces"),
        (lambda: Selection("chess"), "game 'chess' .* kuan, trigon"),
        (lambda: Selection(difficulty="tough"), "difficulty 'tough' .* easy, medium"),
        (lambda: Selection("kuan", tag="tiling"), "tag 'tiling' .* double-threat"),
        (lambda: Selection(pool="secret"), "pool 'secret' .* daily, open"),
    ],
)
def test_an_unknown_name_gets_a_warning_at_the_callers_line(call, message):
    with pytest.warns(UserWarning, match=message) as caught:
        call()
    assert [(each.filename, each.lineno) for each in caught] == [
        (__file__, call.__code__.co_firstlineno)
    ]


def test_an_unknown_name_changes_no_result(store):
    with pytest.warns(UserWarning, match="unknown"):
        request, selection, game = (
            Request("kuan", options={**QUICK.options, "mine": 1}),
            Selection(difficulty="tough"),
            trikuan.solve_solitaire("1", engine="quick"),
        )
    assert list(trikuan.generate(request, 1, 1)) == list(trikuan.generate(QUICK, 1, 1))
    assert store.count(selection) == 0
    assert game == trikuan.solve_solitaire(1, engine="Local")


def test_kuans_rules_read_notation_and_records():
    turn = trikuan.play(POSITION, KEY)
    for position in (
        str(POSITION).upper(),
        KUAN,
        KUAN.fields(),
        KUAN.to_json(),
        Path("~/kuan.jsonl"),
    ):
        assert trikuan.play(position, str(KEY).lower()) == turn
        assert trikuan.legal_moves(position) == trikuan.legal_moves(POSITION)


def test_a_search_reads_text():
    search, text = Search("8", "1", "no", "1000000"), str(POSITION)
    assert search.value(text, deadline=60) == search.move_value(text, str(KEY)) == 2
    assert search.move_values(text)[KEY] == 2
    assert search.best_move(text) == search.line(text)[0] == KEY
    assert search.wins(text)
    assert [search.wins_within(text, n) for n in "12"] == [False, True]
    assert not search.loses_within(text, "2")


def test_a_record_may_be_fields_json_or_a_file():
    notes = trikuan.explain(KUAN)
    assert all(trikuan.explain(form) == notes for form in forms_of(KUAN, "kuan.jsonl"))
    assert trikuan.verify("~/tiling.jsonl", "60").status == "sound"
    assert trikuan.parse_puzzle(json.dumps(KUAN.fields(), indent=2)) == KUAN
    assert list(trikuan.read_puzzles("~/kuan.jsonl")) == [KUAN]


def test_a_problem_may_also_be_a_stored_id(store, files):
    (solution,) = trikuan.solutions("~/tiling.jsonl", "2")
    answer = json.dumps(TILING.fields()["solution"])
    assert set(solution) == set(TILING.solution)
    for problem in (*forms_of(TILING, "tiling.jsonl"), TILING.id.upper()):
        assert trikuan.check(answer, problem=problem).verdict == "solved"


def test_a_limit_below_zero_has_been_reached():
    with pytest.raises(trikuan.UndecidedError):
        trikuan.solutions(TILING, 1, effort=-1)


def test_only_a_path_makes_check_open_a_file(files):
    (files / "game.blksgf").write_text(GAME)
    assert trikuan.check(Path("~/game.blksgf")) == trikuan.check(GAME)
    with pytest.raises(InputError, match="give its name as a Path"):
        trikuan.check(str(files / "game.blksgf"))


def test_pieces_may_be_text():
    fields = [{"colour": "Blue", "cells": "r15"}, {"colour": "yellow", "cells": ["R4"]}]
    for moves in ("blue:r15 yellow:r4", ["blue:r15", ("yellow", "r4")], fields, json.dumps(fields)):
        assert trikuan.write_blksgf(moves, "blokus trigon").endswith(";1[r15]\n;2[r4]\n)\n")
    laid = TILING.fields()["solution"]
    assert trikuan.write_blksgf((), set_up=TILING.solution) == trikuan.write_blksgf("", set_up=laid)


def test_the_store_reads_text(store):
    selection = Selection("Trigon", TILING.difficulty.upper(), "Tiling", "OPEN")
    assert selection == Selection("trigon", TILING.difficulty, "tiling", Pool("Open"))
    assert list(store.find(selection)) == store.sample(selection, "5", "1") == [TILING]
    assert store.sample(selection, 1, random) == [TILING]
    assert store.get(KUAN.id.upper()) == KUAN


def test_a_date_may_be_text(files):
    now = datetime(2030, 1, 1, 12, tzinfo=UTC)
    with trikuan.open_store("~/own.db", clock=lambda: now, with_collection=False) as store:
        assert trikuan.import_file(store, "~/tiling.jsonl", "Daily", seconds="60").added == 1
        with store.editing_calendar() as calendar:
            calendar.assign(now.date(), "trigon", *calendar.stock("trigon"))
        assert store.daily("2030-01-01") == store.daily(now) == {"trigon": TILING}
    assert (files / "own.db").exists()


def test_a_refused_records_faults_are_plain_strings(store, files):
    unsound = TILING.model_copy(update={"hand": TILING.hand[1:]})
    (files / "unsound.jsonl").write_text(unsound.to_json())
    ((line, verification),) = trikuan.import_file(store, "~/unsound.jsonl").refused
    assert (line, verification.faults[0]) == (1, "it has no solution")
    assert {type(fault) for fault in verification.faults} == {str}


def test_a_book_takes_its_files_as_text(store, files):
    (files / "spec.toml").write_text('games = "Trigon"\ncount = 1')
    spec = trikuan.read_spec("~/spec.toml", count="1", records=[Path("~/tiling.jsonl")])
    assert (spec.games, spec.records) == (("trigon",), (str(files / "tiling.jsonl"),))
    assert files / "book.epub" in trikuan.publish_book("~/spec.toml", store, "~/book.epub").files


def test_a_store_may_be_named_by_its_folder(store, home):
    with trikuan.open_store(home, with_collection=False, create=False) as again:
        assert again.count(Selection()) == 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: Difficulty("tough"), "one of easy, medium, hard, expert, not 'tough'"),
        (lambda _: Request("kuan", "tough"), "difficulty must be one of easy"),
        (lambda _: Request("kuan", options={"win_in": "two"}), "win_in must be a whole number"),
        (lambda _: Request("kuan", daily="perhaps"), "daily must be true or false"),
        (lambda _: list(trikuan.generate("chess", 1)), "no game 'chess'"),
        (lambda _: list(trikuan.generate(Request("trigon", tag="Maze"), 1)), "no kind 'maze'"),
        (lambda _: trikuan.generate(QUICK, 1, workforce=trikuan.hire(2)), "with hire"),
        (lambda _: trikuan.hire(0), "jobs must be 1 or more"),
        (lambda _: trikuan.Deadline.after("soon"), "a number of seconds, not 'soon'"),
        (lambda _: trikuan.play(POSITION, "Rz9"), "'Rz9' is not a move"),
        (lambda _: trikuan.legal_moves(TILING), "a record of 'trigon', not of Kuan"),
        (lambda _: trikuan.solutions(KUAN, 1), "a record of 'kuan', not of Trigon"),
        (lambda _: trikuan.verify(RECORDS), "holds several puzzles"),
        (lambda _: trikuan.verify("~/absent.jsonl"), "cannot read /.*absent.jsonl"),
        (lambda _: trikuan.parse_puzzle('{"game": '), "the text, line 1"),
        (lambda _: trikuan.write_blksgf(["blue:r15", "pink:r4"]), r"moves\[1\]: colour"),
        (
            lambda _: trikuan.open_store("user:password@host/name"),
            "^url must be like [^:]*://[^:]*$",
        ),
        (lambda store: store.daily("1/1/2030"), "write it as YYYY-MM-DD"),
        (lambda store: store.find("kuan"), "selection must be a Selection, not 'kuan'"),
        (lambda store: trikuan.import_file(store, RECORDS, "secret"), "one of daily, open"),
    ],
)
def test_wrong_text_is_named(store, call, message):
    with pytest.raises(InputError, match=message):
        call(store)


def calls(store):
    """Each function with arguments that it accepts."""
    search, position = Search(), {"position": POSITION, "deadline": None}
    return [
        (Request, {"game": "kuan", "difficulty": "easy", "tag": "five", "options": {}}),
        (Selection, {"game": "kuan", "difficulty": "easy", "tag": "five", "pool": "open"}),
        (Search, {"table_mb": 1, "threads": 1, "max_nodes": 1}),
        *((getattr(search, name), position) for name in ("value", "move_values", "wins", "line")),
        (trikuan.Deadline.after, {"seconds": 1}),
        (trikuan.parse_position, {"text": POSITION}),
        (trikuan.parse_move, {"text": KEY}),
        (trikuan.parse_puzzle, {"fields": KUAN}),
        (trikuan.play, {"position": POSITION, "move": KEY}),
        (trikuan.read_puzzles, {"path": RECORDS}),
        (trikuan.generate, {"request": QUICK, "count": 1, "patience": 1, "is_wanted": bool}),
        (trikuan.hire, {"jobs": 1, "cluster": None}),
        (trikuan.verify, {"puzzle": KUAN, "seconds": 1}),
        (trikuan.compose, {"game": "trigon", "draft": TILING, "title": "", "seconds": 1}),
        (KUAN.draw, {"palette": "colour", "marked": "c3"}),
        (TILING.draw, {"palette": "colour", "marked": ()}),
        (trikuan.explain, {"puzzle": KUAN, "deadline": 1}),
        (trikuan.check, {"content": GAME, "problem": None}),
        (trikuan.solutions, {"problem": TILING, "limit": 1, "deadline": 1, "effort": 1}),
        (trikuan.solve_solitaire, {"deadline": 1, "engine": "local"}),
        (trikuan.write_blksgf, {"moves": (), "variant": "Blokus Trigon", "set_up": ()}),
        (trikuan.open_store, {"url": None, "clock": datetime.now}),
        (
            trikuan.import_file,
            {"store": store, "path": RECORDS, "pool": "open", "workforce": THIS_PROCESS},
        ),
        (trikuan.read_spec, {"path": None}),
        (trikuan.publish_book, {"spec": {}, "store": store, "out": "book.pdf", "cover": None}),
        (trikuan.create_app, {"settings": None, "store": store}),
        (trikuan.close_app, {"app": None}),
        (store.get, {"puzzle_id": KUAN.id}),
        (store.count, {"selection": Selection()}),
        (store.sample, {"selection": Selection(), "count": 1, "random": 1}),
        (store.daily, {"day": "2030-01-01"}),
    ]


@pytest.mark.parametrize("wrong", [object(), [object()], 1j])
def test_a_wrong_type_is_an_input_error(store, wrong):
    for function, arguments in calls(store):
        for name in arguments:
            with pytest.raises(InputError, match=r"must be|is a JSON object"):
                function(**arguments | {name: wrong})


def own_types_in(value):
    """Trikuan's own types, in a result and in all that it holds."""
    if type(value).__module__.partition(".")[0] in LAYERS:
        yield type(value)
    if dataclasses.is_dataclass(value):
        held = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, BaseModel | dict):
        held = dict(value).items()
    else:
        held = value if isinstance(value, list | tuple | frozenset) else ()
    for each in held:
        yield from own_types_in(each)


def test_the_types_of_results_are_exported(store):
    turn = KUAN.main_line()[-1]
    results = [
        *(turn, turn.result, TILING, TILING.byline, TILING.draw(), store),
        trikuan.check("(;GM[Blokus Trigon];1[r15];1[p15,q15])"),
        trikuan.compose("kuan", "...b./.b.b./brr.r/b..r./.br.. 2r2b 3r2b", repairs=1),
        trikuan.verify(KUAN),
        trikuan.explain(KUAN),
        trikuan.import_file(store, "~/kuan.jsonl"),
    ]
    found = set(own_types_in(results))
    assert {trikuan.Repair, trikuan.Cell, trikuan.FaultKind} < found
    exports = [getattr(trikuan, name) for name in trikuan.__all__]
    assert [each for each in found if each not in exports] == []


def test_an_export_loads_only_the_libraries_that_it_needs():
    script = (
        "import sys, trikuan; trikuan.play, trikuan.Search; assert 'pydantic' not in sys.modules;"
        "trikuan.check, trikuan.generate, trikuan.solve_solitaire;"
        "assert not {'numba', 'ortools', 'sqlalchemy', 'flask'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_text_for_programs_is_an_exact_string():
    """Libraries such as PyYAML refuse a subclass."""
    unsound = KUAN.model_copy(update={"win_in": 4})
    report = trikuan.check("(;GM[Blokus Trigon];1[r15];1[p15,q15])")
    texts = [
        KUAN.task(),
        KUAN.title(),
        *(draw() for each in (KUAN, sample("trigon")) for draw in (each.draw, each.draw_solution)),
        *(note.text for note in trikuan.explain(KUAN)),
        *trikuan.verify(unsound).faults,
        report.fault.message,
        *report.notes,
    ]
    assert set(map(type, texts)) == {str}
