// Objects built in one kernel dispatch virtually in another, through two bases
// and their destructors.
#include "check.h"
#include <new>

constexpr int kThreads = 40, kSlotBytes = 64;

struct Shape {
  __device__ virtual ~Shape() {}
  __device__ virtual int area() const = 0;
  __device__ virtual int corners() const { return 0; }
};
struct Priced {
  int rate = 3;
  __device__ virtual int price() const { return rate; }
};
struct Disc : Shape {
  int radius;
  __device__ explicit Disc(int r) : radius(r) {}
  __device__ int area() const override { return 3 * radius * radius; }
};
struct Tile : Priced, Shape { // Shape is not at offset zero.
  int side, *destroyed;
  __device__ Tile(int s, int *d) : side(s), destroyed(d) {}
  __device__ ~Tile() override { *destroyed = 1; }
  __device__ int area() const override { return side * side + price(); }
  __device__ int corners() const override { return 4; }
  __device__ int price() const override { return rate * side; }
};
static_assert(sizeof(Tile) <= kSlotBytes, "a slot holds either shape");

struct Result {
  int area, corners, destroyed;
};

__global__ void build(char *slots, Shape **shapes, Result *out) {
  const int t = threadIdx.x;
  out[t].destroyed = 0;
  if (t % 3)
    shapes[t] = new (slots + t * kSlotBytes) Disc(t);
  else
    shapes[t] = new (slots + t * kSlotBytes) Tile(t, &out[t].destroyed);
}

__global__ void measure(Shape **shapes, Result *out) {
  const int t = threadIdx.x;
  out[t].area = shapes[t]->area();
  out[t].corners = shapes[t]->corners();
  shapes[t]->~Shape();
}

int main() {
  char *d_slots;
  Shape **d_shapes;
  Result out[kThreads], *d_out;
  CHECK(cudaMalloc(&d_slots, kThreads * kSlotBytes));
  CHECK(cudaMalloc(&d_shapes, kThreads * sizeof(Shape *)));
  CHECK(cudaMalloc(&d_out, sizeof out));
  build<<<1, kThreads>>>(d_slots, d_shapes, d_out);
  measure<<<1, kThreads>>>(d_shapes, d_out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  for (int t = 0; t < kThreads; ++t) {
    const bool tile = t % 3 == 0;
    EXPECT_EQ(out[t].area, tile ? t * (t + 3) : 3 * t * t);
    EXPECT_EQ(out[t].corners, tile ? 4 : 0);
    EXPECT_EQ(out[t].destroyed, int(tile));
  }
  std::puts("ok");
}
