//! `dumpheap`: lists the objects that its flags choose, and their totals by type.

use std::collections::{BTreeMap, BTreeSet};

use cilvm::{Address, ObjectInfo};

use super::areas::Area;
use super::forms::unknown_flag;
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::debug::words::number;
use crate::wording::counted;

pub const DUMPHEAP_FORM: &str = "[-stat] [-short] [-live] [-dead] [-type TEXT] [-gen GENERATION] \
                                 [-mt ADDRESS] [-min SIZE] [-max SIZE]";

/// What the flags ask for.
#[derive(Default)]
struct Query<'a> {
    only_totals: bool,
    /// This wins over `only_totals`.
    only_addresses: bool,
    liveness: Option<Liveness>,
    type_text: &'a str,
    area: Option<Area>,
    method_table: Option<Address>,
    min_size: u64,
    max_size: Option<u64>,
}

struct Liveness {
    wants_live: bool,
    reachable: BTreeSet<Address>,
}

impl<'a> Query<'a> {
    fn parse(session: &mut Session, flags: &'a str) -> CommandResult<Self> {
        let mut query = Self::default();
        let mut words = flags.split_whitespace();
        while let Some(flag) = words.next() {
            let mut value = || {
                words
                    .next()
                    .ok_or_else(|| CommandError::new(format!("`{flag}` needs a value")))
            };
            match flag {
                "-stat" => query.only_totals = true,
                "-short" => query.only_addresses = true,
                "-live" | "-dead" if query.liveness.is_some() => {
                    return Err(CommandError::new("give -live or -dead, once"));
                }
                "-live" | "-dead" => {
                    query.liveness = Some(Liveness {
                        wants_live: flag == "-live",
                        reachable: session.vm.heap().reachable(),
                    });
                }
                "-type" => query.type_text = value()?,
                "-gen" => query.area = Some(Area::called(value()?)?),
                "-mt" => query.method_table = Some(expression::address(session, value()?)?),
                "-min" => query.min_size = number(value()?)?,
                "-max" => query.max_size = Some(number(value()?)?),
                _ => return Err(unknown_flag("dumpheap", DUMPHEAP_FORM, flag)),
            }
        }
        Ok(query)
    }

    fn admits(&self, object: &ObjectInfo) -> bool {
        self.liveness
            .as_ref()
            .is_none_or(|liveness| liveness.admits(object))
            && object.type_name.contains(self.type_text)
            && self.area.is_none_or(|area| area.has_object(object))
            && self
                .method_table
                .is_none_or(|table| table == object.method_table)
            && object.size >= self.min_size
            && self.max_size.is_none_or(|size| object.size <= size)
    }
}

impl Liveness {
    fn admits(&self, object: &ObjectInfo) -> bool {
        let is_frozen = object.generation.is_none();
        let is_live = is_frozen || self.reachable.contains(&object.address);
        is_live == self.wants_live
    }
}

/// Two types can have one name, so the method table tells them apart.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TypeKey {
    name: String,
    method_table: Address,
}

#[derive(Default)]
struct Total {
    count: usize,
    bytes: u64,
}

impl Total {
    /// A size that a program has forged can be anything, so the sum saturates.
    fn add(&mut self, size: u64) {
        self.count += 1;
        self.bytes = self.bytes.saturating_add(size);
    }
}

pub fn dumpheap(session: &mut Session, flags: &str) -> CommandResult {
    let query = Query::parse(session, flags)?;
    let mut by_type: BTreeMap<TypeKey, Total> = BTreeMap::new();
    let mut total = Total::default();
    for object in session.vm.heap().objects() {
        if !query.admits(&object) {
            continue;
        }
        if session.is_interrupted() {
            return Err(CommandError::new("interrupted"));
        }
        if query.only_addresses {
            print(object.address.to_string());
        } else if !query.only_totals {
            if total.count == 0 {
                print_row(["Address", "MT", "Size", "Gen", "Type"]);
            }
            print_object(&object);
        }
        total.add(object.size);
        let key = TypeKey {
            name: object.type_name,
            method_table: object.method_table,
        };
        by_type.entry(key).or_default().add(object.size);
    }
    if !query.only_addresses {
        print_statistics(by_type);
        let objects = counted(total.count, "object");
        print(format!("Total {objects}, {} bytes", total.bytes));
    }
    Ok(())
}

fn print_object(object: &ObjectInfo) {
    print_row([
        &object.address.to_string(),
        &object.method_table.to_string(),
        &object.size.to_string(),
        Area::of(object).map_or("", Area::name),
        &object.type_name,
    ]);
}

/// There may be millions of objects, so each is printed as it comes, in columns of fixed width.
fn print_row([address, table, size, area, name]: [&str; 5]) {
    print(format!(
        "{address:>14}  {table:>14}  {size:>10}  {area:>6}  {name}"
    ));
}

/// The type that takes the most bytes comes last, next to the prompt.
fn print_statistics(by_type: BTreeMap<TypeKey, Total>) {
    if by_type.is_empty() {
        return;
    }
    let mut rows = Vec::from_iter(by_type);
    rows.sort_by_key(|(_, total)| total.bytes);
    let mut table = Table::new([
        ("MT", Right),
        ("Count", Right),
        ("TotalSize", Right),
        ("Type", Left),
    ]);
    for (key, total) in rows {
        table.add([&key.method_table, &total.count, &total.bytes, &key.name]);
    }
    print("Statistics:");
    table.print();
}
