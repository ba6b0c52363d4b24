// Generated from the library's table; do not edit.
// clang-format off
#pragma once

__HIPPARCOS_BEGIN_C

typedef struct _rocblas_handle *rocblas_handle;
typedef enum rocblas_status_ {
  rocblas_status_success = 0,
  rocblas_status_invalid_handle = 1,
  rocblas_status_not_implemented = 2,
  rocblas_status_invalid_pointer = 3,
  rocblas_status_invalid_size = 4,
  rocblas_status_memory_error = 5,
  rocblas_status_internal_error = 6,
  rocblas_status_perf_degraded = 7,
  rocblas_status_size_query_mismatch = 8,
  rocblas_status_size_increased = 9,
  rocblas_status_size_unchanged = 10,
  rocblas_status_invalid_value = 11,
  rocblas_status_continue = 12,
  rocblas_status_check_numerics_fail = 13,
  rocblas_status_excluded_from_build = 14,
  rocblas_status_arch_mismatch = 15
} rocblas_status;
typedef enum rocblas_operation_ {
  rocblas_operation_none = 111,
  rocblas_operation_transpose = 112,
  rocblas_operation_conjugate_transpose = 113
} rocblas_operation;
typedef enum rocblas_fill_ {
  rocblas_fill_upper = 121,
  rocblas_fill_lower = 122,
  rocblas_fill_full = 123
} rocblas_fill;
typedef enum rocblas_diagonal_ {
  rocblas_diagonal_non_unit = 131,
  rocblas_diagonal_unit = 132
} rocblas_diagonal;
typedef enum rocblas_side_ {
  rocblas_side_left = 141,
  rocblas_side_right = 142,
  rocblas_side_both = 143
} rocblas_side;
typedef enum rocblas_pointer_mode_ {
  rocblas_pointer_mode_host = 0,
  rocblas_pointer_mode_device = 1
} rocblas_pointer_mode;
typedef enum rocblas_atomics_mode_ {
  rocblas_atomics_not_allowed = 0,
  rocblas_atomics_allowed = 1
} rocblas_atomics_mode;
typedef enum rocblas_math_mode_ {
  rocblas_default_math = 0,
  rocblas_xf32_xdl_math_op = 1
} rocblas_math_mode;
typedef enum rocblas_gemm_algo_ {
  rocblas_gemm_algo_standard = 0,
  rocblas_gemm_algo_solution_index = 1
} rocblas_gemm_algo;
typedef enum rocblas_gemm_flags_ {
  rocblas_gemm_flags_none = 0,
  rocblas_gemm_flags_use_cu_efficiency = 2,
  rocblas_gemm_flags_fp16_alt_impl = 4,
  rocblas_gemm_flags_check_solution_index = 8
} rocblas_gemm_flags;
typedef enum rocblas_datatype_ {
  rocblas_datatype_f16_r = 150,
  rocblas_datatype_f32_r = 151,
  rocblas_datatype_f64_r = 152,
  rocblas_datatype_f16_c = 153,
  rocblas_datatype_f32_c = 154,
  rocblas_datatype_f64_c = 155,
  rocblas_datatype_i8_r = 160,
  rocblas_datatype_u8_r = 161,
  rocblas_datatype_i32_r = 162,
  rocblas_datatype_u32_r = 163,
  rocblas_datatype_i8_c = 164,
  rocblas_datatype_u8_c = 165,
  rocblas_datatype_i32_c = 166,
  rocblas_datatype_u32_c = 167,
  rocblas_datatype_bf16_r = 168,
  rocblas_datatype_bf16_c = 169,
  rocblas_datatype_invalid = 255
} rocblas_datatype;

// Handles
rocblas_status rocblas_create_handle(rocblas_handle *_handle);
rocblas_status rocblas_destroy_handle(rocblas_handle _handle);
void rocblas_initialize(void);
const char *rocblas_status_to_string(rocblas_status _status);
rocblas_status rocblas_set_stream(rocblas_handle _handle, hipStream_t _stream);
rocblas_status rocblas_get_stream(rocblas_handle _handle, hipStream_t *_stream);
rocblas_status rocblas_set_pointer_mode(rocblas_handle _handle, rocblas_pointer_mode _mode);
rocblas_status rocblas_get_pointer_mode(rocblas_handle _handle, rocblas_pointer_mode *_mode);
rocblas_status rocblas_set_math_mode(rocblas_handle _handle, rocblas_math_mode _mode);
rocblas_status rocblas_get_math_mode(rocblas_handle _handle, rocblas_math_mode *_mode);
rocblas_status rocblas_set_atomics_mode(rocblas_handle _handle, rocblas_atomics_mode _mode);
rocblas_status rocblas_get_atomics_mode(rocblas_handle _handle, rocblas_atomics_mode *_mode);
rocblas_status rocblas_set_workspace(rocblas_handle _handle, void *_workspace, size_t _bytes);

// Copies
rocblas_status rocblas_set_vector(int _n, int _size, const void *_x, int _incx, void *_y, int _incy);
rocblas_status rocblas_set_vector_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy);
rocblas_status rocblas_get_vector(int _n, int _size, const void *_x, int _incx, void *_y, int _incy);
rocblas_status rocblas_get_vector_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy);
rocblas_status rocblas_set_matrix(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb);
rocblas_status rocblas_set_matrix_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb);
rocblas_status rocblas_get_matrix(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb);
rocblas_status rocblas_get_matrix_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb);
rocblas_status rocblas_set_vector_async(int _n, int _size, const void *_x, int _incx, void *_y, int _incy, hipStream_t _stream);
rocblas_status rocblas_set_vector_async_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy, hipStream_t _stream);
rocblas_status rocblas_get_vector_async(int _n, int _size, const void *_x, int _incx, void *_y, int _incy, hipStream_t _stream);
rocblas_status rocblas_get_vector_async_64(int64_t _n, int64_t _size, const void *_x, int64_t _incx, void *_y, int64_t _incy, hipStream_t _stream);
rocblas_status rocblas_set_matrix_async(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb, hipStream_t _stream);
rocblas_status rocblas_set_matrix_async_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb, hipStream_t _stream);
rocblas_status rocblas_get_matrix_async(int _rows, int _columns, int _size, const void *_a, int _lda, void *_b, int _ldb, hipStream_t _stream);
rocblas_status rocblas_get_matrix_async_64(int64_t _rows, int64_t _columns, int64_t _size, const void *_a, int64_t _lda, void *_b, int64_t _ldb, hipStream_t _stream);

