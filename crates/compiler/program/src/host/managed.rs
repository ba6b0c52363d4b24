//! Gives CUDA's `__managed__` variables the form that clang gives HIP's: host code loads the
//! variable's address from a pointer, which the runtime sets when the variable is registered.

use super::calls_of;
use hipparcos_ir::{Error, Result, expand_constant_users};
use hipparcos_llvm::{Builder, Linkage, Module, Type, Value, ValueKind};

/// The section by which `host_defines.h` marks them. It also reaches `extern` declarations.
const MARK: &str = "__DATA,__managed";

pub fn rewrite(module: &Module) -> Result<()> {
    let variables = module.variables().into_iter();
    for variable in variables.filter(|variable| variable.section() == MARK) {
        variable.set_section("");
        let pointer = add_pointer(module, variable);
        redirect_uses(module, variable, pointer)?;
    }
    Ok(())
}

/// The pointer takes over the variable's name, by which other files refer to it.
fn add_pointer(module: &Module, variable: Value) -> Value {
    let name = variable.name();
    variable.set_name(&format!("{name}.managed"));
    let pointer = module.add_variable(&name, Type::pointer(0), 0);
    if !variable.is_declaration() {
        pointer.set_initializer(Value::zero(Type::pointer(0)));
        pointer.set_externally_initialized(true);
        pointer.set_linkage(match variable.linkage() {
            // Such a variable lies in a group of sections, which the pointer is not part of.
            Linkage::LinkOnceOdr => Linkage::WeakOdr,
            other => other,
        });
    }
    pointer
}

fn redirect_uses(module: &Module, variable: Value, pointer: Value) -> Result<()> {
    let registrations = calls_of(module, "__cudaRegisterVar");
    expand_constant_users(variable);
    for user in variable.users() {
        if registrations.contains(&user) {
            register(module, user, pointer);
        } else if user.is_instruction() {
            let builder = Builder::before(user.function().entry().first_after_phis());
            user.replace_operand(variable, builder.load(Type::pointer(0), pointer));
        } else if let Some(holder) = holder(user) {
            return Err(Error::refusal(format!(
                "{}: the address of the __managed__ variable {} is not a constant, so it \
                 cannot initialise {}",
                module.source_name(),
                pointer.name(),
                holder.name()
            )));
        }
    }
    Ok(())
}

/// A variable of the program whose initial value holds `constant`.
fn holder(constant: Value) -> Option<Value> {
    if constant.kind() != ValueKind::Variable {
        return constant.users().into_iter().find_map(holder);
    }
    let name = constant.name();
    (!name.starts_with("llvm.") && !name.starts_with("__clang_")).then_some(constant)
}

/// Replaces `__cudaRegisterVar(handle, variable, name, name, external, size, ...)`.
fn register(module: &Module, call: Value, pointer: Value) {
    let [handle, variable, name, size] = [0, 1, 2, 5].map(|index| call.operand(index));
    let alignment = module.layout().alignment(variable.value_type());
    let alignment = Value::i32(alignment.max(variable.alignment()));
    let arguments = [handle, pointer, variable, name, size, alignment];
    Builder::before(call).call_named("__cudaRegisterManagedVar", Type::void(), &arguments);
    call.erase();
}
