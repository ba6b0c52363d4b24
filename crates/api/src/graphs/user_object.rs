//! User objects.

use super::graph::GraphHandle;
use crate::prelude::*;
use hipparcos_runtime::graph::GRAPHS;
use hipparcos_runtime::graph::user_object::{USER_OBJECTS, UserObject};

pub type UserObjectHandle = Handle<UserObject>;

fn checked(count: u32) -> Result<u64> {
    require(count as i32 > 0, "the count is zero or too large").map(|()| count.into())
}

pub fn create(
    object: Out<UserObjectHandle>,
    data: Address,
    destroy: HostFunction,
    references: u32,
    flags: u32,
) -> Result<()> {
    object.check().and(checked(references))?;
    require(
        flags == c::hipUserObjectNoDestructorSync as u32,
        "the flags must be hipUserObjectNoDestructorSync",
    )?;
    let destroy = destroy.ok_or_else(|| Error::invalid("the destructor is null"))?;
    object.write(UserObject::create(
        references,
        Box::new(move || destroy(data)),
    ))
}

pub fn retain(object: UserObjectHandle, count: u32) -> Result<()> {
    USER_OBJECTS.get(object)?.retain(checked(count)?);
    Ok(())
}

pub fn release(object: UserObjectHandle, count: u32) -> Result<()> {
    USER_OBJECTS.get(object)?.release(checked(count)?)
}

pub fn give_to_graph(
    graph: GraphHandle,
    object: UserObjectHandle,
    count: u32,
    flags: u32,
) -> Result<()> {
    let (graph, object, count) = (
        GRAPHS.get(graph)?,
        USER_OBJECTS.get(object)?,
        checked(count)?,
    );
    require(flags <= c::hipGraphUserObjectMove as u32, "unknown flags")?;
    if flags == 0 {
        object.retain(count);
    }
    graph.hold(object, count);
    Ok(())
}

pub fn take_from_graph(graph: GraphHandle, object: UserObjectHandle, count: u32) -> Result<()> {
    GRAPHS
        .get(graph)?
        .let_go(&*USER_OBJECTS.get(object)?, checked(count)?)
}
