using System.Collections.Generic;
using static System.Linq.LinqErrors;

namespace System.Linq;

// Sums, means and extremes.
public static partial class Enumerable
{
    public static int Sum(this IEnumerable<int> source) => Totals.Sum(Given(source));

    public static int? Sum(this IEnumerable<int?> source) => Totals.Sum(Totals.Present(Given(source)));

    public static int Sum<T>(this IEnumerable<T> source, Func<T, int> selector) => Sum(Select(source, selector));

    public static int? Sum<T>(this IEnumerable<T> source, Func<T, int?> selector) => Sum(Select(source, selector));

    public static long Sum(this IEnumerable<long> source) => Totals.Sum(Given(source));

    public static long? Sum(this IEnumerable<long?> source) => Totals.Sum(Totals.Present(Given(source)));

    public static long Sum<T>(this IEnumerable<T> source, Func<T, long> selector) => Sum(Select(source, selector));

    public static long? Sum<T>(this IEnumerable<T> source, Func<T, long?> selector) => Sum(Select(source, selector));

    public static float Sum(this IEnumerable<float> source) => Totals.Sum(Given(source));

    public static float? Sum(this IEnumerable<float?> source) => Totals.Sum(Totals.Present(Given(source)));

    public static float Sum<T>(this IEnumerable<T> source, Func<T, float> selector) => Sum(Select(source, selector));

    public static float? Sum<T>(this IEnumerable<T> source, Func<T, float?> selector) => Sum(Select(source, selector));

    public static double Sum(this IEnumerable<double> source) => Totals.Sum(Given(source));

    public static double? Sum(this IEnumerable<double?> source) => Totals.Sum(Totals.Present(Given(source)));

    public static double Sum<T>(this IEnumerable<T> source, Func<T, double> selector) => Sum(Select(source, selector));

    public static double? Sum<T>(this IEnumerable<T> source, Func<T, double?> selector) =>
        Sum(Select(source, selector));

    public static decimal Sum(this IEnumerable<decimal> source) => Totals.Sum(Given(source));

    public static decimal? Sum(this IEnumerable<decimal?> source) => Totals.Sum(Totals.Present(Given(source)));

    public static decimal Sum<T>(this IEnumerable<T> source, Func<T, decimal> selector) =>
        Sum(Select(source, selector));

    public static decimal? Sum<T>(this IEnumerable<T> source, Func<T, decimal?> selector) =>
        Sum(Select(source, selector));

    public static double Average(this IEnumerable<int> source) => Totals.Mean(Given(source)) ?? throw NoElements();

    public static double? Average(this IEnumerable<int?> source) => Totals.Mean(Totals.Present(Given(source)));

    public static double Average<T>(this IEnumerable<T> source, Func<T, int> selector) =>
        Average(Select(source, selector));

    public static double? Average<T>(this IEnumerable<T> source, Func<T, int?> selector) =>
        Average(Select(source, selector));

    public static double Average(this IEnumerable<long> source) => Totals.Mean(Given(source)) ?? throw NoElements();

    public static double? Average(this IEnumerable<long?> source) => Totals.Mean(Totals.Present(Given(source)));

    public static double Average<T>(this IEnumerable<T> source, Func<T, long> selector) =>
        Average(Select(source, selector));

    public static double? Average<T>(this IEnumerable<T> source, Func<T, long?> selector) =>
        Average(Select(source, selector));

    public static float Average(this IEnumerable<float> source) => Totals.Mean(Given(source)) ?? throw NoElements();

    public static float? Average(this IEnumerable<float?> source) => Totals.Mean(Totals.Present(Given(source)));

    public static float Average<T>(this IEnumerable<T> source, Func<T, float> selector) =>
        Average(Select(source, selector));

    public static float? Average<T>(this IEnumerable<T> source, Func<T, float?> selector) =>
        Average(Select(source, selector));

    public static double Average(this IEnumerable<double> source) => Totals.Mean(Given(source)) ?? throw NoElements();

    public static double? Average(this IEnumerable<double?> source) => Totals.Mean(Totals.Present(Given(source)));

    public static double Average<T>(this IEnumerable<T> source, Func<T, double> selector) =>
        Average(Select(source, selector));

    public static double? Average<T>(this IEnumerable<T> source, Func<T, double?> selector) =>
        Average(Select(source, selector));

    public static decimal Average(this IEnumerable<decimal> source) => Totals.Mean(Given(source)) ?? throw NoElements();

    public static decimal? Average(this IEnumerable<decimal?> source) => Totals.Mean(Totals.Present(Given(source)));

    public static decimal Average<T>(this IEnumerable<T> source, Func<T, decimal> selector) =>
        Average(Select(source, selector));

    public static decimal? Average<T>(this IEnumerable<T> source, Func<T, decimal?> selector) =>
        Average(Select(source, selector));

    public static T Min<T>(this IEnumerable<T> source) => Min(source, (IComparer<T>)null);

    public static T Min<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        Picking.Extreme(Given(source), comparer, greatest: false);

