//! Nodes that choose or repeat a graph by a value that kernels set.
//!
//! The value is a word of device memory, and its address is the program's handle for it.

use super::{Child, Graph};
use crate::handle::Handle;
use crate::memory::Visible;
use crate::transfer::{self, Fill, Place};
use crate::{Address, Code, Context, Error, Result, ensure};
use hipparcos_device::MemoryKind;
use hipparcos_system::locks::Mutex;
use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

const VALUE_BYTES: usize = size_of::<u32>();
const MOST_BODIES: usize = 1 << 16;

static CONDITIONS: Mutex<BTreeMap<Address, Weak<Condition>>> = Mutex::new(BTreeMap::new());

pub struct Condition {
    value: Visible,
    /// What each launch starts with.
    initial: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// The first body unless the value is zero, and else the second, if there is one.
    If,
    While,
    /// The body that the value numbers, if there is one.
    Switch,
}

pub struct Conditional {
    pub(super) condition: Arc<Condition>,
    pub(super) choice: Choice,
    pub bodies: Vec<Child>,
    /// Those of the bodies, as a list that the program is lent.
    pub handles: Vec<Handle<Graph>>,
}

impl Graph {
    /// Makes a value for one node of this graph or of its bodies, and returns its address.
    pub fn add_condition(
        &self,
        context: &'static Context,
        initial: Option<u32>,
    ) -> Result<Address> {
        let value = Visible::new(context, MemoryKind::Device, VALUE_BYTES)?;
        let condition = Arc::new(Condition { value, initial });
        let address = condition.address();
        transfer::clear(context, address, VALUE_BYTES)?;
        (CONDITIONS.lock()).insert(address, Arc::downgrade(&condition));
        self.content.lock().conditions.push(condition);
        Ok(address)
    }
}

impl Condition {
    pub(super) fn address(&self) -> Address {
        self.value.0.address
    }

    /// What a launch does before its first node.
    pub(super) fn reset(&self) -> Option<Fill> {
        self.initial.map(|value| Fill {
            to: Place::linear(self.address(), VALUE_BYTES),
            value,
            element_bytes: VALUE_BYTES,
            size: [VALUE_BYTES, 1, 1],
        })
    }

    /// The caller has waited for the kernels that set it.
    pub(super) fn read(&self) -> Result<u32> {
        let mut bytes = [0; VALUE_BYTES];
        transfer::download(self.address(), &mut bytes)?;
        Ok(u32::from_le_bytes(bytes))
    }
}

impl Drop for Condition {
    fn drop(&mut self) {
        CONDITIONS.lock().remove(&self.address());
    }
}

impl Choice {
    /// The number of the body that runs, if there are so many.
    pub(super) fn body_for(self, value: u32) -> usize {
        match self {
            Self::If | Self::While => (value == 0).into(),
            Self::Switch => value as usize,
        }
    }

    fn most_bodies(self) -> usize {
        match self {
            Self::If => 2,
            Self::While => 1,
            Self::Switch => MOST_BODIES,
        }
    }
}

impl Conditional {
    /// Its bodies start empty.
    pub fn new(condition: Address, choice: Choice, bodies: usize) -> Result<Arc<Self>> {
        let condition = CONDITIONS.lock().get(&condition).and_then(Weak::upgrade);
        let condition = condition.ok_or_else(|| Error::invalid("unknown conditional handle"))?;
        ensure(
            (1..=choice.most_bodies()).contains(&bodies),
            Code::InvalidValue,
            "this kind of conditional node cannot have that number of bodies",
        )?;
        let bodies: Vec<_> = (0..bodies).map(|_| Child(Graph::new_owned())).collect();
        Ok(Arc::new(Self {
            condition,
            choice,
            handles: bodies.iter().map(|body| body.0.handle).collect(),
            bodies,
        }))
    }
}
