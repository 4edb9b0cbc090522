//! The page's strings, each kept once, within the room that there is for them.

use indexmap::IndexSet;

use super::data::{StringIndex, embedded};
use super::wording::{MAX_NAME_LENGTH, StringStart, abridged};

const MAX_NAME_BYTES: usize = 400_000;
const MAX_TEXT_BYTES: usize = 500_000;

pub const EMPTY: StringIndex = StringIndex(0);
const LEFT_OUT: StringIndex = StringIndex(1);

pub struct Strings {
    all: IndexSet<String>,
    /// In bytes of the page. The two are apart, so that string objects cannot crowd out the names.
    room_for_names: usize,
    room_for_texts: usize,
}

impl Default for Strings {
    fn default() -> Self {
        Self {
            all: [String::new(), "(left out to save space)".to_owned()].into(),
            room_for_names: MAX_NAME_BYTES,
            room_for_texts: MAX_TEXT_BYTES,
        }
    }
}

impl Strings {
    pub fn name(&mut self, name: &str) -> StringIndex {
        let name = abridged(name, MAX_NAME_LENGTH);
        add(&mut self.all, name, &mut self.room_for_names).unwrap_or(LEFT_OUT)
    }

    /// A string object for whose text there is no room goes by its type, as any other object does.
    pub fn text(&mut self, text: Option<&StringStart>) -> StringIndex {
        text.and_then(|text| add(&mut self.all, text.to_string(), &mut self.room_for_texts))
            .unwrap_or(EMPTY)
    }

    pub fn into_list(self) -> Vec<String> {
        self.all.into_iter().collect()
    }
}

/// `None` if the string is new, and takes more bytes than there is `room` for.
fn add(all: &mut IndexSet<String>, string: String, room: &mut usize) -> Option<StringIndex> {
    if !all.contains(&string) {
        *room = room.checked_sub(embedded(&string).len())?;
    }
    let (index, _) = all.insert_full(string);
    Some(StringIndex(index))
}
