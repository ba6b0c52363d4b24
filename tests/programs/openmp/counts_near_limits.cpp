// A loop whose count is near its type's limit ends, and runs each round once.
// The rounds are only counted, which the optimiser does for a whole chunk at
// once.
// devices: cpu nvidia
// compiler: hipparcos c++
// flags: -O2 -fopenmp -fopenmp-offload-mandatory
#include "support/expect.h"
#include <climits>
#include <cstdio>

#define PRAGMA(...) _Pragma(#__VA_ARGS__)
#define COUNT(...)                                                             \
  {                                                                            \
    unsigned long rounds = 0;                                                  \
    T last = 0;                                                                \
    PRAGMA(omp target __VA_ARGS__ reduction(+ : rounds) lastprivate(last)      \
               map(tofrom : last))                                             \
    for (T i = 0; i < count; ++i) {                                            \
      ++rounds;                                                                \
      last = i;                                                                \
    }                                                                          \
    EXPECT(rounds == (unsigned long)count && last == count - 1);               \
  }

template <class T> void long_chunks(T count) {
  const T chunk = count / 100;
  COUNT(parallel for num_threads(7) schedule(static))
  COUNT(parallel for num_threads(7) schedule(static, chunk))
  COUNT(parallel for num_threads(7) schedule(dynamic, chunk))
  COUNT(parallel for num_threads(7) schedule(guided, count / 2))
  COUNT(teams distribute num_teams(3) dist_schedule(static, chunk))
  COUNT(teams distribute parallel for num_teams(3) dist_schedule(static)
            schedule(static))
  COUNT(teams distribute parallel for num_teams(3) dist_schedule(static, chunk)
            schedule(static, chunk / 70))
}

template <class T> void short_chunks(T count) {
  COUNT(teams distribute parallel for)
  COUNT(parallel for num_threads(64) schedule(static, 1000))
}

int main() {
  long_chunks(INT_MAX);
  long_chunks(UINT_MAX);
  long_chunks(ULONG_MAX - 2);
  short_chunks(INT_MAX);
  short_chunks(UINT_MAX - 2);
  std::puts("ok");
}
