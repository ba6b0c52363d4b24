// Runs each kernel twice on the device, and compares it with the host's copy.
// Its arguments are how many kernels to skip, and the seconds for each other one.
#include "check.h"
#include "launch.h"
#include <climits>
#include <sys/time.h>
#include <unistd.h>

// These tell the host where lanes count on running in step. A device gets no
// such hint.
#define PUT(place, value) ((place) = (value))
#define PUT_ATOMIC(place, value) atomicExch(&(place), value)
#define STEP(mask)

// `SPIN` is the body of a wait. `limit_time` ends one that hangs on a CPU, which
// leaves the loop as programs write it. A GPU's kernel must end by itself.
#if defined(BY_NVIDIAS_NVCC)
// There, a wait that counts its tries may give no way to its own warp's lanes.
__device__ inline void spin(unsigned &since, unsigned longest) {
  const unsigned now = clock64() >> 10 | 1;
  since = since ? since : now;
  if (now - since > longest)
    __trap();
}
#define SPIN spin(spins, kPatience)
#define WITHIN_LIMIT(tries) true
#elif defined(ON_GPU)
#define SPIN (++spins > kPatience ? __trap() : void())
#define WITHIN_LIMIT(tries) ((tries) < kPatience)
#else
#define SPIN void()
#define WITHIN_LIMIT(tries) ((tries) < kPatience)
#endif

// C++ leaves these undefined for some operands.
__device__ inline int add(int x, int y) { return x + y; }
__device__ inline int subtract(int x, int y) { return x - y; }
__device__ inline int multiply(int x, int y) { return x * y; }
__device__ inline int absolute(int x) { return abs(x); }
template <class T> __device__ T shift_left(T x, unsigned y) { return x << y; }
template <class T> __device__ T shift_right(T x, unsigned y) { return x >> y; }
template <class T> __device__ T quotient(T x, T y) { return x / y; }
template <class T> __device__ T residue(T x, T y) { return x % y; }

extern __shared__ unsigned dynamic[];

struct Case {
  const char *name;
  Kernel *on_device, *on_host;
  Extent block;
  int big;
  unsigned wide;
};

static Case cases[100];
static unsigned case_count;

// Follows each kernel, with the rest of its `Case`.
#define RUN(kernel, ...)                                                       \
  namespace host {                                                             \
  Kernel kernel;                                                               \
  }                                                                            \
  static const Case &case_of_##kernel =                                        \
      cases[case_count++] = {#kernel, kernel, host::kernel, __VA_ARGS__}

#include "support.h"

#include "kernels.h"

struct Memory {
  unsigned in[kInputs], out[kInputs], loose[kInputs], work[kInputs];
};

#define ARGUMENTS(memory, kernel)                                              \
  (memory)->in, (memory)->out, 3, (memory)->loose, (memory)->work, 0, INT_MIN, \
      (kernel).big, (kernel).wide

Memory fresh_memory() {
  Memory memory = {};
  unsigned state = 1;
  for (unsigned &word : memory.in)
    word = (state = state * 1664525 + 1013904223) >> 7;
  return memory;
}

Memory launch(const Case &kernel, Memory *on_device) {
  Memory memory = fresh_memory();
  CHECK(cudaMemcpy(on_device, &memory, sizeof memory, cudaMemcpyHostToDevice));
  const dim3 block(kernel.block.x, kernel.block.y, kernel.block.z);
  kernel.on_device<<<kBlocks, block, kDynamicWords * sizeof(unsigned)>>>(
      ARGUMENTS(on_device, kernel));
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(&memory, on_device, sizeof memory, cudaMemcpyDeviceToHost));
  return memory;
}

void compare(const char *what, const unsigned *got, const unsigned *want) {
  for (unsigned index = 0; index < kInputs; ++index)
    if (got[index] != want[index])
      FAIL("%s: word %u is %#x, not %#x", what, index, got[index], want[index]);
}

void check(const Case &kernel, Memory *on_device) {
  Memory host = fresh_memory();
  run_on_host(kernel.on_host, kernel.block, ARGUMENTS(&host, kernel));
  const Memory first = launch(kernel, on_device);
  compare("the first launch differs from the host", first.out, host.out);
  std::fputs("second launch\n", stderr);
  const Memory second = launch(kernel, on_device);
  compare("the second launch differs from the host", second.out, host.out);
  compare("the launches' loose values differ", second.loose, first.loose);
}

// A hung kernel spins, so processor time tells it from one on a busy machine.
void limit_time(unsigned seconds) {
  const itimerval timer = {{}, {seconds, 0}};
  EXPECT(setitimer(ITIMER_PROF, &timer, nullptr) == 0);
  alarm(seconds * 8);
}

int main(int count, char **words) {
  const unsigned skipped = count > 1 ? std::atoi(words[1]) : 0;
  const unsigned seconds = count > 2 ? std::atoi(words[2]) : 0;
  Memory *on_device;
  CHECK(cudaMalloc(&on_device, sizeof(Memory)));
  CHECK(cudaDeviceSetLimit(cudaLimitStackSize, 2048));
  for (unsigned index = skipped; index < case_count; ++index) {
    limit_time(seconds);
    check(cases[index], on_device);
    std::fprintf(stderr, "%s agrees\n", cases[index].name);
  }
  CHECK(cudaFree(on_device));
}
