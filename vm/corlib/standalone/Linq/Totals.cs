using System.Collections.Generic;

namespace System.Linq;

/// <summary>Folds, sums and means.</summary>
internal static class Totals
{
    public static T Aggregate<T>(IEnumerable<T> source, Func<T, T, T> func)
    {
        using var items = source.GetEnumerator();
        if (!items.MoveNext()) throw LinqErrors.NoElements();
        T total = items.Current;
        while (items.MoveNext()) total = func(total, items.Current);
        return total;
    }

    public static TTotal Aggregate<T, TTotal>(IEnumerable<T> source, TTotal total, Func<TTotal, T, TTotal> func)
    {
        foreach (T item in source) total = func(total, item);
        return total;
    }

    public static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct
    {
        foreach (T? item in source)
        {
            if (item.HasValue) yield return item.GetValueOrDefault();
        }
    }

    public static int Sum(IEnumerable<int> source) => Add<int, int, Ints>(source, out _);
    public static long Sum(IEnumerable<long> source) => Add<long, long, Longs>(source, out _);
    public static float Sum(IEnumerable<float> source) => (float)Add<float, double, Floats>(source, out _);
    public static double Sum(IEnumerable<double> source) => Add<double, double, Doubles>(source, out _);
    public static decimal Sum(IEnumerable<decimal> source) => Add<decimal, decimal, Decimals>(source, out _);

    // A mean is null when there are no elements.

    public static double? Mean(IEnumerable<int> source) =>
        Divide(Add<int, long, WideInts>(source, out long count), count);

    public static double? Mean(IEnumerable<long> source) =>
        Divide(Add<long, long, Longs>(source, out long count), count);

    public static float? Mean(IEnumerable<float> source) =>
        (float?)Divide(Add<float, double, Floats>(source, out long count), count);

    public static double? Mean(IEnumerable<double> source) =>
        Divide(Add<double, double, Doubles>(source, out long count), count);

    public static decimal? Mean(IEnumerable<decimal> source)
    {
        decimal sum = Add<decimal, decimal, Decimals>(source, out long count);
        return count == 0 ? null : sum / count;
    }

    private static double? Divide(double sum, long count) => count == 0 ? null : sum / count;

    private static TSum Add<T, TSum, TAdder>(IEnumerable<T> source, out long count)
        where TAdder : struct, IAdder<T, TSum>
    {
        TAdder adder = default;
        TSum sum = default;
        if (source is T[] array)
        {
            foreach (T item in array) sum = adder.Add(sum, item);
            count = array.Length;
            return sum;
        }
        count = 0;
        foreach (T item in source)
        {
            sum = adder.Add(sum, item);
            count++;
        }
        return sum;
    }

    private interface IAdder<T, TSum> { TSum Add(TSum sum, T item); }

    private struct Ints : IAdder<int, int> { public int Add(int sum, int item) => checked(sum + item); }

    private struct WideInts : IAdder<int, long> { public long Add(long sum, int item) => sum + item; }

    private struct Longs : IAdder<long, long> { public long Add(long sum, long item) => checked(sum + item); }

    private struct Floats : IAdder<float, double> { public double Add(double sum, float item) => sum + item; }

    private struct Doubles : IAdder<double, double> { public double Add(double sum, double item) => sum + item; }

    private struct Decimals : IAdder<decimal, decimal> { public decimal Add(decimal sum, decimal item) => sum + item; }
}
