//! What a library's handle holds.

use crate::{Device, Kept, Object, Pointer, PointerMode, Result, Scalar, Status, Stream, Type};

#[derive(Clone, Copy, Default)]
pub struct Context {
    pub stream: Stream,
    pub pointer_mode: PointerMode,
    pub math_mode: i32,
    /// These two are only reported back.
    pub atomics_mode: i32,
    pub processor_target: i32,
}

impl Kept for Context {
    const MISSING: Status = Status::NotInitialised;
}

impl Context {
    pub fn create(name: Pointer) -> Result {
        name.required()?;
        Device::current()?;
        Object::create(name, Self::default())
    }

    pub fn set_stream(handle: &Object<Self>, stream: Pointer) -> Result {
        let stream = Stream::checked(stream)?;
        handle.update(|context| context.stream = stream)
    }

    pub fn scalar(&self, kind: Type, pointer: Pointer) -> Scalar {
        Scalar::given(self.pointer_mode, pointer, kind)
    }

    /// Has `work` store a scalar on the device, and gives it to the program where that wants it.
    pub fn deliver(&self, to: Pointer, kind: Type, work: impl FnOnce(Pointer) -> Result) -> Result {
        to.required()?;
        if self.pointer_mode == PointerMode::Device {
            return work(to);
        }
        let scratch = self.stream.scratch(kind.bytes())?;
        work(*scratch)?;
        self.stream.copy(to, *scratch, kind.bytes())?;
        drop(scratch);
        self.stream.wait()
    }
}
