// Edge arguments across the library: styles and formats, closed streams, untyped interfaces and default values.
using System;
using System.Buffers;
using System.Buffers.Text;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;

struct Seven
{
    public int Value;

    public Seven() => Value = 7;
}

static class Program
{
    static void Show(Func<object> action, [CallerArgumentExpression(nameof(action))] string source = "")
    {
        Console.Write(source["() => ".Length..] + " = ");
        try
        {
            Console.WriteLine(action());
        }
        catch (Exception error)
        {
            Console.WriteLine(error.GetType().Name + ": " + error.Message);
        }
    }

    static T Closed<T>(T resource) where T : IDisposable
    {
        resource.Dispose();
        return resource;
    }

    static string After<T>(T value, Action<T> change)
    {
        change(value);
        return value is IEnumerable items ? string.Join(",", items.Cast<object>()) : "done";
    }

    static T SumTo<T>(int count) where T : INumberBase<T>
    {
        T sum = T.Zero;
        for (int i = 1; i <= count; i++) sum += T.CreateChecked(i);
        return sum;
    }

    static void Dates()
    {
        Show(() => DateTime.Parse("2024-02-29", null, DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal));
        Show(() => DateTime.Parse("12:30", null, DateTimeStyles.NoCurrentDateDefault));
        Show(() => DateTime.ParseExact("2024 - 02", "yyyy-MM", null, DateTimeStyles.AllowInnerWhite));
        Show(() => DateTime.TryParseExact("12:30", "'x", null, default, out _));
        Show(() => DateTime.TryParseExact("", "FFF", null, default, out _));
        Show(() => DateTime.TryParseExact("12:30", (string[])null, null, default, out _));
        Show(() => DateTime.TryParse("9999-12-31T23:00-05:00", out _));
        Show(() => DateTimeOffset.Parse("0001-01-01T01:00+05:00"));
        Show(() => DateOnly.Parse("2024-02-29T13:04:05"));
        Show(() => DateTime.FromBinary(long.MaxValue));
        Show(() => DateTimeOffset.Parse("2024-02-29", null, DateTimeStyles.NoCurrentDateDefault));
        Show(() => DateTimeOffset.UnixEpoch.ToString("U"));
        Show(() => DateOnly.TryParse("12:30", out _));
        Show(() => DateOnly.Parse("2024-02-29", null, DateTimeStyles.AdjustToUniversal));
        Show(() => TimeOnly.Parse("2024-02-29"));
    }

    static void Streams()
    {
        Show(() => After(new MemoryStream(), source => source.CopyTo(new MemoryStream([1], writable: false))));
        Show(() => After(new MemoryStream(), source => source.CopyTo(Closed(new MemoryStream()))));
        Show(() => new MemoryStream([1]).Seek(long.MaxValue, SeekOrigin.End));
        Show(() => new BufferedStream(new MemoryStream(), 0));
        Show(() => new BinaryReader(new MemoryStream()).Read(new byte[2], 1, 2));
        Show(() => new BinaryReader(new MemoryStream(Enumerable.Repeat((byte)1, 16).ToArray())).ReadDecimal());
        Show(() => Closed(new StreamReader(new MemoryStream())).Read([], 0, 0));
    }

    static void Collections()
    {
        var sevens = new Seven[2, 2];
        sevens.Initialize();
        Show(() => sevens[1, 1].Value);
        Show(() => ((IList)ImmutableArray.Create(1, 2)).IndexOf(2));
        Show(() => StructuralComparisons.StructuralEqualityComparer.Equals(ImmutableArray.Create(1), ImmutableArray.Create(1)));
        Show(() => default(ImmutableArray<int>).ToArray());
        Show(() => ImmutableArray.Create(1).AddRange((int[])null));
        Show(() => ImmutableArray.Create(1, 2, 3).RemoveAll(item => After(item, Console.Write) != null).Length);
        Show(() => After<IList>(new List<int>(), list => list.Add(DayOfWeek.Monday)));
        Show(() => After(new int[2], array => new Stack(new object[] { 1, null }).CopyTo(array, 0)));
        Show(() => After(new int[1, 1], items => Array.Sort(new int[1], items)));
        Show(() => new ReadOnlySequence<int>(null, 0, 0));
    }

    static void TextAndNumbers()
    {
        foreach (ReadOnlySpan<char> line in "first\r\nsecond".AsSpan().EnumerateLines()) Console.WriteLine(line.Length);
        Show(() => Guid.TryParseExact("x", "G", out _));
        Show(() => Guid.Parse("00112233-4455-6677-8899-aabbccddeefg"));
        Show(() => Guid.Parse("{0x1, 0x2, 0x3, {0x4,0x5,0x6,0x7,0x8,0x9,0xa,0xb}}"));
        Show(() => Version.Parse("A"));
        Show(() => ((IFormattable)new Version(1, 2)).ToString("x", null));
        Show(() => Utf8Formatter.TryFormat(true, new byte[8], out _, 'N'));
        Show(() => StandardFormat.Parse("D1000"));
        Show(() => Encoding.UTF8.GetDecoder().GetChars([1], 0, 0, null, 0));
        Show(() => Encoding.Unicode.GetBytes("a", -1, 0, [], 0));
        Show(() => ((string)null).AsSpan(..).Length);
        Show(() => string.Format(null, (CompositeFormat)null, 1));
        Show(() => double.ConvertToInteger<byte>(-1));
        Show(() => Complex.Sqrt(new Complex(1e308, -1e308)).ToString("G10"));
        Show(() => SumTo<Complex>(4));
        Show(() => Activator.CreateInstance(typeof(Action)));
        Show(() => typeof(delegate*<void>).IsPointer);
    }

    static void Main()
    {
        Dates();
        Streams();
        Collections();
        TextAndNumbers();
    }
}
