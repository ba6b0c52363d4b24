#include "respelling.h"

#include "names.h"

#include <clang/Basic/CharInfo.h>
#include <clang/Basic/SourceManager.h>

namespace hipparcos {
namespace {

// How many tokens back a variable's declaration is looked for.
constexpr size_t kDeclarationReach = 4096;

// Writes `%%laneid` for `%laneid`. One letter before a digit or a bracket
// modifies an operand.
std::string with_doubled_percents(StringRef text) {
  std::string result;
  for (; !text.empty(); text = text.drop_front()) {
    result += text[0];
    if (text.starts_with("%%"))
      result += '%', text = text.drop_front();
    else if (text[0] == '%' && text.size() > 2 && isLetter(text[1]) &&
             !isDigit(text[2]) && text[2] != '[')
      result += '%';
  }
  return result;
}

const PragmaLoopHintInfo *unroll_hint(const Token &token) {
  if (token.isNot(tok::annot_pragma_loop_hint))
    return nullptr;
  const auto *hint =
      static_cast<const PragmaLoopHintInfo *>(token.getAnnotationValue());
  return is_word(hint->PragmaName, "unroll") ||
                 is_word(hint->PragmaName, "nounroll")
             ? hint
             : nullptr;
}

class Respeller {
public:
  Respeller(Tokens tokens, Preprocessor &preprocessor)
      : tokens(tokens), preprocessor(preprocessor), names(tokens) {}

  void find_edits() {
    for (size_t place = 0; tokens[place].isNot(tok::eof); ++place) {
      const Token &token = tokens[place];
      if (token.is(tok::identifier))
        call_of_template(place);
      else if (token.isOneOf(tok::semi, tok::l_brace, tok::r_brace))
        is_in_declaration = false;
      else if (token.is(tok::kw_friend))
        is_in_declaration = true;
      else if (token.is(tok::lesslessless))
        launch(place);
      else if (token.is(tok::annot_pragma_loop_hint))
        loop_hint(place);
      else if (token.is(tok::kw_asm))
        assembly(place);
      else if (token.isOneOf(tok::numeric_constant, tok::kw___null))
        order_with_null(place);
      else if (starts_template(tokens, place))
        template_declaration(place);
    }
  }

  bool has_edits() const { return !edits.empty(); }

  std::vector<Token> edited() {
    llvm::stable_sort(edits, [](const Edit &first, const Edit &second) {
      return first.removed.begin < second.removed.begin;
    });
    std::vector<Token> result;
    result.reserve(tokens.size() + edits.size());
    size_t copied = 0;
    for (const Edit &edit : edits) {
      if (edit.removed.begin < copied)
        continue;
      llvm::append_range(result,
                         tokens.slice(copied, edit.removed.begin - copied));
      llvm::append_range(result, edit.inserted);
      copied = edit.removed.end;
    }
    llvm::append_range(result, tokens.drop_front(copied));
    return result;
  }

private:
  struct Edit {
    Span removed;
    SmallVector<Token, 2> inserted;
  };

  Token word(StringRef text, size_t place) {
    return make_word(preprocessor.getIdentifierInfo(text),
                     tokens[place].getLocation());
  }
  Token mark(tok::TokenKind kind, size_t place) {
    return make_token(kind, tokens[place].getLocation());
  }
  void insert(size_t place, std::initializer_list<Token> inserted) {
    edits.push_back({{place, place}, inserted});
  }

  // `kernel<<<{2, 3}, {8, 4}>>>`
  void launch(size_t open) {
    size_t place = open + 1;
    for (int argument = 0; argument < 2; ++argument, ++place) {
      if (tokens[place].is(tok::l_brace))
        insert(place, {mark(tok::coloncolon, place), word("dim3", place)});
      while (!tokens[place].isOneOf(tok::comma, tok::greatergreatergreater,
                                    tok::semi, tok::eof))
        place = opens(tokens[place])
                    ? after_brackets(tokens, place).value_or(place + 1)
                    : place + 1;
      if (tokens[place].isNot(tok::comma))
        return;
    }
  }

