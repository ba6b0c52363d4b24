// Makes up valid arguments from the text of a call's declaration.
#pragma once
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

// Room for any argument.
struct alignas(16) Value {
  uint64_t words[8];
};

struct HandleType {
  // Each of its names, as `Parameter::type` has them, between spaces.
  const char *names;
  // Either is a right answer to a bad handle.
  int codes[2];
  std::function<void *()> create;
  std::function<void(void *)> destroy;
};

struct Parameter {
  explicit Parameter(const std::string &declaration);
  // In lower case, and without `const`, stars, the dialect's prefix or `_t`.
  std::string type;
  std::string name;
  bool is_pointer;
  const HandleType *handle = nullptr;
};

// Owns the objects that one call's arguments name.
class Arguments {
public:
  Arguments(const std::string &call, const std::vector<Parameter> &parameters);
  ~Arguments();
  std::vector<Value> values;
};

inline bool contains(const std::string &text, const std::string &part) {
  return text.find(part) != text.npos;
}
