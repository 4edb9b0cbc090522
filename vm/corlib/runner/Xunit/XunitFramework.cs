namespace CilvmRunner;

sealed class XunitFramework : IFramework
{
    public static Marker? FactOn(MethodInfo method) =>
        Marker.On(method).Find(marker =>
            marker.Is("Xunit.FactAttribute") || marker.Is("Xunit.v3.IFactAttribute") || IsTheory(marker));

    public static bool IsTheory(Marker fact) =>
        fact.Is("Xunit.TheoryAttribute") || fact.Is("Xunit.v3.ITheoryAttribute");

    public bool IsTest(MethodInfo method) => FactOn(method) is not null;

    public bool IsHelper(Type type) => type.Has("Xunit.CollectionDefinitionAttribute");

    public string? Objection(Type type) =>
        !type.IsVisible ? "xunit runs only public classes"
        : type.ContainsGenericParameters ? "xunit runs no generic class"
        : null;

    public IEnumerable<Suite> SuitesOf(Type type, List<MethodInfo> methods) => [new XunitSuite(type, methods)];
}

/// Both versions' rules hold for attributes that an assembly other than xunit's declares.
readonly record struct XunitVersion(Assembly Core)
{
    public static XunitVersion Of(Marker fact) =>
        new(Mirror.Lineage(fact.Type).Last(type => type != typeof(Attribute)).Assembly);

    public bool Is2 => Core.FullName!.StartsWith("xunit.core,", StringComparison.Ordinal);
    public bool Is3 => Core.FullName!.StartsWith("xunit.v3.core,", StringComparison.Ordinal);
}
