// Handles, and copies between the host and the device.
#include "device.h"
#include <atomic>

namespace blas {
namespace {

// There is no lock for a fork to leave held, and nothing to destroy at exit.
struct Slot {
  std::atomic<uintptr_t> name;
  Handle handle;
};
constexpr uintptr_t kSlots = 1 << 16;
Slot slots[kSlots];
// The top byte keeps a name apart from addresses and the runtime's handles.
std::atomic<uintptr_t> generation{uintptr_t(0x60) << 56};

} // namespace

Handle *find(uintptr_t name) {
  Slot &slot = slots[name % kSlots];
  return name != 0 && slot.name == name ? &slot.handle : nullptr;
}

void destroy(uintptr_t name) {
  slots[name % kSlots].name.compare_exchange_strong(name, 0);
}

Status create(uintptr_t *name) {
  if (!name)
    return Status::InvalidValue;
  int devices;
  if (hipGetDeviceCount(&devices) != hipSuccess)
    return Status::NotInitialized;
  const uintptr_t first = generation += kSlots;
  for (uintptr_t index = 0; index < kSlots; ++index) {
    uintptr_t vacant = 0;
    if (slots[index].name.compare_exchange_strong(vacant, first + index)) {
      slots[index].handle = Handle();
      *name = first + index;
      return Status::Success;
    }
  }
  return Status::AllocationFailed;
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
