"""The plain rules beside OpenSpiel's, in random games from the start."""

from random import Random

import pytest

from puzzles.mancala.board import Variant, swept, turned
from puzzles.mancala.position import start
from puzzles.mancala.rules import Finish, turn_of
from puzzles.mancala.sowing import legal_pits, sow
from puzzles.two_player.rules import Result
from tests.reference import missing

GAMES = 1000
RETURNS = {Result.WIN: 1, Result.DRAW: 0, Result.LOSS: -1}


class Kalah:
    name, variant = "mancala", Variant.KALAH
    endings = frozenset({Finish.BARE_ROW})

    def action(self, player, pit):
        return 7 * player + pit

    def seeds(self, state):
        """From the first player's side. OpenSpiel begins with the second player's store."""
        holes = [int(count) for count in state.observation_tensor(0)[:14]]
        return (*holes[1:], holes[0])

    def shown(self, sowing, finish):
        """Its board does not show the final sweep."""
        return sowing.seeds


class Oware:
    name, variant = "oware", Variant.OWARE
    endings = frozenset({Finish.MAJORITY, Finish.NO_FEEDING, Finish.REPETITION})

    def action(self, player, pit):
        return pit - 1

    def seeds(self, state):
        _, first, second, *pits = map(int, state.observation_string(0).replace("|", "").split())
        return (*pits[:6], first, *pits[6:], second)

    def shown(self, sowing, finish):
        """It sweeps after a majority too, which cannot change the winner."""
        return swept(sowing.seeds) if finish else sowing.seeds


def play_both(theirs, state, random):
    """The last turn."""
    position, player, sowings = start(theirs.variant), 0, ()
    while True:
        seeds = sowings[-1].seeds if sowings else position.seeds
        pits = legal_pits(theirs.variant, seeds)
        assert state.current_player() == player
        assert state.legal_actions() == [theirs.action(player, pit) for pit in pits]
        sowing = sow(theirs.variant, seeds, random.choice(pits))
        state.apply_action(theirs.action(player, sowing.pit))
        turn = turn_of(position, sowings := (*sowings, sowing), to_the_end=True)
        finish = turn and turn.finish
        shown = theirs.shown(sowing, finish)
        assert theirs.seeds(state) == (turned(shown) if player else shown), state.history()
        assert state.is_terminal() == bool(finish), state.history()
        if finish:
            assert state.returns()[player] == RETURNS[turn.result]
            return turn
        if turn:
            position, player, sowings = turn.after, 1 - player, ()


@pytest.mark.parametrize("theirs", [Kalah(), Oware()], ids=lambda theirs: theirs.variant)
def test_the_rules_agree_with_open_spiel_in_a_thousand_random_games(theirs):
    try:
        import pyspiel
    except ImportError:
        missing("OpenSpiel", "./run install")
    game, random = pyspiel.load_game(theirs.name), Random(0)
    last_turns = [play_both(theirs, game.new_initial_state(), random) for _ in range(GAMES)]
    assert {turn.finish for turn in last_turns} == theirs.endings
    assert {turn.result for turn in last_turns} == set(Result)
