// Follows calls from the code that this side must generate, and applies nvcc's
// rules to those that cross to the other side. Such a call is an error, unless
// the caller is for both sides and, on the host, a template. Then it is a
// warning, and the device borrows the host's body if it can run that.
//
// A function that is left without a body gets a section that marks it, and our
// compiler defines it as one that fails and says its name. So a call that this
// walk overlooks is at worst an undefined symbol.
#pragma once

#include "spaces.h"
#include "uses.h"

#include <deque>

namespace hipparcos {

class Reach {
public:
  Reach(Sema &sema, const Source &source);

  void start_from(Decl *declaration);
  void start_from_virtual_functions(const CXXRecordDecl *record);
  // Also withdraws what clang has deferred about code that this side never
  // runs.
  void finish();

private:
  // Why code is generated, from the strongest reason down. Only what is certain
  // to be needed is judged.
  enum Need { kCertain, kVirtual, kBorrowed, kNeeds };
  struct Caller {
    // Null for a variable's initialiser.
    const FunctionDecl *function;
    Space space;
    Need need;
  };
  struct Visit {
    FunctionDecl *function;
    Caller caller;
  };

  void visit(const Visit &visit);
  void follow(const Uses &uses, const Caller &caller);
  void follow_variable(VarDecl *variable, SourceLocation location,
                       const Caller &caller);
  void judge_crossing(const Uses::Function &call, const Caller &caller);
  bool may_cross(const Caller &caller) const;
  void judge_captures(const FunctionDecl *function);
  bool is_other_sides(const FunctionDecl *function) const;
  bool is_host_variable(const VarDecl *variable) const;
  bool has_device_form(const FunctionDecl *function) const;
  void mark(FunctionDecl *function);
  void withhold(FunctionDecl *function);
  template <unsigned Size>
  DiagnosticBuilder report(DiagnosticsEngine::Level level,
                           SourceLocation location, const char (&format)[Size]);

  Sema &sema;
  const Source &source;
  const bool is_device;
  std::deque<Visit> pending[kNeeds];
  llvm::DenseMap<const Decl *, Need> visited;
  // Host functions that have been given to the device.
  llvm::DenseSet<const Decl *> borrowed;
  llvm::DenseSet<SourceLocation> reported;
};

} // namespace hipparcos
