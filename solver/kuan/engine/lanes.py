"""Arithmetic on eight numbers at once, so that one pass without a branch judges eight moves.

A function of `Lanes` runs only while a kernel compiles: each operator writes one vector
instruction, and Python's loops, lists and tuples leave no trace in the machine code.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from inspect import signature
from operator import or_
from typing import Any

from llvmlite import ir

from solver.intrinsics import WORD, Instruction, call_llvm, define_instruction, pointer
from solver.kuan.engine.frames import LANE
from solver.kuan.engine.layout import COLUMNS, LANE_BYTES, LANES

_INTEGERS = ir.VectorType(LANE, LANES)
_FLOATS = ir.VectorType(ir.FloatType(), LANES)


def _operator(name: str) -> Callable[["Lanes", "Lanes | int"], "Lanes"]:
    def apply(left: "Lanes", right: "Lanes | int") -> "Lanes":
        return left.holding(getattr(left.builder, name)(left.value, left.operand(right)))

    return apply


def _comparison(sign: str) -> Callable[["Lanes", "Lanes | int"], "Lanes"]:
    def compare(left: "Lanes", right: "Lanes | int") -> "Lanes":
        truth = left.builder.icmp_signed(sign, left.value, left.operand(right))
        return left.holding(left.builder.sext(truth, _INTEGERS))

    return compare


def _function(name: str) -> Callable[["Lanes", "Lanes | int"], "Lanes"]:
    def call(left: "Lanes", right: "Lanes | int") -> "Lanes":
        values = left.value, left.operand(right)
        return left.holding(call_llvm(left.builder, f"{name}.v{LANES}i32", _INTEGERS, *values))

    return call


def _spread(builder: Any, scalar: Any) -> Any:
    first = builder.insert_element(ir.VectorType(scalar.type, LANES)(None), scalar, LANE(0))
    return builder.shuffle_vector(first, first, _INTEGERS(None))


@dataclass(frozen=True)
class Lanes:
    """Eight 32-bit integers. A true lane has every bit set, so `&` with it keeps a value."""

    builder: Any
    value: Any

    __and__ = _operator("and_")
    __or__ = _operator("or_")
    __xor__ = _operator("xor")
    __add__ = _operator("add")
    __sub__ = _operator("sub")
    __mul__ = _operator("mul")
    __lshift__ = _operator("shl")
    __rshift__ = _operator("lshr")
    __lt__ = _comparison("<")
    __gt__ = _comparison(">")
    equals = _comparison("==")
    at_most = _function("smin")
    at_least = _function("smax")

    def __invert__(self) -> "Lanes":
        return self ^ -1

    def holding(self, value: Any) -> "Lanes":
        return Lanes(self.builder, value)

    def operand(self, other: "Lanes | int") -> Any:
        return other.value if isinstance(other, Lanes) else _INTEGERS([other] * LANES)

    def constant(self, number: int) -> "Lanes":
        return self.holding(self.operand(number))

    def shifted(self, step: int) -> "Lanes":
        return self << step if step > 0 else self >> -step

    def count(self) -> "Lanes":
        return self.holding(call_llvm(self.builder, f"ctpop.v{LANES}i32", _INTEGERS, self.value))

    def exists(self) -> "Lanes":
        return ~self.equals(0)

    def choose(self, if_true: "Lanes", if_false: "Lanes") -> "Lanes":
        return self & if_true | ~self & if_false

    def least(self) -> "Word":
        return self._reduce("umin")

    def greatest(self) -> "Word":
        return self._reduce("umax")

    def any_true(self) -> "Word":
        truths = self.builder.icmp_signed("<", self.value, self.operand(0))
        bits = self.builder.bitcast(truths, ir.IntType(LANES))
        return Word(self.builder, self.builder.zext(bits, WORD))

    def _reduce(self, name: str) -> "Word":
        result = call_llvm(self.builder, f"vector.reduce.{name}.v{LANES}i32", LANE, self.value)
        return Word(self.builder, self.builder.zext(result, WORD))


@dataclass(frozen=True)
class Word:
    """One of a kernel's own integers: a number or an address."""

    builder: Any
    value: Any

    def spread(self, from_bit: int = 0) -> Lanes:
        """The same 32 bits of this word in every lane."""
        bits = self.builder.trunc(self.builder.lshr(self.value, WORD(from_bit)), LANE)
        return Lanes(self.builder, _spread(self.builder, bits))

    def onwards(self) -> Lanes:
        """This number and the next seven."""
        start = self.spread()
        return start + start.holding(_INTEGERS(list(range(LANES))))

    def joined(self, high: "Word", shift: int) -> "Word":
        shifted = self.builder.shl(high.value, WORD(shift))
        return Word(self.builder, self.builder.or_(self.value, shifted))

    def read(self, row: int, column: "Word") -> Lanes:
        """Eight columns of the frame at this address."""
        return Lanes(self.builder, self.builder.load(self._place(row, column), align=LANE_BYTES))

    def write(self, row: int, column: "Word", lanes: Lanes) -> None:
        self.builder.store(lanes.value, self._place(row, column), align=LANE_BYTES)

    def look_up(self, start: int, bits: "Word", from_bit: int, width: int) -> Lanes:
        """Index the array of lanes at this address by `start` plus a field of `bits`."""
        builder = self.builder
        field = builder.and_(builder.lshr(bits.value, WORD(from_bit)), WORD((1 << width) - 1))
        place = pointer(builder, _INTEGERS, self.value, builder.add(field, WORD(start)))
        return Lanes(builder, builder.load(place, align=LANE_BYTES))

    def weighted_sums(self, inputs: list[Lanes], row_length: int, units: range) -> list[Lanes]:
        """Multiply by some columns of the matrix of floats at this address.

        Floats multiply faster than integers, and small whole ones give the same sums everywhere.
        """
        builder = self.builder
        sums = [_FLOATS(None) for _ in units]
        for row, lanes in enumerate(inputs):
            factor = builder.sitofp(lanes.value, _FLOATS)
            for index, unit in enumerate(units):
                place = pointer(builder, ir.FloatType(), self.value, WORD(row * row_length + unit))
                terms = factor, _spread(builder, builder.load(place)), sums[index]
                sums[index] = call_llvm(builder, f"fmuladd.v{LANES}f32", _FLOATS, *terms)
        return [Lanes(builder, builder.fptosi(total, _INTEGERS)) for total in sums]

    def _place(self, row: int, column: "Word") -> Any:
        index = self.builder.add(column.value, WORD(row * COLUMNS))
        place = pointer(self.builder, LANE, self.value, index)
        return self.builder.bitcast(place, _INTEGERS.as_pointer())


def union(sets: Iterable[Lanes]) -> Lanes:
    return reduce(or_, sets)


def lanewise(function: Callable[..., Word | None]) -> Instruction:
    """Let kernels call a function of `Word`s with their integers."""

    def emit(builder: Any, *words: Any) -> Any:
        result = function(*(Word(builder, word) for word in words))
        return result and result.value

    return define_instruction(emit, len(signature(function).parameters))
