// Threads map their own data and common data at once, and the device's variables are destroyed at exit.
// compiler: hipparcos c++
// flags: -O2 -fopenmp -fopenmp-offload-mandatory
#include "support/expect.h"
#include <thread>
#include <vector>

#pragma omp begin declare target
struct Farewell {
  bool has_run;
  ~Farewell() {
    if (has_run)
      printf("ok\n");
  }
} farewell;
#pragma omp end declare target

constexpr int kCount = 5000;
int common[kCount];

void map_in_rounds(int thread) {
  std::vector<int> storage(kCount);
  int *own = storage.data();
  for (int round = 0; round < 40; ++round) {
#pragma omp target teams distribute parallel for map(to : common)              \
    map(own[ : kCount])
    for (int index = 0; index < kCount; ++index)
      own[index] += common[index] + thread;
  }
  for (int index = 0; index < kCount; ++index)
    EXPECT(own[index] == 40 * (index + thread));
}

int main() {
  for (int index = 0; index < kCount; ++index)
    common[index] = index;
  std::vector<std::thread> threads;
  for (int thread = 0; thread < 6; ++thread)
    threads.emplace_back(map_in_rounds, thread);
  for (std::thread &thread : threads)
    thread.join();
#pragma omp target
  farewell.has_run = true;
}
