namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

internal readonly record struct Direction(bool GoesIn, bool ComesOut);

/// <summary>How one parameter goes to native code, and how it comes from there to a callback.</summary>
internal abstract unsafe class Crossing
{
    public virtual int Size => sizeof(nint);

    /// <summary>Whether a callback can take the native value as it is.</summary>
    public virtual bool IsPlain => false;

    /// <summary>Fills the slot, which is zero, makes the rest of the call, and then cleans up.</summary>
    public abstract void Pass(ref byte argument, byte* slot, ref NativeCall call);

    public abstract object Receive(byte* slot, in NativeCallback callback);

    /// <summary>Hands native code what the callback has made of the argument.</summary>
    public virtual void GiveBack(object argument, byte* slot) { }

    protected static ref T As<T>(ref byte argument) => ref Intrinsics.As<byte, T>(ref argument);

    protected static ref byte Referent(ref byte argument) =>
        ref ((Reference*)Intrinsics.ToPointer(ref argument))->Target;

    protected static void PassPinned(ref byte first, byte* slot, ref NativeCall call)
    {
        fixed (byte* pinned = &first)
        {
            *(byte**)slot = pinned;
            call.PassRest();
        }
    }

    protected static byte* AllocateZeroed(long size)
    {
        byte* block = (byte*)Marshal.AllocCoTaskMem(checked((int)size));
        NativeMemory.Clear(block, (nuint)size);
        return block;
    }

    /// <summary>The native value as reflection takes it.</summary>
    protected static object Boxed(Type type, NativeForm form, byte* native)
    {
        if (type.Has(TypeTraits.Pointer)) return *(nint*)native;
        object value = type.IsValueType ? Host.NewObject(type.Handle) : null;
        form.Read(ref DataOf(type, ref value), native);
        return value;
    }

    protected static void WriteBoxed(Type type, NativeForm form, object value, byte* native)
    {
        NativeMemory.Clear(native, (nuint)form.Size);
        if (value is Reflection.Pointer) *(void**)native = Reflection.Pointer.Unbox(value);
        else if (type.Has(TypeTraits.Pointer)) *(nint*)native = (nint)value;
        else form.Write(ref DataOf(type, ref value), native);
    }

    private static ref byte DataOf(Type type, ref object value) =>
        ref type.IsValueType ? ref Intrinsics.Data(value) : ref Intrinsics.As<object, byte>(ref value);

    private ref struct Reference(ref byte target)
    {
        public ref byte Target = ref target;
    }
}

/// <summary>A copy goes in the slots themselves. A result comes back in the same way.</summary>
internal sealed unsafe class ValueCrossing(Type type, NativeForm form) : Crossing
{
    private readonly TypeCode _code = Type.GetTypeCode(type);

    public override int Size => form.Size;

    public override bool IsPlain => form.IsBlittable;

    public override void Pass(ref byte argument, byte* slot, ref NativeCall call)
    {
        try
        {
            form.Write(ref argument, slot);
            Extend(slot);
            call.PassRest();
        }
        finally
        {
            form.Destroy(slot);
        }
    }

    public override object Receive(byte* slot, in NativeCallback callback) => Boxed(type, form, slot);

    public void Prepare(ref byte result) => (form as HandleForm)?.Prepare(ref result);

    /// <summary>What native code has returned is the caller's to free.</summary>
    public void Take(ref byte result, byte* native)
    {
        form.Read(ref result, native);
        form.Destroy(native);
    }

    public void Give(object result, byte* native)
    {
        WriteBoxed(type, form, result, native);
        Extend(native);
    }

    /// <summary>A frame holds a narrow integer so.</summary>
    private void Extend(byte* slot)
    {
        if (_code == TypeCode.SByte) *(long*)slot = *(sbyte*)slot;
        else if (_code == TypeCode.Int16) *(long*)slot = *(short*)slot;
        else if (_code is TypeCode.Int32 or TypeCode.UInt32) *(long*)slot = *(int*)slot;
    }
}

/// <summary>A <c>ref</c> to a blittable value.</summary>
internal sealed unsafe class PinnedCrossing(Type referent, Direction direction) : Crossing
{
    private readonly BytesForm _form = new(Host.SizeOf(referent.Handle));

    public override bool IsPlain => true;

