using static System.Intrinsics;

namespace System.Collections.Generic;

/// <summary>
/// Compares values of a <c>T</c> that is some <c>Nullable</c>. C# cannot name the type inside it, so the common
/// ones are tried in turn, and the others are boxed.
/// </summary>
internal static class NullableItems
{
    public static bool Equal<T>(T x, T y)
    {
        if (DefaultEquality.IsNull(x)) return DefaultEquality.IsNull(y);
        if (DefaultEquality.IsNull(y)) return false;
        if (IsExactly<T, int?>()) return Inner<T, int>(x) == Inner<T, int>(y);
        if (IsExactly<T, long?>()) return Inner<T, long>(x) == Inner<T, long>(y);
        if (IsExactly<T, bool?>()) return Inner<T, bool>(x) == Inner<T, bool>(y);
        if (IsExactly<T, char?>()) return Inner<T, char>(x) == Inner<T, char>(y);
        if (IsExactly<T, double?>()) return Inner<T, double>(x).Equals(Inner<T, double>(y));
        return x.Equals(y);
    }

    public static int Compare<T>(T x, T y)
    {
        if (DefaultEquality.IsNull(x)) return DefaultEquality.IsNull(y) ? 0 : -1;
        if (DefaultEquality.IsNull(y)) return 1;
        if (IsExactly<T, int?>()) return Inner<T, int>(x).CompareTo(Inner<T, int>(y));
        if (IsExactly<T, long?>()) return Inner<T, long>(x).CompareTo(Inner<T, long>(y));
        if (IsExactly<T, double?>()) return Inner<T, double>(x).CompareTo(Inner<T, double>(y));
        object left = x;
        if (left is not IComparable) Host.Unsupported("the default order of a nullable struct without IComparable");
        return Comparer.CompareObjects(left, y);
    }

    private static TInner Inner<T, TInner>(T value) where TInner : struct =>
        As<T, TInner?>(ref value).GetValueOrDefault();
}
