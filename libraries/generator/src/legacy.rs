//! The routines of `cublas.h`, as inline functions around those with `_v2`.
//!
//! They have no handle, take options as letters and scalars by value, and return their result.

use crate::declarations::{PREAMBLE, list, parameter};
use crate::table::{Call, Table};

const LETTERS: [&str; 4] = ["Operation", "Fill", "Diagonal", "Side"];
const SCALARS: [&str; 4] = ["alpha", "beta", "cosine", "sine"];

pub fn header(table: &Table) -> String {
    let is_legacy =
        |call: &Call| call.name != call.symbol && call.element.is_some() && !call.is_wide;
    let calls = table.calls().filter(is_legacy);
    let functions: String = calls.map(|call| function(table, &call)).collect();
    format!("{PREAMBLE}\n{functions}")
}

fn function(table: &Table, call: &Call) -> String {
    let mut parameters = Vec::new();
    let mut arguments = vec!["cublasGetLegacyHandle()".to_owned()];
    let mut result = None;
    for given in &call.entry.parameters[1..] {
        let (name, base) = (given.name.as_str(), given.kind.base.as_str());
        let pointed = table.c_type(&given.kind, call).replace('*', "");
        let (declaration, argument) = match name {
            _ if LETTERS.contains(&base) => (
                Some(format!("char _{name}")),
                format!("__hipparcos_blas_{}(_{name})", base.to_lowercase()),
            ),
            _ if SCALARS.contains(&name) && given.kind.is_const => {
                (Some(format!("{pointed}_{name}")), format!("&_{name}"))
            }
            "result" => {
                result = Some(pointed);
                (None, "&_result".to_owned())
            }
            // The older `trmm` works in place.
            "b" if call.name.ends_with("trmm") => {
                let declaration = parameter(table, given, call).replace("const ", "");
                (Some(declaration), "_b".to_owned())
            }
            "c" | "ldc" if call.name.ends_with("trmm") => {
                (None, format!("_{}", name.replace('c', "b")))
            }
            _ => (Some(parameter(table, given, call)), format!("_{name}")),
        };
        parameters.extend(declaration);
        arguments.push(argument);
    }
    let work = format!(
        "cublasSetLegacyError({}({}));",
        call.symbol,
        list(arguments)
    );
    let (returns, body) = match result {
        Some(kind) => {
            let start = format!("{kind}_result; __builtin_memset(&_result, 0, sizeof _result);");
            (kind, format!("{start} {work} return _result;"))
        }
        None => ("void ".to_owned(), work),
    };
    let (name, parameters) = (&call.name, list(parameters));
    format!("static __inline__ {returns}{name}({parameters}) {{ {body} }}\n")
}
