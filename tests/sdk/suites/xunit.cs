// Each method's name starts with the outcome of its cases. XUNIT3 makes it a suite of version 3.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;
using Xunit;
#if XUNIT3
using Lifetime = System.Threading.Tasks.ValueTask;
#else
using Xunit.Abstractions;
using Lifetime = System.Threading.Tasks.Task;
#endif

namespace Suite;

public class Facts(ITestOutputHelper output)
{
    int _runs;

    class LaterAttribute : FactAttribute
    {
        public LaterAttribute() => Skip = "later";
    }

    class DerivedAttribute : FactAttribute;

    [Fact] public void PassedOnANewInstance() => Assert.Equal(1, ++_runs);
    [Fact] public void PassedOnAnotherInstance() => Assert.Equal(1, ++_runs);
    [Fact] public static void PassedThoughStatic() { }
    [Fact(DisplayName = "a <name> & more"), Trait("Category", "Named")] public void PassedUnderAName() { }
    [Derived] public void PassedByADerivedAttribute() { }
    [Later] public void SkippedByADerivedAttribute() => Assert.Fail("it ran");
    [Fact(Skip = "not now")] public void SkippedByItsAuthor() => Assert.Fail("it ran");
    [Fact] public void FailedWithoutItsArgument(int missing) { }
    [Fact] public async Task PassedAfterAMinute() => await Task.Delay(60_000);
    [Fact(Timeout = 5000)] public async Task PassedInTime() => await Task.Delay(10);
    [Fact(Timeout = 50)] public async Task FailedOutOfTime() => await Task.Delay(3000);
    [Fact] public void PassedReadingADataFile() => Assert.Equal("data", File.ReadAllText("data.txt").Trim());

    [Fact]
    public void PassedReadingAResource() =>
        Assert.Equal("data", new StreamReader(GetType().Assembly.GetManifestResourceStream("data.txt")).ReadLine());

    [Fact]
    public void FailedAfterWriting()
    {
        output.WriteLine("to the helper");
        Console.WriteLine("to the console");
        Assert.Equal(1, 2);
    }

    [Fact]
    public async Task FailedAfterAnAwait()
    {
        await Task.Yield();
        throw new FormatException("late");
    }

    [Fact]
    public async void FailedThoughAsyncVoid()
    {
        await Task.Delay(5);
        throw new FormatException("late");
    }

#if XUNIT3
    public static bool No => false;
    public static bool Yes => true;

    [Fact(Explicit = true)] public void SkippedAsExplicit() => Assert.Fail("it ran");
    [Fact(Skip = "no", SkipUnless = nameof(No))] public void SkippedByACondition() => Assert.Fail("it ran");
    [Fact(Skip = "no", SkipUnless = nameof(Yes))] public void PassedByACondition() { }
    [Fact] public void SkippedWhileRunning() => Assert.Skip("now");
    [Fact] public async ValueTask FailedInAValueTask() => await Task.Run(() => Assert.Fail("late"));
#else
    [Fact] public async void PassedThoughAsyncVoid() => await Task.Delay(5);
#endif
}

public class Theories
{
    public readonly record struct Metres(int Count)
    {
        public static implicit operator Metres(int count) => new(count);
    }

    public class Rows : IEnumerable<object[]>
    {
        public static IEnumerable<object[]> Elsewhere => [[9]];

        public IEnumerator<object[]> GetEnumerator() => Upto(2).GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public static readonly TheoryData<string> Words = new() { "a", "b" };
    public static IEnumerable<object[]> None => [];
    public static IEnumerable<object[]> Broken => throw new FormatException("no data");
    public static IEnumerable<object[]> Upto(int count) => Enumerable.Range(1, count).Select(n => new object[] { n });

