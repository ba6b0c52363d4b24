// Critical regions, locks, variables, printf, maths and the heap work in a target
// region.
// compiler: hipparcos cc
// flags: -fopenmp -fopenmp-offload-mandatory -lm
// flags: -O2 -D_FORTIFY_SOURCE=2 -fcf-protection
// may-be-refused: spirv
// prints: team 0 says 2.50
#include "support/expect.h"
#include <math.h>
#include <omp.h>

#pragma omp declare target
int scale = 2;
int depth(int n) { return n < 2 ? n : depth(n - 1) + depth(n - 2); }
#pragma omp end declare target

int main(void) {
  int guarded = 0, device = -1;
  double root = 0;
  scale = 5;
#pragma omp target update to(scale)
#pragma omp target map(tofrom : root, device)
  {
    int *const numbers = malloc(8 * sizeof(int));
#pragma omp parallel for
    for (int i = 0; i < 8; ++i)
      numbers[i] = depth(i);
    root = cbrt(numbers[6]) + erff(0);
    free(numbers);
    device = omp_get_device_num();
    printf("team %d says %.2f\n", omp_get_team_num(), scale / 2.0);
  }
  EXPECT(root == 2 && device == omp_get_default_device());
#pragma omp target teams num_teams(2) thread_limit(40) map(tofrom : guarded)
#pragma omp parallel
#pragma omp critical
  guarded += scale;
  EXPECT(guarded == 400);
#pragma omp target map(tofrom : guarded)
  {
    omp_nest_lock_t lock;
    omp_init_nest_lock(&lock);
#pragma omp parallel num_threads(6)
    {
      omp_set_nest_lock(&lock);
      guarded += omp_test_nest_lock(&lock);
      omp_unset_nest_lock(&lock);
      guarded += 10;
      omp_unset_nest_lock(&lock);
    }
    omp_destroy_nest_lock(&lock);
  }
  EXPECT(guarded == 472);
  puts("ok");
}
