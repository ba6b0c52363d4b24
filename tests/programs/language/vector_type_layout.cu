// Built-in vector types and __align__ structs have the documented layout on
// both host and device.
#include "check.h"
#include <cstddef>
#include <cstdint>

constexpr int kCount = 21;

template <class T> constexpr bool laid_out(size_t size, size_t alignment) {
  return sizeof(T) == size && alignof(T) == alignment;
}
static_assert(laid_out<char3>(3, 1) && laid_out<uchar4>(4, 4) &&
                  laid_out<short3>(6, 2),
              "");
static_assert(laid_out<short4>(8, 8) && laid_out<int2>(8, 8) &&
                  laid_out<float3>(12, 4),
              "");
static_assert(laid_out<float4>(16, 16) && laid_out<double2>(16, 16) &&
                  laid_out<double3>(24, 8),
              "");

struct __align__(32) Particle {
  char3 tag;
  float2 speed;
  short3 cell;
  double2 charge;
};
static_assert(offsetof(Particle, speed) == 8 &&
                  offsetof(Particle, charge) == 32,
              "");
static_assert(laid_out<Particle>(64, 32), "");

__global__ void move(char step, float4 shift, float3 *points,
                     Particle *particles) {
  __shared__ char steps[kCount];
  __shared__ Particle staged[kCount];
  const int t = threadIdx.x;
  steps[t] = step;
  staged[t] = {
      make_char3(t, 1, -t), make_float2(t, shift.w), make_short3(2, 3, 300 * t),
      make_double2(0.5 * t,
                   double(reinterpret_cast<std::uintptr_t>(&staged[t]) % 32))};
  __syncthreads();
  const float3 p = points[t];
  points[t] = make_float3(p.z + shift.x, p.y + shift.y,
                          p.x + shift.z * steps[kCount - 1 - t]);
  particles[t] = staged[kCount - 1 - t];
}

int main() {
  float flat[3 * kCount + 2],
      *d_flat; // The points sit between two guards, aligned to only 4 bytes.
  Particle particles[kCount], *d_particles;
  for (int i = 0; i < 3 * kCount + 2; ++i)
    flat[i] = i;
  CHECK(cudaMalloc(&d_flat, sizeof flat));
  CHECK(cudaMalloc(&d_particles, sizeof particles));
  CHECK(cudaMemcpy(d_flat, flat, sizeof flat, cudaMemcpyHostToDevice));
  move<<<1, kCount>>>(2, make_float4(100, 200, 300, 400),
                      (float3 *)(d_flat + 1), d_particles);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(flat, d_flat, sizeof flat, cudaMemcpyDeviceToHost));
  CHECK(cudaMemcpy(particles, d_particles, sizeof particles,
                   cudaMemcpyDeviceToHost));
  EXPECT(flat[0] == 0 && flat[3 * kCount + 1] == 3 * kCount + 1);
  for (int t = 0; t < kCount; ++t) {
    EXPECT_EQ(flat[3 * t + 1], 3 * t + 103.0f);
    EXPECT_EQ(flat[3 * t + 2], 3 * t + 202.0f);
    EXPECT_EQ(flat[3 * t + 3], 3 * t + 601.0f);
    const Particle &p = particles[kCount - 1 - t];
    EXPECT(p.tag.x == t && p.tag.z == -t && p.cell.y == 3 &&
           p.cell.z == 300 * t);
    EXPECT(p.speed.x == t && p.speed.y == 400 && p.charge.x == 0.5 * t &&
           p.charge.y == 0);
  }
  std::puts("ok");
}
