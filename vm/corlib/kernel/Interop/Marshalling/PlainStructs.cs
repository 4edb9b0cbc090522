using System.Runtime.CompilerServices;

namespace System.Runtime.InteropServices;

using Intrinsics = System.Intrinsics;

/// <summary>Knows the types that are made of numbers and pointers with no hints. It allocates nothing.</summary>
internal static class PlainStructs
{
    public const int None = -1;
    private const int Remembered = 251;

    private struct Answer
    {
        public nint Type;
        public int Size;
    }

    [InlineArray(Remembered)]
    private struct Answers
    {
        private Answer _first;
    }

    /// <summary>A type has one place here, and displaces any other that shares it.</summary>
    private static Answers s_answers;

    /// <summary><see cref="None"/> if the type is not plain.</summary>
    public static int SizeOf(Type type)
    {
        ref Answer answer =
            ref Intrinsics.Add(ref Intrinsics.As<Answers, Answer>(ref s_answers), type.Handle % Remembered);
        if (answer.Type != type.Handle) answer = new Answer { Type = type.Handle, Size = Measure(type) };
        return answer.Size;
    }

    private static int Measure(Type type)
    {
        if (type == typeof(void)) return 1;
        return !type.IsEnum && IsPlain(type.Handle) ? Host.SizeOf(type.Handle) : None;
    }

    private static bool IsPlain(nint type)
    {
        if (type == Intrinsics.Handle<bool>() || type == Intrinsics.Handle<char>()
            || type == Intrinsics.Handle<decimal>())
        {
            return false;
        }

        TypeTraits traits = Host.Traits(type);
        if (traits.HasAny(TypeTraits.Primitive | TypeTraits.Pointer)) return true;
        if (traits.HasAny(TypeTraits.Enum)) return IsPlain(Host.RelatedType(type, TypeRelation.EnumUnderlying, 0));
        if (!traits.HasAny(TypeTraits.ValueType)) return false;
        if (traits.HasAny(TypeTraits.HoldsReferences | TypeTraits.AutoLayout | TypeTraits.GenericDefinition))
            return false;

        for (int index = 0; Host.InstanceField(type, index, out _) is not 0 and var field; index++)
        {
            if (Host.DeclaredLayout(type, index, LayoutFact.HasHint) != 0 || !IsPlain(field)) return false;
        }
        return true;
    }
}
