// Types whose native form differs from their managed one.
using System;
using System.Runtime.InteropServices;

struct Flags { public byte Kind; public bool Wide; public char Letter; public short Count; }

[StructLayout(LayoutKind.Sequential, Pack = 1, CharSet = CharSet.Unicode)]
struct Packed
{
    [MarshalAs(UnmanagedType.I1)] public bool Small;
    public char Letter;
    [MarshalAs(UnmanagedType.U1)] public char Narrow;
    [MarshalAs(UnmanagedType.Bool)] public bool Wide;
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 3)] public string Name;
}

struct Record
{
    [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 5)] public string Name;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 3)] public short[] Numbers;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2, ArraySubType = UnmanagedType.U1)] public bool[] Bits;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public Flags[] Nested;
    public Weekday Day;
}

struct Texts
{
    public byte Kind;
    public string Plain;
    [MarshalAs(UnmanagedType.LPWStr)] public string Wide;
    [MarshalAs(UnmanagedType.LPStr)] public string Narrow;
    [MarshalAs(UnmanagedType.BStr)] public string Counted;
}

enum Weekday : byte { First = 1 }

[StructLayout(LayoutKind.Explicit, Size = 13)]
struct Union { [FieldOffset(0)] public bool Flag; [FieldOffset(1)] public byte Second; [FieldOffset(6)] public char Letter; }

[StructLayout(LayoutKind.Sequential)] class Point { public int X; public byte Y; }
[StructLayout(LayoutKind.Sequential)] class Labelled : Point { public bool Seen; public string Label; }
struct Line { public byte Kind; public Point From; }
struct LooseArray { public int[] Numbers; }
class Unordered { public int X; }
struct HoldsUnordered { public Unordered Inner; }

static unsafe class Program
{
    static readonly nint block = Marshal.AllocHGlobal(200);

    static void Try(string what, Func<object> action)
    {
        try { Console.WriteLine($"{what}: {action()}"); }
        catch (Exception e) { Console.WriteLine($"{what}: {e.GetType().Name}: {e.Message}"); }
    }

    static void Layout<T>(params string[] fields) =>
        Try(typeof(T).Name, () => $"{Marshal.SizeOf<T>()} bytes, at {string.Join(" ", Array.ConvertAll(fields, Marshal.OffsetOf<T>))}");

    static string Bytes<T>(T value)
    {
        NativeMemory.Clear((void*)block, 200);
        Marshal.StructureToPtr(value, block, false);
        return Convert.ToHexString(new Span<byte>((void*)block, Marshal.SizeOf(value)));
    }

    static T Back<T>(T value)
    {
        Bytes(value);
        T copy = Marshal.PtrToStructure<T>(block);
        Marshal.DestroyStructure<T>(block);
        return copy;
    }

    static void Main()
    {
        Layout<Flags>("Wide", "Letter", "Count");
        Layout<Packed>("Letter", "Narrow", "Wide", "Name");
        Layout<Record>("Numbers", "Bits", "Nested", "Day");
        Layout<Texts>("Plain", "Counted");
        Layout<Union>("Letter");
        Layout<Point>("Y");
        Layout<Labelled>("Seen", "Label");
        Layout<Line>("From");
        Layout<Unordered>();
        Layout<HoldsUnordered>();
        Layout<LooseArray>();

        var flags = new Flags { Kind = 7, Wide = true, Letter = 'a', Count = -2 };
        Try("flags", () => $"{Bytes(flags)} {Back(flags).Wide} {Back(flags).Letter}");
        var packed = new Packed { Small = true, Letter = 'Ω', Narrow = 'b', Name = "long" };
        Try("packed", () => $"{Bytes(packed)} {Back(packed).Name}");
        var record = new Record { Name = "abcdefg", Numbers = [1, 2, 3, 4], Bits = [false, true], Nested = [flags, default], Day = Weekday.First };
        Try("record", () => $"{Bytes(record)} {Back(record).Name} {Back(record).Numbers.Length} {Back(record).Nested[0].Count}");
        Try("empty record", () => $"{Bytes(new Record())} '{Back(new Record()).Name}' {Back(new Record()).Bits.Length}");
        Try("short array", () => Bytes(new Record { Numbers = [1] }));
        Try("full name", () => { Marshal.Copy("vwxyz!"u8.ToArray(), 0, block, 6); return Marshal.PtrToStructure<Record>(block).Name; });
        Texts texts = Back(new Texts { Plain = "añb", Wide = "Ω", Counted = "a\0b" });
        Try("texts", () => $"{texts.Plain} {texts.Wide} {texts.Narrow == null} {texts.Counted.Length}");
        Try("class", () => $"{Bytes(new Point { X = 1, Y = 2 })} {Back(new Labelled { X = 3, Label = "here" }).Label}");
        Try("inner class", () => $"{Bytes(new Line { From = new Point { X = 9 } })} {Back(new Line()).From != null}");
        Try("into an object", () => { var point = new Point(); Bytes(new Point { X = 5 }); Marshal.PtrToStructure(block, point); return point.X; });
        Try("into a box", () => { Marshal.PtrToStructure(block, (object)flags); return null; });
        Try("null", () => Marshal.PtrToStructure<Point>(0) == null);
        Try("writing an automatic class", () => Bytes(new Unordered()));
        Try("reading one", () => Marshal.PtrToStructure<Unordered>(block));
        Try("destroying one", () => { Marshal.DestroyStructure<Unordered>(block); return null; });
    }
}
