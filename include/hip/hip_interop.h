// Shares a device, its memory and its ordering with code that calls OpenCL,
// Level Zero or SYCL. The names and the order of handles are chipStar's. The
// header needs no other HIP header, so any compiler can include it; a returned
// int is a hipError_t.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Gives the number of a stream's handles in `count`, or the handles themselves.
// Exactly one of the two pointers is not null.
//
//   index  OpenCL            Level Zero
//   0      "opencl"          "level0"
//   1      cl_platform_id    ze_driver_handle_t
//   2      cl_device_id      ze_device_handle_t
//   3      cl_context        ze_context_handle_t
//   4      cl_command_queue  null: there is no ze_command_queue_handle_t
//   5                        an immediate ze_command_list_handle_t
int hipGetBackendNativeHandles(uintptr_t stream, uintptr_t *handles,
                               int *count);

// Makes the caller's device and context HIP's only device, and the caller's
// queue its default stream. `handles` is the whole table above, or its entries
// 1 to 4 for the back end that the settings choose. Level Zero's entry 4 must
// be null unless entry 5 is given.
int hipInitFromNativeHandles(const uintptr_t *handles, int count);

// The native event of a hipEvent_t's last recording, or null. The caller
// releases a cl_event; a ze_event_handle_t lasts until the hipEvent_t is
// recorded again or destroyed.
void *hipGetNativeEventFromHipEvent(void *event);

// A new hipEvent_t that is reached with a native event, or null.
void *hipGetHipEventFromNativeEvent(void *event);

#ifdef __cplusplus
}
#endif