    public override void Pass(ref byte argument, byte* slot, ref NativeCall call) =>
        PassPinned(ref Referent(ref argument), slot, ref call);

    public override object Receive(byte* slot, in NativeCallback callback) => Boxed(referent, _form, *(byte**)slot);

    public override void GiveBack(object argument, byte* slot)
    {
        if (direction.ComesOut) WriteBoxed(referent, _form, argument, *(byte**)slot);
    }
}

/// <summary>A <c>ref</c> to anything else: native code gets a pointer to a copy.</summary>
internal sealed unsafe class CopiedCrossing(Type referent, NativeForm form, Direction direction) : Crossing
{
    public override void Pass(ref byte argument, byte* slot, ref NativeCall call)
    {
        ref byte value = ref Referent(ref argument);
        byte* copy = *(byte**)slot = AllocateZeroed(form.Size);
        try
        {
            if (direction.GoesIn) form.Write(ref value, copy);
            else (form as HandleForm)?.Prepare(ref value);
            nint before = form is HandleForm ? *(nint*)copy : 0;
            call.PassRest();
            if (direction == new Direction(true, true) && form is HandleForm handle && *(nint*)copy != before)
                handle.Prepare(ref value);
            if (direction.ComesOut) form.Read(ref value, copy);
        }
        finally
        {
            form.Destroy(copy);
            Marshal.FreeCoTaskMem((nint)copy);
        }
    }

    public override object Receive(byte* slot, in NativeCallback callback) =>
        direction.GoesIn ? Boxed(referent, form, *(byte**)slot)
        : referent.IsValueType ? Host.NewObject(referent.Handle)
        : null;

    public override void GiveBack(object argument, byte* slot)
    {
        if (!direction.ComesOut) return;
        if (direction.GoesIn) form.Destroy(*(byte**)slot);
        WriteBoxed(referent, form, argument, *(byte**)slot);
    }
}

/// <summary>An instance of a class with a layout.</summary>
internal sealed unsafe class ObjectCrossing(ObjectPointerForm form, Direction direction) : Crossing
{
    public override void Pass(ref byte argument, byte* slot, ref NativeCall call)
    {
        if (As<object>(ref argument) is not { } instance) call.PassRest();
        else if (form.Data.IsBlittable) PassPinned(ref Intrinsics.Data(instance), slot, ref call);
        else PassCopy(instance, slot, ref call);
    }

    public override object Receive(byte* slot, in NativeCallback callback) =>
        direction.GoesIn || *(nint*)slot == 0 ? Boxed(form.Class, form, slot) : Host.NewObject(form.Class.Handle);

    public override void GiveBack(object argument, byte* slot)
    {
        if (!direction.ComesOut || argument == null) return;
        NativeMemory.Clear(*(byte**)slot, (nuint)form.Data.Size);
        form.Data.Write(ref Intrinsics.Data(argument), *(byte**)slot);
    }

    private void PassCopy(object instance, byte* slot, ref NativeCall call)
    {
        byte* copy = *(byte**)slot = AllocateZeroed(form.Data.Size);
        try
        {
            if (direction.GoesIn) form.Data.Write(ref Intrinsics.Data(instance), copy);
            call.PassRest();
            if (direction.ComesOut) form.Data.Read(ref Intrinsics.Data(instance), copy);
        }
        finally
        {
            form.Destroy(slot);
        }
    }
}

/// <summary>A <c>SafeHandle</c> cannot be released during the call.</summary>
internal sealed unsafe class HandleCrossing(Type type) : Crossing
{
    public override void Pass(ref byte argument, byte* slot, ref NativeCall call)
    {
        object handle = As<object>(ref argument)
            ?? throw new ArgumentNullException("pHandle", SR.ArgumentNull_SafeHandle);
        bool isHeld = false;
        try
        {
            (handle as SafeHandle)?.DangerousAddRef(ref isHeld);
            *(nint*)slot = HandleForm.ValueOf(handle);
            call.PassRest();
        }
        finally
        {
            if (isHeld) ((SafeHandle)handle).DangerousRelease();
        }
    }

    public override object Receive(byte* slot, in NativeCallback callback) =>
        throw new MarshalDirectiveException("A '" + type + "' cannot be marshaled from unmanaged to managed.");
}
