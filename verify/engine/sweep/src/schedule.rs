//! When each probe is judged, and how long each value is kept.

use maskproof_engine::{Circuit, Op, Probe, Value};

/// The time of a gate is its index. Shares, randoms, public values and constants have none: they
/// come into being when first needed, so that a long tape of randoms is never all live.
pub struct Schedule {
    /// The gates to compute. No probe depends on the others.
    pub computed: Vec<bool>,
    /// Each probe after its time, ascending.
    pub probes: Vec<(usize, usize)>,
    /// Each value after the time of its last use by a gate or a probe, ascending.
    pub deaths: Vec<(usize, Value)>,
    /// For each value, the time of its last use by a gate.
    pub last_read: Vec<usize>,
}

impl Schedule {
    pub fn new(circuit: &Circuit, probes: &[Probe]) -> Self {
        let count = circuit.gates.len();
        let is_source = |value: Value| {
            let op = &circuit.gates[value].op;
            matches!(op, Op::Share | Op::Random | Op::Public | Op::Const(_))
        };
        let mut computed = vec![false; count];
        for &(value, _) in probes.iter().flat_map(|probe| &probe.sees) {
            computed[value] = true;
        }
        let (mut first_read, mut last_read) = (vec![0; count], vec![0; count]);
        for (time, gate) in circuit.gates.iter().enumerate().rev() {
            computed[time] &= !is_source(time);
            if computed[time] {
                for operand in gate.operands {
                    computed[operand] = true;
                    first_read[operand] = time;
                    last_read[operand] = last_read[operand].max(time);
                }
            }
        }
        let mut last_use: Vec<usize> = (0..count).map(|v| last_read[v].max(v)).collect();
        let mut timed = Vec::new();
        for (index, probe) in probes.iter().enumerate() {
            let values = || probe.sees.iter().map(|seen| seen.0);
            let latest_gate = values().filter(|&value| !is_source(value)).max();
            let latest_source = values().map(|value| first_read[value]).max();
            let time = latest_gate.or(latest_source).unwrap_or(0);
            timed.push((time, index));
            for value in values() {
                last_use[value] = last_use[value].max(time);
            }
        }
        timed.sort_unstable();
        let mut deaths: Vec<_> = last_use.into_iter().zip(0..).collect();
        deaths.sort_unstable();
        Self {
            computed,
            probes: timed,
            deaths,
            last_read,
        }
    }
}
