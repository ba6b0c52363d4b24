//! Finds out which of a GPU's `native_` functions keep the bounds of CUDA's approximations.
//!
//! OpenCL promises nothing of them. So before the first kernel that could use one, the device
//! evaluates each at many points, and the verdict goes into the cache.

use crate::staging::{OwnMemory, plain_range};
use crate::{Ability, Driver};
use hipparcos_container::{Container, KernelCode};
use hipparcos_device::{Device, Launch, Lazy, MemoryKind, Region, Result};
use hipparcos_jit::cache;
use hipparcos_spirv_editor::{Approximation, TRIAL_KERNEL, trial_kernel};
use std::f32::consts::PI;
use std::sync::{Arc, OnceLock};

const POINTS: usize = 1 << 14;
const THREADS: u32 = 64;
/// How the names of the device library's functions start that such a function could replace.
const USERS: [&str; 9] = [
    "exp",
    "scaled_exp",
    "log2",
    "sin",
    "cos",
    "rsqrt",
    "sqrt",
    "reciprocal",
    "divide",
];

struct Trial {
    function: Approximation,
    ability: Ability,
    /// The operands, from a number between zero and one.
    operands: fn(f32) -> [f32; 2],
    exact: fn(f64, f64) -> f64,
    units_in_last_place: f64,
    /// The logarithm of an absolute error that is allowed too.
    absolute: f64,
}

const NONE: f64 = f64::NEG_INFINITY;
const EDGES: [f32; 7] = [
    0.0,
    -0.0,
    1.0,
    f32::MAX,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::NAN,
];

/// Half of them lie between one half and two, and the others anywhere, subnormal numbers included.
fn positive(place: f32) -> [f32; 2] {
    match place < 0.5 {
        true => [0.5 + 3.0 * place, 0.0],
        false => [(2.0 * place - 1.0).mul_add(276.0, -149.0).exp2(), 0.0],
    }
}

/// Within these sizes, CUDA defines its quick division.
fn fraction(place: f32) -> [f32; 2] {
    let [top, bottom] = [(place * 97.0).fract(), place].map(|it| it.mul_add(120.0, -60.0).exp2());
    [top, -bottom]
}

fn angle(place: f32) -> [f32; 2] {
    [PI * (2.0 * place - 1.0), 0.0]
}

fn power(place: f32) -> [f32; 2] {
    [
        if place < 0.5 {
            4.0 * place - 1.0
        } else {
            (2.0 * place - 1.0).mul_add(282.0, -152.0)
        },
        0.0,
    ]
}

const fn trial(
    function: Approximation,
    ability: Ability,
    operands: fn(f32) -> [f32; 2],
    exact: fn(f64, f64) -> f64,
    [units_in_last_place, absolute]: [f64; 2],
) -> Trial {
    Trial {
        function,
        ability,
        operands,
        exact,
        units_in_last_place,
        absolute,
    }
}

/// The bounds are those of the PTX instructions that NVIDIA's library is made of.
const TRIALS: [Trial; 8] = {
    use {Ability::*, Approximation::*};
    [
        trial(Exp2, FastExponentials, power, |x, _| x.exp2(), [2.0, NONE]),
        trial(
            Log2,
            FastLogarithms,
            positive,
            |x, _| x.log2(),
            [2.0, -22.0],
        ),
        trial(Sine, FastSines, angle, |x, _| x.sin(), [0.0, -21.41]),
        trial(Cosine, FastSines, angle, |x, _| x.cos(), [0.0, -21.19]),
        trial(
            InverseRoot,
            FastRoots,
            positive,
            |x, _| 1.0 / x.sqrt(),
            [2.0, NONE],
        ),
        trial(Root, FastRoots, positive, |x, _| x.sqrt(), [2.0, NONE]),
        trial(
            Reciprocal,
            FastQuotients,
            fraction,
            |x, _| 1.0 / x,
            [1.0, NONE],
        ),
        trial(Quotient, FastQuotients, fraction, |x, y| x / y, [2.0, NONE]),
    ]
};

impl Trial {
    fn points(&self) -> impl Iterator<Item = [f32; 2]> {
        // A sine is approximated only near zero, and a quotient only of moderate numbers.
        let is_limited = matches!(self.ability, Ability::FastSines | Ability::FastQuotients);
        let edges = EDGES
            .into_iter()
            .filter(move |it| !is_limited || *it != f32::MAX);
        // Multiples of the golden ratio spread evenly, and fill all of a number's digits.
        let spread = (1..).map(|step: u32| step.wrapping_mul(0x9e37_79b9) as f32 / 2_f32.powi(32));
        edges
            .map(|edge| [edge, 3.0])
            .chain(spread.map(self.operands))
            .take(POINTS)
    }

    fn accepts(&self, [x, y]: [f32; 2], result: f32) -> bool {
        let exact = (self.exact)(x.into(), y.into());
        let nearest = exact as f32;
        if !nearest.is_finite() || exact == 0.0 && self.absolute == NONE {
            return result.to_bits() == nearest.to_bits() || result.is_nan() && nearest.is_nan();
        }
        let unit = f64::from(nearest.abs().next_up()) - f64::from(nearest.abs());
        (f64::from(result) - exact).abs()
            <= (self.units_in_last_place * unit).max(self.absolute.exp2())
    }
}

/// What one device has shown.
#[derive(Default)]
pub struct Approximations {
    shown: Lazy<Vec<Ability>>,
    /// Freeing it could wait for a kernel that is waiting for the program.
    memory: OnceLock<OwnMemory>,
}

