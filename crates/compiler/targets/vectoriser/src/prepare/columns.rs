//! Transposes a shared array whose lanes mostly read down its columns, as in
//! `tile[threadIdx.x][k]`, so that those accesses are contiguous instead of gathers.
//!
//! The cell at `row * width + column` moves to `column * height + row`. That holds for any index
//! within the array, also one that runs past the end of its row.

use crate::analysis::Analysis;
use crate::analysis::address;
use crate::analysis::groups::MOST_MEMBERS;
use hipparcos_ir::{Result, kernel_function, shared, space};
use hipparcos_llvm::{Builder, DataLayout, IntPredicate, Module, Opcode, Type, Value};
use hipparcos_simt::addresses::Address;
use hipparcos_simt::addresses::Term;
use hipparcos_simt::divergence::Divergence;
use std::collections::BTreeSet;

/// A loop is taken to run this many rounds.
const ROUNDS: f64 = 8.0;
/// Stands for a store while its bounds are looked into.
const PROBE: &str = "hipparcos.in_bounds";

/// Returns whether anything changed, which outdates the analysis.
pub fn transpose(module: &Module, analysis: &Analysis, layout: &DataLayout) -> Result<bool> {
    let kernel = kernel_function(module)?;
    let mut changed = false;
    let is_fixed =
        |at: &Value| at.ty().address_space() == Some(space::SHARED) && at.name() != shared::DYNAMIC;
    let plan = |variable| {
        let accesses = Access::all_of(variable, kernel, analysis, layout)?;
        let tile = Tile::best(variable, &accesses, &analysis.shapes, layout)?;
        Some((tile, accesses))
    };
    for (tile, accesses) in module
        .variables()
        .into_iter()
        .filter(is_fixed)
        .filter_map(plan)
    {
        if tile.holds_all_stores(module, &accesses)? {
            accesses
                .iter()
                .for_each(|at| tile.redirect(at, &analysis.shapes));
            changed = true;
        }
    }
    Ok(changed)
}

struct Access {
    instruction: Value,
    /// From the variable's start, in cells of the access's size.
    terms: Vec<Term>,
    offset: i64,
    bytes: i64,
    /// How often it probably runs.
    weight: f64,
}

impl Access {
    /// `None` if the variable's address is used for anything else, or if its cells differ in size.
    fn all_of(
        variable: Value,
        kernel: Value,
        analysis: &Analysis,
        layout: &DataLayout,
    ) -> Option<Vec<Self>> {
        let (mut pending, mut accesses) = (vec![variable], Vec::new());
        while let Some(pointer) = pending.pop() {
            for user in pointer.users() {
                let times = user.operands().iter().filter(|at| **at == pointer).count();
                match user.expression_opcode()? {
                    Opcode::GetElementPtr | Opcode::AddrSpaceCast => pending.push(user),
                    _ if user.address() == Some(pointer)
                        && times == 1
                        && user.function() == kernel =>
                    {
                        accesses.push(Self::new(user, analysis, layout)?)
                    }
                    _ => return None,
                }
            }
        }
        let alike = accesses.windows(2).all(|two| two[0].bytes == two[1].bytes);
        alike.then_some(accesses)
    }

    fn new(instruction: Value, analysis: &Analysis, layout: &DataLayout) -> Option<Self> {
        let Address { terms, offset, .. } =
            address::from_variable(instruction.address()?, &analysis.shapes, layout);
        let bytes = layout.store_size(instruction.accessed_type()) as i64;
        let cells = |distance: i64| (distance.checked_rem(bytes)? == 0).then(|| distance / bytes);
        let in_cells = |term: Term| cells(term.scale).map(|scale| Term { scale, ..term });
        let block = analysis.flow.find(instruction.block())?;
        Some(Self {
            instruction,
            terms: terms.into_iter().map(in_cells).collect::<Option<_>>()?,
            offset: cells(offset)?,
            bytes,
            weight: ROUNDS.powi(analysis.loops.around(block).count() as i32),
        })
    }

    /// The terms that count whole rows, in rows, and the others.
    fn split(&self, width: i64) -> (Vec<Term>, Vec<Term>) {
        let (mut rows, rest): (Vec<Term>, _) =
            self.terms.iter().partition(|term| term.scale % width == 0);
        rows.iter_mut().for_each(|term| term.scale /= width);
        (rows, rest)
    }

    /// The rows from one lane to the next, if the lanes of a run stay in one column.
    fn rows_apart(&self, width: i64, shapes: &Divergence) -> Option<i64> {
        let (rows, rest) = self.split(width);
        let stride = |term: &Term| {
            shapes
                .shape(term.value)
                .runs()?
                .stride
                .checked_mul(term.scale)
        };
        let stays = rest.iter().all(|term| stride(term) == Some(0));
        let add = |sum: i64, term| sum.checked_add(stride(term)?);
        rows.iter().try_fold(0, add).filter(|_| stays)
    }
}

