// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Run-time compilation
nvrtcResult nvrtcVersion(int *_major, int *_minor);
const char *nvrtcGetErrorString(nvrtcResult _status);
nvrtcResult nvrtcCreateProgram(nvrtcProgram *_program, const char *_source, const char *_name, int _count, const char *const *_headers, const char *const *_headerNames);
nvrtcResult nvrtcDestroyProgram(nvrtcProgram *_program);
nvrtcResult nvrtcAddNameExpression(nvrtcProgram _program, const char *_expression);
nvrtcResult nvrtcCompileProgram(nvrtcProgram _program, int _count, const char *const *_options);
nvrtcResult nvrtcGetLoweredName(nvrtcProgram _program, const char *_expression, const char **_name);
nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram _program, size_t *_bytes);
nvrtcResult nvrtcGetProgramLog(nvrtcProgram _program, char *_log);
nvrtcResult nvrtcGetCUBINSize(nvrtcProgram _program, size_t *_bytes);
nvrtcResult nvrtcGetCUBIN(nvrtcProgram _program, char *_code);
nvrtcResult nvrtcGetPTXSize(nvrtcProgram _program, size_t *_bytes);
nvrtcResult nvrtcGetPTX(nvrtcProgram _program, char *_code);
nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram _program, size_t *_bytes);
nvrtcResult nvrtcGetLTOIR(nvrtcProgram _program, char *_bitcode);
nvrtcResult nvrtcGetNumSupportedArchs(int *_count);
nvrtcResult nvrtcGetSupportedArchs(int *_architectures);

__HIPPARCOS_END_C
