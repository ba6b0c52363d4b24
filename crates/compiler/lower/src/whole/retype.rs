//! Replaces scalar types by others of the same size, throughout a module.
//!
//! A value's type cannot change, so each function, variable and instruction that is affected is
//! built again. Only instructions that move values may have the old types, and casts.

use crate::edit::{copy_attributes, with_signature};
use hipparcos_ir::{Error, Flow, Result, value_positions};
use hipparcos_llvm::{
    Attribute, Builder, Module, Opcode, Position, Type, TypeKind, Value, ValueKind,
};
use std::collections::HashMap;

pub fn apply(module: &Module, scalar: fn(Type) -> Type) -> Result<()> {
    module.run("function(unreachableblockelim)")?;
    let mut retyper = Retyper {
        scalar,
        types: HashMap::new(),
        values: HashMap::new(),
    };
    let variables = retyper.redeclare_variables(module);
    let functions = retyper.redeclare_functions(module);
    for function in module.defined_functions() {
        retyper.rebuild_body(function)?;
    }
    for (old, new) in &variables {
        if let Some(content) = old.initializer() {
            new.set_initializer(retyper.value(content));
        }
    }
    let replaced = variables.into_iter().filter(|(old, new)| old != new);
    for old in replaced.map(|(old, _)| old).chain(functions) {
        old.erase();
    }
    Ok(())
}

struct Retyper {
    scalar: fn(Type) -> Type,
    types: HashMap<Type, Type>,
    /// What stands for each value that is replaced.
    values: HashMap<Value, Value>,
}

impl Retyper {
    fn ty(&mut self, old: Type) -> Type {
        if let Some(new) = self.types.get(&old) {
            return *new;
        }
        let new = match old.kind() {
            TypeKind::Vector { element, length } => self.ty(element).vector(length),
            TypeKind::Array { element, length } => self.ty(element).array(length),
            TypeKind::Struct => match self.all(old.members()) {
                members if members == old.members() => old,
                members => Type::structure(&members, old.is_packed()),
            },
            TypeKind::Function if old.is_variadic() => {
                Type::variadic(self.ty(old.result()), &self.all(old.parameters()))
            }
            TypeKind::Function => {
                Type::function(self.ty(old.result()), &self.all(old.parameters()))
            }
            _ => (self.scalar)(old),
        };
        self.types.insert(old, new);
        new
    }

    fn all(&mut self, types: Vec<Type>) -> Vec<Type> {
        types.into_iter().map(|ty| self.ty(ty)).collect()
    }

    /// Each variable with its replacement, which may be itself. It stays in its address space.
    fn redeclare_variables(&mut self, module: &Module) -> Vec<(Value, Value)> {
        let mut pairs = Vec::new();
        for old in module.variables() {
            let (ty, name, mut new) = (self.ty(old.value_type()), old.name(), old);
            if ty != old.value_type() {
                old.set_name("");
                new = module.add_variable(&name, ty, old.ty().address_space().unwrap_or(0));
                new.set_linkage(old.linkage());
                new.set_alignment(old.alignment().max(1));
                new.set_read_only(old.is_read_only());
                new.set_externally_initialized(old.is_externally_initialized());
                new.set_metadata("dbg", old.metadata("dbg"));
                new.set_metadata(
                    super::annotations::MANAGED,
                    old.metadata(super::annotations::MANAGED),
                );
            }
            // LLVM's own lists may have no use, not even a dead one.
            if old.is_used() {
                let pointer =
                    Builder::detached().cast(Opcode::AddrSpaceCast, new, self.ty(old.ty()));
                self.values.insert(old, pointer);
            }
            pairs.push((old, new));
        }
        pairs
    }

