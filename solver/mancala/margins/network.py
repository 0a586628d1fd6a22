"""The weights of the network that orders the search's moves. They never change an answer."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from puzzles.mancala.board import Variant
from solver.mancala.margins.kernels.layout import INPUT_ROWS, LAYERS, WEIGHT_BITS
from solver.search_memory import aligned_words

WEIGHTS_FILE = Path(__file__).with_name("order_weights.npz")
#: The first layer's rows, then each later layer's weights and its biases.
SHAPES = ((sum(INPUT_ROWS), LAYERS[0]), LAYERS[:2], LAYERS[1:2], LAYERS[1:], LAYERS[2:])

Network = list[NDArray[np.int16]]


@cache
def shipped_network(variant: Variant) -> Network:
    with np.load(WEIGHTS_FILE) as arrays:
        return [arrays[f"{variant}.{part}"] for part in range(len(SHAPES))]


def laid_out(network: Network) -> NDArray[np.int64]:
    """As the kernel reads it: a unit's weights for each two inputs lie side by side."""
    parts = [network[0].tobytes()]
    for weights, biases in (network[1:3], network[3:]):
        parts.append(weights.reshape(-1, 2, len(biases)).transpose(0, 2, 1).tobytes())
        parts.append((biases.astype(np.int32) << WEIGHT_BITS).tobytes())
    words = np.frombuffer(b"".join(parts), np.int64)
    memory = aligned_words(len(words))
    memory[:] = words
    return memory
