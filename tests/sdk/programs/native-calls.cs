// What is pinned, what is copied and what is freed when a call crosses to native code and back.
using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

unsafe class Program
{
    const string C = "libc";

    // With a size of zero, memcpy only gives back the pointer that it gets.
    [DllImport(C, EntryPoint = "memcpy")] static extern nint AddressOf(int[] array, nint none, nuint zero);
    [DllImport(C, EntryPoint = "memcpy")] static extern nint AddressOf(bool[] array, nint none, nuint zero);
    [DllImport(C, EntryPoint = "memcpy")] static extern nint AddressOf(Blittable instance, nint none, nuint zero);
    [DllImport(C, EntryPoint = "memcpy")] static extern nint AddressOf(HandleRef handle, nint none, nuint zero);
    [DllImport(C, EntryPoint = "memcpy")] static extern nint AddressOf(Critical handle, nint none, nuint zero);
    [DllImport(C, EntryPoint = "memcpy", CharSet = CharSet.Unicode)] static extern nint AddressOf(string text, nint none, nuint zero);
    [DllImport(C, EntryPoint = "memcpy")] static extern Critical AsHandle(nint value, nint none, nuint zero);
    [DllImport(C, EntryPoint = "memcpy")] static extern Unary AsDelegate(nint pointer, nint none, nuint zero);

    [DllImport(C, EntryPoint = "memset")] static extern void FillIn(bool[] array, int value, nuint size);
    [DllImport(C, EntryPoint = "memset")] static extern void FillOut([Out] bool[] array, int value, nuint size);
    [DllImport(C, EntryPoint = "memset")] static extern void FillOut([In, Out] char[] array, int value, nuint size);
    [DllImport(C, EntryPoint = "memset")] static extern void FillIn(Flagged instance, int value, nuint size);
    [DllImport(C, EntryPoint = "memset")] static extern void FillOut([In, Out] Flagged instance, int value, nuint size);
    [DllImport(C, EntryPoint = "memset")] static extern void FillOut(ref bool flag, int value, nuint size);
    [DllImport(C, EntryPoint = "memset", CharSet = CharSet.Unicode)] static extern void FillOut(StringBuilder text, int value, nuint size);
    [DllImport(C, EntryPoint = "memcpy")] static extern void Copy(out string to, in nint from, nuint size);
    [DllImport(C, EntryPoint = "memcpy")] static extern void Copy([MarshalAs(UnmanagedType.LPArray, SizeParamIndex = 2, SizeConst = 1)] out byte[] to, in nint from, nuint size);
    [DllImport(C, EntryPoint = "memcpy")] static extern void Copy(byte* to, [MarshalAs(UnmanagedType.LPStruct)] Guid from, nuint size);
    [DllImport(C, EntryPoint = "memcpy")] static extern void Copy(out nint to, in WithCallback from, nuint size);
    [DllImport(C, EntryPoint = "strdup")] static extern string Duplicate(string text);
    [DllImport(C, EntryPoint = "strlen")] static extern int LengthOf([MarshalAs(UnmanagedType.CustomMarshaler, MarshalTypeRef = typeof(Doubling), MarshalCookie = "-")] string text);
    [DllImport(C, EntryPoint = "abs")] static extern short Narrow(int value);
    [DllImport(C, EntryPoint = "abs")] static extern char Letter(char value);
    [DllImport(C, EntryPoint = "abs")] static extern int Refused(object value);
    [DllImport(C, EntryPoint = "abs")] static extern int Refused(Action<int> generic);
    [DllImport(C, EntryPoint = "qsort")] static extern void Sort([In, Out] string[] items, nuint count, nuint size, TextOrder order);
    [DllImport(C)] static extern void qsort(int* items, nuint count, nuint size, delegate* unmanaged<int*, int*, int> order);
    [DllImport(C, SetLastError = true)] static extern double strtod(byte* text, byte** end);
    [DllImport(C, SetLastError = true)] static extern ulong strtoul(byte* text, byte** end, int radix);
    [DllImport(C, SetLastError = true)] static extern nint calloc(nuint count, nuint size);
    [DllImport(C)] static extern byte* strtok(byte* text, string separators);
    [DllImport(C)] static extern byte* strstr(byte* text, string sought);
    [DllImport(C)] static extern byte* strrchr(byte* text, int value);
    [DllImport(C)] static extern void strncpy(byte* to, string from, nuint size);
    [DllImport(C)] static extern void strcat(StringBuilder to, string from);
    [DllImport(C)] static extern int strncasecmp(string left, string right, nuint most);
    [DllImport(C)] static extern nint strerror(int error);
    [DllImport("renamed", EntryPoint = "labs")] static extern long Resolved(long value);

