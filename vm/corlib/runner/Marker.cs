namespace CilvmRunner;

/// An attribute, which is known by its name and read from metadata as far as that goes. So no framework is referred
/// to, and an attribute's code runs only if it may have more to say.
sealed class Marker(CustomAttributeData data)
{
    /// The commonest attributes, whose constructors set nothing that the runner asks for by name.
    static readonly HashSet<string> Plain =
    [
        "Xunit.FactAttribute", "Xunit.TheoryAttribute", "Xunit.InlineDataAttribute", "Xunit.MemberDataAttribute",
        NUnitFramework.Test, NUnitFramework.TestCase, NUnitFramework.Platform,
        MSTestFramework.TestMethod, MSTestFramework.Prefix + "DataRowAttribute",
    ];

    readonly Dictionary<object, object?> _kinds = Mirror.KindsOf(data.AttributeType);
    readonly Dictionary<object, object?> _named = NamedIn(data);
    object? _instance;

    public Type Type { get; } = data.AttributeType;

    /// As they were written.
    public object?[] Arguments => [.. data.ConstructorArguments.Select(ValueOf)];

    /// The arguments of a `params object[]`, or else all of them.
    public object?[] Row => Arguments switch
    {
        [object?[] row] when IsSpread => row,
        var arguments when data.Constructor.GetParameters() is [_, .., var last] && Mirror.IsParams(last) =>
            [.. arguments[..^1], .. (object?[]?)arguments[^1] ?? [null]],
        var arguments => arguments,
    };

    bool IsSpread => data.Constructor.GetParameters()[0].ParameterType == typeof(object[]);

    public object Instance => _instance ??= Construct();

    /// With those that the member inherits.
    public static List<Marker> On(MemberInfo member) => Memo.Of(member, nameof(Marker), () =>
    {
        List<Marker> markers = DeclaredOn(member);
        if (Parent(member) is { } parent)
            markers.AddRange(On(parent).FindAll(marker => marker.IsInheritedBeside(markers)));
        return markers;
    });

    public static List<Marker> DeclaredOn(MemberInfo member) => Of(member.GetCustomAttributesData());

    public static List<Marker> On(Assembly assembly) =>
        Memo.Of(assembly, nameof(Marker), () => Of(assembly.GetCustomAttributesData()));

    public static List<Marker> On(ParameterInfo parameter) => Of(parameter.GetCustomAttributesData());

    public bool Is(string name) => _kinds.ContainsKey(name);

    public bool IsAny(string[] names) => Array.Exists(names, Is);

    /// Also true of a generic twin, such as `TestCaseAttribute<T>`.
    public bool IsExactly(string name) => _kinds.TryGetValue(name, out object? kind) && Type.Equals(kind);

    /// The value of a property, wherever it was set.
    public object? this[string name]
    {
        get
        {
            if (_named.TryGetValue(name, out object? value))
                return value;
            if (Plain.Contains(Type.FullName!) || !Mirror.Has(Type, name))
                return null;
            // xunit 3 has such a twin for each property that throws while it is not set.
            return Mirror.Get(Instance, Mirror.Has(Type, name + "AsNullable") ? name + "AsNullable" : name);
        }
    }

    public bool Names(string name) => _named.ContainsKey(name);

    /// The first argument of this type.
    public T? Argument<T>() => Arguments.OfType<T>().FirstOrDefault();

    static List<Marker> Of(IList<CustomAttributeData> all) =>
        [.. all.Where(data => !IsOfCompiler(data.AttributeType)).Select(data => new Marker(data))];

    static bool IsOfCompiler(Type type) =>
        type.Namespace is "System.Reflection" or "System.Runtime.Versioning" or "System.Runtime.CompilerServices"
            or "System.Diagnostics";

    bool IsInheritedBeside(List<Marker> own)
    {
        var usage = Type.GetCustomAttribute<AttributeUsageAttribute>();
        return usage is not { Inherited: false }
            && (usage is { AllowMultiple: true } || !own.Exists(marker => marker.Type == Type));
    }

    static MemberInfo? Parent(MemberInfo member)
    {
        if (member is Type type)
            return type.BaseType == typeof(object) ? null : type.BaseType;
        if (member is not MethodInfo { IsVirtual: true } method)
            return null;
        MethodInfo root = method.GetBaseDefinition();
        if (root.DeclaringType == method.DeclaringType)
            return null;
        return Mirror.MethodsOf(method.DeclaringType!.BaseType!)
            .FirstOrDefault(other =>
                other.Name == method.Name && other.GetBaseDefinition().HasSameMetadataDefinitionAs(root));
    }

    object Construct()
    {
        object instance = Mirror.Construct(data.Constructor, Arguments);
        foreach (var (name, value) in _named)
            Mirror.Set(instance, (string)name, value);
        return instance;
    }

    static Dictionary<object, object?> NamedIn(CustomAttributeData data)
    {
        Dictionary<object, object?> named = [];
        for (int index = 0; index < data.NamedArguments.Count; index++)
            named[data.NamedArguments[index].MemberName] = ValueOf(data.NamedArguments[index].TypedValue);
        return named;
    }

    static object? ValueOf(CustomAttributeTypedArgument argument)
    {
        if (argument.Value is not IList<CustomAttributeTypedArgument> elements)
        {
            bool isEnum = argument.ArgumentType.IsEnum && argument.Value is not null;
            return isEnum ? Enum.ToObject(argument.ArgumentType, argument.Value!) : argument.Value;
        }
        Array array = Array.CreateInstanceFromArrayType(argument.ArgumentType, elements.Count);
        for (int index = 0; index < elements.Count; index++)
            array.SetValue(ValueOf(elements[index]), index);
        return array;
    }
}

static class Markers
{
    public static Marker? Named(this List<Marker> markers, string name) =>
        markers.Find(marker => marker.Is(name));

    public static List<Marker> AllNamed(this List<Marker> markers, string name) =>
        markers.FindAll(marker => marker.Is(name));

    public static bool Has(this MemberInfo member, string name) => Marker.On(member).Named(name) is not null;

    /// The feature that an attribute of one of these kinds stands for is unsupported.
    public static void Refuse(this List<Marker> markers, params string[] names)
    {
        if (markers.Find(marker => marker.IsAny(names)) is { } found)
            throw found.Unsupported();
    }

    public static VerdictException Unsupported(this Marker marker) =>
        Verdict.Unsupported($"the attribute `{CilvmRunner.Names.Of(marker.Type)}`").Thrown();
}