impl Approximations {
    /// What the kernel may count on. One that has no use for them gets all, so that it suits any bundle.
    pub fn for_kernel(
        &self,
        device: Arc<dyn Device>,
        driver: &impl Driver,
        container: &Container,
        code: &KernelCode,
    ) -> Result<Vec<Ability>> {
        self.evaluated_by(driver, container, code, |functions, pairs| {
            self.evaluate(&device, functions, pairs)
        })
    }

    /// As [`Self::for_kernel`], for a driver that cannot run the [`trial_kernel`] and does its work otherwise.
    pub fn evaluated_by(
        &self,
        driver: &impl Driver,
        container: &Container,
        code: &KernelCode,
        evaluate: impl FnOnce(&[Approximation], &mut [[f32; 2]]) -> Result<()>,
    ) -> Result<Vec<Ability>> {
        if !driver.features().is_gpu {
            return Ok(Vec::new());
        }
        if !has_replaceable(container.read(&code.portable)?, &USERS) {
            return Ok(TRIALS.iter().map(|trial| trial.ability).collect());
        }
        let find = || {
            let key = [b"approximations", driver.identity().as_bytes()];
            let verdicts = cache::get_or_build(&key, || verdicts(evaluate));
            let verdicts = verdicts
                .inspect_err(|error| log::info!("the trial of approximations fails: {error}"));
            let shown = abilities(&verdicts.unwrap_or_default());
            log::info!("the device's own approximations give {shown:?}");
            Ok(shown)
        };
        self.shown.get_or_make(find).cloned()
    }

    fn evaluate(
        &self,
        device: &Arc<dyn Device>,
        functions: &[Approximation],
        numbers: &mut [[f32; 2]],
    ) -> Result<()> {
        let bytes = size_of_val(numbers);
        let (queue, memory) = (
            device.create_queue(0)?,
            OwnMemory::new(device, MemoryKind::Device, bytes)?,
        );
        let memory = self.memory.get_or_init(|| memory);
        let module = device.load_foreign(&trial_kernel(functions, POINTS as u32))?;
        let (kernel, _) = module.kernel(TRIAL_KERNEL)?;
        let (on_device, extent) = plain_range(memory, bytes);
        let on_host = Region {
            address: numbers.as_mut_ptr() as u64,
            kind: None,
            ..on_device
        };
        let launch = Launch {
            grid: [POINTS as u32 / THREADS, 1, 1],
            block: [THREADS, 1, 1],
            dynamic_shared_bytes: 0,
            arguments: &on_device.address.to_ne_bytes(),
            data: 0,
            services: 0,
            cluster: hipparcos_device::ONE_BLOCK,
            cooperative: false,
        };
        // SAFETY: the kernel keeps to the memory, and the queue is finished before the numbers go.
        let queued = unsafe {
            (queue.copy(on_device, on_host, extent))
                .and_then(|()| queue.launch(&kernel, &launch))
                .and_then(|()| queue.copy(on_host, on_device, extent))
        };
        queue.finish().and(queued)
    }
}

/// For each trial, whether it is passed.
fn verdicts(
    evaluate: impl FnOnce(&[Approximation], &mut [[f32; 2]]) -> Result<()>,
) -> Result<Vec<u8>> {
    let mut numbers: Vec<[f32; 2]> = TRIALS.iter().flat_map(Trial::points).collect();
    evaluate(&TRIALS.map(|trial| trial.function), &mut numbers)?;
    let passes = |(trial, results): (&Trial, &[[f32; 2]])| {
        u8::from(
            trial
                .points()
                .zip(results)
                .all(|(given, result)| trial.accepts(given, result[0])),
        )
    };
    Ok(TRIALS
        .iter()
        .zip(numbers.chunks(POINTS))
        .map(passes)
        .collect())
}

/// Those of which every trial is passed.
fn abilities(verdicts: &[u8]) -> Vec<Ability> {
    let is_passed = |index: usize| verdicts.get(index) == Some(&1);
    let holds = |ability: &Ability| {
        (0..TRIALS.len()).all(|index| TRIALS[index].ability != *ability || is_passed(index))
    };
    let mut abilities = Vec::from_iter(TRIALS.iter().map(|trial| trial.ability).filter(holds));
    abilities.dedup();
    abilities
}

/// Whether a replaceable function's name starts with one of these. Bitcode keeps names as plain text.
pub fn has_replaceable(bitcode: &[u8], wanted: &[&str]) -> bool {
    const PREFIX: &[u8] = b"__hipparcos_native_";
    let starts = memchr::memmem::find_iter(bitcode, PREFIX);
    let mut names = starts.map(|start| &bitcode[start + PREFIX.len()..]);
    names.any(|name| wanted.iter().any(|it| name.starts_with(it.as_bytes())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(trial: &Trial, distort: fn(f32) -> f32) -> bool {
        let result = |[x, y]: [f32; 2]| distort((trial.exact)(x.into(), y.into()) as f32);
        trial
            .points()
            .all(|point| trial.accepts(point, result(point)))
    }

    #[test]
    fn rounded_results_pass_and_those_of_twenty_bits_fail() {
        for trial in &TRIALS {
            assert!(passes(trial, |exact| exact), "{:?}", trial.function);
            assert!(
                !passes(trial, |exact| exact * (1.0 + 2_f32.powi(-20))),
                "{:?}",
                trial.function
            );
        }
    }

    #[test]
    fn an_exponential_that_flushes_fails() {
        assert!(!passes(&TRIALS[0], |exact| if exact.is_subnormal() {
            0.0
        } else {
            exact
        }));
    }

    #[test]
    fn an_ability_needs_all_of_its_functions() {
        assert_eq!(
            abilities(&[1, 0, 1, 0, 1, 1, 0, 1]),
            [Ability::FastExponentials, Ability::FastRoots]
        );
        assert_eq!(abilities(&[]), []);
    }
}
