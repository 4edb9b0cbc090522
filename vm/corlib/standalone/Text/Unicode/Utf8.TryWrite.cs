using System.Runtime.CompilerServices;

namespace System.Text.Unicode;

public static partial class Utf8
{
    public static bool TryWrite(
        Span<byte> destination,
        [InterpolatedStringHandlerArgument(nameof(destination))] ref TryWriteInterpolatedStringHandler handler,
        out int bytesWritten) => handler.Finish(out bytesWritten);

    public static bool TryWrite(
        Span<byte> destination, IFormatProvider provider,
        [InterpolatedStringHandlerArgument(nameof(destination), nameof(provider))]
        ref TryWriteInterpolatedStringHandler handler,
        out int bytesWritten) => handler.Finish(out bytesWritten);

    /// <summary>Interpolates each piece as UTF-16, and then encodes it.</summary>
    [InterpolatedStringHandler]
    public ref struct TryWriteInterpolatedStringHandler
    {
        private readonly Span<byte> _destination;
        private readonly IFormatProvider _provider;
        private int _length;
        private bool _fits;

        public TryWriteInterpolatedStringHandler(
            int literalLength, int formattedCount, Span<byte> destination, out bool shouldAppend)
            : this(literalLength, formattedCount, destination, null, out shouldAppend) { }

        public TryWriteInterpolatedStringHandler(
            int literalLength, int formattedCount, Span<byte> destination, IFormatProvider provider,
            out bool shouldAppend)
        {
            _destination = destination;
            _provider = provider;
            _fits = shouldAppend = literalLength <= destination.Length;
        }

        public bool AppendLiteral(string value) => AppendFormatted(value.AsSpan());
        public bool AppendFormatted(string value) => AppendFormatted(value.AsSpan());

        public bool AppendFormatted(string value, int alignment = 0, string format = null) =>
            AppendFormatted<string>(value, alignment, format);

        public bool AppendFormatted(object value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);

        public bool AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public bool AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public bool AppendFormatted<T>(T value, int alignment, string format)
        {
            var text = new DefaultInterpolatedStringHandler(0, 1, _provider, stackalloc char[64]);
            text.AppendFormatted(value, format);
            int padding = Math.Max(Math.Abs(alignment) - Encoding.UTF8.GetByteCount(text.Text), 0);
            Pad(alignment > 0 ? padding : 0);
            AppendFormatted(text.Text);
            text.Clear();
            return Pad(alignment < 0 ? padding : 0);
        }

        public bool AppendFormatted(scoped ReadOnlySpan<char> value) =>
            Advance(Encoding.UTF8.TryGetBytes(value, _destination.Slice(_length), out int written), written);

        public bool AppendFormatted(scoped ReadOnlySpan<byte> utf8Value) =>
            Advance(utf8Value.TryCopyTo(_destination.Slice(_length), out int written), written);

        private bool Pad(int count)
        {
            while (count-- > 0 && _fits) AppendLiteral(" ");
            return _fits;
        }

        private bool Advance(bool fits, int written)
        {
            _length += written;
            return _fits &= fits;
        }

        internal readonly bool Finish(out int bytesWritten)
        {
            bytesWritten = _fits ? _length : 0;
            return _fits;
        }
    }
}
