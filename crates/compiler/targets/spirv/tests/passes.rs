//! File tests of the passes. Each file's kernel must also get through the whole pipeline.
//!
//! `; device: NAME` chooses the kind of device. With `; shader: aliases` or `; shader: words`, it is
//! a Vulkan device with an explicit layout of shared memory or with none, and all passes run.

use hipparcos_container::{Kernel, Slot, SlotKind};
use hipparcos_file_tests::Case;
use hipparcos_ir::{Result, kernel_function, passes};
use hipparcos_job::spirv::{Ability, Driver, SpirvTarget};
use hipparcos_llvm::{Module, Type, Value};
use hipparcos_target_spirv::pipeline::{PASSES, State};
use hipparcos_target_spirv::shader;

/// Each parameter takes eight bytes of the argument block.
fn table(function: Value) -> Kernel {
    let slot = |(parameter, index): (Value, u32)| {
        let (kind, size) = match parameter.ty() {
            ty if ty == Type::pointer(0) => (SlotKind::Bytes, 8),
            ty if ty.is_pointer() => (SlotKind::Pointer, 8),
            ty => (SlotKind::Integer, ty.int_bits().expect("an integer") / 8),
        };
        Slot {
            offset: 8 * index,
            size,
            kind,
        }
    };
    let slots = function
        .parameters()
        .into_iter()
        .zip(0..)
        .map(slot)
        .collect();
    Kernel {
        name: function.name(),
        slots,
        ..Kernel::default()
    }
}

fn run(case: &Case) -> Result<String> {
    let module = Module::parse(case.text.as_bytes())?;
    let kernel = table(kernel_function(&module)?);
    let device = case
        .directives("device")
        .first()
        .map(|name| SpirvTarget::named(name).expect("a device"));
    let shader = case.directives("shader").first().map(|kind| {
        let plain = SpirvTarget::new(Driver::Gpu).with(&[
            Ability::Shaders,
            Ability::CoherentCaches,
            Ability::FusesFloats,
            Ability::FloatSubnormals,
            Ability::SubnormalDots,
        ]);
        if *kind == "aliases" {
            plain.with(&[Ability::ExplicitLayout])
        } else {
            plain
        }
    });
    let device = device.or(shader);
    let state = || State::new(&kernel, device.unwrap_or_default(), Default::default());
    hipparcos_target_spirv::compile(module.clone(), state())?;

    let mut state = state();
    if shader.is_some() {
        passes::run(&[PASSES, shader::PASSES].concat(), &module, &mut state)?;
    }
    for name in case.passes() {
        passes::run(&passes::named(PASSES, name)?, &module, &mut state)?;
    }
    let functions = module.defined_functions().into_iter();
    Ok(
        functions.fold(format!("{:?}\n", state.form), |text, function| {
            format!("{text}{function}")
        }),
    )
}

fn main() -> std::process::ExitCode {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/passes");
    hipparcos_file_tests::main(folder, |case| run(case).map_err(|why| why.to_string()))
}
