//! The registers, scopes and control flow of one `asm` statement, or of a module's function.

use super::names::{Meaning, Names, Scope};
use super::parse::{Instruction, Operand, Statement, lane_names};
use super::types::Ty;
use super::{
    NAMED_BARRIER_COUNT, NAMED_BARRIERS, Outcome, REGISTER_PREFIX, instruction, lasting_registers,
    special,
};
use hipparcos_ir::{Primitive, space};
use hipparcos_llvm::{Block, Builder, IntPredicate, Linkage, Module, Type, TypeKind, Value};
use std::collections::{HashMap, HashSet};

pub struct Machine<'a> {
    builder: Builder,
    pub module: &'a Module,
    function: Value,
    /// The registers that some statement of the module leaves declared.
    lasting: Option<&'a HashSet<String>>,
    pub names: Names<'a>,
    /// The statement's inputs as they came, so that pointers stay pointers.
    inputs: HashMap<String, Value>,
    outputs: Vec<Value>,
    /// The cells that hold predicates.
    predicates: HashSet<Value>,
    labels: HashMap<String, Block>,
}

impl std::ops::Deref for Machine<'_> {
    type Target = Builder;

    fn deref(&self) -> &Builder {
        &self.builder
    }
}

impl<'a> Machine<'a> {
    pub fn new(module: &'a Module, function: Value, lasting: &'a HashSet<String>) -> Self {
        Self::with(module, function, Some(lasting), Names::new(None))
    }

    /// For a function of a whole module, which declares `scope`.
    pub fn of_module(module: &'a Module, function: Value, scope: &'a Scope) -> Self {
        Self::with(module, function, None, Names::new(Some(scope)))
    }

    pub fn is_of_module(&self) -> bool {
        self.names.of_module.is_some()
    }

    fn with(
        module: &'a Module,
        function: Value,
        lasting: Option<&'a HashSet<String>>,
        names: Names<'a>,
    ) -> Self {
        Self {
            builder: Builder::at_end(function.add_block("")),
            module,
            function,
            lasting,
            names,
            inputs: HashMap::new(),
            outputs: Vec::new(),
            predicates: HashSet::new(),
            labels: HashMap::new(),
        }
    }

    /// Gives a register to each of the statement's operands.
    pub fn bind(&mut self, constraints: &str, arguments: &[Value]) -> Outcome {
        let parameters = arguments.iter().zip(self.function.parameters());
        let mut values =
            parameters.map(|(given, parameter)| given.as_u64().map_or(parameter, |_| *given));
        let operands = constraints
            .split(',')
            .filter(|at| !at.is_empty() && !at.starts_with('~'));
        for (index, constraint) in operands.enumerate() {
            let (name, cell) = (format!("${index}"), self.new_cell());
            self.names.add(&name, Meaning::Register(cell));
            if constraint.contains('*') {
                return Err("an operand cannot be in memory".into());
            } else if constraint.starts_with('=') {
                self.outputs.push(cell);
                continue;
            }
            let value = values.next().ok_or("an operand is missing")?;
            let tied = constraint
                .parse()
                .ok()
                .and_then(|at: usize| self.outputs.get(at));
            let bits = self.widen(value, matches!(constraint, "n" | "i"))?;
            self.store(bits, *tied.unwrap_or(&cell));
            self.inputs.insert(name, value);
        }
        Ok(())
    }

    pub fn run(mut self, statements: &[Statement]) -> Outcome {
        let left_open = lasting_registers(statements);
        for statement in statements {
            if let Statement::Label(name) = statement {
                let block = self.function.add_block(name);
                if self.labels.insert(name.clone(), block).is_some() {
                    return Err(format!("the label '{name}' stands twice"));
                }
            }
        }
        for statement in statements {
            match statement {
                Statement::Open => self.names.open(),
                Statement::Close => self.names.close(),
                Statement::Declare(ty, names) => self.declare(*ty, names, &left_open),
                Statement::Label(name) => self.go_on_in(self.labels[name]),
                Statement::Instruction(at) => {
                    self.guarded(at, |at| self.branch_or_compute(at))?;
                }
            }
        }
        self.finish()
    }

