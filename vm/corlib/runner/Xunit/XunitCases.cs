using System.Runtime.CompilerServices;

namespace CilvmRunner;

/// Makes the cases of a fact or a theory.
sealed class XunitCases(Type testClass, MethodInfo method, XunitVersion version, Steps classSteps)
{
    /// These make cases as xunit's own do.
    static readonly string[] KnownKinds =
    [
        "Xunit.FactAttribute", "Xunit.TheoryAttribute",
        "Xunit.SkippableFactAttribute", "Xunit.SkippableTheoryAttribute",
    ];

    static readonly string[] DataKinds =
    [
        "Xunit.InlineDataAttribute", "Xunit.MemberDataAttribute", "Xunit.ClassDataAttribute",
        "Xunit.Sdk.DataAttribute", "Xunit.v3.DataAttribute", "Xunit.v3.IDataAttribute",
    ];

    readonly Marker _fact = XunitFramework.FactOn(method)!;

    public IEnumerable<Case> All()
    {
        List<Marker> around = [.. Marker.On(method), .. Marker.On(testClass), .. Marker.On(testClass.Assembly)];
        IEnumerable<Trait> traits = around.AllNamed("Xunit.TraitAttribute")
            .Select(trait => new Trait($"{trait.Arguments[0]}", $"{trait.Arguments[^1]}"));
        Case plain = Amended(new Case(method) { Traits = [.. traits] }, name => _fact[name]);
        if (plain.Foregone is not null)
            return [plain];
        RefuseOtherDiscoverers();
        around.Refuse("Xunit.TestCaseOrdererAttribute", "Xunit.TestFrameworkAttribute",
            "Xunit.v3.TestPipelineStartupAttribute");
        return XunitFramework.IsTheory(_fact) ? OfTheory(plain) : [plain];
    }

    void RefuseOtherDiscoverers()
    {
        foreach (Type type in Mirror.Lineage(_fact.Type).TakeWhile(type => !KnownKinds.Contains(type.FullName)))
        {
            if (type.CustomAttributes.Any(attribute =>
                attribute.AttributeType.Name.StartsWith("XunitTestCaseDiscoverer")))
                throw _fact.Unsupported();
        }
    }

    IEnumerable<Case> OfTheory(Case plain)
    {
        bool hasData = false;
        foreach (Marker data in Marker.On(method).FindAll(marker => marker.IsAny(DataKinds)))
        {
            Case common = Amended(plain, name => data[name]);
            // Version 2 leaves the source of skipped data alone.
            bool isUnread = common.Foregone is not null && !version.Is3 && !data.Is("Xunit.InlineDataAttribute");
            foreach (object? row in isUnread ? [Array.Empty<object>()] : RowsOf(data))
            {
                hasData = true;
                yield return OfRow(common, row);
            }
        }
        if (!hasData)
        {
            const string Reason = "the theory has no data";
            bool isSkipped = _fact["SkipTestWithoutData"] is true;
            yield return plain with { Foregone = isSkipped ? Verdict.Skipped(Reason) : Verdict.Failed(Reason) };
        }
    }

    IEnumerable<object?> RowsOf(Marker data)
    {
        if (data.IsExactly("Xunit.InlineDataAttribute"))
            return [data.Row];
        if (data.IsExactly("Xunit.MemberDataAttribute"))
        {
            object?[] arguments = data.Arguments is [_, object?[] given] ? given : [];
            return Sources.OfMember(data["MemberType"] as Type ?? testClass, data.Argument<string>()!, arguments);
        }
        if (data.IsExactly("Xunit.ClassDataAttribute"))
        {
            object source = Running.Create(data.Argument<Type>() ?? data.Type.GenericTypeArguments[0]);
            if (version.Is3)
                XunitFixtures.Adopt(source, version, classSteps);
            return Sources.Items(source, Names.Of(source.GetType()));
        }
        return Sources.Items(AskForData(data), Names.Of(data.Type));
    }

    object? AskForData(Marker data)
    {
        if (data["MemberType"] is null)
            Mirror.Set(data.Instance, "MemberType", testClass);
        MethodInfo getData = Mirror.MethodsOf(data.Type).FirstOrDefault(each => each.Name == "GetData")
            ?? throw data.Unsupported();
        if (getData.GetParameters() is not [_, var tracking])
            return Mirror.Invoke(getData, data.Instance, [method]);
        object tracker = Mirror.New(tracking.ParameterType);
        classSteps.Defer(() => Running.DisposeAsync(tracker));
        return Mirror.Invoke(getData, data.Instance, [method, tracker]);
    }

    Case OfRow(Case common, object? row) => row switch
    {
        object?[] arguments => common with { Arguments = arguments },
        _ when Mirror.IsA(row, "Xunit.ITheoryDataRow") =>
            Amended(common, name => Mirror.Get(row!, name))
                with { Arguments = (object?[])Mirror.Call(row!, "GetData")! },
        ITuple tuple when !version.Is2 => common with { Arguments = Sources.Spread(tuple) },
        _ => throw Verdict.Failed($"a row of its data is {Names.OfValue(row)}, and no array of arguments").Thrown(),
    };

    /// A fact, a data attribute and a row have the same settings, and the narrower one's count.
    Case Amended(Case test, Func<string, object?> setting) => test with
    {
        Foregone = test.Foregone ?? Skip(setting),
        DisplayName = (setting("TestDisplayName") ?? setting("DisplayName")) as string ?? test.DisplayName,
        Timeout = setting("Timeout") is int timeout and > 0 ? timeout : test.Timeout,
        Traits = setting("Traits") is { } traits ? [.. test.Traits, .. TraitsIn(traits)] : test.Traits,
    };

    static IEnumerable<Trait> TraitsIn(object traits) => traits switch
    {
        string[] words => words.Chunk(2).Select(pair => new Trait(pair[0], pair[^1])),
        Dictionary<string, HashSet<string>> named =>
            named.SelectMany(pair => pair.Value.Select(value => new Trait(pair.Key, value))),
        _ => [],
    };

    Verdict? Skip(Func<string, object?> setting)
    {
        if (setting("Explicit") is true)
            return Verdict.Skipped("it is explicit");
        if (setting("Skip") is not string reason || reason == "" && version.Is2)
            return null;
        bool Holds(string property) =>
            Mirror.Get(setting("SkipType") as Type ?? testClass, property) as bool?
            ?? throw Verdict.Failed($"there is no static property `{property}` to say whether it is skipped").Thrown();
        bool runs = setting("SkipUnless") is string unless
            ? Holds(unless)
            : setting("SkipWhen") is string when && !Holds(when);
        return runs ? null : Verdict.Skipped(reason);
    }
}
