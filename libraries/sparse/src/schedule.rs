//! The order in which a triangle's rows can be solved. It is found on the host.
//!
//! A row's level is one more than that of any row that it needs, so the rows of a level are independent.

use crate::indices::download;
use crate::sparse::Operand;
use hipparcos_maths::{
    Argument, Device, Diagonal, Fill, Memory, Pointer, Result, Stream, THREADS, blocks_for,
    require, supported,
};

/// What the first zero pivot is if there is none.
pub const NO_ZERO: i32 = i32::MAX;

/// `kernels/solves.hip` has its twin.
#[repr(C)]
pub struct Levels {
    /// Each level's first turn.
    starts: Pointer,
    /// Each turn's row, and where its terms start.
    rows: Pointer,
    offsets: Pointer,
    /// Each term's column, and its entry in the matrix.
    columns: Pointer,
    entries: Pointer,
    /// Each row's entry on the diagonal, or -1.
    diagonals: Pointer,
    /// The first row with a zero pivot, and then the first with no diagonal.
    pub first_zero: Pointer,
}

impl Argument for Levels {}

pub struct Schedule {
    pub levels: Levels,
    /// The number of rows in each level.
    widths: Vec<i64>,
    _memory: Memory,
}

/// An entry's row and column.
fn coordinates(stream: Stream, operand: Operand) -> Result<Vec<(usize, usize)>> {
    let (stored, _memory) = operand.stored.with_pattern()?.with_row_indices(stream)?;
    let matrix = if operand.is_transposed {
        stored.transposed()
    } else {
        stored
    };
    let rows = download(stream, matrix.row_indices, matrix.count)?;
    let columns = download(stream, matrix.column_indices, matrix.count)?;
    let is_inside = |index: &i64| (0..matrix.rows).contains(&(index - matrix.base));
    require(
        rows.iter().chain(&columns).all(is_inside),
        "an index lies outside the matrix",
    )?;
    let from_zero = |index: i64| (index - matrix.base) as usize;
    Ok(rows
        .into_iter()
        .map(from_zero)
        .zip(columns.into_iter().map(from_zero))
        .collect())
}

/// Sorts numbers by their keys, keeping equal ones in order. Also gives where each key starts.
fn group(items: &[usize], groups: usize, key: impl Fn(usize) -> usize) -> (Vec<usize>, Vec<usize>) {
    let mut starts = vec![0; groups + 1];
    items.iter().for_each(|item| starts[key(*item) + 1] += 1);
    (0..groups).for_each(|group| starts[group + 1] += starts[group]);
    let (mut next, mut sorted) = (starts.clone(), vec![0; items.len()]);
    for item in items {
        let place = &mut next[key(*item)];
        sorted[*place] = *item;
        *place += 1;
    }
    (sorted, starts)
}

impl Schedule {
    /// `fill` is that of the operand, after any transposition. This waits for the stream.
    pub fn new(stream: Stream, operand: Operand, fill: Fill, diagonal: Diagonal) -> Result<Self> {
        let (order, columns) = operand.shape();
        require(order == columns, "the matrix is not square")?;
        supported(
            order.max(operand.stored.count) < i32::MAX.into(),
            "the matrix has too many entries",
        )?;
        let (order, all) = (order as usize, coordinates(stream, operand)?);
        let (mut diagonals, mut terms) = (vec![usize::MAX; order], Vec::new());
        for (entry, (row, column)) in all.iter().enumerate() {
            match row == column {
                true => diagonals[*row] = entry,
                false => terms.extend(((column < row) == (fill == Fill::Lower)).then_some(entry)),
            }
        }
        let (by_rows, starts) = group(&terms, order, |entry| all[entry].0);
        let mut level_of = vec![0; order];
        for turn in 0..order {
            let row = if fill == Fill::Lower {
                turn
            } else {
                order - 1 - turn
            };
            let needed = by_rows[starts[row]..starts[row + 1]]
                .iter()
                .map(|entry| level_of[all[*entry].1] + 1);
            level_of[row] = needed.max().unwrap_or(0);
        }
        let levels = level_of.iter().max().map_or(0, |last| last + 1);
        let (rows, level_starts) =
            group(&(0..order).collect::<Vec<_>>(), levels, |row| level_of[row]);
        let mut turn_of = level_of;
        rows.iter()
            .enumerate()
            .for_each(|(turn, row)| turn_of[*row] = turn);
        let (entries, offsets) = group(&by_rows, order, |entry| turn_of[all[entry].0]);
        let columns = entries.iter().map(|entry| all[*entry].1).collect();
        let missing = diagonals
            .iter()
            .position(|entry| *entry == usize::MAX && diagonal == Diagonal::Stored);
        let first_zero = vec![missing.unwrap_or(NO_ZERO as usize); 2];
        Self::upload([
            level_starts,
            rows,
            offsets,
            columns,
            entries,
            diagonals,
            first_zero,
        ])
    }

    /// The arrays are those of [`Levels`].
    fn upload(arrays: [Vec<usize>; 7]) -> Result<Self> {
        let numbers: Vec<_> = arrays
            .iter()
            .flatten()
            .map(|number| *number as i32)
            .collect();
        let memory = Memory::holding(&numbers)?;
        let start = |array: usize| {
            memory.offset(arrays[..array].iter().map(|it| 4 * it.len() as i64).sum())
        };
        let [
            starts,
            rows,
            offsets,
            columns,
            entries,
            diagonals,
            first_zero,
        ] = std::array::from_fn(start);
        Ok(Self {
            levels: Levels {
                starts,
                rows,
                offsets,
                columns,
                entries,
                diagonals,
                first_zero,
            },
            widths: arrays[0]
                .windows(2)
                .map(|pair| (pair[1] - pair[0]) as i64)
                .collect(),
            _memory: memory,
        })
    }

    /// Calls `launch` with a number of blocks and a range of levels. A wide level has a grid to
    /// itself, and a run of narrow ones shares one block.
    pub fn run(
        &self,
        stream: Stream,
        columns: i64,
        launch: impl Fn(i64, i64, i64) -> Result,
    ) -> Result {
        let zero = self.levels.first_zero;
        stream.copy(zero, zero.offset(4), 4)?;
        let most_for_one_block = if Device::current()?.is_cpu {
            8 * THREADS
        } else {
            2 * THREADS
        };
        let is_narrow = |width: &i64| width * columns <= most_for_one_block;
        let mut first = 0;
        for run in self
            .widths
            .chunk_by(|one, next| is_narrow(one) && is_narrow(next))
        {
            let blocks = if is_narrow(&run[0]) {
                1
            } else {
                blocks_for(run[0] * columns, THREADS)
            };
            launch(blocks, first, first + run.len() as i64)?;
            first += run.len() as i64;
        }
        Ok(())
    }
}
