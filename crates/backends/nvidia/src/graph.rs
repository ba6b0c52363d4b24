//! The driver's own graphs.

use crate::context::Context;
use crate::driver::{Handle, KernelNode, call};
use crate::kernel::NvidiaKernel;
use crate::transfer;
use hipparcos_device::recording::{Action, Move, Node, NotedLaunch, Recording};
use hipparcos_device::{Error, Kernel, Launch, Result, own};
use std::sync::Arc;

pub struct Graph {
    context: Arc<Context>,
    /// Of the executable graph; null until that is made.
    pub handle: Handle,
    launches: Vec<Recorded>,
}

/// A launch, and the function that it was given.
struct Recorded {
    noted: NotedLaunch,
    function: Handle,
}

impl Graph {
    pub fn new(context: &Arc<Context>, nodes: &[Node]) -> Result<Self> {
        hipparcos_system::locks::about_to_wait();
        let (driver, mut draft) = (context.enter()?, Handle::default());
        let mut graph = Self {
            context: Arc::clone(context),
            handle: Handle::default(),
            launches: Vec::new(),
        };
        // SAFETY: each call writes one handle, and the executable graph does not need its draft.
        unsafe {
            call!(driver, cuGraphCreate(&mut draft, 0))?;
            let outcome = graph.add_all(draft, nodes).and_then(|()| {
                call!(
                    driver,
                    cuGraphInstantiateWithFlags(&mut graph.handle, draft, 0)
                )
            });
            (driver.cuGraphDestroy)(draft);
            outcome.map(|()| graph)
        }
    }

    fn add_all(&mut self, draft: Handle, nodes: &[Node]) -> Result<()> {
        let mut handles = Vec::new();
        for node in nodes {
            let after: Vec<_> = node.after.iter().map(|earlier| handles[*earlier]).collect();
            handles.push(self.add(draft, &after, &node.action)?);
        }
        Ok(())
    }

    fn add(&mut self, draft: Handle, after: &[Handle], action: &Action) -> Result<Handle> {
        let (driver, context) = (self.context.enter()?, self.context.handle()?);
        let (mut node, count) = (Handle::default(), after.len());
        // The driver takes no list of no nodes.
        let after = if count == 0 {
            std::ptr::null()
        } else {
            after.as_ptr()
        };
        let unfit = || Error::unsupported("one node cannot move a box of this shape");
        // SAFETY: the handles are the draft's, and the driver copies each description.
        unsafe {
            match action {
                Action::Nothing => {
                    call!(driver, cuGraphAddEmptyNode(&mut node, draft, after, count))
                }
                Action::Launch(kernel, launch) => self.describe(kernel, launch, |description| {
                    call!(
                        driver,
                        cuGraphAddKernelNode(&mut node, draft, after, count, description)
                    )
                }),
                Action::Move(Move::Copy { to, from, extent }) => {
                    let copy = transfer::copy_node(*to, *from, *extent).ok_or_else(unfit)?;
                    call!(
                        driver,
                        cuGraphAddMemcpyNode(&mut node, draft, after, count, &copy, context)
                    )
                }
                Action::Move(Move::Fill {
                    to,
                    pattern,
                    extent,
                }) => {
                    let fill = transfer::fill_node(*to, pattern, *extent).ok_or_else(unfit)?;
                    call!(
                        driver,
                        cuGraphAddMemsetNode(&mut node, draft, after, count, &fill, context)
                    )
                }
            }
        }?;
        Ok(node)
    }

    /// Keeps the launch, and lends its description.
    fn describe(
        &mut self,
        kernel: &Arc<dyn Kernel>,
        launch: &Launch,
        add: impl FnOnce(&KernelNode) -> Result<()>,
    ) -> Result<()> {
        let own = own::<NvidiaKernel>(kernel.as_ref())?;
        let (function, grid) = own.choose(launch)?;
        self.launches.push(Recorded {
            noted: NotedLaunch::new(kernel, launch),
            function,
        });
        own.with_parameters(launch, |parameters| {
            add(&KernelNode {
                function,
                grid,
                block: launch.block,
                shared_bytes: launch.dynamic_shared_bytes,
                parameters,
                extra: 0,
            })
        })
    }
}

impl Recorded {
    fn has_newer_code(&self) -> bool {
        let chosen = own::<NvidiaKernel>(self.noted.kernel.as_ref())
            .and_then(|kernel| kernel.choose(&self.noted.launch()));
        chosen.is_ok_and(|(function, _)| function != self.function)
    }
}

impl Recording for Graph {
    fn note_replay(&self) -> bool {
        // Each kernel counts the launch, and may so become hot.
        self.launches
            .iter()
            .filter(|it| it.has_newer_code())
            .count()
            > 0
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        if self.handle != Handle::default()
            && let Ok(driver) = self.context.enter()
        {
            // SAFETY: nothing else holds it, and the driver lets a launch that runs finish.
            unsafe { (driver.cuGraphExecDestroy)(self.handle) };
        }
    }
}
