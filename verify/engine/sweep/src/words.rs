//! The circuit's operations, on words of polynomials.

use maskproof_engine::{Gate, Logic, Op, blast};

use crate::algebra::{Algebra, Kind, MASKED, MASKED_PRODUCTS, UNMASKED, kinds};
use crate::vector::Vector;

/// Bits from the lowest up.
pub type Word = Vec<Vector>;

pub fn constant(width: u32, value: u64) -> Word {
    let bit = |index| (value >> index & 1 == 1).then(Algebra::one);
    (0..width).map(|i| bit(i).unwrap_or_default()).collect()
}

pub fn apply(algebra: &mut Algebra, gate: &Gate, a: &[Vector], b: &[Vector]) -> Word {
    match gate.op {
        Op::Xor => a.iter().zip(b).map(|(x, y)| x ^ y).collect(),
        Op::Add | Op::Sub => {
            let subtract = gate.op == Op::Sub;
            let regrouped = regroup(algebra, a, b, subtract);
            regrouped.unwrap_or_else(|| add(algebra, a, b, subtract))
        }
        _ => {
            let mut bits = vec![Vector::default()];
            bits.extend(a.iter().chain(b).cloned());
            let numbers: Vec<usize> = (1..bits.len()).collect();
            let (a, b) = numbers.split_at(a.len());
            let mut numbered = Numbered { algebra, bits };
            let result = blast(&mut numbered, gate, a, b).into_iter();
            result.map(|bit| numbered.bits[bit].clone()).collect()
        }
    }
}

/// The bits of one operation, by number. Number 0 is zero.
struct Numbered<'a> {
    algebra: &'a mut Algebra,
    bits: Vec<Vector>,
}

impl Numbered<'_> {
    fn push(&mut self, bit: Vector) -> usize {
        self.bits.push(bit);
        self.bits.len() - 1
    }
}

impl Logic for Numbered<'_> {
    type Bit = usize;

    fn not(&mut self, a: usize) -> usize {
        self.push(&self.bits[a] ^ &Algebra::one())
    }

    fn xor(&mut self, a: usize, b: usize) -> usize {
        self.push(&self.bits[a] ^ &self.bits[b])
    }

    fn and(&mut self, a: usize, b: usize) -> usize {
        let product = self.algebra.and(&self.bits[a], &self.bits[b]);
        self.push(product)
    }
}

pub fn has_products(word: &[Vector]) -> bool {
    word.iter().any(|bit| bit.meets(MASKED_PRODUCTS))
}

/// Made of masks and their carries alone.
fn is_mask(word: &[Vector]) -> bool {
    !has_products(word) && !word.iter().any(|bit| bit.meets(UNMASKED))
}

/// Whether `share` is an arithmetic share under `mask`, which is linear but not made of masks alone.
pub fn is_offset_mask(algebra: &mut Algebra, share: &[Vector], mask: &[Vector]) -> bool {
    let mut cancels = |subtract| {
        let unmasked = |bit: &Vector| !bit.meets(MASKED);
        ripple(algebra, [share, mask], subtract, unmasked).is_some()
    };
    share.len() == mask.len()
        && share[0].within(MASKED).eq(mask[0].within(MASKED))
        && !has_products(mask)
        && !is_mask(mask)
        && (cancels(false) || cancels(true))
}

/// `a + b` or `a - b`, if `accept` takes each of its bits.
fn ripple(
    algebra: &mut Algebra,
    [a, b]: [&[Vector]; 2],
    subtract: bool,
    accept: impl Fn(&Vector) -> bool,
) -> Option<Word> {
    // Named carries keep a sum of masks as simple as a mask. A subtraction only reuses names, since
    // Goubin's conversion needs the borrows of two of them to cancel.
    let masks = is_mask(a) && is_mask(b);
    let mut carry = Vector::default();
    let mut sum = Word::new();
    for (x, y) in a.iter().zip(b) {
        let (mut x_differs, y_differs) = (x ^ &carry, y ^ &carry);
        sum.push(Some(&x_differs ^ y).filter(&accept)?);
        if sum.len() < a.len() {
            if subtract {
                x_differs ^= &Algebra::one();
            }
            carry ^= &algebra.and(&x_differs, &y_differs);
            if masks {
                carry = algebra.name_carry(carry, !subtract);
            }
        }
    }
    Some(sum)
}

pub fn add(algebra: &mut Algebra, a: &[Vector], b: &[Vector], subtract: bool) -> Word {
    ripple(algebra, [a, b], subtract, |_| true).expect("every bit is accepted")
}

/// A word as `value - mask` or `value + mask`, modulo 2^width.
struct Share {
    value: Word,
    mask: Word,
    negative: bool,
}

impl Share {
    /// The mask is computed from the word and a guess at the value, so the equation always holds.
    /// `None` if the guess leaves a mask that is not simple.
    fn of(algebra: &mut Algebra, word: &[Vector]) -> Option<Self> {
        let value: Word = word.iter().map(|bit| bit.part(UNMASKED)).collect();
        let simple = |bit: &Vector| is_mask(std::slice::from_ref(bit));
        let below = ripple(algebra, [&value, word], true, simple);
        let negative = below.is_some();
        let mask = below.or_else(|| ripple(algebra, [word, &value], true, simple))?;
        Some(Self {
            value,
            mask,
            negative,
        })
    }
}

/// The sum or difference of arithmetic shares, as that of their values and that of their masks.
fn regroup(algebra: &mut Algebra, a: &[Vector], b: &[Vector], subtract: bool) -> Option<Word> {
    if !has_products(a) && !has_products(b) && (subtract || is_mask(a) && is_mask(b)) {
        return None;
    }
    let (a, b) = (Share::of(algebra, a)?, Share::of(algebra, b)?);
    let b_negative = b.negative != subtract;
    let (mask, negative) = if a.mask.iter().all(Vector::is_zero) {
        (b.mask, b_negative)
    } else {
        let opposed = a.negative != b_negative;
        (add(algebra, &a.mask, &b.mask, opposed), a.negative)
    };
    let mut value = add(algebra, &a.value, &b.value, subtract);
    // How the value came about would only burden the proof of the conversion that follows.
    for bit in &mut value {
        if bit.meets(kinds(Kind::SecretProduct, Kind::SecretProduct)) {
            *bit = algebra.variable(Kind::Secret);
        }
    }
    Some(add(algebra, &value, &mask, negative))
}
