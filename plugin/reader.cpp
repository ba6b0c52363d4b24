#include "reader.h"

#include "lambda_traits.h"
#include "reach.h"
#include "shared.h"

#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/ExternalSemaSource.h>

namespace hipparcos {
namespace {

// clang asks this after its last instantiation, and before it gives the
// diagnostics that it has deferred.
struct EndOfFile : ExternalSemaSource {
  void
  ReadDeclsToCheckForDeferredDiags(llvm::SmallSetVector<Decl *, 4> &) override {
    Reader::current->finish();
  }
};

} // namespace

Reader::Reader(CompilerInstance &compiler,
               std::unique_ptr<ASTConsumer> generator, bool delays)
    : Delay(std::move(generator), delays), compiler(compiler),
      leniency(new Leniency(compiler.getDiagnostics())) {
  current = this;
  compiler.getDiagnostics().setClient(leniency);
  compiler.getFrontendOpts().SkipFunctionBodies = true;
}

void Reader::InitializeSema(Sema &initialised) {
  Delay::InitializeSema(initialised);
  sema = &initialised;
  source.emplace(*sema);
  spaces.emplace(*sema, *source);
  postponed.emplace(*sema, *source);
  leniency->start(*sema, *postponed);
  sema->getPreprocessor().setTokenWatcher([this](const Token &token) {
    source->watch(token);
    postponed->poll();
  });
  hook_declarations();
  if (sema->TUKind == TU_Complete)
    sema->addExternalSource(new EndOfFile);
  if (sema->getLangOpts().CUDAIsDevice) {
    // With this, device code may name host functions. It is off again before
    // code is generated, where it would mean much more.
    compiler.getLangOpts().HIPStdPar = true;
  }
}

// As if the file began with `#pragma clang attribute push`.
void Reader::hook_declarations() {
  IdentifierInfo *const name =
      sema->getPreprocessor().getIdentifierInfo(kHookAttribute);
  ParsedAttr *const attribute =
      attribute_pool.create(name, {}, {}, nullptr, 0, ParsedAttr::Form::GNU());
  attribute->setIsPragmaClangAttribute();
  const Sema::PragmaAttributeEntry entry{
      {},
      attribute,
      {attr::SubjectMatchRule_function, attr::SubjectMatchRule_variable},
      true};
  sema->PragmaAttributeStack.push_back({{}, name, {entry}});
}

void Reader::declare(Decl *declaration) {
  if (declaration->isInvalidDecl())
    return;
  if (auto *function = dyn_cast<FunctionDecl>(declaration))
    spaces->declare(function);
  else if (auto *variable = dyn_cast<VarDecl>(declaration))
    leave_unconstructed(*sema, variable);
}

// nvcc takes device code out before the host's compiler reads the file.
bool Reader::shouldSkipFunctionBody(Decl *declaration) {
  FunctionDecl *const function = declaration->getAsFunction();
  if (!function)
    return false;
  spaces->settle(function);
  const Space space = space_of(function);
  if (sema->getLangOpts().CUDAIsDevice ||
      (space != Space::Device && space != Space::Kernel))
    return false;
  skipped.push_back(function);
  return true;
}

bool Reader::HandleTopLevelDecl(DeclGroupRef group) {
  if (postponed)
    postponed->poll();
  llvm::append_range(definitions, group);
  return Delay::HandleTopLevelDecl(group);
}

void Reader::HandleInterestingDecl(DeclGroupRef group) {
  llvm::append_range(definitions, group);
  Delay::HandleInterestingDecl(group);
}

void Reader::HandleInlineFunctionDefinition(FunctionDecl *function) {
  postponed->poll();
  definitions.push_back(function);
  Delay::HandleInlineFunctionDefinition(function);
}

void Reader::HandleCXXStaticMemberVarInstantiation(VarDecl *variable) {
  definitions.push_back(variable);
  Delay::HandleCXXStaticMemberVarInstantiation(variable);
}

void Reader::HandleTagDeclDefinition(TagDecl *tag) {
  answer_lambda_traits(tag);
  // Static members that are defined in their class.
  if (isa<CXXRecordDecl>(tag) && !tag->isDependentContext())
    llvm::copy_if(tag->decls(), std::back_inserter(definitions),
                  llvm::IsaPred<VarDecl>);
  Delay::HandleTagDeclDefinition(tag);
}

void Reader::HandleVTable(CXXRecordDecl *record) {
  classes_with_tables.push_back(record);
  Delay::HandleVTable(record);
}

void Reader::finish() {
  if (!sema->getLangOpts().CUDAIsDevice) {
    give_kernels_empty_bodies();
    excuse_what_device_code_uses();
  }
  if (sema->hasUncompilableErrorOccurred())
    return;
  Reach reach(*sema, *source);
  // Looking at one may load more from the precompiled header.
  for (size_t index = 0; index < definitions.size(); ++index)
    reach.start_from(definitions[index]);
  for (const CXXRecordDecl *record : classes_with_tables)
    reach.start_from_virtual_functions(record);
  reach.finish();
}

// clang writes a kernel's launcher only for a definition.
void Reader::give_kernels_empty_bodies() {
  for (Decl *declaration : llvm::concat<Decl *>(definitions, skipped)) {
    auto *const kernel = dyn_cast<FunctionDecl>(declaration);
    if (!kernel || !kernel->hasSkippedBody() ||
        space_of(kernel) != Space::Kernel || kernel->isTemplated())
      continue;
    const SourceLocation location = kernel->getLocation();
    kernel->setHasSkippedBody(false);
    kernel->setBody(
        CompoundStmt::Create(sema->Context, {}, {}, location, location));
  }
}

// What a skipped body names is not unused.
void Reader::excuse_what_device_code_uses() {
  llvm::DenseMap<const IdentifierInfo *, unsigned> mentions;
  SmallVector<const NamedDecl *> suspects(sema->UnusedPrivateFields.begin(),
                                          sema->UnusedPrivateFields.end());
  suspects.append(
      sema->UnusedFileScopedDecls.begin(nullptr, /*LocalOnly=*/true),
      sema->UnusedFileScopedDecls.end());
  for (const NamedDecl *suspect : suspects)
    mentions[suspect->getIdentifier()] = 0;
  for (const Token &token : suspects.empty() ? Tokens() : source->tokens())
    if (const auto found =
            name_of(token) ? mentions.find(name_of(token)) : mentions.end();
        found != mentions.end())
      ++found->second;
  for (const NamedDecl *suspect : suspects) {
    if (suspect->getIdentifier() && mentions[suspect->getIdentifier()] < 2)
      continue;
    sema->UnusedPrivateFields.remove(suspect);
    const_cast<NamedDecl *>(suspect)->setIsUsed();
  }
}

void Reader::HandleTranslationUnit(ASTContext &context) {
  leniency->stop();
  compiler.getLangOpts().HIPStdPar = false;
  if (postponed)
    postponed->check_calls();
  Delay::HandleTranslationUnit(context);
}

} // namespace hipparcos
