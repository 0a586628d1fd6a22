"""Proved puzzles for Kuan and Blokus Trigon. What this package exports is the public Python API.

Each name loads on first use, so that importing Trikuan does not load its engines.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.books.publishing import publish_book as publish_book
    from generator.books.spec import read_spec as read_spec
    from generator.games import Request as Request
    from generator.games import explain as explain
    from generator.importing import import_file as import_file
    from generator.runs import generate as generate
    from generator.verifying import verify as verify
    from generator.workers import hire as hire
    from puzzles.errors import IllegalMoveError as IllegalMoveError
    from puzzles.errors import InputError as InputError
    from puzzles.errors import StoreError as StoreError
    from puzzles.errors import TrikuanError as TrikuanError
    from puzzles.errors import UndecidedError as UndecidedError
    from puzzles.games import parse_puzzle as parse_puzzle
    from puzzles.kuan.notation import parse_move as parse_move
    from puzzles.kuan.notation import parse_position as parse_position
    from puzzles.kuan.record import KuanPuzzle as KuanPuzzle
    from puzzles.kuan.rules import legal_moves as legal_moves
    from puzzles.kuan.rules import play as play
    from puzzles.record import Difficulty as Difficulty
    from puzzles.record import Puzzle as Puzzle
    from puzzles.record_files import read_puzzles as read_puzzles
    from puzzles.store import Pool as Pool
    from puzzles.store import Selection as Selection
    from puzzles.store import open_store as open_store
    from puzzles.trigon.checking.checker import check as check
    from puzzles.trigon.formats.blksgf import write_blksgf as write_blksgf
    from puzzles.trigon.record import TrigonProblem as TrigonProblem
    from puzzles.trigon.record import TrigonPuzzle as TrigonPuzzle
    from solver.deadline import Deadline as Deadline
    from solver.kuan.search import Search as Search
    from solver.trigon.cpsat_model import solutions as solutions
    from solver.trigon.solitaire import solve_solitaire as solve_solitaire
    from webapp.app import close_app as close_app
    from webapp.app import create_app as create_app

_EXPORTS = {
    "generator.books.publishing": ["publish_book"],
    "generator.books.spec": ["read_spec"],
    "generator.games": ["Request", "explain"],
    "generator.importing": ["import_file"],
    "generator.runs": ["generate"],
    "generator.verifying": ["verify"],
    "generator.workers": ["hire"],
    "puzzles.errors": [
        "IllegalMoveError",
        "InputError",
        "StoreError",
        "TrikuanError",
        "UndecidedError",
    ],
    "puzzles.games": ["parse_puzzle"],
    "puzzles.kuan.notation": ["parse_move", "parse_position"],
    "puzzles.kuan.record": ["KuanPuzzle"],
    "puzzles.kuan.rules": ["legal_moves", "play"],
    "puzzles.record": ["Difficulty", "Puzzle"],
    "puzzles.record_files": ["read_puzzles"],
    "puzzles.store": ["Pool", "Selection", "open_store"],
    "puzzles.trigon.checking.checker": ["check"],
    "puzzles.trigon.formats.blksgf": ["write_blksgf"],
    "puzzles.trigon.record": ["TrigonProblem", "TrigonPuzzle"],
    "solver.deadline": ["Deadline"],
    "solver.kuan.search": ["Search"],
    "solver.trigon.cpsat_model": ["solutions"],
    "solver.trigon.solitaire": ["solve_solitaire"],
    "webapp.app": ["close_app", "create_app"],
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names}


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return __dir__()
    if name not in _MODULES:
        raise AttributeError(f"module 'trikuan' has no attribute {name!r}")
    return getattr(importlib.import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return sorted(_MODULES)
