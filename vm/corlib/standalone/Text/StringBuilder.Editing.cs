namespace System.Text;

public sealed partial class StringBuilder
{
    public StringBuilder Insert(int index, ReadOnlySpan<char> value)
    {
        TextGuard.Position(index, _length);
        value.CopyTo(OpenGap(index, value.Length));
        return this;
    }

    public StringBuilder Insert(int index, string value, int count)
    {
        TextGuard.NotNegative(count);
        TextGuard.Position(index, _length);
        if (string.IsNullOrEmpty(value)) return this;
        if ((long)value.Length * count > _maxCapacity - _length) throw new OutOfMemoryException();
        for (Span<char> gap = OpenGap(index, value.Length * count); !gap.IsEmpty; gap = gap.Slice(value.Length))
            value.CopyTo(gap);
        return this;
    }

    public StringBuilder Insert(int index, char[] value, int startIndex, int charCount)
    {
        TextGuard.Position(index, _length);
        if (value is null && (startIndex | charCount) == 0) return this;
        TextGuard.NotNull(value);
        TextGuard.NotNegative(startIndex);
        TextGuard.NotNegative(charCount);
        if (startIndex > value.Length - charCount) throw TextGuard.BadPosition(nameof(startIndex));
        return Insert(index, new ReadOnlySpan<char>(value, startIndex, charCount));
    }

    public StringBuilder Insert(int index, string value) => Insert(index, value.AsSpan());
    public StringBuilder Insert(int index, char[] value) => Insert(index, new ReadOnlySpan<char>(value));
    public StringBuilder Insert(int index, char value) => Insert(index, new ReadOnlySpan<char>(ref value, 1));
    public StringBuilder Insert(int index, object value) => value is null ? this : Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, bool value) => Insert(index, value.ToString());
    public StringBuilder Insert(int index, sbyte value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, byte value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, short value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, ushort value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, int value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, uint value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, long value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, ulong value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, float value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, double value) => Insert(index, value.ToString(), 1);
    public StringBuilder Insert(int index, decimal value) => Insert(index, value.ToString(), 1);

    public StringBuilder Remove(int startIndex, int length)
    {
        TextGuard.NotNegative(length);
        TextGuard.NotNegative(startIndex);
        if (length > _length - startIndex) throw TextGuard.BadPosition(nameof(length));
        if (length == _length) return Clear();
        Text.Slice(startIndex + length).CopyTo(Text.Slice(startIndex));
        _length -= length;
        // What is cut from an earlier chunk is lost to the capacity too.
        int lost = Math.Max(0, Math.Min(length, _lastChunkStart - startIndex));
        _lastChunkStart -= lost;
        _capacity -= lost;
        return this;
    }

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, _length);
    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, _length);

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue) =>
        Replace(oldValue, newValue, 0, _length);

    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue);
        return Replace(oldValue.Span, newValue, startIndex, count);
    }

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count)
    {
        Chars.Replace(Part(startIndex, count), oldChar, newChar);
        return this;
    }

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue, int startIndex, int count)
    {
        Span<char> part = Part(startIndex, count);
        if (oldValue.IsEmpty) throw new ArgumentException("Span may not be empty.", nameof(oldValue));
        var buffer = new TextBuffer(0);
        if (StringEditing.AppendReplacing(ref buffer, part, oldValue, newValue, StringComparison.Ordinal))
        {
            int growth = buffer.Length - count;
            if (growth >= 0) OpenGap(startIndex, growth, mayShift: false);
            else Remove(startIndex, -growth);
            buffer.Text.CopyTo(Text.Slice(startIndex));
        }
        buffer.Release();
        return this;
    }

    private Span<char> Part(int startIndex, int count)
    {
        TextGuard.Position(startIndex, _length);
        TextGuard.Position(count, _length - startIndex);
        return Text.Slice(startIndex, count);
    }

    private Span<char> OpenGap(int index, int count, bool mayShift = true)
    {
        if (count > _maxCapacity - _length) throw BelowSize("requiredLength");
        // .NET shifts text only within a short chunk. Otherwise it links in a new one, ahead of the last.
        bool inShortChunk = index >= _lastChunkStart && _length - _lastChunkStart <= 2 * DefaultCapacity;
        if (!mayShift || !inShortChunk || count > _capacity - _length)
        {
            SetCapacity((long)_capacity + count);
            _lastChunkStart += count;
        }
        Text.Slice(index).CopyTo(new Span<char>(_chars).Slice(index + count));
        _length += count;
        return Text.Slice(index, count);
    }
}
