//! Sparse vectors over GF(2), and elimination on them.

use std::cmp::Ordering;
use std::ops::{BitXor, BitXorAssign, Range};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A set of indices, as its non-zero blocks of 64, ascending.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector(SmallVec<[(u32, u64); 3]>);

impl Vector {
    pub fn unit(index: u32) -> Self {
        Self(SmallVec::from_slice(&[(index / 64, 1 << (index % 64))]))
    }

    /// The sum of the units at these indices.
    pub fn sum_of(mut indices: Vec<u32>) -> Self {
        indices.sort_unstable();
        let runs = indices.chunk_by(|a, b| a / 64 == b / 64);
        let block = |run: &[u32]| (run[0] / 64, run.iter().fold(0, |s, i| s ^ 1 << (i % 64)));
        Self(runs.map(block).filter(|block| block.1 != 0).collect())
    }

    /// The union of vectors whose indices lie close together.
    pub fn union_of<'a>(vectors: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let firsts = vectors.clone().filter_map(|vector| vector.0.first());
        let start = firsts.map(|block| block.0).min().unwrap_or(0);
        let mut dense: SmallVec<[u64; 64]> = SmallVec::new();
        for &(at, bits) in vectors.flat_map(|vector| &vector.0) {
            let index = (at - start) as usize;
            if index >= dense.len() {
                dense.resize(index + 1, 0);
            }
            dense[index] |= bits;
        }
        Self((start..).zip(dense).filter(|block| block.1 != 0).collect())
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn highest(&self) -> Option<u32> {
        self.0.last().map(|&(at, bits)| at * 64 + bits.ilog2())
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|b| b.1.count_ones() as usize).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> + '_ {
        self.within(0..u32::MAX)
    }

    /// The indices in a range, whose ends must be multiples of 64.
    pub fn within(&self, range: Range<u32>) -> impl Iterator<Item = u32> + '_ {
        self.blocks(range).iter().flat_map(|&(at, mut bits)| {
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| at * 64 + bits.trailing_zeros());
                bits &= bits.wrapping_sub(1);
                lowest
            })
        })
    }

    /// The same indices, as a vector.
    pub fn part(&self, range: Range<u32>) -> Self {
        Self(SmallVec::from_slice(self.blocks(range)))
    }

    pub fn meets(&self, range: Range<u32>) -> bool {
        !self.blocks(range).is_empty()
    }

    fn blocks(&self, range: Range<u32>) -> &[(u32, u64)] {
        let place = |index: u32| self.0.partition_point(|block| block.0 < index / 64);
        &self.0[place(range.start)..place(range.end)]
    }

    pub fn without(&self, other: &Self) -> Self {
        self.merge(other, |a, b| a & !b)
    }

    #[inline]
    fn merge(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let (mut a, mut b) = (&self.0[..], &other.0[..]);
        let mut merged = SmallVec::new();
        loop {
            let order = match (a.first(), b.first()) {
                (None, None) => return Self(merged),
                (Some(x), Some(y)) => x.0.cmp(&y.0),
                (Some(_), None) => Ordering::Less,
                (None, Some(_)) => Ordering::Greater,
            };
            let block = match order {
                Ordering::Less => (a[0].0, combine(a[0].1, 0)),
                Ordering::Equal => (a[0].0, combine(a[0].1, b[0].1)),
                Ordering::Greater => (b[0].0, combine(0, b[0].1)),
            };
            a = &a[usize::from(order.is_le())..];
            b = &b[usize::from(order.is_ge())..];
            if block.1 != 0 {
                merged.push(block);
            }
        }
    }
}

impl BitXor for &Vector {
    type Output = Vector;

    fn bitxor(self, other: Self) -> Vector {
        self.merge(other, |a, b| a ^ b)
    }
}

impl BitXorAssign<&Vector> for Vector {
    fn bitxor_assign(&mut self, other: &Vector) {
        *self = &*self ^ other;
    }
}

/// A linear map, known on a growing subspace.
#[derive(Default)]
pub struct LinearMap {
    /// A vector and its image, under the vector's highest index.
    rows: FxHashMap<u32, (Vector, Vector)>,
}

impl LinearMap {
    /// The image of `vector`. Outside the subspace so far, `define` supplies it.
    pub fn image(&mut self, mut vector: Vector, define: impl FnOnce() -> Vector) -> Vector {
        let mut image = Vector::default();
        while let Some(pivot) = vector.highest() {
            let Some((row, its_image)) = self.rows.get(&pivot) else {
                let defined = define();
                self.rows.insert(pivot, (vector, &image ^ &defined));
                return defined;
            };
            vector ^= row;
            image ^= its_image;
        }
        image
    }
}
