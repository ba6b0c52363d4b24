//! ROCTX, on which our NVTX header is built: the program's own names in the trace.

use hipparcos_system::locks::Mutex;
use hipparcos_trace::{self as trace, Category, Span};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_int};
use std::sync::atomic::{AtomicU64, Ordering};

thread_local! {
    static NESTED: RefCell<Vec<Option<Span>>> = const { RefCell::new(Vec::new()) };
}

static STARTED: Mutex<BTreeMap<u64, Span>> = Mutex::new(BTreeMap::new());

/// # Safety
/// `message` is null or a C string, here and in the calls below.
unsafe fn name(message: *const c_char) -> Option<String> {
    if !trace::is_on() || message.is_null() {
        return None;
    }
    // SAFETY: as the caller promises.
    let text = unsafe { CStr::from_ptr(message) };
    Some(text.to_string_lossy().into_owned())
}

fn range(name: Option<String>) -> Option<Span> {
    trace::span(Category::Range, &name?)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn roctxMarkA(message: *const c_char) {
    // SAFETY: the program passes a C string.
    if let Some(name) = unsafe { name(message) } {
        trace::note(Category::Range, &name, "");
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn roctxRangePushA(message: *const c_char) -> c_int {
    // SAFETY: the program passes a C string.
    let span = range(unsafe { name(message) });
    let push = |nested: &RefCell<Vec<_>>| {
        let mut nested = nested.borrow_mut();
        nested.push(span);
        nested.len() as c_int - 1
    };
    NESTED.try_with(push).unwrap_or(-1)
}

#[unsafe(no_mangle)]
extern "C" fn roctxRangePop() -> c_int {
    let pop = |nested: &RefCell<Vec<_>>| {
        let mut nested = nested.borrow_mut();
        nested.pop().map_or(-1, |_ended| nested.len() as c_int)
    };
    NESTED.try_with(pop).unwrap_or(-1)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn roctxRangeStartA(message: *const c_char) -> u64 {
    static COUNT: AtomicU64 = AtomicU64::new(1);
    let id = COUNT.fetch_add(1, Ordering::Relaxed);
    // SAFETY: the program passes a C string.
    if let Some(span) = range(unsafe { name(message) }) {
        STARTED.lock().insert(id, span.detach());
    }
    id
}

#[unsafe(no_mangle)]
extern "C" fn roctxRangeStop(id: u64) {
    if trace::is_on() {
        let _ended = STARTED.lock().remove(&id);
    }
}
