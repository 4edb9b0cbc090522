namespace System.Runtime.InteropServices;

/// <summary>How a field looks in native memory, and how it gets there and back.</summary>
internal abstract unsafe class NativeForm(int size, int alignment)
{
    public int Size { get; protected set; } = size;
    public int Alignment { get; protected set; } = alignment;

    public abstract void Write(ref byte field, byte* native);

    public abstract void Read(ref byte field, byte* native);

    /// <summary>Frees what <see cref="Write"/> allocated.</summary>
    public virtual void Destroy(byte* native) { }

    protected static ref T As<T>(ref byte field) => ref Intrinsics.As<byte, T>(ref field);

    /// <summary>The hint is the field's <c>marshal(...)</c>, or empty. Null if there is no native form.</summary>
    public static NativeForm Of(Type type, string hint, bool isUnicode)
    {
        NativeForm form = type switch
        {
            _ when type == typeof(bool) => hint switch
            {
                "" or "bool" or "int32" or "unsigned int32" or "uint32" => new BooleanForm(4),
                "int8" or "unsigned int8" or "uint8" => new BooleanForm(1),
                _ => null,
            },
            _ when type == typeof(char) =>
                (hint == "" ? isUnicode : hint.EndsWith("16")) ? new BytesForm(2) : new NarrowCharForm(),
            _ when type == typeof(string) => TextForm.Of(hint, isUnicode),
            _ when type.Has(TypeTraits.Primitive | TypeTraits.Enum | TypeTraits.Pointer) =>
                new BytesForm(Host.SizeOf(type.Handle)),
            _ => null,
        };
        if (form != null) return form;
        if (type.Has(TypeTraits.Vector)) return hint.StartsWith("fixed array") ? ArrayForm.Of(type, hint, isUnicode) : null;

        bool needsRuntime = type == typeof(object) || type.Has(TypeTraits.Interface) || type.IsSubclassOf(typeof(Delegate))
            || type.IsSubclassOf(typeof(SafeHandle)) || hint is not ("" or "struct");
        if (needsRuntime) Host.Unsupported("marshalling a field of type '" + type + "'" + (hint == "" ? "" : " as " + hint));
        return StructureForm.Of(type);
    }

    /// <summary>Splits <c>fixed array [ 4 ] int8</c> into the count and what follows it.</summary>
    protected static int CountIn(string hint, out string rest)
    {
        int open = hint.IndexOf('['), close = hint.IndexOf(']');
        string count = hint[(open + 1)..close].Trim();
        rest = hint[(close + 1)..].Trim();
        return count.StartsWith("0x") ? Convert.ToInt32(count, 16) : int.Parse(count);
    }
}

internal sealed unsafe class BytesForm(int size) : NativeForm(size, size)
{
    public override void Write(ref byte field, byte* native) => Host.Move(ref *native, ref field, (nuint)Size);
    public override void Read(ref byte field, byte* native) => Host.Move(ref field, ref *native, (nuint)Size);
}

internal sealed unsafe class BooleanForm(int size) : NativeForm(size, size)
{
    public override void Write(ref byte field, byte* native)
    {
        NativeMemory.Clear(native, (nuint)Size);
        if (field != 0) *native = 1;
    }

    public override void Read(ref byte field, byte* native) =>
        As<bool>(ref field) = (Size == 1 ? *native : *(int*)native) != 0;
}

/// <summary>One byte of UTF-8, which can hold only ASCII.</summary>
internal sealed unsafe class NarrowCharForm() : NativeForm(1, 1)
{
    public override void Write(ref byte field, byte* native) =>
        *native = Text.Encoding.UTF8.GetBytes(As<char>(ref field).ToString())[0];

    public override void Read(ref byte field, byte* native) =>
        As<char>(ref field) = *native < 0x80 ? (char)*native : '\uFFFD';
}
