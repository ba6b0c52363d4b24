//! Compiles a container's other kernels into the cache, side by side, once one of them is missing.
//!
//! A program that needs one kernel of a small source file mostly needs the others soon after. This
//! takes the host's processors, so it suits only a device that has its own.

use crate::{bundle, cache, compiler, notice};
use hipparcos_container::Container;
use hipparcos_job::Job;
use hipparcos_system as system;
use hipparcos_system::locks::Mutex;
use std::collections::VecDeque;
use std::sync::{Arc, Weak};

/// Larger containers hold templates' instances, of which few are launched.
const MOST_KERNELS: usize = 32;
const MOST_THREADS: usize = 8;

static PLAN: Mutex<Plan> = Mutex::new(Plan {
    begun: Vec::new(),
    waiting: VecDeque::new(),
    threads: 0,
});

struct Plan {
    begun: Vec<Weak<Container>>,
    waiting: VecDeque<Task>,
    threads: usize,
}

struct Task {
    container: Weak<Container>,
    name: String,
    /// Another kernel's job, with the same target.
    like: Job,
}

/// `job` is the one that the program is about to wait for.
pub fn compile_others(container: &Arc<Container>, job: &Job) {
    let names = container.kernel_names();
    if !(2..=MOST_KERNELS).contains(&names.len()) || !is_missing(container, job) {
        return;
    }
    let (container, mut plan) = (Arc::downgrade(container), PLAN.lock());
    plan.begun.retain(|other| other.strong_count() > 0);
    if plan.begun.iter().any(|other| other.ptr_eq(&container)) {
        return;
    }
    let others = names.filter(|name| *name != job.kernel.name);
    plan.waiting.extend(others.map(|name| Task {
        container: container.clone(),
        name: name.to_owned(),
        like: job.clone(),
    }));
    plan.begun.push(container);
    let wanted = (system::available_processors() / 2).min(MOST_THREADS);
    while plan.threads < wanted.min(plan.waiting.len())
        && system::spawn_thread("hipparcos-ahead", work).is_ok()
    {
        plan.threads += 1;
    }
}

fn is_missing(container: &Container, job: &Job) -> bool {
    let Ok(Some(code)) = container.kernel(&job.kernel.name) else {
        return false;
    };
    let key = compiler::job_key(&code.portable, job).to_bytes();
    bundle::find(&code.portable, job).is_none()
        && cache::folder().is_some()
        && cache::get(&[&key]).is_none()
}

fn work() {
    notice::silence_this_thread();
    while let Some(task) = next_task() {
        task.run();
    }
}

fn next_task() -> Option<Task> {
    let mut plan = PLAN.lock();
    let task = plan.waiting.pop_front();
    plan.threads -= usize::from(task.is_none());
    task
}

impl Task {
    /// A failure is left for the launch to find.
    fn run(self) -> Option<()> {
        let container = self.container.upgrade()?;
        let code = container.kernel(&self.name).ok()??;
        let job = Job {
            kernel: code.kernel,
            ..self.like
        };
        compiler::compile(&container, &code.portable, &job)
            .ok()
            .map(drop)
    }
}
