//! Lays out the data segment, and merges the `extern __shared__` arrays.
//!
//! The variables stay in the module, so that the optimiser can fold constants and tell objects
//! apart. The kernel pass `data` replaces them.

use super::annotations::MANAGED;
use super::ptx::is_register;
use crate::edit::{base_and_offset, demangled};
use crate::segment::Place;
use crate::{Segment, State};
use hipparcos_container::{Relocation, Storage, Variable};
use hipparcos_ir::{Error, Result, shared, space};
use hipparcos_llvm::{Builder, DataLayout, Linkage, Module, Opcode, Type, Value, ValueKind};
use std::sync::Arc;

/// HIP's managed variable `x` is a pointer `x`, and its initial value `x.managed`.
const HIP_MANAGED: &str = ".managed";
/// Each kernel's module gets a copy of the constants up to this size, for folding.
const LARGEST_FOLDED: u64 = 1 << 16;
/// Programs cast variables to vectors, as their alignment on NVIDIA devices happens to allow.
const LEAST_ALIGNMENT: u32 = 16;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    merge_dynamic_shared(module);
    let layout = module.layout();
    let mut variables = module.variables();
    variables.retain(|at| at.ty().address_space() != Some(space::SHARED) && !at.is_declaration());
    variables.retain(|at| !is_register(*at));
    // The container need not hold the zeros at the end.
    variables.sort_by_key(|at| at.initializer().is_none_or(Value::is_zero));
    let mut segment = Segment::default();
    for variable in &variables {
        place(&mut segment, &layout, *variable);
    }
    for variable in &variables {
        export(&mut segment, module, *variable);
        let offset = segment.places[&variable.name()].offset;
        let content = variable.initializer().expect("a definition");
        write(&mut segment, &layout, content, offset).ok_or_else(|| {
            let name = demangled(&variable.name());
            let why = "needs an address that is not known when the module is loaded";
            Error::unsupported(*variable, format!("the initial value of '{name}' {why}"))
        })?;
    }
    for variable in variables {
        stand_in(module, &layout, variable);
    }
    state.segment = Arc::new(segment);
    Ok(())
}

fn merge_dynamic_shared(module: &Module) {
    let mut arrays = module.variables();
    arrays.retain(|at| at.ty().address_space() == Some(space::SHARED) && at.is_declaration());
    // As under nvcc, one that has a size is no part of the dynamic bytes, and is defined here.
    let has_size =
        |at: &mut Value| at.value_type().is_sized() && module.layout().size(at.value_type()) > 0;
    for variable in arrays.extract_if(.., has_size) {
        variable.set_initializer(Value::undef(variable.value_type()));
        variable.set_linkage(Linkage::Internal);
    }
    let Some(widest) = arrays.iter().map(|array| array.alignment()).max() else {
        return;
    };
    let merged = module.add_variable("", Type::i8().array(0), space::SHARED);
    merged.set_alignment(widest.max(LEAST_ALIGNMENT));
    for array in arrays {
        array.replace(merged);
    }
    merged.set_name(shared::DYNAMIC);
}

fn reserve(segment: &mut Segment, bytes: u64, alignment: u32) -> u64 {
    let table = &mut segment.table;
    let offset = table.bytes.next_multiple_of(alignment.into());
    table.bytes = offset + bytes.max(1);
    table.alignment = table.alignment.max(alignment);
    offset
}

fn place(segment: &mut Segment, layout: &DataLayout, variable: Value) {
    let ty = variable.value_type();
    if variable.name().is_empty() {
        variable.set_name("constant");
    }
    let alignment = variable.alignment().max(layout.alignment(ty));
    variable.set_alignment(alignment.max(LEAST_ALIGNMENT));
    let offset = reserve(segment, layout.size(ty), variable.alignment());
    let storage = if variable.metadata(MANAGED).is_some() {
        let pointer_offset = reserve(segment, 8, 8);
        Storage::Managed { pointer_offset }
    } else if variable.is_read_only() {
        Storage::Constant
    } else {
        Storage::Device
    };
    segment
        .places
        .insert(variable.name(), Place { offset, storage });
}