    delegate int Unary(int value);
    delegate int TextOrder(ref string left, in string right);
    delegate bool Describe(string name, bool isBig, [In, Out, MarshalAs(UnmanagedType.LPArray, SizeParamIndex = 3)] int[] items, int count, out string verdict);

    [StructLayout(LayoutKind.Sequential)] class Blittable { public int First; }
    [StructLayout(LayoutKind.Sequential)] class Flagged { public bool Flag; }
    struct WithCallback { public Unary Callback; }
    record struct Triple(long A, double B, long C);

    class Critical() : CriticalHandle(0)
    {
        public override bool IsInvalid => true;
        protected override bool ReleaseHandle() => true;
    }

    class Doubling(string joint) : ICustomMarshaler
    {
        static ICustomMarshaler GetInstance(string cookie) => new Doubling(cookie);
        public nint MarshalManagedToNative(object text) => Marshal.StringToHGlobalAnsi(text + joint + text);
        public object MarshalNativeToManaged(nint native) => null;
        public void CleanUpNativeData(nint native) => Marshal.FreeHGlobal(native);
        public void CleanUpManagedData(object text) { }
        public int GetNativeDataSize() => -1;
    }

    [UnmanagedCallersOnly] static int Descending(int* left, int* right) => *right - *left;
    [UnmanagedCallersOnly] static Triple Swap(sbyte add, Triple given, float scale) => new(given.C + add, given.B * scale, given.A);

    static void Say(string what, object value) => Console.WriteLine($"{what}: {value}");

    static void Main()
    {
        Pinning();
        Copying();
        Callbacks();
        Library();
        foreach (Action call in new Action[] { () => Refused(1), () => Refused(_ => { }) })
        {
            try { call(); }
            catch (Exception error) { Say(error.GetType().Name, error.Message[..29]); }
        }
    }

    static void Pinning()
    {
        int[] numbers = [1];
        bool[] flags = [true];
        string text = new('x', 2);
        var instance = new Blittable();
        fixed (void* number = numbers, flag = flags, letter = text, field = &instance.First)
        {
            Say("pinned", (AddressOf(numbers, 0, 0) == (nint)number, AddressOf(flags, 0, 0) == (nint)flag,
                AddressOf(text, 0, 0) == (nint)letter, AddressOf(instance, 0, 0) == (nint)field));
        }
        Say("null and empty", (AddressOf((int[])null, 0, 0), AddressOf((string)null, 0, 0), AddressOf(new int[0], 0, 0) != 0));
        Say("handles", (AddressOf(new HandleRef(text, 77), 0, 0), AddressOf(AsHandle(78, 0, 0), 0, 0)));
    }

    static void Copying()
    {
        bool[] flags = [false, false];
        FillIn(flags, 1, 8);
        Say("in only", flags[1]);
        FillOut(flags, 1, 5);
        Say("out", flags[1]);
        char[] letters = ['a', 'b', 'c'];
        FillOut(letters, 'z', 2);
        Say("narrow characters", new string(letters));
        var (kept, changed, flag) = (new Flagged(), new Flagged(), false);
        FillIn(kept, 1, 4);
        FillOut(changed, 1, 4);
        FillOut(ref flag, 2, 4);
        Say("classes and flags", (kept.Flag, changed.Flag, flag));
        var builder = new StringBuilder("abc", 8);
        FillOut(builder, 0x41, 2);
        Say("wide builder", string.Join(' ', builder.ToString().Select(it => (int)it)));

        Copy(out string text, Marshal.StringToCoTaskMemUTF8("given"), 8);
        Copy(out byte[] bytes, Marshal.StringToCoTaskMemUTF8("12345678"), 8);
        Say("taken and freed", (text, Convert.ToHexString(bytes), Duplicate("twice ✓")));
        byte* buffer = stackalloc byte[16];
        Copy(buffer, Guid.Parse("00000001-0002-0003-0405-060708090a0b"), 16);
        Say("guid", Convert.ToHexString(new Span<byte>(buffer, 16)));
        Say("custom and narrow", (LengthOf("four"), Narrow(-0x1FFFF), Letter('q')));
    }

