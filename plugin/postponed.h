// nvcc checks the types and members in a function template's body only when it
// is instantiated. clang checks them at once, which is as good if it finds no
// fault. If it finds one, the body is put back, and read at the end of the file
// if an instance is needed.
#pragma once

#include "source.h"

namespace hipparcos {

class Postponed {
public:
  Postponed(Sema &sema, const Source &source) : sema(sema), source(source) {}

  // Returns whether the error is in a body that is put back.
  bool absorbs(const Diagnostic &error);
  bool is_absorbing() const { return function; }
  // Puts the body back if the parser has come to its end.
  void poll() {
    if (function && !function->willHaveBody())
      finish();
  }
  // A body that was read late must not call what was declared after it.
  void check_calls() const;

private:
  FunctionDecl *template_being_read() const;
  std::optional<Span> body_of(const FunctionDecl *function) const;
  void finish();
  void check_calls_in(const Stmt *statement, SourceLocation end) const;

  Sema &sema;
  const Source &source;
  FunctionDecl *function = nullptr;
  Span body;
  StoredDiagnostic first_error;
  llvm::DenseSet<const FunctionDecl *> seen;
  std::vector<std::pair<const FunctionDecl *, SourceLocation>> put_back;
};

} // namespace hipparcos
