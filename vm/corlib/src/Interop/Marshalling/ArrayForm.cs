namespace System.Runtime.InteropServices;

/// <summary>A fixed number of an array's elements, in place.</summary>
internal sealed unsafe class ArrayForm(Type elementType, NativeForm element, int count)
    : NativeForm(checked(element.Size * count), element.Alignment)
{
    public static new ArrayForm Of(Type type, string hint, bool isUnicode)
    {
        int count = CountIn(hint, out string elementHint);
        NativeForm element = NativeForm.Of(type.GetElementType(), elementHint, isUnicode);
        return element == null ? null : new ArrayForm(type.GetElementType(), element, count);
    }

    private ref byte At(Array array, int index) => ref array.ByteAt(index, Host.SizeOf(elementType.Handle));

    public override void Write(ref byte field, byte* native)
    {
        Array array = As<Array>(ref field);
        if (array?.Length < count)
        {
            throw new ArgumentException("Type could not be marshaled because the length of an embedded array instance "
                + "does not match the declared length in the layout.");
        }
        NativeMemory.Clear(native, (nuint)Size);
        for (int i = 0; array != null && i < count; i++) element.Write(ref At(array, i), native + i * element.Size);
    }

    public override void Read(ref byte field, byte* native)
    {
        Array array = As<Array>(ref field) = Array.CreateInstance(elementType, count);
        for (int i = 0; i < count; i++) element.Read(ref At(array, i), native + i * element.Size);
    }

    public override void Destroy(byte* native)
    {
        for (int i = 0; i < count; i++) element.Destroy(native + i * element.Size);
    }
}
