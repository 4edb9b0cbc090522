using System.Runtime.ExceptionServices;
using static CilvmRunner.MSTestFramework;

namespace CilvmRunner;

sealed class MSTestSuite(Type type, List<MethodInfo> methods) : Suite(type, methods)
{
    List<MethodInfo> _globals = [];

    public override IEnumerable<Case> CasesOf(MethodInfo method) => new MSTestCases(Class, method).All();

    public override Verdict Run(Case test)
    {
        Verdict verdict = base.Run(test);
        int retries = Marker.On(test.Method).Named(Prefix + "RetryAttribute")?.Argument<int>() ?? 0;
        while (retries-- > 0 && verdict is { Outcome: Outcome.Failed, SpoilsMachine: false })
            verdict = base.Run(test);
        return verdict;
    }

    protected override void SetUpClass(Steps steps)
    {
        var context = new MSTestContext(Class, test: null);
        _globals = [.. Discovery.Helpers.SelectMany(StaticMethodsOf)];
        SetUp(_globals, "Assembly", null, context, steps);
        foreach (Type level in Mirror.Lineage(Class).Reverse())
        {
            List<MethodInfo> own = [.. StaticMethodsOf(level)];
            SetUp(level == Class ? own : own.FindAll(ReachesDerivedClasses), "Class", null, context, steps);
        }
    }

    protected override void RunCase(Case test, Steps steps)
    {
        MethodInfo method = Arguments.Close(test);
        object?[] arguments = Arguments.Fit(method, test.Arguments, (value, _) => value);
        var context = new MSTestContext(Class, test);
        SetUp(_globals, "GlobalTest", null, context, steps);
        object instance = Construct(context, steps);
        Exception? thrown = steps.Try(_ => Running.Within(test.Timeout, () =>
        {
            foreach (Type level in Mirror.Lineage(Class).Reverse())
            {
                MethodInfo[] Marked(string kind) => Mirror.Marked(Class, level, Prefix + kind);
                List<MethodInfo> own = [.. Marked("TestInitializeAttribute"), .. Marked("TestCleanupAttribute")];
                SetUp(own, "Test", instance, context, steps);
            }
            CallExpecting(method, instance, arguments);
        })).FirstOrDefault();
        context.Conclude(thrown is null ? "Passed" : MeaningOf(thrown) is null ? "Failed" : "Inconclusive", thrown);
        if (thrown is not null)
            ExceptionDispatchInfo.Throw(thrown);
    }

    protected override Verdict? MeaningOf(Exception exception) =>
        Mirror.IsA(exception, Prefix + "AssertInconclusiveException") ? Verdict.Skipped(exception.Message) : null;

    static bool ReachesDerivedClasses(MethodInfo method) =>
        Marker.On(method).Exists(marker => marker.Arguments.Any(argument => $"{argument}" == "BeforeEachDerivedClass"));

    /// The clean-up runs even if the initialisation fails.
    static void SetUp(List<MethodInfo> methods, string kind, object? instance, MSTestContext context, Steps steps)
    {
        void Call(MethodInfo method) =>
            Running.Call(method, instance, [.. method.GetParameters().Select(each => context.As(each.ParameterType))]);
        foreach (MethodInfo cleanUp in methods.Where(method => method.Has($"{Prefix}{kind}CleanupAttribute")))
            steps.Defer(() => Call(cleanUp));
        foreach (MethodInfo initialize in methods.Where(method => method.Has($"{Prefix}{kind}InitializeAttribute")))
            Call(initialize);
    }

    object Construct(MSTestContext context, Steps steps)
    {
        ConstructorInfo? taking = Array.Find(Class.GetConstructors(),
            constructor => constructor.GetParameters() is [var only] && MSTestContext.IsOne(only.ParameterType));
        object instance = taking is null
            ? Running.Create(Class)
            : Mirror.Construct(taking, [context.As(taking.GetParameters()[0].ParameterType)]);
        steps.Defer(() => (instance as IDisposable)?.Dispose());
        steps.Defer(() => Running.DisposeAsync(instance));
        if (Mirror.Accessor(Class, "get_", "TestContext") is MethodInfo { ReturnType: var type }
            && MSTestContext.IsOne(type))
            Mirror.Set(instance, "TestContext", context.As(type));
        return instance;
    }

    void CallExpecting(MethodInfo method, object instance, object?[] arguments)
    {
        List<Marker> markers = Marker.On(method);
        Marker? expected = markers.Named(Prefix + "ExpectedExceptionAttribute")
            ?? markers.Named(Prefix + "ExpectedExceptionBaseAttribute");
        try
        {
            Running.Call(method, instance, arguments);
        }
        catch (Exception exception) when (expected?.IsExactly(Prefix + "ExpectedExceptionAttribute") is true)
        {
            Type wanted = expected.Argument<Type>()!;
            if (exception.GetType() == wanted
                || expected["AllowDerivedTypes"] is true && wanted.IsInstanceOfType(exception))
                return;
            throw;
        }
        catch (Exception exception) when (expected is not null)
        {
            Mirror.Call(expected.Instance, "Verify", exception);
            return;
        }
        if (expected is not null)
            throw Verdict.Failed("it does not throw the exception that is expected").Thrown();
    }
}
