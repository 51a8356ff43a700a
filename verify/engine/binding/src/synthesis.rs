//! The search for cheapest gadgets.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use maskproof_synthesis::{Gate, Table, search};
use pyo3::prelude::*;

use crate::watch::watched;

type Answer = (String, usize, Vec<usize>, Vec<Vec<Table>>);

#[pyfunction]
pub fn cheapest_gadgets(
    py: Python<'_>,
    target: Gate,
    gates: Vec<Gate>,
    threads: usize,
    memory: usize,
    timeout: Option<f64>,
) -> PyResult<Answer> {
    let started = Instant::now();
    let cancelled = AtomicBool::new(false);
    let cancel = || cancelled.store(true, Relaxed);
    let tick = || {
        if timeout.is_some_and(|limit| started.elapsed().as_secs_f64() > limit) {
            cancel();
        }
        Ok(())
    };
    let work = || search(target, &gates, threads, memory, &cancelled);
    let outcome = watched(py, work, tick, cancel)?;
    let end = format!("{:?}", outcome.end);
    Ok((end, outcome.at_least, outcome.levels, outcome.gadgets))
}
