//! A circuit and its samples as a list of steps on few slots, so that a batch stays in cache.

use maskproof_engine::{Gate, Op, Value};

/// The bits under `mask` in which two values differ, each shifted right first.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub values: [Value; 2],
    pub shifts: [u32; 2],
    pub mask: u64,
}

/// Values are slots here.
pub(crate) enum Step {
    /// The slot is none of the operands'.
    Compute(usize, Gate),
    /// The next sample: the number of bits in these terms.
    Sample(Vec<Term>),
}

pub struct Program {
    pub(crate) steps: Vec<Step>,
    pub(crate) slots: usize,
    pub(crate) samples: usize,
    /// Some value has more than 32 bits.
    pub(crate) wide: bool,
}

fn operands(gate: &Gate) -> &[Value] {
    match gate.op {
        Op::Share | Op::Random | Op::Public | Op::Const(_) => &[],
        _ => &gate.operands,
    }
}

impl Step {
    fn reads(&mut self) -> Vec<&mut Value> {
        match self {
            Self::Compute(_, gate) if operands(gate).is_empty() => Vec::new(),
            Self::Compute(_, gate) => gate.operands.iter_mut().collect(),
            Self::Sample(terms) => terms.iter_mut().flat_map(|t| &mut t.values).collect(),
        }
    }
}

impl Program {
    /// The gates may come in any order, without cycles. Shares and randoms are uniform and
    /// independent, and public inputs are zero.
    pub fn new(gates: &[Gate], samples: Vec<Vec<Term>>) -> Self {
        let count = samples.len();
        let mut steps = schedule(gates, samples);
        let wide = |step: &Step| matches!(step, Step::Compute(_, gate) if gate.width > 32);
        Self {
            wide: steps.iter().any(wide),
            slots: allocate(&mut steps, gates.len()),
            samples: count,
            steps,
        }
    }
}

/// Compute each value just before the first sample that rests on it.
fn schedule(gates: &[Gate], samples: Vec<Vec<Term>>) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut done = vec![false; gates.len()];
    for terms in samples {
        let mut pending: Vec<Value> = terms.iter().flat_map(|term| term.values).collect();
        while let Some(&value) = pending.last() {
            if let Some(&operand) = operands(&gates[value]).iter().find(|&&v| !done[v]) {
                pending.push(operand);
                continue;
            }
            pending.pop();
            if !std::mem::replace(&mut done[value], true) {
                steps.push(Step::Compute(value, gates[value].clone()));
            }
        }
        steps.push(Step::Sample(terms));
    }
    steps
}

/// Replace values by slots, each free again after its value's last use. Returns their number.
fn allocate(steps: &mut [Step], values: usize) -> usize {
    let mut uses = vec![0_usize; values];
    for value in steps.iter_mut().flat_map(Step::reads) {
        uses[*value] += 1;
    }
    let (mut slot_of, mut free, mut slots) = (vec![0; values], Vec::new(), 0);
    for step in steps {
        if let Step::Compute(value, _) = step {
            let slot = free.pop().unwrap_or(slots);
            slots = slots.max(slot + 1);
            slot_of[std::mem::replace(value, slot)] = slot;
        }
        for read in step.reads() {
            let value = std::mem::replace(read, slot_of[*read]);
            uses[value] -= 1;
            if uses[value] == 0 {
                free.push(slot_of[value]);
            }
        }
    }
    slots
}
