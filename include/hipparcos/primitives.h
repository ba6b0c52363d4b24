// The primitives through which device code reaches the hardware. Every target
// implements these, and stored programs call them: their meaning never changes.
//
// Atomics and fences are LLVM's own instructions, with the scopes "block",
// "device" and the default, which is the system.
#pragma once

#define __HIPPARCOS_PURE __attribute__((device, const, nothrow))
#define __HIPPARCOS_MEETS __attribute__((device, convergent, nothrow))
#define __HIPPARCOS_ACTS __attribute__((device, nothrow))

#ifdef __cplusplus
extern "C" {
#endif
// The axis is a constant: 0, 1 or 2.
__HIPPARCOS_PURE unsigned __hipparcos_thread_index(unsigned __axis);
__HIPPARCOS_PURE unsigned __hipparcos_block_index(unsigned __axis);
__HIPPARCOS_PURE unsigned __hipparcos_block_size(unsigned __axis);
__HIPPARCOS_PURE unsigned __hipparcos_grid_size(unsigned __axis);
// The thread's number in its block, x fastest, modulo 32.
__HIPPARCOS_PURE unsigned __hipparcos_lane(void);
__HIPPARCOS_PURE unsigned __hipparcos_dynamic_shared_bytes(void);

// Waits until every thread of the block has ended or is at a barrier, which
// need not be this one, and orders their memory accesses.
__HIPPARCOS_MEETS void __hipparcos_barrier(void);
// The same; returns how many of those threads gave a value other than zero.
__HIPPARCOS_MEETS unsigned __hipparcos_barrier_count(unsigned __value);

// The lanes of this warp that run this call together.
__HIPPARCOS_MEETS unsigned __hipparcos_active_mask(void);
// The same, once every lane that is further back has come, however long it
// waits for another thread.
__HIPPARCOS_MEETS unsigned __hipparcos_converged_mask(void);
// The next three wait until every lane in the mask has ended, does not exist or
// is at a call of the same primitive with the same mask, maybe at another site.
__HIPPARCOS_MEETS void __hipparcos_sync_warp(unsigned __mask);
// The lanes of the mask that took part and gave a value other than zero.
__HIPPARCOS_MEETS unsigned __hipparcos_ballot(unsigned __mask,
                                              unsigned __value);
// The value given by the lane `__source` modulo 32; unspecified if that lane
// takes no part.
__HIPPARCOS_MEETS unsigned
__hipparcos_shuffle(unsigned __mask, unsigned __value, unsigned __source);

// Lets other threads run. The lowering puts one in each loop that may wait.
__HIPPARCOS_ACTS void __hipparcos_yield(void);
// Ends this thread, as a return from the kernel does.
__HIPPARCOS_ACTS __attribute__((noreturn)) void __hipparcos_exit(void);
// A counter that rises, at about the device's clock rate.
__HIPPARCOS_ACTS unsigned long long __hipparcos_clock(void);
// The time in nanoseconds, which never goes back, since about the start of
// 1970.
__HIPPARCOS_ACTS unsigned long long __hipparcos_nanoseconds(void);

// The module's data segment and the launch's services block, in global memory.
__HIPPARCOS_PURE void *__hipparcos_data(void);
__HIPPARCOS_PURE void *__hipparcos_services(void);

// Whether a pointer is into this block's shared memory, or this thread's stack.
__HIPPARCOS_PURE unsigned __hipparcos_is_shared(const void *__pointer);
__HIPPARCOS_PURE unsigned __hipparcos_is_private(const void *__pointer);
// Between a pointer into shared memory and a 32-bit address in it.
__HIPPARCOS_PURE unsigned __hipparcos_shared_offset(const void *__pointer);
__HIPPARCOS_PURE void *__hipparcos_shared_pointer(unsigned __offset);

// Not a primitive: the device library records a failure of the services block
// (1 is a trap) and ends the thread.
__HIPPARCOS_ACTS __attribute__((noreturn)) void
__hipparcos_fail(unsigned __failure);
// Not a primitive: yields for this long, up to a millisecond, or on some
// devices only once.
__HIPPARCOS_ACTS void __hipparcos_native_sleep(unsigned __nanoseconds);
// Not a primitive: the device library's barrier for a cooperative launch.
__HIPPARCOS_MEETS void __hipparcos_grid_barrier(void);
#ifdef __cplusplus
}
#endif
