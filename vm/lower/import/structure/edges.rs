//! How execution may enter and leave protected blocks, filters and handlers (ECMA-335 I.12.4.2.8).

use super::Breach;
use super::regions::{Region, RegionTree, Role};
use crate::metadata::{Body, Operation, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    /// To the next instruction.
    Fall,
    Branch,
    Leave,
}

pub fn check(body: &Body, regions: &RegionTree, position: Position) -> Result<(), Breach> {
    let operation = &body.instructions[position as usize].operation;
    let edge = match operation {
        Operation::Leave(_) => Edge::Leave,
        _ => Edge::Branch,
    };
    for &target in operation.targets() {
        check_edge(regions, position, target, edge)?;
    }
    if operation.falls_through() {
        check_edge(regions, position, position + 1, Edge::Fall)?;
    }
    let end = body.instructions.len() as Position;
    if operation.successors(position).any(|next| next == end) {
        let message = "execution runs past the end of the method";
        return Err(Breach::at(position, message, "end it with `ret`"));
    }
    match regions.around(position).next() {
        Some(region) => check_in_region(operation, position, region),
        None => Ok(()),
    }
}

/// `region` is the innermost one around the instruction.
fn check_in_region(
    operation: &Operation,
    position: Position,
    region: &Region,
) -> Result<(), Breach> {
    let name = region.role.name();
    let exit = region.role.exit();
    let ends_filter = region.role == Role::Filter && position + 1 == region.range.end;
    let is_misplaced = match operation {
        Operation::Return | Operation::Jump(_) => true,
        Operation::EndFinally => region.role != Role::Finally,
        Operation::EndFilter => region.role != Role::Filter,
        _ => false,
    };
    if is_misplaced {
        let message = format!("it cannot end a {name}");
        return Err(Breach::at(position, message, format!("use `{exit}`")));
    }
    if ends_filter != matches!(operation, Operation::EndFilter) {
        let message = "a filter has one `endfilter`, which is its last instruction";
        let help = "let every path through the filter branch to that";
        return Err(Breach::at(position, message, help));
    }
    Ok(())
}

fn check_edge(
    regions: &RegionTree,
    from: Position,
    to: Position,
    edge: Edge,
) -> Result<(), Breach> {
    let breach = |message: String, help: String| Breach::at(from, message, help).leading_to(to);
    let left = || {
        let around = regions.around(from);
        around.take_while(|region| !region.range.contains(&to))
    };
    for region in left() {
        let name = region.role.name();
        let exit = region.role.exit();
        match (edge, region.role) {
            (Edge::Leave, Role::Protected | Role::Catch) => {}
            (Edge::Fall, _) => {
                let message = format!("execution runs off the end of a {name}");
                return Err(breach(message, format!("end it with `{exit}`")));
            }
            (Edge::Branch | Edge::Leave, _) => {
                let message = format!("it goes out of a {name}");
                return Err(breach(message, format!("use `{exit}`")));
            }
        }
    }
    let around = regions.around(to);
    for region in around.take_while(|region| !region.range.contains(&from)) {
        let name = region.role.name();
        if region.role != Role::Protected {
            let help = "only an exception or the end of its `.try` leads there";
            return Err(breach(format!("it goes into a {name}"), help.into()));
        }
        // A catch handler may go back to anywhere in the block that it handles.
        let is_resumed = || left().any(|handler| handler.protected == region.range);
        if region.range.start != to && !is_resumed() {
            let message = format!("it goes into the middle of a {name}");
            let help = "a protected block is entered at its first instruction";
            return Err(breach(message, help.into()));
        }
    }
    Ok(())
}
