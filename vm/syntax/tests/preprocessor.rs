//! `#define`, `#ifdef` and `#include`.

use pretty_assertions::assert_eq;

use super::{Folder, body, errors, listing, parse_with};
use crate::syntax::ParseOptions;

#[test]
fn macros_are_replaced_by_their_text() {
    let code = r#"
        #define TWO "ldc.i4 " + "N"
        #define N 2 // as in C
        #define GREETING "\"hi\""
        TWO ldstr GREETING
        #undef N
        N: br N"#;
    assert_eq!(
        listing(&body(code)),
        "LoadI4(2) LoadString([104, 105]) Branch(2)"
    );
}

#[test]
fn skipped_regions_may_hold_anything() {
    let code = r#"
        #define YES
        #ifdef YES
          #ifndef YES
            it's "not \ IL § #nonsense
            #include "missing.il"
            #ifdef YES
              pop
            #else
              pop
            #endif
          #else
            dup
          #endif
        #else
          pop
        #endif"#;
    assert_eq!(listing(&body(code)), "Dup");
}

#[test]
fn options_define_names() {
    let options = ParseOptions {
        defines: vec!["ON".into(), "NAME=Chosen".into()],
        ..ParseOptions::default()
    };
    let (parsed, _) = parse_with("#ifdef ON\n.class NAME {}\n#endif", &options);
    assert_eq!(&*parsed.assembly.classes[1].name, "Chosen");
}

#[test]
fn includes_are_found_beside_the_file_and_in_named_folders() {
    let folder = Folder::new();
    folder.write("parts/a.il", "#include \"empty.il\"\n.class A {}");
    folder.write("parts/empty.il", "");
    folder.write(
        "elsewhere/b.il",
        "#ifndef B\n#define B\n#include \"b.il\"\n.class B {}\n#endif",
    );
    let options = ParseOptions {
        include_dirs: vec![folder.path("elsewhere")],
        ..ParseOptions::default()
    };
    let (parsed, errors) = folder.parse("#include \"parts\\a.il\"\n#include \"b.il\"", &options);
    assert_eq!(errors, [""; 0]);
    assert_eq!(parsed.assembly.classes.len(), 3);
}

#[test]
fn includes_that_cannot_work_stop_the_parse() {
    let folder = Folder::new();
    folder.write("folder/a.il", "");
    let only_error = |text| <[String; 1]>::try_from(folder.errors(text)).unwrap()[0].clone();
    assert!(
        only_error("#include \"missing.il\"\nMACRO")
            .starts_with("1: cannot find the included file `missing.il`")
    );
    assert!(only_error("#include \"folder\"").ends_with("it is not a regular file"));
    assert!(only_error("#include \"main.il\"").starts_with("1: `main.il` includes itself"));
}

#[test]
fn mistakes_in_directives_are_named() {
    assert_eq!(
        errors(".class A {\n#ifdef B\n}"),
        ["2: this condition has no `#endif`"]
    );
    assert_eq!(
        errors("\n#endif"),
        ["2: `#endif` has no `#ifdef` or `#ifndef` before it"]
    );
    assert_eq!(
        errors("#ifdef A\n#else\n#else\n#endif"),
        ["3: this condition already has an `#else`"]
    );
    assert_eq!(
        errors("#define\n.class A {}"),
        ["1: `#define` needs a name after it"]
    );
    assert_eq!(
        errors("#defin A \"B\"\nA"),
        ["1: unknown directive `#defin` (did you mean `#define`?)"]
    );
    assert_eq!(
        errors("#pragma once\n.class A {}"),
        ["1: unknown directive `#pragma`"]
    );
}

#[test]
fn an_error_in_a_macro_is_shown_where_it_is_used() {
    assert_eq!(
        errors("#define BAD \"br away\"\n.method void M() {\nBAD }"),
        ["3: this method has no label `away`"]
    );
}
