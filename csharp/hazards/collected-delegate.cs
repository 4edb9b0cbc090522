// Native code gets a function pointer, and nothing keeps the delegate behind it alive.
//
// The fix: keep the delegate in a variable, and call GC.KeepAlive on it after qsort.

using System.Runtime.InteropServices;

unsafe
{
    int* numbers = stackalloc int[] { 3, 1, 2 };
    qsort(numbers, 3, sizeof(int), Marshal.GetFunctionPointerForDelegate(new Comparer(Ascending)));

    static int Ascending(int* left, int* right) => *left - *right;

    [DllImport("libc")]
    static extern void qsort(int* first, nuint count, nuint size, nint compare);
}

unsafe delegate int Comparer(int* left, int* right);

// expect: collected-delegate
