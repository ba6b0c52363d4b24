//! A graph as a secondary command buffer, which any stream's batch can run.
//!
//! Nodes are recorded by *level*, the length of the longest path to them. Only levels have barriers
//! between them, so branches may overlap.

use crate::commands::{Command, Kept, Pool, Sink, WORK, barrier, sides};
use crate::context::Context;
use crate::error::Checked;
use crate::launch::Launcher;
use crate::logical::Logical;
use crate::memory::Staged;
use crate::transfer::Mover;
use ash::vk;
use hipparcos_backend_spirv::{Ready, SpirvKernel};
use hipparcos_device::recording::{Action, Move, Node, NotedLaunch, Recording};
use hipparcos_device::{Address, Kernel, Launch, MemoryKind, Result};
use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::Ordering;

pub struct Graph {
    commands: vk::CommandBuffer,
    /// The buffer's pool, and all that its commands use.
    kept: Arc<Vec<Kept>>,
    launches: Vec<(NotedLaunch, Arc<Ready<Context>>)>,
    logical: Arc<Logical>,
    /// When it was recorded, if it has moves, whose commands name buffers.
    destroyed_buffers: Option<u64>,
}

impl Graph {
    pub fn new(context: &Context, nodes: &[Node]) -> Result<Self> {
        let moves = nodes
            .iter()
            .any(|node| matches!(node.action, Action::Move(_)));
        let destroyed_buffers =
            moves.then(|| context.logical.destroyed_buffers.load(Ordering::Acquire));
        let mut pool = Pool::new(&context.logical)?;
        let commands = pool.new_buffer(vk::CommandBufferLevel::SECONDARY)?;
        let (device, inheritance) = (&context.logical.device, Default::default());
        let info = (vk::CommandBufferBeginInfo::default())
            .flags(vk::CommandBufferUsageFlags::SIMULTANEOUS_USE)
            .inheritance_info(&inheritance);
        // SAFETY: the buffer is new, and this thread's alone.
        unsafe { device.begin_command_buffer(commands, &info) }.of("vkBeginCommandBuffer")?;
        let draft = Draft {
            context,
            commands,
            kept: RefCell::new(vec![Arc::new(pool)]),
            is_within_node: Cell::new(false),
            has_moves: Cell::new(false),
        };
        let launches = draft.add_levels(&levels(nodes))?;
        // SAFETY: it is recording.
        unsafe { device.end_command_buffer(commands) }.of("vkEndCommandBuffer")?;
        let kept = Arc::new(draft.kept.into_inner());
        Ok(Self {
            commands,
            kept,
            launches,
            logical: context.logical.clone(),
            destroyed_buffers,
        })
    }

    /// # Safety
    /// Each of its commands could be queued now.
    pub unsafe fn replay(&self, sink: &impl Sink) -> Result<()> {
        sink.record(
            Command::Other,
            Some(self.kept.clone()),
            // SAFETY: the batch keeps the buffer, which may be pending several times.
            |device, commands| unsafe { device.cmd_execute_commands(commands, &[self.commands]) },
        )
    }
}

impl Recording for Graph {
    fn is_stale(&self) -> bool {
        let now = self.logical.destroyed_buffers.load(Ordering::Acquire);
        self.destroyed_buffers.is_some_and(|then| then != now)
    }

    fn note_replay(&self) -> bool {
        let has_newer_code = |(noted, recorded): &&(NotedLaunch, _)| {
            let best = SpirvKernel::<Context>::best_of(&noted.kernel, &noted.launch());
            best.is_ok_and(|(ready, _)| !Arc::ptr_eq(ready, recorded))
        };
        // Each kernel counts the launch, and may so become hot.
        self.launches.iter().filter(has_newer_code).count() > 0
    }
}

fn levels<'a>(nodes: &'a [Node<'a>]) -> Vec<Vec<&'a Action<'a>>> {
    // For each node, the first level that comes after it.
    let (mut ends, mut levels) = (Vec::<usize>::new(), Vec::<Vec<_>>::new());
    for node in nodes {
        let level = node.after.iter().map(|it| ends[*it]).max().unwrap_or(0);
        let acts = !matches!(node.action, Action::Nothing);
        ends.push(level + usize::from(acts));
        if acts {
            levels.resize_with(levels.len().max(level + 1), Vec::new);
            levels[level].push(&node.action);
        }
    }
    levels
}

