namespace System.Runtime.InteropServices;

/// <summary>A delegate or a handle, which only native code could use. It has a size, and can be null.</summary>
internal sealed unsafe class NativeOnlyForm(Type type, bool allowsNull) : NativeForm(sizeof(nint), sizeof(nint))
{
    public override void Write(ref byte field, byte* native)
    {
        if (!allowsNull || As<object>(ref field) != null) Stop();
    }

    public override void Read(ref byte field, byte* native)
    {
        if (!allowsNull || *(nint*)native != 0) Stop();
        As<object>(ref field) = null;
    }

    private void Stop() => Host.Unsupported("marshalling a field of type '" + type + "'");
}

internal static partial class FieldForms
{
    private static NativeForm OfDelegate(Type type) => new NativeOnlyForm(type, allowsNull: true);

    private static NativeForm OfHandle(Type type) => new NativeOnlyForm(type, allowsNull: false);
}
