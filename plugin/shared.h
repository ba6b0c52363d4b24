// A function's `__shared__` variables, for which nvcc runs no constructor or
// destructor.
#pragma once

#include <clang/Sema/Sema.h>

namespace hipparcos {
using namespace clang;

// Keeps clang from constructing a variable that is being declared.
void leave_unconstructed(Sema &sema, VarDecl *variable);
// Whether that has left out a constructor that does something.
bool misses_constructor(const VarDecl *variable);

} // namespace hipparcos
