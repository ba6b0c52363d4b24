// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Run-time compilation
nvrtcResult nvrtcVersion(int *__major, int *__minor);
const char *nvrtcGetErrorString(nvrtcResult __status);
nvrtcResult nvrtcCreateProgram(nvrtcProgram *__program, const char *__source, const char *__name, int __count, const char *const *__headers, const char *const *__headerNames);
nvrtcResult nvrtcDestroyProgram(nvrtcProgram *__program);
nvrtcResult nvrtcAddNameExpression(nvrtcProgram __program, const char *__expression);
nvrtcResult nvrtcCompileProgram(nvrtcProgram __program, int __count, const char *const *__options);
nvrtcResult nvrtcGetLoweredName(nvrtcProgram __program, const char *__expression, const char **__name);
nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram __program, size_t *__bytes);
nvrtcResult nvrtcGetProgramLog(nvrtcProgram __program, char *__log);
nvrtcResult nvrtcGetCUBINSize(nvrtcProgram __program, size_t *__bytes);
nvrtcResult nvrtcGetPTXSize(nvrtcProgram __program, size_t *__bytes);
nvrtcResult nvrtcGetCUBIN(nvrtcProgram __program, char *__code);
nvrtcResult nvrtcGetPTX(nvrtcProgram __program, char *__code);
nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram __program, size_t *__bytes);
nvrtcResult nvrtcGetLTOIR(nvrtcProgram __program, char *__bitcode);
nvrtcResult nvrtcGetNumSupportedArchs(int *__count);
nvrtcResult nvrtcGetSupportedArchs(int *__architectures);

__HIPPARCOS_END_C
