namespace CilvmRunner;

/// Fits a row of data to a method's parameters.
static class Arguments
{
    public delegate object? Conversion(object value, Type wanted);

    public static object?[] WithDefaults(MethodBase method, object?[] given) =>
        Array.ConvertAll(method.GetParameters(), each =>
            each.Position < given.Length ? given[each.Position] : Type.Missing);

    /// Gathers `params`, adds defaults, and converts what is not of its parameter's type already.
    public static object?[] Fit(MethodBase method, object?[] given, Conversion convert)
    {
        ParameterInfo[] parameters = method.GetParameters();
        if (parameters is [.., var last] && Mirror.IsParams(last) && !IsWholeArray(last, given))
            given = Gathered(parameters, given, convert);
        if (given.Length > parameters.Length
            || given.Length < parameters.Length && !parameters[given.Length].IsOptional)
            throw Verdict.Failed($"it takes {parameters.Length} arguments, and is given {given.Length}").Thrown();
        var fitted = new object?[parameters.Length];
        for (int index = 0; index < fitted.Length; index++)
        {
            Type wanted = parameters[index].ParameterType;
            fitted[index] = index < given.Length ? Converted(given[index], wanted, convert) : Type.Missing;
        }
        return fitted;
    }

    public static object? Converted(object? value, Type wanted, Conversion convert)
    {
        wanted = wanted.IsByRef ? wanted.GetElementType()! : wanted;
        return value is null || wanted.IsInstanceOfType(value) ? value : convert(value, wanted);
    }

    public static Array ToArray(IEnumerable<object?> values, Type element, Conversion convert)
    {
        object?[] all = [.. values];
        Array array = Array.CreateInstance(element, all.Length);
        for (int index = 0; index < all.Length; index++)
            array.SetValue(Converted(all[index], element, convert), index);
        return array;
    }

    /// The method with its type arguments, which are stated or else follow from the arguments.
    public static MethodInfo Close(Case test)
    {
        MethodInfo method = test.Method;
        if (!method.IsGenericMethodDefinition)
            return method;
        Type[] parameters = [.. method.GetParameters().Select(parameter => parameter.ParameterType)];
        Type[] variables = method.GetGenericArguments();
        return method.MakeGenericMethod(test.TypeArguments ?? Infer(variables, parameters, test.Arguments));
    }

    public static Type[] Infer(Type[] variables, Type[] parameters, object?[] arguments) =>
    [
        .. variables.Select(variable => Widest(parameters.Zip(arguments)
            .Select(pair => pair.Second is null ? null : Match(variable, pair.First, pair.Second.GetType()))
            .OfType<Type>())),
    ];

    static Type Widest(IEnumerable<Type> found)
    {
        Type[] all = [.. found.Distinct()];
        if (all.Length > 1 && all.All(type => Type.GetTypeCode(type) is >= TypeCode.SByte and <= TypeCode.Double))
            return all.MaxBy(Type.GetTypeCode)!;
        return all.FirstOrDefault(type => all.All(type.IsAssignableFrom)) ?? typeof(object);
    }

    /// What `variable` is, if `actual` is to fit `pattern`.
    static Type? Match(Type variable, Type pattern, Type actual)
    {
        if (pattern == variable)
            return actual;
        if (pattern.IsArray && actual.IsArray)
            return Match(variable, pattern.GetElementType()!, actual.GetElementType()!);
        if (pattern.HasElementType)
            return Match(variable, pattern.GetElementType()!, actual);
        if (Nullable.GetUnderlyingType(pattern) is { } underlying)
            return Match(variable, underlying, actual);
        if (!pattern.IsGenericType)
            return null;
        Type? twin = Mirror.Lineage(actual).Concat(actual.GetInterfaces())
            .FirstOrDefault(type =>
                type.IsGenericType && type.GetGenericTypeDefinition() == pattern.GetGenericTypeDefinition());
        return twin?.GenericTypeArguments.Zip(pattern.GetGenericArguments())
            .Select(pair => Match(variable, pair.Second, pair.First))
            .FirstOrDefault(type => type is not null);
    }

    static bool IsWholeArray(ParameterInfo last, object?[] given) =>
        given.Length == last.Position + 1 && (given[^1] is null || last.ParameterType.IsInstanceOfType(given[^1]));

    static object?[] Gathered(ParameterInfo[] parameters, object?[] given, Conversion convert)
    {
        int count = parameters.Length - 1;
        IEnumerable<object?> defaults = parameters[..count].Skip(given.Length)
            .TakeWhile(parameter => parameter.HasDefaultValue)
            .Select(parameter => parameter.DefaultValue);
        object?[] first = [.. given.Take(count), .. defaults];
        Type element = parameters[^1].ParameterType.GetElementType()!;
        return first.Length < count ? given : [.. first, ToArray(given.Skip(count), element, convert)];
    }
}
