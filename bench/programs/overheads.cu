// What a launch and a copy cost. These rows stay out of the means.
#include "bench.h"

#ifndef TWIN
__global__ void mark(int *flag) { *flag = 1; }
#endif

int main() {
  Buffer<int> flag(1);
  measure("launch_and_wait", [&] {
    LAUNCH(mark, 1, 1, flag);
    finish();
  });
  measure("queued_launch", [&] { LAUNCH(mark, 1, 1, flag); });
  require(flag.read()[0] == 1, "the kernel ran");

  for (const auto &[name, n] :
       {std::pair{"small_copies", 256}, std::pair{"large_copies", 1 << 22}}) {
    const auto in = random_numbers(n, 0, 1000);
    std::vector<int> out(n);
    Buffer<int> buffer(n);
    const auto there_and_back = [&] {
      buffer.write(in);
      buffer.read_into(out);
    };
    measure(name, there_and_back);
    require(out == in, "the copies are right");
  }
  std::puts("ok");
}
