// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

// Run-time compilation
hiprtcResult hiprtcVersion(int *_major, int *_minor);
const char *hiprtcGetErrorString(hiprtcResult _status);
hiprtcResult hiprtcCreateProgram(hiprtcProgram *_program, const char *_source, const char *_name, int _count, const char *const *_headers, const char *const *_headerNames);
hiprtcResult hiprtcDestroyProgram(hiprtcProgram *_program);
hiprtcResult hiprtcAddNameExpression(hiprtcProgram _program, const char *_expression);
hiprtcResult hiprtcCompileProgram(hiprtcProgram _program, int _count, const char *const *_options);
hiprtcResult hiprtcGetLoweredName(hiprtcProgram _program, const char *_expression, const char **_name);
hiprtcResult hiprtcGetProgramLogSize(hiprtcProgram _program, size_t *_bytes);
hiprtcResult hiprtcGetProgramLog(hiprtcProgram _program, char *_log);
hiprtcResult hiprtcGetCodeSize(hiprtcProgram _program, size_t *_bytes);
hiprtcResult hiprtcGetCode(hiprtcProgram _program, char *_code);
hiprtcResult hiprtcGetBitcodeSize(hiprtcProgram _program, size_t *_bytes);
hiprtcResult hiprtcGetBitcode(hiprtcProgram _program, char *_bitcode);
hiprtcResult hiprtcLinkCreate(unsigned _count, hiprtcJIT_option *_options, void **_values, hiprtcLinkState *_state);
hiprtcResult hiprtcLinkAddFile(hiprtcLinkState _state, hiprtcJITInputType _type, const char *_path, unsigned _count, hiprtcJIT_option *_options, void **_values);
hiprtcResult hiprtcLinkAddData(hiprtcLinkState _state, hiprtcJITInputType _type, void *_data, size_t _bytes, const char *_name, unsigned _count, hiprtcJIT_option *_options, void **_values);
hiprtcResult hiprtcLinkComplete(hiprtcLinkState _state, void **_image, size_t *_bytes);
hiprtcResult hiprtcLinkDestroy(hiprtcLinkState _state);

__HIPPARCOS_END_C
