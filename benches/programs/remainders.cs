// The remainder of floats.
using System;
static class Remainders {
    static void Main() {
        double sum = 0;
        for (int i = 1; i < 5000000; i++) sum += i * 1.37 % 360.0 + (float)i % 7.5f;
        Console.WriteLine((long)sum);
    }
}
