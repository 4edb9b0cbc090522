//! Packs a recording into JSON, for `page/data.js` to unpack. Strings and places are written once,
//! and numbered.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::blocks::{Block, Part};
use super::excerpts::excerpts;
use super::frozen::Listing;
use super::wording::{NAME_LENGTH, plain};
use crate::exec::Machine;
use crate::inspect::{Diagnostic, Location, StackFrame, Symbols};
use crate::memory::Extent;
use crate::runtime::CodeSite;
use crate::types::TypeId;

const MAX_STRING_BYTES: usize = 800_000;
const MESSAGE_LENGTH: usize = 600;
/// Of one finding's labels, and of its notes.
const MAX_REMARKS: usize = 12;

/// JSON that can stand inside a `<script>` element: without a `<`, nothing in it can close the
/// element.
pub fn embedded(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

pub fn embedded_size(text: &str) -> usize {
    embedded(&text.into()).len()
}

pub struct Encoder<'m> {
    machine: &'m Machine,
    /// The first is empty.
    strings: IndexSet<String>,
    string_bytes: usize,
    /// File, line, method and original line. They count from 1.
    places: IndexSet<[usize; 4]>,
    files: IndexSet<String>,
    types: FxHashMap<TypeId, usize>,
    sites: FxHashMap<CodeSite, usize>,
}

impl<'m> Encoder<'m> {
    pub fn new(machine: &'m Machine) -> Self {
        Self {
            machine,
            strings: [String::new()].into(),
            string_bytes: 0,
            places: IndexSet::new(),
            files: Symbols::of(machine)
                .files()
                .take(1)
                .map(|file| file.name().to_owned())
                .collect(),
            types: FxHashMap::default(),
            sites: FxHashMap::default(),
        }
    }

    pub fn string(&mut self, text: &str) -> usize {
        let text = plain(text, NAME_LENGTH);
        self.strings.get_index_of(&text).unwrap_or_else(|| {
            self.string_bytes += embedded_size(&text);
            let has_room = self.string_bytes <= MAX_STRING_BYTES;
            self.strings
                .insert_full(if has_room {
                    text
                } else {
                    "(left out to save space)".into()
                })
                .0
        })
    }

    fn ty(&mut self, ty: TypeId) -> usize {
        let index = self
            .types
            .get(&ty)
            .copied()
            .unwrap_or_else(|| self.string(&self.machine.runtime.types.display(ty)));
        self.types.insert(ty, index);
        index
    }

    fn place(&mut self, location: &Location, method: &str) -> usize {
        let file = self.files.insert_full(location.file().to_owned()).0;
        let original = location.original().map_or(0, |(file, line)| {
            self.string(&format!(
                "{}:{line}",
                file.rsplit(['/', '\\']).next().unwrap_or(file)
            ))
        });
        let method = self.string(method);
        self.places
            .insert_full([file, location.line() as usize, method, original])
            .0
            + 1
    }

    pub fn site(&mut self, site: Option<CodeSite>) -> usize {
        let Some(site) = site else { return 0 };
        let index = self.sites.get(&site).copied().unwrap_or_else(|| {
            let StackFrame { method, location } = StackFrame::at(self.machine, site);
            location.map_or(0, |location| self.place(&location, &method))
        });
        self.sites.insert(site, index);
        index
    }

    /// Each starts where the one before ends, and leaves out its trailing zeros.
    pub fn blocks(&mut self, blocks: &[Block]) -> Value {
        let mut end = self.machine.runtime.memory.map.small.start;
        let packed = blocks.iter().map(|block| {
            let Block {
                from,
                moved_to,
                counts,
                ..
            } = *block;
            let below = |extent: Extent| {
                if extent.is_empty() {
                    0
                } else {
                    from.start.0 as i64 - extent.start.0 as i64
                }
            };
            let sign = |is_negative: bool| if is_negative { -1 } else { 1 };
            let stays = if counts.dead + counts.moved == 0 {
                Extent::default()
            } else {
                block.stays
            };
            let mut numbers = vec![
                from.start.0 as i64 - std::mem::replace(&mut end, from.end).0 as i64,
                from.size() as i64,
                sign(block.part == Part::Both) * counts.objects as i64,
                sign(block.has_other_types) * block.ty.map_or(0, |ty| self.ty(ty)) as i64,
                block.generation.into(),
                counts.dead as i64,
                counts.moved as i64,
                counts.pinned as i64,
                below(moved_to),
                moved_to.size() as i64,
                -below(stays),
                stays.size() as i64,
            ];
            if let Some(details) = &block.details {
                numbers.push(self.site(details.allocated) as i64);
                let texts = [&details.name, &details.pin, &details.text];
                numbers.extend(
                    texts.map(|text| text.as_ref().map_or(0, |text| self.string(text)) as i64),
                );
            }
            while numbers.pop_if(|number| *number == 0).is_some() {}
            numbers
        });
        packed.collect()
    }

    pub fn listing(&mut self, listing: &Listing) -> Value {
        let objects = listing.objects.iter().map(|object| {
            let text = object.text.as_ref().map_or(0, |text| self.string(text));
            json!([
                object.extent.start.0,
                object.extent.size(),
                self.ty(object.ty),
                text
            ])
        });
        let Extent { start, end } = listing.extent;
        let [first, last] = listing.seen;
        json!({ "start": start.0, "end": end.0, "first": first, "last": last, "objects": objects.collect::<Value>() })
    }

    pub fn finding(&mut self, diagnostic: &Diagnostic) -> Value {
        let labels = diagnostic
            .labels
            .iter()
            .take(MAX_REMARKS)
            .map(|label| (&label.location, &*label.message));
        let mut remarks: Vec<_> = labels.collect();
        let unlabelled = diagnostic
            .location
            .iter()
            .find(|&own| remarks.iter().all(|&(place, _)| place != own));
        remarks.extend(unlabelled.map(|place| (place, "")));
        let place = diagnostic
            .location
            .as_ref()
            .map_or(0, |location| self.place(location, ""));
        let story = remarks.into_iter().map(|(location, message)| {
            let code = plain(&location.text().split_whitespace().collect::<Vec<_>>().join(" "), NAME_LENGTH);
            json!({ "message": paragraph(message), "place": self.place(location, ""), "code": code })
        });
        json!({
            "kind": diagnostic.code.unwrap_or_default(),
            "message": paragraph(&diagnostic.message),
            "place": place,
            "story": story.collect::<Value>(),
            "notes": diagnostic.notes.iter().take(MAX_REMARKS).map(|note| paragraph(note)).collect::<Value>(),
            "help": diagnostic.help.as_deref().map(paragraph).unwrap_or_default(),
        })
    }

    /// Adds the strings, the places, and the source around those that were encoded first.
    pub fn finish(self, data: &mut Value) {
        let symbols = Symbols::of(self.machine);
        let named = |name: &String| symbols.files().find(|file| file.name() == name);
        let files: Vec<_> = self
            .files
            .iter()
            .filter_map(named)
            .map(|file| &**file)
            .collect();
        data["files"] = excerpts(
            &files,
            self.places
                .iter()
                .map(|&[file, line, ..]| (file, line as u32)),
        )
        .into();
        data["places"] = self.places.iter().map(|place| json!(place)).collect();
        data["strings"] = self.strings.into_iter().collect();
    }
}

/// Keeps the line ends.
fn paragraph(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(MESSAGE_LENGTH)];
    let lines: Vec<_> = kept.lines().map(|line| plain(line, usize::MAX)).collect();
    lines.join("\n") + if kept.len() < text.len() { "…" } else { "" }
}
