using static System.Runtime.InteropServices.NativeKind;

namespace System.Runtime.InteropServices;

/// <summary>Chooses a field's native form from its type and its hint, by .NET's rules for Linux.</summary>
internal static partial class FieldForms
{
    private const string NoCom = "Marshaling to and from COM interface pointers isn't supported";
    private const string NotBlittable = "Non-blittable generic types cannot be marshaled.";

    public static NativeForm Of(Type type, MarshalHint hint, bool isUnicode)
    {
        if (type.IsByRef || type.IsByRefLike) Host.Unsupported("marshalling a field of type '" + type + "'");
        if (type.IsEnum) type = type.GetEnumUnderlyingType();
        if (type == typeof(string)) return OfText(hint, isUnicode);
        if (type.IsArray) return OfArray(type, hint, isUnicode);
        if (type.IsPrimitive) return OfPrimitive(type, hint.Kind, isUnicode);
        if (type.IsValueType) return OfStruct(type, hint.Kind);
        if (type.Has(TypeTraits.Pointer)) return OfPointer(type, hint.Kind);
        return OfClass(type, hint.Kind);
    }

    private static RefusedForm Mismatch(string rule) =>
        new("Invalid managed/unmanaged type combination (" + rule + ").");

    private static NativeForm OfPrimitive(Type type, NativeKind kind, bool isUnicode)
    {
        if (type == typeof(bool))
        {
            if (kind is Default or Bool) return new BooleanForm(4);
            return kind == Int8 ? new BooleanForm(1) : Mismatch("booleans must be paired with I1, U1, or Bool");
        }
        if (type == typeof(char))
        {
            if (kind is not (Default or Int8 or NativeKind.Int16))
                return Mismatch("chars must be paired with I1, I2, U1, or U2");
            return IsWide(kind, isUnicode) ? new BytesForm(2) : new NarrowCharForm();
        }

        (NativeKind own, string rule) = Type.GetTypeCode(type) switch
        {
            TypeCode.Byte or TypeCode.SByte => (Int8, "Byte/SByte must be paired with I1 or U1"),
            TypeCode.Int16 or TypeCode.UInt16 => (NativeKind.Int16, "Int16/UInt16 must be paired with I2 or U2"),
            TypeCode.Int32 or TypeCode.UInt32 => (NativeKind.Int32, "Int32/UInt32 must be paired with I4 or U4"),
            TypeCode.Int64 or TypeCode.UInt64 => (NativeKind.Int64, "Int64/UInt64 must be paired with I8 or U8"),
            TypeCode.Single => (Float32, "Single must be paired with R4"),
            TypeCode.Double => (Float64, "Double must be paired with R8"),
            _ => (NativeInt, "Int/UInt must be paired with SysInt or SysUInt"),
        };
        bool fits = kind == Default || kind == own || (kind == Error && own == NativeKind.Int32);
        return fits ? new BytesForm(Host.SizeOf(type.Handle)) : Mismatch(rule);
    }

    private static bool IsWide(NativeKind kind, bool isUnicode) =>
        kind == NativeKind.Int16 || (isUnicode && kind != Int8);

    private static unsafe NativeForm OfPointer(Type type, NativeKind kind)
    {
        bool isFunction = type.Has(TypeTraits.FunctionPointer);
        if (kind == Default || (isFunction && kind == Function)) return new BytesForm(sizeof(nint));
        return Mismatch(isFunction
            ? "function pointers must be paired with FunctionPtr"
            : "pointers must not have a MarshalAs attribute set");
    }

    private static NativeForm OfText(MarshalHint hint, bool isUnicode) => hint.Kind switch
    {
        Default => isUnicode ? TextForm.Utf16() : TextForm.Utf8(),
        Ansi or Utf8 => TextForm.Utf8(),
        Utf16 => TextForm.Utf16(),
        Bstr or PlatformBstr => TextForm.Bstr(),
        AnsiBstr => TextForm.NarrowBstr(),
        InlineText when hint.Count == 0 => new RefusedForm("The length for ByValTStr strings cannot be zero."),
        InlineText => isUnicode ? new InlineUtf16Form(hint.Count) : new InlineUtf8Form(hint.Count),
        _ => Mismatch("String fields must be paired with LPStr, LPWStr, LPTStr, or ByValTStr"),
    };

