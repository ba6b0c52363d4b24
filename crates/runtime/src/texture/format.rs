//! What a texel holds, and the three ways in which the APIs spell that.

use crate::{Code, Error, Result, ensure};
use hipparcos_container::texture::Channel;
use std::ops::RangeInclusive;

/// The values are those of the APIs' kinds of channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub number: Number,
    /// Of one channel.
    pub bits: u32,
    pub channels: u32,
}

/// The driver API's code for each type of channel, in the order in which views number them.
const TYPES: [(i32, Number, u32); 8] = [
    (1, Number::Unsigned, 8),
    (8, Number::Signed, 8),
    (2, Number::Unsigned, 16),
    (9, Number::Signed, 16),
    (3, Number::Unsigned, 32),
    (10, Number::Signed, 32),
    (16, Number::Float, 16),
    (32, Number::Float, 32),
];
const CHANNEL_COUNTS: [u32; 3] = [1, 2, 4];
/// CUDA's planar, normalised and compressed formats, in the runtime API and in the driver's.
const UNSUPPORTED_KINDS: RangeInclusive<i32> = 4..=31;
const UNSUPPORTED_CODES: RangeInclusive<i32> = 0x50..=0xcb;

fn unsupported() -> Error {
    Code::NotSupported.because("compressed, planar and packed texel formats are not supported")
}

impl Format {
    /// From the bits of each channel and their kind, as the runtime APIs give them.
    pub fn from_channels(bits: [i32; 4], kind: i32) -> Result<Self> {
        if UNSUPPORTED_KINDS.contains(&kind) {
            return Err(unsupported());
        }
        let channels = bits.iter().filter(|bits| **bits != 0).count() as u32;
        let candidates = TYPES.iter().map(|&(_, number, bits)| Self {
            number,
            bits,
            channels,
        });
        let mut candidates = candidates.filter(|_| CHANNEL_COUNTS.contains(&channels));
        let found = candidates.find(|format| format.to_channels() == (bits, kind));
        found.ok_or_else(|| {
            Code::InvalidChannelDescriptor
                .because("a texel has 1, 2 or 4 equal channels of 8, 16 or 32 bits")
        })
    }

    pub fn to_channels(self) -> ([i32; 4], i32) {
        let bits = [0, 1, 2, 3].map(|index| {
            if index < self.channels {
                self.bits as i32
            } else {
                0
            }
        });
        (bits, self.number as i32)
    }

    /// From the driver API's code.
    pub fn from_code(code: i32, channels: u32) -> Result<Self> {
        let found = TYPES.iter().find(|(known, ..)| *known == code);
        let refusal = || {
            if UNSUPPORTED_CODES.contains(&code) {
                unsupported()
            } else {
                Error::invalid("no format has this code")
            }
        };
        let &(_, number, bits) = found.ok_or_else(refusal)?;
        ensure(
            CHANNEL_COUNTS.contains(&channels),
            Code::InvalidValue,
            "a texel has 1, 2 or 4 channels",
        )?;
        Ok(Self {
            number,
            bits,
            channels,
        })
    }

    pub fn code(self) -> i32 {
        let found = TYPES
            .iter()
            .find(|(_, number, bits)| (*number, *bits) == (self.number, self.bits));
        found.map_or(0, |(code, ..)| *code)
    }

    /// From a resource view's code, of which zero keeps the resource's format.
    pub fn from_view_code(code: u32) -> Result<Option<Self>> {
        let Some(index) = (code as usize).checked_sub(1) else {
            return Ok(None);
        };
        let &(_, number, bits) = TYPES.get(index / 3).ok_or_else(unsupported)?;
        Ok(Some(Self {
            number,
            bits,
            channels: CHANNEL_COUNTS[index % 3],
        }))
    }

    pub fn bytes(self) -> usize {
        (self.bits / 8 * self.channels) as usize
    }

    /// The integer that reads as one, if integers of this format can be read as floats.
    pub(super) fn largest(self) -> Option<u32> {
        let is_signed = self.number == Number::Signed;
        (self.number != Number::Float && self.bits < 32)
            .then(|| (1 << (self.bits - u32::from(is_signed))) - 1)
    }

    pub(super) fn channel(self) -> Channel {
        match (self.number, self.bits) {
            (_, 32) => Channel::Word,
            (Number::Float, _) => Channel::Half,
            (Number::Signed, 8) => Channel::Signed8,
            (Number::Signed, _) => Channel::Signed16,
            (Number::Unsigned, 8) => Channel::Unsigned8,
            (Number::Unsigned, _) => Channel::Unsigned16,
        }
    }
}
