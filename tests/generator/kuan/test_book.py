import pytest

from generator.books.games import Cut, Use
from generator.games import COMPOSERS
from generator.kuan.book import PAGES
from generator.kuan.book_rules import WAYS_TO_WIN
from generator.kuan.descriptions import describe_position
from puzzles.kuan.drawing import draw_position
from puzzles.kuan.notation import parse_move, parse_position
from puzzles.kuan.rules import other_side, play
from puzzles.svg import MONOCHROME
from solver.deadline import NO_DEADLINE
from tests.samples import open_pool, sample
from tests.solver.kuan.examples import WIN_IN_3


@pytest.mark.parametrize("win", WAYS_TO_WIN)
def test_each_picture_of_a_win_shows_that_win(win):
    position, move, caption = WAYS_TO_WIN[win]
    assert play(parse_position(position), parse_move(move)).win is win
    assert caption.startswith(move)


def test_the_worked_example_is_sound():
    (example,) = PAGES.examples()
    assert example.id == example.computed_id()
    assert not COMPOSERS["kuan"].verify(example, NO_DEADLINE).faults


@pytest.mark.parametrize(("win_in", "blanks"), [(2, 0), (3, 3), (4, 4), (5, 5), (6, 6)])
def test_diagrams_have_both_stocks_and_from_three_moves_a_blank_board_for_each(win_in, blanks):
    puzzle = WIN_IN_3.model_copy(update={"win_in": win_in})
    for diagram in (each for each in PAGES.diagrams(puzzle) if each.merit >= 1):
        svg = diagram.draw(MONOCHROME)
        assert svg.count('class="blank"') in (blanks, blanks + bool(blanks))
        assert svg.count(">Opponent<") == svg.count(">You<") == 1
    for use in (Use.SCREEN, Use.CARD):
        assert [each.draw(MONOCHROME) for each in PAGES.diagrams(puzzle, use)] == [
            puzzle.draw(MONOCHROME)
        ]


def test_a_solution_shows_the_final_position_from_the_solvers_side():
    position = WIN_IN_3.position
    for move in WIN_IN_3.solution:
        position = play(position, move).after
    (board,) = PAGES.solution(WIN_IN_3, NO_DEADLINE).drawings
    final = other_side(position)
    assert board.draw(MONOCHROME) == draw_position(final, MONOCHROME, marked=[move.cell])
    assert board.describe() == f"The board after {move}. {describe_position(final)}"


def test_a_solution_always_names_the_line_whose_end_it_shows():
    for puzzle in [each for each in open_pool("kuan").values() if each.win_in == 2][:30]:
        text, lead = PAGES.solution(puzzle, NO_DEADLINE).paragraphs[-1]
        key, reply, win = puzzle.solution
        assert (lead, f"1. {key} {reply}" in text, str(win) in text) == ("Main line.", True, True)


def test_a_solution_gives_the_key_and_the_defences():
    puzzle = sample("kuan", win_in=3)
    solution = PAGES.solution(puzzle, NO_DEADLINE)
    texts = {lead: text for text, lead in solution.paragraphs}
    assert solution.heading == f"Key: {puzzle.solution[0]}"
    assert str(puzzle.solution[1]) in texts["Defences."]
    assert f"2. {puzzle.solution[2]}" in texts["Main line."]


@pytest.mark.parametrize(
    ("cut", "leads"),
    [
        (Cut.NONE, ["", "A try.", "The key.", "Defences.", "Main line."]),
        (Cut.LIGHT, ["", "The key.", "Defences.", "Main line."]),
        (Cut.DEEP, ["", "The key.", "Main line."]),
    ],
)
def test_a_shortened_solution_keeps_the_idea_the_key_and_the_win(cut, leads):
    solution = PAGES.solution(WIN_IN_3, NO_DEADLINE).after(cut)
    assert [lead for _, lead in solution.paragraphs] == leads
