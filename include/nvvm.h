// The NVVM library, which compiles NVVM IR. Where NVIDIA's gives PTX, this one
// gives text that only Hipparcos loads and links.
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  NVVM_SUCCESS = 0,
  NVVM_ERROR_OUT_OF_MEMORY = 1,
  NVVM_ERROR_PROGRAM_CREATION_FAILURE = 2,
  NVVM_ERROR_IR_VERSION_MISMATCH = 3,
  NVVM_ERROR_INVALID_INPUT = 4,
  NVVM_ERROR_INVALID_PROGRAM = 5,
  NVVM_ERROR_INVALID_IR = 6,
  NVVM_ERROR_INVALID_OPTION = 7,
  NVVM_ERROR_NO_MODULE_IN_PROGRAM = 8,
  NVVM_ERROR_COMPILATION = 9
} nvvmResult;

typedef struct _nvvmProgram *nvvmProgram;

const char *nvvmGetErrorString(nvvmResult status);
nvvmResult nvvmVersion(int *major, int *minor);
nvvmResult nvvmIRVersion(int *major, int *minor, int *debugMajor,
                         int *debugMinor);
nvvmResult nvvmCreateProgram(nvvmProgram *program);
nvvmResult nvvmDestroyProgram(nvvmProgram *program);
nvvmResult nvvmAddModuleToProgram(nvvmProgram program, const char *content,
                                  size_t bytes, const char *name);
nvvmResult nvvmLazyAddModuleToProgram(nvvmProgram program, const char *content,
                                      size_t bytes, const char *name);
nvvmResult nvvmVerifyProgram(nvvmProgram program, int count,
                             const char **options);
nvvmResult nvvmCompileProgram(nvvmProgram program, int count,
                              const char **options);
nvvmResult nvvmGetCompiledResultSize(nvvmProgram program, size_t *bytes);
nvvmResult nvvmGetCompiledResult(nvvmProgram program, char *buffer);
nvvmResult nvvmGetProgramLogSize(nvvmProgram program, size_t *bytes);
nvvmResult nvvmGetProgramLog(nvvmProgram program, char *buffer);

#ifdef __cplusplus
}
#endif
