//! The inside of one object: its fields and elements, and the text of `dumpobj`.

use std::ops::Range;

use super::objects::{is_oversized, shape_at, string_at};
use super::value::decode_fields;
use super::{Field, ObjectInfo, Value, decode, pins_of};
use crate::exec::Machine;
use crate::heap::{ELEMENTS, HEADER, LENGTH, Region, STRING_CHARS};
use crate::memory::Address;
use crate::metadata::Primitive;
use crate::runtime::Runtime;
use crate::types::{Storage, TypeId};

const SHOWN_ELEMENTS: u32 = 16;
const SHOWN_CHARACTERS: u32 = 200;

/// In order of offset. An array or a string has its length, any bounds, and those of `elements`
/// that exist.
pub(crate) fn fields_of(
    machine: &mut Machine,
    object: Address,
    elements: Range<u32>,
) -> Option<Vec<Field>> {
    let (shape, length) = shape_at(machine, object)?;
    let ty = shape.ty;
    let base_size = u64::from(shape.base_size);
    let first = shape.elements();
    let stride = shape.element_size;
    let Runtime {
        types,
        heap,
        memory,
        ..
    } = &mut machine.runtime;
    if stride == 0 {
        let bytes = memory
            .bytes(object + LENGTH, base_size - HEADER - LENGTH)
            .ok()?;
        let mut fields = match types.storage(ty) {
            Ok(storage @ Storage::Scalar(scalar)) if !scalar.is_tracked() => {
                let type_name = types.display(ty);
                let value = decode(types, heap, memory, ty, storage, bytes);
                vec![Field {
                    name: "value".to_owned(),
                    type_name,
                    offset: 0,
                    size: scalar.size().into(),
                    value,
                }]
            }
            _ => decode_fields(types, heap, memory, ty, bytes),
        };
        fields.iter_mut().for_each(|field| field.offset += LENGTH);
        return Some(fields);
    }

    let (element, first) = types
        .element_of(ty)
        .map_or((TypeId::of(Primitive::Char), STRING_CHARS), |e| (e, first));
    let rank = first.saturating_sub(ELEMENTS) / 8;
    let bound = |index: u64| {
        let name = if index < rank {
            format!("length {index}")
        } else {
            format!("lower bound {}", index - rank)
        };
        (name, TypeId::INT32, ELEMENTS + 4 * index)
    };
    let places = [("length".to_owned(), TypeId::INT32, LENGTH)]
        .into_iter()
        .chain((0..2 * rank).map(bound))
        .chain((elements.start..elements.end.min(length)).map(|index| {
            (
                format!("[{index}]"),
                element,
                first + u64::from(index) * u64::from(stride),
            )
        }));
    let field = |(name, ty, offset): (String, TypeId, u64)| {
        let storage = types.storage(ty).ok()?;
        let size = types.size_of(storage).ok()?.into();
        let value = decode(
            types,
            heap,
            memory,
            ty,
            storage,
            memory.bytes(object + offset, size).ok()?,
        );
        Some(Field {
            name,
            type_name: types.display(ty),
            offset,
            size,
            value,
        })
    };
    Some(places.map_while(field).collect())
}

