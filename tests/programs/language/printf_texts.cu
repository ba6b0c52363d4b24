// printf takes strings and formats from any memory, and a failed assert says
// where it stands.
// prints: constant 100% global shared local (null)
// prints: [sha] [  lo] [sh]
// prints: chosen 7 2.5
// prints: lane 0 of a whole line
// prints: lane 1 of a whole line
// prints: ok
// says: printf_texts.cu:
// says: block: [0,0,0], thread: [1,0,0] Assertion `threadIdx.x % 2 == 0` failed.
#undef NDEBUG
#include "check.h"
#include <cassert>

__device__ char global_text[] = "global";
__constant__ const char *formats[] = {"unused\n", "chosen %d %g\n"};

__global__ void print_texts(const char *null, int one) {
  __shared__ char shared_text[7];
  char local_text[] = "locol";
  local_text[2 + one] = 'a';
  for (int i = 0; i < 7; ++i)
    shared_text[i] = "shared"[i];
  printf("%s %s %s %s %s\n", "constant 100%", global_text, shared_text,
         local_text, null);
  printf("[%.3s] [%4.2s] ", shared_text, local_text);
#ifdef __HIPPARCOS__
  printf("[%.*s]\n", 2 * one, shared_text);
#else // NVIDIA's printf has no `*` for a precision.
  printf("[%.2s]\n", shared_text);
#endif
  printf(formats[one], 7, 2.5f);
}

__global__ void print_in_turn() {
  for (int turn = 0; turn < 2; ++turn) {
    if (threadIdx.x == turn)
      printf("lane %d of a %s line\n", turn, "whole");
    __syncthreads();
  }
}

__global__ void fail() { assert(threadIdx.x % 2 == 0); }

int main() {
  print_texts<<<1, 1>>>(nullptr, 1);
  print_in_turn<<<1, 2>>>();
  CHECK(cudaDeviceSynchronize());
  fail<<<1, 2>>>();
  EXPECT_EQ(cudaDeviceSynchronize(), cudaErrorAssert);
  std::puts("ok");
}
