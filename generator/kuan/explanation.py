"""A puzzle's explanation. Every claim in it is read from the rules or from the search."""

from collections.abc import Iterable, Iterator, Sequence

from generator.games import Note
from generator.kuan.grading import appeal, moves_survived
from generator.kuan.study import Study
from puzzles.kuan.rules import Move, Turn, cell_name, winning_moves
from solver.kuan.analysis import after_a_pass, pincers_first, threats, turns_from
from solver.kuan.wording import capture, counted, listed, winning_effect

_DEFENCES_SHOWN = 3
_THREATS_SHOWN = 2


def explain(study: Study) -> list[Note]:
    notes = [_key(study)]
    if study.win_in > 1:
        notes += [_threat(study), *_defences(study)]
    if study.win_in > 2:
        notes.append(_main_line(study))
    return [*notes, _tempting_try(study)]


def _note(topic: str, text: str, line: Sequence[Turn], marked: Iterable[Turn]) -> Note:
    cells = dict.fromkeys(cell_name(turn.move.cell) for turn in marked)
    moves = tuple(str(turn.move) for turn in line)
    return Note(topic=topic, text=text, cells=tuple(cells), moves=moves)


def _key(study: Study) -> Note:
    key = study.key
    colour, cell = key.move.colour, cell_name(key.move.cell)
    text = f"Play {key.move}, a {colour} stone on {cell}."
    if key.win:
        text += f" It {winning_effect(key)}."
    elif key.taken:
        left = counted(key.after.mover.of(colour), f"{colour} stone")
        text += f" It {capture(key)}, and the refill leaves your opponent with {left}."
    return _note("key", text, [key], [key])


def _threat(study: Study) -> Note:
    analyst, key = study.analyst, study.key
    passed = after_a_pass(key.after)
    marked = list({turn.move.cell: turn for turn in threats(key.after)}.values())[:_THREATS_SHOWN]
    if len(marked) == 1:
        text = f"This threatens {marked[0].move}, which {winning_effect(marked[0])}."
    elif marked:
        text = f"This threatens to win at once with {listed([turn.move for turn in marked], 'or')}."
    elif analyst.wins_within(passed, study.win_in - 1):
        value = analyst.value(passed)
        marked = [next(analyst.best_turns(passed, value))]
        text = f"This threatens to win in {counted(value, 'move')}, starting with {marked[0].move}."
    elif analyst.wins(passed):
        text = "This makes no quick threat, but your opponent has to move, and every move loses."
    else:
        text = "This threatens nothing, but your opponent cannot pass, and every move loses."
    return _note("threat", text, [key], marked)


def _defences(study: Study) -> Iterator[Note]:
    shown = _main_defences(study)
    others = [turn for turn in turns_from(study.key.after) if turn not in dict(shown)]
    for number, (defence, answer) in enumerate(shown, 1):
        text = f"If your opponent plays {defence.move}, "
        if answer.win:
            text += f"your {answer.move} {winning_effect(answer, 'they')}."
        else:
            rest = _time_left(study.analyst.turn_value(answer) - 1, "your")
            text += f"answer {answer.move} and win {rest}."
        if number == len(shown) and others:
            text += _other_defences(study, others)
        yield _note("defence", text, [study.key, defence, answer], [defence, answer])


def _main_defences(study: Study) -> list[tuple[Turn, Turn]]:
    """The main line's defence, then the most stubborn of those that need a different answer."""
    analyst = study.analyst
    shown = [(study.line[1], study.line[2])]
    defences = [turn for turn in pincers_first(study.key.after) if turn != study.line[1]]
    if study.win_in > 2:
        defences = [turn for turn in defences if analyst.survives(turn, 1)]
    for defence in sorted(defences, key=lambda turn: _stubbornness(study, turn), reverse=True):
        if len(shown) == _DEFENCES_SHOWN:
            break
        value = analyst.value(defence.after)
        answers = list(analyst.keeping_value(pincers_first(defence.after), value))
        known: set[Move] = {answer.move for _, answer in shown}
        if known.isdisjoint(answer.move for answer in answers):
            shown.append((defence, answers[0]))
    return shown


def _stubbornness(study: Study, defence: Turn) -> tuple[int, int]:
    return study.analyst.value(defence.after), -len(winning_moves(defence.after))


def _other_defences(study: Study, others: list[Turn]) -> str:
    if any(study.analyst.survives(turn, 1) for turn in others):
        return ""
    return " After any other reply you win at once."


def _main_line(study: Study) -> Note:
    *lead_up, finish = study.line
    exchanges = zip(lead_up[::2], lead_up[1::2], strict=True)
    moves = " ".join(
        f"{number}. {turn.move} {defence.move}"
        for number, (turn, defence) in enumerate(exchanges, 1)
    )
    text = f"The best defence goes {moves}. Then {finish.move} {winning_effect(finish)}."
    return _note("line", text, study.line, [finish])


def _tempting_try(study: Study) -> Note:
    analyst = study.analyst
    others = study.tries or [turn for turn in turns_from(study.position) if turn != study.key]
    tempting = max(others, key=lambda turn: (appeal(study, turn), moves_survived(study, turn)))
    line = analyst.best_play(tempting.after)
    reply, length = line[0], len(line) // 2 + 1
    still_wins = len(line) % 2 == 0
    if still_wins:
        failure = (
            f"it is too slow: after {reply.move} the win takes {counted(length, 'move')} in all"
        )
    elif reply.win:
        failure = f"your opponent's {reply.move} {winning_effect(reply, 'you')}"
    else:
        failure = f"your opponent answers {reply.move} and wins {_time_left(length - 1, 'their')}"
    text = f"{tempting.move} {_temptation(tempting, still_wins)}, but {failure}."
    return _note("try", text, [tempting, *line], [tempting, reply])


def _time_left(moves: int, whose: str) -> str:
    return f"with {whose} next move" if moves == 1 else f"in {counted(moves, 'more move')}"


def _temptation(turn: Turn, still_wins: bool) -> str:
    reasons = [capture(turn)] if turn.taken else []
    reasons += [f"threatens {threat.move}" for threat in threats(turn.after)[:1]]
    return listed(reasons or ["also wins" if still_wins else "looks harmless"])
