using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Runtime.Loader;
using System.Threading;

namespace System.Reflection;

internal sealed unsafe class RuntimeAssembly : Assembly
{
    /// <summary>Each that the program has met, in that order.</summary>
    private static readonly List<RuntimeAssembly> s_known = [];

    private readonly int _number;
    private readonly long _subject;
    /// <summary>Where each resource that has been opened lies.</summary>
    private Dictionary<int, (nint Start, int Length)> _resources;

    private RuntimeAssembly(int number)
    {
        _number = number;
        _subject = Subject.Of(SubjectKind.Assembly, number);
        MainModule = new RuntimeModule(this, Subject.Of(SubjectKind.Module, number));
    }

    /// <summary>Null for zero.</summary>
    internal static RuntimeAssembly Of(int number)
    {
        if (number == 0) return null;
        for (int i = 0; i < s_known.Count; i++)
        {
            if (s_known[i]._number == number) return s_known[i];
        }
        var assembly = new RuntimeAssembly(number);
        s_known.Add(assembly);
        return assembly;
    }

    internal static RuntimeAssembly Declaring(long subject) => Of(Reflector.AssemblyOf(subject));

    /// <summary>The program's own, and those of .NET's that it has met by reflection.</summary>
    internal static Assembly[] AllKnown()
    {
        _ = typeof(object).Assembly;
        for (int i = 0; Of(Reflector.ProgramAssembly(i)) is not null; i++) { }
        return [.. s_known];
    }

    internal RuntimeModule MainModule { get; }

    /// <summary>Null for the default context.</summary>
    internal AssemblyLoadContext Context { get; set; }

    /// <summary>It was loaded from bytes, and has no file.</summary>
    internal bool IsInMemory { get; set; }

    public override string FullName => field ??= Reflector.AssemblyText(_number, AssemblyFact.FullName, 0);

    public override string Location =>
        !IsInMemory && Reflector.AssemblyText(_number, AssemblyFact.File, 0) is { } file
            ? Path.GetFullPath(file)
            : "";

    public override string CodeBase => "file://" + Location;
    public override Module ManifestModule => MainModule;
    public override string ImageRuntimeVersion => "v4.0.30319";
    public override bool IsCollectible => false;
    public override bool ReflectionOnly => false;
    public override bool GlobalAssemblyCache => false;
    public override long HostContext => 0;

    internal Guid ModuleId => new(Reflector.AssemblyText(_number, AssemblyFact.ModuleId, 0));

    internal void RunModuleInitializer()
    {
        if (Reflector.GlobalType(_number) is not 0 and var globals) Host.Initialize(globals);
    }

    public override MethodInfo EntryPoint =>
        Reflector.EntryPoint(_number) is not 0 and var main ? (MethodInfo)Methods.Of(main) : null;

    internal string GetSimpleName() => Reflector.Name(_subject);

    public override AssemblyName GetName(bool copiedName) => new(FullName);

    public override AssemblyName[] GetReferencedAssemblies() =>
        Array.ConvertAll(Texts(AssemblyFact.Reference), name => new AssemblyName(name));

    private string[] Texts(AssemblyFact fact)
    {
        List<string> texts = [];
        while (Reflector.AssemblyText(_number, fact, texts.Count) is { } next) texts.Add(next);
        return texts.ToArray();
    }

    public override Module[] GetModules(bool getResourceModules) => [MainModule];

    public override Module[] GetLoadedModules(bool getResourceModules) => [MainModule];

    public override Module GetModule(string name) =>
        MainModule.ScopeName.Equals(name, StringComparison.OrdinalIgnoreCase) ? MainModule : null;

    public override FileStream GetFile(string name) => throw Reflector.Unsupported("`Assembly.GetFile`");

    public override FileStream[] GetFiles(bool getResourceModules) =>
        throw Reflector.Unsupported("`Assembly.GetFiles`");

    // Types

    public override Type[] GetTypes()
    {
        List<Type> types = [];
        while (Reflector.TopLevelType(_number, types.Count) is not 0 and var next) types.Add(Type.FromHandle(next));
        for (int i = 0; i < types.Count; i++)
            types.AddRange(Reflector.Relatives((RuntimeType)types[i], Kinship.Nested));
        return types.ToArray();
    }

