using System.Diagnostics;
using System.Runtime.ExceptionServices;

namespace CilvmRunner;

sealed class NUnitSuite(Type type, List<MethodInfo> methods, object?[] arguments) : Suite(type, methods)
{
    const string Prefix = "NUnit.Framework.";

    /// The wrappers that the runner carries out itself.
    static readonly string[] KnownWrappers =
        [Prefix + "RepeatAttribute", Prefix + "RetryAttribute", Prefix + "MaxTimeAttribute"];

    readonly Lazy<NUnitEngine?> _engine = new(() => NUnitEngine.For(type, methods[0], arguments));
    readonly List<Marker> _around = [.. Marker.On(type.Assembly), .. Marker.On(type)];
    object? _shared;

    /// The verdict on every case, if the fixture is not to run.
    public Verdict? Foregone { get; init; }
    public string[] Categories { get; init; } = [];

    public override string Label => base.Label + Names.OfArguments(arguments);

    NUnitEngine? Engine => _engine.Value;

    bool HasInstancePerCase =>
        _around.AllNamed(Prefix + "FixtureLifeCycleAttribute")
            .LastOrDefault()?.Arguments[0]?.ToString() == "InstancePerTestCase";

    public override IEnumerable<Case> CasesOf(MethodInfo method)
    {
        if (Class.ContainsGenericParameters)
            return [new Case(method) { Foregone = Foregone }];
        List<Marker> markers = [.. _around, .. Marker.On(method)];
        IEnumerable<string> categories = markers.AllNamed(Prefix + "CategoryAttribute")
            .Select(marker => marker["Name"] as string ?? marker.Argument<string>() ?? "");
        Trait[] traits = [.. NUnitCases.AsTraits(categories.Concat(Categories))];
        Verdict? foregone = Foregone ?? Skip(markers) ?? Refusal(markers);
        return new NUnitCases(Class, method, Engine).All()
            .Select(test => test with { Traits = [.. test.Traits, .. traits], Foregone = foregone ?? test.Foregone });
    }

    public override Verdict Run(Case test)
    {
        List<Marker> markers = Marker.On(test.Method);
        Verdict verdict = base.Run(test);
        int repeats = markers.Named(Prefix + "RepeatAttribute")?.Argument<int>() ?? 1;
        while (--repeats > 0 && verdict.Outcome == Outcome.Passed)
            verdict = base.Run(test);
        int tries = markers.Named(Prefix + "RetryAttribute")?.Argument<int>() ?? 1;
        while (--tries > 0 && verdict is { Outcome: Outcome.Failed, SpoilsMachine: false }
            && verdict.Message.StartsWith(Prefix))
            verdict = base.Run(test);
        return verdict;
    }

    protected override void SetUpClass(Steps steps)
    {
        Engine?.EnterClass(_around, steps);
        IEnumerable<Type> setUpFixtures = Discovery.Helpers.Where(type => type.Has(NUnitFramework.SetUpFixture))
            .Where(type => $"{Class.Namespace}.".StartsWith($"{type.Namespace}.", StringComparison.Ordinal)
                || type.Namespace is null)
            .OrderBy(type => type.Namespace?.Length);
        foreach (Type fixture in setUpFixtures)
            SetUp(fixture, Construct(fixture, [], steps), "OneTime", steps);
        _shared = HasInstancePerCase ? null : Construct(Class, arguments, steps);
        SetUp(Class, _shared, "OneTime", steps);
        Engine?.Act(_around, _shared, "Suite", steps, isDefault: true);
    }

    protected override void RunCase(Case test, Steps steps)
    {
        int cancelAfter = Setting(test, "CancelAfterAttribute");
        CancellationToken token = cancelAfter > 0 ? new CancellationTokenSource(cancelAfter).Token : default;
        object? context = Engine?.EnterTest(test, token);
        if (context is not null)
            steps.Defer(() => NUnitEngine.ShowOutput(context));
        MethodInfo method = Arguments.Close(test);
        RequireFitting(method, test);
        bool lacksToken = method.GetParameters() is [.., var last] && last.ParameterType == typeof(CancellationToken)
            && last.Position == test.Arguments.Length;
        Arguments.Conversion conversion = test.IsVerbatim ? (value, _) => value : NUnitValues.Converted;
        object?[] fitted = Arguments.Fit(method, lacksToken ? [.. test.Arguments, token] : test.Arguments, conversion);

        Exception? thrown = steps.Try(_ => Running.Within(Setting(test, "TimeoutAttribute"), () =>
        {
            object? instance = HasInstancePerCase ? Construct(Class, arguments, steps) : _shared;
            Engine?.Act(_around, instance, "Test", steps, isDefault: false);
            SetUp(Class, instance, "", steps);
            Engine?.Act(Marker.On(test.Method), instance, "Test", steps, isDefault: true);
            Call(method, instance, fitted, test);
        })).FirstOrDefault();
        Verdict recorded = Engine?.Conclude(context!, thrown) ?? Verdict.Passed;
        if (thrown is not null && (recorded.Outcome != Outcome.Failed || MeaningOf(thrown) is null))
            ExceptionDispatchInfo.Throw(thrown);
        if (token.IsCancellationRequested)
            recorded = Running.TimedOut(cancelAfter);
        if (recorded.Outcome != Outcome.Passed)
            throw recorded.Thrown();
    }

