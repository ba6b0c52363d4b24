//! Logging to standard error, which is off unless the user asks for it.

use hipparcos_settings::{CHIP_LOGLEVEL, LOG, Level};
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
    let Some(setting) = LOG.get().or_else(|| CHIP_LOGLEVEL.get()) else {
        return;
    };
    let logger = LOGGER.get_or_init(|| Logger {
        start: Instant::now(),
    });
    if log::set_logger(logger).is_ok() {
        log::set_max_level(filter(setting));
    }
}

fn filter(level: Level) -> LevelFilter {
    match level {
        Level::Off => LevelFilter::Off,
        Level::Error => LevelFilter::Error,
        Level::Warn => LevelFilter::Warn,
        Level::Info => LevelFilter::Info,
        Level::Debug => LevelFilter::Debug,
        Level::Trace => LevelFilter::Trace,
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
