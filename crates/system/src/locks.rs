//! Locks with ranks, which debug builds check.
//!
//! A thread takes locks in the order of [`rank`], so no two threads can wait for each other. It
//! holds none while it waits for a device, compiles, or runs the program's own functions.
//!
//! What is made once, such as a kernel's code, lies in a [`OnceCell`], for which only the threads
//! that need it wait.
//!
//! The first ranks are *turns*. A turn keeps one thread's commands together as they go to a
//! driver, which may wait before it takes them. Only a thread whose own commands must not come
//! between them asks for it.

pub use once_cell::sync::OnceCell;
pub use parking_lot::Condvar;
use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

pub trait Rank {
    const NUMBER: u32;
}

macro_rules! ranks {
    ($($(#[$documentation:meta])* $name:ident,)*) => {
        enum Number { $($name,)* }
        const NAMES: &[&str] = &[$(stringify!($name),)*];

        /// In the order in which they are taken.
        pub mod rank {
            $(
                $(#[$documentation])*
                pub struct $name;
                impl super::Rank for $name {
                    const NUMBER: u32 = super::Number::$name as u32;
                }
            )*
        }
    };
}

ranks! {
    /// The turn to queue a launch of one executable graph.
    GraphTurn,
    /// The turn to queue a command with one stream's block of services.
    ServicesTurn,
    /// The turn to start a kernel that may spin on one NVIDIA device, or to load code while none does.
    SpinnersTurn,
    /// Reserved addresses, and what is mapped there.
    Reservations,
    /// A stream's place in a capture.
    Branch,
    /// The streams of a capture.
    Capture,
    /// The nodes and edges of a graph or of an executable one.
    Graph,
    /// The state of a pool, or of a graph's memory.
    Pool,
    /// A list or a cache that makes its entries while it is locked.
    Collection,
    /// A stream's backlog, and what it keeps alive.
    Stream,
    /// The commands of a traced queue whose times are not yet known.
    Timeline,
    /// The coarse-grained memory that an OpenCL device has been handed.
    Lending,
    /// A SPIR-V queue's argument blocks.
    Staging,
    /// The arguments that a SPIR-V kernel has been given.
    Arguments,
    /// The last launch of a Level Zero device that must have it to itself.
    Cooperation,
    /// A Level Zero queue's list for kernels.
    ComputeList,
    /// A Level Zero queue's list for long copies.
    CopyList,
    /// The commands of a CPU queue.
    CpuQueue,
    /// The CPU device's threads, and the tasks that they run.
    CpuPool,
    /// The checker's record of one line of memory.
    CheckedLine,
    /// A Vulkan queue's command buffers.
    Batches,
    /// One under which no other is taken.
    Leaf,
}

const TURNS: u64 = (1 << Number::Reservations as u32) - 1;

thread_local! {
    /// A bit for each rank.
    static HELD: Cell<u64> = const { Cell::new(0) };
}

fn name_of_last(held: u64) -> &'static str {
    NAMES[held.ilog2() as usize]
}

/// Says that this thread is about to wait for a device, or to compile.
#[inline]
#[track_caller]
pub fn about_to_wait() {
    if cfg!(debug_assertions) {
        let held = HELD.get() & !TURNS;
        assert!(held == 0, "a wait under a {} lock", name_of_last(held));
    }
}

/// Says that this thread will never return to the code that holds its locks.
pub fn abandon_held() {
    HELD.set(0);
}

/// Shows that this thread holds a lock of rank `R`.
struct Held<R: Rank>(PhantomData<R>);

impl<R: Rank> Held<R> {
    #[inline]
    #[track_caller]
    fn take() -> Self {
        if cfg!(debug_assertions) {
            let (held, name) = (HELD.get(), NAMES[R::NUMBER as usize]);
            let is_in_order = held >> R::NUMBER == 0;
            assert!(
                is_in_order,
                "a {name} lock under a {} lock",
                name_of_last(held)
            );
            HELD.set(held | 1 << R::NUMBER);
        }
        Self(PhantomData)
    }
}

impl<R: Rank> Drop for Held<R> {
    #[inline]
    fn drop(&mut self) {
        if cfg!(debug_assertions) {
            HELD.set(HELD.get() & !(1 << R::NUMBER));
        }
    }
}

pub struct Guard<G, R: Rank> {
    guard: G,
    _held: Held<R>,
}

pub type MutexGuard<'a, T, R = rank::Leaf> = Guard<parking_lot::MutexGuard<'a, T>, R>;

impl<G, R: Rank> Guard<G, R> {
    #[inline]
    #[track_caller]
    fn take(lock: impl FnOnce() -> G) -> Self {
        let _held = Held::take();
        let guard = lock();
        Self { guard, _held }
    }
}

impl<G: Deref, R: Rank> Deref for Guard<G, R> {
    type Target = G::Target;

    #[inline]
    fn deref(&self) -> &G::Target {
        &self.guard
    }
}

impl<G: DerefMut, R: Rank> DerefMut for Guard<G, R> {
    #[inline]
    fn deref_mut(&mut self) -> &mut G::Target {
        &mut self.guard
    }
}

impl<T, R: Rank> MutexGuard<'_, T, R> {
    /// Lets the lock go while `work` runs.
    pub fn unlocked<U>(&mut self, work: impl FnOnce() -> U) -> U {
        let held = HELD.replace(HELD.get() & !(1 << R::NUMBER));
        let outcome = parking_lot::MutexGuard::unlocked(&mut self.guard, work);
        HELD.set(held);
        outcome
    }

    /// Lets the lock go, and looks again each time that `changed` is signalled.
    pub fn wait_while(&mut self, changed: &Condvar, must_wait: impl Fn(&T) -> bool) {
        changed.wait_while(&mut self.guard, |value| must_wait(value));
    }

    /// Lets the lock go until `changed` is signalled.
    pub fn wait_for_signal(&mut self, changed: &Condvar) {
        changed.wait(&mut self.guard);
    }

    /// As [`Self::wait_while`], but for at most `limit`.
    pub fn wait_while_for(
        &mut self,
        changed: &Condvar,
        must_wait: impl Fn(&T) -> bool,
        limit: Duration,
    ) {
        changed.wait_while_for(&mut self.guard, |value| must_wait(value), limit);
    }
}

pub struct Mutex<T, R = rank::Leaf>(parking_lot::Mutex<T>, PhantomData<R>);

impl<T, R: Rank> Mutex<T, R> {
    pub const fn new(value: T) -> Self {
        Self(parking_lot::Mutex::new(value), PhantomData)
    }

    #[inline]
    #[track_caller]
    pub fn lock(&self) -> MutexGuard<'_, T, R> {
        Guard::take(|| self.0.lock())
    }

    /// The caller drops the old value with the lock released.
    #[must_use]
    #[track_caller]
    pub fn replace(&self, value: T) -> T {
        std::mem::replace(&mut self.lock(), value)
    }

    pub fn get_mut(&mut self) -> &mut T {
        self.0.get_mut()
    }
}

