using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Reflection;

/// <summary>
/// What the virtual machine knows of declarations. A type is named by its method table, a method by its function
/// pointer, an assembly by a number, and any of these or a part of one by a <see cref="Subject"/>. Each that takes an
/// index gives zero or null past the last.
/// </summary>
internal static class Reflector
{
    private const MethodImplOptions Vm = MethodImplOptions.InternalCall;

    // Any declaration

    /// <summary>How many of that kind the type itself declares.</summary>
    [MethodImpl(Vm)] public static extern int Count(nint type, SubjectKind kind);
    [MethodImpl(Vm)] public static extern string Name(long subject);
    /// <summary>A method has those of its implementation in the high half.</summary>
    [MethodImpl(Vm)] public static extern int Flags(long subject);
    /// <summary>The row of a class, a field or a method.</summary>
    [MethodImpl(Vm)] public static extern int Token(long subject);
    [MethodImpl(Vm)] public static extern int AssemblyOf(long subject);
    [MethodImpl(Vm)] public static extern nint TypeOf(long subject);
    [MethodImpl(Vm)] public static extern nint Modifier(long subject, bool isRequired, int index);
    [MethodImpl(Vm)] public static extern object Constant(long subject, out int hasOne);
    [MethodImpl(Vm)] public static extern nint AttributeType(long subject, int index);
    [MethodImpl(Vm)] public static extern nint AttributeConstructor(long subject, int index);
    /// <summary>Gives its length, and writes it if it fits.</summary>
    [MethodImpl(Vm)] public static extern int AttributeBlob(long subject, int index, Span<byte> destination);

    // Types

    [MethodImpl(Vm)] public static extern int ElementCode(nint type);
    [MethodImpl(Vm)] public static extern bool ContainsParameters(nint type);
    [MethodImpl(Vm)] public static extern nint Relative(nint type, Kinship kinship, int index);
    [MethodImpl(Vm)] public static extern nint Instantiate(nint definition, ReadOnlySpan<nint> arguments);
    [MethodImpl(Vm)] public static extern int VariablePosition(nint type);
    [MethodImpl(Vm)] public static extern nint VariableMethod(nint type);
    [MethodImpl(Vm)] public static extern bool IsUnmanaged(nint functionPointerType);

    // Methods and fields

    [MethodImpl(Vm)] public static extern nint MethodAt(nint type, int index);
    [MethodImpl(Vm)] public static extern int ParameterCount(nint method);
    [MethodImpl(Vm)] public static extern nint RelatedMethod(nint method, MethodRelation relation);
    [MethodImpl(Vm)] public static extern nint MethodArgument(nint method, int index);
    [MethodImpl(Vm)] public static extern nint InstantiateMethod(nint method, ReadOnlySpan<nint> arguments);
    /// <summary>What the type has in the place of a virtual method, without type arguments.</summary>
    [MethodImpl(Vm)] public static extern nint OverrideIn(nint type, nint method);
    [MethodImpl(Vm)] public static extern nint Accessor(long subject, MethodRole role, int index);
    [MethodImpl(Vm)] public static extern void BindDelegate(object blank, object target, nint method, bool isClosed);
    /// <summary>The delegate is to hand its arguments to the handler, in an array.</summary>
    [MethodImpl(Vm)] public static extern void BindPacking(object blank, object handler, nint invoke);
    [MethodImpl(Vm)] public static extern int FieldOffset(long field);
    /// <summary>Runs the static constructor first.</summary>
    [MethodImpl(Vm)] public static extern nint StaticAddress(long field);
    [MethodImpl(Vm)] public static extern nint HandleOfField(long field);
    /// <summary>Gives the type that declares it.</summary>
    [MethodImpl(Vm)] public static extern nint FieldOfHandle(nint handle, out int index);

    // Assemblies

    [MethodImpl(Vm)] public static extern int FindAssembly(string simpleName);
    [MethodImpl(Vm)] public static extern int ProgramAssembly(int index);

    /// <summary>If it <paramref name="shares"/>, it gives any assembly that has the same name instead.</summary>
    [MethodImpl(Vm)]
    public static extern int LoadAssembly(
        ReadOnlySpan<byte> image, ReadOnlySpan<byte> symbols, string path, bool shares);

