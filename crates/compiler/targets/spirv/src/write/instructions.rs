//! Every instruction but a call.

use super::Writer;
use crate::builtin::GENERIC;
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::{FloatPredicate, IntPredicate, Opcode, Type, Value};
use rspirv::dr::Operand;
use rspirv::spirv::{Decoration, MemoryAccess, Op, Word};
use std::collections::HashSet;

const WRAP_EXTENSION: &str = "SPV_KHR_no_integer_wrap_decoration";

impl Writer {
    pub(super) fn instruction(&mut self, instruction: Value) -> Result<()> {
        if self.shader.is_some() && self.shader_instruction(instruction) {
            return Ok(());
        }
        match instruction.opcode().expect("an instruction") {
            Opcode::Call => return self.call(instruction),
            Opcode::Load => self.load(instruction),
            Opcode::Store => self.store(instruction),
            Opcode::Phi => self.phi(instruction),
            Opcode::Br => self.branch(instruction),
            Opcode::Unreachable => self.act(Op::Unreachable, Vec::new()),
            Opcode::Ret if instruction.operand_count() == 0 => self.act(Op::Return, Vec::new()),
            Opcode::Ret => {
                let result = self.id(instruction.operand(0));
                self.act(Op::ReturnValue, vec![Operand::IdRef(result)]);
            }
            Opcode::ExtractElement => self.at_index(instruction, Op::CompositeExtract, &[0]),
            Opcode::InsertElement => self.at_index(instruction, Op::CompositeInsert, &[1, 0]),
            opcode => {
                let unknown = || Error::internal(format!("SPIR-V has no `{instruction}`"));
                let op = operation(instruction, opcode).ok_or_else(unknown)?;
                let operands = self.ids_of(&instruction.operands());
                self.define(instruction, op, operands);
                self.promise_no_wrap(instruction, op);
            }
        }
        Ok(())
    }

    pub(super) fn ids_of(&mut self, values: &[Value]) -> Vec<Word> {
        values.iter().map(|value| self.id(*value)).collect()
    }

    /// These of the instruction's operands, and then its last, which is a constant index.
    fn at_index(&mut self, instruction: Value, op: Op, places: &[usize]) {
        let index = instruction
            .operand(places.len())
            .as_u64()
            .expect("a constant index") as u32;
        let ids = places
            .iter()
            .map(|place| Operand::IdRef(self.id(instruction.operand(*place))));
        let operands = ids.chain([Operand::LiteralBit32(index)]).collect();
        self.define_with(instruction, op, operands);
    }

    fn promise_no_wrap(&mut self, instruction: Value, op: Op) {
        if !matches!(op, Op::IAdd | Op::ISub | Op::IMul | Op::ShiftLeftLogical) {
            return;
        }
        let promises = [
            (instruction.no_signed_wrap(), Decoration::NoSignedWrap),
            (instruction.no_unsigned_wrap(), Decoration::NoUnsignedWrap),
        ];
        for (_, decoration) in promises.into_iter().filter(|(holds, _)| *holds) {
            let id = self.id(instruction);
            // A shader's version of SPIR-V has them.
            (self.extensions).extend(self.shader.is_none().then_some(WRAP_EXTENSION));
            self.out.decorate(id, decoration, []);
        }
    }

    /// The pointer, as one to this type.
    pub(super) fn typed(&mut self, pointer: Value, target: Type) -> Word {
        if self.shader.is_some() {
            return self.shader_pointer(pointer, target);
        }
        let bytes = self.id(pointer);
        if target == Type::i8() {
            return bytes;
        }
        let target = self.ty(target);
        let ty = self.pointer_type(pointer.ty().address_space().expect("a pointer"), target);
        self.fresh(Op::Bitcast, ty, vec![Operand::IdRef(bytes)])
    }

    fn load(&mut self, load: Value) {
        let pointer = Operand::IdRef(self.accessed(load));
        let access = self.access(load);
        self.define_with(load, Op::Load, [vec![pointer], access].concat());
    }

    fn store(&mut self, store: Value) {
        let operands = [self.accessed(store), self.id(store.operand(0))];
        let access = self.access(store);
        self.act(
            Op::Store,
            [operands.map(Operand::IdRef).to_vec(), access].concat(),
        );
    }

    fn access(&mut self, instruction: Value) -> Vec<Operand> {
        match self.shader {
            Some(_) => self.shader_access(instruction),
            None => access(instruction),
        }
    }

    /// LLVM names a block once for each edge from it.
    fn phi(&mut self, phi: Value) {
        let (mut edges, mut seen) = (phi.incoming(), HashSet::new());
        edges.retain(|(_, from)| seen.insert(*from));
        let values: Vec<_> = edges
            .into_iter()
            .flat_map(|(value, from)| [value, from.as_value()])
            .collect();
        let operands = self.ids_of(&values);
        self.define(phi, Op::Phi, operands);
    }

