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
