//! Logging to standard error, which is off unless the user asks for it.

use log::{LevelFilter, Log, Metadata, Record};
use std::io::Write;
use std::sync::OnceLock;
use std::time::Instant;

struct Logger {
    start: Instant,
}

/// Turns on the `log` macros at the level of `HIPPARCOS_LOG`, or else of `CHIP_LOGLEVEL`.
/// Later calls do nothing.
pub fn init() {
    static LOGGER: OnceLock<Logger> = OnceLock::new();
    let setting = ["HIPPARCOS_LOG", "CHIP_LOGLEVEL"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok());
    let Some(setting) = setting else { return };
    let logger = LOGGER.get_or_init(|| Logger {
        start: Instant::now(),
    });
    if log::set_logger(logger).is_ok() {
        log::set_max_level(level(&setting));
    }
}

fn level(setting: &str) -> LevelFilter {
    match setting.to_ascii_lowercase().as_str() {
        "" | "0" | "off" => LevelFilter::Off,
        "crit" | "err" | "error" => LevelFilter::Error,
        "warn" | "warning" => LevelFilter::Warn,
        "debug" => LevelFilter::Debug,
        "trace" => LevelFilter::Trace,
        _ => LevelFilter::Info,
    }
}

impl Log for Logger {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= log::max_level()
    }

    fn log(&self, record: &Record) {
        let seconds = self.start.elapsed().as_secs_f64();
        let level = record.level().as_str().to_ascii_lowercase();
        let line = format!("hipparcos {seconds:.4} {level}: {}\n", record.args());
        // One write keeps the lines of different threads apart; a closed stream is not our error.
        let _ = std::io::stderr().write_all(line.as_bytes());
    }

    fn flush(&self) {}
}

#[test]
fn both_settings_spell_levels_their_own_way() {
    assert_eq!(level("off"), LevelFilter::Off);
    assert_eq!(level("crit"), LevelFilter::Error);
    assert_eq!(level("1"), LevelFilter::Info);
    assert_eq!(level("DEBUG"), LevelFilter::Debug);
}
