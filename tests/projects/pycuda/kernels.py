"""Runs PyCUDA's own kernels, and one from source, and compares them with NumPy."""

import numpy as np
import pycuda.autoinit  # noqa: F401
from pycuda import cumath, driver, gpuarray
from pycuda.compiler import SourceModule
from pycuda.scan import InclusiveScanKernel

SOURCE = """
__global__ void reverse(int *out, const int *in) {
  __shared__ int words[256];
  words[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = words[255 - threadIdx.x];
}
"""

words = np.random.default_rng(1).integers(0, 1000, 5000, dtype=np.int32)
backwards = np.zeros(256, np.int32)
reverse = SourceModule(SOURCE).get_function("reverse")
reverse(driver.Out(backwards), driver.In(words), block=(256, 1, 1))
np.testing.assert_array_equal(backwards, words[255::-1])

numbers = words.astype(np.float32) / 1000
on_device = gpuarray.to_gpu(numbers)
np.testing.assert_allclose(cumath.exp(2 * on_device).get(), np.exp(2 * numbers), 1e-6)
assert gpuarray.sum(gpuarray.to_gpu(words)).get() == words.sum()
sums = InclusiveScanKernel(np.int32, "a+b")(gpuarray.to_gpu(words))
np.testing.assert_array_equal(sums.get(), np.cumsum(words))
print("ok")
