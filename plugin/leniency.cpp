#include "leniency.h"

#include "spaces.h"

#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Basic/SourceManager.h>

namespace hipparcos {
namespace {

using Level = DiagnosticsEngine::Level;

// Where clang offers the missing word as a fix, it reads on as if it were
// there.
bool lacks_only_keyword(const Diagnostic &error) {
  return error.getNumFixItHints() > 0 &&
         error.getID() == diag::err_missing_dependent_template_keyword;
}

VarDecl *variable_of(const Diagnostic &error) {
  return dyn_cast<VarDecl>(reinterpret_cast<NamedDecl *>(error.getRawArg(0)));
}

} // namespace

Leniency::Leniency(DiagnosticsEngine &engine)
    : engine(engine), shown(engine.getClient()), owned(engine.takeClient()) {
  NumErrors = shown->getNumErrors(), NumWarnings = shown->getNumWarnings();
}

void Leniency::HandleDiagnostic(Level level, const Diagnostic &diagnostic) {
  const bool is_note = level == Level::Note;
  Level verdict = level;
  if (is_note && hides_notes)
    verdict = Level::Ignored;
  else if (!is_note && sema && level != Level::Fatal)
    verdict = judge(level, diagnostic);
  hides_notes = verdict == Level::Ignored;
  if (verdict != Level::Ignored) {
    DiagnosticConsumer::HandleDiagnostic(verdict, diagnostic);
    shown->HandleDiagnostic(verdict, diagnostic);
  }
  // The engine has counted the error already, and would generate no code.
  if (level == Level::Error && getNumErrors() == 0)
    engine.Reset(/*soft=*/true);
}

Level Leniency::judge(Level level, const Diagnostic &diagnostic) {
  const unsigned id = diagnostic.getID();
  const SourceLocation location = diagnostic.getLocation();
  if (is_host_warning_in_device_code(id))
    return Level::Ignored;
  if (level != Level::Error)
    return postponed->is_absorbing() ? Level::Ignored : level;
  // Our own hook on declarations, which has no place in the source.
  if (id == diag::err_pragma_attribute_no_pop_eof && location.isInvalid())
    return Level::Ignored;
  // The lowering defines such a variable, as nvcc does.
  if (id == diag::err_cuda_extern_shared) {
    variable_of(diagnostic)
        ->addAttr(CUDASharedAttr::Create(sema->Context, location));
    return Level::Ignored;
  }
  // An initialiser, which clang goes on to judge without our `alias`.
  if (id == diag::err_alias_is_definition && variable_of(diagnostic) &&
      variable_of(diagnostic)->hasAttr<CUDASharedAttr>())
    return Level::Ignored;
  if (lacks_only_keyword(diagnostic)) {
    const bool is_quiet = engine.getIgnoreAllWarnings() ||
                          sema->getSourceManager().isInSystemHeader(location);
    return is_quiet ? Level::Ignored : Level::Warning;
  }
  const bool is_warning =
      engine.getDiagnosticIDs()->isWarningOrExtension(id) &&
      !engine.getDiagnosticIDs()->isDefaultMappingAsError(id);
  return !is_warning && postponed->absorbs(diagnostic) ? Level::Ignored : level;
}

// The host's compiler never sees device code, and the device side gives its own
// warnings.
bool Leniency::is_host_warning_in_device_code(unsigned id) const {
  if (sema->getLangOpts().CUDAIsDevice ||
      !engine.getDiagnosticIDs()->isWarningOrExtension(id))
    return false;
  const FunctionDecl *function = governing_function(sema->CurContext);
  return function && (space_of(function) == Space::Device ||
                      space_of(function) == Space::Kernel);
}

} // namespace hipparcos
