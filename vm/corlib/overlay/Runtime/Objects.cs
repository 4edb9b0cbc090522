using System.Runtime.CompilerServices;

namespace System;

internal class ObjectPatch
{
    public Type GetType() => Intrinsics.TypeOf(this);

    public object MemberwiseClone() => Host.Clone(this);
}

internal class StringPatch
{
    [IndexerName("Chars")]
    public char this[int index] => Intrinsics.CharAt(Intrinsics.Cast<string>(this), index);

    public static string FastAllocateString(nint length) => Host.NewString(length > int.MaxValue ? -1 : (int)length);

    public static string Intern(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        return Host.Intern(str, add: true);
    }

    public static string IsInterned(string str)
    {
        ArgumentNullException.ThrowIfNull(str);
        return Host.Intern(str, add: false);
    }
}

internal unsafe class EnumPatch
{
    /// <summary>The values are held as unsigned numbers of their size.</summary>
    public static void GetEnumValuesAndNames(
        QCallTypeHandle enumType, ObjectHandleOnStack values, ObjectHandleOnStack names, Interop.BOOL getNames)
    {
        nint type = enumType._handle;
        int count = 0;
        while (Host.EnumMember(type, count, out _) != null) count++;

        nint storage = UnsignedFormOf(Host.RelatedType(type, TypeRelation.EnumUnderlying, 0));
        Array allValues = Host.NewArray(storage, new ReadOnlySpan<int>(in count), default);
        var allNames = new string[count];
        int size = Host.SizeOf(storage);
        for (int i = 0; i < count; i++)
        {
            allNames[i] = Host.EnumMember(type, i, out long value);
            ref byte place = ref Intrinsics.AddBytes(ref allValues.FirstByte, (nint)i * size);
            Host.Move(ref place, ref Intrinsics.As<long, byte>(ref value), (nuint)size);
        }
        Intrinsics.ToRef<object>(values._ptr) = allValues;
        Intrinsics.ToRef<object>(names._ptr) = allNames;
    }

    private static nint UnsignedFormOf(nint type) => Reflection.Reflector.KindOf(type) switch
    {
        Reflection.CorElementType.ELEMENT_TYPE_I1 or Reflection.CorElementType.ELEMENT_TYPE_BOOLEAN =>
            Intrinsics.Handle<byte>(),
        Reflection.CorElementType.ELEMENT_TYPE_I2 => Intrinsics.Handle<ushort>(),
        Reflection.CorElementType.ELEMENT_TYPE_I4 => Intrinsics.Handle<uint>(),
        Reflection.CorElementType.ELEMENT_TYPE_I8 => Intrinsics.Handle<ulong>(),
        Reflection.CorElementType.ELEMENT_TYPE_I => Intrinsics.Handle<nuint>(),
        _ => type,
    };
}

internal ref struct TypedReferencePatch
{
    public static object ToObject(TypedReference value) =>
        value._type == 0 ? throw new ArgumentNullException(nameof(value)) : Host.Box(value._type, ref value._value);
}
