"""The first ten daily puzzles that one run made at each grade: the position, then N."""

from puzzles.kuan.record import KuanProblem

_STATEMENTS = b"""\
....b/.b.r./r.rrr/rb..r/bb... 2r1b 1r4b 1
...../.b..b/.r.bb/...b./r.rbb 2r2b 5r1b 2
...b./..bbr/rb..r/.b.br/..r.. 3r1b 2r3b 2
..bbb/..r../r..b./b..../b.rrr 5r1b 0r3b 1
...../...bb/...../.rbr./rbrrr 1r5b 3r1b 2
...b./.r.bb/.rb../b.rb./r..rr 2r2b 2r2b 2
...br/.b..r/r.b../b..br/r..r. 2r4b 2r1b 2
...bb/rr.b./r..br/bb.../..r.r 2r2b 2r2b 2
...../b.r.b/.bbr./.bb../b.r.. 4r1b 3r2b 2
...b./.r.../b.rb./bbbrr/r..b. 3r1b 2r2b 2
...../....b/bb..r/r..r./rrbbr 1r4b 3r1b 3
...../...b./..b../...br/rrbr. 5r1b 1r5b 2
....b/.br../bb..r/.b.../...r. 6r1b 1r4b 2
....b/.r.../r...b/b.b../.r.r. 5r1b 1r5b 2
....b/..r.r/r...b/..b.b/...b. 5r1b 2r4b 2
..bbb/b...b/rbr../...rb/r..r. 2r2b 3r1b 3
...br/...r./rrbbr/.r.../b.r.. 1r5b 2r1b 3
...br/rb.r./..b.b/.b..b/r.r.b 3r1b 2r2b 2
...b./..b../br..b/.rrr./...r. 2r3b 3r3b 3
....b/..br./r.r.r/..b../..b.b 4r2b 2r3b 3
...bb/.rr../rb..b/....b/..b.r 3r2b 3r2b 3
....b/.bb.b/rr..b/...r./..b.. 3r2b 4r2b 4
...br/.r..r/b...b/r..../bbrbb 2r2b 3r1b 3
....b/...br/r.bbb/b..../....r 2r3b 5r1b 4
...b./rrr.b/..br./....r/brb.. 2r2b 2r3b 3
....b/r...b/rr..r/.br../..r.. 1r5b 3r2b 3
....b/...b./r..b./b..rr/r.... 3r3b 3r3b 4
...b./b...b/.b.b./....b/brrb. 3r2b 5r0b 3
...b./.r.b./r...b/....r/r.b.. 2r4b 4r2b 4
...../..brb/...b./r..rb/..r.. 3r3b 3r3b 4
...b./...br/r..../....r/bb.rr 2r4b 3r2b 5
...../.b.b./..rbb/r.b../b.... 5r1b 3r3b 5
..b../....r/r..r./.rr../.br.b 1r5b 3r2b 5
...../...b./b...b/r.r.b/.bbb. 5r1b 3r2b 5
...b./.b..r/bb..r/b..../b.b.. 3r2b 5r1b 5
....b/....b/...r./r.br./..r.r 3r3b 2r4b 4
...../.b.b./..brr/...../r.b.b 5r1b 2r4b 4
....b/r..bb/r...r/...b./...r. 2r4b 4r2b 5
....b/..rr./.r.../rr..b/r.... 3r3b 1r5b 5
....b/..b../b...b/...br/...br 4r2b 4r2b 6
"""

GENERATED = [KuanProblem.unpack(line) for line in _STATEMENTS.splitlines()]
