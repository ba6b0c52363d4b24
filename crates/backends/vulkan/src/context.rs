//! What a device has once it is used.

use crate::description::Description;
use crate::engines::Engines;
use crate::fence::Stamps;
use crate::logical::Logical;
use crate::memory::Memory;
use crate::probe::Findings;
use crate::timeline::{Submitter, Timeline};
use hipparcos_backend_spirv::Features;
use hipparcos_device::{Lazy, Result};
use hipparcos_system::locks::Mutex;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, OnceLock};

pub struct Context {
    pub logical: Arc<Logical>,
    pub memory: Arc<Memory>,
    pub stamps: Arc<Stamps>,
    pub stack_limit: AtomicU32,
    findings: Lazy<Findings>,
    /// The description's, with what the probe has found. It is set before any kernel is loaded.
    pub probed_features: OnceLock<Features>,
    engines: Arc<Engines>,
    submitter: Submitter,
    ended_timelines: Mutex<Vec<Arc<Timeline>>>,
}

impl Context {
    pub fn new(description: &Arc<Description>) -> Result<Self> {
        let logical = Arc::new(Logical::new(description)?);
        Ok(Self {
            memory: Arc::new(Memory::new(&logical)?),
            stamps: Arc::new(Stamps::new(&logical)),
            stack_limit: AtomicU32::new(0),
            findings: Lazy::default(),
            probed_features: OnceLock::new(),
            engines: Arc::new(Engines::new(&logical)),
            ended_timelines: Mutex::default(),
            submitter: Submitter::start()?,
            logical,
        })
    }

    pub fn timeline(&self) -> Result<Arc<Timeline>> {
        self.destroy_ended();
        Timeline::new(&self.logical, &self.engines, self.submitter.clone())
    }

    /// A stream may end on any thread, also once the process's exit has begun to take the driver
    /// down. So its timeline is destroyed only when the next is made, or another is waited for.
    pub fn destroy_later(&self, timeline: Arc<Timeline>) {
        self.ended_timelines.lock().push(timeline);
    }

    pub fn destroy_ended(&self) {
        self.ended_timelines.reset();
    }

    pub fn probe(&self) -> Result<&Findings> {
        let findings = self.findings.get_or_make(|| Findings::of(self))?;
        self.probed_features.get_or_init(|| {
            let mut features = self.logical.description.features.clone();
            features.promises.extend(findings.promises());
            features
        });
        Ok(findings)
    }
}
