//! Bytecode as text. `@8` is the frame slot at byte 8, and `->5` goes to instruction 5. A `+` marks
//! an instruction that shares a dispatch with the one before it.

use super::bytecode::{Distance, Encoding, Instruction, Parameter, Precision, Role, TableNumber};
use super::code::{Catches, InlineSite, ScopeId, Variable};
use super::lowered::Lowered;
use crate::runtime::{FunctionId, ProblemId, Runtime, Selector, SelectorId};

/// `runs` says how many instructions one dispatch executes from each. `describe` gives the IL that
/// stands beside the first instruction made from it.
pub fn listing(
    runtime: &Runtime,
    code: &Lowered,
    runs: &[usize],
    describe: impl Fn(InlineSite) -> Option<String>,
) -> String {
    let mut lines = vec![format!("  frame of {} bytes", code.frame.size)];
    for variable in &code.frame.variables {
        if variable.scope == ScopeId::OUTERMOST
            && let Some(offset) = variable.offset
        {
            lines.push(format!("  @{offset}: {}", variable_text(runtime, variable)));
        }
    }
    let mut last_described = None;
    let mut run_end = 0;
    for (number, (instruction, point)) in code.instructions.iter().zip(&code.points).enumerate() {
        lines.extend(headings(runtime, code, number as u32));
        let continues_run = number < run_end;
        if !continues_run {
            run_end = number + runs[number];
        }
        let mark = if continues_run { '+' } else { ' ' };
        let name = format!("{:?}", instruction.op);
        let operands = operands_text(runtime, instruction, number);
        let mut line = format!("{number:6} {mark}{name:21} {operands:32}");
        if last_described != Some(point.site)
            && let Some(il) = describe(point.site)
        {
            last_described = Some(point.site);
            line += &format!(" // {il}");
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n") + "\n"
}

fn variable_text(runtime: &Runtime, variable: &Variable) -> String {
    let name = match &variable.name {
        Some(name) => name.to_string(),
        None => variable.index.to_string(),
    };
    let ty = runtime.types.display(variable.ty);
    let pinned = if variable.is_pinned { " pinned" } else { "" };
    format!("{} {name}, {ty}{pinned}", variable.noun())
}

/// The handlers that start at an instruction, and the static constructor that comes before it.
fn headings(runtime: &Runtime, code: &Lowered, number: u32) -> Vec<String> {
    let mut lines = Vec::new();
    for clause in &code.frame.clauses {
        if clause.catches == Catches::Filter(number) {
            lines.push("  filter:".to_owned());
        } else if clause.handler == Some(number) {
            lines.push(match clause.catches {
                Catches::Type(ty) => format!("  catch {}:", runtime.types.display(ty)),
                Catches::Finally => "  finally:".to_owned(),
                Catches::Filter(_) | Catches::Nothing => "  catch:".to_owned(),
            });
        }
    }
    for check in &code.initializer_checks {
        if check.instruction == number {
            let owner = runtime.initializer(check.initializer).owner;
            lines.push(format!(
                "        (initialize {})",
                runtime.types.display(owner)
            ));
        }
    }
    lines
}

/// Fills in the form that the operation's row gives.
fn operands_text(runtime: &Runtime, instruction: &Instruction, number: usize) -> String {
    let signature = instruction.op.signature();
    let mut text = String::new();
    let mut rest = signature.form;
    while let Some((before, after_brace)) = rest.split_once('{') {
        let (name, after) = after_brace
            .split_once('}')
            .expect("a form's braces come in pairs");
        let parameter = signature.parameters.iter().find(|own| own.name == name);
        let parameter = parameter.expect("a form names only its operands");
        text += before;
        text += &operand_text(runtime, instruction, number, parameter);
        rest = after;
    }
    text + rest
}

fn operand_text(
    runtime: &Runtime,
    instruction: &Instruction,
    number: usize,
    parameter: &Parameter,
) -> String {
    use Role::*;
    let bits = instruction.get(parameter);
    match parameter.role {
        Input | Output | Pointer | Returned | Part | Bytes | CalleeFrame => format!("@{bits}"),
        Target => {
            let target = Distance::decode(bits).target(number);
            format!("->{}", target.expect("the validator has checked each jump"))
        }
        ByteCount | Cases | Entry | Offset | ObjectSize | Number => bits.to_string(),
        Constant | FixedAddress => constant_text(bits, instruction.op.constant_precision()),
        SmallConstant => i32::decode(bits).to_string(),
        Table => class_name(runtime, TableNumber::decode(bits)),
        Row => row_name(runtime, SelectorId::decode(bits)),
        Function => {
            let function = runtime.functions[FunctionId::decode(bits)];
            runtime.types.method_path(function.method())
        }
        Problem => runtime.problems[ProblemId::decode(bits)]
            .message
            .to_string(),
    }
}

fn constant_text(bits: u64, precision: Option<Precision>) -> String {
    match precision {
        Some(Precision::Single) => format!("{:?}", f32::from_bits(bits as u32)),
        Some(Precision::Double) => format!("{:?}", f64::from_bits(bits)),
        None => match i32::try_from(bits as i64) {
            Ok(small) => small.to_string(),
            Err(_) => format!("{bits:#x}"),
        },
    }
}

fn class_name(runtime: &Runtime, table: TableNumber) -> String {
    runtime
        .type_of_table(table.address())
        .map(|ty| runtime.types.display(ty))
        .unwrap_or_default()
}

fn row_name(runtime: &Runtime, row: SelectorId) -> String {
    match runtime.selectors[row] {
        Selector::Virtual(method) => runtime.types.method_path(method),
        Selector::Cast(ty) | Selector::Unbox(ty) => runtime.types.display(ty),
        Selector::ArrayOf(element) => runtime.types.display(element) + "[]",
        Selector::ElementRows => "elements".to_owned(),
        fact => format!("{fact:?}"),
    }
}
