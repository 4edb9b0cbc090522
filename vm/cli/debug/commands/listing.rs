//! Lists objects as `dumpheap` does, for every command that has some to list.

use std::collections::BTreeMap;

use cilvm::{Address, ObjectInfo};

use super::areas::Area;
use super::flags::{Arguments, Flag};
use crate::debug::error::CommandResult;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::wording::counted;

pub const STYLES: &[Flag] = &[
    Flag::new("-stat -summary", "Show only the totals"),
    Flag::new("-short", "Show only the addresses"),
    Flag::new("-bycount", "Sort the totals by count, and not by size"),
];
pub const STRINGS: &[Flag] = &[Flag::new(
    "-strings",
    "Keep only strings, and total them by text",
)];

/// No more characters of a string are shown.
const SHOWN_CHARACTERS: usize = 80;

/// An object, or a gap that SOS would list as a free object.
pub struct Item {
    pub address: Address,
    pub method_table: Address,
    pub size: u64,
    /// `None` outside every heap.
    pub area: Option<Area>,
    pub type_name: String,
}

impl From<ObjectInfo> for Item {
    fn from(object: ObjectInfo) -> Self {
        Self {
            address: object.address,
            method_table: object.method_table,
            size: object.size,
            area: Area::of(&object),
            type_name: object.type_name,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Total {
    pub count: usize,
    pub bytes: u64,
}

impl Total {
    /// A size that a program has forged can be anything, so the sum saturates.
    pub fn add(&mut self, size: u64) {
        self.count += 1;
        self.bytes = self.bytes.saturating_add(size);
    }
}

/// Two types can have one name, so the method table tells them apart.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    /// A type's name, or a string's text.
    name: String,
    method_table: Address,
}

#[derive(Default)]
pub struct Statistics {
    groups: BTreeMap<Group, Total>,
    total: Total,
}

impl Statistics {
    pub fn of(items: impl IntoIterator<Item = Item>) -> Self {
        let mut statistics = Self::default();
        for item in items {
            statistics.add(item);
        }
        statistics
    }

    fn add(&mut self, item: Item) {
        let group = Group {
            name: item.type_name,
            method_table: item.method_table,
        };
        self.groups.entry(group).or_default().add(item.size);
        self.total.add(item.size);
    }

    /// The largest comes last, next to the prompt.
    fn rows(&self, arguments: &Arguments) -> Vec<(&Group, &Total)> {
        let mut rows = Vec::from_iter(&self.groups);
        rows.sort_by_key(|(_, total)| total.bytes);
        if arguments.has("-bycount") {
            rows.sort_by_key(|(_, total)| total.count);
        }
        rows
    }

    pub fn print(&self, arguments: &Arguments) {
        let has_strings = arguments.has("-strings");
        let mut table = Table::new([
            ("MT", Right),
            ("Count", Right),
            ("TotalSize", Right),
            (if has_strings { "String" } else { "Type" }, Left),
        ]);
        for (group, total) in self.rows(arguments) {
            let name = if has_strings {
                quoted(&group.name)
            } else {
                group.name.clone()
            };
            table.add([&group.method_table, &total.count, &total.bytes, &name]);
        }
        if self.total.count > 0 {
            print("Statistics:");
            table.print();
        }
        let objects = counted(self.total.count, "object");
        print(format!("Total {objects}, {} bytes", self.total.bytes));
    }
}

/// The start of the text in quotes, with dots after it if there is more.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(SHOWN_CHARACTERS).collect();
    let dots = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{dots}")
}

/// In the style that the options of [`STYLES`] and [`STRINGS`] ask for.
pub fn print_items(
    session: &Session,
    arguments: &Arguments,
    items: impl IntoIterator<Item = Item>,
) -> CommandResult {
    let heap = session.vm.heap();
    let wants_strings = arguments.has("-strings");
    let only_addresses = arguments.has("-short");
    let only_totals = arguments.has("-stat") || wants_strings;
    let mut statistics = Statistics::default();
    for mut item in items {
        session.check_interruption()?;
        if wants_strings {
            // A forged length could make a string of the whole address space.
            let text = heap
                .is_whole(item.address)
                .then(|| heap.string(item.address));
            let Some(text) = text.flatten() else {
                continue;
            };
            item.type_name = text;
        }
        if only_addresses {
            print(item.address.to_string());
            continue;
        }
        if !only_totals {
            if statistics.total.count == 0 {
                print_row(["Address", "MT", "Size", "Gen", "Type"]);
            }
            print_item(&item);
        }
        statistics.add(item);
    }
    if !only_addresses {
        statistics.print(arguments);
    }
    Ok(())
}

fn print_item(item: &Item) {
    print_row([
        &item.address.to_string(),
        &item.method_table.to_string(),
        &item.size.to_string(),
        item.area.map_or("", Area::name),
        &item.type_name,
    ]);
}

/// There may be millions of objects, so each is printed as it comes, in columns of fixed width.
fn print_row([address, table, size, area, name]: [&str; 5]) {
    print(format!(
        "{address:>14}  {table:>14}  {size:>10}  {area:>6}  {name}"
    ));
}
