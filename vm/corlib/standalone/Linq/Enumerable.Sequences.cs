using System.Collections;
using System.Collections.Generic;
using System.Numerics;

namespace System.Linq;

// This part counts in any kind of number.
public static partial class Enumerable
{
    public static IEnumerable<T> InfiniteSequence<T>(T start, T step) where T : IAdditionOperators<T, T, T>
    {
        for (T next = start; ; next += step) yield return next;
    }

    public static IEnumerable<T> Sequence<T>(T start, T endInclusive, T step) where T : INumber<T>
    {
        if (T.IsNaN(start) || T.IsNaN(endInclusive) || T.IsNaN(step))
            throw CollectionErrors.OutOfRange(
                T.IsNaN(start) ? nameof(start) : T.IsNaN(endInclusive) ? nameof(endInclusive) : nameof(step));
        if (start == endInclusive) return Repeat(start, 1);
        if (T.IsZero(step)) throw CollectionErrors.OutOfRange(nameof(step));
        bool rises = T.IsPositive(step);
        return rises == start < endInclusive ? Count() : throw CollectionErrors.OutOfRange(nameof(endInclusive));

        IEnumerable<T> Count()
        {
            for (T last = start; ; last += step)
            {
                yield return last;
                T next = last + step;
                if (rises ? next <= last || next > endInclusive : next >= last || next < endInclusive) break;
            }
        }
    }
}
