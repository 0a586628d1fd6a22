"""Sound puzzles whose every detail the tests may rely on."""

from puzzles.kuan.record import KuanPuzzle


def puzzle(position, solution, history, themes=""):
    return KuanPuzzle.parse(
        {
            "position": position,
            "win_in": len(solution.split()) // 2 + 1,
            "difficulty": "easy",
            "solution": solution.split(),
            "history": history.split(),
            "themes": themes.split(),
        }
    )


def altered(record, **fields):
    return KuanPuzzle.parse(record.fields() | fields)


WIN_IN_1 = puzzle(
    "....b/.b.r./r.rrr/rb..r/bb... 2r1b 1r4b",
    "Rb3",
    "Ra2 Re2 Re3 Bd3 Be5 Rd4 Bb1 Bb4 Bb2 Rc3 Ba1 Ra3",
    "wedge five",
)
#: Other first moves win too, more slowly.
WIN_IN_2 = puzzle(
    "..b../..r../bbrbb/.rb.b/r.r.. 4r1b 1r2b",
    "Rb4 Ba4 Bd4",
    "Bb3 Rc1 Bd3 Rc3 Bb2 Bc5 Ba3 Bc2 Ra1 Rc4 Be2 Be3",
    "wedge double-threat refill",
)
WIN_IN_3 = puzzle(
    "...../....b/bb..r/r..r./rrbbr 1r4b 3r1b",
    "Bd3 Rc3 Bd4 Re5 Bd5",
    "Bc1 Ra2 Bb3 Rd2 Ba3 Rb1 Re1 Bd1 Ra1 Re3 Be4",
    "recapture sacrifice forced-five double-threat five",
)
WIN_IN_4 = puzzle(
    "....b/.bb.b/rr..b/...r./..b.. 3r2b 4r2b",
    "Bb2 Rc3 Rc5 Ra1 Rd5 Bb1 Bb5",
    "Ra3 Rb3 Re4 Be3 Bc1 Rd2 Bb4 Bc4 Be5",
    "long-pincer zugzwang multi-pincer refill",
)
WIN_IN_5 = puzzle(
    "...b./...br/r..../....r/bb.rr 2r4b 3r2b",
    "Ba2 Rc4 Bb3 Rc3 Rb4 Bc1 Be3 Bd3 Ba4",
    "Ra3 Bd4 Ba1 Re2 Bd5 Re1 Bb1 Rd1 Re4",
    "quiet-key restraint multi-pincer refill",
)
EXAMPLES = [WIN_IN_1, WIN_IN_2, WIN_IN_3, WIN_IN_4, WIN_IN_5]
