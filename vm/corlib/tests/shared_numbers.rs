//! Compares the enums, constants and layouts that Rust and C# both rely on. The fields that the
//! machine reaches by name are tested with `types::KnownField`.

use std::collections::BTreeMap;
use std::mem::offset_of;

use super::fixture;
use super::signatures::all_natives;
use crate::corlib::natives::collector::{CollectionFigures, HEAP_PARTS, PartFigures};
use crate::corlib::natives::handles::GcHandleType;
use crate::corlib::natives::numbers::decimal::{DecimalFields, Rounding};
use crate::exec::native::{Argument, NativeType, SPAN_LENGTH_OFFSET};
use crate::exec::{MAX_ARRAY_LENGTH, MAX_STRING_LENGTH, NULL_PAGE};
use crate::heap::{ELEMENTS, Handle, HandleKind, LENGTH, STRING_CHARS};
use crate::memory::Address;
use crate::types::{ExceptionKind, MAX_RANK, TypeId, TypeKind, Types};

/// The class's constants, by name.
fn constants(types: &mut Types, class: &str) -> BTreeMap<String, i64> {
    let ty = fixture::class(types, class);
    let fields = types.declaration(ty).unwrap().fields.iter();
    fields
        .filter_map(|field| Some((field.name.to_string(), field.integer_constant()?)))
        .collect()
}

/// The same for `BY_REF` and `ByRef`.
fn without_case(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

/// Each member in Rust must be one of the library's. The library's others must be aliases or
/// combinations of those, or zero, which stands for none.
fn assert_same_enum(types: &mut Types, name: &str, in_rust: &[(impl AsRef<str>, i32)]) {
    let ty = fixture::class(types, name);
    assert_eq!(types.underlying(ty).unwrap(), TypeId::INT32, "{name}");
    let is_flags = types.declaration(ty).unwrap().is_flags();
    let mut declared: BTreeMap<String, i32> = constants(types, name)
        .into_iter()
        .map(|(member, value)| (without_case(&member), value as i32))
        .collect();
    let mut known_bits = 0;
    for (member, value) in in_rust {
        let member = member.as_ref();
        assert_eq!(
            declared.remove(&without_case(member)),
            Some(*value),
            "{name}.{member}"
        );
        known_bits |= value;
    }
    for (member, value) in declared {
        let is_alias = in_rust.iter().any(|&(_, known)| known == value);
        let is_combination = is_flags && value & !known_bits == 0;
        assert!(
            value == 0 || is_alias || is_combination,
            "Rust lacks {name}.{member}"
        );
    }
}

#[test]
fn enums_have_the_same_members() {
    // These two cross inside an integer, so no signature names them.
    let mut crossing = vec![
        <GcHandleType as Argument>::TYPE,
        <Rounding as Argument>::TYPE,
    ];
    for native in all_natives() {
        let signature = (native.signature)();
        crossing.extend(signature.parameters);
        crossing.push(signature.result);
    }
    let mut types = fixture::types();
    for ty in crossing {
        if let NativeType::Enum { name, members } = ty {
            assert_same_enum(&mut types, name, &members());
        }
    }
}

#[test]
fn kinds_of_exception_have_the_same_numbers() {
    let kinds: Vec<_> = ExceptionKind::ALL
        .iter()
        .map(|&kind| (format!("{kind:?}"), kind as i32))
        .collect();
    assert_same_enum(&mut fixture::types(), "System.FaultKind", &kinds);
}

#[test]
fn constants_have_the_same_values() {
    let pinned = Handle {
        slot: Address::NULL,
        kind: HandleKind::Pinned,
        owner: Address::NULL,
        is_orphaned: false,
    };
    let total_count = size_of::<CollectionFigures>() / size_of::<i64>();
    let mut types = fixture::types();
    for (class, name, in_rust) in [
        ("System.Array", "HeaderSize", ELEMENTS - LENGTH),
        ("System.Array", "LengthLimit", MAX_ARRAY_LENGTH),
        ("System.Array", "MaxRank", MAX_RANK.into()),
        (
            "System.Text.StringFactory",
            "MaxLength",
            MAX_STRING_LENGTH.into(),
        ),
        (
            "System.Runtime.InteropServices.Marshal",
            "NullPageSize",
            NULL_PAGE,
        ),
        ("System.GCMemoryInfo", "Parts", HEAP_PARTS as u64),
        ("System.GCMemoryInfo", "TotalCount", total_count as u64),
        (
            "System.Runtime.InteropServices.GCHandle",
            "PinnedBit",
            pinned.value().0,
        ),
    ] {
        let declared = constants(&mut types, class).remove(name);
        assert_eq!(declared, Some(in_rust as i64), "{class}.{name}");
    }
}

/// Each instance field's name and offset, counted from the first byte of data. A generic class
/// gets `int32` as its argument.
fn assert_layout(class: &str, in_rust: &[(&str, usize)]) {
    let mut types = fixture::types();
    let mut ty = fixture::class(&mut types, class);
    if types.is_generic_definition(ty) {
        let instance = TypeKind::Class(types.class_of(ty).unwrap(), [TypeId::INT32].into());
        ty = types.intern(instance).unwrap();
    }
    let fields = types.instance_fields(ty);
    assert_eq!(fields.len(), in_rust.len(), "the fields of {class}");
    for (field, &(name, offset)) in fields.into_iter().zip(in_rust) {
        assert_eq!(&*types.field_declaration(field).name, name, "{class}");
        assert_eq!(
            types.field_offset(field).unwrap() as usize,
            offset,
            "{class}.{name}"
        );
    }
}

#[test]
fn fields_are_where_natives_expect_them() {
    let span = [("_reference", 0), ("_length", SPAN_LENGTH_OFFSET as usize)];
    assert_layout("System.Span`1", &span);
    assert_layout("System.ReadOnlySpan`1", &span);
    assert_layout(
        "System.Nullable`1",
        &[("hasValue", 0), ("value", align_of::<i32>())],
    );
    let first_char = (STRING_CHARS - LENGTH) as usize;
    assert_layout(
        "System.String",
        &[("_length", 0), ("_firstChar", first_char)],
    );
    assert_layout(
        "System.Decimal",
        &[
            ("_flags", offset_of!(DecimalFields, flags)),
            ("_hi32", offset_of!(DecimalFields, high)),
            ("_lo64", offset_of!(DecimalFields, low)),
        ],
    );
}

#[test]
fn figures_are_written_where_the_library_reads_them() {
    assert_layout(
        "System.CollectionFigures",
        &[
            ("Index", offset_of!(CollectionFigures, index)),
            ("Generation", offset_of!(CollectionFigures, generation)),
            (
                "PromotedBytes",
                offset_of!(CollectionFigures, promoted_bytes),
            ),
            (
                "PinnedObjects",
                offset_of!(CollectionFigures, pinned_objects),
            ),
            (
                "AwaitingFinalizers",
                offset_of!(CollectionFigures, awaiting_finalizers),
            ),
        ],
    );
    assert_layout(
        "System.GCGenerationInfo",
        &[
            (
                "<SizeBeforeBytes>k__BackingField",
                offset_of!(PartFigures, size_before),
            ),
            (
                "<FragmentationBeforeBytes>k__BackingField",
                offset_of!(PartFigures, fragmentation_before),
            ),
            (
                "<SizeAfterBytes>k__BackingField",
                offset_of!(PartFigures, size_after),
            ),
            (
                "<FragmentationAfterBytes>k__BackingField",
                offset_of!(PartFigures, fragmentation_after),
            ),
        ],
    );
}
