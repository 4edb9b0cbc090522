// build: -target:library -debug-
using System;
using System.Runtime.CompilerServices;

public static unsafe class Store
{
    public static int* First(Func<int[]> make) => (int*)Unsafe.AsPointer(ref make()[0]);
}
