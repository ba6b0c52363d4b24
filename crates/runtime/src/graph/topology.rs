//! A graph's nodes and edges. Each edit takes time in step with what it touches.

use super::{Edge, Node, NodeHandle};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

/// Which edges of a node are meant.
#[derive(Clone, Copy)]
pub enum Towards {
    Earlier,
    Later,
}

/// Nodes and edges are numbered as they are added, and are always listed in that order.
#[derive(Default)]
pub(super) struct Topology {
    count: u64,
    nodes: BTreeMap<u64, Arc<Node>>,
    places: HashMap<NodeHandle, Place>,
    edges: BTreeMap<u64, Edge>,
    edge_numbers: HashMap<Edge, u64>,
    /// The node that is a clone of each of another graph's.
    clones: HashMap<NodeHandle, NodeHandle>,
}

struct Place {
    number: u64,
    /// For each way that an edge can lead: the node there, by the edge's number.
    neighbours: [BTreeMap<u64, NodeHandle>; 2],
}

impl Topology {
    fn next_number(&mut self) -> u64 {
        self.count += 1;
        self.count
    }

    pub fn nodes(&self) -> impl Iterator<Item = &Arc<Node>> {
        self.nodes.values()
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.edges.values().copied()
    }

    pub fn neighbours(&self, node: NodeHandle, way: Towards) -> Vec<NodeHandle> {
        let found = self.places.get(&node).into_iter();
        (found.flat_map(|place| place.neighbours[way as usize].values().copied())).collect()
    }

    pub fn clone_of(&self, original: NodeHandle) -> Option<NodeHandle> {
        self.clones.get(&original).copied()
    }

    pub fn has_edge(&self, edge: &Edge) -> bool {
        self.edge_numbers.contains_key(edge)
    }

    pub fn add_node(&mut self, node: Arc<Node>) {
        let (number, neighbours) = (self.next_number(), Default::default());
        self.places
            .insert(node.handle, Place { number, neighbours });
        (self.clones).extend(node.original.map(|original| (original, node.handle)));
        self.nodes.insert(number, node);
    }

    pub fn remove_node(&mut self, node: &Node) {
        for earlier in self.neighbours(node.handle, Towards::Earlier) {
            self.remove_edge((earlier, node.handle));
        }
        for later in self.neighbours(node.handle, Towards::Later) {
            self.remove_edge((node.handle, later));
        }
        if let Some(place) = self.places.remove(&node.handle) {
            self.nodes.remove(&place.number);
        }
        if let Some(original) = node.original {
            self.clones.remove(&original);
        }
    }

    pub fn add_edge(&mut self, edge: Edge) {
        let number = self.next_number();
        self.edges.insert(number, edge);
        self.edge_numbers.insert(edge, number);
        self.at_both_ends(edge, |neighbours, other| neighbours.insert(number, other));
    }

    pub fn remove_edge(&mut self, edge: Edge) {
        if let Some(number) = self.edge_numbers.remove(&edge) {
            self.edges.remove(&number);
            self.at_both_ends(edge, |neighbours, _| neighbours.remove(&number));
        }
    }

    fn at_both_ends(
        &mut self,
        (from, to): Edge,
        change: impl Fn(&mut BTreeMap<u64, NodeHandle>, NodeHandle) -> Option<NodeHandle>,
    ) {
        for (node, way, other) in [(from, Towards::Later, to), (to, Towards::Earlier, from)] {
            if let Some(place) = self.places.get_mut(&node) {
                change(&mut place.neighbours[way as usize], other);
            }
        }
    }
}
