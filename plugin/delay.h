// Holds back clang's code generator until the whole file has been read. It then
// sees each function's final space, and knows which static device variables the
// host uses, which decides their names under separate compilation.
#pragma once

#include <clang/Frontend/MultiplexConsumer.h>
#include <functional>

namespace hipparcos {
using namespace clang;

class Delay : public MultiplexConsumer {
public:
  // A precompiled header is written as it is read, so it needs no delay.
  Delay(std::unique_ptr<ASTConsumer> generator, bool delays)
      : MultiplexConsumer(std::move(generator)), delays(delays) {}

  // The generator has had this call already.
  void Initialize(ASTContext &) override {}

  bool HandleTopLevelDecl(DeclGroupRef group) override {
    later([=, this] { MultiplexConsumer::HandleTopLevelDecl(group); });
    return true;
  }
  void HandleInterestingDecl(DeclGroupRef group) override {
    later([=, this] { MultiplexConsumer::HandleInterestingDecl(group); });
  }
  void HandleInlineFunctionDefinition(FunctionDecl *function) override {
    later([=, this] {
      MultiplexConsumer::HandleInlineFunctionDefinition(function);
    });
  }
  void HandleCXXStaticMemberVarInstantiation(VarDecl *variable) override {
    later([=, this] {
      MultiplexConsumer::HandleCXXStaticMemberVarInstantiation(variable);
    });
  }
  void HandleTagDeclDefinition(TagDecl *tag) override {
    later([=, this] { MultiplexConsumer::HandleTagDeclDefinition(tag); });
  }
  void HandleTagDeclRequiredDefinition(const TagDecl *tag) override {
    later(
        [=, this] { MultiplexConsumer::HandleTagDeclRequiredDefinition(tag); });
  }
  void HandleVTable(CXXRecordDecl *record) override {
    later([=, this] { MultiplexConsumer::HandleVTable(record); });
  }

  void HandleTranslationUnit(ASTContext &context) override {
    delays = false;
    for (const auto &call : calls)
      call();
    MultiplexConsumer::HandleTranslationUnit(context);
  }

private:
  void later(std::function<void()> call) {
    delays ? calls.push_back(std::move(call)) : call();
  }

  bool delays;
  std::vector<std::function<void()>> calls;
};

} // namespace hipparcos
