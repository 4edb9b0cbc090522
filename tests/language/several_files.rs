//! Each file of a program is an assembly of its own.

use cilvm::{ErrorKind, Options, Program, Vm};

const APP: &str = ".assembly app {} .assembly extern shapes {}
    .class Settings { .method public static int32 Size() { ldc.i4.1 ret } }
    .method static int32 Main() {
      .entrypoint
      call int32 Settings::Size()
      call int32 [shapes]Square::Area()
      add ret
    }";

const SHAPES: &str = ".assembly shapes {}
    .class Settings { .method public static int32 Size() { ldc.i4.6 ret } }
    .class public Square {
      .method public static int32 Area() { call int32 Settings::Size() dup mul ret }
    }";

fn run(files: &[&str], options: Options) -> Result<i32, ErrorKind> {
    let mut builder = Program::builder();
    for text in files {
        builder = builder.text("part.il", text);
    }
    let mut vm = Vm::new(&builder.build().unwrap(), options).unwrap();
    vm.run().map_err(|error| error.kind().clone())
}

#[test]
fn a_name_means_the_class_of_the_file_that_uses_it_in_any_order_of_files() {
    assert_eq!(run(&[APP, SHAPES], Options::default()), Ok(37));
    assert_eq!(run(&[SHAPES, APP], Options::default()), Ok(37));
}

#[test]
fn a_file_without_an_entry_point_runs_only_from_a_named_method() {
    assert_eq!(run(&[SHAPES], Options::default()), Err(ErrorKind::Invalid));
    assert_eq!(
        run(&[SHAPES], Options::default().entry("Square::Area")),
        Ok(36)
    );
}

#[test]
fn verify_names_an_assembly_that_was_left_out() {
    let verification = Program::builder().text("app.il", APP).verify().unwrap();
    assert!(
        matches!(verification.errors(), [error] if error.to_string().contains("shapes")),
        "{verification:?}"
    );
}