    fn branch(&mut self, branch: Value) {
        let (op, values) = match (branch.condition(), &branch.block().successors()[..]) {
            (Some(condition), [yes, no]) if yes != no => (
                Op::BranchConditional,
                vec![condition, yes.as_value(), no.as_value()],
            ),
            (_, targets) => (Op::Branch, vec![targets[0].as_value()]),
        };
        let operands = self.ids_of(&values).into_iter().map(Operand::IdRef);
        self.keep_rolled(branch.block());
        self.act(op, operands.collect());
    }
}

fn access(instruction: Value) -> Vec<Operand> {
    let mut flags = MemoryAccess::ALIGNED;
    flags.set(MemoryAccess::VOLATILE, instruction.is_volatile());
    vec![
        Operand::MemoryAccess(flags),
        Operand::LiteralBit32(instruction.alignment()),
    ]
}

/// For an instruction that takes the same operands in both languages.
fn operation(instruction: Value, opcode: Opcode) -> Option<Op> {
    if instruction.operand(0).ty() == Type::i1() {
        return Some(match opcode {
            Opcode::And => Op::LogicalAnd,
            Opcode::Or => Op::LogicalOr,
            Opcode::Xor => Op::LogicalNotEqual,
            Opcode::Select => Op::Select,
            Opcode::Freeze => Op::CopyObject,
            _ => return None,
        });
    }
    Some(match opcode {
        Opcode::Add => Op::IAdd,
        Opcode::Sub => Op::ISub,
        Opcode::Mul => Op::IMul,
        Opcode::UDiv => Op::UDiv,
        Opcode::SDiv => Op::SDiv,
        Opcode::URem => Op::UMod,
        Opcode::SRem => Op::SRem,
        Opcode::Shl => Op::ShiftLeftLogical,
        Opcode::LShr => Op::ShiftRightLogical,
        Opcode::AShr => Op::ShiftRightArithmetic,
        Opcode::And => Op::BitwiseAnd,
        Opcode::Or => Op::BitwiseOr,
        Opcode::Xor => Op::BitwiseXor,
        Opcode::FNeg => Op::FNegate,
        Opcode::FAdd => Op::FAdd,
        Opcode::FSub => Op::FSub,
        Opcode::FMul => Op::FMul,
        Opcode::FDiv => Op::FDiv,
        Opcode::ICmp => integer_comparison(instruction.int_predicate()),
        Opcode::FCmp => float_comparison(instruction.float_predicate())?,
        Opcode::Trunc | Opcode::ZExt => Op::UConvert,
        Opcode::SExt => Op::SConvert,
        Opcode::FPTrunc | Opcode::FPExt => Op::FConvert,
        Opcode::FPToUI => Op::ConvertFToU,
        Opcode::FPToSI => Op::ConvertFToS,
        Opcode::UIToFP => Op::ConvertUToF,
        Opcode::SIToFP => Op::ConvertSToF,
        Opcode::PtrToInt => Op::ConvertPtrToU,
        Opcode::IntToPtr => Op::ConvertUToPtr,
        Opcode::BitCast => Op::Bitcast,
        Opcode::Freeze => Op::CopyObject,
        Opcode::AddrSpaceCast if instruction.ty().address_space() == Some(GENERIC) => {
            Op::PtrCastToGeneric
        }
        Opcode::AddrSpaceCast => Op::GenericCastToPtr,
        Opcode::GetElementPtr if instruction.is_in_bounds() => Op::InBoundsPtrAccessChain,
        Opcode::GetElementPtr => Op::PtrAccessChain,
        _ => return None,
    })
}

fn integer_comparison(predicate: IntPredicate) -> Op {
    match predicate {
        IntPredicate::Eq => Op::IEqual,
        IntPredicate::Ne => Op::INotEqual,
        IntPredicate::Ult => Op::ULessThan,
        IntPredicate::Ule => Op::ULessThanEqual,
        IntPredicate::Ugt => Op::UGreaterThan,
        IntPredicate::Uge => Op::UGreaterThanEqual,
        IntPredicate::Slt => Op::SLessThan,
        IntPredicate::Sle => Op::SLessThanEqual,
        IntPredicate::Sgt => Op::SGreaterThan,
        IntPredicate::Sge => Op::SGreaterThanEqual,
    }
}

fn float_comparison(predicate: FloatPredicate) -> Option<Op> {
    Some(match predicate {
        FloatPredicate::Oeq => Op::FOrdEqual,
        FloatPredicate::One => Op::FOrdNotEqual,
        FloatPredicate::Olt => Op::FOrdLessThan,
        FloatPredicate::Ole => Op::FOrdLessThanEqual,
        FloatPredicate::Ogt => Op::FOrdGreaterThan,
        FloatPredicate::Oge => Op::FOrdGreaterThanEqual,
        FloatPredicate::Ord => Op::Ordered,
        FloatPredicate::Ueq => Op::FUnordEqual,
        FloatPredicate::Une => Op::FUnordNotEqual,
        FloatPredicate::Ult => Op::FUnordLessThan,
        FloatPredicate::Ule => Op::FUnordLessThanEqual,
        FloatPredicate::Ugt => Op::FUnordGreaterThan,
        FloatPredicate::Uge => Op::FUnordGreaterThanEqual,
        FloatPredicate::Uno => Op::Unordered,
        _ => return None,
    })
}