    public override Type[] GetExportedTypes() => Array.FindAll(GetTypes(), type => type.IsVisible);

    public override Type[] GetForwardedTypes() => throw Reflector.Unsupported("`Assembly.GetForwardedTypes`");

    public override Type GetType(string name, bool throwOnError, bool ignoreCase)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        // The parser of names is a large part of a short run.
        return (IsPlainName(name) ? GetTypeCore(name, [], false, ignoreCase) : null)
            ?? TypeNameResolver.GetType(name, throwOnError, ignoreCase, topLevelAssembly: this);
    }

    static bool IsPlainName(string name)
    {
        foreach (char unit in name)
        {
            if (!char.IsAsciiLetterOrDigit(unit) && unit is not ('.' or '_' or '`')) return false;
        }
        return true;
    }

    internal Type GetTypeCore(
        string typeName, ReadOnlySpan<string> nestedTypeNames, bool throwOnFileNotFound, bool ignoreCase)
    {
        BindingFlags flags = BindingFlags.Public | BindingFlags.NonPublic | (ignoreCase ? BindingFlags.IgnoreCase : 0);
        Type type = Type.FromHandle(Reflector.FindType(_number, typeName, ignoreCase));
        foreach (string inner in nestedTypeNames) type = type?.GetNestedType(inner, flags);
        return type;
    }

    // Resources

    public override string[] GetManifestResourceNames() => Texts(AssemblyFact.ResourceName);

    public override ManifestResourceInfo GetManifestResourceInfo(string resourceName) =>
        GetManifestResourceStream(resourceName) == null
        ? null
        : new ManifestResourceInfo(null, null, ResourceLocation.Embedded | ResourceLocation.ContainedInManifestFile);

    public override Stream GetManifestResourceStream(Type type, string name)
    {
        if (name == null) ArgumentNullException.ThrowIfNull(type);
        string prefix = type?.Namespace;
        return GetManifestResourceStream(prefix != null && name != null ? prefix + "." + name : prefix + name);
    }

    public override Stream GetManifestResourceStream(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name);
        int index = Array.IndexOf(GetManifestResourceNames(), name);
        if (index < 0) return null;
        _resources ??= [];
        if (!_resources.TryGetValue(index, out (nint Start, int Length) resource))
        {
            resource.Start = Reflector.Resource(_number, index, out resource.Length);
            if (resource.Start == 0) Host.Unsupported("a resource that is in another file than its assembly");
            _resources[index] = resource;
        }
        return new UnmanagedMemoryStream((byte*)resource.Start, resource.Length);
    }

    // Only the invariant culture exists, and it has no satellites.

    public override Assembly GetSatelliteAssembly(CultureInfo culture) => GetSatelliteAssembly(culture, null);

    public override Assembly GetSatelliteAssembly(CultureInfo culture, Version version) =>
        InternalGetSatelliteAssembly(this, culture, version, throwOnFileNotFound: true);

    internal static Assembly InternalGetSatelliteAssembly(
        Assembly assembly, CultureInfo culture, Version version, bool throwOnFileNotFound) =>
        throwOnFileNotFound ? throw new FileNotFoundException(null, assembly.GetName().Name + ".resources") : null;

    // Attributes

    public override IList<CustomAttributeData> GetCustomAttributesData() => AttributeSearch.DataOf(_subject);

    public override object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public override object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        AttributeSearch.Find([_subject], attributeType);

    public override bool IsDefined(Type attributeType, bool inherit) =>
        AttributeSearch.AnyIs([_subject], attributeType);

    // Loading

    internal static RuntimeAssembly InternalLoad(
        string assemblyName, ref StackCrawlMark stackMark, AssemblyLoadContext assemblyLoadContext) =>
        AssemblyLoader.Load(new AssemblyName(assemblyName), assemblyLoadContext, null, mustExist: true);

    internal static RuntimeAssembly InternalLoad(
        AssemblyName assemblyName, ref StackCrawlMark stackMark, AssemblyLoadContext assemblyLoadContext,
        RuntimeAssembly requestingAssembly, bool throwOnFileNotFound) =>
        AssemblyLoader.Load(assemblyName, assemblyLoadContext, requestingAssembly, throwOnFileNotFound);
}
