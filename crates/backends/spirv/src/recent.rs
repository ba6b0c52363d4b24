//! The programs that were loaded last, for a module that is unloaded and loaded again.

use hipparcos_container::Digest;
use hipparcos_device::Result;
use hipparcos_system::locks::Mutex;
use std::collections::VecDeque;
use std::sync::Arc;

const MOST_PROGRAMS: usize = 8;

/// Only for our own modules, which keep no variables in the program.
pub struct Recent<Program>(Mutex<VecDeque<(Digest, Arc<Program>)>>);

impl<Program> Default for Recent<Program> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Program> Recent<Program> {
    pub(crate) fn get_or_load(
        &self,
        key: Digest,
        load: impl FnOnce() -> Result<Arc<Program>>,
    ) -> Result<Arc<Program>> {
        if let Some((_, program)) = self.0.lock().iter().find(|(known, _)| *known == key) {
            return Ok(program.clone());
        }
        let program = load()?;
        let mut all = self.0.lock();
        let oldest = (all.len() == MOST_PROGRAMS).then(|| all.pop_front());
        all.push_back((key, program.clone()));
        drop((all, oldest));
        Ok(program)
    }
}
