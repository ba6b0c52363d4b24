// What the host's runtime tells the device; see crates/container/src/openmp.rs.
#include "state.h"

using namespace hipparcos;

namespace hipparcos {

struct DeviceFacts {
  u32 number;
  u32 devices;
};

struct IndirectRow {
  u64 on_host;
  u64 on_device;
};

struct IndirectTable {
  u64 address;
  u64 rows;
};

} // namespace hipparcos

extern "C" {

DEVICE DeviceFacts __hipparcos_omp_device_numbers;
DEVICE IndirectTable __hipparcos_omp_indirect_table;

DEVICE int ENTRY(omp_is_initial_device)() { return 0; }
DEVICE int ENTRY(omp_get_device_num)() {
  return __hipparcos_omp_device_numbers.number;
}
DEVICE int ENTRY(omp_get_num_devices)() {
  return __hipparcos_omp_device_numbers.devices;
}
DEVICE int ENTRY(omp_get_initial_device)() {
  return __hipparcos_omp_device_numbers.devices;
}

// The step of an H100's timer, and of the time that the host tells a device.
DEVICE double ENTRY(omp_get_wtick)() { return 32e-9; }
DEVICE double ENTRY(omp_get_wtime)() {
  // Counted from 1970, a double would lose that step.
  constexpr u64 kRecently = 1'750'000'000'000'000'000;
  return (long long)(__hipparcos_nanoseconds() - kRecently) * 1e-9;
}

// Turns the host's address of an `indirect` function into the device's, and
// leaves any other pointer as it is.
DEVICE void *ENTRY(__llvm_omp_indirect_call_lookup)(void *function) {
  const IndirectTable table = __hipparcos_omp_indirect_table;
  const IndirectRow *const rows = global_pointer<IndirectRow>(table.address);
  for (u64 low = 0, high = table.rows; low < high;) {
    const u64 middle = (low + high) / 2;
    if (rows[middle].on_host == u64(function))
      return reinterpret_cast<void *>(rows[middle].on_device);
    if (rows[middle].on_host < u64(function))
      low = middle + 1;
    else
      high = middle;
  }
  return function;
}
}
