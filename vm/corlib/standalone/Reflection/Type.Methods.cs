using System.Collections.Generic;
using System.Reflection;

namespace System;

public abstract partial class Type
{
    internal const BindingFlags PublicMembers = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;

    public MethodInfo GetMethod(string name) => GetMethod(name, PublicMembers);

    public MethodInfo GetMethod(string name, BindingFlags bindingAttr)
    {
        List<nint> found = MethodSearch.Find(this, name, bindingAttr);
        if (found.Count > 1) throw MethodSearch.Ambiguous(found[0]);
        return found.Count == 0 ? null : new RuntimeMethodInfo(found[0]);
    }

    public MethodInfo GetMethod(string name, Type[] types) => GetMethod(name, PublicMembers, types);

    public MethodInfo GetMethod(string name, Type[] types, ParameterModifier[] modifiers) => GetMethod(name, types);

    public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Type[] types)
    {
        nint method = MethodSearch.Choose(MethodSearch.Find(this, name, bindingAttr), WithoutNulls(types));
        return method == 0 ? null : new RuntimeMethodInfo(method);
    }

    public MethodInfo GetMethod(
        string name, BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
        GetMethod(name, bindingAttr, types);

    public ConstructorInfo GetConstructor(Type[] types) =>
        GetConstructor(BindingFlags.Public | BindingFlags.Instance, types);

    public ConstructorInfo GetConstructor(BindingFlags bindingAttr, Type[] types)
    {
        nint method = MethodSearch.Choose(MethodSearch.FindConstructors(this, bindingAttr), WithoutNulls(types));
        return method == 0 ? null : new RuntimeConstructorInfo(method);
    }

    public ConstructorInfo GetConstructor(
        BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
        GetConstructor(bindingAttr, types);

    public ConstructorInfo[] GetConstructors() => GetConstructors(BindingFlags.Public | BindingFlags.Instance);

    public ConstructorInfo[] GetConstructors(BindingFlags bindingAttr)
    {
        List<nint> found = MethodSearch.FindConstructors(this, bindingAttr);
        var constructors = new ConstructorInfo[found.Count];
        for (int i = 0; i < constructors.Length; i++) constructors[i] = new RuntimeConstructorInfo(found[i]);
        return constructors;
    }

    private static Type[] WithoutNulls(Type[] types)
    {
        ArgumentNullException.ThrowIfNull(types);
        foreach (Type type in types) ArgumentNullException.ThrowIfNull(type, nameof(types));
        return types;
    }
}
