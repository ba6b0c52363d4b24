//! The options of a module's load and of a link. They tune a compiler that does not run here, so
//! only their outputs matter. HIP and hipRTC number those as CUDA does.

use crate::prelude::*;
use std::time::Instant;

#[derive(Default)]
pub struct JitOptions {
    options: Vec<i32>,
    /// The program's list of values, which it keeps for as long as the options apply.
    values: Address,
    /// The sizes of the logs' buffers, as they were before their cells took the logs' lengths.
    given: Vec<Address>,
}

impl JitOptions {
    pub fn read(count: u32, options: In<i32>, values: In<Address>) -> Result<Self> {
        Ok(Self {
            options: options.to_vec(count as usize)?,
            values: values.address(),
            given: values.to_vec(count as usize)?,
        })
    }

    /// The option's value, and where the program reads its output.
    fn find(&self, option: i32) -> Option<(Address, Untyped)> {
        let index = self.options.iter().position(|given| *given == option)?;
        let cell = Untyped::at(self.values).offset(index * size_of::<Address>());
        Some((self.given[index], cell))
    }

    /// Fills the outputs that were asked for.
    pub fn report(&self, errors: &str, start: Instant) -> Result<()> {
        if let Some((_, cell)) = self.find(c::CU_JIT_WALL_TIME) {
            cell.write(start.elapsed().as_secs_f32() * 1e3)?;
        }
        self.write_log(
            c::CU_JIT_INFO_LOG_BUFFER,
            c::CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES,
            "",
        )?;
        self.write_log(
            c::CU_JIT_ERROR_LOG_BUFFER,
            c::CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
            errors,
        )
    }

    /// Runs `load`, and reports how it went.
    pub fn report_on(&self, load: impl FnOnce() -> Result<()>) -> Result<()> {
        let start = Instant::now();
        let outcome = load();
        let errors = outcome.as_ref().err().map_or("", |error| &error.message);
        self.report(errors, start).and(outcome)
    }

    fn write_log(&self, buffer: i32, size: i32, text: &str) -> Result<()> {
        let Some(((buffer, _), (capacity, length))) = self.find(buffer).zip(self.find(size)) else {
            return Ok(());
        };
        let capacity = capacity as u32 as usize;
        if buffer == 0 || capacity == 0 {
            return Ok(());
        }
        Out::at(buffer).write_text(text, capacity)?;
        length.write(text.len().min(capacity - 1))
    }
}
