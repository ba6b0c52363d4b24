//! The instructions on matrix tiles, which the lanes of a warp hold between them.

use super::machine::Machine;
use super::memory::{address, vector, write_lanes};
use super::parse::Instruction;
use super::types::Ty;
use super::{Outcome, library, unknown};
use hipparcos_ir::space;
use hipparcos_llvm::{Type, Value};

pub fn translate(m: &Machine, at: &mut Instruction) -> Outcome {
    at.take("aligned");
    match at.opcode.as_str() {
        "ldmatrix" | "stmatrix" => access(m, at),
        "movmatrix" => transpose(m, at),
        _ => multiply(m, at),
    }
}

fn transpose(m: &Machine, at: &mut Instruction) -> Outcome {
    for modifier in ["sync", "m8n8", "trans", "b16"] {
        at.require(&[modifier])?;
    }
    let pair = m.sources(at, [Ty::WORD])?;
    m.give(at, library(m, "native_transpose", Type::i32(), &pair))
}

fn access(m: &Machine, at: &mut Instruction) -> Outcome {
    let stores = at.opcode == "stmatrix";
    at.expect_operands(2)?;
    for choices in [&["sync"][..], &["m8n8"], &["b16"], &["x1", "x2", "x4"]] {
        at.require(choices)?;
    }
    let is_shared = at.take_any(&["shared", "shared::cta"]).is_some();
    let row = address(
        m,
        at.operand(usize::from(!stores))?,
        if is_shared {
            space::SHARED
        } else {
            space::FLAT
        },
    )?;
    let (row, transposed) = (
        m.to_space(row, space::FLAT),
        Value::i32(at.take("trans").into()),
    );
    let registers = at.operands[usize::from(stores)].members();
    if ![1, 2, 4].contains(&registers.len()) {
        return Err("its registers do not fit its shape".into());
    }
    if stores {
        for (index, register) in (0..).zip(registers) {
            let word = m.read(register, Ty::WORD)?;
            let arguments = [row, Value::i32(index), transposed, word];
            library(m, "ptx_store_matrix", Type::void(), &arguments);
        }
        return Ok(());
    }
    let arguments = [row, Value::i32(registers.len() as u32), transposed];
    let words = library(m, "native_load_matrices", Type::i32().vector(4), &arguments);
    for (index, register) in (0..).zip(registers) {
        m.write(register, m.extract_element(words, Value::i32(index)))?;
    }
    Ok(())
}

fn multiply(m: &Machine, at: &mut Instruction) -> Outcome {
    at.require(&["sync"])?;
    at.expect_operands(4)?;
    let form = std::mem::take(&mut at.modifiers).join(".");
    let (name, factor, sum, counts) = match form.as_str() {
        "m16n8k16.row.col.f32.f16.f16.f32" => ("native_mma_f16", "b32", "f32", [4, 4, 2, 4]),
        "m16n8k16.row.col.f16.f16.f16.f16" => ("ptx_mma_half", "b32", "b32", [2, 4, 2, 2]),
        "m16n8k16.row.col.f32.bf16.bf16.f32" => ("native_mma_bf16", "b32", "f32", [4, 4, 2, 4]),
        "m16n8k8.row.col.f32.tf32.tf32.f32" => ("native_mma_tf32", "b32", "f32", [4, 4, 2, 4]),
        "m16n8k16.row.col.s32.s8.s8.s32" => ("native_mma_s8", "b32", "s32", [4, 2, 1, 4]),
        "m16n8k16.row.col.s32.u8.u8.s32" => ("native_mma_u8", "b32", "s32", [4, 2, 1, 4]),
        "m16n8k8.row.col.f32.f16.f16.f32" => ("ptx_mma_f16_k8", "b32", "f32", [4, 2, 1, 4]),
        "m16n8k8.row.col.f16.f16.f16.f16" => ("ptx_mma_half_k8", "b32", "b32", [2, 2, 1, 2]),
        "m16n8k8.row.col.f32.bf16.bf16.f32" => ("ptx_mma_bf16_k8", "b32", "f32", [4, 2, 1, 4]),
        "m16n8k32.row.col.s32.s8.s8.s32" => ("ptx_mma_s8_k32", "b32", "s32", [4, 4, 2, 4]),
        "m16n8k32.row.col.s32.u8.u8.s32" => ("ptx_mma_u8_k32", "b32", "s32", [4, 4, 2, 4]),
        "m8n8k16.row.col.s32.s8.s8.s32" => ("ptx_mma_s8_m8", "b32", "s32", [2, 1, 1, 2]),
        "m8n8k16.row.col.s32.u8.u8.s32" => ("ptx_mma_u8_m8", "b32", "s32", [2, 1, 1, 2]),
        "m8n8k4.row.col.f64.f64.f64.f64" => ("native_mma_f64", "f64", "f64", [2, 1, 1, 2]),
        "m16n8k4.row.col.f64.f64.f64.f64" => ("ptx_mma_f64_k4", "f64", "f64", [4, 2, 1, 4]),
        "m16n8k8.row.col.f64.f64.f64.f64" => ("ptx_mma_f64_k8", "f64", "f64", [4, 4, 2, 4]),
        "m16n8k16.row.col.f64.f64.f64.f64" => ("ptx_mma_f64_k16", "f64", "f64", [4, 8, 4, 4]),
        "m16n8k32.row.col.f32.e4m3.e4m3.f32" => ("ptx_mma_e4m3_e4m3", "b32", "f32", [4, 4, 2, 4]),
        "m16n8k32.row.col.f32.e4m3.e5m2.f32" => ("ptx_mma_e4m3_e5m2", "b32", "f32", [4, 4, 2, 4]),
        "m16n8k32.row.col.f32.e5m2.e4m3.f32" => ("ptx_mma_e5m2_e4m3", "b32", "f32", [4, 4, 2, 4]),
        "m16n8k32.row.col.f32.e5m2.e5m2.f32" => ("ptx_mma_e5m2_e5m2", "b32", "f32", [4, 4, 2, 4]),
        _ => return unknown(),
    };
    if !at
        .operands
        .iter()
        .map(|operand| operand.members().len())
        .eq(counts)
    {
        return Err("its registers do not fit its shape".into());
    }
    let tile = |index: usize, ty| match (
        at.operands[index].members(),
        Ty::named(ty).unwrap_or(Ty::WORD),
    ) {
        ([single], ty) => m.read(single, ty),
        (registers, ty) => vector(m, registers, ty),
    };
    let tiles = [tile(1, factor)?, tile(2, factor)?, tile(3, sum)?];
    write_lanes(
        m,
        at.operands[0].members(),
        library(m, name, tiles[2].ty(), &tiles),
    )
}
