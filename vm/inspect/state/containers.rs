//! The structs that stand for something else: spans, nullable values and buffers.

use super::members::members;
use super::value::Value;
use crate::memory::Address;
use crate::runtime::Runtime;
use crate::types::{KnownType, Storage, TypeId, TypeKind, Types};

/// The fields of a `Nullable<T>`.
pub(super) const NULLABLE_FLAG: &str = "hasValue";
pub(super) const NULLABLE_VALUE: &str = "value";

/// The fields of a span.
const SPAN_POINTER: &str = "_reference";
const SPAN_LENGTH: &str = "_length";

pub(super) struct SpanLayout {
    pub element: TypeId,
    pub is_read_only: bool,
    pub pointer_offset: usize,
    pub length_offset: usize,
}

/// `None` unless the type is a `Span<T>` or a `ReadOnlySpan<T>`.
pub(super) fn span_layout(types: &mut Types, ty: TypeId) -> Option<SpanLayout> {
    let pointer = types.field_named(ty, SPAN_POINTER)?;
    let length = types.field_named(ty, SPAN_LENGTH)?;
    let pointer_type = types.field_type(pointer).ok()?;
    let is_pointer = types.is(pointer_type, KnownType::ByReference)
        || matches!(types.kind(pointer_type), TypeKind::ByRef(_));
    if !is_pointer || types.is_user_type(ty) {
        return None;
    }
    Some(SpanLayout {
        element: *types.type_arguments(ty).first()?,
        is_read_only: types.simple_name(ty).starts_with("ReadOnly"),
        pointer_offset: types.field_offset(pointer).ok()? as usize,
        length_offset: types.field_offset(length).ok()? as usize,
    })
}

/// Where the elements of a span start, and how many it says there are.
pub(super) fn span_contents(span: &Value) -> Option<(Address, i128)> {
    let start = match span.field(SPAN_POINTER)? {
        // The embedded library wraps the pointer.
        Value::Struct(wrapper) => wrapper.first()?.value.address()?,
        pointer => pointer.address()?,
    };
    Some((start, span.field(SPAN_LENGTH)?.integer()?))
}

/// What a `Nullable<T>` holds, or null. `None` for any other value.
pub(super) fn nullable_contents<'v>(runtime: &Runtime, value: &'v Value) -> Option<&'v Value> {
    runtime
        .types
        .nullable_argument(value.struct_type(&runtime.heap)?)?;
    match value.field(NULLABLE_FLAG)? {
        Value::Bool(true) => value.field(NULLABLE_VALUE),
        _ => Some(const { &Value::NULL }),
    }
}

/// An inline array or a fixed buffer, whose one field is only the first of its elements.
pub(super) struct Buffer {
    pub element: TypeId,
    pub element_size: usize,
    pub length: usize,
}

pub(super) fn buffer_of(types: &mut Types, ty: TypeId) -> Option<Buffer> {
    let declaration = types.declaration(ty)?;
    let is_inline_array = declaration.inline_array_length().is_some();
    if !is_inline_array && declaration.size.is_none() {
        return None;
    }
    let [first] = &members(types, ty)[..] else {
        return None;
    };
    // The collector knows of references past the first field only in an inline array.
    let is_repeated = is_inline_array || types.is_tracked(first.storage) == Ok(false);
    let is_struct = types.storage(ty) == Ok(Storage::Struct(ty));
    let size = types.size_of(Storage::Struct(ty)).ok()? as usize;
    let length = size.checked_div(first.size)?;
    (is_struct && is_repeated && first.offset == 0 && length > 1).then_some(Buffer {
        element: first.ty,
        element_size: first.size,
        length,
    })
}

/// The field that C# makes for a property goes by the property's name too.
pub(super) fn is_field_called(declared: &str, wanted: &str) -> bool {
    let property = declared
        .strip_prefix('<')
        .and_then(|rest| rest.strip_suffix(">k__BackingField"));
    declared == wanted || property == Some(wanted)
}
