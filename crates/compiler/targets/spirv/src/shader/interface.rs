//! Reads parameters from the push constants, and a thread's place from a work-group of one row, as
//! [`shader_abi`] says. In one row, every driver makes its sub-groups of consecutive threads.

use crate::builtin::{self, Builtin, GLOBAL, SHARED};
use crate::edit::after_allocas;
use crate::emit::{Emit, Term, scalar_bits};
use crate::hidden;
use crate::pipeline::State;
use hipparcos_container::spirv_abi::SpirvParameter;
use hipparcos_ir::{KERNEL_ATTRIBUTE, Result, kernel_function};
use hipparcos_job::shader_abi::{self, constant, spilled};
use hipparcos_job::spirv::{Ability, SpirvTarget};
use hipparcos_llvm::{Attribute, Module, Opcode, Position, Type, Value};
use rspirv::spirv::BuiltIn;
use std::array::from_fn;

/// The call that reads one word of the push constants, by its constant index.
pub const PUSHED_WORD: &str = "shader.pushed_word";

/// How many of the program's parameters fit in the push constants.
pub fn most_parameters(target: SpirvTarget) -> usize {
    /// The hidden pointers, and the sizes of the stack and of dynamic shared memory.
    const HIDDEN: usize = hidden::POINTERS.len() + 2;
    let words = match target.has(Ability::ManyParameters) {
        true => shader_abi::MOST_WORDS,
        false => shader_abi::LEAST_WORDS,
    };
    words - shader_abi::FIRST_PARAMETER - HIDDEN
}

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let kernel = kernel_function(module)?;
    let readings: Vec<_> = (kernel.instructions().into_iter())
        .filter_map(|call| match builtin::called_by(call)? {
            Builtin::Variable(which) => Some((call, which)),
            _ => None,
        })
        .collect();
    let emit = Emit::before(after_allocas(kernel));
    for (parameter, word) in (kernel.parameters().into_iter()).zip(shader_abi::FIRST_PARAMETER..) {
        let kind = state.form.parameters[word - shader_abi::FIRST_PARAMETER];
        parameter.replace_uses(read_parameter(&emit, word, kind, parameter.ty()).value);
    }
    state.form.spills = state.target.has(Ability::Spills);
    let place = Place::new(&emit, state.block, state.form.spills);
    let values: Vec<_> = (readings.iter())
        .map(|(call, which)| place.read(*which, call.operand(0)))
        .collect();
    for ((call, _), value) in readings.into_iter().zip(values) {
        call.replace(value);
    }
    drop_parameters(module, kernel);
    Ok(())
}

fn pushed_word(emit: &Emit, word: usize) -> Term<'_> {
    let call = emit.call_named(PUSHED_WORD, Type::i64(), &[Value::i32(word as u32)]);
    hidden::make_pure(call);
    emit.term(call)
}

/// Zero, though a driver cannot tell: no grid has 2³¹ blocks, and no address 64 bits.
pub fn hidden_zero(emit: &Emit) -> Term<'_> {
    pushed_word(emit, 0) >> 63
}

/// Zero, though a driver cannot even tell that it is the same in all lanes.
pub fn zero_in_each_lane(emit: &Emit) -> Term<'_> {
    let lane = variable(emit, BuiltIn::SubgroupLocalInvocationId, 0);
    lane.unsigned(Type::i64()) & hidden_zero(emit)
}

fn variable(emit: &Emit, which: BuiltIn, axis: usize) -> Term<'_> {
    let axis = [Value::i32(axis as u32)];
    let call = builtin::call(emit, Builtin::Variable(which), Type::i32(), &axis);
    hidden::make_pure(call.value);
    call
}

/// What turns an address of the program's into the device's.
pub fn bias(emit: &Emit) -> Term<'_> {
    let high_half = builtin::specialisation_constant(emit, constant::ADDRESS_BIAS);
    hidden::make_pure(high_half.value);
    high_half.unsigned(Type::i64()) << 32
}

/// The bias that is taken from a pointer here cancels the one that its accesses add.
fn read_parameter(emit: &Emit, word: usize, kind: SpirvParameter, ty: Type) -> Term<'_> {
    use SpirvParameter::{ArgumentBlock, Data, Pointer, Services};
    let word = match kind {
        Pointer { .. } | ArgumentBlock | Data | Services => pushed_word(emit, word) - bias(emit),
        _ => pushed_word(emit, word),
    };
    match ty.address_space() {
        Some(SHARED) => hidden::shared(emit),
        Some(_) => word.cast(Opcode::IntToPtr, ty),
        None if ty == Type::i1() => (word & 1).ne(0),
        None => (word.unsigned(Type::int(scalar_bits(ty)))).reinterpret(ty),
    }
}

