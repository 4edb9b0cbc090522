namespace System.Reflection;

/// <summary>Calls a method with boxed arguments.</summary>
internal static class Invocation
{
    public static unsafe object Call(nint method, object target, object[] arguments, BindingFlags flags)
    {
        Type[] parameters = MethodSearch.ParametersOf(method);
        if (parameters.Length != (arguments?.Length ?? 0))
            throw new TargetParameterCountException("Parameter count mismatch.");

        var converted = new object[parameters.Length];
        for (int i = 0; i < converted.Length; i++) converted[i] = Coerce(arguments[i], parameters[i]);

        delegate*<object, object[], object> invoker = Host.Invoker(method);
        object result;
        try
        {
            result = invoker(target, converted);
        }
        catch (Exception error) when ((flags & BindingFlags.DoNotWrapExceptions) == 0)
        {
            throw new TargetInvocationException(error);
        }

        for (int i = 0; i < converted.Length; i++)
        {
            if (parameters[i].IsByRef) arguments[i] = converted[i];
        }
        return result;
    }

    /// <summary>
    /// Gives the argument the parameter's very type, in a box of its own if the callee may change it.
    /// </summary>
    private static object Coerce(object argument, Type parameter)
    {
        Type type = parameter.IsByRef ? parameter.GetElementType() : parameter;
        if (type.IsByRefLike) throw new NotSupportedException("Cannot create boxed ByRef-like values.");
        if (type.Has(TypeTraits.Pointer)) Host.Unsupported("passing a pointer by reflection");

        if (argument == null) return type.IsValueType ? Activator.ZeroOf(type) : null;
        if (type.IsInstanceOfType(argument))
            return parameter.IsByRef && type.IsValueType ? Host.Clone(argument) : argument;

        TypeCode from = Widening.CodeOf(Intrinsics.HandleOf(argument));
        TypeCode to = Widening.CodeOf(type.Handle);
        if (parameter.IsByRef || !Widening.IsAllowed(from, to))
        {
            throw new ArgumentException(
                "Object of type '" + argument.GetType() + "' cannot be converted to type '" + parameter + "'.");
        }
        object widened = Host.NewObject(type.Handle);
        Widening.Convert(from, ref Intrinsics.Data(argument), to, ref Intrinsics.Data(widened));
        return widened;
    }
}
