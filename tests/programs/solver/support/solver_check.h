// What the tests of cuSOLVER share.
#pragma once
#include "maths_check.h"
#include <cusolverDn.h>

#define SOLVER(name) TYPED(cusolverDn, name)

constexpr int kWork = 1 << 20;
inline cusolverDnHandle_t handle;
inline cudaStream_t stream;
inline void *work;
inline int *info;

inline void start() {
  OK(cusolverDnCreate(&handle));
  OK(cusolverDnSetStream(handle, stream = new_stream()));
  CHECK(cudaMalloc(&work, 16 * kWork));
  CHECK(cudaMalloc(&info, 8 * sizeof *info));
}

inline void finish() {
  OK(cusolverDnDestroy(handle));
  std::puts("ok");
}

inline int read_info() {
  int value;
  CHECK(cudaDeviceSynchronize());
  CHECK(cudaMemcpy(&value, info, sizeof value, cudaMemcpyDeviceToHost));
  CHECK(cudaMemset(info, 1, sizeof value));
  CHECK(cudaDeviceSynchronize());
  return value;
}

template <class T> struct Held : Matrices<T> {
  explicit Held(const Plain &plain) : Matrices<T>(plain.rows, plain.columns) {
    this->blend(plain), this->upload();
  }
  Plain now() { return this->download(), this->plain(); }
};

template <class T> Plain random_matrix(int m, int n) {
  return {m, n, [](int, int) { return random_number<T>() / 4.0; }};
}

template <class T> Plain positive(int n) {
  const Plain root = random_matrix<T>(n, n), square = root * root.after(2);
  return {n, n,
          [&](int i, int j) { return square(i, j) / 64.0 + double(i == j); }};
}

// The other triangle is filled with what no call may read.
inline Plain triangle(const Plain &plain, cublasFillMode_t fill, Wide other) {
  return {plain.rows, plain.columns, [&](int i, int j) {
            return i == j || (i < j) == (fill == CUBLAS_FILL_MODE_UPPER)
                       ? plain(i, j)
                       : other;
          }};
}

inline Plain diagonal(int m, int n, const std::vector<Wide> &values) {
  return {m, n, [&](int i, int j) { return i == j ? values[i] : 0; }};
}

template <class T> void expect_unitary(const Plain &q) {
  EXPECT_CLOSE(q.after(2) * q, Plain::identity(q.columns), kRounding<T>);
}
