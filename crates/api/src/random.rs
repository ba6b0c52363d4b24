//! cuRAND's and hipRAND's host interfaces. They have status codes of their own, so they stand
//! outside the table.

use crate::memory::copy;
use crate::prelude::*;
use hipparcos_random::{Algorithm, Generator, Settings};
use hipparcos_runtime::handle::{Kind, Table};
use hipparcos_system::locks::Mutex;
use std::panic::{AssertUnwindSafe, catch_unwind};

static GENERATORS: Table<Mutex<State>> = Table::new(Kind::Generator, Code::InvalidHandle);

type GeneratorHandle = Handle<Mutex<State>>;
type Outcome = std::result::Result<(), Status>;

/// How many results are made between two copies to the device.
const BATCH: usize = 1 << 18;

#[derive(Clone, Copy)]
enum Status {
    NotInitialised = 101,
    TypeError = 103,
    OutOfRange = 104,
    LengthNotMultiple = 105,
    LaunchFailure = 201,
    InternalError = 999,
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        log::warn!("random numbers: {error}");
        match error.code {
            Code::InvalidHandle => Self::NotInitialised,
            _ => Self::LaunchFailure,
        }
    }
}

struct State {
    settings: Settings,
    /// Made from the settings when it is first needed.
    generator: Option<Generator>,
    /// A generator for host memory has none.
    stream: Option<StreamHandle>,
}

fn create(handle: Out<GeneratorHandle>, kind: i32, stream: Option<StreamHandle>) -> Outcome {
    // cuRAND numbers the kinds from 100, and hipRAND from 400.
    let algorithm = match kind {
        100 | 101 | 400 | 401 => Algorithm::Xorwow,
        121 | 402 => Algorithm::Mrg32k3a,
        161 | 405 => Algorithm::Philox,
        _ => {
            hipparcos_runtime::tell_user(&"the only generators are XORWOW, Philox and MRG32k3a");
            return Err(Status::TypeError);
        }
    };
    handle.check().map_err(|_| Status::NotInitialised)?;
    let settings = Settings {
        algorithm,
        seed: 0,
        offset: 0,
        legacy_order: false,
    };
    let state = State {
        settings,
        generator: None,
        stream,
    };
    Ok(handle.write(GENERATORS.insert(Arc::new(Mutex::new(state))))?)
}

/// Changing a setting starts the sequence again.
fn change(handle: GeneratorHandle, edit: impl FnOnce(&mut Settings)) -> Outcome {
    let state = GENERATORS.get(handle)?;
    let mut state = state.lock();
    edit(&mut state.settings);
    state.generator = None;
    Ok(())
}

fn set_order(handle: GeneratorHandle, order: i32) -> Outcome {
    const BEST: i32 = 100;
    const DEFAULT: i32 = 101;
    const LEGACY: i32 = 103;
    const DYNAMIC: i32 = 104;
    match order {
        BEST | DEFAULT | LEGACY | DYNAMIC => {
            change(handle, |settings| settings.legacy_order = order == LEGACY)
        }
        _ => Err(Status::OutOfRange),
    }
}

fn set_stream(handle: GeneratorHandle, stream: StreamHandle) -> Outcome {
    let state = GENERATORS.get(handle)?;
    if state.lock().stream.is_some() {
        stream.get()?;
        state.lock().stream = Some(stream);
    }
    Ok(())
}

/// Fills `count` results, of which `draw` gives `N` at a time.
fn generate<T: Copy, const N: usize>(
    handle: GeneratorHandle,
    to: Address,
    count: usize,
    draw: impl Fn(&mut Generator) -> [T; N],
) -> Outcome {
    let state = GENERATORS.get(handle)?;
    if count >= hipparcos_runtime::memory::MAX_HOST_BYTES {
        return Err(Status::OutOfRange);
    }
    if !count.is_multiple_of(N) {
        return Err(Status::LengthNotMultiple);
    }
    for first in (0..count).step_by(BATCH) {
        let draws = BATCH.min(count - first) / N;
        let mut state = state.lock();
        let (settings, stream) = (state.settings, state.stream);
        let generator = (state.generator).get_or_insert_with(|| Generator::new(settings));
        let batch: Vec<_> = (0..draws).map(|_| draw(generator)).collect();
        drop(state);
        let to = to + (first * size_of::<T>()) as Address;
        match stream {
            Some(stream) => upload(to, &batch, stream)?,
            None => Out::at(to).write_all(&batch)?,
        }
    }
    Ok(())
}

