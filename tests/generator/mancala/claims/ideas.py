"""The claims of the first two hints, and so of an explanation's idea."""

from tests.generator.mancala.claims.reading import choices, claim


def _relays(r):
    return {ply.lifted[0] for ply in choices(r.root, True) if ply.turn.sowings[0].last == 6}


def _raids(r):
    return choices(r.root.other_side(), False) if any(r.root.seeds[7:13]) else []


def _later(r):
    return r.line[2::2]


def _is_swept(r):
    return r.finish.board[6] < r.goal


def _runs_bare(r):
    replies = choices(r.finish.turn.after, False)
    return _is_swept(r) and all(not any(ply.board[7:13]) for ply in replies)


def _is_oware(r):
    return r.root.variant == "oware"


def _is_saved(r):
    worst = max(ply.haul for ply in _raids(r))
    return max(ply.haul for ply in choices(r.key.turn.after, False)) < worst


def _has_gained(r, holes):
    return any(r.key.board[hole] > r.key.start[hole] for hole in holes)


_FACTS = {
    "You need {N} more seeds? to reach {N} and win": lambda r, more, goal: (
        goal == r.goal == r.root.seeds[6] + more
    ),
    "It takes {N} seeds to win. You have {N} in your store and {N} in your row, which count too "
    "if their row runs bare": lambda r, *told: (
        told == (r.goal, r.root.seeds[6], sum(r.root.seeds[:6]))
    ),
    "{M} threatens to win at once": lambda r, move: r.wins(r.named(move)),
    "Their row is bare, so you must sow into it": lambda r: (
        _is_oware(r) and not any(r.root.seeds[7:13])
    ),
    "They have {S} left to sow": lambda r, count: sum(r.root.seeds[7:13]) == count,
    "They threaten a capture of {S}": lambda r, count: count in [ply.haul for ply in _raids(r)],
    "Their last turn sowed into your row, so count your pits afresh": lambda r: r.previous.given,
    "Keep an eye on the {S} in {P}": lambda r, count, pits: any(
        pits <= ply.taken and r.root.seeds[min(pits)] == count for ply in r.line[::2]
    ),
    "Keep an eye on {P}, where a capture can come": lambda r, pits: any(
        pits <= ply.taken for ply in r.line[::2]
    ),
    "{P} (?:is|are each) one seed away from a two or a three": lambda r, pits: (
        pits == {hole for hole in range(7, 13) if r.root.seeds[hole] + 1 in (2, 3)}
    ),
    "No pit of theirs holds one seed or two yet": lambda r: not {1, 2} & {*r.root.seeds[7:13]},
    "No pit of yours ends in your store just now": lambda r: not _relays(r),
    "You could earn another sowing with {P}, but need not begin there": lambda r, pits: (
        pits == _relays(r) and r.key.lifted[0] not in pits
    ),
    "{N} of your pits end in your store, and so earn another sowing": lambda r, count: (
        len(_relays(r)) == count
    ),
    "Count where the last seed of each pit would fall": lambda _: True,
    "The turn that stores the most is not the answer": lambda r: (
        max(ply.turn.gain for ply in choices(r.root, True)) > r.key.turn.gain
    ),
    "Your move is a single sowing": lambda r: len(r.key.lifted) == 1,
    "Your move is a chain of {N} sowings": lambda r, count: len(r.key.lifted) == count,
    # Wins in 1
    "Make them sow their last seeds, at a moment when you cannot feed them": lambda r: (
        _is_oware(r) and _runs_bare(r)
    ),
    "Make them sow their last seeds, and keep enough at home to win the sweep": _runs_bare,
    "Capture the last seeds in their row, and win with those left in your own": lambda r: (
        _is_swept(r) and r.key.taken and not any(r.key.board[7:13])
    ),
    "End each sowing in your store, and sow again until you have enough": lambda r: (
        all(sowing.last == 6 for sowing in r.key.turn.sowings) and not _is_swept(r)
    ),
    "End in your store to sow again, until a last sowing brings you enough": lambda r: (
        len(r.key.lifted) > 1 and not _is_swept(r)
    ),
    "End in an empty pit of yours: these rules store that seed all the same": lambda r: (
        r.key.haul == 1
    ),
    "You need no capture: sowing as far as your store is enough": lambda r: (
        not r.key.haul and not _is_swept(r)
    ),
    "Bring {N} of their pits (?:in a row )?to two or three"
    "(?: with your last seed|, ending in the last of them)": lambda r, count: (
        len(r.key.taken) == count and r.key.sown[-1] == max(r.key.taken)
    ),
    "End in your store to sow again, and finish the turn with a capture": lambda r: (
        len(r.key.lifted) > 1 and r.key.taken
    ),
    "Land your last seed in an empty pit of yours that faces enough of theirs": lambda r: (
        r.key.taken == {12 - r.key.sown[-1]}
    ),
    # What the key is for
    "Play a grand slam although it captures nothing": lambda r: r.key.turn.sowings[0].spared,
    "Stop their threat first": lambda r: r.winners(r.root.other_side(), False),
    "Stop their threat with a capture": lambda r: (
        r.winners(r.root.other_side(), False) and r.key.taken
    ),
    "Let them capture {S}": lambda r, count: r.line[1].haul == count,
    "Settle for a capture of {S}": lambda r, count: (
        r.key.haul == count < max(ply.haul for ply in choices(r.root, True))
    ),
    r"Capture {S}\b(?! from)": lambda r, count: r.key.haul == count,
    "Save the seeds that they threaten to capture": _is_saved,
    "Give them no seed to play with": lambda r: not r.key.given,
    "Empty a pit for a later capture to land in": lambda r: any(
        ply.taken and ply.sown[-1] in r.key.lifted for ply in _later(r)
    ),
    "(?:Give one of your pits the right count|Load one of your pits) for a capture": lambda r: (
        _has_gained(r, [ply.lifted[-1] for ply in _later(r) if ply.taken])
    ),
    "Sow into a pit that you mean to capture": lambda r: _has_gained(
        r, [hole for ply in _later(r) for hole in ply.taken]
    ),
    "Give a pit the right count to reach your store": lambda r: _has_gained(
        r, [hole for ply in _later(r) for hole in ply.lifted if hole + r.key.board[hole] in (6, 19)]
    ),
    "Choose with care how to feed them": lambda r: not any(r.root.seeds[7:13]),
    "Empty your row to make them feed you": lambda r: _is_oware(r) and not any(r.key.board[:6]),
    "Add to your store": lambda r: r.key.turn.gain,
    "Sow into their row": lambda r: r.key.given,
    "Make a waiting move within your own row": lambda r: max(r.key.sown) < 6,
    # How the win comes
    "later take the last seeds in their row": lambda r: (
        r.finish.taken and not any(r.finish.board[7:13])
    ),
    "have them run out when you cannot feed them": lambda r: _is_oware(r) and _runs_bare(r),
    "hold on to enough seeds until their row runs bare": _runs_bare,
    "so that every move they have lets you win": lambda r: r.wins(r.key, 2),
    "threaten to win in more than one way": lambda r: (
        len(r.winners(r.key.turn.after.other_side())) > 1
    ),
    "go on to win with the help of {N} later captures": lambda r, count: (
        sum(bool(ply.taken) for ply in _later(r)) == count
    ),
    "finish with a second capture": lambda r: (
        [ply for ply in r.line[::2] if ply.taken] == [r.key, r.finish]
    ),
    "leave your hoard unsown until their row runs bare": lambda r: (
        _runs_bare(r)
        and any(
            r.root.seeds[hole] == max(r.root.seeds[:6])
            for hole in {*range(6)}.difference(*(ply.lifted for ply in r.line[::2]))
        )
    ),
    "finish with a capture from right round the board": lambda r: (
        r.finish.taken and len(r.finish.turn.sowings[-1].handfuls[0].path) >= 12
    ),
    "finish by capturing {N} pits at once": lambda r, count: len(r.finish.taken) == count,
    "finish by taking {S}": lambda r, count: r.finish.turn.gain == count,
    "make a capture later, and then store the rest": lambda r: (
        any(ply.taken for ply in _later(r)) and not r.finish.taken and not _is_swept(r)
    ),
    "finish with a chain of {N} sowings": lambda r, count: len(r.finish.lifted) == count,
    "store what you still need": lambda r: (
        not any(ply.taken for ply in _later(r)) and not _is_swept(r)
    ),
}
for wording, check in _FACTS.items():
    claim(wording)(check)
