using System.Text;

namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

/// <summary>
/// The elements of an array as native code has them. When they come from there, their number is
/// <paramref name="length"/> and the value of the parameter at <paramref name="counter"/> added together.
/// </summary>
internal sealed unsafe class NativeArray(Type elementType, NativeForm element, int length, int counter)
{
    public bool IsBlittable => element.IsBlittable;
    public int Counter => counter;

    /// <summary>Characters are converted together, and each may take three bytes.</summary>
    public long SizeOf(Array array) => (long)array.Length * (element is NarrowCharForm ? 3 : element.Size);

    public Array Make(long counted) => Array.CreateInstance(elementType, checked((int)(length + counted)));

    public void Write(Array array, byte* native)
    {
        if (element is NarrowCharForm) Encoding.UTF8.GetBytes(CharactersOf(array), new(native, (int)SizeOf(array)));
        else for (int i = 0; i < array.Length; i++) element.Write(ref At(array, i), native + (long)i * element.Size);
    }

    public void Read(Array array, byte* native)
    {
        if (element is NarrowCharForm) Encoding.UTF8.GetChars(new(native, array.Length), CharactersOf(array));
        else for (int i = 0; i < array.Length; i++) element.Read(ref At(array, i), native + (long)i * element.Size);
    }

    public void Free(byte* native, int count)
    {
        for (int i = 0; i < count && !IsBlittable; i++) element.Destroy(native + (long)i * element.Size);
        Marshal.FreeCoTaskMem((nint)native);
    }

    private static ref byte At(Array array, int index) => ref array.ByteAt(index, Intrinsics.ElementSizeOf(array));

    private static Span<char> CharactersOf(Array array) =>
        new(ref Intrinsics.As<byte, char>(ref array.FirstByte), array.Length);
}

/// <summary>Blittable elements are pinned, so they come out even unasked. Others are copied.</summary>
internal sealed unsafe class ArrayCrossing(NativeArray elements, Direction direction) : Crossing
{
    public override void Pass(ref byte argument, byte* slot, ref NativeCall call)
    {
        if (As<Array>(ref argument) is not { } array) call.PassRest();
        else if (elements.IsBlittable) PassPinned(ref array.FirstByte, slot, ref call);
        else PassCopy(array, slot, ref call);
    }

    public override object Receive(byte* slot, in NativeCallback callback)
    {
        if (*(nint*)slot == 0) return null;
        Array array = elements.Make(elements.Counter < 0 ? 0 : callback.NumberAt(elements.Counter));
        if (direction.GoesIn) elements.Read(array, *(byte**)slot);
        return array;
    }

    public override void GiveBack(object argument, byte* slot)
    {
        if (direction.ComesOut && argument != null) elements.Write((Array)argument, *(byte**)slot);
    }

    private void PassCopy(Array array, byte* slot, ref NativeCall call)
    {
        byte* copy = *(byte**)slot = AllocateZeroed(elements.SizeOf(array));
        try
        {
            if (direction.GoesIn) elements.Write(array, copy);
            call.PassRest();
            if (direction.ComesOut) elements.Read(array, copy);
        }
        finally
        {
            elements.Free(copy, array.Length);
        }
    }
}

/// <summary>A <c>ref</c> to an array, in whose place native code may put a block of its own.</summary>
internal sealed unsafe class ArrayReferenceCrossing(NativeArray elements, Direction direction) : Crossing
{
    public override void Pass(ref byte argument, byte* slot, ref NativeCall call)
    {
        ref Array array = ref As<Array>(ref Referent(ref argument));
        byte* block = direction.GoesIn ? Copy(array) : null;
        int count = block == null ? 0 : array.Length;
        *(byte***)slot = &block;
        try
        {
            call.PassRest();
            if (!direction.ComesOut) return;
            count = 0;
            array = block == null ? null : elements.Make(elements.Counter < 0 ? 0 : call.NumberAt(elements.Counter));
            count = array?.Length ?? 0;
            if (array != null) elements.Read(array, block);
        }
        finally
        {
            if (block != null) elements.Free(block, count);
        }
    }

    public override object Receive(byte* slot, in NativeCallback callback) =>
        direction.GoesIn ? new ArrayCrossing(elements, direction).Receive(*(byte**)slot, callback) : null;

    public override void GiveBack(object argument, byte* slot)
    {
        if (!direction.ComesOut) return;
        if (direction.GoesIn) Marshal.FreeCoTaskMem(**(nint**)slot);
        **(byte***)slot = Copy((Array)argument);
    }

    private byte* Copy(Array array)
    {
        if (array == null) return null;
        byte* block = AllocateZeroed(elements.SizeOf(array));
        elements.Write(array, block);
        return block;
    }
}
