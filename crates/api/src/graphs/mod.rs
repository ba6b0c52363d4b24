//! Graphs, their nodes, capture, and executable graphs.

pub mod any_node;
pub mod capture;
pub mod conditional_node;
pub mod edge_data;
pub mod executable;
pub mod graph;
pub mod kernel_node;
pub mod memory_node;
pub mod node;
pub mod user_object;
