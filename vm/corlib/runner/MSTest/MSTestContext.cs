using static CilvmRunner.MSTestFramework;

namespace CilvmRunner;

/// The `TestContext` of a class or a case, which is made only if something asks for it.
sealed class MSTestContext(Type testClass, Case? test)
{
    static readonly string[] Folders =
        ["TestRunDirectory", "ResultsDirectory", "TestRunResultsDirectory", "TestResultsDirectory"];

    object? _made;

    public static bool IsOne(Type type) => type.FullName == Prefix + "TestContext";

    public object As(Type type)
    {
        if (_made is not null)
            return _made;
        _made = type.IsAbstract ? Adapters.New("MSTestContext") : Running.Create(type);
        var properties = new Dictionary<string, object?>
        {
            ["FullyQualifiedTestClassName"] = testClass.FullName,
            ["TestName"] = test?.Method.Name,
            ["DeploymentDirectory"] = Environment.CurrentDirectory,
        };
        foreach (string folder in Folders)
            properties[folder] = System.IO.Path.GetTempPath();
        foreach (Trait trait in test?.Traits ?? [])
            properties[trait.Name] = trait.Value;
        Mirror.Set(_made, "properties", properties);
        Mirror.Set(_made, "TestName", test?.Method.Name);
        Mirror.Set(_made, "TestDisplayName", test?.DisplayName ?? test?.Method.Name);
        Mirror.Set(_made, "TestData", test is { Arguments: not [] } ? test.Arguments : null);
        Conclude("InProgress", null);
        if (test is { Timeout: > 0 })
            (Mirror.Get(_made, "CancellationTokenSource") as CancellationTokenSource)?.CancelAfter(test.Timeout);
        return _made;
    }

    public void Conclude(string outcome, Exception? thrown)
    {
        if (_made is null || Mirror.Get(_made, "outcome") is not Enum before)
            return;
        Mirror.Set(_made, "outcome", Enum.Parse(before.GetType(), outcome));
        Mirror.Set(_made, "TestException", thrown);
    }
}
