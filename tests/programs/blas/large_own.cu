// The large products, by our own kernels.
// flags: -lcublas -lcusparse
// env: HIPPARCOS_NVIDIA_LIBRARIES=0
// devices: level-zero nvidia vulkan-gpu
// ours-only: it is another test, with a setting of ours
// timeout: 300
#include "large.cu"
