//! The linker of hipRTC and of CUDA's driver API. An input's content tells its kind.

use super::explain;
use crate::kernels::jit_options::JitOptions;
use crate::kernels::module::read_file;
use crate::prelude::*;
use hipparcos_runtime::handle::{Kind, Table};
use hipparcos_system::locks::Mutex;

use std::time::Instant;

pub struct Link(Mutex<State>);

#[derive(Default)]
struct State {
    inputs: Vec<(String, Vec<u8>)>,
    /// The program may hold pointers to these until it destroys the link.
    images: Vec<Vec<u8>>,
    options: JitOptions,
}

pub type LinkHandle = Handle<Link>;

static LINKS: Table<Link> = Table::new(Kind::Link, Code::InvalidHandle);

pub fn create(
    count: u32,
    options: Out<i32>,
    values: Out<Address>,
    link: Out<LinkHandle>,
) -> Result<()> {
    link.check()?;
    let state = State {
        options: JitOptions::read(count, options.input(), values.input())?,
        ..State::default()
    };
    link.write(LINKS.insert(Arc::new(Link(Mutex::new(state)))))
}

pub fn add_data(link: LinkHandle, data: Untyped, bytes: usize, name: In<u8>) -> Result<()> {
    let link = LINKS.get(link)?;
    require(bytes > 0, "the input is empty")?;
    let input = (
        name.text().unwrap_or("an input").to_owned(),
        data.bytes(bytes)?.to_vec(),
    );
    link.0.lock().inputs.push(input);
    Ok(())
}

pub fn add_file(link: LinkHandle, path: In<u8>) -> Result<()> {
    let link = LINKS.get(link)?;
    let input = (path.path()?.display().to_string(), read_file(path)?);
    link.0.lock().inputs.push(input);
    Ok(())
}

pub fn complete(link: LinkHandle, image: Out<Address>, bytes: Out<usize>) -> Result<()> {
    let (link, start) = (LINKS.get(link)?, Instant::now());
    image.check()?;
    let inputs = link.0.lock().inputs.clone();
    let outcome = hipparcos_rtc::link(&inputs);
    let mut state = link.0.lock();
    state
        .options
        .report(outcome.as_ref().err().map_or("", |error| &error.log), start)?;
    let linked = outcome.map_err(explain)?;
    bytes.offer(linked.len());
    image.write(Untyped::lend(&linked).address())?;
    state.images.push(linked);
    Ok(())
}

pub fn destroy(link: LinkHandle) -> Result<()> {
    LINKS.remove(link).map(drop)
}
