//! Vectors and matrices over GF(2), as slices of machine words.

use std::ops::{Index, IndexMut};

pub fn words(bits: usize) -> usize {
    bits.div_ceil(64)
}

#[inline]
pub fn get(vector: &[u64], bit: usize) -> bool {
    vector[bit / 64] >> (bit % 64) & 1 == 1
}

#[inline]
pub fn set(vector: &mut [u64], bit: usize) {
    vector[bit / 64] |= 1 << (bit % 64);
}

#[inline]
pub fn clear(vector: &mut [u64], bit: usize) {
    vector[bit / 64] &= !(1 << (bit % 64));
}

#[inline]
pub fn xor(target: &mut [u64], other: &[u64]) {
    target.iter_mut().zip(other).for_each(|(a, b)| *a ^= b);
}

#[inline]
pub fn or(target: &mut [u64], other: &[u64]) {
    target.iter_mut().zip(other).for_each(|(a, b)| *a |= b);
}

#[inline]
pub fn and(target: &mut [u64], other: &[u64]) {
    target.iter_mut().zip(other).for_each(|(a, b)| *a &= b);
}

#[inline]
pub fn remove(target: &mut [u64], other: &[u64]) {
    target.iter_mut().zip(other).for_each(|(a, b)| *a &= !b);
}

#[inline]
pub fn overlap(a: &[u64], b: &[u64]) -> usize {
    let common = a.iter().zip(b).map(|(a, b)| (a & b).count_ones());
    common.sum::<u32>() as usize
}

#[inline]
pub fn count(vector: &[u64]) -> usize {
    overlap(vector, vector)
}

#[inline]
pub fn lowest(vector: &[u64]) -> Option<usize> {
    let word = vector.iter().position(|&word| word != 0)?;
    Some(word * 64 + vector[word].trailing_zeros() as usize)
}

/// The positions of the set bits of one word, ascending.
#[inline]
pub fn ones_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// The positions of the set bits, ascending.
#[inline]
pub fn ones(vector: &[u64]) -> impl Iterator<Item = usize> {
    let words = vector.iter().enumerate();
    words.flat_map(|(index, &word)| ones_of(word).map(move |bit| index * 64 + bit))
}

/// Rows of `stride` words each.
#[derive(Clone, Default)]
pub struct Matrix {
    pub stride: usize,
    data: Vec<u64>,
}

impl Matrix {
    pub fn zeros(rows: usize, stride: usize) -> Self {
        let data = vec![0; rows * stride];
        Self { stride, data }
    }

    pub fn push(&mut self, row: &[u64]) {
        self.data.extend_from_slice(row);
    }

    #[inline]
    pub fn copy_row(&mut self, from: usize, to: usize) {
        let source = from * self.stride..(from + 1) * self.stride;
        self.data.copy_within(source, to * self.stride);
    }
}

impl Index<usize> for Matrix {
    type Output = [u64];

    #[inline]
    fn index(&self, row: usize) -> &[u64] {
        &self.data[row * self.stride..][..self.stride]
    }
}

impl IndexMut<usize> for Matrix {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.data[row * self.stride..][..self.stride]
    }
}

/// Gaussian elimination that pivots on the first `split` words of each row, where the randoms are.
pub struct Echelon {
    split: usize,
    rows: Matrix,
    /// The pivot column of each row, in order of insertion.
    pub pivots: Vec<usize>,
    /// How many rows [`Echelon::cancels`] has added, as a measure of its work.
    pub additions: usize,
    row_of: Vec<u32>,
}

impl Echelon {
    const NONE: u32 = u32::MAX;

    pub fn new(split: usize, stride: usize) -> Self {
        Self {
            split,
            rows: Matrix::zeros(0, stride),
            additions: 0,
            pivots: Vec::new(),
            row_of: vec![Self::NONE; split * 64],
        }
    }

    /// Reduce `row` in place. Returns true if no random is left in it; otherwise keeps it.
    #[inline]
    pub fn cancels(&mut self, row: &mut [u64]) -> bool {
        while let Some(column) = lowest(&row[..self.split]) {
            if self.row_of[column] == Self::NONE {
                self.row_of[column] = self.pivots.len() as u32;
                self.pivots.push(column);
                self.rows.push(row);
                return false;
            }
            xor(row, &self.rows[self.row_of[column] as usize]);
            self.additions += 1;
        }
        true
    }

    /// Forget all rows but the first `rank`.
    pub fn truncate(&mut self, rank: usize) {
        for column in self.pivots.drain(rank..) {
            self.row_of[column] = Self::NONE;
        }
        self.rows.data.truncate(rank * self.rows.stride);
    }
}
