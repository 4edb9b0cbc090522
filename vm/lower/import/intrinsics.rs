//! The library's methods that become an instruction or a constant, and the ones that the runtime
//! gives delegates.

use super::calls::Manner;
use super::{Imported, Importer, Value};
use crate::heap::{ELEMENTS, LENGTH};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Operand, fields};
use crate::metadata::TypeName;
use crate::runtime::Selector;
use crate::types::{
    AssemblyId, ExceptionKind, MethodId, Problem, Scalar, Storage, TypeId, TypeKind,
};

impl Importer<'_> {
    /// Returns whether the method is one of them. Any result has then been pushed.
    pub fn intrinsic(&mut self, method: MethodId, arguments: &[Value]) -> Imported<bool> {
        let found = self.runtime.types.method(method);
        let owner = found.owner;
        let declaration = found.declaration.clone();
        let types = found.type_arguments.clone();
        let class = self.runtime.types.library_name(owner).map(str::to_owned);
        match (class.as_deref(), &*declaration.name, arguments) {
            (Some("System.Intrinsics"), "New", []) => self.new_default(types[0])?,
            (Some("System.Intrinsics"), name, _) => {
                let value = match arguments {
                    [] => self.type_question(name, &types)?,
                    _ => self.operation(name, types.first().copied(), arguments)?,
                };
                value
                    .ok_or_else(|| self.no_body(method))
                    .and_then(|value| self.push(value))?;
            }
            (Some("System.ByReference`1"), ".ctor", &[this, target]) => {
                let place = self.place_at(this, 0)?;
                self.store(Storage::BYREF, place, target)?;
            }
            (Some("System.ByReference`1"), "get_Value", &[this]) => {
                let place = self.place_at(this, 0)?;
                self.load(Storage::BYREF, place)
                    .and_then(|target| self.push(target))?;
            }
            // Constraints are not checked, so the twin's body may run for any type that the caller
            // has vouched for.
            (Some("System.Unconstrained"), name, _) => {
                let twin = self
                    .runtime
                    .types
                    .library_method("System.Constrained", name, &types)?;
                self.invoke(twin, arguments.to_vec(), Manner::default())?;
            }
            (Some("System.RuntimeCalls"), "CallFinalizer", _) => {
                let finalize =
                    self.runtime
                        .types
                        .library_method("System.Object", "Finalize", &[])?;
                self.invoke(
                    finalize,
                    arguments.to_vec(),
                    Manner {
                        is_virtual: true,
                        ..Manner::default()
                    },
                )?;
            }
            (Some("System.Host"), name @ ("Move" | "Fill"), &[destination, source, count]) => {
                let op = if name == "Move" {
                    Op::CopyBytes
                } else {
                    Op::FillBytes
                };
                self.perform(op, &[destination.operand, source.operand, count.operand], 0);
            }
            (_, ".ctor", &[this, target, function]) if self.runtime.types.is_delegate(owner) => {
                let invoke = self
                    .runtime
                    .types
                    .methods_named(owner, "Invoke", &[])
                    .first()
                    .copied();
                let invoke = invoke.ok_or_else(|| {
                    Problem::type_load("A delegate type needs an 'Invoke' method.")
                })?;
                let count = self.runtime.types.signature(invoke)?.arguments.len() as u32;
                self.perform(
                    Op::BindDelegate,
                    &[this.operand, target.operand, function.operand],
                    fields(0, count),
                );
            }
            (None, name, _) if self.runtime.types.namespace(owner) == Some("Cilvm") => {
                let twin = self.library_twin(method, name)?;
                self.invoke(twin, arguments.to_vec(), Manner::default())?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// `Array.GetLength` is one load where the rank is known. Returns whether this is such a call.
    pub fn known_array_length(&mut self, method: MethodId, arguments: &[Value]) -> Imported<bool> {
        let (types, &[array, dimension]) = (&self.runtime.types, arguments) else {
            return Ok(false);
        };
        let (Some(ty), Some(dimension)) = (array.ty, dimension.operand.constant()) else {
            return Ok(false);
        };
        let is_known = self.mode.optimizes
            && matches!(types.kind(ty), TypeKind::Array(_, rank @ 2..) if dimension < (*rank).into())
            && types.method_path(method) == "System.Array::GetLength";
        if is_known {
            self.check_receiver(array);
            let place = self.place_at(array, ELEMENTS + 4 * dimension)?;
            self.load(Storage::Scalar(Scalar::I4), place)
                .and_then(|length| self.push(length))?;
        }
        Ok(is_known)
    }

    /// C# can call only what is declared, so a program declares the `Cilvm` classes itself, with no
    /// bodies.
    fn library_twin(&mut self, method: MethodId, name: &str) -> Imported<MethodId> {
        let types = &mut self.runtime.types;
        let owner = types.method(method).owner;
        let type_arguments = types.method(method).type_arguments.clone();
        let class = TypeName {
            assembly: None,
            top: types
                .declaration(owner)
                .map(|class| class.name.clone())
                .unwrap_or_default(),
            nested: Vec::new(),
        };
        let class = types
            .find_class(&class, AssemblyId::LIBRARY)
            .map(|class| types.definition(class))?;
        let wanted = types.signature(method)?;
        let mut twins = types
            .methods_named(class, name, &type_arguments)
            .into_iter();
        let twin = twins.find(|&twin| types.signature(twin).is_ok_and(|own| own == wanted));
        twin.ok_or_else(|| self.no_body(method))
    }

    fn type_question(&mut self, name: &str, arguments: &[TypeId]) -> Imported<Option<Value>> {
        let types = &mut self.runtime.types;
        let answer = match (name, arguments) {
            ("Handle", &[ty]) => return Ok(Some(Value::pointer(self.runtime.method_table(ty)?))),
            ("SizeOf", &[ty]) => return self.size_of(ty).map(Some),
            ("HasReferences", &[ty]) => types
                .storage(ty)
                .and_then(|storage| types.is_tracked(storage))?,
            ("IsValueType", &[ty]) => types.is_value_type(ty)?,
            ("IsEnum", &[ty]) => types.underlying(ty)? != ty,
            ("IsNullable", &[ty]) => types.nullable_argument(ty).is_some(),
            ("IsExactly", &[ty, other]) => ty == other,
            ("IsAssignable", &[ty, base]) => types.is_assignable(ty, base),
            ("IsBitwiseEquatable", &[ty]) => {
                use Scalar::*;
                matches!(
                    types.storage(ty)?,
                    Storage::Scalar(I1 | U1 | I2 | U2 | I4 | I8)
                )
            }
            _ => return Ok(None),
        };
        Ok(Some(Value::constant(answer.into(), Scalar::U1)))
    }

    fn operation(
        &mut self,
        name: &str,
        ty: Option<TypeId>,
        arguments: &[Value],
    ) -> Imported<Option<Value>> {
        use Scalar::*;
        let operands: Vec<Operand> = arguments.iter().map(|argument| argument.operand).collect();
        let first = arguments[0];
        let scale = |importer: &mut Self| -> Imported<u64> {
            let size = importer
                .size_of(ty.unwrap_or(TypeId::BYTE))?
                .operand
                .constant()
                .unwrap_or(1);
            Ok(fields(0, size as u32))
        };
        let ask = |importer: &mut Self, answer: Scalar, op: Op, question: Selector| {
            let row = importer.runtime.row(question);
            importer.produce(answer, op, &operands, row.into())
        };
        Ok(Some(match name {
            "As" | "Mutable" | "Cast" => Value { ty: None, ..first },
            "ToPointer" => self.retype(first, I8)?,
            "ToRef" => self.retype(first, ByRef)?,
            "AddBytes" => self.produce(ByRef, Op::AddI64, &operands, 0)?,
            "Add" => scale(self)
                .and_then(|scale| self.produce(ByRef, Op::AddScaled, &operands, scale))?,
            "ElementAt" => {
                let scale = scale(self)?;
                self.produce(
                    ByRef,
                    Op::SpanAddress,
                    &[operands[0], operands[2], operands[1]],
                    scale,
                )?
            }
            "Distance" => self.compute(I8, Op::SubI64, &[operands[1], operands[0]])?,
            "Same" => self.compute(U1, Op::IsEq, &operands)?,
            "Below" => self.compute(U1, Op::IsLtU, &operands)?,
            "CharAt" => self.produce(U2, Op::LoadChar, &operands, 0)?,
            "Data" => {
                self.perform(Op::NullCheck, &operands, 0);
                self.offset_from(first, LENGTH, 0)?
            }
            "HandleOf" => self
                .place_at(first, 0)
                .and_then(|place| self.load(Storage::I8, place))?,
            "RankOf" => ask(self, I4, Op::TypeFact, Selector::Rank)?,
            "IsVector" => ask(self, U1, Op::TypeFact, Selector::IsVector)?,
            "ElementSizeOf" => ask(self, I4, Op::TypeFact, Selector::ElementSize)?,
            "TypeOf" => ask(self, Reference, Op::TypeOf, Selector::TypeObject)?,
            "DoubleToBits" => self.retype(first, I8)?,
            "BitsToDouble" => self.retype(first, R8)?,
            "SingleToBits" => self.compute(I4, Op::ToI32, &operands)?,
            "BitsToSingle" => self.compute(R4, Op::ToU32, &operands)?,
            "Sqrt" => self.compute(R8, Op::Sqrt, &operands)?,
            "Abs" => self.compute(R8, Op::Abs, &operands)?,
            "Floor" => self.compute(R8, Op::Floor, &operands)?,
            "Ceiling" => self.compute(R8, Op::Ceiling, &operands)?,
            "PopCount" => self.compute(I4, Op::PopCount, &operands)?,
            "LeadingZeros" => self.compute(I4, Op::LeadingZeros, &operands)?,
            "TrailingZeros" => self.compute(I4, Op::TrailingZeros, &operands)?,
            _ => return Ok(None),
        }))
    }

    /// `new T()`
    fn new_default(&mut self, ty: TypeId) -> Imported {
        let types = &mut self.runtime.types;
        let mut constructors = types.methods_named(ty, ".ctor", &[]);
        constructors.retain(|&constructor| {
            types
                .method(constructor)
                .declaration
                .signature
                .parameters
                .is_empty()
        });
        let is_abstract = types.declaration(ty).is_some_and(|class| class.is_abstract);
        match (
            constructors.first().filter(|_| !is_abstract),
            self.storage(ty)?,
        ) {
            (Some(&constructor), _) => self.construct(constructor),
            (None, Storage::REFERENCE) => {
                let name = self.runtime.types.display(ty);
                let reason = if is_abstract {
                    "Cannot create an abstract class"
                } else {
                    "No parameterless constructor defined"
                };
                let message = format!(
                    "Cannot dynamically create an instance of type '{name}'. Reason: {reason}."
                );
                self.fail(Problem::throws(ExceptionKind::MissingMethod, message));
                self.push(Value::constant(0, Scalar::Reference))
            }
            (None, storage) => {
                let zero = self.define(storage, crate::lower::ir::Kind::Move(Operand::ZERO))?;
                self.push(zero)
            }
        }
    }
}
