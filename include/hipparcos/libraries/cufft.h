// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef int cufftHandle;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;
typedef enum cufftProperty_t {
  NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1,
  NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2
} cufftProperty;
typedef enum cufftXtWorkAreaPolicy_t {
  CUFFT_WORKAREA_MINIMAL = 0,
  CUFFT_WORKAREA_USER = 1,
  CUFFT_WORKAREA_PERFORMANCE = 2
} cufftXtWorkAreaPolicy;
typedef struct cudaLibXtDesc_t cudaLibXtDesc;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef enum cufftResult_t {
  CUFFT_SUCCESS = 0,
  CUFFT_INVALID_PLAN = 1,
  CUFFT_ALLOC_FAILED = 2,
  CUFFT_INVALID_TYPE = 3,
  CUFFT_INVALID_VALUE = 4,
  CUFFT_INTERNAL_ERROR = 5,
  CUFFT_EXEC_FAILED = 6,
  CUFFT_SETUP_FAILED = 7,
  CUFFT_INVALID_SIZE = 8,
  CUFFT_UNALIGNED_DATA = 9,
  CUFFT_INCOMPLETE_PARAMETER_LIST = 10,
  CUFFT_INVALID_DEVICE = 11,
  CUFFT_PARSE_ERROR = 12,
  CUFFT_NO_WORKSPACE = 13,
  CUFFT_NOT_IMPLEMENTED = 14,
  CUFFT_LICENSE_ERROR = 15,
  CUFFT_NOT_SUPPORTED = 16
} cufftResult;
typedef enum cufftType_t {
  CUFFT_C2C = 41,
  CUFFT_R2C = 42,
  CUFFT_C2R = 44,
  CUFFT_Z2Z = 105,
  CUFFT_D2Z = 106,
  CUFFT_Z2D = 108
} cufftType;
typedef enum cufftXtCallbackType_t {
  CUFFT_CB_LD_COMPLEX = 0,
  CUFFT_CB_LD_COMPLEX_DOUBLE = 1,
  CUFFT_CB_LD_REAL = 2,
  CUFFT_CB_LD_REAL_DOUBLE = 3,
  CUFFT_CB_ST_COMPLEX = 4,
  CUFFT_CB_ST_COMPLEX_DOUBLE = 5,
  CUFFT_CB_ST_REAL = 6,
  CUFFT_CB_ST_REAL_DOUBLE = 7,
  CUFFT_CB_UNDEFINED = 8
} cufftXtCallbackType;
typedef enum cufftXtSubFormat_t {
  CUFFT_XT_FORMAT_INPUT = 0,
  CUFFT_XT_FORMAT_OUTPUT = 1,
  CUFFT_XT_FORMAT_INPLACE = 2,
  CUFFT_XT_FORMAT_INPLACE_SHUFFLED = 3,
  CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4
} cufftXtSubFormat;
typedef enum cufftXtCopyType_t {
  CUFFT_COPY_HOST_TO_DEVICE = 0,
  CUFFT_COPY_DEVICE_TO_HOST = 1,
  CUFFT_COPY_DEVICE_TO_DEVICE = 2,
  CUFFT_COPY_UNDEFINED = 3
} cufftXtCopyType;

