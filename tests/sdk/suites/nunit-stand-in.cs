// As much of NUnit as nunit.cs needs.
using System;

namespace NUnit.Framework;

[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
public abstract class Repeatable : Attribute;

public class TestAttribute : Attribute
{
    public object ExpectedResult { get; set; }
}

public class TestCaseAttribute : Repeatable
{
    public TestCaseAttribute(params object[] arguments) => Arguments = arguments;

    public object[] Arguments { get; }
    public object ExpectedResult { get; set; }
    public string TestName { get; set; }
    public string Ignore { get; set; }
}

public class TestCaseSourceAttribute : Repeatable
{
    public TestCaseSourceAttribute(string name, object[] arguments = null) { }
    public TestCaseSourceAttribute(Type type, string name = null) { }
}

public class TestCaseData(params object[] arguments)
{
    public object[] Arguments => arguments;
    public object ExpectedResult { get; private set; }
    public bool HasExpectedResult { get; private set; }

    public TestCaseData Returns(object result)
    {
        (ExpectedResult, HasExpectedResult) = (result, true);
        return this;
    }
}

public class TestFixtureAttribute(params object[] arguments) : Repeatable;
public class TestFixtureSourceAttribute(string name) : Repeatable;
public class ValuesAttribute(params object[] values) : Attribute;
public class ValueSourceAttribute(string name) : Attribute;
public class RangeAttribute(int from, int to, int step) : Attribute;
public class SequentialAttribute : Attribute;
public class SetUpAttribute : Attribute;
public class TearDownAttribute : Attribute;
public class OneTimeSetUpAttribute : Attribute;
public class OneTimeTearDownAttribute : Attribute;
public class SetUpFixtureAttribute : Attribute;
public class IgnoreAttribute(string reason) : Attribute;
public class ExplicitAttribute : Attribute;
public class CategoryAttribute(string name) : Attribute;
public class OrderAttribute(int order) : Attribute;
public class RepeatAttribute(int count) : Attribute;
public class RetryAttribute(int count) : Attribute;
public class TimeoutAttribute(int milliseconds) : Attribute;
public class MaxTimeAttribute(int milliseconds) : Attribute;
public class FixtureLifeCycleAttribute(LifeCycle cycle) : Attribute;
public enum LifeCycle { SingleInstance, InstancePerTestCase }

public class AssertionException(string message) : Exception(message);
public class IgnoreException(string message) : Exception(message);
public class InconclusiveException(string message) : Exception(message);
public class SuccessException : Exception;

public static class Assert
{
    public static void Pass() => throw new SuccessException();
    public static void Fail(string message) => throw new AssertionException(message);
    public static void Ignore(string reason) => throw new IgnoreException(reason);
    public static void Inconclusive(string reason) => throw new InconclusiveException(reason);

    public static void That(bool holds)
    {
        if (!holds)
            Fail("it does not hold");
    }
}
