//! Every running method with its frame, the core library's private ones too.

use super::variables::{Variable, variables_of};
use crate::exec::Machine;
use crate::inspect::StackFrame;
use crate::memory::Address;
use crate::runtime::CodeSite;

/// A running method, in more detail than a backtrace has.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CallInfo {
    /// Its method, and where that is in the source.
    pub frame: StackFrame,
    /// Its number in the backtrace, which leaves out the core library's private methods.
    pub number: Option<usize>,
    /// Where its frame starts. A method that was inlined has its caller's.
    pub frame_pointer: Address,
    /// Of the instruction that it is at. `None` before the first, and if it has no IL.
    pub il_offset: Option<u32>,
    /// Its arguments, then its locals. `None` if it is optimised, as the core library is.
    pub variables: Option<Vec<Variable>>,
}

struct Running {
    depth: usize,
    frame_pointer: Address,
    site: CodeSite,
}

/// Innermost first. Each is described only when it is asked for.
pub(crate) fn call_stack(machine: &mut Machine) -> impl Iterator<Item = CallInfo> {
    let mut all = Vec::new();
    for frame in machine.frames() {
        for site in frame.call_sites() {
            all.push(Running {
                depth: frame.depth,
                frame_pointer: frame.fp,
                site,
            });
        }
    }
    let mut numbers = 0..;
    all.into_iter().map(move |running| {
        let site = running.site;
        let is_observed =
            machine.mode().is_observed && machine.runtime.types.is_user_method(site.method);
        CallInfo {
            frame: StackFrame::at(machine, site),
            number: if machine.is_shown(site) {
                numbers.next()
            } else {
                None
            },
            frame_pointer: running.frame_pointer,
            il_offset: site.offset.map(|offset| offset.0),
            variables: is_observed.then(|| variables_of(machine, running.depth)),
        }
    })
}
