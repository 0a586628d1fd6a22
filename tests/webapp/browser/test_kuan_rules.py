import json
from random import Random

from puzzles.kuan.notation import parse_position
from puzzles.kuan.rules import START, Win, legal_moves, play
from tests.reference import json_lines

PLAY_EVERY_MOVE = """async positions => {
    const rules = await import("/kuan/static/rules.js");
    return JSON.stringify(positions.map(rules.parsePosition).map(position =>
        rules.legalMoves(position).map(move => {
            const { taken, after, win } = rules.play(position, move);
            return [rules.formatMove(move), taken, rules.formatPosition(after), win];
        })));
}"""


def random_games(count):
    random = Random(1)
    for _ in range(count):
        position = START
        while not (turn := play(position, random.choice(legal_moves(position)))).win:
            yield (position := turn.after)


def test_the_browser_plays_every_move_as_python_does(visitor):
    reference = (parse_position(line["position"]) for line in json_lines("kuan/values.jsonl"))
    positions = [START, *reference, *random_games(15)]
    turns = [[play(position, move) for move in legal_moves(position)] for position in positions]
    assert {turn.win for each in turns for turn in each} == {None, *Win}

    answer = visitor().open("/robots.txt").evaluate(PLAY_EVERY_MOVE, list(map(str, positions)))

    assert json.loads(answer) == [
        [[str(turn.move), sorted(turn.taken), str(turn.after), turn.win] for turn in each]
        for each in turns
    ]
