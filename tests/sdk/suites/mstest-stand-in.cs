// As much of MSTest as mstest.cs needs.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;

namespace Microsoft.VisualStudio.TestTools.UnitTesting;

public class TestClassAttribute : Attribute;
public class TestMethodAttribute : Attribute;
public class DataTestMethodAttribute : TestMethodAttribute;
public class TestInitializeAttribute : Attribute;
public class TestCleanupAttribute : Attribute;
public class ClassInitializeAttribute : Attribute;
public class AssemblyInitializeAttribute : Attribute;
public class IgnoreAttribute(string reason) : Attribute;
public class TestCategoryAttribute(string name) : Attribute;
public class TimeoutAttribute(int milliseconds) : Attribute;
public class DynamicDataAttribute(string name, Type type = null) : Attribute;
public class AssertInconclusiveException(string message) : Exception(message);
public enum UnitTestOutcome { Failed, Inconclusive, Passed, InProgress }

[AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
public class DataRowAttribute(params object[] data) : Attribute
{
    public string DisplayName { get; set; }
}

public class ExpectedExceptionAttribute(Type type) : Attribute
{
    public bool AllowDerivedTypes { get; set; }
}

public interface ITestDataSource
{
    IEnumerable<object[]> GetData(MethodInfo method);
}

public abstract class TestContext
{
    public abstract IDictionary Properties { get; }
    public virtual string TestName => (string)Properties["TestName"];
    public virtual UnitTestOutcome CurrentTestOutcome => default;

    public abstract void WriteLine(string text);
}

public static class Assert
{
    public static void Fail(string message) => throw new Exception(message);
    public static void Inconclusive(string reason) => throw new AssertInconclusiveException(reason);

    public static void AreEqual<T>(T expected, T actual)
    {
        if (!Equals(expected, actual))
            Fail($"expected {expected}, and got {actual}");
    }
}
