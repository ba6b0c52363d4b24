#include "names.h"

#include <clang/Basic/IdentifierTable.h>

namespace hipparcos {
namespace {

bool names_space(const Token &token) {
  return is_word(token, "host") || is_word(token, "device");
}

bool ends_search_for_function(const Token &token) {
  return token.isOneOf(tok::eof, tok::semi, tok::l_brace, tok::r_brace,
                       tok::equal, tok::kw_template, tok::kw_operator,
                       tok::kw_class, tok::kw_struct, tok::kw_union,
                       tok::kw_using, tok::kw_requires);
}

// `typename T::Size N` is a value.
bool is_type_parameter(Tokens tokens, Span parameter) {
  return tokens[parameter.begin].isOneOf(tok::kw_class, tok::kw_typename) &&
         !tokens[parameter.begin + 1].is(tok::coloncolon) &&
         !tokens[parameter.begin + 2].isOneOf(tok::coloncolon, tok::less);
}

} // namespace

std::optional<Declarator> declarator_at(Tokens tokens, size_t start) {
  Declarator found;
  for (size_t place = start; !ends_search_for_function(tokens[place]);) {
    size_t next = place + 1;
    if (name_of(tokens[place])) {
      if (const auto list = template_list(tokens, next))
        next = list->end;
      if (tokens[next].is(tok::l_paren)) {
        found.name = place, found.parameters = next;
        return found;
      }
    } else if (opens(tokens[place])) {
      next = after_brackets(tokens, place).value_or(next);
      for (size_t inner = place; inner < next; ++inner)
        if (tokens[place - 1].is(tok::kw___attribute) &&
            names_space(tokens[inner]))
          found.spaces.push_back(inner);
    }
    place = next;
  }
  return std::nullopt;
}

bool starts_template(Tokens tokens, size_t place) {
  return tokens[place].is(tok::kw_template) &&
         (place == 0 ||
          !tokens[place - 1].isOneOf(tok::coloncolon, tok::period, tok::arrow));
}

Names::Names(Tokens tokens) : tokens(tokens) {
  tok::TokenKind statement = tok::unknown;
  for (size_t place = 0; tokens[place].isNot(tok::eof); ++place) {
    const Token &token = tokens[place];
    if (token.is(tok::identifier) && place > 0)
      note_use(place, statement);
    else if (token.isOneOf(tok::kw_typedef, tok::kw_static))
      statement = token.getKind();
    else if (token.isOneOf(tok::semi, tok::l_brace))
      statement = tok::unknown;
    else if (token.is(tok::kw_enum))
      note_enumerators(place);
    else if (starts_template(tokens, place))
      note_template(place);
  }
}

// `statement` is the `typedef` or `static` that the statement has had, if any.
void Names::note_use(size_t place, tok::TokenKind statement) {
  const Token &before = tokens[place - 1], &after = tokens[place + 1];
  const bool ends_declarator =
      after.isOneOf(tok::semi, tok::l_square, tok::l_brace);
  unsigned use = 0;
  if (before.is(tok::kw_namespace))
    use = kNamespace;
  else if (before.isOneOf(tok::kw_class, tok::kw_struct, tok::kw_union,
                          tok::kw_enum))
    use = kClass;
  else if (before.isOneOf(tok::period, tok::arrow))
    use = after.isOneOf(tok::l_paren, tok::less) ? 0 : unsigned(kField);
  else if (before.isOneOf(tok::kw_using, tok::kw_typename))
    use = after.is(tok::equal) ? unsigned(kAlias) : 0;
  else if (ends_declarator && statement == tok::kw_typedef)
    use = kAlias;
  else if (after.is(tok::equal) ||
           (ends_declarator && statement == tok::kw_static))
    use = kValue;
  else if (ends_declarator || after.isOneOf(tok::comma, tok::colon))
    use = kField;
  if (use)
    uses[name_of(tokens[place])] |= use;
}

void Names::note_enumerators(size_t keyword) {
  size_t open = keyword;
  while (!tokens[open].isOneOf(tok::l_brace, tok::semi, tok::r_paren, tok::eof))
    ++open;
  if (tokens[open].isNot(tok::l_brace))
    return;
  const size_t end = after_brackets(tokens, open).value_or(open);
  for (size_t place = open + 1; place < end; ++place)
    if (name_of(tokens[place]) &&
        tokens[place - 1].isOneOf(tok::l_brace, tok::comma))
      uses[name_of(tokens[place])] |= kValue;
}

void Names::note_template(size_t keyword) {
  const auto head = template_list(tokens, keyword + 1);
  if (!head || head->items.empty())
    return;
  const auto function = declarator_at(tokens, head->end);
  // A definition outside its class tells nothing new, and may have the class's
  // head.
  if (!function || tokens[function->name - 1].is(tok::coloncolon))
    return;
  const auto [entry, is_first] =
      templates.try_emplace(name_of(tokens[function->name]));
  FunctionTemplates &known = entry->second;
  for (size_t index = 0; index < std::min<size_t>(head->items.size(), 64);
       ++index)
    if (!is_type_parameter(tokens, head->items[index]))
      known.type_parameters &= ~(1ull << index);
  const auto is_same = [&](size_t first, size_t second) {
    return name_of(tokens[first]) == name_of(tokens[second]);
  };
  if (is_first)
    known.spaces = function->spaces;
  else if (known.spaces &&
           !std::is_permutation(known.spaces->begin(), known.spaces->end(),
                                function->spaces.begin(),
                                function->spaces.end(), is_same))
    known.spaces.reset();
}

bool Names::has(const Token &token, unsigned wanted) const {
  return name_of(token) && uses.lookup(name_of(token)) & wanted;
}

const FunctionTemplates *Names::function_templates(const Token &token) const {
  const auto found =
      name_of(token) ? templates.find(name_of(token)) : templates.end();
  return found == templates.end() ? nullptr : &found->second;
}

} // namespace hipparcos
