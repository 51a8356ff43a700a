//! The verdict on one probe, by ever dearer means.

use std::collections::BTreeSet;

use maskproof_engine::{Op, Probe, Value};

use crate::rewrite::Rewrite;
use crate::vector::Vector;
use crate::{Advisor, State, Stop, window};

/// The levels of products that are opened before a probe is rewritten in earnest.
const QUICK_LEVELS: usize = 2;

impl<A: Advisor> State<'_, A> {
    fn bits(&self, sees: impl IntoIterator<Item = (Value, u64)>) -> Vec<Vector> {
        let visible = |(value, mask): (Value, u64)| {
            let bits = self.live[&value].iter().enumerate();
            bits.filter(move |(index, _)| mask >> index & 1 == 1)
                .map(|(_, bit)| bit.clone())
        };
        sees.into_iter().flat_map(visible).collect()
    }

    /// Clears the probes that are uniform, or functions of a few uniform bits.
    fn is_plainly_safe(&mut self, time: usize, probe: &Probe) -> bool {
        let gate = &self.circuit.gates[time];
        let bitwise = matches!(gate.op, Op::And | Op::Or);
        let is_product =
            bitwise || matches!(gate.op, Op::Mul(_) | Op::Lookup(_) | Op::Add | Op::Sub);
        if is_product && probe.sees.iter().any(|seen| seen.0 == time) {
            // The operands of the gate just computed are still live, and show all that it does.
            let before = probe
                .sees
                .iter()
                .flat_map(|&(value, mask)| match value == time {
                    true => gate
                        .operands
                        .map(|v| (v, if bitwise { mask } else { u64::MAX }))
                        .to_vec(),
                    false => vec![(value, mask)],
                });
            let bits = self.bits(before);
            if Rewrite::new(&mut self.algebra, &mut self.pins, bits).peels_off(true) {
                return true;
            }
        }
        let bits = self.bits(probe.sees.iter().copied());
        let mut rewrite = Rewrite::new(&mut self.algebra, &mut self.pins, bits);
        for _ in 0..QUICK_LEVELS {
            if rewrite.peels_off(false) || rewrite.exposes_secret() {
                break;
            }
            rewrite.open(true);
        }
        rewrite.peels_off(false)
    }

    /// Clear the probe, or else hand its last window to the advisor.
    pub fn judge(
        &mut self,
        time: usize,
        index: usize,
        probe: &Probe,
    ) -> Result<(), Stop<A::Error>> {
        self.poll()?;
        probe.sees.iter().for_each(|&(value, _)| self.need(value));
        let fresh = self.is_fresh();
        if self.is_plainly_safe(time, probe)
            || self.is_safe(probe, fresh.then_some(index))?
            || fresh
        {
            return Ok(());
        }
        // Masks that have become linear make for a smaller window.
        self.rebase(None)?;
        if !self.is_plainly_safe(time, probe) {
            self.is_safe(probe, Some(index))?;
        }
        Ok(())
    }

    /// Rewrite a probe in full. With its `index`, the advisor learns that this is the last attempt.
    fn is_safe(&mut self, probe: &Probe, index: Option<usize>) -> Result<bool, Stop<A::Error>> {
        let bits = self.bits(probe.sees.iter().copied());
        let mut rewrite = Rewrite::new(&mut self.algebra, &mut self.pins, bits);
        while !rewrite.is_harmless() && rewrite.step() {
            self.advisor.tick().map_err(Stop::Advisor)?;
        }
        if rewrite.is_harmless() {
            return Ok(true);
        }
        // The first window forgets how its secrets are related, which keeps it small.
        let mut attempts = vec![BTreeSet::new()];
        attempts.extend(index.map(|_| rewrite.related_products()));
        attempts.dedup();
        for (attempt, kept) in (1..).zip(&attempts) {
            let mut builder = window::Builder::new();
            let roots = rewrite.build(&mut builder, kept, false);
            let window = builder.finish(roots);
            let last = index.filter(|_| attempt == attempts.len());
            if self.safe.contains(&window)
                || (self.advisor.is_safe(&window, last)).map_err(Stop::Advisor)?
            {
                self.safe.insert(window);
                return Ok(true);
            }
        }
        Ok(false)
    }
}
