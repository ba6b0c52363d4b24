//! Proves which memory a pointer cannot point into, and so which accesses cannot meet.
//!
//! ```text
//! __shared__ int tile[64];
//! int *own = &tile[t];                  // shared only
//! int *either = t < 8 ? own : &out[t];  // shared or global
//! int *loaded = table[t];               // global, unless the kernel stores a shared address
//! ```

use hipparcos_ir::{KERNEL_ATTRIBUTE, Primitive, space, underlying_objects};
use hipparcos_llvm::{DataLayout, Module, Opcode, Position, Value, ValueKind};
use std::cell::OnceCell;
use std::collections::HashSet;
use std::ops::BitOr;

/// Marks a function that is proved to write no memory, and to order none.
pub const ONLY_READS: &str = "hipparcos-only-reads";

/// Where a pointer may point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(u8);

impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Places {
    pub const GLOBAL: Self = Self(1);
    pub const SHARED: Self = Self(2);
    pub const PRIVATE: Self = Self(4);
    pub const NULL: Self = Self(8);
    /// Wherever a pointer whose origin is lost may: see [`Escapes`].
    pub const UNKNOWN: Self = Self(16);

    pub fn of(pointer: Value) -> Self {
        Self::by_type(pointer).unwrap_or_else(|| {
            let objects = underlying_objects(pointer).into_iter();
            let places = objects
                .map(Self::of_object)
                .fold(Self::default(), Self::bitor);
            // An offset from null is an integer in disguise.
            match places == Self::NULL && !pointer.is_zero() {
                true => Self::UNKNOWN,
                false => places,
            }
        })
    }

    fn by_type(pointer: Value) -> Option<Self> {
        match pointer.ty().address_space() {
            Some(space::GLOBAL) => Some(Self::GLOBAL),
            Some(space::SHARED) => Some(Self::SHARED),
            _ => None,
        }
    }

    fn of_object(object: Value) -> Self {
        let is_kernel =
            |function: Value| function.has_attribute(Position::Function, KERNEL_ATTRIBUTE);
        match Primitive::called_by(object) {
            Some(Primitive::Data | Primitive::Services | Primitive::ClusterRecord) => Self::GLOBAL,
            Some(Primitive::SharedPointer) => Self::SHARED,
            _ if object.is_undefined() => Self::default(),
            _ if object.is(Opcode::Alloca) => Self::PRIVATE,
            _ if object.kind() == ValueKind::Argument && is_kernel(object.function()) => {
                Self::GLOBAL
            }
            _ => Self::by_type(object).unwrap_or(match object.is_zero() {
                true => Self::NULL,
                false => Self::UNKNOWN,
            }),
        }
    }

    pub fn may_be(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether an access through the pointer is proved to be to this one kind of memory.
    pub fn is_only(self, place: Self) -> bool {
        self.without(Self::NULL) == place
    }

    /// Whether it is proved to be to shared memory, or else to private memory.
    pub fn is_within_block(self) -> bool {
        self.is_only(Self::SHARED) || self.is_only(Self::PRIVATE)
    }
}

/// Where a pointer that is read from memory, made from an integer or passed to a function may
/// point: to global memory, and to any other whose address the module lets get there.
#[derive(Clone, Copy)]
pub struct Escapes {
    places: Places,
    /// The other blocks of a cluster may write this one's shared memory.
    pub to_other_blocks: bool,
}

impl Escapes {
    pub fn of(module: &Module) -> Self {
        let escaping = module
            .instructions()
            .into_iter()
            .flat_map(escaping_pointers);
        let places = escaping.map(Places::of).fold(Places::GLOBAL, Places::bitor);
        Self {
            places: places.without(Places::NULL | Places::UNKNOWN),
            to_other_blocks: hipparcos_ir::uses_cluster(module),
        }
    }

    /// The result is never [`Places::UNKNOWN`].
    pub fn places(self, pointer: Value) -> Places {
        match Places::of(pointer) {
            places if places.may_be(Places::UNKNOWN) => {
                places.without(Places::UNKNOWN) | self.places
            }
            places => places,
        }
    }
}

/// The pointers that this instruction puts where their origin is lost.
fn escaping_pointers(instruction: Value) -> Vec<Value> {
    let mut values = match instruction.opcode() {
        Some(Opcode::Store) => vec![instruction.operand(0)],
        Some(Opcode::AtomicRmw | Opcode::CmpXchg) => instruction.operands().split_off(1),
        Some(Opcode::PtrToInt) if may_become_pointer(instruction) => instruction.operands(),
        Some(Opcode::Ret | Opcode::InsertValue | Opcode::InsertElement) => instruction.operands(),
        Some(Opcode::Call) if has_body(instruction) => instruction.arguments(),
        _ => Vec::new(),
    };
    values.retain(|value| value.ty().is_pointer());
    // A constant expression is an operand that no instruction computes.
    let constants = instruction.operands().into_iter();
    values.extend(constants.flat_map(pointers_in_integer));
    values
}

fn pointers_in_integer(constant: Value) -> Vec<Value> {
    if constant.kind() != ValueKind::ConstantExpression || constant.ty().is_pointer() {
        return Vec::new();
    }
    match constant.expression_opcode() {
        Some(Opcode::PtrToInt) => constant.operands(),
        _ => (constant
            .operands()
            .into_iter()
            .flat_map(pointers_in_integer))
        .collect(),
    }
}

/// Whether an address is used for more than a comparison, a distance or its alignment.
fn may_become_pointer(address: Value) -> bool {
    const LARGEST_ALIGNMENT: u64 = 4096;
    let (mut pending, mut seen) = (vec![address], HashSet::new());
    while let Some(value) = pending.pop() {
        for user in value.users().into_iter().filter(|user| seen.insert(*user)) {
            let is_small = || (user.operand(1).as_u64()).is_some_and(|it| it <= LARGEST_ALIGNMENT);
            match user.opcode().expect("an instruction") {
                Opcode::ICmp => {}
                Opcode::And | Opcode::URem if is_small() => {}
                Opcode::Sub if user.operands().iter().all(|side| side.is(Opcode::PtrToInt)) => {}
                Opcode::Phi | Opcode::Select | Opcode::Trunc | Opcode::ZExt => pending.push(user),
                opcode if opcode.is_binary() => pending.push(user),
                _ => return true,
            }
        }
    }
    false
}

/// What a pointer may point into.
#[derive(Clone)]
pub struct Target {
    pub places: Places,
    /// The variables and stack cells that it is derived from.
    objects: Vec<Value>,
    /// It may also point into something else, or into a variable whose address has escaped.
    is_open: bool,
    /// Whether an open target may reach one of its objects. Finding out walks all of their uses.
    is_reachable: OnceCell<bool>,
}

impl Target {
    pub fn of(pointer: Value, escapes: Escapes) -> Self {
        let is_object =
            |value: &Value| value.is(Opcode::Alloca) || value.kind() == ValueKind::Variable;
        let (objects, others): (Vec<_>, Vec<_>) =
            underlying_objects(pointer).into_iter().partition(is_object);
        Self {
            places: escapes.places(pointer).without(Places::NULL),
            objects,
            is_open: !others.is_empty(),
            is_reachable: OnceCell::new(),
        }
    }

    /// All that a called function can reach.
    pub fn anywhere(escapes: Escapes) -> Self {
        Self {
            places: escapes.places | Places::SHARED,
            objects: Vec::new(),
            is_open: true,
            is_reachable: OnceCell::new(),
        }
    }

    fn is_reachable(&self) -> bool {
        let is_reachable = |object: &Value| !object.is(Opcode::Alloca) || is_captured(*object);
        *(self.is_reachable).get_or_init(|| self.objects.iter().any(is_reachable))
    }

    pub fn is_same(&self, other: &Self) -> bool {
        (self.places, &self.objects, self.is_open) == (other.places, &other.objects, other.is_open)
    }

    pub fn may_overlap(&self, other: &Self) -> bool {
        let reaches = |open: &Self, any: &Self| open.is_open && (any.is_open || any.is_reachable());
        self.places.may_be(other.places)
            && (self
                .objects
                .iter()
                .any(|object| other.objects.contains(object))
                || reaches(self, other)
                || reaches(other, self))
    }
}

/// Whether the address of a stack cell gets anywhere that its origin is lost.
fn is_captured(cell: Value) -> bool {
    let (mut pending, mut seen) = (vec![cell], HashSet::new());
    while let Some(pointer) = pending.pop() {
        for user in pointer
            .users()
            .into_iter()
            .filter(|user| seen.insert(*user))
        {
            if escaping_pointers(user).contains(&pointer) {
                return true;
            }
            if user.ty().is_pointer() && !user.is(Opcode::Load) {
                pending.push(user);
            }
        }
    }
    false
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Read,
    Write,
    /// An atomic operation that reads and writes.
    Update,
}

/// One of an instruction's accesses to memory.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub action: Action,
    pub pointer: Value,
}

