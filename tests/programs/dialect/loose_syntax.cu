// What nvcc's parser takes, and the standard does not.
// clang-format off
// flags: -Xcompiler -Wall,-Wextra,-Werror
#include "device_check.h"
#include <atomic>

template <class T> struct Scale {
  template <int By> static __device__ T by(T value) { return By * value; }
  template <int By, int And> __device__ T plus(T value) const { return By + And + value; }
  template <int Step> __device__ T stepped(T value) const;
};
template <class T> template <int Step> __device__ T Scale<T>::stepped<Step>(T value) const { return value + Step; }

template <class T, int N> __device__ T without_template(T value, const Scale<T> *scale) {
  return Scale<T>::by<N>(value) + Scale<T>::by<1>(value) + scale->plus<N, 1>(0) + scale->stepped<3>(0);
}

struct Config {
  using Value = double;
  typedef short Index;
};
template <int Factor, class T> __device__ int size_of() { return Factor * sizeof(T); }
template <class Traits> __device__ int without_typename() {
  return size_of<1, Traits::Value>() + size_of<10, Traits::Index>();
}

// These only look like templates' arguments.
struct Limits {
  static constexpr int rank = 3;
  int length;
};
template <int N> __device__ int rank() { return N; }
template <int N> __device__ int length() { return N; }
template <bool Is> __device__ int chosen(int value) { return Is ? value : 0; }
__device__ int both(bool first, bool second) { return first && second; }
template <class T> __device__ int comparisons(T limits, int low) {
  return chosen<T::rank < 4>(10) + both(limits.length < 9, low > (0));
}

struct Cell;
template <int Step> __device__ void advance(Cell *cell) { cell->age += Step; }
template <class T> struct Ager {
  int before;
#ifdef __HIPPARCOS__
  __device__ Ager(Cell *cell) : before(cell->age) { cell->age += sizeof(T); }
#else
  // nvcc shows an initialiser to the host's compiler, whose warning is an error here.
  __device__ Ager(Cell *cell) { before = cell->age, cell->age += sizeof(T); }
#endif
};
struct Cell {
  int age;
};

#ifdef __CUDA_ARCH__
#define UNROLLED #pragma unroll
#define UNROLLED_TWICE #pragma unroll 2
#else
#define UNROLLED
#define UNROLLED_TWICE
#endif

static const int kFirstOfSum = 1;
static __device__ __inline_hint__ int loops(int count) {
#pragma unroll
  int sum = kFirstOfSum;
  UNROLLED
  for (int i = 0; i < 4; ++i)
    sum += i;
  UNROLLED_TWICE
  for (int i = 0; i < count; ++i)
    sum += 10;
#pragma unroll(kFirstOfSum < 8 ? 1 : 2)
  for (int i = 0; i < 2; ++i)
    sum += 100;
  return sum;
}

#pragma nv_diagnostic push
#pragma nv_diag_suppress 186
template <class T> __device__ bool is_negative(T x) { return x < T(0); }
#pragma nv_diagnostic pop

template <class T> struct Link {
  T *next;
  __device__ int count(const T *__restrict__ other, int size) const {
    const int area = size * size;
    return (next > 0) + 2 * (other > NULL) + 4 * (0 < this->next) + 8 * (size > 0 && *next > 0 && area >= 0);
  }
};

// These numbers have the names of the pointers above.
template <int other> __device__ int signs(float next) {
  static_assert(other > 0 && (0 < other));
  const bool is_low = next < 0;
  if (next < 0)
    return ((next < 0) ? 1 : 0) + next * next * (next > 0) + is_low;
  return (next >= 0 && other < 0) || (0 > next);
}

template <int other, std::enable_if_t<(other > 0), int> = 0> __global__ void only_if_positive() {}

bool is_positive(const std::atomic<int> &next) {
  constexpr int other = 1;
  return next > 0 && [] { return other > 0; }();
}

constexpr double operator""_metres(long double value) { return double(value); }

#define READ_REGISTER(name, to) asm("mov.u32 %0, %" #name ";" : "=r"(to))

__global__ void count_threads(int *total) { atomicAdd(total, blockDim.y == 4 && gridDim.y == 3 && 1.5_metres == 1.5); }

int main() {
  check_on_device(64, [] __device__ {
    const int t = threadIdx.x;
    const Scale<int> scale{};
    REQUIRE(without_template<int, 5>(t, &scale) == 6 * t + 9);
    REQUIRE(without_typename<Config>() == 28);
    REQUIRE(comparisons(Limits{5}, 1) == 11);
    Cell cell{t};
    advance<3>(&cell);
    REQUIRE(Ager<short>(&cell).before == t + 3 && cell.age == t + 5);
    REQUIRE(loops(t) == 207 + 10 * t);
    REQUIRE(is_negative(-1) && !is_negative(1u) && 0.5_metres == 0.5);
    REQUIRE(Link<const int>{&cell.age}.count(nullptr, 2) == 13 && Link<const int>{}.count(&cell.age, -2) == 2);
    REQUIRE(signs<1>(-0.5f) == 2 && signs<1>(0.5f) == 0);
    int sum, lane;
    asm("{ .reg .u32 a; mov.u32 a, %laneid;"
        "mov.u32 %0, %tid.x; add.u32 %0, %0, a; }"
        : "=r"(sum));
    READ_REGISTER(laneid, lane);
    REQUIRE(sum == t + t % 32 && lane == t % 32);
  });

  int *total;
  CALL(MallocManaged, &total, sizeof *total);
  *total = 0;
  only_if_positive<1><<<1, 1>>>();
  CALL(GetLastError);
  count_threads<<<{2, 3}, {8, 4, 1}>>>(total);
  CALL(DeviceSynchronize);
  MUST(*total == 192 && toupper('a') == 'A' && is_positive({1}));
  std::puts("ok");
}
