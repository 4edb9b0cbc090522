using System.Collections.Generic;
using System.Reflection;

namespace System.Runtime.InteropServices;

/// <summary>How each argument of a function, and its result, cross between managed and native code.</summary>
internal sealed unsafe class NativeSignature
{
    private const int CharacterSetFlags = 6, UnicodeFlag = 4, LastErrorFlag = 0x40;

    private static Dictionary<nint, NativeSignature> s_known;

    private Type[] _types;

    public Crossing[] Parameters { get; private set; }
    /// <summary>Of each parameter's slots, and then of their end.</summary>
    public int[] Offsets { get; private set; }
    /// <summary>Null for <c>void</c>.</summary>
    public ValueCrossing Result { get; private set; }
    public bool GivesStruct { get; private set; }
    /// <summary>It returns an HRESULT, and any result through one more parameter.</summary>
    public bool GivesStatus { get; private init; }
    public bool KeepsError { get; private init; }
    public nint Import { get; private init; }
    /// <summary>What an import calls, once it is linked.</summary>
    public nint Function { get; set; }

    /// <summary>Whether native code can call such a method as it is.</summary>
    public bool IsPlain => Array.TrueForAll(Parameters, static it => it.IsPlain) && Result is not { IsPlain: false };

    public static NativeSignature OfImport(nint import)
    {
        if (Known(import) is { } known) return known;
        var method = (MethodInfo)Methods.Of(import);
        Foreign.ImportedLibrary(import, out int flags);
        var signature = new NativeSignature
        {
            Import = import,
            KeepsError = (flags & LastErrorFlag) != 0,
            GivesStatus = (method.MethodImplementationFlags & MethodImplAttributes.PreserveSig) == 0,
        };
        return s_known[import] = signature.LayOut(method, import, (flags & CharacterSetFlags) == UnicodeFlag);
    }

    /// <summary>For a delegate's <c>Invoke</c>, or a method that stands in for a native function.</summary>
    public static NativeSignature OfDelegate(nint invoke)
    {
        if (Known(invoke) is { } known) return known;
        var method = (MethodInfo)Methods.Of(invoke);
        var settings = method.DeclaringType.GetCustomAttribute<UnmanagedFunctionPointerAttribute>();
        var signature = new NativeSignature { KeepsError = settings is { SetLastError: true } };
        return s_known[invoke] = signature.LayOut(method, invoke, settings is { CharSet: CharSet.Unicode });
    }

    public static NativeSignature OfPointer(nint caller, nint handle)
    {
        nint key = caller << 32 ^ handle;
        if (Known(key) is { } known) return known;
        Type type = Type.FromHandle(handle);
        Type[] types = [type.GetFunctionPointerReturnType(), .. type.GetFunctionPointerParameterTypes()];
        Assembly assembly = Methods.Of(caller).Module.Assembly;
        var parts = new NativeParameter[types.Length];
        for (int i = 0; i < parts.Length; i++) parts[i] = new(i, types[i], null, default, isUnicode: false, assembly);
        return s_known[key] = new NativeSignature().LayOut(parts);
    }

    /// <summary>The value of an integer parameter, or of the one that it points at.</summary>
    public long NumberAt(int index, byte* slot)
    {
        Type type = _types[index];
        if (type.IsByRef) slot = *(byte**)slot;
        return Type.GetTypeCode(type.IsByRef ? type.GetElementType() : type) switch
        {
            TypeCode.Byte => *slot,
            TypeCode.SByte => *(sbyte*)slot,
            TypeCode.Int16 => *(short*)slot,
            TypeCode.UInt16 => *(ushort*)slot,
            TypeCode.Int32 => *(int*)slot,
            TypeCode.UInt32 => *(uint*)slot,
            _ => *(long*)slot,
        };
    }

    private static NativeSignature Known(nint key) => (s_known ??= []).GetValueOrDefault(key);

    private NativeSignature LayOut(MethodInfo method, nint handle, bool isUnicode)
    {
        ParameterInfo[] declared = [method.ReturnParameter, .. method.GetParameters()];
        var parts = new NativeParameter[declared.Length];
        for (int i = 0; i < parts.Length; i++)
        {
            string words = Foreign.Marshalling(Subject.Of(SubjectKind.Parameter, handle, i));
            parts[i] =
                new(i, declared[i].ParameterType, words, declared[i].Attributes, isUnicode, method.Module.Assembly);
        }
        if (parts[0].IsRaw && KeepsError)
        {
            throw new MarshalDirectiveException(
                "Setting SetLastError to 'true' is not supported when runtime marshalling is disabled.");
        }
        return LayOut(parts);
    }

    /// <summary>The result comes first.</summary>
    private NativeSignature LayOut(NativeParameter[] parts)
    {
        Type returns = parts[0].Type;
        Result = returns == typeof(void) ? null : parts[0].AsResult();
        GivesStruct = returns.IsValueType && !returns.IsPrimitive && !returns.IsEnum;
        _types = new Type[parts.Length - 1];
        Parameters = new Crossing[_types.Length];
        Offsets = new int[parts.Length];
        for (int i = 0; i < Parameters.Length; i++)
        {
            _types[i] = parts[i + 1].Type;
            Parameters[i] = parts[i + 1].AsParameter();
            Offsets[i + 1] = Offsets[i] + (Parameters[i].Size + 7) / 8 * 8;
        }
        if (Offsets[^1] >= sizeof(NativeSlots) || Result?.Size > sizeof(NativeSlots))
            Host.Unsupported("a native call whose arguments or result take " + sizeof(NativeSlots) + " bytes or more");
        return this;
    }
}
