//! The function that runs one gang up to its next barrier: the seam between the emitter, which
//! fills it, and the loop over blocks, which calls it.

use hipparcos_ir::space;
use hipparcos_llvm::{Attribute, Module, Position, Type, Value};

/// What the function returns is the gang's *state*, which it takes again to go on. The low bits
/// say why it stopped, and the others where.
pub const FINISHED: u32 = 0;
pub const AT_BARRIER: u32 = 1;
/// It waits for nothing, but the other gangs should catch up.
pub const GIVING_WAY: u32 = 2;
pub const REASON_BITS: u32 = 2;
pub const NOT_STARTED: u32 = 1 << REASON_BITS;
/// Comes with a state, but is no part of it: the gang waits while some of its lanes could run. One
/// of those may hold a lock, so the host thread should keep its processor.
pub const HOLDS_LANES: u32 = 1 << 31;

const NAME: &str = "gang";

/// The function and its parameters, or the arguments of a call.
#[derive(Clone)]
pub struct Gang {
    pub function: Value,
    pub state: Value,
    /// Its place among the block's gangs.
    pub number: Value,
    pub block_index: [Value; 3],
    pub grid: [Value; 3],
    pub dynamic_shared_bytes: Value,
    pub data: Value,
    pub services: Value,
    pub cluster: Value,
    pub scratch: Value,
    /// The gang's own part of the scratch memory.
    pub frame: Value,
    /// Private memory lies before this, and shared memory from here to `shared_end`.
    pub frames_end: Value,
    pub shared: Value,
    pub shared_end: Value,
    /// Cells for the votes at the coming barrier, and at the last.
    pub counting: Value,
    pub counted: Value,
    pub stack_start: Value,
    pub slots: Vec<Value>,
}

impl Gang {
    pub fn declare(module: &Module, kernel: Value, geometry: hipparcos_simt::Geometry) -> Self {
        let own = [
            [Type::i32(); 9].as_slice(),
            &[Type::pointer(space::FLAT); 11],
        ]
        .concat();
        let parameters = [own, kernel.value_type().parameters()].concat();
        let function = module.add_function(NAME, Type::function(Type::i32(), &parameters));
        function.add_flags(&["nounwind"]);
        hipparcos_ir::meanings::inherit(kernel, function);
        function.add_attribute(
            Position::Parameter(1),
            Attribute::range(32, 0, geometry.gangs().into()),
        );
        Self::find(module)
    }

    /// Finds the function again after passes have run.
    pub fn find(module: &Module) -> Self {
        let function = module.function(NAME).expect("the gang's function");
        let mut parameters = function.parameters().into_iter();
        let mut next = || parameters.next().expect("a parameter");
        Self {
            function,
            state: next(),
            number: next(),
            block_index: [next(), next(), next()],
            grid: [next(), next(), next()],
            dynamic_shared_bytes: next(),
            data: next(),
            services: next(),
            cluster: next(),
            scratch: next(),
            frame: next(),
            frames_end: next(),
            shared: next(),
            shared_end: next(),
            counting: next(),
            counted: next(),
            stack_start: next(),
            slots: parameters.collect(),
        }
    }

    pub fn in_order(&self) -> Vec<Value> {
        let numbers = [
            &[self.state, self.number][..],
            &self.block_index,
            &self.grid,
            &[self.dynamic_shared_bytes],
        ];
        let pointers = [
            self.data,
            self.services,
            self.cluster,
            self.scratch,
            self.frame,
            self.frames_end,
            self.shared,
            self.shared_end,
            self.counting,
            self.counted,
            self.stack_start,
        ];
        [&numbers.concat()[..], &pointers, &self.slots].concat()
    }
}
