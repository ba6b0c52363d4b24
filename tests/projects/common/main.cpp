// Host code only, which any C++ compiler can build.
#include "gpu.h"

extern "C" int sum_of_squares(int count);

int main() {
  int devices = 0;
  if (GPU(GetDeviceCount)(&devices) || devices < 1)
    return 2;
  return sum_of_squares(100) != 328350;
}
