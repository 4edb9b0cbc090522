using System.Collections.Generic;
using System.Reflection;

namespace System.Runtime.InteropServices;

/// <summary>Finds native functions. A library's handle is made of its number, and leads to no memory.</summary>
internal static class NativeLibraries
{
    /// <summary>What an import is linked to if there is no such function.</summary>
    public const nint Absent = -1;
    public const int CLibrary = 1;
    private const long FirstHandle = 0x7F00_0000_0000;

    /// <summary>The delegates that marshal for stand-ins, which must stay alive.</summary>
    private static Dictionary<nint, (Delegate Callee, nint Pointer)> s_substitutes;
    private static Dictionary<nint, string> s_names;

    public static nint Open(string name, bool mustExist)
    {
        int number = Foreign.Library(name);
        if (number == 0 && mustExist) Foreign.Missing(name, null);
        if (number == 0) return 0;
        nint handle = (nint)(FirstHandle + (number << 12));
        (s_names ??= []).TryAdd(handle, name);
        return handle;
    }

    public static nint Link(nint import, NativeSignature signature)
    {
        if (Foreign.ImportedLibrary(import, out _) is not { } name) return Absent;
        nint library = NativeLibrary.LoadLibraryCallbackStub(name, Methods.Of(import).Module.Assembly, false, 0);
        if (library == 0) library = Open(name, mustExist: false);
        int count = signature.Parameters.Length + (signature.GivesStatus && signature.Result != null ? 1 : 0);
        return Find(library, Foreign.ImportedName(import), count) is not 0 and var function ? function : Absent;
    }

    public static nint Export(nint library, string name, bool mustExist)
    {
        nint function = Find(library, name, parameterCount: -1);
        if (function == 0 && mustExist) Foreign.Missing(s_names?.GetValueOrDefault(library) ?? "unknown", name);
        return function;
    }

    /// <summary>Of several stand-ins it takes the first that has so many parameters, if any has.</summary>
    private static nint Find(nint library, string name, int parameterCount)
    {
        if (s_names?.ContainsKey(library) != true) return 0;
        int number = (int)((library - FirstHandle) >> 12);
        for (int i = 0; Foreign.Substitute(number, name, i) is not 0 and var method; i++)
        {
            if (parameterCount < 0 || Reflector.ParameterCount(method) == parameterCount) return AsNative(method);
        }
        return number == CLibrary && name is [>= 'a' and <= 'z', ..]
            ? Host.FindMethod(typeof(Libc).Handle, name, 0)
            : 0;
    }

    private static nint AsNative(nint method)
    {
        bool takesReference = Array.Exists(Methods.Of(method).GetParameters(), static it => it.ParameterType.IsByRef);
        if (!takesReference && NativeSignature.OfDelegate(method).IsPlain) return method;
        if ((s_substitutes ??= []).TryGetValue(method, out var known)) return known.Pointer;
        Delegate callee = new NativeCallee(method, null).AsDelegate();
        return (s_substitutes[method] = (callee, Callbacks.PointerForPlain(callee))).Pointer;
    }
}

internal static class NativeLibraryPatch
{
    public static nint LoadFromPath(string libraryName, bool throwOnError) =>
        NativeLibraries.Open(libraryName, throwOnError);

    public static nint LoadLibraryByName(
        string libraryName, Assembly assembly, DllImportSearchPath? searchPath, bool throwOnError) =>
        NativeLibraries.Open(libraryName, throwOnError);

    public static nint GetMainProgramHandle() => NativeLibraries.Open("libc", mustExist: true);

    public static nint GetSymbol(nint handle, string symbolName, bool throwOnError) =>
        NativeLibraries.Export(handle, symbolName, throwOnError);

    /// <summary>No library takes up anything.</summary>
    public static void FreeLib(nint handle) { }
}
