//! Translates a function's body. Each parameter and local variable is a place in private memory,
//! which the optimiser turns back into values.

use super::declarations::{self, is_in_memory, passed_as};
use super::on_line;
use super::syntax::{Function, Item, Space, Variable};
use crate::edit::is_kernel;
use crate::whole::ptx::Outcome;
use crate::whole::ptx::machine::Machine;
use crate::whole::ptx::names::{Meaning, Scope};
use crate::whole::ptx::parse::{Instruction, Operand, Statement};
use crate::whole::ptx::types::Ty;
use hipparcos_ir::space;
use hipparcos_llvm::{Block, Module, Opcode, Type, Value, ValueKind};
use std::collections::{HashMap, HashSet};

struct Body<'a> {
    module: &'a Module,
    scope: &'a Scope,
    machine: Machine<'a>,
    is_kernel: bool,
    /// Where `ret` goes.
    end: Block,
    branch_targets: HashMap<&'a str, &'a [Operand]>,
}

pub fn translate(
    module: &Module,
    scope: &Scope,
    made: Value,
    function: &Function,
    items: &[(usize, Item)],
) -> Outcome {
    let machine = Machine::of_module(module, made, scope);
    let mut body = Body {
        module,
        scope,
        end: machine.add_block("end"),
        machine,
        is_kernel: function.is_kernel,
        branch_targets: HashMap::new(),
    };
    for (parameter, value) in function.parameters.iter().zip(made.parameters()) {
        body.receive(parameter, value);
    }
    let result = function
        .result
        .as_ref()
        .map(|it| (it, body.add_private(it)));
    let mut labels = labels_by_scope(items)?.into_iter();
    for (line, item) in items {
        on_line(*line, body.item(item, &mut labels))?;
    }
    let machine = &body.machine;
    machine.go_on_in(body.end);
    let load = |(result, place): (&Variable, _)| {
        machine.load_aligned(passed_as(result.bytes()), place, result.alignment)
    };
    machine.ret(result.map(load));
    Ok(())
}

