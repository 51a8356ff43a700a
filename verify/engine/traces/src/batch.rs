//! The steps of a program on one batch of traces. All of it is inlined into the caller, which is
//! compiled once for each set of vector instructions.

use fastrand::Rng;
use maskproof_engine::{Gate, Op};
use num_traits::{AsPrimitive, PrimInt, WrappingAdd, WrappingSub};

use crate::program::Term;

pub const BATCH: usize = 256;

/// One value or sample, in each trace of a batch.
pub type Row<T> = [T; BATCH];

pub trait Word: PrimInt + WrappingAdd + WrappingSub + AsPrimitive<usize> {
    fn low_bits(number: u64) -> Self;
}

impl Word for u32 {
    fn low_bits(number: u64) -> Self {
        number as Self
    }
}

impl Word for u64 {
    fn low_bits(number: u64) -> Self {
        number
    }
}

#[inline(always)]
fn fill<W: Word>(out: &mut Row<W>, [a, b]: [&Row<W>; 2], mask: W, op: impl Fn(W, W) -> W) {
    for trace in 0..BATCH {
        out[trace] = op(a[trace], b[trace]) & mask;
    }
}

/// `value` if this bit of `word` is set, and otherwise zero.
#[inline(always)]
fn if_bit<W: Word>(word: W, bit: usize, value: W) -> W {
    W::zero().wrapping_sub(&(word >> bit & W::one())) & value
}

#[inline(always)]
pub fn compute<W: Word>(gate: &Gate, out: &mut Row<W>, operands: [&Row<W>; 2], rng: &mut Rng) {
    let (mask, width) = (W::low_bits(gate.mask()), gate.width as usize);
    let bits = 8 * size_of::<W>() as u32;
    match gate.op {
        Op::Share | Op::Random => out.fill_with(|| W::low_bits(rng.u64(..)) & mask),
        Op::Const(value) => out.fill(W::low_bits(value)),
        Op::Public => out.fill(W::zero()),
        Op::Shl(by) | Op::Shr(by) if by >= bits => out.fill(W::zero()),
        Op::Copy | Op::Resize | Op::Rol(0) => fill(out, operands, mask, |a, _| a),
        Op::Not => fill(out, operands, mask, |a, _| !a),
        Op::Xor => fill(out, operands, mask, |a, b| a ^ b),
        Op::And => fill(out, operands, mask, |a, b| a & b),
        Op::Or => fill(out, operands, mask, |a, b| a | b),
        Op::Add => fill(out, operands, mask, |a, b| a.wrapping_add(&b)),
        Op::Sub => fill(out, operands, mask, |a, b| a.wrapping_sub(&b)),
        Op::Shl(by) => fill(out, operands, mask, |a, _| a << by as usize),
        Op::Shr(by) => fill(out, operands, mask, |a, _| a >> by as usize),
        Op::Rol(by) => {
            let (left, right) = (by as usize, width - by as usize);
            fill(out, operands, mask, |a, _| a << left | a >> right);
        }
        Op::Mul(tail) => fill(out, operands, mask, |a, b| {
            (0..width).rev().fold(W::zero(), |product, bit| {
                let carry = if_bit(product, width - 1, W::low_bits(tail));
                product << 1 ^ carry ^ if_bit(b, bit, a)
            })
        }),
        Op::Lookup(ref table) => fill(out, operands, mask, |a, _| W::low_bits(table[a.as_()])),
        Op::Linear(ref columns) => {
            out.fill(W::zero());
            for (bit, &column) in columns.iter().enumerate() {
                if column != 0 {
                    for (image, &a) in out.iter_mut().zip(operands[0]) {
                        *image = *image ^ if_bit(a, bit, W::low_bits(column));
                    }
                }
            }
        }
    }
}

#[inline(always)]
pub fn sample<W: Word>(terms: &[Term], slots: &[Row<W>], out: &mut Row<f32>) {
    out.fill(0.0);
    for term in terms {
        let (a, b) = (&slots[term.values[0]], &slots[term.values[1]]);
        let [by_a, by_b] = term.shifts.map(|shift| shift as usize);
        let mask = W::low_bits(term.mask);
        for trace in 0..BATCH {
            let differing = (a[trace] >> by_a ^ b[trace] >> by_b) & mask;
            out[trace] += differing.count_ones() as i32 as f32;
        }
    }
}

/// Gaussian noise, by the Box-Muller transform.
pub fn add_noise(row: &mut Row<f32>, deviation: f32, rng: &mut Rng) {
    for pair in row.chunks_exact_mut(2) {
        let radius = deviation * (-2.0 * (1.0 - rng.f32()).ln()).sqrt();
        let (sine, cosine) = (std::f32::consts::TAU * rng.f32()).sin_cos();
        pair[0] += radius * sine;
        pair[1] += radius * cosine;
    }
}

/// Add the products, and their squares, to `sums`. This is exact for the integers up to 256.
#[inline(always)]
pub fn add_products(sums: &mut [f64; 2], a: &Row<f32>, b: &Row<f32>) {
    const LANES: usize = 32;
    let (mut values, mut squares) = ([0.0_f32; LANES], [0.0_f32; LANES]);
    // In this order of the loops, the compiler uses vectors for both sums.
    for lane in 0..LANES {
        for chunk in 0..BATCH / LANES {
            let product = a[chunk * LANES + lane] * b[chunk * LANES + lane];
            values[lane] += product;
            squares[lane] += product * product;
        }
    }
    sums[0] += total(values);
    sums[1] += total(squares);
}

#[inline(always)]
fn total(mut lanes: [f32; 32]) -> f64 {
    for half in [16, 8, 4, 2, 1] {
        for lane in 0..half {
            lanes[lane] += lanes[lane + half];
        }
    }
    f64::from(lanes[0])
}
