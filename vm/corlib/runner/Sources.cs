namespace CilvmRunner;

/// The members and classes from which tests take their data.
static class Sources
{
    /// The items of a static property, field or method.
    public static IEnumerable<object?> OfMember(Type type, string name, object?[] arguments)
    {
        foreach (Type owner in Mirror.Lineage(type).Concat(type.GetInterfaces()))
        {
            MemberInfo[] members =
                owner.GetMember(name, Mirror.All & ~BindingFlags.Instance | BindingFlags.DeclaredOnly);
            if (members is [FieldInfo or PropertyInfo])
                return Items(Mirror.Get(owner, name), name);
            MethodInfo[] methods = [.. members.OfType<MethodInfo>()];
            if ((Mirror.Choose(methods, arguments) ?? methods.FirstOrDefault()) is MethodInfo method)
                return Items(Mirror.Invoke(method, null, Arguments.Fit(method, arguments, (value, _) => value)), name);
        }
        throw Verdict.Failed($"`{Names.Of(type)}` has no static member `{name}` to give its data").Thrown();
    }

    public static IEnumerable<object?> OfClass(Type type) => Items(Running.Create(type), Names.Of(type));

    /// Of a sequence, which may be awaited for and may be asynchronous itself.
    public static IEnumerable<object?> Items(object? source, string name)
    {
        source = Running.ResultOf(source);
        if (source is not (null or IEnumerable)
            && Mirror.FindBase(source.GetType(), "System.Collections.Generic.IAsyncEnumerable") is { } stream)
        {
            MethodInfo drain = typeof(TaskAsyncEnumerableExtensions)
                .GetMethod(nameof(TaskAsyncEnumerableExtensions.ToBlockingEnumerable))!;
            source = Mirror.Invoke(drain.MakeGenericMethod(stream.GenericTypeArguments), null,
                [source, CancellationToken.None]);
        }
        // xunit 2's `TheoryData<T>` gives rows only as this.
        if (source is IEnumerable<object?[]> rows)
            return rows.Select(object? (row) => row);
        return (source as IEnumerable)?.Cast<object?>()
            ?? throw Verdict.Failed($"`{name}` gives no sequence of data").Thrown();
    }

    public static object?[] Spread(System.Runtime.CompilerServices.ITuple tuple) =>
        [.. Enumerable.Range(0, tuple.Length).Select(index => tuple[index])];
}