    static void Callbacks()
    {
        string[] names = ["wren", "teal", "knot", "avocet"];
        Sort(names, 4, 8, (ref string left, in string right) => string.CompareOrdinal(left, right));
        Say("sorted text", string.Join(' ', names));
        int* items = stackalloc[] { 2, 9, 4 };
        qsort(items, 3, 4, &Descending);
        Say("sorted by a pointer", (items[0], items[1], items[2]));
        delegate* unmanaged<sbyte, Triple, float, Triple> swap = &Swap;
        Say("structs", swap(-3, new(1, 2.5, 30), 2));

        Describe describe = (string name, bool isBig, int[] all, int count, out string verdict) =>
        {
            verdict = $"{name} {isBig} {all.Sum()}";
            all[0] = 100;
            return count > 2;
        };
        var native = (delegate* unmanaged<string, int, int*, int, out string, int>)Marshal.GetFunctionPointerForDelegate(describe);
        Say("marshalled both ways", (native("ö", 256, items, 3, out string said), said, items[0]));
        GC.KeepAlive(describe);

        Unary twice = value => 2 * value;
        Copy(out nint pointer, new WithCallback { Callback = twice }, 8);
        Say("in a struct", (pointer == Marshal.GetFunctionPointerForDelegate(twice), (object)AsDelegate(pointer, 0, 0) == (object)twice));
        long total = 0;
        for (int i = 0; i < 1000; i++)
        {
            int own = i;
            Unary add = value => value + own;
            total += ((delegate* unmanaged<int, int>)Marshal.GetFunctionPointerForDelegate(add))(1);
            GC.KeepAlive(add);
            if (i % 100 == 0) GC.Collect();
        }
        Say("many delegates", total);
    }

    static void Library()
    {
        nint library = NativeLibrary.Load("libc.so.6"), abs = NativeLibrary.GetExport(library, "abs");
        Unary viaDelegate = Marshal.GetDelegateForFunctionPointer<Unary>(abs);
        Say("exports", (((delegate* unmanaged[Cdecl]<int, int>)abs)(-4), viaDelegate(-5), Marshal.GetFunctionPointerForDelegate(viaDelegate) == abs));
        Say("absent", (NativeLibrary.TryLoad("libnowhere.so", out _), NativeLibrary.TryGetExport(library, "no_such_function", out _)));
        NativeLibrary.SetDllImportResolver(typeof(Program).Assembly, (name, _, _) => name == "renamed" ? library : 0);
        Say("resolved", Resolved(-1L << 40));

        foreach (string number in new[] { " 1.5e3x", "-.5", "1e", "1e999", "-inFin", "e5", "1e-320", "-1", "0x", "18446744073709551616" })
        {
            fixed (byte* text = Encoding.ASCII.GetBytes(number + "\0"))
            {
                byte* end;
                var asFloat = (strtod(text, &end), end - text, Marshal.GetLastPInvokeError());
                Say(number, (asFloat, strtoul(text, &end, 0), end - text, Marshal.GetLastPInvokeError()));
            }
        }
        Say("too much", (calloc(nuint.MaxValue, 2), Marshal.GetLastPInvokeError(), Marshal.PtrToStringUTF8(strerror(12))));

        byte* line = stackalloc byte[16];
        strncpy(line, ",a,,bc,a", 16);
        Say("found", (strstr(line, "bc") - line, strrchr(line, 'a') - line, strstr(line, "x") == null, line[15]));
        for (byte* token = strtok(line, ","); token != null; token = strtok(null, ",")) Say("token", token - line);
        var builder = new StringBuilder("head", 16);
        strcat(builder, "+tail");
        Say("text", (builder, strncasecmp("HEADER", "heady", 4), Math.Sign(strncasecmp("HEADER", "heady", 5))));
    }
}