    public static TResult Min<T, TResult>(this IEnumerable<T> source, Func<T, TResult> selector) =>
        Min(Select(source, selector));

    public static T MinBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        MinBy(source, keySelector, null);

    public static T MinBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        Picking.ExtremeBy(Given(source), Given(keySelector), comparer, greatest: false);

    public static int Min(this IEnumerable<int> source) => Min<int>(source);

    public static int Min<T>(this IEnumerable<T> source, Func<T, int> selector) => Min(Select(source, selector));

    public static int? Min(this IEnumerable<int?> source) => Min<int?>(source);

    public static int? Min<T>(this IEnumerable<T> source, Func<T, int?> selector) => Min(Select(source, selector));

    public static long Min(this IEnumerable<long> source) => Min<long>(source);

    public static long Min<T>(this IEnumerable<T> source, Func<T, long> selector) => Min(Select(source, selector));

    public static long? Min(this IEnumerable<long?> source) => Min<long?>(source);

    public static long? Min<T>(this IEnumerable<T> source, Func<T, long?> selector) => Min(Select(source, selector));

    public static float Min(this IEnumerable<float> source) => Min<float>(source);

    public static float Min<T>(this IEnumerable<T> source, Func<T, float> selector) => Min(Select(source, selector));

    public static float? Min(this IEnumerable<float?> source) => Min<float?>(source);

    public static float? Min<T>(this IEnumerable<T> source, Func<T, float?> selector) => Min(Select(source, selector));

    public static double Min(this IEnumerable<double> source) => Min<double>(source);

    public static double Min<T>(this IEnumerable<T> source, Func<T, double> selector) => Min(Select(source, selector));

    public static double? Min(this IEnumerable<double?> source) => Min<double?>(source);

    public static double? Min<T>(this IEnumerable<T> source, Func<T, double?> selector) =>
        Min(Select(source, selector));

    public static decimal Min(this IEnumerable<decimal> source) => Min<decimal>(source);

    public static decimal Min<T>(this IEnumerable<T> source, Func<T, decimal> selector) =>
        Min(Select(source, selector));

    public static decimal? Min(this IEnumerable<decimal?> source) => Min<decimal?>(source);

    public static decimal? Min<T>(this IEnumerable<T> source, Func<T, decimal?> selector) =>
        Min(Select(source, selector));

    public static T Max<T>(this IEnumerable<T> source) => Max(source, (IComparer<T>)null);

    public static T Max<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        Picking.Extreme(Given(source), comparer, greatest: true);

    public static TResult Max<T, TResult>(this IEnumerable<T> source, Func<T, TResult> selector) =>
        Max(Select(source, selector));

    public static T MaxBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector) =>
        MaxBy(source, keySelector, null);

    public static T MaxBy<T, TKey>(this IEnumerable<T> source, Func<T, TKey> keySelector, IComparer<TKey> comparer) =>
        Picking.ExtremeBy(Given(source), Given(keySelector), comparer, greatest: true);

    public static int Max(this IEnumerable<int> source) => Max<int>(source);

    public static int Max<T>(this IEnumerable<T> source, Func<T, int> selector) => Max(Select(source, selector));

    public static int? Max(this IEnumerable<int?> source) => Max<int?>(source);

    public static int? Max<T>(this IEnumerable<T> source, Func<T, int?> selector) => Max(Select(source, selector));

    public static long Max(this IEnumerable<long> source) => Max<long>(source);

    public static long Max<T>(this IEnumerable<T> source, Func<T, long> selector) => Max(Select(source, selector));

    public static long? Max(this IEnumerable<long?> source) => Max<long?>(source);

    public static long? Max<T>(this IEnumerable<T> source, Func<T, long?> selector) => Max(Select(source, selector));

    public static float Max(this IEnumerable<float> source) => Max<float>(source);

    public static float Max<T>(this IEnumerable<T> source, Func<T, float> selector) => Max(Select(source, selector));

    public static float? Max(this IEnumerable<float?> source) => Max<float?>(source);

    public static float? Max<T>(this IEnumerable<T> source, Func<T, float?> selector) => Max(Select(source, selector));

    public static double Max(this IEnumerable<double> source) => Max<double>(source);

    public static double Max<T>(this IEnumerable<T> source, Func<T, double> selector) => Max(Select(source, selector));

    public static double? Max(this IEnumerable<double?> source) => Max<double?>(source);

    public static double? Max<T>(this IEnumerable<T> source, Func<T, double?> selector) =>
        Max(Select(source, selector));

    public static decimal Max(this IEnumerable<decimal> source) => Max<decimal>(source);

    public static decimal Max<T>(this IEnumerable<T> source, Func<T, decimal> selector) =>
        Max(Select(source, selector));

    public static decimal? Max(this IEnumerable<decimal?> source) => Max<decimal?>(source);

    public static decimal? Max<T>(this IEnumerable<T> source, Func<T, decimal?> selector) =>
        Max(Select(source, selector));
}
