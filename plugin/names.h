// What a file's tokens alone tell about its names, whatever their scopes.
#pragma once

#include "tokens.h"

#include <llvm/ADT/DenseMap.h>

namespace hipparcos {

// The start of a function's declaration, up to its parameters.
struct Declarator {
  size_t name;
  // The place of `(`, which template arguments may part from the name.
  size_t parameters;
  // The places of `host` and `device` in its attributes.
  SmallVector<size_t, 2> spaces;
};
std::optional<Declarator> declarator_at(Tokens tokens, size_t start);

// Whether the token is a `template` that starts a declaration.
bool starts_template(Tokens tokens, size_t place);

// What all the function templates of one name have in common.
struct FunctionTemplates {
  // A bit for each place at which all of them take a type.
  uint64_t type_parameters = ~0ull;
  // The first one's `spaces`, unless a later one has others.
  std::optional<SmallVector<size_t, 2>> spaces;
};

class Names {
public:
  enum Use : unsigned {
    kNamespace = 1,
    kClass = 2,
    kAlias = 4,
    // Given a value, or declared as an enumerator or a static member.
    kValue = 8,
    // May be a data member: it is declared or used as a variable could be.
    kField = 16,
  };

  explicit Names(Tokens tokens);

  // Whether the token is a name that has any of the uses somewhere.
  bool has(const Token &token, unsigned wanted) const;
  const FunctionTemplates *function_templates(const Token &token) const;

private:
  void note_use(size_t place, tok::TokenKind statement);
  void note_enumerators(size_t keyword);
  void note_template(size_t keyword);

  Tokens tokens;
  llvm::DenseMap<const IdentifierInfo *, unsigned> uses;
  llvm::DenseMap<const IdentifierInfo *, FunctionTemplates> templates;
};

} // namespace hipparcos
