"""A frame on the stack, which lists the moves of one position as `layout` describes."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

from solver.intrinsics import WORD, instruction, pointer
from solver.kuan.engine.layout import COLUMNS, FRAME_ROWS, LANE_BYTES

LANE = ir.IntType(8 * LANE_BYTES)


def _frame_pointer(builder: Any, frame: Any, row: Any, column: Any) -> Any:
    return pointer(builder, LANE, frame, builder.add(builder.mul(row, WORD(COLUMNS)), column))


@instruction
def new_frame(builder: Any) -> Any:
    """The address of a frame's worth of the caller's stack."""
    frame = cgutils.alloca_once(builder, LANE, size=FRAME_ROWS * COLUMNS)
    frame.align = 32
    return builder.ptrtoint(frame, WORD)


@instruction
def read(builder: Any, frame: Any, row: Any, column: Any) -> Any:
    return builder.zext(builder.load(_frame_pointer(builder, frame, row, column)), WORD)


@instruction
def write(builder: Any, frame: Any, row: Any, column: Any, number: Any) -> None:
    builder.store(builder.trunc(number, LANE), _frame_pointer(builder, frame, row, column))
