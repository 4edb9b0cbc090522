using System.Runtime.CompilerServices;

namespace System;

public static partial class MemoryExtensions
{
    public static bool TryWrite(
        this Span<char> destination,
        [InterpolatedStringHandlerArgument(nameof(destination))] ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) => handler.Finish(out charsWritten);

    public static bool TryWrite(
        this Span<char> destination, IFormatProvider provider,
        [InterpolatedStringHandlerArgument(nameof(destination), nameof(provider))]
        ref TryWriteInterpolatedStringHandler handler,
        out int charsWritten) => handler.Finish(out charsWritten);

    /// <summary>Interpolates with the destination as the initial buffer, and fails once the text outgrows it.</summary>
    [InterpolatedStringHandler]
    public ref struct TryWriteInterpolatedStringHandler
    {
        private DefaultInterpolatedStringHandler _text;
        private bool _failed;

        public TryWriteInterpolatedStringHandler(
            int literalLength, int formattedCount, Span<char> destination, out bool shouldAppend)
            : this(literalLength, formattedCount, destination, null, out shouldAppend)
        {
        }

        public TryWriteInterpolatedStringHandler(
            int literalLength, int formattedCount, Span<char> destination, IFormatProvider provider,
            out bool shouldAppend)
        {
            _text = new(literalLength, formattedCount, provider, destination);
            shouldAppend = literalLength <= destination.Length;
            _failed = !shouldAppend;
        }

        public bool AppendLiteral(string value)
        {
            _text.AppendLiteral(value);
            return Fits();
        }

        public bool AppendFormatted<T>(T value) => AppendFormatted(value, null);
        public bool AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public bool AppendFormatted<T>(T value, string format)
        {
            _text.AppendFormatted(value, format);
            return Fits();
        }

        public bool AppendFormatted<T>(T value, int alignment, string format)
        {
            _text.AppendFormatted(value, alignment, format);
            return Fits();
        }

        public bool AppendFormatted(string value) => AppendFormatted<string>(value);

        public bool AppendFormatted(string value, int alignment = 0, string format = null) =>
            AppendFormatted<string>(value, alignment, format);

        public bool AppendFormatted(object value, int alignment = 0, string format = null) =>
            AppendFormatted<object>(value, alignment, format);

        public bool AppendFormatted(scoped ReadOnlySpan<char> value) => AppendFormatted(value, 0, null);

        public bool AppendFormatted(scoped ReadOnlySpan<char> value, int alignment = 0, string format = null)
        {
            _text.AppendFormatted(value, alignment, format);
            return Fits();
        }

        internal readonly bool Finish(out int charsWritten)
        {
            charsWritten = _failed ? 0 : _text.Text.Length;
            return !_failed;
        }

        private bool Fits()
        {
            if (!_text.HasOutgrownInitialBuffer) return true;
            _text.Clear();
            _failed = true;
            return false;
        }
    }
}
