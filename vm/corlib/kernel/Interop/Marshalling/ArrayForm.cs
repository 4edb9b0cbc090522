using System.Text;

namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

/// <summary>A fixed number of an array's elements, in place.</summary>
internal sealed unsafe class ArrayForm : NativeForm
{
    private readonly Type _elementType;
    private readonly NativeForm _element;
    private readonly int _count;

    public ArrayForm(Type elementType, NativeForm element, int count)
        : base(CheckedSize((long)element.Size * count), element.Alignment)
    {
        _elementType = elementType;
        _element = element;
        _count = count;
        Refusal = element.Refusal;
    }

    public static void RequireLength(Array array, int count)
    {
        if (array.Length >= count) return;
        throw new ArgumentException("Type could not be marshaled because the length of an embedded array instance "
            + "does not match the declared length in the layout.");
    }

    private static ref byte At(Array array, int index) => ref array.ByteAt(index, Intrinsics.ElementSizeOf(array));

    public override void Write(ref byte field, byte* native)
    {
        if (As<Array>(ref field) is not { } array) return;
        RequireLength(array, _count);
        if (_element.IsBlittable)
        {
            Host.Move(ref *native, ref array.FirstByte, (nuint)Size);
            return;
        }
        for (int i = 0; i < _count; i++) _element.Write(ref At(array, i), native + i * _element.Size);
    }

    public override void Read(ref byte field, byte* native)
    {
        Array array = Array.CreateInstance(_elementType, _count);
        As<Array>(ref field) = array;
        if (_element.IsBlittable)
        {
            Host.Move(ref array.FirstByte, ref *native, (nuint)Size);
            return;
        }
        for (int i = 0; i < _count; i++) _element.Read(ref At(array, i), native + i * _element.Size);
    }

    public override void Destroy(byte* native)
    {
        if (_element.IsBlittable) return;
        for (int i = 0; i < _count; i++) _element.Destroy(native + i * _element.Size);
    }
}

/// <summary>A fixed number of characters, converted together to as many bytes of UTF-8.</summary>
internal sealed unsafe class NarrowCharArrayForm(int count) : NativeForm(count, 1)
{
    private const int InsufficientBuffer = unchecked((int)0x8007007A);

    public override void Write(ref byte field, byte* native)
    {
        if (As<char[]>(ref field) is not { } array) return;
        ArrayForm.RequireLength(array, Size);
        if (Encoding.UTF8.TryGetBytes(array.AsSpan(0, Size), new Span<byte>(native, Size), out _)) return;
        throw new COMException(
            "The data area passed to a system call is too small.\n (0x8007007A)", InsufficientBuffer);
    }

    public override void Read(ref byte field, byte* native)
    {
        var array = new char[Size];
        var bytes = new ReadOnlySpan<byte>(native, Size);
        Encoding.UTF8.GetChars(bytes.Slice(0, Encoding.UTF8.WholeLength(bytes)), array);
        As<char[]>(ref field) = array;
    }
}
