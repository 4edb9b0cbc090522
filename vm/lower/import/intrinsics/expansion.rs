//! The code that stands in place of a call of an intrinsic.
//!
//! The arguments have been coerced to the method's signature, so they need no checking here.

use super::table::{Intrinsic, TypeTest};
use crate::heap::ELEMENTS;
use crate::lower::bytecode::{Op, immediates};
use crate::lower::import::calls::{CallForm, Dispatch};
use crate::lower::import::objects::OBJECT_DATA;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Action, Operand, Operands};
use crate::metadata::TypeName;
use crate::runtime::Selector;
use crate::types::{
    AssemblyId, ExceptionKind, KnownMethod, KnownType, MethodId, Problem, Scalar, Storage, TypeId,
    Types,
};

impl Importer<'_> {
    /// Does what the method does, and pushes any result.
    pub fn import_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        method: MethodId,
        arguments: &[Value],
    ) -> Imported {
        let type_arguments = self.runtime.types.method(method).type_arguments.clone();
        let operands: Operands = arguments.iter().map(|argument| argument.operand).collect();
        let result = match intrinsic {
            Intrinsic::Identity => arguments[0].untyped(),
            Intrinsic::Retype(to) => self.retype(arguments[0], to)?,
            Intrinsic::Calculation(op, result) => self.compute(result, op, &operands)?,
            Intrinsic::CopyBytes { is_raw } => {
                self.perform(immediates::CopyBytes { is_raw }, &operands);
                return Ok(());
            }
            Intrinsic::FillBytes => {
                self.perform(Op::FillBytes, &operands);
                return Ok(());
            }

            Intrinsic::AddBytes => self.produce(Scalar::ByRef, Op::AddI64, &operands)?,
            Intrinsic::AddElements => {
                let size = self.size_of(type_arguments[0])?;
                self.produce(Scalar::ByRef, immediates::AddScaled { size }, &operands)?
            }
            Intrinsic::ElementAt => {
                let size = self.size_of(type_arguments[0])?;
                let [first, length, index] = exactly(&operands);
                let address = immediates::SpanAddress { size };
                self.produce(Scalar::ByRef, address, &[first, index, length])?
            }
            Intrinsic::Distance => {
                let [origin, target] = exactly(&operands);
                self.compute(Scalar::I8, Op::SubI64, &[target, origin])?
            }
            Intrinsic::ObjectData => {
                self.perform(Op::NullCheck, &operands);
                self.address_at(arguments[0], OBJECT_DATA, 0)?
            }
            Intrinsic::Elements => {
                self.perform(Op::NullCheck, &operands);
                self.address_at(arguments[0], ELEMENTS, 0)?
            }

            Intrinsic::MethodTableOf => self.load(Storage::I8, self.pointee(arguments[0])?)?,
            Intrinsic::TypeOf => {
                let row = self.row(Selector::TypeObject);
                self.produce(Scalar::Reference, immediates::TypeOf { row }, &operands)?
            }
            Intrinsic::ObjectFact(selector, result) => {
                let row = self.row(selector);
                self.produce(result, immediates::TypeFact { row }, &operands)?
            }

            Intrinsic::MethodTable => Value::pointer(self.runtime.method_table(type_arguments[0])?),
            Intrinsic::SizeOf => return self.load_size(type_arguments[0]),
            Intrinsic::TypeTest(test) => {
                let answer = holds(test, &type_arguments, &mut self.runtime.types)?;
                Value::constant(answer.into(), Scalar::U1)
            }
            Intrinsic::New => return self.construct_default(type_arguments[0]),

            Intrinsic::ByReferenceConstructor => {
                let [this, target] = exactly(arguments);
                return self.store(Storage::BYREF, self.pointee(this)?, target);
            }
            Intrinsic::ByReferenceValue => {
                self.load(Storage::BYREF, self.pointee(arguments[0])?)?
            }
            Intrinsic::CallFinalizer => return self.call_finalizer(arguments[0]),

            Intrinsic::Unconstrained => return self.call_constrained_namesake(method, arguments),
            Intrinsic::DelegateConstructor => return self.bind_delegate(method, &operands),
            Intrinsic::Redeclared => {
                let original = self.library_original(method)?;
                return self.call(original, arguments.to_vec());
            }
        };
        self.push(result)
    }

    /// `new T()`. A struct need not have a constructor.
    fn construct_default(&mut self, ty: TypeId) -> Imported {
        let types = &mut self.runtime.types;
        let constructors = types.methods_named(ty, ".ctor", &[]);
        let parameterless = constructors.into_iter().find(|&constructor| {
            let declaration = &types.method(constructor).declaration;
            declaration.signature.parameters.is_empty()
        });
        let is_abstract = types
            .declaration(ty)
            .is_some_and(|class| class.is_abstract());
        let storage = self.storage(ty)?;
        if let Some(constructor) = parameterless
            && !is_abstract
        {
            return self.construct(constructor);
        }
        if storage != Storage::REFERENCE {
            let zero = self.define(storage, Action::Move(Operand::ZERO))?;
            return self.push(zero);
        }
        let name = self.runtime.types.display(ty);
        let reason = if is_abstract {
            "Cannot create an abstract class"
        } else {
            "No parameterless constructor defined"
        };
        let message =
            format!("Cannot dynamically create an instance of type '{name}'. Reason: {reason}.");
        self.end_with_failure(Problem::throws(ExceptionKind::MissingMethod, message));
        self.push(Value::null())
    }

    fn call_finalizer(&mut self, object: Value) -> Imported {
        let types = &mut self.runtime.types;
        let finalize = types.known_method(KnownMethod::ObjectFinalize, &[])?;
        self.call_as(
            finalize,
            vec![object],
            Dispatch::Virtual,
            CallForm::Inlinable,
        )
    }

    fn call_constrained_namesake(&mut self, method: MethodId, arguments: &[Value]) -> Imported {
        let types = &mut self.runtime.types;
        let name = types.method(method).declaration.name.clone();
        let type_arguments = types.method(method).type_arguments.clone();
        let namesake = types.method_named(KnownType::Constrained, &name, &type_arguments)?;
        self.call(namesake, arguments.to_vec())
    }

    /// The operands are the delegate, its target and the function pointer.
    fn bind_delegate(&mut self, constructor: MethodId, operands: &[Operand]) -> Imported {
        let types = &mut self.runtime.types;
        let class = types.method(constructor).owner;
        let Some(&invoke) = types.methods_named(class, "Invoke", &[]).first() else {
            return Err(Problem::type_load(
                "A delegate type needs an 'Invoke' method.",
            ));
        };
        let argument_count = types.signature(invoke)?.arguments.len() as u32;
        self.perform(immediates::BindDelegate { argument_count }, operands);
        Ok(())
    }

    /// The library's method that a program has declared again.
    fn library_original(&mut self, method: MethodId) -> Imported<MethodId> {
        let types = &mut self.runtime.types;
        let name = types.method(method).declaration.name.clone();
        let type_arguments = types.method(method).type_arguments.clone();
        let redeclared = types.declaration(types.method(method).owner);
        let top = redeclared.map(|class| class.name.clone());
        let class_name = TypeName::top_level(None, top.unwrap_or_default());
        let class = types.find_class(&class_name, AssemblyId::Library)?;
        let class = types.definition(class);
        let wanted = types.signature(method)?;
        for overload in types.methods_named(class, &name, &type_arguments) {
            if types.signature(overload).is_ok_and(|own| own == wanted) {
                return Ok(overload);
            }
        }
        Err(self.missing_body(method))
    }
}

fn exactly<T: Copy, const N: usize>(arguments: &[T]) -> [T; N] {
    let arguments = arguments.try_into();
    arguments.expect("the library declares the intrinsic with as many arguments")
}

fn holds(test: TypeTest, type_arguments: &[TypeId], types: &mut Types) -> Imported<bool> {
    use Scalar::{I1, I2, I4, I8, U1, U2};
    let ty = type_arguments[0];
    Ok(match test {
        TypeTest::HasReferences => {
            let storage = types.storage(ty)?;
            types.is_tracked(storage)?
        }
        TypeTest::IsValueType => types.is_value_type(ty)?,
        TypeTest::IsEnum => types.underlying(ty)? != ty,
        TypeTest::IsNullable => types.nullable_argument(ty).is_some(),
        TypeTest::IsExactly => ty == type_arguments[1],
        TypeTest::IsAssignable => types.is_assignable(ty, type_arguments[1]),
        TypeTest::IsBitwiseEquatable => {
            matches!(
                types.storage(ty)?,
                Storage::Scalar(I1 | U1 | I2 | U2 | I4 | I8)
            )
        }
    })
}
