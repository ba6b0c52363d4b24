//! The Rust source of a library's exported functions.
//!
//! An entry becomes one function that decodes the arguments and runs the body. Each of its C
//! functions only widens its arguments to `i64`, `f64` or `Pointer` and calls that one.

use crate::table::{Call, Definition, Entry, Meaning, Member, Table};
use hipparcos_api_generator::syntax::Parameter;
use std::collections::BTreeMap;

const PRIMITIVES: [&str; 7] = ["i8", "i32", "u32", "i64", "f32", "f64", "Pointer"];

pub fn source(table: &Table) -> String {
    let mut text = codes(table);
    for (number, entry) in table.entries.iter().enumerate() {
        text += &shared_function(table, entry, number);
        for call in entry.calls() {
            text += &export(table, &call, &call.symbol, number);
            if call.name != call.symbol {
                text += &export(table, &call, &call.name, number);
            }
        }
    }
    text
}

/// Each enumeration's numbers in each dialect, for the Rust type that it stands for.
fn codes(table: &Table) -> String {
    let mut by_name = BTreeMap::<_, BTreeMap<_, _>>::new();
    for definition in &table.definitions {
        if let Some(members) = coded_members(definition) {
            let dialects = by_name.entry(&definition.name).or_default();
            dialects.insert(definition.spelling.dialect(), members);
        }
    }
    let mut text = "hipparcos_maths::define_coded!();\n".to_owned();
    for (name, dialects) in by_name {
        let mut rows = String::new();
        for (dialect, members) in dialects {
            rows.extend(members.iter().map(|member| code(dialect, member)));
        }
        text += &format!("impl Coded for {name} {{ const CODES: &[Code<Self>] = &[\n{rows}]; }}\n");
    }
    text
}

fn code(dialect: &str, member: &Member) -> String {
    let Member { name, value, .. } = member;
    let variants = member.variants.iter().map(|it| format!("Self::{it}, "));
    let variants: String = variants.collect();
    format!(
        "Code {{ dialect: Dialect::{dialect}, name: c{name:?}, value: {value}, meanings: &[{variants}] }},\n"
    )
}

fn coded_members(definition: &Definition) -> Option<&[Member]> {
    let Meaning::Enumeration(members) = &definition.meaning else {
        return None;
    };
    (members.iter().any(|it| !it.variants.is_empty())).then_some(members)
}

/// The Rust type in which C passes a parameter.
fn passed_as<'a>(table: &'a Table, parameter: &Parameter, call: &Call) -> &'a str {
    if !parameter.kind.pointers.is_empty() {
        return "Pointer";
    }
    let name = call.base(&parameter.kind);
    let definition = table.definition(name, call.spelling.dialect());
    match definition.map(|it| &it.meaning) {
        Some(Meaning::Alias { rust }) if PRIMITIVES.contains(&rust.as_str()) => rust,
        Some(Meaning::Object { underlying, .. }) if underlying == "int" => "ShortName",
        Some(Meaning::Object { .. }) => "i64",
        Some(_) => "i32",
        None => match name {
            "char" | "signed char" => "i8",
            "int" => "i32",
            "unsigned" => "u32",
            "long long" | "unsigned long long" | "int64_t" | "uint64_t" | "size_t" => "i64",
            "float" => "f32",
            "double" => "f64",
            _ => panic!("{}: `{name}` needs a definition", call.name),
        },
    }
}

fn widened(passed_as: &str) -> &str {
    match passed_as {
        "Pointer" => "Pointer",
        "f32" | "f64" => "f64",
        _ => "i64",
    }
}

/// The expression that gives a parameter its meaning, and how a function is lent the result.
fn decoding(table: &Table, parameter: &Parameter, call: &Call) -> Option<(String, &'static str)> {
    let (name, kind) = (&parameter.name, &parameter.kind);
    let definition = table.definition(call.base(kind), call.spelling.dialect());
    let definition = definition.filter(|_| kind.pointers.is_empty())?;
    match &definition.meaning {
        Meaning::Object { rust, .. } if kind.base.ends_with('?') => {
            Some((format!("Object::<{rust}>::find_unless_null({name})?"), ""))
        }
        Meaning::Object { rust, .. } => Some((format!("Object::<{rust}>::find({name})?"), "&")),
        Meaning::Alias { rust } if !PRIMITIVES.contains(&rust.as_str()) => {
            Some((format!("{rust}::decode({name})?"), ""))
        }
        _ => coded_members(definition)
            .map(|_| (format!("{}::decode(dialect, {name})?", definition.name), "")),
    }
}

fn shared_function(table: &Table, entry: &Entry, number: usize) -> String {
    let call = &entry.calls()[0];
    let (mut parameters, mut decodings) = (String::new(), String::new());
    let mut arguments = call.element.map_or("", |_| "kind, ").to_owned();
    for parameter in used_parameters(entry) {
        let name = &parameter.name;
        parameters += &format!("{name}: {}, ", widened(passed_as(table, parameter, call)));
        if let Some((expression, loan)) = decoding(table, parameter, call) {
            decodings += &format!("let {name} = {expression}; ");
            arguments += loan;
        }
        arguments += &format!("{name}, ");
    }
    let body = match entry.body.as_deref() {
        None => "boundary::not_built()".to_owned(),
        Some(body) if body.contains('(') => body.to_owned(),
        Some(path) => format!("{path}({arguments})"),
    };
    let outcome = format!("boundary::run(call, &|| {{ {decodings}{body} }})");
    let outcome = match entry.returns {
        Some(_) => format!("{outcome}.unwrap_or_default()"),
        None => format!("Status::of({outcome}).code(dialect, Status::CODES)"),
    };
    format!(
        "fn entry_{number}(call: &Call, {parameters}) -> i64 {{
    let Call {{ dialect, kind, index, .. }} = *call;
    {outcome}
}}
"
    )
}

/// The C calling convention lets a function that is not built ignore its arguments.
fn used_parameters(entry: &Entry) -> &[Parameter] {
    entry.body.as_ref().map_or(&[], |_| &entry.parameters)
}

/// Statuses, sizes and addresses are all returned in one register.
fn export(table: &Table, call: &Call, symbol: &str, number: usize) -> String {
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for parameter in used_parameters(call.entry) {
        let (name, kind) = (&parameter.name, passed_as(table, parameter, call));
        parameters += &format!("{name}: {kind}, ");
        arguments += &match kind {
            "Pointer" => format!("{name}, "),
            "ShortName" => format!("{name}.widened(), "),
            _ => format!("{name} as {}, ", widened(kind)),
        };
    }
    let (name, dialect) = (&call.name, call.spelling.dialect());
    let kind = call
        .element
        .map_or("F32".to_owned(), |it| format!("{it:?}"));
    let index = if call.is_wide { "I64" } else { "I32" };
    format!(
        "#[unsafe(no_mangle)]
extern \"C\" fn {symbol}({parameters}) -> i64 {{
    let call = &Call {{ name: {name:?}, dialect: Dialect::{dialect}, kind: Type::{kind}, index: Type::{index} }};
    entry_{number}(call, {arguments})
}}
"
    )
}
