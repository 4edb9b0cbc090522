using static CilvmRunner.NUnitFramework;

namespace CilvmRunner;

/// Makes the cases of a test method.
sealed class NUnitCases(Type testClass, MethodInfo method, NUnitEngine? engine)
{
    static readonly string[] KnownKinds = [Test, TestCase, TestCaseSource, Combinatorial, Sequential];

    readonly List<Marker> _markers = Marker.On(method).FindAll(MakesTests);
    readonly ParameterInfo[] _parameters = method.GetParameters();

    public IEnumerable<Case> All()
    {
        IEnumerable<Marker> extensions = _markers.Where(marker => !KnownKinds.Any(marker.IsExactly))
            .Concat(_parameters.SelectMany(Marker.On).Where(NUnitValues.IsExtension));
        if (extensions.FirstOrDefault() is { } extension)
        {
            if (engine is not null)
                return engine.CasesOf(method);
            if (!extension.Is(Test) && !extension.Is(TestCase))
                throw extension.Unsupported();
        }
        List<Case> cases =
        [
            .. _markers.AllNamed(TestCase).Select(OfAttribute),
            .. _markers.AllNamed(TestCaseSource).SelectMany(OfSource),
            .. NUnitValues.RowsOf(testClass, _parameters, isSequential: method.Has(Sequential))
                .Select(row => new Case(method) { Arguments = row }),
        ];
        if (cases.Count > 0)
            return cases;
        if (_parameters.Length > 0
            && (_markers.Named(TestCaseSource) is not null || _parameters.All(NUnitValues.HasSource)))
            return [new Case(method) { Foregone = Verdict.Skipped("its source has no data") }];
        return [new Case(method) { Expected = _markers.Named(Test) is { } test ? ExpectedBy(test) : null }];
    }

    /// Of a `TestCaseSource`, a `TestFixtureSource` or a `ValueSource`.
    public static IEnumerable<object?> ItemsOf(Marker source, Type testClass)
    {
        Type owner = source.Argument<Type>() ?? testClass;
        return source.Argument<string>() is { Length: > 0 } name
            ? Sources.OfMember(owner, name, source.Argument<object?[]>() ?? [])
            : Sources.OfClass(owner);
    }

    /// For a `TestCase` or a `TestFixture`.
    public static Verdict? Skip(Marker marker)
    {
        if ((marker["Ignore"] ?? marker["IgnoreReason"]) is string reason && !HasLapsed(marker))
            return Verdict.Skipped(reason);
        if (marker["Explicit"] is true)
            return Verdict.Skipped(marker["Reason"] as string ?? "it is explicit");
        return SkipElsewhere(marker["IncludePlatform"], marker["ExcludePlatform"]);
    }

    /// NUnit's own test would ask the host's C library.
    public static Verdict? SkipElsewhere(object? included, object? excluded) =>
        included is string some && !NamesThisSystem(some) || excluded is string others && NamesThisSystem(others)
            ? Verdict.Skipped("it is for another platform")
            : null;

    /// Whether the date until which something is ignored has come.
    public static bool HasLapsed(Marker marker) =>
        marker["Until"] is string until && DateTime.Parse(until, CultureInfo.InvariantCulture) <= DateTime.UtcNow;

    public static string[] Categories(object? list) => (list as string)?.Split(',') ?? [];

    public static IEnumerable<Trait> AsTraits(IEnumerable<string> categories) =>
        categories.Select(category => new Trait("TestCategory", category));

    static bool NamesThisSystem(string platforms) =>
        platforms.Split(',', StringSplitOptions.TrimEntries).Any(platform => platform.ToUpperInvariant()
            is "LINUX" or "UNIX" or "NETCORE" or "DOTNETCORE" or "64-BIT" or "64-BIT-PROCESS" or "64-BIT-OS");

    object?[]? ExpectedBy(Marker marker) =>
        marker.Names("ExpectedResult") || marker["HasExpectedResult"] is true
            ? [Arguments.Converted(marker["ExpectedResult"], method.ReturnType, NUnitValues.Converted)]
            : null;

    Case OfAttribute(Marker marker)
    {
        object?[] row = (marker.IsExactly(TestCase) ? null : marker["Arguments"] as object?[]) ?? marker.Row;
        bool takesAll = _parameters is [var only] && only.ParameterType == typeof(object[]) && row is not [object[]];
        return new Case(method)
        {
            Arguments = takesAll ? [row] : row,
            TypeArguments = marker["TypeArgs"] as Type[],
            DisplayName = marker["TestName"] as string,
            Traits = [.. AsTraits(Categories(marker["Category"]))],
            Foregone = Skip(marker),
            Expected = ExpectedBy(marker),
        };
    }

    IEnumerable<Case> OfSource(Marker source)
    {
        Trait[] traits = [.. AsTraits(Categories(source["Category"]))];
        foreach (object? item in ItemsOf(source, testClass))
        {
            Case test = Mirror.IsA(item, "NUnit.Framework.TestCaseData")
                || Mirror.IsA(item, "NUnit.Framework.Interfaces.ITestCaseData")
                ? NUnitEngine.CaseOf(method, item!)
                : new Case(method) { Arguments = RowOf(item) };
            yield return test with { IsVerbatim = true, Traits = [.. test.Traits, .. traits] };
        }
    }

    /// An array is a row unless it seems to be the one argument.
    object?[] RowOf(object? item) =>
        item is Array array && array.Length > 0 && array.Length <= _parameters.Length
            && _parameters[0].ParameterType != array.GetType()
            && _parameters.Skip(array.Length).All(parameter =>
                parameter.IsOptional || parameter.ParameterType == typeof(CancellationToken))
            ? [.. array.Cast<object?>()]
            : [item];
}
