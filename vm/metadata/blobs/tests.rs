//! The decoder, on blobs that are written out byte by byte.

use pretty_assertions::assert_eq;

use super::{ArgumentValue, Arguments, BlobError, MOST_DEPTH, MOST_VALUES, decode, encoding};
use crate::metadata::{Constant, NamedArgumentKind, Primitive, TypeName, TypeSig};

const OBJECT: TypeSig = TypeSig::Primitive(Primitive::Object);
const STRING: TypeSig = TypeSig::Primitive(Primitive::String);

fn class(name: &str) -> TypeSig {
    TypeSig::Named(TypeName::top_level(None, name.into()).into())
}

fn vector(element: Primitive) -> TypeSig {
    TypeSig::Vector(TypeSig::Primitive(element).into())
}

fn number(primitive: Primitive, value: i64) -> ArgumentValue<'static> {
    ArgumentValue::Number(Constant::Integer(primitive, value))
}

/// `Small` is the only enum.
fn decoded<'a>(blob: &'a [u8], parameters: &[TypeSig]) -> Result<Arguments<'a>, BlobError> {
    decode(blob, parameters, &|name| {
        (name == "Small").then_some(Primitive::I1)
    })
}

/// A blob with every kind of value, and the parameters that it is for.
fn sample() -> (&'static [u8], [TypeSig; 7]) {
    let blob = b"\x01\x00\
        \xFE\
        \x02hi\
        \xFF\
        \x02\x00\x00\x00\x01\x00\xFF\xFF\
        \xFF\xFF\xFF\xFF\
        \x03A+B\
        \x0C\x00\x00\xC0\x3F\
        \x02\x00\
        \x54\x02\x02On\x01\
        \x53\x1D\x55\x05Small\x03All\x01\x00\x00\x00\x07";
    let parameters = [
        class("Small"),
        STRING,
        STRING,
        vector(Primitive::I2),
        vector(Primitive::I2),
        class("System.Type"),
        OBJECT,
    ];
    (blob, parameters)
}

#[test]
fn every_kind_of_value_is_read() {
    let (blob, parameters) = sample();
    let arguments = decoded(blob, &parameters).unwrap();
    let small =
        |value| ArgumentValue::Enum("Small".into(), Constant::Integer(Primitive::I1, value));
    let expected = [
        small(-2),
        ArgumentValue::String("hi".into()),
        ArgumentValue::Null,
        ArgumentValue::Array(vec![number(Primitive::I2, 1), number(Primitive::I2, -1)]),
        ArgumentValue::Null,
        ArgumentValue::Type("A+B".into()),
        ArgumentValue::Number(Constant::R4(1.5)),
    ];
    assert_eq!(arguments.fixed, expected);
    assert_eq!(arguments.named("On"), Some(&number(Primitive::Bool, 1)));
    assert_eq!(
        arguments.named("All"),
        Some(&ArgumentValue::Array(vec![small(7)]))
    );
    let kinds: Vec<_> = arguments.named.iter().map(|named| named.kind).collect();
    assert_eq!(
        kinds,
        [NamedArgumentKind::Property, NamedArgumentKind::Field]
    );
}

#[test]
fn a_blob_may_end_early_only_before_its_named_arguments() {
    let (blob, parameters) = sample();
    let accepted: Vec<usize> = (0..blob.len())
        .filter(|&length| decoded(&blob[..length], &parameters).is_ok())
        .collect();
    assert_eq!(accepted, [28]);
    assert_eq!(decoded(&[], &[]), Ok(Arguments::default()));
}

#[test]
fn strings_of_every_length_are_read_as_they_are_written() {
    for (length, prefix) in [
        (0x7F, &[0x7F][..]),
        (0x80, &[0x80, 0x80]),
        (0x3FFF, &[0xBF, 0xFF]),
        (0x4000, &[0xC0, 0x00, 0x40, 0x00]),
    ] {
        let text = "x".repeat(length);
        let mut blob = encoding::PROLOG.to_vec();
        encoding::append_string(&text, &mut blob).unwrap();
        assert!(blob[2..].starts_with(prefix), "{length}");
        let arguments = decoded(&blob, &[STRING]).unwrap();
        assert_eq!(arguments.fixed, [ArgumentValue::String(text.into())]);
    }
}

#[test]
fn what_is_wrong_with_a_blob_is_named() {
    let pointer = TypeSig::Pointer(OBJECT.into());
    for (blob, parameter, expected) in [
        (&b"\x02\x00\x00"[..], STRING, BlobError::NoProlog),
        (b"\x01\x00\x05abc", STRING, BlobError::Truncated),
        (b"\x01\x00\xE0", STRING, BlobError::UnknownByte(0xE0)),
        (b"\x01\x00\x42", OBJECT, BlobError::UnknownByte(0x42)),
        (
            b"\x01\x00\x00\x01\x00\x52",
            STRING,
            BlobError::UnknownByte(0x52),
        ),
        (
            b"\x01\x00\xFE\xFF\xFF\xFF",
            vector(Primitive::I8),
            BlobError::Truncated,
        ),
        (
            b"\x01\x00\x00",
            class("Large"),
            BlobError::UnknownEnum("Large".into()),
        ),
        (
            b"\x01\x00\x00",
            pointer.clone(),
            BlobError::UnfitType(pointer),
        ),
    ] {
        assert_eq!(decoded(blob, &[parameter]), Err(expected));
    }
}

#[test]
fn depth_is_limited() {
    let in_boxes =
        |count: usize| [&encoding::PROLOG[..], &vec![0x51; count - 1], b"\x02\x01"].concat();
    assert!(decoded(&in_boxes(MOST_DEPTH), &[OBJECT]).is_ok());
    assert_eq!(
        decoded(&in_boxes(MOST_DEPTH + 1), &[OBJECT]),
        Err(BlobError::TooDeep)
    );

    let vectors = [&encoding::PROLOG[..], &[encoding::VECTOR; 100_000]].concat();
    assert_eq!(decoded(&vectors, &[OBJECT]), Err(BlobError::TooDeep));
}

#[test]
fn the_number_of_values_is_limited() {
    let error_with = |elements: usize| {
        let length = (elements as u32).to_le_bytes();
        let blob = [&encoding::PROLOG[..], &length, &vec![0; elements]].concat();
        decoded(&blob, &[vector(Primitive::U1)]).err()
    };
    // The array itself is one value.
    assert_eq!(error_with(MOST_VALUES - 1), None);
    assert_eq!(error_with(MOST_VALUES), Some(BlobError::TooManyValues));
}
