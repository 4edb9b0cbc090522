// Each method's name starts with the outcome of its cases.
using System;
using System.Collections;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using NUnit.Framework;

namespace Suite;

[SetUpFixture]
public class OfNamespace
{
    public static bool IsReady;

    [OneTimeSetUp] public void Begin() => IsReady = true;
}

class Tests
{
    class DerivedAttribute : TestAttribute;

    int _order, _repeats, _tries;

    [Test, Order(2)] public void PassedSecond() => Assert.That(++_order == 2);
    [Test, Order(1)] public void PassedWithTheNamespaceReady() => Assert.That(OfNamespace.IsReady && ++_order == 1);
    [Test, Category("Named")] public static void PassedThoughStatic() { }
    [Derived] public void PassedByADerivedAttribute() { }
    [Test] public void PassedEarly() => Assert.Pass();
    [Test(ExpectedResult = 3)] public int PassedReturning() => 3;
    [Test] public async Task PassedAfterAWait() => await Task.Delay(50);
    [Test, Retry(3)] public void PassedAtTheThirdTry() => Assert.That(++_tries == 3);
    [Test, Timeout(5000)] public void PassedInTime() { }
    [Test] public void PassedReadingADataFile() => Assert.That(File.ReadAllText("data.txt").Trim() == "data");
    [Test] public void PassedReadingAResource() => Assert.That(GetType().Assembly.GetManifestResourceStream("data.txt").Length > 0);
    [Test, Repeat(3)] public void FailedTheThirdTime() => Assert.That(++_repeats < 3);
    [Test] public int FailedForAnUnexpectedResult() => 3;
    [Test] public void FailedWithoutItsArgument(int missing) { }
    [Test] void FailedAsPrivate() { }
    [Test] public async void FailedAsAsyncVoid() => await Task.Yield();
    [Test] public async Task FailedAfterAnAwait() => await Task.Run(() => throw new FormatException("late"));
    [Test, Timeout(50)] public void FailedOutOfTime() => Thread.Sleep(3000);
    [Test, MaxTime(10)] public void FailedTooSlow() => Thread.Sleep(100);
    [Test, Ignore("not now")] public void SkippedByItsAuthor() => Assert.Fail("it ran");
    [Test, Explicit] public void SkippedAsExplicit() => Assert.Fail("it ran");
    [Test] public void SkippedWhileRunning() => Assert.Ignore("now");
    [Test] public void SkippedAsInconclusive() => Assert.Inconclusive("who knows");

    [Test]
    public void FailedAfterWriting()
    {
        Console.WriteLine("to the console");
        Assert.That(false);
    }
}

public class Cases
{
    class PairAttribute(int number) : TestCaseAttribute(number, number);

    public class Rows : IEnumerable
    {
        public static int[] Elsewhere => [9];

        public IEnumerator GetEnumerator() => new[] { 1, 2 }.GetEnumerator();
    }

    static readonly object[] Pairs = [new[] { 1, 1 }, new object[] { 2, 2 }];
    static byte[][] Arrays => [[1], [1, 2]];
    static IEnumerable Broken => throw new FormatException("no data");
    static IEnumerable Doubled(int number) => new[] { new TestCaseData(number).Returns(2 * number) };

