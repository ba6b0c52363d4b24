// A graph that has been recorded still fills the right memory once that has
// been freed, and another allocation has its address.
// devices: cpu vulkan
#include "check.h"

int main() {
  constexpr size_t kBytes = 32 << 20;
  char *first, *second;
  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t fills;
  CHECK(hipMalloc(&first, kBytes));
  CHECK(hipStreamCreate(&stream));
  CHECK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  for (int part = 0; part < 3; ++part)
    CHECK(hipMemsetAsync(first + part * 64, 7, 64, stream));
  CHECK(hipStreamEndCapture(stream, &graph));
  CHECK(hipGraphInstantiate(&fills, graph, nullptr, nullptr, 0));
  for (int launch = 0; launch < 4; ++launch)
    CHECK(hipGraphLaunch(fills, stream));
  CHECK(hipFree(first));
  CHECK(hipMalloc(&second, kBytes));
  CHECK(hipMemset(second, 0, 256));
  // Where the address differs, the graph's memory is simply gone.
  const bool is_reused = second == first;
  if (is_reused)
    CHECK(hipGraphLaunch(fills, stream));
  char seen;
  CHECK(hipMemcpy(&seen, second + 130, 1, hipMemcpyDeviceToHost));
  EXPECT_EQ(seen, is_reused ? 7 : 0);
  std::puts("ok");
}
