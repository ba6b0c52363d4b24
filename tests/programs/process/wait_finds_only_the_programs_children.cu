// A thread that collects any child gets none of ours while a kernel compiles.
// devices: cpu intel level-zero nvidia vulkan
#include "check.h"
#include <atomic>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

__global__ void fill(int *out) { *out = 7; }

int main() {
  setenv("HIPPARCOS_CACHE_DIR", "", 1);
  std::atomic<bool> is_done{false};
  int children_seen = 0, *out, got;
  std::thread reaper([&] {
    for (; !is_done; usleep(200))
      children_seen += waitpid(-1, nullptr, WNOHANG) != -1;
  });
  CHECK(cudaMalloc(&out, sizeof(int)));
  fill<<<1, 1>>>(out);
  CHECK(cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost));
  is_done = true;
  reaper.join();
  EXPECT_EQ(got, 7);
  EXPECT_EQ(children_seen, 0);
  std::puts("ok");
}