    [MethodImpl(Vm)] public static extern string AssemblyText(int assembly, AssemblyFact fact, int index);
    [MethodImpl(Vm)] public static extern nint FindType(int assembly, string topLevelName, bool ignoreCase);
    [MethodImpl(Vm)] public static extern nint TopLevelType(int assembly, int index);
    [MethodImpl(Vm)] public static extern nint GlobalType(int assembly);
    [MethodImpl(Vm)] public static extern nint EntryPoint(int assembly);
    /// <summary>Each call makes a copy that lasts.</summary>
    [MethodImpl(Vm)] public static extern nint Resource(int assembly, int index, out int length);

    public static CorElementType KindOf(nint type) => (CorElementType)ElementCode(type);

    /// <summary>An enum counts as its underlying type.</summary>
    public static CorElementType StoredKindOf(nint type) =>
        KindOf(type) is not CorElementType.ELEMENT_TYPE_VALUETYPE and var kind ? kind
        : Host.RelatedType(type, TypeRelation.EnumUnderlying, 0) is not 0 and var underlying ? KindOf(underlying)
        : CorElementType.ELEMENT_TYPE_VALUETYPE;

    public static RuntimeType[] Relatives(RuntimeType type, Kinship kinship)
    {
        int count = 0;
        while (Relative(type.m_handle, kinship, count) != 0) count++;
        var all = new RuntimeType[count];
        for (int i = 0; i < count; i++) all[i] = Type.FromHandle(Relative(type.m_handle, kinship, i));
        return all;
    }

    public static Type[] Modifiers(long subject, bool isRequired)
    {
        List<Type> all = [];
        while (Modifier(subject, isRequired, all.Count) is not 0 and var next) all.Add(Type.FromHandle(next));
        return all.ToArray();
    }

    /// <summary>An array into which the caller may put any other <see cref="Type"/>.</summary>
    public static Type[] AsTypes(ReadOnlySpan<RuntimeType> types)
    {
        Type[] copy = types.IsEmpty ? Type.EmptyTypes : new Type[types.Length];
        for (int i = 0; i < copy.Length; i++) copy[i] = types[i];
        return copy;
    }

    public static nint[] HandlesOf(Type[] types)
    {
        var handles = new nint[types.Length];
        for (int i = 0; i < handles.Length; i++) handles[i] = types[i].Handle;
        return handles;
    }

    /// <summary>For a member whose override has no answer.</summary>
    public static Exception Unsupported(string what)
    {
        Host.Unsupported(what);
        return null;
    }
}

internal enum SubjectKind { Assembly, Module, Type, Method, Parameter, Field, Property, Event }

internal enum Kinship { Base, Declaring, PointerTo, ByRefTo, Interface, Argument, Nested, Constraint, FunctionPart }

internal enum MethodRelation { Definition, Typical, BaseDefinition }

internal enum MethodRole { Get, Set, Add, Remove, Fire, Other }

internal enum AssemblyFact { FullName, File, ModuleId, Reference, ResourceName }

/// <summary>
/// A subject has 8 bits of its kind, 24 of its index in its owner, and the low 32 of the owner's handle.
/// </summary>
internal static class Subject
{
    public static long Of(SubjectKind kind, nint owner, int index = 0) =>
        (long)kind << 56 | (long)index << 32 | (uint)owner;

    public static long Of(RuntimeType type) => Of(SubjectKind.Type, type.m_handle);

    public static SubjectKind KindOf(long subject) => (SubjectKind)(subject >> 56);

    /// <summary>
    /// Properties, events and parameters have no rows of their own here. Their tokens are made of their owners' rows,
    /// and so are in order, but are not those of the file.
    /// </summary>
    public static int MadeUpToken(int table, int ownerRow, int index) => table << 24 | (ownerRow + index) & 0xFFFFFF;

    /// <summary>Each property and event has a method, so a type has no more of those than of these.</summary>
    public static int FirstMethodRow(RuntimeType type) =>
        Reflector.Token(Of(SubjectKind.Method, Reflector.MethodAt(type.m_handle, 0)));
}
