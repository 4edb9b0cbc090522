namespace CilvmRunner;

sealed class NUnitFramework : IFramework
{
    public const string Test = "NUnit.Framework.TestAttribute";
    public const string TestCase = "NUnit.Framework.TestCaseAttribute";
    public const string TestCaseSource = "NUnit.Framework.TestCaseSourceAttribute";
    public const string Combinatorial = "NUnit.Framework.CombinatorialAttribute";
    public const string Sequential = "NUnit.Framework.SequentialAttribute";
    public const string SetUpFixture = "NUnit.Framework.SetUpFixtureAttribute";
    public const string Platform = "NUnit.Framework.PlatformAttribute";

    const string Fixture = "NUnit.Framework.TestFixtureAttribute";
    const string FixtureSource = "NUnit.Framework.TestFixtureSourceAttribute";

    static readonly string[] TestKinds =
    [
        Test, TestCase, TestCaseSource, Combinatorial, Sequential, "NUnit.Framework.TheoryAttribute",
        "NUnit.Framework.Interfaces.ITestBuilder", "NUnit.Framework.Interfaces.ISimpleTestBuilder",
    ];

    public static bool MakesTests(Marker marker) => marker.IsAny(TestKinds);

    public static bool MayHaveArguments(Type type) =>
        Marker.On(type).Exists(marker => MakesFixtures(marker) && !(marker.IsExactly(Fixture) && marker.Row is []));

    public bool IsTest(MethodInfo method) => Marker.On(method).Exists(MakesTests);

    public bool IsHelper(Type type) => type.Has(SetUpFixture) && (!type.IsAbstract || Discovery.IsStatic(type));

    public string? Objection(Type type) =>
        type.ContainsGenericParameters && !type.Has(Fixture) && !type.Has(FixtureSource)
            ? "NUnit runs a generic class only if a fixture attribute gives its type arguments"
            : null;

    public IEnumerable<Suite> SuitesOf(Type type, List<MethodInfo> methods)
    {
        List<Suite> suites = [];
        List<Exception> failures = new Steps().Try(_ =>
            suites.AddRange(FixturesOf(type).Select(fixture => SuiteOf(type, fixture))));
        if (failures is not [var failure])
            return suites;
        Verdict verdict = (failure as VerdictException)?.Verdict ?? Verdict.On(failure);
        return [new NUnitSuite(type, methods, []) { Foregone = verdict }];
    }

    /// What a fixture attribute or an item of a source says.
    record FixtureData(object?[] Arguments, Type[] TypeArguments, Verdict? Foregone, string[] Categories);

    static List<FixtureData> FixturesOf(Type type)
    {
        // The nearest class that has any of these attributes decides.
        List<Marker> markers = Mirror.Lineage(type)
            .Select(owner => Marker.DeclaredOn(owner).FindAll(MakesFixtures))
            .FirstOrDefault(found => found.Count > 0) ?? [];
        List<FixtureData> all = [.. markers.SelectMany(marker => FixturesOf(type, marker))];
        List<FixtureData> withArguments = all.FindAll(fixture =>
            fixture.Arguments.Length + fixture.TypeArguments.Length > 0);
        return withArguments.Count > 0 ? withArguments : [all.FirstOrDefault() ?? new([], [], null, [])];
    }

    static bool MakesFixtures(Marker marker) =>
        marker.Is(Fixture) || marker.Is(FixtureSource) || marker.Is("NUnit.Framework.Interfaces.IFixtureBuilder");

    static IEnumerable<FixtureData> FixturesOf(Type type, Marker marker)
    {
        if (marker.Is(Fixture))
        {
            object?[] arguments = marker.IsExactly(Fixture) ? marker.Row : marker["Arguments"] as object?[] ?? [];
            Type[] typeArguments = marker["TypeArgs"] as Type[] ?? [];
            return [new(arguments, typeArguments, NUnitCases.Skip(marker), NUnitCases.Categories(marker["Category"]))];
        }
        if (!marker.Is(FixtureSource))
            throw marker.Unsupported();
        return NUnitCases.ItemsOf(marker, type).Select(FixtureOf);
    }

    static FixtureData FixtureOf(object? item)
    {
        if (!Mirror.IsA(item, "NUnit.Framework.TestFixtureData"))
            return new(item as object?[] ?? [item], [], null, []);
        Type[] typeArguments = Mirror.Get(item!, "TypeArgs") as Type[] ?? [];
        return new((object?[])Mirror.Get(item!, "Arguments")!, typeArguments, NUnitEngine.RunStateOf(item!), []);
    }

    NUnitSuite SuiteOf(Type type, FixtureData fixture)
    {
        object?[] arguments = fixture.Arguments;
        if (type.IsGenericTypeDefinition)
        {
            Type[] typeArguments = fixture.TypeArguments;
            if (typeArguments is [])
            {
                typeArguments = [.. arguments.TakeWhile(argument => argument is Type).Cast<Type>()];
                arguments = arguments[typeArguments.Length..];
            }
            type = type.MakeGenericType(typeArguments is [] ? Inferred(type, arguments) : typeArguments);
        }
        List<MethodInfo> methods = [.. Array.FindAll(Mirror.MethodsOf(type), IsTest)];
        methods.Sort((one, other) => OrderOf(one).CompareTo(OrderOf(other)) is not 0 and int order
            ? order
            : string.CompareOrdinal(one.Name, other.Name));
        return new NUnitSuite(type, methods, arguments)
        {
            Foregone = fixture.Foregone,
            Categories = fixture.Categories,
        };
    }

    static int OrderOf(MethodInfo method) =>
        Marker.On(method).Named("NUnit.Framework.OrderAttribute")?.Argument<int>() ?? int.MaxValue;

    static Type[] Inferred(Type type, object?[] arguments)
    {
        ParameterInfo[]? parameters = type.GetConstructors().Select(constructor => constructor.GetParameters())
            .FirstOrDefault(found => found.Length == arguments.Length);
        Type[] wanted = Array.ConvertAll(parameters ?? [], parameter => parameter.ParameterType);
        return Arguments.Infer(type.GetGenericArguments(), wanted, arguments);
    }
}
