//! Tries the driver's operations on floating-point numbers, in the modes that kernels ask for.

use super::shader::{Built, Probe, run};
use crate::context::Context;
use crate::offer::{Options, present};
use hipparcos_backend_spirv::Ability;
use hipparcos_container::WARP_SIZE;
use hipparcos_device::Result;
use hipparcos_spirv_editor::{Approximation, fma_by_dot};
use rspirv::dr::Operand;
use rspirv::spirv::{Capability, Decoration, ExecutionMode, GlslStd450Op, Word};

#[derive(Clone, Copy)]
enum Operation {
    Fma,
    Product,
    /// The product of the first two, and the third times one.
    Dot,
    Least,
    Approximate(Approximation),
}

/// Three operands, each in a word. The result replaces the first.
type Operands = [u64; 3];

/// The bits of a type, an operation on it, and the operands with the right result.
struct Case(u32, Operation, Operands, u64);

/// A tie that only the addend decides, the halving of a subnormal number by a product, and by `fma`.
/// Then the first and the third by a dot product, and a minimum that is subnormal.
fn cases(bits: u32) -> [Case; 6] {
    let (fraction_bits, sign) = match bits {
        16 => (10, 1 << 15),
        32 => (23, 1 << 31),
        _ => (52, 1 << 63),
    };
    let unit: u64 = 1 << fraction_bits;
    let (one, tiny) = (sign / 2 - unit, sign | unit);
    // So large a product leaves no room for the addend in a `float`.
    let large = sign - 2 * unit + unit / 2;
    [
        Case(bits, Operation::Fma, [large, one + 1, tiny], large + 1),
        Case(bits, Operation::Product, [6, one - unit, 0], 3),
        Case(bits, Operation::Fma, [6, one - unit, 1], 4),
        Case(bits, Operation::Dot, [large, one + 1, tiny], large + 1),
        Case(bits, Operation::Dot, [6, one - unit, 1], 4),
        Case(bits, Operation::Least, [one, 6, 0], 6),
    ]
}

fn widths(options: Options) -> Vec<u32> {
    present([(16, options.halves), (32, true), (64, options.doubles)])
}

/// What the driver shows of its arithmetic.
pub fn arithmetic(context: &Context) -> Result<Vec<Ability>> {
    let options = context.logical.options();
    let mut all = Vec::from_iter(widths(options).into_iter().flat_map(cases));
    // Only floats are tried by dot products.
    for case in all
        .iter_mut()
        .filter(|case| case.0 != 32 && matches!(case.1, Operation::Dot))
    {
        case.1 = Operation::Fma;
    }
    let operations = Vec::from_iter(all.iter().map(|case| (case.0, case.1)));
    let mut operands = Vec::from_iter(all.iter().flat_map(|case| [case.2; WARP_SIZE as usize]));
    evaluate(context, &operations, &mut operands)?;
    let results = all.iter().zip(operands.chunks(WARP_SIZE as usize));
    let holds = |bits: u32| {
        let mut own = results.clone().filter(|(case, _)| case.0 == bits);
        [(); 6].map(|()| {
            own.next()
                .is_some_and(|(case, got)| got[0][0] == case.3 || super::is_idle())
        })
    };
    let [halves, floats, doubles] = [16, 32, 64].map(holds);
    Ok(present([
        (Ability::Halves, halves[..3] == [true; 3]),
        (Ability::HalfSubnormals, options.keeps_subnormals(16)),
        (Ability::FusesFloats, floats[0]),
        (
            Ability::FloatSubnormals,
            options.keeps_subnormals(32) && floats[1],
        ),
        (Ability::SubnormalFma, floats[2]),
        (Ability::SubnormalDots, !floats[2] && floats[3] && floats[4]),
        (
            Ability::SubnormalExtremes,
            floats[5] && (doubles[5] || !options.doubles),
        ),
        (Ability::FusesDoubles, doubles[0]),
        (
            Ability::DoubleSubnormals,
            options.keeps_subnormals(64) && doubles[1] && doubles[2],
        ),
    ]))
}

/// Each function has an equal share of the pairs, and replaces the first of each by its result.
pub fn approximate(
    context: &Context,
    functions: &[Approximation],
    pairs: &mut [[f32; 2]],
) -> Result<()> {
    let operations = Vec::from_iter(functions.iter().map(|it| (32, Operation::Approximate(*it))));
    let each = pairs.len() / functions.len();
    let scaled = Vec::from_iter(
        (pairs.iter().enumerate()).map(|(index, [x, _])| scale(functions[index / each], *x)),
    );
    let widened = |([_, y], (x, _)): (&[f32; 2], &(f32, _))| {
        [*x, *y, 0.0].map(|number| number.to_bits().into())
    };
    let mut operands = Vec::from_iter(pairs.iter().zip(&scaled).map(widened));
    evaluate(context, &operations, &mut operands)?;
    for ((pair, [result, ..]), (_, restore)) in pairs.iter_mut().zip(operands).zip(scaled) {
        pair[0] = restore(f32::from_bits(result as u32));
    }
    Ok(())
}

