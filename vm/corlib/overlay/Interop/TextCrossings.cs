using System.Text;

namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

/// <summary>A string as UTF-16: native code gets the string's own characters.</summary>
internal sealed unsafe class PinnedTextCrossing : Crossing
{
    public override void Pass(ref byte argument, byte* slot, ref NativeCall call)
    {
        if (As<string>(ref argument) is not { } text) call.PassRest();
        else PassPinned(ref Intrinsics.As<char, byte>(ref text.GetRawStringData()), slot, ref call);
    }

    public override object Receive(byte* slot, in NativeCallback callback) => Marshal.PtrToStringUni(*(nint*)slot);
}

/// <summary>A <c>StringBuilder</c>: native code gets a buffer with room for its capacity and a terminator.</summary>
internal sealed unsafe class BuilderCrossing(bool isWide, Direction direction) : Crossing
{
    /// <summary>The most bytes that one character takes.</summary>
    private int Stride => isWide ? 2 : 3;

    private Encoding Encoding => isWide ? Encoding.Unicode : Encoding.UTF8;

    public override void Pass(ref byte argument, byte* slot, ref NativeCall call)
    {
        if (As<StringBuilder>(ref argument) is not { } builder)
        {
            call.PassRest();
            return;
        }
        int size = checked((builder.Capacity + 1) * Stride);
        // One more terminator lies beyond, for a callee that fills all of it.
        byte* buffer = *(byte**)slot = AllocateZeroed(size + 2L);
        try
        {
            if (direction.GoesIn) Write(builder.ToString(), new Span<byte>(buffer, size));
            call.PassRest();
            if (direction.ComesOut) builder.Clear().Append(Read(buffer));
        }
        finally
        {
            Marshal.FreeCoTaskMem((nint)buffer);
        }
    }

    public override object Receive(byte* slot, in NativeCallback callback) =>
        *(nint*)slot == 0 ? null : new StringBuilder(direction.GoesIn ? Read(*(byte**)slot) : "");

    public override void GiveBack(object argument, byte* slot)
    {
        if (!direction.ComesOut || argument == null) return;
        string text = argument + "\0";
        Write(text, new Span<byte>(*(byte**)slot, Encoding.GetByteCount(text)));
    }

    private void Write(string text, Span<byte> buffer)
    {
        if (isWide) MemoryMarshal.AsBytes(text.AsSpan()).CopyTo(buffer);
        else Encoding.GetBytes(text, buffer);
    }

    private string Read(byte* buffer) => isWide ? new string((char*)buffer) : Marshal.PtrToStringUTF8((nint)buffer);
}
