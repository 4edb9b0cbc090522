// Methods that the compiler takes apart, and a statement whose text could steer a terminal.
using System;
using System.Collections.Generic;

namespace Shop;

static unsafe class Till<T>
{
    public static class Drawer
    {
        public static int Sum(int[] coins)
        {
            int total = 0;
            fixed (int* first = coins)
            {
                for (int index = 0; index < coins.Length; index++) total += first[index];
            }
            return total;
        }
    }

    public static Func<int> Open(int start)
    {
        static IEnumerable<int> Count() { yield return 1; }
        Count();
        return () => start;
    }

    public static Func<int> Open() => () => 0;

    public static Func<int> OpenLate() => () => 1;

    static extern void Unwritten();
}

static class Program
{
    static int Extra(__arglist) => Extra(__arglist(1.5));

    static void Main() => Console.WriteLine(Till<int>.Drawer.Sum([1, 2, 3]) /* [2J */);
}