  // `#pragma unroll` with a negative count, or not directly before a loop.
  void loop_hint(size_t place) {
    const PragmaLoopHintInfo *hint = unroll_hint(tokens[place]);
    if (!hint)
      return;
    const Token &next = tokens[place + 1];
    const bool may_lead_to_loop =
        !unroll_hint(next) &&
        next.isOneOf(tok::kw_for, tok::kw_while, tok::kw_do, tok::l_square,
                     tok::annot_pragma_loop_hint);
    if (!may_lead_to_loop ||
        (!hint->Toks.empty() && hint->Toks[0].is(tok::minus)))
      edits.push_back({{place, place + 1}, {}});
  }

  // `asm("mov.u32 %0, %laneid;" : "=r"(lane))`
  void assembly(size_t keyword) {
    size_t open = keyword + 1;
    while (tokens[open].isOneOf(tok::kw_volatile, tok::kw_inline))
      ++open;
    SmallVector<std::string, 4> pieces;
    size_t end = open + 1;
    for (; tokens[end].is(tok::string_literal); ++end)
      pieces.push_back(preprocessor.getSpelling(tokens[end]));
    if (!tokens[end].isOneOf(tok::colon, tok::coloncolon))
      return;
    // A macro may have parted a register's name from its percent sign.
    for (size_t index = 0; index < pieces.size(); ++index) {
      std::string text = pieces[index];
      const size_t first = index;
      while (StringRef(text).ends_with("%\"") && index + 1 < pieces.size() &&
             pieces[index + 1][0] == '"')
        text.pop_back(), text += pieces[++index].substr(1);
      const std::string doubled = with_doubled_percents(text);
      if (doubled == text)
        continue;
      Token string = mark(tok::string_literal, open + 1 + first);
      preprocessor.CreateString(doubled, string, string.getLocation(),
                                string.getLocation());
      edits.push_back({{open + 1 + first, open + 2 + index}, {string}});
    }
  }

  void template_declaration(size_t keyword) {
    is_in_declaration = true;
    const auto head = template_list(tokens, keyword + 1);
    const auto function = declarator_at(tokens, head ? head->end : keyword + 1);
    if (function && head)
      repeated_parameters(*head, *function);
    else if (function)
      explicit_instantiation(keyword, *function);
  }

  // `template <int N> void Runner::go<N>() {}`
  void repeated_parameters(const TemplateList &head,
                           const Declarator &function) {
    const auto arguments = template_list(tokens, function.name + 1);
    const auto repeats = [&](Span parameter, Span argument) {
      const bool is_pack = tokens[argument.begin + 1].is(tok::ellipsis);
      return argument.end == argument.begin + 1 + is_pack &&
             name_of(tokens[argument.begin]) &&
             name_of(tokens[argument.begin]) ==
                 name_of(tokens[parameter.end - 1]);
    };
    // In `Box<T> (max)(T)`, the arguments are those of the result's type.
    const auto after = after_brackets(tokens, function.parameters);
    if (arguments && !head.items.empty() && after &&
        !tokens[*after].isOneOf(tok::l_paren, tok::l_square) &&
        std::equal(head.items.begin(), head.items.end(),
                   arguments->items.begin(), arguments->items.end(), repeats))
      edits.push_back({{function.name + 1, function.parameters}, {}});
  }

