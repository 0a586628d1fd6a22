"""Players who lay Trigon pieces with real input events, going only by what the page shows."""

import math
import re
from statistics import fmean

from puzzles.language import language_named, said
from puzzles.trigon.board import Cell
from puzzles.trigon.drawing import ROW_HEIGHT, SIDE, centre
from puzzles.trigon.nicknames import nickname
from puzzles.trigon.pieces import Colour, Placement, orientation_of
from tests.webapp.browser.touchscreen import Touchscreen

CENTRE = """element => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


def cells_drawn(path):
    """The cells of a path that is drawn triangle by triangle."""
    cells = set()
    for triangle in path.split("Z")[:-1]:
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", triangle)]
        x, y = fmean(numbers[::2]), fmean(numbers[1::2])
        cells.add(Cell(math.ceil(-y / ROW_HEIGHT), round(2 * x / SIDE)))
    return frozenset(cells)


def upload(guest, text, name="mine.blksgf"):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    guest.page.set_input_files("input[type=file]", file)


class Player:
    def __init__(self, page, within="main"):
        self.page = page
        self.root = f"{within} .trigon"
        self.language = language_named(page.evaluate("document.documentElement.lang"))

    def read(self, selector, reading):
        """`reading` of each element that matches."""
        script = f"selector => [...document.querySelectorAll(selector)].map({reading})"
        return self.page.evaluate(script, f"{self.root} {selector}")

    def cells(self, selector):
        paths = self.read(f"{selector} > .area", "area => area.getAttribute('d')")
        return frozenset().union(*map(cells_drawn, paths))

    def pieces(self, selector=".laid > .piece"):
        reading = "piece => [piece.classList[1], piece.firstChild.getAttribute('d')]"
        return {
            Placement(Colour(colour), cells_drawn(path))
            for colour, path in self.read(selector, reading)
        }

    def slot(self, piece):
        return f'.slot[title="{said(nickname(piece), self.language)}"]'

    def centre_of(self, selector):
        (spot,) = self.read(selector, CENTRE)
        return spot

    def over(self, cells):
        """Where the middle of these cells is in the window."""
        ((scale, left, top),) = self.read(
            ".board > svg", "svg => { const {a, e, f} = svg.getScreenCTM(); return [a, e, f]; }"
        )
        xs, ys = zip(*map(centre, cells), strict=True)
        return left + scale * fmean(xs), top + scale * fmean(ys)

    def use(self, tool):
        self.tap(self.centre_of(f'[data-action="{tool}"]'))

    def turn_to_match(self, selector, cells):
        for tool in [*["turn"] * 5, "flip", *["turn"] * 6]:
            if orientation_of(self.cells(selector)) == orientation_of(cells):
                return
            self.use(tool)
        raise AssertionError("turning and flipping never gave the piece this way up")

    def choose(self, placement):
        """Choose a piece in the hand, and turn it the right way up."""
        slot = self.slot(placement.piece)
        if self.read(slot, "slot => slot.hidden") == [True]:
            self.tap(self.centre_of(f'[data-colour="{placement.colour}"]'))
        self.read(slot, "slot => slot.scrollIntoView({block: 'nearest', inline: 'nearest'})")
        self.tap(self.centre_of(slot))
        self.turn_to_match(f"{slot} .piece", placement.cells)
        return self.centre_of(slot)

    def lay(self, placement):
        self.carry(self.choose(placement), self.over(placement.cells))

    def lay_by_taps(self, placement):
        self.choose(placement)
        self.tap(self.over(placement.cells))


class Mouse(Player):
    def tap(self, spot):
        self.page.mouse.click(*spot)

    def carry(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()


class Finger(Player):
    def __init__(self, page, within="main"):
        super().__init__(page, within)
        screen = Touchscreen(page)
        self.touch, self.tap, self.drag = screen.touch, screen.tap, screen.drag
        self.send = screen.send

    def carry(self, start, end):
        """Bring the piece, not the finger, over the place. The finger must not hide it."""
        self.touch("Start", start)
        self.touch("Move", (start[0], start[1] - 20))
        self.touch("Move", end)
        (foot,) = self.read(".trigon-carried .area", "area => area.getBoundingClientRect().bottom")
        assert foot < end[1] - 20
        x, y = self.centre_of(".trigon-carried")
        self.touch("Move", (2 * end[0] - x, 2 * end[1] - y))
        self.touch("End")

    def swipe(self, start, across, down):
        x, y = start
        self.touch("Start", start)
        for third in (1, 2, 3):
            self.send("Move", (x + across * third / 3, y + down * third / 3))
        self.touch("End")

    def paint(self, cells):
        """One stroke through every cell, turning back at dead ends."""
        walk = []

        def visit(cell):
            walk.append(cell)
            for neighbour in cell.neighbours():
                if neighbour in cells and neighbour not in walk:
                    visit(neighbour)
                    if not cells.issubset(walk):
                        walk.append(cell)

        visit(min(cells, key=lambda cell: (len(cells.intersection(cell.neighbours())), cell)))
        self.drag([self.over([cell]) for cell in walk])


class Keys(Player):
    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def use(self, tool):
        self.press({"turn": "r", "flip": "f", "undo": "z", "redo": "y"}[tool])

    def press_until_focused(self, key, selector):
        for _ in range(40):
            if self.read(f"{selector}:focus", "() => true"):
                return
            self.press(key)
        raise AssertionError(f"{key} never reached {selector}")

    def lay(self, placement):
        self.press_until_focused("Tab", ".slot")
        self.press_until_focused("ArrowRight", self.slot(placement.piece))
        self.press("Enter")
        if len(placement.cells) > 1:
            self.turn_to_match(".ghost", placement.cells)
        goal = min(placement.cells)
        for _ in range(60):
            if (first := min(self.cells(".ghost"))) == goal:
                return self.press("Enter")
            if first.row != goal.row:
                self.press("ArrowUp" if first.row < goal.row else "ArrowDown")
            else:
                self.press("ArrowRight" if first.column < goal.column else "ArrowLeft")
        raise AssertionError("the arrows never brought the piece to its place")
