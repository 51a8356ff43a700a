//! Quick ways to settle probing security, tried before the search through all sets.

use rustc_hash::FxHashMap;

use crate::branch::Branch;
use crate::cone::Scratch;
use crate::control::Outcome;
use crate::job::{Limit, Property, Value, Witness};
use crate::judge::{Context, Judge};
use crate::search::search;

/// The weight of a set that breaks NI. It is the least, since completing one takes microseconds.
const ATTEMPT: u64 = 1;

pub enum Shortcut {
    Holds,
    Broken(Witness),
    Open,
}

/// Below the share count, NI implies probing security. Where NI fails, a set that needs too many
/// shares of an input often reveals it once the remaining shares are probed directly.
pub fn shortcut(context: &Context, probing: &Judge) -> Outcome<Shortcut> {
    let job = context.job;
    let mut showing: FxHashMap<Value, usize> = FxHashMap::default();
    for (index, probe) in job.probes.iter().enumerate().rev() {
        if let [(value, mask)] = probe.sees[..] {
            if mask & 1 == 1 {
                showing.insert(value, index);
            }
        }
    }
    let complete =
        |set: &[usize], input: usize, needed: &[Value], scratch: &mut Scratch, branch: &Branch| {
            let shares = job.circuit.inputs[input].shares.iter();
            let missing = shares.filter(|share| !needed.contains(share));
            let mut set = set.to_vec();
            set.extend(missing.filter_map(|share| showing.get(share)));
            set.sort_unstable();
            set.dedup();
            if set.len() > job.order {
                return Ok(None);
            }
            probing.judge(&set, scratch, branch)
        };
    if job.order >= job.circuit.shares() {
        let all_shares = |branch: &Branch| complete(&[], 0, &[], &mut Scratch::default(), branch);
        let found = context.control.alone(all_shares)?;
        return Ok(found.map_or(Shortcut::Open, Shortcut::Broken));
    }

    let ni = Judge::new(context, Property::Ni);
    let found = search(context, ni.rule, &|set, scratch, branch| {
        let Some(witness) = ni.judge(set, scratch, branch)? else {
            return Ok(None);
        };
        branch.doubt(set, ATTEMPT)?;
        let needed: Vec<Value> = witness.distinctions.iter().map(|d| d.source).collect();
        let mut inputs = job.circuit.inputs.iter();
        let input = inputs.position(|input| input.shares.contains(&needed[0]));
        complete(
            set,
            input.expect("a share of no input"),
            &needed,
            scratch,
            branch,
        )
    });
    match found {
        Ok(Some(witness)) => Ok(Shortcut::Broken(witness)),
        Ok(None) => Ok(Shortcut::Holds),
        Err(Limit::Undecided(_)) => Ok(Shortcut::Open),
        Err(limit) => Err(limit),
    }
}
