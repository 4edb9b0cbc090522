//! Loads and stores by index whose element type is wider than that of the array that is really
//! there. Their own check of the index then does not keep them inside the array.
//!
//! This needs a test at every such access, so only a program that can mistype an array pays for it.
//! An element's address needs none, since it has a tag.

use super::Instrumenter;
use crate::lower::bytecode::{SizedAccess, immediates};
use crate::lower::ir::{Action, Place, Statement};

impl Instrumenter<'_> {
    pub(super) fn check_element_width(&mut self, statement: &Statement) {
        let (Action::Load(storage, Place::Element(array, index))
        | Action::Store(storage, Place::Element(array, index), _)) = statement.action
        else {
            return;
        };
        let access = SizedAccess {
            size: self.size_of(storage),
            is_write: matches!(statement.action, Action::Store(..)),
        };
        let method = self.site.in_code(&self.graph.scopes).method;
        let types = &mut self.runtime.types;
        if access.size > 1 && types.is_user_method(method) && types.may_mistype_arrays() {
            self.perform(immediates::CheckElementWidth { access }, &[array, index]);
        }
    }
}
