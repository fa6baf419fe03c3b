"""Repeated convolution, by the fast Fourier transform."""

import cmath
import math
from operator import add, mul, sub

from calc.work import Progress, Work, stage


def convolution_power(chances: list[float], times: int) -> Work[list[float]]:
    """The chances of a sum of `times` draws, modulo the list's length, which is a power of 2.

    >>> from calc.work import finish
    >>> [round(chance, 9) for chance in finish(convolution_power([0.5, 0.5, 0, 0], 3))]
    [0.125, 0.375, 0.375, 0.125]
    """
    size = len(chances)
    turns = [cmath.rect(1, -math.tau * index / size) for index in range(size // 2)]
    spectrum = yield from stage(_transform(list(chances), turns), 0, 0.5)
    powers = [value**times for value in spectrum[: size // 2 + 1]]
    # Real chances have a mirrored spectrum, and the transform of its conjugate is the inverse.
    conjugate = [value.conjugate() for value in powers] + powers[-2:0:-1]
    sums = yield from stage(_transform(conjugate, turns), 0.5, 1)
    return [value.real / size for value in sums]


def _transform(values: list[complex], turns: list[complex]) -> Work[list[complex]]:
    """Stockham's ordering, in which each pass is a few operations on whole lists."""
    half = len(turns)
    passes = half.bit_length()
    for done in range(passes):
        yield Progress(done / passes)
        run = 1 << done
        front, back = values[:half], values[half:]
        sums = list(map(add, front, back))
        differences = list(map(sub, front, back))
        if run * run < half:
            twiddles = turns[::run]
            for offset in range(run):
                values[offset :: 2 * run] = sums[offset::run]
                values[offset + run :: 2 * run] = map(mul, differences[offset::run], twiddles)
        else:
            values = []
            for start in range(0, half, run):
                values += sums[start : start + run]
                values += map(turns[start].__mul__, differences[start : start + run])
    return values
