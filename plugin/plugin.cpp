// A plugin that makes an unforked clang read CUDA as nvcc does, in one reading.
// `reader.h` connects its parts. A HIP file gets only `wide_floats.h` and, if
// it is relocatable, `delay.h`.
#include "reader.h"
#include "wide_floats.h"

#include <clang/Frontend/FrontendPluginRegistry.h>
#include <clang/Sema/ParsedAttr.h>

namespace hipparcos {
namespace {

// clang lets a plugin add a consumer beside its code generator. Ours must stand
// in front of it, so this one puts it there as soon as both exist.
class Installer : public ASTConsumer {
public:
  explicit Installer(CompilerInstance &compiler) : compiler(compiler) {}

  void Initialize(ASTContext &) override {
    const LangOptions &language = compiler.getLangOpts();
    if (language.CUDAIsDevice)
      WideFloats::allow(compiler.getTarget());
    if (language.HIP && !language.GPURelocatableDeviceCode)
      return;
    const bool delays =
        compiler.getFrontendOpts().ProgramAction != frontend::GeneratePCH;
    std::unique_ptr<ASTConsumer> generator = compiler.takeASTConsumer();
    if (language.HIP)
      compiler.setASTConsumer(
          std::make_unique<Delay>(std::move(generator), delays));
    else
      compiler.setASTConsumer(
          std::make_unique<Reader>(compiler, std::move(generator), delays));
  }

private:
  CompilerInstance &compiler;
};

struct Action : PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler,
                                                 StringRef) override {
    return std::make_unique<Installer>(compiler);
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

struct Hook : ParsedAttrInfo {
  Hook() {
    static constexpr Spelling spellings[] = {
        {ParsedAttr::AS_GNU, kHookAttribute}};
    Spellings = spellings;
  }
  AttrHandling handleDeclAttribute(Sema &, Decl *declaration,
                                   const ParsedAttr &) const override {
    if (Reader::current)
      Reader::current->declare(declaration);
    return AttributeApplied;
  }
};

const FrontendPluginRegistry::Add<Action> action("hipparcos",
                                                 "reads CUDA as nvcc does");
const ParsedAttrInfoRegistry::Add<Hook> hook(kHookAttribute, "");

} // namespace
} // namespace hipparcos
