#include "postponed.h"

#include <clang/AST/ASTLambda.h>
#include <clang/Basic/DiagnosticSema.h>

namespace hipparcos {
namespace {

// nvcc does report wrong syntax and unknown names in a template that is never
// used.
bool may_wait(unsigned id) {
  static constexpr unsigned ids[] = {
      diag::err_call_incomplete_argument,
      diag::err_call_incomplete_return,
      diag::err_incomplete_member_access,
      diag::err_incomplete_nested_name_spec,
      diag::err_incomplete_type,
      diag::err_invalid_incomplete_type_use,
      diag::err_new_incomplete_or_sizeless_type,
      diag::err_no_member,
      diag::err_no_member_suggest,
      diag::err_sizeof_alignof_incomplete_or_sizeless_type,
      diag::err_subscript_incomplete_or_sizeless_type,
      diag::err_template_instantiate_undefined,
      diag::err_typecheck_arithmetic_incomplete_or_sizeless_type,
      diag::err_typecheck_assign_const,
      diag::err_typecheck_decl_incomplete_type,
      diag::err_typecheck_incomplete_tag};
  return llvm::is_contained(ids, id);
}

} // namespace

bool Postponed::absorbs(const Diagnostic &error) {
  FunctionDecl *current = template_being_read();
  if (!current || function)
    return current && current == function;
  if (!seen.insert(current).second || !may_wait(error.getID()))
    return false;
  const auto found = body_of(current);
  if (!found)
    return false;
  function = current, body = *found;
  first_error = StoredDiagnostic(DiagnosticsEngine::Error, error);
  return true;
}

FunctionDecl *Postponed::template_being_read() const {
  // An instantiation that fails leaves more than this body invalid.
  if (sema.inTemplateInstantiation())
    return nullptr;
  FunctionDecl *outermost = nullptr;
  for (DeclContext *context = sema.CurContext; context;
       context = context->getLexicalParent())
    if (auto *around = dyn_cast<FunctionDecl>(context))
      outermost = around;
  if (!outermost || !outermost->isDependentContext() ||
      !outermost->willHaveBody() || isLambdaCallOperator(outermost))
    return nullptr;
  // The rest of the file may need these bodies.
  const bool is_needed_early =
      outermost->isConstexpr() ||
      outermost->getReturnType()->getContainedAutoType();
  return is_needed_early ? nullptr : outermost;
}

// With a constructor's initialisers.
std::optional<Span> Postponed::body_of(const FunctionDecl *function) const {
  const Tokens tokens = source.tokens();
  const auto last = source.find(function->getTypeSpecEndLoc());
  std::optional<size_t> begin, place = last ? std::optional(*last + 1) : last;
  while (place && !tokens[*place].isOneOf(tok::semi, tok::kw_try, tok::eof)) {
    const Token &token = tokens[*place];
    const bool initialises =
        begin &&
        !tokens[*place - 1].isOneOf(tok::r_paren, tok::r_brace, tok::ellipsis);
    if (!begin && token.isOneOf(tok::colon, tok::l_brace))
      begin = place;
    place = opens(token) ? after_brackets(tokens, *place) : *place + 1;
    if (place && token.is(tok::l_brace) && !initialises)
      return Span{*begin, *place};
  }
  return std::nullopt;
}

void Postponed::finish() {
  FunctionDecl *const done = std::exchange(function, nullptr);
  const Tokens tokens =
      source.tokens().slice(body.begin, body.end - body.begin);
  // Having met an error, the parser may have strayed from the body.
  if (done->isInvalidDecl() || !done->getBody() ||
      done->getBody()->getEndLoc() != tokens.back().getLocation()) {
    DiagnosticsEngine &engine = sema.getDiagnostics();
    engine.Report(first_error.getLocation(),
                  engine.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
        << first_error.getMessage();
    return;
  }
  done->setBody(nullptr);
  if (auto *constructor = dyn_cast<CXXConstructorDecl>(done))
    constructor->setNumCtorInitializers(0);
  CachedTokens cached(tokens.begin(), tokens.end());
  Decl *const pattern = done->getDescribedFunctionTemplate();
  sema.MarkAsLateParsedTemplate(done, pattern ? pattern : done, cached);
  put_back.emplace_back(done, tokens.back().getLocation());
}

void Postponed::check_calls() const {
  for (const auto &[late, end] : put_back)
    check_calls_in(late->getBody(), end);
}

void Postponed::check_calls_in(const Stmt *statement,
                               SourceLocation end) const {
  if (!statement)
    return;
  for (const Stmt *child : statement->children())
    check_calls_in(child, end);
  const auto *name = dyn_cast<DeclRefExpr>(statement);
  const auto *callee = name ? dyn_cast<FunctionDecl>(name->getDecl()) : nullptr;
  if (!callee || isa<CXXMethodDecl>(callee) || callee->getBuiltinID())
    return;
  if (const FunctionTemplateDecl *pattern = callee->getPrimaryTemplate())
    callee = pattern->getTemplatedDecl();
  const SourceLocation declared = callee->getFirstDecl()->getLocation();
  if (declared.isInvalid() ||
      !sema.getSourceManager().isBeforeInTranslationUnit(end, declared))
    return;
  DiagnosticsEngine &engine = sema.getDiagnostics();
  engine.Report(name->getLocation(),
                engine.getCustomDiagID(
                    DiagnosticsEngine::Error,
                    "%0 has an overload after this template, which is read "
                    "late; complete the types that it uses before it"))
      << callee;
}

} // namespace hipparcos
