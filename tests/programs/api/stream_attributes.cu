// The attributes of a stream or a node are hints, which can be read back and
// copied.
#include "check.h"

__global__ void fill(int *out) { out[threadIdx.x] = threadIdx.x; }

void copy_between_nodes(int *data) {
  cudaGraph_t graph;
  cudaGraphNode_t to, from;
  void *arguments[] = {&data};
  const cudaKernelNodeParams launch = {(void *)fill, 1, 1, 0, arguments};
  CHECK(cudaGraphCreate(&graph, 0));
  CHECK(cudaGraphAddKernelNode(&to, graph, nullptr, 0, &launch));
  CHECK(cudaGraphAddKernelNode(&from, graph, nullptr, 0, &launch));
  const auto window = cudaKernelNodeAttributeAccessPolicyWindow;
  cudaKernelNodeAttrValue given = {}, copied = {};
  given.accessPolicyWindow = {data, 1024, 0.5f, cudaAccessPropertyPersisting,
                              cudaAccessPropertyStreaming};
  CHECK(cudaGraphKernelNodeSetAttribute(from, window, &given));
  CHECK(cudaGraphKernelNodeCopyAttributes(to, from));
  CHECK(cudaGraphKernelNodeGetAttribute(to, window, &copied));
  EXPECT_EQ(copied.accessPolicyWindow.hitRatio, 0.5f);
  CHECK(cudaGraphDestroy(graph));
}

int main() {
  cudaDeviceProp device;
  cudaStream_t first, second;
  int *data, last = 0;
  CHECK(cudaGetDeviceProperties(&device, 0));
  CHECK(cudaStreamCreate(&first));
  CHECK(cudaStreamCreate(&second));
  CHECK(cudaMalloc(&data, 1024));
  EXPECT(device.accessPolicyMaxWindowSize >= 1024);
  CHECK(cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize,
                           device.persistingL2CacheMaxSize));

  const auto window = cudaStreamAttributeAccessPolicyWindow;
  const auto policy = cudaStreamAttributeSynchronizationPolicy;
  cudaStreamAttrValue value = {};
  value.accessPolicyWindow = {data, 1024, 0.5f, cudaAccessPropertyPersisting,
                              cudaAccessPropertyStreaming};
  CHECK(cudaStreamSetAttribute(first, window, &value));
  value.accessPolicyWindow.hitRatio = 2;
  EXPECT_EQ(cudaStreamSetAttribute(first, window, &value),
            cudaErrorInvalidValue);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidValue);
  value.syncPolicy = cudaSyncPolicyYield;
  CHECK(cudaStreamSetAttribute(first, policy, &value));

  CHECK(cudaStreamGetAttribute(second, window, &value));
  EXPECT_EQ(value.accessPolicyWindow.num_bytes, 0u);
  CHECK(cudaStreamCopyAttributes(second, first));
  CHECK(cudaStreamGetAttribute(second, window, &value));
  EXPECT(value.accessPolicyWindow.base_ptr == data);
  EXPECT_EQ(value.accessPolicyWindow.hitRatio, 0.5f);
  CHECK(cudaStreamGetAttribute(second, policy, &value));
  EXPECT_EQ(value.syncPolicy, cudaSyncPolicyYield);

  fill<<<1, 256, 0, second>>>(data);
  CHECK(cudaMemcpy(&last, data + 255, sizeof last, cudaMemcpyDeviceToHost));
  EXPECT_EQ(last, 255);
  CHECK(cudaCtxResetPersistingL2Cache());
  copy_between_nodes(data);
  std::puts("ok");
}