    /// Returns the functions that are replaced.
    fn redeclare_functions(&mut self, module: &Module) -> Vec<Value> {
        let (mut replaced, mut intrinsics) = (Vec::new(), Vec::new());
        for old in module.functions() {
            let signature = self.ty(old.value_type());
            if signature == old.value_type() && self.ty(old.ty()) == old.ty() {
                self.copy_value_attributes(old, old);
                continue;
            }
            replaced.push(old);
            if old.intrinsic_name().is_some() {
                // Its replacement may need this name.
                intrinsics.push((old, with_flat_pointers(&old.name()), signature));
                old.set_name("");
                continue;
            }
            let new = with_signature(module, old, signature);
            new.set_convention(old.convention());
            self.copy_value_attributes(old, new);
            for (from, to) in old.parameters().into_iter().zip(new.parameters()) {
                self.values.insert(from, to);
            }
            self.values.insert(old, new);
        }
        for (old, name, signature) in intrinsics.into_iter().filter(|(old, ..)| old.is_used()) {
            self.values.insert(old, module.declare(&name, signature));
        }
        replaced
    }

    fn copy_value_attributes(&mut self, old: Value, new: Value) {
        for position in value_positions(old) {
            copy_attributes((old, position), (new, position));
            for name in ["byval", "sret", "byref"] {
                if let Some(ty) = old.attribute(position, name).and_then(Attribute::as_type) {
                    new.add_attribute(position, Attribute::typed(name, self.ty(ty)));
                }
            }
            if old != new {
                new.remove_attribute(position, "nofpclass");
            }
        }
    }

    fn value(&mut self, old: Value) -> Value {
        if let Some(new) = self.values.get(&old) {
            return *new;
        }
        let (ty, folder) = (self.ty(old.ty()), Builder::detached());
        let new = match old.kind() {
            ValueKind::Null => Value::zero(ty),
            ValueKind::Undefined if ty != old.ty() => Value::undef(ty),
            ValueKind::ConstantFloat => folder.bitcast(old, ty),
            ValueKind::ConstantExpression => self.operation(&folder, old),
            ValueKind::ConstantAggregate if ty != old.ty() || old.operand_count() > 0 => {
                let members = (0..).map_while(|index| old.member(index));
                let members: Vec<_> = members.map(|member| self.value(member)).collect();
                match ty.kind() {
                    TypeKind::Array { element, .. } => Value::array(element, &members),
                    TypeKind::Struct => Value::structure(ty, &members),
                    _ => Value::vector(&members),
                }
            }
            _ => return old,
        };
        self.values.insert(old, new);
        new
    }

    fn operands(&mut self, old: Value) -> Vec<Value> {
        old.operands()
            .into_iter()
            .map(|at| self.value(at))
            .collect()
    }

    /// What a constant expression may be, and the instructions of that kind.
    fn operation(&mut self, builder: &Builder, old: Value) -> Value {
        let operands = self.operands(old);
        if old.expression_opcode() != Some(Opcode::GetElementPtr) {
            return builder.like(old, &operands, self.ty(old.ty()));
        }
        let ty = self.ty(old.indexed_type());
        match old.is_in_bounds() {
            true => builder.gep_in_bounds(ty, operands[0], &operands[1..]),
            false => builder.gep(ty, operands[0], &operands[1..]),
        }
    }

    fn rebuild_body(&mut self, function: Value) -> Result<()> {
        // In this order a value comes before its uses, but for those in phis.
        let blocks = Flow::of(function).blocks;
        let mut replaced = Vec::new();
        for old in blocks.into_iter().flat_map(|block| block.instructions()) {
            if !self.must_rebuild(old) {
                if !old.is(Opcode::Phi) {
                    self.update_operands(old);
                }
                continue;
            }
            let new = self.rebuild(old)?;
            self.values.insert(old, new);
            replaced.push((old, new));
        }
        for (old, new) in replaced.iter().filter(|(old, _)| old.is(Opcode::Phi)) {
            for (value, from) in old.incoming() {
                new.add_incoming(self.value(value), from);
            }
        }
        for phi in function.blocks().into_iter().flat_map(|block| block.phis()) {
            self.update_operands(phi);
        }
        for (old, new) in replaced {
            self.values.remove(&old);
            // Debug information follows a replacement of the same type.
            if old.ty() == new.ty() {
                old.replace(new)
            } else {
                old.erase()
            }
        }
        Ok(())
    }

