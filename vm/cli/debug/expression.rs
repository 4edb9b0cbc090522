//! Evaluates a command's argument as a path, such as `list.items[2].key + 8`, in the selected
//! frame.

use cilvm::{Address, Evaluated, ObjectInfo, Subject};

use super::error::CommandResult;
use super::session::Session;

pub fn evaluate(session: &mut Session, text: &str) -> CommandResult<Evaluated> {
    Ok(session.vm.evaluate(subject(session, text))?)
}

/// What the path points at.
pub fn address(session: &mut Session, text: &str) -> CommandResult<Address> {
    Ok(session.vm.address(subject(session, text))?)
}

/// The object that the path refers to, or points into.
pub fn object(session: &mut Session, text: &str) -> CommandResult<ObjectInfo> {
    Ok(session.vm.object(subject(session, text))?)
}

fn subject(session: &Session, text: &str) -> Subject {
    Subject::in_frame(session.selected_frame, text)
}
