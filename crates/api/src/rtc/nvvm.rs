//! The NVVM library: NVVM IR in, and the text form of our code out, where NVIDIA's gives PTX.

use super::texts;
use crate::prelude::*;
use hipparcos_rtc::Fault;
use hipparcos_rtc::nvvm::Input;
use hipparcos_runtime::handle::{Kind, Table};
use hipparcos_runtime::tell_user;
use hipparcos_system::locks::Mutex;
use std::ffi::CStr;

pub struct Program(Mutex<State>);

#[derive(Default)]
struct State {
    inputs: Vec<Input>,
    log: String,
    compiled: Option<Vec<u8>>,
}

pub type ProgramHandle = Handle<Program>;

static PROGRAMS: Table<Program> = Table::new(Kind::NvvmProgram, Code::InvalidProgram);

/// In the order of `nvvmResult`, each with the errors that it stands for.
const RESULTS: [(&CStr, &[Code]); 10] = [
    (c"NVVM_SUCCESS", &[]),
    (c"NVVM_ERROR_OUT_OF_MEMORY", &[Code::OutOfMemory]),
    (c"NVVM_ERROR_PROGRAM_CREATION_FAILURE", &[]),
    (c"NVVM_ERROR_IR_VERSION_MISMATCH", &[]),
    (c"NVVM_ERROR_INVALID_INPUT", &[Code::InvalidValue]),
    (c"NVVM_ERROR_INVALID_PROGRAM", &[Code::InvalidProgram]),
    (c"NVVM_ERROR_INVALID_IR", &[Code::InvalidImage]),
    (c"NVVM_ERROR_INVALID_OPTION", &[Code::InvalidOption]),
    (c"NVVM_ERROR_NO_MODULE_IN_PROGRAM", &[Code::NotFound]),
    (c"NVVM_ERROR_COMPILATION", &[]),
];

pub fn status(outcome: Result<()>) -> i32 {
    outcome.map_or_else(
        |error| {
            let found = RESULTS.iter().position(|it| it.1.contains(&error.code));
            found.unwrap_or(RESULTS.len() - 1) as i32
        },
        |()| 0,
    )
}

pub fn name(status: i32) -> In<u8> {
    In::of_text(
        RESULTS
            .get(status as usize)
            .map_or(c"NVVM_ERROR unknown", |it| it.0),
    )
}

/// Those of CUDA 12: NVVM 2.0, with debug information 3.1.
pub fn versions(outputs: &[Out<i32>]) -> Result<()> {
    (outputs.iter().zip([2, 0, 3, 1])).try_for_each(|(output, number)| output.write(number))
}

pub fn create(program: Out<ProgramHandle>) -> Result<()> {
    ensure(
        !program.is_null(),
        Code::InvalidProgram,
        "there is nowhere to put the program",
    )?;
    program.write(PROGRAMS.insert(Arc::new(Program(Mutex::default()))))
}

pub fn destroy(program: Out<ProgramHandle>) -> Result<()> {
    PROGRAMS.remove(program.input().read().unwrap_or(Handle::NULL))?;
    program.write(Handle::NULL)
}

pub fn add(program: ProgramHandle, content: In<u8>, bytes: usize, is_library: bool) -> Result<()> {
    let program = PROGRAMS.get(program)?;
    require(!content.is_null(), "the module is null")?;
    let content = content.to_vec(bytes)?;
    program.0.lock().inputs.push(Input {
        content,
        is_library,
    });
    Ok(())
}

fn translate(program: &Program, count: i32, options: In<In<u8>>) -> Result<Vec<u8>> {
    let inputs = program.0.lock().inputs.clone();
    ensure(
        !inputs.is_empty(),
        Code::NotFound,
        "the program has no module",
    )?;
    let outcome = hipparcos_rtc::nvvm::compile(&inputs, &texts(options, count)?);
    program.0.lock().log = outcome
        .as_ref()
        .err()
        .map_or("", |it| &it.log)
        .replace('\0', "");
    // Clients such as Numba show only the error's number. They also try options to see which exist.
    if let Some(error) = outcome
        .as_ref()
        .err()
        .filter(|it| it.fault != Fault::Option)
    {
        tell_user(&format_args!(
            "cannot compile NVVM IR: {}",
            error.log.trim_end()
        ));
    }
    outcome.map_err(super::explain)
}

pub fn verify(program: ProgramHandle, count: i32, options: In<In<u8>>) -> Result<()> {
    match translate(&*PROGRAMS.get(program)?, count, options) {
        Err(error) if error.code == Code::Compilation => Err(error.with_code(Code::InvalidImage)),
        other => other.map(drop),
    }
}

pub fn compile(program: ProgramHandle, count: i32, options: In<In<u8>>) -> Result<()> {
    let program = PROGRAMS.get(program)?;
    let outcome = translate(&program, count, options);
    program.0.lock().compiled = outcome.clone().ok();
    outcome.map(drop)
}

pub fn result(program: ProgramHandle) -> Result<Vec<u8>> {
    let compiled = PROGRAMS.get(program)?.0.lock().compiled.clone();
    compiled.ok_or(Code::InvalidProgram.because("the program is not compiled"))
}

pub fn log(program: ProgramHandle) -> Result<Vec<u8>> {
    Ok([PROGRAMS.get(program)?.0.lock().log.as_bytes(), &[0]].concat())
}