    protected override Verdict? MeaningOf(Exception exception) => exception.GetType().FullName switch
    {
        Prefix + "SuccessException" => Verdict.Passed,
        Prefix + "IgnoreException" => Verdict.Skipped(exception.Message),
        Prefix + "InconclusiveException" => Verdict.Skipped($"inconclusive: {exception.Message.Trim()}"),
        _ => null,
    };

    static Verdict? Skip(List<Marker> markers)
    {
        if (markers.Named(Prefix + "IgnoreAttribute") is { } ignore && !NUnitCases.HasLapsed(ignore))
            return Verdict.Skipped(ignore.Argument<string>());
        if (markers.Named(Prefix + "ExplicitAttribute") is { } mark)
            return Verdict.Skipped(mark.Argument<string>() ?? "it is explicit");
        return markers.AllNamed(NUnitFramework.Platform)
            .Select(platform =>
                NUnitCases.SkipElsewhere(platform["Include"] ?? platform.Argument<string>(), platform["Exclude"]))
            .FirstOrDefault(verdict => verdict is not null);
    }

    static Verdict? Refusal(List<Marker> markers) => markers
        .Find(marker => marker.Is(Prefix + "Interfaces.ICommandWrapper") && !KnownWrappers.Any(marker.IsExactly))
        ?.Unsupported().Verdict;

    /// The number in the nearest attribute of this kind.
    int Setting(Case test, string kind) =>
        (Marker.On(test.Method).Named(Prefix + kind) ?? _around.FindLast(marker => marker.Is(Prefix + kind)))
            ?.Argument<int>() ?? 0;

    static void RequireFitting(MethodInfo method, Case test)
    {
        string? fault = !method.IsPublic ? "NUnit runs only public methods"
            : Running.IsAsyncVoid(method) ? "NUnit runs no `async void` test"
            : (Running.HasResult(method), test.Expected) switch
            {
                (true, null) => "it returns a value, and none is expected",
                (false, not null) => "a result is expected, and it returns none",
                _ => null,
            };
        if (fault is not null)
            throw Verdict.Failed(fault).Thrown();
    }

    void Call(MethodInfo method, object? instance, object?[] fitted, Case test)
    {
        int maxTime = Setting(test, "MaxTimeAttribute");
        long start = maxTime > 0 ? Stopwatch.GetTimestamp() : 0;
        object? result = Running.Call(method, instance, fitted);
        if (maxTime > 0 && Stopwatch.GetElapsedTime(start).TotalMilliseconds > maxTime)
            throw Running.TimedOut(maxTime).Thrown();
        if (test.Expected is [var expected]
            && !(Engine?.AreEqual(expected, result) ?? NUnitValues.AreEqual(expected, result)))
            throw Verdict.Failed($"it returns {Names.OfValue(result)}, and {Names.OfValue(expected)} is expected")
                .Thrown();
    }

    static object? Construct(Type type, object?[] arguments, Steps steps)
    {
        if (Discovery.IsStatic(type))
            return null;
        ConstructorInfo[] all = Mirror.ConstructorsOf(type);
        ConstructorInfo constructor = (ConstructorInfo?)Mirror.Choose(all, arguments) ?? all[0];
        object instance = Mirror.Construct(constructor, Arguments.Fit(constructor, arguments, NUnitValues.Converted));
        if (instance is IAsyncDisposable)
            steps.Defer(() => Running.DisposeAsync(instance));
        else if (instance is IDisposable disposable)
            steps.Defer(disposable.Dispose);
        return instance;
    }

    /// From the base class down. A class's tear-down runs if its set-up has begun.
    static void SetUp(Type type, object? instance, string kind, Steps steps)
    {
        foreach (Type level in Mirror.Lineage(type).Reverse())
        {
            foreach (MethodInfo tearDown in Mirror.Marked(type, level, Prefix + kind + "TearDownAttribute"))
                steps.Defer(() => Running.Call(tearDown, instance));
            foreach (MethodInfo setUp in Mirror.Marked(type, level, Prefix + kind + "SetUpAttribute"))
                Running.Call(setUp, instance);
        }
    }
}
