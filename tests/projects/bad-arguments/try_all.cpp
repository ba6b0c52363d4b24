// Makes up arguments from each call's parameter types.
#include <cstdio>
#include <cstring>
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <hip/hip_runtime_api.h>
#include <type_traits>

enum Round { kNulls, kStaleHandles, kForeignHandles, kHugeSizes, kRounds };

Round round_now;
void *stale;
alignas(16) char scratch[1 << 16];
bool has_bad_handle;
int failures;

template <class T, class = void> struct IsHandle : std::is_class<T> {};
template <class T>
struct IsHandle<T, decltype(void(sizeof(T)))> : std::false_type {};

template <class T> struct Argument {
  static T make() { return T(); }
};

template <> struct Argument<size_t> {
  static size_t make() {
    return round_now == kHugeSizes ? ~size_t(0) : round_now != kNulls;
  }
};

template <> struct Argument<int> {
  static int make() { return round_now == kHugeSizes ? -7 : 0; }
};

template <class T> struct Argument<T *> {
  static T *make() {
    if (round_now == kNulls || std::is_function<T>::value)
      return nullptr;
    if (!IsHandle<T>::value)
      return (T *)(void *)scratch;
    if (round_now == kHugeSizes)
      return nullptr;
    has_bad_handle = true;
    return (T *)(round_now == kStaleHandles ? stale : scratch);
  }
};

template <class Status, class... Parameters>
void attempt(const char *name, Status (*call)(Parameters...)) {
  std::memset(scratch, 0, sizeof scratch);
  has_bad_handle = false;
  const int status = call(Argument<Parameters>::make()...);
  // A panic that is caught gives the unknown error.
  if (status == hipErrorUnknown || (status == 0 && has_bad_handle)) {
    std::printf("%s gave %d in round %d\n", name, status, round_now);
    ++failures;
  }
}

int main() {
  hipEvent_t event;
  if (hipEventCreate(&event) || hipEventDestroy(event))
    return 1;
  stale = event;
  for (int round = 0; round < kRounds; ++round) {
    round_now = Round(round);
#include "calls.inc"
  }
  return failures != 0;
}
