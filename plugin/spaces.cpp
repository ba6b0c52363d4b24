#include "spaces.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/SourceManager.h>

namespace hipparcos {
namespace {

template <class Attribute> bool has_written(const FunctionDecl *function) {
  return llvm::any_of(
      function->specific_attrs<Attribute>(),
      [](const Attr *attribute) { return !attribute->isImplicit(); });
}

bool is_bare(const FunctionDecl *function) {
  return !has_written<CUDAHostAttr>(function) &&
         !has_written<CUDADeviceAttr>(function) &&
         !function->hasAttr<CUDAGlobalAttr>();
}

// The space without what clang infers for lambdas and `constexpr` functions.
Space written_space(const FunctionDecl *function) {
  if (function->hasAttr<CUDAGlobalAttr>())
    return Space::Kernel;
  if (!has_written<CUDADeviceAttr>(function))
    return Space::Host;
  return has_written<CUDAHostAttr>(function) ? Space::Both : Space::Device;
}

void write_space(FunctionDecl *function, Space space) {
  ASTContext &context = function->getASTContext();
  function->dropAttrs<CUDAHostAttr, CUDADeviceAttr>();
  if (space == Space::Kernel)
    return function->addAttr(CUDAGlobalAttr::Create(context));
  if (space != Space::Device)
    function->addAttr(CUDAHostAttr::Create(context));
  if (space != Space::Host)
    function->addAttr(CUDADeviceAttr::Create(context));
}

void add_implicit_host(FunctionDecl *function) {
  if (!function->hasAttr<CUDAHostAttr>())
    function->addAttr(CUDAHostAttr::CreateImplicit(function->getASTContext()));
}

// Visits each declaration of a function, and of what is instantiated from it.
void for_each_version(FunctionDecl *function,
                      llvm::function_ref<void(FunctionDecl *)> visit) {
  for (FunctionDecl *declaration : function->redecls())
    visit(declaration);
  if (const auto *pattern = function->getDescribedFunctionTemplate())
    for (FunctionDecl *instance : pattern->specializations())
      if (instance->isTemplateInstantiation())
        visit(instance);
  const auto *record = dyn_cast<CXXRecordDecl>(function->getDeclContext());
  if (!record || !record->getDescribedClassTemplate())
    return;
  for (const auto *instance :
       record->getDescribedClassTemplate()->specializations())
    for (Decl *member : instance->decls())
      if (member->getAsFunction() &&
          member->getLocation() == function->getFirstDecl()->getLocation())
        for_each_version(member->getAsFunction(), visit);
}

bool specialises_function_template(const FunctionDecl *function) {
  const unsigned lists = function->getNumTemplateParameterLists();
  return lists > 0 && !function->getDescribedFunctionTemplate() &&
         function->getTemplateParameterList(lists - 1)->size() == 0;
}

DeclContextLookupResult namesakes(const FunctionDecl *function) {
  return function->getDeclContext()->getRedeclContext()->lookup(
      function->getDeclName());
}

} // namespace

Space space_of(const FunctionDecl *function) {
  const Space written = written_space(function);
  // nvcc's --expt-relaxed-constexpr is always on.
  if (written == Space::Device && function->isConstexpr() &&
      function->hasAttr<CUDAHostAttr>() && !isLambdaCallOperator(function))
    return Space::Both;
  if (written != Space::Host || !function->hasAttr<CUDADeviceAttr>())
    return written;
  return function->hasAttr<CUDAHostAttr>() ? Space::Both : Space::Device;
}

bool follows_caller(const FunctionDecl *function) {
  if (isLambdaCallOperator(function))
    return is_bare(function);
  return function->isImplicit() || function->isDefaulted();
}

const FunctionDecl *governing_function(const DeclContext *context) {
  for (; context; context = context->getParent())
    if (const auto *function = dyn_cast<FunctionDecl>(context);
        function && !follows_caller(function))
      return function;
  return nullptr;
}

void Spaces::declare(FunctionDecl *function) {
  if (function->hasAttr<CUDAGlobalAttr>() ||
      isa<CXXDeductionGuideDecl>(function))
    return;
  if (isLambdaCallOperator(function))
    return open_to_host(function);
  if (!function->getDeclName())
    return;
  if (join_earlier(function))
    return;
  if (specialises_function_template(function))
    specialise(function);
  open_to_host(function);
  if (is_bare(function) &&
      isa<CXXConstructorDecl, CXXDestructorDecl>(function) &&
      function->param_empty())
    open_if_empty(cast<CXXMethodDecl>(function));
}

// nvcc runs no empty constructor or destructor for a device's variables, so it
// needs no space.
void Spaces::open_if_empty(CXXMethodDecl *function) {
  const Tokens body = after_parameters(function);
  if (body.empty() || body[0].isNot(tok::l_brace) ||
      body[1].isNot(tok::r_brace))
    return;
  const auto open = [&](FunctionDecl *version) {
    add_implicit_host(version);
    version->addAttr(CUDADeviceAttr::CreateImplicit(sema.Context));
  };
  if (!function->getQualifier())
    return open(function);
  // One that is defined outside its class is always compiled, with those of the
  // members, which must then be plain data.
  if (!function->getParent()->hasTrivialCopyConstructor())
    return;
  open(function);
  for (NamedDecl *namesake : namesakes(function))
    if (auto *declared = dyn_cast<FunctionDecl>(namesake);
        declared && declared->param_empty())
      for_each_version(declared, open);
}

void Spaces::settle(FunctionDecl *function) {
  const auto found = disguised.find(function);
  if (found == disguised.end())
    return;
  for (FunctionDecl *declaration : function->redecls()) {
    write_space(declaration, found->second);
    open_to_host(declaration);
  }
  disguised.erase(found);
}

void Spaces::specialise(FunctionDecl *function) {
  const Space own = written_space(function);
  std::optional<Space> other;
  for (const NamedDecl *namesake : namesakes(function)) {
    const auto *pattern = dyn_cast<FunctionTemplateDecl>(namesake);
    if (!pattern)
      continue;
    const Space space = written_space(pattern->getTemplatedDecl());
    if (space == own)
      return;
    if (!other ||
        pattern->getTemplatedDecl()->param_size() == function->param_size())
      other = space;
  }
  if (!other || (other == Space::Kernel && !is_bare(function)))
    return;
  if (!is_bare(function))
    disguised[function] = own;
  write_space(function, *other);
}

// Returns whether an earlier function has the same signature.
bool Spaces::join_earlier(FunctionDecl *function) {
  const Space own = written_space(function);
  SmallVector<NamedDecl *, 2> same;
  const DeclContextLookupResult all = namesakes(function);
  const auto differs = [&](const NamedDecl *namesake) {
    const FunctionDecl *other = namesake->getUnderlyingDecl()->getAsFunction();
    return other &&
           (written_space(other) != own || other->hasAttr<CUDADeviceAttr>());
  };
  if (llvm::none_of(all, differs))
    return false;
  for (NamedDecl *namesake : all)
    if (FunctionDecl *other = namesake->getUnderlyingDecl()->getAsFunction())
      if (!sema.IsOverload(function, other, /*UseMemberUsingDeclRules=*/false,
                           /*ConsiderCudaAttrs=*/false))
        same.push_back(namesake);
  for (NamedDecl *namesake : same) {
    const FunctionDecl *earlier = namesake->getAsFunction();
    if (!earlier || written_space(earlier) != own)
      continue;
    if (earlier->hasAttr<CUDAHostAttr>() &&
        earlier->hasAttr<CUDADeviceAttr>()) {
      add_implicit_host(function);
      if (!function->hasAttr<CUDADeviceAttr>())
        function->addAttr(CUDADeviceAttr::CreateImplicit(sema.Context));
    }
    return true;
  }
  if (same.size() == 1 && same[0]->getAsFunction() &&
      redeclares(function, same[0]->getAsFunction())) {
    merge(function, same[0]->getAsFunction());
    return true;
  }
  for (NamedDecl *namesake : same)
    if (FunctionDecl *twin = namesake->getUnderlyingDecl()->getAsFunction();
        own == Space::Host && written_space(twin) == Space::Device)
      for_each_version(twin, [](FunctionDecl *version) {
        version->dropAttr<CUDAHostAttr>();
      });
  return !same.empty();
}

// Of two with one signature and different spaces. Programs that are written for
// clang, and our headers, give a function one body for each side.
bool Spaces::redeclares(const FunctionDecl *function,
                        const FunctionDecl *earlier) const {
  if (earlier->hasAttr<CUDAGlobalAttr>())
    return false;
  if (function->getQualifier())
    return true;
  if (isa<CXXMethodDecl>(function) || is_in_library(earlier))
    return false;
  if (written_space(function) == Space::Both ||
      written_space(earlier) == Space::Both)
    return true;
  if (function->getLexicalDeclContext()->isRecord())
    return is_bare(function);
  // A program may give the device its own form of another project's function.
  if (sema.getSourceManager().isInSystemHeader(earlier->getLocation()) &&
      is_bare(earlier))
    return false;
  const Tokens rest = after_parameters(function);
  const bool defines =
      !rest.empty() && rest[0].isOneOf(tok::l_brace, tok::kw_try);
  return defines && !earlier->isDefined() &&
         (is_bare(function) || is_bare(earlier));
}

// A declaration that names no space adds none.
void Spaces::merge(FunctionDecl *function, FunctionDecl *earlier) {
  const Space space = is_bare(function)  ? written_space(earlier)
                      : is_bare(earlier) ? written_space(function)
                                         : Space::Both;
  const bool has_twin = written_space(earlier) == Space::Device &&
                        !earlier->hasAttr<CUDAHostAttr>();
  const auto give_space = [&](FunctionDecl *version) {
    write_space(version, space);
    if (!has_twin)
      open_to_host(version);
  };
  give_space(function);
  for_each_version(earlier, give_space);
}

void Spaces::open_to_host(FunctionDecl *function) {
  if (written_space(function) != Space::Device)
    return;
  // The host has its own forms of the C library and of `new`.
  const DeclarationName name = function->getDeclName();
  const bool is_reserved =
      function->getIdentifier() && function->getName().starts_with("__");
  if ((is_in_library(function) && !is_reserved) ||
      (name.isAnyOperatorNewOrDelete() && !isa<CXXMethodDecl>(function)))
    return;
  add_implicit_host(function);
  // The host side reads the body for its result's type, and must not judge it
  // as host code.
  if (!sema.getLangOpts().CUDAIsDevice && !isLambdaCallOperator(function) &&
      function->getReturnType()->getContainedAutoType())
    function->setImplicitlyInline();
}

// The tokens from a function's body, or from what stands in its place.
Tokens Spaces::after_parameters(const FunctionDecl *function) const {
  const Tokens tokens = source.tokens();
  const auto last = source.find_recent(function->getTypeSpecEndLoc());
  if (!last)
    return {};
  size_t place = *last + 1;
  while (!tokens[place].isOneOf(tok::l_brace, tok::kw_try, tok::colon,
                                tok::semi, tok::comma, tok::equal, tok::eof))
    place = opens(tokens[place])
                ? after_brackets(tokens, place).value_or(place + 1)
                : place + 1;
  return tokens.drop_front(place);
}

// Whether it is part of the C or C++ library, or our device's form of such a
// part.
bool Spaces::is_in_library(const Decl *declaration) const {
  const SourceManager &files = sema.getSourceManager();
  const SourceLocation location =
      files.getExpansionLoc(declaration->getLocation());
  if (!files.isInSystemHeader(location))
    return location.isInvalid();
  const StringRef file = files.getFilename(location);
  return declaration->isInStdNamespace() || file.contains("hipparcos/maths") ||
         file.ends_with("hipparcos/c_library.h") ||
         (declaration->getDeclContext()->isExternCContext() &&
          !declaration->hasAttr<CUDADeviceAttr>());
}

} // namespace hipparcos