// Level 1
rocblas_status rocblas_isamax(rocblas_handle _handle, int _n, const float *_x, int _incx, int *_result);
rocblas_status rocblas_isamax_64(rocblas_handle _handle, int64_t _n, const float *_x, int64_t _incx, int64_t *_result);
rocblas_status rocblas_idamax(rocblas_handle _handle, int _n, const double *_x, int _incx, int *_result);
rocblas_status rocblas_idamax_64(rocblas_handle _handle, int64_t _n, const double *_x, int64_t _incx, int64_t *_result);
rocblas_status rocblas_icamax(rocblas_handle _handle, int _n, const rocblas_float_complex *_x, int _incx, int *_result);
rocblas_status rocblas_icamax_64(rocblas_handle _handle, int64_t _n, const rocblas_float_complex *_x, int64_t _incx, int64_t *_result);
rocblas_status rocblas_izamax(rocblas_handle _handle, int _n, const rocblas_double_complex *_x, int _incx, int *_result);
rocblas_status rocblas_izamax_64(rocblas_handle _handle, int64_t _n, const rocblas_double_complex *_x, int64_t _incx, int64_t *_result);
rocblas_status rocblas_isamin(rocblas_handle _handle, int _n, const float *_x, int _incx, int *_result);
rocblas_status rocblas_isamin_64(rocblas_handle _handle, int64_t _n, const float *_x, int64_t _incx, int64_t *_result);
rocblas_status rocblas_idamin(rocblas_handle _handle, int _n, const double *_x, int _incx, int *_result);
rocblas_status rocblas_idamin_64(rocblas_handle _handle, int64_t _n, const double *_x, int64_t _incx, int64_t *_result);
rocblas_status rocblas_icamin(rocblas_handle _handle, int _n, const rocblas_float_complex *_x, int _incx, int *_result);
rocblas_status rocblas_icamin_64(rocblas_handle _handle, int64_t _n, const rocblas_float_complex *_x, int64_t _incx, int64_t *_result);
rocblas_status rocblas_izamin(rocblas_handle _handle, int _n, const rocblas_double_complex *_x, int _incx, int *_result);
rocblas_status rocblas_izamin_64(rocblas_handle _handle, int64_t _n, const rocblas_double_complex *_x, int64_t _incx, int64_t *_result);
rocblas_status rocblas_sasum(rocblas_handle _handle, int _n, const float *_x, int _incx, float *_result);
rocblas_status rocblas_sasum_64(rocblas_handle _handle, int64_t _n, const float *_x, int64_t _incx, float *_result);
rocblas_status rocblas_dasum(rocblas_handle _handle, int _n, const double *_x, int _incx, double *_result);
rocblas_status rocblas_dasum_64(rocblas_handle _handle, int64_t _n, const double *_x, int64_t _incx, double *_result);
rocblas_status rocblas_scasum(rocblas_handle _handle, int _n, const rocblas_float_complex *_x, int _incx, float *_result);
rocblas_status rocblas_scasum_64(rocblas_handle _handle, int64_t _n, const rocblas_float_complex *_x, int64_t _incx, float *_result);
rocblas_status rocblas_dzasum(rocblas_handle _handle, int _n, const rocblas_double_complex *_x, int _incx, double *_result);
rocblas_status rocblas_dzasum_64(rocblas_handle _handle, int64_t _n, const rocblas_double_complex *_x, int64_t _incx, double *_result);
rocblas_status rocblas_snrm2(rocblas_handle _handle, int _n, const float *_x, int _incx, float *_result);
rocblas_status rocblas_snrm2_64(rocblas_handle _handle, int64_t _n, const float *_x, int64_t _incx, float *_result);
rocblas_status rocblas_dnrm2(rocblas_handle _handle, int _n, const double *_x, int _incx, double *_result);
rocblas_status rocblas_dnrm2_64(rocblas_handle _handle, int64_t _n, const double *_x, int64_t _incx, double *_result);
rocblas_status rocblas_scnrm2(rocblas_handle _handle, int _n, const rocblas_float_complex *_x, int _incx, float *_result);
rocblas_status rocblas_scnrm2_64(rocblas_handle _handle, int64_t _n, const rocblas_float_complex *_x, int64_t _incx, float *_result);
rocblas_status rocblas_dznrm2(rocblas_handle _handle, int _n, const rocblas_double_complex *_x, int _incx, double *_result);
rocblas_status rocblas_dznrm2_64(rocblas_handle _handle, int64_t _n, const rocblas_double_complex *_x, int64_t _incx, double *_result);
rocblas_status rocblas_sdot(rocblas_handle _handle, int _n, const float *_x, int _incx, const float *_y, int _incy, float *_result);
rocblas_status rocblas_sdot_64(rocblas_handle _handle, int64_t _n, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_result);
rocblas_status rocblas_ddot(rocblas_handle _handle, int _n, const double *_x, int _incx, const double *_y, int _incy, double *_result);
rocblas_status rocblas_ddot_64(rocblas_handle _handle, int64_t _n, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_result);
rocblas_status rocblas_cdotu(rocblas_handle _handle, int _n, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_y, int _incy, rocblas_float_complex *_result);
rocblas_status rocblas_cdotu_64(rocblas_handle _handle, int64_t _n, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_y, int64_t _incy, rocblas_float_complex *_result);
rocblas_status rocblas_zdotu(rocblas_handle _handle, int _n, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_y, int _incy, rocblas_double_complex *_result);
rocblas_status rocblas_zdotu_64(rocblas_handle _handle, int64_t _n, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_y, int64_t _incy, rocblas_double_complex *_result);
rocblas_status rocblas_cdotc(rocblas_handle _handle, int _n, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_y, int _incy, rocblas_float_complex *_result);
rocblas_status rocblas_cdotc_64(rocblas_handle _handle, int64_t _n, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_y, int64_t _incy, rocblas_float_complex *_result);
rocblas_status rocblas_zdotc(rocblas_handle _handle, int _n, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_y, int _incy, rocblas_double_complex *_result);
rocblas_status rocblas_zdotc_64(rocblas_handle _handle, int64_t _n, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_y, int64_t _incy, rocblas_double_complex *_result);
rocblas_status rocblas_saxpy(rocblas_handle _handle, int _n, const float *_alpha, const float *_x, int _incx, float *_y, int _incy);
rocblas_status rocblas_saxpy_64(rocblas_handle _handle, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, float *_y, int64_t _incy);
rocblas_status rocblas_daxpy(rocblas_handle _handle, int _n, const double *_alpha, const double *_x, int _incx, double *_y, int _incy);
rocblas_status rocblas_daxpy_64(rocblas_handle _handle, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, double *_y, int64_t _incy);
rocblas_status rocblas_caxpy(rocblas_handle _handle, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int _incx, rocblas_float_complex *_y, int _incy);
rocblas_status rocblas_caxpy_64(rocblas_handle _handle, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int64_t _incx, rocblas_float_complex *_y, int64_t _incy);
rocblas_status rocblas_zaxpy(rocblas_handle _handle, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int _incx, rocblas_double_complex *_y, int _incy);
rocblas_status rocblas_zaxpy_64(rocblas_handle _handle, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int64_t _incx, rocblas_double_complex *_y, int64_t _incy);
rocblas_status rocblas_scopy(rocblas_handle _handle, int _n, const float *_x, int _incx, float *_y, int _incy);
rocblas_status rocblas_scopy_64(rocblas_handle _handle, int64_t _n, const float *_x, int64_t _incx, float *_y, int64_t _incy);
rocblas_status rocblas_dcopy(rocblas_handle _handle, int _n, const double *_x, int _incx, double *_y, int _incy);
rocblas_status rocblas_dcopy_64(rocblas_handle _handle, int64_t _n, const double *_x, int64_t _incx, double *_y, int64_t _incy);
rocblas_status rocblas_ccopy(rocblas_handle _handle, int _n, const rocblas_float_complex *_x, int _incx, rocblas_float_complex *_y, int _incy);
rocblas_status rocblas_ccopy_64(rocblas_handle _handle, int64_t _n, const rocblas_float_complex *_x, int64_t _incx, rocblas_float_complex *_y, int64_t _incy);
rocblas_status rocblas_zcopy(rocblas_handle _handle, int _n, const rocblas_double_complex *_x, int _incx, rocblas_double_complex *_y, int _incy);
rocblas_status rocblas_zcopy_64(rocblas_handle _handle, int64_t _n, const rocblas_double_complex *_x, int64_t _incx, rocblas_double_complex *_y, int64_t _incy);
rocblas_status rocblas_sswap(rocblas_handle _handle, int _n, float *_x, int _incx, float *_y, int _incy);
rocblas_status rocblas_sswap_64(rocblas_handle _handle, int64_t _n, float *_x, int64_t _incx, float *_y, int64_t _incy);
rocblas_status rocblas_dswap(rocblas_handle _handle, int _n, double *_x, int _incx, double *_y, int _incy);
rocblas_status rocblas_dswap_64(rocblas_handle _handle, int64_t _n, double *_x, int64_t _incx, double *_y, int64_t _incy);
rocblas_status rocblas_cswap(rocblas_handle _handle, int _n, rocblas_float_complex *_x, int _incx, rocblas_float_complex *_y, int _incy);
rocblas_status rocblas_cswap_64(rocblas_handle _handle, int64_t _n, rocblas_float_complex *_x, int64_t _incx, rocblas_float_complex *_y, int64_t _incy);
rocblas_status rocblas_zswap(rocblas_handle _handle, int _n, rocblas_double_complex *_x, int _incx, rocblas_double_complex *_y, int _incy);
rocblas_status rocblas_zswap_64(rocblas_handle _handle, int64_t _n, rocblas_double_complex *_x, int64_t _incx, rocblas_double_complex *_y, int64_t _incy);
rocblas_status rocblas_sscal(rocblas_handle _handle, int _n, const float *_alpha, float *_x, int _incx);
rocblas_status rocblas_sscal_64(rocblas_handle _handle, int64_t _n, const float *_alpha, float *_x, int64_t _incx);
rocblas_status rocblas_dscal(rocblas_handle _handle, int _n, const double *_alpha, double *_x, int _incx);
rocblas_status rocblas_dscal_64(rocblas_handle _handle, int64_t _n, const double *_alpha, double *_x, int64_t _incx);
rocblas_status rocblas_cscal(rocblas_handle _handle, int _n, const rocblas_float_complex *_alpha, rocblas_float_complex *_x, int _incx);
rocblas_status rocblas_cscal_64(rocblas_handle _handle, int64_t _n, const rocblas_float_complex *_alpha, rocblas_float_complex *_x, int64_t _incx);
rocblas_status rocblas_zscal(rocblas_handle _handle, int _n, const rocblas_double_complex *_alpha, rocblas_double_complex *_x, int _incx);
rocblas_status rocblas_zscal_64(rocblas_handle _handle, int64_t _n, const rocblas_double_complex *_alpha, rocblas_double_complex *_x, int64_t _incx);
rocblas_status rocblas_csscal(rocblas_handle _handle, int _n, const float *_alpha, rocblas_float_complex *_x, int _incx);
rocblas_status rocblas_csscal_64(rocblas_handle _handle, int64_t _n, const float *_alpha, rocblas_float_complex *_x, int64_t _incx);
rocblas_status rocblas_zdscal(rocblas_handle _handle, int _n, const double *_alpha, rocblas_double_complex *_x, int _incx);
rocblas_status rocblas_zdscal_64(rocblas_handle _handle, int64_t _n, const double *_alpha, rocblas_double_complex *_x, int64_t _incx);
rocblas_status rocblas_srot(rocblas_handle _handle, int _n, float *_x, int _incx, float *_y, int _incy, const float *_cosine, const float *_sine);
rocblas_status rocblas_srot_64(rocblas_handle _handle, int64_t _n, float *_x, int64_t _incx, float *_y, int64_t _incy, const float *_cosine, const float *_sine);
rocblas_status rocblas_drot(rocblas_handle _handle, int _n, double *_x, int _incx, double *_y, int _incy, const double *_cosine, const double *_sine);
rocblas_status rocblas_drot_64(rocblas_handle _handle, int64_t _n, double *_x, int64_t _incx, double *_y, int64_t _incy, const double *_cosine, const double *_sine);
rocblas_status rocblas_crot(rocblas_handle _handle, int _n, rocblas_float_complex *_x, int _incx, rocblas_float_complex *_y, int _incy, const float *_cosine, const rocblas_float_complex *_sine);
rocblas_status rocblas_crot_64(rocblas_handle _handle, int64_t _n, rocblas_float_complex *_x, int64_t _incx, rocblas_float_complex *_y, int64_t _incy, const float *_cosine, const rocblas_float_complex *_sine);
rocblas_status rocblas_zrot(rocblas_handle _handle, int _n, rocblas_double_complex *_x, int _incx, rocblas_double_complex *_y, int _incy, const double *_cosine, const rocblas_double_complex *_sine);
rocblas_status rocblas_zrot_64(rocblas_handle _handle, int64_t _n, rocblas_double_complex *_x, int64_t _incx, rocblas_double_complex *_y, int64_t _incy, const double *_cosine, const rocblas_double_complex *_sine);
rocblas_status rocblas_csrot(rocblas_handle _handle, int _n, rocblas_float_complex *_x, int _incx, rocblas_float_complex *_y, int _incy, const float *_cosine, const float *_sine);
rocblas_status rocblas_csrot_64(rocblas_handle _handle, int64_t _n, rocblas_float_complex *_x, int64_t _incx, rocblas_float_complex *_y, int64_t _incy, const float *_cosine, const float *_sine);
rocblas_status rocblas_zdrot(rocblas_handle _handle, int _n, rocblas_double_complex *_x, int _incx, rocblas_double_complex *_y, int _incy, const double *_cosine, const double *_sine);
rocblas_status rocblas_zdrot_64(rocblas_handle _handle, int64_t _n, rocblas_double_complex *_x, int64_t _incx, rocblas_double_complex *_y, int64_t _incy, const double *_cosine, const double *_sine);
rocblas_status rocblas_srotm(rocblas_handle _handle, int _n, float *_x, int _incx, float *_y, int _incy, const float *_parameters);
rocblas_status rocblas_srotm_64(rocblas_handle _handle, int64_t _n, float *_x, int64_t _incx, float *_y, int64_t _incy, const float *_parameters);
rocblas_status rocblas_drotm(rocblas_handle _handle, int _n, double *_x, int _incx, double *_y, int _incy, const double *_parameters);
rocblas_status rocblas_drotm_64(rocblas_handle _handle, int64_t _n, double *_x, int64_t _incx, double *_y, int64_t _incy, const double *_parameters);
rocblas_status rocblas_srotg(rocblas_handle _handle, float *_a, float *_b, float *_c, float *_s);
rocblas_status rocblas_drotg(rocblas_handle _handle, double *_a, double *_b, double *_c, double *_s);
rocblas_status rocblas_crotg(rocblas_handle _handle, rocblas_float_complex *_a, rocblas_float_complex *_b, float *_c, rocblas_float_complex *_s);
rocblas_status rocblas_zrotg(rocblas_handle _handle, rocblas_double_complex *_a, rocblas_double_complex *_b, double *_c, rocblas_double_complex *_s);
rocblas_status rocblas_srotmg(rocblas_handle _handle, float *_d1, float *_d2, float *_x1, const float *_y1, float *_parameters);
rocblas_status rocblas_drotmg(rocblas_handle _handle, double *_d1, double *_d2, double *_x1, const double *_y1, double *_parameters);
rocblas_status rocblas_hdot(rocblas_handle _handle, int _n, const rocblas_half *_x, int _incx, const rocblas_half *_y, int _incy, rocblas_half *_result);
rocblas_status rocblas_hdot_64(rocblas_handle _handle, int64_t _n, const rocblas_half *_x, int64_t _incx, const rocblas_half *_y, int64_t _incy, rocblas_half *_result);
rocblas_status rocblas_haxpy(rocblas_handle _handle, int _n, const rocblas_half *_alpha, const rocblas_half *_x, int _incx, rocblas_half *_y, int _incy);
rocblas_status rocblas_haxpy_64(rocblas_handle _handle, int64_t _n, const rocblas_half *_alpha, const rocblas_half *_x, int64_t _incx, rocblas_half *_y, int64_t _incy);

