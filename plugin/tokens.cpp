#include "tokens.h"

#include <clang/Basic/IdentifierTable.h>

namespace hipparcos {

const IdentifierInfo *name_of(const Token &token) {
  return token.is(tok::identifier) ? token.getIdentifierInfo() : nullptr;
}

bool is_word(const Token &token, StringRef word) {
  return name_of(token) && name_of(token)->getName() == word;
}

bool opens(const Token &token) {
  return token.isOneOf(tok::l_paren, tok::l_square, tok::l_brace);
}

static bool closes(const Token &token) {
  return token.isOneOf(tok::r_paren, tok::r_square, tok::r_brace);
}

std::optional<size_t> after_brackets(Tokens tokens, size_t open) {
  int depth = 0;
  for (size_t place = open; tokens[place].isNot(tok::eof); ++place) {
    depth += opens(tokens[place]) - closes(tokens[place]);
    if (depth <= 0)
      return place + 1;
  }
  return std::nullopt;
}

static int lists_closed_by(const Token &token) {
  return token.is(tok::greater)                 ? 1
         : token.is(tok::greatergreater)        ? 2
         : token.is(tok::greatergreatergreater) ? 3
                                                : 0;
}

static bool may_precede_list(const Token &token) {
  return token.isOneOf(tok::identifier, tok::kw_template, tok::kw_static_cast,
                       tok::kw_reinterpret_cast, tok::kw_const_cast);
}

std::optional<TemplateList> template_list(Tokens tokens, size_t less) {
  if (tokens[less].isNot(tok::less))
    return std::nullopt;
  TemplateList list;
  size_t start = less + 1;
  int depth = 1;
  for (size_t place = start;; ++place) {
    if (opens(tokens[place])) {
      const auto after = after_brackets(tokens, place);
      if (!after)
        return std::nullopt;
      place = *after - 1;
      continue;
    }
    const Token &token = tokens[place];
    depth += token.is(tok::less) && may_precede_list(tokens[place - 1]);
    depth -= lists_closed_by(token);
    if (depth < 0 || closes(token) || token.isOneOf(tok::semi, tok::eof))
      return std::nullopt;
    if (depth == 0 || (depth == 1 && token.is(tok::comma))) {
      if (place > start)
        list.items.push_back({start, place});
      start = place + 1;
    }
    if (depth == 0) {
      list.end = place + 1;
      return list;
    }
  }
}

Token make_token(tok::TokenKind kind, SourceLocation location) {
  Token token;
  token.startToken();
  token.setKind(kind);
  token.setLocation(location);
  return token;
}

Token make_word(IdentifierInfo *word, SourceLocation location) {
  Token token = make_token(word->getTokenID(), location);
  token.setIdentifierInfo(word);
  return token;
}

} // namespace hipparcos
