//! `check`: a job from Python's tuples, and a verdict back.

use maskproof_engine::{
    Circuit, Control, Gate, Input, Job, Limit, Op, Probe, Property, Value, Verdict,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::watch::watched;

#[derive(FromPyObject)]
pub enum Parameter {
    One(u64),
    Many(Vec<u64>),
}

type Distinction = (Value, [Vec<(Value, u64)>; 2], Vec<(Value, u32)>);

/// Decodes the numbers of `maskproof.reference.ops.Op`.
fn op(code: u8, parameter: Parameter) -> PyResult<Op> {
    use Parameter::{Many, One};
    Ok(match (code, parameter) {
        (0, _) => Op::Share,
        (1, _) => Op::Random,
        (2, _) => Op::Public,
        (3, One(value)) => Op::Const(value),
        (4, _) => Op::Copy,
        (5, _) => Op::Not,
        (6, _) => Op::Xor,
        (7, _) => Op::And,
        (8, _) => Op::Or,
        (9, _) => Op::Add,
        (10, _) => Op::Sub,
        (11, One(distance)) => Op::Shl(distance as u32),
        (12, One(distance)) => Op::Shr(distance as u32),
        (13, One(distance)) => Op::Rol(distance as u32),
        (14, _) => Op::Resize,
        (15, One(tail)) => Op::Mul(tail),
        (16, Many(columns)) => Op::Linear(columns.into()),
        (17, Many(table)) => Op::Lookup(table.into()),
        _ => return Err(PyValueError::new_err(format!("malformed operation {code}"))),
    })
}

fn gate(gate: Bound<'_, PyAny>) -> PyResult<Gate> {
    let (code, width, operands, parameter): (u8, u32, Vec<Value>, Parameter) = gate.extract()?;
    Ok(Gate {
        op: op(code, parameter)?,
        width,
        operands: [operands.first(), operands.last()].map(|value| value.copied().unwrap_or(0)),
    })
}

/// Documented in `_engine.pyi`.
#[pyfunction]
#[expect(clippy::too_many_arguments, clippy::type_complexity)]
pub fn check(
    gates: Bound<'_, PyAny>,
    inputs: Vec<(Vec<Value>, bool)>,
    probes: Vec<(Vec<(Value, u64)>, Option<usize>)>,
    property: &str,
    order: usize,
    threads: usize,
    memory: usize,
    tick: Bound<'_, PyAny>,
) -> PyResult<(&'static str, Vec<usize>, Vec<Distinction>)> {
    let property = match property {
        "probing" => Property::Probing,
        "ni" => Property::Ni,
        "sni" => Property::Sni,
        "pini" => Property::Pini,
        _ => return Err(PyValueError::new_err(format!("no property {property}"))),
    };
    let input = |(shares, arithmetic)| Input { shares, arithmetic };
    let probe = |(sees, output)| Probe { sees, output };
    let gates = gates.try_iter()?.map(|item| gate(item?));
    let job = Job {
        circuit: Circuit {
            gates: gates.collect::<PyResult<_>>()?,
            inputs: inputs.into_iter().map(input).collect(),
        },
        probes: probes.into_iter().map(probe).collect(),
        property,
        order,
    };
    let control = Control::new(threads, memory);
    let report = || {
        let progress = control.progress();
        let arguments = (progress.size, progress.done, progress.total);
        tick.call1(arguments).map(drop)
    };
    let work = || maskproof_engine::check(&job, &control);
    Ok(
        match watched(tick.py(), work, report, || control.cancel())? {
            Verdict::Holds => ("holds", vec![], vec![]),
            Verdict::Broken(witness) => {
                let distinctions = witness.distinctions.into_iter();
                let distinctions = distinctions.map(|d| (d.source, d.inputs, d.parity));
                ("broken", witness.probes, distinctions.collect())
            }
            Verdict::Unknown(Limit::Undecided(probes)) => ("undecided", probes, vec![]),
            Verdict::Unknown(Limit::Memory) => ("memory", vec![], vec![]),
            Verdict::Unknown(Limit::Cancelled) => unreachable!("only an exception cancels"),
        },
    )
}
