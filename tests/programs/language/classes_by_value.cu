// A class that is passed by value is one object to the caller and the callee.
#include "device_check.h"

struct Owner {
  int *releases;
  const Owner *self = this;

  __device__ explicit Owner(int *releases) : releases(releases) {}
  __device__ Owner(Owner &&other) : releases(other.releases) {
    other.releases = nullptr;
  }
  __device__ ~Owner() {
    if (releases)
      ++*releases;
  }
};

__device__ __noinline__ bool take(Owner given) {
  const Owner kept(static_cast<Owner &&>(given));
  return given.self == &given;
}

struct Plain {
  int numbers[8];
};
__device__ __noinline__ int change(Plain given) { return ++given.numbers[3]; }

int main() {
  check_on_device(32, [] __device__ {
    int releases = 0;
    REQUIRE(take(Owner(&releases)));
    REQUIRE(releases == 1);
    Plain plain{};
    REQUIRE(change(plain) == 1 && change(plain) == 1 && plain.numbers[3] == 0);
  });
  std::puts("ok");
}
