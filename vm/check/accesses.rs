//! Whether a read or a write is in order.

use super::records::What;
use super::{Access, Checker, Hazard, Tag};
use crate::heap::HEADER;
use crate::memory::Extent;
use crate::runtime::Runtime;

impl Checker {
    /// A write among the statics or frozen objects always gets a closer look, whatever its tag.
    #[inline(always)]
    pub fn allows(&self, tag: Tag, access: Access) -> bool {
        let guard = self.records.guard(tag);
        let may_be_constant = || {
            self.map.frozen.contains(access.bytes.start)
                || self.map.statics.contains(access.bytes.start)
        };
        guard.is_valid
            && guard.bounds.encloses(access.bytes)
            && !(access.is_write && may_be_constant())
    }

    pub fn check_access(&self, runtime: &Runtime, tag: Tag, access: Access) -> Option<Hazard> {
        let guard = self.records.guard(tag);
        match guard.what {
            _ if self.has_crossed(runtime, tag, access.bytes.start) => None,
            // A handle is the address of a slot, which programs do read.
            What::Handle { .. } => {
                (!guard.is_valid).then(|| self.invalid_handle(runtime, tag, false))
            }
            _ if !guard.is_valid => Some(self.use_after_end(runtime, tag, access)),
            _ if !guard.bounds.encloses(access.bytes) => {
                Some(self.out_of_bounds(runtime, tag, access))
            }
            _ => (access.is_write && self.is_constant_data(runtime, tag, access))
                .then(|| self.frozen_write(runtime, access)),
        }
    }

    /// A literal's header is the runtime's to write, and so the program's too.
    fn is_constant_data(&self, runtime: &Runtime, tag: Tag, access: Access) -> bool {
        let header = Extent::sized(self.records[tag].bounds.start, HEADER);
        runtime.is_constant(access.bytes.start) && !header.encloses(access.bytes)
    }
}
