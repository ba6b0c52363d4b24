// Tasks run at once, on the thread that makes them, so every dependence is met.
// So a task's record lies on that thread's stack, where it mostly folds away.
#include "state.h"

using namespace hipparcos;

namespace {

// The start of clang's record of a task.
struct Task {
  using Routine = int (*)(int thread, Task *task);
  void *shared_variables;
  Routine run;
  int part;
  Routine destroy;
};

enum Flag : u32 { Final = 2, HasDestructors = 8 };

// Lies just before clang's record.
struct Header {
  u32 flags;

  // An untied task returns at each scheduling point, and asks to be resumed.
  bool resumes;
  bool was_in_task;
  bool was_in_final_task;
};
static_assert(sizeof(Header) <= 8, "the lowering reserves this much");

INLINE Header &header(Task *task) {
  return reinterpret_cast<Header *>(task)[-1];
}

INLINE void begin(Task *task) {
  Header &own = header(task);

  own.was_in_task = state().in_task;
  own.was_in_final_task = state().in_final_task;
  state().in_task = true;
  state().in_final_task |= (own.flags & Final) != 0;
}

INLINE void complete(Task *task, bool has_run) {
  Header &own = header(task);
  // Read before the task runs, these are still constants, so the calls are
  // direct.
  const Task::Routine run = task->run;
  const Task::Routine destroy =
      own.flags & HasDestructors ? task->destroy : nullptr;
  for (bool goes_on = !has_run || own.resumes; goes_on; goes_on = own.resumes) {
    own.resumes = false;
    run(0, task);
  }
  if (destroy)
    destroy(0, task);
  state().in_task = own.was_in_task;
  state().in_final_task = own.was_in_final_task;
}

} // namespace

extern "C" {

// The lowering has made room for the header, the record and the variables.
DEVICE void ENTRY(omp_make_task)(Task *task, void *shared_variables, u32 flags,
                                 Task::Routine run) {
  header(task) = {flags};
  *task = {shared_variables, run};
}

DEVICE int KMPC(omp_task)(void *, int, Task *task) {
  begin(task);
  complete(task, false);
  return 0;
}

DEVICE int ENTRY(omp_resume_task)(void *, int, Task *task) {
  header(task).resumes = true;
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

DEVICE void KMPC(omp_task_begin_if0)(void *, int, Task *task) { begin(task); }
DEVICE void KMPC(omp_task_complete_if0)(void *, int, Task *task) {
  complete(task, true);
}
DEVICE void KMPC(omp_taskwait_deps_51)(void *, int, int, void *, int, void *,
                                       int) {}
DEVICE int KMPC(omp_taskwait)(void *, int) { return 0; }
DEVICE int KMPC(omp_taskyield)(void *, int, int) { return 0; }
DEVICE void KMPC(taskgroup)(void *, int) {}
DEVICE void KMPC(end_taskgroup)(void *, int) {}

DEVICE int ENTRY(omp_in_final)() { return state().in_final_task; }
DEVICE int ENTRY(omp_in_explicit_task)() { return state().in_task; }

// A group's tasks run one after another, so they need no copies to reduce.
DEVICE void *KMPC(taskred_init)(int, int, void *) { return nullptr; }
DEVICE void *KMPC(task_reduction_get_th_data)(int, void *, void *original) {
  return original;
}
}
