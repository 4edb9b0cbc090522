//! How a method's protected blocks, filters and handlers must nest (ECMA-335 I.12.4.2.7).

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Breach;
use crate::metadata::{Body, ClauseKind, Position};

/// Of two regions with one range, the earlier here is the outer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Filter,
    Catch,
    /// Also a fault handler.
    Finally,
    Protected,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Filter => "filter",
            Self::Catch => "catch handler",
            Self::Finally => "finally or fault handler",
            Self::Protected => "protected block",
        }
    }

    /// The instruction by which execution gets out.
    pub fn exit(self) -> &'static str {
        match self {
            Self::Filter => "endfilter",
            Self::Finally => "endfinally",
            Self::Catch | Self::Protected => "leave",
        }
    }
}

pub struct Region {
    pub role: Role,
    pub range: Range<Position>,
    /// The protected block of its clause.
    pub protected: Range<Position>,
    parent: Option<usize>,
}

pub struct RegionTree {
    /// Each comes before those inside it.
    regions: Vec<Region>,
    /// By position. Empty if there are no regions.
    innermost: Vec<Option<usize>>,
}

impl RegionTree {
    pub fn of(body: &Body) -> Result<Self, Breach> {
        let mut tree = Self {
            regions: regions_of(body),
            innermost: Vec::new(),
        };
        if !tree.regions.is_empty() {
            tree.innermost = vec![None; body.instructions.len()];
            tree.nest()?;
            tree.check_handlers()?;
        }
        Ok(tree)
    }

    /// The regions that an instruction lies in, innermost first.
    pub fn around(&self, position: Position) -> impl Iterator<Item = &Region> {
        let innermost = self.innermost.get(position as usize).copied().flatten();
        std::iter::successors(innermost, |&index| self.regions[index].parent)
            .map(|index| &self.regions[index])
    }

    fn nest(&mut self) -> Result<(), Breach> {
        for index in 0..self.regions.len() {
            let Range { start, end } = self.regions[index].range;
            let role = self.regions[index].role;
            let name = role.name();
            if let Some(outer) = self.around(start).next() {
                let outer_name = outer.role.name();
                if outer.range.end < end {
                    let message = format!("the {name} that starts here overlaps a {outer_name}");
                    let help = "two blocks either lie apart, or one is wholly inside the other";
                    return Err(Breach::at(start, message, help));
                }
                if outer.role == Role::Filter {
                    let message = format!("the {name} that starts here is inside a filter");
                    let help = "move it to a method that the filter calls";
                    return Err(Breach::at(start, message, help));
                }
            }
            if start == 0 && role != Role::Protected {
                let message = format!("the method starts in a {name}");
                return Err(Breach::at(start, message, "start it with a `br` past that"));
            }
            self.regions[index].parent = self.innermost[start as usize];
            self.innermost[start as usize..end as usize].fill(Some(index));
        }
        Ok(())
    }

    /// Each handler lies beside its protected block, which has catch handlers or else just one.
    fn check_handlers(&self) -> Result<(), Breach> {
        let (blocks, handlers): (Vec<_>, Vec<_>) =
            (self.regions.iter()).partition(|region| region.role == Role::Protected);
        let parents: FxHashMap<_, _> = blocks
            .into_iter()
            .map(|block| (&block.range, block.parent))
            .collect();
        let mut earlier_roles = FxHashMap::default();
        for handler in handlers {
            let start = handler.range.start;
            let name = handler.role.name();
            if parents[&handler.protected] != handler.parent {
                let message = format!("the {name} that starts here is not beside its `.try`");
                let help = "any block that holds one of the two must hold both";
                return Err(Breach::at(start, message, help));
            }
            if let Some(earlier) = earlier_roles.insert(&handler.protected, handler.role)
                && (earlier == Role::Finally || handler.role == Role::Finally)
            {
                let message = "a `.try` with a finally or fault handler can have no other handler";
                let help = "put the `.try` and its other handlers inside a second `.try`";
                return Err(Breach::at(start, message, help));
            }
        }
        Ok(())
    }
}

/// By where they start. Clauses that protect one block share its region.
fn regions_of(body: &Body) -> Vec<Region> {
    let mut regions = Vec::new();
    for clause in &body.clauses {
        let mut add = |role, range| {
            regions.push(Region {
                role,
                range,
                protected: clause.protected.clone(),
                parent: None,
            });
        };
        add(Role::Protected, clause.protected.clone());
        let handler = clause.handler.clone();
        match clause.kind {
            ClauseKind::Catch(_) => add(Role::Catch, handler),
            ClauseKind::Finally | ClauseKind::Fault => add(Role::Finally, handler),
            ClauseKind::Filter(start) => {
                add(Role::Filter, start..handler.start);
                add(Role::Catch, handler);
            }
        }
    }
    regions.sort_by_key(|region| (region.range.start, Reverse(region.range.end), region.role));
    regions
        .dedup_by(|later, earlier| earlier.role == Role::Protected && later.range == earlier.range);
    regions
}
