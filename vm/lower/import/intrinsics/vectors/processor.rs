//! What a program is told about the processor.

use crate::lower::import::state::{Imported, Importer, Value};
use crate::metadata::{MethodRef, TypeSig};
use crate::types::{AssemblyId, Scalar};
use crate::vectors::Cpu;

pub(super) const INTRINSICS: &str = "System.Runtime.Intrinsics.";
pub(super) const X86: &str = "System.Runtime.Intrinsics.X86.";
pub(super) const NUMERICS_VECTOR: &str = "System.Numerics.Vector";

/// How the names of .NET's classes start whose results depend on the processor.
const KNOW_PROCESSOR: [&str; 5] = [
    INTRINSICS,
    NUMERICS_VECTOR,
    "System.Numerics.Matrix",
    "System.Numerics.Plane",
    "System.Numerics.Quaternion",
];

impl Importer<'_> {
    /// Pushes the answer if the call asks what the processor can do. This goes by names, since the
    /// classes that are asked are large.
    pub fn try_answer_for_processor(&mut self, reference: &MethodRef) -> Imported<bool> {
        let Some(TypeSig::Named(class)) = &reference.owner else {
            return Ok(false);
        };
        let types = &self.runtime.types;
        let is_question = matches!(
            &*reference.name,
            "get_IsSupported" | "get_IsHardwareAccelerated"
        ) && (class.top.starts_with(INTRINSICS)
            || &*class.top == NUMERICS_VECTOR)
            && types.library().is_installed()
            && types.module_named_by(class, self.method.generics.assembly)
                == Some(AssemblyId::Library);
        if !is_question {
            return Ok(false);
        }
        let cpu = self.processor_seen();
        let answer = match class.top.rsplit('.').next().unwrap_or_default() {
            "Vector" | "Vector128" => cpu.width() >= 16,
            "Vector256" => cpu.width() >= 32,
            _ => supports(cpu, &class.top, class.nested.first().map(|inner| &**inner)),
        };
        self.push(Value::constant(answer.into(), Scalar::U1))?;
        Ok(true)
    }

    /// The rest of .NET gives the same results on any processor, and its plain loops are far quicker
    /// to lower than its vector ones.
    fn processor_seen(&self) -> Cpu {
        let types = &self.runtime.types;
        let method = types.method(self.method.id);
        let is_of_runtime = method
            .declaration
            .body()
            .is_some_and(|body| body.is_of_runtime);
        let class = types.outermost_name(method.owner).unwrap_or_default();
        let is_of_program = types.assembly_of(method.owner).number().is_some();
        if is_of_program
            || is_of_runtime
            || KNOW_PROCESSOR.iter().any(|start| class.starts_with(start))
        {
            types.cpu
        } else {
            Cpu::Scalar
        }
    }
}

/// For the class with this full name, or for the one that is nested in it.
pub(super) fn supports(cpu: Cpu, class: &str, nested: Option<&str>) -> bool {
    let set = class.strip_prefix(X86);
    set.is_some_and(|set| cpu.supports(set)) && nested.is_none_or(|inner| inner == "X64")
}