impl Access {
    /// A copy has two. Those of a called function are not among them.
    pub fn all_of(instruction: Value) -> Vec<Self> {
        let through = |action, index| Self {
            action,
            pointer: instruction.operand(index),
        };
        match instruction.opcode() {
            Some(Opcode::Load) => vec![through(Action::Read, 0)],
            Some(Opcode::Store) => vec![through(Action::Write, 1)],
            Some(Opcode::AtomicRmw | Opcode::CmpXchg) => vec![through(Action::Update, 0)],
            _ if !is_transfer(instruction) => Vec::new(),
            _ if instruction.operand(1).ty().is_pointer() => {
                vec![through(Action::Read, 1), through(Action::Write, 0)]
            }
            _ => vec![through(Action::Write, 0)],
        }
    }
}

/// How many bytes each of an instruction's accesses covers, if that is constant.
pub fn accessed_bytes(instruction: Value, layout: &DataLayout) -> Option<u64> {
    match is_transfer(instruction) {
        true => instruction.operand(2).as_u64(),
        false => Some(layout.store_size(instruction.accessed_type())),
    }
}

/// Whether this is a `memcpy`, `memmove` or `memset`.
pub fn is_transfer(instruction: Value) -> bool {
    (instruction.called_intrinsic()).is_some_and(|name| name.starts_with("llvm.mem"))
}

