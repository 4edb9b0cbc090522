//! The rules that IL must keep whatever is on the stack. As on .NET, they hold for the instructions
//! that no path reaches too.

mod edges;
mod encoding;
mod prefixes;
mod regions;

use crate::metadata::{Body, Position};
use crate::types::Problem;
use regions::RegionTree;

/// A broken rule, and the instruction that breaks it.
pub struct Breach {
    pub position: Position,
    /// Where the instruction leads, if that is what is wrong.
    pub target: Option<Position>,
    pub problem: Problem,
}

impl Breach {
    fn at(position: Position, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            position,
            target: None,
            problem: Problem::invalid(message.into()).with_help(Some(help.into())),
        }
    }

    fn leading_to(self, target: Position) -> Self {
        Self {
            target: Some(target),
            ..self
        }
    }
}

/// The body's clauses must be within its bounds, and not empty.
pub fn check(body: &Body) -> Result<(), Breach> {
    let regions = RegionTree::of(body)?;
    for position in 0..body.instructions.len() as Position {
        encoding::check(body, position)?;
        prefixes::check(body, position)?;
        edges::check(body, &regions, position)?;
    }
    Ok(())
}
