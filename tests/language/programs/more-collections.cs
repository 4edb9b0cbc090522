// The collections beyond the everyday ones.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Collections.ObjectModel;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

ImmutableArray<int> primes = [2, 3, 5], more = primes.Add(7).Insert(0, 1).SetItem(2, 9).RemoveAt(1), spread = [.. more, 0];
Show(primes, more, spread.Sort(), more.Where(n => n > 4), more[1..], primes.First(), primes == primes.RemoveAll(n => n > 9), primes.SequenceEqual([2, 3, 5]));
var builder = ImmutableArray.CreateBuilder<string>(2);
builder.Add("b");
Show(Try(() => builder.MoveToImmutable()), builder.ToImmutable(), Try(() => default(ImmutableArray<int>).Sum()), Try(() => primes.RemoveAt(3)));

var counts = new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase);
var bySpan = counts.GetAlternateLookup<ReadOnlySpan<char>>();
const string Verse = "the cat and The hat AND the bat";
foreach (Range word in Verse.AsSpan().Split(' ')) CollectionsMarshal.GetValueRefOrAddDefault(bySpan, Verse.AsSpan(word), out _)++;
var seen = new HashSet<string>(counts.Keys).GetAlternateLookup<ReadOnlySpan<char>>();
Show(counts, bySpan["THE"], bySpan.Remove("cat"), seen.Contains("hat"), seen.Add("HAT"), Try(() => counts.GetAlternateLookup<int>()));

var people = new ByInitial { "Ada", "Bob" };
people[1] = "Cy";
Show(people, people['C'], people.Contains('B'), Try(() => { people.Add("Al"); return 0; }), people.Remove('A'), people.Count);

var chain = new LinkedList<int>([1, 2, 3]);
chain.AddAfter(chain.Find(2), 9);
var sorted = new SortedList<string, int> { ["b"] = 1, ["a"] = 2, ["C"] = 3 };
var bits = new BitArray([0b1010]) { Length = 5, [0] = true };
Show(chain, chain.Last.Previous.Value, sorted, sorted.IndexOfKey("b"), sorted.Values[0], bits.Not(), new ArrayList { 1, "x", null });
Show(new SortedDictionary<(int, string), char> { [(2, "a")] = 'x', [(1, "z")] = 'y' }, new Stack<int>([1, 2]), Tuple.Create(1, "a", 2.5));

CompositeFormat format = CompositeFormat.Parse("{1,4}:{0:x}");
Show(format.MinimumArgumentCount, string.Format(null, format, 255, "id"), new StringBuilder().AppendFormat(null, format, 10, 1));
Show(CultureInfo.InvariantCulture.TextInfo.ToTitleCase("o'neil's NASA-grade wAR and 2nd peace"));

static void Show(params object[] values) => Console.WriteLine(string.Join(" | ", values.Select(Text)));
static object Text(object value) => value is IEnumerable items and not string ? string.Join(",", items.Cast<object>()) : value;

static object Try(Func<object> compute)
{
    try { return compute(); }
    catch (Exception e) { return $"[{e.GetType().Name}: {e.Message}]"; }
}

class ByInitial : KeyedCollection<char, string>
{
    protected override char GetKeyForItem(string name) => name[0];
}
