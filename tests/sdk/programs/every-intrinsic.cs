// Calls every overload of every vector and x86 method with edge and random lanes, and prints a hash for each name.
// The expected output is .NET's on a processor with AVX2, under DOTNET_EnableAVX512=0.
// With a class and a name as arguments, it prints each call of that method.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

Type[] classes =
[
    typeof(Sse), typeof(Sse.X64), typeof(Sse2), typeof(Sse2.X64), typeof(Sse3), typeof(Ssse3), typeof(Sse41),
    typeof(Sse41.X64), typeof(Sse42), typeof(Sse42.X64), typeof(Avx), typeof(Avx2), typeof(Fma), typeof(Bmi1),
    typeof(Bmi1.X64), typeof(Bmi2), typeof(Bmi2.X64), typeof(Popcnt), typeof(Popcnt.X64), typeof(Lzcnt),
    typeof(Lzcnt.X64), typeof(Aes), typeof(Pclmulqdq), typeof(Vector128), typeof(Vector128<>), typeof(Vector256),
    typeof(Vector256<>), typeof(Vector), typeof(Vector<>),
];
foreach (Type type in classes.Where(type => args.Length == 0 || type.Name == args[0]))
{
    foreach (var overloads in Methods.Of(type).GroupBy(method => method.Name).OrderBy(it => it.Key, StringComparer.Ordinal))
    {
        if (args.Length > 1 && overloads.Key != args[1]) continue;
        uint hash = 0;
        foreach (MethodInfo method in overloads) hash += new Trial(method, isVerbose: args.Length > 1).Run();
        Console.WriteLine($"{type.DeclaringType?.Name}{type.Name}.{overloads.Key} {overloads.Count()} {hash:x8}");
    }
}

static class Methods
{
    static readonly Type[] Lanes =
    [
        typeof(sbyte), typeof(byte), typeof(short), typeof(ushort), typeof(int), typeof(uint), typeof(long),
        typeof(ulong), typeof(float), typeof(double),
    ];

    // Each maker's processors estimate the first in their own way. The others leave lanes undefined, or are .NET's
    // own long formulas over the operations that are tried here.
    static readonly string[] LeftOut =
    [
        "Reciprocal", "ScalarUnsafe", "Unsafe256", "256Unsafe", "512Unsafe", "128Unsafe", "Sin", "Cos", "Exp", "Log2",
        "Hypot", "AsVector256", "ShuffleNative",
    ];

    public static IEnumerable<MethodInfo> Of(Type type)
    {
        if (type.IsGenericTypeDefinition) return Lanes.SelectMany(lane => Of(type.MakeGenericType(lane)));
        return type.GetMethods(BindingFlags.Public | BindingFlags.Static | BindingFlags.DeclaredOnly)
            .Where(method => method.Name != "Log" && !LeftOut.Any(part => IsLeftOut(method.Name, part)))
            .SelectMany(Instances)
            .Where(method => method.GetParameters().All(parameter => Trial.CanMake(parameter.ParameterType)));
    }

    static bool IsLeftOut(string name, string part) => part.Length == 3 ? name.StartsWith(part) : name.Contains(part);

    static IEnumerable<MethodInfo> Instances(MethodInfo method) => method.GetGenericArguments().Length switch
    {
        0 => [method],
        1 => Lanes.Select(lane => method.MakeGenericMethod(lane)),
        _ => [method.MakeGenericMethod(typeof(int), typeof(byte))],
    };
}

unsafe class Trial(MethodInfo method, bool isVerbose)
{
    const int Rounds = 24, BufferSize = 512;

    static readonly byte* Buffer = (byte*)NativeMemory.AlignedAlloc(BufferSize, 64);
    static readonly double[] Floats =
    [
        0, -0.0, 1, -1, 0.5, -0.5, 1.5, 2.5, double.NaN, double.PositiveInfinity, double.NegativeInfinity, 2147483648.0,
        -2147483649.0, 4294967296.0, 9.3e18, -9.3e18, 1.9e19, 1e-40, 1e-310, 3e38, 16777217, -7.25,
    ];

    ulong _random = 1;
    uint _hash;
    int _round;

    public static bool CanMake(Type type) => type.IsPrimitive || type.IsEnum || type.IsPointer || LaneOf(type) != null;

    static Type LaneOf(Type type) => type.IsGenericType && type.Name.StartsWith("Vector") ? type.GenericTypeArguments[0] : null;

