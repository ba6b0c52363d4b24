// The calls that only our maths libraries make refuse null and a stale stream.
#include <hip/hip_runtime_api.h>
#include <stdbool.h>
#include <stdio.h>

int hipparcosHasMatrixUnits(int *answer, int device);
int hipparcosMallocWorkspace(void **pointer, size_t bytes, hipStream_t stream);
int hipparcosEnterCuda(size_t *context, hipStream_t stream);
int hipparcosEnqueueCuda(hipStream_t stream, bool (*work)(void *, size_t),
                         void *argument);

static bool count_call(void *calls, size_t stream) {
  *(int *)calls += stream == 0 ? 1 : 100;
  return true;
}

int main(void) {
  hipStream_t stale;
  if (hipStreamCreate(&stale) != hipSuccess ||
      hipStreamDestroy(stale) != hipSuccess)
    return 1;
  int answer, calls = 0;
  void *pointer;
  size_t context;
  const int statuses[] = {hipparcosHasMatrixUnits(NULL, 0),
                          hipparcosHasMatrixUnits(&answer, -1),
                          hipparcosMallocWorkspace(NULL, 8, NULL),
                          hipparcosMallocWorkspace(&pointer, 8, stale),
                          hipparcosEnterCuda(NULL, NULL),
                          hipparcosEnterCuda(&context, stale),
                          hipparcosEnqueueCuda(stale, count_call, &calls)};
  for (size_t index = 0; index < sizeof statuses / sizeof *statuses; ++index)
    if (statuses[index] == hipSuccess)
      return printf("call %zu succeeds\n", index);
  // Work that is refused is still called, with no stream, to free its argument.
  return calls != 1;
}
