//! Chooses the route for a job, and goes through sets of one probe, then two, and so on.

use crate::branch::Branch;
use crate::candidates::{self, Candidate};
use crate::cone::Scratch;
use crate::control::Outcome;
use crate::job::{Limit, Property, Witness};
use crate::judge::{Context, Judge};
use crate::lower::{Grain, Lowered, View};
use crate::phase::Phase;
use crate::probing::{Shortcut, shortcut};
use crate::rule::{Allowance, Rule};
use crate::sets::Sets;
use crate::sums::Sums;
use crate::table::Table;

/// Called on each set of probes that a search cannot clear by itself. A witness ends the search.
pub type Suspect<'a> =
    &'a (dyn Fn(&[usize], &mut Scratch, &Branch) -> Outcome<Option<Witness>> + Sync);

/// A witness against the job's property, or `None` if it holds.
pub fn decide(context: &Context) -> Outcome<Option<Witness>> {
    let job = context.job;
    let judge = Judge::new(context, job.property);
    if job.property == Property::Probing && job.order > 1 {
        match shortcut(context, &judge)? {
            Shortcut::Holds => return Ok(None),
            Shortcut::Broken(witness) => return Ok(Some(witness)),
            Shortcut::Open => {}
        }
    }
    search(context, judge.rule, &|set, scratch, branch| {
        judge.judge(set, scratch, branch)
    })
}

/// If any set of at most the job's order breaks `rule`, one that does reaches `suspect`. `None`
/// means that it found no witness, and had no doubts.
pub fn search(context: &Context, rule: Rule, suspect: Suspect) -> Outcome<Option<Witness>> {
    let found = by_size(context, rule, suspect);
    match (found, context.control.take_doubt()) {
        (Ok(None) | Err(Limit::Undecided(_)), Some(set)) => Err(Limit::Undecided(set)),
        (found, _) => found,
    }
}

fn by_size(context: &Context, rule: Rule, suspect: Suspect) -> Outcome<Option<Witness>> {
    let Context { job, control, .. } = *context;
    // A word graph would take a probe on part of a value for one on all of it.
    let grain = if context.partial {
        Grain::Bit
    } else {
        Grain::Word
    };
    let prepare = |grain| {
        let lowered = control.alone(|branch| context.lowered(grain, View::Shares, branch))?;
        let candidates = candidates::select(&job.probes, lowered, &rule, control)?;
        Ok::<_, Limit>((lowered, candidates))
    };
    let (lowered, candidates) = prepare(grain)?;
    if let found @ Some(_) = singles(context, lowered, &candidates, rule, suspect)? {
        return Ok(found);
    }

    // Internal probes are allowed all shares once there are as many of them.
    let outputs = candidates.iter().filter(|c| c.output.is_some()).count();
    let largest = job.order.min(match rule.property {
        Property::Probing => candidates.len(),
        _ => rule.shares - 1 + outputs,
    });
    if largest < 2 {
        return Ok(None);
    }
    let mut table = Table::new(&lowered.graph, &candidates, control)?;
    if !table.only_added && (context.narrow || context.partial) {
        let (factored, candidates) = prepare(Grain::Factored)?;
        table = Table::new(&factored.graph, &candidates, control)?;
    }
    let sizes = 2..=largest;
    let found = if rule.property != Property::Probing && Sums::applies(&table) {
        let mut sums = Sums::new(&table, rule);
        sizes
            .into_iter()
            .find_map(|size| sums.run(size, suspect, control).transpose())
    } else {
        let sets = Sets::new(&table, rule);
        sizes
            .into_iter()
            .find_map(|size| sets.run(size, suspect, control).transpose())
    };
    found.transpose()
}

fn singles(
    context: &Context,
    lowered: &Lowered,
    candidates: &[Candidate],
    rule: Rule,
    suspect: Suspect,
) -> Outcome<Option<Witness>> {
    let state = || (Scratch::default(), Allowance::default());
    let starts = candidates.iter().map(|candidate| [candidate.probe]);
    let phase = Phase::new(rule.property, 1, "singles", starts);
    let control = context.control;
    control.first(phase, state, |(scratch, allowance), branch| {
        let candidate = &candidates[branch.index];
        let mut labels = vec![0; rule.label_words()];
        for &form in &candidate.forms {
            branch.spend(lowered.graph.atoms(form).len() * (4 + labels.len()))?;
            lowered.graph.add_support(&mut labels, form);
        }
        rule.allow(allowance, [candidate.output].into_iter());
        if !rule.exceeds(&labels, allowance) {
            return Ok(None);
        }
        suspect(&[candidate.probe], scratch, branch)
    })
}
