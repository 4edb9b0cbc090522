using System.Text;

namespace System.Runtime.InteropServices;

/// <summary>A pointer to a copy of the string.</summary>
internal sealed unsafe class TextForm(Func<string, nint> write, Func<nint, string> read, Action<nint> free)
    : NativeForm(sizeof(nint), sizeof(nint))
{
    /// <summary>Null if the hint is not one for a string.</summary>
    public static NativeForm Of(string hint, bool isUnicode) => (hint == "" ? isUnicode ? "lpwstr" : "lpstr" : hint) switch
    {
        // Disassemblers have no word for UTF-8, and give its number.
        "lpstr" or "{ 30 }" => new TextForm(Marshal.StringToCoTaskMemUTF8, Marshal.PtrToStringUTF8, Marshal.FreeCoTaskMem),
        "lpwstr" or "lptstr" => new TextForm(Marshal.StringToCoTaskMemUni, Marshal.PtrToStringUni, Marshal.FreeCoTaskMem),
        "bstr" => new TextForm(Marshal.StringToBSTR, Marshal.PtrToStringBSTR, Marshal.FreeBSTR),
        _ when hint.StartsWith("fixed sysstring") => new InlineTextForm(CountIn(hint, out _), isUnicode ? 2 : 1),
        _ => null,
    };

    public override void Write(ref byte field, byte* native) => *(nint*)native = write(As<string>(ref field));

    public override void Read(ref byte field, byte* native) =>
        As<string>(ref field) = *(nint*)native == 0 ? null : read(*(nint*)native);

    public override void Destroy(byte* native) => free(*(nint*)native);
}

/// <summary>The characters themselves, cut short to leave room for a terminator.</summary>
internal sealed unsafe class InlineTextForm(int count, int unit) : NativeForm(checked(count * unit), unit)
{
    private Encoding Encoding => Alignment == 1 ? Encoding.UTF8 : Encoding.Unicode;

    public override void Write(ref byte field, byte* native)
    {
        byte[] text = Encoding.GetBytes(As<string>(ref field) ?? "");
        int length = Math.Min(text.Length, Size - Alignment);
        text.AsSpan(0, length).CopyTo(new Span<byte>(native, length));
        NativeMemory.Clear(native + length, (nuint)Alignment);
    }

    public override void Read(ref byte field, byte* native)
    {
        int length = 0;
        while (length < Size && (native[length] | native[length + Alignment - 1]) != 0) length += Alignment;
        As<string>(ref field) = Encoding.GetString(new ReadOnlySpan<byte>(native, length));
    }
}