    private static NativeForm OfStruct(Type type, NativeKind kind)
    {
        bool fits = kind is Default or Struct;
        if (type == typeof(decimal))
        {
            if (kind == NativeKind.Currency) return new CurrencyForm();
            return fits
                ? new BytesForm(16, 8, isBlittable: false)
                : Mismatch("Decimal fields must be paired with Struct");
        }
        if (type == typeof(DateTime))
            return fits ? new DateForm() : Mismatch("the DateTime class must be paired with Struct");
        if (type == typeof(Guid) && !fits) return Mismatch("the Guid class must be paired with Struct or LPStruct");
        if (type == typeof(HandleRef) || type == typeof(RuntimeTypeHandle) || type == typeof(RuntimeFieldHandle)
            || type == typeof(RuntimeMethodHandle))
        {
            return new RefusedForm("Invalid managed/unmanaged type combination.");
        }
        if (type.Has(TypeTraits.AutoLayout))
            return new RefusedForm("Structures marked with [StructLayout(LayoutKind.Auto)] cannot be marshaled.");
        return fits ? StructureForm.Of(type) : Mismatch("this value type must be paired with Struct");
    }

    private static NativeForm OfClass(Type type, NativeKind kind)
    {
        if (type.IsGenericType) return new RefusedForm(NotBlittable);
        if (type == typeof(object))
        {
            if (kind is Default or Struct) return Mismatch("Marshaling to and from COM VARIANTs isn't supported");
            if (kind is Interface or Unknown) return Mismatch(NoCom);
            return Mismatch("the Object class must be paired with Interface, IUnknown, IDispatch, or Struct");
        }
        if (type == typeof(Text.StringBuilder))
        {
            return new RefusedForm(
                "Struct or class fields cannot be of type StringBuilder. The same effect can usually "
                + "be achieved by using a String field and preinitializing it to a string with length matching the "
                + "length of the appropriate buffer.");
        }
        if (typeof(Delegate).IsAssignableFrom(type))
        {
            if (kind is Default or Function) return OfDelegate(type);
            return Mismatch("Delegates must be paired with FunctionPtr or IDispatch");
        }
        if (typeof(SafeHandle).IsAssignableFrom(type))
        {
            if (kind == Default) return OfHandle(type);
            return Mismatch("SafeHandles must not have a MarshalAs attribute set and cannot be used in arrays");
        }
        if (StructureForm.HasLayout(type))
        {
            if (kind is Default or Struct) return new InlineObjectForm(type, StructureForm.Of(type));
            return new RefusedForm("Invalid managed/unmanaged type combination  "
                + "(Classes with layout fields must be paired with Struct or Interface).");
        }
        if (kind is Default or Interface) return Mismatch(NoCom);
        return new RefusedForm("The type definition of this type has no layout information.");
    }

    private static NativeForm OfArray(Type type, MarshalHint hint, bool isUnicode)
    {
        if (hint.Kind == ArrayPointer) return new RefusedForm("This type can only be marshaled in restricted ways.");
        if (hint.Kind != InlineArray) return Mismatch("Array fields must be paired with ByValArray");
        if (hint.Count == 0) return new RefusedForm("Fixed sized array fields cannot have a SizeConst of zero.");

        Type elementType = type.GetElementType();
        if (!type.IsSZArray) Host.Unsupported("marshalling a field of type '" + type + "'");
        NativeForm element = OfElement(elementType, hint.Element, isUnicode);
        if (element is RefusedForm) return element;
        if (element is NarrowCharForm) return new NarrowCharArrayForm(hint.Count);
        return new ArrayForm(elementType, element, hint.Count);
    }

    /// <summary>Unlike a field, an element mostly ignores a hint that does not fit it.</summary>
    public static NativeForm OfElement(Type type, NativeKind kind, bool isUnicode)
    {
        if (type == typeof(bool)) return new BooleanForm(kind == Int8 ? 1 : 4);
        if (type == typeof(char)) return IsWide(kind, isUnicode) ? new BytesForm(2) : new NarrowCharForm();
        if (type.IsPrimitive || type.IsEnum) return new BytesForm(Host.SizeOf(type.Handle));
        if (type == typeof(string))
        {
            if (kind is Default or Ansi or Utf16 or Bstr) return OfText(new MarshalHint(kind), isUnicode);
            return Mismatch("String[] must be paired with an ArraySubType of LPStr, LPWStr, or LPTStr");
        }
        if (type == typeof(decimal) || type == typeof(DateTime))
        {
            if (kind is Default or Struct) return OfStruct(type, kind);
            return Mismatch(type.Name + "[] must be paired with an ArraySubType of Struct");
        }
        if (typeof(SafeHandle).IsAssignableFrom(type)) return Mismatch("Arrays of SafeHandles are not supported");
        if (!type.IsValueType && !type.IsPointer) return new RefusedForm("Signature is not Interop compatible.");

        // With these .NET takes a wrong size, or crashes.
        if (!StructureForm.HasLayout(type)) Host.Unsupported("marshalling an array of '" + type + "'");
        StructureForm form = StructureForm.Of(type);
        return type.IsGenericType && !form.IsBlittable ? new RefusedForm(NotBlittable) : form;
    }
}