    [Theory, InlineData(1, 2, 3), InlineData(-1, 1, 0)] public void PassedAdding(int a, int b, int sum) => Assert.Equal(sum, a + b);
    [Theory, InlineData(null)] public void PassedWithNull(string text) => Assert.Equal(null, text);
    [Theory, InlineData(new byte[] { 1, 2 })] public void PassedWithAnArray(byte[] bytes) => Assert.Equal(2, bytes.Length);
    [Theory, InlineData(1, 2, 3), InlineData(1)] public void PassedWithParams(int first, params int[] rest) => Assert.Equal(0, rest.Length % 2);
    [Theory, InlineData(1)] public void PassedWithADefault(int a, int b = 7) => Assert.Equal(7, b);
    [Theory, InlineData(DayOfWeek.Monday), InlineData(1)] public void PassedWithAnEnum(DayOfWeek day) => Assert.Equal(DayOfWeek.Monday, day);
    [Theory, InlineData(3)] public void PassedThroughAnOperator(Metres length) => Assert.Equal(3, length.Count);
    [Theory, InlineData(3), InlineData(null)] public void PassedWithANullable(int? number) { }
    [Theory, InlineData(5, "Int32"), InlineData("", "String")] public void PassedGeneric<T>(T value, string name) => Assert.Equal(name, typeof(T).Name);
    [Theory, InlineData(new[] { 1.5 })] public void PassedGenericInAnArray<T>(T[] values) => Assert.Equal(typeof(double), typeof(T));
    [Theory, InlineData(1, Skip = "this row")] public void SkippedRow(int n) => Assert.Fail("it ran");
    [Theory, InlineData(1, 2)] public void FailedWithTooMany(int n) { }
    [Theory, InlineData("x")] public void FailedWithTheWrongType(int n) { }
    [Theory, MemberData(nameof(Words))] public void PassedFromAField(string word) => Assert.Equal(1, word.Length);
    [Theory, MemberData(nameof(Upto), 3)] public void PassedFromAMethod(int n) { }
    [Theory, MemberData(nameof(Rows.Elsewhere), MemberType = typeof(Rows))] public void PassedFromAnotherClass(int n) => Assert.Equal(9, n);
    [Theory, ClassData(typeof(Rows))] public void PassedFromAClass(int n) { }
    [Theory, MemberData(nameof(None))] public void FailedWithNoData(int n) { }
    [Theory, MemberData(nameof(Broken))] public void FailedWithBrokenData(int n) { }
    [Theory, MemberData("Absent")] public void FailedWithNoSuchMember(int n) { }

    [Theory, InlineData(200, 1.5, "2020-02-03", "00000000-0000-0000-0000-000000000000")]
    public void PassedConverted(byte small, decimal exact, DateTime date, Guid id) =>
        Assert.Equal(((byte)200, 1.5m, 3, Guid.Empty), (small, exact, date.Day, id));

#if !XUNIT3
    class OddAttribute : Xunit.Sdk.DataAttribute
    {
        public override IEnumerable<object[]> GetData(MethodInfo method) => [[1], [3]];
    }

    class AroundAttribute : Xunit.Sdk.BeforeAfterTestAttribute
    {
        public static string Inside;

        public override void Before(MethodInfo method) => Inside = method.Name;
        public override void After(MethodInfo method) => Assert.Equal(false, method.Name.StartsWith("Failed"));
    }

    [Theory, Odd] public void PassedFromAnAttribute(int n) => Assert.Equal(1, n % 2);
    [Fact, Around] public void PassedAfterBefore() => Assert.Equal(nameof(PassedAfterBefore), AroundAttribute.Inside);
    [Fact, Around] public void FailedInAfter() { }
#endif
}

public class Started : IAsyncLifetime
{
    public bool IsReady;

    public async Lifetime InitializeAsync()
    {
        await Task.Delay(1);
        IsReady = true;
    }

    public virtual async Lifetime DisposeAsync() => await Task.Yield();
}

public class Counter
{
    public static int Made;

    public Counter() => Made++;
}

[CollectionDefinition("shared")]
public class Shared : ICollectionFixture<Started>;

[Collection("shared")]
public class WithFixtures(Started ofCollection, Counter ofClass) : Started, IClassFixture<Counter>
{
    [Theory, InlineData(1), InlineData(2)]
    public void PassedWithAllReady(int round) => Assert.Equal((true, true, 1), (IsReady, ofCollection.IsReady, Counter.Made));
}

public class WithoutItsFixture(Counter absent)
{
    [Fact] public void FailedToBeMade() { }
}

public class BrokenFixture
{
    public BrokenFixture() => throw new FormatException("no fixture");
}

public class WithABrokenFixture : IClassFixture<BrokenFixture>
{
    public WithABrokenFixture(BrokenFixture fixture) { }

    [Theory, InlineData(1), InlineData(2)] public void FailedInSetUp(int n) { }
}

public class Disposed : IDisposable
{
    [Fact] public void FailedInDispose() { }

    public void Dispose() => throw new FormatException("in Dispose");
}

public class DisposedLater : Started
{
    [Fact] public void FailedInDisposeAsync() { }

    public override async Lifetime DisposeAsync() => await Task.Run(() => Assert.Fail("in DisposeAsync"));
}

public abstract class Base<T>
{
    [Fact] public void PassedInherited() => Assert.Equal(true, typeof(T).IsValueType);
    [Fact] public virtual void PassedOverridden() => Assert.Fail("the base ran");
}

public class Derived : Base<int>
{
    public override void PassedOverridden() { }

    public class Nested
    {
        [Fact] public void PassedNested() { }
    }
}
