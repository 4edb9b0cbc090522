//! The table of where declarations, instructions, labels and original lines are.

use pretty_assertions::assert_eq;

use super::{in_method, parsed};
use crate::metadata::IlOffset;
use crate::syntax::{FileId, MethodPlaces};

/// Those of the only method.
fn method_places(text: &str) -> MethodPlaces {
    parsed(text).places.methods.pop().unwrap()
}

#[test]
fn a_declaration_is_at_its_name() {
    let text = ".class public N.A { .field int32 'x' .method void M() {} } .class N.A {}";
    let parsed = parsed(text);
    let class = &parsed.assembly.classes[1];
    let spans = [class.token, class.fields[0].token, class.methods[0].token]
        .map(|token| parsed.places.name_of(token).unwrap());
    assert_eq!(spans.map(|span| &text[span.bytes()]), ["N.A", "'x'", "M"]);
    assert_eq!(spans[0].start, 14);
}

#[test]
fn an_instruction_spans_its_operand() {
    let text = in_method("nop call void A::F(int32,\n bool) // note");
    let places = method_places(&text);
    let span = places.instruction(IlOffset(1)).unwrap();
    assert_eq!(&text[span.bytes()], "call void A::F(int32,\n bool)");
    assert_eq!(places.instruction(IlOffset(2)), None);
}

#[test]
fn an_implied_instruction_is_at_its_method_name() {
    let places = method_places(&in_method(""));
    assert_eq!(places.instructions, [(IlOffset(0), places.name)]);
}

#[test]
fn a_label_leads_to_the_instruction_after_it() {
    let places = method_places(&in_method("a: ldc.i4 0 b: 'c d': pop end:"));
    let offsets = ["a", "b", "c d", "end", "other"].map(|label| places.labelled(label));
    let at = |offset| Some(IlOffset(offset));
    assert_eq!(offsets, [at(0), at(5), at(5), None, None]);
    assert_eq!(places.labels.len(), 4);
}

#[test]
fn the_first_instruction_from_a_byte_may_be_in_any_method() {
    let text = ".method void A() { nop ret } .method void B() { pop }";
    let places = parsed(text).places;
    let first_from = |file, word: &str| {
        let start = text.find(word).unwrap() as u32;
        let (_, span) = places.first_instruction_from(FileId(file), start)?;
        Some(&text[span.bytes()])
    };
    assert_eq!(first_from(0, "ret"), Some("ret"));
    assert_eq!(first_from(0, "et }"), Some("pop"));
    assert_eq!(first_from(0, "op }"), None);
    assert_eq!(first_from(1, "ret"), None);
}

#[test]
fn line_directives_remember_the_file() {
    let places = method_places(
        r#".line 1 'a\\b.cs' .method void M() {
        nop .line 7,7 : 5,9 '' nop .line 16707566,16707566 : 0,0 nop
        .line 2 #line 9 "c.cs" 'label': nop .line 10 }"#,
    );
    let lines: Vec<_> = places
        .lines
        .iter()
        .map(|it| (it.offset.map(|at| at.0), it.range.map(|at| at.line)))
        .collect();
    assert_eq!(
        lines,
        [
            (Some(1), Some(7)),
            (Some(2), None),
            (Some(3), Some(9)),
            (None, Some(10))
        ]
    );

    let line_at = |offset| {
        let (file, range) = places.original_line(offset)?;
        Some((file, range.line))
    };
    let original = |offset| line_at(Some(IlOffset(offset)));
    assert_eq!(original(0), None);
    assert_eq!(original(1), Some((r"a\b.cs".into(), 7)));
    assert_eq!(original(2), original(1));
    assert_eq!(original(3), Some(("c.cs".into(), 9)));
    assert_eq!(line_at(None), Some(("c.cs".into(), 10)));
}
