"""Players who make Kuan moves with real input events, going only by what the page shows."""

from playwright.sync_api import expect

from puzzles.kuan.notation import parse_move
from puzzles.kuan.rules import SIZE, cell_name, legal_moves, play, winning_moves
from puzzles.kuan.two_player import RULES
from tests.samples import sample
from tests.webapp.sample_site import TODAY

PUZZLE = sample("kuan", win_in=3, only_win=True)
PRACTICE = f"/puzzle/{PUZZLE.id}"
AFTER_ONE_MOVE = str(RULES.play_line(PUZZLE.position, PUZZLE.solution[:2])[-1].after)
#: What every Kuan date of the sample site holds.
DAILY_PUZZLE = sample("kuan", win_in=2)
DAILY = f"/daily/{TODAY}/kuan"

_READ_TABLE = """table => {
    const stone = cell =>
        table.querySelector(`.stones [data-cell=${cell}]`)?.classList[1][0] ?? ".";
    const rows = [5, 4, 3, 2, 1].map(row => [..."abcde"].map(file => stone(file + row)).join(""));
    const [red, blue, yourRed, yourBlue] =
        [...table.querySelectorAll(".count")].map(n => n.textContent);
    return `${rows.join("/")} ${yourRed}r${yourBlue}b ${red}r${blue}b`;
}"""


def blunder(puzzle):
    """A first move that loses at once, to a reply that gives nothing away."""
    position, key = puzzle.position, puzzle.solution[0]
    return next(
        move
        for move in legal_moves(position)
        if set(winning_moves(play(position, move).after)) - {key}
    )


class Mouse:
    def __init__(self, page, within="#main .puzzle-board"):
        self.page = page
        self.table = page.locator(f"{within} .kuan-table")

    def square(self, cell):
        name = cell if isinstance(cell, str) else cell_name(cell)
        return self.table.locator(f'.square[data-cell="{name}"]')

    def centre_of(self, cell):
        box = self.square(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def pile(self, colour):
        return self.table.locator(f'button.pile[data-colour="{colour}"][aria-disabled="false"]')

    def sees(self):
        """The picture in notation, with the player's own stock first."""
        return self.table.evaluate(_READ_TABLE)

    def wait_for_turn(self):
        expect(self.table).to_contain_class("open")

    def play(self, move):
        self.wait_for_turn()
        self.make(parse_move(str(move)))

    def solve(self, puzzle, *, from_move=0):
        for move in puzzle.solution[2 * from_move :: 2]:
            self.play(move)
        expect(self.page.locator("#puzzle")).to_have_attribute("data-outcome", "solved")

    def make(self, move):
        self.pile(move.colour).click()
        self.square(move.cell).click()


class Finger(Mouse):
    def make(self, move):
        self.pile(move.colour).tap()
        self.square(move.cell).tap()
        self.square(move.cell).tap()


class Keys(Mouse):
    def make(self, move):
        self.aim(move)
        self.page.keyboard.press("Enter")

    def aim(self, move):
        press = self.page.keyboard.press
        for _ in range(20):
            if self.table.locator(".square:focus").count():
                break
            press("Tab")
        row, column = divmod(move.cell, SIZE)
        corner = ["Home", *["ArrowDown"] * (SIZE - 1)]
        for key in (*corner, *["ArrowUp"] * row, *["ArrowRight"] * column, move.colour[0]):
            press(key)
