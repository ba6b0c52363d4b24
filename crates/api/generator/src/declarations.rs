//! The C declarations of one dialect.

use crate::dialect::Dialect;
use crate::syntax::Parameter;
use crate::table::{Call, Table};
use std::collections::BTreeMap;

const PREAMBLE: &str = "// Generated from crates/api/table; do not edit.
// clang-format off
#pragma once
";

pub fn header(table: &Table, dialect: Dialect) -> String {
    let mut text = format!("{PREAMBLE}\n__HIPPARCOS_BEGIN_C\n");
    for area in &table.areas {
        let declared =
            |call: &&Call| call.dialect == dialect && call.is_declared && !is_implicit(call);
        let calls: Vec<_> = area.calls.iter().filter(declared).collect();
        if !calls.is_empty() {
            text += &format!("\n// {}\n", area.title);
        }
        for call in calls {
            text += &declaration(table, call);
        }
    }
    text += "\n__HIPPARCOS_END_C\n";
    if matches!(dialect, Dialect::Hip | Dialect::Cuda) {
        let overloads = table.overloads.replace('@', dialect.prefix());
        text += &format!("\n#ifdef __cplusplus\nextern \"C++\" {{\n{overloads}}}\n#endif\n");
    }
    text
}

/// The types of the driver's functions, by the version that brought each.
pub fn driver_typedefs(table: &Table) -> String {
    let mut text = format!("{PREAMBLE}\n#include <cuda.h>\n\n");
    let mut current = BTreeMap::new();
    for call in table.calls() {
        let Some(Some(since)) = table.base.get(&call.symbol) else {
            continue;
        };
        let family = call.family();
        let types = (call.parameters.iter()).map(|one| table.c_type(&one.kind, call.dialect));
        let types: Vec<_> = types.map(|kind| kind.trim_end().to_owned()).collect();
        let types = if types.is_empty() {
            "void".to_owned()
        } else {
            types.join(", ")
        };
        text += &format!("typedef CUresult (*PFN_{family}_v{since})({types});\n");
        if call.name == family {
            current.insert(family, since);
        }
    }
    for (family, since) in current {
        text += &format!("#define PFN_{family} PFN_{family}_v{since}\n");
    }
    text
}

/// clang declares the registration calls itself, with further parameters that we ignore.
fn is_implicit(call: &Call) -> bool {
    call.name.starts_with("__") && call.name.contains("egister")
}

fn declaration(table: &Table, call: &Call) -> String {
    let (name, symbol, dialect) = (&call.name, &call.symbol, call.dialect);
    let returns = match &call.returns {
        Some(kind) => table.c_type(kind, dialect),
        None => format!("{} ", dialect.status_type()),
    };
    let describe = |one| parameter(table, one, dialect);
    let parameters: Vec<_> = call.parameters.iter().map(describe).collect();
    let parameters = match parameters.is_empty() {
        true => "void".to_owned(),
        false => parameters.join(", "),
    };
    let mut text = String::new();
    if name != symbol {
        text += &format!("#define {name} {symbol}\n");
    }
    let second = call.per_thread_symbol();
    let label = label(dialect, symbol, second.as_deref());
    text += &format!("{returns}{symbol}({parameters}){label};\n");
    // clang looks the launch up by name when told to use per-thread streams.
    if let Some(second) =
        second.filter(|it| name == "cudaLaunchKernel" || table.base.contains_key(it))
    {
        let label = self::label(dialect, &second, None);
        text += &format!("{returns}{second}({parameters}){label};\n");
    }
    text
}

/// Says which symbol a call goes to, where that is not its own name.
fn label(dialect: Dialect, symbol: &str, per_thread: Option<&str>) -> String {
    match (dialect == Dialect::Driver, per_thread) {
        (true, Some(second)) => format!(" __HIPPARCOS_OWN_PAIR(\"{symbol}\", \"{second}\")"),
        (true, None) => format!(" __HIPPARCOS_OWN(\"{symbol}\")"),
        (false, Some(second)) => format!(" __HIPPARCOS_PER_THREAD(\"{second}\")"),
        (false, None) => String::new(),
    }
}

/// Names start with an underscore, so that the program's macros cannot replace them.
fn parameter(table: &Table, parameter: &Parameter, dialect: Dialect) -> String {
    let text = table.c_type(&parameter.kind, dialect) + "_" + &parameter.name;
    match &parameter.default {
        Some(value) => {
            let value = value.replace('@', dialect.prefix());
            format!("{text} __HIPPARCOS_DEFAULT({value})")
        }
        None => text,
    }
}
