// The rarer constructs and routines work in a target region.
// compiler: hipparcos c++
// flags: -fopenmp -fopenmp-version=52 -fopenmp-offload-mandatory
#include "support/expect.h"
#include <omp.h>

void copy_private() {
  int right = 0;
#pragma omp target teams num_teams(3) thread_limit(48) map(tofrom : right)
#pragma omp parallel
  {
    int number = -1, inner = -1;
    double pair[2] = {};
#pragma omp single copyprivate(number, pair)
    number = omp_get_team_num() + 5, pair[1] = 2.5;
    const int thread = omp_get_thread_num();
#pragma omp parallel firstprivate(inner)
    {
#pragma omp single copyprivate(inner)
      inner = thread;
#pragma omp atomic
      right += number == omp_get_team_num() + 5 && pair[1] == 2.5 &&
               inner == thread && !omp_is_initial_device();
    }
  }
  EXPECT(right == 3 * 48);
}

void settings() {
  int threads = 0, most = 0, owners[12], chosen[2] = {}, chain[40] = {1};
#pragma omp target map(tofrom : threads, most)
  {
    omp_set_num_threads(4);
    omp_set_schedule(omp_sched_static, 0);
    most = omp_get_max_threads();
#pragma omp parallel
    {
#pragma omp for schedule(runtime)
      for (int i = 0; i < 12; ++i)
        owners[i] = omp_get_thread_num();
#pragma omp masked filter(3)
      chosen[0] = omp_get_thread_num();
#pragma omp masked
      threads = omp_get_num_threads();
#pragma omp for ordered(1)
      for (int i = 1; i < 40; ++i) {
#pragma omp ordered doacross(sink : i - 1)
        chain[i] = chain[i - 1] + 2;
#pragma omp ordered doacross(source:)
      }
    }
  }
  EXPECT(threads == 4 && most == 4 && chosen[0] == 3 && chain[39] == 79);
  for (int i = 0; i < 12; ++i)
    EXPECT(owners[i] == i / 3);
}

void loops_and_atomics() {
  int cells[6][50], bits = 0, product = 1, ticket = 0, most = 0, taken = 0;
  float least = 9;
#pragma omp target teams loop collapse(2)
  for (int y = 0; y < 6; ++y)
    for (int x = 0; x < 50; ++x)
      cells[y][x] = 50 * y + x;
#pragma omp target teams distribute parallel for simd collapse(2) num_teams(5) \
    thread_limit(3) reduction(^ : bits) reduction(* : product)                 \
    reduction(min : least) reduction(+ : taken) map(tofrom : ticket, most)
  for (int y = 0; y < 6; ++y)
    for (int x = 0; x < 50; ++x) {
      const int cell = cells[y][x];
      bits ^= cell + 1;
      product *= cell % 100 == 0 ? 3 : 1;
      least = cell - 0.5f < least ? cell - 0.5f : least;
      int own;
#pragma omp atomic capture
      own = ticket++;
      taken += own;
#pragma omp atomic compare
      most = most < cell ? cell : most;
    }
  EXPECT(bits == 300 && product == 27 && least == -0.5f);
  EXPECT(ticket == 300 && taken == 150 * 299 && most == 299);
}

// Twice its rounds would overflow the counter.
void long_loop() {
  constexpr int kRounds = (1 << 30) + 5000, kChunk = 1 << 30;
  int last[2] = {};
#pragma omp target teams distribute num_teams(2) dist_schedule(static, kChunk)
  for (int i = 0; i < kRounds; ++i)
    last[omp_get_team_num()] = i;
  EXPECT(last[0] == kChunk - 1 && last[1] == kRounds - 1);
}

void team_memory() {
  constexpr int kLarge = 20000;
  long sums[3] = {};
#pragma omp target teams num_teams(3) thread_limit(32)
  {
    int large[kLarge], small[2];
#pragma omp allocate(small) allocator(omp_pteam_mem_alloc)
    long sum = 0;
    small[1] = omp_get_team_num();
#pragma omp parallel for
    for (int i = 0; i < kLarge; ++i)
      large[i] = i + small[1];
#pragma omp parallel for reduction(+ : sum)
    for (int i = 0; i < kLarge; ++i)
      sum += large[kLarge - 1 - i];
    sums[omp_get_team_num()] = sum;
  }
  for (long team = 0; team < 3; ++team)
    EXPECT(sums[team] == kLarge / 2 * (kLarge - 1L) + team * kLarge);
}

void allocators() {
  bool right = false;
#pragma omp target map(from : right)
  {
    omp_alloctrait_t trait = {omp_atk_alignment, 256};
    const auto wide = omp_init_allocator(omp_default_mem_space, 1, &trait);
    auto *numbers = static_cast<int *>(omp_calloc(3, sizeof(int), wide));
    numbers[1] = 7;
    numbers = static_cast<int *>(omp_realloc(numbers, 400, wide, wide));
    right = size_t(numbers) % 256 == 0 && numbers[1] == 7 && numbers[2] == 0;
    omp_free(numbers, wide);
  }
  EXPECT(right);
}

#pragma omp begin declare target indirect
int twice(int number) { return 2 * number + omp_is_initial_device(); }
int thrice(int number) { return 3 * number + omp_is_initial_device(); }
#pragma omp end declare target

#pragma omp begin declare target
struct Place {
  int on_device;
  Place() : on_device(omp_is_initial_device() ? 0 : 100) {}
} place;
#pragma omp end declare target

void indirect_calls_and_constructors() {
  int (*functions[])(int) = {thrice, twice}, result = 0;
#pragma omp target map(from : result)
  result = functions[0](10) + functions[1](1) + place.on_device;
  EXPECT(result == 132 && place.on_device == 0);
}

int fibonacci(int n) {
  if (n < 2)
    return n;
  int first, second;
#pragma omp task shared(first) untied
  {
    first = fibonacci(n - 1);
#pragma omp taskyield
  }
#pragma omp task shared(second) final(n < 4)
  second = fibonacci(n - 2);
#pragma omp taskwait
  return first + second;
}

int add_thread_numbers(int depth) {
  return depth == 0 ? omp_get_thread_num()
                    : add_thread_numbers(depth - 1) +
                          2 * add_thread_numbers(depth - 1);
}

int deepest_level(int depth) {
  int level = omp_get_level();
  if (depth > 0) {
#pragma omp parallel num_threads(1)
    level = deepest_level(depth - 1);
  }
  return level;
}

void recursion(int depth) {
  int results[3] = {}, sums[5] = {};
#pragma omp target
  {
    results[0] = fibonacci(depth + 4);
    int total = 0;
#pragma omp taskgroup task_reduction(+ : total)
    for (int i = 0; i < 10; ++i) {
#pragma omp task in_reduction(+ : total)
      total += i;
    }
#pragma omp taskloop reduction(+ : total) grainsize(3)
    for (int i = 0; i < 10; ++i)
      total += 100;
    results[1] = total;
  }
#pragma omp target thread_limit(5)
  {
    results[2] = deepest_level(depth);
#pragma omp parallel
    sums[omp_get_thread_num()] = add_thread_numbers(depth);
  }
  EXPECT(results[0] == 13 && results[1] == 1045 && results[2] == 3);
  EXPECT(sums[1] == 27 && sums[4] == 108);
}

int main(int count, char **) {
  copy_private();
  settings();
  loops_and_atomics();
  long_loop();
  team_memory();
  allocators();
  indirect_calls_and_constructors();
  recursion(count + 2);
  puts("ok");
}
