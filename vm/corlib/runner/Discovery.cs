namespace CilvmRunner;

/// What differs between the test frameworks before any of the user's code runs.
interface IFramework
{
    bool IsTest(MethodInfo method);

    bool IsHelper(Type type);

    /// Why the framework would pass over a class that has tests, if it would.
    string? Objection(Type type);

    IEnumerable<Suite> SuitesOf(Type type, List<MethodInfo> methods);
}

static class Discovery
{
    static readonly IFramework[] Frameworks = [new XunitFramework(), new NUnitFramework(), new MSTestFramework()];

    /// The classes that serve the tests of other classes. The survey finds them, so that no other machine has to look
    /// at every class.
    public static Type[] Helpers { get; set; } = [];

    public static bool IsHelper(Type type) => Frameworks.Any(framework => framework.IsHelper(type));

    /// The names of its tests, by the objection to running them, which is empty if there is none.
    public static IEnumerable<(string, string[])> Survey(Type type) =>
        (CanHaveTests(type) ? TestsOf(type) : [])
            .GroupBy(tests => tests.Framework.Objection(type) ?? "", tests => tests.Methods)
            .Select(group => (group.Key, group.SelectMany(methods => methods).Select(each => each.Name).ToArray()));

    public static IEnumerable<Suite> SuitesOf(Type type) =>
        TestsOf(type)
            .Where(tests => tests.Framework.Objection(type) is null)
            .SelectMany(tests => tests.Framework.SuitesOf(type, tests.Methods));

    public static bool IsStatic(Type type) => type.IsAbstract && type.IsSealed;

    static bool CanHaveTests(Type type) => !type.IsInterface && (!type.IsAbstract || IsStatic(type));

    static IEnumerable<(IFramework Framework, List<MethodInfo> Methods)> TestsOf(Type type)
    {
        List<MethodInfo> marked = [.. Mirror.MethodsOf(type).Where(method => Marker.On(method).Count > 0)];
        foreach (IFramework framework in Frameworks)
        {
            if (marked.FindAll(framework.IsTest) is { Count: > 0 } methods)
                yield return (framework, methods);
        }
    }
}
