"""Proved puzzles for Kuan and Blokus Trigon. What this package exports is the public Python API.

Each name loads on first use, so that importing Trikuan does not load its engines. The modules
named `public` read the arguments, which may be text, so that the code behind them need not.
"""

import importlib
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.books.public import publish_book as publish_book
    from generator.books.public import read_spec as read_spec
    from generator.games import Request as Request
    from generator.public import explain as explain
    from generator.public import generate as generate
    from generator.public import hire as hire
    from generator.public import import_file as import_file
    from generator.public import verify as verify
    from puzzles.errors import IllegalMoveError as IllegalMoveError
    from puzzles.errors import InputError as InputError
    from puzzles.errors import StoreError as StoreError
    from puzzles.errors import TrikuanError as TrikuanError
    from puzzles.errors import UndecidedError as UndecidedError
    from puzzles.kuan.public import legal_moves as legal_moves
    from puzzles.kuan.public import parse_move as parse_move
    from puzzles.kuan.public import parse_position as parse_position
    from puzzles.kuan.public import play as play
    from puzzles.kuan.record import KuanPuzzle as KuanPuzzle
    from puzzles.public import parse_puzzle as parse_puzzle
    from puzzles.public import read_puzzles as read_puzzles
    from puzzles.record import Difficulty as Difficulty
    from puzzles.record import Puzzle as Puzzle
    from puzzles.store import Pool as Pool
    from puzzles.store.public import Selection as Selection
    from puzzles.store.public import open_store as open_store
    from puzzles.trigon.public import write_blksgf as write_blksgf
    from puzzles.trigon.record import TrigonProblem as TrigonProblem
    from puzzles.trigon.record import TrigonPuzzle as TrigonPuzzle
    from solver.deadline import Deadline as Deadline
    from solver.kuan.public import Search as Search
    from solver.trigon.public import solutions as solutions
    from solver.trigon.public import solve_solitaire as solve_solitaire
    from trikuan.checking import check as check
    from webapp.app import close_app as close_app
    from webapp.app import create_app as create_app


@cache
def _modules() -> dict[str, str]:
    """Each export's module. The imports above are the one list, for type checkers and for this."""
    import ast

    source = ast.parse(__spec__.loader.get_source(__name__))  # type: ignore[union-attr]
    imports = (node for node in ast.walk(source) if isinstance(node, ast.ImportFrom))
    return {each.asname: str(node.module) for node in imports for each in node.names if each.asname}


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return __dir__()
    if not (module := _modules().get(name)):
        raise AttributeError(f"module 'trikuan' has no attribute {name!r}")
    from trikuan.shadows import LAYERS, require_layer

    package = module.partition(".")[0]
    require_layer(package if package in LAYERS else LAYERS[-1])
    globals()[name] = export = getattr(importlib.import_module(module), name)
    return export


def __dir__() -> list[str]:
    return sorted(_modules())
