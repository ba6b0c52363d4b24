//! The table of times, and the ratios between contenders.

use crate::contender::Contender::{self, *};
use crate::program::Section;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// Each of ours is compared, row by row, with the fastest of these peers.
const COMPARISONS: [(Contender, &[Contender]); 14] = [
    (Cpu, &[Intel, IntelTwin, Pocl, PoclTwin]),
    (CpuGeneral, &[Intel, IntelTwin, Pocl, PoclTwin]),
    (Cpu, &[CpuSingle]),
    (Cpu, &[Loop]),
    (Cpu, &[Clang]),
    (CpuOpenmp, &[Cpu]),
    (Intel, &[IntelTwin]),
    (Pocl, &[PoclTwin]),
    (Nvidia, &[Nvcc]),
    (NvidiaGeneral, &[Nvcc]),
    (NvidiaOpenmp, &[Nvidia]),
    (NvidiaCold, &[NvccFirst]),
    (NvidiaFirst, &[NvccFirst]),
    (Vulkan, &[Nvcc]),
];

#[derive(Clone)]
struct Row {
    name: String,
    section: Section,
    seconds: BTreeMap<Contender, f64>,
}

#[derive(Default)]
pub struct Report {
    rows: Vec<Row>,
}

/// How many times as fast as its peers a contender is, in each row of the report.
struct Comparison {
    title: String,
    ratios: Vec<Option<f64>>,
    geometric_mean: Option<f64>,
}

impl Row {
    fn ratio(&self, ours: Contender, peers: &[Contender]) -> Option<f64> {
        let times = peers.iter().filter_map(|peer| self.seconds.get(peer));
        Some(times.copied().reduce(f64::min)? / self.seconds.get(&ours)?)
    }
}

pub fn geometric_mean(numbers: impl Iterator<Item = f64>) -> Option<f64> {
    let logarithms: Vec<_> = numbers.map(f64::ln).collect();
    let count = logarithms.len() as f64;
    (count > 0.0).then(|| (logarithms.iter().sum::<f64>() / count).exp())
}

impl Report {
    pub fn add(&mut self, section: Section, contender: Contender, times: Vec<(String, f64)>) {
        for (name, seconds) in times {
            let found = self.rows.iter().position(|row| row.name == name);
            let at = found.unwrap_or_else(|| {
                self.rows.push(Row {
                    name,
                    section,
                    seconds: BTreeMap::new(),
                });
                self.rows.len() - 1
            });
            self.rows[at].seconds.insert(contender, seconds);
        }
    }

    pub fn seconds(&self, name: &str, contender: Contender) -> Option<f64> {
        let row = self.rows.iter().find(|row| row.name == name)?;
        row.seconds.get(&contender).copied()
    }

    fn comparisons(&self) -> Vec<Comparison> {
        let compare = |(ours, peers): (Contender, &[Contender])| {
            let against = match peers {
                [only] => only.name(),
                _ => "opencl".to_owned(),
            };
            let kernels = self
                .rows
                .iter()
                .filter(|row| row.section == Section::Kernels);
            Comparison {
                title: format!("{}/{against}", ours.name()),
                ratios: self.rows.iter().map(|row| row.ratio(ours, peers)).collect(),
                geometric_mean: geometric_mean(kernels.filter_map(|row| row.ratio(ours, peers))),
            }
        };
        let mut all = Vec::from(COMPARISONS.map(compare));
        all.retain(|comparison| comparison.ratios.iter().any(Option::is_some));
        all
    }

    pub fn to_json(&self) -> Value {
        let seconds = self.rows.iter().map(|row| {
            let times = (row.seconds.iter()).map(|(who, seconds)| (who.name(), *seconds));
            (&row.name, Value::from_iter(times))
        });
        let speeds = self.comparisons().into_iter().map(|comparison| {
            let rows = self.rows.iter().zip(comparison.ratios);
            let rows = rows.filter_map(|(row, ratio)| Some((&row.name, ratio?)));
            let mean = comparison.geometric_mean;
            let entry = json!({ "rows": Value::from_iter(rows), "geometric_mean": mean });
            (comparison.title, entry)
        });
        json!({ "seconds": Value::from_iter(seconds), "speed": Value::from_iter(speeds) })
    }

    /// A column has its title, and then a cell for each row and one for the mean.
    fn write_table(&self, out: &mut fmt::Formatter, columns: &[Vec<String>]) -> fmt::Result {
        let names = self.rows.iter().map(|row| row.name.as_str());
        let has_mean = self.rows.iter().any(|row| row.section == Section::Kernels);
        let mean = has_mean.then_some("geometric mean");
        let names: Vec<_> = [""].into_iter().chain(names).chain(mean).collect();
        let width = names.iter().map(|name| name.len()).max().unwrap_or(0);
        for (at, name) in names.iter().enumerate() {
            write!(out, "{name:width$}")?;
            for column in columns {
                write!(out, "{:>1$}", column[at], column[0].len().max(9) + 2)?;
            }
            writeln!(out)?;
        }
        writeln!(out)
    }
}

fn column(title: String, cells: impl Iterator<Item = Option<f64>>, digits: usize) -> Vec<String> {
    let text = |cell: Option<f64>| cell.map_or("-".into(), |number| format!("{number:.digits$}"));
    [title].into_iter().chain(cells.map(text)).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for section in [Section::Kernels, Section::Surroundings, Section::Features] {
            let mut rows = self.rows.clone();
            rows.retain(|row| row.section == section);
            Self { rows }.write_section(out)?;
        }
        Ok(())
    }
}

impl Report {
    fn write_section(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let contenders: BTreeSet<_> = self
            .rows
            .iter()
            .flat_map(|row| row.seconds.keys())
            .collect();
        let times = contenders.into_iter().map(|contender| {
            let time = |row: &Row| row.seconds.get(contender).map(|seconds| seconds * 1e6);
            let kernels = self
                .rows
                .iter()
                .filter(|row| row.section == Section::Kernels);
            let mean = geometric_mean(kernels.filter_map(time));
            column(
                contender.name(),
                self.rows.iter().map(time).chain([mean]),
                1,
            )
        });
        let speeds = self.comparisons().into_iter().map(|comparison| {
            let cells = comparison
                .ratios
                .into_iter()
                .chain([comparison.geometric_mean]);
            column(comparison.title, cells, 2)
        });
        let tables = [
            ("Best time, in microseconds:", times.collect::<Vec<_>>()),
            (
                "Speed, in times the peer's (`opencl` is the fastest there):",
                speeds.collect(),
            ),
        ];
        for (title, columns) in tables.iter().filter(|table| !table.1.is_empty()) {
            writeln!(out, "{title}")?;
            self.write_table(out, columns)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_takes_each_kernels_fastest_peer_and_no_overhead() {
        let mut report = Report::default();
        for (section, name, times) in [
            (Section::Kernels, "a", [1.0, 8.0, 9.0]),
            (Section::Kernels, "b", [2.0, 5.0, 1.0]),
            (Section::Features, "c", [1.0; 3]),
        ] {
            for (contender, seconds) in [Cpu, Intel, PoclTwin].into_iter().zip(times) {
                report.add(section, contender, vec![(name.into(), seconds)]);
            }
        }
        let speed = &report.to_json()["speed"]["cpu/opencl"];
        assert_eq!(speed["rows"], json!({ "a": 8.0, "b": 0.5, "c": 1.0 }));
        assert!((speed["geometric_mean"].as_f64().unwrap() - 2.0).abs() < 1e-12);
    }
}
