"""Positions and puzzles of the tiny games, and a minimax that shares nothing with the core."""

from functools import cache
from random import Random

from puzzles.two_player.record import TwoPlayerAttempt
from solver.deadline import NO_DEADLINE
from tests.tiny_games import tiny_game

#: A sound win in 1, 2 and 3 of each game.
PROBLEMS = {
    "noughts": ["x.o.o.xxo", "x..o...xo", ".x....o.."],
    "heaps": ["4,1,0", "4,1,1", "3,4,0"],
    "pits": ["1,3,2,3,0,0,4,2", "3,1,3,0,3,0,0,2", "1,4,1,2,4,3,0,1"],
    "doors": ["5/1", "135/2", "1234567/3"],
}
EACH_PUZZLE = [(name, win_in) for name in PROBLEMS for win_in in (1, 2, 3)]


@cache
def completed(name, position, win_in):
    game = tiny_game(name)
    problem = game.problem.parse({"position": position, "win_in": win_in})
    return game.composer.complete(problem, NO_DEADLINE)


def puzzle_of(name, win_in):
    return completed(name, PROBLEMS[name][win_in - 1], win_in)


def judge(puzzle, moves):
    referee, attempt = tiny_game(puzzle.game).referee, TwoPlayerAttempt(moves=moves)
    by_search = referee.judge_by_search(puzzle, attempt, NO_DEADLINE)
    by_rules = referee.judge_by_rules(puzzle, attempt)
    assert by_rules is None or by_rules.verdict is by_search.verdict
    return by_rules or by_search


def random_positions(rules, games):
    random, found = Random(1), {}
    for _ in range(games):
        position = rules.start(random)
        while True:
            found[position] = None
            turn = random.choice(rules.turns(position, random.choice(rules.moves(position))))
            if turn.result:
                break
            position = turn.after
    return list(found)


@cache
def fastest(rules, position, most):
    """The fewest turns, up to `most`, with which each move of the position forces a win."""

    def needed(turn):
        if turn.result:
            return 1 if turn.result == "win" else most + 1
        replies = (rules.turns(turn.after, move) for move in rules.moves(turn.after))
        return 1 + max(min(map(after_reply, results)) for results in replies)

    def after_reply(reply):
        if reply.result or most == 1:
            return 0 if reply.result == "loss" else most
        return min(fastest(rules, reply.after, most - 1).values(), default=most)

    lengths = {
        move: max(map(needed, rules.turns(position, move))) for move in rules.moves(position)
    }
    return {move: length for move, length in lengths.items() if length <= most}
