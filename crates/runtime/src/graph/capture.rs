//! Turning what a program queues on streams into a graph.

use super::{Graph, NodeHandle};
use crate::stream::{Role, Stream};
use crate::{Code, Context, Operation, Result, ensure};
use hipparcos_system::locks::{Mutex, rank};
use std::cell::Cell;
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

/// Whose captures forbid a thread the calls that a graph would not replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Global,
    ThreadLocal,
    Relaxed,
}

pub struct Capture {
    pub id: u64,
    pub graph: Arc<Graph>,
    /// The graph is the program's, and outlives a capture that fails.
    is_borrowed: bool,
    mode: Mode,
    thread: usize,
    is_spoilt: AtomicBool,
    /// The places that the program replaced, on purpose leaving them unjoined.
    left: Mutex<Vec<NodeHandle>>,
    /// The one in which it began comes first. Empty once it has ended.
    streams: Mutex<Vec<Arc<Stream>>, rank::Capture>,
}

/// A place in a capture: what a stream's next node runs after, or what an event stands for.
#[derive(Clone)]
pub struct Branch {
    pub capture: Arc<Capture>,
    pub after: Arc<NodeSet>,
}

/// Distinct nodes, in the order in which they were added.
#[derive(Clone, Default)]
pub struct NodeSet {
    in_order: Vec<NodeHandle>,
    all: HashSet<NodeHandle>,
}

impl NodeSet {
    fn of(nodes: &[NodeHandle]) -> Arc<Self> {
        let mut set = Self::default();
        set.extend(nodes);
        Arc::new(set)
    }

    fn extend(&mut self, nodes: &[NodeHandle]) {
        (self.in_order).extend(nodes.iter().filter(|node| self.all.insert(**node)));
    }
}

impl std::ops::Deref for NodeSet {
    type Target = [NodeHandle];

    fn deref(&self) -> &[NodeHandle] {
        &self.in_order
    }
}

static ACTIVE: Mutex<Vec<Arc<Capture>>> = Mutex::new(Vec::new());
/// Spares the locks to programs that capture nothing.
static ACTIVE_COUNT: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static MODE: Cell<Mode> = const { Cell::new(Mode::Global) };
}

fn this_thread() -> usize {
    MODE.with(|mode| std::ptr::from_ref(mode).addr())
}

pub fn exchange_mode(mode: Mode) -> Mode {
    MODE.replace(mode)
}

#[inline]
pub(crate) fn is_any_active() -> bool {
    ACTIVE_COUNT.load(Ordering::Acquire) > 0
}

fn active(pick: impl Fn(&Capture) -> bool) -> Vec<Arc<Capture>> {
    let mut picked = if is_any_active() {
        ACTIVE.lock().clone()
    } else {
        Vec::new()
    };
    picked.retain(|capture| pick(capture));
    picked
}

fn spoil_all(captures: Vec<Arc<Capture>>, code: Code, why: &'static str) -> Result<()> {
    captures
        .iter()
        .map(|capture| capture.spoil(code, why))
        .fold(Ok(()), Result::and)
}

/// For a call such as `hipMalloc`, which takes effect now and not in the graph.
pub fn check_unsafe_call() -> Result<()> {
    let (mode, thread) = (MODE.get(), this_thread());
    let forbids = |capture: &Capture| match mode {
        Mode::Relaxed => false,
        _ if capture.thread == thread => capture.mode != Mode::Relaxed,
        _ => mode == Mode::Global && capture.mode == Mode::Global,
    };
    spoil_all(
        active(forbids),
        Code::CaptureUnsupported,
        "this call is not allowed during a capture",
    )
}

pub(crate) fn check_device_wait(context: &Context) -> Result<()> {
    let captures = active(|capture| capture.has_stream(|stream| stream.context == context));
    spoil_all(
        captures,
        Code::CaptureUnsupported,
        "a device that is capturing cannot be waited for",
    )
}

