// Methods that outlive their drafts, and the parts of .NET that cilvm replaces for speed.
using System;
using System.Buffers;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Unicode;

IShape[] shapes = [new Square(3), new Strip(4), new Square(5)];
long total = 0;
for (int i = 0; i < 3000; i++) total += shapes[i % 3].Area() + Depth(i % 7);
Console.WriteLine($"{total} {Depth(2000)}");

string[] texts = ["", "aé€😀", "a\uD83D", "\uDE00a", "\uD83Da", new string('é', 65537) + "😀" + new string('a', 70000)];
foreach (string text in texts)
{
    foreach (int room in new[] { 0, 2, 7, 10, 131077, 300000 })
    {
        var bytes = new byte[room];
        OperationStatus status = Utf8.FromUtf16(text, bytes, out int read, out int written, false, isFinalBlock: false);
        Console.Write($"{status} {read} {written} {bytes.Sum(it => it)}; ");
    }
    Console.WriteLine(Encoding.UTF8.GetBytes(text).Length);
}

int[] rented = ArrayPool<int>.Shared.Rent(17);
ArrayPool<int>.Shared.Return(rented);
Console.WriteLine($"{rented.Length} {rented == ArrayPool<int>.Shared.Rent(32)} {ArrayPool<int>.Shared.Rent(0).Length}");
Attempt(() => ArrayPool<int>.Shared.Return(new int[20]));

Stream output = Console.OpenStandardOutput();
output.Write("bytes\n"u8);
Attempt(() => output.Seek(0, SeekOrigin.Begin));
output.Dispose();
Attempt(() => output.Write(new byte[1], 0, 1));

static int Depth(int left) => left == 0 ? 0 : 1 + Depth(left - 1);

static void Attempt(Action action)
{
    try
    {
        action();
    }
    catch (Exception error)
    {
        Console.WriteLine($"{error.GetType().Name}: {error.Message}");
    }
}

interface IShape
{
    int Area();
}

record Square(int Side) : IShape
{
    public int Area() => Side * Side;
}

struct Strip(int length) : IShape
{
    public int Area() => length;
}
