//! The functions of four shares that are safe to compute, their symmetries, and sets of them.

/// A function of the shares: bit `x1 + 2*x2 + 4*y1 + 8*y2` is its value there.
pub type Table = u16;

/// A function of two bits: bit `a + 2*b` is its value there.
pub type Gate = u8;

/// The shares x1, x2, y1 and y2.
pub const SHARES: [Table; 4] = [0xAAAA, 0xCCCC, 0xF0F0, 0xFF00];

const X: Table = SHARES[0] ^ SHARES[1];
const Y: Table = SHARES[2] ^ SHARES[3];

/// A set of safe functions: their ranks in ascending order, `RANK_BITS` bits each.
pub type Packed = u128;

const RANK_BITS: u32 = 11;

/// The most functions that fit in a `Packed`.
pub const CAPACITY: usize = (Packed::BITS / RANK_BITS) as usize;

pub fn apply(gate: Gate, a: Table, b: Table) -> Table {
    let row = |index: u8| Table::from(gate >> index & 1).wrapping_neg();
    row(0) & !a & !b | row(1) & a & !b | row(2) & !a & b | row(3) & a & b
}

/// A gate applied to the two secrets.
pub fn of_secrets(gate: Gate) -> Table {
    apply(gate, X, Y)
}

/// Whether `f` is one equally often for all four values of the secrets.
fn is_safe(f: Table) -> bool {
    let ones = [1, 2, 4, 8].map(|secrets| (f & of_secrets(secrets)).count_ones());
    ones == [ones[0]; 4]
}

/// `f` with share `order[i]` in place of share `i`.
fn permute(f: Table, order: [usize; 4]) -> Table {
    let moved = |row: usize| (0..4).map(|i| (row >> order[i] & 1) << i).sum::<usize>();
    (0..16).map(|row| (f >> moved(row) & 1) << row).sum()
}

pub struct Space {
    /// The safe functions, from rank 1 up. Rank 0 means unsafe, and ends a `Packed`.
    tables: Vec<Table>,
    ranks: Vec<u16>,
    /// For each symmetry of the target, the rank to which it takes each rank.
    symmetries: Vec<Vec<u16>>,
    gates: Vec<Gate>,
}

impl Space {
    pub fn new(target: Table, gates: &[Gate]) -> Self {
        // A constant operand can only serve to negate the other, so it helps only without a NOT.
        let negates = gates.iter().any(|&gate| apply(gate, X, X) == !X);
        let useful = if negates { 1..=!1 } else { 0..=!0 };
        let safe = useful.filter(|&f| is_safe(f));
        let tables: Vec<_> = [0].into_iter().chain(safe).collect();
        let mut ranks = vec![0; 1 << Table::BITS];
        for (rank, &f) in (0..).zip(&tables) {
            ranks[usize::from(f)] = rank;
        }
        // Gates take their operands in either order, so only the target can rule out a symmetry.
        let symmetries = (0..8)
            .map(|swaps| [0, 1, 2, 3].map(|i| i ^ (swaps >> (i / 2) & 1) ^ (swaps >> 2 << 1)))
            .filter(|&order| permute(target, order) == target)
            .map(|order| {
                let image = |&f| ranks[usize::from(permute(f, order))];
                tables.iter().map(image).collect()
            })
            .collect();
        let gates = gates.to_vec();
        Self {
            tables,
            ranks,
            symmetries,
            gates,
        }
    }

    fn rank(&self, f: Table) -> u16 {
        self.ranks[usize::from(f)]
    }

    /// The four shares, then the functions of `set`.
    pub fn available(&self, mut set: Packed) -> Vec<Table> {
        let mut available = Vec::with_capacity(SHARES.len() + CAPACITY + 1);
        available.extend(SHARES);
        while set != 0 {
            available.push(self.tables[set as usize % (1 << RANK_BITS)]);
            set >>= RANK_BITS;
        }
        available
    }

    /// The safe functions that one more gate can add to `available`, each once.
    pub fn extensions(&self, available: &[Table]) -> Vec<Table> {
        let mut seen = [false; 1 << RANK_BITS];
        seen[0] = true;
        let mut is_new = |f| !std::mem::replace(&mut seen[usize::from(self.rank(f))], true);
        for &f in available {
            is_new(f);
        }
        let mut found = Vec::with_capacity(128);
        for &gate in &self.gates {
            let unary = apply(gate, X, Y) == apply(gate, X, X);
            let commutes = apply(gate, X, Y) == apply(gate, Y, X);
            for (index, &a) in available.iter().enumerate() {
                let partners = match (unary, commutes) {
                    (true, _) => &available[..1],
                    (_, true) => &available[..=index],
                    _ => available,
                };
                let results = partners.iter().map(|&b| apply(gate, a, b));
                found.extend(results.filter(|&f| is_new(f)));
            }
        }
        found
    }

    /// Every function that some leak-free circuit computes.
    pub fn reachable(&self) -> Vec<Table> {
        let mut available = SHARES.to_vec();
        loop {
            let more = self.extensions(&available);
            if more.is_empty() {
                return available;
            }
            available.extend(more);
        }
    }

    /// The sorted ranks of each symmetric image of a set, followed by zeros.
    fn images(&self, set: &[Table]) -> impl Iterator<Item = [u16; CAPACITY + 1]> {
        self.symmetries.iter().map(move |symmetry| {
            let mut image = [0; CAPACITY + 1];
            for (slot, &f) in image.iter_mut().zip(set) {
                *slot = symmetry[usize::from(self.rank(f))];
            }
            image[..set.len()].sort_unstable();
            image
        })
    }

    /// One name for all symmetric images of a set of at most `CAPACITY` functions.
    pub fn pack(&self, set: &[Table]) -> Packed {
        let push = |packed: Packed, rank: &u16| packed << RANK_BITS | Packed::from(*rank);
        let packed = |image: [u16; CAPACITY + 1]| image[..set.len()].iter().fold(0, push);
        self.images(set).map(packed).min().unwrap_or_default()
    }

    /// The least symmetric image of a set of at most `CAPACITY + 1` functions.
    pub fn least_image(&self, set: &[Table]) -> Vec<Table> {
        let least = self.images(set).min().unwrap_or_default();
        let table = |&rank| self.tables[usize::from(rank)];
        least[..set.len()].iter().map(table).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_1808_safe_functions_besides_the_constants() {
        let not = 0b0101;
        assert_eq!(Space::new(X & Y, &[not]).tables.len() - 1, 1808);
        assert_eq!(Space::new(X & Y, &[]).tables.len() - 1, 1810);
        assert!(is_safe(SHARES[0] & SHARES[2]));
        assert!(!is_safe(SHARES[0] & SHARES[1]));
    }

    #[test]
    fn the_operands_swap_only_for_a_symmetric_target() {
        assert_eq!(Space::new(X & Y, &[]).symmetries.len(), 8);
        assert_eq!(Space::new(X & !Y, &[]).symmetries.len(), 4);
    }

    #[test]
    fn a_full_set_survives_packing() {
        let space = Space::new(X & Y, &[]);
        let set = &space.tables[space.tables.len() - CAPACITY..];
        let unpacked = space.available(space.pack(set));
        assert_eq!(space.least_image(&unpacked[4..]), space.least_image(set));
    }
}
