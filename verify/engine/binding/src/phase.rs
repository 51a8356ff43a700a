//! Checkpoints and workers: a ledger that is kept in Python, and branches that run on request.

use std::sync::OnceLock;

use maskproof_engine::{Limit, Phase};
use pyo3::prelude::*;

use crate::check::{PROPERTIES, job, property};
use crate::watch::watched;

type PhaseTuple = (&'static str, usize, usize, u32);

fn tuple(phase: Phase) -> PhaseTuple {
    let named = PROPERTIES.iter().find(|named| named.1 == phase.property);
    let name = named.expect("every property has a name").0;
    (name, phase.size, phase.branches, phase.layout)
}

/// An object with the methods of `maskproof.verify.check.resume.ledger.Ledger`.
pub struct Ledger {
    object: Py<PyAny>,
    failure: OnceLock<PyErr>,
}

impl Ledger {
    pub fn new(object: Py<PyAny>) -> Self {
        let failure = OnceLock::new();
        Self { object, failure }
    }

    /// The first exception that a method raised, in any thread.
    pub fn failure(&self, py: Python<'_>) -> PyResult<()> {
        let failure = self.failure.get();
        failure.map_or(Ok(()), |error| Err(error.clone_ref(py)))
    }

    fn call(&self, method: &str, phase: Phase, branch: usize) -> Result<Option<bool>, Limit> {
        Python::attach(|py| {
            let answer = self.object.call_method1(py, method, (tuple(phase), branch));
            answer.and_then(|a| a.extract(py)).map_err(|error| {
                _ = self.failure.set(error);
                Limit::Cancelled
            })
        })
    }
}

impl maskproof_engine::Ledger for Ledger {
    fn is_clear(&self, phase: Phase, branch: usize) -> Result<Option<bool>, Limit> {
        self.call("is_clear", phase, branch)
    }

    fn record(&self, phase: Phase, branch: usize) -> Result<(), Limit> {
        self.call("record", phase, branch).map(drop)
    }
}

/// Documented in `_engine.pyi`.
#[pyclass(frozen)]
pub struct Branches(maskproof_engine::Branches);

#[pymethods]
impl Branches {
    #[new]
    fn new(
        parts: Bound<'_, PyAny>,
        phase: (String, usize, usize, u32),
        threads: usize,
        memory: usize,
    ) -> PyResult<Self> {
        let (gates, inputs, probes, name, order): (_, _, _, String, _) = parts.extract()?;
        let job = job(gates, inputs, probes, &name, order)?;
        let (name, size, branches, layout) = phase;
        let phase = Phase {
            property: property(&name)?,
            size,
            branches,
            layout,
        };
        let branches = maskproof_engine::Branches::new(job, phase, threads, memory);
        Ok(Self(branches))
    }

    fn run(&self, branches: Vec<usize>, tick: Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
        let clear = |&branch: &usize| self.0.is_clear(branch);
        let work = || branches.into_iter().take_while(clear).collect();
        let report = || tick.call0().map(drop);
        watched(tick.py(), work, report, || self.0.cancel())
    }
}
