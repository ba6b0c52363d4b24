// Runs a table of expressions on the device, over edge values and seeded
// samples. A table is a struct with a device function `apply(row, x, y, z)`.
#pragma once
#include "check.h"
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <vector>

template <class T> struct Operands {
  T x, y, z;
};

// How many random samples each row gets. An argument asks for more.
inline int sample_count = 1500;

inline void read_arguments(int count, char **arguments) {
  if (count > 1)
    sample_count = std::atoi(arguments[1]);
}

inline uint64_t random_bits() {
  static uint64_t state = 2024;
  state = state * 6364136223846793005u + 1442695040888963407u;
  const uint64_t mixed = (state ^ state >> 29) * 0xd6e8feb86659fd93u;
  return mixed ^ mixed >> 32;
}

// By turns: any bit pattern, a number in the range, and one scaled down from
// that by a power of two.
template <class T> T random_number(int turn, double low, double high) {
  const uint64_t pattern = random_bits();
  T any;
  std::memcpy(&any, &pattern, sizeof any);
  const long double in_range = low + (high - low) * (pattern * 0x1p-64L);
  const int shift = turn % 4 == 1 ? random_bits() % 30 : 0;
  return turn % 4 == 0 ? any : T(std::ldexp(in_range, -shift));
}

template <class T> std::vector<T> edge_values() {
  using Limits = std::numeric_limits<T>;
  std::vector<T> values = {Limits::quiet_NaN()};
  for (T size : {T(0), Limits::denorm_min(), Limits::min(), T(0.5),
                 1 - Limits::epsilon() / 2, T(1), 1 + Limits::epsilon(), T(2),
                 T(2.5), T(3), T(8), T(100), 1 / Limits::epsilon() + 1,
                 Limits::max(), Limits::infinity()})
    values.insert(values.end(), {size, -size});
  return values;
}

// Every pair of edge values, then the random samples.
template <class T> std::vector<Operands<T>> samples(double low, double high) {
  const std::vector<T> edges = edge_values<T>();
  std::vector<Operands<T>> all;
  for (T x : edges)
    for (T y : edges)
      all.push_back({x, y, edges[random_bits() % edges.size()]});
  for (int turn = 0; turn < sample_count; ++turn)
    all.push_back({random_number<T>(turn, low, high),
                   random_number<T>(turn + turn / 4 % 2, low, high),
                   random_number<T>(turn, low, high)});
  return all;
}

template <class Table, class T, class Result>
__global__ void apply_row(int row, int count, const Operands<T> *in,
                          Result *out) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count)
    out[index] = Table::apply(row, in[index].x, in[index].y, in[index].z);
}

template <class Table, class Result, class T>
std::vector<Result> on_device(int row, const std::vector<Operands<T>> &in) {
  const int count = in.size();
  std::vector<Result> out(count);
  Operands<T> *device_in;
  Result *device_out;
  CHECK(cudaMalloc(&device_in, count * sizeof in[0]));
  CHECK(cudaMalloc(&device_out, count * sizeof out[0]));
  CHECK(cudaMemcpy(device_in, in.data(), count * sizeof in[0],
                   cudaMemcpyHostToDevice));
  apply_row<Table>
      <<<(count + 63) / 64, 64>>>(row, count, device_in, device_out);
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(out.data(), device_out, count * sizeof out[0],
                   cudaMemcpyDeviceToHost));
  CHECK(cudaFree(device_in));
  CHECK(cudaFree(device_out));
  return out;
}
