//! Tells a user at a terminal why the program stands still.

use hipparcos_system as system;
use std::cell::Cell;
use std::io::{IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(2);
/// The names of templates' instances run to pages.
const LONGEST_NAME: usize = 100;

thread_local! {
    static IS_SILENT: Cell<bool> = const { Cell::new(false) };
}

/// For a thread that the program does not wait for.
pub(crate) fn silence_this_thread() {
    IS_SILENT.set(true);
}

/// Does `work`, and names the kernel if that takes long. Of calls within calls, the outermost tells.
pub fn while_compiling<T>(kernel: &str, work: impl FnOnce() -> T) -> T {
    if IS_SILENT.get() || !std::io::stderr().is_terminal() {
        return work();
    }
    let name: String = kernel.chars().take(LONGEST_NAME).collect();
    let (_until_done, done) = mpsc::channel::<()>();
    // Without a thread, only the notice is lost.
    let _ = system::spawn_thread("hipparcos-wait", move || {
        if done.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            let line = format!("hipparcos: compiling kernel {name} for this device...\n");
            let _ = std::io::stderr().write_all(line.as_bytes());
        }
    });
    IS_SILENT.set(true);
    let outcome = work();
    IS_SILENT.set(false);
    outcome
}
