// The virtual machine never resolves an attribute. The ones in this folder are here because the
// compiler needs them to build the library, or because programs derive from them.

namespace System;

[AttributeUsage(AttributeTargets.All)]
public abstract class Attribute
{
    public virtual object TypeId => GetType();

    public virtual bool IsDefaultAttribute() => false;

    public virtual bool Match(object obj) => Equals(obj);
}

[Flags]
public enum AttributeTargets
{
    Assembly = 1 << 0,
    Module = 1 << 1,
    Class = 1 << 2,
    Struct = 1 << 3,
    Enum = 1 << 4,
    Constructor = 1 << 5,
    Method = 1 << 6,
    Property = 1 << 7,
    Field = 1 << 8,
    Event = 1 << 9,
    Interface = 1 << 10,
    Parameter = 1 << 11,
    Delegate = 1 << 12,
    ReturnValue = 1 << 13,
    GenericParameter = 1 << 14,
    All = (1 << 15) - 1,
}

public sealed class AttributeUsageAttribute(AttributeTargets validOn) : Attribute
{
    public AttributeTargets ValidOn => validOn;
    public bool AllowMultiple { get; set; }
    public bool Inherited { get; set; } = true;
}

public sealed class ObsoleteAttribute(string message, bool error) : Attribute
{
    public ObsoleteAttribute() : this(null, false) { }
    public ObsoleteAttribute(string message) : this(message, false) { }

    public string Message => message;
    public bool IsError => error;
}

public class FlagsAttribute : Attribute;

public sealed class ParamArrayAttribute : Attribute;

public class ThreadStaticAttribute : Attribute;
