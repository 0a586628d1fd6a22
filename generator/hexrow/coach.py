"""Hints and explanations in Hex Row's own ideas."""

from generator.hexrow.ideas import fourth_points, is_closed_shape, is_gap, is_shut_out
from generator.notes import Note
from generator.two_player.coach import Coach
from generator.two_player.tries import failing
from puzzles.hexagon import NAMES
from puzzles.hexrow.position import Position, Tile, matches
from puzzles.hexrow.rules import PASS, Turn, row_made
from puzzles.language import Phrase, joined, listed, phrase, plural, spelled


class HexRowCoach(Coach[Position, Turn]):
    def temptations(self) -> list[Turn]:
        """Above all, a threat that the opponent can take over. A win in 1 needs no try."""
        if self.study.win_in == 1:
            return []
        turns = failing(self.study, self.analyst.turns(self.study.position))
        return list(filter(self.analyst.threatens, turns)) or super().temptations()

    def notice(self) -> Note:
        if self.study.win_in == 1:
            return Note(topic="notice", text=phrase("A row is just one tile short."))
        reach, named = self._opponents_reach()
        cells = tuple(NAMES[point] for point, tile in self.study.position.board if tile in named)
        return Note(topic="notice", text=joined(reach, self.few_safe_moves()), cells=cells)

    def reveal(self) -> Note:
        if self.study.key.move == PASS:
            return Note(topic="move", text=phrase("None of your tiles can be laid, so pass."))
        return super().reveal().model_copy(update={"pieces": (self.study.key.move.tile,)})

    def idea(self) -> Phrase:
        study = self.study
        if study.win_in == 1 and is_gap(study):
            return phrase("Fill the gap in a row with a tile that matches a neighbour.")
        if study.win_in == 1:
            return phrase("Lengthen a row of three with a tile that matches a neighbour.")
        if study.win_in > 2:
            return plural(
                "Leave your opponent just one move that does not lose at once, and have an answer.",
                "Leave your opponent just {count} moves that do not lose at once, "
                "and have an answer to each.",
                spelled(self._stubborn_replies()),
            )
        if study.threat:
            return phrase("Leave a row one tile short, where only a tile of yours matches.")
        if is_closed_shape(study):
            return phrase("Close the shape, so that any reply leaves a row one tile short.")
        if is_shut_out(study):
            return phrase("Leave your opponent nothing to lay but the third tile of a row.")
        return super().idea()

    def way(self, defence: Turn) -> Phrase:
        if defence.move == PASS:
            return phrase("Your opponent has to pass.")
        if len(row_made(defence)) == 3:
            return phrase("Your opponent can make a row of three.")
        before, after = (dict(each.after.board) for each in (self.study.key, defence))
        if fourth_points(after) - fourth_points(before):
            return phrase("Your opponent can leave a row with one gap.")
        return phrase("Your opponent can avoid laying the third tile of a row.")

    def _opponents_reach(self) -> tuple[Phrase, list[Tile]]:
        """A row that is one tile short goes to whoever can match there first."""
        hand, tiles = self.study.position.opponent, dict(self.study.position.board).values()
        some = [tile for tile in tiles if any(matches(tile, held) for held in hand)]
        others = [tile for tile in tiles if tile not in some]
        if not some:
            return phrase("Your opponent can match no tile on the board."), []
        if not others:
            return phrase("Your opponent can match every tile on the board."), []
        if len(some) < len(others):
            return phrase("Your opponent can match only {tiles}.", tiles=listed(some)), some
        return phrase("Your opponent has no match for {tiles}.", tiles=listed(others, "or")), others

    def _stubborn_replies(self) -> int:
        replies = self.analyst.turns(self.study.key.after)
        return sum(self.analyst.survives(reply, 1) for reply in replies)
