// List<T>: growing, indexing, enumerating, searching, removing and sorting.
using System;
using System.Collections.Generic;
static class Lists {
    static void Main() {
        long total = 0;
        uint state = 5;
        for (int round = 0; round < 400; round++) {
            var numbers = new List<int>();
            for (int i = 0; i < 5000; i++) { state = state * 1664525 + 1013904223; numbers.Add((int)(state >> 16)); }
            for (int i = 1; i < numbers.Count; i++) numbers[i] ^= numbers[i - 1] & 255;
            var points = new List<(int X, int Y)>();
            foreach (int number in numbers) if (number % 3 == 0) points.Add((number, round));
            foreach (var point in points) total += point.X - point.Y;
            while (numbers.Count > 500) { total += numbers[numbers.Count - 1]; numbers.RemoveAt(numbers.Count - 1); }
            numbers.Sort();
            total += numbers[250] + numbers.IndexOf(numbers[400]);
        }
        Console.WriteLine(total);
    }
}