/// The labels of each scope, in the order in which the scopes open. A branch may lead forwards.
fn labels_by_scope(items: &[(usize, Item)]) -> Outcome<Vec<Vec<&str>>> {
    let (mut labels, mut open, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for (line, item) in items {
        match (item, open.last().copied()) {
            (Item::Statement(Statement::Open), _) => {
                open.push(labels.len());
                labels.push(Vec::new());
            }
            (Item::Statement(Statement::Close), _) => drop(open.pop()),
            (Item::Statement(Statement::Label(name)), Some(scope)) => {
                if !seen.insert((scope, name)) {
                    return on_line(*line, Err(format!("the label '{name}' stands twice")));
                }
                labels[scope].push(name.as_str());
            }
            _ => {}
        }
    }
    Ok(labels)
}

impl<'a> Body<'a> {
    fn add_private(&mut self, variable: &Variable) -> Value {
        let (ty, meaning): (_, fn(Value) -> Meaning) = match variable.space {
            Space::Register => (variable.element.storage().llvm(), Meaning::Register),
            _ => (Type::i8().array(variable.bytes()), Meaning::Symbol),
        };
        let place = self.machine.alloca(ty);
        place.set_alignment(variable.alignment);
        self.machine.names.add(&variable.name, meaning(place));
        place
    }

    fn receive(&mut self, parameter: &Variable, mut value: Value) {
        if self.is_kernel && is_in_memory(parameter) {
            return self
                .machine
                .names
                .add(&parameter.name, Meaning::Symbol(value));
        }
        if value.ty().is_pointer() {
            value = self.machine.ptr_to_int(value, Type::i64());
        }
        let place = self.add_private(parameter);
        self.machine
            .store_aligned(value, place, parameter.alignment);
    }

    fn item<'b>(
        &mut self,
        item: &'a Item,
        labels: &mut impl Iterator<Item = Vec<&'b str>>,
    ) -> Outcome {
        match item {
            Item::Variable(variable) => self.add_variable(variable)?,
            Item::Targets(name, targets) => drop(self.branch_targets.insert(name, targets)),
            Item::Statement(Statement::Open) => {
                self.machine.names.open();
                for name in labels.next().unwrap_or_default() {
                    let block = self.machine.add_block("");
                    self.machine.names.add(name, Meaning::Label(block));
                }
            }
            Item::Statement(Statement::Close) => self.machine.names.close(),
            Item::Statement(Statement::Declare(ty, names)) => self.machine.declare(*ty, names, &[]),
            Item::Statement(Statement::Label(name)) => {
                let block = self.machine.label(&Operand::Name(name.clone()))?;
                self.machine.go_on_in(block);
            }
            Item::Statement(Statement::Instruction(instruction)) => {
                self.machine
                    .guarded(instruction, |it| self.instruction(it))?;
            }
        }
        Ok(())
    }

    fn add_variable(&mut self, variable: &Variable) -> Outcome {
        if matches!(variable.space, Space::Local | Space::Parameter) {
            self.add_private(variable);
            return Ok(());
        }
        let global = declarations::variable(self.module, variable);
        self.machine
            .names
            .add(&variable.name, Meaning::Symbol(global));
        declarations::initialise(self.module, self.scope, global, variable)
    }

    /// Gives the block to go to, unless that is the next instruction's.
    fn instruction(&self, instruction: &mut Instruction) -> Outcome<Option<Block>> {
        match instruction.opcode.as_str() {
            "exit" if self.is_kernel => Ok(Some(self.end)),
            "ret" => {
                instruction.take("uni");
                instruction.expect_operands(0).map(|()| Some(self.end))
            }
            "call" => self.call(instruction).map(|()| None),
            "brx" => self.branch_by_index(instruction).map(|()| None),
            _ => self.machine.branch_or_compute(instruction),
        }
    }

    fn branch_by_index(&self, instruction: &mut Instruction) -> Outcome {
        let machine = &self.machine;
        instruction.require(&["idx"])?;
        instruction.take("uni");
        let [index, Operand::Name(list)] = &instruction.operands[..] else {
            return Err("it takes an index and a list".into());
        };
        let targets = self.branch_targets.get(list.as_str());
        let targets = targets.ok_or_else(|| format!("there is no list '{list}'"))?;
        let case = |(index, target)| Ok((Value::i32(index), machine.label(target)?));
        let cases = (0..).zip(*targets).map(case).collect::<Outcome<Vec<_>>>()?;
        machine.switch(machine.read(index, Ty::WORD)?, cases[0].1, &cases[1..]);
        machine.position_at_end(machine.add_block(""));
        Ok(())
    }

    fn call(&self, instruction: &mut Instruction) -> Outcome {
        use Operand::List;
        let machine = &self.machine;
        instruction.take("uni");
        let (result, rest) = match &instruction.operands[..] {
            [List(results), rest @ ..] if results.len() < 2 => (results.first(), rest),
            all => (None, all),
        };
        let (callee, arguments) = match rest {
            [callee, List(arguments), ..] => (callee, &arguments[..]),
            [callee] | [callee, _] => (callee, &[][..]),
            _ => return Err("its operands have the wrong form".into()),
        };
        let (callee, signature) = self.callee(callee, result, arguments)?;
        let types = signature.parameters();
        if types.len() != arguments.len() {
            return Err(format!("the function takes {} arguments", types.len()));
        }
        let pass = |(argument, ty)| self.pass(argument, ty);
        let values = arguments
            .iter()
            .zip(types)
            .map(pass)
            .collect::<Outcome<Vec<_>>>()?;
        let value = machine.call_as(signature, callee, &values);
        if let Some(result) = result {
            let place = self.place_of_type(result, value.ty())?;
            machine.store_aligned(value, place, place.alignment());
        }
        Ok(())
    }

    /// What to call, and its signature.
    fn callee(
        &self,
        callee: &Operand,
        result: Option<&Operand>,
        arguments: &[Operand],
    ) -> Outcome<(Value, Type)> {
        let machine = &self.machine;
        match machine.given_pointer(callee) {
            Some(function) if function.kind() == ValueKind::Function && !is_kernel(function) => {
                return Ok((function, function.value_type()));
            }
            Some(_) => return Err("only a .func can be called".into()),
            None => {}
        }
        let type_of = |operand| self.place(operand).map(|(_, ty)| ty);
        let parameters = arguments.iter().map(type_of).collect::<Outcome<Vec<_>>>()?;
        let result = result.map_or(Ok(Type::void()), type_of)?;
        let pointer = machine.int_to_ptr(
            machine.read(callee, Ty::ADDRESS)?,
            Type::pointer(space::FLAT),
        );
        Ok((pointer, Type::function(result, &parameters)))
    }

    fn pass(&self, argument: &Operand, ty: Type) -> Outcome<Value> {
        if let (Some(bits), false) = (ty.int_bits(), matches!(argument, Operand::Name(_))) {
            return self.machine.read(argument, Ty::unsigned(bits));
        }
        let place = self.place_of_type(argument, ty)?;
        Ok(self.machine.load_aligned(ty, place, place.alignment()))
    }

    /// Where a call's argument or result lies, and how it is passed.
    fn place(&self, operand: &Operand) -> Outcome<(Value, Type)> {
        let meaning = match operand {
            Operand::Name(name) => self.machine.names.find(name),
            _ => None,
        };
        match meaning {
            Some(Meaning::Register(place) | Meaning::Symbol(place)) if place.is(Opcode::Alloca) => {
                Ok((
                    place,
                    passed_as(self.module.layout().size(place.allocated_type())),
                ))
            }
            _ => Err("an argument or a result must be a register or a .param".into()),
        }
    }

    fn place_of_type(&self, operand: &Operand, wanted: Type) -> Outcome<Value> {
        match self.place(operand)? {
            (place, ty) if ty == wanted => Ok(place),
            _ => {
                Err("an argument or the result has another size than the function declares".into())
            }
        }
    }
}