// Level 1, with types as arguments
rocblas_status rocblas_dot_ex(rocblas_handle _handle, int _n, const void *_x, rocblas_datatype _xType, int _incx, const void *_y, rocblas_datatype _yType, int _incy, void *_result, rocblas_datatype _resultType, rocblas_datatype _executionType);
rocblas_status rocblas_dot_ex_64(rocblas_handle _handle, int64_t _n, const void *_x, rocblas_datatype _xType, int64_t _incx, const void *_y, rocblas_datatype _yType, int64_t _incy, void *_result, rocblas_datatype _resultType, rocblas_datatype _executionType);
rocblas_status rocblas_dotc_ex(rocblas_handle _handle, int _n, const void *_x, rocblas_datatype _xType, int _incx, const void *_y, rocblas_datatype _yType, int _incy, void *_result, rocblas_datatype _resultType, rocblas_datatype _executionType);
rocblas_status rocblas_dotc_ex_64(rocblas_handle _handle, int64_t _n, const void *_x, rocblas_datatype _xType, int64_t _incx, const void *_y, rocblas_datatype _yType, int64_t _incy, void *_result, rocblas_datatype _resultType, rocblas_datatype _executionType);
rocblas_status rocblas_nrm2_ex(rocblas_handle _handle, int _n, const void *_x, rocblas_datatype _xType, int _incx, void *_result, rocblas_datatype _resultType, rocblas_datatype _executionType);
rocblas_status rocblas_nrm2_ex_64(rocblas_handle _handle, int64_t _n, const void *_x, rocblas_datatype _xType, int64_t _incx, void *_result, rocblas_datatype _resultType, rocblas_datatype _executionType);
rocblas_status rocblas_axpy_ex(rocblas_handle _handle, int _n, const void *_alpha, rocblas_datatype _alphaType, const void *_x, rocblas_datatype _xType, int _incx, void *_y, rocblas_datatype _yType, int _incy, rocblas_datatype _executionType);
rocblas_status rocblas_axpy_ex_64(rocblas_handle _handle, int64_t _n, const void *_alpha, rocblas_datatype _alphaType, const void *_x, rocblas_datatype _xType, int64_t _incx, void *_y, rocblas_datatype _yType, int64_t _incy, rocblas_datatype _executionType);
rocblas_status rocblas_scal_ex(rocblas_handle _handle, int _n, const void *_alpha, rocblas_datatype _alphaType, void *_x, rocblas_datatype _xType, int _incx, rocblas_datatype _executionType);
rocblas_status rocblas_scal_ex_64(rocblas_handle _handle, int64_t _n, const void *_alpha, rocblas_datatype _alphaType, void *_x, rocblas_datatype _xType, int64_t _incx, rocblas_datatype _executionType);
rocblas_status rocblas_rot_ex(rocblas_handle _handle, int _n, void *_x, rocblas_datatype _xType, int _incx, void *_y, rocblas_datatype _yType, int _incy, const void *_cosine, const void *_sine, rocblas_datatype _factorType, rocblas_datatype _executionType);
rocblas_status rocblas_rot_ex_64(rocblas_handle _handle, int64_t _n, void *_x, rocblas_datatype _xType, int64_t _incx, void *_y, rocblas_datatype _yType, int64_t _incy, const void *_cosine, const void *_sine, rocblas_datatype _factorType, rocblas_datatype _executionType);

