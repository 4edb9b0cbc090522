extern alias real;

using System.Collections.Generic;
using System.IO;

namespace System.Reflection;

internal sealed class RuntimeModule(RuntimeAssembly assembly, long subject) : Module
{
    public override Assembly Assembly => assembly;
    public override string ScopeName => Reflector.Name(subject) ?? "";
    public override string FullyQualifiedName => assembly.Location is { Length: > 0 } path ? path : "<Unknown>";
    public override string Name => Path.GetFileName(FullyQualifiedName);
    public override int MetadataToken => 1;
    public override Guid ModuleVersionId => assembly.ModuleId;
    public override int MDStreamVersion => throw Reflector.Unsupported("`Module.MDStreamVersion`");

    internal RuntimeAssembly GetRuntimeAssembly() => assembly;

    public override ModuleHandle GetModuleHandleImpl() =>
        new(Intrinsics.Cast<real::System.Reflection.RuntimeModule>(this));

    public override bool IsResource() => false;

    public override Type[] GetTypes() => assembly.GetTypes();

    public override Type GetType(string className, bool throwOnError, bool ignoreCase) =>
        assembly.GetType(className, throwOnError, ignoreCase);

    public override IList<CustomAttributeData> GetCustomAttributesData() => AttributeSearch.DataOf(subject);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        AttributeSearch.Find([subject], attributeType);

    public override bool IsDefined(Type attributeType, bool inherit) => AttributeSearch.AnyIs([subject], attributeType);

    public override FieldInfo GetField(string name, BindingFlags bindingAttr) => throw NoGlobals();
    public override FieldInfo[] GetFields(BindingFlags bindingFlags) => throw NoGlobals();
    public override MethodInfo[] GetMethods(BindingFlags bindingFlags) => throw NoGlobals();

    protected override MethodInfo GetMethodImpl(
        string name, BindingFlags bindingAttr, Binder binder, CallingConventions callConvention, Type[] types,
        ParameterModifier[] modifiers) => throw NoGlobals();

    public override FieldInfo ResolveField(int metadataToken, Type[] ofType, Type[] ofMethod) => throw NoTokens();
    public override MemberInfo ResolveMember(int metadataToken, Type[] ofType, Type[] ofMethod) => throw NoTokens();
    public override MethodBase ResolveMethod(int metadataToken, Type[] ofType, Type[] ofMethod) => throw NoTokens();
    public override Type ResolveType(int metadataToken, Type[] ofType, Type[] ofMethod) => throw NoTokens();
    public override byte[] ResolveSignature(int metadataToken) => throw NoTokens();
    public override string ResolveString(int metadataToken) => throw NoTokens();

    public override void GetPEKind(out PortableExecutableKinds peKind, out ImageFileMachine machine) =>
        throw Reflector.Unsupported("`Module.GetPEKind`");

    private static Exception NoGlobals() => Reflector.Unsupported("finding a module's global members");

    private static Exception NoTokens() => Reflector.Unsupported("resolving a metadata token");
}
