// The program holds an object's name, so that a stale or foreign one is an
// error.
#pragma once
#include <atomic>
#include <cstdint>
#include <new>

namespace blas {

// The top byte keeps a name apart from addresses and the runtime's handles.
inline std::atomic<uintptr_t> generation{uintptr_t(0x60) << 56};

// The live objects of one kind. There is no lock for a fork to leave held, and
// nothing to destroy at exit.
template <class T> class Names {
public:
  // Zero if there is no room.
  static uintptr_t add(const T &object) {
    const uintptr_t first = generation += kSlots;
    for (uintptr_t index = 0; index < kSlots; ++index) {
      uintptr_t vacant = 0;
      if (names[index].compare_exchange_strong(vacant, first + index)) {
        new (&objects[index].value) T(object);
        return first + index;
      }
    }
    return 0;
  }

  // Null if no object of this kind has the name.
  static T *find(uintptr_t name) {
    const uintptr_t index = name % kSlots;
    return name != 0 && names[index] == name ? &objects[index].value : nullptr;
  }

  static bool remove(uintptr_t name) {
    return name != 0 && names[name % kSlots].compare_exchange_strong(name, 0);
  }

private:
  static constexpr uintptr_t kSlots = 1 << 16;

  // All zero until it is used, and so no part of the library's file.
  union Slot {
    char vacant;
    T value;
    constexpr Slot() : vacant(0) {}
  };

  static inline std::atomic<uintptr_t> names[kSlots];
  static inline Slot objects[kSlots];
};

} // namespace blas