// Level 2
rocblas_status rocblas_sgemv(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
rocblas_status rocblas_sgemv_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
rocblas_status rocblas_dgemv(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
rocblas_status rocblas_dgemv_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
rocblas_status rocblas_cgemv(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int _incy);
rocblas_status rocblas_cgemv_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int64_t _incy);
rocblas_status rocblas_zgemv(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int _incy);
rocblas_status rocblas_zgemv_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int64_t _incy);
rocblas_status rocblas_sgemv_batched(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const float *_alpha, const float *const *_a, int _lda, const float *const *_x, int _incx, const float *_beta, float *const *_y, int _incy, int _count);
rocblas_status rocblas_sgemv_batched_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const float *_alpha, const float *const *_a, int64_t _lda, const float *const *_x, int64_t _incx, const float *_beta, float *const *_y, int64_t _incy, int64_t _count);
rocblas_status rocblas_dgemv_batched(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const double *_alpha, const double *const *_a, int _lda, const double *const *_x, int _incx, const double *_beta, double *const *_y, int _incy, int _count);
rocblas_status rocblas_dgemv_batched_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const double *_alpha, const double *const *_a, int64_t _lda, const double *const *_x, int64_t _incx, const double *_beta, double *const *_y, int64_t _incy, int64_t _count);
rocblas_status rocblas_cgemv_batched(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *const *_a, int _lda, const rocblas_float_complex *const *_x, int _incx, const rocblas_float_complex *_beta, rocblas_float_complex *const *_y, int _incy, int _count);
rocblas_status rocblas_cgemv_batched_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *const *_a, int64_t _lda, const rocblas_float_complex *const *_x, int64_t _incx, const rocblas_float_complex *_beta, rocblas_float_complex *const *_y, int64_t _incy, int64_t _count);
rocblas_status rocblas_zgemv_batched(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *const *_a, int _lda, const rocblas_double_complex *const *_x, int _incx, const rocblas_double_complex *_beta, rocblas_double_complex *const *_y, int _incy, int _count);
rocblas_status rocblas_zgemv_batched_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *const *_a, int64_t _lda, const rocblas_double_complex *const *_x, int64_t _incx, const rocblas_double_complex *_beta, rocblas_double_complex *const *_y, int64_t _incy, int64_t _count);
rocblas_status rocblas_sgemv_strided_batched(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const float *_alpha, const float *_a, int _lda, rocblas_stride _strideA, const float *_x, int _incx, rocblas_stride _strideX, const float *_beta, float *_y, int _incy, rocblas_stride _strideY, int _count);
rocblas_status rocblas_sgemv_strided_batched_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, rocblas_stride _strideA, const float *_x, int64_t _incx, rocblas_stride _strideX, const float *_beta, float *_y, int64_t _incy, rocblas_stride _strideY, int64_t _count);
rocblas_status rocblas_dgemv_strided_batched(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const double *_alpha, const double *_a, int _lda, rocblas_stride _strideA, const double *_x, int _incx, rocblas_stride _strideX, const double *_beta, double *_y, int _incy, rocblas_stride _strideY, int _count);
rocblas_status rocblas_dgemv_strided_batched_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, rocblas_stride _strideA, const double *_x, int64_t _incx, rocblas_stride _strideX, const double *_beta, double *_y, int64_t _incy, rocblas_stride _strideY, int64_t _count);
rocblas_status rocblas_cgemv_strided_batched(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, rocblas_stride _strideA, const rocblas_float_complex *_x, int _incx, rocblas_stride _strideX, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int _incy, rocblas_stride _strideY, int _count);
rocblas_status rocblas_cgemv_strided_batched_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, rocblas_stride _strideA, const rocblas_float_complex *_x, int64_t _incx, rocblas_stride _strideX, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int64_t _incy, rocblas_stride _strideY, int64_t _count);
rocblas_status rocblas_zgemv_strided_batched(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, rocblas_stride _strideA, const rocblas_double_complex *_x, int _incx, rocblas_stride _strideX, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int _incy, rocblas_stride _strideY, int _count);
rocblas_status rocblas_zgemv_strided_batched_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, rocblas_stride _strideA, const rocblas_double_complex *_x, int64_t _incx, rocblas_stride _strideX, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int64_t _incy, rocblas_stride _strideY, int64_t _count);
rocblas_status rocblas_sgbmv(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, int _kl, int _ku, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
rocblas_status rocblas_sgbmv_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
rocblas_status rocblas_dgbmv(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, int _kl, int _ku, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
rocblas_status rocblas_dgbmv_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
rocblas_status rocblas_cgbmv(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, int _kl, int _ku, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int _incy);
rocblas_status rocblas_cgbmv_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int64_t _incy);
rocblas_status rocblas_zgbmv(rocblas_handle _handle, rocblas_operation _trans, int _m, int _n, int _kl, int _ku, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int _incy);
rocblas_status rocblas_zgbmv_64(rocblas_handle _handle, rocblas_operation _trans, int64_t _m, int64_t _n, int64_t _kl, int64_t _ku, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int64_t _incy);
rocblas_status rocblas_ssymv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
rocblas_status rocblas_ssymv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
rocblas_status rocblas_dsymv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
rocblas_status rocblas_dsymv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
rocblas_status rocblas_csymv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int _incy);
rocblas_status rocblas_csymv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int64_t _incy);
rocblas_status rocblas_zsymv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int _incy);
rocblas_status rocblas_zsymv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int64_t _incy);
rocblas_status rocblas_ssbmv(rocblas_handle _handle, rocblas_fill _uplo, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
rocblas_status rocblas_ssbmv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
rocblas_status rocblas_dsbmv(rocblas_handle _handle, rocblas_fill _uplo, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
rocblas_status rocblas_dsbmv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
rocblas_status rocblas_sspmv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const float *_alpha, const float *_a, const float *_x, int _incx, const float *_beta, float *_y, int _incy);
rocblas_status rocblas_sspmv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const float *_alpha, const float *_a, const float *_x, int64_t _incx, const float *_beta, float *_y, int64_t _incy);
rocblas_status rocblas_dspmv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const double *_alpha, const double *_a, const double *_x, int _incx, const double *_beta, double *_y, int _incy);
rocblas_status rocblas_dspmv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const double *_alpha, const double *_a, const double *_x, int64_t _incx, const double *_beta, double *_y, int64_t _incy);
rocblas_status rocblas_chemv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int _incy);
rocblas_status rocblas_chemv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int64_t _incy);
rocblas_status rocblas_zhemv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int _incy);
rocblas_status rocblas_zhemv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int64_t _incy);
rocblas_status rocblas_chbmv(rocblas_handle _handle, rocblas_fill _uplo, int _n, int _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int _incy);
rocblas_status rocblas_chbmv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, int64_t _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int64_t _incy);
rocblas_status rocblas_zhbmv(rocblas_handle _handle, rocblas_fill _uplo, int _n, int _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int _incy);
rocblas_status rocblas_zhbmv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, int64_t _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int64_t _incy);
rocblas_status rocblas_chpmv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int _incy);
rocblas_status rocblas_chpmv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_beta, rocblas_float_complex *_y, int64_t _incy);
rocblas_status rocblas_zhpmv(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int _incy);
rocblas_status rocblas_zhpmv_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_beta, rocblas_double_complex *_y, int64_t _incy);
rocblas_status rocblas_strmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const float *_a, int _lda, float *_x, int _incx);
rocblas_status rocblas_strmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const float *_a, int64_t _lda, float *_x, int64_t _incx);
rocblas_status rocblas_dtrmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const double *_a, int _lda, double *_x, int _incx);
rocblas_status rocblas_dtrmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const double *_a, int64_t _lda, double *_x, int64_t _incx);
rocblas_status rocblas_ctrmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const rocblas_float_complex *_a, int _lda, rocblas_float_complex *_x, int _incx);
rocblas_status rocblas_ctrmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const rocblas_float_complex *_a, int64_t _lda, rocblas_float_complex *_x, int64_t _incx);
rocblas_status rocblas_ztrmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const rocblas_double_complex *_a, int _lda, rocblas_double_complex *_x, int _incx);
rocblas_status rocblas_ztrmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const rocblas_double_complex *_a, int64_t _lda, rocblas_double_complex *_x, int64_t _incx);
rocblas_status rocblas_stbmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, int _k, const float *_a, int _lda, float *_x, int _incx);
rocblas_status rocblas_stbmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, int64_t _k, const float *_a, int64_t _lda, float *_x, int64_t _incx);
rocblas_status rocblas_dtbmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, int _k, const double *_a, int _lda, double *_x, int _incx);
rocblas_status rocblas_dtbmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, int64_t _k, const double *_a, int64_t _lda, double *_x, int64_t _incx);
rocblas_status rocblas_ctbmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, int _k, const rocblas_float_complex *_a, int _lda, rocblas_float_complex *_x, int _incx);
rocblas_status rocblas_ctbmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, int64_t _k, const rocblas_float_complex *_a, int64_t _lda, rocblas_float_complex *_x, int64_t _incx);
rocblas_status rocblas_ztbmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, int _k, const rocblas_double_complex *_a, int _lda, rocblas_double_complex *_x, int _incx);
rocblas_status rocblas_ztbmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, int64_t _k, const rocblas_double_complex *_a, int64_t _lda, rocblas_double_complex *_x, int64_t _incx);
rocblas_status rocblas_stpmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const float *_a, float *_x, int _incx);
rocblas_status rocblas_stpmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const float *_a, float *_x, int64_t _incx);
rocblas_status rocblas_dtpmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const double *_a, double *_x, int _incx);
rocblas_status rocblas_dtpmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const double *_a, double *_x, int64_t _incx);
rocblas_status rocblas_ctpmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const rocblas_float_complex *_a, rocblas_float_complex *_x, int _incx);
rocblas_status rocblas_ctpmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const rocblas_float_complex *_a, rocblas_float_complex *_x, int64_t _incx);
rocblas_status rocblas_ztpmv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const rocblas_double_complex *_a, rocblas_double_complex *_x, int _incx);
rocblas_status rocblas_ztpmv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const rocblas_double_complex *_a, rocblas_double_complex *_x, int64_t _incx);
rocblas_status rocblas_strsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const float *_a, int _lda, float *_x, int _incx);
rocblas_status rocblas_strsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const float *_a, int64_t _lda, float *_x, int64_t _incx);
rocblas_status rocblas_dtrsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const double *_a, int _lda, double *_x, int _incx);
rocblas_status rocblas_dtrsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const double *_a, int64_t _lda, double *_x, int64_t _incx);
rocblas_status rocblas_ctrsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const rocblas_float_complex *_a, int _lda, rocblas_float_complex *_x, int _incx);
rocblas_status rocblas_ctrsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const rocblas_float_complex *_a, int64_t _lda, rocblas_float_complex *_x, int64_t _incx);
rocblas_status rocblas_ztrsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const rocblas_double_complex *_a, int _lda, rocblas_double_complex *_x, int _incx);
rocblas_status rocblas_ztrsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const rocblas_double_complex *_a, int64_t _lda, rocblas_double_complex *_x, int64_t _incx);
rocblas_status rocblas_stbsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, int _k, const float *_a, int _lda, float *_x, int _incx);
rocblas_status rocblas_stbsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, int64_t _k, const float *_a, int64_t _lda, float *_x, int64_t _incx);
rocblas_status rocblas_dtbsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, int _k, const double *_a, int _lda, double *_x, int _incx);
rocblas_status rocblas_dtbsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, int64_t _k, const double *_a, int64_t _lda, double *_x, int64_t _incx);
rocblas_status rocblas_ctbsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, int _k, const rocblas_float_complex *_a, int _lda, rocblas_float_complex *_x, int _incx);
rocblas_status rocblas_ctbsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, int64_t _k, const rocblas_float_complex *_a, int64_t _lda, rocblas_float_complex *_x, int64_t _incx);
rocblas_status rocblas_ztbsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, int _k, const rocblas_double_complex *_a, int _lda, rocblas_double_complex *_x, int _incx);
rocblas_status rocblas_ztbsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, int64_t _k, const rocblas_double_complex *_a, int64_t _lda, rocblas_double_complex *_x, int64_t _incx);
rocblas_status rocblas_stpsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const float *_a, float *_x, int _incx);
rocblas_status rocblas_stpsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const float *_a, float *_x, int64_t _incx);
rocblas_status rocblas_dtpsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const double *_a, double *_x, int _incx);
rocblas_status rocblas_dtpsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const double *_a, double *_x, int64_t _incx);
rocblas_status rocblas_ctpsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const rocblas_float_complex *_a, rocblas_float_complex *_x, int _incx);
rocblas_status rocblas_ctpsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const rocblas_float_complex *_a, rocblas_float_complex *_x, int64_t _incx);
rocblas_status rocblas_ztpsv(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _n, const rocblas_double_complex *_a, rocblas_double_complex *_x, int _incx);
rocblas_status rocblas_ztpsv_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _n, const rocblas_double_complex *_a, rocblas_double_complex *_x, int64_t _incx);
rocblas_status rocblas_sger(rocblas_handle _handle, int _m, int _n, const float *_alpha, const float *_x, int _incx, const float *_y, int _incy, float *_a, int _lda);
rocblas_status rocblas_sger_64(rocblas_handle _handle, int64_t _m, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_a, int64_t _lda);
rocblas_status rocblas_dger(rocblas_handle _handle, int _m, int _n, const double *_alpha, const double *_x, int _incx, const double *_y, int _incy, double *_a, int _lda);
rocblas_status rocblas_dger_64(rocblas_handle _handle, int64_t _m, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_a, int64_t _lda);
rocblas_status rocblas_cgeru(rocblas_handle _handle, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_y, int _incy, rocblas_float_complex *_a, int _lda);
rocblas_status rocblas_cgeru_64(rocblas_handle _handle, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_y, int64_t _incy, rocblas_float_complex *_a, int64_t _lda);
rocblas_status rocblas_zgeru(rocblas_handle _handle, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_y, int _incy, rocblas_double_complex *_a, int _lda);
rocblas_status rocblas_zgeru_64(rocblas_handle _handle, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_y, int64_t _incy, rocblas_double_complex *_a, int64_t _lda);
rocblas_status rocblas_cgerc(rocblas_handle _handle, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_y, int _incy, rocblas_float_complex *_a, int _lda);
rocblas_status rocblas_cgerc_64(rocblas_handle _handle, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_y, int64_t _incy, rocblas_float_complex *_a, int64_t _lda);
rocblas_status rocblas_zgerc(rocblas_handle _handle, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_y, int _incy, rocblas_double_complex *_a, int _lda);
rocblas_status rocblas_zgerc_64(rocblas_handle _handle, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_y, int64_t _incy, rocblas_double_complex *_a, int64_t _lda);
rocblas_status rocblas_ssyr(rocblas_handle _handle, rocblas_fill _uplo, int _n, const float *_alpha, const float *_x, int _incx, float *_a, int _lda);
rocblas_status rocblas_ssyr_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, float *_a, int64_t _lda);
rocblas_status rocblas_dsyr(rocblas_handle _handle, rocblas_fill _uplo, int _n, const double *_alpha, const double *_x, int _incx, double *_a, int _lda);
rocblas_status rocblas_dsyr_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, double *_a, int64_t _lda);
rocblas_status rocblas_csyr(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int _incx, rocblas_float_complex *_a, int _lda);
rocblas_status rocblas_csyr_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int64_t _incx, rocblas_float_complex *_a, int64_t _lda);
rocblas_status rocblas_zsyr(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int _incx, rocblas_double_complex *_a, int _lda);
rocblas_status rocblas_zsyr_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int64_t _incx, rocblas_double_complex *_a, int64_t _lda);
rocblas_status rocblas_ssyr2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const float *_alpha, const float *_x, int _incx, const float *_y, int _incy, float *_a, int _lda);
rocblas_status rocblas_ssyr2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_a, int64_t _lda);
rocblas_status rocblas_dsyr2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const double *_alpha, const double *_x, int _incx, const double *_y, int _incy, double *_a, int _lda);
rocblas_status rocblas_dsyr2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_a, int64_t _lda);
rocblas_status rocblas_csyr2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_y, int _incy, rocblas_float_complex *_a, int _lda);
rocblas_status rocblas_csyr2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_y, int64_t _incy, rocblas_float_complex *_a, int64_t _lda);
rocblas_status rocblas_zsyr2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_y, int _incy, rocblas_double_complex *_a, int _lda);
rocblas_status rocblas_zsyr2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_y, int64_t _incy, rocblas_double_complex *_a, int64_t _lda);
rocblas_status rocblas_sspr(rocblas_handle _handle, rocblas_fill _uplo, int _n, const float *_alpha, const float *_x, int _incx, float *_a);
rocblas_status rocblas_sspr_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, float *_a);
rocblas_status rocblas_dspr(rocblas_handle _handle, rocblas_fill _uplo, int _n, const double *_alpha, const double *_x, int _incx, double *_a);
rocblas_status rocblas_dspr_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, double *_a);
rocblas_status rocblas_sspr2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const float *_alpha, const float *_x, int _incx, const float *_y, int _incy, float *_a);
rocblas_status rocblas_sspr2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const float *_alpha, const float *_x, int64_t _incx, const float *_y, int64_t _incy, float *_a);
rocblas_status rocblas_dspr2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const double *_alpha, const double *_x, int _incx, const double *_y, int _incy, double *_a);
rocblas_status rocblas_dspr2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const double *_alpha, const double *_x, int64_t _incx, const double *_y, int64_t _incy, double *_a);
rocblas_status rocblas_cher(rocblas_handle _handle, rocblas_fill _uplo, int _n, const float *_alpha, const rocblas_float_complex *_x, int _incx, rocblas_float_complex *_a, int _lda);
rocblas_status rocblas_cher_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const float *_alpha, const rocblas_float_complex *_x, int64_t _incx, rocblas_float_complex *_a, int64_t _lda);
rocblas_status rocblas_zher(rocblas_handle _handle, rocblas_fill _uplo, int _n, const double *_alpha, const rocblas_double_complex *_x, int _incx, rocblas_double_complex *_a, int _lda);
rocblas_status rocblas_zher_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const double *_alpha, const rocblas_double_complex *_x, int64_t _incx, rocblas_double_complex *_a, int64_t _lda);
rocblas_status rocblas_cher2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_y, int _incy, rocblas_float_complex *_a, int _lda);
rocblas_status rocblas_cher2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_y, int64_t _incy, rocblas_float_complex *_a, int64_t _lda);
rocblas_status rocblas_zher2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_y, int _incy, rocblas_double_complex *_a, int _lda);
rocblas_status rocblas_zher2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_y, int64_t _incy, rocblas_double_complex *_a, int64_t _lda);
rocblas_status rocblas_chpr(rocblas_handle _handle, rocblas_fill _uplo, int _n, const float *_alpha, const rocblas_float_complex *_x, int _incx, rocblas_float_complex *_a);
rocblas_status rocblas_chpr_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const float *_alpha, const rocblas_float_complex *_x, int64_t _incx, rocblas_float_complex *_a);
rocblas_status rocblas_zhpr(rocblas_handle _handle, rocblas_fill _uplo, int _n, const double *_alpha, const rocblas_double_complex *_x, int _incx, rocblas_double_complex *_a);
rocblas_status rocblas_zhpr_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const double *_alpha, const rocblas_double_complex *_x, int64_t _incx, rocblas_double_complex *_a);
rocblas_status rocblas_chpr2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int _incx, const rocblas_float_complex *_y, int _incy, rocblas_float_complex *_a);
rocblas_status rocblas_chpr2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_x, int64_t _incx, const rocblas_float_complex *_y, int64_t _incy, rocblas_float_complex *_a);
rocblas_status rocblas_zhpr2(rocblas_handle _handle, rocblas_fill _uplo, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int _incx, const rocblas_double_complex *_y, int _incy, rocblas_double_complex *_a);
rocblas_status rocblas_zhpr2_64(rocblas_handle _handle, rocblas_fill _uplo, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_x, int64_t _incx, const rocblas_double_complex *_y, int64_t _incy, rocblas_double_complex *_a);

