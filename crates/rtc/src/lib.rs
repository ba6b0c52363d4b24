//! Run-time compilation and linking, for hipRTC, NVRTC, the NVVM library and the linkers.
//!
//! clang and our compiler run as processes of their own, and only when the cache misses.

#![forbid(unsafe_code)]

mod build;
mod link;
mod lookups;
mod memory;
pub mod nvvm;
mod options;

pub use hipparcos_frontend::{CUDA_VERSION, Dialect, HIP_VERSION, RANDOM_LIBRARY};
pub use link::link;

use hipparcos_container::{Container, image};
use hipparcos_settings as settings;

/// All that a program gives to be compiled.
#[derive(Clone, Debug)]
pub struct Source {
    pub dialect: Dialect,
    pub name: String,
    pub text: Vec<u8>,
    /// Each header's name and text.
    pub headers: Vec<(String, Vec<u8>)>,
    /// Expressions for the addresses of kernels and variables, whose linker names are wanted.
    pub expressions: Vec<String>,
}

pub struct Compiled {
    pub container: Container,
    /// Warnings.
    pub log: String,
    /// One for each expression.
    pub lowered_names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Option,
    Source,
    Link,
    /// The same, where an input is PTX.
    Ptx,
    /// A tool is missing or failed, or there is no room for its files.
    Tool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub fault: Fault,
    pub log: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Fault {
    fn because(self, log: impl ToString) -> Error {
        Error {
            fault: self,
            log: log.to_string(),
        }
    }
}

pub fn compile(source: &Source, options: &[String]) -> Result<Compiled> {
    hipparcos_system::log::init();
    settings::check(&[settings::Topic::Compiling])
        .map_err(|why| Fault::Tool.because(why + "\n"))?;
    let parsed = options::Options::parse(options)?;
    let job = build::Job::new(source, &parsed)?;
    let key = memory::key(source, options, &job.toolchain.clang);
    let (code, log) = match memory::recall(&key, &job) {
        Some(known) => known,
        None => {
            let built = job.run()?;
            memory::remember(&key, &built);
            (built.code, built.log)
        }
    };
    let container = Container::open(code).map_err(|why| Fault::Tool.because(why))?;
    let names = container
        .attachment(image::LOWERED_NAMES)
        .map_err(|why| Fault::Tool.because(why))?;
    let lowered_names: Vec<_> = String::from_utf8_lossy(names.unwrap_or_default())
        .lines()
        .map(str::to_owned)
        .collect();
    if let Some((expression, _)) = source
        .expressions
        .iter()
        .zip(&lowered_names)
        .find(|(_, name)| name.is_empty())
    {
        return Err(Fault::Source.because(format!(
            "error: '{expression}' is not the address of a kernel or a variable\n"
        )));
    }
    Ok(Compiled {
        container,
        log,
        lowered_names,
    })
}
