//! The SAT solver CaDiCaL. A literal is a variable, counted from 1, or its negative.

use std::sync::Mutex;

use cadical::{Callbacks, Solver};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Counts the conflicts, each of which ends in a learnt clause.
struct Conflicts(u64);

impl Callbacks for Conflicts {
    fn max_length(&self) -> i32 {
        i32::MAX
    }

    fn learn(&mut self, _: &[i32]) {
        self.0 += 1;
    }
}

/// The mutex is never locked. It only tells PyO3 that any one thread may use the solver.
#[pyclass]
pub struct Sat {
    solver: Mutex<Solver<Conflicts>>,
    assumptions: Vec<i32>,
}

impl Sat {
    fn solver(&mut self) -> &mut Solver<Conflicts> {
        self.solver.get_mut().expect("it is never locked")
    }

    /// CaDiCaL ends the process if it is asked for what its last answer does not have.
    fn answered(&mut self, answer: bool) -> PyResult<&Solver<Conflicts>> {
        if self.solver().status() != Some(answer) {
            return Err(PyValueError::new_err("the last answer was another"));
        }
        Ok(self.solver())
    }
}

fn require_literals(numbers: &[i32]) -> PyResult<()> {
    if numbers.contains(&0) || numbers.contains(&i32::MIN) {
        return Err(PyValueError::new_err("variables count from 1"));
    }
    Ok(())
}

#[pymethods]
impl Sat {
    #[new]
    fn new() -> Self {
        let mut solver = Solver::new();
        solver.set_callbacks(Some(Conflicts(0)));
        Self {
            solver: Mutex::new(solver),
            assumptions: Vec::new(),
        }
    }

    fn add(&mut self, clauses: Vec<Vec<i32>>) -> PyResult<()> {
        for clause in clauses {
            require_literals(&clause)?;
            self.solver().add_clause(clause);
        }
        Ok(())
    }

    fn solve(
        &mut self,
        py: Python<'_>,
        assumptions: Vec<i32>,
        conflicts: i32,
    ) -> PyResult<Option<bool>> {
        require_literals(&assumptions)?;
        self.assumptions.clone_from(&assumptions);
        let solver = self.solver();
        let limited = solver.set_limit("conflicts", conflicts);
        limited.expect("CaDiCaL has this limit");
        Ok(py.detach(|| solver.solve_with(assumptions)))
    }

    fn model(&mut self) -> PyResult<Vec<i32>> {
        let solver = self.answered(true)?;
        let variables = 1..=solver.max_variable();
        Ok(variables
            .filter(|&x| solver.value(x) == Some(true))
            .collect())
    }

    fn core(&mut self) -> PyResult<Vec<i32>> {
        let mut core = self.assumptions.clone();
        let solver = self.answered(false)?;
        core.retain(|&literal| solver.failed(literal));
        Ok(core)
    }

    #[getter]
    fn conflicts(&mut self) -> u64 {
        self.solver().get_callbacks().map_or(0, |count| count.0)
    }
}