    fn update_operands(&mut self, instruction: Value) {
        for (index, new) in self.operands(instruction).into_iter().enumerate() {
            if new != instruction.operand(index) {
                instruction.set_operand(index, new);
            }
        }
    }

    fn must_rebuild(&mut self, at: Value) -> bool {
        let inner = match at.opcode() {
            Some(Opcode::Alloca) => at.allocated_type(),
            Some(Opcode::GetElementPtr) => at.indexed_type(),
            Some(Opcode::Call) => at.call_type(),
            Some(opcode) if opcode.is_cast() => at.operand(0).ty(),
            _ => at.ty(),
        };
        self.ty(at.ty()) != at.ty() || self.ty(inner) != inner
    }

    fn rebuild(&mut self, old: Value) -> Result<Value> {
        use Opcode::*;
        let (builder, ty) = (Builder::before(old), self.ty(old.ty()));
        if old.is(Phi) {
            return Ok(builder.phi(ty, &[]));
        }
        let operands = self.operands(old);
        let new = match (old.opcode().expect("an instruction"), &operands[..]) {
            (Alloca, &[count]) => builder.alloca_here(self.ty(old.allocated_type()), count),
            (Load, &[address]) => builder.load(ty, address),
            (AtomicRmw, &[address, value]) => {
                builder.atomic_rmw(old.atomic_operation(), address, value, old.ordering(), "")
            }
            (CmpXchg, &[address, expected, new]) => {
                builder.cmpxchg(address, expected, new, old.ordering(), "")
            }
            (Call, &[ref arguments @ .., callee]) => {
                return Ok(self.call(&builder, old, callee, arguments));
            }
            (ExtractElement, &[vector, lane]) => return Ok(builder.extract_element(vector, lane)),
            (InsertElement, &[vector, value, lane]) => {
                return Ok(builder.insert_element(vector, value, lane));
            }
            (ShuffleVector, &[first, second]) => {
                return Ok(builder.shuffle(first, second, old.shuffle_mask()));
            }
            (ExtractValue, &[whole]) => {
                return Ok(old
                    .indices()
                    .into_iter()
                    .fold(whole, |at, index| builder.extract_value(at, index)));
            }
            (InsertValue, &[whole, member]) => {
                return Ok(insert(&builder, whole, member, &old.indices()));
            }
            (opcode, _)
                if opcode.is_cast() || matches!(opcode, GetElementPtr | Select | Freeze) =>
            {
                return Ok(self.operation(&builder, old));
            }
            _ => {
                return Err(Error::unsupported(
                    old,
                    "this operation is not supported on this type",
                ));
            }
        };
        new.set_alignment(old.alignment());
        if old.is_volatile() {
            new.set_volatile(true);
        }
        if old.is_atomic() {
            new.set_ordering(old.ordering());
        }
        Ok(new)
    }

    fn call(&mut self, builder: &Builder, old: Value, callee: Value, arguments: &[Value]) -> Value {
        let new = builder.call_as(self.ty(old.call_type()), callee, arguments);
        copy_attributes((old, Position::Function), (new, Position::Function));
        self.copy_value_attributes(old, new);
        new
    }
}

fn insert(builder: &Builder, whole: Value, member: Value, path: &[u32]) -> Value {
    let Some((first, rest)) = path.split_first() else {
        return member;
    };
    let inner = insert(builder, builder.extract_value(whole, *first), member, rest);
    builder.insert_value(whole, inner, *first)
}

/// An intrinsic's name says the address spaces of its pointers.
fn with_flat_pointers(name: &str) -> String {
    let is_pointer = |part: &str| {
        part.strip_prefix('p')
            .is_some_and(|at| at.parse::<u32>().is_ok())
    };
    let parts = name
        .split('.')
        .map(|part| if is_pointer(part) { "p0" } else { part });
    parts.collect::<Vec<_>>().join(".")
}
