// Spells as standard C++ what only nvcc's parser takes. Tokens keep their
// locations, so diagnostics name the user's lines. No rule changes the meaning
// of a program that clang accepts as it is.
#pragma once

#include "tokens.h"

#include <clang/Lex/Preprocessor.h>

namespace hipparcos {

void respell(std::vector<Token> &tokens, Preprocessor &preprocessor);

} // namespace hipparcos
