// Device printf handles flags, widths, length modifiers and calls with no
// arguments.
// prints: no arguments
// prints: 100% of 7%
// prints: wide -9000000000 18446744073709551615 123456789abc
// prints: flags [00007] [7    ] [+7] [0xff] [010]
// prints: mixed A -3 2.50 -9000000000 1.250000e+03 0.125
// prints: star [     7]
// prints: pieces 0 1 2 end
#include "check.h"

__global__ void print_numbers(int seven, long long big, float real,
                              int *returned) {
  returned[0] = printf("no arguments\n");
  printf("100%% of %d%%\n", seven);
  returned[1] = printf("wide %lld %llu %llx\n", big, ~0ull, 0x123456789abcull);
  printf("flags [%05d] [%-5d] [%+d] [%#x] [%#o]\n", seven, seven, seven, 255,
         seven + 1);
  printf("mixed %c %hd %.2f %lld %e %g\n", char(58 + seven), short(4 - seven),
         real, big, real * 500.0, real / 20);
  printf("star [%*d]\n", seven - 1, seven);
  printf("pieces");
  for (int i = 0; i < seven - 4; ++i)
    printf(" %d", i);
  printf(" end\n");
}

int main() {
  int returned[2], *d_returned;
  CHECK(cudaMalloc(&d_returned, sizeof returned));
  print_numbers<<<1, 1>>>(7, -9000000000ll, 2.5f, d_returned);
  CHECK(cudaGetLastError());
  CHECK(cudaDeviceSynchronize());
  CHECK(cudaMemcpy(returned, d_returned, sizeof returned,
                   cudaMemcpyDeviceToHost));
  // Device printf returns the number of arguments, not the number of
  // characters.
  EXPECT_EQ(returned[0], 0);
  EXPECT_EQ(returned[1], 3);
  std::puts("ok");
}
