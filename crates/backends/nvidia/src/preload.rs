//! Loads, while a program sets up its data, the code that it launched first in earlier runs.
//!
//! Even with both caches warm, the driver takes several launches' time to load a module.

use crate::context::Context;
use crate::driver::Handle;
use crate::module;
use crate::spinners::without_spinners;
use hipparcos_container::Digest;
use hipparcos_device::Result;
use hipparcos_jit::cache;
use hipparcos_system as system;
use hipparcos_system::locks::{Mutex, OnceCell};
use std::collections::HashMap;
use std::sync::{Arc, Once};

/// Code that this run never asks for stays loaded, so there is not much of it.
const MOST_MODULES: usize = 32;

/// Names PTX in the cache, by all that it is made from.
type Key = [u8; 16];

pub struct Preloader {
    started: Once,
    /// Names the cache's list of keys.
    record: Digest,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    recorded: Vec<Key>,
    /// What this run has asked for.
    wanted: Vec<Key>,
    /// The loads that have begun, each of which may give a module.
    loads: HashMap<Key, Arc<OnceCell<Option<Handle>>>>,
}

impl Preloader {
    pub fn new(capability: u32) -> Self {
        let program = std::env::current_exe().unwrap_or_default();
        let program = program.as_os_str().as_encoded_bytes();
        Self {
            started: Once::new(),
            record: cache::digest(&[b"first kernels", program, &capability.to_le_bytes()]),
            state: Mutex::default(),
        }
    }

    /// Gives the loaded module of this PTX if there is one, and notes it for later runs.
    pub fn take(&self, key: Digest) -> Option<Handle> {
        let key = key.to_bytes();
        let mut state = self.state.lock();
        let (list, load) = (state.note_wanted(key), state.loads.remove(&key));
        drop(state);
        if let Some(list) = list {
            cache::put(&[&self.record.to_bytes()], &list);
        }
        *load?.get_or_init(|| None)
    }
}

impl State {
    /// The list for later runs, if that changes it.
    fn note_wanted(&mut self, key: Key) -> Option<Vec<u8>> {
        if self.wanted.len() == MOST_MODULES || self.wanted.contains(&key) {
            return None;
        }
        self.wanted.push(key);
        let older = (self.recorded.iter()).filter(|old| !self.wanted.contains(old));
        let keys = self.wanted.iter().chain(older).take(MOST_MODULES);
        (!self.recorded.contains(&key)).then(|| keys.flatten().copied().collect())
    }
}

/// Only the first call for a device does anything.
pub fn start(context: &Arc<Context>) {
    let preloader = &context.preloader;
    preloader.started.call_once(|| {
        let Some(entry) = cache::get(&[&preloader.record.to_bytes()]) else {
            return;
        };
        let keys = entry.bytes.as_chunks().0.to_vec();
        preloader.state.lock().recorded.clone_from(&keys);
        // The driver adds exit handlers in its first load. Ours must be newer before any load can
        // overlap the exit.
        let mut keys = keys.into_iter();
        if let Some(first) = keys.next() {
            load(context, first);
        }
        module::wait_at_exit();
        let context = Arc::clone(context);
        let work = move || keys.for_each(|key| load(&context, key));
        if let Err(error) = system::spawn_thread("hipparcos-load", work) {
            log::warn!("cannot start a thread to load kernels: {error}");
        }
    });
}

/// A failure is left for the launch to find.
fn load(context: &Arc<Context>, key: Key) {
    let mut state = context.preloader.state.lock();
    if state.wanted.contains(&key) {
        return;
    }
    let load = state.loads.entry(key).or_default().clone();
    drop(state);
    load.get_or_init(|| {
        let ptx = cache::get(&[&key])?;
        let load = || module::before_exit(|| load_whole(context, &ptx.bytes));
        without_spinners(context, load).ok()
    });
}

/// The driver sends a function's code to the GPU only once it is looked up.
fn load_whole(context: &Context, ptx: &[u8]) -> Result<Handle> {
    let module = module::load(context, ptx)?;
    let text = String::from_utf8_lossy(ptx);
    let entry = (text.split_once(".entry ")).and_then(|(_, rest)| rest.split_once('('));
    if let Some((name, _)) = entry {
        module::function(context, module, name)?;
    }
    Ok(module)
}
