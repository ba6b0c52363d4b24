//! `ZE_TEST_DRIVER`, a comma list that shapes the device and injects faults.
//!
//! | word | effect |
//! |---|---|
//! | `old` | API 1.3: no in-order lists, extensions, copy engine or cooperative launch |
//! | `no-fp64` | no double precision, as on Arc |
//! | `one-group` | a cooperative launch has room for one group, as on Arc A |
//! | `processors=N` | it claims N processors, and runs no more groups at once than it did |
//! | `tiles` | a card with two sub-devices |
//! | `memory=N` | device memory runs out after N bytes |
//! | `lose-at=N` | the device is lost at the Nth kernel |
//! | `hang-at=N` | the Nth kernel hangs, which only a long wait or the device's status shows |
//! | `engines=N` | there are N compute engines, and the lists of one take turns |
//! | `commands=N` | more than N commands are a breach |

use std::sync::LazyLock;

pub struct Settings {
    pub old: bool,
    pub fp64: bool,
    pub one_group: bool,
    pub processors: Option<u32>,
    pub tiles: u32,
    pub memory_bytes: usize,
    pub lose_at: Option<usize>,
    pub hang_at: Option<usize>,
    pub engines: Option<u32>,
    pub most_commands: usize,
}

pub static SETTINGS: LazyLock<Settings> = LazyLock::new(|| {
    let mut settings = Settings {
        old: false,
        fp64: true,
        one_group: false,
        processors: None,
        tiles: 0,
        memory_bytes: 16 << 30,
        lose_at: None,
        hang_at: None,
        engines: None,
        most_commands: usize::MAX,
    };
    let words = std::env::var("ZE_TEST_DRIVER").unwrap_or_default();
    for word in words.split_terminator(',') {
        let (name, number) = word.split_once('=').unwrap_or((word, ""));
        match (name, number.parse()) {
            ("old", _) => settings.old = true,
            ("no-fp64", _) => settings.fp64 = false,
            ("one-group", _) => settings.one_group = true,
            ("processors", Ok(count)) => settings.processors = Some(count as u32),
            ("tiles", _) => settings.tiles = 2,
            ("memory", Ok(bytes)) => settings.memory_bytes = bytes,
            ("lose-at", Ok(kernel)) => settings.lose_at = Some(kernel),
            ("hang-at", Ok(kernel)) => settings.hang_at = Some(kernel),
            ("engines", Ok(count)) => settings.engines = Some(count as u32),
            ("commands", Ok(count)) => settings.most_commands = count,
            _ => crate::breach(&format!("ZE_TEST_DRIVER has the unknown word {word}")),
        }
    }
    settings
});
