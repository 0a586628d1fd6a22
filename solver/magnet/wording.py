"""What Magnet's turns do, in words. A move's notation names only the magnet's point."""

from collections.abc import Iterable

from puzzles.hexagon import CENTRE, NAMES, NEIGHBOURS
from puzzles.language import Phrase, joined, listed, phrase, phrase_in
from puzzles.magnet.position import Piece, king_of
from puzzles.magnet.turns import Turn, attackers, king_taker
from puzzles.two_player.rules import Result
from solver.two_player.wording import Wording


def yours(pieces: Iterable[Piece]) -> Phrase:
    def noun(piece: Piece) -> Phrase:
        if piece.is_king:
            return phrase("your king")
        if piece.is_trap:
            return phrase("your trap on {point}", point=NAMES[piece.point])
        return phrase("your piece on {point}", point=NAMES[piece.point])

    return listed(map(noun, pieces))


def theirs(pieces: Iterable[Piece]) -> Phrase:
    def noun(piece: Piece) -> Phrase:
        if piece.is_king:
            return phrase("their king")
        if piece.is_trap:
            return phrase("their trap on {point}", point=NAMES[piece.point])
        return phrase("their piece on {point}", point=NAMES[piece.point])

    return listed(map(noun, pieces))


def their_deed(reply: Turn) -> Phrase:
    """The most telling thing that a reply does, if it does not win."""
    if reply.taken:
        return phrase("That reply takes {pieces}.", pieces=yours(reply.taken))
    own, enemy = reply.after
    ends = {pull.end for pull in reply.pulls}
    guards = [each.piece for each in attackers(enemy, CENTRE) if each.piece.point in ends]
    if guards and king_of(own) in NEIGHBOURS[CENTRE]:
        return phrase("That reply guards the centre with {pieces}.", pieces=theirs(guards))
    pull = min(reply.pulls, key=lambda pull: not pull.piece.is_king)
    return phrase(
        "That reply pulls {piece} to {point}.", piece=theirs([pull.piece]), point=NAMES[pull.end]
    )


class MagnetWording(Wording[Turn]):
    def how(self, win: Turn) -> Phrase:
        if not (taker := king_taker(win)):
            if win.result:
                return phrase("The king reaches the centre, and only the kings are left.")
            return phrase("The king reaches the centre, and no reply can take it.")
        if taker.piece.is_king:
            return phrase("King takes king.")
        return phrase("The piece on {point} takes the king.", point=NAMES[taker.start])

    def defence(self, reply: Turn) -> str:
        """The magnet may stand far from where the king stops."""
        ends = [pull.end for pull in reply.pulls if pull.piece.is_king]
        if not ends or ends == [reply.move.magnet]:
            return reply.text
        return phrase("{move} (king to {point})", move=reply.move, point=NAMES[ends[0]])

    def forced_loss(self, turn: Turn) -> Phrase:
        return phrase("Their king is on the centre, and no move of yours can take it.")

    def game_over(self, mistake: Turn) -> Phrase:
        if mistake.result is Result.DRAW:
            why = phrase("Both kings fall.")
        elif king_of(mistake.after.theirs) is None:
            why = phrase("Your king takes a trap, and falls with it.")
        else:
            why = phrase("Their king stays on the centre.")
        return joined(super().game_over(mistake), why)

    def escape(self, mistake: Turn, reply: Turn, result: Result | None) -> Phrase:
        return joined(super().escape(mistake, reply, result), their_deed(reply))

    def temptation(self, turn: Turn, threat: Turn | None, still_wins: bool) -> Phrase:
        move = turn.move
        if king_of(turn.after.theirs) == CENTRE:
            return phrase_in("a try", "{move} brings your king to the centre", move=move)
        if threat and king_taker(threat):
            return phrase_in("a try", "{move} attacks their king", move=move)
        if threat:
            return phrase_in("a try", "{move} threatens to win on the centre", move=move)
        if turn.taken:
            return phrase_in("a try", "{move} takes {target}", move=move, target=theirs(turn.taken))
        return super().temptation(turn, threat, still_wins)


WORDING = MagnetWording()
