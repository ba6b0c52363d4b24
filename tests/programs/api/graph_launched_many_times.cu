// A graph gives the same results at its first launch and once its driver replays it, through changes.
#include "check.h"

constexpr int kBranches = 4, kCount = 1 << 15;

__global__ void add(int *values, int amount) {
  values[blockIdx.x * blockDim.x + threadIdx.x] += amount;
}

__global__ void gather(int *totals, const int *values) {
  extern __shared__ int staged[];
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  staged[threadIdx.x] = 0;
  for (int branch = 0; branch < kBranches; ++branch)
    staged[threadIdx.x] += values[branch * kCount + index];
  totals[index] += staged[threadIdx.x];
}

int *values, *totals, *input, *output;

// Each branch fills or copies its part, and adds to it.
cudaGraph_t capture(int amount) {
  cudaStream_t main, side;
  cudaEvent_t fork, join;
  cudaGraph_t graph;
  CHECK(cudaStreamCreate(&main));
  CHECK(cudaEventCreate(&fork));
  CHECK(cudaEventCreate(&join));
  CHECK(cudaStreamBeginCapture(main, cudaStreamCaptureModeGlobal));
  CHECK(cudaEventRecord(fork, main));
  for (int branch = 0; branch < kBranches; ++branch) {
    int *part = values + branch * kCount;
    CHECK(cudaStreamCreate(&side));
    CHECK(cudaStreamWaitEvent(side, fork));
    if (branch == 0)
      CHECK(cudaMemcpyAsync(part, input, kCount * sizeof(int),
                            cudaMemcpyDefault, side));
    else
      CHECK(cudaMemsetAsync(part, 0, kCount * sizeof(int), side));
    // The first word of every two.
    if (branch == 1)
      CHECK(cudaMemset2DAsync(part, 8, 1, 2, kCount / 2, side));
    add<<<kCount / 128, 128, 0, side>>>(part, amount);
    CHECK(cudaEventRecord(join, side));
    CHECK(cudaStreamWaitEvent(main, join));
  }
  gather<<<kCount / 128, 128, 128 * sizeof(int), main>>>(totals, values);
  CHECK(cudaMemcpy2DAsync(output, 12, totals, 8, 8, kCount / 2,
                          cudaMemcpyDefault, main));
  CHECK(cudaStreamEndCapture(main, &graph));
  return graph;
}

int main() {
  cudaStream_t streams[2];
  cudaGraphExec_t executable;
  cudaGraphExecUpdateResultInfo result;
  for (cudaStream_t &stream : streams)
    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK(cudaMalloc(&values, kBranches * kCount * sizeof(int)));
  CHECK(cudaMalloc(&totals, kCount * sizeof(int)));
  CHECK(cudaMallocHost(&input, kCount * sizeof(int)));
  CHECK(cudaMallocHost(&output, 2 * kCount * sizeof(int)));
  CHECK(cudaMemset(totals, 0, kCount * sizeof(int)));
  CHECK(cudaDeviceSynchronize());
  CHECK(cudaGraphInstantiateWithFlags(&executable, capture(1), 0));
  for (int round = 0, amount = 1, launches = 0, sum = 0; round < 12; ++round) {
    if (round == 6)
      CHECK(cudaGraphExecUpdate(executable, capture(amount = 10), &result));
    for (int index = 0; index < kCount; ++index)
      input[index] = index + round;
    // Launches of one executable follow one another, in whichever streams.
    for (cudaStream_t stream : streams) {
      CHECK(cudaGraphLaunch(executable, stream));
      ++launches, sum += round + kBranches * amount;
    }
    CHECK(cudaStreamSynchronize(streams[1]));
    for (int index = 0; index < kCount; ++index)
      EXPECT_EQ(output[index / 2 * 3 + index % 2],
                sum + launches * (index + (index % 2 ? 0 : 0x101)));
  }
  CHECK(cudaGraphExecDestroy(executable));
  std::puts("ok");
}
