//! Queues and the pool, with closures in place of kernels.

use crate::pool::{self, Pool};
use crate::queue::CpuQueue;
use crate::task::{Claims, Waiting, Work};
use hipparcos_device::{Error, ErrorKind, Extent, Queue, Region, Result};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

struct Parts<F>(u64, Waiting, F);

impl<F: Fn(u64) -> Result<()> + Send + Sync> Work for Parts<F> {
    fn parts(&self) -> u64 {
        self.0
    }

    fn run(&self, source: &mut Claims) -> Result<()> {
        source.flatten().try_for_each(&self.2)
    }

    fn waiting(&self) -> Waiting {
        self.1
    }
}

fn queue() -> CpuQueue {
    CpuQueue::new(Pool::get(), 0)
}

/// Queues `parts` calls of `run`, each with the counter.
fn submit(
    queue: &CpuQueue,
    (parts, waiting): (u64, Waiting),
    counter: &Arc<AtomicU64>,
    run: impl Fn(&AtomicU64) + Send + Sync + 'static,
) {
    let counter = Arc::clone(counter);
    let part = move |_| {
        run(&counter);
        Ok(())
    };
    queue.submit(Parts(parts, waiting, part), false);
}

fn count(counter: &AtomicU64) {
    counter.fetch_add(1, SeqCst);
}

fn wait_until(counter: &AtomicU64, value: u64) {
    while counter.load(SeqCst) < value {
        std::thread::sleep(std::time::Duration::from_micros(200));
    }
}

#[test]
fn fences_order_commands_across_queues() {
    let (queues, counter) = ([queue(), queue(), queue()], Arc::default());
    let (mut total, mut last) = (0, queues[0].signal(false).unwrap());
    let out_of_turn = Arc::new(AtomicU64::new(0));
    for round in 0..3000_u64 {
        let (queue, parts) = (&queues[(round * round / 7 % 3) as usize], 1 + round % 40);
        let (turn, out_of_turn) = (total..total + parts, Arc::clone(&out_of_turn));
        queue.wait(&last).unwrap();
        submit(queue, (parts, Waiting::Never), &counter, move |counter| {
            out_of_turn.fetch_add(
                (!turn.contains(&counter.fetch_add(1, SeqCst))).into(),
                SeqCst,
            );
        });
        (total, last) = (total + parts, queue.signal(round % 5 == 0).unwrap());
        if round % 97 == 0 {
            last.wait().unwrap();
        }
    }
    last.wait().unwrap();
    assert_eq!((counter.load(SeqCst), out_of_turn.load(SeqCst)), (total, 0));
}

#[test]
fn a_command_starts_without_a_later_call() {
    let (queue, counter) = (queue(), Arc::default());
    submit(&queue, (100, Waiting::Never), &counter, count);
    wait_until(&counter, 100);
    assert_eq!(queue.finish(), Ok(()));
}

#[test]
fn parts_that_wait_for_each_other_all_get_a_thread() {
    let parts = pool::processors() as u64 * u64::from(pool::RESIDENT_BLOCKS);
    for waiting in [Waiting::Maybe(parts as usize), Waiting::ForAll] {
        let (queue, counter) = (queue(), Arc::default());
        submit(&queue, (parts, waiting), &counter, move |counter| {
            count(counter);
            wait_until(counter, parts);
        });
        queue.finish().unwrap();
        assert_eq!(counter.load(SeqCst), parts);
    }
}

#[test]
fn a_queue_runs_while_another_takes_every_processor() {
    let (waiter, setter, flag) = (queue(), queue(), Arc::default());
    submit(&waiter, (1000, Waiting::Never), &flag, |flag| {
        wait_until(flag, 1)
    });
    std::thread::sleep(std::time::Duration::from_millis(10));
    submit(&setter, (1, Waiting::Never), &flag, count);
    assert_eq!((waiter.finish(), setter.finish()), (Ok(()), Ok(())));
}

#[test]
fn a_fault_stops_later_work_and_spares_earlier_fences() {
    let (queue, counter) = (queue(), Arc::default());
    let fault = Error::new(ErrorKind::IllegalAddress, "part 70");
    let (before, error) = (queue.signal(false).unwrap(), fault.clone());
    let fail_once = move |part| {
        if part == 70 {
            Err(error.clone())
        } else {
            Ok(())
        }
    };
    queue.submit(Parts(1000, Waiting::Never, fail_once), false);
    submit(&queue, (10, Waiting::Never), &counter, count);
    assert_eq!((queue.finish(), before.wait()), (Err(fault), Ok(())));
    assert_eq!(counter.load(SeqCst), 0);
}

#[test]
fn a_fault_passes_to_the_queues_that_wait_for_it() {
    let ([leader, early, late], gate) = ([queue(), queue(), queue()], Arc::default());
    let fault = Error::new(ErrorKind::IllegalAddress, "the leader's");
    submit(&leader, (1, Waiting::Never), &gate, |gate| {
        wait_until(gate, 1)
    });
    let error = fault.clone();
    leader.submit(Parts(1, Waiting::Never, move |_| Err(error.clone())), false);
    let fence = leader.signal(false).unwrap();
    early.wait(&fence).unwrap();
    count(&gate);
    assert_eq!(early.finish(), Err(fault.clone()));
    assert_eq!(late.wait(&fence), Err(fault));
}

#[test]
fn boxes_are_filled_and_copied_across_parts() {
    let extent = Extent {
        row_bytes: 50_002,
        rows: 5,
        slices: 3,
    };
    let region = |memory: &mut [u8], row_pitch: usize| Region {
        address: memory.as_mut_ptr() as u64,
        row_pitch,
        slice_pitch: 6 * row_pitch,
        kind: None,
    };
    let (mut from, mut to, queue) = (vec![9; 18 * 60_000], vec![0; 18 * 51_000], queue());
    let (source, target) = (region(&mut from, 60_000), region(&mut to, 51_000));
    // SAFETY: the vectors hold the boxes, and outlive the queue's work.
    unsafe {
        queue.fill(source, &[1, 2], extent).unwrap();
        queue.copy(target, source, extent).unwrap();
    }
    queue.finish().unwrap();
    for (at, byte) in to.into_iter().enumerate() {
        let inside = at / 51_000 % 6 < 5 && at % 51_000 < 50_002;
        assert_eq!(byte, if inside { 1 + at as u8 % 2 } else { 0 }, "at {at}");
    }
}
