//! Programs: source in, a code object and a log out.

use super::{explain, texts};
use crate::prelude::*;
use hipparcos_container::image;
use hipparcos_rtc::{Compiled, Source};
use hipparcos_runtime::handle::{Kind, Table};
use hipparcos_system::locks::Mutex;
use std::ffi::CString;

pub struct Program(Mutex<State>);

struct State {
    source: Source,
    log: String,
    compiled: Option<Compiled>,
    /// The program may hold pointers to these until it compiles again.
    lowered_names: Vec<CString>,
}

pub type ProgramHandle = Handle<Program>;

static PROGRAMS: Table<Program> = Table::new(Kind::Program, Code::InvalidProgram);

/// Any of these may be asked for; all get the same code.
pub const ARCHITECTURES: [i32; 14] = [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90];

pub fn version(major: Out<i32>, minor: Out<i32>, dialect: Dialect) -> Result<()> {
    let version = match dialect {
        Dialect::Hiprtc => hipparcos_rtc::HIP_VERSION,
        _ => hipparcos_rtc::CUDA_VERSION,
    };
    major.write(version[0] as i32)?;
    minor.write(version[1] as i32)
}

pub fn create(
    text: In<u8>,
    name: In<u8>,
    count: i32,
    headers: In<In<u8>>,
    names: In<In<u8>>,
    dialect: Dialect,
    program: Out<ProgramHandle>,
) -> Result<()> {
    ensure(
        !program.is_null(),
        Code::InvalidProgram,
        "there is nowhere to put the program",
    )?;
    let bytes = |text: In<u8>| Ok(text.c_text()?.to_bytes().to_vec());
    let names = texts(names, count)?;
    let contents = headers
        .to_vec(names.len())?
        .into_iter()
        .map(bytes)
        .collect::<Result<Vec<_>>>()?;
    let name = name
        .c_text()
        .ok()
        .map(|name| name.to_string_lossy())
        .filter(|name| !name.is_empty());
    let source = Source {
        dialect: match dialect {
            Dialect::Hiprtc => hipparcos_rtc::Dialect::Hip,
            _ => hipparcos_rtc::Dialect::Cuda,
        },
        name: name.unwrap_or("default_program".into()).into_owned(),
        text: bytes(text)?,
        headers: names.into_iter().zip(contents).collect(),
        expressions: Vec::new(),
    };
    let state = State {
        source,
        log: String::new(),
        compiled: None,
        lowered_names: Vec::new(),
    };
    program.write(PROGRAMS.insert(Arc::new(Program(Mutex::new(state)))))
}

pub fn destroy(program: Out<ProgramHandle>) -> Result<()> {
    PROGRAMS.remove(program.input().read().unwrap_or(Handle::NULL))?;
    program.write(Handle::NULL)
}

fn with<T>(program: ProgramHandle, body: impl FnOnce(&mut State) -> Result<T>) -> Result<T> {
    body(&mut PROGRAMS.get(program)?.0.lock())
}

pub fn add_name(program: ProgramHandle, expression: In<u8>) -> Result<()> {
    with(program, |state| {
        let expression = expression.text()?;
        require(!expression.trim().is_empty(), "the expression is empty")?;
        ensure(
            state.compiled.is_none(),
            Code::NameAfterCompilation,
            "the program is compiled already",
        )?;
        state.source.expressions.push(expression.to_owned());
        Ok(())
    })
}

pub fn compile(program: ProgramHandle, count: i32, options: In<In<u8>>) -> Result<()> {
    let source = with(program, |state| Ok(state.source.clone()))?;
    let outcome = hipparcos_rtc::compile(&source, &texts(options, count)?);
    with(program, |state| {
        let log = outcome
            .as_ref()
            .map_or_else(|error| &error.log, |compiled| &compiled.log);
        (state.log, state.compiled) = (log.replace('\0', ""), None);
        let compiled = outcome.map_err(explain)?;
        let names = compiled
            .lowered_names
            .iter()
            .map(|name| CString::new(name.as_str()));
        state.lowered_names = names.map(std::result::Result::unwrap_or_default).collect();
        state.compiled = Some(compiled);
        Ok(())
    })
}

pub fn lowered_name(program: ProgramHandle, expression: In<u8>, name: Out<In<u8>>) -> Result<()> {
    with(program, |state| {
        let expression = expression.text()?;
        ensure(
            state.compiled.is_some(),
            Code::NameBeforeCompilation,
            "the program is not compiled",
        )?;
        let mut names = state.source.expressions.iter().zip(&state.lowered_names);
        let found = names.find(|(known, _)| *known == expression);
        let (_, lowered) =
            found.ok_or(Code::UnknownNameExpression.because("the expression was never added"))?;
        name.write(In::of_text(lowered))
    })
}

#[derive(Clone, Copy)]
pub enum Part {
    Log,
    Code,
    /// The code in its text form.
    Text,
    /// Empty unless the code is relocatable.
    Bitcode,
}

fn part(program: ProgramHandle, part: Part) -> Result<Vec<u8>> {
    with(program, |state| {
        let container = || {
            let compiled = state.compiled.as_ref().map(|compiled| &compiled.container);
            compiled.ok_or(Code::InvalidProgram.because("the program is not compiled"))
        };
        Ok(match part {
            Part::Log => [state.log.as_bytes(), &[0]].concat(),
            Part::Code => container()?.bytes().to_vec(),
            Part::Text => (image::to_text(container()?.bytes()) + "\0").into_bytes(),
            Part::Bitcode => {
                let bitcode = container()?.attachment(image::RELOCATABLE);
                bitcode
                    .map_err(hipparcos_device::Error::from)?
                    .unwrap_or_default()
                    .to_vec()
            }
        })
    })
}

pub fn size(program: ProgramHandle, wanted: Part, bytes: Out<usize>) -> Result<()> {
    bytes.write(part(program, wanted)?.len())
}

pub fn read(program: ProgramHandle, wanted: Part, buffer: Out<u8>) -> Result<()> {
    buffer.write_all(&part(program, wanted)?)
}
