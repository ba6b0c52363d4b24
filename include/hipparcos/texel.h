// The types that textures hold.
#pragma once
#pragma GCC system_header

#include "../vector_types.h"
#include "traits.h"

struct __half;

namespace __hipparcos {

// A number, or a vector of them.
template <class _Texel, class = void> struct __texel {
  typedef _Texel __element;
  static constexpr int __channels = 1;
};
template <class _Texel>
struct __texel<_Texel, decltype(void(sizeof(_Texel::x)))> {
  typedef decltype(_Texel::x) __element;
  static constexpr int __channels = sizeof(_Texel) / sizeof(__element);
};

// The kind of channel, as both dialects number it: signed, unsigned, floating
// or none.
template <class _Element, class = void> struct __channel_kind {
  static constexpr int __value = 3;
};
template <class _Element>
struct __channel_kind<_Element, __if_integer<_Element>> {
  static constexpr int __value = _Element(-1) > _Element(0);
};
template <> struct __channel_kind<float> {
  static constexpr int __value = 2;
};
template <> struct __channel_kind<__half> : __channel_kind<float> {};

template <class _Description, class _Texel>
inline _Description __describe_channels() {
  typedef typename __texel<_Texel>::__element _Element;
  constexpr int __kind =
      sizeof(_Element) > 4 ? 3 : __channel_kind<_Element>::__value;
  constexpr int __count = __texel<_Texel>::__channels;
  constexpr int __bits = __kind == 3 ? 0 : 8 * sizeof(_Element);
  return {__bits, __count > 1 ? __bits : 0, __count > 2 ? __bits : 0,
          __count > 3 ? __bits : 0, decltype(_Description::f)(__kind)};
}

} // namespace __hipparcos

#define __HIPPARCOS_HALF_CHANNELS(api, suffix, y, rest)                        \
  inline api##ChannelFormatDesc api##CreateChannelDescHalf##suffix() {         \
    return {16, y, rest, rest, api##ChannelFormatKindFloat};                   \
  }

#define __HIPPARCOS_CHANNEL_DESCRIPTIONS(api)                                  \
  template <class _Texel>                                                      \
  inline api##ChannelFormatDesc api##CreateChannelDesc() {                     \
    return __hipparcos::__describe_channels<api##ChannelFormatDesc, _Texel>(); \
  }                                                                            \
  __HIPPARCOS_HALF_CHANNELS(api, , 0, 0)                                       \
  __HIPPARCOS_HALF_CHANNELS(api, 1, 0, 0)                                      \
  __HIPPARCOS_HALF_CHANNELS(api, 2, 16, 0)                                     \
  __HIPPARCOS_HALF_CHANNELS(api, 4, 16, 16)
