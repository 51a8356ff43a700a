//! Sums over simulated power traces, for the t-test. No trace is stored: each batch comes from a
//! seed of its own, so a second pass sees the same traces as the first.

mod batch;
mod program;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use fastrand::Rng;
use multiversion::multiversion;

use crate::batch::{BATCH, Row, Word};
use crate::program::Step;
pub use crate::program::{Program, Term};

/// Fewer threads are used where their sums together would take more bytes than this.
const MEMORY: usize = 1 << 29;

/// One pass over one set of traces.
pub struct Pass {
    pub traces: usize,
    pub seed: u64,
    /// The standard deviation of the noise on each sample.
    pub noise: f32,
    /// From 1 to 3: how many samples are multiplied to give a *point*.
    pub order: usize,
    /// The samples of a point are among this many successive ones, and may be the same.
    pub window: usize,
    /// What to subtract from each sample first.
    pub means: Vec<f32>,
}

impl Pass {
    fn points(&self, samples: usize) -> usize {
        let ending_at = |sample: usize| match (self.order, self.window.min(sample + 1)) {
            (1, _) => 1,
            (2, reach) => reach,
            (_, reach) => reach * (reach + 1) / 2,
        };
        (0..samples).map(ending_at).sum()
    }
}

/// For each point, the sum of its values and of their squares; incomplete once `cancelled` is set.
///
/// Points are ordered by their last sample, then by the distance back to their first, then by that
/// to the middle one.
pub fn sums(
    program: &Program,
    pass: &Pass,
    threads: usize,
    cancelled: &AtomicBool,
) -> Vec<[f64; 2]> {
    let points = pass.points(program.samples);
    let batches = pass.traces.div_ceil(BATCH);
    let threads = threads.min(batches).min(MEMORY / (16 * points + 1)).max(1);
    let work = |thread| {
        let mut sums = vec![[0.0; 2]; points];
        let mine = (thread..batches).step_by(threads);
        let mine = &mut mine.take_while(|_| !cancelled.load(Relaxed));
        if program.wide {
            run::<u64>(program, pass, mine, &mut sums, None);
        } else {
            run::<u32>(program, pass, mine, &mut sums, None);
        }
        sums
    };
    std::thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|i| scope.spawn(move || work(i))).collect();
        let mut total = work(0);
        for other in others {
            let sums = other.join().expect("a simulation thread panicked");
            for (total, sum) in total.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
                *total += sum;
            }
        }
        total
    })
}

/// One batch of the traces that `sums` sees for the same count, seed and noise, sample by sample.
/// It is empty past the last batch.
pub fn batch_of(
    program: &Program,
    traces: usize,
    seed: u64,
    noise: f32,
    number: usize,
) -> Vec<f32> {
    let pass = Pass {
        traces,
        seed,
        noise,
        order: 1,
        window: 1,
        means: vec![0.0; program.samples],
    };
    let (mut sums, mut kept) = (vec![[0.0; 2]; program.samples], Vec::new());
    let batches = &mut (number..traces.div_ceil(BATCH)).take(1);
    if program.wide {
        run::<u64>(program, &pass, batches, &mut sums, Some(&mut kept));
    } else {
        run::<u32>(program, &pass, batches, &mut sums, Some(&mut kept));
    }
    kept
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn run<W: Word>(
    program: &Program,
    pass: &Pass,
    batches: &mut dyn Iterator<Item = usize>,
    sums: &mut [[f64; 2]],
    mut kept: Option<&mut Vec<f32>>,
) {
    let mut slots = vec![[W::zero(); BATCH]; program.slots];
    let mut recent: Vec<Row<f32>> = vec![[0.0; BATCH]; pass.window];
    let mut factor = [1.0; BATCH];
    let unused = [W::zero(); BATCH]; // stands for the operands of a gate that has none
    for number in batches {
        let traces = BATCH.min(pass.traces - number * BATCH);
        let offset = (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut rng = Rng::with_seed(pass.seed ^ offset).fork();
        let mut sums = sums.iter_mut();
        let mut next = || sums.next().expect("the points were counted");
        let mut sample = 0;
        for step in &program.steps {
            let terms = match step {
                Step::Sample(terms) => terms,
                Step::Compute(slot, gate) => {
                    let (below, rest) = slots.split_at_mut(*slot);
                    let (out, above) = rest.split_first_mut().expect("the slots were counted");
                    let operand = |index: usize| match index.checked_sub(slot + 1) {
                        Some(index) => above.get(index),
                        None => below.get(index),
                    };
                    let operands = gate.operands.map(|i| operand(i).unwrap_or(&unused));
                    batch::compute(gate, out, operands, &mut rng);
                    continue;
                }
            };
            let row = &mut recent[sample % pass.window];
            batch::sample(terms, &slots, row);
            if pass.noise > 0.0 {
                batch::add_noise(row, pass.noise, &mut rng);
            }
            if let Some(kept) = &mut kept {
                kept.extend_from_slice(&row[..traces]);
            }
            let mean = pass.means[sample];
            if mean != 0.0 {
                row.iter_mut().for_each(|value| *value -= mean);
            }
            row[traces..].fill(0.0);

            let back = |distance: usize| &recent[(sample - distance) % pass.window];
            let (last, reach) = (back(0), pass.window.min(sample + 1));
            if pass.order == 1 {
                batch::add_products(next(), last, &factor);
            }
            for far in (0..reach).filter(|_| pass.order > 1) {
                if pass.order == 2 {
                    batch::add_products(next(), last, back(far));
                    continue;
                }
                for (product, (a, b)) in factor.iter_mut().zip(last.iter().zip(back(far))) {
                    *product = a * b;
                }
                for near in 0..=far {
                    batch::add_products(next(), &factor, back(near));
                }
            }
            sample += 1;
        }
    }
}
