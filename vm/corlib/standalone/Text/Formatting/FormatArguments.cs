namespace System.Text;

/// <summary>The arguments of a format string: up to three loose ones, or a span of them.</summary>
internal readonly ref struct FormatArguments
{
    private readonly object _first;
    private readonly object _second;
    private readonly object _third;
    private readonly ReadOnlySpan<object> _all;
    private readonly int _count;

    public FormatArguments(object first)
    {
        _first = first;
        _count = 1;
    }

    public FormatArguments(object first, object second)
    {
        _first = first;
        _second = second;
        _count = 2;
    }

    public FormatArguments(object first, object second, object third)
    {
        _first = first;
        _second = second;
        _third = third;
        _count = 3;
    }

    public FormatArguments(ReadOnlySpan<object> all)
    {
        _all = all;
        _count = all.Length;
    }

    /// <summary>When the format is null too, that is the one to complain about.</summary>
    public static FormatArguments FromArray(string format, object[] args) =>
        new(new ReadOnlySpan<object>(TextGuard.NotNull(args, format is null ? nameof(format) : nameof(args))));

    public object this[int index]
    {
        get
        {
            if (index >= _count)
                throw new FormatException(
                    "Index (zero based) must be greater than or equal to zero and less than the size of the "
                    + "argument list.");
            return !_all.IsEmpty ? _all[index] : index == 0 ? _first : index == 1 ? _second : _third;
        }
    }
}
