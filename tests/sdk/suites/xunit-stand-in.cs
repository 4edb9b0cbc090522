// As much of xunit as xunit.cs needs. XUNIT3 gives version 3's shapes.
using System;
using System.Collections.Generic;
using System.Reflection;
using System.Threading.Tasks;

namespace Xunit
{
    public class FactAttribute : Attribute
    {
        public string Skip { get; set; }
        public string DisplayName { get; set; }
        public int Timeout { get; set; }
#if XUNIT3
        public bool Explicit { get; set; }
        public string SkipUnless { get; set; }
#endif
    }

    public class TheoryAttribute : FactAttribute;
    public sealed class InlineDataAttribute(params object[] data) : Sdk.DataAttribute;
    public class ClassDataAttribute(Type source) : Sdk.DataAttribute;
    public class CollectionAttribute(string name) : Attribute;
    public class CollectionDefinitionAttribute(string name) : Attribute;
    public class TraitAttribute(string name, string value) : Attribute;
    public interface IClassFixture<T>;
    public interface ICollectionFixture<T>;

    public sealed class MemberDataAttribute(string name, params object[] arguments) : Sdk.DataAttribute
    {
        public Type MemberType { get; set; }
    }

    public class TheoryData<T> : List<object[]>
    {
        public void Add(T value) => base.Add([value]);
    }

#if XUNIT3
    public interface IAsyncLifetime : IAsyncDisposable
    {
        ValueTask InitializeAsync();
    }

    public interface ITestOutputHelper
    {
        void WriteLine(string text);
    }
#else
    public interface IAsyncLifetime
    {
        Task InitializeAsync();
        Task DisposeAsync();
    }
#endif

    public static class Assert
    {
        public static void Fail(string message) => throw new Exception(message);

        public static void Skip(string reason) => Fail("$XunitDynamicSkip$" + reason);

        public static void Equal<T>(T expected, T actual)
        {
            if (!Equals(expected, actual))
                Fail($"expected {expected}, and got {actual}");
        }
    }
}

namespace Xunit.Abstractions
{
#if !XUNIT3
    public interface ITestOutputHelper
    {
        void WriteLine(string text);
    }
#endif
}

namespace Xunit.Sdk
{
    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public abstract class DataAttribute : Attribute
    {
        public string Skip { get; set; }

        public virtual IEnumerable<object[]> GetData(MethodInfo method) => throw new NotSupportedException();
    }

    public abstract class BeforeAfterTestAttribute : Attribute
    {
        public abstract void Before(MethodInfo method);
        public abstract void After(MethodInfo method);
    }
}
