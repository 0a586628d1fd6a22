"""The flaws of a position by their definitions, from a table of each move's fastest win."""

from collections import Counter


class BruteFlaws:
    """For a game whose moves have one result each. `lengths` gives a position's winning moves."""

    def __init__(self, rules, lengths):
        self.rules, self.lengths = rules, lengths

    def win_in(self, position):
        return min(self.lengths(position).values(), default=None)

    def keys(self, position):
        """The first of each idea."""
        lengths, found = self.lengths(position), {}
        for turn in self._turns(position):
            if lengths.get(turn.move, 0) == self.win_in(position):
                found.setdefault(self.rules.idea(turn), turn)
        return list(found.values())

    def duals(self, position):
        """The positions at which a main line forks, under moves that have no line without one."""
        found = set()
        for key in self.keys(position):
            if not self._is_clean(position, key):
                for after in self._defended(position, key):
                    found |= self.duals(after) | ({after} if self.keys(after)[1:] else set())
        return found

    def check(self, position, flaws):
        """That these are all the flaws that the play has, and that their lines show them."""
        win_in, kinds = self.win_in(position), Counter(flaw.kind for flaw in flaws)
        assert kinds["no-win"] == (win_in is None)
        if win_in is None:
            return
        keys = [key.text for key in self.keys(position)]
        seconds = [flaw.moves[0] for flaw in flaws if flaw.kind == "second-key"]
        assert seconds == (keys if keys[1:] else [])
        safe = {self.rules.idea(turn) for turn in self._turns(position) if self._is_safe(turn)}
        assert kinds["too-few-tries"] == (win_in > 1 and len(safe) < 3)
        forks = []
        for flaw in (flaw for flaw in flaws if flaw.kind in ("second-key", "dual")):
            line = self.rules.play_line(position, flaw.moves)
            assert len(line[::2]) == win_in
            assert line[-1].result == ("win" if len(line) % 2 else "loss")
            if flaw.kind == "dual":
                forks.append(fork := line[flaw.after - 1].after)
                assert list(flaw.choices) == [key.text for key in self.keys(fork)]
        assert Counter(forks) == Counter(self.duals(position))

    def _is_clean(self, position, key):
        if self.win_in(position) <= 2:
            return True
        answers = ((after, self.keys(after)) for after in self._defended(position, key))
        return any(len(keys) == 1 and self._is_clean(after, keys[0]) for after, keys in answers)

    def _defended(self, position, key):
        replies = (reply.after for reply in self._turns(key.after) if not reply.result)
        return [after for after in replies if self.win_in(after) == self.win_in(position) - 1]

    def _is_safe(self, turn):
        if turn.result:
            return turn.result != "loss"
        return all(reply.result != "win" for reply in self._turns(turn.after))

    def _turns(self, position):
        return [self.rules.turns(position, move)[0] for move in self.rules.moves(position)]
