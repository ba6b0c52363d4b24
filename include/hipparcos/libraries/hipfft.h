// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef struct hipfftHandle_t *hipfftHandle;
typedef hipComplex hipfftComplex;
typedef hipDoubleComplex hipfftDoubleComplex;
typedef enum hipfftLibraryPropertyType_t {
  HIPFFT_MAJOR_VERSION = 0,
  HIPFFT_MINOR_VERSION = 1,
  HIPFFT_PATCH_LEVEL = 2
} hipfftLibraryPropertyType;
typedef struct hipLibXtDesc_t hipLibXtDesc;
typedef float hipfftReal;
typedef double hipfftDoubleReal;
typedef enum hipfftResult_t {
  HIPFFT_SUCCESS = 0,
  HIPFFT_INVALID_PLAN = 1,
  HIPFFT_ALLOC_FAILED = 2,
  HIPFFT_INVALID_TYPE = 3,
  HIPFFT_INVALID_VALUE = 4,
  HIPFFT_INTERNAL_ERROR = 5,
  HIPFFT_EXEC_FAILED = 6,
  HIPFFT_SETUP_FAILED = 7,
  HIPFFT_INVALID_SIZE = 8,
  HIPFFT_UNALIGNED_DATA = 9,
  HIPFFT_INCOMPLETE_PARAMETER_LIST = 10,
  HIPFFT_INVALID_DEVICE = 11,
  HIPFFT_PARSE_ERROR = 12,
  HIPFFT_NO_WORKSPACE = 13,
  HIPFFT_NOT_IMPLEMENTED = 14,
  HIPFFT_LICENSE_ERROR = 15,
  HIPFFT_NOT_SUPPORTED = 16
} hipfftResult;
typedef enum hipfftType_t {
  HIPFFT_C2C = 41,
  HIPFFT_R2C = 42,
  HIPFFT_C2R = 44,
  HIPFFT_Z2Z = 105,
  HIPFFT_D2Z = 106,
  HIPFFT_Z2D = 108
} hipfftType;
typedef enum hipfftXtCallbackType_t {
  HIPFFT_CB_LD_COMPLEX = 0,
  HIPFFT_CB_LD_COMPLEX_DOUBLE = 1,
  HIPFFT_CB_LD_REAL = 2,
  HIPFFT_CB_LD_REAL_DOUBLE = 3,
  HIPFFT_CB_ST_COMPLEX = 4,
  HIPFFT_CB_ST_COMPLEX_DOUBLE = 5,
  HIPFFT_CB_ST_REAL = 6,
  HIPFFT_CB_ST_REAL_DOUBLE = 7,
  HIPFFT_CB_UNDEFINED = 8
} hipfftXtCallbackType;
typedef enum hipfftXtSubFormat_t {
  HIPFFT_XT_FORMAT_INPUT = 0,
  HIPFFT_XT_FORMAT_OUTPUT = 1,
  HIPFFT_XT_FORMAT_INPLACE = 2,
  HIPFFT_XT_FORMAT_INPLACE_SHUFFLED = 3,
  HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4
} hipfftXtSubFormat;
typedef enum hipfftXtCopyType_t {
  HIPFFT_COPY_HOST_TO_DEVICE = 0,
  HIPFFT_COPY_DEVICE_TO_HOST = 1,
  HIPFFT_COPY_DEVICE_TO_DEVICE = 2,
  HIPFFT_COPY_UNDEFINED = 3
} hipfftXtCopyType;

