using System.Collections.Generic;

namespace System.Reflection;

/// <summary>Finds methods by name and chooses among overloads. A method is named by its function pointer.</summary>
internal static class MethodSearch
{
    public static List<nint> Find(Type type, string name, BindingFlags flags)
    {
        ArgumentNullException.ThrowIfNull(name);
        List<nint> found = [];
        if (name is ".ctor" or ".cctor") return found;

        for (Type owner = type; owner is not null; owner = owner.BaseType)
        {
            AddDeclared(found, owner, name, flags);
            if ((flags & BindingFlags.DeclaredOnly) != 0) break;
            if ((flags & BindingFlags.FlattenHierarchy) == 0) flags &= ~BindingFlags.Static;
        }
        if (found.Count == 0 && (flags & BindingFlags.IgnoreCase) != 0)
            Host.Unsupported("finding a method by a name in another case");
        return found;
    }

    public static List<nint> FindConstructors(Type type, BindingFlags flags)
    {
        if (type.IsArray) Host.Unsupported("finding the constructors of an array");
        if (type.IsGenericTypeDefinition) Host.Unsupported("finding the constructors of a generic definition");
        List<nint> found = [];
        AddDeclared(found, type, ".ctor", flags);
        return found;
    }

    /// <summary>Zero if the type declares none. Allocates nothing.</summary>
    public static nint ParameterlessConstructor(nint type)
    {
        for (int index = 0; Host.FindMethod(type, ".ctor", index) is not 0 and var constructor; index++)
        {
            if (Host.ParameterType(constructor, 0) == 0) return constructor;
        }
        return 0;
    }

    private static void AddDeclared(List<nint> found, Type owner, string name, BindingFlags flags)
    {
        int fromDerivedTypes = found.Count;
        nint method;
        for (int index = 0; (method = Host.FindMethod(owner.Handle, name, index)) != 0; index++)
        {
            MethodTraits traits = Host.TraitsOfMethod(method);
            BindingFlags needed = ((traits & MethodTraits.Static) != 0 ? BindingFlags.Static : BindingFlags.Instance)
                | ((traits & MethodTraits.Public) != 0 ? BindingFlags.Public : BindingFlags.NonPublic);
            bool isVisible = (flags & needed) == needed;
            for (int i = 0; i < fromDerivedTypes && isVisible; i++) isVisible = !Takes(method, ParametersOf(found[i]));
            if (isVisible) found.Add(method);
        }
    }

    /// <summary>
    /// The most specific method that accepts the arguments, or zero. A null type stands for a null argument.
    /// </summary>
    public static nint Choose(List<nint> candidates, Type[] arguments)
    {
        nint first = 0;
        foreach (nint candidate in candidates)
        {
            if (!Accepts(candidate, arguments)) continue;
            if (IsMostSpecific(candidate, candidates, arguments)) return candidate;
            if (first == 0) first = candidate;
        }
        return first == 0 ? 0 : throw Ambiguous(first);
    }

    private static bool IsMostSpecific(nint method, List<nint> rivals, Type[] arguments)
    {
        if (Takes(method, arguments)) return true;
        foreach (nint rival in rivals)
        {
            if (rival == method || !Accepts(rival, arguments)) continue;
            if (Takes(rival, arguments) || !Accepts(rival, ParametersOf(method))) return false;
        }
        return true;
    }

    public static Type[] ParametersOf(nint method)
    {
        int count = 0;
        while (Host.ParameterType(method, count) != 0) count++;

        var types = new Type[count];
        for (int i = 0; i < count; i++) types[i] = Host.TypeObject(Host.ParameterType(method, i));
        return types;
    }

    private static bool Takes(nint method, Type[] exactly) =>
        AllMatch(method, exactly, static (parameter, argument) => parameter == argument);

    private static bool Accepts(
        nint method, Type[] arguments) => AllMatch(method, arguments, static (parameter, argument) =>
        argument is null || parameter.IsAssignableFrom(argument) || Widens(argument, parameter));

    private static bool AllMatch(nint method, Type[] arguments, Func<Type, Type, bool> matches)
    {
        for (int i = 0; i < arguments.Length; i++)
        {
            Type parameter = Type.FromHandle(Host.ParameterType(method, i));
            if (parameter is null || !matches(parameter, arguments[i])) return false;
        }
        return Host.ParameterType(method, arguments.Length) == 0;
    }

    private static bool Widens(Type from, Type to) =>
        to.IsPrimitive && Widening.IsAllowed(Widening.CodeOf(from.Handle), Widening.CodeOf(to.Handle));

    public static AmbiguousMatchException Ambiguous(nint method)
    {
        var info = new RuntimeMethodInfo(method);
        return new AmbiguousMatchException("Ambiguous match found for '" + info.DeclaringType + " " + info + "'.");
    }
}
