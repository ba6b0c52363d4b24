#define KERNEL(name)                                                           \
  extern "C" __global__ void name(int *p, volatile int *flag, int n)

__device__ __noinline__ bool try_lock(int *p) { return atomicExch(p, 1) == 0; }

KERNEL(waits_for_a_lock) {
  while (atomicCAS(p, 0, 1) != 0) {
  }
}
KERNEL(waits_for_a_flag) {
  while (*flag < n) {
  }
}
KERNEL(waits_in_a_callee) {
  while (!try_lock(p)) {
  }
}
KERNEL(waits_by_adding_nothing) {
  while (atomicAdd(p, 0) < n) {
  }
}
KERNEL(waits_behind_a_fence) {
  while (*p < n)
    __threadfence();
}
KERNEL(waits_for_a_semaphore) {
  while (atomicSub(p, 1) <= 0)
    atomicAdd(p, 1);
}
KERNEL(waits_with_a_time_limit) {
  for (int i = 0; i < n && !*flag; ++i) {
  }
}
KERNEL(waits_as_a_warp) {
  while (__any_sync(~0u, flag[threadIdx.x] == 0)) {
  }
}
KERNEL(waits_for_each_lock) {
  for (int i = 0; i < n;)
    if (atomicCAS(p + i, 0, 1) == 0) {
      flag[i] = 1;
      atomicExch(p + i++, 0);
    }
}
KERNEL(waits_as_a_block) {
  __shared__ int seen;
  do {
    __syncthreads();
    if (threadIdx.x == 0)
      seen = *flag;
    __syncthreads();
  } while (!seen);
}
KERNEL(waits_for_a_count_to_take) {
  for (;;) {
    const int seen = *flag;
    if (seen > 0 && atomicCAS((int *)flag, seen, seen - 1) == seen)
      break;
  }
}
KERNEL(waits_in_a_work_queue) {
  for (int i; (i = atomicAdd(p, 1)) < n;)
    flag[i] = i;
}
KERNEL(waits_in_a_hash_insertion) {
  for (int i = n; atomicCAS(p + i, 0, n) != 0;)
    i = (i + 1) & 1023;
}
KERNEL(waits_up_a_tree) {
  while (flag[n] != n)
    n = flag[n];
  *p = n;
}
KERNEL(waits_in_a_search_that_may_stop) {
  for (int i = 0; i < n && !*flag; ++i)
    if (p[i] == 7)
      *flag = 1;
}

KERNEL(runs_a_retry) {
  int old = *p, assumed;
  do {
    assumed = old;
    old = atomicCAS(p, assumed,
                    __float_as_int(fmaxf(__int_as_float(assumed), n)));
  } while (old != assumed);
}
KERNEL(runs_retries_in_a_loop) {
  for (int i = threadIdx.x; i < n; i += 32)
    for (int old = *flag, seen; old < i; old = seen)
      if ((seen = atomicCAS(p, old, i)) == old)
        break;
}
KERNEL(runs_to_a_fixed_point) {
  __shared__ volatile int changed;
  do {
    __syncthreads();
    changed = --p[threadIdx.x] > 0;
    __syncthreads();
  } while (changed);
}
KERNEL(runs_the_heap) {
  for (int i = 0; i < n; ++i)
    free(malloc(p[i]));
}
