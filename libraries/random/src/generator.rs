//! A generator's settings, and the order of its calls.

use crate::pseudo::{Engine, Subsequences};
use crate::quasi::Points;
use hipparcos_maths::{
    Argument, Dialect, Event, Kept, Object, Pointer, Result, Scalar, Status, Stream, Type, require,
    require_sizes,
};
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Algorithm {
    Xorwow,
    Philox,
    Mrg32k3a,
    Sobol32,
    ScrambledSobol32,
    Sobol64,
    ScrambledSobol64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Usual,
    /// That of cuRAND's first releases, which differs only for MRG32k3a.
    Legacy,
    Seeded,
    Quasi,
}

/// `kernels/request.h` has the twins of these two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Distribution {
    Words,
    Uniform,
    Normal,
    LogNormal,
    Poisson,
}

#[repr(C)]
pub struct Request {
    to: Pointer,
    pub count: i64,
    mean: Scalar,
    deviation: Scalar,
}

impl Argument for Request {}

/// A generator for host memory has no stream.
pub type Place = Option<Stream>;

enum Source {
    Pseudo(Subsequences),
    Quasi(Points),
}

struct State {
    source: Source,
    place: Place,
    /// Where the last call's work ends, for the next stream to wait for.
    end: Option<Event>,
    has_moved: bool,
}

#[derive(Clone)]
pub struct Generator(Arc<Mutex<State>>);

impl Kept for Generator {
    const MISSING: Status = Status::NotInitialised;
}

impl Generator {
    pub fn create(name: Pointer, algorithm: Result<Algorithm>, place: Place) -> Result {
        let kinds = "the generators are XORWOW, Philox, MRG32k3a and Sobol's";
        let pseudo = |engine| Source::Pseudo(Subsequences::new(engine));
        let quasi = |is_wide, is_scrambled| Source::Quasi(Points::new(is_wide, is_scrambled));
        let source = match algorithm.map_err(|_| Status::NotSupported.because(kinds))? {
            Algorithm::Xorwow => pseudo(Engine::Xorwow),
            Algorithm::Philox => pseudo(Engine::Philox),
            Algorithm::Mrg32k3a => pseudo(Engine::Mrg32k3a),
            Algorithm::Sobol32 => quasi(false, false),
            Algorithm::ScrambledSobol32 => quasi(false, true),
            Algorithm::Sobol64 => quasi(true, false),
            Algorithm::ScrambledSobol64 => quasi(true, true),
        };
        Status::NotInitialised.unless(!name.is_null(), "there is no place for the handle")?;
        let state = State {
            source,
            place,
            end: None,
            has_moved: false,
        };
        Object::create(name, Self(Arc::new(Mutex::new(state))))
    }

    pub fn set_stream(&self, stream: Pointer) -> Result {
        let mut state = self.0.lock();
        if let Some(old) = state.place {
            let stream = Stream::checked(stream)?;
            state.has_moved |= stream != old;
            state.place = Some(stream);
        }
        Ok(())
    }

    pub fn set_seed(&self, seed: i64) -> Result {
        let Source::Pseudo(source) = &mut self.0.lock().source else {
            return Err(Status::InvalidType.because("a quasi-random generator has no seed"));
        };
        source.restart(|settings| settings.seed = seed as u64);
        Ok(())
    }

    pub fn set_offset(&self, offset: i64) -> Result {
        match &mut self.0.lock().source {
            Source::Pseudo(source) => source.restart(|settings| settings.offset = offset as u64),
            Source::Quasi(source) => source.set_offset(offset as u64),
        }
        Ok(())
    }

    pub fn set_order(&self, order: Order) -> Result {
        match (&mut self.0.lock().source, order) {
            (Source::Pseudo(source), Order::Usual | Order::Legacy) => {
                source.restart(|settings| settings.is_legacy = order == Order::Legacy);
                Ok(())
            }
            (source, _) => require(
                matches!(source, Source::Quasi(_)) && order == Order::Quasi,
                "the generator has no such order",
            ),
        }
    }

    pub fn set_dimensions(&self, dimensions: i64) -> Result {
        match &mut self.0.lock().source {
            Source::Pseudo(_) => {
                Err(Status::InvalidType.because("only a quasi-random generator has dimensions"))
            }
            Source::Quasi(source) => source.set_dimensions(dimensions),
        }
    }

    /// `kind` is that of the results, of which words are integers.
    pub fn generate(
        &self,
        distribution: Distribution,
        kind: Type,
        (to, count): (Pointer, i64),
        shape: [f64; 2],
    ) -> Result {
        require_sizes(&[count])?;
        let [mean, deviation] = shape.map(|value| Scalar::of(value, 0.0));
        let request = Request {
            to: to.required_for(count)?,
            count,
            mean,
            deviation,
        };
        let state = &mut *self.0.lock();
        state.follow_last_call()?;
        match &mut state.source {
            Source::Pseudo(source) => {
                Status::InvalidType.unless(
                    kind != Type::I64,
                    "only Sobol's generators have words of 64 bits",
                )?;
                source.generate(state.place, distribution, kind, &request)?;
            }
            Source::Quasi(source) => {
                source.generate(state.place, distribution, kind, &request)?;
            }
        }
        state.mark_end()
    }

    /// AMD's libraries take an odd count too. Its last number is the first of a pair.
    pub fn generate_normal(
        &self,
        dialect: Dialect,
        (distribution, kind): (Distribution, Type),
        (to, count): (Pointer, i64),
        shape: [f64; 2],
    ) -> Result {
        let state = self.0.lock();
        let (place, draws_pairs) = (state.place, matches!(state.source, Source::Pseudo(_)));
        drop(state);
        let generate = |to, count| self.generate(distribution, kind, (to, count), shape);
        if dialect == Dialect::Cuda || !draws_pairs || count < 0 || count % 2 == 0 {
            return generate(to, count);
        }
        generate(to.required()?, count - 1)?;
        let (last, bytes) = (to.offset((count - 1) * kind.bytes()), kind.bytes());
        let Some(stream) = place else {
            let mut pair = [0f64; 2];
            let pair = Pointer::lend(&raw mut pair[..]);
            generate(pair, 2)?;
            return (0..bytes).try_for_each(|byte| last.offset(byte).write(pair.at::<u8>(byte)?));
        };
        let pair = stream.scratch(2 * bytes)?;
        generate(*pair, 2)?;
        stream.copy(last, *pair, bytes)
    }

    pub fn generate_counts(&self, to: Pointer, count: i64, mean: f64) -> Result {
        require(
            mean > 0.0 && mean <= 4e9,
            "the mean is not positive, or too large for a word",
        )?;
        self.generate(Distribution::Poisson, Type::I32, (to, count), [mean, 0.0])
    }

    pub fn prepare(&self) -> Result {
        self.generate(
            Distribution::Uniform,
            Type::F32,
            (Pointer::NULL, 0),
            [0.0; 2],
        )
    }
}

/// Calls share the generator's state, so one in another stream must follow the one before.
impl State {
    fn follow_last_call(&mut self) -> Result {
        match (self.place, &self.end, std::mem::take(&mut self.has_moved)) {
            (Some(stream), Some(end), true) if stream.is_capturing() => end.wait(),
            (Some(stream), Some(end), true) => stream.follow(end),
            _ => Ok(()),
        }
    }

    fn mark_end(&mut self) -> Result {
        let Some(stream) = self.place.filter(|stream| !stream.is_capturing()) else {
            return Ok(());
        };
        let end = self.end.take().map_or_else(Event::new, Ok)?;
        self.end.insert(end).record(stream)
    }
}
