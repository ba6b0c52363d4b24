#include <nvtx3/nvToolsExt.h>

__global__ void fill(int *data) { data[threadIdx.x] = threadIdx.x; }

__device__ int fibonacci(int n) {
  return n < 2 ? n + threadIdx.x : fibonacci(n - 1) + fibonacci(n - 2);
}

__global__ void recurse(int *data) { data[0] = fibonacci(data[7]); }

int main() {
  int *data, result = 0;
  cudaStream_t stream;
  const nvtxRangeId_t whole = nvtxRangeStartA("whole");
  cudaMalloc(&data, 64 * sizeof(int));
  cudaStreamCreate(&stream);
  const int depth = nvtxRangePushA("a \"quoted\" phase");
  for (int i = 0; i < 3; ++i)
    fill<<<1, 64, 0, stream>>>(data);
  nvtxRangePop();
  nvtxMarkA("filled");
  const nvtxDomainHandle_t domain = nvtxDomainCreateA("library");
  nvtxEventAttributes_t event = {NVTX_VERSION, NVTX_EVENT_ATTRIB_STRUCT_SIZE};
  event.messageType = NVTX_MESSAGE_TYPE_REGISTERED;
  event.message.registered = nvtxDomainRegisterStringW(domain, L"registered");
  nvtxDomainRangePushEx(domain, &event);
  nvtxDomainRangePop(domain);
  recurse<<<1, 1>>>(data);
  cudaMemcpy(&result, data, sizeof result, cudaMemcpyDeviceToHost);
  nvtxRangeEnd(whole);
  return result != 13 || depth != 0 || nvtxRangePop() >= 0;
}
