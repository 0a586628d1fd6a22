"""Proved puzzles for Kuan, Blokus Trigon and other games. This package exports the public API.

Each name loads on first use, so that importing Trikuan does not load its engines. The modules
named `public` read the arguments, which may be text, so that the code behind them need not.
"""

import importlib
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.books.planning.spec import Spec as Spec
    from generator.books.public import publish_book as publish_book
    from generator.books.public import read_spec as read_spec
    from generator.books.publishing import Published as Published
    from generator.compositions import Composition as Composition
    from generator.findings import Flaw as Flaw
    from generator.findings import Repair as Repair
    from generator.games import Request as Request
    from generator.importing import Import as Import
    from generator.importing import Regraded as Regraded
    from generator.importing import Retitled as Retitled
    from generator.notes import Note as Note
    from generator.public import compose as compose
    from generator.public import explain as explain
    from generator.public import generate as generate
    from generator.public import hire as hire
    from generator.public import import_file as import_file
    from generator.public import verify as verify
    from generator.verifying import Soundness as Soundness
    from generator.verifying import Verification as Verification
    from generator.workers import Workers as Workers
    from puzzles.byline import Byline as Byline
    from puzzles.errors import IllegalMoveError as IllegalMoveError
    from puzzles.errors import InputError as InputError
    from puzzles.errors import StoreError as StoreError
    from puzzles.errors import TrikuanError as TrikuanError
    from puzzles.errors import UndecidedError as UndecidedError
    from puzzles.hexrow.record import HexRowProblem as HexRowProblem
    from puzzles.hexrow.record import HexRowPuzzle as HexRowPuzzle
    from puzzles.kuan.public import KuanColour as KuanColour
    from puzzles.kuan.public import legal_moves as legal_moves
    from puzzles.kuan.public import parse_move as parse_move
    from puzzles.kuan.public import parse_position as parse_position
    from puzzles.kuan.public import play as play
    from puzzles.kuan.record import KuanProblem as KuanProblem
    from puzzles.kuan.record import KuanPuzzle as KuanPuzzle
    from puzzles.kuan.rules import Move as Move
    from puzzles.kuan.rules import Position as Position
    from puzzles.kuan.rules import Stock as Stock
    from puzzles.kuan.rules import Turn as Turn
    from puzzles.kuan.rules import Win as Win
    from puzzles.lightning.record import LightningProblem as LightningProblem
    from puzzles.lightning.record import LightningPuzzle as LightningPuzzle
    from puzzles.magnet.record import MagnetProblem as MagnetProblem
    from puzzles.magnet.record import MagnetPuzzle as MagnetPuzzle
    from puzzles.mancala.public import MancalaPosition as MancalaPosition
    from puzzles.mancala.public import MancalaTurn as MancalaTurn
    from puzzles.mancala.public import mancala_turns as mancala_turns
    from puzzles.mancala.public import play_mancala as play_mancala
    from puzzles.mancala.record import MancalaProblem as MancalaProblem
    from puzzles.mancala.record import MancalaPuzzle as MancalaPuzzle
    from puzzles.public import parse_puzzle as parse_puzzle
    from puzzles.public import read_puzzles as read_puzzles
    from puzzles.record import Difficulty as Difficulty
    from puzzles.record import Problem as Problem
    from puzzles.record import Puzzle as Puzzle
    from puzzles.store import Pool as Pool
    from puzzles.store.public import Selection as Selection
    from puzzles.store.public import Store as Store
    from puzzles.store.public import open_store as open_store
    from puzzles.svg import COLOUR as COLOUR
    from puzzles.svg import MONOCHROME as MONOCHROME
    from puzzles.svg import Palette as Palette
    from puzzles.svg import Svg as Svg
    from puzzles.trigon.board import Cell as Cell
    from puzzles.trigon.checking.report import Action as Action
    from puzzles.trigon.checking.report import CheckVerdict as CheckVerdict
    from puzzles.trigon.checking.report import Correction as Correction
    from puzzles.trigon.checking.report import ReplayedMove as ReplayedMove
    from puzzles.trigon.checking.report import Report as Report
    from puzzles.trigon.checking.report import ReportedFault as ReportedFault
    from puzzles.trigon.faults import FaultKind as FaultKind
    from puzzles.trigon.formats.photo import PhotoPlace as PhotoPlace
    from puzzles.trigon.pieces import Piece as Piece
    from puzzles.trigon.pieces import Placement as Placement
    from puzzles.trigon.public import TrigonColour as TrigonColour
    from puzzles.trigon.public import write_blksgf as write_blksgf
    from puzzles.trigon.record import Kind as Kind
    from puzzles.trigon.record import TrigonProblem as TrigonProblem
    from puzzles.trigon.record import TrigonPuzzle as TrigonPuzzle
    from puzzles.trigon.transcript import Format as Format
    from puzzles.two_player.record import TwoPlayerDraft as TwoPlayerDraft
    from puzzles.two_player.rules import Result as Result
    from solver.deadline import Deadline as Deadline
    from solver.kuan.public import Search as Search
    from solver.mancala.public import MancalaSearch as MancalaSearch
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
