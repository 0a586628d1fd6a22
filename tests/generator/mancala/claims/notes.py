"""The claims that name moves. `r.last` is the turn that a sentence speaks of."""

import re

from puzzles.two_player.rules import Result
from tests.generator.mancala.claims.reading import choices, claim

# The key


def _stopped(r, move):
    """The opponent's turn as it would have been before the key."""
    return next(
        ply for ply in choices(r.root.other_side(), False) if ply.turn.move == move.split()[-1]
    )


def _stops(r, move):
    return r.wins(_stopped(r, move)) and not r.winners(r.key.turn.after, False)


def _to_come(r):
    return r.line[len(r.story) + 1 :: 2] if r.story == r.line[: len(r.story)] else []


def _brings(r, pits, count):
    return r.last.start[min(pits)] < r.last.board[min(pits)] == count


# A try


def _fails(r, move, result, length):
    """After the try. The length counts the winner's turns from the try on."""
    attempt = r.story[0].turn
    value, reply = r.analyst.turn_value(attempt), r.play(move).turn
    if result is Result.LOSS:
        return value == (result, length) and r.analyst.turn_wins_within(reply, length)
    if result is Result.WIN:
        return value == (result, length) and r.analyst.survives(reply, length - 2)
    return r.analyst.survives(reply, r.win_in - 1) and result in (None, value.result)


# Endings


def _ends(r, yours, theirs):
    board = r.last.board
    return r.last.turn.result and (sum(board[:7]), sum(board[7:])) == (yours, theirs)


@claim("you store the {S} in (?:yours|your row),? and win {N} to {N}")
def _sweeps(r, count, yours, theirs):
    return sum(r.last.board[:6]) == count and _ends(r, yours, theirs) and yours > theirs


@claim(r"The game may go: [^.]+")
def _plays_the_line(r):
    told = re.findall(r"(you|they) ([\d-]+)", r.text.split(".")[0])
    r.story = r.line[:-1]
    return told == [("you" if ply.mine else "they", ply.turn.move) for ply in r.story]


def _holds(r, count):
    return sum(r.last.board[:7]) == count >= r.goal


def _is_lap(r):
    return len(r.last.turn.sowings[-1].handfuls[0].path) >= 12 + r.root.variant.is_kalah


def _replies(r):
    return choices(r.story[-1].turn.after, False)


