use cudarc::driver::{CudaContext, LaunchConfig, PushKernelArg};

const SOURCE: &str = r#"extern "C" __global__ void square(int *numbers, int count) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) numbers[i] *= numbers[i];
}"#;
const COUNT: i32 = 3000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = CudaContext::new(0)?;
    let module = context.load_module(cudarc::nvrtc::compile_ptx(SOURCE)?)?;
    let kernel = module.load_function("square")?;
    let stream = context.default_stream();
    let mut numbers = stream.clone_htod(&(0..COUNT).collect::<Vec<_>>())?;
    let mut launch = stream.launch_builder(&kernel);
    launch.arg(&mut numbers).arg(&COUNT);
    // SAFETY: the arguments are those of the kernel, which stays within `count`.
    unsafe { launch.launch(LaunchConfig::for_num_elems(COUNT as u32)) }?;
    let squares: Vec<_> = (0..COUNT).map(|number| number * number).collect();
    assert_eq!(stream.clone_dtoh(&numbers)?, squares);
    println!("ok");
    Ok(())
}
