//! The layouts that C# cannot declare, or that fail to load. `programs/random-layouts` has the
//! ordinary ones.

use cilvm::{Error, Options, Value};

use crate::{assert_fails, declare};

/// Of a struct with these attributes and fields.
fn size_of(attributes: &str, fields: &str) -> Result<Value, Error> {
    let declarations = format!(
        ".class sequential sealed Inner extends [mscorlib]System.ValueType {{ .field int64 n .field object o }}
         .class {attributes} sealed S extends [mscorlib]System.ValueType {{ {fields} }}
         .class P {{ .method static int32 Size() {{ sizeof S ret }} }}"
    );
    declare(&declarations, Options::default()).call("P::Size", &[])
}

#[test]
fn references_may_overlap_each_other() {
    assert_eq!(
        size_of(
            "explicit",
            ".field [8] object a .field [8] string b .field [0] int8 c"
        )
        .unwrap(),
        Value::I32(16)
    );
    assert_eq!(
        size_of(
            "explicit",
            ".field [0] valuetype Inner a .field [0] string b"
        )
        .unwrap(),
        Value::I32(16)
    );
}

#[test]
fn a_reference_that_is_misaligned_or_overlaid_does_not_load() {
    for fields in [
        ".field [4] object a",
        ".field [0] object a .field [7] int8 b",
        ".field [8] object a .field [1] int64 b",
        ".field [0] valuetype Inner a .field [8] object b",
    ] {
        assert_fails(size_of("explicit", fields), "TypeLoadException");
    }
}

#[test]
fn a_ref_field_keeps_the_declared_order() {
    let by_ref_like = ".custom instance void [mscorlib]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)";
    let around = |middle| format!("{by_ref_like} .field int8 a .field {middle} b .field int16 c");
    assert_eq!(
        size_of("sequential", &around("int32&")).unwrap(),
        Value::I32(24)
    );
    assert_eq!(
        size_of("sequential", &around("object")).unwrap(),
        Value::I32(16)
    );
}