// Plans
cufftResult cufftCreate(cufftHandle *_plan);
cufftResult cufftDestroy(cufftHandle _plan);
cufftResult cufftSetStream(cufftHandle _plan, cudaStream_t _stream);
cufftResult cufftGetSize(cufftHandle _plan, size_t *_bytes);
cufftResult cufftSetWorkArea(cufftHandle _plan, void *_workspace);
cufftResult cufftSetAutoAllocation(cufftHandle _plan, int _allocates);
cufftResult cufftGetVersion(int *_version);
cufftResult cufftGetProperty(libraryPropertyType _part, int *_value);
cufftResult cufftPlan1d(cufftHandle *_plan, int _x, cufftType _what, int _count);
cufftResult cufftEstimate1d(int _x, cufftType _what, int _count, size_t *_bytes);
cufftResult cufftMakePlan1d(cufftHandle _plan, int _x, cufftType _what, int _count, size_t *_bytes);
cufftResult cufftGetSize1d(cufftHandle _plan, int _x, cufftType _what, int _count, size_t *_bytes);
cufftResult cufftPlan2d(cufftHandle *_plan, int _x, int _y, cufftType _what);
cufftResult cufftEstimate2d(int _x, int _y, cufftType _what, size_t *_bytes);
cufftResult cufftMakePlan2d(cufftHandle _plan, int _x, int _y, cufftType _what, size_t *_bytes);
cufftResult cufftGetSize2d(cufftHandle _plan, int _x, int _y, cufftType _what, size_t *_bytes);
cufftResult cufftPlan3d(cufftHandle *_plan, int _x, int _y, int _z, cufftType _what);
cufftResult cufftEstimate3d(int _x, int _y, int _z, cufftType _what, size_t *_bytes);
cufftResult cufftMakePlan3d(cufftHandle _plan, int _x, int _y, int _z, cufftType _what, size_t *_bytes);
cufftResult cufftGetSize3d(cufftHandle _plan, int _x, int _y, int _z, cufftType _what, size_t *_bytes);
cufftResult cufftPlanMany(cufftHandle *_plan, int _rank, int *_sizes, int *_inputSizes, int _inputStep, int _inputDistance, int *_outputSizes, int _outputStep, int _outputDistance, cufftType _what, int _count);
cufftResult cufftEstimateMany(int _rank, int *_sizes, int *_inputSizes, int _inputStep, int _inputDistance, int *_outputSizes, int _outputStep, int _outputDistance, cufftType _what, int _count, size_t *_bytes);
cufftResult cufftMakePlanMany(cufftHandle _plan, int _rank, int *_sizes, int *_inputSizes, int _inputStep, int _inputDistance, int *_outputSizes, int _outputStep, int _outputDistance, cufftType _what, int _count, size_t *_bytes);
cufftResult cufftGetSizeMany(cufftHandle _plan, int _rank, int *_sizes, int *_inputSizes, int _inputStep, int _inputDistance, int *_outputSizes, int _outputStep, int _outputDistance, cufftType _what, int _count, size_t *_bytes);
cufftResult cufftMakePlanMany64(cufftHandle _plan, int _rank, long long *_sizes, long long *_inputSizes, long long _inputStep, long long _inputDistance, long long *_outputSizes, long long _outputStep, long long _outputDistance, cufftType _what, long long _count, size_t *_bytes);
cufftResult cufftGetSizeMany64(cufftHandle _plan, int _rank, long long *_sizes, long long *_inputSizes, long long _inputStep, long long _inputDistance, long long *_outputSizes, long long _outputStep, long long _outputDistance, cufftType _what, long long _count, size_t *_bytes);
cufftResult cufftXtMakePlanMany(cufftHandle _plan, int _rank, long long *_sizes, long long *_inputSizes, long long _inputStep, long long _inputDistance, cudaDataType _input, long long *_outputSizes, long long _outputStep, long long _outputDistance, cudaDataType _output, long long _count, size_t *_bytes, cudaDataType _computed);
cufftResult cufftXtGetSizeMany(cufftHandle _plan, int _rank, long long *_sizes, long long *_inputSizes, long long _inputStep, long long _inputDistance, cudaDataType _input, long long *_outputSizes, long long _outputStep, long long _outputDistance, cudaDataType _output, long long _count, size_t *_bytes, cudaDataType _computed);
cufftResult cufftXtSetWorkAreaPolicy(cufftHandle _plan, cufftXtWorkAreaPolicy _policy, size_t *_bytes);
cufftResult cufftSetPlanPropertyInt64(cufftHandle _plan, cufftProperty _property, long long _value);
cufftResult cufftGetPlanPropertyInt64(cufftHandle _plan, cufftProperty _property, long long *_value);
cufftResult cufftResetPlanProperty(cufftHandle _plan, cufftProperty _property);

// Transforms
cufftResult cufftExecC2C(cufftHandle _plan, cufftComplex *_input, cufftComplex *_output, int _direction);
cufftResult cufftExecR2C(cufftHandle _plan, cufftReal *_input, cufftComplex *_output);
cufftResult cufftExecC2R(cufftHandle _plan, cufftComplex *_input, cufftReal *_output);
cufftResult cufftExecZ2Z(cufftHandle _plan, cufftDoubleComplex *_input, cufftDoubleComplex *_output, int _direction);
cufftResult cufftExecD2Z(cufftHandle _plan, cufftDoubleReal *_input, cufftDoubleComplex *_output);
cufftResult cufftExecZ2D(cufftHandle _plan, cufftDoubleComplex *_input, cufftDoubleReal *_output);
cufftResult cufftXtExec(cufftHandle _plan, void *_input, void *_output, int _direction);

// Callbacks and several devices
cufftResult cufftXtSetCallback(cufftHandle _plan, void **_functions, cufftXtCallbackType _which, void **_data);
cufftResult cufftXtClearCallback(cufftHandle _plan, cufftXtCallbackType _which);
cufftResult cufftXtSetCallbackSharedSize(cufftHandle _plan, cufftXtCallbackType _which, size_t _bytes);
cufftResult cufftXtSetGPUs(cufftHandle _plan, int _count, int *_devices);
cufftResult cufftXtMalloc(cufftHandle _plan, cudaLibXtDesc **_array, cufftXtSubFormat _format);
cufftResult cufftXtMemcpy(cufftHandle _plan, void *_to, void *_from, cufftXtCopyType _direction);
cufftResult cufftXtFree(cudaLibXtDesc *_array);
cufftResult cufftXtExecDescriptor(cufftHandle _plan, cudaLibXtDesc *_input, cudaLibXtDesc *_output, int _direction);
cufftResult cufftXtExecDescriptorC2C(cufftHandle _plan, cudaLibXtDesc *_input, cudaLibXtDesc *_output, int _direction);
cufftResult cufftXtExecDescriptorZ2Z(cufftHandle _plan, cudaLibXtDesc *_input, cudaLibXtDesc *_output, int _direction);
cufftResult cufftXtExecDescriptorR2C(cufftHandle _plan, cudaLibXtDesc *_input, cudaLibXtDesc *_output);
cufftResult cufftXtExecDescriptorC2R(cufftHandle _plan, cudaLibXtDesc *_input, cudaLibXtDesc *_output);
cufftResult cufftXtExecDescriptorD2Z(cufftHandle _plan, cudaLibXtDesc *_input, cudaLibXtDesc *_output);
cufftResult cufftXtExecDescriptorZ2D(cufftHandle _plan, cudaLibXtDesc *_input, cudaLibXtDesc *_output);
cufftResult cufftXtSetWorkArea(cufftHandle _plan, void **_workspaces);

__HIPPARCOS_END_C
