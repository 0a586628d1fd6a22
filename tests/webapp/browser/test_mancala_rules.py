import json
from itertools import product
from random import Random

from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position, start, why_over
from puzzles.mancala.rules import Finish, each_turn, turn_of
from puzzles.mancala.sowing import legal_pits, sow

REPLAY = """async games => {
    const rules = await import("/mancala/static/rules.js");
    return JSON.stringify(games.map(([text, toTheEnd, moves]) => {
        let position = rules.parsePosition(text);
        const all = position.variant === "avalanche" ? [] : rules.everyTurn(position, toTheEnd);
        return [all.map(turn => turn.text), moves.map(move => {
            const faulty = [`${move}-1`, move.slice(0, -2), `0${move}`];
            const played = faulty.filter(other => rules.play(position, other, toTheEnd));
            const { sowings, after, gain, finish, result } = rules.play(position, move, toTheEnd);
            const holes = sowings.map(({ handfuls, captured, spared }) =>
                [handfuls.map(({ lifted, path }) => [lifted, path]), captured, spared]);
            return [holes, rules.formatPosition(position = after), gain, finish, result, played];
        })];
    }));
}"""


def random_game(position, to_the_end, random):
    turns, sowings = [], ()
    while len(turns) < 150 and not (turns and turns[-1].finish):
        seeds = sowings[-1].seeds if sowings else position.seeds
        if not (pits := legal_pits(position.variant, seeds)):
            break
        sowings = (*sowings, sow(position.variant, seeds, random.choice(pits)))
        if turn := turn_of(position, sowings, to_the_end):
            turns.append(turn)
            position, sowings = turn.after, ()
    return turns


def starts(random):
    yield Position("oware 0,0,0,0,0,1/23 0,0,0,0,0,1/23")
    yield Position("oware 0,0,0,0,0,1/23 1,0,0,0,0,0/23")
    for variant in Variant:
        yield start(variant)
        for _ in range(12):
            seeds = tuple(random.choice((0, 0, 0, 0, 1, 1, 2, 3, 13, 27)) for _ in range(14))
            if not why_over(variant, seeds):
                yield Position(variant, seeds)


def as_told(turn):
    holes = [[each.handfuls, each.captured, each.spared] for each in turn.sowings]
    return [holes, str(turn.after), turn.gain, turn.finish, turn.result, []]


def test_the_browser_plays_whole_games_as_python_does(visitor):
    random = Random(1)
    games = [
        (position, to_the_end, random_game(position, to_the_end, random))
        for position, to_the_end in product(starts(random), (False, True))
    ]
    turns = [turn for *_, game in games for turn in game]
    assert {turn.finish for turn in turns} == {None, *Finish}
    assert any(turn.sowings[-1].spared for turn in turns)

    asked = [[str(first), end, [turn.move for turn in game]] for first, end, game in games]
    answer = visitor().open("/robots.txt").evaluate(REPLAY, asked)

    expected = [
        [
            [] if first.variant is Variant.AVALANCHE else [t.move for t in each_turn(first, end)],
            list(map(as_told, game)),
        ]
        for first, end, game in games
    ]
    assert json.loads(answer) == json.loads(json.dumps(expected))