    public uint Run()
    {
        ParameterInfo[] parameters = method.GetParameters();
        bool touchesMemory = parameters.Any(parameter => parameter.ParameterType.IsPointer);
        Func<object[], object> call = touchesMemory ? all => method.Invoke(null, all) : Caller(parameters);
        for (_round = 0; _round < (touchesMemory ? Rounds / 4 : Rounds); _round++)
        {
            for (int i = 0; touchesMemory && i < BufferSize / 8; i++) ((ulong*)Buffer)[i] = Next();
            object[] arguments = [.. parameters.Select(Argument)];
            byte[] result;
            try
            {
                result = BytesOf(call(arguments));
            }
            catch (Exception thrown)
            {
                result = [.. thrown.GetBaseException().GetType().Name.Select(letter => (byte)letter)];
            }
            Mix(result);
            if (touchesMemory) Mix(new Span<byte>(Buffer + BufferSize / 2 - 8, 48));
            if (!isVerbose) continue;
            string given = string.Join(", ", arguments.Select(argument => Convert.ToHexString(BytesOf(argument))));
            Console.WriteLine($"{method}: {given} -> {Convert.ToHexString(result)}");
        }
        return _hash;
    }

    // .NET uses the processor's instruction only where the method is called directly.
    Func<object[], object> Caller(ParameterInfo[] parameters)
    {
        if (!RuntimeFeature.IsDynamicCodeCompiled || method.ReturnType == typeof(void)) return all => method.Invoke(null, all);
        ParameterExpression array = Expression.Parameter(typeof(object[]));
        var each = parameters.Select((it, i) => Expression.Convert(Expression.ArrayIndex(array, Expression.Constant(i)), it.ParameterType));
        return Expression.Lambda<Func<object[], object>>(Expression.Convert(Expression.Call(method, each), typeof(object)), array).Compile();
    }

    object Argument(ParameterInfo parameter)
    {
        Type type = parameter.ParameterType;
        if (type.IsPointer) return Pointer.Box(Buffer + BufferSize / 2, type);
        if (type == typeof(FloatComparisonMode)) return (FloatComparisonMode)(Next() % 36);
        if (type.IsEnum) return Enum.ToObject(type, Next() % 5);
        if (parameter.Name == "scale") return (byte)(1 << _round % 4);
        Type lane = LaneOf(type) ?? type;
        int laneSize = RuntimeHelpers.SizeOf(lane.TypeHandle);
        var bytes = new byte[RuntimeHelpers.SizeOf(type.TypeHandle) + 8];
        for (int at = 0; at < bytes.Length - 8; at += laneSize)
        {
            bool isPlace = parameter.Name is "index" or "indices" && (method.Name.StartsWith("Gather") || _round % 4 != 0);
            BitConverter.TryWriteBytes(bytes.AsSpan(at), isPlace ? Next() % 12 : Lane(lane, laneSize));
        }
        return RuntimeHelpers.Box(ref bytes[0], type.TypeHandle);
    }

    ulong Lane(Type lane, int size)
    {
        ulong bits = Next(), top = 1ul << (8 * size - 1);
        if (lane == typeof(bool)) return bits & 1;
        if (lane != typeof(float) && lane != typeof(double))
        {
            ulong[] edges = [0, 1, ulong.MaxValue, top, top - 1, 127, 128, 255, 256, 32767, 32768, 65535, 31, 32, 64];
            return (_round % 4) switch { 0 => bits, 1 => edges[bits % 15], 2 => bits % 40, _ => bits % 2 };
        }
        double value = (_round % 4) switch { 0 => (long)bits / 3e12, 3 => bits % 2, _ => Floats[bits % (ulong)Floats.Length] };
        return size == 4 ? BitConverter.SingleToUInt32Bits((float)value) : BitConverter.DoubleToUInt64Bits(value);
    }

    static byte[] BytesOf(object value)
    {
        if (value is null or Pointer) return [];
        if (value is ITuple pair) return [.. BytesOf(pair[0]), .. BytesOf(pair[1])];
        ref byte first = ref Unsafe.As<StrongBox<byte>>(value).Value;
        return MemoryMarshal.CreateSpan(ref first, RuntimeHelpers.SizeOf(value.GetType().TypeHandle)).ToArray();
    }

    void Mix(ReadOnlySpan<byte> bytes)
    {
        foreach (byte part in bytes) _hash = (_hash ^ part) * 16777619 + 1;
    }

    ulong Next()
    {
        _random = _random * 6364136223846793005 + 1442695040888963407;
        return _random ^ _random >> 29;
    }
}
