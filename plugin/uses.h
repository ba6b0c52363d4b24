// Finds what a piece of code needs when it runs.
#pragma once

#include <clang/Sema/Sema.h>

namespace hipparcos {
using namespace clang;

struct Uses {
  struct Function {
    FunctionDecl *function;
    SourceLocation location;
    // Otherwise only its address is taken.
    bool is_called;
  };
  struct Variable {
    VarDecl *variable;
    SourceLocation location;
  };

  SmallVector<Function, 16> functions;
  // Those that have static storage.
  SmallVector<Variable, 4> variables;
  // It throws, catches, or has the host's assembly or built-in functions.
  bool needs_host = false;
};

// Both also replace each floating literal that has a `constexpr` suffix by its
// value, since devices lack the `long double` that the suffix takes.
Uses uses_of(FunctionDecl *definition);
Uses uses_of(VarDecl *variable);

} // namespace hipparcos
