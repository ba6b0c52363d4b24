//! Operations that touch no memory, and calls of LLVM's intrinsics.

use super::Emitter;
use crate::tiles;
use hipparcos_llvm::{FloatPredicate, IntPredicate, Opcode, Position, Type, Value};
use hipparcos_simt::divergence::Runs;

/// They only inform LLVM, about one thread.
const HINTS: [&str; 7] = [
    "llvm.assume",
    "llvm.lifetime.start",
    "llvm.lifetime.end",
    "llvm.experimental.noalias.scope.decl",
    "llvm.prefetch",
    "llvm.sideeffect",
    "llvm.donothing",
];

/// They have vector forms, overloaded on the first operand's type. Operands of another type,
/// such as the flag of `abs`, stay scalar.
const ELEMENTWISE: [&str; 38] = [
    "fma",
    "sqrt",
    "fabs",
    "copysign",
    "floor",
    "ceil",
    "trunc",
    "rint",
    "nearbyint",
    "roundeven",
    "round",
    "minnum",
    "maxnum",
    "minimum",
    "maximum",
    "canonicalize",
    "is.fpclass",
    "abs",
    "smin",
    "smax",
    "umin",
    "umax",
    "ctpop",
    "ctlz",
    "cttz",
    "bswap",
    "bitreverse",
    "fshl",
    "fshr",
    "sadd.sat",
    "uadd.sat",
    "ssub.sat",
    "usub.sat",
    "sadd.with.overflow",
    "uadd.with.overflow",
    "ssub.with.overflow",
    "usub.with.overflow",
    "umul.with.overflow",
];

