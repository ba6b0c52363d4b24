// An instruction that cannot be translated is an error at its line.
// clang-format off
// error: unknown_ptx_instruction.cu:7:3: error: cannot translate inline PTX: 'frobnicate.u32'
__global__ void kernel(unsigned *out) {
  if (out == nullptr && false)
    asm volatile("unreached;");
  asm("frobnicate.u32 %0;" : "=r"(*out));
}

int main() { kernel<<<1, 1>>>(nullptr); }
