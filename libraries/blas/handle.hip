// Handles, and copies between the host and the device.
#include "device.h"
#include "names.h"

namespace blas {

Handle *find(uintptr_t name) { return Names<Handle>::find(name); }

void destroy(uintptr_t name) { Names<Handle>::remove(name); }

Status create(uintptr_t *name) {
  if (!name)
    return Status::InvalidValue;
  int devices;
  if (hipGetDeviceCount(&devices) != hipSuccess)
    return Status::NotInitialized;
  *name = Names<Handle>::add({});
  return *name ? Status::Success : Status::AllocationFailed;
}

Status set_stream(Handle &handle, void *stream) {
  unsigned flags;
  if (stream &&
      hipStreamGetFlags(static_cast<hipStream_t>(stream), &flags) != hipSuccess)
    return Status::InvalidValue;
  handle.stream = stream;
  return Status::Success;
}

Status copy_rows(void *to, int64_t to_pitch, const void *from,
                 int64_t from_pitch, int64_t bytes, int64_t rows) {
  if (rows < 0 || bytes < 0 || to_pitch < bytes || from_pitch < bytes ||
      !is_addressable(rows, to_pitch) || !is_addressable(rows, from_pitch))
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
