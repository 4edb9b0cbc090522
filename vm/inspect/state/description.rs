//! Objects and values in words: the text of `dumpobj`.

use rustc_hash::FxHashMap;

use super::fields::{elements_of, fields_of};
use super::object_info::ObjectInfo;
use super::objects::{
    is_object, is_oversized, object_containing, shape_at, string_at, type_name_at,
};
use super::value::{Field, Value};
use super::view::HeapView;
use crate::exec::Machine;
use crate::heap::{HEADER, LENGTH, STRING_CHARS};
use crate::memory::Address;
use crate::types::TypeId;

const SHOWN_ELEMENTS: u32 = 16;
/// Of a string that is described itself, and of one that a value refers to.
const CHARACTERS_OF_OBJECT: u32 = 200;
const CHARACTERS_OF_VALUE: u32 = 40;
/// A longer name or type pushes the rest of its own row aside, and no other row.
const MAX_COLUMN_WIDTH: usize = 60;

/// Several lines, with no line end after the last. Names in it are the program's, control
/// characters included.
pub(crate) fn describe_object(machine: &mut Machine, object: Address) -> String {
    let info = HeapView(machine).object(object);
    describe_known(machine, object, info)
}

/// As [`describe_object`] for each, but the pins are looked for only once.
pub(crate) fn describe_objects(machine: &mut Machine, objects: &[Address]) -> Vec<String> {
    let found = HeapView(machine).objects_at(objects.iter().copied());
    let infos: FxHashMap<Address, ObjectInfo> = found.map(|info| (info.address, info)).collect();
    objects
        .iter()
        .map(|&object| describe_known(machine, object, infos.get(&object).cloned()))
        .collect()
}

fn describe_known(machine: &mut Machine, object: Address, info: Option<ObjectInfo>) -> String {
    let Some((info, mut fields)) = info.zip(fields_of(machine, object)) else {
        return describe_missing_object(machine, object);
    };
    let text = quoted_string(machine, object, CHARACTERS_OF_OBJECT);
    if text.is_none() {
        fields.extend(elements_of(machine, object, 0..SHOWN_ELEMENTS));
    }
    let mut lines = vec![
        format!("Name:        {}", info.type_name),
        format!("Address:     {object}"),
        format!("MethodTable: {}", info.method_table),
        format!("Size:        {0} ({0:#x}) bytes", info.size),
        format!("Heap:        {}", info.place()),
    ];
    if is_oversized(machine, object, info.size) {
        lines.push("Corrupt:     that size is more than it was given".to_owned());
    }
    for pin in &info.pins {
        lines.push(format!("Pinned by:   {pin}"));
    }
    if let Some(text) = text {
        lines.push(format!("String:      {text}"));
    }
    lines.extend(layout_table(machine, &info, fields).into_lines());
    // A name with a line end in it must not pass for a line of the description.
    for line in &mut lines {
        *line = line.replace('\n', "\\n");
    }
    lines.join("\n")
}

fn describe_missing_object(machine: &Machine, address: Address) -> String {
    let runtime = &machine.runtime;
    match runtime.memory.read::<u64>(address) {
        Ok(word) if runtime.heap.is_object(address) => {
            format!(
                "the object at {address} has {word:#x} where its method-table pointer should be"
            )
        }
        _ => format!("no object starts at {address}"),
    }
}

/// The value, and for a reference or a pointer what it leads to.
pub(super) fn describe_value(machine: &Machine, value: &Value) -> String {
    if value.require_usable(&machine.runtime.heap).is_ok()
        && let Some(address) = value.address()
        && let Some(object) = object_behind(machine, value, address)
    {
        format!("{value} {}", describe_target(machine, address, object))
    } else {
        value.to_string()
    }
}

/// Finding the frozen object around a pointer takes a walk, which a reference is spared.
fn object_behind(machine: &Machine, value: &Value, address: Address) -> Option<Address> {
    if matches!(value, Value::Reference(_)) && is_object(machine, address) {
        return Some(address);
    }
    object_containing(machine, address)
}

fn describe_target(machine: &Machine, address: Address, object: Address) -> String {
    let type_name = type_name_at(machine, object);
    if address != object {
        return format!("({type_name} at {object} + {})", address - object);
    }
    quoted_string(machine, object, CHARACTERS_OF_VALUE).unwrap_or_else(|| format!("({type_name})"))
}