  // `template int twice<int>(int);` need not repeat its template's spaces.
  void explicit_instantiation(size_t keyword, const Declarator &function) {
    const FunctionTemplates *known =
        names.function_templates(tokens[function.name]);
    const bool is_standard = tokens[function.name - 1].is(tok::coloncolon) &&
                             is_word(tokens[function.name - 2], "std");
    if (!known || !known->spaces || is_standard)
      return;
    const size_t place = keyword + 1;
    const Token open = mark(tok::l_paren, place),
                close = mark(tok::r_paren, place);
    for (size_t space : *known->spaces) {
      const StringRef name = name_of(tokens[space])->getName();
      if (llvm::none_of(function.spaces,
                        [&](size_t own) { return is_word(tokens[own], name); }))
        insert(place, {word("__attribute__", place), open, open,
                       word(name, place), close, close});
    }
  }

  void call_of_template(size_t name) {
    if (is_in_declaration || name < 2 || tokens[name + 1].isNot(tok::less))
      return;
    const FunctionTemplates *known = names.function_templates(tokens[name]);
    if (!known || names.has(tokens[name], Names::kClass | Names::kAlias))
      return;
    const auto arguments = template_list(tokens, name + 1);
    if (!arguments ||
        !tokens[arguments->end].isOneOf(tok::l_paren, tok::lesslessless))
      return;
    if (lacks_template_keyword(name, *arguments))
      insert(name, {word("template", name)});
    for (const auto [index, argument] : llvm::enumerate(arguments->items))
      if (index < 64 && known->type_parameters >> index & 1 &&
          lacks_typename(argument))
        insert(argument.begin, {word("typename", argument.begin)});
  }

  // `Scale<T>::by<N>(x)` and `scale.by<N>(x)`, unless they could be meant as
  // comparisons: `f(a.by < b, c > (d))` or `g<T::by < 4>(x)`.
  bool lacks_template_keyword(size_t name,
                              const TemplateList &arguments) const {
    const Token &joint = tokens[name - 1], &owner = tokens[name - 2];
    for (const Token &token : tokens.slice(name, arguments.end - name))
      if (token.isOneOf(tok::ampamp, tok::pipepipe, tok::question, tok::pipe,
                        tok::caret, tok::equalequal, tok::exclaimequal) &&
          names.has(tokens[name], Names::kValue | Names::kField))
        return false;
    if (joint.isOneOf(tok::period, tok::arrow))
      return arguments.items.size() <= 1 ||
             !names.has(tokens[name], Names::kField | Names::kValue);
    const bool may_be_class = owner.isOneOf(tok::identifier, tok::greater,
                                            tok::greatergreater, tok::r_paren);
    return joint.is(tok::coloncolon) && may_be_class &&
           !is_word(owner, "std") && !names.has(owner, Names::kNamespace) &&
           !names.has(tokens[name], Names::kValue);
  }

  // `Traits::Value` or `Traits<T>::Value`, where only types are called `Value`.
  bool lacks_typename(Span argument) const {
    size_t place = argument.begin;
    while (name_of(tokens[place]) && place + 1 < argument.end) {
      const auto list = template_list(tokens, place + 1);
      const size_t joint = list ? list->end : place + 1;
      if (tokens[joint].isNot(tok::coloncolon))
        return false;
      place = joint + 1;
    }
    return place > argument.begin && place + 1 == argument.end &&
           names.has(tokens[place], Names::kClass | Names::kAlias) &&
           !names.has(tokens[place], Names::kValue);
  }

  // `p > 0` and `NULL < s.p`, which only device code may have. The zero becomes
  // a null pointer if the other side is a pointer, and otherwise stays a
  // number.
  void order_with_null(size_t zero) {
    const Token &token = tokens[zero];
    const bool is_zero =
        token.is(tok::kw___null) ||
        (token.getLength() == 1 &&
         preprocessor.getSpellingOfSingleCharacterNumericConstant(token) == 0);
    // A signature must be the same on both sides.
    if (!is_zero || zero < 3 || is_in_declaration ||
        !preprocessor.getLangOpts().CUDAIsDevice)
      return;
    const Span other = ordered_with(zero);
    if (other.begin == other.end ||
        preprocessor.getSourceManager().isInSystemHeader(
            tokens[other.begin].getLocation()) ||
        !was_declared_as_pointer(other.end - 1))
      return;
    const Token open = mark(tok::l_paren, zero),
                close = mark(tok::r_paren, zero);
    Edit edit{{zero, zero + 1},
              {open, word("false", zero), mark(tok::question, zero),
               word("__hipparcos_zero_for", zero), open}};
    llvm::append_range(edit.inserted,
                       tokens.slice(other.begin, other.end - other.begin));
    edit.inserted.insert(edit.inserted.end(),
                         {close, mark(tok::colon, zero), token, close});
    edits.push_back(edit);
  }

