//! Word operations, bit by bit.

use crate::bits;
use crate::graph::{Graph, Term};
use crate::job::{Gate, Op};

/// The bits of an operation's result, given those of its operands, all from the lowest up.
pub fn gate(graph: &mut Graph, gate: &Gate, a: &[Term], b: &[Term]) -> Vec<Term> {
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
        Op::Not => a.iter().map(|x| x.plus(1)).collect(),
        Op::Xor => pairs.map(|(x, y)| graph.xor(x, y)).collect(),
        Op::And => pairs.map(|(x, y)| graph.and(x, y)).collect(),
        Op::Or => pairs
            .map(|(x, y)| graph.and(x.plus(1), y.plus(1)).plus(1))
            .collect(),
        Op::Add => add(graph, pairs, 0),
        Op::Sub => add(graph, pairs.map(|(x, y)| (x, y.plus(1))), 1),
        Op::Mul(tail) => multiply(graph, a, b, *tail),
        Op::Linear(columns) => combine(graph, a, columns, width),
        Op::Lookup(table) => look_up(graph, a, table, width),
        Op::Share | Op::Random | Op::Public | Op::Const(_) => unreachable!("not an operation"),
    }
}

fn add(graph: &mut Graph, pairs: impl Iterator<Item = (Term, Term)>, carry: u64) -> Vec<Term> {
    let mut carry = Term::constant(carry);
    let mut sum = Vec::new();
    for (x, y) in pairs {
        let (x_differs, y_differs) = (graph.xor(x, carry), graph.xor(y, carry));
        sum.push(graph.xor(x_differs, y));
        let outvoted = graph.and(x_differs, y_differs);
        carry = graph.xor(carry, outvoted);
    }
    sum
}

fn multiply(graph: &mut Graph, a: &[Term], b: &[Term], tail: u64) -> Vec<Term> {
    let mut shifted = b.to_vec();
    let mut product = vec![Term::default(); a.len()];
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
fn combine(graph: &mut Graph, terms: &[Term], columns: &[u64], width: usize) -> Vec<Term> {
    let mut image = vec![Term::default(); width];
    for (&term, &column) in terms.iter().zip(columns) {
        for bit in bits::ones_of(column) {
            image[bit] = graph.xor(image[bit], term);
        }
    }
    image
}

/// A table is a linear map of the monomials of its index, with its Möbius transform as columns.
fn look_up(graph: &mut Graph, index: &[Term], table: &[u64], width: usize) -> Vec<Term> {
    let mut columns = table.to_vec();
    let mut monomials = vec![Term::constant(1)];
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
