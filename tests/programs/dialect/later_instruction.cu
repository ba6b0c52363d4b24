// flags: -arch=sm_90a
// error: later_instruction.cu:7
// error: naming sm_80 as an architecture gives the older path
__global__ void multiply() {
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
  // The line below is refused.
  asm volatile("wgmma.fence.sync.aligned;");
#endif
}

int main() { multiply<<<1, 128>>>(); }