/// The start of a string in quotes, with dots after it if there is more.
fn quoted_string(machine: &Machine, object: Address, most_units: u32) -> Option<String> {
    let (_, length) = shape_at(machine, object)?;
    let text = string_at(machine, object, most_units)?;
    let dots = if length > most_units { "..." } else { "" };
    Some(format!("{text:?}{dots}"))
}

fn layout_table(machine: &Machine, info: &ObjectInfo, fields: Vec<Field>) -> LayoutTable {
    let mut table = LayoutTable::new(machine, info);
    for field in fields {
        table.add(Row {
            offset: field.offset as i64,
            size: field.size,
            name: field.name,
            type_name: field.type_name,
            value: describe_value(machine, &field.value),
        });
    }
    match shape_at(machine, info.address) {
        Some((shape, length)) if shape.ty == TypeId::STRING => {
            let size = 2 * u64::from(length);
            table.add(Row::named(STRING_CHARS, size, "(characters)"));
            table.add(Row::named(STRING_CHARS + size, 2, "(terminator)"));
        }
        Some((shape, length)) if length > SHOWN_ELEMENTS => {
            let rest = u64::from(length - SHOWN_ELEMENTS);
            let stride = u64::from(shape.element_size);
            let offset = shape.elements() + u64::from(SHOWN_ELEMENTS) * stride;
            table.add(Row::named(offset, rest * stride, &format!("({rest} more)")));
        }
        _ => {}
    }
    table.pad_to((info.size - HEADER) as i64);
    table
}

/// One stretch of an object's bytes.
struct Row {
    /// From the object's reference, before which its header lies.
    offset: i64,
    size: u64,
    name: String,
    type_name: String,
    value: String,
}

impl Row {
    /// With no type and no value.
    fn named(offset: u64, size: u64, name: &str) -> Self {
        Self {
            offset: offset as i64,
            size,
            name: name.to_owned(),
            type_name: String::new(),
            value: String::new(),
        }
    }

    fn into_cells(self) -> [String; 5] {
        let offset = self.offset.to_string();
        let size = self.size.to_string();
        [offset, size, self.name, self.type_name, self.value]
    }
}

/// A row for every stretch of an object, from its header to its end.
struct LayoutTable {
    rows: Vec<Row>,
    /// The offset up to which the rows cover the object.
    end: i64,
}

impl LayoutTable {
    /// With the rows that every object has.
    fn new(machine: &Machine, info: &ObjectInfo) -> Self {
        let bits = machine.runtime.memory.read::<u64>(info.address - HEADER);
        let header = Row {
            offset: -(HEADER as i64),
            size: HEADER,
            name: "(header)".to_owned(),
            type_name: String::new(),
            value: bits.map(|bits| format!("{bits:#018x}")).unwrap_or_default(),
        };
        let method_table = Row {
            value: info.method_table.to_string(),
            ..Row::named(0, LENGTH, "(method table)")
        };
        Self {
            rows: vec![header, method_table],
            end: LENGTH as i64,
        }
    }

    /// Rows must come in order of offset, and may overlap.
    fn add(&mut self, row: Row) {
        self.pad_to(row.offset);
        self.end = self.end.max(row.offset + row.size as i64);
        if row.size > 0 {
            self.rows.push(row);
        }
    }

    fn pad_to(&mut self, offset: i64) {
        if offset > self.end {
            let size = (offset - self.end) as u64;
            self.rows
                .push(Row::named(self.end as u64, size, "(padding)"));
            self.end = offset;
        }
    }

    fn into_lines(self) -> Vec<String> {
        let mut rows = vec![["Offset", "Size", "Name", "Type", "Value"].map(str::to_owned)];
        rows.extend(self.rows.into_iter().map(Row::into_cells));
        let width = |column: usize| {
            let widths = rows.iter().map(|cells| cells[column].chars().count());
            widths.max().unwrap_or(0).min(MAX_COLUMN_WIDTH)
        };
        let [offsets, sizes, names, types] = std::array::from_fn(width);
        let mut lines = Vec::new();
        for [offset, size, name, ty, value] in rows {
            let line = format!(
                "  {offset:>offsets$}  {size:>sizes$}  {name:names$}  {ty:types$}  {value}"
            );
            lines.push(line.trim_end().to_owned());
        }
        lines
    }
}
