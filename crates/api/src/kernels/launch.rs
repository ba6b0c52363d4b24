//! A launch as the program asks for it, checked and with its arguments gathered.

use super::function;
use crate::prelude::*;
use crate::streams::event::EventHandle;
use hipparcos_container::Kernel as Interface;
use hipparcos_runtime::cluster;
use hipparcos_runtime::event::EVENTS;
use hipparcos_runtime::launch::{KernelCall, MAX_BLOCK, Shape};

/// The shared memory that a block gets without opting in: what each vendor's programs count on.
pub fn shared_allowance(dialect: Dialect) -> u32 {
    if dialect == Dialect::Hip {
        64 << 10
    } else {
        48 << 10
    }
}

#[derive(Clone, Copy)]
pub struct Request {
    kernel: Address,
    pub(super) shape: Shape,
    /// Points to each argument.
    arguments: In<Untyped>,
    /// Instead of that, a list of keys and values that names one block holding them all.
    extra: In<Untyped>,
    /// The module API has fewer error codes.
    is_from_module: bool,
}

impl Request {
    pub fn new(
        kernel: Address,
        grid: Dim3,
        block: Dim3,
        shared_bytes: usize,
        arguments: Out<Untyped>,
    ) -> Self {
        let shape = Shape {
            grid: grid.0,
            block: block.0,
            dynamic_shared_bytes: shared_bytes,
            cooperative: false,
            cluster: None,
        };
        Self {
            kernel,
            shape,
            arguments: arguments.input(),
            extra: In::NULL,
            is_from_module: false,
        }
    }

    pub fn module(
        function: Address,
        grid: [u32; 3],
        block: [u32; 3],
        shared_bytes: u32,
        arguments: Out<Untyped>,
        extra: Out<Untyped>,
    ) -> Self {
        let request = Self::new(
            function,
            Dim3(grid),
            Dim3(block),
            shared_bytes as usize,
            arguments,
        );
        Self {
            is_from_module: true,
            ..request.with_extra(extra)
        }
    }

    /// The grid is given in threads.
    pub fn by_threads(
        function: Address,
        threads: [u32; 3],
        block: [u32; 3],
        shared_bytes: usize,
        arguments: Out<Untyped>,
        extra: Out<Untyped>,
    ) -> Result<Self> {
        let is_possible = (0..3).all(|axis| block[axis] <= MAX_BLOCK[axis])
            && block.iter().product::<u32>() <= MAX_BLOCK[0];
        require(is_possible, "the block is too large")?;
        let block = [0, 1, 2].map(|axis| block[axis].min(threads[axis]));
        require(!block.contains(&0), "the grid or the block is empty")?;
        let is_whole = (0..3).all(|axis| threads[axis].is_multiple_of(block[axis]));
        ensure(
            is_whole,
            Code::NotSupported,
            "the grid must be a whole number of blocks",
        )?;
        let grid = [0, 1, 2].map(|axis| threads[axis] / block[axis]);
        let shared_bytes = shared_bytes.try_into().unwrap_or(u32::MAX);
        Ok(Self::module(
            function,
            grid,
            block,
            shared_bytes,
            arguments,
            extra,
        ))
    }

    pub fn with_extra(self, extra: Out<Untyped>) -> Self {
        Self {
            extra: extra.input(),
            ..self
        }
    }

    pub fn cooperative(mut self, is_cooperative: bool) -> Self {
        self.shape.cooperative = is_cooperative;
        self
    }

    /// Sizes of zero ask for none.
    pub fn in_clusters(mut self, sizes: [u32; 3]) -> Self {
        self.shape.cluster = (sizes != [0; 3]).then_some(sizes);
        self
    }

    pub fn call(&self, context: &'static Context, dialect: Dialect) -> Result<KernelCall> {
        self.checked_call(context, dialect)
            .map_err(|error| match error.code {
                Code::InvalidConfiguration if self.is_from_module => {
                    error.with_code(Code::InvalidValue)
                }
                Code::InvalidDeviceFunction if self.is_from_module => {
                    error.with_code(Code::InvalidHandle)
                }
                _ => error,
            })
    }

    fn checked_call(&self, context: &'static Context, dialect: Dialect) -> Result<KernelCall> {
        let kernel = function::find(self.kernel)?.on(context)?;
        let cluster = self.shape.cluster.or_else(|| cluster::required(&kernel));
        let shape = Shape {
            cluster,
            ..self.shape
        };
        shape.check(&kernel, shared_allowance(dialect))?;
        let mut arguments: Arc<[u8]> =
            std::iter::repeat_n(0, kernel.interface.argument_bytes as usize).collect();
        self.gather_arguments(&kernel.interface, Arc::make_mut(&mut arguments))?;
        kernel.check_arguments(&arguments)?;
        Ok(KernelCall {
            kernel,
            shape,
            arguments,
            given: self.kernel,
        })
    }

    fn gather_arguments(&self, interface: &Interface, block: &mut [u8]) -> Result<()> {
        if !self.extra.is_null() {
            require(
                self.arguments.is_null(),
                "the arguments are given in two ways",
            )?;
            let given = packed_arguments(self.extra)?;
            let needed = interface
                .parameters
                .last()
                .map_or(0, |last| last.offset + last.size) as usize;
            require(given.len() >= needed, "the block of arguments is too small")?;
            block[..needed].copy_from_slice(&given[..needed]);
            return Ok(());
        }
        for (index, parameter) in interface.parameters.iter().enumerate() {
            let (offset, size) = (parameter.offset as usize, parameter.size as usize);
            if size > 0 {
                block[offset..offset + size]
                    .copy_from_slice(self.arguments.at(index)?.bytes(size)?);
            }
        }
        Ok(())
    }
}

fn packed_arguments<'a>(extra: In<Untyped>) -> Result<&'a [u8]> {
    const BUFFER: Address = 1;
    const SIZE: Address = 2;
    const CUDA_END: Address = 0;
    const HIP_END: Address = 3;
    let (mut buffer, mut size) = (None, 0);
    for index in (0..).step_by(2) {
        match extra.at(index)?.address() {
            BUFFER => buffer = Some(extra.at(index + 1)?),
            SIZE => size = extra.at(index + 1)?.read()?,
            CUDA_END | HIP_END => break,
            _ => return Err(Error::invalid("unknown key among the extra parameters")),
        }
    }
    buffer
        .filter(|_| size > 0)
        .map_or(Ok(&[]), |buffer| buffer.bytes(size))
}

pub fn launch(request: Request, stream: StreamHandle, dialect: Dialect) -> Result<()> {
    let stream = stream.get()?;
    stream.enqueue(Operation::Kernel(request.call(stream.context, dialect)?))
}

pub fn between_events(
    request: Request,
    stream: StreamHandle,
    start: EventHandle,
    stop: EventHandle,
) -> Result<()> {
    let stream = stream.get()?;
    let call = request.call(stream.context, Dialect::Hip)?;
    let find = |event: EventHandle| (!event.is_null()).then(|| EVENTS.get(event)).transpose();
    let (start, stop) = (find(start)?, find(stop)?);
    start.map_or(Ok(()), |event| event.record(&stream))?;
    stream.enqueue(Operation::Kernel(call))?;
    stop.map_or(Ok(()), |event| event.record(&stream))
}
