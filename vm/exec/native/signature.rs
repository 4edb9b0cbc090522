//! What a native takes and gives, in the terms of its C# declaration.

/// The names and values of an enum's members.
pub type EnumMembers = Vec<(&'static str, i32)>;

#[derive(Clone, Copy, Debug)]
pub enum NativeType {
    Void,
    Bool,
    Byte,
    Char,
    Int32,
    Int64,
    UInt64,
    NativeInt,
    NativeUInt,
    Float32,
    Float64,
    /// Any class but `string`.
    Object,
    String,
    /// `void*`
    Pointer,
    FunctionPointer,
    /// `ref` or `out`
    ByRef(&'static NativeType),
    Span(&'static NativeType),
    ReadOnlySpan(&'static NativeType),
    Enum {
        name: &'static str,
        members: fn() -> EnumMembers,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct NativeSignature {
    pub parameters: &'static [NativeType],
    pub result: NativeType,
}

impl NativeSignature {
    /// Where the argument is in the frame of the native's stub.
    pub const fn offset_of(self, position: usize) -> u32 {
        let mut offset = 0;
        let mut before = 0;
        while before < position {
            offset += match self.parameters[before] {
                NativeType::Span(_) | NativeType::ReadOnlySpan(_) => 16,
                _ => 8,
            };
            before += 1;
        }
        offset
    }
}
