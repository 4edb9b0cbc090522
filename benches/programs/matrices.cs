// Allocation of small arrays of rank 2.
using System;
static class Matrices {
    static void Main() {
        long sum = 0;
        for (int i = 0; i < 2000000; i++) {
            var cells = new int[2 + (i & 1), 3];
            cells[1, 2] = i;
            sum += cells[1, 2] + cells.Length;
        }
        Console.WriteLine(sum);
    }
}
