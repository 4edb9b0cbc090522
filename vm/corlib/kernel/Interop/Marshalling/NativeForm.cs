namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

/// <summary>How a field looks in native memory, and how it gets there and back.</summary>
internal abstract unsafe class NativeForm(int size, int alignment)
{
    public int Size { get; protected set; } = size;
    public int Alignment { get; protected set; } = alignment;

    /// <summary>Whether the native bytes are the managed ones.</summary>
    public bool IsBlittable { get; protected set; }

    /// <summary>The message that forbids copying, if a field here or deeper has no native form.</summary>
    public string Refusal { get; protected set; }

    /// <summary>The native bytes are zero beforehand.</summary>
    public abstract void Write(ref byte field, byte* native);

    public abstract void Read(ref byte field, byte* native);

    /// <summary>Frees what <see cref="Write"/> allocated.</summary>
    public virtual void Destroy(byte* native) { }

    protected static ref T As<T>(ref byte field) => ref Intrinsics.As<byte, T>(ref field);

    protected static int CheckedSize(long size) =>
        size <= int.MaxValue
            ? (int)size
            : throw new OutOfMemoryException("Exception of type 'System.OutOfMemoryException' was thrown.");
}

/// <summary>A field that has no native form. In a nested structure .NET still measures it, as one byte.</summary>
internal sealed unsafe class RefusedForm(string reason) : NativeForm(1, 1)
{
    public string Reason => reason;

    public override void Write(ref byte field, byte* native) => throw new TypeLoadException(reason);

    public override void Read(ref byte field, byte* native) => throw new TypeLoadException(reason);
}

internal sealed unsafe class BytesForm : NativeForm
{
    public BytesForm(int size) : this(size, size, isBlittable: true) { }

    public BytesForm(int size, int alignment, bool isBlittable) : base(size, alignment) => IsBlittable = isBlittable;

    public override void Write(ref byte field, byte* native) => Host.Move(ref *native, ref field, (nuint)Size);

    public override void Read(ref byte field, byte* native) => Host.Move(ref field, ref *native, (nuint)Size);
}

internal sealed unsafe class BooleanForm(int size) : NativeForm(size, size)
{
    public override void Write(ref byte field, byte* native)
    {
        if (field != 0) *native = 1;
    }

    public override void Read(ref byte field, byte* native) =>
        As<bool>(ref field) = (Size == 1 ? *native : *(int*)native) != 0;
}
