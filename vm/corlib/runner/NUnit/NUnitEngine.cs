namespace CilvmRunner;

/// NUnit's own model of a fixture and its tests, which its assertions, `TestContext` and extensions work with.
sealed class NUnitEngine
{
    const string Interfaces = "NUnit.Framework.Interfaces.";

    readonly Assembly _nunit;
    readonly Type _class;
    readonly object _fixture;
    readonly object? _success;
    object? _classContext;

    NUnitEngine(Assembly nunit, Type testClass, object?[] arguments)
    {
        (_nunit, _class) = (nunit, testClass);
        _success = Mirror.Get(nunit.GetType(Interfaces + "ResultState")!, "Success");
        _fixture = New("TestFixture", New("TypeWrapper", testClass), arguments);
        Mirror.Set(nunit.GetType("NUnit.Framework.TestContext")!, "DefaultWorkDirectory", AppContext.BaseDirectory);
    }

    /// Null if the attributes are declared by an assembly that has no such model.
    public static NUnitEngine? For(Type testClass, MethodInfo test, object?[] arguments)
    {
        Type kind = Marker.On(test).Find(NUnitFramework.MakesTests)!.Type;
        Assembly? nunit = Mirror.Lineage(kind).Concat(kind.GetInterfaces()).Select(type => type.Assembly)
            .FirstOrDefault(assembly => assembly.GetType("NUnit.Framework.Internal.TestFixture") is not null);
        return nunit is null ? null : new NUnitEngine(nunit, testClass, arguments);
    }

    /// Of a `TestCaseData`, or of a test that NUnit has built.
    public static Case CaseOf(MethodInfo method, object data) => new(method)
    {
        Arguments = Mirror.Get(data, "Arguments") as object?[] ?? [],
        TypeArguments = Mirror.Get(data, "TypeArgs") as Type[],
        DisplayName = Mirror.Get(data, "TestName") as string,
        Traits = [.. NUnitCases.AsTraits(PropertyOf(data, "Category").Select(category => $"{category}"))],
        Foregone = RunStateOf(data),
        Expected = Mirror.Get(data, "HasExpectedResult") is true ? [Mirror.Get(data, "ExpectedResult")] : null,
    };

    /// Null for what is to run.
    public static Verdict? RunStateOf(object test)
    {
        string? state = Mirror.Get(test, "RunState")?.ToString();
        if (state is null or "Runnable")
            return null;
        string reason = PropertyOf(test, "_SKIPREASON").FirstOrDefault() as string
            ?? $"it is {state.ToLowerInvariant()}";
        return state == "NotRunnable" ? Verdict.Failed(reason) : Verdict.Skipped(reason);
    }

    public IEnumerable<Case> CasesOf(MethodInfo method)
    {
        // A machine that takes over must draw the same values for `Random` parameters.
        Mirror.Set(Internal("Randomizer"), "InitialSeed", new Random().Next());
        object built = Mirror.Call(New("Builders.DefaultTestCaseBuilder"), "BuildFrom",
            New("MethodWrapper", _class, method), _fixture)!;
        List<object> tests = [.. ((IEnumerable)Mirror.Get(built, "Tests")!).Cast<object>()];
        if (Mirror.Get(built, "IsSuite") is true && tests is [])
            return [new Case(method) { Foregone = RunStateOf(built) ?? Verdict.Skipped("it has no data") }];
        return tests.DefaultIfEmpty(built).Select(test =>
            CaseOf((MethodInfo)Mirror.Get(Mirror.Get(test, "Method")!, "MethodInfo")!, test));
    }

    public void EnterClass(List<Marker> markers, Steps steps)
    {
        _classContext = Enter(New("TestExecutionContext"), _fixture, markers);
        steps.Defer(() => Mirror.Call(_classContext, "EstablishExecutionEnvironment"));
    }

