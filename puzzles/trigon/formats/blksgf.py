"""Pentobi's `.blksgf` files: what the SGF properties mean in Trigon."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from puzzles.error_places import error_on_line
from puzzles.errors import InputError
from puzzles.language import Phrase, phrase
from puzzles.trigon.board import Cell, cell_names, parse_cell
from puzzles.trigon.formats.sgf import TREE_START, Node, Property, line_at, parse_tree
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.transcript import (
    MAX_STEPS,
    Format,
    Move,
    SetUp,
    Step,
    Transcript,
    Turn,
    require_few_cells,
)
from puzzles.trigon.variants import FOUR_PLAYER, Variant, another_game, variant_named
from puzzles.typed import narrow

_NUMBERS = {colour: str(number) for number, colour in enumerate(Colour, 1)}
_MOVES = {name: colour for colour in Colour for name in (_NUMBERS[colour], colour.name)}
_SET_UPS = {f"A{number}": colour for colour, number in _NUMBERS.items()}
_OF_TWO_COLOUR_GAMES = {"B", "W", "AB", "AW"}
_NUMBERED_GAMES = {"1": "Go", "2": "Othello", "3": "chess", "4": "Gomoku", "6": "backgammon"}

_MOVE_PROPERTY = re.compile(rf";\s*+(?:{'|'.join(_MOVES)})\s*+\[", re.IGNORECASE)
_LIKE_A_MOVE = re.compile(r"A?[0-9]+")
_ONLY_MAIN_LINE = phrase("Only the main line was read, not its variations.")


def read_blksgf(text: str) -> Transcript:
    """The main line of the first game in the text."""
    opening = TREE_START.search(text)
    start = opening.start() if opening else 0
    tree = parse_tree(text, start)
    variant = _variant(tree.main_line[0], line_at(text, start))
    notes = [_ONLY_MAIN_LINE] if tree.has_variations else []
    notes += _notes_on_other_text(text, start, tree.end)
    _require_few_steps(tree.main_line)
    steps = tuple(step for node in tree.main_line for step in _steps(node, variant))
    return Transcript(Format.BLKSGF, steps, variant, tuple(notes))


def write_blksgf(
    moves: Iterable[Placement], variant: Variant = FOUR_PLAYER, set_up: Iterable[Placement] = ()
) -> str:
    """A game as Pentobi reads it: the moves, after any pieces that are set up."""
    values = dict.fromkeys(Colour, "")
    for colour, cells in set_up:
        values[colour] += f"[{variant.format_cells(cells)}]"
    set_ups = "".join(name + values[colour] for name, colour in _SET_UPS.items() if values[colour])
    lines = [f";{_NUMBERS[colour]}[{variant.format_cells(cells)}]" for colour, cells in moves]
    return "\n".join(["(", f";GM[{variant.name}]CA[UTF-8]{set_ups}", *lines, ")", ""])


def _variant(root: Node, line: int) -> Variant:
    game = next((found for found in root if found.name == "GM"), None)
    if game is None:
        opening = f"(;GM[{FOUR_PLAYER.name}]"
        raise error_on_line(line, phrase("the game is not named: begin it {text}", text=opening))
    name = next(game.values())
    if variant := variant_named(name):
        return variant
    raise error_on_line(game.line, another_game(_NUMBERED_GAMES.get(name, name)))


def _notes_on_other_text(text: str, start: int, end: int) -> Iterator[Phrase]:
    """Text around the game is skipped, unless that would lose moves of this game."""
    next_game = TREE_START.search(text, end)
    gap_end = next_game.start() if next_game else len(text)
    if lost := _MOVE_PROPERTY.search(text, 0, start) or _MOVE_PROPERTY.search(text, end, gap_end):
        raise error_on_line(
            line_at(text, lost.end()), phrase("a move is outside the game's brackets")
        )
    if text[:start].strip():
        yield phrase("The text before the game was ignored.")
    if next_game:
        yield phrase(
            "Only the first game was read: another begins on line {line}.",
            line=str(line_at(text, gap_end)),
        )
    elif text[end:].strip("\x00\x1a \t\n"):
        yield phrase("The text after the game's last bracket was ignored.")


def _require_few_steps(main_line: list[Node]) -> None:
    steps = 0
    for found in (found for node in main_line for found in node):
        if found.name in _SET_UPS or found.name == "AE":
            steps += found.written_values.count("[")
        else:
            steps += found.name in _MOVES
        if steps > MAX_STEPS:
            cause = phrase(
                "the main line has more than the limit of {limit} moves and set-up pieces",
                limit=MAX_STEPS,
            )
            raise error_on_line(found.line, cause)


def _steps(node: Node, variant: Variant) -> Iterator[Step]:
    """A node's set-up comes before its move, in whatever order they are written."""
    added: list[Placement] = []
    removed: set[Cell] = set()
    turns: list[Step] = []
    moves: list[Step] = []
    line = 0
    for found in node:
        try:
            if found.name in _SET_UPS:
                added += _set_up_pieces(found, variant)
                line = line or found.line
            elif found.name == "AE":
                removed.update(*(variant.from_file(_cells(value)) for value in found.values()))
                line = found.line
            elif found.name == "PL":
                turns += _turn(narrow(next(found.values())), variant)
            elif found.name in _MOVES:
                moves += _move(found, variant)
            elif found.name in _OF_TWO_COLOUR_GAMES or _LIKE_A_MOVE.fullmatch(found.name):
                raise InputError(
                    phrase(
                        "{property}[...] names no colour of Trigon: moves are 1[...] to 4[...], "
                        "and set-up pieces A1[...] to A4[...]",
                        property=found.name[:20],
                    )
                )
        except InputError as error:
            raise error_on_line(found.line, error) from error
    if added or removed:
        yield SetUp(tuple(added), frozenset(removed), line)
    yield from turns + moves


def _set_up_pieces(found: Property, variant: Variant) -> Iterator[Placement]:
    for cells in filter(None, map(_cells, found.values())):
        if len(set(cells)) < len(cells):
            repeated, _ = Counter(cells).most_common(1)[0]
            raise InputError(phrase("a set-up piece lists {cell} twice", cell=repeated))
        yield Placement(_in_play(_SET_UPS[found.name], variant), variant.from_file(cells))


def _move(found: Property, variant: Variant) -> Iterator[Step]:
    colour = _MOVES[found.name]
    if listed := Counter(_cells(",".join(found.values()))):
        placement = Placement(_in_play(colour, variant), variant.from_file(listed))
        yield Move(placement, variant.from_file(cell for cell in listed if listed[cell] > 1))
    elif colour in variant.colours:
        yield Turn(variant.colour_after(colour))


def _turn(value: str, variant: Variant) -> Iterator[Turn]:
    name = {"B": "1", "W": "2"}.get(value.upper(), value.upper())
    if name in _MOVES:
        yield Turn(_in_play(_MOVES[name], variant))
    elif name:
        raise InputError(
            phrase("PL must name a colour from 1 to 4, not {text}", text=repr(value[:20]))
        )


def _in_play(colour: Colour, variant: Variant) -> Colour:
    variant.require_in_play(colour)
    return colour


def _cells(value: str) -> list[Cell]:
    names = cell_names(value)
    require_few_cells(names)
    return [parse_cell(name) for name in names]
