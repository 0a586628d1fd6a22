from generator.books.layout.cutting import cheapest_runs


def lengths(runs):
    return [run.stop - run.start for run in runs]


def test_equal_ways_leave_the_short_run_to_the_end():
    assert lengths(cheapest_runs(5, [1, 2], lambda *_: 1)) == [2, 2, 1]


def test_runs_that_are_not_allowed_are_avoided():
    def cost(start, end):
        return None if start <= 1 < end and end - start > 1 else 1

    assert lengths(cheapest_runs(4, [1, 2], cost)) == [1, 1, 2]
    assert cheapest_runs(4, [2], cost) is None
