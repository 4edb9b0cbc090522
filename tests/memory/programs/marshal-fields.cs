// The native form of each kind of field, the hints that it refuses, and the layout of classes that inherit.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

struct Stamp { public DateTime Value; public override string ToString() => Value.ToString("O"); }
struct Money { [MarshalAs(UnmanagedType.Currency)] public decimal Value; public override string ToString() => $"{Value}"; }
struct Text { [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 4)] public string Value; public override string ToString() => Value; }
struct Letters { [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public char[] Value; public override string ToString() => new(Value); }
struct Flags { [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2, ArraySubType = UnmanagedType.U1)] public bool[] Value; }
struct Numbers { [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2, ArraySubType = UnmanagedType.U1)] public int[] Value; }
[InlineArray(3)] struct Three { public bool Value; }
struct Optional { public int? Value; }
struct Callback { public Action Value; }

struct WideBool { [MarshalAs(UnmanagedType.I4)] public bool Value; }
struct Anything { public object Value; }
struct Nested { public Anything Value; }
struct Tuple { public (int, int) Value; }
struct Loose { public int[] Value; }
struct Empty { [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 0)] public string Value; }

[StructLayout(LayoutKind.Sequential)] class Parent { public int A = 1; public byte B = 2; private byte _hidden; }
[StructLayout(LayoutKind.Sequential)] class Child : Parent { public new byte A = 3; }
[StructLayout(LayoutKind.Explicit)] class Placed { [FieldOffset(12)] public long A = 4; }
[StructLayout(LayoutKind.Explicit)] class PlacedChild : Placed { [FieldOffset(4)] public int B = 5; }
[StructLayout(LayoutKind.Explicit)] class ConvertedChild : Placed { [FieldOffset(4)] public bool B = true; }
[StructLayout(LayoutKind.Sequential)] class Endless { public Endless Next; }
struct Holder { public Parent Value; }
struct Announced { public int Value; public Announced() => Console.WriteLine("constructed"); }

static unsafe class Program
{
    static readonly byte* Block = (byte*)NativeMemory.Alloc(128);

    static void Show(Func<object> action)
    {
        try
        {
            Console.WriteLine(action());
        }
        catch (Exception error)
        {
            Console.WriteLine(error.GetType().Name + ": " + error.Message);
        }
    }

    static void Write(object value) => Show(() =>
    {
        NativeMemory.Fill(Block, 128, 0xCC);
        Marshal.StructureToPtr(value, (nint)Block, false);
        return Convert.ToHexString(new ReadOnlySpan<byte>(Block, Marshal.SizeOf(value) + 1));
    });

    static void Read<T>(byte[] bytes) => Show(() =>
    {
        bytes.CopyTo(new Span<byte>(Block, 128));
        return Marshal.PtrToStructure<T>((nint)Block).ToString().Replace('\0', '0');
    });

    static void Refuse<T>() where T : new()
    {
        Show(() => Marshal.SizeOf<T>());
        Write(new T());
    }

    static void Main()
    {
        DateTime[] moments = [default, new(99, 12, 31), new(100, 1, 1), new(1899, 12, 29, 6, 0, 0), DateTime.MaxValue];
        foreach (DateTime moment in moments) Write(new Stamp { Value = moment });
        foreach (double days in new[] { 0, -0.5, -1.25, 10.5, -657435, 2958465.9999999999, double.NaN })
            Read<Stamp>(BitConverter.GetBytes(days));
        Show(() => Marshal.SizeOf<DateTime>());

        foreach (decimal amount in new[] { 0.00005m, 0.00015m, -1.5m, 922337203685477.5808m }) Write(new Money { Value = amount });
        foreach (long units in new[] { 0, 15000, long.MinValue }) Read<Money>(BitConverter.GetBytes(units));

        foreach (string text in new[] { null, "abcdef", "\u00e9\u00e9", "ab\U0001F600" })
        {
            Write(new Text { Value = text });
            Write(new Letters { Value = text?.ToCharArray() });
        }
        Read<Text>("abcdef"u8.ToArray());
        Read<Letters>([0xC3, 0xA9, 0x61, 0xC3]);

        var three = new Three();
        three[2] = true;
        Write(three);
        Write(new Flags { Value = [true, false] });
        Write(new Numbers { Value = [1, 2, 3] });
        Write(new Optional { Value = 5 });
        Write(new Callback());

        Refuse<WideBool>();
        Refuse<Anything>();
        Refuse<Nested>();
        Refuse<Tuple>();
        Refuse<Loose>();
        Refuse<Empty>();
        Show(() => Marshal.SizeOf<Endless>());

        Write(new Child());
        Write(new PlacedChild());
        Write(new ConvertedChild());
        Write(new Holder());
        Write(new Holder { Value = new Child() });
        Show(() => Marshal.OffsetOf<Child>("A") + " " + Marshal.OffsetOf<Child>("B") + " " + Marshal.OffsetOf<PlacedChild>("B"));
        Show(() => Marshal.OffsetOf<Child>("_hidden"));
        Read<Announced>([1, 0, 0, 0]);
        NativeMemory.Free(Block);
    }
}
