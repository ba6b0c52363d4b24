// Compares a declaration that was translated from Rust with a header's.
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i32 = int32_t;
using i64 = int64_t;
using f32 = float;
using usize = size_t;
using isize = ptrdiff_t;
using c_char = char;
using c_void = void;
using Address = u64;
using Status = i32;
using Handle = void *;
using Out = void *;
using In = void *;
using Events = Handle *;
template <class T> using Pointer = T *;
template <class T, size_t count> using Array = T[count];

// Whether the two are passed alike, and point to things that are laid out alike.
// Where either side has `void`, the other may point to anything.
template <class Ours, class Theirs> constexpr bool agree() {
  if constexpr (std::is_void_v<Ours> || std::is_void_v<Theirs>) {
    return std::is_void_v<Ours> == std::is_void_v<Theirs>;
  } else if constexpr (std::is_pointer_v<Ours> && std::is_pointer_v<Theirs>) {
    using Our = std::remove_cv_t<std::remove_pointer_t<Ours>>;
    using Their = std::remove_cv_t<std::remove_pointer_t<Theirs>>;
    if constexpr (std::is_void_v<Our> || std::is_void_v<Their>)
      return true;
    else
      return agree<Our, Their>();
  } else {
    return sizeof(Ours) == sizeof(Theirs) &&
           std::is_floating_point_v<Ours> == std::is_floating_point_v<Theirs>;
  }
}

template <class Our, class... Ours, class Their, class... Theirs>
constexpr bool agree(Our (*)(Ours...), Their (*)(Theirs...)) {
  return agree<Our, Their>() && (agree<Ours, Theirs>() && ...);
}

template <class Ours, class Theirs>
constexpr bool is_equal(Ours ours, Theirs theirs) {
  if constexpr (std::is_pointer_v<Ours>)
    return std::string_view(ours) == theirs;
  else
    return i64(ours) == i64(theirs);
}

#define VALUE(theirs, ours) static_assert(is_equal(ours, theirs), #theirs);
#define FUNCTION(name, ...)                                                    \
  static_assert(agree(Pointer<__VA_ARGS__>(), decltype (&name)()), #name);
#define STRUCTURE(Ours, Theirs) static_assert(agree<Ours, Theirs>(), #Ours);
#define FIELD(Ours, ours, Theirs, theirs)                                      \
  static_assert(offsetof(Ours, ours) == offsetof(Theirs, theirs) &&            \
                    sizeof(Ours::ours) == sizeof(Theirs::theirs),              \
                #Ours "::" #ours);
