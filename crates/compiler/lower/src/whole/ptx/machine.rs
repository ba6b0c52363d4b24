//! The registers, scopes and control flow of one `asm` statement.

use super::parse::{Instruction, Operand, Statement};
use super::types::Ty;
use super::{
    NAMED_BARRIER_COUNT, NAMED_BARRIERS, Outcome, REGISTER_PREFIX, instruction, lasting_registers,
    special,
};
use hipparcos_ir::space;
use hipparcos_llvm::{Block, Builder, IntPredicate, Linkage, Module, Type, TypeKind, Value};
use std::collections::{HashMap, HashSet};

pub struct Machine<'a> {
    builder: Builder,
    module: &'a Module,
    function: Value,
    /// The registers that some statement of the module leaves declared.
    lasting: &'a HashSet<String>,
    /// The cell of each register, the innermost scope last.
    scopes: Vec<HashMap<String, Value>>,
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
        Self {
            builder: Builder::at_end(function.add_block("")),
            module,
            function,
            lasting,
            scopes: vec![HashMap::new()],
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
            self.scopes[0].insert(name.clone(), cell);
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
                Statement::Open => self.scopes.push(HashMap::new()),
                Statement::Close => self.scopes.truncate((self.scopes.len() - 1).max(1)),
                Statement::Declare(ty, names) => self.declare(*ty, names, &left_open),
                Statement::Label(name) => self.go_on_in(self.labels[name]),
                Statement::Instruction(at) => {
                    (self.guarded(&mut at.clone()))
                        .map_err(|why| format!("'{}': {why}", at.text))?;
                }
            }
        }
        self.finish()
    }

    fn declare(&mut self, ty: Ty, names: &[String], left_open: &[String]) {
        for name in names {
            let cell = match left_open.contains(name) {
                true => self.lasting_cell(name),
                false => self.new_cell(),
            };
            if ty == Ty::PREDICATE {
                self.predicates.insert(cell);
            }
            let innermost = self.scopes.len() - 1;
            self.scopes[innermost].insert(name.clone(), cell);
        }
    }

    fn go_on_in(&self, block: Block) {
        self.br(block);
        self.position_at_end(block);
    }

    fn guarded(&self, at: &mut Instruction) -> Outcome {
        let after = self.add_block("");
        if let Some(guard) = &at.guard {
            let taken = self.add_block("");
            self.cond_br(self.read(guard, Ty::PREDICATE)?, taken, after);
            self.position_at_end(taken);
        }
        let next = if at.opcode == "bra" {
            at.take("uni");
            self.label(at.operand(0)?)?
        } else {
            instruction(self, at)?;
            after
        };
        if let Some(modifier) = at.modifiers.first() {
            return Err(format!("the modifier .{modifier} is not supported here"));
        }
        self.br(next);
        self.position_at_end(after);
        Ok(())
    }

    fn label(&self, operand: &Operand) -> Outcome<Block> {
        let block = match operand {
            Operand::Name(name) => self.labels.get(name).copied(),
            _ => None,
        };
        block.ok_or_else(|| "the label must be in the same asm statement".into())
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
        let declared = self
            .scopes
            .iter()
            .rev()
            .find_map(|scope| scope.get(name).copied());
        declared.or_else(|| self.lasting.contains(name).then(|| self.lasting_cell(name)))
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
                (_, Some(cell)) => self.load(Type::i64(), cell),
                (_, None) => self.widen(special::register(self, name)?, false)?,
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
            self.store(self.widen(value, signed)?, cell);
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
        self.inputs
            .get(name)
            .copied()
            .filter(|value| value.ty().is_pointer())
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