/// The captures for whose streams the legacy stream would have to wait.
fn blocking(context: &Context) -> Vec<Arc<Capture>> {
    active(|capture| {
        capture.has_stream(|stream| stream.context == context && stream.role == Role::Blocking)
    })
}

const LEGACY_IS_BLOCKED: &str = "the legacy stream would wait for a capturing stream";

pub(crate) fn check_legacy_use(context: &Context) -> Result<()> {
    spoil_all(blocking(context), Code::CaptureImplicit, LEGACY_IS_BLOCKED)
}

impl Capture {
    pub fn is_spoilt(&self) -> bool {
        self.is_spoilt.load(Ordering::Acquire)
    }

    pub(crate) fn is_active(&self) -> bool {
        self.has_stream(|_| true)
    }

    fn has_stream(&self, pick: impl Fn(&Stream) -> bool) -> bool {
        self.streams.lock().iter().any(|stream| pick(stream))
    }

    fn began_in(&self, stream: &Stream) -> bool {
        self.streams
            .lock()
            .first()
            .is_some_and(|origin| origin.id == stream.id)
    }

    /// Leaves the capture's own graph to the program, or destroys it.
    fn give_up_graph(&self, is_wanted: bool) {
        if !self.is_borrowed {
            self.graph.set_owned(false);
            if !is_wanted {
                let _ = self.graph.destroy();
            }
        }
    }

    pub(crate) fn spoil(&self, code: Code, why: &'static str) -> Result<()> {
        self.is_spoilt.store(true, Ordering::Release);
        Err(code.because(why))
    }

    fn check(&self) -> Result<()> {
        ensure(
            !self.is_spoilt(),
            Code::CaptureInvalidated,
            "an earlier error has spoilt the capture",
        )
    }

    /// Returns its streams to running, and gives the place that each had reached.
    fn finish(&self) -> Vec<Branch> {
        let mut all = ACTIVE.lock();
        all.retain(|other| other.id != self.id);
        ACTIVE_COUNT.store(all.len(), Ordering::Release);
        drop(all);
        let streams = std::mem::take(&mut *self.streams.lock());
        streams
            .iter()
            .filter_map(|stream| stream.capture.lock().take())
            .collect()
    }
}

impl Branch {
    fn extend(&mut self, more: &[NodeHandle]) {
        Arc::make_mut(&mut self.after).extend(more);
    }
}

impl Stream {
    #[inline]
    pub(crate) fn branch(&self) -> Option<Branch> {
        if is_any_active() {
            self.capture.lock().clone()
        } else {
            None
        }
    }

    /// Where the stream is in its capture, if it has one.
    pub fn capture_state(&self) -> Result<Option<Branch>> {
        let is_blocked = self.role == Role::Legacy && !blocking(self.context).is_empty();
        ensure(!is_blocked, Code::CaptureImplicit, LEGACY_IS_BLOCKED)?;
        Ok(self.branch())
    }

    /// For a call that no node can stand for.
    #[inline]
    pub fn ensure_not_capturing(&self) -> Result<()> {
        let Some(Branch { capture, .. }) = self.branch() else {
            return Ok(());
        };
        capture.check()?;
        capture.spoil(Code::CaptureUnsupported, "this call cannot be captured")
    }

    /// Adds to `graph`, after those of its nodes that are named, or else to a new graph.
    pub fn begin_capture(
        self: &Arc<Self>,
        mode: Mode,
        graph: Option<Arc<Graph>>,
        after: &[NodeHandle],
    ) -> Result<()> {
        static COUNT: AtomicU64 = AtomicU64::new(1);
        ensure(
            self.role != Role::Legacy,
            Code::CaptureUnsupported,
            "the legacy stream cannot capture",
        )?;
        let mut branch = self.capture.lock();
        ensure(
            branch.is_none(),
            Code::IllegalState,
            "the stream is already capturing",
        )?;
        let is_borrowed = graph.is_some();
        let graph = graph.unwrap_or_else(Graph::new_owned);
        graph.check_predecessors(after)?;
        let capture = Arc::new(Capture {
            id: COUNT.fetch_add(1, Ordering::Relaxed),
            graph,
            is_borrowed,
            mode,
            thread: this_thread(),
            is_spoilt: AtomicBool::new(false),
            left: Mutex::default(),
            streams: Mutex::new(vec![self.clone()]),
        });
        *branch = Some(Branch {
            capture: capture.clone(),
            after: NodeSet::of(after),
        });
        let mut all = ACTIVE.lock();
        all.push(capture);
        ACTIVE_COUNT.store(all.len(), Ordering::Release);
        Ok(())
    }

