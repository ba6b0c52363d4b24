#include "shared.h"

namespace hipparcos {

// clang gives an alias no initialiser, also in each instance of a template, and
// generates a local one as any other static variable.
void leave_unconstructed(Sema &sema, VarDecl *variable) {
  ASTContext &context = sema.Context;
  const QualType type = variable->getType(),
                 element = context.getBaseElementType(type);
  const bool may_be_class =
      element->isRecordType() || element->isDependentType();
  if (!variable->hasAttr<CUDASharedAttr>() || variable->hasExternalStorage() ||
      !may_be_class || type->isIncompleteArrayType() ||
      !sema.CurContext->isFunctionOrMethod())
    return;
  const SourceLocation location = variable->getLocation();
  if (type->isDependentType()) {
    // Nothing else would instantiate the type.
    const ExprResult alignment = sema.CreateUnaryExprOrTypeTraitExpr(
        variable->getTypeSourceInfo(), location, UETT_AlignOf, location);
    variable->addAttr(AlignedAttr::CreateImplicit(
        context, true, alignment.get(), location, AlignedAttr::GNU_aligned));
  } else if (!sema.isCompleteType(location, element)) {
    return;
  }
  variable->addAttr(AliasAttr::CreateImplicit(context, ""));
}

bool misses_constructor(const VarDecl *variable) {
  CXXRecordDecl *record =
      variable->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!variable->hasAttr<CUDASharedAttr>() || !variable->hasAttr<AliasAttr>() ||
      !record)
    return false;
  const auto does_something = [](const CXXConstructorDecl *constructor) {
    const FunctionDecl *pattern =
        constructor->getTemplateInstantiationPattern();
    const auto *definition = cast_or_null<CXXConstructorDecl>(
        (pattern ? pattern : constructor)->getDefinition());
    return constructor->isDefaultConstructor() &&
           constructor->isUserProvided() && definition &&
           (!definition->hasTrivialBody() ||
            llvm::any_of(definition->inits(),
                         std::mem_fn(&CXXCtorInitializer::isWritten)));
  };
  return record->hasInClassInitializer() ||
         llvm::any_of(record->ctors(), does_something);
}

} // namespace hipparcos
