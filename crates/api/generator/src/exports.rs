//! The Rust source of the exported functions, each of which goes through `boundary`.

use crate::table::{Call, Table};

pub fn exports(table: &Table) -> String {
    let mut text = String::new();
    for call in table.calls() {
        let Some(body) = &call.body else {
            text += &refusal(call);
            continue;
        };
        text += &export(table, call, body, &call.symbol, "NULL");
        if let Some(symbol) = call.per_thread_symbol() {
            text += &export(table, call, body, &symbol, "PER_THREAD");
        }
    }
    let entries: String = table.calls().map(|call| entry(table, call)).collect();
    text + &format!("pub const CALLS: &[Entry] = &[\n{entries}];\n")
}

fn entry(table: &Table, call: &Call) -> String {
    let (name, symbol, family) = (&call.name, &call.symbol, call.family());
    let per_thread = call.per_thread_symbol().unwrap_or_else(|| symbol.clone());
    let since = table.base.get(symbol).copied().flatten().unwrap_or(0);
    format!(
        "Entry {{ name: c{name:?}, family: {family:?}, since: {since}, \
         functions: [{symbol} as _, {per_thread} as _] }},\n"
    )
}

fn describe(call: &Call) -> String {
    let (name, dialect, releases) = (&call.name, call.dialect, call.releases);
    format!(
        "&boundary::Call {{ name: {name:?}, dialect: Dialect::{dialect:?}, releases: {releases} }}"
    )
}

/// The C calling convention lets a function ignore its arguments.
fn refusal(call: &Call) -> String {
    let (symbol, call) = (&call.symbol, describe(call));
    format!(
        "#[unsafe(no_mangle)]
extern \"C\" fn {symbol}() -> i32 {{
    static HAS_TOLD: AtomicBool = AtomicBool::new(false);
    boundary::refuse({call}, &HAS_TOLD)
}}
"
    )
}

fn export(table: &Table, call: &Call, body: &str, symbol: &str, default_stream: &str) -> String {
    let dialect = call.dialect;
    let (mut parameters, mut names, mut traced) = (String::new(), String::new(), String::new());
    let mut streams = String::new();
    for parameter in &call.parameters {
        let name = match parameter.name.as_str() {
            "type" => "r#type",
            name => name,
        };
        parameters += &format!("{name}: {}, ", table.rust_type(&parameter.kind, dialect));
        names += &format!("{name}, ");
        traced += &format!("&{name}, ");
        if parameter.is_stream() {
            streams += &format!("let {name} = {name}.or(default_stream);");
        }
    }
    let body = match body.contains('(') {
        true => body.to_owned(),
        false => format!("{body}({names})"),
    };
    let (returns, entry) = match &call.returns {
        Some(kind) => (table.rust_type(kind, dialect), "value"),
        None => ("i32".to_owned(), "status"),
    };
    let call = describe(call);
    format!(
        "#[unsafe(no_mangle)]
extern \"C\" fn {symbol}({parameters}) -> {returns} {{
    let (dialect, default_stream) = (Dialect::{dialect:?}, StreamHandle::{default_stream}); {streams}
    boundary::{entry}({call}, &[{traced}], &|| {body})
}}
"
    )
}
