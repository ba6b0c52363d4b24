//! Lists OpenCL's GPUs for the runtime, which then need not load the drivers to find that there
//! are none.

fn main() {
    println!("\n{}", hipparcos_backend_opencl::probe::report());
    // The drivers' exit handlers only take time.
    // SAFETY: the line has been written, and nothing else needs finishing.
    unsafe { libc::_exit(0) }
}
