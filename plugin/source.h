// Stands between the preprocessor and the parser. It takes all of a file's
// tokens at once, respells them, and hands them on.
#pragma once

#include "tokens.h"

#include <clang/Sema/Sema.h>

namespace hipparcos {

class Source {
public:
  explicit Source(Sema &sema);

  // To be called with each token that the parser is about to get.
  void watch(const Token &token);

  Tokens tokens() const { return all; }
  // Finds a token that the parser has had lately.
  std::optional<size_t> find_recent(SourceLocation location) const;
  std::optional<size_t> find(SourceLocation location) const;
  // Whether `#pragma nv_exec_check_disable` precedes the declaration.
  bool is_unchecked(const Decl *declaration) const;
  // Whether `#pragma nv_diag_suppress` names the warning anywhere.
  bool suppresses(StringRef warning) const;

private:
  // How deep `#pragma clang force_cuda_host_device` is nested from a token on.
  struct Forcing {
    SourceLocation location;
    unsigned depth;
  };

  void take_over(Token &first);
  void read_rest();
  void obey_pragma_of_macro();
  void note_pragmas(const Token &token);
  unsigned exchange_forcing(unsigned depth);

  Sema &sema;
  Preprocessor &preprocessor;
  std::vector<Token> all;
  size_t handed_on = 0;
  bool is_reading = false, follows_pragma = false, is_in_unchecked = false;
  std::vector<Forcing> forcings;
  size_t next_forcing = 0;
  llvm::DenseSet<SourceLocation> unchecked;
  llvm::StringSet<> suppressed;
};

} // namespace hipparcos
