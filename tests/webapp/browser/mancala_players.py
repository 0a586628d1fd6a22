"""Players who sow with real input events, going only by what the page shows."""

from playwright.sync_api import expect

from puzzles.links import problem_token
from puzzles.mancala.record import MancalaProblem

_READ_TABLE = """table => {
    const count = cell => table.querySelector(`.hole[data-cell="${cell}"] .count`).textContent;
    return ["", "o"].map(side =>
        `${[1, 2, 3, 4, 5, 6].map(pit => count(side + pit))}/${count(side + "s")}`).join(" ");
}"""


def link(position, **task):
    problem = MancalaProblem.parse({"position": position, **task})
    return f"/puzzle/{problem.computed_id()}?problem={problem_token(problem)}"


class Mouse:
    def __init__(self, page, within="#main .puzzle-board"):
        self.page = page
        self.table = page.locator(f"{within} .mancala-table")

    def pit(self, cell):
        return self.table.locator(f'button[data-cell="{cell}"]')

    def centre_of(self, cell):
        box = self.pit(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def sees(self):
        """The picture in notation, with the player's own side first and without the rules."""
        return self.table.evaluate(_READ_TABLE)

    def marked(self, name):
        cells = "holes => [...new Set(holes.map(hole => hole.dataset.cell))].sort()"
        return self.table.locator(f".hole.{name}").evaluate_all(cells)

    def play(self, *moves):
        for move in moves:
            expect(self.table).to_contain_class("open")
            for pit in move.split("-"):
                self.sow(pit)

    def solve(self, *moves):
        self.play(*moves)
        expect(self.page.locator("#puzzle")).to_have_attribute("data-outcome", "solved")

    def sow(self, pit):
        self.pit(pit).click()


class Finger(Mouse):
    def sow(self, pit):
        self.pit(pit).tap()


class Keys(Mouse):
    def sow(self, pit):
        for _ in range(20):
            if self.table.locator("button:focus").count():
                break
            self.page.keyboard.press("Tab")
        self.page.keyboard.press(pit)
