//! The exact text of errors, and that one mistake makes one of them.

use pretty_assertions::assert_eq;

use super::{errors, in_method, parse_with};
use crate::metadata::Implementation;
use crate::syntax::ParseOptions;

#[test]
fn mistakes_in_a_body() {
    for (code, expected) in [
        (
            "ldc.i44 1",
            "1: unknown instruction `ldc.i44` (did you mean `ldc.i4`?)",
        ),
        (
            "ldc.i4.9",
            "1: unknown instruction `ldc.i4.9` (this number has no short form: write `ldc.i4 9`)",
        ),
        (
            "LDARG.0",
            "1: unknown instruction `LDARG.0` (did you mean `ldarg.0`?)",
        ),
        (
            "ldarg0",
            "1: unknown instruction `ldarg0` (did you mean `ldarg.0`?)",
        ),
        (
            "tail call void F()",
            "1: unknown instruction `tail` (did you mean `tail.`?)",
        ),
        (
            "maxstack 8",
            "1: unknown instruction `maxstack` (did you mean `.maxstack`?)",
        ),
        (
            ".maxstak 8",
            "1: unknown directive `.maxstak` (did you mean `.maxstack`?)",
        ),
        (
            ".local init (int32 a)\nldloc a",
            "1: unknown directive `.local` (did you mean `.locals`?)",
        ),
        ("ldc.i4\nret", "1: `ldc.i4` needs an integer after it"),
        ("box\nret", "1: `box` needs a type after it"),
        (
            "ldc.i4 0x100000000",
            "1: `0x100000000` does not fit in 32 bits",
        ),
        (
            "ldc.i8 99999999999999999999",
            "1: `99999999999999999999` does not fit in 64 bits",
        ),
        ("ldc.r4 1.5f", "1: expected a number, found `1.5f`"),
        (
            "ldc.r8 (00 00)",
            "1: a float needs 4 or 8 bytes, and this has 2",
        ),
        (
            "ldstr bytearray (00 0G)\nret",
            "1: expected a byte such as `0A`, or `)`, found `0G`",
        ),
        (
            "ldstr 'text'",
            "1: expected a string in double quotes, found `'text'`",
        ),
        (
            "ldstr “text”",
            "1: unexpected character `“` (U+201C) (write a straight quote, `\"`, for this \
             typographic one)",
        ),
        (
            "ldstr \"open\nret",
            "1: this string is not closed before its line ends (end it with `\"`; write a line \
             break as `\\n`, and join strings with `+`)",
        ),
        (
            "ret /* open",
            "1: this comment is never closed (end it with `*/`)",
        ),
        (
            "ret # note",
            "1: unexpected character `#` (U+0023) (a comment starts with `//`)",
        ),
        ("ret 1", "1: expected an instruction, found `1`"),
        (
            "br dome\nbr dome\ndone: ret",
            "1: this method has no label `dome` (did you mean `done`?)",
        ),
        (
            "br done\ndone ret",
            "2: unknown instruction `done` (a label needs `:` after it)",
        ),
        (
            "a: nop\na: ret",
            "2: the label `a` is defined twice in this method",
        ),
        (
            ".locals (int32 count)\nldloc cuont",
            "2: this method has no local `cuont` (did you mean `count`?)",
        ),
        (
            ".locals (int32 count)\nldarg count",
            "2: this method has no argument `count` (it is a local: use `ldloc`, `ldloca` or \
             `stloc`)",
        ),
        (
            "{ .locals (int32 a) }\nldloc a",
            "2: the local `a` belongs to another block",
        ),
        (
            ".locals (int a,\nint32 b)\nldloc b",
            "1: unknown type `int` (IL writes it `int32`)",
        ),
        (".locals (int32 a\nldloc a", "1: expected `)` after `a`"),
        (
            ".locals ([0] int32 a, [0] bool b)",
            "1: slot 0 already holds a local of type `int32` (locals can share a slot only if \
             their types match)",
        ),
        (
            "call strng F()",
            "1: unknown type `strng` (did you mean `string`?)",
        ),
        (
            "call [mscorlib]System.Console::WriteLine()",
            "1: a type is missing before this (a method's return type goes before its class, as \
             in `void A::B()`)",
        ),
        (
            "call void [mscorlib]System.Console.WriteLine()",
            "1: expected `::`, found `(` (`::` goes between a type and its member)",
        ),
        (
            "call void A:F()\nret",
            "1: expected `::`, found `:` (`::` goes between a type and its member)",
        ),
        ("call void A::F\nret", "1: expected `(` after `F`"),
        ("call void A::F(int32\nret", "1: expected `)` after `int32`"),
        (
            "ldfld A::x",
            "1: a type is missing before this (a field's type goes before its class, as in `int32 \
             A::B`)",
        ),
        ("box !T", "1: this class has no type parameter `T`"),
        ("box .this", "1: `.this` can be used only inside a class"),
        (
            ".try { nop }\nret",
            "1: expected `catch`, `finally`, `fault` or `filter` after `}`",
        ),
        (
            ".try { nop } cath A { nop }",
            "1: expected `catch`, `finally`, `fault` or `filter`, found `cath`",
        ),
        (
            ".try { nop } catch { nop } finally { nop }",
            "1: expected a type, found `{`",
        ),
        (
            ".try\nnop } finally { nop }",
            "1: expected `{` after `.try`",
        ),
        ("finally { nop }", "1: `finally` has no `.try` before it"),
        (
            "nop .try 0 to 7 fault handler 0 to 1",
            "1: no instruction starts at offset 7 (a number here counts bytes of encoded IL; a \
             label is safer)",
        ),
        (
            ".emitbyte 0x1F\n.emitbyte 0x20",
            "1: `.emitbyte` cannot spell `ldc.i4.s`, which has an operand (write the instruction \
             by its name)",
        ),
        (".pack 1", "1: `.pack` cannot be inside a method"),
        (
            "br done }\ndone: ret",
            "1: this `}` ends the `.method`, but more code follows (remove it, or add the `{` \
             that it was meant to close)",
        ),
    ] {
        assert_eq!(errors(&in_method(code)), [expected], "{code}");
    }
}

