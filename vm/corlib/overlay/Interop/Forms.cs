// The forms that only a call of native code has a use for.

using System.Reflection;

namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

internal static partial class FieldForms
{
    private static NativeForm OfDelegate(Type type) => new DelegateForm(type);

    private static NativeForm OfHandle(Type type) => new HandleForm(type);
}

internal sealed unsafe class DelegateForm(Type type) : NativeForm(sizeof(nint), sizeof(nint))
{
    public override void Write(ref byte field, byte* native)
    {
        if (As<Delegate>(ref field) is { } callee) *(nint*)native = Callbacks.PointerFor(callee);
    }

    public override void Read(ref byte field, byte* native) =>
        As<Delegate>(ref field) = *(nint*)native == 0 ? null : Callbacks.DelegateFor(*(nint*)native, type);
}

/// <summary>A <c>SafeHandle</c> or a <c>CriticalHandle</c>.</summary>
internal sealed unsafe class HandleForm(Type type) : NativeForm(sizeof(nint), sizeof(nint))
{
    public static nint ValueOf(object owner) =>
        owner is SafeHandle safe ? safe.DangerousGetHandle() : ((CriticalHandle)owner).handle;

    /// <summary>Makes the object that is to own a handle which native code gives.</summary>
    public void Prepare(ref byte field)
    {
        if (type.IsAbstract) throw new MarshalDirectiveException("Returned SafeHandles cannot be abstract.");
        As<object>(ref field) = Activator.CreateInstance(type, nonPublic: true);
    }

    public override void Write(ref byte field, byte* native) =>
        *(nint*)native = ValueOf(As<object>(ref field)
            ?? throw new ArgumentNullException("pHandle", SR.ArgumentNull_SafeHandle));

    public override void Read(ref byte field, byte* native)
    {
        if (As<object>(ref field) is SafeHandle safe) safe.SetHandle(*(nint*)native);
        else if (As<object>(ref field) is CriticalHandle critical) critical.handle = *(nint*)native;
        else throw new NotSupportedException(SR.Interop_Marshal_CannotCreateSafeHandleField);
    }
}

internal sealed unsafe class HandleRefForm() : NativeForm(sizeof(nint), sizeof(nint))
{
    public override void Write(ref byte field, byte* native) => *(nint*)native = As<HandleRef>(ref field).Handle;

    public override void Read(ref byte field, byte* native) =>
        throw new MarshalDirectiveException("HandleRefs cannot be marshaled ByRef or from unmanaged to managed.");
}

internal sealed unsafe class GuidPointerForm() : NativeForm(sizeof(nint), sizeof(nint))
{
    public override void Write(ref byte field, byte* native)
    {
        *(nint*)native = Marshal.AllocCoTaskMem(sizeof(Guid));
        **(Guid**)native = As<Guid>(ref field);
    }

    public override void Read(ref byte field, byte* native) => As<Guid>(ref field) = **(Guid**)native;

    public override void Destroy(byte* native) => Marshal.FreeCoTaskMem(*(nint*)native);
}

/// <summary>A pointer to a copy of the data of a class with a layout.</summary>
internal sealed unsafe class ObjectPointerForm(Type type, StructureForm data) : NativeForm(sizeof(nint), sizeof(nint))
{
    public Type Class => type;
    public StructureForm Data => data;

    public override void Write(ref byte field, byte* native)
    {
        if (As<object>(ref field) is not { } instance) return;
        *(nint*)native = Marshal.AllocCoTaskMem(data.Size);
        NativeMemory.Clear(*(byte**)native, (nuint)data.Size);
        data.Write(ref Intrinsics.Data(instance), *(byte**)native);
    }

    public override void Read(ref byte field, byte* native)
    {
        object instance = As<object>(ref field) = *(nint*)native == 0 ? null : Host.NewObject(type.Handle);
        if (instance != null) data.Read(ref Intrinsics.Data(instance), *(byte**)native);
    }

    public override void Destroy(byte* native)
    {
        if (*(nint*)native != 0) data.Destroy(*(byte**)native);
        Marshal.FreeCoTaskMem(*(nint*)native);
    }
}

/// <summary>The program's own <c>ICustomMarshaler</c> does the work.</summary>
internal sealed unsafe class CustomForm(ICustomMarshaler marshaller) : NativeForm(sizeof(nint), sizeof(nint))
{
    /// <summary>The words are <c>custom ( "class" , "cookie" )</c>.</summary>
    public static CustomForm Parse(string words, Assembly declaring)
    {
        string[] parts = words[(words.IndexOf('"') + 1)..words.LastIndexOf('"')].Split("\" , \"", 2);
        Type type = declaring.GetType(parts[0].Split(',')[0]) ?? Type.GetType(parts[0], throwOnError: true);
        const BindingFlags AnyStatic = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
        MethodInfo maker = type.GetMethod("GetInstance", AnyStatic, [typeof(string)]) ?? throw new ApplicationException(
            "Custom marshaler '" + type + "' does not implement a static GetInstance method that takes a single string "
            + "parameter and returns an ICustomMarshaler.");
        return new((ICustomMarshaler)maker.Invoke(null, BindingFlags.DoNotWrapExceptions, null, [parts[1]], null));
    }

    public override void Write(ref byte field, byte* native)
    {
        if (As<object>(ref field) is { } value) *(nint*)native = marshaller.MarshalManagedToNative(value);
    }

    public override void Read(ref byte field, byte* native) =>
        As<object>(ref field) = *(nint*)native == 0 ? null : marshaller.MarshalNativeToManaged(*(nint*)native);

    public override void Destroy(byte* native)
    {
        if (*(nint*)native != 0) marshaller.CleanUpNativeData(*(nint*)native);
    }
}
