// A struct's default Equals and GetHashCode.
using System;
struct Cell { public int Row, Column; public long Weight; }
static class Structs {
    static void Main() {
        int agreements = 0;
        for (int i = 0; i < 1000000; i++) {
            Cell one = new Cell { Row = i, Column = 3, Weight = 7 }, other = one;
            other.Row &= ~1;
            if (one.Equals(other) && one.GetHashCode() == other.GetHashCode()) agreements++;
        }
        Console.WriteLine(agreements);
    }
}
