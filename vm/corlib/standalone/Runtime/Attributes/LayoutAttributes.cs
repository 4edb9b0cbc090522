namespace System.Runtime.InteropServices;

public enum LayoutKind { Sequential = 0, Explicit = 2, Auto = 3 }

public enum CharSet { None = 1, Ansi, Unicode, Auto }

/// <summary>Named by the <c>unmanaged</c> constraint.</summary>
public enum UnmanagedType
{
    Bool = 2, I1, U1, I2, U2, I4, U4, I8, U8, R4, R8, Currency = 15, BStr = 19, LPStr, LPWStr, LPTStr, ByValTStr,
    IUnknown =
        25, IDispatch, Struct, Interface, SafeArray, ByValArray, SysInt, SysUInt, VBByRefStr = 34, AnsiBStr, TBStr,
    VariantBool, FunctionPtr, AsAny =
        40, LPArray = 42, LPStruct, CustomMarshaler, Error, IInspectable, HString, LPUTF8Str,
}

public sealed class StructLayoutAttribute(LayoutKind layoutKind) : Attribute
{
    public int Pack;
    public int Size;
    public CharSet CharSet;

    public LayoutKind Value => layoutKind;
}

public sealed class FieldOffsetAttribute(int offset) : Attribute
{
    public int Value => offset;
}

public sealed class InAttribute : Attribute;

public sealed class OutAttribute : Attribute;
