// Sums over a vector in two launches, whose order of additions is fixed, so
// that results repeat.
#pragma once
#include "device.h"

namespace blas {

template <class Sum, class Term>
__global__ void partial_sums(int64_t n, Term term, Sum *partials) {
  Sum own = Sum();
  const int64_t stride = int64_t(gridDim.x) * kThreads;
  for (int64_t i = int64_t(blockIdx.x) * kThreads + threadIdx.x; i < n;
       i += stride)
    own = own + term(i);
  own = block_total(own);
  if (threadIdx.x == 0)
    partials[blockIdx.x] = own;
}

template <class Sum, class Result>
__global__ void final_sum(unsigned count, const Sum *partials, Result *result) {
  const Sum total =
      block_total(threadIdx.x < count ? partials[threadIdx.x] : Sum());
  if (threadIdx.x == 0)
    *result = Result(total);
}

// The workspace is stream-ordered, so one handle may serve several streams.
template <class Sum, class Result, class Term>
Status reduce(const Handle &handle, int64_t n, Result *result, Term term) {
  if (!result)
    return Status::InvalidValue;
  const auto stream = static_cast<hipStream_t>(handle.stream);
  const unsigned blocks = blocks_for(n, 16 * kThreads, kThreads);
  char *workspace;
  if (hipMallocAsync(&workspace, 64 + blocks * sizeof(Sum), stream) !=
      hipSuccess)
    return Status::AllocationFailed;
  Sum *partials = reinterpret_cast<Sum *>(workspace + 64);
  Result *total =
      handle.on_device ? result : reinterpret_cast<Result *>(workspace);
  bool done = launch(handle, partial_sums<Sum, Term>, blocks, kThreads, n, term,
                     partials) == Status::Success &&
              launch(handle, final_sum<Sum, Result>, 1, kThreads, blocks,
                     (const Sum *)partials, total) == Status::Success;
  if (done && !handle.on_device)
    done = hipMemcpyAsync(result, total, sizeof(Result), hipMemcpyDeviceToHost,
                          stream) == hipSuccess;
  done &= hipFreeAsync(workspace, stream) == hipSuccess;
  if (!handle.on_device)
    done &= hipStreamSynchronize(stream) == hipSuccess;
  return done ? Status::Success : Status::ExecutionFailed;
}

} // namespace blas
