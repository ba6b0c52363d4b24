//! Reads NVVM IR, as Numba and other front ends give it to the NVVM library, and leaves what clang
//! would have written. LLVM's reader brings the old syntax and the annotations up to date.

use crate::edit::replace_call;
use crate::kernel::fuse::CONTRACT;
use crate::whole::libdevice::LIBDEVICE_PREFIX;
use crate::whole::library::undefined_functions;
use crate::whole::{arguments, retarget};
use hipparcos_ir::meanings::FLUSH_ATTRIBUTE;
use hipparcos_ir::{Error, Result, space};
use hipparcos_llvm::{Attribute, Builder, Linkage, Module, Opcode, Position, Value};

#[derive(Clone, Copy)]
pub struct Arithmetic {
    pub fuses: bool,
    pub flushes: bool,
}

/// Of `libraries`, only what `inputs` use is taken.
pub fn join(inputs: &[Vec<u8>], libraries: &[Vec<u8>], arithmetic: Arithmetic) -> Result<Module> {
    let whole = Module::new("NVVM IR");
    retarget::set_target(&whole);
    for (all, is_library) in [(inputs, false), (libraries, true)] {
        for input in all {
            let module = read(input)?;
            (module.defined_functions().into_iter()).for_each(|it| set_linkage(it, is_library));
            whole.link(module).map_err(|why| Error::refusal(why.0))?;
        }
    }
    move_to_global_memory(&whole);
    name_modes(&whole)?;
    arguments::copy_all(&whole);
    for function in whole.defined_functions() {
        set_arithmetic(function, arithmetic);
    }
    Ok(whole)
}

/// The functions that a later link must supply.
pub fn needs(module: &Module) -> Vec<String> {
    undefined_functions(module)
        .into_iter()
        .map(Value::name)
        .collect()
}

fn read(input: &[u8]) -> Result<Module> {
    let module = Module::parse(input).map_err(|why| Error::refusal(why.0))?;
    module.verify().map_err(|why| Error::refusal(why.0))?;
    let triple = module.triple();
    if !triple.starts_with("nvptx64") {
        return Err(Error::refusal(format!(
            "the module is for '{triple}', and only nvptx64 is supported"
        )));
    }
    retarget::set_target(&module);
    Ok(module)
}

fn set_linkage(function: Value, is_in_library: bool) {
    match function.linkage() {
        Linkage::Internal | Linkage::Private => {}
        // Our own maths answers for libdevice, even where the program gives NVIDIA's.
        _ if is_in_library && function.name().starts_with(LIBDEVICE_PREFIX) => {
            function.clear_body();
            function.set_linkage(Linkage::External);
        }
        _ if is_in_library => function.set_linkage(Linkage::LinkOnceOdr),
        // A module that is linked later may call it.
        Linkage::LinkOnceOdr | Linkage::LinkOnceAny => function.set_linkage(Linkage::WeakOdr),
        _ => {}
    }
}

/// In NVVM IR, a variable that names no space is a global one.
fn move_to_global_memory(module: &Module) {
    for old in module.variables() {
        let name = old.name();
        if old.ty().address_space() != Some(space::FLAT) || name.starts_with("llvm.") {
            continue;
        }
        old.set_name("");
        let new = module.add_variable(&name, old.value_type(), space::GLOBAL);
        new.set_linkage(old.linkage());
        if old.alignment() != 0 {
            new.set_alignment(old.alignment());
        }
        new.set_read_only(old.is_read_only());
        new.set_externally_initialized(old.is_externally_initialized());
        if let Some(content) = old.initializer() {
            new.set_initializer(content);
        }
        old.replace(Builder::detached().to_space(new, space::FLAT));
    }
}

/// NVVM's shuffles and votes take their mode as a number, where LLVM's have it in their names.
fn name_modes(module: &Module) -> Result<()> {
    let shuffles = ["idx", "up", "down", "bfly"]
        .map(|it| format!("shfl.sync.{it}.b32 $0|$1, $4, $5, $6, $2;"));
    let votes = ["all", "any", "uni", "ballot"].map(|it| match it {
        "ballot" => "vote.sync.ballot.b32 $0, $4, $2; mov.pred $1, 0;".to_owned(),
        _ => format!("vote.sync.{it}.pred $1, $4, $2; mov.b32 $0, 0;"),
    });
    for (name, forms) in [
        ("llvm.nvvm.shfl.sync.i32", shuffles),
        ("llvm.nvvm.vote.sync", votes),
    ] {
        let Some(intrinsic) = module.function(name) else {
            continue;
        };
        for call in intrinsic.calls() {
            write_as_ptx(call, &forms)
                .ok_or_else(|| Error::unsupported(call, format!("{name} has the wrong type")))?;
        }
    }
    Ok(())
}

/// The mode is the second argument. Where it is not constant, it is the same in all lanes.
fn write_as_ptx(call: Value, forms: &[String; 4]) -> Option<()> {
    let (ty, arguments) = (call.call_type(), call.arguments());
    let mode = arguments
        .get(1)
        .filter(|_| call.ty().members().len() == 2)?;
    let text = match mode.as_u64() {
        Some(mode) => forms.get(mode as usize)?.clone(),
        None => (0..).zip(forms).map(|(mode, form)| {
            format!("{{.reg .pred p; setp.ne.u32 p, $3, {mode}; @p bra not{mode}; {form} not{mode}: }}")
        }).collect(),
    };
    let constraints = format!("=r,=r{}", ",r".repeat(arguments.len()));
    let assembly = Value::inline_assembly(ty, &text, &constraints, true);
    replace_call(
        call,
        Some(Builder::before(call).call_as(ty, assembly, &arguments)),
    );
    Some(())
}

fn set_arithmetic(function: Value, arithmetic: Arithmetic) {
    if arithmetic.flushes {
        function.add_attribute(Position::Function, Attribute::text(FLUSH_ATTRIBUTE, ""));
    }
    let may_fuse = |it: &Value| {
        matches!(
            it.opcode(),
            Some(Opcode::FAdd | Opcode::FSub | Opcode::FMul)
        )
    };
    for operation in function.instructions().into_iter().filter(may_fuse) {
        let others = operation.fast_maths() & !CONTRACT;
        operation.with_fast_maths(others | if arithmetic.fuses { CONTRACT } else { 0 });
    }
}
