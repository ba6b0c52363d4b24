// The back end groups the fields of a copy by their side.
STRUCTURE(Copy3d, CUDA_MEMCPY3D)
#define AT(ours, theirs)                                                       \
  VALUE(offsetof(CUDA_MEMCPY3D, theirs), offsetof(Copy3d, ours))
AT(from.memory_type, srcMemoryType)
AT(from.host, srcHost)
AT(from.device, srcDevice)
AT(from.pitch, srcPitch)
AT(from.height, srcHeight)
AT(to, dstXInBytes)
AT(size, WidthInBytes)
#undef AT

// A graph's nodes.
STRUCTURE(KernelNode, CUDA_KERNEL_NODE_PARAMS_v1)
#define AT(ours, theirs)                                                       \
  VALUE(offsetof(CUDA_KERNEL_NODE_PARAMS_v1, theirs),                          \
        offsetof(KernelNode, ours))
AT(grid, gridDimX)
AT(block, blockDimX)
AT(shared_bytes, sharedMemBytes)
AT(parameters, kernelParams)
#undef AT
STRUCTURE(FillNode, CUDA_MEMSET_NODE_PARAMS_v1)
#define AT(ours, theirs)                                                       \
  VALUE(offsetof(CUDA_MEMSET_NODE_PARAMS_v1, theirs), offsetof(FillNode, ours))
AT(pitch, pitch)
AT(value, value)
AT(element_bytes, elementSize)
AT(width, width)
AT(height, height)
#undef AT

// A launch with clusters.
STRUCTURE(LaunchAttribute, CUlaunchAttribute)
FIELD(LaunchAttribute, value, CUlaunchAttribute, value)
FIELD(LaunchConfig, shared_bytes, CUlaunchConfig, sharedMemBytes)
FIELD(LaunchConfig, stream, CUlaunchConfig, hStream)
FIELD(LaunchConfig, attributes, CUlaunchConfig, attrs)
FIELD(LaunchConfig, attribute_count, CUlaunchConfig, numAttrs)
