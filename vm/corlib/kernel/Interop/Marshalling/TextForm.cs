using System.Text;

namespace System.Runtime.InteropServices;

/// <summary>A pointer to a copy of the string.</summary>
internal sealed unsafe class TextForm(Func<string, nint> write, Func<nint, string> read, Action<nint> free)
    : NativeForm(sizeof(nint), sizeof(nint))
{
    public static TextForm Utf8() => new(Marshal.StringToCoTaskMemUTF8, Marshal.PtrToStringUTF8, Marshal.FreeCoTaskMem);

    public static TextForm Utf16() => new(Marshal.StringToCoTaskMemUni, Marshal.PtrToStringUni, Marshal.FreeCoTaskMem);

    public static TextForm Bstr() => new(Marshal.StringToBSTR, Marshal.PtrToStringBSTR, Marshal.FreeBSTR);

    public static TextForm NarrowBstr() => new(
        static text => text == null ? 0 : Marshal.NewBstr(Encoding.UTF8.GetBytes(text)),
        Marshal.PtrToStringUTF8,
        Marshal.FreeBSTR);

    public override void Write(ref byte field, byte* native) => *(nint*)native = write(As<string>(ref field));

    public override void Read(ref byte field, byte* native) =>
        As<string>(ref field) = *(nint*)native == 0 ? null : read(*(nint*)native);

    public override void Destroy(byte* native) => free(*(nint*)native);
}

/// <summary>The UTF-16 units themselves, cut short to leave room for a terminator.</summary>
internal sealed unsafe class InlineUtf16Form(int count) : NativeForm(CheckedSize(2L * count), sizeof(char))
{
    public override void Write(ref byte field, byte* native)
    {
        ReadOnlySpan<char> text = As<string>(ref field);
        text.Slice(0, Math.Min(text.Length, count - 1)).CopyTo(new Span<char>(native, count));
    }

    public override void Read(ref byte field, byte* native)
    {
        int length = 0;
        while (length < count && ((char*)native)[length] != 0) length++;
        As<string>(ref field) = new string(new ReadOnlySpan<char>(native, length));
    }
}

/// <summary>The text is cut by characters, so its UTF-8 may still not fit, or lose a byte to the terminator.</summary>
internal sealed unsafe class InlineUtf8Form(int count) : NativeForm(count, 1)
{
    public override void Write(ref byte field, byte* native)
    {
        ReadOnlySpan<char> text = As<string>(ref field);
        Encoding.UTF8.GetBytes(text.Slice(0, Math.Min(text.Length, Size - 1)), new Span<byte>(native, Size));
        native[Size - 1] = 0;
    }

    public override void Read(ref byte field, byte* native)
    {
        int length = 0;
        while (length < Size && native[length] != 0) length++;
        As<string>(ref field) = Encoding.UTF8.GetString(new ReadOnlySpan<byte>(native, length));
    }
}

/// <summary>One byte of UTF-8, which can hold only ASCII.</summary>
internal sealed unsafe class NarrowCharForm() : NativeForm(1, 1)
{
    public override void Write(ref byte field, byte* native) =>
        *native = Encoding.UTF8.GetBytes(As<char>(ref field).ToString())[0];

    public override void Read(ref byte field, byte* native) =>
        As<char>(ref field) = *native < 0x80 ? (char)*native : '\uFFFD';
}