    pub fn declare(&mut self, ty: Ty, names: &[String], left_open: &[String]) {
        for name in names {
            let cell = match left_open.contains(name) {
                true => self.lasting_cell(name),
                // A compiler keeps to its registers' sizes, and a programmer may not.
                false if self.is_of_module() => self.alloca(ty.storage().llvm()),
                false => self.new_cell(),
            };
            if ty == Ty::PREDICATE {
                self.predicates.insert(cell);
            }
            self.names.add(name, Meaning::Register(cell));
        }
    }

    pub fn go_on_in(&self, block: Block) {
        self.br(block);
        self.position_at_end(block);
    }

    /// `translate` gives the block to go to, unless that is the next instruction's.
    pub fn guarded(
        &self,
        at: &Instruction,
        translate: impl FnOnce(&mut Instruction) -> Outcome<Option<Block>>,
    ) -> Outcome {
        (self.under_guard(&mut at.clone(), translate))
            .map_err(|why| format!("'{}': {why}", at.text))
    }

    pub fn branch_or_compute(&self, at: &mut Instruction) -> Outcome<Option<Block>> {
        if at.opcode != "bra" {
            at.operands
                .iter_mut()
                .for_each(|it| self.spell_out_vector(it));
            return instruction(self, at).map(|()| None);
        }
        at.take("uni");
        self.label(at.operand(0)?).map(Some)
    }

    fn spell_out_vector(&self, operand: &mut Operand) {
        if let Operand::Name(name) = operand
            && self.names.find(name).is_none()
        {
            let lanes = lane_names(name).take_while(|lane| self.names.find(lane).is_some());
            let lanes: Vec<_> = lanes.map(Operand::Name).collect();
            if !lanes.is_empty() {
                *operand = Operand::Vector(lanes);
            }
        }
    }

    fn under_guard(
        &self,
        at: &mut Instruction,
        translate: impl FnOnce(&mut Instruction) -> Outcome<Option<Block>>,
    ) -> Outcome {
        let after = self.add_block("");
        if let Some(guard) = &at.guard {
            let taken = self.add_block("");
            self.cond_br(self.read(guard, Ty::PREDICATE)?, taken, after);
            self.position_at_end(taken);
        }
        let next = translate(at)?.unwrap_or(after);
        if let Some(modifier) = at.modifiers.first() {
            return Err(format!("the modifier .{modifier} is not supported here"));
        }
        self.br(next);
        self.position_at_end(after);
        Ok(())
    }

    pub fn label(&self, operand: &Operand) -> Outcome<Block> {
        let Operand::Name(name) = operand else {
            return Err("the target must be a label".into());
        };
        match (self.names.find(name), self.labels.get(name)) {
            (Some(Meaning::Label(block)), _) | (_, Some(&block)) => Ok(block),
            _ if self.is_of_module() => Err(format!("there is no label '{name}'")),
            _ => Err("the label must be in the same asm statement".into()),
        }
    }

    fn finish(self) -> Outcome {
        let ty = self.function.value_type().result();
        let output =
            |index: usize, ty| self.narrow(self.load(Type::i64(), self.outputs[index]), ty);
        let result = match self.outputs.len() {
            0 => None,
            1 => Some(output(0, ty)?),
            _ => {
                let mut all = Value::poison(ty);
                for (index, member) in ty.members().into_iter().enumerate() {
                    all = self.insert_value(all, output(index, member)?, index as u32);
                }
                Some(all)
            }
        };
        self.ret(result);
        Ok(())
    }

    fn new_cell(&self) -> Value {
        self.alloca(Type::i64())
    }

    fn lasting_cell(&self, name: &str) -> Value {
        let name = format!("{REGISTER_PREFIX}{name}");
        self.module.variable(&name).unwrap_or_else(|| {
            let variable = self.module.add_variable(&name, Type::i64(), space::FLAT);
            variable.set_initializer(Value::i64(0));
            variable.set_linkage(Linkage::Internal);
            variable
        })
    }

    pub fn named_barriers(&self) -> Value {
        self.module.variable(NAMED_BARRIERS).unwrap_or_else(|| {
            let ty = Type::i32().array(NAMED_BARRIER_COUNT.into());
            let variable = self.module.add_variable(NAMED_BARRIERS, ty, space::SHARED);
            variable.set_initializer(Value::undef(ty));
            variable.set_linkage(Linkage::Internal);
            variable.set_alignment(4);
            variable
        })
    }

