//! Translates a whole PTX module into what clang would have made of its source.
//!
//! Instructions are translated as those of inline PTX are. These files add the rest: declarations,
//! parameters and calls.

mod body;
mod declarations;
pub mod pointers;
mod syntax;

use super::Outcome;
use super::names::{Meaning, Scope};
use crate::whole::retarget;
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::{Module, Value};
use syntax::Unit;

/// `name` is for messages.
pub fn translate(name: &str, text: &[u8]) -> Result<Module> {
    let refuse = |why: String| Error::refusal(format!("{name}: {why}"));
    let unit = syntax::parse(text).map_err(refuse)?;
    let module = Module::new(name);
    retarget::set_target(&module);
    build(&module, &unit).map_err(refuse)?;
    module.verify()?;
    module.run("function(simplifycfg,sroa,instsimplify)")?;
    module
        .defined_functions()
        .into_iter()
        .for_each(pointers::recover);
    Ok(module)
}

fn build(module: &Module, unit: &Unit) -> Outcome {
    let scope = declare_all(module, unit)?;
    for variable in &unit.variables {
        if let Some(Meaning::Symbol(global)) = scope.get(&variable.name) {
            on_line(
                variable.line,
                declarations::initialise(module, &scope, *global, variable),
            )?;
        }
    }
    for function in &unit.functions {
        if let (Some(Meaning::Symbol(global)), Some(items)) =
            (scope.get(&function.name), &function.body)
        {
            body::translate(module, &scope, *global, function, items)?;
        }
    }
    Ok(())
}

/// A name may be declared before it is defined, so definitions go first.
fn declare_all(module: &Module, unit: &Unit) -> Outcome<Scope> {
    let mut scope = Scope::new();
    for defines in [true, false] {
        let mut add =
            |name: &str, line: usize, make: &dyn Fn() -> Value| match scope.contains_key(name) {
                true if defines => on_line(line, Err(format!("'{name}' is defined twice"))),
                true => Ok(()),
                false => {
                    scope.insert(name.to_owned(), Meaning::Symbol(make()));
                    Ok(())
                }
            };
        for variable in unit
            .variables
            .iter()
            .filter(|it| it.is_defined() == defines)
        {
            add(&variable.name, variable.line, &|| {
                declarations::variable(module, variable)
            })?;
        }
        for function in unit
            .functions
            .iter()
            .filter(|it| it.body.is_some() == defines)
        {
            add(&function.name, function.line, &|| {
                declarations::function(module, function)
            })?;
        }
    }
    for (line, alias, target) in &unit.aliases {
        let is_function = |name: &String| {
            unit.functions
                .iter()
                .any(|it| it.name == *name && it.body.is_some())
        };
        let is_taken = is_function(alias) || unit.variables.iter().any(|it| it.name == *alias);
        if is_taken || !is_function(target) {
            return on_line(
                *line,
                Err("an alias gives a second name to a function".into()),
            );
        }
        scope.insert(alias.clone(), scope[target]);
    }
    Ok(scope)
}

fn on_line<T>(line: usize, outcome: Outcome<T>) -> Outcome<T> {
    outcome.map_err(|why| format!("line {line}: {why}"))
}
