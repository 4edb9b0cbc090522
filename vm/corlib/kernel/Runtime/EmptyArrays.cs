using System.Runtime.CompilerServices;

namespace System;

/// <summary>The one empty array of each type.</summary>
internal static class EmptyArrays
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T[] Of<T>() => Kept<T>.Instance ??= Make<T>();

    /// <summary>.NET freezes it unless the code for <typeparamref name="T"/> is shared between classes.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static T[] Make<T>()
    {
        if (NamesClass(Intrinsics.Handle<T>())) return new T[0];
        return Intrinsics.Cast<T[]>(Host.NewFrozenEmptyArray(Intrinsics.Handle<T[]>())) ?? new T[0];
    }

    private static bool NamesClass(nint type)
    {
        if (!Host.Traits(type).HasAny(TypeTraits.ValueType)) return true;
        for (int i = 0; Host.RelatedType(type, TypeRelation.Argument, i) is not 0 and var argument; i++)
        {
            if (NamesClass(argument)) return true;
        }
        return false;
    }

    private static class Kept<T>
    {
        public static T[] Instance;
    }
}
