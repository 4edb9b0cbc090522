using System.Collections.Generic;
using static System.Linq.LinqErrors;

namespace System.Linq;

// The least and the greatest, of any type.
public static partial class Enumerable
{
    public static T Min<T>(this IEnumerable<T> source) => Min(source, (IComparer<T>)null);

    public static T Min<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        Picking.Extreme(Given(source), comparer, greatest: false);

    public static TResult Min<T, TResult>(this IEnumerable<T> source, Func<T, TResult> selector) =>
        Min(Select(source, selector));

    public static T MinBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        MinBy(source, keySelector, null);

    public static T MinBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        Picking.ExtremeBy(Given(source), Given(keySelector), comparer, greatest: false);

    public static T Max<T>(this IEnumerable<T> source) => Max(source, (IComparer<T>)null);

    public static T Max<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        Picking.Extreme(Given(source), comparer, greatest: true);

    public static TResult Max<T, TResult>(this IEnumerable<T> source, Func<T, TResult> selector) =>
        Max(Select(source, selector));

    public static T MaxBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        MaxBy(source, keySelector, null);

    public static T MaxBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        Picking.ExtremeBy(Given(source), Given(keySelector), comparer, greatest: true);
}
