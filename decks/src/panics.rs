//! Keeps a decoder's panic from costing more than the file that caused it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::OnceLock,
};

use flipshift_protocol::Problem;

/// Runs a job, and returns even if that panics.
pub type PanicCatcher = fn(&mut dyn FnMut());

static CATCHER: OnceLock<PanicCatcher> = OnceLock::new();

/// For a program that cannot unwind, such as one in a browser. A reader holds no lock and changes nothing outside
/// itself, so giving one up half way loses only its memory.
pub fn catch_panics_with(catcher: PanicCatcher) {
    CATCHER.get_or_init(|| catcher);
}

pub fn contained<T>(mut read: impl FnMut() -> Result<T, Problem>) -> Result<T, Problem> {
    let mut result = Err(Problem::FileUnreadable);
    let mut job = || result = read();
    match CATCHER.get() {
        Some(catcher) => catcher(&mut job),
        None => _ = catch_unwind(AssertUnwindSafe(job)),
    }
    result
}
