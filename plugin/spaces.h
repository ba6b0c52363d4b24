// Execution spaces. To nvcc they are no part of a function's signature, and
// decide only where it is compiled. To clang they take part in overloading.
//
// So a `__device__` function gets an implicit `host` attribute, with which any
// code may name it, and `reach.h` checks the calls that are really made. Only a
// function that has a twin for the host keeps clang's rules.
#pragma once

#include "source.h"

namespace hipparcos {

enum class Space { Host, Device, Both, Kernel };

// Where the program has put a function.
Space space_of(const FunctionDecl *function);
// Whether the compiler writes its body, which then runs where its caller does.
bool follows_caller(const FunctionDecl *function);
// The innermost function around `context` that has a space of its own.
const FunctionDecl *governing_function(const DeclContext *context);

class Spaces {
public:
  Spaces(Sema &sema, const Source &source) : sema(sema), source(source) {}

  // Gives a new declaration its space, before clang compares it with others.
  void declare(FunctionDecl *function);
  // To be called once clang has, and before it reads the body.
  void settle(FunctionDecl *function);

private:
  void specialise(FunctionDecl *function);
  bool join_earlier(FunctionDecl *function);
  bool redeclares(const FunctionDecl *function,
                  const FunctionDecl *earlier) const;
  void merge(FunctionDecl *function, FunctionDecl *earlier);
  void open_if_empty(CXXMethodDecl *function);
  void open_to_host(FunctionDecl *function);
  Tokens after_parameters(const FunctionDecl *function) const;
  bool is_in_library(const Decl *declaration) const;

  Sema &sema;
  const Source &source;
  // Specialisations that wear their template's space until they have found it.
  llvm::DenseMap<const FunctionDecl *, Space> disguised;
};

} // namespace hipparcos
