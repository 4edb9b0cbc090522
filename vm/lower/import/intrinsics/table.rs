//! Which methods are intrinsics, and what each of them does.

use crate::lower::bytecode::Op;
use crate::runtime::Selector;
use crate::types::{KnownMethod, KnownType, MethodId, Scalar, Types};

#[derive(Clone, Copy)]
pub enum Intrinsic {
    /// Gives its argument, as another type.
    Identity,
    /// Gives the bits of its argument, as another scalar.
    Retype(Scalar),
    /// One operation on its arguments, with its result. Constants are folded.
    Calculation(Op, Scalar),
    CopyBytes {
        is_raw: bool,
    },
    FillBytes,

    AddBytes,
    AddElements,
    /// The address of a span's element, whose index is checked.
    ElementAt,
    /// The bytes from its first argument to its second.
    Distance,
    /// The address of an object's first field.
    ObjectData,
    /// That of a vector's first element.
    Elements,

    /// An object's method table.
    MethodTableOf,
    /// An object's `Type`.
    TypeOf,
    /// What the dispatch table has for an object's type, with the scalar that it is.
    ObjectFact(Selector, Scalar),

    /// The method table of its type argument.
    MethodTable,
    SizeOf,
    /// Whether something holds of its type arguments.
    TypeTest(TypeTest),
    /// `new T()`
    New,

    ByReferenceConstructor,
    ByReferenceValue,
    CallFinalizer,

    // The rest are told by a rule, and have no row.
    /// A method of `Unconstrained`, which calls its namesake in `Constrained`. The caller vouches
    /// that the type arguments meet that method's constraints.
    Unconstrained,
    DelegateConstructor,
    /// A method that a program declares in the namespace `Cilvm`, since C# can call only what is
    /// declared. It calls the library's method of the same class, name and signature.
    Redeclared,
}

#[derive(Clone, Copy)]
pub enum TypeTest {
    HasReferences,
    IsValueType,
    IsEnum,
    IsNullable,
    IsExactly,
    IsAssignable,
    IsBitwiseEquatable,
}

pub struct TableRow {
    pub class: KnownType,
    /// No other method of the class has this name.
    pub name: &'static str,
    pub intrinsic: Intrinsic,
}

/// The row for a method of the library's class `Intrinsics`.
const fn row(name: &'static str, intrinsic: Intrinsic) -> TableRow {
    TableRow {
        class: KnownType::Intrinsics,
        name,
        intrinsic,
    }
}

const fn known(method: KnownMethod, intrinsic: Intrinsic) -> TableRow {
    TableRow {
        class: method.owner(),
        name: method.name(),
        intrinsic,
    }
}

pub const TABLE: &[TableRow] = {
    use self::TypeTest::*;
    use Intrinsic::*;
    use Scalar::{ByRef, I4, I8, R4, R8, U1, U2};
    &[
        row("As", Identity),
        row("Mutable", Identity),
        row("Cast", Identity),
        row("ToPointer", Retype(I8)),
        row("ToRef", Retype(ByRef)),
        row("Add", AddElements),
        row("AddBytes", AddBytes),
        row("Distance", Distance),
        row("Same", Calculation(Op::IsEq, U1)),
        row("Below", Calculation(Op::IsLtU, U1)),
        row("ElementAt", ElementAt),
        row("CharAt", Calculation(Op::LoadChar, U2)),
        // Objects.
        row("Data", ObjectData),
        row("Elements", Elements),
        row("HandleOf", MethodTableOf),
        row("TypeOf", TypeOf),
        row("IdentityHash", Calculation(Op::IdentityHash, I4)),
        row("ComparedSizeOf", ObjectFact(Selector::ComparedSize, I4)),
        row("RankOf", ObjectFact(Selector::Rank, I4)),
        row("IsVector", ObjectFact(Selector::IsVector, U1)),
        row("ElementSizeOf", ObjectFact(Selector::ElementSize, I4)),
        // Type arguments.
        row("Handle", MethodTable),
        row("SizeOf", SizeOf),
        row("HasReferences", TypeTest(HasReferences)),
        row("IsValueType", TypeTest(IsValueType)),
        row("IsEnum", TypeTest(IsEnum)),
        row("IsNullable", TypeTest(IsNullable)),
        row("IsExactly", TypeTest(IsExactly)),
        row("IsAssignable", TypeTest(IsAssignable)),
        row("IsBitwiseEquatable", TypeTest(IsBitwiseEquatable)),
        row("New", New),
        // Numbers. A slot holds a `float32` with zeros above it, and an `int32` with its sign.
        row("DoubleToBits", Retype(I8)),
        row("BitsToDouble", Retype(R8)),
        row("SingleToBits", Calculation(Op::ToI32, I4)),
        row("BitsToSingle", Calculation(Op::ToU32, R4)),
        row("Sqrt", Calculation(Op::Sqrt, R8)),
        row("Abs", Calculation(Op::Abs, R8)),
        row("Floor", Calculation(Op::Floor, R8)),
        row("Ceiling", Calculation(Op::Ceiling, R8)),
        row("MultiplyHigh", Calculation(Op::MulHighU64, I8)),
        row("PopCount", Calculation(Op::PopCount, I4)),
        row("LeadingZeros", Calculation(Op::LeadingZeros, I4)),
        row("TrailingZeros", Calculation(Op::TrailingZeros, I4)),
        // Other classes.
        known(KnownMethod::ByReferenceConstructor, ByReferenceConstructor),
        known(KnownMethod::ByReferenceValue, ByReferenceValue),
        known(KnownMethod::CallFinalizer, CallFinalizer),
        known(KnownMethod::HostMove, CopyBytes { is_raw: false }),
        known(KnownMethod::HostMoveRaw, CopyBytes { is_raw: true }),
        known(KnownMethod::HostFill, FillBytes),
    ]
};

impl Intrinsic {
    /// The intrinsic that a `runtime` or `internalcall` method is. The count includes `this`.
    pub fn of(types: &mut Types, method: MethodId, argument_count: usize) -> Option<Self> {
        let owner = types.method(method).owner;
        let name = types.method(method).declaration.name.clone();
        if let Some(class) = types.known_as(owner) {
            if class == KnownType::Unconstrained {
                return Some(Self::Unconstrained);
            }
            if let Some(row) = TABLE
                .iter()
                .find(|row| row.class == class && row.name == &*name)
            {
                return Some(row.intrinsic);
            }
        }
        if &*name == ".ctor" && argument_count == 3 && types.is_delegate(owner) {
            return Some(Self::DelegateConstructor);
        }
        let is_redeclared = !types.may_be_native(method) && types.namespace(owner) == Some("Cilvm");
        is_redeclared.then_some(Self::Redeclared)
    }
}