// Plans
hipfftResult hipfftCreate(hipfftHandle *_plan);
hipfftResult hipfftDestroy(hipfftHandle _plan);
hipfftResult hipfftSetStream(hipfftHandle _plan, hipStream_t _stream);
hipfftResult hipfftGetSize(hipfftHandle _plan, size_t *_bytes);
hipfftResult hipfftSetWorkArea(hipfftHandle _plan, void *_workspace);
hipfftResult hipfftSetAutoAllocation(hipfftHandle _plan, int _allocates);
hipfftResult hipfftGetVersion(int *_version);
hipfftResult hipfftGetProperty(hipfftLibraryPropertyType _part, int *_value);
hipfftResult hipfftPlan1d(hipfftHandle *_plan, int _x, hipfftType _what, int _count);
hipfftResult hipfftEstimate1d(int _x, hipfftType _what, int _count, size_t *_bytes);
hipfftResult hipfftMakePlan1d(hipfftHandle _plan, int _x, hipfftType _what, int _count, size_t *_bytes);
hipfftResult hipfftGetSize1d(hipfftHandle _plan, int _x, hipfftType _what, int _count, size_t *_bytes);
hipfftResult hipfftPlan2d(hipfftHandle *_plan, int _x, int _y, hipfftType _what);
hipfftResult hipfftEstimate2d(int _x, int _y, hipfftType _what, size_t *_bytes);
hipfftResult hipfftMakePlan2d(hipfftHandle _plan, int _x, int _y, hipfftType _what, size_t *_bytes);
hipfftResult hipfftGetSize2d(hipfftHandle _plan, int _x, int _y, hipfftType _what, size_t *_bytes);
hipfftResult hipfftPlan3d(hipfftHandle *_plan, int _x, int _y, int _z, hipfftType _what);
hipfftResult hipfftEstimate3d(int _x, int _y, int _z, hipfftType _what, size_t *_bytes);
hipfftResult hipfftMakePlan3d(hipfftHandle _plan, int _x, int _y, int _z, hipfftType _what, size_t *_bytes);
hipfftResult hipfftGetSize3d(hipfftHandle _plan, int _x, int _y, int _z, hipfftType _what, size_t *_bytes);
hipfftResult hipfftPlanMany(hipfftHandle *_plan, int _rank, int *_sizes, int *_inputSizes, int _inputStep, int _inputDistance, int *_outputSizes, int _outputStep, int _outputDistance, hipfftType _what, int _count);
hipfftResult hipfftEstimateMany(int _rank, int *_sizes, int *_inputSizes, int _inputStep, int _inputDistance, int *_outputSizes, int _outputStep, int _outputDistance, hipfftType _what, int _count, size_t *_bytes);
hipfftResult hipfftMakePlanMany(hipfftHandle _plan, int _rank, int *_sizes, int *_inputSizes, int _inputStep, int _inputDistance, int *_outputSizes, int _outputStep, int _outputDistance, hipfftType _what, int _count, size_t *_bytes);
hipfftResult hipfftGetSizeMany(hipfftHandle _plan, int _rank, int *_sizes, int *_inputSizes, int _inputStep, int _inputDistance, int *_outputSizes, int _outputStep, int _outputDistance, hipfftType _what, int _count, size_t *_bytes);
hipfftResult hipfftMakePlanMany64(hipfftHandle _plan, int _rank, long long *_sizes, long long *_inputSizes, long long _inputStep, long long _inputDistance, long long *_outputSizes, long long _outputStep, long long _outputDistance, hipfftType _what, long long _count, size_t *_bytes);
hipfftResult hipfftGetSizeMany64(hipfftHandle _plan, int _rank, long long *_sizes, long long *_inputSizes, long long _inputStep, long long _inputDistance, long long *_outputSizes, long long _outputStep, long long _outputDistance, hipfftType _what, long long _count, size_t *_bytes);
hipfftResult hipfftXtMakePlanMany(hipfftHandle _plan, int _rank, long long *_sizes, long long *_inputSizes, long long _inputStep, long long _inputDistance, hipDataType _input, long long *_outputSizes, long long _outputStep, long long _outputDistance, hipDataType _output, long long _count, size_t *_bytes, hipDataType _computed);
hipfftResult hipfftXtGetSizeMany(hipfftHandle _plan, int _rank, long long *_sizes, long long *_inputSizes, long long _inputStep, long long _inputDistance, hipDataType _input, long long *_outputSizes, long long _outputStep, long long _outputDistance, hipDataType _output, long long _count, size_t *_bytes, hipDataType _computed);
hipfftResult hipfftExtPlanScaleFactor(hipfftHandle _plan, double _factor);

// Transforms
hipfftResult hipfftExecC2C(hipfftHandle _plan, hipfftComplex *_input, hipfftComplex *_output, int _direction);
hipfftResult hipfftExecR2C(hipfftHandle _plan, hipfftReal *_input, hipfftComplex *_output);
hipfftResult hipfftExecC2R(hipfftHandle _plan, hipfftComplex *_input, hipfftReal *_output);
hipfftResult hipfftExecZ2Z(hipfftHandle _plan, hipfftDoubleComplex *_input, hipfftDoubleComplex *_output, int _direction);
hipfftResult hipfftExecD2Z(hipfftHandle _plan, hipfftDoubleReal *_input, hipfftDoubleComplex *_output);
hipfftResult hipfftExecZ2D(hipfftHandle _plan, hipfftDoubleComplex *_input, hipfftDoubleReal *_output);
hipfftResult hipfftXtExec(hipfftHandle _plan, void *_input, void *_output, int _direction);

// Callbacks and several devices
hipfftResult hipfftXtSetCallback(hipfftHandle _plan, void **_functions, hipfftXtCallbackType _which, void **_data);
hipfftResult hipfftXtClearCallback(hipfftHandle _plan, hipfftXtCallbackType _which);
hipfftResult hipfftXtSetCallbackSharedSize(hipfftHandle _plan, hipfftXtCallbackType _which, size_t _bytes);
hipfftResult hipfftXtSetGPUs(hipfftHandle _plan, int _count, int *_devices);
hipfftResult hipfftXtMalloc(hipfftHandle _plan, hipLibXtDesc **_array, hipfftXtSubFormat _format);
hipfftResult hipfftXtMemcpy(hipfftHandle _plan, void *_to, void *_from, hipfftXtCopyType _direction);
hipfftResult hipfftXtFree(hipLibXtDesc *_array);
hipfftResult hipfftXtExecDescriptor(hipfftHandle _plan, hipLibXtDesc *_input, hipLibXtDesc *_output, int _direction);
hipfftResult hipfftXtExecDescriptorC2C(hipfftHandle _plan, hipLibXtDesc *_input, hipLibXtDesc *_output, int _direction);
hipfftResult hipfftXtExecDescriptorZ2Z(hipfftHandle _plan, hipLibXtDesc *_input, hipLibXtDesc *_output, int _direction);
hipfftResult hipfftXtExecDescriptorR2C(hipfftHandle _plan, hipLibXtDesc *_input, hipLibXtDesc *_output);
hipfftResult hipfftXtExecDescriptorC2R(hipfftHandle _plan, hipLibXtDesc *_input, hipLibXtDesc *_output);
hipfftResult hipfftXtExecDescriptorD2Z(hipfftHandle _plan, hipLibXtDesc *_input, hipLibXtDesc *_output);
hipfftResult hipfftXtExecDescriptorZ2D(hipfftHandle _plan, hipLibXtDesc *_input, hipLibXtDesc *_output);

__HIPPARCOS_END_C
