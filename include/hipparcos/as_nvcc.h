// What nvcc has built in, and clang lacks.
#pragma once
#pragma GCC system_header

// Our plugin to clang gives each instance its values.
template <class _Type> struct __hipparcos_lambda_traits {
  enum : bool {
    __is_for_device = false,
    __is_for_both = false,
    __is_for_device_and_names_result = false
  };
};

#define __nv_is_extended_device_lambda_closure_type(...)                       \
  (!!::__hipparcos_lambda_traits<__VA_ARGS__>::__is_for_device)
#define __nv_is_extended_host_device_lambda_closure_type(...)                  \
  (!!::__hipparcos_lambda_traits<__VA_ARGS__>::__is_for_both)
#define __nv_is_extended_device_lambda_with_preserved_return_type(...)         \
  (!!::__hipparcos_lambda_traits<__VA_ARGS__>::__is_for_device_and_names_result)

// The plugin writes the zero in `pointer > 0` as `(false ? zero_for(pointer) :
// 0)`.
template <class _Object>
__attribute__((host, device)) constexpr _Object *
__hipparcos_zero_for(_Object *) {
  return 0;
}
// A constant is passed by value, so that no lambda must capture it. An object
// may have no copy.
template <
    class _Other,
    char (*)[!__is_class(_Other) && !__is_union(_Other) ? 1 : -1] = nullptr>
__attribute__((host, device)) constexpr int __hipparcos_zero_for(_Other) {
  return 0;
}
template <class _Other,
          char (*)[__is_class(_Other) || __is_union(_Other) ? 1 : -1] = nullptr>
__attribute__((host, device)) constexpr int
__hipparcos_zero_for(const volatile _Other &) {
  return 0;
}
