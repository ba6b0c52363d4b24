//! Immediate command lists. Each has a thread, which puts work off for as long as it may.

use crate::api::{CommandQueueDesc, Handle};
use crate::properties::{engines, groups};
use crate::settings::SETTINGS;
use crate::state::{Alone, State, executor, lock};
use crate::{Out, SUCCESS, breach, require, ze};
use hipparcos_device::Queue;
use parking_lot::{Condvar, MutexGuard};
use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// An immediate list must start its work at last, even if nothing waits for it.
const PATIENCE: Duration = Duration::from_millis(30);

/// How often a thread looks whether another list has got on.
const GLANCE: Duration = Duration::from_micros(200);

/// What a command does; false if the device does not survive it.
pub type Work = Box<dyn FnOnce(&dyn Queue) -> bool + Send>;

pub struct Command {
    waits: Vec<Handle>,
    signal: Handle,
    /// The handles and allocations that it names.
    uses: Vec<usize>,
    work: Option<Work>,
    due: Instant,
    /// Its place among the commands of all lists.
    ticket: usize,
}

pub struct List {
    pub context: Handle,
    pub ordinal: u32,
    engine: u32,
    pub in_order: bool,
    /// It has been given an event to wait for.
    pub has_waited: bool,
    /// The fills that hold a pattern until the list is synchronised.
    pub patterns: usize,
    /// No command has come since the last barrier.
    after_barrier: bool,
    commands: VecDeque<Command>,
    finished: u64,
    /// How many commands something waits for.
    pub demanded: u64,
    /// What its thread sleeps on, unless that waits for an event.
    changed: Arc<Condvar>,
}

impl List {
    pub fn wake(&self) {
        self.changed.notify_all();
    }

    fn demand_all(&mut self) {
        self.demanded = self.finished + self.commands.len() as u64;
        self.wake();
    }
}

/// The three parameters that end most commands.
#[derive(Clone, Copy)]
pub struct Events(pub Handle, pub u32, pub *const Handle);

pub extern "C" fn create(
    context: Handle,
    _device: Handle,
    description: &CommandQueueDesc,
    list: Out<Handle>,
) -> u32 {
    let in_order = description.flags & ze::COMMAND_QUEUE_FLAG_IN_ORDER != 0;
    require(
        !in_order || !SETTINGS.old,
        "an in-order list is asked of a driver that has none",
    );
    require(
        description.ordinal < groups() && description.index < engines(description.ordinal),
        "a list names no engine",
    );
    let handle = lock().lists.add(List {
        context,
        ordinal: description.ordinal,
        engine: description.index,
        in_order,
        has_waited: false,
        patterns: 0,
        after_barrier: true,
        commands: VecDeque::new(),
        finished: 0,
        demanded: 0,
        changed: Arc::default(),
    });
    crate::threads::start(Box::new(move || serve(handle)));
    *list = handle;
    SUCCESS
}

pub extern "C" fn destroy(list: Handle) -> u32 {
    let mut state = lock();
    let list = state.lists.remove(list);
    require(
        state.lost || list.commands.is_empty(),
        "a list is destroyed before its commands have run",
    );
    list.wake();
    SUCCESS
}

/// Waits until the list has run all its commands; false if `limit` passes first.
pub fn drain(state: &mut MutexGuard<State>, handle: Handle, limit: Duration) -> bool {
    let start = Instant::now();
    while !state.lost && !state.lists.get(handle).commands.is_empty() {
        if start.elapsed() >= limit {
            return false;
        }
        state.lists.get(handle).demand_all();
        MutexGuard::unlocked(state, || std::thread::sleep(GLANCE));
    }
    true
}

pub extern "C" fn synchronise(list: Handle, nanoseconds: u64) -> u32 {
    require(
        !SETTINGS.old,
        "a list is synchronised under a driver that has no such call",
    );
    let (_alone, mut state) = (Alone::with(list), lock());
    if !drain(&mut state, list, Duration::from_nanos(nanoseconds)) {
        return ze::RESULT_NOT_READY;
    }
    state.lists.get(list).patterns = 0;
    state.status()
}

impl State {
    /// Starts the other lists of this one's engine that come first; false if there are none.
    fn yields_engine(&mut self, handle: Handle) -> bool {
        let place = |list: &List| Some((list.ordinal, list.engine, list.commands.front()?.ticket));
        let own = place(self.lists.get(handle)).filter(|_| SETTINGS.engines.is_some());
        let Some((ordinal, engine, ticket)) = own else {
            return false;
        };
        let comes_first = |list: &&mut List| {
            place(list).is_some_and(|it| (it.0, it.1) == (ordinal, engine) && it.2 < ticket)
        };
        let earlier = self.lists.values_mut().filter(comes_first);
        earlier.map(List::demand_all).count() > 0
    }

