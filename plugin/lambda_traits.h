// Answers `__nv_is_extended_device_lambda_closure_type` and its like, which
// `hipparcos/as_nvcc.h` puts as instances of a class template.
#pragma once

#include <clang/AST/Decl.h>

namespace hipparcos {

// To be called with each class as it becomes complete.
void answer_lambda_traits(clang::TagDecl *complete);

} // namespace hipparcos