// Products
rocblas_status rocblas_sgemm(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
rocblas_status rocblas_sgemm_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
rocblas_status rocblas_dgemm(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
rocblas_status rocblas_dgemm_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
rocblas_status rocblas_cgemm(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_b, int _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_cgemm_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_b, int64_t _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zgemm(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_b, int _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zgemm_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_b, int64_t _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_hgemm(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const rocblas_half *_alpha, const rocblas_half *_a, int _lda, const rocblas_half *_b, int _ldb, const rocblas_half *_beta, rocblas_half *_c, int _ldc);
rocblas_status rocblas_hgemm_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const rocblas_half *_alpha, const rocblas_half *_a, int64_t _lda, const rocblas_half *_b, int64_t _ldb, const rocblas_half *_beta, rocblas_half *_c, int64_t _ldc);
rocblas_status rocblas_hgemm_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const rocblas_half *_alpha, const rocblas_half *const *_a, int _lda, const rocblas_half *const *_b, int _ldb, const rocblas_half *_beta, rocblas_half *const *_c, int _ldc, int _count);
rocblas_status rocblas_hgemm_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const rocblas_half *_alpha, const rocblas_half *const *_a, int64_t _lda, const rocblas_half *const *_b, int64_t _ldb, const rocblas_half *_beta, rocblas_half *const *_c, int64_t _ldc, int64_t _count);
rocblas_status rocblas_sgemm_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const float *_alpha, const float *const *_a, int _lda, const float *const *_b, int _ldb, const float *_beta, float *const *_c, int _ldc, int _count);
rocblas_status rocblas_sgemm_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const float *const *_a, int64_t _lda, const float *const *_b, int64_t _ldb, const float *_beta, float *const *_c, int64_t _ldc, int64_t _count);
rocblas_status rocblas_dgemm_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const double *_alpha, const double *const *_a, int _lda, const double *const *_b, int _ldb, const double *_beta, double *const *_c, int _ldc, int _count);
rocblas_status rocblas_dgemm_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const double *_alpha, const double *const *_a, int64_t _lda, const double *const *_b, int64_t _ldb, const double *_beta, double *const *_c, int64_t _ldc, int64_t _count);
rocblas_status rocblas_cgemm_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *const *_a, int _lda, const rocblas_float_complex *const *_b, int _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *const *_c, int _ldc, int _count);
rocblas_status rocblas_cgemm_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *const *_a, int64_t _lda, const rocblas_float_complex *const *_b, int64_t _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *const *_c, int64_t _ldc, int64_t _count);
rocblas_status rocblas_zgemm_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *const *_a, int _lda, const rocblas_double_complex *const *_b, int _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *const *_c, int _ldc, int _count);
rocblas_status rocblas_zgemm_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *const *_a, int64_t _lda, const rocblas_double_complex *const *_b, int64_t _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *const *_c, int64_t _ldc, int64_t _count);
rocblas_status rocblas_hgemm_strided_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const rocblas_half *_alpha, const rocblas_half *_a, int _lda, rocblas_stride _strideA, const rocblas_half *_b, int _ldb, rocblas_stride _strideB, const rocblas_half *_beta, rocblas_half *_c, int _ldc, rocblas_stride _strideC, int _count);
rocblas_status rocblas_hgemm_strided_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const rocblas_half *_alpha, const rocblas_half *_a, int64_t _lda, rocblas_stride _strideA, const rocblas_half *_b, int64_t _ldb, rocblas_stride _strideB, const rocblas_half *_beta, rocblas_half *_c, int64_t _ldc, rocblas_stride _strideC, int64_t _count);
rocblas_status rocblas_sgemm_strided_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const float *_alpha, const float *_a, int _lda, rocblas_stride _strideA, const float *_b, int _ldb, rocblas_stride _strideB, const float *_beta, float *_c, int _ldc, rocblas_stride _strideC, int _count);
rocblas_status rocblas_sgemm_strided_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, rocblas_stride _strideA, const float *_b, int64_t _ldb, rocblas_stride _strideB, const float *_beta, float *_c, int64_t _ldc, rocblas_stride _strideC, int64_t _count);
rocblas_status rocblas_dgemm_strided_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const double *_alpha, const double *_a, int _lda, rocblas_stride _strideA, const double *_b, int _ldb, rocblas_stride _strideB, const double *_beta, double *_c, int _ldc, rocblas_stride _strideC, int _count);
rocblas_status rocblas_dgemm_strided_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, rocblas_stride _strideA, const double *_b, int64_t _ldb, rocblas_stride _strideB, const double *_beta, double *_c, int64_t _ldc, rocblas_stride _strideC, int64_t _count);
rocblas_status rocblas_cgemm_strided_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, rocblas_stride _strideA, const rocblas_float_complex *_b, int _ldb, rocblas_stride _strideB, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int _ldc, rocblas_stride _strideC, int _count);
rocblas_status rocblas_cgemm_strided_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, rocblas_stride _strideA, const rocblas_float_complex *_b, int64_t _ldb, rocblas_stride _strideB, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int64_t _ldc, rocblas_stride _strideC, int64_t _count);
rocblas_status rocblas_zgemm_strided_batched(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, rocblas_stride _strideA, const rocblas_double_complex *_b, int _ldb, rocblas_stride _strideB, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int _ldc, rocblas_stride _strideC, int _count);
rocblas_status rocblas_zgemm_strided_batched_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, rocblas_stride _strideA, const rocblas_double_complex *_b, int64_t _ldb, rocblas_stride _strideB, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int64_t _ldc, rocblas_stride _strideC, int64_t _count);
rocblas_status rocblas_gemm_ex(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const void *_alpha, const void *_a, rocblas_datatype _aType, int _lda, const void *_b, rocblas_datatype _bType, int _ldb, const void *_beta, const void *_c, rocblas_datatype _cType, int _ldc, void *_d, rocblas_datatype _dType, int _ldd, rocblas_datatype _compute, rocblas_gemm_algo _algorithm, int _solution, unsigned _flags);
rocblas_status rocblas_gemm_ex_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const void *_alpha, const void *_a, rocblas_datatype _aType, int64_t _lda, const void *_b, rocblas_datatype _bType, int64_t _ldb, const void *_beta, const void *_c, rocblas_datatype _cType, int64_t _ldc, void *_d, rocblas_datatype _dType, int64_t _ldd, rocblas_datatype _compute, rocblas_gemm_algo _algorithm, int _solution, unsigned _flags);
rocblas_status rocblas_gemm_batched_ex(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const void *_alpha, const void *_a, rocblas_datatype _aType, int _lda, const void *_b, rocblas_datatype _bType, int _ldb, const void *_beta, const void *_c, rocblas_datatype _cType, int _ldc, void *_d, rocblas_datatype _dType, int _ldd, int _count, rocblas_datatype _compute, rocblas_gemm_algo _algorithm, int _solution, unsigned _flags);
rocblas_status rocblas_gemm_batched_ex_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const void *_alpha, const void *_a, rocblas_datatype _aType, int64_t _lda, const void *_b, rocblas_datatype _bType, int64_t _ldb, const void *_beta, const void *_c, rocblas_datatype _cType, int64_t _ldc, void *_d, rocblas_datatype _dType, int64_t _ldd, int64_t _count, rocblas_datatype _compute, rocblas_gemm_algo _algorithm, int _solution, unsigned _flags);
rocblas_status rocblas_gemm_strided_batched_ex(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, int _k, const void *_alpha, const void *_a, rocblas_datatype _aType, int _lda, rocblas_stride _strideA, const void *_b, rocblas_datatype _bType, int _ldb, rocblas_stride _strideB, const void *_beta, const void *_c, rocblas_datatype _cType, int _ldc, rocblas_stride _strideC, void *_d, rocblas_datatype _dType, int _ldd, rocblas_stride _strideD, int _count, rocblas_datatype _compute, rocblas_gemm_algo _algorithm, int _solution, unsigned _flags);
rocblas_status rocblas_gemm_strided_batched_ex_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, int64_t _k, const void *_alpha, const void *_a, rocblas_datatype _aType, int64_t _lda, rocblas_stride _strideA, const void *_b, rocblas_datatype _bType, int64_t _ldb, rocblas_stride _strideB, const void *_beta, const void *_c, rocblas_datatype _cType, int64_t _ldc, rocblas_stride _strideC, void *_d, rocblas_datatype _dType, int64_t _ldd, rocblas_stride _strideD, int64_t _count, rocblas_datatype _compute, rocblas_gemm_algo _algorithm, int _solution, unsigned _flags);

