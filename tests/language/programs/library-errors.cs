// The exception and message of each common misuse of the library.
using System;
using System.Buffers.Binary;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

int[] three = [1, 2, 3], none = [];
string text = "hello";
object boxed = 1L;
Func<object>[] attempts =
[
    () => text.Substring(6), () => text.Substring(2, 9), () => text.Substring(-1), () => text[2..9], () => text[9],
    () => text.Remove(9), () => text.Insert(9, "x"), () => text.PadLeft(-1), () => text.IndexOf('l', 9),
    () => text.Replace("", "x"), () => text.Contains(null), () => new string('x', -1), () => text.Split(',', -1),
    () => string.Format("{1}", 0), () => string.Format("{0", 0), () => string.Format("a}", 0), () => 1.ToString("Q"),
    () => 1.5.ToString("D"), () => int.Parse(""), () => int.Parse(null), () => byte.Parse("256"), () => uint.Parse("-1"),
    () => double.Parse("1e"), () => bool.Parse("yes"), () => char.Parse("ab"), () => decimal.Parse("1e40"),
    () => Convert.ToInt32("12", 3), () => Convert.ToInt32("z", 16), () => Convert.ToByte(300), () => Convert.ToInt32(1e10),
    () => Convert.ToChar(1.5), () => Convert.FromBase64String("a"), () => Convert.FromHexString("abc"),
    () => Convert.ChangeType("x", typeof(int[])), () => Enum.Parse<Color>("Pink"), () => Enum.Parse<Color>(""),
    () => Enum.IsDefined(typeof(Color), 1L), () => Color.Red.HasFlag(StringComparison.Ordinal), () => (int)boxed,
    () => (Color)boxed, () => (List<int>)boxed, () => (int?)boxed, () => (string[])(object)three, () => default(int?).Value,
    () => three[1..9], () => three.AsSpan(4).Length, () => three.AsSpan().Slice(1, 3).Length, () => three.AsMemory(2, 2),
    () => three.GetLength(1), () => three.GetValue(3), () => Array.IndexOf(three, 1, 5), () => new Index(-1),
    () => (2..1).GetOffsetAndLength(3), () => new ArraySegment<int>(three, 2, 2), () => new List<int>(-1),
    () => three.ToList()[3], () => three.ToList().GetRange(2, 2), () => new Queue<int>().Peek(), () => new Stack<int>().Pop(),
    () => new Dictionary<string, int>()["k"], () => new Dictionary<string, int>()[null], () => new SortedList<int, int>()[1],
    () => new Dictionary<int, int> { { 1, 1 }, { 1, 2 } }, () => new SortedDictionary<int, int> { { 1, 1 }, { 1, 2 } },
    () => new PriorityQueue<int, int>().Dequeue(), () => new SortedSet<object> { new(), new() }, () => none.First(),
    () => three.Single(), () => three.First(x => x > 5), () => three.Single(x => x > 1), () => none.Max(), () => none.Average(),
    () => three.ElementAt(5), () => three.Where(x => true).ElementAt(5), () => three.ToDictionary(x => 0), () => three.Chunk(0),
    () => Enumerable.Range(0, -1), () => ((int[])null).Select(x => x), () => new[] { int.MaxValue, 1 }.Sum(),
    () => three.Cast<long>().First(), () => none.Aggregate((a, b) => a), () => new object[] { 1, "a" }.Order().ToList(),
    () => Math.Abs(int.MinValue), () => Math.Clamp(1, 5, 2), () => Math.Round(1.5, 20), () => Math.Sign(double.NaN),
    () => decimal.MaxValue * three[1], () => 1m / none.Length, () => (int)(decimal.MaxValue / three[1]), () => (decimal)(1e30 * three[1]),
    () => BitConverter.ToInt32(new byte[3]), () => BitConverter.ToInt32(new byte[4], 2), () => char.ConvertFromUtf32(-1),
    () => BinaryPrimitives.ReadInt32BigEndian(new byte[2]), () => MemoryMarshal.Read<long>(new byte[2]),
    () => new StringBuilder("ab").Remove(1, 5), () => new StringBuilder("ab")[2], () => new StringBuilder("ab").Insert(5, 1),
    () => new StringBuilder(1, 2).Append("abc"), () => new StringBuilder().ToString(1, 1), () => new Random(1).Next(5, 1),
    () => new Random(1).Next(-1), () => 1.CompareTo("x"), () => "a".CompareTo(1), () => TimeSpan.FromDays(1e20),
    () => TimeSpan.Parse("x"), () => Activator.CreateInstance<string>(), () => Activator.CreateInstance(typeof(IDisposable)),
    () => new UTF8Encoding(false, true).GetString([0xFF]), () => Encoding.UTF8.GetBytes(text, new byte[2]), () => new Rune(0xD800),
    () => { three.CopyTo(new int[2], 0); return 0; }, () => { three.AsSpan().CopyTo(new int[2]); return 0; },
    () => { Array.Copy(three, new string[3], 3); return 0; }, () => { Buffer.BlockCopy(three, 0, three, 8, 8); return 0; },
    () => { var list = three.ToList(); foreach (int x in list) list.Add(x); return 0; },
    () => { var set = three.ToHashSet(); foreach (int x in set) set.Add(-x); return 0; },
    () => { var map = three.ToDictionary(x => x); foreach (int x in map.Keys) map.Remove(x); return map.Count; },
    () => { three.ToList().Insert(9, 0); return 0; }, () => { new LinkedList<int>().RemoveFirst(); return 0; },
    () => { ((IList<int>)three).Add(1); return 0; }, () => { ((IList<int>)three.AsReadOnly())[0] = 1; return 0; },
    () => { ArgumentOutOfRangeException.ThrowIfGreaterThan(three.Length, 2); return 0; },
    () => { ArgumentException.ThrowIfNullOrWhiteSpace(text[..0]); return 0; },
    () => { ObjectDisposedException.ThrowIf(true, three); return 0; }, () => three.GetEnumerator().Current,
    () => { System.Threading.Monitor.Exit(three); return 0; }, () => new Func<int>(default(string).GetHashCode),
];
foreach (var (index, attempt) in attempts.Index())
{
    try { Console.WriteLine($"{index} gives {attempt()}"); }
    catch (Exception e) { Console.WriteLine($"{index} {e.GetType().Name}: {e.Message}"); }
}

enum Color { Red, Green }
