//! Bytecode as text. `@8` is the frame slot at byte 8, and `->5` goes to instruction 5.

use std::fmt::Write;

use super::bytecode::{INSTRUCTION_SIZE, Instruction, Op, with_operations};
use super::{Catches, FunctionId, Image, Lowered, Selector, Site};
use crate::memory::METHOD_TABLES;
use crate::types::Problem;

/// Turns one family of the operation table into its operations' forms.
macro_rules! family {
    (binary $($rows:tt)*) => { family!(checked_binary $($rows)*) };
    (unary $($rows:tt)*) => { family!(checked_unary $($rows)*) };
    (checked_binary $($name:ident $operands:tt $value:expr;)*) => { pastey::paste! {
        &[$((Op::$name, "@a = @b, @c"), (Op::[<$name Imm>], "@a = @b, #i"),)*]
    } };
    (checked_unary $($name:ident $operands:tt $value:expr;)*) => { &[$((Op::$name, "@a = @b"),)*] };
    (comparison $($name:ident $opposite:ident $mirror:ident $operands:tt $value:expr;)*) => { pastey::paste! { &[$(
        (Op::[<Is $name>], "@a = @b, @c"),
        (Op::[<Is $name Imm>], "@a = @b, #i"),
        (Op::[<If $name>], "@b, @c #j"),
        (Op::[<If $name Imm>], "@b, #i #j"),
    )*] } };
    (load $($name:ident $ty:ty: $($scalar:ident)+;)*) => { pastey::paste! { &[$(
        (Op::[<Load $name>], "@a = [@b + #d]"),
        (Op::[<LoadFrame $name>], "@a = @b"),
        (Op::[<LoadStatic $name>], "@a = [#i]"),
        (Op::[<LoadElement $name>], "@a = @b[@c]"),
    )*] } };
    (store $($name:ident $ty:ty: $($scalar:ident)+;)*) => { pastey::paste! { &[$(
        (Op::[<Store $name>], "[@b + #d] = @c"),
        (Op::[<Store $name Imm>], "[@b + #d] = #e"),
        (Op::[<StoreFrame $name>], "@a = @b"),
        (Op::[<StoreStatic $name>], "[#i] = @b"),
        (Op::[<StoreElement $name>], "@b[@c] = @d"),
        (Op::[<StoreElement $name Imm>], "@b[@c] = #e"),
    )*] } };
    ($irregular:ident $($rows:tt)*) => { &[] };
}

macro_rules! define_forms {
    ($($family:ident { $($rows:tt)* })*) => {
        const FAMILIES: &[&[(Op, &str)]] = &[$(family!($family $($rows)*)),*];
    };
}

with_operations!(define_forms);

/// How an operation's operands are written: `@x` is field x as a slot, and `#x` as a number. `#i` is the immediate and
/// `#j` the jump. `#f`, `#r`, `#t` and `#p` are field d as a function, a row, a type and a problem.
fn form(op: Op) -> &'static str {
    use Op::*;
    if let Some(&(_, form)) = FAMILIES.iter().copied().flatten().find(|&&(listed, _)| listed == op) {
        return form;
    }
    match op {
        Nop | ReturnVoid | LocalFree => "",
        Move | FrameAddress | LocalAlloc => "@a = @b",
        Const => "@a = #i",
        AddScaled => "@a = @b + @c * #e",
        Receive | LoadLiteral => "@a = number #d",
        Jump => "#j",
        Switch => "@b of #d",
        NullCheck | Return | Throw | Rethrow | EndFilter => "@b",
        StoreReference => "[@b + #d] = @c",
        StoreElementReference | CheckElement => "@b[@c] = @d",
        ElementAddress | RankOneAddress => "@a = &@b[@c], size #e",
        MatrixAddress => "@a = &@b[@c, @d], size #e",
        SpanAddress => "@a = &@b[@c], length @d, size #e",
        LoadChar => "@a = @b[@c]",
        CopyFrame => "@a = @b, size #e",
        ZeroFrame => "@a, size #e",
        LoadBlock => "@a = [@b + #d], size #e",
        StoreBlock | StoreBlockReferences => "[@b + #d] = @c, size #e",
        ZeroBlock => "[@b + #d], size #e",
        CopyBytes | FillBytes | BindDelegate => "@b, @c, @d",
        New | NewSpecial | LoadType => "@a = #t",
        NewArray => "@a = #t, length @b",
        IsInstance | LoadVirtualFunction | TypeFact | TypeOf => "@a = @b, #r",
        Cast | Require => "@b, #r",
        Call => "@a = #f(@b...)",
        CallVirtual => "@a = #r(@b...)",
        CallIndirect => "@a = @c(@b...)",
        CallDelegate => "@a = (@b...)",
        TailCall => "@c(@b...)",
        ReturnBlock => "@b, size #e",
        Unwind => "@b, @c",
        Fail => "#p",
        _ => "a=#a b=#b c=#c d=#d e=#e",
    }
}

