//! File tests of the analyses, each by itself. `; analysis: NAME` chooses one, which prints what it
//! finds for the values and blocks that have names. `; block: X Y Z` gives the block's shape.

use hipparcos_container::WARP_SIZE;
use hipparcos_file_tests::Case;
use hipparcos_ir::{Primitive, Result, kernel_function, normalise_flow};
use hipparcos_llvm::{DataLayout, Module, Value};
use hipparcos_simt::addresses::{Address, Reading};
use hipparcos_simt::divergence::{Divergence, Group, Shape};
use hipparcos_simt::intervals::Intervals;
use hipparcos_simt::memory::{Escapes, Places};
use hipparcos_simt::progress::{self, starvation};
use hipparcos_simt::transforms::steps;
use hipparcos_simt::{Geometry, Structure, liveness, meetings, ranges};

struct Subject {
    module: Module,
    layout: DataLayout,
    kernel: Value,
    structure: Structure,
    block: Option<[u32; 3]>,
}

impl Subject {
    fn for_values(&self, describe: impl Fn(Value) -> Option<String>) -> String {
        let named = (self.kernel.instructions().into_iter()).filter(|it| !it.name().is_empty());
        let line = |value: Value| Some(format!("{}: {}\n", value.name(), describe(value)?));
        named.filter_map(line).collect()
    }

    fn block_name(&self, block: usize) -> String {
        self.structure.flow.blocks[block].as_value().name()
    }

    fn divergence(&self) -> Divergence {
        let group = Group {
            gangs: self.block.map(|block| Geometry::dense(block, WARP_SIZE)),
            is_steady: &|instruction| !instruction.is_volatile(),
            private_stride: &|_| None,
        };
        Divergence::of(&self.structure, &self.layout, &group)
    }

    fn shapes(&self) -> String {
        let divergence = self.divergence();
        self.for_values(|value| {
            Some(match divergence.shape(value) {
                shape if shape.is_uniform() => "uniform".to_owned(),
                Shape::Runs(runs) => format!(
                    "stride {} in runs of {}",
                    runs.stride,
                    runs.lanes(WARP_SIZE)
                ),
                Shape::Varying => "varies".to_owned(),
            })
        })
    }

    fn places(&self) -> String {
        let escapes = Escapes::of(&self.module);
        let kinds = [
            (Places::GLOBAL, "global;"),
            (Places::SHARED, "shared;"),
            (Places::PRIVATE, "private;"),
        ];
        self.for_values(|value| {
            let places = value.ty().is_pointer().then(|| escapes.places(value))?;
            let names = kinds.iter().filter(|(kind, _)| places.may_be(*kind));
            Some(names.map(|(_, name)| *name).chain(["."]).collect())
        })
    }

    fn addresses(&self, exact_bits: u32) -> String {
        let reading = Reading {
            layout: &self.layout,
            exact_bits,
            opens: &|_| true,
        };
        self.for_values(|value| {
            let address = value
                .ty()
                .is_pointer()
                .then(|| Address::of(value, &reading))?;
            let terms = (address.terms.iter())
                .map(|term| format!(" + {} * {}", term.scale, term.value.name()));
            Some(format!(
                "{}{} + {} in {exact_bits} bits",
                address.root.name(),
                String::from_iter(terms),
                address.offset
            ))
        })
    }

    fn bounds(&self) -> String {
        let largest = |axis: usize| self.block.expect("a block")[axis] - 1;
        self.for_values(|value| Some(format!("{:?}", ranges::bound(value, &largest, 8))))
    }

    fn intervals(&self) -> String {
        let intervals = Intervals::of(&self.structure, self.block.expect("a block"), [100, 1, 1]);
        self.for_values(|value| {
            Some(match intervals.proved(value) {
                Some(interval) => format!("{} to {}.", interval.least, interval.greatest),
                None => "unknown".to_owned(),
            })
        })
    }

    fn live_values(&self) -> String {
        let flow = &self.structure.flow;
        let name = |value: &Value| match liveness::is_recomputable(*value, 4, |_| true, |_| false) {
            true => format!(" ({})", value.name()),
            false => format!(" {}", value.name()),
        };
        let live = liveness::live_into(flow, &flow.blocks)
            .into_iter()
            .enumerate();
        live.map(|(block, values)| {
            format!(
                "{}:{}.\n",
                self.block_name(block),
                String::from_iter(values.iter().map(name))
            )
        })
        .collect()
    }

    fn waits(&self) -> String {
        let waits = progress::waits(&self.structure, Escapes::of(&self.module));
        let line = |(number, around): (usize, &hipparcos_ir::Loop)| {
            let wait = waits
                .iter()
                .find(|(other, _)| *other == number)
                .map(|(_, found)| found.wait);
            format!("{}: {wait:?}\n", self.block_name(around.header))
        };
        self.structure
            .loops
            .all
            .iter()
            .enumerate()
            .map(line)
            .collect()
    }

    fn starvation(&self) -> String {
        let found = starvation::find(&self.structure, &self.divergence()).into_iter();
        found
            .map(|it| format!("starves at {}\n", self.block_name(it.branch)))
            .collect()
    }

    fn meetings(&self) -> String {
        let unproved = meetings::unproved(&self.structure, &self.divergence());
        self.for_values(|value| {
            Primitive::called_by(value).filter(|it| it.has_mask() || it.is_barrier())?;
            Some(
                if unproved.contains(&value) {
                    "unknown"
                } else {
                    "proved"
                }
                .to_owned(),
            )
        })
    }
}

fn run(case: &Case) -> Result<String> {
    let module = Module::parse(case.text.as_bytes())?;
    normalise_flow(&module)?;
    let kernel = kernel_function(&module)?;
    let sizes = |text: &&str| {
        Vec::from_iter(text.split(' ').map(|size| size.parse().unwrap()))
            .try_into()
            .ok()
    };
    let subject = Subject {
        block: case.directives("block").first().and_then(sizes),
        structure: Structure::of(kernel),
        layout: module.layout(),
        kernel,
        module,
    };
    Ok(match case.directives("analysis")[0] {
        "divergence" => subject.shapes(),
        "memory" => subject.places(),
        "addresses" => subject.addresses(64) + &subject.addresses(32),
        "ranges" => subject.bounds(),
        "intervals" => subject.intervals(),
        "liveness" => subject.live_values(),
        "progress" => subject.waits(),
        "starvation" => subject.starvation(),
        "meetings" => subject.meetings(),
        "hazards" => {
            steps::insert(&subject.module, kernel, subject.block)?;
            kernel.to_string()
        }
        other => panic!("there is no analysis {other}"),
    })
}

fn main() -> std::process::ExitCode {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/analyses");
    hipparcos_file_tests::main(folder, |case| run(case).map_err(|why| why.to_string()))
}
