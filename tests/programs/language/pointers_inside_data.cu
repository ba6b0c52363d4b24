// Kernels reach allocations through pointers held in structs, in device memory
// and in integers.
#include "check.h"
#include <cstdint>

constexpr int kRows = 5, kColumns = 32;

struct Link {
  const Link *next;
  const int *row;
};
struct Job {
  int **rows;
  const Link *chain;
  std::uintptr_t sums;
  int **chosen;
};

__global__ void fill_rows(Job job) {
  job.rows[blockIdx.x][threadIdx.x] = (blockIdx.x + 1) * threadIdx.x;
}

__global__ void walk_chain(const Job *job) {
  int sum = 0;
  for (const Link *link = job->chain; link; link = link->next)
    sum += link->row[threadIdx.x];
  reinterpret_cast<int *>(job->sums)[threadIdx.x] = sum;
  if (threadIdx.x == 0)
    *job->chosen = job->rows[3] + 7;
}

template <class T> T *upload(const T *values, int count) {
  T *copy;
  CHECK(cudaMalloc(&copy, count * sizeof(T)));
  CHECK(cudaMemcpy(copy, values, count * sizeof(T), cudaMemcpyHostToDevice));
  return copy;
}

int main() {
  int sums[kColumns] = {}, *rows[kRows], *chosen = nullptr, value;
  const Link *chain = nullptr;
  for (int *&row : rows) { // Every row and every link is its own allocation.
    row = upload(sums, kColumns);
    const Link link = {chain, row};
    chain = upload(&link, 1);
  }
  int *d_sums = upload(sums, kColumns);
  const Job job = {upload(rows, kRows), chain,
                   reinterpret_cast<std::uintptr_t>(d_sums),
                   upload(&chosen, 1)};
  fill_rows<<<kRows, kColumns>>>(job);
  walk_chain<<<1, kColumns>>>(upload(&job, 1));
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpy(sums, d_sums, sizeof sums, cudaMemcpyDeviceToHost));
  for (int c = 0; c < kColumns; ++c)
    EXPECT_EQ(sums[c], c * kRows * (kRows + 1) / 2);

  // A pointer computed on the device is one the host API understands.
  CHECK(cudaMemcpy(&chosen, job.chosen, sizeof chosen, cudaMemcpyDeviceToHost));
  EXPECT(chosen == rows[3] + 7);
  CHECK(cudaMemcpy(&value, chosen, sizeof value, cudaMemcpyDeviceToHost));
  EXPECT_EQ(value, 4 * 7);
  std::puts("ok");
}
