//! Tensor maps, which the driver encodes for the hardware.

use crate::context::Context;
use crate::driver::Status;
use hipparcos_container::tensor_map::Encoded;
use hipparcos_device::{Address, Result, TensorHardware, TiledTensor};

const ENCODE: &str = "cuTensorMapEncodeTiled";
const REPLACE: &str = "cuTensorMapReplaceAddress";

type Encode = unsafe extern "C" fn(
    *mut Encoded,
    i32,
    u32,
    Address,
    *const u64,
    *const u64,
    *const u32,
    *const u32,
    i32,
    i32,
    i32,
    i32,
) -> Status;
type Replace = unsafe extern "C" fn(*mut Encoded, Address) -> Status;

impl TensorHardware for Context {
    fn encode(&self, tensor: &TiledTensor) -> Result<Encoded> {
        let (driver, mut map) = (self.enter()?, Encoded([0; 16]));
        // SAFETY: the type is the one that CUDA documents, and the lists have the rank's length.
        let status = unsafe {
            driver.later_function::<Encode>(ENCODE)?(
                &mut map,
                tensor.element,
                tensor.sizes.len() as u32,
                tensor.address,
                tensor.sizes.as_ptr(),
                tensor.strides.as_ptr(),
                tensor.box_sizes.as_ptr(),
                tensor.steps.as_ptr(),
                tensor.interleave,
                tensor.swizzle,
                tensor.promotion,
                tensor.fill,
            )
        };
        driver.check(status, ENCODE).map(|()| map)
    }

    fn replace_address(&self, map: &mut Encoded, address: Address) -> Result<()> {
        let driver = self.enter()?;
        // SAFETY: the type is the one that CUDA documents.
        let status = unsafe { driver.later_function::<Replace>(REPLACE)?(map, address) };
        driver.check(status, REPLACE)
    }
}
