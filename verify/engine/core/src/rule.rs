//! How many shares a set of probes may need, under each property.

use crate::bits;
use crate::job::{Circuit, Probe, Property};

/// One share of one sharing, in all its lanes, as a position in a bit vector in which each sharing
/// starts a new word.
pub type Label = usize;

#[derive(Clone, Copy)]
pub struct Rule {
    pub property: Property,
    pub shares: usize,
    inputs: usize,
    stride: usize,
}

/// What a set of probes has paid for.
#[derive(Clone, Default)]
pub struct Allowance {
    /// Shares of each input or, under PINI, share indices.
    count: usize,
    /// Under PINI, the indices of the probed outputs.
    free: Vec<u64>,
}

impl Rule {
    pub fn new(circuit: &Circuit, property: Property) -> Self {
        let sharings = circuit.inputs.iter().map(|input| input.sharing + 1);
        Self {
            property,
            shares: circuit.shares(),
            inputs: sharings.max().unwrap_or(0),
            stride: bits::words(circuit.shares()),
        }
    }

    pub fn label(&self, sharing: usize, share: usize) -> Label {
        sharing * self.stride * 64 + share
    }

    /// The length of a set of labels.
    pub fn label_words(&self) -> usize {
        self.inputs * self.stride
    }

    /// The share index of a probe that this property counts as one on outputs.
    pub fn output(&self, probe: &Probe) -> Option<usize> {
        match self.property {
            Property::Sni => probe.output.map(|_| 0),
            Property::Pini => probe.output,
            Property::Ni | Property::Probing => None,
        }
    }

    /// Reset `allowance` for a set of probes, each given by its [`Rule::output`].
    ///
    /// Probing security has no allowance as such, but it takes all shares to reveal a secret.
    #[inline]
    pub fn allow(&self, allowance: &mut Allowance, outputs: impl Iterator<Item = Option<usize>>) {
        allowance.count = 0;
        allowance.free.clear();
        allowance.free.resize(self.stride, 0);
        for output in outputs {
            match output {
                None => allowance.count += 1,
                Some(index) if index < self.shares => bits::set(&mut allowance.free, index),
                Some(_) => {}
            }
        }
        if self.property == Property::Probing {
            allowance.count = self.shares - 1;
        }
    }

    /// Whether needing the shares in `labels` is more than allowed.
    #[inline]
    pub fn exceeds(&self, labels: &[u64], allowance: &Allowance) -> bool {
        let mut inputs = labels.chunks_exact(self.stride);
        if self.property != Property::Pini {
            return inputs.any(|shares| bits::count(shares) > allowance.count);
        }
        let paid = allowance.free.iter().enumerate().map(|(word, free)| {
            let indices = inputs.clone().fold(0, |all, shares| all | shares[word]);
            (indices & !free).count_ones() as usize
        });
        paid.sum::<usize>() > allowance.count
    }
}
