//! `ZE_TEST_DRIVER`, a comma list that shapes the device and injects faults.
//!
//! | word | effect |
//! |---|---|
//! | `old` | API 1.3: no in-order lists, extensions, copy engine or cooperative launch |
//! | `no-fp64` | no double precision, as on Arc |
//! | `one-group` | a cooperative launch has room for one group |
//! | `tiles` | a card with two sub-devices |
//! | `memory=N` | device memory runs out after N bytes |
//! | `lose-at=N` | the device is lost at the Nth kernel |

use std::sync::LazyLock;

pub struct Settings {
    pub old: bool,
    pub fp64: bool,
    pub one_group: bool,
    pub tiles: u32,
    pub memory_bytes: usize,
    pub lose_at: Option<usize>,
}

pub static SETTINGS: LazyLock<Settings> = LazyLock::new(|| {
    let mut settings = Settings {
        old: false,
        fp64: true,
        one_group: false,
        tiles: 0,
        memory_bytes: 16 << 30,
        lose_at: None,
    };
    let words = std::env::var("ZE_TEST_DRIVER").unwrap_or_default();
    for word in words.split_terminator(',') {
        let (name, number) = word.split_once('=').unwrap_or((word, ""));
        match (name, number.parse()) {
            ("old", _) => settings.old = true,
            ("no-fp64", _) => settings.fp64 = false,
            ("one-group", _) => settings.one_group = true,
            ("tiles", _) => settings.tiles = 2,
            ("memory", Ok(bytes)) => settings.memory_bytes = bytes,
            ("lose-at", Ok(kernel)) => settings.lose_at = Some(kernel),
            _ => crate::breach(&format!("ZE_TEST_DRIVER has the unknown word {word}")),
        }
    }
    settings
});
