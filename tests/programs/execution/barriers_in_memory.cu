// PTX's mbarrier keeps threads in step over many phases, while some drop out.
// may-be-refused: spirv
#include "device_check.h"

using u32 = unsigned;
using u64 = unsigned long long;

__device__ u64 arrive(u32 barrier) {
  u64 state;
  asm volatile("mbarrier.arrive.shared.b64 %0, [%1];"
               : "=l"(state)
               : "r"(barrier)
               : "memory");
  return state;
}

__device__ void wait(u32 barrier, u64 state) {
  asm volatile("{ .reg .pred p; again: mbarrier.test_wait.shared.b64 p, [%0], "
               "%1; @!p bra again; }" ::"r"(barrier),
               "l"(state)
               : "memory");
}

__device__ bool has_ended(u32 barrier, u32 parity) {
  u32 ended;
  asm volatile("{ .reg .pred p; mbarrier.test_wait.parity.shared.b64 p, [%1], "
               "%2; selp.b32 %0, 1, 0, p; }"
               : "=r"(ended)
               : "r"(barrier), "r"(parity)
               : "memory");
  return ended;
}

__device__ void counting(u32 barrier) {
  u64 state;
  u32 pending;
  asm volatile("mbarrier.init.shared.b64 [%0], 5;" ::"r"(barrier) : "memory");
  asm volatile("cp.async.mbarrier.arrive.shared.b64 [%0];" ::"r"(barrier)
               : "memory");
  asm volatile("cp.async.wait_all;" ::: "memory");
  asm volatile("mbarrier.arrive.noComplete.shared.b64 %0, [%1], 4;"
               : "=l"(state)
               : "r"(barrier)
               : "memory");
  asm volatile("mbarrier.pending_count.b64 %0, %1;"
               : "=r"(pending)
               : "l"(state));
  REQUIRE(pending == 5 && !has_ended(barrier, 0));
  asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" ::"r"(barrier)
               : "memory");
  wait(barrier, state);
  REQUIRE(has_ended(barrier, 0) && !has_ended(barrier, 1));
  asm volatile("mbarrier.inval.shared.b64 [%0];" ::"r"(barrier) : "memory");
}

int main() {
  check_on_device(96, [] __device__ {
    __shared__ u64 room;
    __shared__ u32 values[96];
    const u32 t = threadIdx.x, barrier = __cvta_generic_to_shared(&room);
    if (t == 0) {
      counting(barrier);
      asm volatile("mbarrier.init.shared.b64 [%0], 96;" ::"r"(barrier)
                   : "memory");
    }
    __syncthreads();
    for (u32 left = 96; left; left -= 24) {
      values[t] = t + left;
      wait(barrier, arrive(barrier));
      REQUIRE(values[left - 1 - t] == 2 * left - 1 - t);
      if (t >= left - 24) {
        asm volatile("mbarrier.arrive_drop.shared.b64 _, [%0];" ::"r"(barrier)
                     : "memory");
        break;
      }
      arrive(barrier);
      while (!has_ended(barrier, 1)) {
      }
    }
  });
  std::puts("ok");
}
