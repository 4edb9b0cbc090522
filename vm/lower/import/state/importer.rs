//! The state of one round of importing.

use super::budget::InliningBudget;
use super::method::MethodState;
use super::widening::{UninlinedImports, WidenedSlots};
use crate::lower::ir::{BlockId, Graph};
use crate::lower::mode::Mode;
use crate::runtime::Runtime;
use crate::types::Problem;

pub type Imported<T = ()> = Result<T, Problem>;

pub struct Importer<'a> {
    pub runtime: &'a mut Runtime,
    pub mode: Mode,
    pub graph: Graph,
    /// The method whose IL is being read: the one that is being lowered, or one inlined in it.
    pub method: MethodState,
    /// Where statements are added. `None` after an instruction that does not fall through.
    pub block: Option<BlockId>,
    pub inlining: InliningBudget,
    /// How many values all root lists and branches so far have carried. A deep evaluation stack
    /// makes that grow faster than the code, so it is limited.
    pub carried_values: usize,
    pub widened: &'a mut WidenedSlots,
    /// A stack slot has been widened in this round, so the graph is thrown away.
    pub needs_another_round: bool,
    pub uninlined_imports: &'a mut UninlinedImports,
}
