//! Loads and checks that need not be repeated.

use crate::subject::{NEW_BOX, Subject, THREE_INTS};

const LOAD_A: &str = "ldarg.0 ldfld int32 Box::a";

fn twice_around(parameters: &str, between: &str) -> Subject {
    Subject::new(parameters, &format!("{LOAD_A} {between} {LOAD_A} add ret"))
}

#[test]
fn a_field_is_loaded_once_across_a_store_to_another() {
    twice_around("class Box", "ldarg.0 ldc.i4.5 stfld int32 Box::b")
        .has(1, "LoadI32")
        .gives(NEW_BOX, 0);
}

#[test]
fn a_store_through_another_reference_is_seen() {
    twice_around(
        "class Box, class Box",
        "ldarg.1 ldc.i4.5 stfld int32 Box::a",
    )
    .gives(&format!("{NEW_BOX} dup"), 5);
}

#[test]
fn a_store_through_a_pointer_is_seen() {
    let arguments = format!("{NEW_BOX} dup ldflda int32 Box::a");
    twice_around("class Box, int32&", "ldarg.1 ldc.i4.5 stind.i1").gives(&arguments, 5);
    twice_around("class Box, int32&", "ldarg.1 ldc.i4.1 ldc.i4.1 initblk").gives(&arguments, 1);
}

#[test]
fn a_store_by_a_callee_is_seen() {
    let set =
        ".method static void Set(class Box) noinlining { ldarg.0 ldc.i4.5 stfld int32 Box::a ret }";
    twice_around("class Box", "ldarg.0 call void Set(class Box)")
        .beside(set)
        .gives(NEW_BOX, 5);
}

#[test]
fn a_write_to_a_local_is_seen_through_a_pointer_to_it() {
    let body = ".locals init (int32 a, int32* p) ldloca a call int32* Same(int32*) stloc p
                ldloc p ldind.i4 ldc.i4.5 stloc a ldloc p ldind.i4 add ret";
    Subject::new("", body)
        .beside(".method static int32* Same(int32*) noinlining { ldarg.0 ret }")
        .gives("", 5);
}

#[test]
fn a_stored_value_is_not_loaded_again() {
    let body = "ldarg.0 stsfld int32 Box::count ldsfld int32 Box::count ret";
    Subject::new("int32", body)
        .becomes("StoreStaticI32 Return")
        .gives("ldc.i4.7", 7);
}

#[test]
fn a_stored_value_is_cut_as_the_store_and_the_load_would_cut_it() {
    for (store, load, loads_left, expected) in [
        ("i1", "u1", 0, 0x87),
        ("i1", "i1", 0, -0x79),
        ("i2", "u2", 0, 0x8287),
        ("i2", "i2", 0, -0x7D79),
        ("i1", "u2", 1, 0x87),
    ] {
        let body = format!("ldarg.0 ldarg.1 stind.{store} ldarg.0 ldind.{load} ret");
        Subject::new("int32&, int32", &body)
            .has(loads_left, "LoadU16")
            .has(0, "LoadU8")
            .gives("ldsflda int32 Box::count ldc.i4 0x18287", expected);
    }
}

fn count_elements(each_round: &str) -> Subject {
    let body = format!(
        ".locals init (int32 i) br test
         again: ldarg.0 ldloc i ldloc i stelem.i4 {each_round} ldloc i ldc.i4.1 add stloc i
         test: ldloc i ldarg.0 ldlen conv.i4 blt again ldloc i ret"
    );
    Subject::new("int32[]", &body)
}

#[test]
fn a_length_is_loaded_once_for_a_loop() {
    count_elements("").has(1, "LoadI32").gives(THREE_INTS, 3);
}

#[test]
fn a_length_that_the_loop_overwrites_is_loaded_again() {
    count_elements("ldarg.0 ldc.i4.0 ldelema int32 ldc.i4.8 sub ldc.i4.2 stind.i4")
        .gives(THREE_INTS, 2);
}

#[test]
fn a_null_check_goes_where_an_access_makes_it() {
    let get = ".class Cell { .field int32 v
               .method public int32 Get() { ldarg.0 ldfld int32 Cell::v ret } }";
    let subject = Subject::new(
        "class Cell",
        "ldarg.0 callvirt instance int32 Cell::Get() ret",
    )
    .beside(get);
    let error = subject
        .becomes("LoadI32 Return")
        .outcome("ldnull")
        .unwrap_err();
    assert!(
        error.contains("NullReferenceException") && !error.contains("Cell.Get"),
        "{error}"
    );
}

#[test]
fn the_length_of_a_dimension_is_a_load() {
    let body =
        "ldarg.0 ldc.i4.1 callvirt instance int32 [mscorlib]System.Array::GetLength(int32) ret";
    let matrix = "ldc.i4.2 ldc.i4.5 newobj instance void int32[0...,0...]::.ctor(int32, int32)";
    Subject::new("int32[0...,0...]", body)
        .becomes("LoadI32 Return")
        .gives(matrix, 5)
        .fails("ldnull", "NullReference");
}

fn sum_first_row(each_round: &str) -> Subject {
    let body = format!(
        ".locals init (int32 i, int32 sum) br test
         again: ldloc sum ldarg.0 ldc.i4.0 ldelem.ref ldlen conv.i4 add stloc sum {each_round}
         ldloc i ldc.i4.1 add stloc i
         test: ldloc i ldarg.1 blt again ldloc sum ret"
    );
    Subject::new("int32[][], int32, int32[]", &body)
}

const ONE_ROW: &str = "ldc.i4.1 newarr int32[] dup ldc.i4.0 ldc.i4.3 newarr int32 stelem.ref";

#[test]
fn a_load_that_a_loop_starts_with_is_made_before_it_and_only_if_it_is_entered() {
    let subject = sum_first_row("");
    assert!(!subject.has_in_loop("LoadElementI64"));
    let subject = subject
        .gives(&format!("{ONE_ROW} ldc.i4.2 ldnull"), 6)
        .gives("ldnull ldc.i4.0 ldnull", 0);
    subject.fails("ldnull ldc.i4.1 ldnull", "NullReferenceException");
}

#[test]
fn a_load_that_the_loop_changes_stays_in_it() {
    let subject = sum_first_row("ldarg.0 ldc.i4.0 ldarg.2 stelem.ref");
    assert!(subject.has_in_loop("LoadElementI64"));
    subject.gives(&format!("{ONE_ROW} ldc.i4.2 ldc.i4.1 newarr int32"), 4);
}
