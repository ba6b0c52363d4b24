// Handles, and copies between the host and the device.
#include "device.h"
#include <new>

namespace blas {

Status create(Handle **handle) {
  if (!handle)
    return Status::InvalidValue;
  int devices;
  if (hipGetDeviceCount(&devices) != hipSuccess)
    return Status::NotInitialized;
  *handle = new (std::nothrow) Handle;
  return *handle ? Status::Success : Status::AllocationFailed;
}

Status copy_rows(void *to, int64_t to_pitch, const void *from,
                 int64_t from_pitch, int64_t bytes, int64_t rows) {
  if (rows < 0 || bytes < 0 || to_pitch < bytes || from_pitch < bytes)
    return Status::InvalidValue;
  if (rows == 0 || bytes == 0)
    return Status::Success;
  const hipError_t status =
      to_pitch == bytes && from_pitch == bytes
          ? hipMemcpy(to, from, bytes * rows, hipMemcpyDefault)
          : hipMemcpy2D(to, to_pitch, from, from_pitch, bytes, rows,
                        hipMemcpyDefault);
  return status == hipSuccess ? Status::Success : Status::MappingError;
}

} // namespace blas
