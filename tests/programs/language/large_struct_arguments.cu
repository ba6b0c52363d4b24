// Nearly 4 KB of padded by-value arguments is captured at launch and is private
// to each thread.
#include "check.h"

constexpr int kEntries = 245, kLaunches = 6;

struct Entry { // Padded inside and at the end.
  char tag;
  double weight;
};
struct Tail {
  int number;
  char letter;
};
struct Table {
  short bias;
  Entry entries[kEntries];
  double *out;
};
static_assert(sizeof(Table) > 3900 && sizeof(Table) < 4000,
              "close to the classic limit");

__global__ void weigh(char first, Table table, Tail tail, short last) {
  const int t = threadIdx.x, next = (t + 1) % kEntries;
  table.entries[t].weight = -1; // Must not be seen by any other thread.
  __syncthreads();
  table.out[t] = table.entries[next].weight * table.entries[next].tag +
                 table.entries[t].weight + table.bias + first + tail.number +
                 tail.letter + last;
}

int main() {
  double out[kLaunches][kEntries], *d_out;
  CHECK(cudaMalloc(&d_out, sizeof out));
  Table table;
  for (int launch = 0; launch < kLaunches;
       ++launch) { // Reuses the table without waiting.
    table.bias = short(-100 * launch);
    table.out = d_out + launch * kEntries;
    for (int i = 0; i < kEntries; ++i)
      table.entries[i] = {char(i % 100), i * 0.5 + launch};
    weigh<<<1, kEntries>>>(1, table, Tail{20000, 30}, -400);
    CHECK(cudaGetLastError());
  }
  CHECK(cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost));
  for (int launch = 0; launch < kLaunches; ++launch) {
    for (int t = 0; t < kEntries; ++t) {
      const int i = (t + 1) % kEntries;
      EXPECT_EQ(out[launch][t],
                (i * 0.5 + launch) * (i % 100) - 100 * launch + 19630);
    }
  }
  std::puts("ok");
}