/// `runs` says how many instructions one dispatch executes from each. `describe` gives the IL that stands beside the first instruction made from it.
pub fn listing(image: &Image, code: &Lowered, runs: &[usize], describe: impl Fn(Site) -> Option<String>) -> String {
    let mut text = format!("  frame of {} bytes\n", code.frame.size);
    for variable in code.frame.variables.iter().filter(|variable| variable.scope == 0) {
        let Some(offset) = variable.offset else { continue };
        let role = if variable.is_argument { "argument" } else { "local" };
        let name = variable.name.as_deref().map_or(variable.index.to_string(), str::to_owned);
        let pin = if variable.is_pinned { " pinned" } else { "" };
        let _ = writeln!(text, "  @{offset}: {role} {name}, {}{pin}", image.types.display(variable.ty));
    }
    let (mut described, mut run_end) = (None, 0);
    for (number, (instruction, point)) in code.instructions.iter().zip(&code.points).enumerate() {
        write_entries(&mut text, image, code, number as u32);
        let mark = if number < run_end { '+' } else { ' ' };
        if number >= run_end {
            run_end = number + runs[number];
        }
        let (name, operands) = (format!("{:?}", instruction.op), operands(image, instruction, number));
        let source = describe(point.site).filter(|_| described.replace(point.site) != Some(point.site));
        let line = format!(
            "{number:6} {mark}{name:21} {operands:32}{}",
            source.map_or(String::new(), |il| format!(" // {il}"))
        );
        let _ = writeln!(text, "{}", line.trim_end());
    }
    text
}

/// The handlers that start at an instruction, and the static constructor that comes before it.
fn write_entries(text: &mut String, image: &Image, code: &Lowered, number: u32) {
    for clause in &code.frame.clauses {
        let _ = match clause.catches {
            Catches::Filter(start) if start == number => writeln!(text, "  filter:"),
            _ if clause.handler != Some(number) => Ok(()),
            Catches::Type(ty) => writeln!(text, "  catch {}:", image.types.display(ty)),
            Catches::Finally => writeln!(text, "  finally:"),
            Catches::Filter(_) | Catches::Nothing => writeln!(text, "  catch:"),
        };
    }
    for guard in code.guards.iter().filter(|guard| guard.instruction == number) {
        if let Some((&ty, _)) = image.statics.initializers.get_index(guard.initializer as usize) {
            let _ = writeln!(text, "        (initialize {})", image.types.display(ty));
        }
    }
}

fn operands(image: &Image, instruction: &Instruction, number: usize) -> String {
    let &Instruction { op, a, b, c, d, e, .. } = instruction;
    let (mut text, mut rest) = (String::new(), form(op).chars());
    while let Some(sigil) = rest.next() {
        if sigil != '#' {
            text.push(sigil);
        }
        if !matches!(sigil, '@' | '#') {
            continue;
        }
        text += &match rest.next() {
            Some('a') => a.to_string(),
            Some('b') => b.to_string(),
            Some('c') => c.to_string(),
            Some('d') => d.to_string(),
            Some('e') => (e as i32).to_string(),
            Some('j') => format!("->{}", number as i64 + i64::from(a as i32 / INSTRUCTION_SIZE as i32)),
            Some('f') => function_name(image, FunctionId(d)),
            Some('r') => row_name(image, image.selectors[d as usize]),
            Some('t') => type_name(image, d),
            Some('p') => {
                image.problems.get(d as usize).map(|Problem { message, .. }| message.to_string()).unwrap_or_default()
            }
            _ => immediate(op, instruction.immediate()),
        };
    }
    text
}

fn immediate(op: Op, bits: u64) -> String {
    let name = format!("{op:?}");
    match i32::try_from(bits as i64) {
        _ if name.ends_with("F32Imm") => format!("{:?}", f32::from_bits(bits as u32)),
        _ if name.ends_with("F64Imm") => format!("{:?}", f64::from_bits(bits)),
        Ok(small) => small.to_string(),
        Err(_) => format!("{bits:#x}"),
    }
}

fn function_name(image: &Image, function: FunctionId) -> String {
    image.types.method_path(image.functions[function.0 as usize].method())
}

fn type_name(image: &Image, table: u32) -> String {
    image.type_of_table(METHOD_TABLES.address(table as usize)).map(|ty| image.types.display(ty)).unwrap_or_default()
}

fn row_name(image: &Image, selector: Selector) -> String {
    match selector {
        Selector::Virtual(method) => image.types.method_path(method),
        Selector::Cast(ty) | Selector::Unbox(ty) => image.types.display(ty),
        Selector::ArrayOf(element) => image.types.display(element) + "[]",
        Selector::ElementRows => "elements".to_owned(),
        fact => format!("{fact:?}"),
    }
}
