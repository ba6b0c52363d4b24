// A kernel's output appears though the program returns without waiting for it.
// ours-only: NVIDIA's toolkit may drop the output
#include "check.h"

__global__ void say(unsigned rounds) {
  unsigned state = 1;
  while (rounds--)
    state = state * 1664525 + 1013904223;
  printf(state ? "ok\n" : "zero\n");
}

int main() { say<<<1, 1>>>(20000000); }
