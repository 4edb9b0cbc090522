using System.Runtime.CompilerServices;
using static CilvmRunner.MSTestFramework;

namespace CilvmRunner;

/// Makes the cases of a test method.
sealed class MSTestCases(Type testClass, MethodInfo method)
{
    const string DataRow = Prefix + "DataRowAttribute";
    const string DynamicData = Prefix + "DynamicDataAttribute";

    static readonly string[] ExtensionPoints = ["Execute", "ExecuteAsync", "GetTestMethodAttribute"];

    readonly List<Marker> _markers = [.. Marker.On(method), .. Marker.On(testClass), .. Marker.On(testClass.Assembly)];

    public IEnumerable<Case> All()
    {
        Marker mark = MarkOn(method)!;
        var plain = new Case(method)
        {
            DisplayName = mark["DisplayName"] as string ?? (mark.Arguments is [string given] ? given : null),
            Traits = [.. _markers.SelectMany(TraitsOf)],
            Foregone = Skip() ?? Fault(),
            Timeout = Marker.On(method).Named(Prefix + "TimeoutAttribute") is { } timeout
                ? Convert.ToInt32(timeout.Arguments[0])
                : 0,
        };
        if (plain.Foregone is null)
            RefuseExtensions(mark);
        List<Marker> sources = Marker.On(method)
            .FindAll(marker => marker.Is(DataRow) || marker.Is(DynamicData) || marker.Is(Prefix + "ITestDataSource"));
        if (sources is [])
            return [plain];
        return sources.SelectMany(source => OfSource(plain, source))
            .DefaultIfEmpty(plain with { Foregone = plain.Foregone ?? Verdict.Failed("its source has no data") });
    }

    static IEnumerable<Trait> TraitsOf(Marker marker)
    {
        if (marker.Is(Prefix + "TestCategoryAttribute") || marker.Is(Prefix + "TestCategoryBaseAttribute"))
            return NUnitCases.AsTraits(marker["TestCategories"] as IEnumerable<string>
                ?? [marker.Argument<string>() ?? ""]);
        if (marker.IsExactly(Prefix + "PriorityAttribute") || marker.IsExactly(Prefix + "OwnerAttribute"))
            return [new Trait(marker.Type.Name[..^nameof(Attribute).Length], $"{marker.Arguments[0]}")];
        return marker.IsExactly(Prefix + "TestPropertyAttribute")
            ? [new Trait($"{marker.Arguments[0]}", $"{marker.Arguments[1]}")]
            : [];
    }

    /// Of the conditions in a group, one must be met.
    Verdict? Skip()
    {
        if (_markers.Named(Prefix + "IgnoreAttribute") is { } ignore)
            return Verdict.Skipped(ignore.Argument<string>());
        var unmet = _markers.AllNamed(Prefix + "ConditionBaseAttribute")
            .GroupBy(condition => condition["GroupName"])
            .FirstOrDefault(group => !group.Any(IsMet));
        return unmet is null ? null : Verdict.Skipped(unmet.First()["IgnoreMessage"] as string);
    }

    static bool IsMet(Marker condition)
    {
        bool holds = (condition["IsConditionMet"] ?? condition["ShouldRun"]) is true;
        return $"{condition["Mode"]}" == "Exclude" ? !holds : holds;
    }

    Verdict? Fault()
    {
        bool isReachable = method.IsPublic || method.IsAssembly && FindsInternals(testClass.Assembly);
        bool isAwaitable = method.ReturnType.IsAssignableTo(typeof(Task)) || method.ReturnType == typeof(ValueTask);
        return isReachable && !method.IsStatic
            && (isAwaitable || method.ReturnType == typeof(void) && !Running.IsAsyncVoid(method))
            ? null
            : Verdict.Failed("MSTest runs only public instance methods that return a task, or are void and not async");
    }

    void RefuseExtensions(Marker mark)
    {
        _markers.Refuse(Prefix + "DataSourceAttribute", Prefix + "DeploymentItemAttribute");
        List<Marker> kinds =
            [mark, .. _markers.AllNamed(TestClass), .. _markers.AllNamed(Prefix + "RetryBaseAttribute")];
        foreach (Marker marker in kinds)
        {
            IEnumerable<Type> own = Mirror.Lineage(marker.Type).TakeWhile(type => $"{type.Namespace}." != Prefix);
            if (own.Any(type => ExtensionPoints.Any(name => Mirror.Declared(type, name) is not [])))
                throw marker.Unsupported();
        }
    }

    IEnumerable<Case> OfSource(Case plain, Marker source)
    {
        plain = Amended(plain, name => source[name]);
        if (source.IsExactly(DataRow))
            return [plain with { Arguments = Wrapped(source.Arguments is [string[] texts] ? [texts] : source.Row) }];
        Type owner = source.Argument<Type>() ?? testClass;
        IEnumerable<object?> rows = source.IsExactly(DynamicData)
            ? Sources.OfMember(owner, source.Argument<string>()!, source.Argument<object?[]>() ?? [])
            : Sources.Items(Mirror.Call(source.Instance, "GetData", method), Names.Of(source.Type));
        return rows.Select(row => OfRow(plain, row));
    }

    Case OfRow(Case test, object? row)
    {
        if (Mirror.IsA(row, Prefix + "TestDataRow"))
            return OfRow(Amended(test, name => Mirror.Get(row!, name)), Mirror.Get(row!, "Value"));
        object?[] arguments = row is object?[] array && array.GetType() == typeof(object[]) ? array : [row];
        if (arguments is [ITuple tuple] && method.GetParameters().Length > 1)
            arguments = Sources.Spread(tuple);
        return test with { Arguments = Wrapped(arguments) };
    }

    /// A method that takes just an `object[]` gets the whole row.
    object?[] Wrapped(object?[] row) =>
        method.GetParameters() is [var only] && only.ParameterType == typeof(object[]) && row is not [object[]]
            ? [row]
            : row;

    static Case Amended(Case test, Func<string, object?> setting) => test with
    {
        DisplayName = setting("DisplayName") as string ?? test.DisplayName,
        Foregone = test.Foregone ?? (setting("IgnoreMessage") is string reason ? Verdict.Skipped(reason) : null),
    };
}
