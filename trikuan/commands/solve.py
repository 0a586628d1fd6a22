"""`trikuan solve`."""

from trikuan.cli import LazyGroup

command = LazyGroup(
    "solve",
    help="Solve a Kuan position or a Trigon problem.",
    module="trikuan.commands.solve_{}",
    summaries={
        "kuan": "Find the exact value of a position.",
        "trigon": "Solve a puzzle, finish a game, or lay all 88 pieces.",
    },
)
