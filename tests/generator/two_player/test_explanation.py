import pytest

from generator.books.games import PAGES
from puzzles.errors import InputError
from puzzles.two_player.record import TwoPlayerAttempt
from solver.deadline import NO_DEADLINE
from tests.tiny_games import tiny_game
from tests.tiny_games.trials import EACH_PUZZLE, completed, fastest, puzzle_of


def notes_of(puzzle):
    return tiny_game(puzzle.game).composer.explain(puzzle, NO_DEADLINE)


def hints(puzzle, moves):
    attempt = TwoPlayerAttempt(moves=moves)
    return [
        note.text for note in tiny_game(puzzle.game).composer.hints(puzzle, attempt, NO_DEADLINE)
    ]


@pytest.mark.parametrize(("name", "win_in"), EACH_PUZZLE)
def test_every_line_can_be_played_and_every_answer_wins(name, win_in):
    puzzle = puzzle_of(name, win_in)
    notes = notes_of(puzzle)
    assert notes[0].topic == "idea"
    assert notes[-1].moves == puzzle.solution
    for note in notes:
        line = puzzle.rules.play_line(puzzle.position, note.moves)
        assert (line[0].move in fastest(puzzle.rules, puzzle.position, win_in)) == (
            note.topic != "try"
        )
        if note.topic == "defence":
            assert line[2].move in fastest(puzzle.rules, line[1].after, win_in - 1)


@pytest.mark.parametrize(
    ("name", "position", "win_in", "text"),
    [
        ("noughts", "x..o...xo", 2, "3 threatens 2, but your opponent answers 2 and draws."),
        ("heaps", "2,0,0", 1, "a2 looks harmless, but it can lose the game."),
        ("heaps", "4,1,0", 1, "a3 looks harmless, but your opponent's a1 wins."),
        ("pits", "0,2,1,0,0,0,1,0", 1, "2-3 looks harmless, but it ends the game in a draw."),
        ("pits", "1,3,2,3,0,0,4,2", 1, "2 looks harmless, but after 1 you cannot win in time."),
        ("doors", "135/4", 2, "1 also wins, but it is too slow: after wait the win takes three"),
    ],
)
def test_a_try_fails_for_its_real_reason(name, position, win_in, text):
    (note,) = (each for each in notes_of(completed(name, position, win_in)) if each.topic == "try")
    assert note.text.startswith(text)


def test_a_fork_has_no_defence():
    notes = {note.topic: note.text for note in notes_of(completed("noughts", "x..o...xo", 2))}
    assert notes["idea"] == "Threaten to win in more than one way at once."
    assert notes["threat"].endswith("No reply stops them all.")
    assert "defence" not in notes


@pytest.mark.parametrize(("name", "win_in"), EACH_PUZZLE)
def test_hints_lead_to_each_move_and_never_tell_its_hidden_result(name, win_in):
    puzzle = puzzle_of(name, win_in)
    line = puzzle.main_line()
    for played in range(len(line)):
        move = line[played + played % 2].move
        assert hints(puzzle, puzzle.solution[:played])[-1] == f"Play {move}."
    with pytest.raises(InputError, match="nothing to hint at"):
        hints(puzzle, puzzle.solution)


def test_hints_follow_a_bare_move_and_take_back_a_mistake():
    puzzle = puzzle_of("doors", 3)
    assert hints(puzzle, ["4"])[-1] == "Play 2."
    assert hints(puzzle, ["4=right", "wait", "7"])[-1] == "Take back 7. Play 6."


def test_a_book_keeps_the_key_out_of_its_hints_and_shows_a_win_that_needs_the_reply(monkeypatch):
    puzzle, pages = puzzle_of("heaps", 2), PAGES["heaps"]
    assert pages.hints(puzzle, NO_DEADLINE) == [
        "No move of yours loses at once.",
        "The natural a4 loses to b1. Look at a1, a2 and a3.",
    ]
    monkeypatch.setattr(pages, "examples", lambda: [puzzle])
    (solution,) = pages.worked_examples([puzzle], NO_DEADLINE)
    assert [lead for _, lead in solution.paragraphs] == [
        "The task.",
        "",
        "A try.",
        "The key.",
        "Defences.",
        "Main line.",
    ]
    assert [board.caption for board in solution.steps] == [
        "You play a3.",
        "Your opponent tries a1.",
        "You play b1.",
        "Your opponent plays c1 and loses.",
    ]


@pytest.mark.parametrize("solution", [(), ("2",), ("2", "3"), ("7", "6", "2", "5")])
def test_a_line_that_does_not_win_is_not_explained(solution):
    with pytest.raises(InputError, match="not a sound puzzle: the solution"):
        notes_of(puzzle_of("noughts", 2).model_copy(update={"solution": solution}))


def test_each_result_of_the_key_is_named_and_answered():
    assert [note.text for note in notes_of(puzzle_of("doors", 2))] == [
        "Leave your opponent only moves that lose.",
        "1 looks harmless, but your opponent answers wait and wins with their next move. "
        "That is if the result is 1=right.",
        "Play 3.",
        "If the result is 3=prize, you have won.",
        "Suppose that the result is 3=right. If your opponent plays wait, your 5 wins.",
        "Suppose that the result is 3=left.",
        "Your opponent can make a quiet move. If your opponent plays wait, your 1 wins.",
    ]


def test_only_the_last_hint_singles_out_the_key():
    assert hints(puzzle_of("heaps", 1), []) == [
        "You can win with this move.",
        "The natural a3 loses to a1. Look at a3, a4 and b1.",
        "Play a4.",
    ]
