// Teams, their serial code, every schedule and reductions give the
// specification's results.
// compiler: hipparcos c++
// flags: -fopenmp -fopenmp-offload-mandatory
#include "support/expect.h"
#include <complex>
#include <omp.h>

constexpr int kCount = 5003;
int numbers[kCount];

void combined() {
  long sum = 5;
  int most = -1, last = 0, on_host = 1, counts[3] = {};
#pragma omp target teams distribute parallel for map(from : numbers)
  for (int i = 0; i < kCount; ++i)
    numbers[i] = i % 1000 + omp_is_initial_device();
#pragma omp target teams distribute parallel for num_teams(7) thread_limit(48) \
    reduction(+ : sum, counts) reduction(max : most) reduction(&& : on_host)
  for (size_t i = 0; i < kCount; ++i) {
    sum += numbers[i];
    most = numbers[i] > most ? numbers[i] : most;
    counts[i % 3] += 1;
    on_host = on_host && omp_is_initial_device();
  }
  EXPECT(sum == 5 + 5 * 499500 + 3 && most == 999 && !on_host);
  EXPECT(counts[0] == 1668 && counts[2] == 1667);
#pragma omp target teams map(tofrom : last) num_teams(3)
#pragma omp distribute parallel for collapse(2) dist_schedule(static, 5)       \
    lastprivate(last)
  for (int i = 0; i < 9; ++i)
    for (int j = 0; j < 11; ++j)
      last = 100 * i + j;
  EXPECT(last == 810);
}

// The CPU device runs long rows one at a time.
void long_rows() {
  constexpr int kRows = 6, kColumns = 139;
#pragma omp target teams distribute parallel for collapse(3)
  for (int z = 0; z < 4; ++z)
    for (int y = kRows - 1; y >= 0; --y)
      for (int x = -2; x < kColumns - 2; ++x)
        numbers[(z * kRows + y) * kColumns + x + 2] += 10000 * z + 1000 * y + x;
  for (int i = 0; i < 4 * kRows * kColumns; ++i) {
    const int row = i / kColumns, x = i % kColumns - 2;
    EXPECT(numbers[i] - i % 1000 ==
           row / kRows * 10000 + row % kRows * 1000 + x);
  }
}

// The serial code only reads, so all threads may run it.
void team_memory() {
#pragma omp target teams num_teams(5) thread_limit(64)
  {
    int tile[64];
    const int first = 64 * omp_get_team_num();
#pragma omp parallel
    {
      const int t = omp_get_thread_num(), n = omp_get_num_threads();
      tile[t] = first + t;
#pragma omp barrier
      numbers[first + t] = tile[n - 1 - t];
    }
  }
  for (int i = 0; i < 320; ++i)
    EXPECT(numbers[i] == i / 64 * 64 + 63 - i % 64);
}

// The serial code writes, and must run once.
void serial_code() {
  int rows[6] = {}, total = 0;
#pragma omp target teams distribute num_teams(4) reduction(+ : total)
  for (int row = 0; row < 6; ++row) {
    int sum = row;
    rows[row] += 1000;
    for (int pass = 0; pass < row; ++pass) {
#pragma omp parallel for reduction(+ : sum)
      for (int i = 0; i < 300; ++i)
        sum += pass;
    }
    rows[row] += sum + omp_get_num_threads() - 1;
    total += row;
  }
  for (int row = 0; row < 6; ++row)
    EXPECT(rows[row] == 1000 + row + 150 * row * (row - 1));
  EXPECT(total == 15);
}

void schedules() {
  int owners[20], ordered = 0, sections = 0;
#pragma omp target parallel num_threads(6) map(tofrom : ordered, sections)
  {
#pragma omp for schedule(static, 2)
    for (int i = 0; i < 20; ++i)
      owners[i] = omp_get_thread_num();
#pragma omp for schedule(static)
    for (int i = 0; i < 100; ++i)
      numbers[i] = 1;
#pragma omp for schedule(dynamic, 7)
    for (int i = 99; i >= 0; --i)
      numbers[i] += 10;
#pragma omp for schedule(guided)
    for (unsigned long i = 0; i < 100; ++i)
      numbers[i] += 100;
#pragma omp for ordered
    for (int i = 1; i < 6; ++i)
#pragma omp ordered
      ordered = 10 * ordered + i;
#pragma omp sections reduction(+ : sections)
    {
      sections += 1;
#pragma omp section
      sections += 2;
    }
  }
  for (int i = 0; i < 100; ++i)
    EXPECT(numbers[i] == 111 && owners[i % 20] == i % 20 / 2 % 6);
  EXPECT(ordered == 12345 && sections == 3);
}

// Regions that are smaller than their team, and regions inside regions.
void narrow_and_nested(int three) {
  int sizes[2] = {}, nested = 0, tasks = 0;
#pragma omp target map(tofrom : nested, tasks) thread_limit(40)
  {
#pragma omp parallel if (three == 0)
    sizes[0] = omp_get_num_threads();
#pragma omp parallel num_threads(three)
    {
#pragma omp atomic
      sizes[1] += 1;
#pragma omp barrier
#pragma omp single
      {
        sizes[1] *= 10;
#pragma omp task shared(tasks)
        tasks += 1;
      }
#pragma omp parallel for
      for (int i = 0; i < 4; ++i) {
#pragma omp atomic
        nested += omp_get_level() + 10 * omp_get_team_size(1);
      }
    }
  }
  EXPECT(sizes[0] == 1 && sizes[1] == 30 && nested == 12 * 32 && tasks == 1);
}

// The threads' chunks together may be more than an int counts.
void long_chunks(int chunk) {
  int rounds = 0, strays = 0, last = 0;
#pragma omp target parallel for schedule(static, chunk) num_threads(256)       \
    reduction(+ : rounds, strays) lastprivate(last) map(tofrom : last)
  for (int i = 0; i < kCount; ++i) {
    ++rounds;
    strays += omp_get_thread_num() != i / chunk % omp_get_num_threads();
    last = i;
  }
  EXPECT(rounds == kCount && strays == 0 && last == kCount - 1);
}

#pragma omp declare reduction(+ : std::complex<double> : omp_out += omp_in)

void user_reduction() {
  std::complex<double> sum;
#pragma omp target teams distribute parallel for reduction(+ : sum)
  for (int i = 0; i < 1000; ++i)
    sum += std::complex<double>(i, std::sqrt(4.0 * i * i));
  EXPECT(sum == std::complex<double>(499500, 999000));
}

int main() {
  combined();
  long_rows();
  team_memory();
  serial_code();
  schedules();
  for (int chunk : {2000, 10'000'000, 0x7fffffff})
    long_chunks(chunk);
  narrow_and_nested(3);
  user_reduction();
  std::puts("ok");
}
