//! Refuses a module whose atomics or fences have an order or a scope that the device lacks. OpenCL 3.0
//! makes most of them optional, and a driver need not notice.

use crate::api::constants as cl;
use crate::description::Description;
use hipparcos_device::{Error, Result};
use hipparcos_spirv_editor::{Module, Synchronisation, synchronisations};

pub fn check(description: &Description, spirv: &[u8]) -> Result<()> {
    // The driver says what is wrong with a module that cannot be walked.
    let used = Module::parse(spirv).map_or(Vec::new(), |module| synchronisations(&module));
    match used.iter().find_map(|it| lack(it, description.orderings)) {
        None => Ok(()),
        Some(lack) => Err(Error::unsupported(format!(
            "it needs {lack}, which {} does not have",
            description.info.name
        ))),
    }
}

fn lack(used: &Synchronisation, [of_atomics, of_fences]: [u64; 2]) -> Option<String> {
    const DEVICE: u32 = 1;
    const ORDERS: u32 = 0x1e;
    const SEQUENTIAL: u32 = 0x10;
    let (what, has) = match used.is_fence {
        true => ("fences", of_fences),
        false => ("atomics", of_atomics),
    };
    let orders = used.semantics & ORDERS;
    // OpenCL 1.2's atomics, which every device has, are relaxed ones of the device's scope.
    let is_wide = used.scope == DEVICE && orders != 0;
    let needs = [
        (orders != 0, cl::DEVICE_ATOMIC_ORDER_ACQ_REL, "ordered"),
        (
            orders == SEQUENTIAL,
            cl::DEVICE_ATOMIC_ORDER_SEQ_CST,
            "sequentially consistent",
        ),
        (is_wide, cl::DEVICE_ATOMIC_SCOPE_DEVICE, "device-wide"),
    ];
    let lacking = needs
        .into_iter()
        .find(|(is_needed, bit, _)| *is_needed && has & bit == 0);
    lacking.map(|(.., kind)| format!("{kind} {what}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_device_has_relaxed_atomics_and_fences_within_a_group() {
        let lack = |is_fence, scope, semantics| {
            lack(
                &Synchronisation {
                    is_fence,
                    scope,
                    semantics,
                },
                [0x11, 0x13],
            )
        };
        assert_eq!(lack(false, 1, 0), None);
        assert_eq!(lack(true, 2, 0x308), None);
        assert_eq!(lack(false, 2, 0x302).unwrap(), "ordered atomics");
        assert_eq!(lack(true, 1, 0x304).unwrap(), "device-wide fences");
        assert_eq!(
            lack(true, 2, 0x310).unwrap(),
            "sequentially consistent fences"
        );
    }
}
