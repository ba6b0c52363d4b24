//! PoCL's default way of running a group gives wrong results for barriers in loops, and only a
//! variable selects another.

use crate::description::Description;
use hipparcos_device::{Error, Result};
use std::ffi::CStr;

const SETTING: &CStr = c"POCL_WORK_GROUP_METHOD";
const METHOD: &CStr = c"cbs";

/// Leaves the user's own choice. Returns the method in force.
pub fn choose_method(description: &Description) -> Result<String> {
    let name = SETTING.to_string_lossy();
    if let Ok(chosen) = std::env::var(&*name) {
        return Ok(chosen);
    }
    let method = METHOD.to_string_lossy();
    match description.show_variable(SETTING, METHOD.into()) {
        true => Ok(method.into()),
        false => Err(Error::unsupported(format!(
            "this build of PoCL gives wrong results unless you set {name}={method}"
        ))),
    }
}
