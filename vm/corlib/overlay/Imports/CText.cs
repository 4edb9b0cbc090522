using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Imports;

/// <summary>Text as C has it: UTF-8 with a zero after it.</summary>
internal static unsafe class CText
{
    public static ReadOnlySpan<byte> At(byte* text) => MemoryMarshal.CreateReadOnlySpanFromNullTerminated(text);

    public static bool TryWrite(string text, byte* buffer, int size)
    {
        if (size <= 0 || !Encoding.UTF8.TryGetBytes(text, new(buffer, size - 1), out int length)) return false;
        buffer[length] = 0;
        return true;
    }

    /// <summary>The caller frees it with <c>FreeCoTaskMem</c>, as .NET's marshaller of strings does.</summary>
    public static byte* Allocate(string text)
    {
        int size = Encoding.UTF8.GetByteCount(text) + 1;
        byte* buffer = (byte*)Marshal.AllocCoTaskMem(size);
        TryWrite(text, buffer, size);
        return buffer;
    }
}
