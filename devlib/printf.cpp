// printf and assert. A call appends one record to the print buffer, and the
// host formats it; crates/printf describes the record.
#include "services.h"

using namespace hipparcos;

namespace {

enum Stream : u32 { Out = 0, Error = 1 };

constexpr u32 kMostArguments = 64;
constexpr u32 kNoLimit = ~0u;

// Returns where the arguments go, or null if the buffer is full.
INLINE u64 *reserve(Stream stream, u32 arguments, u32 text_bytes) {
  Services *const block = services();
  const u32 capacity = block->print_capacity;
  const u32 bytes = 8 + 8 * arguments + (text_bytes + 7) / 8 * 8;
  // Without this check, the count of a full buffer would wrap around.
  if (load(&block->print_used) > capacity)
    return nullptr;
  const u32 offset = fetch_add(&block->print_used, bytes);
  if (u64(offset) + 8 > capacity)
    return nullptr;
  u64 *const record = global_pointer<u64>(block->print_buffer) + offset / 8;
  const bool fits = bytes <= capacity - offset;
  *record = fits ? bytes | u64(arguments) << 32 | u64(stream) << 48 : 0;
  return fits ? record + 1 : nullptr;
}

// Text that is copied with its terminator, or not at all if it is null.
INLINE u32 text_bytes(const char *text, u32 limit) {
  if (!text)
    return 0;
  u32 length = 0;
  while (length < limit && text[length])
    ++length;
  return length + 1;
}

INLINE char *append(char *to, const char *text, u32 bytes) {
#pragma nounroll
  for (u32 i = 0; i < bytes; ++i)
    to[i] = i + 1 < bytes ? text[i] : 0;
  return to + bytes;
}

// Walks over the arguments that a format asks for.
class Arguments {
public:
  INLINE explicit Arguments(const char *format) : at(format) {}

  INLINE bool next() {
    while (const char c = *at) {
      ++at;
      if (!in_conversion) {
        in_conversion = c == '%';
        has_precision = is_long = false;
        precision = 0;
      } else if (c == '.') {
        has_precision = true;
      } else if (c >= '0' && c <= '9') {
        precision = has_precision ? precision * 10 + (c - '0') : 0;
      } else if (c == 'l' || c == 'z' || c == 'j' || c == 't' || c == 'L') {
        is_long = true;
      } else if (c == '%') {
        in_conversion = false;
      } else if (c == '*' || (c >= 'A' && c != 'h')) {
        in_conversion = c == '*';
        letter = c;
        return true;
      }
    }
    return false;
  }

  INLINE bool is_text() const { return letter == 's'; }

  INLINE bool is_wide() const {
    const char lower = letter | 0x20;
    return letter != '*' && letter != 'c' &&
           (is_long || lower == 's' || lower == 'p' || lower == 'n' ||
            lower == 'a' || (lower >= 'e' && lower <= 'g'));
  }

  // Tells the walk the current argument's value, which may be a precision.
  INLINE void saw(u64 value) {
    if (letter == '*' && has_precision)
      precision = int(value) < 0 ? kNoLimit : u32(value);
  }

  INLINE u32 text_limit() const { return has_precision ? precision : kNoLimit; }

private:
  const char *at;
  u32 precision = 0;
  char letter = 0;
  bool in_conversion = false, has_precision = false, is_long = false;
};

// The first round measures the text and the second copies it, so that the
// code, which targets inline, stands once.
INLINE void print(Stream stream, const char *format, const u64 *values,
                  u32 count) {
  char *to = nullptr;
#pragma nounroll
  for (int round = 0; round < 2; ++round) {
    u32 total = text_bytes(format, kNoLimit);
    if (to)
      to = append(to, format, total);
    Arguments arguments(format);
    for (u32 i = 0; i < count && arguments.next(); ++i) {
      arguments.saw(values[i]);
      if (!arguments.is_text())
        continue;
      const char *text = reinterpret_cast<const char *>(values[i]);
      const u32 bytes = text_bytes(text, arguments.text_limit());
      total += bytes;
      if (to)
        to = append(to, text, bytes);
    }
    u64 *const record = to ? nullptr : reserve(stream, count, total);
    if (!record)
      return;
#pragma nounroll
    for (u32 i = 0; i < count; ++i)
      record[i] = values[i];
    to = reinterpret_cast<char *>(record + count);
  }
}

} // namespace

extern "C" {

// For a constant format with no `%s`, which the lowering pads to whole words.
// It widens each argument to a word too.
__attribute__((device, always_inline)) void
__hipparcos_print_constant(Stream stream, const u64 *format, u32 format_words,
                           const u64 *values, u32 count) {
  u64 *const record = reserve(stream, count, 8 * format_words);
  if (!record)
    return;
  __builtin_memcpy(record, values, 8 * count);
#pragma nounroll
  for (u32 i = 0; i < format_words; ++i)
    record[count + i] = format[i];
}

OUTLINED void __hipparcos_print(Stream stream, const char *format,
                                const u64 *values, u32 count) {
  if (format)
    print(stream, format, values, count);
}

// CUDA's form, in which each argument lies at its natural alignment.
DEVICE int __hipparcos_vprintf(const char *format, const char *packed) {
  if (!format)
    return -1;
  u64 values[kMostArguments];
  u32 count = 0, offset = 0;
  for (Arguments arguments(format);
       packed && count < kMostArguments && arguments.next(); ++count) {
    if (arguments.is_wide()) {
      offset = (offset + 7) / 8 * 8 + 8;
      values[count] = *reinterpret_cast<const u64 *>(packed + offset - 8);
    } else {
      offset += 4;
      values[count] = *reinterpret_cast<const u32 *>(packed + offset - 4);
    }
  }
  __hipparcos_print(Out, format, values, count);
  return count;
}
}
