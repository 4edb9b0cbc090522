namespace CilvmRunner;

/// What `cilvm test` calls. A machine either surveys an assembly, or runs one suite.
static class Host
{
    /// Beyond this, a data source is taken to be endless.
    const int MostCases = 100_000;

    static List<Suite> _suites = [];
    static Suite? _suite;
    static List<Case> _cases = [];

    static Type Find(string className) => Assembly.GetEntryAssembly()!.GetType(className, throwOnError: true)!;

    /// Whether the class serves the tests of others, whether its suite's label is its name, and its tests.
    public static (bool, bool, (string, string[])[]) Survey(string className)
    {
        Type type = Find(className);
        bool isPlain = !type.IsGenericType && !NUnitFramework.MayHaveArguments(type);
        return (Discovery.IsHelper(type), isPlain, [.. Discovery.Survey(type)]);
    }

    /// A row for each suite that the class makes: its label, and the names of its tests.
    public static string[][] Open(string className, string[] helpers)
    {
        Discovery.Helpers = Array.ConvertAll(helpers, Find);
        _suites = [.. Discovery.SuitesOf(Find(className))];
        return [.. _suites.Select(suite => suite.Methods.Select(method => method.Name).Prepend(suite.Label).ToArray())];
    }

    /// Makes the method's cases the current ones, and returns how many there are.
    public static int Expand(int suite, int method)
    {
        _suite = _suites[suite];
        _cases = [];
        try
        {
            _cases.AddRange(_suite.CasesOf(_suite.Methods[method]).Take(MostCases + 1));
            if (_cases.Count > MostCases)
                throw Verdict.Unsupported($"over {MostCases} cases of one method").Thrown();
        }
        catch (Exception exception)
        {
            _cases = [new Case(_suite.Methods[method]) { Foregone = _suite.VerdictOn([exception]) }];
        }
        return _cases.Count;
    }

    /// A row for each current case: what follows its method's name, its display name, and its traits in pairs.
    public static string[][] Describe() => [.. _cases.Select(Description)];

    static string[] Description(Case test) =>
    [
        Names.OfArguments(test.Arguments),
        Names.WellFormed(test.DisplayName ?? ""),
        .. test.Traits.SelectMany(trait => new[] { Names.WellFormed(trait.Name), Names.WellFormed(trait.Value) }),
    ];

    /// Whether running the case would do more than give a verdict that is known already.
    public static bool NeedsSetUp(int index) => _cases[index].Foregone is null;

    public static (string, string, string) SetUp() => _suite!.SetUp().ToRow();

    public static (string, string, string) Run(int index)
    {
        Case test = _cases[index];
        ExecutionContext before = ExecutionContext.Capture()!;
        Verdict verdict = test.Foregone ?? _suite!.Run(test);
        // One case must not see another's culture, or its other flowing state.
        ExecutionContext.Restore(before);
        SynchronizationContext.SetSynchronizationContext(null);
        return verdict.ToRow();
    }

    public static (string, string, string) TearDown()
    {
        Verdict verdict = _suite?.TearDown() ?? Verdict.Passed;
        (_suites, _suite, _cases) = ([], null, []);
        return verdict.ToRow();
    }

    /// The entry point. What a finalizer frees is no leak, and a thread that is left over holds nothing up.
    public static void End()
    {
        for (int round = 0; round < 2; round++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
        Environment.Exit(0);
    }
}
