// A sales report in query syntax and method syntax.
using System;
using System.Collections.Generic;
using System.Linq;

var random = new Random(42);
Customer[] customers = [new(1, "Ada", "London"), new(2, "bob", "Paris"), new(3, "Éva", "Paris"), new(4, "Dan", null)];
string[] products = ["tea", "Milk", "bread", "Jam", "eggs"];
var sales = Enumerable.Range(1, 30)
    .Select(id => new Sale(id, random.Next(1, 4), products[random.Next(products.Length)], random.Next(100, 2000) / 100m))
    .ToList();

var byCity =
    from sale in sales
    join customer in customers on sale.CustomerId equals customer.Id
    let taxed = sale.Amount * 1.2m
    group taxed by new { customer.City, sale.Product } into lines
    where lines.Count() > 1
    orderby lines.Key.City descending, lines.Sum()
    select (lines.Key, Total: lines.Sum(), Mean: lines.Average(), Top: lines.Max());
foreach (var (key, total, mean, top) in byCity) Console.WriteLine($"{key,-40}{total,10:N2}{mean,10:F3} {top} {mean}");

Show(from c in customers join s in sales on c.Id equals s.CustomerId into own from s in own.Take(1).DefaultIfEmpty() select s);
Show(customers.LeftJoin(sales.Take(2), c => c.Id, s => s.CustomerId, (c, s) => $"{c.Name}:{s?.Id}"));
Show(products.Order());
Show(products.OrderDescending(StringComparer.OrdinalIgnoreCase));
Show(customers.OrderBy(c => c.City).ThenByDescending(c => c.Name.Length).Select(c => c.Name));
Show(sales.CountBy(s => s.Product));
Show(sales.AggregateBy(s => s.CustomerId, 0m, (sum, s) => sum + s.Amount));
Show(sales.DistinctBy(s => s.Product).Zip(products, Enumerable.Repeat('x', 3)));
Show(sales.ToLookup(s => s.Id % 3, s => s.Id).Select(g => $"{g.Key}:{g.Aggregate((a, b) => a ^ b)}"));
Show(sales.Select(s => s.Id).Chunk(7).Select(chunk => chunk.Average()));
Show(sales.Select(s => s.Id).SkipWhile(id => id < 5).TakeWhile((id, i) => i < 9).Take(2..^2).Reverse().Append(0).Prepend(-1));
Show(products.SelectMany(p => p, (p, c) => char.ToLower(c)).Except("aeiou").Union("xyz").Intersect("tmkz"));
Show(new object[] { 1, "a", null, 2.5, 3 }.OfType<int>().Concat([9]).SkipLast(1).TakeLast(5));
Show([sales.MaxBy(s => s.Amount), sales.MinBy(s => s.Product), sales.LastOrDefault(s => s.Id > 99), sales.ElementAt(^2)]);
Show([new double?[] { 1, null, 4 }.Average(), new double?[0].Max(), new[] { 1, double.NaN }.Min(), new[] { .1f, .2f }.Sum()]);
Show(Enumerable.Sequence(1, 10, 4).Concat(Enumerable.InfiniteSequence(100, -7).Take(3)));

int calls = 0;
var lazy = sales.Select(s => ++calls);
Show([calls, lazy.Count(), calls, lazy.Last(), calls, lazy.Skip(3).First(), calls, lazy.Any() ? 1 : 0, calls]);
Show([lazy.TryGetNonEnumeratedCount(out int known) ? known : -1, lazy.Where(n => n > 0).Take(2).ToArray().Length, calls]);

var shuffled = Enumerable.Range(0, 40).Select(i => (Key: random.Next(4), Index: i)).ToArray();
Array.Sort(shuffled, (a, b) => a.Key.CompareTo(b.Key));
Show(shuffled.Select(pair => pair.Index));
random.Shuffle(products);
Show(products.Concat(random.GetItems(products, 3)));
Show([random.NextDouble(), random.NextSingle(), random.NextInt64(1000), random.Next(int.MinValue, int.MaxValue)]);

var queue = new PriorityQueue<int, int>(sales.Select(s => (s.Id, s.CustomerId)));
Show(Enumerable.Range(0, 12).Select(_ => queue.Dequeue()));
var stock = sales.ToDictionary(s => s.Id, s => s.Product);
foreach (int id in stock.Keys.Where(id => id % 4 != 0).ToList()) stock.Remove(id);
foreach (int id in new[] { 50, 51, 52 }) stock[id] = "new";
Show(stock);
var ids = new SortedSet<int>(stock.Keys);
Show(ids.GetViewBetween(10, 50).Reverse());
Console.WriteLine($"{stock.GetType()} {stock.Keys.GetType().Name} {sales} {(1, "a").GetType().Name} {ids.Min}");

static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" | ", items));

record Customer(int Id, string Name, string City);
record Sale(int Id, int CustomerId, string Product, decimal Amount);
