// Questions about a list of tokens, which always ends with several of `eof`.
#pragma once

#include <clang/Lex/Token.h>
#include <optional>

namespace hipparcos {
using namespace clang;

using Tokens = ArrayRef<Token>;

// So many tokens may be read past any token that is not `eof`.
constexpr size_t kPadding = 8;

// The tokens from `begin` up to, and without, `end`.
struct Span {
  size_t begin, end;
};

// The name of an identifier, and null for any other token.
const IdentifierInfo *name_of(const Token &token);
bool is_word(const Token &token, StringRef word);
bool opens(const Token &token);

// The place after the bracket that closes the one at `open`.
std::optional<size_t> after_brackets(Tokens tokens, size_t open);

struct TemplateList {
  SmallVector<Span, 4> items;
  size_t end;
};
// Reads the template arguments or parameters that the `<` at `less` may start.
std::optional<TemplateList> template_list(Tokens tokens, size_t less);

Token make_token(tok::TokenKind kind, SourceLocation location);
Token make_word(IdentifierInfo *word, SourceLocation location);

} // namespace hipparcos
