//! Words a launch's findings. The first of each is written at once, since the program may crash
//! or hang next; its repeats are only counted.

use super::Access;
use super::order::Touch;
use crate::code::Code;
use crate::scalar::coordinates;
use hipparcos_job::cpu_abi::{Action, Array, Site, Thread};
use hipparcos_trace::finding::{self, Finding, Kind, Place, Record};
use std::collections::HashMap;
use std::sync::Arc;

pub struct Report {
    code: Arc<Code>,
    repeats: HashMap<(Kind, u32), Finding>,
}

impl Report {
    pub fn new(code: &Arc<Code>) -> Self {
        Self {
            code: Arc::clone(code),
            repeats: HashMap::new(),
        }
    }

    /// `word` fills in what is particular to the finding.
    #[cold]
    pub fn add(&mut self, kind: Kind, thread: &Thread, site: u32, word: impl FnOnce(&mut Finding)) {
        if let Some(repeated) = self.repeats.get_mut(&(kind, site)) {
            repeated.count += 1;
            return;
        }
        let details = &self.code.facts.sites[site as usize];
        let mut finding = Finding {
            kind,
            message: String::new(),
            count: 1,
            kernel: Some(self.code.name.clone()),
            site,
            at: Some(Place {
                block: thread.block_index,
                thread: thread.index,
                lines: details.lines.clone(),
            }),
            other: None,
            array: match &details.array {
                Some(Array::Shared { name, .. }) => Some(name.clone()),
                _ => None,
            },
            allocation: None,
        };
        word(&mut finding);
        send(finding.clone());
        finding.count = 0;
        self.repeats.insert((kind, site), finding);
    }
}

impl Drop for Report {
    fn drop(&mut self) {
        let repeated = self.repeats.values().filter(|finding| finding.count > 0);
        repeated.cloned().for_each(send);
    }
}

fn send(finding: Finding) {
    finding::report(Record::Finding(finding.into()));
}

/// Completes the message of a race, which starts with the later access.
pub fn add_other_side(finding: &mut Finding, thread: &Thread, earlier: &Touch, sites: &[Site]) {
    let site = &sites[earlier.site as usize];
    let block = coordinates(earlier.block.into(), thread.launch.grid);
    let lack = match block == thread.block_index {
        true => "no barrier since another thread's",
        false => "no fence and signal since another block's",
    };
    finding.message += &format!(", with {lack} {}", verb(site));
    finding.other = Some(Place {
        block,
        thread: coordinates(earlier.thread.into(), thread.launch.block),
        lines: site.lines.clone(),
    });
}

pub fn verb(site: &Site) -> &'static str {
    match site.action {
        Action::Read => "read",
        Action::Write => "write",
        Action::Update => "atomic update",
        Action::WarpCall => "warp call",
        Action::Fence => "fence",
    }
}

/// Such as "write of 4 bytes at offset 400 of an allocation of 400 bytes".
pub fn within(access: &Access, site: &Site, what: &str, start: u64, bytes: u64) -> String {
    let offset = access.address.wrapping_sub(start) as i64;
    let (verb, size) = (verb(site), count_bytes(access.bytes));
    format!(
        "{verb} of {size} at offset {offset} of {what} of {}",
        count_bytes(bytes)
    )
}

pub fn count_bytes(bytes: u64) -> String {
    format!("{bytes} byte{}", if bytes == 1 { "" } else { "s" })
}

/// Reports the allocation at `address` as never freed, if the checker is on.
pub fn report_leak(address: u64) {
    let Some(allocation) = super::memory().and_then(|memory| memory.around(address)) else {
        return;
    };
    let finding = Finding {
        kind: Kind::Leak,
        message: format!(
            "an allocation of {} is never freed",
            count_bytes(allocation.bytes)
        ),
        count: 1,
        kernel: None,
        site: 0,
        at: None,
        other: None,
        array: None,
        allocation: Some(allocation.describe()),
    };
    send(finding);
}
