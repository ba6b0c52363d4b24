// Connects the parts of the plugin to clang's reading of one CUDA file.
#pragma once

#include "delay.h"
#include "leniency.h"
#include "spaces.h"

#include <clang/Frontend/CompilerInstance.h>

namespace hipparcos {

class Reader : public Delay {
public:
  Reader(CompilerInstance &compiler, std::unique_ptr<ASTConsumer> generator,
         bool delays);

  // The reader of the file at hand, for the hook on declarations.
  static inline Reader *current = nullptr;
  void declare(Decl *declaration);
  // To be called when all templates are instantiated.
  void finish();

  void InitializeSema(Sema &sema) override;
  bool shouldSkipFunctionBody(Decl *declaration) override;
  bool HandleTopLevelDecl(DeclGroupRef group) override;
  void HandleInterestingDecl(DeclGroupRef group) override;
  void HandleInlineFunctionDefinition(FunctionDecl *function) override;
  void HandleCXXStaticMemberVarInstantiation(VarDecl *variable) override;
  void HandleTagDeclDefinition(TagDecl *tag) override;
  void HandleVTable(CXXRecordDecl *record) override;
  void HandleTranslationUnit(ASTContext &context) override;

private:
  void hook_declarations();
  void give_kernels_empty_bodies();
  void excuse_what_device_code_uses();

  CompilerInstance &compiler;
  // The diagnostics engine owns it.
  Leniency *const leniency;
  Sema *sema = nullptr;
  std::optional<Source> source;
  std::optional<Spaces> spaces;
  std::optional<Postponed> postponed;
  AttributeFactory attribute_factory;
  AttributePool attribute_pool{attribute_factory};
  std::vector<Decl *> definitions;
  std::vector<Decl *> skipped;
  std::vector<CXXRecordDecl *> classes_with_tables;
};

// The attribute that is put on every function and variable, to call `declare`.
inline constexpr char kHookAttribute[] = "hipparcos_declared";

} // namespace hipparcos
