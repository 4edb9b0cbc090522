//! Keeps text that turns up during a parse (included files, macro bodies) in place, so that tokens
//! can borrow it.

use std::cell::OnceCell;
use std::sync::Arc;

use super::SourceFile;

pub enum Text {
    File(Arc<SourceFile>),
    Macro(String),
}

/// A list that grows through a shared reference.
#[derive(Default)]
pub struct Shelf {
    next: OnceCell<Box<(Text, Shelf)>>,
}

impl Shelf {
    /// Stores `text` at the end of the list, which `end` points to before and after.
    pub fn keep<'a>(end: &mut &'a Self, text: Text) -> &'a str {
        let (text, rest) = &**end.next.get_or_init(|| Box::new((text, Self::default())));
        *end = rest;
        match text {
            Text::File(file) => file.text(),
            Text::Macro(body) => body,
        }
    }
}

impl Drop for Shelf {
    /// In a loop, as the compiler's own drop would recurse once for each text.
    fn drop(&mut self) {
        while let Some(mut entry) = self.next.take() {
            self.next = std::mem::take(&mut entry.1.next);
        }
    }
}
