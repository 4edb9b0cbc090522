namespace CilvmRunner;

/// Keeps version 3's `TestContext.Current` true, with xunit's own model of the test.
sealed class XunitContext
{
    readonly Assembly _core;
    readonly Type _context;
    readonly object _class;

    public XunitContext(Assembly core, Type testClass, Type? definition)
    {
        _core = core;
        _context = core.GetType("Xunit.TestContext")!;
        object assembly = New("XunitTestAssembly", new() { ["assembly"] = testClass.Assembly });
        object collection =
            New("XunitTestCollection", new() { ["testAssembly"] = assembly, ["collectionDefinition"] = definition });
        _class = New("XunitTestClass", new() { ["class"] = testClass, ["testCollection"] = collection });
    }

    public void EnterClass(Dictionary<Type, object> fixtures)
    {
        Mirror.Call(_context, "SetForInitialization", null, false, false);
        if (_core.GetType("Xunit.v3.FixtureMappingManager") is not { } mapping)
            return;
        object manager = Mirror.New(mapping, "Class", fixtures.Values.ToArray());
        MethodInfo enter = Mirror.Declared(_context, "SetForTestClass").First();
        object?[] arguments = [_class, Status("Running"), CancellationToken.None, manager];
        Mirror.Invoke(enter, null, arguments[..enter.GetParameters().Length]);
    }

    /// An `IXunitTest`.
    public object Describe(Case test, MethodInfo method, object?[] arguments)
    {
        string name = test.DisplayName
            ?? $"{method.ReflectedType!.FullName}.{method.Name}{Names.OfArguments(test.Arguments)}";
        Dictionary<object, object?> facts = new()
        {
            ["testClass"] = _class,
            ["method"] = method,
            ["testMethodArguments"] = arguments,
            ["testCaseDisplayName"] = name,
            ["testDisplayName"] = name,
            ["uniqueID"] = name,
            ["testIndex"] = 0,
        };
        facts["testMethod"] = New("XunitTestMethod", facts);
        facts["testCase"] = New("XunitTestCase", facts);
        Dictionary<string, IReadOnlyCollection<string>> traits = [];
        foreach (var (key, value) in test.Traits)
            traits[key] = [.. traits.GetValueOrDefault(key) ?? [], value];
        facts["traits"] = traits;
        return New("XunitTest", facts);
    }

    public void EnterTest(object test, CancellationToken token, object output, object? instance) =>
        Mirror.Call(_context, "SetForTest", test, Status("Running"), token, null, output, instance);

    public void LeaveTest(object test, CancellationToken token, object output, object? instance, Exception? failure)
    {
        object? state = Mirror.Call(_core.GetType("Xunit.TestResultState")!, "FromException", 0m, failure);
        Mirror.Call(_context, "SetForTest", test, Status("CleaningUp"), token, state, output, instance);
    }

    object Status(string name) => Mirror.Get(_core.GetType("Xunit.TestEngineStatus")!, name)!;

    /// Versions differ in their constructors, so parameters are filled by name.
    object New(string name, Dictionary<object, object?> facts)
    {
        ConstructorInfo constructor = Memo.Of(_core, name, () =>
            _core.GetType($"Xunit.v3.{name}", throwOnError: true)!.GetConstructors().MaxBy(Fitness)!);
        int Fitness(ConstructorInfo each) =>
            Array.FindAll(each.GetParameters(), parameter => facts.ContainsKey(parameter.Name!)).Length;
        object? Argument(ParameterInfo parameter) =>
            facts.TryGetValue(parameter.Name!, out object? fact) ? fact : parameter.Name == "displayName" ? name : null;
        return Mirror.Construct(constructor, Array.ConvertAll(constructor.GetParameters(), Argument));
    }
}
