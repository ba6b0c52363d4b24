//! Whole graphs, and their edges.

use super::node::{self, NodeHandle};
use crate::prelude::*;
use hipparcos_runtime::graph::{Edge, GRAPHS, Graph};
use std::collections::HashSet;

pub type GraphHandle = Handle<Graph>;

pub fn create(graph: Out<GraphHandle>, flags: u32) -> Result<()> {
    graph
        .check()
        .and(require(flags == 0, "the flags must be zero"))?;
    graph.write(Graph::new().handle)
}

pub fn destroy(graph: GraphHandle) -> Result<()> {
    GRAPHS.get(graph)?.destroy()
}

pub fn clone(clone: Out<GraphHandle>, graph: GraphHandle) -> Result<()> {
    clone.check()?;
    clone.write(GRAPHS.get(graph)?.duplicate()?.handle)
}

/// With no list, gives the count. With one, fills it, pads it with nulls, and gives the number filled.
pub fn give_list(mut all: Vec<NodeHandle>, list: Out<NodeHandle>, count: Out<usize>) -> Result<()> {
    if list.is_null() {
        return count.write(all.len());
    }
    let capacity = count.input().read()?;
    check_count(capacity)?;
    count.write(capacity.min(all.len()))?;
    all.resize(capacity, Handle::NULL);
    list.write_all(&all)
}

fn handles(graph: &Graph) -> Vec<NodeHandle> {
    graph.nodes().iter().map(|node| node.handle).collect()
}

pub fn nodes(graph: GraphHandle, nodes: Out<NodeHandle>, count: Out<usize>) -> Result<()> {
    give_list(handles(&*GRAPHS.get(graph)?), nodes, count)
}

pub fn roots(graph: GraphHandle, nodes: Out<NodeHandle>, count: Out<usize>) -> Result<()> {
    let graph = GRAPHS.get(graph)?;
    let dependent: HashSet<_> = graph.edges().into_iter().map(|(_, to)| to).collect();
    let mut roots = handles(&graph);
    roots.retain(|node| !dependent.contains(node));
    give_list(roots, nodes, count)
}

pub fn edges(
    graph: GraphHandle,
    from: Out<NodeHandle>,
    to: Out<NodeHandle>,
    count: Out<usize>,
) -> Result<()> {
    require(
        from.is_null() == to.is_null(),
        "only one of the lists is given",
    )?;
    let (sources, targets) = GRAPHS.get(graph)?.edges().into_iter().unzip();
    let capacity = count.input().read()?;
    give_list(sources, from, count)?;
    count.write(capacity)?;
    give_list(targets, to, count)
}

fn read_edges(from: In<NodeHandle>, to: In<NodeHandle>, count: usize) -> Result<Vec<Edge>> {
    Ok(from
        .to_vec(count)?
        .into_iter()
        .zip(to.to_vec(count)?)
        .collect())
}

pub fn add_edges(
    graph: GraphHandle,
    from: In<NodeHandle>,
    to: In<NodeHandle>,
    count: usize,
) -> Result<()> {
    GRAPHS.get(graph)?.add_edges(&read_edges(from, to, count)?)
}

pub fn remove_edges(
    graph: GraphHandle,
    from: In<NodeHandle>,
    to: In<NodeHandle>,
    count: usize,
) -> Result<()> {
    GRAPHS
        .get(graph)?
        .remove_edges(&read_edges(from, to, count)?)
}

/// Writes Graphviz's language. Any flag adds the parameters.
pub fn draw(graph: GraphHandle, path: In<u8>, flags: u32) -> Result<()> {
    let text = format!(
        "digraph dot {{\n{}}}\n",
        drawing(&*GRAPHS.get(graph)?, flags != 0)
    );
    let written = std::fs::write(path.path()?, text);
    written.map_err(|error| Code::OperatingSystem.because(error.to_string()))
}

fn drawing(graph: &Graph, is_detailed: bool) -> String {
    let mut text = format!("subgraph \"cluster_{:?}\" {{\n", graph.handle);
    for node in graph.nodes() {
        let operation = node.operation();
        let details = match &operation {
            Operation::Kernel(call) if is_detailed => {
                format!("{} {:?}", call.kernel.interface.name, call.shape)
            }
            Operation::Kernel(call) => call.kernel.interface.name.clone(),
            Operation::Copy(transfer) if is_detailed => {
                format!("{:?} {:?}", transfer.direction, transfer.size)
            }
            Operation::Fill(fill) if is_detailed => format!("{:#x} {:?}", fill.value, fill.size),
            _ => String::new(),
        };
        let label = format!("{}\n{details}", node::kind_of(&operation).1);
        text += &format!("\"{:?}\" [label={label:?}];\n", node.handle);
        let inner = match &operation {
            Operation::Child(child) => std::slice::from_ref(&**child),
            Operation::Conditional(node) => &node.bodies,
            _ => &[],
        };
        text.extend(inner.iter().map(|child| drawing(&child.0, is_detailed)));
    }
    for (from, to) in graph.edges() {
        text += &format!("\"{from:?}\" -> \"{to:?}\";\n");
    }
    text + "}\n"
}