fn export(segment: &mut Segment, module: &Module, variable: Value) {
    let mut name = variable.name();
    let is_hip_pointer = segment.places.contains_key(&format!("{name}{HIP_MANAGED}"));
    if variable.linkage() != Linkage::External || is_hip_pointer {
        return;
    }
    let mut place = segment.places[&name];
    let pointer = name.strip_suffix(HIP_MANAGED);
    if let Some(pointer) = pointer.and_then(|name| segment.places.get(name)) {
        let pointer_offset = pointer.offset;
        place.storage = Storage::Managed { pointer_offset };
        segment.places.insert(name.clone(), place);
        name.truncate(name.len() - HIP_MANAGED.len());
    }
    segment.table.variables.push(Variable {
        name,
        offset: place.offset,
        size: module.layout().size(variable.value_type()),
        storage: place.storage,
    });
}

/// Writes a constant into the segment; fails if it is no number and no address in the segment.
fn write(segment: &mut Segment, layout: &DataLayout, content: Value, offset: u64) -> Option<()> {
    let ty = content.ty();
    if content.is_zero() || content.is_undefined() {
        return Some(());
    }
    if let Some(bytes) = content.as_bytes().or_else(|| number_bytes(layout, content)) {
        let range = offset as usize..offset as usize + bytes.len();
        if segment.initial.len() < range.end {
            segment.initial.resize(range.end, 0);
        }
        segment.initial[range].copy_from_slice(&bytes);
    } else if ty.is_aggregate() || ty.is_vector() {
        for index in 0..ty.members().len() {
            let at = offset + layout.member_offset(ty, index as u32);
            write(segment, layout, content.member(index)?, at)?;
        }
    } else {
        let (base, addend) = address(layout, content)?;
        if let Some(number) = base.as_u64().or(base.is_zero().then_some(0)) {
            let sum = Value::i64(number.wrapping_add_signed(addend));
            return write(segment, layout, sum, offset);
        }
        let target = segment.places.get(&base.name())?.offset;
        segment.table.relocations.push(Relocation {
            offset,
            target,
            addend,
        });
    }
    Some(())
}

fn number_bytes(layout: &DataLayout, number: Value) -> Option<Vec<u8>> {
    let ty = number.ty();
    if !matches!(
        number.kind(),
        ValueKind::ConstantInt | ValueKind::ConstantFloat
    ) {
        return None;
    }
    let (folder, bytes) = (Builder::detached(), layout.store_size(ty));
    let bits = folder.bitcast(number, Type::int(layout.bits(ty) as u32));
    let whole = folder.zext(bits, Type::int(8 * bytes as u32));
    let byte = |index| {
        let shifted = folder.lshr(whole, Value::int(whole.ty(), 8 * index));
        Some(folder.trunc(shifted, Type::i8()).as_u64()? as u8)
    };
    (0..bytes).map(byte).collect()
}

/// An eight-byte constant as a variable or a number, and what is added to it.
fn address(layout: &DataLayout, constant: Value) -> Option<(Value, i64)> {
    let (base, offset) = base_and_offset(layout, constant);
    let more = match base.expression_opcode() {
        None => return (layout.size(constant.ty()) == 8).then_some((base, offset)),
        Some(Opcode::PtrToInt | Opcode::IntToPtr) if layout.size(base.ty()) == 8 => 0,
        Some(Opcode::Add) => base.operand(1).as_i64()?,
        _ => return None,
    };
    let (base, inner) = address(layout, base.operand(0))?;
    Some((base, offset + more + inner))
}

/// Replaces a variable by one in global memory that the optimiser may not reshape.
fn stand_in(module: &Module, layout: &DataLayout, variable: Value) {
    let (name, ty) = (variable.name(), variable.value_type());
    variable.set_name("");
    let new = module.add_variable(&name, ty, space::GLOBAL);
    new.set_alignment(variable.alignment());
    new.set_read_only(variable.is_read_only());
    let is_fixed = variable.is_read_only() && !variable.is_externally_initialized();
    if is_fixed && layout.size(ty) <= LARGEST_FOLDED {
        new.set_initializer(variable.initializer().expect("a definition"));
        new.set_linkage(Linkage::LinkOnceOdr);
    }
    let old_space = variable.ty().address_space().unwrap_or_default();
    variable.replace(Builder::detached().to_space(new, old_space));
}
