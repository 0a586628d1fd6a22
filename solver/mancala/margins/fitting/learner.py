"""The network in floating point, and gradient descent on it."""

import numpy as np
from numpy.typing import NDArray

from solver.mancala.margins.fitting.loops import Floats, add_from_rows, add_to_rows
from solver.mancala.margins.kernels.layout import (
    COUNT_ROWS,
    LAYERS,
    PIT_ROWS,
    PITS,
    UNIT,
    WEIGHT_BITS,
)
from solver.mancala.margins.network import Network

#: A line for each node: the first layer's rows, whether the need was reached, and the effort.
Lessons = NDArray[np.int16]

BATCH, LEARNING_RATE, WARM_UP, DECAY = 1024, 0.008, 100, 1e-6
#: The odds range wider than the efforts, and count for more in the loss.
OUTPUT_SCALES, EFFORT_WEIGHT = np.array([3, 1, 1, 0], np.float32), 0.4
KNOTS = (*range(13), 14, 16, 18, 20, 22, 24, 27, 30)


def _curves() -> list[Floats]:
    """An input's rows are a mixture of these, so that rare counts follow from common ones."""
    pit, count = np.arange(PIT_ROWS), np.arange(COUNT_ROWS)
    pits = np.column_stack([(pit - 2.5) / 3, *(0.7 * (pit == n) for n in range(len(KNOTS) + 1))])
    bumps = [np.full(COUNT_ROWS, 0.5), *(np.exp(-abs(count - knot) / 2) for knot in KNOTS)]
    needs, heights = (np.column_stack([line, *bumps]) for line in ((count - 13) / 3, count / 8 - 1))
    return [pits.astype(np.float32), np.array([needs, needs, heights], np.float32)]


class Learner:
    def __init__(self) -> None:
        self._rng = np.random.default_rng(0)
        self._curves = _curves()
        first, second, third = LAYERS
        starts = [
            self._rng.normal(0, 0.1, (2 * PITS, len(KNOTS) + 2, first)),
            self._rng.normal(0, 0.1, (3, len(KNOTS) + 2, first)),
            self._rng.normal(0, first**-0.5, (first, second)),
            np.full(second, 0.1),
            np.zeros((second, third)),
            np.zeros(third),
        ]
        self._weights = [each.astype(np.float32) for each in starts]

    def network(self) -> Network:
        hidden, hidden_bias, last, last_bias = self._weights[2:]
        parts = [
            self._rows() * UNIT,
            hidden * 2**WEIGHT_BITS,
            hidden_bias * UNIT,
            last * OUTPUT_SCALES * 2**WEIGHT_BITS,
            last_bias * OUTPUT_SCALES * UNIT,
        ]
        return [part.round().astype(np.int16) for part in parts]

    def learn(self, lessons: Lessons, steps: int) -> float:
        """Take so many steps of Adam. Gives the loss near the end."""
        lessons = lessons[self._rng.permutation(len(lessons))]
        moments = [(np.zeros_like(each), np.zeros_like(each)) for each in self._weights]
        losses = []
        for step in range(steps):
            loss, slopes = self._gradient(lessons[step * BATCH % len(lessons) :][:BATCH])
            losses.append(loss)
            rate = LEARNING_RATE * min(step / WARM_UP, 1 - step / steps)
            for weights, slope, (mean, energy) in zip(self._weights, slopes, moments, strict=True):
                # The constant keeps unused weights from becoming denormal, which is slow.
                slope += DECAY * weights + 1e-12
                mean += 0.1 * (slope - mean)
                energy += 0.01 * (slope**2 - energy)
                weights -= rate * mean / (np.sqrt(energy) + 1e-6)
        return float(np.mean(losses[-1 - steps // 20 :]))

    def _rows(self) -> Floats:
        mixed = (curves @ mix for curves, mix in zip(self._curves, self._weights, strict=False))
        return np.concatenate([each.reshape(-1, LAYERS[0]) for each in mixed])

    def _gradient(self, batch: Lessons) -> tuple[float, list[Floats]]:
        """The loss is the surprise at the answer, plus the squared error of its effort."""
        chosen, (reached, effort) = batch[:, :-2], batch[:, -2:].T.astype(np.float32)
        hidden, hidden_bias, last, last_bias = self._weights[2:]
        rows, first = self._rows(), np.zeros((len(batch), LAYERS[0]), np.float32)
        add_from_rows(first, rows, chosen)
        first = np.maximum(first, 0)
        second = np.maximum(first @ hidden + hidden_bias, 0)
        odds, yes, no, spare = ((second @ last + last_bias) * OUTPUT_SCALES).T

        chance = 1 / (1 + np.exp(-odds.clip(-15, 15)))
        miss = np.where(reached, yes, no) - effort / UNIT
        loss = EFFORT_WEIGHT * miss**2 / 2 - np.log(np.where(reached, chance, 1 - chance))
        pull = EFFORT_WEIGHT * miss
        at_last = np.column_stack([chance - reached, pull * reached, pull * (1 - reached), spare])
        at_last *= OUTPUT_SCALES / len(batch)
        at_second = at_last @ last.T * (second > 0)
        at_rows = np.zeros_like(rows)
        add_to_rows(at_rows, at_second @ hidden.T * (first > 0), chosen)
        at_pits, at_counts = np.split(at_rows, [2 * PITS * PIT_ROWS])
        return float(loss.mean()), [
            self._curves[0].T @ at_pits.reshape(2 * PITS, PIT_ROWS, -1),
            self._curves[1].transpose(0, 2, 1) @ at_counts.reshape(3, COUNT_ROWS, -1),
            first.T @ at_second,
            at_second.sum(axis=0),
            second.T @ at_last,
            at_last.sum(axis=0),
        ]
