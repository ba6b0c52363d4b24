// The transforms, with the large ones by our own kernels too.
// flags: -lcufft
// env: HIPPARCOS_NVIDIA_LIBRARIES=0
// devices: level-zero nvidia vulkan-gpu
// ours-only: it is another test, with a setting of ours
// timeout: 300
#include "transforms.cu"
