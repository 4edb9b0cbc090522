// Iterators, closures, delegates and LINQ.
using System;
using System.Collections.Generic;
using System.Linq;
static class Iterators {
    static IEnumerable<int> Count(int limit) { for (int i = 0; i < limit; i++) yield return i; }
    static IEnumerable<T> Keep<T>(IEnumerable<T> items, Func<T, bool> test) { foreach (T item in items) if (test(item)) yield return item; }
    static Func<int, int> Then(Func<int, int> first, Func<int, int> second) => x => second(first(x));
    static void Main() {
        long total = 0;
        for (int round = 1; round <= 100; round++) {
            int step = round;
            Func<int, int> change = Then(x => x + step, x => x * 3 & 1023);
            Action<int> add = x => total += x;
            foreach (int item in Keep(Count(15000), x => x % 3 != 0)) add(change(item));
            total += Enumerable.Range(0, 10000).Where(x => (x & 1) == 0).Select(change).Sum();
        }
        Console.WriteLine(total);
    }
}
