"""Runs kernels of Numba's CUDA target, and compares their results with NumPy's."""

import math
from typing import Any

import numpy as np
from numba import cuda, float32
from numpy.testing import assert_allclose, assert_array_equal

TILE = 8


@cuda.jit(device=True)
def wave(x: Any) -> Any:
    return math.sin(x) * math.exp(-x) + math.hypot(x, 2.0) ** 1.5


@cuda.jit
def waves(numbers: Any) -> None:
    for i in range(cuda.grid(1), numbers.size, cuda.gridsize(1)):
        numbers[i] = 0.0 if math.isnan(numbers[i]) else wave(numbers[i])


@cuda.jit
def multiply(left: Any, right: Any, product: Any) -> None:
    rows = cuda.shared.array((TILE, TILE), float32)
    columns = cuda.shared.array((TILE, TILE), float32)
    x, y = cuda.grid(2)
    own_x, own_y = cuda.threadIdx.x, cuda.threadIdx.y
    total = float32(0)
    for start in range(0, left.shape[1], TILE):
        rows[own_y, own_x] = left[y, start + own_x]
        columns[own_y, own_x] = right[start + own_y, x]
        cuda.syncthreads()
        for k in range(TILE):
            total += rows[own_y, k] * columns[k, own_x]
        cuda.syncthreads()
    product[y, x] = total


@cuda.jit
def count(numbers: Any, bins: Any, sums: Any) -> None:
    number = numbers[cuda.grid(1)]
    cuda.atomic.add(bins, number % bins.size, 1)
    odd = cuda.popc(cuda.ballot_sync(-1, number % 2 == 1))
    for step in (16, 8, 4, 2, 1):
        number += cuda.shfl_down_sync(-1, number, step)
    if cuda.laneid == 0:
        cuda.atomic.add(sums, 0, number)
        cuda.atomic.add(sums, 1, odd)


@cuda.jit(debug=True, opt=False)
def complain(number: Any) -> None:
    if cuda.threadIdx.x == 2:
        print("thread", cuda.threadIdx.x, "has", number)
        raise ValueError("from the kernel")


def check_maths() -> None:
    numbers = np.linspace(-3, 3, 1000)
    expected = np.sin(numbers) * np.exp(-numbers) + np.hypot(numbers, 2) ** 1.5
    numbers[7], expected[7] = np.nan, 0
    on_device = cuda.to_device(numbers)
    waves[3, 96](on_device)
    assert_allclose(on_device.copy_to_host(), expected, rtol=1e-13, atol=1e-13)


def check_shared_memory() -> None:
    left, right = np.random.default_rng(1).integers(-9, 9, (2, 32, 32)).astype("f4")
    product = np.zeros_like(left)
    multiply[(4, 4), (TILE, TILE)](left, right, product)
    assert_array_equal(product, left @ right)


def check_warps_and_atomics() -> None:
    numbers = np.random.default_rng(2).integers(0, 1000, 512)
    bins, sums = np.zeros(7, np.int32), np.zeros(2, np.float64)
    count[4, 128](numbers, bins, sums)
    assert_array_equal(bins, np.bincount(numbers % 7))
    assert_array_equal(sums, [numbers.sum(), (numbers % 2).sum()])


def check_exception() -> None:
    with np.testing.assert_raises_regex(ValueError, "from the kernel"):
        complain[1, 4](1.5)
    cuda.synchronize()


check_maths()
check_shared_memory()
check_warps_and_atomics()
check_exception()
print("ok")
