//! Turns a launch into a driver's arguments, and sets only those that changed.

use crate::{Function, Shape};
use hipparcos_container::spirv_abi::{SpirvForm, SpirvParameter};
use hipparcos_device::{Address, Error, ErrorKind, Launch, Result};

#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    Pointer(Address),
    Value(&'a [u8]),
    /// Local memory of this many bytes.
    Local(usize),
}

impl Argument<'_> {
    /// Its value, where that fits in a word.
    pub fn word(self) -> Option<u64> {
        match self {
            Self::Pointer(address) => Some(address),
            Self::Local(bytes) => Some(bytes as u64),
            Self::Value(bytes) => word(bytes),
        }
    }
}

fn word(bytes: &[u8]) -> Option<u64> {
    let mut word = [0; 8];
    word.get_mut(..bytes.len())?.copy_from_slice(bytes);
    Some(u64::from_le_bytes(word))
}

/// The values of the program's own pointer parameters.
pub(crate) fn pointers(form: &SpirvForm, launch: &Launch) -> impl Iterator<Item = Address> {
    form.parameters
        .iter()
        .filter_map(|parameter| match parameter {
            SpirvParameter::Pointer { offset } => {
                word(launch.arguments.get(*offset as usize..)?.get(..8)?)
            }
            _ => None,
        })
}

/// What a driver's kernel holds now.
#[derive(Default)]
pub(crate) struct Bound {
    fingerprints: Vec<Option<u64>>,
    memory_epoch: u64,
}

impl Bound {
    pub fn forget_unless(&mut self, memory_epoch: u64) {
        if self.memory_epoch != memory_epoch {
            self.memory_epoch = memory_epoch;
            self.fingerprints.clear();
        }
    }

    pub fn update(
        &mut self,
        function: &impl Function,
        form: &SpirvForm,
        launch: &Launch,
        shape: &Shape,
        argument_block: Address,
    ) -> Result<()> {
        let read = |offset: u32, size: u32| {
            let bytes = (launch.arguments).get(offset as usize..offset as usize + size as usize);
            bytes.ok_or_else(|| Error::new(ErrorKind::InvalidValue, "the arguments are too short"))
        };
        self.fingerprints.resize(form.parameters.len(), None);
        for (index, parameter) in form.parameters.iter().enumerate() {
            let argument = match *parameter {
                SpirvParameter::Pointer { offset } => {
                    Argument::Pointer(word(read(offset, 8)?).unwrap_or_default())
                }
                SpirvParameter::Value { offset, size } => Argument::Value(read(offset, size)?),
                SpirvParameter::ArgumentBlock => Argument::Pointer(argument_block),
                SpirvParameter::Shared => Argument::Local(shape.local_bytes),
                SpirvParameter::Data => Argument::Pointer(launch.data),
                SpirvParameter::Services => Argument::Pointer(launch.services),
                SpirvParameter::StackBytes => Argument::Value(&form.stack_bytes.to_ne_bytes()),
                SpirvParameter::DynamicSharedBytes => {
                    Argument::Value(&launch.dynamic_shared_bytes.to_ne_bytes())
                }
            };
            let fingerprint = argument.word();
            if fingerprint.is_none() || fingerprint != self.fingerprints[index].take() {
                // SAFETY: the caller owns `self` through the lock that guards the function.
                unsafe { function.set_argument(index as u32, argument) }?;
            }
            self.fingerprints[index] = fingerprint;
        }
        Ok(())
    }
}
