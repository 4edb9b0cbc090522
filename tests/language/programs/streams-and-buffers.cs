// Streams in memory and on the console, encoders, and the helpers for UTF-8 and for sequences of buffers.
using System;
using System.Buffers;
using System.Buffers.Text;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Unicode;

var stream = new MemoryStream();
using (var writer = new BinaryWriter(stream, Encoding.UTF8, leaveOpen: true))
{
    writer.Write(true); writer.Write((short)-2); writer.Write(3.5); writer.Write("añ😀"); writer.Write('é'); writer.Write(1.10m);
    writer.Write7BitEncodedInt(-300);
}
Show(Convert.ToHexString(stream.ToArray()), stream.Length, stream.Capacity, stream.Seek(0, SeekOrigin.Begin));
using (var reader = new BinaryReader(stream))
{
    Show(reader.ReadBoolean(), reader.ReadInt16(), reader.ReadDouble(), reader.ReadString(), reader.PeekChar(), reader.ReadChar());
    Show(reader.ReadDecimal(), reader.Read7BitEncodedInt(), reader.ReadBytes(4).Length, Try(() => reader.ReadInt32()));
}
Show(Try(() => stream.Position), stream.CanRead, stream.ToArray().Length);
var bounded = new MemoryStream(new byte[8], 2, 4) { Position = 3 };
Show(Try(() => { bounded.Write([1, 2]); return 0; }), Try(() => bounded.GetBuffer()), Try(() => bounded.Seek(-9, SeekOrigin.End)), Try(() => bounded.Read([], 0, 1)));
var sparse = new MemoryStream { Position = 300 };
sparse.WriteByte(7);
sparse.SetLength(600);
Show(sparse.Length, sparse.Capacity, sparse.Position, sparse.ToArray().Sum(b => b));

foreach (Encoding encoding in new[] { Encoding.UTF8, Encoding.Unicode, Encoding.BigEndianUnicode, Encoding.UTF32 })
{
    var text = new MemoryStream();
    using (var writer = new StreamWriter(text, encoding)) for (int i = 0; i < 200; i++) writer.WriteLine($"{i} ü😀\r");
    using var reader = new StreamReader(new MemoryStream(text.ToArray()));
    Show(text.ToArray().Length, reader.ReadLine(), (char)reader.Peek(), reader.ReadToEnd().Sum(c => c), reader.EndOfStream, reader.CurrentEncoding.WebName);
}
Decoder decoder = Encoding.UTF8.GetDecoder();
var chars = new char[4];
Show([.. "é😀"u8.ToArray().Append((byte)0xE2).Select(b => (object)decoder.GetChars([b], chars, flush: false)), decoder.GetChars([], chars, flush: true)]);
Encoder encoder = Encoding.UTF8.GetEncoder();
var bytes = new byte[32];
Show(encoder.GetBytes("a\uD83D", bytes, flush: false), encoder.GetBytes("\uDE00", bytes, flush: true));

Console.ForegroundColor = ConsoleColor.Red;
using (var output = new StreamWriter(new BufferedStream(Console.OpenStandardOutput())))
{
    output.WriteLine("held back ✓");
    Console.WriteLine("at once");
}
Console.ResetColor();
Show(Console.IsOutputRedirected, new StreamReader(Console.OpenStandardInput()).ReadToEnd().Length);

Show(Utf8Formatter.TryFormat(255, bytes, out int count, new StandardFormat('X', 4)), Encoding.ASCII.GetString(bytes, 0, count));
Show(Utf8.TryWrite(bytes, $"{1.5,6:F2}|{"é",-3}|{"raw"u8}", out count), Encoding.UTF8.GetString(bytes, 0, count), Utf8.TryWrite(bytes, $"{1,40}", out count), count);
foreach (string text in new[] { "-12,5", "+7.25e2x", "300", "1e", ".5", "x", "NaN" })
{
    byte[] utf8 = Encoding.ASCII.GetBytes(text);
    Show(Utf8Parser.TryParse(utf8, out int i, out count), i, count, Utf8Parser.TryParse(utf8, out byte b, out count), b, count,
        Utf8Parser.TryParse(utf8, out double d, out count), d, count, Utf8Parser.TryParse(utf8, out uint x, out count, 'x'), x, count);
}
Show(Base64.EncodeToUtf8("hello"u8, bytes, out int used, out count, isFinalBlock: false), used, count, Base64.DecodeFromUtf8("aGVs bG8="u8, bytes, out used, out count), used, count);
Show(Base64.DecodeFromUtf8("aGVsb*8="u8, bytes, out used, out count), used, count, Base64.IsValid("aGV"), Base64.GetMaxEncodedToUtf8Length(4));
Show(Ascii.IsValid("é"), Ascii.EqualsIgnoreCase("GET"u8, "get"), Ascii.ToUpper("abé", chars, out count), count, chars[1], Ascii.Trim(" a b\n"u8));
SearchValues<char> vowels = SearchValues.Create("aeiou");
var words = SearchValues.Create(["two", "ONE"], StringComparison.OrdinalIgnoreCase);
Show("rhythm and blues".AsSpan().IndexOfAny(vowels), "aeix".AsSpan().LastIndexOfAnyExcept(vowels), vowels.Contains('y'), "a one, a two".AsSpan().IndexOfAny(words));

Chunk first = new("GET /a"u8.ToArray()), last = first.Append([]).Append("\r"u8.ToArray()).Append("\n\0\x01rest"u8.ToArray());
var sequence = new ReadOnlySequence<byte>(first, 0, last, last.Memory.Length);
Show(sequence.Length, sequence.IsSingleSegment, sequence.Slice(4, 2).IsSingleSegment, sequence.GetOffset(sequence.PositionOf((byte)'\n').Value), sequence, Try(() => sequence.Slice(99)));
var cursor = new SequenceReader<byte>(sequence);
Show(cursor.TryReadTo(out ReadOnlySpan<byte> verb, (byte)' '), verb.Length, cursor.TryReadTo(out ReadOnlySequence<byte> path, "\r\n"u8), path.ToArray().Length);
Show(cursor.TryReadBigEndian(out short size), size, cursor.Consumed, cursor.IsNext("re"u8, advancePast: true), cursor.Remaining, cursor.TryReadBigEndian(out int _), cursor.End);

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values));

static object Try(Func<object> compute)
{
    try { return compute(); }
    catch (Exception e) { return $"[{e.GetType().Name}: {e.Message}]"; }
}

class Chunk : ReadOnlySequenceSegment<byte>
{
    public Chunk(byte[] bytes) => Memory = bytes;
    public Chunk Append(byte[] bytes) => (Chunk)(Next = new Chunk(bytes) { RunningIndex = RunningIndex + Memory.Length });
}
