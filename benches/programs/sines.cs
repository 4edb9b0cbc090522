// Math.Sin and Math.Cos, over many turns.
using System;
static class Sines {
    static void Main() {
        double sum = 0;
        for (int i = 0; i < 3000000; i++) sum += Math.Sin(i * 0.001) + Math.Cos(i * 0.37);
        Console.WriteLine((long)(sum * 1000));
    }
}
