//! Every place at which an assembly's text names a class, so that a missing one can be shown where
//! it is written.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::span::Span;
use crate::metadata::TypeName;

#[derive(Debug, Default)]
pub struct ClassMentions {
    all: Vec<(Arc<TypeName>, Span)>,
    /// Each list is in the order of the files and their text. It is built for the first question.
    by_name: OnceLock<FxHashMap<Arc<TypeName>, Vec<Span>>>,
}

impl ClassMentions {
    pub(super) fn add(&mut self, name: Arc<TypeName>, span: Span) {
        self.all.push((name, span));
    }

    /// The first place in the anchor's file that does not start before it.
    pub fn first_from(&self, name: &TypeName, anchor: Span) -> Option<Span> {
        let (_, later) = self.split_at(name, anchor)?;
        later.first().copied().filter(|it| it.file == anchor.file)
    }

    /// The last place in the anchor's file that starts before it.
    pub fn last_before(&self, name: &TypeName, anchor: Span) -> Option<Span> {
        let (earlier, _) = self.split_at(name, anchor)?;
        earlier.last().copied().filter(|it| it.file == anchor.file)
    }

    fn split_at(&self, name: &TypeName, anchor: Span) -> Option<(&[Span], &[Span])> {
        let spans = self.by_name.get_or_init(|| self.index()).get(name)?;
        let count = spans.partition_point(|it| (it.file, it.start) < (anchor.file, anchor.start));
        Some(spans.split_at(count))
    }

    fn index(&self) -> FxHashMap<Arc<TypeName>, Vec<Span>> {
        let mut by_name = FxHashMap::<_, Vec<Span>>::default();
        for (name, span) in &self.all {
            by_name.entry(name.clone()).or_default().push(*span);
        }
        for spans in by_name.values_mut() {
            spans.sort_by_key(|span| (span.file, span.start));
        }
        by_name
    }
}
