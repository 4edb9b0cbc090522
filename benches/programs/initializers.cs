// Arrays that are made from constant data.
using System;
static class Initializers {
    static void Main() {
        long sum = 0;
        for (int i = 0; i < 3000000; i++) {
            int[] primes = { 2, 3, 5, 7, 11, 13, 17, 19 };
            sum += primes[i & 7];
        }
        Console.WriteLine(sum);
    }
}
