// Native blocks that are allocated and freed.
using System;
using System.Runtime.InteropServices;
static class Blocks {
    static void Main() {
        long sum = 0;
        for (int i = 0; i < 2000000; i++) {
            IntPtr block = Marshal.AllocHGlobal(16 + (i & 63));
            Marshal.WriteInt32(block, i);
            sum += Marshal.ReadInt32(block);
            Marshal.FreeHGlobal(block);
        }
        Console.WriteLine(sum);
    }
}
