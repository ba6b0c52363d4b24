//! Writes the NVVM intrinsics that clang's builtins become as inline PTX, for the next pass.

use crate::State;
use crate::edit::{refuse_later, replace_call};
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, Module, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for function in module.functions() {
        let name = function.name();
        let Some(name) = name.strip_prefix("llvm.nvvm.") else {
            continue;
        };
        let ty = function.value_type();
        let results = match ty.result() {
            result if result.is_aggregate() => result.members().len(),
            result => usize::from(!result.is_void()),
        };
        let constraints = [vec!["=r"; results], vec!["r"; ty.parameters().len()]].concat();
        let text = as_ptx(name, constraints.len());
        for call in function.calls() {
            let Some(text) = &text else {
                refuse_later(call, &format!("the builtin nvvm.{name} is not supported"));
                continue;
            };
            let assembly = Value::inline_assembly(ty, text, &constraints.join(","), true);
            let result = Builder::before(call).call_as(ty, assembly, &call.arguments());
            replace_call(call, Some(result));
        }
        function.erase();
    }
    Ok(())
}

/// The results are the first operands, then come the arguments.
fn as_ptx(name: &str, operands: usize) -> Option<String> {
    let in_order: Vec<_> = (0..operands).map(|index| format!("${index}")).collect();
    let in_order = in_order.join(", ");
    let parts: Vec<_> = name.split('.').collect();
    Some(match parts[..] {
        ["read", "ptx", "sreg", "warpsize"] => "mov.u32 $0, WARP_SZ;".into(),
        ["read", "ptx", "sreg", "lanemask", test] => format!("mov.u32 $0, %lanemask_{test};"),
        ["read", "ptx", "sreg", ref rest @ ..] => format!("mov.u64 $0, %{};", rest.join(".")),
        ["barrier", "cta", "sync", .., "all"] => "bar.sync $0;".into(),
        ["barrier", "cta", "red", way, .., "all"] => format!("bar.red.{way}.u32 $0, $1, $2;"),
        ["barrier0", way] => {
            format!("{{.reg .pred p; setp.ne.u32 p, $1, 0; bar.red.{way}.u32 $0, 0, p;}}")
        }
        ["shfl", "sync", mode, "i32" | "f32"] => {
            format!("shfl.sync.{mode}.b32 $0, $2, $3, $4, $1;")
        }
        ["shfl", "sync", mode, _] => format!("shfl.sync.{mode}.b32 $0|$1, $3, $4, $5, $2;"),
        ["shfl", mode, "i32" | "f32"] => format!("shfl.{mode}.b32 {in_order};"),
        ["vote", mode] => format!("vote.{mode}.b32 $0, $1;"),
        ["vote", mode, "sync"] => format!("vote.sync.{mode}.b32 $0, $2, $1;"),
        ["match", "any", "sync", ty] => format!("match.any.sync.b{} $0, $2, $1;", ty.get(1..3)?),
        ["match", "all", "sync", ty] => format!("match.all.sync.b{} $0|$1, $3, $2;", ty.get(1..3)?),
        ["redux", "sync", way] => match way.strip_prefix('u') {
            Some(way) => format!("redux.sync.{way}.u32 {in_order};"),
            None => format!("redux.sync.{way}.s32 {in_order};"),
        },
        ["activemask" | "prmt" | "fns"] => format!("{name}.b32 {in_order};"),
        ["membar" | "isspacep", _] | ["bar", "warp", "sync"] | ["exit" | "nanosleep"] => {
            format!("{name} {in_order};")
        }
        ["mbarrier", ref rest @ ..] => mbarrier(rest)?,
        ["mulhi", ty] => format!("mul.hi.{} {in_order};", type_of(ty)?),
        ["mul24", ty] => format!("mul24.lo.{} {in_order};", type_of(ty)?),
        ["fmin" | "fmax" | "fabs", ref rest @ .., ty] => {
            with_type(&parts[0][1..], rest, ty)? + &in_order + ";"
        }
        [opcode, ref rest @ .., ty] => with_type(opcode, rest, ty)? + &in_order + ";",
        _ => return None,
    })
}

/// These take pointers, whichever space their names end with.
fn mbarrier(name: &[&str]) -> Option<String> {
    let (operation, operands) = match name.strip_suffix(&["shared"]).unwrap_or(name) {
        ["init"] => ("init", "[$0], $1"),
        ["inval"] => ("inval", "[$0]"),
        ["arrive"] => ("arrive", "$0, [$1]"),
        ["arrive", "noComplete"] => ("arrive.noComplete", "$0, [$1], $2"),
        ["arrive", "drop"] => ("arrive_drop", "$0, [$1]"),
        ["arrive", "drop", "noComplete"] => ("arrive_drop.noComplete", "$0, [$1], $2"),
        ["test", "wait"] => ("test_wait", "$0, [$1], $2"),
        ["pending", "count"] => ("pending_count", "$0, $1"),
        _ => return None,
    };
    Some(format!("mbarrier.{operation}.b64 {operands};"))
}

/// Most arithmetic is named as in PTX, but for its type.
fn with_type(opcode: &str, modifiers: &[&str], ty: &str) -> Option<String> {
    Some([&[opcode], modifiers, &[type_of(ty)?]].concat().join(".") + " ")
}

fn type_of(suffix: &str) -> Option<&str> {
    Some(match suffix {
        "f" => "f32",
        "d" => "f64",
        "i" => "s32",
        "ui" => "u32",
        "ll" => "s64",
        "ull" => "u64",
        "f16" | "f16x2" | "f32" | "f64" => suffix,
        _ => return None,
    })
}
