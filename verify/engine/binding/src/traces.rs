//! Simulated traces for the t-test.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use maskproof_engine::Value;
use maskproof_traces::{Pass, Program, Term, batch_of, sums};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::check::gate;
use crate::watch::watched;

type Terms = Vec<(Value, u32, Value, u32, u64)>;

/// Documented in `_engine.pyi`.
#[pyclass(frozen)]
pub struct Simulator(Program);

#[pymethods]
impl Simulator {
    #[new]
    fn new(gates: Bound<'_, PyAny>, samples: Vec<Terms>) -> PyResult<Self> {
        let gates = gates.try_iter()?.map(|item| gate(item?));
        let gates = gates.collect::<PyResult<Vec<_>>>()?;
        let term = |(a, by_a, b, by_b, mask)| Term {
            values: [a, b],
            shifts: [by_a, by_b],
            mask,
        };
        let terms = |sample: Terms| sample.into_iter().map(term).collect();
        let samples = samples.into_iter().map(terms).collect();
        Ok(Self(Program::new(&gates, samples)))
    }

    fn batch<'py>(
        &self,
        py: Python<'py>,
        traces: usize,
        seed: u64,
        noise: f32,
        number: usize,
    ) -> Bound<'py, PyBytes> {
        let samples = py.detach(|| batch_of(&self.0, traces, seed, noise, number));
        let bytes: Vec<_> = samples.iter().map(|sample| sample.to_ne_bytes()).collect();
        PyBytes::new(py, bytes.as_flattened())
    }

    #[expect(clippy::too_many_arguments)]
    fn sums<'py>(
        &self,
        py: Python<'py>,
        traces: usize,
        seed: u64,
        noise: f32,
        order: usize,
        window: usize,
        means: Vec<f32>,
        threads: usize,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let pass = Pass {
            traces,
            seed,
            noise,
            order,
            window,
            means,
        };
        let cancelled = AtomicBool::new(false);
        let work = || sums(&self.0, &pass, threads, &cancelled);
        let sums = watched(py, work, || Ok(()), || cancelled.store(true, Relaxed))?;
        let bytes = sums.as_flattened().iter().flat_map(|sum| sum.to_ne_bytes());
        Ok(PyBytes::new(py, &bytes.collect::<Vec<_>>()))
    }
}
