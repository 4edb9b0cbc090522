using System.Text;

namespace System.Runtime.InteropServices;

// As on Linux, "Ansi" and "Auto" both mean UTF-8.
public static unsafe partial class Marshal
{
    public static string PtrToStringAnsi(nint ptr) => PtrToStringUTF8(ptr);
    public static string PtrToStringAuto(nint ptr) => PtrToStringUTF8(ptr);
    public static string PtrToStringAnsi(nint ptr, int len) =>
        Encoding.UTF8.GetString(Units<byte>(ptr, len, nameof(len)));
    public static string PtrToStringAuto(nint ptr, int len) => PtrToStringUTF8(ptr, len);

    public static string PtrToStringUTF8(nint ptr) =>
        ptr == 0 ? null : Encoding.UTF8.GetString(MemoryMarshal.CreateReadOnlySpanFromNullTerminated((byte*)ptr));

    public static string PtrToStringUTF8(nint ptr, int byteLen) =>
        Encoding.UTF8.GetString(Units<byte>(ptr, byteLen, nameof(byteLen)));

    public static string PtrToStringUni(nint ptr) =>
        ptr == 0 ? null : new string(MemoryMarshal.CreateReadOnlySpanFromNullTerminated((char*)ptr));

    public static string PtrToStringUni(nint ptr, int len) => new(Units<char>(ptr, len, nameof(len)));

    public static nint StringToHGlobalAnsi(string s) => CopyAsUtf8(s, Allocator.HGlobal);
    public static nint StringToHGlobalAuto(string s) => CopyAsUtf8(s, Allocator.HGlobal);
    public static nint StringToHGlobalUni(string s) => CopyAsUtf16(s, Allocator.HGlobal);
    public static nint StringToCoTaskMemAnsi(string s) => CopyAsUtf8(s, Allocator.CoTaskMem);
    public static nint StringToCoTaskMemAuto(string s) => CopyAsUtf8(s, Allocator.CoTaskMem);
    public static nint StringToCoTaskMemUTF8(string s) => CopyAsUtf8(s, Allocator.CoTaskMem);
    public static nint StringToCoTaskMemUni(string s) => CopyAsUtf16(s, Allocator.CoTaskMem);

    public static void ZeroFreeGlobalAllocAnsi(nint s) => FreeHGlobal(WipeUtf8(s));
    public static void ZeroFreeGlobalAllocUnicode(nint s) => FreeHGlobal(WipeUtf16(s));
    public static void ZeroFreeCoTaskMemAnsi(nint s) => FreeCoTaskMem(WipeUtf8(s));
    public static void ZeroFreeCoTaskMemUTF8(nint s) => FreeCoTaskMem(WipeUtf8(s));
    public static void ZeroFreeCoTaskMemUnicode(nint s) => FreeCoTaskMem(WipeUtf16(s));

    /// <summary>A BSTR starts this far into its block, just after its length in bytes.</summary>
    private const int BstrPrefix = 8;

    public static nint StringToBSTR(string s) => s == null ? 0 : NewBstr(MemoryMarshal.AsBytes(s.AsSpan()));

    internal static nint NewBstr(ReadOnlySpan<byte> bytes)
    {
        nint text = AllocCoTaskMem(checked(BstrPrefix + bytes.Length + sizeof(char))) + BstrPrefix;
        WriteInt32(text, -sizeof(int), bytes.Length);
        bytes.CopyTo(new Span<byte>((void*)text, bytes.Length));
        WriteInt16(text, bytes.Length, '\0');
        return text;
    }

    public static string PtrToStringBSTR(nint ptr)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        return PtrToStringUni(ptr, ReadInt32(ptr, -sizeof(int)) / 2);
    }

    public static void FreeBSTR(nint ptr) => FreeCoTaskMem(ptr == 0 ? 0 : ptr - BstrPrefix);

    public static void ZeroFreeBSTR(nint s)
    {
        if (s != 0) NativeMemory.Clear((void*)s, (nuint)ReadInt32(s, -sizeof(int)));
        FreeBSTR(s);
    }

    private static ReadOnlySpan<T> Units<T>(nint ptr, int length, string lengthName)
    {
        ArgumentNullException.ThrowIfNull((void*)ptr, nameof(ptr));
        ArgumentOutOfRangeException.ThrowIfNegative(length, lengthName);
        return length == 0 ? default : new ReadOnlySpan<T>((void*)ptr, length);
    }

    private static nint CopyAsUtf8(string text, Allocator allocator)
    {
        if (text == null) return 0;
        int length = Encoding.UTF8.GetByteCount(text);
        var block = (byte*)NativeMemory.Resize(null, (nuint)length + 1, allocator);
        Encoding.UTF8.GetBytes(text.AsSpan(), new Span<byte>(block, length));
        block[length] = 0;
        return (nint)block;
    }

    private static nint CopyAsUtf16(string text, Allocator allocator)
    {
        if (text == null) return 0;
        var block = (char*)NativeMemory.Resize(null, SpanMemory.ByteCount<char>(text.Length + 1), allocator);
        text.AsSpan().CopyTo(new Span<char>(block, text.Length));
        block[text.Length] = '\0';
        return (nint)block;
    }

    private static nint WipeUtf8(nint text)
    {
        ReadOnlySpan<byte> units = MemoryMarshal.CreateReadOnlySpanFromNullTerminated((byte*)text);
        SpanMemory.Clear(ref units.First, units.Length);
        return text;
    }

    private static nint WipeUtf16(nint text)
    {
        ReadOnlySpan<char> units = MemoryMarshal.CreateReadOnlySpanFromNullTerminated((char*)text);
        SpanMemory.Clear(ref units.First, units.Length);
        return text;
    }
}