#[test]
fn mistakes_in_declarations() {
    for (text, expected) in [
        (
            "using System;\nclass P { static void Main() {} }",
            "1: this looks like C#, not IL (the `cilvm` command builds C# from a file whose name \
             ends in `.cs`)",
        ),
        (
            "<!DOCTYPE html>\n<html>",
            "1: this looks like HTML or XML, not IL (if it is a web page that shows IL, save the \
             raw text instead)",
        ),
        (
            ".maxstack 1\n.entrypoint\nIL_0000: nop\n.line 3\nret",
            "1: `.maxstack` is outside any `.method` (code goes inside a method: `.method static \
             void Main() { .entrypoint ... ret }`)",
        ),
        (
            "```il\n.class A {}",
            "1: unexpected character ``` (U+0060) (remove the Markdown fence around the code)",
        ),
        (
            ".clas A {\n.method void M() { ret }\n}",
            "1: unknown directive `.clas` (did you mean `.class`?)",
        ),
        (
            "class A {\n.method void M() { ret }\n}",
            "1: expected a directive such as `.class` or `.method`, found `class` (did you mean \
             `.class`?)",
        ),
        (
            ".class pubic A<T> {\n.field !T x\n}",
            "1: unknown keyword `pubic` (did you mean `public`?)",
        ),
        (
            ".class A extend B {\n.field int32 x\n}",
            "1: unknown keyword `extend` (did you mean `extends`?)",
        ),
        (".class A\n.field int32 x\n}", "1: expected `{` after `A`"),
        (
            ".class A {\n.field int32 x",
            "1: this class has no closing `}`",
        ),
        (".class A {}\n}", "2: this `}` has nothing to close"),
        (
            ".class A {\n.method void M() {\nret\n.method void N() { ret }\n}",
            "2: the method `M` has no closing `}`",
        ),
        (
            ".class A {\n.metod void M() { ret }\n}",
            "2: unknown directive `.metod` (did you mean `.method`?)",
        ),
        (
            ".method public statik void M(int32 a) {\nldarg a }",
            "1: unknown keyword `statik` (did you mean `static`?)",
        ),
        (
            ".method static Main() { ret }",
            "1: this method needs a return type and a name (one that returns nothing has `void` \
             before its name)",
        ),
        (
            ".method void M() cil manged { ret }",
            "1: unknown keyword `manged` (did you mean `managed`?)",
        ),
        (".method void M()\nret }", "1: expected `{` after `)`"),
        (
            ".method void M(int32 a {\nldarg a }",
            "1: expected `)`, found `{`",
        ),
        (
            ".class A<T> { .method !!T M() {} }",
            "1: this method has no type parameter `T` (the class's is written `!T`)",
        ),
        (
            ".method void M<Item>(!!Itme) {}",
            "1: this method has no type parameter `Itme` (did you mean `Item`?)",
        ),
        (
            ".field readonly int32 x",
            "1: unknown keyword `readonly` (did you mean `initonly`?)",
        ),
        (
            ".field int32\n.field int32 y",
            "1: expected the name of a field after `int32`",
        ),
        (
            ".field int32 x\n.field int32 x",
            "2: the field `x` is declared twice",
        ),
        (
            ".method void M() {}\n.method void M() {}",
            "2: the method `M` is declared twice with the same signature",
        ),
        (
            ".method void A() { .entrypoint }\n.method void B() { .entrypoint }",
            "2: there is already an `.entrypoint`, in `A` (keep one; `--entry Type::Method` \
             starts at any other method)",
        ),
        (
            ".assembly a {\n.vre 1:0:0:0\n}",
            "2: `.vre` does not belong here (did you mean `.ver`?)",
        ),
        (".assembly a {\n.class A {}", "1: expected `}` after `{`"),
        (
            ".assembly extern mscorlib\n.assembly a {}",
            "1: expected `{` after `mscorlib`",
        ),
        (".size 4", "1: `.size` is outside any `.class`"),
    ] {
        assert_eq!(errors(text), [expected], "{text}");
    }
}

#[test]
fn parsing_goes_on_after_each_error() {
    let text = ".class A {
        .method void Bad() {
            br away
            ldc.i44 1
            stlok 0
            cal void A::F(int32,
                          string)
        }
        .field viod x
        .method void Good() { ret }
    }
    .class B { .method void M(int a) { retrun } }";
    let (parsed, errors) = parse_with(text, &ParseOptions::default());
    let lines: Vec<_> = errors
        .iter()
        .map(|error| error.split_once(':').unwrap().0)
        .collect();
    assert_eq!(lines, ["3", "4", "5", "6", "9", "12", "12"]);
    let methods = &parsed.assembly.classes[1].methods;
    assert!(matches!(methods[0].implementation, Implementation::None));
    assert!(matches!(methods[1].implementation, Implementation::Il(_)));
}
