"""The browser's geometry and rules, held to Python's."""

import json
from collections import Counter
from random import Random

import pytest

from puzzles.trigon.board import BOARD, format_cells, parse_cells
from puzzles.trigon.faults import FaultKind
from puzzles.trigon.formats.json_pieces import piece_fields
from puzzles.trigon.judging import faults, laying_faults, layout_faults
from puzzles.trigon.nicknames import NICKNAMES
from puzzles.trigon.pieces import ORIENTATIONS, SHAPES, Colour, Piece, Placement, places
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.symmetry import Symmetry
from tests.reference import json_lines
from tests.webapp.trigon.games import PUZZLES, finish_of
from webapp.trigon.play_areas import play_area_for, whole_game_area

LAYOUTS_PER_PROBLEM = 40

JUDGE = """async cases => {
    const { formatCells } = await import("/trigon/static/geometry.js");
    const { Shapes } = await import("/trigon/static/pieces.js");
    const { faults, layingFaults, layoutFaults } = await import("/trigon/static/rules.js");
    return JSON.stringify(JSON.parse(cases).flatMap(([data, layouts]) => {
        const shapes = new Shapes(data.shapes);
        const problem = shapes.readProblem(data);
        return layouts.map(laid => [faults, layingFaults, layoutFaults].map(judge =>
            judge(problem, shapes.read(laid)).map(f => [f.kind, formatCells(f.cells), f.message])));
    }));
}"""

SURVEY = """async ([data, examples]) => {
    const { flipped, formatCells, parseCells, turned } = await import("/trigon/static/geometry.js");
    const { nickname } = await import("/trigon/static/names.js");
    const { Shapes, poseOf, posesOf } = await import("/trigon/static/pieces.js");
    const { allPlaces } = await import("/trigon/static/snapping.js");
    const shapes = new Shapes(data.shapes);
    const board = new Set(parseCells(data.board));
    const isPose = (cells, names) => poseOf(cells) === poseOf(parseCells(names));
    return Object.values(examples).map(({ cells, clockwise, mirrored }) => {
        const example = parseCells(cells);
        return {
            cells: formatCells(example),
            name: nickname(shapes.piece("red", parseCells(mirrored))),
            poses: posesOf(example).length,
            places: allPlaces(example, board).length,
            agrees: isPose(turned(example), clockwise) && isPose(flipped(example), mirrored),
        };
    });
}"""

LOST_BY_TURNING = """async data => {
    const { centre, nameOf } = await import("/trigon/static/geometry.js");
    const { Shapes } = await import("/trigon/static/pieces.js");
    const { PlayState } = await import("/trigon/static/play-state.js");
    const state = new PlayState(new Shapes(data.shapes).readProblem(data));
    const { board, hand } = state.problem;
    return hand.flatMap(piece => [...board].filter(cell => {
        state.choose(piece);
        state.holdOn(state.placeNear(piece.cells, centre(cell)));
        return [..."ttttttftttttt"].some(tool => {
            tool === "f" ? state.flip() : state.turn();
            return !state.held.landing?.some(covered => board.has(covered));
        });
    }).map(cell => `${piece.shape} at ${nameOf(cell)}`));
}"""


@pytest.fixture
def page(visitor):
    return visitor().open("/solitaire")


def random_layout(problem, spots, random):
    """Mostly pieces of the hand on free cells, so that the later rules get their turn too."""
    laid = []
    for colour, shape in random.sample(problem.hand, len(problem.hand)):
        clear = (
            Placement(colour, cells)
            for cells in random.sample(spots[shape], min(30, len(spots[shape])))
        )
        sound = (piece for piece in clear if not laying_faults(problem, [*laid, piece]))
        laid.append(next(sound, Placement(colour, SHAPES[shape])))
    colour, cells = random.choice(laid)
    slips = [
        Placement(colour, frozenset(cell.shifted(0, 2) for cell in cells)),
        Placement(colour, cells | {random.choice(sorted(problem.board))}),
        Placement(random.choice(list(Colour)), cells),
        Placement(colour, random.choice(spots[Placement(colour, cells).piece.shape] or [cells])),
    ]
    if random.random() < 0.5:
        laid[random.randrange(len(laid))] = random.choice(slips)
    return laid


def test_the_browser_finds_the_same_faults_as_python(page):
    counted = [TrigonProblem.parse(line["puzzle"]) for line in json_lines("trigon/counts.jsonl")]
    small = [problem for problem in counted if not problem.starts]
    started = [
        problem.model_copy(update={"starts": frozenset([min(problem.board)])})
        for problem in small[:2]
    ]
    crowded = finish_of(7)
    random, cases, expected = Random(1), [], []
    # The fixed problems come first, so that they meet every fault whatever the samples are.
    for problem in [crowded, *small, *started, *PUZZLES.values()]:
        spots = {shape: list(places(shape, problem.free)) for _, shape in problem.hand}
        count = 5 if problem.board == BOARD else LAYOUTS_PER_PROBLEM
        layouts = [random_layout(problem, spots, random) for _ in range(count)]
        layouts.append(list(getattr(problem, "solution", ())))
        if problem is crowded:
            layouts += [
                [Placement(colour, cells)]
                for colour, shape in problem.hand
                for cells in spots[shape][:5]
            ]
        cases.append([play_area_for(problem).script_data, [piece_fields(laid) for laid in layouts]])
        expected += [
            [
                [[kind, format_cells(cells), text] for _, kind, cells, text in judge(problem, laid)]
                for judge in (faults, laying_faults, layout_faults)
            ]
            for laid in layouts
        ]

    assert json.loads(page.evaluate(JUDGE, json.dumps(cases))) == expected
    met = Counter(fault[0] for verdicts in expected for found in verdicts for fault in found)
    assert all(met[kind] >= 5 for kind in FaultKind), met


def test_a_held_piece_stays_on_the_board_however_it_is_turned(page):
    hand = tuple(Piece(Colour.BLUE, shape) for shape in SHAPES)
    problem = TrigonProblem(board=parse_cells("p9,q9,r9,s9,s10"), hand=hand)
    assert page.evaluate(LOST_BY_TURNING, play_area_for(problem).script_data) == []


def test_pieces_turn_flip_and_fit_as_in_python(page):
    data = whole_game_area().script_data
    shapes = {
        name: {
            "cells": data["shapes"][name],
            "clockwise": format_cells(Symmetry(mirror=False, turns=5).cells(cells)),
            "mirrored": format_cells(Symmetry(mirror=True, turns=0).cells(cells)),
        }
        for name, cells in SHAPES.items()
    }
    found = page.evaluate(SURVEY, [data, shapes])

    assert sum(shape.pop("places") for shape in found) == 32_131
    assert sorted(found, key=lambda shape: shape["name"]) == [
        {
            "cells": format_cells(SHAPES[name]),
            "name": f"red {NICKNAMES[name]}",
            "poses": len(ORIENTATIONS[name]),
            "agrees": True,
        }
        for name in sorted(SHAPES, key=NICKNAMES.get)
    ]
