//! The tables through which the loader finds the driver's functions. The numbers are each
//! function's place in its table of `ze_ddi.h`; the loader reports the others as unsupported.

use crate::{SUCCESS, commands, events, lists, memory, modules, properties, state};

macro_rules! tables {
    ($($export:ident { $($place:literal => $function:path,)* })*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $export(_version: u32, table: *mut *const ()) -> u32 {
            // SAFETY: the loader passes the table of this name, which has these places.
            unsafe { $(table.add($place).write($function as *const ());)* }
            SUCCESS
        }
    )*};
}

tables! {
    zeGetGlobalProcAddrTable {
        0 => properties::init,
    }
    zeGetDriverProcAddrTable {
        0 => properties::drivers,
        1 => properties::api_version,
        2 => properties::driver,
        4 => properties::extensions,
    }
    zeGetDeviceProcAddrTable {
        0 => properties::devices,
        1 => properties::sub_devices,
        2 => properties::device,
        3 => properties::compute,
        4 => properties::module,
        5 => properties::queue_groups,
        6 => properties::memories,
        7 => properties::access,
        8 => properties::caches,
        13 => state::device_status,
        17 => properties::pci,
    }
    zeGetContextProcAddrTable {
        0 => state::create_context,
        1 => state::destroy_context,
        4 => memory::make_resident,
    }
    zeGetCommandListProcAddrTable {
        1 => lists::create,
        2 => lists::destroy,
        5 => commands::write_timestamp,
        6 => commands::barrier,
        8 => commands::copy,
        9 => commands::fill,
        10 => commands::copy_region,
        16 => commands::prefetch,
        19 => commands::wait,
        22 => commands::launch,
        23 => commands::launch_cooperative,
        28 => lists::synchronise,
    }
    zeGetMemProcAddrTable {
        0 => memory::allocate_shared,
        1 => memory::allocate_device,
        2 => memory::allocate_host,
        3 => memory::free,
        5 => memory::range,
        6 => memory::export,
        7 => memory::import,
        8 => memory::close_imported,
    }
    zeGetEventPoolProcAddrTable {
        0 => events::create_pool,
        1 => events::destroy_pool,
    }
    zeGetEventProcAddrTable {
        0 => events::create,
        1 => events::destroy,
        2 => events::signal,
        3 => events::synchronise,
        4 => events::query,
        5 => events::reset,
    }
    zeGetModuleProcAddrTable {
        0 => modules::create,
        1 => modules::destroy,
        3 => modules::native_binary,
    }
    zeGetModuleBuildLogProcAddrTable {
        0 => modules::destroy_log,
        1 => modules::log_text,
    }
    zeGetKernelProcAddrTable {
        0 => modules::create_kernel,
        1 => modules::destroy_kernel,
        3 => modules::set_group,
        5 => modules::cooperative_groups,
        6 => modules::set_argument,
        7 => modules::set_indirect_access,
        10 => modules::kernel_properties,
    }
}
