// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Run-time compilation
hiprtcResult hiprtcVersion(int *__major, int *__minor);
const char *hiprtcGetErrorString(hiprtcResult __status);
hiprtcResult hiprtcCreateProgram(hiprtcProgram *__program, const char *__source, const char *__name, int __count, const char *const *__headers, const char *const *__headerNames);
hiprtcResult hiprtcDestroyProgram(hiprtcProgram *__program);
hiprtcResult hiprtcAddNameExpression(hiprtcProgram __program, const char *__expression);
hiprtcResult hiprtcCompileProgram(hiprtcProgram __program, int __count, const char *const *__options);
hiprtcResult hiprtcGetLoweredName(hiprtcProgram __program, const char *__expression, const char **__name);
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram __program, size_t *__bytes);
hiprtcResult hiprtcGetProgramLog(hiprtcProgram __program, char *__log);
hiprtcResult hiprtcGetCodeSize(hiprtcProgram __program, size_t *__bytes);
hiprtcResult hiprtcGetCode(hiprtcProgram __program, char *__code);
hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram __program, size_t *__bytes);
hiprtcResult hiprtcGetBitcode(hiprtcProgram __program, char *__bitcode);
hiprtcResult hiprtcLinkCreate(unsigned __count, hiprtcJIT_option *__options, void **__values, hiprtcLinkState *__state);
hiprtcResult hiprtcLinkAddFile(hiprtcLinkState __state, hiprtcJITInputType __type, const char *__path, unsigned __count, hiprtcJIT_option *__options, void **__values);
hiprtcResult hiprtcLinkAddData(hiprtcLinkState __state, hiprtcJITInputType __type, void *__data, size_t __bytes, const char *__name, unsigned __count, hiprtcJIT_option *__options, void **__values);
hiprtcResult hiprtcLinkComplete(hiprtcLinkState __state, void **__image, size_t *__bytes);
hiprtcResult hiprtcLinkDestroy(hiprtcLinkState __state);

__HIPPARCOS_END_C
