namespace CilvmRunner;

/// The fixtures of the assembly, the collection and the class, and how constructors get them.
sealed class XunitFixtures(XunitVersion version)
{
    public Dictionary<Type, object> Made { get; } = [];

    /// The class that defines the test class's collection, if it is in one.
    public static Type? CollectionOf(Type testClass)
    {
        if (Marker.On(testClass).Named("Xunit.CollectionAttribute") is not { } collection)
            return null;
        if ((collection.Argument<Type>() ?? collection.Type.GenericTypeArguments.FirstOrDefault()) is { } stated)
            return stated;
        string? name = collection.Argument<string>() ?? collection["Name"] as string;
        return Discovery.Helpers.FirstOrDefault(type =>
            Marker.On(type).Named("Xunit.CollectionDefinitionAttribute") is { } definition
                && definition.Argument<string>() == name);
    }

    /// Initialises the object, and has it disposed of.
    public static void Adopt(object instance, XunitVersion version, Steps steps)
    {
        Type? lifetime = Mirror.FindBase(instance.GetType(), "Xunit.IAsyncLifetime");
        MethodInfo? disposeAsync = lifetime?.GetMethod("DisposeAsync");
        bool isAsyncDisposable = instance is IAsyncDisposable && disposeAsync is null && !version.Is2;
        if (instance is IDisposable disposable && !isAsyncDisposable)
            steps.Defer(disposable.Dispose);
        if (isAsyncDisposable)
            steps.Defer(() => Running.DisposeAsync(instance));
        if (lifetime is not null)
            Running.Call(lifetime.GetMethod("InitializeAsync")!, instance);
        if (disposeAsync is not null)
            steps.Defer(() => Running.Call(disposeAsync, instance));
    }

    public void MakeAll(Type testClass, Type? collection, Steps steps)
    {
        IEnumerable<Type> ofAssembly = Marker.On(testClass.Assembly).AllNamed("Xunit.AssemblyFixtureAttribute")
            .Select(marker => marker.Argument<Type>() ?? marker.Type.GenericTypeArguments[0]);
        IEnumerable<Type> all = ofAssembly
            .Concat(Wanted(collection, "Xunit.ICollectionFixture"))
            .Concat(Wanted(collection, "Xunit.IClassFixture"))
            .Concat(Wanted(testClass, "Xunit.IClassFixture"));
        foreach (Type type in all.Distinct())
            Adopt(Made[type] = Construct(type, output: null), version, steps);
    }

    public object Construct(Type type, object? output)
    {
        if (type.GetConstructors() is not [var constructor])
            throw Verdict.Failed($"`{Names.Of(type)}` must have just one public constructor").Thrown();
        object?[] arguments = Array.ConvertAll(constructor.GetParameters(), parameter => Argument(parameter, output));
        return Mirror.Construct(constructor, arguments);
    }

    static IEnumerable<Type> Wanted(Type? owner, string kind) =>
        (owner?.GetInterfaces() ?? [])
            .Where(type => Mirror.IsCalled(type, kind))
            .Select(type => type.GenericTypeArguments[0]);

    object? Argument(ParameterInfo parameter, object? output) => parameter.ParameterType.FullName switch
    {
        _ when Made.TryGetValue(parameter.ParameterType, out object? fixture) => fixture,
        "Xunit.Abstractions.ITestOutputHelper" => Adapters.New("Xunit2Output"),
        "Xunit.ITestOutputHelper" => output ?? Adapters.New("Xunit3Output"),
        "Xunit.Abstractions.IMessageSink" => Adapters.New("Xunit2Sink"),
        "Xunit.Sdk.IMessageSink" => Adapters.New("Xunit3Sink"),
        "Xunit.ITestContextAccessor" when version.Is3 =>
            Mirror.Get(version.Core.GetType("Xunit.v3.TestContextAccessor")!, "Instance"),
        _ when parameter.IsOptional => Type.Missing,
        _ when Mirror.IsParams(parameter) => Array.CreateInstanceFromArrayType(parameter.ParameterType, 0),
        _ => throw Verdict.Failed($"there is no fixture for the constructor's parameter `{parameter.Name}`").Thrown(),
    };
}
