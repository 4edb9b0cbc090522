namespace CilvmRunner;

sealed class MSTestFramework : IFramework
{
    public const string Prefix = "Microsoft.VisualStudio.TestTools.UnitTesting.";
    public const string TestClass = Prefix + "TestClassAttribute";
    public const string TestMethod = Prefix + "TestMethodAttribute";
    public const string DataTestMethod = Prefix + "DataTestMethodAttribute";

    static readonly string[] GlobalKinds =
        ["AssemblyInitialize", "AssemblyCleanup", "GlobalTestInitialize", "GlobalTestCleanup"];

    public static Marker? MarkOn(MethodInfo method) =>
        Marker.On(method).Named(TestMethod) ?? Marker.On(method).Named(DataTestMethod);

    public static bool FindsInternals(Assembly assembly) =>
        Marker.On(assembly).Named(Prefix + "DiscoverInternalsAttribute") is not null;

    public bool IsTest(MethodInfo method) => MarkOn(method) is not null;

    public static MethodInfo[] StaticMethodsOf(Type type) =>
        type.GetMethods(BindingFlags.Public | BindingFlags.Static | BindingFlags.DeclaredOnly);

    public bool IsHelper(Type type) =>
        type.Has(TestClass) && StaticMethodsOf(type).Any(method =>
            GlobalKinds.Any(kind => method.Has($"{Prefix}{kind}Attribute")));

    public string? Objection(Type type) =>
        !type.Has(TestClass) ? "MSTest runs only classes that are marked `TestClass`"
        : !type.IsVisible && !FindsInternals(type.Assembly) ? "MSTest runs only public classes"
        : type.ContainsGenericParameters ? "MSTest runs no generic class"
        : null;

    public IEnumerable<Suite> SuitesOf(Type type, List<MethodInfo> methods) => [new MSTestSuite(type, methods)];
}
