using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;

namespace System.Runtime.InteropServices;

/// <summary>Chooses how a parameter crosses, by .NET's rules for Linux. Position 0 is the result.</summary>
internal sealed class NativeParameter(
    int position, Type type, string words, ParameterAttributes attributes, bool isUnicode, Assembly assembly)
{
    private const string Mismatch = "Invalid managed/unmanaged type combination.";

    public Type Type => type;

    public bool IsRaw { get; } = assembly.IsDefined(typeof(DisableRuntimeMarshallingAttribute), inherit: false);

    private bool SaysIn => attributes.HasFlag(ParameterAttributes.In);
    private bool SaysOut => attributes.HasFlag(ParameterAttributes.Out);
    private bool IsCustom => words != null && words.StartsWith("custom", StringComparison.Ordinal);
    private NativeKind Kind => MarshalHint.Parse(words).Kind;

    public ValueCrossing AsResult()
    {
        if (type.IsByRef || type.IsArray && !IsCustom) throw Refusal(Mismatch);
        return new ValueCrossing(type, IsRaw ? RawForm() : FormOf(type));
    }

    public Crossing AsParameter()
    {
        if (IsRaw) return new ValueCrossing(type, RawForm());
        // What is passed by value goes only in, unless it says otherwise. Anything else goes both ways.
        var byValue = new Direction(SaysIn || !SaysOut, SaysOut);
        var byReference = new Direction(SaysIn || !SaysOut, SaysOut || !SaysIn);
        if (type.IsByRef) return ByReference(type.GetElementType(), byReference);
        if (IsCustom) return new ValueCrossing(type, FormOf(type));
        if (type.IsArray) return new ArrayCrossing(ArrayOf(type), byValue);
        if (type == typeof(StringBuilder)) return new BuilderCrossing(IsWideText(), byReference);
        if (type == typeof(string) && Kind is NativeKind.Default or NativeKind.Utf16 && IsWideText())
            return new PinnedTextCrossing();
        if (type == typeof(HandleRef)) return new ValueCrossing(type, new HandleRefForm());
        if (type == typeof(Guid) && words == "lpstruct") return new ValueCrossing(type, new GuidPointerForm());
        NativeForm form = FormOf(type);
        if (form is ObjectPointerForm pointer) return new ObjectCrossing(pointer, byValue);
        return form is HandleForm ? new HandleCrossing(type) : new ValueCrossing(type, form);
    }

    private Crossing ByReference(Type referent, Direction direction)
    {
        if (referent.IsArray && !IsCustom) return new ArrayReferenceCrossing(ArrayOf(referent), direction);
        NativeForm form = FormOf(referent);
        if (form.IsBlittable) return new PinnedCrossing(referent, direction);
        return new CopiedCrossing(referent, form, direction);
    }

    private NativeForm FormOf(Type value)
    {
        if (IsCustom) return CustomForm.Parse(words, assembly);
        if (words == "as any" || value.IsByRefLike || value == typeof(StringBuilder))
            Host.Unsupported("marshalling this parameter of type '" + type + "'");
        if (typeof(CriticalHandle).IsAssignableFrom(value)) return new HandleForm(value);
        if (value.IsValueType && value.IsGenericType && value.Namespace == "System.Runtime.Intrinsics")
            throw Refusal("Non-blittable generic types cannot be marshaled.");
        NativeForm form = FieldForms.Of(value, words == "lpstruct" ? default : MarshalHint.Parse(words), isUnicode);
        if (form is RefusedForm refused) throw Refusal(refused.Reason);
        if (form.Refusal != null) throw new TypeLoadException(form.Refusal);
        if (value.IsGenericType && !form.IsBlittable) throw Refusal("Non-blittable generic types cannot be marshaled.");
        return form is InlineObjectForm ? new ObjectPointerForm(value, StructureForm.Of(value)) : form;
    }

    /// <summary>With runtime marshalling disabled, every value goes as the bytes that it is.</summary>
    private NativeForm RawForm()
    {
        if (type.IsByRef || !(type.IsValueType || type.Has(TypeTraits.Pointer)) || type.Has(TypeTraits.HoldsReferences))
            throw Refusal("Cannot marshal managed types when the runtime marshalling system is disabled.");
        return new BytesForm(Host.SizeOf(type.Handle));
    }

    private bool IsWideText() => Kind switch
    {
        NativeKind.Default => isUnicode,
        NativeKind.Utf16 => true,
        NativeKind.Ansi or NativeKind.Utf8 => false,
        _ => throw Refusal(Mismatch),
    };

    /// <summary>The words are like <c>int32 [ 4 + 1 ]</c>: the element, a length, and a parameter to add.</summary>
    private NativeArray ArrayOf(Type array)
    {
        if (Kind is not (NativeKind.Default or NativeKind.ArrayPointer)) throw Refusal(Mismatch);
        string[] parts = (words ?? "[]").Split(['[', '+', ']'], StringSplitOptions.TrimEntries);
        Type elementType = array.GetElementType();
        if (elementType.IsArray) throw Refusal("There is no marshaling support for nested arrays.");
        NativeForm element = elementType.Has(TypeTraits.Pointer)
            ? new BytesForm(IntPtr.Size)
            : FieldForms.OfElement(elementType, MarshalHint.KindOf(parts[0]), isUnicode);
        if (element is RefusedForm refused) throw Refusal(refused.Reason);
        if (element.Refusal != null) throw new TypeLoadException(element.Refusal);
        int counter = parts.Length > 3 ? int.Parse(parts[2]) : -1;
        int length = parts[1] != "" ? int.Parse(parts[1]) : counter < 0 ? 1 : 0;
        return new NativeArray(elementType, element, length, counter);
    }

    private MarshalDirectiveException Refusal(string reason) =>
        new("Cannot marshal '" + (position == 0 ? "return value" : "parameter #" + position) + "': " + reason);
}
