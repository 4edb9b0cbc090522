// What objects and structs do for Equals and GetHashCode when they do not say.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

struct Packed { public int Row, Column; public DayOfWeek Day; public short Low; public char Mark; }
struct Gapped { public byte Flag; public long Weight; }
struct Trailing { public long Weight; public byte Flag; }
struct Floating { public double Value; }
struct Empty { }
[StructLayout(LayoutKind.Explicit, Size = 8)]
struct Overlaid { [FieldOffset(0)] public short A; [FieldOffset(0)] public short B; [FieldOffset(4)] public int C; }

static unsafe class DefaultEquality
{
    static void Compare(string name, object left, object right) =>
        Console.WriteLine($"{name}: {left.Equals(right)} {!left.Equals(right) || left.GetHashCode() == right.GetHashCode()}");

    static void Main()
    {
        var packed = new Packed { Row = 1, Column = 2, Day = DayOfWeek.Friday, Mark = 'x' };
        Compare("same", packed, packed);
        Compare("first", packed, packed with { Row = 0 });
        Compare("last", packed, packed with { Mark = '\u0178' });
        Compare("empty", new Empty(), new Empty());
        Compare("zeros", new Floating { Value = 0.0 }, new Floating { Value = -0.0 });

        Gapped gapped = default;
        ((byte*)&gapped)[3] = 9;
        Compare("gap", gapped, default(Gapped));
        Trailing trailing = default;
        ((byte*)&trailing)[12] = 9;
        Compare("tail", trailing, default(Trailing));
        Overlaid overlaid = default;
        ((byte*)&overlaid)[2] = 9;
        Compare("overlaid", overlaid, default(Overlaid));

        object hashedFirst = new(), lockedFirst = new();
        int early = hashedFirst.GetHashCode(), late;
        lock (hashedFirst) Console.WriteLine(hashedFirst.GetHashCode() == early);
        lock (lockedFirst) late = lockedFirst.GetHashCode();
        GC.Collect();
        Console.WriteLine(hashedFirst.GetHashCode() == early && lockedFirst.GetHashCode() == late);
        Console.WriteLine(early != 0 && late != 0 && early != late);
        Console.WriteLine(RuntimeHelpers.GetHashCode("literal") == RuntimeHelpers.GetHashCode("literal"));
        Console.WriteLine(RuntimeHelpers.GetHashCode(null));
    }
}
