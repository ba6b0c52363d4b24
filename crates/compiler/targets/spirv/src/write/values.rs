//! Types, constants and built-in variables, each written at its first use.

use super::Writer;
use crate::builtin::{GENERIC, GLOBAL, PRIVATE, SHARED};
use hipparcos_llvm::{Builder, Type, TypeKind, Value, ValueKind};
use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::{BuiltIn, Capability, Decoration, LinkageType, Op, StorageClass, Word};

impl Writer {
    pub(super) fn global(&mut self, op: Op, ty: Option<Word>, operands: Vec<Operand>) -> Word {
        let id = self.out.id();
        let instruction = Instruction::new(op, ty, Some(id), operands);
        self.out.module_mut().types_global_values.push(instruction);
        id
    }

    pub(super) fn ty(&mut self, ty: Type) -> Word {
        if let Some(known) = self.types.get(&ty) {
            return *known;
        }
        let id = self.new_type(ty);
        self.types.insert(ty, id);
        id
    }

    fn new_type(&mut self, ty: Type) -> Word {
        use Operand::{IdRef, LiteralBit32};
        let (op, operands, capability) = match ty.kind() {
            TypeKind::Void => (Op::TypeVoid, vec![], None),
            TypeKind::Integer { bits: 1 } => (Op::TypeBool, vec![], None),
            TypeKind::Integer { bits } => {
                let capability = match bits {
                    8 => Some(Capability::Int8),
                    16 => Some(Capability::Int16),
                    32 => None,
                    64 => Some(Capability::Int64),
                    _ => unreachable!("{ty} is legalised"),
                };
                (
                    Op::TypeInt,
                    vec![LiteralBit32(bits), LiteralBit32(0)],
                    capability,
                )
            }
            TypeKind::Half => (
                Op::TypeFloat,
                vec![LiteralBit32(16)],
                Some(Capability::Float16),
            ),
            TypeKind::Float => (Op::TypeFloat, vec![LiteralBit32(32)], None),
            TypeKind::Double => (
                Op::TypeFloat,
                vec![LiteralBit32(64)],
                Some(Capability::Float64),
            ),
            TypeKind::Pointer { space } => {
                let byte = self.ty(Type::i8());
                return self.pointer_type(space, byte);
            }
            TypeKind::Vector { element, length } => (
                Op::TypeVector,
                vec![IdRef(self.ty(element)), LiteralBit32(length)],
                None,
            ),
            TypeKind::Array { element, length } => {
                let operands = [self.ty(element), self.id(Value::i32(length as u32))];
                (Op::TypeArray, operands.map(IdRef).to_vec(), None)
            }
            _ => unreachable!("{ty} is legalised"),
        };
        self.capabilities.extend(capability);
        self.global(op, None, operands)
    }

    pub(super) fn pointer_type(&mut self, space: u32, target: Word) -> Word {
        let class = match space {
            PRIVATE => StorageClass::Function,
            GLOBAL => StorageClass::CrossWorkgroup,
            SHARED => StorageClass::Workgroup,
            GENERIC => StorageClass::Generic,
            _ => unreachable!("no pointer is in space {space}"),
        };
        self.capabilities
            .extend((space == GENERIC).then_some(Capability::GenericPointer));
        self.pointer_in(class, target)
    }

    pub(super) fn pointer_in(&mut self, class: StorageClass, target: Word) -> Word {
        if let Some(known) = self.pointer_types.get(&(class, target)) {
            return *known;
        }
        let id = self.global(
            Op::TypePointer,
            None,
            vec![Operand::StorageClass(class), Operand::IdRef(target)],
        );
        self.pointer_types.insert((class, target), id);
        id
    }

    /// An instruction, a block or a function may get its number before it is written.
    pub(super) fn id(&mut self, value: Value) -> Word {
        if let Some(known) = self.ids.get(&value) {
            return *known;
        }
        let id = match value.is_constant() && value.kind() != ValueKind::Function {
            true => self.constant(value),
            false => self.out.id(),
        };
        self.ids.insert(value, id);
        id
    }

    fn constant(&mut self, value: Value) -> Word {
        let (ty, bits) = (self.ty(value.ty()), self.layout.bits(value.ty()) as u32);
        let number = || {
            let integer = Builder::detached().bitcast(value, Type::int(bits));
            integer.as_u64().expect("a constant is a number or null")
        };
        let (op, operands) = match bits {
            _ if value.is_undefined() => (Op::Undef, vec![]),
            _ if !value.ty().is_int() && value.is_zero() => (Op::ConstantNull, vec![]),
            _ if value.ty().is_vector() => {
                let members = (0..).map_while(|index| value.member(index));
                (
                    Op::ConstantComposite,
                    members
                        .map(|member| Operand::IdRef(self.id(member)))
                        .collect(),
                )
            }
            1 if value.is_zero() => (Op::ConstantFalse, vec![]),
            1 => (Op::ConstantTrue, vec![]),
            64 => (Op::Constant, vec![Operand::LiteralBit64(number())]),
            _ => (Op::Constant, vec![Operand::LiteralBit32(number() as u32)]),
        };
        self.global(op, Some(ty), operands)
    }

    /// A specialisation constant of 32 bits.
    pub(super) fn numbered_constant(&mut self, number: u32, default: u32) -> Word {
        if let Some(known) = self.constants.get(&number) {
            return *known;
        }
        let (ty, default) = (self.ty(Type::i32()), Operand::LiteralBit32(default));
        let id = self.global(Op::SpecConstant, Some(ty), vec![default]);
        (self.out).decorate(id, Decoration::SpecId, [Operand::LiteralBit32(number)]);
        self.constants.insert(number, id);
        id
    }

    pub(super) fn module_variable(&mut self, class: StorageClass, content: Word) -> Word {
        let ty = self.pointer_in(class, content);
        self.global(Op::Variable, Some(ty), vec![Operand::StorageClass(class)])
    }

    pub(super) fn built_in(&mut self, which: BuiltIn, content: Type) -> Word {
        if let Some(known) = self.built_ins.get(&which) {
            return *known;
        }
        let content = self.ty(content);
        let id = self.module_variable(StorageClass::Input, content);
        if self.shader.is_none() {
            self.import(id, format!("__spirv_BuiltIn{which:?}"));
        }
        self.out
            .decorate(id, Decoration::BuiltIn, [Operand::BuiltIn(which)]);
        self.built_ins.insert(which, id);
        id
    }

    fn import(&mut self, id: Word, name: String) {
        self.out.name(id, &name);
        self.out.decorate(id, Decoration::Constant, []);
        let linkage = [
            Operand::LiteralString(name),
            Operand::LinkageType(LinkageType::Import),
        ];
        self.out
            .decorate(id, Decoration::LinkageAttributes, linkage);
    }
}
