//! Long native work that Python can still interrupt.

use std::panic::resume_unwind;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use pyo3::prelude::*;

pub const TICK: Duration = Duration::from_millis(5);

/// Fails if a signal handler raises, or if another thread has asked this one to. Python looks for
/// the latter only when it runs code.
pub fn interruptions(py: Python<'_>) -> PyResult<()> {
    py.check_signals()?;
    py.eval(c"None", None, None).map(drop)
}

/// Run `work` on its own thread, without the interpreter lock, and call `tick` meanwhile. If that
/// or `interruptions` fails, `cancel` must make `work` return soon, and the exception is passed on.
pub fn watched<T: Send>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send,
    tick: impl Fn() -> PyResult<()>,
    cancel: impl FnOnce(),
) -> PyResult<T> {
    std::thread::scope(|scope| {
        let (alive, mut ended) = channel::<()>();
        let worker = scope.spawn(move || {
            let _alive = alive;
            work()
        });
        let mut watching = Ok(());
        while watching.is_ok() {
            let ended = &mut ended;
            if py.detach(move || ended.recv_timeout(TICK)) != Err(RecvTimeoutError::Timeout) {
                break;
            }
            watching = interruptions(py).and_then(|()| tick());
        }
        if watching.is_err() {
            cancel();
        }
        let result = py.detach(|| worker.join());
        watching.map(|()| result.unwrap_or_else(|panic| resume_unwind(panic)))
    })
}
