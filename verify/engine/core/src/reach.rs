//! Look-up tables that close the last few probes of a sum.
//!
//! The hash of a sum of randoms is the XOR of their keys, so it is linear too. Table `k` has a bit
//! set for the hash of every sum of `k` distinct classes. A clear bit ends a branch; a set bit
//! proves nothing.

use crate::bits;
use crate::control::{Control, Outcome};

/// The most sums that one table holds. Each gets 16 bits or more, so 4 MB fit in a cache.
const MAX_SUMS: usize = 1 << 21;

#[derive(Default)]
pub struct Reach {
    /// For one class, two, and so on: a shift that turns a hash into an index, and the bits.
    tables: Vec<(u32, Vec<u64>)>,
}

impl Reach {
    /// Build the tables for up to `count` of the classes with these hashes, as far as they fit.
    pub fn extend(&mut self, hashes: &[u64], count: usize, control: &Control) -> Outcome<()> {
        while self.tables.len() < count {
            let terms = self.tables.len() + 1;
            let choose = |sums: usize, k: usize| {
                sums.saturating_mul(hashes.len().saturating_sub(k)) / (k + 1)
            };
            let sums = (0..terms).fold(1, choose);
            if sums > MAX_SUMS {
                break;
            }
            let size = (16 * sums).next_power_of_two().max(1 << 12);
            control.hold(size / 8)?;
            control.spend(4 * sums)?;
            let (shift, mut table) = (64 - size.ilog2(), vec![0; size / 64]);
            each_sum(hashes, terms, 0, &mut |hash| {
                bits::set(&mut table, (hash >> shift) as usize);
            });
            self.tables.push((shift, table));
        }
        Ok(())
    }

    /// False only if no `terms` distinct classes have a sum with this hash.
    #[inline]
    pub fn may_cancel(&self, hash: u64, terms: usize) -> bool {
        match terms.checked_sub(1).map(|index| self.tables.get(index)) {
            None => hash == 0,
            Some(Some((shift, table))) => bits::get(table, (hash >> shift) as usize),
            Some(None) => true,
        }
    }
}

fn each_sum(hashes: &[u64], terms: usize, sum: u64, visit: &mut impl FnMut(u64)) {
    if terms == 0 {
        return visit(sum);
    }
    for (index, hash) in hashes
        .iter()
        .enumerate()
        .take((hashes.len() + 1).saturating_sub(terms))
    {
        each_sum(&hashes[index + 1..], terms - 1, sum ^ hash, visit);
    }
}
