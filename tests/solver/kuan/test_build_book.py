import pytest

from puzzles.kuan.notation import parse_position
from puzzles.kuan.two_player import RULES
from solver.kuan.build_book import build, positions_by_ply
from solver.kuan.opening_book import Book
from solver.kuan.search import Search

ROOT = parse_position("r..b./rr..b/r..bb/....b/bb.b. 3r1b 3r1b")
LEVELS = positions_by_ply(ROOT, 2)


def ignore(_):
    pass


def test_every_level_agrees_with_the_search(tmp_path):
    search = Search(1)
    book = Book(build(LEVELS, search, tmp_path / "draft", ignore))
    for position in [ROOT, *LEVELS[1], *LEVELS[2]]:
        value, line = book.get(position)
        assert value == search.value(position) == search.move_value(position, line[0])
        assert RULES.play_line(position, line)[-1].win


def test_a_build_carries_on_from_a_draft_that_was_cut_short(tmp_path):
    def interrupt(done):
        if done == len(LEVELS[-1]) - 3:
            raise KeyboardInterrupt

    whole, resumed, draft = Search(1), Search(1), tmp_path / "draft"
    expected = build(LEVELS, whole, tmp_path / "other", ignore)
    with pytest.raises(KeyboardInterrupt):
        build(LEVELS, Search(1), draft, interrupt)
    draft.write_text(draft.read_text()[:-3])
    assert build(LEVELS, resumed, draft, ignore) == expected
    assert 0 < resumed.nodes < whole.nodes / 10
