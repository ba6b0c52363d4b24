//! Makes conversions from floating-point numbers to integers saturate, as NVIDIA's do.

use crate::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, Module, Opcode, Type};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    for conversion in module.instructions() {
        let name = match conversion.opcode() {
            Some(Opcode::FPToSI) => "llvm.fptosi.sat",
            Some(Opcode::FPToUI) => "llvm.fptoui.sat",
            _ => continue,
        };
        let (real, ty) = (conversion.operand(0), conversion.ty());
        // nvcc converts to a narrower integer through a 32-bit one.
        let bits = ty.scalar().int_bits().unwrap_or_default().max(32);
        let wide = ty.with_scalar(Type::int(bits));
        let builder = Builder::before(conversion);
        let whole = builder.intrinsic(name, &[wide, real.ty()], &[real]);
        conversion.replace(builder.trunc(whole, ty));
    }
    Ok(())
}
