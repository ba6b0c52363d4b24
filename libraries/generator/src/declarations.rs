//! The C declarations of one spelling.

use crate::spelling::Spelling;
use crate::table::{Call, Definition, Meaning, Table};
use hipparcos_api_generator::syntax::Parameter;

pub const PREAMBLE: &str = "// Generated from the library's table; do not edit.
// clang-format off
#pragma once
";

pub fn header(table: &Table, spelling: &Spelling) -> String {
    let mut text = format!("{PREAMBLE}\n__HIPPARCOS_BEGIN_C\n\n");
    let is_own = |it: &&Definition| it.spelling == *spelling && !it.is_imported;
    text.extend(table.definitions.iter().filter(is_own).map(definition));
    let mut title = "";
    for call in table.calls() {
        if call.spelling != spelling || !call.entry.is_declared {
            continue;
        }
        if call.entry.title != title {
            title = &call.entry.title;
            text += &format!("\n// {title}\n");
        }
        text += &declaration(table, &call);
    }
    text + "\n__HIPPARCOS_END_C\n"
}

/// The macros that give the `_v2` symbols their plain names.
pub fn plain_names(table: &Table) -> String {
    let renamed = table.calls().filter(|call| call.name != call.symbol);
    let macros = renamed.map(|call| format!("#define {} {}\n", call.name, call.symbol));
    format!("{PREAMBLE}\n{}", macros.collect::<String>())
}

/// The macros for hipBLAS's `_v2` names, which its calls with complex numbers or types have.
pub fn second_names(table: &Table, spelling: &Spelling) -> String {
    let mut text = format!("{PREAMBLE}\n");
    for call in table
        .calls()
        .filter(|call| call.spelling == spelling && !call.is_wide)
    {
        let is_complex = call.element.is_some_and(|it| it != it.real());
        let mut parameters = call.entry.parameters.iter();
        if is_complex || parameters.any(|it| it.kind.base == "DataType") {
            text += &format!("#define {0}_v2 {0}\n", call.name);
        }
    }
    text
}

fn definition(definition: &Definition) -> String {
    let c = &definition.c;
    match &definition.meaning {
        Meaning::Alias { .. } => String::new(),
        Meaning::Text => format!("{c}\n"),
        Meaning::Object { underlying, .. } if underlying.ends_with('*') => {
            format!("typedef {underlying}{c};\n")
        }
        Meaning::Object { underlying, .. } => format!("typedef {underlying} {c};\n"),
        Meaning::Enumeration(members) => {
            let lines = members.iter();
            let lines: Vec<_> = (lines.map(|it| format!("  {} = {}", it.name, it.value))).collect();
            // Where the vendor's enumeration has a tag, the table gives it as `tag/name`.
            let (tag, c) = c.split_once('/').unwrap_or(("", c));
            let space = if tag.is_empty() { "" } else { " " };
            let lines = lines.join(",\n");
            format!("typedef enum {tag}{space}{{\n{lines}\n}} {c};\n")
        }
    }
}

fn declaration(table: &Table, call: &Call) -> String {
    let status = || table.definition("Status", call.spelling.dialect());
    let returns = match &call.entry.returns {
        Some(kind) => table.c_type(kind, call),
        None => format!("{} ", status().expect("a library has a status").c_name()),
    };
    let parameters = call.entry.parameters.iter();
    let parameters = parameters.map(|it| parameter(table, it, call));
    format!(
        "{returns}{}({});\n",
        call.symbol,
        list(parameters.collect())
    )
}

/// Names start with an underscore, so that the program's macros cannot replace them.
pub fn parameter(table: &Table, parameter: &Parameter, call: &Call) -> String {
    let kind = table.c_type(&parameter.kind, call);
    match parameter.name.as_str() {
        "_" => kind.trim_end().to_owned(),
        name => format!("{kind}_{name}"),
    }
}

pub fn list(parameters: Vec<String>) -> String {
    match parameters.is_empty() {
        true => "void".to_owned(),
        false => parameters.join(", "),
    }
}
