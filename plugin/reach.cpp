#include "reach.h"

#include "shared.h"

#include <clang/AST/ASTLambda.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Sema/SemaCUDA.h>

namespace hipparcos {
namespace {

// The compiler knows it as `OTHER_SIDE_SECTION`.
constexpr StringRef kOtherSideSection = "hipparcos.other-side";

} // namespace

Reach::Reach(Sema &sema, const Source &source)
    : sema(sema), source(source), is_device(sema.getLangOpts().CUDAIsDevice) {}

void Reach::start_from(Decl *declaration) {
  if (isa<NamespaceDecl, LinkageSpecDecl>(declaration))
    for (Decl *member : cast<DeclContext>(declaration)->decls())
      start_from(member);
  if (declaration->isInvalidDecl() || declaration->isTemplated())
    return;
  const Caller nobody{nullptr, is_device ? Space::Device : Space::Host,
                      kCertain};
  if (auto *function = dyn_cast<FunctionDecl>(declaration)) {
    if (!function->doesThisDeclarationHaveABody() ||
        (is_device && space_of(function) == Space::Host))
      return;
    if (sema.Context.DeclMustBeEmitted(function))
      pending[kCertain].push_back({function, nobody});
  } else if (auto *variable = dyn_cast<VarDecl>(declaration)) {
    if ((!is_device || !is_host_variable(variable)) &&
        sema.Context.DeclMustBeEmitted(variable))
      follow_variable(variable, variable->getLocation(), nobody);
  }
}

void Reach::start_from_virtual_functions(const CXXRecordDecl *record) {
  for (CXXMethodDecl *method : record->methods()) {
    if (!method->isVirtual())
      continue;
    // clang leaves the other side's slots of the table empty.
    if (!is_other_sides(method))
      pending[kVirtual].push_back({method, {nullptr, Space::Both, kVirtual}});
    else if (!is_device && !follows_caller(method))
      withhold(method);
  }
  for (const CXXBaseSpecifier &base : record->bases())
    start_from_virtual_functions(base.getType()->getAsCXXRecordDecl());
}

void Reach::finish() {
  for (std::deque<Visit> &visits : pending)
    for (; !visits.empty(); visits.pop_front())
      visit(visits.front());
  for (auto &[function, diagnostics] : sema.DeviceDeferredDiags) {
    const auto found = visited.find(function);
    if (found == visited.end() || found->second != kCertain)
      diagnostics.clear();
  }
}

void Reach::visit(const Visit &visit) {
  FunctionDecl *const function = visit.function;
  Caller self = visit.caller;
  const bool is_borrowed =
      is_other_sides(function) && !follows_caller(function);
  if (is_borrowed && self.need != kBorrowed)
    return pending[kBorrowed].push_back(
        {function, {self.function, self.space, kBorrowed}});
  if (!visited.try_emplace(function->getCanonicalDecl(), self.need).second)
    return;
  if (is_borrowed && !is_device)
    return withhold(function);
  if (!follows_caller(function))
    self.function = function, self.space = space_of(function);
  FunctionDecl *const definition = function->getDefinition();
  const Uses uses = definition ? uses_of(definition) : Uses();
  const auto is_on_host = [&](const Uses::Variable &use) {
    return is_host_variable(use.variable);
  };
  if (is_device && self.need == kBorrowed &&
      (uses.needs_host || llvm::any_of(uses.variables, is_on_host)))
    return withhold(function);
  if (is_device && is_other_sides(function)) {
    mark(function);
    for (FunctionDecl *declaration : function->redecls()) {
      declaration->addAttr(CUDAHostAttr::CreateImplicit(sema.Context));
      declaration->addAttr(CUDADeviceAttr::CreateImplicit(sema.Context));
    }
    borrowed.insert(function->getCanonicalDecl());
  }
  if (is_device && self.need == kCertain)
    judge_captures(function);
  follow(uses, self);
}

void Reach::follow(const Uses &uses, const Caller &caller) {
  for (const Uses::Function &use : llvm::reverse(uses.functions)) {
    // clang has its own rules for kernels and its built-in functions.
    if (use.function->hasAttr<CUDAGlobalAttr>() ||
        (use.function->isImplicit() && use.function->getBuiltinID()))
      continue;
    if (use.is_called && caller.need == kCertain &&
        is_other_sides(use.function) && !follows_caller(use.function))
      judge_crossing(use, caller);
    if (!visited.contains(use.function->getCanonicalDecl()))
      pending[caller.need].push_back({use.function, caller});
  }
  for (const Uses::Variable &use : uses.variables)
    follow_variable(use.variable, use.location, caller);
}

void Reach::follow_variable(VarDecl *variable, SourceLocation location,
                            const Caller &caller) {
  if (is_device && is_host_variable(variable)) {
    if (caller.need == kCertain && caller.function &&
        reported.insert(location).second) {
      report(DiagnosticsEngine::Error, location,
             "device code cannot use the host variable %0")
          << variable;
      report(DiagnosticsEngine::Note, variable->getLocation(),
             "it is not declared __device__, __constant__ or __managed__");
    }
    return;
  }
  const bool is_only_shadow =
      !is_device &&
      sema.CUDA().IdentifyTarget(variable) == SemaCUDA::CVT_Device;
  if (is_only_shadow ||
      !visited.try_emplace(variable->getCanonicalDecl(), caller.need).second)
    return;
  if (is_device && misses_constructor(variable) &&
      !source.suppresses("static_var_with_dynamic_init") &&
      reported.insert(variable->getLocation()).second)
    report(DiagnosticsEngine::Warning, variable->getLocation(),
           "a __shared__ variable's constructor is not run");
  if (VarDecl *definition = variable->getDefinition();
      definition && !variable->isStaticLocal())
    follow(uses_of(definition), {nullptr, Space::Both, caller.need});
}

void Reach::judge_crossing(const Uses::Function &call, const Caller &caller) {
  if ((is_device && has_device_form(call.function)) ||
      !reported.insert(call.location).second)
    return;
  if (!may_cross(caller)) {
    report(DiagnosticsEngine::Error, call.location,
           "%select{host|device}0 code cannot call the "
           "%select{__device__|host}0 function %1")
        << is_device << call.function;
    report(DiagnosticsEngine::Note, call.function->getLocation(),
           "%0 is declared here")
        << call.function;
  } else if (caller.function && !source.is_unchecked(caller.function) &&
             !sema.getSourceManager().isInSystemHeader(call.location)) {
    report(DiagnosticsEngine::Warning, call.location,
           "%select{host code calls the __device__ function %1, which ends the "
           "program|device code calls the host function %1; "
           "it is compiled for the device if this file defines it, and "
           "otherwise fails the launch}0 when it is called")
        << is_device << call.function;
  }
}

bool Reach::may_cross(const Caller &caller) const {
  if (caller.space != Space::Both)
    return false;
  const FunctionDecl *const function = caller.function;
  return is_device ||
         (function &&
          (function->isTemplateInstantiation() || function->isConstexpr() ||
           isLambdaCallOperator(function) || source.is_unchecked(function)));
}

void Reach::judge_captures(const FunctionDecl *function) {
  if (!isLambdaCallOperator(function))
    return;
  const CXXRecordDecl *closure = cast<CXXMethodDecl>(function)->getParent();
  const auto *maker = dyn_cast<FunctionDecl>(closure->getDeclContext());
  if (!maker || space_of(maker) != Space::Host ||
      borrowed.contains(maker->getCanonicalDecl()))
    return;
  for (const LambdaCapture &capture : closure->captures())
    if (capture.getCaptureKind() == LCK_ByRef && capture.capturesVariable())
      report(DiagnosticsEngine::Error, capture.getLocation(),
             "device code cannot capture the host's %0 by reference")
          << capture.getCapturedVar();
}

bool Reach::is_other_sides(const FunctionDecl *function) const {
  if (is_device && function->isTrivial())
    return false;
  const bool is_unmarked_for_both =
      !function->hasAttr<CUDAHostAttr>() && function->isImplicit();
  return (space_of(function) == (is_device ? Space::Host : Space::Device) &&
          !is_unmarked_for_both) ||
         borrowed.contains(function->getCanonicalDecl());
}

bool Reach::is_host_variable(const VarDecl *variable) const {
  if (variable->isStaticLocal() &&
      borrowed.contains(
          cast<Decl>(variable->getDeclContext())->getCanonicalDecl()))
    return true;
  return sema.CUDA().IdentifyTarget(variable) == SemaCUDA::CVT_Host;
}

// Overloading may prefer the C library's declaration to ours, as for `assert`.
bool Reach::has_device_form(const FunctionDecl *function) const {
  if (!function->getDeclContext()->getRedeclContext()->isFileContext() ||
      !sema.getSourceManager().isInSystemHeader(function->getLocation()))
    return false;
  return llvm::any_of(
      sema.Context.getTranslationUnitDecl()->lookup(function->getDeclName()),
      [&](const NamedDecl *namesake) {
        const FunctionDecl *other = namesake->getAsFunction();
        return other && space_of(other) == Space::Device &&
               function->getIdentifier() &&
               sema.getSourceManager().isInSystemHeader(other->getLocation());
      });
}

void Reach::mark(FunctionDecl *function) {
  for (FunctionDecl *declaration : function->redecls()) {
    declaration->dropAttr<SectionAttr>();
    declaration->addAttr(
        SectionAttr::CreateImplicit(sema.Context, kOtherSideSection));
  }
}

void Reach::withhold(FunctionDecl *function) {
  mark(function);
  for (FunctionDecl *declaration : function->redecls()) {
    if (!is_device)
      declaration->dropAttr<CUDAHostAttr>();
    if (declaration->doesThisDeclarationHaveABody()) {
      declaration->setBody(nullptr);
      declaration->setHasSkippedBody();
    }
  }
}

template <unsigned Size>
DiagnosticBuilder Reach::report(DiagnosticsEngine::Level level,
                                SourceLocation location,
                                const char (&format)[Size]) {
  DiagnosticsEngine &engine = sema.getDiagnostics();
  const bool is_quiet =
      level == DiagnosticsEngine::Warning && engine.getIgnoreAllWarnings();
  return engine.Report(
      location, engine.getCustomDiagID(
                    is_quiet ? DiagnosticsEngine::Ignored : level, format));
}

} // namespace hipparcos
