//! What a device has once it is used.

use crate::description::Description;
use crate::engines::Engines;
use crate::fence::Stamps;
use crate::logical::Logical;
use crate::memory::Memory;
use crate::probe;
use crate::refresh::Refresher;
use crate::timeline::{Submitter, Timeline};
use hipparcos_backend_spirv::{Ability, Approximations, Features, has_replaceable};
use hipparcos_container::{Container, KernelCode};
use hipparcos_device::{Lazy, Result};
use hipparcos_system::locks::Mutex;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, OnceLock};

pub struct Context {
    pub logical: Arc<Logical>,
    pub memory: Arc<Memory>,
    pub stamps: Arc<Stamps>,
    pub stack_limit: AtomicU32,
    findings: Lazy<Vec<Ability>>,
    tiles: Lazy<Vec<Ability>>,
    approximations: Approximations,
    /// The description's, with what the probe has found. It is set before any kernel is loaded.
    pub probed_features: OnceLock<Features>,
    engines: Arc<Engines>,
    submitter: Submitter,
    refresher: Lazy<Refresher>,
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
            tiles: Lazy::default(),
            approximations: Approximations::default(),
            probed_features: OnceLock::new(),
            engines: Arc::new(Engines::new(&logical)),
            ended_timelines: Mutex::default(),
            submitter: Submitter::start()?,
            refresher: Lazy::default(),
            logical,
        })
    }

    pub fn timeline(&self) -> Result<Arc<Timeline>> {
        self.destroy_ended();
        Timeline::new(&self.logical, &self.engines, self.submitter.clone())
    }

    /// `None` where kernels see the host's writes anyway, or no other queue could help them to.
    pub fn refresher(&self) -> Result<Option<&Refresher>> {
        let description = &self.logical.description;
        let start = || Refresher::start(self.timeline()?, self.engines.clone());
        let is_useful = description.info.is_gpu && description.engines > 1;
        is_useful
            .then(|| self.refresher.get_or_make(start))
            .transpose()
    }

    /// A stream may end on any thread, also once the process's exit has begun to take the driver
    /// down. So its timeline is destroyed only when the next is made, or another is waited for.
    pub fn destroy_later(&self, timeline: Arc<Timeline>) {
        self.ended_timelines.lock().push(timeline);
    }

    pub fn destroy_ended(&self) {
        self.ended_timelines.reset();
    }

    pub fn probe(&self) -> Result<&Features> {
        let findings = self.findings.get_or_make(|| probe::arithmetic(self))?;
        Ok(self.probed_features.get_or_init(|| {
            log::info!("the device's arithmetic gives {findings:?}");
            let mut features = self.logical.description.features.clone();
            features.promises.extend(findings);
            features
        }))
    }

    /// What else a kernel may count on. Each thing is tried before the first kernel that could use it.
    pub fn abilities_for(&self, container: &Container, code: &KernelCode) -> Result<Vec<Ability>> {
        if probe::is_idle() {
            return Ok(probe::USUAL_APPROXIMATIONS.to_vec());
        }
        let evaluate =
            |functions: &[_], pairs: &mut [_]| probe::approximate(self, functions, pairs);
        let mut abilities = (self.approximations).evaluated_by(self, container, code, evaluate)?;
        if self.logical.options().tiles.contains(&true)
            && has_replaceable(container.read(&code.portable)?, &["mma_"])
        {
            let shown = |tiles: &_| log::info!("the device's cooperative matrices give {tiles:?}");
            abilities.extend(
                self.tiles
                    .get_or_make(|| probe::tiles(self).inspect(shown))?,
            );
        }
        Ok(abilities)
    }
}
