//! `compiler kernel`: serves a job of `hipparcos_job`.

use hipparcos_ir::{Error, Result};
use hipparcos_job::{Job, Target, spirv};
use hipparcos_llvm::Module;
use hipparcos_target_spirv::pipeline::State;
use std::io::{self, Read, Write};

pub fn run() -> Result<()> {
    hipparcos_llvm::set_options(&[hipparcos_lower::NO_OPENMP_OPTIMISER]);
    let (mut line, mut bitcode) = (String::new(), Vec::new());
    let input = io::stdin().read_line(&mut line);
    (input.and_then(|_| io::stdin().read_to_end(&mut bitcode)))
        .map_err(|why| Error::refusal(format!("cannot read the job: {why}")))?;
    let job: Job = serde_json::from_str(&line)
        .map_err(|why| Error::refusal(format!("the job is malformed: {why}")))?;
    let module = Module::parse(&bitcode)
        .map_err(|why| Error::refusal(format!("cannot read the kernel's bitcode: {why}")))?;
    let code = match job.target {
        Target::Cpu(_) => hipparcos_target_cpu::compile(module, &job)?,
        Target::Ptx(_) => hipparcos_target_ptx::compile(module, &job)?,
        Target::Spirv(target) => {
            let state = State::new(&job.kernel, target, job.specialisation.clone());
            let (form, code) = hipparcos_target_spirv::compile(module, state)?;
            spirv::join(&form, &code)
        }
    };
    let mut output = io::stdout();
    (output.write_all(&code).and_then(|()| output.flush()))
        .map_err(|why| Error::refusal(format!("cannot write the code: {why}")))
}
