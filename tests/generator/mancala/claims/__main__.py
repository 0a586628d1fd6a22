import sys
from pathlib import Path

from puzzles import collection
from puzzles.record_files import read_puzzles
from solver.mancala.two_player import SOLVER
from tests.generator.mancala.claims import check_explanation, check_hints
from tests.generator.mancala.claims.reading import CLAIMS, MET

files = list(map(Path, sys.argv[1:])) or collection.FOLDER.glob("mancala-*.jsonl")
puzzles = [puzzle for file in files for puzzle in read_puzzles(file) if puzzle.win_in]
for puzzle in puzzles:
    analyst = SOLVER.analyst(puzzle.position, puzzle.win_in)
    check_hints(analyst, puzzle)
    check_explanation(analyst, puzzle)
print(f"{len(puzzles)} puzzles: all {MET.total():,} claims hold. Not met:")
print(*(wording for wording, _ in CLAIMS.values() if wording not in MET), sep="\n")
