using System.Runtime.CompilerServices;

namespace System.Text
{
    /// <summary>
    /// Text under construction, in a borrowed array, so that in the steady state only the finished string is
    /// allocated. A buffer that an exception abandons is simply collected.
    /// </summary>
    internal ref struct TextBuffer
    {
        private const int MinCapacity = 256;

        /// <summary>The largest array that is kept for reuse; it stays off the large object heap.</summary>
        private const int MaxKept = 32 * 1024;

        // An array leaves its slot while it is in use. There are three because formatting a value often formats
        // another.
        private static char[] _spare;
        private static char[] _secondSpare;
        private static char[] _thirdSpare;

        private Span<char> _chars;
        private char[] _borrowed;
        private int _length;

        public TextBuffer(int capacity) => _chars = _borrowed = Borrow(capacity);

        /// <summary>Borrows nothing until the text outgrows the given space.</summary>
        public TextBuffer(Span<char> start) => _chars = start;

        public readonly int Length => _length;
        public readonly Span<char> Text => new(ref _chars.First, _length);
        public readonly bool HasOutgrownStart => _borrowed is not null;
        private readonly ref char End => ref Intrinsics.Add(ref _chars.First, _length);
        private readonly int Room => _chars.Length - _length;

        public void Append(char c)
        {
            if (_length == _chars.Length) Grow(1);
            _chars[_length++] = c;
        }

        public void Append(string text)
        {
            if (text is null) return;
            if (text.Length > Room) Grow(text.Length);
            Chars.Copy(ref End, ref text.FirstChar, text.Length);
            _length += text.Length;
        }

        public void Append(scoped ReadOnlySpan<char> text)
        {
            if (text.Length > Room) Grow(text.Length);
            Chars.Copy(ref End, ref text.First, text.Length);
            _length += text.Length;
        }

        /// <summary>Formats a value as string interpolation does, without boxing it.</summary>
        public void AppendValue<T>(T value, string format, IFormatProvider provider)
        {
            if (Intrinsics.IsExactly<T, string>()) Append(Intrinsics.As<T, string>(ref value));
            else if (Intrinsics.IsExactly<T, char>()) Append(Intrinsics.As<T, char>(ref value));
            else if (!Intrinsics.IsValueType<T>() || Intrinsics.IsNullable<T>()) AppendObject(value, format, provider);
            else if (Intrinsics.IsAssignable<T, ISpanFormattable>())
                AppendInPlace(ref value, string.SpanOf(format), provider);
            else if (Intrinsics.IsAssignable<T, IFormattable>())
                Append(Unconstrained.FormatText(ref value, format, provider));
            else Append(value.ToString());
        }

        private void AppendObject(object value, string format, IFormatProvider provider)
        {
            if (value is string text) Append(text);
            else if (value is ISpanFormattable inPlace) AppendInPlace(ref inPlace, string.SpanOf(format), provider);
            else if (value is IFormattable formattable) Append(formattable.ToString(format, provider));
            else Append(value?.ToString());
        }

        public void AppendInPlace<T>(scoped ref T value, scoped ReadOnlySpan<char> format, IFormatProvider provider)
        {
            int written;
            while (!(Intrinsics.IsEnum<T>()
                ? Unconstrained.TryFormatEnumText(value, new(ref End, Room), out written, format)
                : Unconstrained.TryFormatText(ref value, new(ref End, Room), out written, format, provider)))
            {
                Grow(Room + 1);
            }
            if ((uint)written > (uint)Room) throw BadCount();
            _length += written;
        }

        /// <summary>Pads the text from the start on: at its left, or at its right if the width is negative.</summary>
        public void Align(int start, int width)
        {
            int used = _length - start;
            int padding = (width < 0 ? -width : width) - used;
            if (padding <= 0 || width == int.MinValue) return;
            if (padding > Room) Grow(padding);
            if (width > 0) Text.Slice(start).CopyTo(_chars.Slice(start + padding));
            Chars.Fill(_chars.Slice(width > 0 ? start : _length, padding), ' ');
            _length += padding;
        }

        public string ToStringAndRelease()
        {
            string text = string.From(ref _chars.First, _length);
            Release();
            return text;
        }

        public void Release()
        {
            if (_borrowed is not null) GiveBack(_borrowed);
            this = default;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private void Grow(int extra)
        {
            long needed = (long)_length + extra;
            if (needed > StringFactory.MaxLength) throw new OutOfMemoryException();
            char[] larger = Borrow((int)Math.Min(Math.Max(needed, 2L * _chars.Length), StringFactory.MaxLength));
            Text.CopyTo(larger);
            _chars = _borrowed = larger;
        }

        private static char[] Borrow(int capacity)
        {
            char[] array = _spare;
            _spare = _secondSpare;
            _secondSpare = _thirdSpare;
            _thirdSpare = null;
            if (array is not null && array.Length >= capacity) return array;
            return new char[capacity < MinCapacity ? MinCapacity : capacity];
        }

        private static void GiveBack(char[] array)
        {
            if (array.Length > MaxKept) return;
            _thirdSpare = _secondSpare;
            _secondSpare = _spare;
            _spare = array;
        }

        private static Exception BadCount() => new FormatException("Input string was not in a correct format.");
    }
}

namespace System
{
    internal static partial class Unconstrained
    {
        [MethodImpl(MethodImplOptions.InternalCall)]
        public static extern string FormatText<T>(ref T value, string format, IFormatProvider provider);

        [MethodImpl(MethodImplOptions.InternalCall)]
        public static extern bool TryFormatText<T>(
            ref T value, Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider);

        [MethodImpl(MethodImplOptions.InternalCall)]
        public static extern bool TryFormatEnumText<T>(
            T value, Span<char> destination, out int written, ReadOnlySpan<char> format);
    }

    internal static partial class Constrained
    {
        public static string FormatText<T>(ref T value, string format, IFormatProvider provider)
            where T : IFormattable =>
            value.ToString(format, provider);

        public static bool TryFormatText<T>(
            ref T value, Span<char> destination, out int written, ReadOnlySpan<char> format, IFormatProvider provider)
            where T : ISpanFormattable => value.TryFormat(destination, out written, format, provider);

        public static bool TryFormatEnumText<T>(
            T value, Span<char> destination, out int written, ReadOnlySpan<char> format)
            where T : struct, Enum => Enum.TryFormat(value, destination, out written, format);
    }
}