    fn cell(&self, name: &str) -> Option<Value> {
        match self.names.find(name) {
            Some(Meaning::Register(cell)) => Some(cell),
            _ => self
                .lasting?
                .contains(name)
                .then(|| self.lasting_cell(name)),
        }
    }

    fn cell_type(&self, cell: Value) -> Type {
        match self.is_of_module() {
            true => cell.allocated_type(),
            false => Type::i64(),
        }
    }

    /// Whether this is a register that cannot hold a flat address.
    pub fn is_narrow(&self, operand: &Operand) -> bool {
        let Operand::Name(name) = operand else {
            return false;
        };
        self.cell(name)
            .is_some_and(|cell| self.cell_type(cell) != Type::i64())
    }

    /// The value of a name that is no register: a symbol's address, or a special register.
    fn read_other(&self, name: &str, ty: Ty) -> Outcome<Value> {
        let Some(Meaning::Symbol(symbol)) = self.names.find(name) else {
            return special::register(self, name);
        };
        let pointer = self.to_space(symbol, space::FLAT);
        if ty.is_real() {
            Err(format!(
                "the address of '{name}' is no floating-point number"
            ))
        } else if symbol.ty().address_space() == Some(space::SHARED) {
            Ok(Primitive::SharedOffset.call(self, &[pointer]))
        } else if ty.bits == 64 {
            Ok(pointer)
        } else {
            Err(format!("the address of '{name}' needs 64 bits"))
        }
    }

    fn integer_like(&self, ty: Type) -> Outcome<Type> {
        let bits = self.module.layout().bits(ty) as u32;
        match bits <= 64 && !ty.is_aggregate() {
            true => Ok(Type::int(bits)),
            false => Err(format!("an operand cannot have the type {ty}")),
        }
    }

    fn widen(&self, value: Value, signed: bool) -> Outcome<Value> {
        if value.ty().is_pointer() {
            return Ok(self.ptr_to_int(value, Type::i64()));
        }
        let bits = self.bitcast(value, self.integer_like(value.ty())?);
        Ok(self.resize(bits, Type::i64(), signed))
    }

    fn narrow(&self, bits: Value, ty: Type) -> Outcome<Value> {
        Ok(match ty.kind() {
            TypeKind::Pointer { .. } => self.int_to_ptr(bits, ty),
            _ => self.bitcast(self.trunc(bits, self.integer_like(ty)?), ty),
        })
    }

    pub fn read(&self, operand: &Operand, ty: Ty) -> Outcome<Value> {
        let bits = match operand {
            Operand::Name(name) => match (self.inputs.get(name), self.cell(name)) {
                (Some(input), _) if input.as_u64().is_some() && input.ty() == ty.llvm() => {
                    return Ok(*input);
                }
                (_, Some(cell)) => self.widen(self.load(self.cell_type(cell), cell), false)?,
                (_, None) => self.widen(self.read_other(name, ty)?, false)?,
            },
            Operand::Integer(number) if ty.is_real() => {
                return Ok(Value::float(ty.llvm(), *number as f64));
            }
            Operand::Real(number) if ty.is_real() => return Ok(Value::float(ty.llvm(), *number)),
            Operand::Float(bits) if ty.bits == 64 => {
                Value::i64(f64::from(f32::from_bits(*bits)).to_bits())
            }
            Operand::Real(number) if ty.bits == 32 => Value::i64((*number as f32).to_bits().into()),
            Operand::Real(number) => Value::i64(number.to_bits()),
            Operand::Integer(number) => Value::i64(*number),
            Operand::Float(bits) => Value::i64((*bits).into()),
            Operand::Not(inner) if ty == Ty::PREDICATE => {
                return Ok(self.not(self.read(inner, ty)?));
            }
            Operand::Negated(inner) if ty.is_real() => return Ok(self.fneg(self.read(inner, ty)?)),
            Operand::Negated(inner) => self.sub(Value::i64(0), self.read(inner, Ty::ADDRESS)?),
            Operand::Sum(base, offset) if !ty.is_real() => {
                let [base, offset] = [self.read(base, ty)?, self.read(offset, ty)?];
                return Ok(self.add(base, offset));
            }
            _ => return Err("an operand has the wrong form".into()),
        };
        self.narrow(bits, ty.llvm())
    }

