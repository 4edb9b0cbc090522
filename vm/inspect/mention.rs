//! Points a diagnostic at the class's name that caused it.

use super::diagnostic::{Diagnostic, Label};
use super::symbols::Symbols;
use crate::types::{Mention, Whereabouts};

impl Diagnostic {
    /// Moves the diagnostic to where the name is written. If that is in another declaration, the
    /// place that it had gets a label.
    pub(crate) fn at_mention(mut self, symbols: &Symbols, mention: Option<&Mention>) -> Self {
        let Some(mention) = mention else {
            return self;
        };
        let Some(written) = symbols.mention_location(mention, self.location.as_ref()) else {
            return self;
        };
        if let Some(remark) = mention.remark {
            self.labels.push(Label {
                location: written.clone(),
                message: remark.to_owned(),
            });
        }
        if let Some(Whereabouts::TypeOf(token) | Whereabouts::Within(token)) = mention.whereabouts
            && let Some(user) = self.location
            && Some(&user) != symbols.name_location(mention.assembly, token).as_ref()
        {
            self.labels.push(Label {
                location: user,
                message: "this needs it".to_owned(),
            });
        }
        self.location = Some(written);
        self
    }
}
