//! Instructions that cannot be encoded as they are written (ECMA-335 III.1.2).

use super::Breach;
use crate::lower::import::outline::{IlVariable, variable_access};
use crate::metadata::{Body, Instruction, Operation, Position};

pub fn check(body: &Body, position: Position) -> Result<(), Breach> {
    let instruction = &body.instructions[position as usize];
    let mnemonic = instruction.opcode.mnemonic();
    if let Operation::Invalid = instruction.operation {
        return Err(match mnemonic {
            Some(_) => Breach::at(
                position,
                "it branches to a byte that starts no instruction",
                "a number here counts bytes of encoded IL; a label is safer",
            ),
            None => Breach::at(
                position,
                "it is no opcode",
                "write the instruction by its name",
            ),
        });
    }
    let Some(long_form) = mnemonic.and_then(|mnemonic| mnemonic.strip_suffix(".s")) else {
        return Ok(());
    };
    let breach = |message| Breach::at(position, message, format!("use `{long_form}`"));
    if let &[target] = instruction.operation.targets()
        && let Some(distance) = distance(body, instruction, target)
        && i8::try_from(distance).is_err()
    {
        let (direction, reach) = if distance < 0 {
            ("back", i8::MIN.unsigned_abs())
        } else {
            ("ahead", i8::MAX.unsigned_abs())
        };
        let bytes = distance.unsigned_abs();
        let message =
            format!("its target is {bytes} bytes {direction}, and a short branch reaches {reach}");
        return Err(breach(message).leading_to(target));
    }
    if let Some((IlVariable::Argument(index) | IlVariable::Local(index), _)) =
        variable_access(&instruction.operation)
        && u8::try_from(index).is_err()
    {
        let most = u8::MAX;
        return Err(breach(format!(
            "it names variable {index}, and a short form reaches {most}"
        )));
    }
    Ok(())
}

/// From the end of a short branch to its target. `None` if that is the end of the method.
fn distance(body: &Body, branch: &Instruction, target: Position) -> Option<i64> {
    let end = branch.offset.0 + branch.opcode.size() + 1;
    Some(i64::from(body.offset_of(target)?.0) - i64::from(end))
}