    /// Adds a command; one without work is a barrier or a wait.
    ///
    /// # Safety
    /// `events` has as many handles as it states.
    pub unsafe fn append(
        &mut self,
        handle: Handle,
        events: Events,
        mut uses: Vec<usize>,
        work: Option<Work>,
    ) -> u32 {
        if self.lost {
            return self.status();
        }
        let Events(signal, count, waits) = events;
        // SAFETY: the caller vouches for the count.
        let waits: Vec<Handle> = (0..count as usize)
            .map(|at| unsafe { *waits.add(at) })
            .collect();
        self.commands_appended += 1;
        require(
            self.commands_appended <= SETTINGS.most_commands,
            "there are too many commands",
        );
        let list = self.lists.get(handle);
        list.has_waited |= !waits.is_empty();
        if work.is_some() {
            let ordered = list.in_order || list.after_barrier || !waits.is_empty();
            require(
                ordered,
                "nothing orders two commands of a list that is not in order",
            );
            list.after_barrier = false;
        } else if waits.is_empty() {
            list.after_barrier = true;
        }
        let position = list.finished + list.commands.len() as u64 + 1;
        if signal != Handle::default() {
            let earlier = self
                .events
                .get(signal)
                .signaller
                .replace((handle, position));
            require(
                earlier.is_none(),
                "an event is signalled again before it is reset",
            );
            uses.push(signal.0);
        }
        uses.extend(waits.iter().map(|event| event.0));
        uses.iter()
            .for_each(|used| *self.uses.entry(*used).or_default() += 1);
        let list = self.lists.get(handle);
        let due = Instant::now() + PATIENCE;
        list.commands.push_back(Command {
            waits,
            signal,
            uses,
            work,
            due,
            ticket: self.commands_appended,
        });
        if list.commands.len() == 1 {
            list.wake();
        }
        SUCCESS
    }
}

/// Sleeps until the list's first command must run; false once the list or the device is gone.
fn await_turn(state: &mut MutexGuard<State>, handle: Handle, exposed: &mut bool) -> bool {
    loop {
        let lost = state.lost;
        let Some(list) = state.lists.find(handle).filter(|_| !lost) else {
            return false;
        };
        let demanded = list.finished < list.demanded;
        let (mut changed, mut deadline) = (list.changed.clone(), None);
        match list.commands.front() {
            None => {}
            Some(first) if !demanded && Instant::now() < first.due => deadline = Some(first.due),
            Some(first) => {
                let waits = first.waits.clone();
                match waits.iter().find(|it| !state.events.get(**it).signalled) {
                    Some(event) => {
                        state.demand(*event);
                        changed = state.events.get(*event).changed.clone();
                    }
                    None if state.yields_engine(handle) => deadline = Some(Instant::now() + GLANCE),
                    None => return true,
                }
            }
        }
        if std::mem::take(exposed) {
            state.memory.hide();
        }
        match deadline {
            Some(deadline) => _ = changed.wait_until(state, deadline),
            None => changed.wait(state),
        }
    }
}

fn serve(handle: Handle) {
    let queue = executor()
        .create_queue(0)
        .unwrap_or_else(|error| breach(&error.message));
    let (mut state, mut exposed) = (lock(), false);
    while await_turn(&mut state, handle, &mut exposed) {
        if let Some(work) = state.lists.get(handle).commands[0].work.take() {
            if !std::mem::replace(&mut exposed, true) {
                state.memory.expose();
            }
            let survived = MutexGuard::unlocked(&mut state, || work(queue.as_ref()));
            if !survived && SETTINGS.hang_at.is_some() {
                state.hung = true;
                break;
            }
            if !survived {
                state.lose();
            }
        }
        if state.lost {
            break;
        }
        let list = state.lists.get(handle);
        list.finished += 1;
        let Some(command) = list.commands.pop_front() else {
            break;
        };
        for used in command.uses {
            match state.uses.entry(used) {
                Entry::Occupied(uses) if *uses.get() == 1 => _ = uses.remove(),
                uses => _ = uses.and_modify(|uses| *uses -= 1),
            }
        }
        if command.signal != Handle::default() {
            state.events.get(command.signal).signal();
        }
    }
}
