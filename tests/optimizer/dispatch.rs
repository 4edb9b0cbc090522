//! Superinstructions, and results that pass between operations in registers.

use fastrand::Rng;

use crate::subject::{Subject, THREE_INTS};

const FILL: &str = ".locals init (int32 i)
    again: ldarg.0 ldloc i ldloc i stelem.i4
    ldloc i ldc.i4.1 add stloc i ldloc i ldarg.1 blt again ldloc i ret";

#[test]
fn a_short_loop_is_one_dispatch() {
    let subject = Subject::new("int32[], int32", FILL);
    assert_eq!(
        subject.listing(true)[1..4],
        ["StoreElementI32", "+AddI32Imm", "+IfLt"]
    );
    assert!(
        subject
            .listing(false)
            .iter()
            .all(|operation| !operation.starts_with('+'))
    );
    subject
        .gives(&format!("{THREE_INTS} ldc.i4.3"), 3)
        .fails(&format!("{THREE_INTS} ldc.i4.4"), "IndexOutOfRange");
}

#[test]
fn a_fault_in_the_middle_of_a_run_is_at_its_own_instruction() {
    let subject = Subject::new(
        "int32[][]",
        "ldarg.0 ldc.i4.0 ldelem.ref\nldarg.0 ldlen ldelem.i4 ret",
    );
    subject.fails("ldc.i4.1 newarr int32[]", "subject.il:6:15");
}

#[test]
fn a_float_is_read_from_the_frame_after_a_jump() {
    let body = "ldarg.0 ldarg.0 mul starg 0 ldarg.1 brtrue join ldarg.0 ldc.r8 1 add starg 0
                join: ldarg.0 ldarg.0 add ldarg.0 add ldarg.0 add ldarg.0 add ldarg.0 add
                conv.i4 ret";
    Subject::new("float64, bool", body)
        .gives("ldc.r8 2 ldc.i4.1", 24)
        .gives("ldc.r8 2 ldc.i4.0", 30);
}

/// IL that pushes a block of 16 bytes, whose first word points to its second.
const LINKED_BLOCK: &str = ".locals init (native int block) ldc.i4 16 localloc stloc block
    ldloc block ldloc block ldc.i4.8 add stind.i
    ldloc block ldc.i4.8 add ldc.i4.7 stind.i4 ldloc block";

#[test]
fn a_pointer_is_located_anew_once_it_has_been_assigned() {
    let body = "again: ldarg.0 ldind.i starg 0 ldarg.0 ldc.i4.5 stind.i4
        ldarg.0 ldind.i4 ldc.i4.5 bne.un again ldarg.1 ldc.i4.8 add ldind.i4 ret";
    let subject = Subject::new("native int, native int", body);
    assert_eq!(subject.listing(true)[..2], ["LoadI64", "+StoreI32Imm"]);
    subject.gives(&format!("{LINKED_BLOCK} dup"), 5);
}

#[test]
fn a_pointer_is_located_anew_if_a_store_through_it_may_have_changed_it() {
    let body = ".locals (native int p) ldloca p conv.u stloc p
        ldloc p ldarg.0 stind.i ldloc p ldc.i4.8 add ldind.i4 ret";
    Subject::new("native int", body).gives(LINKED_BLOCK, 7);
}

#[test]
fn a_loop_locates_its_array_anew_if_it_assigns_that() {
    let body = ".locals init (int32 i)
        again: ldarg.0 ldloc i ldelem.ref starg 0 ldarg.0 brfalse done
        ldloc i ldc.i4.1 add stloc i ldloc i ldarg.1 blt again done: ldloc i ret";
    let new = "ldc.i4.3 newarr object";
    let inner = format!("{new} dup ldc.i4.1 {new} stelem.ref dup ldc.i4.2 {new} stelem.ref");
    let outer = format!("{new} dup ldc.i4.0 {inner} stelem.ref");
    Subject::new("object[], int32", body).gives(&format!("{outer} ldc.i4.3"), 2);
}

/// A type of number, for which `random_body` writes arithmetic.
struct Number {
    name: &'static str,
    /// As opcodes such as `conv` end.
    suffix: &'static str,
    operations: &'static [&'static str],
}

const NUMBERS: [Number; 4] = [
    Number {
        name: "int32",
        suffix: "i4",
        operations: &["add", "sub", "mul", "and", "or", "xor"],
    },
    Number {
        name: "int64",
        suffix: "i8",
        operations: &["add", "sub", "mul", "xor"],
    },
    Number {
        name: "float64",
        suffix: "r8",
        operations: &["add", "sub", "mul"],
    },
    Number {
        name: "float32",
        suffix: "r4",
        operations: &["add", "sub", "mul"],
    },
];

impl Number {
    fn random_operand(&self, random: &mut Rng) -> String {
        let suffix = self.suffix;
        match random.u8(..4) {
            0 => format!("ldc.i4 {} conv.{suffix}", random.i8(-3..4)),
            1 => format!("ldloc items ldarg.0 ldelem.{suffix}"),
            _ => format!("ldloc {}", random.u8(..3)),
        }
    }

    /// `step` keeps its label apart from those of other statements.
    fn random_statement(&self, step: usize, random: &mut Rng) -> String {
        let suffix = self.suffix;
        let left = self.random_operand(random);
        let right = self.random_operand(random);
        let third = self.random_operand(random);
        let inner = random.choice(self.operations).unwrap();
        let outer = random.choice(self.operations).unwrap();
        let value = format!("{left} {right} {inner} {third} {outer}");
        let local = random.u8(..3);
        match random.u8(..6) {
            0 => format!("ldloc items ldarg.0 {value} stelem.{suffix}"),
            1 => format!("{value} ldloc.0 blt skip{step} {left} stloc.1 skip{step}:"),
            // Through a byte, so that no float grows without bound.
            2 | 3 => format!("{value} conv.i8 conv.u1 conv.{suffix} stloc {local}"),
            _ => format!("{value} stloc {local}"),
        }
    }

    /// It takes an index, and returns a hash of its locals, which it keeps in its second argument.
    fn random_body(&self, random: &mut Rng) -> String {
        let Self { name, suffix, .. } = self;
        let mut lines = vec![
            format!(".locals init ({name}, {name}, {name}, {name}[] items)"),
            format!("ldc.i4.4 newarr {name} stloc items ldarg.0 conv.{suffix} stloc.0"),
        ];
        for step in 0..150 {
            lines.push(self.random_statement(step, random));
            let local = step % 3;
            lines.push(format!(
                "ldarg.1 ldc.i4 31 mul ldloc {local} conv.i4 add starg 1"
            ));
        }
        lines.push("ldarg.1 ret".to_owned());
        lines.join("\n")
    }
}

/// The interpreter's own tests run every handler. This one is for the choice among them.
#[test]
fn random_runs_of_operations_give_what_they_give_one_by_one() {
    for (seed, number) in (0..40).zip(NUMBERS.iter().cycle()) {
        let body = number.random_body(&mut Rng::with_seed(seed));
        let outcome = Subject::new("int32, int32", &body).outcome("ldc.i4.2 ldc.i4.1");
        assert!(outcome.is_ok(), "seed {seed}: {outcome:?}");
    }
}
