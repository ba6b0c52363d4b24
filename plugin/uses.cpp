#include "uses.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Basic/Builtins.h>

namespace hipparcos {
namespace {

class UseFinder {
public:
  explicit UseFinder(ASTContext &context) : context(context) {}

  void add(Stmt *code) {
    if (code)
      pending.push_back(code);
  }

  void call(FunctionDecl *function, SourceLocation location) {
    if (function && !function->isTrivial())
      uses.functions.push_back({function, location, true});
  }

  void destroy(QualType type, SourceLocation location) {
    const CXXRecordDecl *record =
        type.isNull() ? nullptr
                      : type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (record && record->hasDefinition())
      call(record->getDestructor(), location);
  }

  Uses finish() {
    while (!pending.empty()) {
      Stmt *const code = pending.pop_back_val();
      note(code);
      if (!add_chosen_parts(code))
        for (Stmt *&part : code->children())
          add(part = folded(part));
    }
    return std::move(uses);
  }

private:
  void note(Stmt *code) {
    const SourceLocation location =
        isa<Expr>(code) ? cast<Expr>(code)->getExprLoc() : SourceLocation();
    if (auto *invocation = dyn_cast<CallExpr>(code)) {
      call(invocation->getDirectCallee(), location);
      uses.needs_host |=
          context.BuiltinInfo.isAuxBuiltinID(invocation->getBuiltinCallee());
    } else if (auto *reference = dyn_cast<DeclRefExpr>(code)) {
      name(reference->getDecl(), reference->isNonOdrUse(), location);
    } else if (auto *member = dyn_cast<MemberExpr>(code)) {
      name(member->getMemberDecl(), member->isNonOdrUse(), location);
    } else if (auto *construction = dyn_cast<CXXConstructExpr>(code)) {
      call(construction->getConstructor(), location);
    } else if (auto *inherited = dyn_cast<CXXInheritedCtorInitExpr>(code)) {
      call(inherited->getConstructor(), location);
    } else if (auto *temporary = dyn_cast<CXXBindTemporaryExpr>(code)) {
      destroy(temporary->getType(), location);
    } else if (auto *allocation = dyn_cast<CXXNewExpr>(code)) {
      call(allocation->getOperatorNew(), location);
    } else if (auto *deletion = dyn_cast<CXXDeleteExpr>(code)) {
      call(deletion->getOperatorDelete(), location);
      destroy(deletion->getDestroyedType(), location);
    } else if (auto *declarations = dyn_cast<DeclStmt>(code)) {
      for (Decl *declaration : declarations->decls())
        declare(dyn_cast<VarDecl>(declaration));
    }
    uses.needs_host |=
        isa<CXXThrowExpr, CXXTryStmt, AsmStmt, CXXTypeidExpr>(code);
  }

  void name(ValueDecl *named, bool is_only_read_as_constant,
            SourceLocation location) {
    if (auto *function = dyn_cast<FunctionDecl>(named))
      uses.functions.push_back({function, location, false});
    else if (auto *variable = dyn_cast<VarDecl>(named);
             variable && variable->hasGlobalStorage() &&
             !is_only_read_as_constant)
      uses.variables.push_back({variable, location});
  }

  void declare(VarDecl *variable) {
    if (!variable || variable->hasExternalStorage())
      return;
    if (variable->hasGlobalStorage())
      uses.variables.push_back({variable, variable->getLocation()});
    if (!variable->hasAttr<CUDASharedAttr>())
      destroy(variable->getType(), variable->getLocation());
    if (auto *decomposition = dyn_cast<DecompositionDecl>(variable))
      for (BindingDecl *binding : decomposition->flat_bindings())
        add(binding->getHoldingVar() ? binding->getHoldingVar()->getInit()
                                     : nullptr);
  }

  // Returns false for code that runs just what clang lists as its children.
  bool add_chosen_parts(Stmt *code) {
    if (auto *choice = dyn_cast<IfStmt>(code);
        choice && choice->isConstexpr()) {
      add(choice->getInit());
      add(choice->getNondiscardedCase(context).value_or(nullptr));
    } else if (auto *lambda = dyn_cast<LambdaExpr>(code)) {
      for (Expr *capture : lambda->capture_inits())
        add(capture);
    } else if (auto *argument = dyn_cast<CXXDefaultArgExpr>(code)) {
      add(argument->getExpr());
    } else if (auto *member = dyn_cast<CXXDefaultInitExpr>(code)) {
      add(member->getExpr());
    } else if (auto *opaque = dyn_cast<OpaqueValueExpr>(code)) {
      add(opaque_values.insert(opaque).second ? opaque->getSourceExpr()
                                              : nullptr);
    } else if (auto *list = dyn_cast<InitListExpr>(code)) {
      add(list->getArrayFiller());
      return false;
    } else if (auto *region = dyn_cast<CapturedStmt>(code)) {
      add(region->getCapturedStmt());
    } else if (auto *constant = dyn_cast<ConstantExpr>(code)) {
      return constant->hasAPValueResult();
    } else {
      return isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr>(
          code);
    }
    return true;
  }

  Stmt *folded(Stmt *code) const {
    const auto *literal = dyn_cast_or_null<UserDefinedLiteral>(code);
    llvm::APFloat value(0.0);
    if (!literal ||
        literal->getLiteralOperatorKind() != UserDefinedLiteral::LOK_Floating ||
        !literal->isPRValue() || !literal->EvaluateAsFloat(value, context))
      return code;
    return FloatingLiteral::Create(context, value, true, literal->getType(),
                                   literal->getBeginLoc());
  }

  ASTContext &context;
  SmallVector<Stmt *, 64> pending;
  llvm::SmallPtrSet<const Stmt *, 4> opaque_values;
  Uses uses;
};

} // namespace

Uses uses_of(FunctionDecl *definition) {
  UseFinder finder(definition->getASTContext());
  const SourceLocation location = definition->getLocation();
  finder.add(definition->getBody());
  if (auto *constructor = dyn_cast<CXXConstructorDecl>(definition))
    for (const CXXCtorInitializer *initialiser : constructor->inits())
      finder.add(initialiser->getInit());
  auto *method = dyn_cast<CXXMethodDecl>(definition);
  if (method && method->isLambdaStaticInvoker() &&
      !method->getParent()->isGenericLambda())
    finder.call(method->getParent()->getLambdaCallOperator(), location);
  if (isa<CXXDestructorDecl>(definition) && !method->getParent()->isUnion()) {
    for (const CXXBaseSpecifier &base : method->getParent()->bases())
      finder.destroy(base.getType(), location);
    for (const FieldDecl *field : method->getParent()->fields())
      finder.destroy(field->getType(), location);
  }
  return finder.finish();
}

Uses uses_of(VarDecl *variable) {
  UseFinder finder(variable->getASTContext());
  finder.add(variable->getInit());
  if (!variable->hasAttr<CUDASharedAttr>() && !variable->hasExternalStorage())
    finder.destroy(variable->getType(), variable->getLocation());
  return finder.finish();
}

} // namespace hipparcos
