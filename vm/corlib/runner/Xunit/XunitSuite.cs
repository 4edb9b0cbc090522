using System.Runtime.ExceptionServices;

namespace CilvmRunner;

sealed class XunitSuite(Type type, List<MethodInfo> methods) : Suite(type, methods)
{
    /// The message of an exception that skips its test starts with this.
    const string DynamicSkip = "$XunitDynamicSkip$";

    readonly XunitVersion _version = XunitVersion.Of(XunitFramework.FactOn(methods[0])!);
    XunitFixtures _fixtures = null!;
    XunitContext? _context;
    List<Marker> _around = [];

    public override IEnumerable<Case> CasesOf(MethodInfo method) =>
        new XunitCases(Class, method, _version, ClassSteps).All();

    protected override void SetUpClass(Steps steps)
    {
        Type? collection = XunitFixtures.CollectionOf(Class);
        List<Marker> ofCollection = collection is null ? [] : Marker.On(collection);
        _around = [.. Marker.On(Class.Assembly), .. ofCollection, .. Marker.On(Class)];
        _fixtures = new XunitFixtures(_version);
        _fixtures.MakeAll(Class, collection, steps);
        _context = _version.Is3 ? new XunitContext(_version.Core, Class, collection) : null;
        _context?.EnterClass(_fixtures.Made);
    }

    protected override void RunCase(Case test, Steps steps)
    {
        MethodInfo method = Arguments.Close(test);
        object?[] arguments = Arguments.Fit(method, test.Arguments, Converted);
        RequireFitting(test);
        object? model = _context?.Describe(test, method, arguments);
        object? output = _context is null ? null : Adapters.New("Xunit3Output");
        CancellationToken token = _context is not null && test.Timeout > 0
            ? new CancellationTokenSource(test.Timeout).Token
            : default;
        _context?.EnterTest(model!, token, output!, instance: null);

        object? instance = method.IsStatic ? null : _fixtures.Construct(Class, output);
        if (instance is not null)
            XunitFixtures.Adopt(instance, _version, steps);
        _context?.EnterTest(model!, token, output!, instance);
        foreach (Marker marker in _around.Concat(Marker.On(test.Method)).Where(IsBeforeAndAfter))
        {
            object?[] subject = marker.Is("Xunit.Sdk.BeforeAfterTestAttribute") ? [method] : [method, model];
            Running.ResultOf(Mirror.Call(marker.Instance, "Before", subject));
            steps.Defer(() => Running.ResultOf(Mirror.Call(marker.Instance, "After", subject)));
        }

        Exception? failure = steps.Try(_ =>
            Running.Within(test.Timeout, () => Call(method, instance, arguments))).FirstOrDefault();
        _context?.LeaveTest(model!, token, output!, instance, failure);
        if (failure is not null && SkippingTypes(test.Method).Contains(failure.GetType()))
            throw Verdict.Skipped(failure.Message).Thrown();
        if (failure is not null)
            ExceptionDispatchInfo.Throw(failure);
    }

    protected override Verdict? MeaningOf(Exception exception)
    {
        if (!_version.Is2 && exception.Message.StartsWith(DynamicSkip, StringComparison.Ordinal))
            return Verdict.Skipped(exception.Message[DynamicSkip.Length..]);
        return null;
    }

    static bool IsBeforeAndAfter(Marker marker) =>
        marker.Is("Xunit.Sdk.BeforeAfterTestAttribute") || marker.Is("Xunit.v3.IBeforeAfterTestAttribute");

    static IEnumerable<Type> SkippingTypes(MethodInfo method)
    {
        Marker fact = XunitFramework.FactOn(method)!;
        Type? skippable = Mirror.FindBase(fact.Type, "Xunit.SkippableFactAttribute")
            ?? Mirror.FindBase(fact.Type, "Xunit.SkippableTheoryAttribute");
        if (skippable is not null)
            return [skippable.Assembly.GetType("Xunit.SkipException")!, .. fact.Argument<Type[]>() ?? []];
        return fact["SkipExceptions"] as Type[] ?? [];
    }

    void RequireFitting(Case test)
    {
        bool isAsyncVoid = Running.IsAsyncVoid(test.Method);
        if (_version.Is3 && isAsyncVoid)
            throw Verdict.Failed("xunit 3 runs no `async void` test").Thrown();
        if (_version.Is2 && test.Timeout > 0 && test.Method.ReturnType == typeof(void) && !isAsyncVoid)
            throw Verdict.Failed("xunit 2 allows a timeout only on an async test").Thrown();
    }

    static void Call(MethodInfo method, object? instance, object?[] arguments)
    {
        if (Running.IsAsyncVoid(method))
            AsyncVoidContext.Run(() => Mirror.Invoke(method, instance, arguments));
        else
            Running.Call(method, instance, arguments);
    }

    /// A value that cannot be converted stays as it is, and the call then fails.
    static object? Converted(object value, Type wanted)
    {
        if (Operator(wanted, value, wanted) is { } conversion)
            return Mirror.Invoke(conversion, null, [value]);
        object? converted = value;
        new Steps().Try(_ => converted = value switch
        {
            IEnumerable<object?> items when wanted.IsArray =>
                Arguments.ToArray(items, wanted.GetElementType()!, Converted),
            _ when wanted == typeof(Guid) => Guid.Parse(value.ToString()!),
            _ when wanted == typeof(DateTime) => DateTime.Parse(value.ToString()!, CultureInfo.InvariantCulture),
            _ when wanted == typeof(DateTimeOffset) =>
                DateTimeOffset.Parse(value.ToString()!, CultureInfo.InvariantCulture),
            _ => Convert.ChangeType(value, wanted, CultureInfo.CurrentCulture),
        });
        return converted;
    }

    static MethodInfo? Operator(Type owner, object value, Type wanted) =>
        new[] { owner, value.GetType() }
            .SelectMany(type => Mirror.Declared(type, "op_Implicit").Concat(Mirror.Declared(type, "op_Explicit")))
            .FirstOrDefault(method => method.ReturnType == wanted && !wanted.IsByRefLike
                && method.GetParameters()[0].ParameterType == value.GetType());
}
