//! The two batched forms of a call that is marked `batched`, which AMD's libraries have.
//!
//! One takes lists of its vectors and matrices, and the other a step for each. Both run the plain
//! call's body for each member.

use crate::table::Entry;
use hipparcos_api_generator::syntax::Parameter;

const ARRAYS: [&str; 5] = ["x", "y", "a", "b", "c"];

fn is_array(parameter: &Parameter) -> bool {
    ARRAYS.contains(&parameter.name.as_str())
}

/// Its count comes before its result, or else before the type that it computes in.
fn with_count(mut parameters: Vec<Parameter>) -> Vec<Parameter> {
    let is_after = |it: &Parameter| ["result", "executionType"].contains(&it.name.as_str());
    let place = parameters.iter().position(is_after);
    let count = Parameter::parse("Index count");
    parameters.insert(place.unwrap_or(parameters.len()), count);
    parameters
}

fn listed(given: &[Parameter]) -> Vec<Parameter> {
    let mut parameters = given.to_vec();
    let is_typed_array = |it: &&mut Parameter| is_array(it) && it.kind.base != "void";
    for parameter in parameters.iter_mut().filter(is_typed_array) {
        parameter.kind.pointers = "*const *".to_owned();
    }
    parameters
}

/// An array's step follows its increment or leading dimension, if it has one.
fn spaced(given: &[Parameter]) -> Vec<Parameter> {
    let mut parameters = given.to_vec();
    for Parameter { name, .. } in given.iter().filter(|it| is_array(it)) {
        let own = [name.clone(), format!("inc{name}"), format!("ld{name}")];
        let last = parameters.iter().rposition(|it| own.contains(&it.name));
        let step = Parameter::parse(&format!("Stride {name}Stride"));
        parameters.insert(last.expect("the array is a parameter") + 1, step);
    }
    parameters
}

/// The type of what a parameter points to, as a body knows it.
fn element(Parameter { name, kind, .. }: &Parameter) -> String {
    match kind.base.as_str() {
        "T" => "kind".to_owned(),
        "R" => "kind.real()".to_owned(),
        "Index" => "index".to_owned(),
        _ => format!("{name}Type"),
    }
}

fn body(plain: &Entry, is_listed: bool) -> Option<String> {
    let (mut names, mut operands) = (String::new(), String::new());
    for parameter in &plain.parameters {
        let (name, element) = (&parameter.name, element(parameter));
        operands += &match name.as_str() {
            "result" => format!("Operand::Spaced(result, 1, {element}), "),
            _ if !is_array(parameter) => continue,
            _ if is_listed => format!("Operand::Listed({name}), "),
            _ => format!("Operand::Spaced({name}, {name}Stride, {element}), "),
        };
        names += &format!("{name}, ");
    }
    let body = plain.body.as_ref()?;
    Some(format!(
        "members::for_each(&handle, count, [{operands}], |[{names}]| {body})"
    ))
}

pub fn forms(plain: &Entry) -> [Entry; 2] {
    [("Batched", true), ("StridedBatched", false)].map(|(suffix, is_listed)| {
        let name = |pattern: &String| match pattern.strip_suffix("Ex") {
            Some(stem) => format!("{stem}{suffix}Ex"),
            None => format!("{pattern}{suffix}"),
        };
        let mut form = plain.clone();
        form.patterns = plain.patterns.iter().map(name).collect();
        form.spellings.retain(|it| it.dialect() != "Cuda");
        form.parameters = with_count(if is_listed { listed } else { spaced }(&plain.parameters));
        form.body = body(plain, is_listed);
        form
    })
}
