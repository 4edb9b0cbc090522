namespace System.Reflection;

[Flags]
public enum BindingFlags
{
    Default = 0,
    IgnoreCase = 1 << 0,
    DeclaredOnly = 1 << 1,
    Instance = 1 << 2,
    Static = 1 << 3,
    Public = 1 << 4,
    NonPublic = 1 << 5,
    FlattenHierarchy = 1 << 6,
    InvokeMethod = 1 << 8,
    CreateInstance = 1 << 9,
    GetField = 1 << 10,
    SetField = 1 << 11,
    GetProperty = 1 << 12,
    SetProperty = 1 << 13,
    PutDispProperty = 1 << 14,
    PutRefDispProperty = 1 << 15,
    ExactBinding = 1 << 16,
    SuppressChangeType = 1 << 17,
    OptionalParamBinding = 1 << 18,
    IgnoreReturn = 1 << 24,
    DoNotWrapExceptions = 1 << 25,
}

/// <summary>Only here to be passed as null: with no constructor to call, a program cannot make one.</summary>
public abstract class Binder
{
    private Binder(int unreachable) { }
}

/// <summary>Only a custom binder would read it.</summary>
public readonly struct ParameterModifier;
