//! `sweep`: the first-order pass, with its windows decided in Python.

use std::time::Instant;

use maskproof_sweep::{Stop, Term, Vector, Window};
use pyo3::prelude::*;

use crate::check::{Inputs, Probes, job};
use crate::watch::TICK;

type Sum = Vec<u32>;

fn lists(window: &Window) -> (Vec<(&'static str, Vec<Sum>)>, Vec<Sum>) {
    let sums = |sums: &[Vector]| sums.iter().map(|sum| sum.iter().collect()).collect();
    let term = |term: &Term| match term {
        Term::One => ("one", vec![]),
        Term::Public(_) => ("public", vec![]),
        Term::Secret(_) => ("secret", vec![]),
        Term::Mask(_) => ("mask", vec![]),
        Term::And(operands) => ("and", sums(operands)),
    };
    (window.terms.iter().map(term).collect(), sums(&window.roots))
}

struct Advisor {
    object: Py<PyAny>,
    wants: Option<Py<PyAny>>,
    ticked: Instant,
}

impl maskproof_sweep::Advisor for Advisor {
    type Error = PyErr;

    fn wants(&mut self, probe: usize) -> PyResult<bool> {
        let Some(wants) = &self.wants else {
            return Ok(true);
        };
        Python::attach(|py| wants.call1(py, (probe,))?.extract(py))
    }

    fn is_safe(&mut self, window: &Window, probe: Option<usize>) -> PyResult<bool> {
        let arguments = (lists(window), probe);
        Python::attach(|py| {
            self.object
                .call_method1(py, "is_safe", arguments)?
                .extract(py)
        })
    }

    fn vanishes(&mut self, window: &Window) -> PyResult<bool> {
        let arguments = (lists(window),);
        Python::attach(|py| {
            self.object
                .call_method1(py, "vanishes", arguments)?
                .extract(py)
        })
    }

    fn tick(&mut self) -> PyResult<()> {
        if self.ticked.elapsed() < TICK {
            return Ok(());
        }
        self.ticked = Instant::now();
        Python::attach(|py| {
            py.check_signals()?;
            self.object.call_method0(py, "tick").map(drop)
        })
    }
}

/// Documented in `_engine.pyi`.
#[pyfunction]
#[pyo3(signature = (gates, inputs, probes, memory, eager, advisor, wants=None))]
pub fn sweep(
    gates: Bound<'_, PyAny>,
    inputs: Inputs,
    probes: Probes,
    memory: usize,
    eager: bool,
    advisor: Py<PyAny>,
    wants: Option<Py<PyAny>>,
) -> PyResult<(&'static str, usize)> {
    let py = gates.py();
    let job = job(gates, inputs, probes, "probing", 1)?;
    let mut advisor = Advisor {
        object: advisor,
        wants,
        ticked: Instant::now(),
    };
    let work = || maskproof_sweep::sweep(&job.circuit, &job.probes, memory, eager, &mut advisor);
    match py.detach(work) {
        Ok(()) => Ok(("done", 0)),
        Err(Stop::Memory) => Ok(("memory", 0)),
        Err(Stop::Tangled(value)) => Ok(("tangled", value)),
        Err(Stop::Advisor(error)) => Err(error),
    }
}
