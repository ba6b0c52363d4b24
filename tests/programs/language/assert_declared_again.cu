// Under NDEBUG, libcu++ declares the C library's function for both sides.
// flags: -DNDEBUG
// fails: one is not two
// ours-only: it declares a function of the C library
extern "C" __host__ __device__ void
__assert_fail(const char *, const char *, unsigned, const char *) noexcept;

__global__ void compare(int value) {
  if (value != 2)
    __assert_fail("one is not two", __FILE__, __LINE__, __func__);
}

int main() {
  compare<<<1, 1>>>(1);
  return cudaDeviceSynchronize() == cudaErrorAssert;
}
