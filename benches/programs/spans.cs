// Spans over arrays and the stack: slicing, a histogram and an insertion sort.
using System;
static class Spans {
    static int Sum(ReadOnlySpan<int> items) { int sum = 0; foreach (int item in items) sum += item; return sum; }
    static void Sort(Span<int> items) {
        for (int i = 1; i < items.Length; i++) {
            int item = items[i], j = i - 1;
            for (; j >= 0 && items[j] > item; j--) items[j + 1] = items[j];
            items[j + 1] = item;
        }
    }
    static int Commonest(ReadOnlySpan<int> items) {
        Span<int> counts = stackalloc int[16];
        counts.Clear();
        for (int i = 0; i < items.Length; i++) counts[items[i] & 15]++;
        int best = 0;
        for (int i = 1; i < counts.Length; i++) if (counts[i] > counts[best]) best = i;
        return best;
    }
    static void Main() {
        var data = new int[4096];
        uint state = 9;
        long total = 0;
        for (int round = 0; round < 150; round++) {
            Span<int> all = data;
            for (int i = 0; i < all.Length; i++) { state = state * 1664525 + 1013904223; all[i] = (int)(state >> 20); }
            for (int start = 0; start < all.Length; start += 32) {
                Span<int> part = all.Slice(start, 32);
                Sort(part);
                part.Slice(0, 8).CopyTo(part.Slice(24));
                total += Sum(part) + Commonest(part);
            }
        }
        Console.WriteLine(total);
    }
}
