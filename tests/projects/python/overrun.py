"""Writes past the end of an array, for `hipparcos check` to find."""

from typing import Any

from numba import cuda


@cuda.jit
def overrun(numbers: Any) -> None:
    numbers[cuda.grid(1)] = 1


overrun[1, 32](cuda.device_array(31))
cuda.synchronize()
