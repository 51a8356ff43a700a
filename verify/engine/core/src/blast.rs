//! Word operations, bit by bit.

use crate::bits;
use crate::graph::{Graph, Term};
use crate::job::{Gate, Op};

/// A way to compute with bits.
pub trait Logic {
    /// The default is zero.
    type Bit: Copy + Default;

    fn not(&mut self, a: Self::Bit) -> Self::Bit;
    fn xor(&mut self, a: Self::Bit, b: Self::Bit) -> Self::Bit;
    fn and(&mut self, a: Self::Bit, b: Self::Bit) -> Self::Bit;
}

impl Logic for Graph {
    type Bit = Term;

    fn not(&mut self, a: Term) -> Term {
        a.plus(1)
    }

    fn xor(&mut self, a: Term, b: Term) -> Term {
        Graph::xor(self, a, b)
    }

    fn and(&mut self, a: Term, b: Term) -> Term {
        Graph::and(self, a, b)
    }
}

/// The bits of an operation's result, given those of its operands, all from the lowest up.
pub fn gate<L: Logic>(graph: &mut L, gate: &Gate, a: &[L::Bit], b: &[L::Bit]) -> Vec<L::Bit> {
    let width = gate.width as usize;
    let pairs = a.iter().copied().zip(b.iter().copied());
    let moved = |from: &dyn Fn(usize) -> Option<usize>| {
        let bit = |index| from(index).and_then(|source| a.get(source).copied());
        (0..width).map(|i| bit(i).unwrap_or_default()).collect()
    };
    match &gate.op {
        Op::Copy | Op::Resize => moved(&Some),
        Op::Shl(distance) => moved(&|i| i.checked_sub(*distance as usize)),
        Op::Shr(distance) => moved(&|i| Some(i + *distance as usize)),
        Op::Rol(distance) => moved(&|i| Some((i + width - *distance as usize) % width)),
        Op::Not => a.iter().map(|&x| graph.not(x)).collect(),
        Op::Xor => pairs.map(|(x, y)| graph.xor(x, y)).collect(),
        Op::And => pairs.map(|(x, y)| graph.and(x, y)).collect(),
        Op::Or => pairs
            .map(|(x, y)| {
                let (x, y) = (graph.not(x), graph.not(y));
                let neither = graph.and(x, y);
                graph.not(neither)
            })
            .collect(),
        Op::Add => add(graph, pairs, false),
        Op::Sub => add(graph, pairs, true),
        Op::Mul(tail) => multiply(graph, a, b, *tail),
        Op::Linear(columns) => combine(graph, a, columns, width),
        Op::Lookup(table) => look_up(graph, a, table, width),
        Op::Share | Op::Random | Op::Public | Op::Const(_) => unreachable!("not an operation"),
    }
}

fn add<L: Logic>(
    graph: &mut L,
    pairs: impl Iterator<Item = (L::Bit, L::Bit)>,
    subtract: bool,
) -> Vec<L::Bit> {
    let negated = |graph: &mut L, bit| if subtract { graph.not(bit) } else { bit };
    let mut carry = negated(graph, L::Bit::default());
    let mut sum = Vec::new();
    for (x, y) in pairs {
        let y = negated(graph, y);
        let (x_differs, y_differs) = (graph.xor(x, carry), graph.xor(y, carry));
        sum.push(graph.xor(x_differs, y));
        let outvoted = graph.and(x_differs, y_differs);
        carry = graph.xor(carry, outvoted);
    }
    sum
}

fn multiply<L: Logic>(graph: &mut L, a: &[L::Bit], b: &[L::Bit], tail: u64) -> Vec<L::Bit> {
    let mut shifted = b.to_vec();
    let mut product = vec![L::Bit::default(); a.len()];
    for &x in a {
        for (total, &y) in product.iter_mut().zip(&shifted) {
            let partial = graph.and(x, y);
            *total = graph.xor(*total, partial);
        }
        shifted.rotate_right(1);
        let overflow = std::mem::take(&mut shifted[0]);
        for bit in bits::ones_of(tail) {
            shifted[bit] = graph.xor(shifted[bit], overflow);
        }
    }
    product
}

/// The XOR of `columns[i]` over the `terms[i]` that are set.
fn combine<L: Logic>(
    graph: &mut L,
    terms: &[L::Bit],
    columns: &[u64],
    width: usize,
) -> Vec<L::Bit> {
    let mut image = vec![L::Bit::default(); width];
    for (&term, &column) in terms.iter().zip(columns) {
        for bit in bits::ones_of(column) {
            image[bit] = graph.xor(image[bit], term);
        }
    }
    image
}

/// A table is a linear map of the monomials of its index, with its Möbius transform as columns.
fn look_up<L: Logic>(graph: &mut L, index: &[L::Bit], table: &[u64], width: usize) -> Vec<L::Bit> {
    let mut columns = table.to_vec();
    let mut monomials = vec![graph.not(L::Bit::default())];
    for (position, &bit) in index.iter().enumerate() {
        for entry in (0..table.len()).filter(|entry| entry >> position & 1 == 1) {
            columns[entry] ^= columns[entry ^ 1 << position];
        }
        for lower in 0..monomials.len() {
            monomials.push(graph.and(monomials[lower], bit));
        }
    }
    combine(graph, &monomials, &columns, width)
}