    [TestCase(1, 2, ExpectedResult = 3), TestCase(2, 2, ExpectedResult = 4, TestName = "a <name>")] public long PassedAdding(int a, int b) => a + b;
    [TestCase(2, ExpectedResult = new[] { 2, 2 })] public int[] PassedReturningAnArray(int n) => [n, n];
    [TestCase(1, ExpectedResult = 1)] public async Task<int> PassedReturningLater(int n) => await Task.Run(() => n);
    [TestCase(null)] public void PassedWithNull(string text) => Assert.That(text is null);
    [TestCase(1, 2, 3), TestCase(1)] public void PassedWithParams(int first, params int[] rest) => Assert.That(rest.Length % 2 == 0);
    [TestCase(1)] public void PassedWithADefault(int a, int b = 7) => Assert.That(b == 7);
    [TestCase(5, "Int32"), TestCase("", "String")] public void PassedGeneric<T>(T value, string name) => Assert.That(typeof(T).Name == name);
    [Pair(4)] public void PassedByADerivedAttribute(int a, int b) => Assert.That(a == 4 && b == 4);
    [TestCase(1, Ignore = "this row")] public void SkippedRow(int n) => Assert.Fail("it ran");
    [TestCase(1, ExpectedResult = 2)] public int FailedReturning(int n) => n;
    [TestCase(1, 2)] public void FailedWithTooMany(int n) { }
    [TestCaseSource(nameof(Pairs))] public void PassedFromAField(int a, int b) => Assert.That(a == b);
    [TestCaseSource(nameof(Arrays))] public void PassedWithWholeArrays(byte[] bytes) => Assert.That(bytes[0] == 1);
    [TestCaseSource(nameof(Doubled), new object[] { 4 })] public int PassedFromAMethod(int n) => n + n;
    [TestCaseSource(typeof(Rows))] public void PassedFromAClass(int n) { }
    [TestCaseSource(typeof(Rows), nameof(Rows.Elsewhere))] public void PassedFromAnotherClass(int n) => Assert.That(n == 9);
    [TestCaseSource(nameof(Broken))] public void FailedWithBrokenData(int n) { }
    [Test] public void PassedCombined([Values] bool flag, [Range(1, 5, 2)] byte odd, [ValueSource(nameof(Arrays))] byte[] bytes) { }
    [Test, Sequential] public void PassedInSequence([Values(1, 2)] int a, [Values(1L, 2L)] long b) => Assert.That(a == b);

    [TestCase(200, 1.5, "2020-02-03", "00:00:07")]
    public void PassedConverted(byte small, decimal exact, DateTime date, TimeSpan span) =>
        Assert.That((small, exact, date.Day, span.Seconds) == (200, 1.5m, 3, 7));
}

public abstract class Base
{
    protected string Log = "";

    [OneTimeSetUp] public void BeginBase() => Log += "B";
    [SetUp] public void SetUpBase() => Log += "b";
    [TearDown] public void TearDownBase() => Log += "y";
    [Test, Order(1)] public void PassedInherited() => Assert.That(Log == "BDbd");
}

public class Derived : Base
{
    [OneTimeSetUp] public async Task Begin() => Log += await Task.Run(() => "D");
    [SetUp] public void SetUp() => Log += "d";
    [TearDown] public void TearDown() => Log += "x";
    [Test, Order(2)] public void PassedAfterTearDown() => Assert.That(Log == "BDbdxybd");
}

[TestFixture(typeof(int), 4), TestFixture(typeof(long), 8)]
public unsafe class Generic<T>(int size) where T : unmanaged
{
    [Test] public void PassedForEachType() => Assert.That(sizeof(T) == size);
}

[TestFixtureSource(nameof(Words))]
public class FromASource(string word)
{
    static readonly string[] Words = ["a", "b"];

    [Test] public void PassedForEachWord() => Assert.That(word.Length == 1);
}

[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]
public class Fresh
{
    int _runs;

    [TestCase(1), TestCase(2)] public void PassedOnANewInstance(int round) => Assert.That(++_runs == 1);
}

public class BrokenSetUp
{
    [OneTimeSetUp] public void Begin() => throw new FormatException("no start");
    [TestCase(1), TestCase(2)] public void FailedInSetUp(int n) { }
}

public class BrokenTearDown
{
    [TearDown] public void End() => throw new FormatException("no end");
    [Test] public void FailedInTearDown() { }
}

[Ignore("all of it")]
public class Ignored
{
    [Test] public void SkippedWithItsClass() => Assert.Fail("it ran");
}
