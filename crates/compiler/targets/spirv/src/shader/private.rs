//! Decides which array holds each private variable.
//!
//! A variable keeps an array of its own if every pointer into it is known to be one. The others
//! share the *pool*, in which the stack for recursion comes last, so that it can grow.

use crate::builtin::PRIVATE;
use hipparcos_ir::underlying_objects;
use hipparcos_llvm::{Builder, DataLayout, Metadata, Opcode, Type, Value};
use std::collections::{HashMap, HashSet};

const STACK_METADATA: &str = "shader.stack";

/// Names an array: by its one variable, or `None` for the pool.
pub type Home = Option<Value>;

pub struct Plan {
    /// Of the variables in the pool.
    offsets: HashMap<Value, u64>,
    /// Without the stack.
    pub pool_bytes: u64,
    has_stack: bool,
    /// All variables are in the pool, and that is in global memory.
    pub is_spilled: bool,
}

/// Whether the array's length leaves out the stack, which follows its elements.
pub fn ends_in_stack(array: Value) -> bool {
    array.metadata(STACK_METADATA).is_some()
}

fn objects(pointer: Value) -> Vec<Value> {
    let mut objects = underlying_objects(pointer);
    objects.retain(|object| !object.is_undefined());
    objects
}

impl Plan {
    /// No other variable is as large as the stack.
    pub fn of(function: Value, layout: &DataLayout, stack_bytes: u32, is_spilled: bool) -> Self {
        let (mut variables, mut pooled) = (Vec::new(), HashSet::new());
        for instruction in function.instructions() {
            variables.extend(instruction.is(Opcode::Alloca).then_some(instruction));
            let reveals = instruction.is(Opcode::PtrToInt);
            let pointer =
                (instruction.address()).or_else(|| reveals.then(|| instruction.operand(0)));
            if let Some(pointer) = pointer.filter(|it| it.ty() == Type::pointer(PRIVATE)) {
                pooled.extend(
                    Some(objects(pointer))
                        .filter(|all| reveals || all.len() > 1)
                        .into_iter()
                        .flatten(),
                );
            }
        }
        let size = |variable: &Value| layout.size(variable.allocated_type());
        let stack = (variables.iter().copied()).find(|it| size(it) == u64::from(stack_bytes));
        variables.retain(|variable| {
            (is_spilled || pooled.contains(variable)) && Some(*variable) != stack
        });
        let (mut offsets, mut end) = (HashMap::new(), 0_u64);
        for variable in variables.into_iter().chain(stack) {
            end = end.next_multiple_of(variable.alignment().into());
            offsets.insert(variable, end);
            end += if Some(variable) == stack {
                0
            } else {
                size(&variable)
            };
        }
        Self {
            offsets,
            pool_bytes: end,
            has_stack: stack.is_some(),
            is_spilled,
        }
    }

    /// Where a variable starts in its array.
    pub fn offset(&self, variable: Value) -> u64 {
        self.offsets.get(&variable).copied().unwrap_or(0)
    }

    pub fn home(&self, pointer: Value) -> Home {
        match objects(pointer)[..] {
            [only] if only.is(Opcode::Alloca) && !self.offsets.contains_key(&only) => Some(only),
            _ => None,
        }
    }

    /// Gives the array, and the size of its elements. That is the one `wanted`, but for a stack.
    pub fn allocate(
        &self,
        builder: &Builder,
        layout: &DataLayout,
        home: Home,
        wanted: u64,
    ) -> (Value, u64) {
        let has_stack = home.is_none() && self.has_stack;
        let element = if has_stack { 4 } else { wanted };
        let bytes = home.map_or(self.pool_bytes, |only| layout.size(only.allocated_type()));
        let length = bytes.div_ceil(element).max(u64::from(!has_stack));
        let array = builder.alloca(Type::int(8 * element as u32).array(length));
        array.set_name(&home.map(Value::name).unwrap_or_default());
        array.set_metadata(STACK_METADATA, has_stack.then(|| Metadata::node(&[])));
        (array, element)
    }
}
