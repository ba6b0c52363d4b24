// CUDA's runtime API, for C99 and C++11 compilers as well as for nvcc.
#pragma once
#define __CUDA_RUNTIME_API_H__

#define CUDART_VERSION 12080

#include <driver_types.h>

#ifndef __HIPPARCOS_RTC__
typedef size_t (*__cudaSharedBytesFor)(void *, int);
#include <hipparcos/api/cuda_calls.h>

#ifdef __cplusplus
extern "C++" {
static inline cudaError_t cudaEventCreate(cudaEvent_t *event, unsigned flags) {
  return cudaEventCreateWithFlags(event, flags);
}

static inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t *executable,
                                               cudaGraph_t graph,
                                               cudaGraphNode_t *, char *,
                                               size_t) {
  return cudaGraphInstantiate(executable, graph, 0);
}

static inline cudaError_t
cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                    cudaGraphNode_t *failed,
                    cudaGraphExecUpdateResult *result) {
  cudaGraphExecUpdateResultInfo outcome = cudaGraphExecUpdateResultInfo();
  const cudaError_t status = cudaGraphExecUpdate(executable, graph, &outcome);
  if (failed)
    *failed = outcome.errorNode;
  if (result)
    *result = outcome.result;
  return status;
}

static inline cudaError_t cudaMemPrefetchAsync(const void *pointer,
                                               size_t bytes,
                                               cudaMemLocation location,
                                               unsigned flags,
                                               cudaStream_t stream = 0) {
  return cudaMemPrefetchAsync_v2(pointer, bytes, location, flags, stream);
}

static inline cudaError_t cudaMemAdvise(const void *pointer, size_t bytes,
                                        cudaMemoryAdvise advice,
                                        cudaMemLocation location) {
  return cudaMemAdvise_v2(pointer, bytes, advice, location);
}

// CUDA 13's forms, which describe edges.
static inline cudaError_t
cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph,
                 const cudaGraphNode_t *after, const cudaGraphEdgeData *edges,
                 size_t count, cudaGraphNodeParams *parameters) {
  return cudaGraphAddNode_v2(node, graph, after, edges, count, parameters);
}

static inline cudaError_t
cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t *after,
                                    const cudaGraphEdgeData *edges,
                                    size_t count, unsigned flags) {
  return cudaStreamUpdateCaptureDependencies_v2(stream, after, edges, count,
                                                flags);
}

static inline cudaError_t
cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status,
                         unsigned long long *id, cudaGraph_t *graph,
                         const cudaGraphNode_t **after,
                         const cudaGraphEdgeData **edges, size_t *count) {
  return cudaStreamGetCaptureInfo_v3(stream, status, id, graph, after, edges,
                                     count);
}

template <class T>
static inline cudaError_t
cudaOccupancyAvailableDynamicSMemPerBlock(size_t *bytes, T *kernel, int blocks,
                                          int threads) {
  return cudaOccupancyAvailableDynamicSMemPerBlock(bytes, (const void *)kernel,
                                                   blocks, threads);
}

template <class T>
static inline cudaError_t
cudaOccupancyMaxPotentialClusterSize(int *blocks, T *kernel,
                                     const cudaLaunchConfig_t *config) {
  return cudaOccupancyMaxPotentialClusterSize(blocks, (const void *)kernel,
                                              config);
}

template <class T>
static inline cudaError_t
cudaOccupancyMaxActiveClusters(int *count, T *kernel,
                               const cudaLaunchConfig_t *config) {
  return cudaOccupancyMaxActiveClusters(count, (const void *)kernel, config);
}

template <class T>
static inline cudaError_t cudaGetKernel(cudaKernel_t *found, T *kernel) {
  return cudaGetKernel(found, (const void *)kernel);
}

template <class... Parameters, class... Arguments>
static inline cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config,
                                             void (*kernel)(Parameters...),
                                             Arguments &&...arguments) {
  // Calling this converts each argument to its parameter's type.
  auto launch = [&](Parameters... converted) {
    void *addresses[] = {(void *)&converted..., 0};
    return cudaLaunchKernelExC(config, (const void *)kernel, addresses);
  };
  return launch(static_cast<Arguments &&>(arguments)...);
}
}
#endif
#endif