#[derive(Clone, Copy)]
struct Tile {
    variable: Value,
    width: i64,
    height: i64,
}

impl Tile {
    fn best(
        variable: Value,
        accesses: &[Access],
        shapes: &Divergence,
        layout: &DataLayout,
    ) -> Option<Self> {
        let (bytes, cell) = (
            layout.size(variable.value_type()) as i64,
            accesses.first()?.bytes,
        );
        let terms = accesses.iter().flat_map(|access| &access.terms);
        let widths: BTreeSet<i64> = terms.filter_map(|term| term.scale.checked_abs()).collect();
        let tiles = (widths.into_iter())
            .filter(|width| (2..bytes / cell).contains(width) && bytes % (width * cell) == 0)
            .map(|width| Self {
                variable,
                width,
                height: bytes / cell / width,
            });
        tiles
            .map(|tile| (tile.gain(accesses, shapes), tile))
            .filter(|(gain, _)| *gain > 0.0)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, tile)| tile)
    }

    /// In gathers. A new one counts twice, as the weights are guesses.
    fn gain(self, accesses: &[Access], shapes: &Divergence) -> f64 {
        let gain = |access: &Access| match access.rows_apart(self.width, shapes) {
            Some(0) => 0.0,
            // Short rows are moved whole and shuffled, which is cheaper than a gather.
            Some(-1 | 1) if self.width <= MOST_MEMBERS => 0.2,
            Some(-1 | 1) => 1.0,
            _ => -2.0,
        };
        accesses.iter().map(|at| at.weight * gain(at)).sum()
    }

    /// Whether LLVM can prove it. A program that writes past its array may get by on a GPU, and
    /// here would overwrite the next column.
    fn holds_all_stores(self, module: &Module, accesses: &[Access]) -> Result<bool> {
        for store in accesses
            .iter()
            .filter(|at| !at.instruction.is(Opcode::Load))
        {
            let builder = Builder::before(store.instruction);
            let cell = sum(&builder, &store.terms, store.offset, Type::i64());
            let cells = Value::signed(Type::i64(), self.width * self.height);
            builder.call_named(
                PROBE,
                Type::void(),
                &[builder.icmp(IntPredicate::Ult, cell, cells)],
            );
        }
        let trial = module.clone();
        if let Some(probe) = module.function(PROBE) {
            probe.users().into_iter().for_each(Value::erase);
            probe.erase();
        }
        trial.run("function(correlated-propagation,instsimplify)")?;
        let probes = trial.function(PROBE).map_or(Vec::new(), Value::users);
        Ok(probes.iter().all(|at| at.operand(0).as_u64() == Some(1)))
    }

    fn redirect(self, access: &Access, shapes: &Divergence) {
        let (builder, instruction) = (Builder::before(access.instruction), access.instruction);
        let (rows, rest) = access.split(self.width);
        let moved = if access.rows_apart(self.width, shapes).is_some() {
            // The lanes' own terms stay apart from the division, so that they keep their stride.
            let rest = sum(
                &builder,
                &rest,
                access.offset.rem_euclid(self.width),
                Type::i64(),
            );
            let rows = sum(
                &builder,
                &rows,
                access.offset.div_euclid(self.width),
                Type::i64(),
            );
            builder.add(rows, self.place_of(&builder, rest))
        } else {
            let cell = sum(&builder, &access.terms, access.offset, Type::i32());
            self.place_of(&builder, cell)
        };
        let old = instruction.address().expect("an access");
        let new = builder.gep(
            Type::i8().array(access.bytes as u64),
            self.variable,
            &[moved],
        );
        let space = old.ty().address_space().expect("a pointer");
        instruction.replace_operand(old, builder.to_space(new, space));
        instruction.set_alignment(
            instruction
                .alignment()
                .min(1 << access.bytes.trailing_zeros()),
        );
    }

    /// Where a cell moves to, also if its number is negative: the rows are added afterwards.
    fn place_of(self, builder: &Builder, cell: Value) -> Value {
        let constant = |number: i64| Value::signed(cell.ty(), number);
        let remainder = builder.binary(Opcode::SRem, cell, constant(self.width));
        let is_before = builder.icmp(IntPredicate::Slt, remainder, constant(0));
        let borrow = builder.zext(is_before, cell.ty());
        let row = builder.sub(
            builder.binary(Opcode::SDiv, cell, constant(self.width)),
            borrow,
        );
        let column = builder.add(remainder, builder.mul(borrow, constant(self.width)));
        builder.add(builder.mul(column, constant(self.height)), row)
    }
}

fn sum(builder: &Builder, terms: &[Term], offset: i64, ty: Type) -> Value {
    let total = terms.iter().fold(Value::zero(ty), |total, term| {
        let index = builder.resize(term.value, ty, term.signed);
        builder.add(total, builder.mul(index, Value::signed(ty, term.scale)))
    });
    builder.add(total, Value::signed(ty, offset))
}
