#include "lambda_traits.h"

#include "spaces.h"

#include <clang/AST/DeclTemplate.h>

namespace hipparcos {
namespace {

// The call operator of a lambda that host code has marked for the device.
const CXXMethodDecl *extended_lambda(QualType type) {
  const CXXRecordDecl *closure = type->getAsCXXRecordDecl();
  if (!closure || !closure->isLambda())
    return nullptr;
  const CXXMethodDecl *call = closure->getLambdaCallOperator();
  const FunctionDecl *around = governing_function(closure);
  const bool is_in_host_code = around && (space_of(around) == Space::Host ||
                                          space_of(around) == Space::Both);
  return is_in_host_code && !follows_caller(call) ? call : nullptr;
}

bool holds(StringRef trait, const CXXMethodDecl *call) {
  if (trait == "__is_for_both")
    return space_of(call) == Space::Both;
  return space_of(call) == Space::Device &&
         (trait == "__is_for_device" ||
          !call->getDeclaredReturnType()->getContainedAutoType());
}

} // namespace

void answer_lambda_traits(TagDecl *complete) {
  const auto *traits = dyn_cast<ClassTemplateSpecializationDecl>(complete);
  if (!traits || traits->getName() != "__hipparcos_lambda_traits")
    return;
  const CXXMethodDecl *call =
      extended_lambda(traits->getTemplateArgs()[0].getAsType());
  for (const Decl *member : traits->decls())
    if (const auto *answers = dyn_cast<EnumDecl>(member); answers && call)
      for (EnumConstantDecl *trait : answers->enumerators()) {
        llvm::APSInt answer = trait->getInitVal();
        answer = holds(trait->getName(), call);
        trait->setInitVal(traits->getASTContext(), answer);
      }
}

} // namespace hipparcos
