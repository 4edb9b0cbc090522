//! Parses `.data`, the initial bytes of static fields (ECMA-335 II.16.3).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::{delimited, terminated};

use super::basics::{bytes, list, name, parenthesised, skip_any_of, string, token, unsigned};
use super::constants::bits_of;
use super::failure::Parsed;
use super::input::Tokens;
use super::primitives::value_type;
use crate::metadata::{DataDecl, Name, Primitive};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::limits;

const ADDRESS_SIZE: usize = size_of::<u64>();

enum DataItem {
    /// `pattern`, `count` times over.
    Bytes {
        pattern: Vec<u8>,
        count: usize,
    },
    Address(Name),
}

impl DataItem {
    fn once(pattern: Vec<u8>) -> Self {
        Self::Bytes { pattern, count: 1 }
    }

    fn size(&self) -> usize {
        match self {
            Self::Bytes { pattern, count } => pattern.len().saturating_mul(*count),
            Self::Address(_) => ADDRESS_SIZE,
        }
    }
}

/// A `.data` directive.
pub fn data(input: Tokens<'_>) -> Parsed<'_, DataDecl> {
    let mut at_label = input.advance();
    if at_label.second().text != "=" {
        at_label = skip_any_of(at_label, &["tls", "cil"]);
    }
    let (rest, label) = opt(terminated(name("a label"), token("="))).parse(at_label)?;
    let (rest, items) = match rest.text() {
        "{" => list("{", data_item, "}")(rest)?,
        _ => data_item.map(|item| vec![item]).parse(rest)?,
    };

    let size_before = input.context.data_size.get();
    let size = items
        .iter()
        .map(DataItem::size)
        .fold(size_before, usize::saturating_add);
    if size > limits::DATA_SIZE {
        let blamed = if label.is_some() { at_label } else { input };
        let limit = limits::DATA_SIZE >> 20;
        let message = format!("the `.data` of this assembly comes to more than {limit} MiB");
        return rest.refuse(SyntaxError::new(blamed.span(), message));
    }
    input.context.data_size.set(size);
    Ok((rest, laid_out(label, items)))
}

fn laid_out(label: Option<Name>, items: Vec<DataItem>) -> DataDecl {
    let mut bytes = Vec::new();
    let mut addresses = Vec::new();
    for item in items {
        match item {
            DataItem::Bytes { pattern, count } => bytes.append(&mut pattern.repeat(count)),
            DataItem::Address(target) => {
                addresses.push((bytes.len() as u32, target));
                bytes.extend([0; ADDRESS_SIZE]);
            }
        }
    }
    DataDecl {
        label,
        bytes,
        addresses,
    }
}

fn data_item(input: Tokens<'_>) -> Parsed<'_, DataItem> {
    match (input.text(), input.second().text) {
        ("&", _) => parenthesised(name("a label"))
            .map(DataItem::Address)
            .parse(input.advance()),
        ("bytearray", _) => bytes.map(DataItem::once).parse(input.advance()),
        ("char", "*") => {
            let (rest, mut units) = parenthesised(string).parse(input.skip(2))?;
            units.push(0);
            let bytes = units.into_iter().flat_map(u16::to_le_bytes).collect();
            Ok((rest, DataItem::once(bytes)))
        }
        _ => {
            let (rest, pattern) = data_number(input)?;
            let (rest, count) =
                opt(delimited(token("["), cut(unsigned), cut(token("]")))).parse(rest)?;
            let count = count.unwrap_or(1) as usize;
            Ok((rest, DataItem::Bytes { pattern, count }))
        }
    }
}

/// `int32(1)`, or `int32` alone for zero.
fn data_number(input: Tokens<'_>) -> Parsed<'_, Vec<u8>> {
    let (rest, primitive) = value_type(input)?;
    let size = match primitive.fixed_size() {
        Some(size) if primitive != Primitive::Bool => size,
        _ => {
            let ty = primitive.to_string();
            return input.refuse_here(format!(
                "`.data` cannot hold a value of type {}",
                Quoted(&ty)
            ));
        }
    };
    let (rest, bits) = match rest.text() {
        "(" => parenthesised(bits_of(primitive)).parse(rest)?,
        _ => (rest, 0),
    };
    Ok((rest, bits.to_le_bytes()[..size].to_vec()))
}
