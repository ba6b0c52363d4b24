//! File tests of the passes, with the verifier after each. The output starts with the tables.
//!
//! `library.ll` stands for the device library, and `; mode: debug` for `-G`.

use hipparcos_file_tests::Case;
use hipparcos_ir::{Result, passes};
use hipparcos_llvm::Module;
use hipparcos_lower::{Mode, Options, State, pipeline};

fn run(case: &Case) -> Result<String> {
    let module = Module::parse(case.text.as_bytes())?;
    if module.triple().is_empty() {
        module.set_triple("nvptx64-nvidia-cuda");
    }
    let is_debug = case.directives("mode") == ["debug"];
    let mut state = State::new(Options {
        mode: if is_debug {
            Mode::Debug
        } else {
            Mode::Optimised
        },
        library: Module::parse(include_bytes!("library.ll"))?
            .to_bitcode()
            .into(),
    });
    passes::run(pipeline::EACH_INPUT, &module, &mut state)?;
    for name in case.passes() {
        passes::run(&passes::named(&pipeline::all(), name)?, &module, &mut state)?;
    }
    let (kernel, segment) = (&state.kernel, &state.segment);
    Ok(format!(
        "{kernel:?}\n{:?}\n{:?}\n{module}",
        segment.table, segment.initial
    ))
}

fn main() -> std::process::ExitCode {
    hipparcos_llvm::set_options(hipparcos_lower::LLVM_OPTIONS);
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/passes");
    hipparcos_file_tests::main(folder, |case| run(case).map_err(|why| why.to_string()))
}
