namespace System.Runtime.InteropServices;

public readonly struct HandleRef(object wrapper, nint handle)
{
    public object Wrapper => wrapper;

    public nint Handle => handle;

    public static nint ToIntPtr(HandleRef value) => value.Handle;

    public static explicit operator nint(HandleRef value) => value.Handle;
}