/// The copy is never captured, as a graph would outlive the batch.
fn upload<T: Copy>(to: Address, batch: &[T], stream: StreamHandle) -> Result<()> {
    let from = In::lend(batch).address();
    stream
        .get()?
        .run(copy::linear(to, from, size_of_val(batch), copy::TO_DEVICE)?)
}

fn status(body: impl FnOnce() -> Outcome) -> i32 {
    let checked = || process::check().map_err(Status::from).and_then(|()| body());
    let outcome = catch_unwind(AssertUnwindSafe(checked)).unwrap_or(Err(Status::InternalError));
    outcome.map_or_else(|status| status as i32, |()| 0)
}

/// Exports each call under both libraries' names.
macro_rules! export {
    ($($name:ident($($parameter:ident: $kind:ty),*) => $body:expr;)*) => {$(
        const _: () = {
            #[unsafe(export_name = concat!("curand", stringify!($name)))]
            extern "C" fn cuda($($parameter: $kind),*) -> i32 {
                status(|| $body)
            }

            #[unsafe(export_name = concat!("hiprand", stringify!($name)))]
            extern "C" fn hip($($parameter: $kind),*) -> i32 {
                status(|| $body)
            }
        };
    )*};
}

export! {
    CreateGenerator(handle: Out<GeneratorHandle>, kind: i32) =>
        create(handle, kind, Some(StreamHandle::NULL));
    CreateGeneratorHost(handle: Out<GeneratorHandle>, kind: i32) => create(handle, kind, None);
    DestroyGenerator(handle: GeneratorHandle) => Ok(GENERATORS.remove(handle).map(drop)?);
    SetStream(handle: GeneratorHandle, stream: StreamHandle) => set_stream(handle, stream);
    SetPseudoRandomGeneratorSeed(handle: GeneratorHandle, seed: u64) =>
        change(handle, |settings| settings.seed = seed);
    SetGeneratorOffset(handle: GeneratorHandle, offset: u64) =>
        change(handle, |settings| settings.offset = offset);
    SetGeneratorOrdering(handle: GeneratorHandle, order: i32) => set_order(handle, order);
    GenerateSeeds(handle: GeneratorHandle) => generate(handle, 0, 0, |from| [from.word()]);
    Generate(handle: GeneratorHandle, to: Address, count: usize) =>
        generate(handle, to, count, |from| [from.word()]);
    GenerateUniform(handle: GeneratorHandle, to: Address, count: usize) =>
        generate(handle, to, count, |from| [from.uniform()]);
    GenerateUniformDouble(handle: GeneratorHandle, to: Address, count: usize) =>
        generate(handle, to, count, |from| [from.uniform_double()]);
    GenerateNormal(handle: GeneratorHandle, to: Address, count: usize, mean: f32, spread: f32) =>
        generate(handle, to, count, |from| from.normal_pair().map(|x| mean + spread * x));
    GenerateNormalDouble(handle: GeneratorHandle, to: Address, count: usize, mean: f64, spread: f64) =>
        generate(handle, to, count, |from| from.normal_pair_double().map(|x| mean + spread * x));
    GenerateLogNormal(handle: GeneratorHandle, to: Address, count: usize, mean: f32, spread: f32) =>
        generate(handle, to, count, |from| from.normal_pair().map(|x| (mean + spread * x).exp()));
    GenerateLogNormalDouble(handle: GeneratorHandle, to: Address, count: usize, mean: f64, spread: f64) =>
        generate(handle, to, count, |from| from.normal_pair_double().map(|x| (mean + spread * x).exp()));
}

#[unsafe(no_mangle)]
extern "C" fn curandGetVersion(version: Out<i32>) -> i32 {
    status(|| version.write(10309).map_err(|_| Status::OutOfRange))
}

#[unsafe(no_mangle)]
extern "C" fn hiprandGetVersion(version: Out<i32>) -> i32 {
    status(|| version.write(201200).map_err(|_| Status::OutOfRange))
}
