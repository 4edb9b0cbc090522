//! What each instruction takes from the evaluation stack (ECMA-335 III.3 and III.4).

use super::declarations::{Declarations, has_hidden_this, is_void};
use crate::metadata::{MethodRef, Operation, Position, Signature};
use crate::types::{Scope, TypeId};

/// What one operand is for. A type is `None` if it is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// The `this` of a method of this type.
    Receiver(Option<TypeId>),
    Argument(Option<TypeId>),
    /// What is stored, returned or boxed as this type.
    Value(Option<TypeId>),
    /// What has a field of this type's.
    Owner(Option<TypeId>),
    /// A pointer to this type.
    Address(Option<TypeId>),
    Object,
    Array,
    /// An index, a length or a size.
    Integer,
    /// An operand of arithmetic or of a conversion.
    Number,
    /// What is compared, tested, copied or dropped.
    Anything,
}

impl Declarations<'_> {
    /// In the order in which the operands are pushed.
    pub fn demands(&mut self, position: Position) -> Vec<Demand> {
        use Demand::{Address, Anything, Array, Integer, Number, Object, Owner, Value};
        use Operation::*;
        match &self.body.instructions[position as usize].operation {
            Dup | Pop | BranchIfTrue(_) | BranchIfFalse(_) => vec![Anything],
            Compare(_) | BranchIf(..) => vec![Anything, Anything],
            Arithmetic(_) => vec![Number, Number],
            Negate | Not | CheckFinite | Convert(_) | ConvertUnsignedToFloat => vec![Number],
            Switch(_) | LocalAlloc | NewArray(_) | EndFilter => vec![Integer],

            StoreArgument(index) => vec![Value(self.argument(*index))],
            StoreLocal(index) => vec![Value(self.local(*index))],
            Return => self.demands_of_return(),
            Call(callee) | CallVirtual(callee) => self.demands_of_call(position, callee),
            NewObject(constructor) => {
                let scope = self.callee_scope(constructor);
                self.arguments(&constructor.signature, &scope)
            }
            CallIndirect(signature) => {
                let mut demands = self.arguments(signature, self.scope);
                if has_hidden_this(signature) {
                    demands.insert(0, Demand::Receiver(None));
                }
                demands.push(Value(Some(TypeId::NATIVE_INT)));
                demands
            }

            LoadIndirect(primitive) => vec![Address(Some(TypeId::of(*primitive)))],
            StoreIndirect(primitive) => {
                let ty = Some(TypeId::of(*primitive));
                vec![Address(ty), Value(ty)]
            }
            LoadObject(ty) | InitObject(ty) | MakeTypedReference(ty) => {
                vec![Address(self.resolve(ty))]
            }
            StoreObject(ty) => vec![Address(self.resolve(ty)), Value(self.resolve(ty))],
            CopyObject(ty) => vec![Address(self.resolve(ty)); 2],
            CopyBlock => vec![Address(None), Address(None), Integer],
            InitBlock => vec![Address(None), Integer, Integer],

            LoadField(field) | LoadFieldAddress(field) => {
                vec![Owner(self.owner(field.owner.as_ref()))]
            }
            StoreField(field) => {
                let owner = self.owner(field.owner.as_ref());
                vec![Owner(owner), Value(self.field(field))]
            }
            StoreStaticField(field) => vec![Value(self.field(field))],
            Box(ty) => vec![Value(self.resolve(ty))],
            CastClass(_) | IsInstance(_) | Unbox(_) | UnboxAny(_) => vec![Object],
            LoadVirtualFunction(_) | Throw => vec![Object],
            TypedReferenceValue(_) | TypedReferenceType => {
                vec![Value(Some(TypeId::TYPED_REFERENCE))]
            }

            LoadLength => vec![Array],
            LoadElement(_) | LoadElementAddress(_) => vec![Array, Integer],
            StoreElement(ty) => vec![Array, Integer, Value(self.resolve(ty))],

            Invalid
            | Nop
            | Tail
            | Constrained(_)
            | ReadOnly
            | Volatile
            | Unaligned(_)
            | SkipChecks(_)
            | LoadArgument(_)
            | LoadArgumentAddress(_)
            | LoadLocal(_)
            | LoadLocalAddress(_)
            | LoadNull
            | LoadI4(_)
            | LoadI8(_)
            | LoadR4(_)
            | LoadR8(_)
            | LoadString(_)
            | LoadTypeToken(_)
            | LoadFieldToken(_)
            | LoadMethodToken(_)
            | LoadFunction(_)
            | LoadStaticField(_)
            | LoadStaticFieldAddress(_)
            | ArgumentList
            | SizeOf(_)
            | Branch(_)
            | Jump(_)
            | Rethrow
            | Leave(_)
            | EndFinally => Vec::new(),
        }
    }

    fn demands_of_return(&mut self) -> Vec<Demand> {
        let declaration = self.types.method(self.method).declaration.clone();
        let returns = &declaration.signature.returns;
        if is_void(returns) {
            Vec::new()
        } else {
            vec![Demand::Value(self.resolve(returns))]
        }
    }

    fn demands_of_call(&mut self, position: Position, callee: &MethodRef) -> Vec<Demand> {
        let scope = self.callee_scope(callee);
        let mut demands = self.arguments(&callee.signature, &scope);
        if has_hidden_this(&callee.signature) {
            let mut receiver = Demand::Receiver(self.owner(callee.owner.as_ref()));
            for prefix in self.body.prefixes_of(position) {
                if let Operation::Constrained(ty) = prefix {
                    receiver = Demand::Address(self.resolve(ty));
                }
            }
            demands.insert(0, receiver);
        }
        demands
    }

    fn arguments(&mut self, signature: &Signature, scope: &Scope) -> Vec<Demand> {
        let parameters = signature.parameters.iter();
        parameters
            .map(|parameter| Demand::Argument(self.types.resolve(parameter, scope).ok()))
            .collect()
    }
}