    /// Returns the test's context.
    public object EnterTest(Case test, CancellationToken token)
    {
        object model = New("TestMethod", New("MethodWrapper", _class, test.Method), _fixture);
        string holder = Mirror.Has(model.GetType(), "Parms") ? "Parms" : "parms";
        Mirror.Set(model, holder, New("TestCaseParameters", [test.Arguments]));
        string name = test.Method.Name + Names.OfArguments(test.Arguments).Replace(", ", ",");
        Mirror.Set(model, "Name", test.DisplayName ?? name);
        object context = New("TestExecutionContext", _classContext);
        Mirror.Set(context, "CancellationToken", token);
        return Enter(context, model, Marker.On(test.Method));
    }

    /// Calls each `ITestAction` that is meant for the current test or fixture.
    public void Act(List<Marker> markers, object? instance, string target, Steps steps, bool isDefault)
    {
        foreach (Marker action in markers.AllNamed("NUnit.Framework.ITestAction"))
        {
            object test = Mirror.Get(Mirror.Get(Internal("TestExecutionContext"), "CurrentContext")!, "CurrentTest")!;
            Mirror.Set(test, "Fixture", instance);
            string targets = $"{action["Targets"]}";
            if (!targets.Contains(target) && !(isDefault && targets == "Default"))
                continue;
            Mirror.Call(action.Instance, "BeforeTest", test);
            steps.Defer(() => Mirror.Call(action.Instance, "AfterTest", test));
        }
    }

    /// Lets tear-down see how the test went. A failed assertion counts even if its exception was caught.
    public Verdict Conclude(object context, Exception? thrown)
    {
        object result = Mirror.Get(context, "CurrentResult")!;
        if (thrown is not null)
            Mirror.Call(result, "RecordException", thrown);
        else if (((ICollection)Mirror.Get(result, "AssertionResults")!).Count > 0)
            Mirror.Call(result, "RecordTestCompletion");
        else
            Mirror.Call(result, "SetResult", _success);
        string message = Mirror.Get(result, "Message") as string ?? "";
        return message == "" ? Verdict.Passed : $"{Mirror.Get(Mirror.Get(result, "ResultState")!, "Status")}" switch
        {
            "Failed" => Verdict.Failed(message.TrimEnd()),
            "Warning" => Verdict.Skipped($"warning: {message.Trim()}"),
            _ => Verdict.Passed,
        };
    }

    public static void ShowOutput(object context)
    {
        if (Mirror.Get(Mirror.Get(context, "CurrentResult")!, "Output") is string { Length: > 0 } output)
            Console.Out.Write(output);
    }

    public bool AreEqual(object? expected, object? actual)
    {
        object constraint = Mirror.New(_nunit.GetType("NUnit.Framework.Constraints.EqualConstraint")!, [expected]);
        MethodInfo apply = Mirror.Declared(constraint.GetType(), "ApplyTo").First().MakeGenericMethod(typeof(object));
        return Mirror.Get(Mirror.Invoke(apply, constraint, [actual])!, "IsSuccess") is true;
    }

    static IEnumerable<object> PropertyOf(object test, string name) =>
        Mirror.Get(test, "Properties") is { } bag && Mirror.Call(bag, "ContainsKey", name) is true
            ? ((IEnumerable)Mirror.Call(bag, "get_Item", name)!).Cast<object>()
            : [];

    static object Enter(object context, object test, List<Marker> markers)
    {
        foreach (Marker marker in markers.AllNamed(Interfaces + "IApplyToTest"))
        {
            if (NUnitFramework.MakesTests(marker) || marker.Is(NUnitFramework.Platform))
                continue;
            Mirror.Call(marker.Instance, "ApplyToTest", test);
            if (RunStateOf(test) is { } verdict)
                throw verdict.Thrown();
        }
        Mirror.Set(context, "CurrentTest", test);
        Mirror.Set(context, "CurrentResult", Mirror.Call(test, "MakeTestResult"));
        foreach (Marker marker in markers.AllNamed(Interfaces + "IApplyToContext"))
            Mirror.Call(marker.Instance, "ApplyToContext", context);
        Mirror.Call(context, "EstablishExecutionEnvironment");
        return context;
    }

    Type Internal(string name) =>
        Memo.Of(_nunit, name, () => _nunit.GetType("NUnit.Framework.Internal." + name, throwOnError: true)!);

    object New(string name, params object?[] arguments) => Mirror.New(Internal(name), arguments);
}
