"""A Mancala position that a setter offers, as a win in N or as a bank puzzle."""

from typing import Any, Final, Literal

from puzzles.two_player.record import TwoPlayerDraft

#: In place of a bank, it asks for the most that a turn can store.
ANY: Final = "any"


class MancalaDraft(TwoPlayerDraft):
    """It is a bank puzzle unless `bank` is None."""

    bank: int | Literal["any"] | None = None

    def task(self) -> dict[str, Any]:
        return super().task() if self.bank is None else {"bank": self.bank}