    /// The operands after the destination, which must be all that there are.
    pub fn sources<const N: usize>(&self, at: &Instruction, types: [Ty; N]) -> Outcome<[Value; N]> {
        at.expect_operands(N + 1)?;
        let mut values = [Value::i32(0); N];
        for index in 0..N {
            values[index] = self.read(&at.operands[index + 1], types[index])?;
        }
        Ok(values)
    }

    /// A register that is wider than the value gets its sign if `signed`.
    pub fn write_extended(&self, operand: &Operand, value: Value, signed: bool) -> Outcome {
        let Operand::Name(name) = operand else {
            return Err("the destination must be a register".into());
        };
        if name != "_" {
            let cell = self
                .cell(name)
                .ok_or_else(|| format!("there is no register '{name}'"))?;
            let bits = self.widen(value, signed)?;
            self.store(self.trunc(bits, self.cell_type(cell)), cell);
        }
        Ok(())
    }

    pub fn write(&self, operand: &Operand, value: Value) -> Outcome {
        self.write_extended(operand, value, false)
    }

    /// Writes the instruction's destination.
    pub fn give(&self, at: &Instruction, value: Value) -> Outcome {
        self.write(at.operand(0)?, value)
    }

    /// Writes a destination `d` or `d|p`.
    pub fn give_both(&self, at: &Instruction, first: Value, second: Value) -> Outcome {
        match at.operand(0)? {
            Operand::Both(d, p) => self.write(d, first).and(self.write(p, second)),
            d => self.write(d, first),
        }
    }

    /// The pointer that the program gave as this operand, if it gave one.
    pub fn given_pointer(&self, operand: &Operand) -> Option<Value> {
        let Operand::Name(name) = operand else {
            return None;
        };
        match self.names.find(name) {
            Some(Meaning::Symbol(symbol)) => Some(symbol),
            _ => self
                .inputs
                .get(name)
                .copied()
                .filter(|value| value.ty().is_pointer()),
        }
    }

    pub fn is_predicate(&self, operand: &Operand) -> bool {
        match operand {
            Operand::Name(name) => self
                .cell(name)
                .is_some_and(|at| self.predicates.contains(&at)),
            other => matches!(other, Operand::Not(_)),
        }
    }

    pub fn carry(&self) -> Value {
        self.trunc(
            self.load(Type::i64(), self.lasting_cell("carry.flag")),
            Type::i1(),
        )
    }

    pub fn set_carry(&self, carry: Value) {
        self.store(
            self.zext(carry, Type::i64()),
            self.lasting_cell("carry.flag"),
        );
    }

    /// Calls an intrinsic that is overloaded on the type of its first argument.
    pub fn llvm(&self, name: &str, arguments: &[Value]) -> Value {
        self.intrinsic(&format!("llvm.{name}"), &[arguments[0].ty()], arguments)
    }

    /// Shifts by a 32-bit count; one of the width or more shifts all bits out.
    pub fn shift_left(&self, value: Value, count: Value) -> Value {
        let (fits, count) = self.shift_count(value.ty(), count);
        self.select(fits, self.shl(value, count), Value::zero(value.ty()))
    }

    pub fn shift_right(&self, value: Value, count: Value, signed: bool) -> Value {
        let (fits, count) = self.shift_count(value.ty(), count);
        let last = Value::int(
            value.ty(),
            u64::from(value.ty().int_bits().unwrap_or(1) - 1),
        );
        match signed {
            true => self.ashr(value, self.select(fits, count, last)),
            false => self.select(fits, self.lshr(value, count), Value::zero(value.ty())),
        }
    }

    fn shift_count(&self, ty: Type, count: Value) -> (Value, Value) {
        let width = Value::i32(ty.int_bits().unwrap_or_default());
        (
            self.icmp(IntPredicate::Ult, count, width),
            self.resize(count, ty, false),
        )
    }

    /// Limits a signed integer to the range of `ty`, and narrows it to that.
    pub fn saturate(&self, value: Value, ty: Ty) -> Value {
        let (least, most) = match ty.is_signed() {
            true => (-1_i128 << (ty.bits - 1), (1_i128 << (ty.bits - 1)) - 1),
            false => (0, (1_i128 << ty.bits) - 1),
        };
        let [least, most] = [least, most].map(|bound| Value::wide_int(value.ty(), bound as u128));
        let limited = self.llvm("smin", &[self.llvm("smax", &[value, least]), most]);
        self.trunc(limited, ty.llvm())
    }
}