_FACTS = {
    "You have {N} other winning threats too": lambda r, count: (
        len(r.winners(r.key.turn.after.other_side())) == count + 1
    ),
    "If they could pass, you would not win in time. But they must sow, and every move loses": (
        lambda r: not r.analyst.wins_within(r.key.turn.after.other_side(), r.win_in - 1)
    ),
    "Taking {P} stops them from winning with {M}": lambda r, pits, move: (
        _stops(r, move) and pits <= r.key.taken & {*_stopped(r, move).lifted}
    ),
    "Emptying {P} stops them from winning with {M}": lambda r, pits, move: (
        _stops(r, move) and pits <= _stopped(r, move).taken and not r.key.board[min(pits)]
    ),
    "Sowing into {P} spoils their count for a win with {M}": lambda r, pits, move: (
        _stops(r, move) and pits <= {*r.key.sown} & {*_stopped(r, move).lifted}
    ),
    "Sowing into {P} blocks {M}, which would have landed there to win": lambda r, pits, move: (
        _stops(r, move) and pits == {*r.key.sown} & {_stopped(r, move).sown[-1]}
    ),
    "It makes {P} too full for {M} to capture and win": lambda r, pits, move: (
        _stops(r, move) and pits <= _stopped(r, move).taken and r.key.board[min(pits)] >= 3
    ),
    "It stops them from winning with {M}": _stops,
    "It stops {M} from capturing {P}": lambda r, move, pits: (
        _stopped(r, move).taken == pits and not any(ply.taken & pits for ply in _replies(r))
    ),
    "It uses {P} {N} times, as seeds keep falling back into it": lambda r, pits, count: (
        r.last.lifted.count(min(pits)) == count
    ),
    "It gives them no seed to play with": lambda r: not r.last.given,
    "The sowing goes right round the board": _is_lap,
    "The last seed falls in {P}, which is empty": lambda r, pits: (
        pits == {r.last.sown[-1]} <= {*r.last.turn.sowings[-1].captured}
    ),
    "The last seed falls in {P}": lambda r, pits: pits == {r.last.sown[-1]},
    "The last seed brings {P} to {S}, which you capture": lambda r, pits, count: (
        pits == {r.last.sown[-1]} == r.last.taken and r.last.turn.gain == count
    ),
    "The turn leaves {P} empty, for a later capture to land in": lambda r, pits: (
        not r.last.board[min(pits)] and any({p.sown[-1]} == pits and p.taken for p in _to_come(r))
    ),
    "The turn brings {P} to {S}, just right to reach the store": lambda r, pits, count: (
        _brings(r, pits, count) and (min(pits) + count) % 13 == 6
    ),
    "The turn brings {P} to {S}, for you to capture later": lambda r, pits, count: (
        _brings(r, pits, count) and any(pits <= ply.taken for ply in _to_come(r))
    ),
    "The turn brings {P} to {S}, just right for a later capture of {P}": lambda r, pits, n, aim: (
        _brings(r, pits, n)
        and any(
            (ply.taken, {ply.lifted[-1]}, len(ply.turn.sowings[-1].handfuls[0].path))
            == (aim, pits, n)
            for ply in _to_come(r)
        )
    ),
    "The turn helps to load {P} for a later capture": lambda r, pits: (
        pits <= {*r.last.sown} and any({p.lifted[-1]} == pits and p.taken for p in _to_come(r))
    ),
    "Your row is then bare, so they must feed you": lambda r: not any(r.last.board[:6]),
    "You then need {N} more": lambda r, count: r.last.board[6] + count == r.goal,
    "Your store and your row then hold {N}, which is enough if their row runs bare": _holds,
    "The win then takes {N} more turns": lambda r, count: (
        r.wins(r.last, count + 1) and not r.wins(r.last, count)
    ),
    "Every move that they have then lets you win": lambda r: r.wins(r.last, 2),
    "They have only one move": lambda r: len(_replies(r)) == 1,
    "That brings your store to {N} of the {N}, and wins": lambda r, stored, total: (
        r.last.board[6] == stored >= r.goal and total == sum(r.root.seeds)
    ),
    "That leaves your row bare and ends the game, and you win {N} to {N}": lambda r, *score: (
        not any(r.last.board[:6]) and _ends(r, *score) and score[0] > score[1]
    ),
    "Their row is then bare, so": lambda r: not any(r.last.board[7:13]),
    "Their only move then is {M}, which leaves their row bare": lambda r, move: (
        len(_replies(r)) == 1 and not any(r.play(move).board[7:13])
    ),
    "Whatever they sow then leaves their row bare": lambda r: (
        not any(any(ply.board[7:13]) for ply in _replies(r))
    ),
    "No pit of yours can feed it": lambda r: all(
        hole + count < 6
        for ply in (_replies(r) if r.last.mine else [r.last])
        for hole, count in enumerate(ply.board[:6])
    ),
    # What becomes of a try
    "it ends the game with {N} for you and {N} for them": lambda r, yours, theirs: (
        _ends(r, yours, theirs) and yours <= theirs
    ),
    "it is too slow: after {M} the win takes {N} turns in all": lambda r, move, length: (
        length > r.win_in and _fails(r, move, Result.WIN, length)
    ),
    "they answer with {M} and win on their next turn": lambda r, move: _fails(
        r, move, Result.LOSS, 2
    ),
    "they answer with {M} and win in {N} more turns": lambda r, move, more: _fails(
        r, move, Result.LOSS, more + 1
    ),
    "they answer with {M} and win": lambda r, move: _fails(r, move, Result.LOSS, 1),
    "they answer with {M} and draw": lambda r, move: _fails(r, move, Result.DRAW, 0),
    "after {M} you cannot win in time": lambda r, move: _fails(r, move, None, 0),
    "it loses": lambda r: r.analyst.turn_value(r.last.turn).result is Result.LOSS,
    "it does not win in time": lambda r: not r.wins(r.last, r.win_in),
    "does not force the game to end in your favour": lambda r: not r.wins(r.last),
    "that leaves you {S} short": lambda r, count: r.last.board[6] + count == r.goal,
    "Your move gives them {S} to play on with": lambda r, count: r.story[0].given == count,
    "looks harmless": lambda r: not r.last.turn.gain,
    # What a turn does
    "goes right round the board to": _is_lap,
    "captures? {S} from {P}": lambda r, count, pits: (r.last.haul, r.last.taken) == (count, pits),
    "(?:you )?captures? {P}(?: for|: the turn stores|:) {S}(?: in all)?": lambda r, pits, count: (
        (r.last.taken, r.last.turn.gain) == (pits, count)
    ),
    "(?:is a grand slam that takes nothing|would take all their seeds, and so takes none)": (
        lambda r: r.last.turn.sowings[0].spared and not r.last.turn.gain
    ),
    "stores {S}": lambda r, count: r.last.turn.gain == count,
    "takes nothing": lambda r: not r.last.turn.gain,
    "sows {S} into their row": lambda r, count: r.last.given == count,
    "keeps every seed in your row": lambda r: max(r.last.sown) < 6,
    "ends in an empty pit": lambda r: r.last.haul == 1,
    "ends in {P}": lambda r, pits: pits == {r.last.sown[-1]},
    "makes {S} there": lambda r, count: r.last.board[r.last.sown[-1]] == count,
    "Sow the chain {C}": lambda r, pits: r.play(f"your {pits}"),
    "(?:Sow |After |If they choose |If )?{M}": lambda r, move: r.play(move),
    r"(?:That reply|That|This|It)\b": lambda _: True,
}
for wording, check in _FACTS.items():
    claim(wording)(check)
