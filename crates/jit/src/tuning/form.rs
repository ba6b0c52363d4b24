//! The forms that one variant may take.

use hipparcos_device::Result;
use hipparcos_job::{Merge, Specialisation, Tactic};
use serde::{Deserialize, Serialize};
use std::fmt;

pub type Build<V> = dyn Fn(&Specialisation) -> Result<V> + Send + Sync;

/// Code, and the blocks that each of its blocks stands for.
pub struct Form<V> {
    pub code: V,
    pub merge: Merge,
    pub(super) change: Change,
}

/// What sets a form apart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Merge(Merge),
    Tactic(Tactic),
}

pub const PLAIN: Change = Change::Merge(Merge::NONE);

impl Change {
    /// Whether this would be refused for the reasons that `other` was.
    pub fn includes(self, other: Self) -> bool {
        match (self, other) {
            (Self::Merge(whole), Self::Merge(part)) => {
                (0..3).all(|axis| part.0[axis] <= whole.0[axis])
            }
            _ => false,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Merge(Merge([x, y, z])) => write!(formatter, "blocks merged {x}x{y}x{z}"),
            Self::Tactic(Tactic::StreamStores) => write!(formatter, "streaming stores"),
            Self::Tactic(Tactic::SeparateArrays) => write!(formatter, "separate arrays"),
        }
    }
}

impl<V> Form<V> {
    pub(super) fn build(build: &Build<V>, given: &Specialisation, change: Change) -> Result<Self> {
        let (merge, tactic) = match change {
            Change::Merge(merge) => (merge, None),
            Change::Tactic(tactic) => (Merge::NONE, Some(tactic)),
        };
        let code = build(&Specialisation {
            merge: Some(merge).filter(|merge| *merge != Merge::NONE),
            tactic,
            ..given.clone()
        });
        match &code {
            _ if change == PLAIN => {}
            Ok(_) => log::debug!("built a kernel with {change}"),
            Err(why) => log::debug!("a kernel cannot have {change}: {why}"),
        }
        Ok(Self {
            code: code?,
            merge,
            change,
        })
    }
}
