//! What a texture or surface object points at, in device memory. `devlib/language/texture.h`
//! mirrors it.
//!
//! Stored programs have this layout compiled in: new fields go in the reserved words.

/// Where the first level starts.
const HEADER_BYTES: usize = 96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Channel {
    Unsigned8,
    Signed8,
    Unsigned16,
    Signed16,
    /// Integers and floats alike, which are returned as they lie.
    #[default]
    Word,
    Half,
}

/// What a coordinate outside the texture reads. Only normalised ones wrap or mirror.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Addressing {
    #[default]
    Wrap,
    Clamp,
    Mirror,
    Border,
}

#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub address: u64,
    pub slice_pitch: u64,
    pub row_pitch: u32,
    /// In texels, none of it zero. The layers and faces count as depth.
    pub size: [u32; 3],
}

#[derive(Clone, Debug, Default)]
pub struct Descriptor {
    pub channel: Channel,
    pub channels: u32,
    pub texel_bytes: u32,
    /// What integers are divided by to give floats; zero leaves them integers.
    pub divisor: f32,
    /// The address of 256 floats that replace the bytes of the colour channels, or zero.
    pub colour_table: u64,
    /// The border as a kernel reads it.
    pub border: [u32; 4],
    pub addressing: [Addressing; 3],
    pub normalised_coordinates: bool,
    pub linear: bool,
    pub linear_between_levels: bool,
    pub level_bias: f32,
    /// Both ends lie among the levels.
    pub level_range: [f32; 2],
    pub levels: Vec<Level>,
}

impl Descriptor {
    pub fn to_bytes(&self) -> Vec<u8> {
        self.words()
            .into_iter()
            .flat_map(u32::to_le_bytes)
            .collect()
    }

    /// The words of the header and the first level, but for addresses, which differ from run to run.
    pub fn lasting_words(&self) -> Vec<Option<u32>> {
        const COLOUR_TABLE: usize = 4;
        const LEVEL: usize = HEADER_BYTES / 4;
        let mut words = Vec::from_iter(self.words().into_iter().take(LEVEL + 8).map(Some));
        words[LEVEL..][..2].fill(None);
        if self.colour_table != 0 {
            words[COLOUR_TABLE..][..2].fill(None);
        }
        words
    }

    fn words(&self) -> Vec<u32> {
        let halves = |number: u64| [number as u32, (number >> 32) as u32];
        let mut words = vec![
            self.channel as u32,
            self.channels,
            self.texel_bytes,
            self.divisor.to_bits(),
        ];
        words.extend(halves(self.colour_table));
        words.extend(self.border);
        words.extend(self.addressing.map(|addressing| addressing as u32));
        words.extend(
            [
                self.normalised_coordinates,
                self.linear,
                self.linear_between_levels,
            ]
            .map(u32::from),
        );
        words.push(self.level_bias.to_bits());
        words.extend(self.level_range.map(f32::to_bits));
        words.resize(HEADER_BYTES / 4, 0);
        for level in &self.levels {
            words.extend(halves(level.address));
            words.extend(halves(level.slice_pitch));
            words.push(level.row_pitch);
            words.extend(level.size);
        }
        words
    }
}
