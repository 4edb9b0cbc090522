namespace CilvmRunner;

/// Reaches the frameworks' and the user's members by name.
static class Mirror
{
    public const BindingFlags All =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    public static MethodInfo[] MethodsOf(Type type) => Memo.Of(type, nameof(MethodsOf), () =>
        Array.FindAll(type.GetMethods(All | BindingFlags.FlattenHierarchy), method =>
            method.DeclaringType != typeof(object)));

    /// The type, and then its bases below `object`.
    public static IEnumerable<Type> Lineage(Type? type)
    {
        for (; type is not null && type != typeof(object); type = type.BaseType)
            yield return type;
    }

    /// The type, its bases and its interfaces, by their full names without any count of type parameters.
    public static Dictionary<object, object?> KindsOf(Type type) => Memo.Of(type, nameof(KindsOf), () =>
    {
        Dictionary<object, object?> kinds = [];
        foreach (Type kind in Lineage(type).Concat(type.GetInterfaces()))
        {
            int tick = kind.Name.IndexOf('`');
            kinds.TryAdd(kind.Namespace + "." + (tick < 0 ? kind.Name : kind.Name[..tick]), kind);
        }
        return kinds;
    });

    public static bool IsCalled(Type type, string name) => FindBase(type, name) == type;

    /// The type itself, a base or an interface.
    public static Type? FindBase(Type type, string name) =>
        KindsOf(type).TryGetValue(name, out object? kind) ? (Type)kind! : null;

    public static bool IsA(object? value, string name) =>
        value is not null && FindBase(value.GetType(), name) is not null;

    public static bool IsParams(ParameterInfo parameter) =>
        parameter.ParameterType.IsArray && parameter.IsDefined(typeof(ParamArrayAttribute), inherit: false);

    public static bool Has(Type type, string name) => Accessor(type, "get_", name) is not null;

    /// Null if there is no such property or field. A type as the target stands for its statics.
    public static object? Get(object target, string name) => Accessor(TypeOf(target), "get_", name) switch
    {
        MethodInfo getter => Invoke(getter, target),
        FieldInfo field => field.GetValue(target),
        _ => null,
    };

    /// Does nothing if there is no such property or field, as in an older version of a framework.
    public static void Set(object target, string name, object? value)
    {
        MemberInfo? accessor = Accessor(TypeOf(target), "set_", name);
        if (accessor is MethodInfo setter)
            Invoke(setter, target, [value]);
        (accessor as FieldInfo)?.SetValue(target, value);
    }

    /// Calls the method that takes these arguments, and gives any further parameters their defaults.
    public static object? Call(object target, string name, params object?[] arguments)
    {
        Type type = TypeOf(target);
        MethodBase[] methods = Memo.Of<MethodBase[]>(type, name + "()", () =>
            [.. Lineage(type).Concat(type.GetInterfaces()).SelectMany(owner => Declared(owner, name))]);
        var method = (MethodInfo?)Choose(methods, arguments) ?? throw Lacking(type, name);
        return Invoke(method, target, Arguments.WithDefaults(method, arguments));
    }

    public static object New(Type type, params object?[] arguments)
    {
        var constructor = (ConstructorInfo?)Choose(ConstructorsOf(type), arguments) ?? throw Lacking(type, ".ctor");
        return Construct(constructor, Arguments.WithDefaults(constructor, arguments));
    }

    public static ConstructorInfo[] ConstructorsOf(Type type) =>
        Memo.Of(type, ".ctor", () => type.GetConstructors(All & ~BindingFlags.Static));

    public static MethodInfo[] Declared(Type type, string name) =>
        (MethodInfo[])type.GetMember(name, MemberTypes.Method, All | BindingFlags.DeclaredOnly);

    public static MethodBase? Choose(MethodBase[] methods, object?[] arguments) =>
        Array.Find(methods, method => Takes(method.GetParameters(), arguments));

    /// Those that have this attribute, and that this one of the type's bases declares.
    public static MethodInfo[] Marked(Type type, Type level, string attribute) =>
        Memo.Of(type, level.Name + attribute, () =>
            Array.FindAll(MethodsOf(type), method => method.DeclaringType == level && method.Has(attribute)));

    public static object? Invoke(MethodInfo method, object? target, object?[]? arguments = null) =>
        method.Invoke(target, BindingFlags.DoNotWrapExceptions, binder: null, arguments, culture: null);

    public static object Construct(ConstructorInfo constructor, object?[] arguments) =>
        constructor.Invoke(BindingFlags.DoNotWrapExceptions, binder: null, arguments, culture: null);

    static bool Takes(ParameterInfo[] parameters, object?[] arguments) =>
        parameters.Length >= arguments.Length
        && Array.TrueForAll(parameters, each => each.Position < arguments.Length
            ? arguments[each.Position] is not { } argument || each.ParameterType.IsInstanceOfType(argument)
            : each.IsOptional);

    static Type TypeOf(object target) => target as Type ?? target.GetType();

    /// A property's method, or else a field.
    public static MemberInfo? Accessor(Type type, string prefix, string name) =>
        Memo.Of(type, prefix + name, () => FindAccessor(type, prefix, name));

    static MemberInfo? FindAccessor(Type type, string prefix, string name)
    {
        foreach (Type owner in Lineage(type))
        {
            if (Declared(owner, prefix + name) is [var method, ..])
                return method;
            if (owner.GetField(name, All | BindingFlags.DeclaredOnly) is { } field)
                return field;
        }
        return null;
    }

    static VerdictException Lacking(Type type, string member) =>
        Verdict.Unsupported($"a version of `{Names.Of(type)}` whose `{member}` has other parameters").Thrown();
}
