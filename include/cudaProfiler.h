// The driver's calls for a profile. cuda.h declares those that start and stop
// one.
#pragma once

#include "cuda.h"

typedef enum CUoutput_mode_enum {
  CU_OUT_KEY_VALUE_PAIR = 0,
  CU_OUT_CSV = 1
} CUoutput_mode;

#ifdef __cplusplus
extern "C" {
#endif
CUresult cuProfilerInitialize(const char *_configFile, const char *_outputFile,
                              CUoutput_mode _outputMode);
#ifdef __cplusplus
}
#endif
