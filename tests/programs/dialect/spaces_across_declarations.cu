// A function has the execution spaces of all its declarations together.
// ours-only: NVIDIA's nvcc compiles all of it, but its link fails
// variant: -rdc=true
#include "device_check.h"

template <class T> struct Line {
  T slope;
  inline T operator()(T x) const;
  template <int By> T shifted(T x) const;
  __host__ __device__ T *place();
};
// An instance that exists before the definitions do.
static_assert(sizeof(Line<int>) == sizeof(int));
template <class T> __host__ __device__ inline T Line<T>::operator()(T x) const {
  return slope * x;
}
template <class T>
template <int By>
__host__ __device__ T Line<T>::shifted(T x) const {
  return fmaxf(x, 0) + By;
}
template <class T> T *Line<T>::place() { return &slope; }

struct Ray {
  __device__ Ray(float origin);
  __device__ float at(int n) const;
  __device__ static int lane();
  friend __device__ float start(Ray ray);
  friend float twice_start(Ray ray);

private:
  float origin;
};
Ray::Ray(float origin) : origin(origin) {}
float Ray::at(int n) const { return origin + n; }
int Ray::lane() { return threadIdx.x % 32; }
float start(Ray ray) { return ray.origin; }
__device__ float twice_start(Ray ray) { return 2 * ray.origin; }

__host__ __device__ int square(int value);
int square(int value) { return value * value; }
int cube(int value);
__host__ __device__ int cube(int value) { return value * square(value); }

template <class T> __host__ __device__ T twice(T x) { return x + x; }
template <> float twice<float>(float x) { return 2 * x + 1; }
template <> __device__ unsigned twice(unsigned x) {
  return 2 * x + threadIdx.x;
}
template long twice<long>(long);

template <class T> __device__ T thrice(T x) { return 3 * x; }
template <> float thrice(float x) { return 3 * x + threadIdx.x; }
template int thrice(int);

#ifdef __CUDA_ARCH__
#define PORTABLE __host__ __device__
#define TALLY(counter) atomicAdd(&(counter), __popc(3))
#else
#define PORTABLE
#define TALLY(counter) ((counter) += 2)
#endif
PORTABLE inline int triangle(int n) { return n * (n + 1) / 2; }
__device__ auto deduced_triangle(int n) {
  __shared__ int unused;
  return triangle(n);
}
void tally_on_host(int &counter) { TALLY(counter); }

struct Length {
  int metres;
};
#ifdef __CUDA_ARCH__
__device__
#endif
    Length operator+(Length a, Length b) {
  return {a.metres + b.metres};
}
Length doubled(Length length) { return length + length; }

template <class T> __device__ T bits(T x) {
#if __CUDA_ARCH__ >= 600
  return __popc(x);
#else
  static_assert(sizeof(T) == 0, "needs a newer device");
#endif
}
template <class T> __global__ void count_bits(T *x) { *x = bits(*x); }

template <> void count_bits(char *x) { *x = threadIdx.x + 8; }

using Rule = int (*)(int, int);
__device__ int sum(int a, int b) { return a + b; }
__device__ int product(int a, int b) { return a * b; }
template <Rule rule> __global__ void fold(int start, int *out) {
  for (int i = 1; i <= 5; ++i)
    start = rule(start, i);
  *out = start;
}
template <Rule rule> int folded(int *out) {
  decltype(rule(0, 0)) identity = rule == product;
  fold<rule><<<1, 1>>>(identity, out);
  CALL(DeviceSynchronize);
  return *out;
}

short on_host_only();
__global__ void size_of_result(int *out) { *out = sizeof(on_host_only()); }

struct Plain {
  Plain() {}
  int number;
};
__device__ Plain plain;
static __constant__ int scale;
__global__ void scale_plain(int *out) { *out = plain.number * scale; }

int main() {
  int counter = 0, *out;
  tally_on_host(counter);
  MUST(counter == 2 && doubled({4}).metres == 8 && triangle(4) == 10);
  MUST(Line<int>{5}(3) == 15 && Line<int>{}.shifted<2>(3) == 5 &&
       cube(3) == 27 && twice(4.f) == 9);
  check_on_device(64, [] __device__ {
    const int t = threadIdx.x;
    REQUIRE(Line<int>{5}(t) == 5 * t && *Line<int>{t}.place() == t &&
            Line<int>{}.shifted<2>(t) == t + 2);
    REQUIRE(Ray(1).at(t) == 1 + t && Ray::lane() == t % 32);
    REQUIRE(start(Ray(t)) == t && twice_start(Ray(t)) == 2 * t);
    REQUIRE(cube(t) == t * t * t);
    REQUIRE(twice(t) == 2 * t && twice(4.f) == 9 && twice(1u) == 2 + t &&
            twice(2L) == 4);
    REQUIRE(thrice(t) == 3 * t && thrice(1.f) == 3 + t);
    REQUIRE(triangle(t) == t * (t + 1) / 2 && deduced_triangle(3) == 6);
  });

  CALL(MallocManaged, &out, sizeof *out);
  MUST(folded<sum>(out) == 15 && folded<product>(out) == 120);
  count_bits<<<1, 1>>>(out);
  CALL(DeviceSynchronize);
  MUST(*out == 4);
  count_bits<<<1, 1>>>(reinterpret_cast<char *>(out));
  CALL(DeviceSynchronize);
  MUST(*out == 8);
  size_of_result<<<1, 1>>>(out);
  CALL(DeviceSynchronize);
  MUST(*out == sizeof(short));
  const int seven = 7;
  CALL(MemcpyToSymbol, scale, &seven, sizeof seven);
  CALL(MemcpyToSymbol, plain, &seven, sizeof seven);
  scale_plain<<<1, 1>>>(out);
  CALL(DeviceSynchronize);
  MUST(*out == 49);
  std::puts("ok");
}
