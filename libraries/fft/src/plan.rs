//! Plans: what a program asks for, and the order in which its axes are transformed.

use crate::axis::{Axis, Lines};
use crate::pass::{HALF, OTHERS, REAL, Side};
use crate::vendor::Twin;
use hipparcos_maths::{
    Device, Dialect, Kept, Object, Pointer, Result, ShortName, Status, Stream, Type, require,
    require_sizes, supported,
};
use std::sync::Arc;

/// The three axes of a transform, the contiguous one first, and then its batch.
type Shape = [i64; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Transform {
    C2C,
    R2C,
    C2R,
    Z2Z,
    D2Z,
    Z2D,
}

impl Transform {
    const ALL: [Self; 6] = [
        Self::C2C,
        Self::R2C,
        Self::C2R,
        Self::Z2Z,
        Self::D2Z,
        Self::Z2D,
    ];

    /// Of the input and of the output.
    pub fn types(self) -> [Type; 2] {
        match self {
            Self::C2C => [Type::C32, Type::C32],
            Self::R2C => [Type::F32, Type::C32],
            Self::C2R => [Type::C32, Type::F32],
            Self::Z2Z => [Type::C64, Type::C64],
            Self::D2Z => [Type::F64, Type::C64],
            Self::Z2D => [Type::C64, Type::F64],
        }
    }

    pub fn between(input: Type, output: Type, computed: Type) -> Result<Self> {
        let found = Self::ALL
            .into_iter()
            .find(|it| it.types() == [input, output] && computed.real() == input.real());
        found.ok_or(Status::NotSupported.because("transforms are of floats or doubles"))
    }

    fn complex_type(self) -> Type {
        if self.types()[0].real() == Type::F64 {
            Type::C64
        } else {
            Type::C32
        }
    }

    pub fn given(decoded: Result<Self>) -> Result<Self> {
        decoded.map_err(|_| Status::InvalidType.because("there is no such kind of transform"))
    }
}

/// A layout as a call gives it: the sizes of the enclosing array, or null, and the steps between
/// elements and between members of the batch.
pub type Layout = (Pointer, i64, i64);

#[derive(Clone, Copy)]
pub struct Description {
    pub transform: Transform,
    pub rank: usize,
    pub shape: Shape,
    /// Of the input and of the output. Without them, the arrays have no gaps.
    pub steps: Option<[Shape; 2]>,
}

impl Description {
    /// The last size is the contiguous one.
    pub fn plain(transform: Transform, sizes: &[i64], count: i64) -> Result<Self> {
        let mut shape = [1, 1, 1, count];
        (shape.iter_mut().zip(sizes.iter().rev())).for_each(|(place, size)| *place = *size);
        Status::InvalidSize.unless(shape.iter().all(|size| *size > 0), "a size is not positive")?;
        require_sizes(&[shape.into_iter().fold(64, i64::saturating_mul)])?;
        Ok(Self {
            transform,
            rank: sizes.len(),
            shape,
            steps: None,
        })
    }

    /// `index` is the type of the arrays' numbers.
    pub fn advanced(
        transform: Transform,
        index: Type,
        (rank, sizes): (i64, Pointer),
        layouts: [Layout; 2],
        count: i64,
    ) -> Result<Self> {
        Status::InvalidSize.unless((1..=3).contains(&rank), "a transform has one to three axes")?;
        let read = |array: Pointer| {
            let size = |axis| {
                if index == Type::I64 {
                    array.at(axis)
                } else {
                    array.at::<i32>(axis).map(i64::from)
                }
            };
            (0..rank).map(size).collect::<Result<Vec<_>>>()
        };
        let mut description = Self::plain(transform, &read(sizes)?, count)?;
        if layouts.iter().all(|layout| !layout.0.is_null()) {
            let steps =
                |side: usize| description.given_steps(side, &read(layouts[side].0)?, layouts[side]);
            description.steps = Some([steps(0)?, steps(1)?]);
        }
        Ok(description)
    }

    fn given_steps(
        &self,
        side: usize,
        enclosing: &[i64],
        (_, step, distance): Layout,
    ) -> Result<Shape> {
        let shape = self.stored_shape(side);
        let mut steps = [step, 0, 0, if shape[3] > 1 { distance } else { 0 }];
        for (axis, size) in enclosing[1..].iter().rev().enumerate() {
            Status::InvalidSize.unless(*size >= shape[axis], "the enclosing array is too small")?;
            steps[axis + 1] = steps[axis].saturating_mul(*size);
        }
        Status::InvalidSize.unless(step > 0, "a step is not positive")?;
        require_sizes(&[0, 1, 2, 3].map(|axis| steps[axis].saturating_mul(shape[axis])))?;
        Ok(steps)
    }

    fn flags(&self, side: usize) -> i64 {
        match self.transform.types().map(Type::is_complex) {
            [true, true] => 0,
            are_complex if are_complex[side] => HALF,
            _ => REAL,
        }
    }

    fn stored_shape(&self, side: usize) -> Shape {
        let mut shape = self.shape;
        if self.flags(side) == HALF {
            shape[0] = shape[0] / 2 + 1;
        }
        shape
    }

    /// In place, a row of real numbers has room for its transform.
    fn steps(&self, side: usize, is_in_place: bool) -> Shape {
        let mut shape = self.stored_shape(side);
        if is_in_place && self.flags(side) == REAL {
            shape[0] = 2 * (shape[0] / 2 + 1);
        }
        self.steps.map_or(without_gaps(shape), |steps| steps[side])
    }

    /// No plan needs the program's memory.
    pub fn tell_workspace(self, bytes: Pointer) -> Result {
        bytes.write(0usize)
    }
}

fn without_gaps(shape: Shape) -> Shape {
    std::array::from_fn(|axis| shape[..axis].iter().product())
}

fn beside(axis: usize, all: Shape) -> [i64; OTHERS] {
    std::array::from_fn(|other| all[other + usize::from(other >= axis)])
}

/// An array, and its flags along the first axis.
#[derive(Clone, Copy)]
struct Array(Pointer, Shape, i64);

impl Array {
    fn along(self, axis: usize) -> Side {
        let Self(data, steps, flags) = self;
        let flags = if axis == 0 { flags } else { 0 };
        Side {
            data,
            flags,
            element_step: steps[axis],
            steps: beside(axis, steps),
            ..Side::default()
        }
    }
}

struct Made {
    description: Description,
    device: i32,
    axes: Vec<Axis>,
    twin: Option<Arc<Twin>>,
}

impl Made {
    fn new(description: Description) -> Result<Self> {
        let device = Device::current()
            .map_err(|error| Status::Internal.because(error.why))?
            .number;
        let (kind, is_contiguous) = (
            description.transform.complex_type(),
            description.steps(0, false)[0] == 1,
        );
        let axis = |axis: usize| {
            let lines = Lines {
                count: beside(axis, description.shape).iter().product(),
                are_contiguous: axis == 0 && is_contiguous,
            };
            Axis::new(kind, description.shape[axis], lines)
        };
        let axes = (0..description.rank).map(axis).collect::<Result<_>>()?;
        Ok(Self {
            description,
            device,
            axes,
            twin: Twin::new(&description),
        })
    }

    /// cuFFT needs real numbers aligned as complex ones, and in place one layout for both sides.
    fn suits_twin(&self, data: [Pointer; 2]) -> bool {
        let bytes = self.description.transform.complex_type().bytes();
        let lie_alike = self.description.steps.is_none_or(|[from, to]| from == to);
        data.iter().all(|it| it.is_aligned(bytes)) && (data[0] != data[1] || lie_alike)
    }

    fn run(&self, stream: Stream, is_inverse: bool, data: [Pointer; 2]) -> Result {
        let described = &self.description;
        if let Some(twin) = self.twin.as_ref().filter(|_| self.suits_twin(data))
            && twin.run(stream, is_inverse, data)?
        {
            return Ok(());
        }
        let [input, output] = [0, 1].map(|side| {
            Array(
                data[side],
                described.steps(side, data[0] == data[1]),
                described.flags(side),
            )
        });
        let shape = described.stored_shape(usize::from(output.2 == HALF));
        let step = |axis: usize, from: Array, to: Array| {
            self.axes[axis].run(
                stream,
                is_inverse,
                [from.along(axis), to.along(axis)],
                beside(axis, shape),
            )
        };
        if output.2 != REAL || described.rank == 1 {
            step(0, input, output)?;
            return (1..described.rank).try_for_each(|axis| step(axis, output, output));
        }
        // The real axis comes last. The others are transformed elsewhere, which keeps the input.
        let memory = stream
            .scratch(shape.iter().product::<i64>() * described.transform.complex_type().bytes())?;
        let between = Array(*memory, without_gaps(shape), HALF);
        (1..described.rank)
            .try_for_each(|axis| step(axis, if axis == 1 { input } else { between }, between))?;
        step(0, between, output)
    }
}

#[derive(Clone, Default)]
pub struct Plan {
    stream: Stream,
    made: Option<Arc<Made>>,
}

impl Kept for Plan {
    const MISSING: Status = Status::NotInitialised;
}

impl Plan {
    /// cuFFT's handle is an `int`, and hipFFT's a pointer.
    pub fn create(dialect: Dialect, name: Pointer, description: Option<Description>) -> Result {
        name.required()?;
        let made = description.map(Made::new).transpose()?.map(Arc::new);
        let number = Object::add(Self {
            made,
            ..Self::default()
        });
        if dialect == Dialect::Cuda {
            name.write(ShortName::of(number))
        } else {
            name.write(number)
        }
    }

    pub fn make(plan: &Object<Self>, description: Description, workspace_bytes: Pointer) -> Result {
        let made = Some(Arc::new(Made::new(description)?));
        workspace_bytes.offer(0usize);
        plan.update(|plan| plan.made = made)
    }

    pub fn set_stream(plan: &Object<Self>, stream: Pointer) -> Result {
        let stream = Stream::checked(stream)?;
        plan.update(|plan| plan.stream = stream)
    }

    /// With a `transform`, the plan must be of that kind. Only a complex one has a direction.
    pub fn execute(
        &self,
        transform: Option<Transform>,
        data: [Pointer; 2],
        direction: i64,
    ) -> Result {
        let made = self
            .made
            .as_ref()
            .ok_or(Self::MISSING.because("the plan has not been made"))?;
        let planned = made.description.transform;
        require(
            transform.is_none_or(|it| it == planned),
            "the plan is for another kind of transform",
        )?;
        supported(
            Device::current()?.number == made.device,
            "the plan was made on another device",
        )?;
        for (pointer, kind) in data.into_iter().zip(planned.types()) {
            require(
                pointer.required()?.is_aligned(kind.bytes()),
                "an array is not aligned as its elements",
            )?;
        }
        let is_inverse = match planned.types().map(Type::is_complex) {
            [true, true] => require(
                direction.abs() == 1,
                "the direction is neither forward nor inverse",
            )
            .map(|()| direction == 1)?,
            [is_complex, _] => is_complex,
        };
        made.run(self.stream, is_inverse, data)
    }
}
