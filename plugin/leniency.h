// Sees each diagnostic before the user does, and withdraws those that nvcc does
// not give. An error is withdrawn only where clang goes on as nvcc would.
#pragma once

#include "postponed.h"

namespace hipparcos {

class Leniency : public DiagnosticConsumer {
public:
  // Takes the place of the engine's consumer.
  explicit Leniency(DiagnosticsEngine &engine);

  // Diagnostics are judged between these two calls.
  void start(Sema &reader, Postponed &bodies) {
    sema = &reader, postponed = &bodies;
  }
  void stop() { sema = nullptr; }

  void HandleDiagnostic(DiagnosticsEngine::Level level,
                        const Diagnostic &diagnostic) override;
  void BeginSourceFile(const LangOptions &options,
                       const Preprocessor *preprocessor) override {
    shown->BeginSourceFile(options, preprocessor);
  }
  void EndSourceFile() override { shown->EndSourceFile(); }

private:
  DiagnosticsEngine::Level judge(DiagnosticsEngine::Level level,
                                 const Diagnostic &diagnostic);
  bool is_host_warning_in_device_code(unsigned id) const;

  DiagnosticsEngine &engine;
  DiagnosticConsumer *const shown;
  const std::unique_ptr<DiagnosticConsumer> owned;
  Sema *sema = nullptr;
  Postponed *postponed = nullptr;
  bool hides_notes = false;
};

} // namespace hipparcos
