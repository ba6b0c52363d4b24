// Opens the device, and lists what is then mapped into the process.
#include "check.h"
#include <fstream>
#include <iostream>

int main() {
  CHECK(cudaFree(nullptr));
  std::cout << std::ifstream("/proc/self/maps").rdbuf();
}
