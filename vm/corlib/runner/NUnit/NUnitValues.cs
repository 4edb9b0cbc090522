using System.ComponentModel;

namespace CilvmRunner;

/// The values that parameters state for themselves, and how NUnit converts and compares values.
static class NUnitValues
{
    const string Values = "NUnit.Framework.ValuesAttribute";
    const string ValueSource = "NUnit.Framework.ValueSourceAttribute";
    const string Range = "NUnit.Framework.RangeAttribute";

    /// Whether it gives values in a way that only NUnit itself knows.
    public static bool IsExtension(Marker marker) =>
        !IsKnown(marker) && (marker.Is("NUnit.Framework.Interfaces.IParameterDataSource") || marker.Is(Range)
            || marker.Is(Values) || marker.Is("NUnit.Framework.RandomAttribute"));

    public static bool HasSource(ParameterInfo parameter) => Marker.On(parameter).Exists(IsKnown);

    /// None, unless each parameter has values. A token at the end needs none.
    public static IEnumerable<object?[]> RowsOf(Type testClass, ParameterInfo[] parameters, bool isSequential)
    {
        if (parameters is [.. var others, var last] && last.ParameterType == typeof(CancellationToken))
            parameters = others;
        List<object?[]> columns = [.. parameters.Select(parameter => ValuesOf(testClass, parameter).ToArray())];
        if (columns is [] || columns.Exists(column => column is []))
            return [];
        if (isSequential)
        {
            return Enumerable.Range(0, columns.Max(column => column.Length))
                .Select(index => columns.Select(column => column.ElementAtOrDefault(index)).ToArray());
        }
        IEnumerable<object?[]> rows = [[]];
        foreach (object?[] column in columns)
            rows = rows.SelectMany(row => column.Select(object?[] (value) => [.. row, value]));
        return rows;
    }

    /// A value that cannot be converted stays as it is, and the call then fails.
    public static object? Converted(object value, Type wanted)
    {
        Type target = Nullable.GetUnderlyingType(wanted) ?? wanted;
        TypeCode code = target.IsEnum ? TypeCode.Object : Type.GetTypeCode(target);
        bool isPlain = (value, code)
            is (int, TypeCode.SByte or TypeCode.Byte or TypeCode.Int16 or TypeCode.Int64 or TypeCode.Double)
            or (int or double or string, TypeCode.Decimal) or (string, TypeCode.DateTime);
        if (isPlain)
            return Convert.ChangeType(value, target, CultureInfo.InvariantCulture);
        if (value is object?[] parts && target.IsAssignableTo(typeof(System.Runtime.CompilerServices.ITuple)))
        {
            ConstructorInfo constructor = target.GetConstructors()[0];
            return Mirror.Construct(constructor, Arguments.Fit(constructor, parts, Converted));
        }
        return value.GetType().IsPrimitive && target.IsPrimitive ? value : ByTypeConverter(value, target);
    }

    public static bool AreEqual(object? expected, object? actual) => (expected, actual) switch
    {
        _ when Equals(expected, actual) => true,
        (float or double, _) or (_, float or double) when IsNumber(expected) && IsNumber(actual) =>
            Convert.ToDouble(expected).Equals(Convert.ToDouble(actual)),
        _ when IsNumber(expected) && IsNumber(actual) => Convert.ToDecimal(expected) == Convert.ToDecimal(actual),
        (IEnumerable left, IEnumerable right) =>
            left.Cast<object?>().SequenceEqual(right.Cast<object?>(), EqualityComparer<object?>.Create(AreEqual)),
        _ => false,
    };

    static object? ByTypeConverter(object value, Type target)
    {
        TypeConverter converter = TypeDescriptor.GetConverter(target);
        return converter.CanConvertFrom(value.GetType())
            ? converter.ConvertFrom(null, CultureInfo.InvariantCulture, value)
            : value;
    }

    static bool IsNumber(object? value) =>
        value is not Enum && Convert.GetTypeCode(value) is >= TypeCode.SByte and <= TypeCode.Decimal;

    /// A range of fractions is left to NUnit, for the sake of its rounding.
    static bool IsKnown(Marker marker) =>
        marker.IsExactly(Values) || marker.IsExactly(ValueSource)
            || marker.IsExactly(Range) && marker.Arguments[0] is int;

    static IEnumerable<object?> ValuesOf(Type testClass, ParameterInfo parameter) =>
        Marker.On(parameter).Where(IsKnown).SelectMany(marker =>
            marker.IsExactly(ValueSource) ? NUnitCases.ItemsOf(marker, testClass)
            : marker.IsExactly(Range) ? Between([.. marker.Arguments.Cast<int>()])
            : marker.Row is { Length: > 0 } listed ? listed
            : AllOf(parameter.ParameterType));

    static IEnumerable<object?> Between(int[] range)
    {
        (long from, long to) = (range[0], range[1]);
        long step = range is [_, _, var given] ? given : to < from ? -1 : 1;
        if (step == 0 || (to - from) * step < 0)
            throw Verdict.Failed($"a step of {step} does not lead from {from} to {to}").Thrown();
        for (long value = from; step > 0 ? value <= to : value >= to; value += step)
            yield return (int)value;
    }

    static IEnumerable<object?> AllOf(Type type) =>
        Nullable.GetUnderlyingType(type) is { } underlying ? [.. AllOf(underlying), null]
        : type == typeof(bool) ? [false, true]
        : type.IsEnum ? Enum.GetValues(type).Cast<object?>()
        : [];
}