struct Draft<'a> {
    context: &'a Context,
    commands: vk::CommandBuffer,
    kept: RefCell<Vec<Kept>>,
    /// The node has a command already, which its next must follow.
    is_within_node: Cell<bool>,
    /// The level has a command that is no launch.
    has_moves: Cell<bool>,
}

impl Sink for Draft<'_> {
    fn record(
        &self,
        command: Command,
        kept: Option<Kept>,
        write: impl FnOnce(&ash::Device, vk::CommandBuffer),
    ) -> Result<()> {
        let device = &self.context.logical.device;
        if self.is_within_node.replace(true) {
            // SAFETY: the buffer is recording.
            unsafe { barrier(device, self.commands, [WORK; 2]) };
        }
        self.has_moves
            .update(|has| has || command != Command::Launch);
        write(device, self.commands);
        self.kept.borrow_mut().extend(kept);
        Ok(())
    }
}

impl Draft<'_> {
    fn add_levels(
        &self,
        levels: &[Vec<&Action>],
    ) -> Result<Vec<(NotedLaunch, Arc<Ready<Context>>)>> {
        let mut launches = Vec::new();
        for (number, level) in levels.iter().enumerate() {
            let moves = level.iter().any(|action| matches!(action, Action::Move(_)));
            let kinds = [self.has_moves.take(), moves].map(|moves| {
                if moves {
                    Command::Other
                } else {
                    Command::Launch
                }
            });
            if number > 0 {
                // SAFETY: the buffer is recording.
                unsafe { barrier(&self.context.logical.device, self.commands, sides(kinds)) };
            }
            for action in level {
                self.is_within_node.set(false);
                match action {
                    Action::Launch(kernel, launch) => launches.push((
                        NotedLaunch::new(kernel, launch),
                        self.launch(kernel, launch)?,
                    )),
                    Action::Move(movement) => self.add_move(movement)?,
                    Action::Nothing => {}
                }
            }
        }
        Ok(launches)
    }

    fn add_move(&self, movement: &Move) -> Result<()> {
        let mover = Mover {
            sink: self,
            memory: &self.context.memory,
        };
        match movement {
            Move::Copy { to, from, extent } => mover.copy_on_device(*to, *from, *extent),
            Move::Fill {
                to,
                pattern,
                extent,
            } => mover.fill(*to, pattern, *extent),
        }
    }

    fn launch(&self, kernel: &Arc<dyn Kernel>, launch: &Launch) -> Result<Arc<Ready<Context>>> {
        let (ready, grid) = SpirvKernel::<Context>::best_of(kernel, launch)?;
        let place = || {
            self.argument_block(launch.arguments)
                .map(|address| (address, ()))
        };
        // Branches must not share scratch memory.
        let launcher = Launcher::new(&self.context.memory);
        // SAFETY: whoever replays the graph vouches for the arguments.
        ready.launch_with(place, launch, |shader, shape| unsafe {
            launcher.launch(self, shader, shape, grid)
        })?;
        Ok(ready.clone())
    }

    fn argument_block(&self, arguments: &[u8]) -> Result<Address> {
        let mut bytes = arguments.to_vec();
        bytes.resize(arguments.len().max(1).next_multiple_of(4), 0);
        let block = Staged::of_kind(&self.context.memory, MemoryKind::Device, bytes.len())?;
        let place = block.located();
        self.record(
            Command::Other,
            Some(block.clone()),
            // SAFETY: the graph keeps the block, and no kernel has more arguments than a command can hold.
            |device, commands| unsafe {
                device.cmd_update_buffer(commands, place.buffer, place.offset, &bytes)
            },
        )?;
        Ok(block.address)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hipparcos_device::{Extent, Region};

    #[test]
    fn a_node_follows_its_longest_path_and_an_empty_one_takes_no_level() {
        let to = Region {
            address: 0,
            row_pitch: 1,
            slice_pitch: 1,
            kind: None,
        };
        let extent = Extent {
            row_bytes: 1,
            rows: 1,
            slices: 1,
        };
        let fill = Move::Fill {
            to,
            pattern: vec![0],
            extent,
        };
        let node = |after: &[usize], acts| Node {
            after: after.to_vec(),
            action: if acts {
                Action::Move(&fill)
            } else {
                Action::Nothing
            },
        };
        let nodes = [
            node(&[], true),
            node(&[0], true),
            node(&[], true),
            node(&[1, 2], false),
            node(&[3], true),
            node(&[2], true),
        ];
        assert_eq!(
            Vec::from_iter(levels(&nodes).iter().map(Vec::len)),
            [2, 2, 1]
        );
    }
}
