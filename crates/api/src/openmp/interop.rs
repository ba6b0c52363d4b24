//! The `interop` directive and its routines. The foreign runtime is HIP, on every device.
//!
//! Each directive's task is undeferred: it waits for its dependences, and `use` and `destroy` also
//! for the object's stream.

use super::constructs::{Location, chosen_target, fail};
use super::host_runtime::{Dependence, await_list};
use super::{array, guarded};
use hipparcos_runtime::handle::{Handle, Kind, Table};
use hipparcos_runtime::stream::{self, Role, STREAMS, Stream};
use hipparcos_runtime::{Address, Code, Result};
use std::ffi::{CStr, c_char};
use std::ptr::null;
use std::sync::Arc;

static OBJECTS: Table<Interop> = Table::new(Kind::Interop, Code::InvalidHandle);

/// An `omp_interop_t`. `omp_interop_none` is null.
type Object = Handle<Interop>;

struct Interop {
    device: i32,
    /// Clang drops `targetsync` if `target` is named too, so every object has a stream.
    stream: Handle<Stream>,
}

#[derive(Clone, Copy)]
enum Property {
    Integer(isize),
    Pointer(Address),
    Text(&'static CStr),
    Absent,
}

/// The name and the C type of each property, from -1 down.
const PROPERTIES: [(&CStr, &CStr); 9] = [
    (c"fr_id", c"omp_interop_fr_t"),
    (c"fr_name", c"const char *"),
    (c"vendor", c"int"),
    (c"vendor_name", c"const char *"),
    (c"device_num", c"int"),
    (c"platform", c"void *"),
    (c"device", c"hipDevice_t"),
    (c"device_context", c"void *"),
    (c"targetsync", c"hipStream_t"),
];

/// The values of `omp_interop_rc_t`.
mod outcome {
    pub const NO_VALUE: i32 = 1;
    pub const SUCCESS: i32 = 0;
    pub const EMPTY: i32 = -1;
    pub const OUT_OF_RANGE: i32 = -2;
    pub const IS_INTEGER: i32 = -3;
    pub const IS_POINTER: i32 = -4;
    pub const IS_TEXT: i32 = -5;
    pub const OTHER: i32 = -6;
}

fn index_of(property: i32) -> Option<usize> {
    usize::try_from(!property)
        .ok()
        .filter(|at| *at < PROPERTIES.len())
}

impl Interop {
    fn properties(&self) -> [Property; PROPERTIES.len()] {
        use Property::*;
        const HIP: isize = 5;
        const UNKNOWN_VENDOR: isize = 0;
        let device = Integer(self.device as isize);
        [
            Integer(HIP),
            Text(c"hip"),
            Integer(UNKNOWN_VENDOR),
            Text(c"unknown"),
            device,
            Absent,
            device,
            Absent,
            Pointer(self.stream.bits()),
        ]
    }
}

/// # Safety
/// Clang's code passed the dependences.
unsafe fn directive(
    location: Option<&Location>,
    (count, dependences): (i32, *const Dependence),
    work: impl FnOnce() -> Result<()>,
) {
    // SAFETY: the caller vouches for the list.
    await_list(unsafe { array(dependences, count.max(0) as usize) }.to_vec());
    if let Err(error) = guarded(work) {
        fail(location, &error);
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __tgt_interop_init(
    location: Option<&Location>,
    _thread: i32,
    object: *mut Object,
    _kind: i32,
    device: i32,
    count: i32,
    dependences: *const Dependence,
) {
    let work = || {
        let mut made = Handle::NULL;
        if let Some(target) = chosen_target(device.into())? {
            let stream = STREAMS.insert(Stream::new(target.context, Role::Blocking, 0)?);
            let device = target.context.ordinal;
            made = OBJECTS.insert(Arc::new(Interop { device, stream }));
        }
        // SAFETY: clang passes the program's variable, which may not be initialised.
        unsafe { object.write(made) };
        Ok(())
    };
    // SAFETY: clang's code passed the dependences.
    unsafe { directive(location, (count, dependences), work) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __tgt_interop_use(
    location: Option<&Location>,
    _thread: i32,
    object: &Object,
    _device: i32,
    count: i32,
    dependences: *const Dependence,
) {
    let work = || match object.is_null() {
        true => Ok(()),
        false => STREAMS.get(OBJECTS.get(*object)?.stream)?.synchronise(),
    };
    // SAFETY: clang's code passed the dependences.
    unsafe { directive(location, (count, dependences), work) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __tgt_interop_destroy(
    location: Option<&Location>,
    _thread: i32,
    object: &mut Object,
    _device: i32,
    count: i32,
    dependences: *const Dependence,
) {
    let work = || {
        if object.is_null() {
            return Ok(());
        }
        let own = OBJECTS.remove(std::mem::replace(object, Handle::NULL))?;
        STREAMS.get(own.stream)?.synchronise()?;
        stream::destroy(own.stream)
    };
    // SAFETY: clang's code passed the dependences.
    unsafe { directive(location, (count, dependences), work) }
}

/// The property's value if `pick` takes its type. `code` says why not.
fn read<T>(
    object: Object,
    property: i32,
    code: Option<&mut i32>,
    pick: fn(Property) -> Option<T>,
) -> Option<T> {
    let absence = if object.is_null() {
        outcome::EMPTY
    } else {
        outcome::OTHER
    };
    let found = guarded(|| OBJECTS.get(object))
        .map_err(|_| absence)
        .and_then(|object| {
            let value = object.properties()[index_of(property).ok_or(outcome::OUT_OF_RANGE)?];
            pick(value).ok_or(match value {
                Property::Integer(_) => outcome::IS_INTEGER,
                Property::Pointer(_) => outcome::IS_POINTER,
                Property::Text(_) => outcome::IS_TEXT,
                Property::Absent => outcome::NO_VALUE,
            })
        });
    if let Some(code) = code {
        *code = found.as_ref().err().copied().unwrap_or(outcome::SUCCESS);
    }
    found.ok()
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_interop_int(object: Object, property: i32, code: Option<&mut i32>) -> isize {
    let pick = |value| match value {
        Property::Integer(number) => Some(number),
        _ => None,
    };
    read(object, property, code, pick).unwrap_or(0)
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_interop_ptr(
    object: Object,
    property: i32,
    code: Option<&mut i32>,
) -> Address {
    let pick = |value| match value {
        Property::Pointer(address) => Some(address),
        _ => None,
    };
    read(object, property, code, pick).unwrap_or(0)
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_interop_str(
    object: Object,
    property: i32,
    code: Option<&mut i32>,
) -> *const c_char {
    let pick = |value| match value {
        Property::Text(text) => Some(text),
        _ => None,
    };
    read(object, property, code, pick).map_or(null(), CStr::as_ptr)
}

/// There are none beyond the specification's.
#[unsafe(no_mangle)]
extern "C" fn omp_get_num_interop_properties(_: Object) -> i32 {
    0
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_interop_name(_: Object, property: i32) -> *const c_char {
    index_of(property).map_or(null(), |at| PROPERTIES[at].0.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_interop_type_desc(_: Object, property: i32) -> *const c_char {
    index_of(property).map_or(null(), |at| PROPERTIES[at].1.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_interop_rc_desc(_: Object, code: i32) -> *const c_char {
    describe_outcome(code)
}

fn describe_outcome(code: i32) -> *const c_char {
    let text = match code {
        outcome::NO_VALUE => c"the property has no value",
        outcome::SUCCESS => c"success",
        outcome::EMPTY => c"the object is omp_interop_none",
        outcome::OUT_OF_RANGE => c"there is no such property",
        outcome::IS_INTEGER => c"the property is an integer",
        outcome::IS_POINTER => c"the property is a pointer",
        outcome::IS_TEXT => c"the property is a string",
        outcome::OTHER => c"the object is destroyed, or is no interop object",
        _ => c"another error",
    };
    text.as_ptr()
}

/// The name under which libomp's own `omp_get_interop_rc_desc` looks for ours.
#[unsafe(export_name = "omp_get_interop_rec_desc")]
extern "C" fn describe_for_libomp(_: Object, code: i32) -> *const c_char {
    describe_outcome(code)
}