/// Whether this access is meant to be seen by, or to see, threads that run at the same time.
pub fn is_racing(instruction: Value) -> bool {
    match is_transfer(instruction) {
        true => !instruction.operand(3).is_zero(),
        false => {
            instruction.address().is_some()
                && (instruction.is_volatile() || instruction.is_atomic())
        }
    }
}

/// Whether this calls a function of the module.
pub fn has_body(instruction: Value) -> bool {
    (instruction.called_function()).is_some_and(|callee| !callee.is_declaration())
}

/// Whether this calls a function of the module that may write to memory.
pub fn has_effects(instruction: Value) -> bool {
    has_body(instruction) && !(instruction.callee()).has_attribute(Position::Function, ONLY_READS)
}

/// Whether another thread could see what this instruction does.
pub fn may_be_seen(instruction: Value) -> bool {
    let is_seen = |access: &Access| {
        access.action != Action::Read && !Places::of(access.pointer).is_only(Places::PRIVATE)
    };
    Access::all_of(instruction).iter().any(is_seen) || has_effects(instruction)
}

/// The instructions of a function, and of all that it calls.
pub fn instructions_under(function: Value) -> Vec<Value> {
    let (mut pending, mut seen, mut found) = (vec![function], HashSet::new(), Vec::new());
    while let Some(function) = pending.pop() {
        if seen.insert(function) {
            let instructions = function.instructions();
            pending.extend(instructions.iter().filter_map(|it| it.called_function()));
            found.extend(instructions);
        }
    }
    found
}

/// Whether a call of the function may access more than the stack cells that it makes.
pub fn touches_memory(function: Value) -> bool {
    let mut accesses = instructions_under(function)
        .into_iter()
        .flat_map(Access::all_of);
    accesses.any(|access| !Places::of(access.pointer).is_only(Places::PRIVATE))
}

/// The instruction, or all that a call of it runs.
pub fn with_callees(instruction: Value) -> Vec<Value> {
    match has_body(instruction) {
        true => instructions_under(instruction.callee()),
        false => vec![instruction],
    }
}

/// Whether the instruction calls the primitive, itself or through other functions.
pub fn may_call(instruction: Value, primitive: Primitive) -> bool {
    let mut parts = with_callees(instruction).into_iter();
    parts.any(|part| Primitive::called_by(part) == Some(primitive))
}
