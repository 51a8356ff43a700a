//! What `verify/limits/watch.py` needs of the process. Each is documented in `_engine.pyi`.
//!
//! None of them gives up the interpreter lock, which a busy thread is slow to give back.

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::PyType;

#[pyfunction]
pub fn footprint() -> PyResult<(usize, usize)> {
    memory_stats::memory_stats()
        .map(|used| (used.physical_mem, used.virtual_mem))
        .ok_or_else(|| PyOSError::new_err("cannot measure the memory of this process"))
}

#[pyfunction]
pub fn interrupt(thread: std::ffi::c_ulong, exception: Bound<'_, PyType>) {
    // SAFETY: `exception` is alive and shows that the interpreter lock is held.
    unsafe { pyo3::ffi::PyThreadState_SetAsyncExc(thread as _, exception.as_ptr()) };
}

#[pyfunction]
pub fn trim() {
    // SAFETY: it has no preconditions. Other allocators return free pages unasked.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0)
    };
}