fn drop_parameters(module: &Module, kernel: Value) {
    let name = kernel.name();
    kernel.set_name("");
    let entry = module.add_function(&name, Type::function(Type::void(), &[]));
    kernel.move_body_to(entry);
    kernel.erase();
    entry.add_attribute(Position::Function, Attribute::text(KERNEL_ATTRIBUTE, ""));
}

/// The block's place, and the grid's size.
fn grid(emit: &Emit) -> [[Term<'_>; 3]; 2] {
    let along_x = pushed_word(emit, 0);
    let mut block = from_fn(|axis| variable(emit, BuiltIn::WorkgroupId, axis));
    block[0] = block[0] + along_x.unsigned(Type::i32());
    let mut sizes = from_fn(|axis| variable(emit, BuiltIn::NumWorkgroups, axis));
    sizes[0] = (along_x >> 32).unsigned(Type::i32());
    [block, sizes]
}

/// The same, from a [`spilled::header`].
fn grid_from_header(emit: &Emit) -> [[Term<'_>; 3]; 2] {
    let header = pushed_word(emit, 0).cast(Opcode::IntToPtr, Type::pointer(GLOBAL));
    let word = |index: usize| {
        emit.term(emit.load_aligned(Type::i64(), header.at(8 * index as u64).value, 8))
    };
    let sizes: [_; 3] = from_fn(|axis| word(1 + axis));
    let mut rest = word(0) + variable(emit, BuiltIn::WorkgroupId, 0).unsigned(Type::i64());
    let block = sizes.map(|size| {
        let index = rest.binary(Opcode::URem, size);
        rest = rest.binary(Opcode::UDiv, size);
        index
    });
    [block, sizes].map(|all| all.map(|it| it.unsigned(Type::i32())))
}

/// The program's addresses of the block's shared memory and the thread's private, where those are spilled.
pub fn spilled_addresses(emit: &Emit) -> [Term<'_>; 2] {
    let bytes = |number| builtin::specialisation_constant(emit, number).unsigned(Type::i64());
    let index = |which| variable(emit, which, 0).unsigned(Type::i64());
    let block = index(BuiltIn::WorkgroupId) * bytes(constant::SPILLED_BLOCK_BYTES);
    let thread = index(BuiltIn::LocalInvocationId) * bytes(constant::SPILLED_THREAD_BYTES);
    let shared = pushed_word(emit, 0) + spilled::HEADER_BYTES + block;
    [
        shared,
        shared + bytes(constant::SHARED_ELEMENTS[0]) + thread,
    ]
}

/// CUDA's four built-in variables.
struct Place<'a> {
    thread: [Term<'a>; 3],
    block_size: [Term<'a>; 3],
    block: [Term<'a>; 3],
    grid_size: [Term<'a>; 3],
}

impl<'a> Place<'a> {
    fn new(emit: &'a Emit, shape: Option<[u32; 3]>, is_spilled: bool) -> Self {
        let variable = |which, axis| variable(emit, which, axis);
        let block_size = from_fn(|axis| match shape {
            Some(sizes) => emit.number(Type::i32(), sizes[axis].into()),
            None => builtin::specialisation_constant(emit, constant::BLOCK[axis]),
        });
        let mut rest = variable(BuiltIn::LocalInvocationId, 0);
        let thread = from_fn(|axis| {
            if axis == 2 || shape.is_some_and(|sizes| sizes[axis + 1..].iter().all(|it| *it == 1)) {
                return std::mem::replace(&mut rest, emit.number(Type::i32(), 0));
            }
            let index = rest.binary(Opcode::URem, block_size[axis]);
            rest = rest.binary(Opcode::UDiv, block_size[axis]);
            index
        });
        let [block, grid_size] = if is_spilled {
            grid_from_header(emit)
        } else {
            grid(emit)
        };
        Self {
            thread,
            block_size,
            block,
            grid_size,
        }
    }

    /// Only the low half of the global index is used.
    fn read(&self, which: BuiltIn, axis: Value) -> Value {
        let axis = axis.as_u64().expect("a constant axis") as usize;
        let narrow = match which {
            BuiltIn::LocalInvocationId => self.thread[axis],
            BuiltIn::WorkgroupSize => self.block_size[axis],
            BuiltIn::WorkgroupId => self.block[axis],
            BuiltIn::NumWorkgroups => self.grid_size[axis],
            BuiltIn::GlobalInvocationId => {
                self.block[axis] * self.block_size[axis] + self.thread[axis]
            }
            other => unreachable!("no pass reads {other:?}"),
        };
        narrow.unsigned(Type::i64()).value
    }
}
