#include "source.h"

#include "respelling.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Pragma.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/SemaCUDA.h>

namespace hipparcos {
namespace {

// Tentative parsing takes the parser at most a declaration ahead.
constexpr size_t kRecentTokens = 4096;

constexpr StringRef kPragmasWithoutEffect[] = {
    "diag_default", "diag_error",      "diag_once",       "diag_suppress",
    "diag_warning", "nv_abi",          "nv_diag_default", "nv_diag_error",
    "nv_diag_once", "nv_diag_warning", "nv_diagnostic",   "nvopt"};

struct PragmaAction : PragmaHandler {
  std::function<void(Token &)> action;

  PragmaAction(StringRef name, std::function<void(Token &)> action)
      : PragmaHandler(name), action(std::move(action)) {}
  void HandlePragma(Preprocessor &, PragmaIntroducer, Token &name) override {
    action(name);
  }
};

struct PragmaFlag : PPCallbacks {
  bool &flag;

  explicit PragmaFlag(bool &flag) : flag(flag) {}
  void PragmaDirective(SourceLocation, PragmaIntroducerKind) override {
    flag = true;
  }
};

} // namespace

Source::Source(Sema &sema) : sema(sema), preprocessor(sema.getPreprocessor()) {
  preprocessor.addPPCallbacks(std::make_unique<PragmaFlag>(follows_pragma));
  for (StringRef name : kPragmasWithoutEffect)
    preprocessor.AddPragmaHandler(new EmptyPragmaHandler(name));
  for (StringRef name : {"nv_exec_check_disable", "hd_warning_disable"})
    preprocessor.AddPragmaHandler(
        new PragmaAction(name, [this](Token &) { is_in_unchecked = true; }));
  preprocessor.AddPragmaHandler(
      new PragmaAction("nv_diag_suppress", [this](Token &token) {
        for (; token.isNot(tok::eod); preprocessor.LexUnexpandedToken(token))
          if (name_of(token))
            suppressed.insert(name_of(token)->getName());
      }));
}

void Source::watch(const Token &token) {
  if (is_reading)
    return;
  if (all.empty())
    return take_over(const_cast<Token &>(token));
  // The parser also reads again some tokens that pragmas hold.
  if (handed_on < all.size() &&
      token.getLocation() == all[handed_on].getLocation())
    ++handed_on;
  if (next_forcing < forcings.size() &&
      token.getLocation() == forcings[next_forcing].location)
    exchange_forcing(forcings[next_forcing++].depth);
}

void Source::take_over(Token &first) {
  const unsigned depth = exchange_forcing(0);
  exchange_forcing(depth);
  all.push_back(first);
  is_reading = true;
  read_rest();
  is_reading = false;
  exchange_forcing(depth);
  all.insert(all.end(), kPadding, Token(all.back()));
  respell(all, preprocessor);
  first = all[handed_on++];
  preprocessor.EnterTokenStream(tokens().drop_front(),
                                /*DisableMacroExpansion=*/true,
                                /*IsReinject=*/false);
}

void Source::read_rest() {
  while (all.back().isNot(tok::eof)) {
    Token token;
    preprocessor.Lex(token);
    if (all.back().is(tok::hash) && is_word(token, "pragma")) {
      obey_pragma_of_macro();
      preprocessor.Lex(token);
    }
    note_pragmas(token);
    all.push_back(token);
  }
}

// nvcc reads the preprocessor's output as text, where a macro's `#pragma` at
// the start of a line is a directive. The `#` is the last token so far.
void Source::obey_pragma_of_macro() {
  const SourceLocation hash = all.back().getLocation();
  const auto line = [&](SourceLocation location) {
    const SourceManager &files = sema.getSourceManager();
    return std::pair(files.getFileID(files.getExpansionLoc(location)),
                     files.getExpansionLineNumber(location));
  };
  all.pop_back();
  std::string text;
  Token next;
  for (preprocessor.Lex(next); !next.isAnnotation() && next.isNot(tok::eof) &&
                               line(next.getLocation()) == line(hash);
       preprocessor.Lex(next))
    text += preprocessor.getSpelling(next) + " ";
  Token string = make_token(tok::string_literal, hash);
  preprocessor.CreateString('"' + Lexer::Stringify(text) + '"', string, hash,
                            hash);
  next.setFlag(Token::DisableExpand);
  const Token replacement[] = {
      make_word(preprocessor.getIdentifierInfo("_Pragma"), hash),
      make_token(tok::l_paren, hash), string, make_token(tok::r_paren, hash),
      next};
  preprocessor.EnterTokenStream(
      Tokens(replacement).copy(preprocessor.getPreprocessorAllocator()),
      /*DisableMacroExpansion=*/false, /*IsReinject=*/false);
}

// A pragma that acts at once must act when the parser comes to its place.
void Source::note_pragmas(const Token &token) {
  if (token.isAnnotation())
    return;
  if (std::exchange(follows_pragma, false)) {
    const unsigned depth = exchange_forcing(0);
    exchange_forcing(depth);
    if (forcings.empty() || forcings.back().depth != depth)
      forcings.push_back({token.getLocation(), depth});
  }
  is_in_unchecked &= !token.isOneOf(tok::l_brace, tok::semi);
  if (is_in_unchecked)
    unchecked.insert(token.getLocation());
}

unsigned Source::exchange_forcing(unsigned depth) {
  unsigned before = 0;
  while (sema.CUDA().PopForceHostDevice())
    ++before;
  while (depth--)
    sema.CUDA().PushForceHostDevice();
  return before;
}

std::optional<size_t> Source::find_recent(SourceLocation location) const {
  const size_t oldest = handed_on - std::min(handed_on, kRecentTokens);
  for (size_t place = handed_on; place-- > oldest;)
    if (all[place].getLocation() == location)
      return place;
  return std::nullopt;
}

std::optional<size_t> Source::find(SourceLocation location) const {
  for (size_t place = handed_on; place-- > 0;)
    if (all[place].getLocation() == location)
      return place;
  return std::nullopt;
}

bool Source::is_unchecked(const Decl *declaration) const {
  return unchecked.contains(declaration->getLocation());
}

bool Source::suppresses(StringRef warning) const {
  return suppressed.contains(warning);
}

} // namespace hipparcos