    pub fn captures_into_lent_graph(&self) -> bool {
        self.branch()
            .is_some_and(|branch| branch.capture.is_borrowed)
    }

    pub fn end_capture(&self) -> Result<Arc<Graph>> {
        let Branch { capture, after } = self
            .branch()
            .ok_or_else(|| Code::IllegalState.because("the stream is not capturing"))?;
        if !capture.began_in(self) {
            capture.spoil(
                Code::CaptureUnmatched,
                "the capture began in another stream",
            )?;
        }
        let is_own = capture.mode == Mode::Relaxed || capture.thread == this_thread();
        ensure(
            is_own,
            Code::CaptureWrongThread,
            "the capture began in another thread",
        )?;
        let ends = [&after[..], &capture.left.lock()].concat();
        let (branches, joined) = (capture.finish(), capture.graph.ancestry(&ends));
        let is_joined = branches
            .iter()
            .all(|branch| branch.after.iter().all(|node| joined.contains(node)));
        let outcome = capture.check().and(ensure(
            is_joined,
            Code::CaptureUnjoined,
            "a forked stream was not joined",
        ));
        capture.give_up_graph(outcome.is_ok());
        outcome.map(|()| capture.graph.clone())
    }

    /// Drops the capture that began in this stream, which is being destroyed.
    pub(crate) fn abandon_capture(&self) {
        let Some(Branch { capture, .. }) = self.branch() else {
            return;
        };
        if capture.began_in(self) {
            capture.finish();
            capture.give_up_graph(false);
        }
    }

    /// Adds a node for `operation`. The stream is capturing.
    pub(crate) fn add_node(&self, operation: Operation) -> Result<()> {
        // If the node is refused, this frees its memory with the lock released.
        let _kept = operation.is_memory_node().then(|| operation.clone());
        let mut branch = self.capture.lock();
        let branch = branch
            .as_mut()
            .ok_or_else(|| Code::IllegalState.because("the capture has ended"))?;
        branch.capture.check()?;
        if !operation.moves_nothing() {
            let node = (branch.capture.graph).add(self.context, &branch.after, operation)?;
            branch.after = NodeSet::of(&[node]);
        }
        Ok(())
    }

    /// Makes later nodes run after `place` too, joining its capture if need be.
    pub(crate) fn follow_branch(self: &Arc<Self>, place: &Branch) -> Result<()> {
        let capture = &place.capture;
        capture.check()?;
        if self.role == Role::Legacy {
            capture.spoil(
                Code::CaptureImplicit,
                "the legacy stream cannot join a capture",
            )?;
        }
        let mut branch = self.capture.lock();
        match &mut *branch {
            Some(own) if own.capture.id == capture.id => own.extend(&place.after),
            Some(own) => {
                let captures = vec![own.capture.clone(), capture.clone()];
                spoil_all(
                    captures,
                    Code::CaptureMerge,
                    "the event is from another capture",
                )?;
            }
            None => {
                capture.streams.lock().push(self.clone());
                *branch = Some(place.clone());
            }
        }
        Ok(())
    }

    pub fn update_capture(&self, after: &[NodeHandle], replaces: bool) -> Result<()> {
        let mut branch = self.capture.lock();
        let branch = branch
            .as_mut()
            .ok_or_else(|| Code::IllegalState.because("the stream is not capturing"))?;
        branch.capture.graph.check_predecessors(after)?;
        if replaces {
            branch.capture.left.lock().extend(branch.after.iter());
            branch.after = Arc::default();
        }
        branch.extend(after);
        Ok(())
    }
}
