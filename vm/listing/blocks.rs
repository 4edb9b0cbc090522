//! Lays exception clauses out as blocks in braces, where they nest as braces do.

use std::cmp::Reverse;
use std::ops::Range;

use indexmap::IndexMap;

use crate::metadata::{Clause, ClauseKind, Position};

/// Deeper blocks would be more indentation than code.
const MAX_DEPTH: usize = 64;

pub struct Block<'a> {
    pub code: Range<Position>,
    pub kind: BlockKind<'a>,
    /// For a `.try`, the end of its last handler. For any other block, its own end.
    extent_end: Position,
}

pub enum BlockKind<'a> {
    /// With the indices of its first clause and its last.
    Try {
        first: usize,
        last: usize,
    },
    Filter,
    Handler(&'a ClauseKind),
}

/// The blocks in the order in which they open, or `None` if braces would say something else.
pub fn blocks_of(clauses: &[Clause]) -> Option<Vec<Block<'_>>> {
    let mut by_try = IndexMap::<_, Vec<usize>>::new();
    for (index, clause) in clauses.iter().enumerate() {
        by_try.entry(&clause.protected).or_default().push(index);
    }
    let mut blocks = Vec::new();
    for (protected, indices) in by_try {
        let mut end = protected.end;
        for &index in &indices {
            end = add_handler(&clauses[index], end, &mut blocks)?;
        }
        blocks.push(Block {
            code: protected.clone(),
            kind: BlockKind::Try {
                first: *indices.first()?,
                last: *indices.last()?,
            },
            extent_end: end,
        });
    }
    // A `.try` that fills a handler is inside it.
    blocks.sort_by_key(|block| {
        let is_try = matches!(block.kind, BlockKind::Try { .. });
        (block.code.start, Reverse(block.extent_end), is_try)
    });
    are_nested(&blocks).then_some(blocks)
}

/// Gives where the handler ends, if it or its filter begins at `start`.
fn add_handler<'a>(
    clause: &'a Clause,
    start: Position,
    blocks: &mut Vec<Block<'a>>,
) -> Option<Position> {
    let mut add = |code: Range<Position>, kind| {
        blocks.push(Block {
            extent_end: code.end,
            code,
            kind,
        });
    };
    match clause.kind {
        ClauseKind::Filter(filter) if filter != start => return None,
        ClauseKind::Filter(_) => add(start..clause.handler.start, BlockKind::Filter),
        _ if clause.handler.start != start => return None,
        _ => {}
    }
    add(clause.handler.clone(), BlockKind::Handler(&clause.kind));
    Some(clause.handler.end)
}

fn are_nested(blocks: &[Block]) -> bool {
    let mut open: Vec<&Block> = Vec::new();
    for block in blocks {
        while open.pop_if(|it| it.code.end <= block.code.start).is_some() {}
        let fits = open.iter().all(|outer| may_hold(outer, block));
        if !fits || block.code.is_empty() || open.len() == MAX_DEPTH {
            return false;
        }
        open.push(block);
    }
    true
}

/// Braces say that an inner `.try` has its handlers tried before those of one around it.
fn may_hold(outer: &Block, inner: &Block) -> bool {
    let is_in_order = match (&outer.kind, &inner.kind) {
        (BlockKind::Try { first, .. }, BlockKind::Try { last, .. }) => last < first,
        _ => true,
    };
    is_in_order && inner.extent_end <= outer.code.end
}