/// A shader keeps subnormal numbers away from these functions in the same way. Gives the operand,
/// and what to do with the result.
fn scale(function: Approximation, x: f32) -> (f32, fn(f32) -> f32) {
    const LARGE: f32 = (1 << 24) as f32;
    let is_tiny = x.abs() < f32::MIN_POSITIVE;
    match function {
        Approximation::Exp2 if x < -126.0 => (x + 24.0, |result| result / LARGE),
        Approximation::Log2 if is_tiny => (x * LARGE, |result| result - 24.0),
        Approximation::Root if is_tiny => (x * LARGE, |result| result / LARGE.sqrt()),
        Approximation::InverseRoot if is_tiny => (x * LARGE, |result| result * LARGE.sqrt()),
        _ => (x, |result| result),
    }
}

fn evaluate(
    context: &Context,
    operations: &[(u32, Operation)],
    operands: &mut [Operands],
) -> Result<()> {
    let threads = operands.len() / operations.len();
    let shader = shader(context.logical.options(), operations, threads);
    run(context, shader, threads, operands.as_flattened_mut())
}

fn shader(options: Options, operations: &[(u32, Operation)], threads: usize) -> Built<Vec<u8>> {
    let mut probe = Probe::new(3)?;
    ask_for_modes(&mut probe, options);
    let functions = probe.out.ext_inst_import("GLSL.std.450");
    for (&(bits, operation), first) in operations.iter().zip((0..).step_by(3 * threads)) {
        let (number, integer) = (
            probe.out.type_float(bits, None),
            probe.out.type_int(bits, 0),
        );
        let mut operands = [0; 3];
        for (operand, index) in operands.iter_mut().zip(first..) {
            let loaded = probe.load(index, bits)?;
            *operand = probe.out.bitcast(number, None, loaded)?;
        }
        let result = compute(&mut probe, functions, number, operation, operands)?;
        probe.out.decorate(result, Decoration::NoContraction, []);
        let result = probe.out.bitcast(integer, None, result)?;
        probe.store(first, bits, result)?;
    }
    probe.finish()
}

fn ask_for_modes(Probe { out, main, .. }: &mut Probe, options: Options) {
    let capabilities = [
        (Capability::Float16, options.halves),
        (Capability::Float64, options.doubles),
        (Capability::SignedZeroInfNanPreserve, true),
        (
            Capability::DenormPreserve,
            options.subnormals.contains(&true),
        ),
        (Capability::RoundingModeRTE, options.halves),
    ];
    (present(capabilities).into_iter()).for_each(|capability| out.capability(capability));
    for bits in widths(options) {
        let modes = [
            (ExecutionMode::SignedZeroInfNanPreserve, true),
            (
                ExecutionMode::DenormPreserve,
                options.keeps_subnormals(bits),
            ),
            (ExecutionMode::RoundingModeRTE, bits == 16),
        ];
        (present(modes).into_iter()).for_each(|mode| out.execution_mode(*main, mode, [bits]));
    }
}

fn compute(
    Probe { out, .. }: &mut Probe,
    functions: Word,
    number: Word,
    operation: Operation,
    [x, y, z]: [Word; 3],
) -> Built<Word> {
    use {Approximation::*, Operation::*};
    let (function, operands) = match operation {
        Product => return out.f_mul(number, None, x, y),
        Approximate(Quotient) => return out.f_div(number, None, x, y),
        Approximate(Reciprocal) => {
            let one = out.constant_bit32(number, 1_f32.to_bits());
            return out.f_div(number, None, one, x);
        }
        Dot => return fma_by_dot(out, number, [x, y, z]),
        Least => (GlslStd450Op::NMin, &[x, y][..]),
        Fma => (GlslStd450Op::Fma, &[x, y, z][..]),
        Approximate(Cosine) => (GlslStd450Op::Cos, &[x][..]),
        Approximate(Sine) => (GlslStd450Op::Sin, &[x][..]),
        Approximate(Exp2) => (GlslStd450Op::Exp2, &[x][..]),
        Approximate(Log2) => (GlslStd450Op::Log2, &[x][..]),
        Approximate(InverseRoot) => (GlslStd450Op::InverseSqrt, &[x][..]),
        Approximate(Root) => (GlslStd450Op::Sqrt, &[x][..]),
    };
    let operands = operands.iter().copied().map(Operand::IdRef);
    out.ext_inst(number, None, functions, function as u32, operands)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_host_passes_each_case_and_an_unfused_fma_fails_the_first() {
        for (index, Case(_, _, operands, right)) in cases(32).into_iter().take(3).enumerate() {
            let [x, y, z] = operands.map(|bits| f32::from_bits(bits as u32));
            assert_eq!(u64::from(x.mul_add(y, z).to_bits()), right);
            assert_eq!(u64::from((x * y + z).to_bits()) == right, index > 0);
        }
        for Case(_, _, operands, right) in cases(64).into_iter().take(3) {
            let [x, y, z] = operands.map(f64::from_bits);
            assert_eq!(x.mul_add(y, z).to_bits(), right);
        }
    }
}