  // The name, or chain of members, that is all of the other side of a `<` or
  // `>`. It is empty if there is none.
  Span ordered_with(size_t zero) const {
    const auto orders = [&](size_t place) {
      return tokens[place].isOneOf(tok::less, tok::greater, tok::lessequal,
                                   tok::greaterequal);
    };
    const auto separates = [&](size_t place) {
      return tokens[place].isOneOf(tok::ampamp, tok::pipepipe, tok::question,
                                   tok::semi, tok::equal, tok::kw_return);
    };
    const auto is_name = [&](size_t place) {
      return tokens[place].isOneOf(tok::identifier, tok::kw_this);
    };
    const auto joins = [&](size_t place) {
      return tokens[place].isOneOf(tok::period, tok::arrow);
    };
    Span other{zero - 2, zero - 1};
    if (!orders(zero - 1))
      other = {zero + 2, zero + 3};
    while (other.begin > 2 && joins(other.begin - 1) &&
           is_name(other.begin - 2))
      other.begin -= 2;
    while (joins(other.end) && is_name(other.end + 1))
      other.end += 2;
    const size_t before = std::min(other.begin, zero) - 1,
                 after = std::max(other.end, zero + 1);
    const bool is_whole =
        (separates(before) || tokens[before].is(tok::l_paren)) &&
        (separates(after) || tokens[after].is(tok::r_paren));
    const bool is_comparison = (orders(zero - 1) || orders(zero + 1)) &&
                               is_name(other.begin) &&
                               name_of(tokens[other.end - 1]);
    return is_whole && is_comparison ? other : Span{};
  }

  // By the last thing before it that looks like its declaration. This guess
  // only spares other comparisons the respelling.
  bool was_declared_as_pointer(size_t name) const {
    const size_t first =
        std::max(name, kDeclarationReach + kPadding) - kDeclarationReach;
    for (size_t place = name; place-- > first;) {
      if (name_of(tokens[place]) != name_of(tokens[name]))
        continue;
      size_t star = place - 1;
      while (star > 1 && tokens[star].isOneOf(tok::kw_restrict, tok::kw_const))
        --star;
      if (tokens[star].is(tok::star) && may_end_type(tokens[star - 1]))
        return true;
      if (tokens[star].isOneOf(tok::identifier, tok::amp, tok::kw_auto) ||
          (tokens[star].isNot(tok::star) && may_end_type(tokens[star])))
        return false;
    }
    return false;
  }

  bool may_end_type(const Token &token) const {
    if (token.is(tok::identifier))
      return names.has(token, Names::kClass | Names::kAlias) ||
             !names.has(token, Names::kValue | Names::kField);
    return token.isOneOf(tok::star, tok::greater, tok::kw_const) ||
           token.isSimpleTypeSpecifier(preprocessor.getLangOpts());
  }

  Tokens tokens;
  Preprocessor &preprocessor;
  const Names names;
  std::vector<Edit> edits;
  // In the part of a template's or a friend's declaration that precedes its
  // body.
  bool is_in_declaration = false;
};

} // namespace

void respell(std::vector<Token> &tokens, Preprocessor &preprocessor) {
  Respeller respeller(tokens, preprocessor);
  respeller.find_edits();
  if (respeller.has_edits())
    tokens = respeller.edited();
}

} // namespace hipparcos