/// Several lines, with no line end after the last. Names in it are the program's, control
/// characters included.
pub(crate) fn describe_object(machine: &mut Machine, object: Address) -> String {
    let text = string_at(machine, object, SHOWN_CHARACTERS);
    let Some(fields) = fields_of(
        machine,
        object,
        0..if text.is_some() { 0 } else { SHOWN_ELEMENTS },
    ) else {
        return match machine.runtime.memory.read::<u64>(object) {
            Ok(word) if machine.runtime.heap.is_object(object) => {
                format!(
                    "the object at {object} has {word:#x} where its method-table pointer should be"
                )
            }
            _ => format!("no object starts at {object}"),
        };
    };
    let info = ObjectInfo::at(machine, object, pins_of(machine, object));
    let mut lines = vec![
        format!("Name:        {}", info.type_name),
        format!("Address:     {object}"),
        format!("MethodTable: {}", info.method_table),
        format!("Size:        {0} ({0:#x}) bytes", info.size),
        format!("Heap:        {}", info.place()),
    ];
    let is_corrupt = is_oversized(machine, object, info.size);
    lines.extend(is_corrupt.then(|| "Corrupt:     that size is more than it was given".to_owned()));
    lines.extend(
        info.pins
            .iter()
            .map(|pin| format!("Pinned by:   {}", pin.holder)),
    );
    let is_cut = info.length > Some(SHOWN_CHARACTERS);
    lines.extend(
        text.map(|text| format!("String:      {text:?}{}", if is_cut { "..." } else { "" })),
    );

    let rows = layout(machine, &info, fields);
    let [offsets, sizes, names, types] = [0, 1, 2, 3].map(|column| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
            .min(60)
    });
    for [offset, size, name, ty, value] in rows {
        lines.push(
            format!("  {offset:>offsets$}  {size:>sizes$}  {name:names$}  {ty:types$}  {value}")
                .trim_end()
                .into(),
        );
    }
    lines
        .iter()
        .map(|line| line.replace('\n', "\\n"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// A heading, then a row for every stretch of the object from its header to its end.
fn layout(machine: &Machine, info: &ObjectInfo, fields: Vec<Field>) -> Vec<[String; 5]> {
    let row = |offset: u64, size: u64, name: &str, ty: &str, value: String| {
        [
            (offset as i64).to_string(),
            size.to_string(),
            name.to_owned(),
            ty.to_owned(),
            value,
        ]
    };
    let header = machine.runtime.memory.read::<u64>(info.address - HEADER);
    let mut rows = vec![
        ["Offset", "Size", "Name", "Type", "Value"].map(str::to_owned),
        row(
            HEADER.wrapping_neg(),
            HEADER,
            "(header)",
            "",
            header
                .map(|bits| format!("{bits:#018x}"))
                .unwrap_or_default(),
        ),
        row(
            0,
            LENGTH,
            "(method table)",
            "",
            info.method_table.to_string(),
        ),
    ];
    let mut end = LENGTH;
    let mut add = |offset: u64, size: u64, name: &str, ty: &str, value: String| {
        rows.extend((offset > end).then(|| row(end, offset - end, "(padding)", "", String::new())));
        rows.extend((size > 0).then(|| row(offset, size, name, ty, value)));
        end = end.max(offset + size);
    };
    for field in &fields {
        add(
            field.offset,
            field.size,
            &field.name,
            &field.type_name,
            describe_value(machine, &field.value),
        );
    }
    match shape_at(machine, info.address) {
        Some((shape, length)) if shape.ty == TypeId::STRING => {
            add(
                STRING_CHARS,
                2 * u64::from(length),
                "(characters)",
                "",
                String::new(),
            );
            add(
                STRING_CHARS + 2 * u64::from(length),
                2,
                "(terminator)",
                "",
                String::new(),
            );
        }
        Some((shape, length)) if length > SHOWN_ELEMENTS => {
            let rest = u64::from(length - SHOWN_ELEMENTS);
            let stride = u64::from(shape.element_size);
            let offset = shape.elements() + u64::from(SHOWN_ELEMENTS) * stride;
            add(
                offset,
                rest * stride,
                &format!("({rest} more)"),
                "",
                String::new(),
            );
        }
        _ => {}
    }
    add(info.size - HEADER, 0, "", "", String::new());
    rows
}

/// The value, and for a reference or a pointer what it leads to.
pub(super) fn describe_value(machine: &Machine, value: &Value) -> String {
    const SHOWN: u32 = 40;
    if value.require_usable(&machine.runtime.heap).is_err() {
        return value.to_string();
    }
    let target = value
        .address()
        .and_then(|address| Some((address, super::object_containing(machine, address)?)));
    let Some((address, object)) = target else {
        return value.to_string();
    };
    let info = ObjectInfo::at(machine, object, Vec::new());
    match string_at(machine, object, SHOWN) {
        _ if address != object => format!(
            "{value} ({} at {object} + {})",
            info.type_name,
            address - object
        ),
        Some(text) => format!(
            "{value} {text:?}{}",
            if info.length > Some(SHOWN) { "..." } else { "" }
        ),
        None => format!("{value} ({})", info.type_name),
    }
}

impl ObjectInfo {
    /// Its generation or heap in words, such as `generation 0` or `frozen heap`.
    pub fn place(&self) -> String {
        match self.region {
            Region::Small => format!("generation {}", self.generation.unwrap_or_default()),
            Region::Large => "large object heap".to_owned(),
            Region::Pinned => "pinned object heap".to_owned(),
            Region::Frozen => "frozen heap".to_owned(),
            Region::Native => "outside every heap".to_owned(),
        }
    }
}
