//! Bytecode as text. `@8` is the frame slot at byte 8, and `->5` goes to instruction 5.

use std::fmt::Write;

use super::bytecode::{Instruction, Parameter, Role};
use super::{Catches, Lowered, Site};
use crate::memory::METHOD_TABLES;
use crate::runtime::{FunctionId, Runtime, Selector};

/// `runs` says how many instructions one dispatch executes from each. `describe` gives the IL that
/// stands beside the first instruction made from it.
pub fn listing(
    runtime: &Runtime,
    code: &Lowered,
    runs: &[usize],
    describe: impl Fn(Site) -> Option<String>,
) -> String {
    let mut text = format!("  frame of {} bytes\n", code.frame.size);
    for variable in code
        .frame
        .variables
        .iter()
        .filter(|variable| variable.scope == 0)
    {
        let Some(offset) = variable.offset else {
            continue;
        };
        let role = if variable.is_argument {
            "argument"
        } else {
            "local"
        };
        let name = variable
            .name
            .as_deref()
            .map_or(variable.index.to_string(), str::to_owned);
        let pin = if variable.is_pinned { " pinned" } else { "" };
        let _ = writeln!(
            text,
            "  @{offset}: {role} {name}, {}{pin}",
            runtime.types.display(variable.ty)
        );
    }
    let mut described = None;
    let mut run_end = 0;
    for (number, (instruction, point)) in code.instructions.iter().zip(&code.points).enumerate() {
        write_entries(&mut text, runtime, code, number as u32);
        let mark = if number < run_end { '+' } else { ' ' };
        if number >= run_end {
            run_end = number + runs[number];
        }
        let name = format!("{:?}", instruction.op);
        let operands = operands(runtime, instruction, number);
        let source =
            describe(point.site).filter(|_| described.replace(point.site) != Some(point.site));
        let line = format!(
            "{number:6} {mark}{name:21} {operands:32}{}",
            source.map_or(String::new(), |il| format!(" // {il}"))
        );
        let _ = writeln!(text, "{}", line.trim_end());
    }
    text
}

/// The handlers that start at an instruction, and the static constructor that comes before it.
fn write_entries(text: &mut String, runtime: &Runtime, code: &Lowered, number: u32) {
    for clause in &code.frame.clauses {
        let _ = match clause.catches {
            Catches::Filter(start) if start == number => writeln!(text, "  filter:"),
            _ if clause.handler != Some(number) => Ok(()),
            Catches::Type(ty) => writeln!(text, "  catch {}:", runtime.types.display(ty)),
            Catches::Finally => writeln!(text, "  finally:"),
            Catches::Filter(_) | Catches::Nothing => writeln!(text, "  catch:"),
        };
    }
    for guard in code
        .guards
        .iter()
        .filter(|guard| guard.instruction == number)
    {
        if let Some((&ty, _)) = runtime
            .statics
            .initializers
            .get_index(guard.initializer as usize)
        {
            let _ = writeln!(text, "        (initialize {})", runtime.types.display(ty));
        }
    }
}

fn operands(runtime: &Runtime, instruction: &Instruction, number: usize) -> String {
    let mut text = String::new();
    // Names and what lies between them take turns.
    for (index, piece) in instruction.op.form().split(['{', '}']).enumerate() {
        if index % 2 == 0 {
            text += piece;
        } else {
            let parameter = instruction
                .op
                .parameters()
                .iter()
                .find(|parameter| parameter.name == piece);
            text += &operand(
                runtime,
                instruction,
                number,
                parameter.expect("a form names only its operands"),
            );
        }
    }
    text
}

fn operand(
    runtime: &Runtime,
    instruction: &Instruction,
    number: usize,
    parameter: &Parameter,
) -> String {
    let value = instruction.field(parameter.field);
    match parameter.role {
        Role::Input | Role::Output | Role::Pointer | Role::Returned => format!("@{value}"),
        Role::Part(_) | Role::Block | Role::CalleeFrame => format!("@{value}"),
        Role::Target => format!(
            "->{}",
            number as isize + instruction.distance().unwrap_or(0)
        ),
        Role::BlockSize | Role::Cases | Role::Offset | Role::ObjectSize | Role::Number => {
            value.to_string()
        }
        Role::Integer | Role::FixedAddress => match i32::try_from(value as i64) {
            Ok(small) => small.to_string(),
            Err(_) => format!("{value:#x}"),
        },
        Role::Float(32) => format!("{:?}", f32::from_bits(value as u32)),
        Role::Float(_) => format!("{:?}", f64::from_bits(value)),
        Role::SmallInteger => (value as i32).to_string(),
        Role::Table => type_name(runtime, value as u32),
        Role::Row => row_name(runtime, runtime.selectors[value as usize]),
        Role::Function => function_name(runtime, FunctionId(value as u32)),
        Role::Problem => runtime.problems[value as usize].message.to_string(),
    }
}

fn function_name(runtime: &Runtime, function: FunctionId) -> String {
    runtime
        .types
        .method_path(runtime.functions[function.0 as usize].method())
}

fn type_name(runtime: &Runtime, table: u32) -> String {
    runtime
        .type_of_table(METHOD_TABLES.address(table as usize))
        .map(|ty| runtime.types.display(ty))
        .unwrap_or_default()
}

fn row_name(runtime: &Runtime, selector: Selector) -> String {
    match selector {
        Selector::Virtual(method) => runtime.types.method_path(method),
        Selector::Cast(ty) | Selector::Unbox(ty) => runtime.types.display(ty),
        Selector::ArrayOf(element) => runtime.types.display(element) + "[]",
        Selector::ElementRows => "elements".to_owned(),
        fact => format!("{fact:?}"),
    }
}
