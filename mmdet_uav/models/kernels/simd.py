"""A vector of float32 lanes for numba, which LLVM maps to whatever SIMD the processor has.

Channels-last rows are often 8 or 16 values long, too short for a loop to be vectorised for us.
A kernel takes `lanes`, a tuple whose length is the vector's, so numba compiles it for each.
Arrays are flat, and either float32 or the bits of bfloat16 as int16.

numba's cache does not notice a change to this file: touch the kernels' files after one.
"""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.extending import models, overload, register_model

from mmdet_uav.utils import jit

# numba's own annotations know neither these options nor an intrinsic's hidden first argument.
njit: Any = numba.njit
intrinsic: Any = extending.intrinsic

FAST = ("contract", "nsz")  # Fused multiply-adds, but NaN and infinity stay as they are.

kernel: Any = jit.njit(nogil=True, error_model="numpy", parallel=True)
helper = njit(
    error_model="numpy",
    no_cpython_wrapper=True,
    no_cfunc_wrapper=True,
    _nrt=False,
    forceinline=True,
)


class Vector(types.Type):
    def __init__(self, count: int) -> None:
        self.count = count
        super().__init__(f"Vector({count})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(ir.FloatType(), vector.count))


def _floats(count: int) -> ir.VectorType:
    return ir.VectorType(ir.FloatType(), count)


def _ints(count: int, bits: int = 32) -> ir.VectorType:
    return ir.VectorType(ir.IntType(bits), count)


def _pointer(context: Any, builder: Any, signature: Any, args: Any, to: ir.Type) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), to.as_pointer())


def _as_vector(context: Any, builder: Any, value: Any, kind: Any, count: int) -> Any:
    if isinstance(kind, Vector):
        return value
    scalar = context.cast(builder, value, kind, types.float32)
    first = builder.insert_element(_floats(count)(ir.Undefined), scalar, cgutils.int32_t(0))
    return builder.shuffle_vector(first, first, _ints(count)(0))


@intrinsic
def load(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    """Read one vector from `array[index:]`, unchecked."""
    n = lanes.count

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        if array.dtype == types.float32:
            return builder.load(_pointer(context, builder, signature, args, _floats(n)), align=4)
        halves = builder.load(_pointer(context, builder, signature, args, _ints(n, 16)), align=2)
        bits = builder.shl(builder.zext(halves, _ints(n)), _ints(n)(16))
        return builder.bitcast(bits, _floats(n))

    return Vector(n)(array, types.intp, lanes), build


@intrinsic
def store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    """Write one vector to `array[index:]`, unchecked. bfloat16 rounds to the nearest."""
    n = vector.count

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        value = args[2]
        if array.dtype != types.float32:
            bits = builder.add(builder.bitcast(value, _ints(n)), _ints(n)(0x8000))
            value = builder.trunc(builder.lshr(bits, _ints(n)(16)), _ints(n, 16))
        builder.store(value, _pointer(context, builder, signature, args, value.type), align=2)

    return types.void(array, types.intp, vector), build


@intrinsic
def zeros(_: Any, lanes: Any) -> Any:
    return Vector(lanes.count)(lanes), lambda *_: _floats(lanes.count)(0.0)


@intrinsic
def power_of_two(_: Any, exponent: Any) -> Any:
    """`2 ** exponent` for whole numbers from -126 to 127, by writing a float's exponent bits."""
    n = exponent.count

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        # Adding 2 ** 23 leaves a whole number in the low bits.
        biased = builder.bitcast(builder.fadd(args[0], _floats(n)(2.0**23 + 127)), _ints(n))
        return builder.bitcast(builder.shl(biased, _ints(n)(23)), _floats(n))

    return exponent(exponent), build


def _lanewise(emit: Callable[..., Any]) -> Any:
    """Make a function of vectors and scalars from one that emits its instructions."""

    def type_call(*kinds: Any) -> Any:
        vector = next(kind for kind in kinds if isinstance(kind, Vector))

        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            pairs = zip(args, signature.args, strict=True)
            return emit(builder, *(_as_vector(context, builder, *p, vector.count) for p in pairs))

        return vector(*kinds), build

    return type_call


_choose = _lanewise(
    lambda builder, a, b, yes, no: builder.select(builder.fcmp_ordered(">", a, b), yes, no)
)


@intrinsic
def if_greater(_: Any, a: Any, b: Any, yes: Any, no: Any) -> Any:
    """`yes if a > b else no`, lane by lane."""
    return _choose(a, b, yes, no)


def _define(symbol: Callable[..., Any], instruction: str) -> None:
    type_call = _lanewise(lambda builder, a, b: getattr(builder, instruction)(a, b, flags=FAST))
    function = intrinsic(lambda _, a, b: type_call(a, b))

    @overload(symbol)
    def select(a, b):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN202
        # Unannotated, because numba requires the same signature as the lambda's.
        if isinstance(a, Vector) or isinstance(b, Vector):
            return lambda a, b: function(a, b)
        return None


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