impl Emitter<'_> {
    pub(super) fn operation(&mut self, at: Value) {
        let intrinsic = at.called_intrinsic();
        if intrinsic
            .as_ref()
            .is_some_and(|name| HINTS.contains(&name.as_str()))
        {
            return;
        }
        if let Some(place) = self.input.arrays.places.get(&at) {
            let base = self
                .builder
                .offset(self.gang.frame, Value::i64(place.offset));
            return self.define_bases(at, vec![base]);
        }
        if let Some(runs) = self.shape(at).runs() {
            return self.in_runs(at, runs);
        }
        let vector = match intrinsic {
            Some(name) => self.wide_intrinsic(at, &name),
            None if at.is(Opcode::Call) => self.wide_call(at),
            None => Some(self.wide_operation(at)),
        };
        match vector {
            Some(vector) => self.define(at, vector),
            None => self.replicate(at),
        }
    }

    /// Does the operation for each run's first lane. That lane may be inactive, so what the
    /// instruction promises about its operands holds only if they are uniform.
    fn in_runs(&mut self, at: Value, runs: Runs) {
        let length = runs.lanes(self.lanes());
        if at.ty().int_bits().is_some_and(|bits| runs.zeros >= bits) {
            return self.define_bases(
                at,
                vec![Value::zero(at.ty()); (self.lanes() / length) as usize],
            );
        }
        let is_uniform = at
            .operands()
            .iter()
            .all(|operand| self.shape(*operand).is_uniform());
        let operands: Vec<_> = at
            .operands()
            .into_iter()
            .map(|operand| self.bases(operand, length))
            .collect();
        let base = |run: usize| {
            let operands: Vec<_> = operands.iter().map(|bases| bases[run]).collect();
            match at.opcode().expect("an instruction") {
                opcode if opcode.is_integer_division() => {
                    self.divide_safely(opcode, operands[0], operands[1])
                }
                Opcode::Call | Opcode::ExtractValue | Opcode::InsertValue => {
                    self.copy_with(at, &operands)
                }
                _ if is_uniform && !operands.iter().all(|at| at.is_constant()) => {
                    self.copy_with(at, &operands)
                }
                Opcode::GetElementPtr => {
                    self.builder
                        .gep(at.indexed_type(), operands[0], &operands[1..])
                }
                _ if at.is_disjoint() => self.builder.add(operands[0], operands[1]),
                _ => self.builder.like(at, &operands, at.ty()),
            }
        };
        let bases = (0..(self.lanes() / length) as usize).map(base).collect();
        self.define_bases(at, bases);
    }

    fn wide_operation(&mut self, at: Value) -> Value {
        let (builder, operands) = (&self.builder, at.operands());
        match at.opcode().expect("an instruction") {
            opcode if opcode.is_integer_division() => self.divide(opcode, operands[0], operands[1]),
            Opcode::GetElementPtr => {
                let indices: Vec<_> = operands[1..]
                    .iter()
                    .map(|index| self.narrowest(*index))
                    .collect();
                let by_index = indices.iter().any(|index| index.ty().is_vector());
                let base = if by_index {
                    self.narrowest(operands[0])
                } else {
                    self.vector(operands[0])
                };
                builder.gep(at.indexed_type(), base, &indices)
            }
            Opcode::Select => self.choose(
                self.narrowest(operands[0]),
                self.vector(operands[1]),
                self.vector(operands[2]),
            ),
            Opcode::ExtractValue => at
                .indices()
                .into_iter()
                .fold(self.vector(operands[0]), |whole, index| {
                    builder.extract_value(whole, index)
                }),
            Opcode::InsertValue => self.insert(
                self.vector(operands[0]),
                self.vector(operands[1]),
                &at.indices(),
            ),
            opcode => {
                let vectors: Vec<_> = operands
                    .iter()
                    .map(|operand| self.vector(*operand))
                    .collect();
                match opcode {
                    Opcode::UIToFP if at.is_non_negative() => {
                        builder.cast(Opcode::SIToFP, vectors[0], self.wide_type(at.ty()))
                    }
                    _ => builder.like(at, &vectors, self.wide_type(at.ty())),
                }
            }
        }
    }

    fn insert(&self, whole: Value, member: Value, path: &[u32]) -> Value {
        let Some((index, rest)) = path.split_first() else {
            return member;
        };
        let inner = self.insert(self.builder.extract_value(whole, *index), member, rest);
        self.builder.insert_value(whole, inner, *index)
    }

    fn wide_call(&self, call: Value) -> Option<Value> {
        if let Some(product) = tiles::for_warp(self.input.module, call, self.input.processor) {
            let operands: Vec<_> = (call.arguments().into_iter())
                .map(|operand| self.builder.freeze(self.vector(operand)))
                .collect();
            return Some(self.builder.call(product, &operands));
        }
        let name = call.called_function()?.name();
        name.starts_with(crate::ELEMENTWISE_PREFIX).then(|| {
            let (name, operand) = (
                format!("{name}.{}", self.lanes()),
                self.vector(call.operand(0)),
            );
            let wide = self.builder.call_named(&name, operand.ty(), &[operand]);
            for attribute in call.callee().attributes(Position::Function) {
                wide.callee().add_attribute(Position::Function, attribute);
            }
            wide
        })
    }

    fn wide_intrinsic(&mut self, call: Value, name: &str) -> Option<Value> {
        let (arguments, short) = (call.arguments(), name.strip_prefix("llvm.")?);
        let first = arguments.first()?.ty();
        let widen = |at: &Value| {
            if at.ty() == first {
                self.vector(*at)
            } else {
                *at
            }
        };
        Some(match short {
            "fptosi.sat" | "fptoui.sat" => {
                self.saturate(self.vector(arguments[0]), call.ty(), short == "fptosi.sat")
            }
            "scmp" | "ucmp" => {
                let types = [self.wide_type(call.ty()), self.wide_type(first)];
                self.builder.intrinsic(
                    name,
                    &types,
                    &arguments.iter().map(widen).collect::<Vec<_>>(),
                )
            }
            _ if ELEMENTWISE.contains(&short) => self.builder.intrinsic(
                name,
                &[self.wide_type(first)],
                &arguments.iter().map(widen).collect::<Vec<_>>(),
            ),
            _ => return None,
        })
    }

    /// LLVM would convert lane by lane.
    fn saturate(&self, mut value: Value, to: Type, signed: bool) -> Value {
        let builder = &self.builder;
        if value.ty().scalar() == Type::half() {
            value = builder.fpext(value, self.wide_type(Type::float()));
        }
        let (bits, wide) = (to.int_bits().expect("an integer"), self.wide_type(to));
        let limit = 2_f64.powi((bits - u32::from(signed)) as i32);
        let largest = Value::wide_int(wide, u128::MAX >> (128 - bits + u32::from(signed)));
        let compare =
            |predicate, bound| builder.fcmp(predicate, value, Value::float(value.ty(), bound));
        let converted = builder.cast(
            if signed {
                Opcode::FPToSI
            } else {
                Opcode::FPToUI
            },
            value,
            wide,
        );
        let converted = builder.select(compare(FloatPredicate::Oge, limit), largest, converted);
        if !signed {
            return builder.select(
                compare(FloatPredicate::Ogt, 0.0),
                converted,
                Value::zero(wide),
            );
        }
        let converted = builder.select(
            compare(FloatPredicate::Olt, -limit),
            builder.not(largest),
            converted,
        );
        builder.select(
            compare(FloatPredicate::Ord, 0.0),
            converted,
            Value::zero(wide),
        )
    }

    /// Division by zero, and of the least number by minus one, must not trap.
    fn divide_safely(&self, opcode: Opcode, dividend: Value, divisor: Value) -> Value {
        let (builder, ty) = (&self.builder, divisor.ty());
        if divisor
            .as_i64()
            .is_some_and(|constant| constant != 0 && constant != -1)
        {
            return builder.binary(opcode, dividend, divisor);
        }
        let (dividend, divisor) = (builder.freeze(dividend), builder.freeze(divisor));
        let mut traps = builder.is_zero(divisor);
        if matches!(opcode, Opcode::SDiv | Opcode::SRem) {
            let least = Value::wide_int(ty, 1 << (ty.int_bits().expect("an integer").min(128) - 1));
            let equals = |a, b| builder.icmp(IntPredicate::Eq, a, b);
            traps = builder.or(
                traps,
                builder.and(equals(dividend, least), equals(divisor, Value::ones(ty))),
            );
        }
        builder.binary(
            opcode,
            dividend,
            builder.select(traps, Value::int(ty, 1), divisor),
        )
    }

    fn divide(&mut self, opcode: Opcode, dividend: Value, divisor: Value) -> Value {
        let (left, bits) = (
            self.vector(dividend),
            dividend.ty().int_bits().expect("an integer"),
        );
        let constant = divisor
            .as_i64()
            .filter(|constant| *constant != 0 && *constant != -1);
        if constant.is_some_and(|constant| bits <= 32 || constant.unsigned_abs().is_power_of_two())
        {
            return self.builder.binary(opcode, left, self.vector(divisor));
        }
        let right = self.narrowest(divisor);
        if bits <= 32 {
            return self.divide_in_doubles(opcode, left, right);
        }
        // Wide indices are nearly always small.
        let both = self.builder.or(left, self.vector(divisor));
        let large = self
            .builder
            .is_not_zero(self.builder.lshr(both, Value::int(both.ty(), 31)));
        let small = self
            .builder
            .is_zero(self.builder.and(self.bits(large), self.mask.bits));
        let narrow = |this: &mut Self| {
            let cut = |value: Value| {
                this.builder
                    .trunc(value, value.ty().with_scalar(Type::i32()))
            };
            let signed = if matches!(opcode, Opcode::UDiv | Opcode::SDiv) {
                Opcode::SDiv
            } else {
                Opcode::SRem
            };
            vec![this.builder.zext(
                this.divide_in_doubles(signed, cut(left), cut(right)),
                left.ty(),
            )]
        };
        let wide = |this: &mut Self| {
            this.each_lane(&[left, right], |this, lane| {
                vec![this.divide_safely(opcode, lane[0], lane[1])]
            })
        };
        self.fast_or_slow(small, 8, narrow, wide)[0]
    }

    /// No processor divides vectors of integers. Half a unit added to the dividend's magnitude
    /// keeps the quotient of 32-bit numbers further from any integer than two roundings move it.
    fn divide_in_doubles(&self, opcode: Opcode, left: Value, right: Value) -> Value {
        let builder = &self.builder;
        let signed = matches!(opcode, Opcode::SDiv | Opcode::SRem);
        let (to_double, from_double) = if signed {
            (Opcode::SIToFP, Opcode::FPToSI)
        } else {
            (Opcode::UIToFP, Opcode::FPToUI)
        };
        let convert =
            |value: Value| builder.cast(to_double, value, value.ty().with_scalar(Type::double()));
        let (dividend, divisor) = (convert(left), convert(right));
        let widen = |value: Value| {
            if value.ty().is_vector() {
                value
            } else {
                builder.splat(value, self.lanes())
            }
        };
        let quotient = if right.ty().is_vector() {
            builder.fdiv(dividend, divisor)
        } else {
            let mut half = Value::float(dividend.ty(), 0.5);
            if signed {
                half = builder.intrinsic("llvm.copysign", &[half.ty()], &[half, dividend]);
            }
            builder.fmul(
                builder.fadd(dividend, half),
                widen(builder.fdiv(Value::float(Type::double(), 1.0), divisor)),
            )
        };
        let quotient = builder.freeze(builder.cast(from_double, quotient, left.ty()));
        match opcode {
            Opcode::UDiv | Opcode::SDiv => quotient,
            _ => builder.sub(left, builder.mul(quotient, widen(right))),
        }
    }
}