impl<T: Default, R: Rank> Mutex<T, R> {
    /// Drops the old value with the lock released.
    #[track_caller]
    pub fn reset(&self) {
        drop(self.replace(T::default()));
    }
}

impl<T: Default, R: Rank> Default for Mutex<T, R> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

pub struct RwLock<T, R = rank::Leaf>(parking_lot::RwLock<T>, PhantomData<R>);

impl<T, R: Rank> RwLock<T, R> {
    pub const fn new(value: T) -> Self {
        Self(parking_lot::RwLock::new(value), PhantomData)
    }

    #[inline]
    #[track_caller]
    pub fn read(&self) -> Guard<parking_lot::RwLockReadGuard<'_, T>, R> {
        Guard::take(|| self.0.read())
    }

    #[inline]
    #[track_caller]
    pub fn write(&self) -> Guard<parking_lot::RwLockWriteGuard<'_, T>, R> {
        Guard::take(|| self.0.write())
    }
}

impl<T: Default, R: Rank> Default for RwLock<T, R> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

#[cfg(all(test, debug_assertions))]
mod tests {
    use super::*;

    #[test]
    fn locks_are_taken_in_order_and_released_in_any() {
        let (pool, leaf) = (Mutex::<_, rank::Pool>::new(1), Mutex::<_>::new(2));
        let (first, second) = (pool.lock(), leaf.lock());
        assert_eq!(*first + *second, 3);
        drop(first);
        drop(second);
        pool.lock().unlocked(about_to_wait);
        assert_eq!(HELD.get(), 0);
    }

    #[test]
    #[should_panic(expected = "a Pool lock under a Leaf lock")]
    fn the_wrong_order_is_caught() {
        let (pool, leaf) = (Mutex::<_, rank::Pool>::new(()), RwLock::<_>::new(()));
        let _both = (leaf.read(), pool.lock());
    }

    #[test]
    #[should_panic(expected = "a wait under a Stream lock")]
    fn only_a_turn_may_be_held_across_a_wait() {
        let turn = Mutex::<_, rank::GraphTurn>::new(());
        let stream = Mutex::<_, rank::Stream>::new(());
        let _turn = turn.lock();
        about_to_wait();
        let _stream = stream.lock();
        about_to_wait();
    }
}
