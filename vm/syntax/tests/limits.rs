//! Each limit, from both sides.

use std::fs::File;
use std::io;

use pretty_assertions::assert_eq;

use super::{Folder, errors, in_method};
use crate::syntax::errors::ErrorLog;
use crate::syntax::preprocessor::{KeptTexts, Preprocessor};
use crate::syntax::{FileId, ParseOptions, SourceMap, limits, source};

/// `errors_at(limit)` is nothing, and `errors_at(limit + 1)` is one error that says `refusal`.
#[track_caller]
fn assert_limit(limit: usize, refusal: &str, errors_at: impl Fn(usize) -> Vec<String>) {
    assert_eq!(errors_at(limit), [""; 0]);
    let errors = errors_at(limit + 1);
    assert!(
        matches!(&errors[..], [error] if error.contains(refusal)),
        "{errors:#?}"
    );
}

fn nested(open: &str, middle: &str, close: &str, depth: usize) -> String {
    format!("{}{middle}{}", open.repeat(depth), close.repeat(depth))
}

#[test]
fn file_size() {
    assert_eq!(
        source::read_up_to("a.il", &[0; 10][..], 10, 0)
            .unwrap()
            .len(),
        10
    );
    let too_large = "is larger than 512 MiB, the most that cilvm reads";
    assert!(
        source::read_up_to("a.il", io::repeat(b' '), 10, 0)
            .unwrap_err()
            .to_string()
            .ends_with(too_large)
    );

    let folder = Folder::new();
    let path = folder.path("sparse.il");
    File::create(&path)
        .unwrap()
        .set_len(limits::FILE_SIZE as u64 + 1)
        .unwrap();
    assert!(
        SourceMap::default()
            .load(&path)
            .unwrap_err()
            .to_string()
            .ends_with(too_large)
    );
}

#[test]
fn tokens_in_a_member() {
    assert_limit(100, "more than 100 tokens", |count| {
        let text = format!(".field a .method {}", "nop ".repeat(count - 1));
        let mut sources = SourceMap::default();
        let options = ParseOptions::default();
        let kept = KeptTexts::default();
        let mut errors = ErrorLog::default();
        Preprocessor::new(&text, FileId(0), &mut sources, &options, &kept).refill(
            &mut Vec::new(),
            100,
            &mut errors,
        );
        errors
            .into_sorted()
            .into_iter()
            .map(|error| error.message)
            .collect()
    });
}

#[test]
fn type_depth() {
    for (open, close) in [
        ("", "[]"),
        ("", " modopt(A)"),
        ("A<", ">"),
        ("method void *(", ")"),
        ("method ", " *()"),
    ] {
        let errors_at = |depth| {
            errors(&in_method(&format!(
                "call void F({})",
                nested(open, "int32", close, depth)
            )))
        };
        assert_limit(
            limits::TYPE_DEPTH as usize,
            "nested more than 128 deep",
            errors_at,
        );
        assert_eq!(errors_at(20_000).len(), 1);
    }
}

#[test]
fn type_size() {
    let errors_at = |size: usize| {
        errors(&format!(
            ".field class A<{}> x",
            vec!["B"; size - 1].join(",")
        ))
    };
    assert_limit(
        limits::TYPE_SIZE as usize,
        "more than 4096 parts",
        errors_at,
    );
    let doubling = format!(
        ".typedef int32 as T {}",
        ".typedef class A<T, T> as T ".repeat(12)
    );
    assert_eq!(errors(&doubling), ["1: this type has more than 4096 parts"]);
}

#[test]
fn name_length() {
    assert_limit(limits::NAME_LENGTH, "longer than", |length| {
        errors(&format!(".class {} {{}}", "A".repeat(length)))
    });
    let in_namespace = |length: usize| {
        errors(&format!(
            ".namespace A {{ .namespace {} {{}} }}",
            "B".repeat(length - 2)
        ))
    };
    assert_limit(limits::NAME_LENGTH, "longer than", in_namespace);
}

#[test]
fn nesting() {
    assert_limit(limits::CLASS_DEPTH, "classes are nested", |depth| {
        errors(&nested(".class A {", "", "}", depth))
    });
    assert_limit(limits::CLASS_DEPTH, "classes are nested", |depth| {
        errors(&format!(".field class {} x", vec!["A"; depth].join("/")))
    });
    assert_limit(limits::NAMESPACE_DEPTH, "namespaces are", |depth| {
        errors(&nested(".namespace A {", "", "}", depth))
    });
    assert_limit(limits::BLOCK_DEPTH, "blocks are nested", |depth| {
        errors(&in_method(&nested(
            ".try {",
            "nop",
            "} fault { nop }",
            depth,
        )))
    });
}

#[test]
fn macro_depth() {
    assert_limit(limits::MACRO_DEPTH, "macros expand to macros", |depth| {
        let chain: String = (1..depth)
            .map(|level| format!("#define M{level} M{}\n", level + 1))
            .collect();
        errors(&format!("{chain}#define M{depth} ;\nM1"))
    });
}

#[test]
fn expansion_size() {
    const MEBIBYTE: usize = 1 << 20;
    let definition = format!("#define M \"//{}\"\n", "x".repeat(MEBIBYTE - 2));
    let errors_at = |uses| errors(&format!("{definition}{}", "M ".repeat(uses)));
    assert_limit(
        limits::EXPANSION_SIZE / MEBIBYTE,
        "add more than 64 MiB",
        errors_at,
    );

    let doubling: String = (0..40)
        .map(|level| format!("#define M{level} M{0} M{0}\n", level + 1))
        .collect();
    let errors = errors(&format!("{doubling}#define M40 \"\"\nM0"));
    assert_eq!(
        errors,
        ["42: macros and included files add more than 64 MiB"]
    );
}

#[test]
fn includes() {
    let folder = Folder::new();
    folder.write("1.il", "");
    for level in 2..=limits::INCLUDE_DEPTH + 1 {
        folder.write(
            &format!("{level}.il"),
            &format!("#include \"{}.il\"", level - 1),
        );
    }
    assert_limit(limits::INCLUDE_DEPTH, "more than 64 deep", |depth| {
        folder.errors(&format!("#include \"{depth}.il\""))
    });
    assert_limit(limits::INCLUDE_COUNT, "are included", |count| {
        folder.errors(&"#include \"1.il\"\n".repeat(count))
    });
}

#[test]
fn data_size() {
    let errors_at = |size: usize| errors(&format!(".data int8(1) .data int8 [{}]", size - 1));
    assert_limit(limits::DATA_SIZE, "more than 256 MiB", errors_at);
}

#[test]
fn local_slot() {
    let errors_at = |slot| errors(&in_method(&format!(".locals ([{slot}] int32 a)")));
    assert_limit(limits::LOCAL_SLOT as usize, "at most 65535", errors_at);
}

#[test]
fn shorthand_size() {
    let typedef = format!(".typedef class A<{}> as T", vec!["B"; 1023].join(","));
    let size_of_each = 1024 * size_of::<crate::metadata::TypeSig>();
    let errors_at = |uses| errors(&format!("{typedef} {}", in_method(&"box T ".repeat(uses))));
    assert_limit(
        limits::SHORTHAND_SIZE / size_of_each,
        "more than 256 MiB",
        errors_at,
    );
}

#[test]
fn error_count() {
    let count_at = |mistakes| errors(&in_method(&"\nnonsense".repeat(mistakes))).len();
    assert_eq!(
        [count_at(99), count_at(100), count_at(101)],
        [99, limits::ERROR_COUNT, limits::ERROR_COUNT]
    );
}
