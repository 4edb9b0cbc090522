//! The layouts that C# cannot declare, or that fail to load. `programs/random-layouts` has the
//! ordinary ones.

use cilvm::{Error, Options, Value};

use crate::machines::{assert_fails, declare};

/// The size of a struct with these fields. `layout` is `explicit` or `sequential`.
fn size_of(layout: &str, fields: &str) -> Result<Value, Error> {
    let declarations = format!(
        ".class sequential sealed Inner extends [mscorlib]System.ValueType {{
             .field int64 n .field object o
         }}
         .class {layout} sealed S extends [mscorlib]System.ValueType {{ {fields} }}
         .class P {{ .method static int32 Size() {{ sizeof S ret }} }}"
    );
    declare(&declarations, Options::default()).call("P::Size", &[])
}

#[test]
fn references_may_overlap_each_other() {
    for fields in [
        ".field [8] object a .field [8] string b .field [0] int8 c",
        ".field [0] valuetype Inner a .field [0] string b",
    ] {
        assert_eq!(size_of("explicit", fields).unwrap(), Value::I32(16));
    }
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
    for (middle, size) in [("int32&", 24), ("object", 16)] {
        let fields = format!(
            ".custom instance void BY_REF_LIKE::.ctor() = (01 00 00 00)
             .field int8 a .field {middle} b .field int16 c"
        );
        assert_eq!(size_of("sequential", &fields).unwrap(), Value::I32(size));
    }
}