// Level 3
rocblas_status rocblas_ssymm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
rocblas_status rocblas_ssymm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
rocblas_status rocblas_dsymm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
rocblas_status rocblas_dsymm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
rocblas_status rocblas_csymm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_b, int _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_csymm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_b, int64_t _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zsymm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_b, int _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zsymm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_b, int64_t _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_chemm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_b, int _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_chemm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_b, int64_t _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zhemm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_b, int _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zhemm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_b, int64_t _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_ssyrk(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_beta, float *_c, int _ldc);
rocblas_status rocblas_ssyrk_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_beta, float *_c, int64_t _ldc);
rocblas_status rocblas_dsyrk(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_beta, double *_c, int _ldc);
rocblas_status rocblas_dsyrk_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_beta, double *_c, int64_t _ldc);
rocblas_status rocblas_csyrk(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_csyrk_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zsyrk(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zsyrk_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_ssyr2k(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
rocblas_status rocblas_ssyr2k_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
rocblas_status rocblas_dsyr2k(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
rocblas_status rocblas_dsyr2k_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
rocblas_status rocblas_csyr2k(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_b, int _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_csyr2k_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_b, int64_t _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zsyr2k(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_b, int _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zsyr2k_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_b, int64_t _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_ssyrkx(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, const float *_beta, float *_c, int _ldc);
rocblas_status rocblas_ssyrkx_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, const float *_beta, float *_c, int64_t _ldc);
rocblas_status rocblas_dsyrkx(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, const double *_beta, double *_c, int _ldc);
rocblas_status rocblas_dsyrkx_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, const double *_beta, double *_c, int64_t _ldc);
rocblas_status rocblas_csyrkx(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_b, int _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_csyrkx_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_b, int64_t _ldb, const rocblas_float_complex *_beta, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zsyrkx(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_b, int _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zsyrkx_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_b, int64_t _ldb, const rocblas_double_complex *_beta, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_cherk(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const float *_alpha, const rocblas_float_complex *_a, int _lda, const float *_beta, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_cherk_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const float *_alpha, const rocblas_float_complex *_a, int64_t _lda, const float *_beta, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zherk(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const double *_alpha, const rocblas_double_complex *_a, int _lda, const double *_beta, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zherk_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const double *_alpha, const rocblas_double_complex *_a, int64_t _lda, const double *_beta, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_cher2k(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_b, int _ldb, const float *_beta, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_cher2k_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_b, int64_t _ldb, const float *_beta, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zher2k(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_b, int _ldb, const double *_beta, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zher2k_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_b, int64_t _ldb, const double *_beta, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_cherkx(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_b, int _ldb, const float *_beta, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_cherkx_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_b, int64_t _ldb, const float *_beta, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zherkx(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int _n, int _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_b, int _ldb, const double *_beta, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zherkx_64(rocblas_handle _handle, rocblas_fill _uplo, rocblas_operation _trans, int64_t _n, int64_t _k, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_b, int64_t _ldb, const double *_beta, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_strmm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_b, int _ldb, float *_c, int _ldc);
rocblas_status rocblas_strmm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_b, int64_t _ldb, float *_c, int64_t _ldc);
rocblas_status rocblas_dtrmm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_b, int _ldb, double *_c, int _ldc);
rocblas_status rocblas_dtrmm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_b, int64_t _ldb, double *_c, int64_t _ldc);
rocblas_status rocblas_ctrmm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_b, int _ldb, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_ctrmm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_b, int64_t _ldb, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_ztrmm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_b, int _ldb, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_ztrmm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_b, int64_t _ldb, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_strsm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const float *_alpha, const float *_a, int _lda, float *_b, int _ldb);
rocblas_status rocblas_strsm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, float *_b, int64_t _ldb);
rocblas_status rocblas_dtrsm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const double *_alpha, const double *_a, int _lda, double *_b, int _ldb);
rocblas_status rocblas_dtrsm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, double *_b, int64_t _ldb);
rocblas_status rocblas_ctrsm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, rocblas_float_complex *_b, int _ldb);
rocblas_status rocblas_ctrsm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, rocblas_float_complex *_b, int64_t _ldb);
rocblas_status rocblas_ztrsm(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, rocblas_double_complex *_b, int _ldb);
rocblas_status rocblas_ztrsm_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, rocblas_double_complex *_b, int64_t _ldb);
rocblas_status rocblas_strsm_batched(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const float *_alpha, const float *const *_a, int _lda, float *const *_b, int _ldb, int _count);
rocblas_status rocblas_strsm_batched_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const float *_alpha, const float *const *_a, int64_t _lda, float *const *_b, int64_t _ldb, int64_t _count);
rocblas_status rocblas_dtrsm_batched(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const double *_alpha, const double *const *_a, int _lda, double *const *_b, int _ldb, int _count);
rocblas_status rocblas_dtrsm_batched_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const double *_alpha, const double *const *_a, int64_t _lda, double *const *_b, int64_t _ldb, int64_t _count);
rocblas_status rocblas_ctrsm_batched(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *const *_a, int _lda, rocblas_float_complex *const *_b, int _ldb, int _count);
rocblas_status rocblas_ctrsm_batched_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *const *_a, int64_t _lda, rocblas_float_complex *const *_b, int64_t _ldb, int64_t _count);
rocblas_status rocblas_ztrsm_batched(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *const *_a, int _lda, rocblas_double_complex *const *_b, int _ldb, int _count);
rocblas_status rocblas_ztrsm_batched_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *const *_a, int64_t _lda, rocblas_double_complex *const *_b, int64_t _ldb, int64_t _count);
rocblas_status rocblas_sgeam(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, const float *_alpha, const float *_a, int _lda, const float *_beta, const float *_b, int _ldb, float *_c, int _ldc);
rocblas_status rocblas_sgeam_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, const float *_beta, const float *_b, int64_t _ldb, float *_c, int64_t _ldc);
rocblas_status rocblas_dgeam(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, const double *_alpha, const double *_a, int _lda, const double *_beta, const double *_b, int _ldb, double *_c, int _ldc);
rocblas_status rocblas_dgeam_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, const double *_beta, const double *_b, int64_t _ldb, double *_c, int64_t _ldc);
rocblas_status rocblas_cgeam(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_beta, const rocblas_float_complex *_b, int _ldb, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_cgeam_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_beta, const rocblas_float_complex *_b, int64_t _ldb, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zgeam(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_beta, const rocblas_double_complex *_b, int _ldb, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zgeam_64(rocblas_handle _handle, rocblas_operation _transa, rocblas_operation _transb, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_beta, const rocblas_double_complex *_b, int64_t _ldb, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_sdgmm(rocblas_handle _handle, rocblas_side _side, int _m, int _n, const float *_a, int _lda, const float *_x, int _incx, float *_c, int _ldc);
rocblas_status rocblas_sdgmm_64(rocblas_handle _handle, rocblas_side _side, int64_t _m, int64_t _n, const float *_a, int64_t _lda, const float *_x, int64_t _incx, float *_c, int64_t _ldc);
rocblas_status rocblas_ddgmm(rocblas_handle _handle, rocblas_side _side, int _m, int _n, const double *_a, int _lda, const double *_x, int _incx, double *_c, int _ldc);
rocblas_status rocblas_ddgmm_64(rocblas_handle _handle, rocblas_side _side, int64_t _m, int64_t _n, const double *_a, int64_t _lda, const double *_x, int64_t _incx, double *_c, int64_t _ldc);
rocblas_status rocblas_cdgmm(rocblas_handle _handle, rocblas_side _side, int _m, int _n, const rocblas_float_complex *_a, int _lda, const rocblas_float_complex *_x, int _incx, rocblas_float_complex *_c, int _ldc);
rocblas_status rocblas_cdgmm_64(rocblas_handle _handle, rocblas_side _side, int64_t _m, int64_t _n, const rocblas_float_complex *_a, int64_t _lda, const rocblas_float_complex *_x, int64_t _incx, rocblas_float_complex *_c, int64_t _ldc);
rocblas_status rocblas_zdgmm(rocblas_handle _handle, rocblas_side _side, int _m, int _n, const rocblas_double_complex *_a, int _lda, const rocblas_double_complex *_x, int _incx, rocblas_double_complex *_c, int _ldc);
rocblas_status rocblas_zdgmm_64(rocblas_handle _handle, rocblas_side _side, int64_t _m, int64_t _n, const rocblas_double_complex *_a, int64_t _lda, const rocblas_double_complex *_x, int64_t _incx, rocblas_double_complex *_c, int64_t _ldc);
rocblas_status rocblas_strsm_strided_batched(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const float *_alpha, const float *_a, int _lda, rocblas_stride _strideA, float *_b, int _ldb, rocblas_stride _strideB, int _count);
rocblas_status rocblas_strsm_strided_batched_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const float *_alpha, const float *_a, int64_t _lda, rocblas_stride _strideA, float *_b, int64_t _ldb, rocblas_stride _strideB, int64_t _count);
rocblas_status rocblas_dtrsm_strided_batched(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const double *_alpha, const double *_a, int _lda, rocblas_stride _strideA, double *_b, int _ldb, rocblas_stride _strideB, int _count);
rocblas_status rocblas_dtrsm_strided_batched_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const double *_alpha, const double *_a, int64_t _lda, rocblas_stride _strideA, double *_b, int64_t _ldb, rocblas_stride _strideB, int64_t _count);
rocblas_status rocblas_ctrsm_strided_batched(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int _lda, rocblas_stride _strideA, rocblas_float_complex *_b, int _ldb, rocblas_stride _strideB, int _count);
rocblas_status rocblas_ctrsm_strided_batched_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const rocblas_float_complex *_alpha, const rocblas_float_complex *_a, int64_t _lda, rocblas_stride _strideA, rocblas_float_complex *_b, int64_t _ldb, rocblas_stride _strideB, int64_t _count);
rocblas_status rocblas_ztrsm_strided_batched(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int _m, int _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int _lda, rocblas_stride _strideA, rocblas_double_complex *_b, int _ldb, rocblas_stride _strideB, int _count);
rocblas_status rocblas_ztrsm_strided_batched_64(rocblas_handle _handle, rocblas_side _side, rocblas_fill _uplo, rocblas_operation _trans, rocblas_diagonal _diag, int64_t _m, int64_t _n, const rocblas_double_complex *_alpha, const rocblas_double_complex *_a, int64_t _lda, rocblas_stride _strideA, rocblas_double_complex *_b, int64_t _ldb, rocblas_stride _strideB, int64_t _count);

__HIPPARCOS_END_C
