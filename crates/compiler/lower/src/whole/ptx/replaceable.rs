//! Instructions that compute capability 9.0 does in hardware, and whose state only the hardware
//! can then read. Each becomes a replaceable function that has a portable body, and names its PTX.

use super::Outcome;
use super::machine::Machine;
use super::memory::{CLUSTER, address, cluster_pointer, shared_address};
use super::parse::{Instruction, Operand};
use hipparcos_ir::{NATIVE_PREFIX, PTX_ATTRIBUTE, Primitive, space};
use hipparcos_llvm::{Attribute, Builder, Linkage, Position, Type, Value};

pub struct Replaceable<'a> {
    machine: &'a Machine<'a>,
    result: Type,
    arguments: Vec<Value>,
    /// For each argument, the space in which it is an address, if it is one.
    spaces: Vec<Option<u32>>,
    /// As PTX writes them.
    operands: Vec<String>,
}

impl<'a> Replaceable<'a> {
    /// A result is the operand `$0`.
    pub fn new(machine: &'a Machine<'a>, result: Type) -> Self {
        Self {
            machine,
            result,
            arguments: Vec::new(),
            spaces: Vec::new(),
            operands: Vec::new(),
        }
    }

    fn pass(&mut self, value: Value, space: Option<u32>) -> String {
        let number = self.arguments.len() + usize::from(!self.result.is_void());
        self.arguments.push(value);
        self.spaces.push(space);
        format!("${number}")
    }

    fn pass_vector(&mut self, values: &[Value]) -> String {
        let names: Vec<_> = values.iter().map(|it| self.pass(*it, None)).collect();
        format!("{{{}}}", names.join(", "))
    }

    fn pass_address(&mut self, operand: &Operand, space: u32) -> Outcome<String> {
        let machine = self.machine;
        let value = match space {
            space::SHARED | CLUSTER => shared_address(machine, operand)?,
            _ => address(machine, operand, space::FLAT)?,
        };
        Ok(self.pass(value, Some(space)))
    }

    /// An operand that the portable body does not get.
    pub fn literal(&mut self, text: &str) {
        self.operands.push(text.to_owned());
    }

    /// One value, or a vector of several.
    pub fn values(&mut self, values: &[Value]) {
        let text = match values {
            [one] => self.pass(*one, None),
            _ => self.pass_vector(values),
        };
        self.operands.push(text);
    }

    /// The portable body gets it as a flat pointer.
    pub fn address(&mut self, operand: &Operand, space: u32) -> Outcome {
        let name = self.pass_address(operand, space)?;
        self.operands.push(format!("[{name}]"));
        Ok(())
    }

    pub fn tensor(&mut self, map: &Operand, coordinates: &[Value]) -> Outcome {
        let map = self.pass_address(map, space::FLAT)?;
        let coordinates = self.pass_vector(coordinates);
        self.operands.push(format!("[{map}, {coordinates}]"));
        Ok(())
    }

    /// The instruction with these operands, and without the cache's hint.
    pub fn text(&self, instruction: &Instruction) -> String {
        let opcode = instruction.text.replace(".L2::cache_hint", "");
        format!("{opcode} {};", self.operands.join(", "))
    }

    /// `body` gives the result, if there is one.
    pub fn call(
        &self,
        instruction: &Instruction,
        body: impl FnOnce(&Builder, &[Value]) -> Option<Value>,
    ) -> Value {
        self.call_as(&self.text(instruction), body)
    }

    pub fn call_as(
        &self,
        ptx: &str,
        body: impl FnOnce(&Builder, &[Value]) -> Option<Value>,
    ) -> Value {
        let types: Vec<_> = self.arguments.iter().map(|it| it.ty()).collect();
        let name = format!("{NATIVE_PREFIX}ptx");
        let function =
            (self.machine.module).add_function(&name, Type::function(self.result, &types));
        function.set_linkage(Linkage::Internal);
        function.add_flags(&["noinline", "convergent", "nounwind"]);
        function.add_attribute(Position::Function, Attribute::text(PTX_ATTRIBUTE, ptx));
        let builder = Builder::at_end(function.add_block(""));
        let receive = |(parameter, space): (Value, &Option<u32>)| match *space {
            Some(space::SHARED) => Primitive::SharedPointer.call(&builder, &[parameter]),
            Some(CLUSTER) => cluster_pointer(&builder, parameter),
            _ => parameter,
        };
        let parameters = function.parameters().into_iter().zip(&self.spaces);
        let result = body(&builder, &parameters.map(receive).collect::<Vec<_>>());
        builder.ret(result.filter(|_| !self.result.is_void()));
        self.machine.call(function, &self.arguments)
    }
}

/// For an instruction that only orders or awaits the hardware's copies. The portable ones are done
/// at once.
pub fn without_effect(machine: &Machine, instruction: &Instruction, operands: &[&str]) {
    let mut replaceable = Replaceable::new(machine, Type::void());
    operands.iter().for_each(|it| replaceable.literal(it));
    replaceable.call(instruction, |_, _| None);
}
