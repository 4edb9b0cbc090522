//! Whether a program has the means to use an array as one of another element type.

use super::{AssemblyId, Types};
use crate::metadata::{
    AssemblyDecl, ClassDecl, InstructionId, LayoutKind, MemberUse, Operation, TypeSig,
};

const UNSAFE: &str = "System.Runtime.CompilerServices.Unsafe";

impl Types {
    /// Any IL can, unless a compiler has checked its types. Compiled code can through `Unsafe.As`,
    /// or through fields that overlap. A cast of a pointer to a reference is not looked for.
    pub fn may_mistype_arrays(&mut self) -> bool {
        if let Some(known) = self.mistypes_arrays {
            return known;
        }
        let declarations = self.assemblies.clone();
        let mut assemblies = self.program_assemblies().zip(&*declarations);
        let answer = assemblies.any(|(assembly, declaration)| {
            !is_compiled(declaration)
                || self.casts_to_array(assembly, declaration)
                || declaration
                    .classes
                    .iter()
                    .any(|class| overlays_array(class))
        });
        self.mistypes_arrays = Some(answer);
        answer
    }

    fn casts_to_array(&mut self, assembly: AssemblyId, declaration: &AssemblyDecl) -> bool {
        let methods = declaration.references.methods.iter();
        methods
            .filter(|method| is_unchecked_cast(method))
            .flat_map(|method| &*method.calls)
            .any(|&call| self.cast_target(assembly, call).is_some_and(may_be_array))
    }

    /// The last type argument of the method that the instruction calls.
    fn cast_target(&mut self, assembly: AssemblyId, call: InstructionId) -> Option<&TypeSig> {
        let caller = self.method_of_token(assembly, call.method)?;
        let body = self.declaration_of(caller).body()?;
        match &body.instruction_at(call.offset)?.operation {
            Operation::Call(callee) => callee.type_arguments.last(),
            _ => None,
        }
    }
}

/// C# marks every assembly in this way, and people who write IL have no cause to.
fn is_compiled(assembly: &AssemblyDecl) -> bool {
    assembly.wraps_thrown_objects()
}

fn is_unchecked_cast(method: &MemberUse) -> bool {
    matches!(&*method.name, "As" | "AsRef" | "BitCast" | "Read")
        && matches!(&method.owner, Some(TypeSig::Named(class)) if &*class.top == UNSAFE)
}

fn may_be_array(ty: &TypeSig) -> bool {
    matches!(
        ty,
        TypeSig::Vector(_) | TypeSig::ClassParameter(_) | TypeSig::MethodParameter(_)
    )
}

/// Whether the class, or one inside it, has an array among fields that may overlap.
fn overlays_array(class: &ClassDecl) -> bool {
    let has_array = || class.fields.iter().any(|field| may_be_array(&field.ty));
    (class.layout() == LayoutKind::Explicit && has_array())
        || class.nested.iter().any(|nested| overlays_array(nested))
}
