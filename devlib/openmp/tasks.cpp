// Tasks run at once, on the thread that makes them, so every dependence is met.
// They and the allocators take their memory from the heap.
#include "state.h"

using namespace hipparcos;

extern "C" {
DEVICE void *__hipparcos_malloc(u64 bytes);
DEVICE void __hipparcos_free(void *block);
}

namespace {

// The start of clang's record of a task.
struct Task {
  void *shared_variables;
  int (*run)(int thread, Task *task);
  int part;
};

// The record is aligned as malloc's blocks are.
constexpr u64 kAlignment = 16;

} // namespace

extern "C" {

DEVICE Task *KMPC(omp_task_alloc)(void *, int, int, u64 task_bytes,
                                  u64 shared_bytes, int (*run)(int, Task *)) {
  task_bytes = (task_bytes + kAlignment - 1) / kAlignment * kAlignment;
  char *const bytes =
      static_cast<char *>(__hipparcos_malloc(task_bytes + shared_bytes));
  if (!bytes)
    __hipparcos_fail(Trap);
  Task *const task = reinterpret_cast<Task *>(bytes);
  *task = {bytes + task_bytes, run, 0};
  return task;
}

DEVICE int KMPC(omp_task)(void *, int, Task *task) {
  task->run(0, task);
  __hipparcos_free(task);
  return 0;
}

DEVICE int KMPC(omp_task_with_deps)(void *, int, Task *task, int, void *, int,
                                    void *) {
  return KMPC(omp_task)(nullptr, 0, task);
}

// One task runs the whole loop, whose bounds clang has put in its record.
DEVICE void KMPC(taskloop)(void *, int, Task *task, int, u64 *, u64 *upper,
                           long long, int, int, u64, void *) {
  // The stride follows the upper bound, and then whether the last round is
  // here.
  *reinterpret_cast<int *>(upper + 2) = 1;
  KMPC(omp_task)(nullptr, 0, task);
}

DEVICE void KMPC(omp_task_begin_if0)(void *, int, Task *) {}
DEVICE void KMPC(omp_task_complete_if0)(void *, int, Task *task) {
  __hipparcos_free(task);
}
DEVICE void KMPC(omp_taskwait_deps_51)(void *, int, int, void *, int, void *,
                                       int) {}
DEVICE int KMPC(omp_taskwait)(void *, int) { return 0; }
DEVICE int KMPC(omp_taskyield)(void *, int, int) { return 0; }
DEVICE void KMPC(taskgroup)(void *, int) {}
DEVICE void KMPC(end_taskgroup)(void *, int) {}

DEVICE void *ENTRY(omp_alloc)(u64 bytes, u64) {
  return bytes ? __hipparcos_malloc(bytes) : nullptr;
}
DEVICE void ENTRY(omp_free)(void *block, u64) { __hipparcos_free(block); }
DEVICE void *KMPC(alloc)(int, u64 bytes, void *) {
  return __hipparcos_malloc(bytes);
}
DEVICE void KMPC(free)(int, void *block, void *) { __hipparcos_free(block); }
}
