// Each round runs once where a step past the loop's end is more than an int
// holds.
// compiler: hipparcos c++
// flags: -O2 -fopenmp -fopenmp-offload-mandatory
// devices: cpu nvidia
#include "support/expect.h"
#include <cstdio>
#include <initializer_list>

void chunks_of_threads(int count, int chunk) {
  long rounds = 0;
  int last = 0;
#pragma omp target parallel for schedule(static, chunk) num_threads(256)       \
    reduction(+ : rounds) lastprivate(last) map(tofrom : last)
  for (int i = 0; i < count; ++i) {
    ++rounds;
    last = i;
  }
  EXPECT(rounds == count && last == count - 1);
}

void chunks_of_teams(int count, int chunk) {
  long rounds = 0;
  int last = 0;
#pragma omp target teams distribute dist_schedule(static, chunk) num_teams(8)  \
    reduction(+ : rounds) lastprivate(last) map(tofrom : last)
  for (int i = 0; i < count; ++i) {
    ++rounds;
    last = i;
  }
  EXPECT(rounds == count && last == count - 1);
}

void one_huge_chunk(long count, long chunk) {
  long rounds = 0;
#pragma omp target teams distribute dist_schedule(static, chunk) num_teams(5)  \
    reduction(+ : rounds)
  for (long i = 0; i < count; ++i)
    ++rounds;
  EXPECT(rounds == count);
}

void many_teams(int count) {
  constexpr int kSample = 1 << 20;
  int samples = 0;
#pragma omp target teams distribute parallel for num_teams(1'000'000)          \
    thread_limit(1024) map(tofrom : samples)
  for (int i = 0; i < count; ++i)
    if (i % kSample == 0) {
#pragma omp atomic
      ++samples;
    }
  EXPECT(samples == (count - 1) / kSample + 1);
}

// No thread has a second round, and the last team's chunk reaches the limit.
void one_round_each(unsigned count) {
  constexpr unsigned kSample = 1 << 20;
  unsigned samples = 0;
#pragma omp target teams distribute parallel for map(tofrom : samples)
  for (unsigned i = 0; i < count; ++i)
    if (i % kSample == 0 || i + 1 >= count) {
#pragma omp atomic
      ++samples;
    }
  EXPECT(samples == (count - 1) / kSample + 2);
}

int main() {
  chunks_of_threads(2'000'000'000, 3'000'000);
  chunks_of_threads(0x7fffffff, 1000);
  for (int chunk : {100'000'000, 1'200'000'000})
    chunks_of_teams(2'000'000'000, chunk);
  one_huge_chunk(5000, 1L << 62);
  one_round_each(0xfffffffd);
  many_teams(1'200'000'000);
  std::puts("ok");
}
