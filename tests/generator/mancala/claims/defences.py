"""The claims about threats, and the replies that meet them."""

import re

from puzzles.two_player.rules import Result
from tests.generator.mancala.claims.reading import choices, claim

# Threats


@claim("threatens to win with {M}, after which their row must run bare")
def _threatens_a_sweep(r, move):
    replies = choices(r.named(move).turn.after, False)
    return _threatens(r, move) and all(not any(ply.board[7:13]) for ply in replies)


@claim("(?:threatens|You also threaten) to win with {M}")
def _threatens(r, move):
    r.threat = r.named(move)
    return r.wins(r.threat)


@claim("threatens to win at once: {M}")
def _threatens_at_once(r, move):
    r.last = r.named(move)
    return r.last.turn.result is Result.WIN


@claim("threatens to win in {N} more turns(?:: first|, starting with) {M}")
def _threatens_later(r, length, move):
    r.last = r.named(move)
    return r.wins(r.last, length) and not r.analyst.wins_within(r.last.before, length - 1)


@claim("(?:Only )?{N} repl(?:y stops|ies stop) (?:it|them all|that without losing at once)")
def _counts_defences(r, count):
    passed = r.key.turn.after.other_side()
    length = r.analyst.fastest_win(passed, r.win_in - 1)
    threats = {
        ply.turn.move for ply in (r.winners(passed) if length == 1 else [r.last or r.threat])
    }
    return count == sum(
        not any(ply.turn.move in threats and r.wins(ply, length) for ply in choices(after, True))
        for reply in choices(r.key.turn.after, False)
        if not reply.turn.result and (after := reply.turn.after)
        if r.win_in == 2 or not r.winners(after)
    )


# The opponent's replies


def _aims(r):
    """What the solver's last turn threatened."""
    if r.threat:
        return [r.threat]
    passed = r.story[0].turn.after.other_side()
    length = r.analyst.fastest_win(passed, r.win_in - 1)
    return [ply for ply in choices(passed, True) if r.wins(ply, length)]


_WAYS = {
    "captures? {P}(?: before you sow it|, which you meant to sow next)": lambda r, reply, pits: (
        pits <= reply.taken and any(pits <= {*aim.lifted} for aim in _aims(r))
    ),
    "empt(?:y|ies) {P}(?: before you capture it|, which you meant to capture)": (
        lambda r, reply, pits: (
            not reply.board[min(pits)] and any(pits <= aim.taken for aim in _aims(r))
        )
    ),
    "sows? into {P}, (?:to spoil|and so spoils) your count": lambda r, reply, pits: (
        pits <= {*reply.sown} and any(pits <= {*aim.lifted} for aim in _aims(r))
    ),
    "sows? into {P}, which your capture needs empty": lambda r, reply, pits: (
        reply.board[min(pits)] and any(aim.taken and {aim.sown[-1]} == pits for aim in _aims(r))
    ),
    "makes? {P} too full to capture": lambda r, reply, pits: (
        reply.board[min(pits)] >= 3 and any(pits <= aim.taken for aim in _aims(r))
    ),
    "make a capture": lambda _, reply: reply.taken,
    "sow into a pit that you then capture": lambda r, reply: all(
        win.taken & {*reply.sown} for win in r.winners(reply.turn.after)
    ),
    "threaten to win first": lambda r, reply: r.winners(reply.turn.after.other_side(), False),
    "empty their row, so that you must feed it": lambda _, reply: not any(reply.board[7:13]),
    "sow into your row": lambda _, reply: reply.given,
    "add to their store": lambda _, reply: reply.turn.gain,
    "wait, keeping every seed in their row": lambda _, reply: set(reply.sown) <= {*range(7, 13)},
}


def _claim_way(wording, holds):
    @claim(f"They can {wording}")
    def _defends(r, *values):
        """It must hold for each defence that the note goes on to name."""
        names = re.findall(r"(?:After|If|answers?|and|or) (their \w+ [\d-]*\d)", r.text, re.I)
        return names and all(holds(r, r.named(name), *values) for name in names)

    if "{P}" in wording:
        claim(f"That reply {wording}")(lambda r, pits: holds(r, r.last, pits))


for wording, holds in _WAYS.items():
    _claim_way(wording, holds)


def _answers(r, defences, move):
    del r.story[1:]
    answers = []
    for defence in defences:
        r.play(defence)
        answers.append(r.named(move))
        r.story.pop()
    return all(r.wins(answer, r.win_in - 1) for answer in answers)


@claim("The same move answers {L}")
def _same_answer(r, defences):
    return _answers(r, defences, f"your {r.answer}")


claim("Answer {L} with {M}")(_answers)


@claim("Your opponent may also let the threat stand")
def _stands(r):
    legal = {ply.turn.move for ply in choices(r.line[2].before, True)}
    return any(aim.turn.move in legal for aim in _aims(r))
