// The usual loop ends on every device, with a count near the limit of its type.
// compiler: hipparcos c++
// flags: -O2 -fopenmp -fopenmp-offload-mandatory
#include "support/expect.h"
#include <climits>
#include <cstdio>

int main(int arguments, char **) {
  const unsigned count = UINT_MAX - arguments;
  long rounds = 0;
#pragma omp target teams distribute parallel for reduction(+ : rounds)
  for (unsigned i = 0; i < count; ++i)
    rounds += 1;
  EXPECT(rounds == count);
  std::puts("ok");
}
