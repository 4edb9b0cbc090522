// Each method's name starts with the outcome of its cases.
using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Microsoft.VisualStudio.TestTools.UnitTesting;

namespace Suite;

[TestClass]
public class Tests
{
    class DerivedAttribute : TestMethodAttribute;

    public static bool IsAssemblyReady;
    int _runs;

    public TestContext TestContext { get; set; }

    [AssemblyInitialize] public static void Begin(TestContext context) => IsAssemblyReady = true;

    [TestMethod] public void PassedOnANewInstance() => Assert.AreEqual(1, ++_runs);
    [TestMethod, TestCategory("Named")] public void PassedOnAnotherInstance() => Assert.AreEqual(1, ++_runs);
    [Derived] public void PassedByADerivedAttribute() { }
    [TestMethod] public void PassedKnowingItsName() => Assert.AreEqual(nameof(PassedKnowingItsName), TestContext.TestName);
    [TestMethod] public async Task PassedAfterAWait() => await Task.Delay(50);
    [TestMethod, Timeout(5000)] public void PassedInTime() { }
    [TestMethod, ExpectedException(typeof(FormatException))] public void PassedThrowing() => int.Parse("x");
    [TestMethod, ExpectedException(typeof(SystemException), AllowDerivedTypes = true)] public void PassedThrowingADerivedType() => int.Parse("x");
    [TestMethod] public void PassedReadingADataFile() => Assert.AreEqual("data", File.ReadAllText("data.txt").Trim());
    [TestMethod] public void PassedReadingAResource() => Assert.AreEqual('d', GetType().Assembly.GetManifestResourceStream("data.txt").ReadByte());
    [TestMethod, ExpectedException(typeof(SystemException))] public void FailedThrowingAnotherType() => int.Parse("x");
    [TestMethod, ExpectedException(typeof(FormatException))] public void FailedNotThrowing() { }
    [TestMethod, Timeout(50)] public void FailedOutOfTime() => Thread.Sleep(3000);
    [TestMethod] public async ValueTask FailedAfterAnAwait() => await Task.Run(() => Assert.Fail("late"));
    [TestMethod] public void FailedWithoutItsArgument(int missing) { }
    [TestMethod, Ignore("not now")] public void SkippedByItsAuthor() => Assert.Fail("it ran");
    [TestMethod] public void SkippedAsInconclusive() => Assert.Inconclusive("who knows");

    [TestMethod]
    public void FailedAfterWriting()
    {
        TestContext.WriteLine("to the helper");
        Console.WriteLine("to the console");
        Assert.AreEqual(1, 2);
    }
}

[TestClass]
public class Rows
{
    class OddAttribute : Attribute, ITestDataSource
    {
        public IEnumerable<object[]> GetData(MethodInfo method) => [[1], [3]];
        public string GetDisplayName(MethodInfo method, object[] data) => null;
    }

    public static class Other
    {
        public static IEnumerable<object[]> Elsewhere => [[9]];
    }

    public static IEnumerable<object[]> Pairs => [[1, 1], [2, 2]];
    public static IEnumerable<(int, int)> Tuples() => [(3, 3)];
    public static IEnumerable<object[]> None => [];

    [DataTestMethod, DataRow(1, 2, 3), DataRow(2, 2, 4, DisplayName = "a <name>")] public void PassedAdding(int a, int b, long sum) => Assert.AreEqual(sum, a + b);
    [TestMethod, DataRow(null)] public void PassedWithNull(string text) => Assert.AreEqual(null, text);
    [TestMethod, DataRow(new[] { 1, 2 })] public void PassedWithAnArray(int[] numbers) => Assert.AreEqual(2, numbers.Length);
    [TestMethod, DataRow(1, 2, 3), DataRow(1)] public void PassedWithParams(int first, params int[] rest) => Assert.AreEqual(0, rest.Length % 2);
    [TestMethod, DataRow(1)] public void PassedWithADefault(int a, int b = 7) => Assert.AreEqual(7, b);
    [TestMethod, DataRow(5, "Int32"), DataRow("", "String")] public void PassedGeneric<T>(T value, string name) => Assert.AreEqual(name, typeof(T).Name);
    [TestMethod, DynamicData(nameof(Pairs))] public void PassedFromAProperty(int a, int b) => Assert.AreEqual(a, b);
    [TestMethod, DynamicData(nameof(Tuples))] public void PassedFromTuples(int a, int b) => Assert.AreEqual(a, b);
    [TestMethod, DynamicData(nameof(Other.Elsewhere), typeof(Other))] public void PassedFromAnotherClass(int n) => Assert.AreEqual(9, n);
    [TestMethod, Odd] public void PassedFromAnAttribute(int n) => Assert.AreEqual(1, n % 2);
    [TestMethod, DataRow(1, 2)] public void FailedWithTooMany(int n) { }
    [TestMethod, DataRow(200)] public void FailedUnconverted(byte small) { }
    [TestMethod, DynamicData(nameof(None))] public void FailedWithNoData(int n) { }
}

public abstract class Base
{
    protected static string Log = "";

    [TestInitialize] public void BeginBase() => Log += "b";
    [TestCleanup] public void EndBase() => Log += "y";
    [TestMethod] public void PassedInherited() => Assert.AreEqual(true, Log is "Cbd" or "Cbdxy!bd");
}

[TestClass]
public class Derived(TestContext context) : Base, IDisposable
{
    [ClassInitialize] public static async Task BeginClass(TestContext context) => Log += await Task.Run(() => "C");
    [TestInitialize] public void Begin() => Log += "d";
    [TestCleanup] public void End() => Log += context.CurrentTestOutcome == UnitTestOutcome.Passed ? "x" : "?";
    [TestMethod] public void PassedInOrder() => Assert.AreEqual(true, Tests.IsAssemblyReady && Log is "Cbd" or "Cbdxy!bd");

    public void Dispose() => Log += "!";
}

[TestClass]
public class BrokenSetUp
{
    [ClassInitialize] public static void Begin(TestContext context) => throw new FormatException("no start");
    [TestMethod, DataRow(1), DataRow(2)] public void FailedInSetUp(int n) { }
}

[TestClass]
public class BrokenCleanUp
{
    [TestCleanup] public void End() => throw new FormatException("no end");
    [TestMethod] public void FailedInCleanUp() { }
}
