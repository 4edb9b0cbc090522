using System.Text;

namespace System.IO;

public partial class BinaryWriter : IDisposable
{
    protected Stream OutStream;
    private readonly Encoding _encoding;
    private readonly bool _leavesOpen;

    public BinaryWriter(Stream output) : this(output, Encoding.UTF8, false) { }
    public BinaryWriter(Stream output, Encoding encoding) : this(output, encoding, false) { }

    public BinaryWriter(Stream output, Encoding encoding, bool leaveOpen)
    {
        ArgumentNullException.ThrowIfNull(output);
        _encoding = TextGuard.NotNull(encoding);
        OutStream = StreamErrors.Writable(output, nameof(output));
        _leavesOpen = leaveOpen;
    }

    public virtual Stream BaseStream
    {
        get
        {
            Flush();
            return OutStream;
        }
    }

    public virtual void Flush() => OutStream.Flush();
    public virtual long Seek(int offset, SeekOrigin origin) => OutStream.Seek(offset, origin);
    public virtual void Close() => Dispose(disposing: true);
    public void Dispose() => Dispose(disposing: true);

    protected virtual void Dispose(bool disposing)
    {
        if (disposing && _leavesOpen) OutStream.Flush();
        else if (disposing) OutStream.Close();
    }

    public virtual void Write(bool value) => OutStream.WriteByte((byte)(value ? 1 : 0));
    public virtual void Write(byte[] buffer) => OutStream.Write(TextGuard.NotNull(buffer), 0, buffer.Length);
    public virtual void Write(byte[] buffer, int index, int count) => OutStream.Write(buffer, index, count);
    public virtual void Write(ReadOnlySpan<byte> buffer) => OutStream.Write(buffer);
    public virtual void Write(char[] chars) => OutStream.Write(_encoding.GetBytes(chars));
    public virtual void Write(ReadOnlySpan<char> chars) => Write(chars.ToArray());

    public virtual void Write(char[] chars, int index, int count)
    {
        ArgumentNullException.ThrowIfNull(chars);
        TextGuard.NotNegative(index);
        TextGuard.NotNegative(count);
        if (index > chars.Length - count)
            throw TextGuard.OutOfRange(nameof(index), "Index and count must refer to a location within the string.");
        OutStream.Write(_encoding.GetBytes(chars, index, count));
    }

    public virtual void Write(char ch) =>
        Write(
            char.IsSurrogate(ch)
                ? throw new ArgumentException(
                    "Unicode surrogate characters must be written out as pairs together in the same call, not "
                    + "individually. Consider passing in a character array instead.")
                : new[] { ch });

    public virtual void Write(decimal value)
    {
        foreach (int part in decimal.GetBits(value)) Put(part);
    }

    public virtual void Write(string value)
    {
        byte[] bytes = _encoding.GetBytes(TextGuard.NotNull(value));
        Write7BitEncodedInt(bytes.Length);
        OutStream.Write(bytes);
    }

    public void Write7BitEncodedInt(int value) => Write7BitEncodedInt64((uint)value);

    public void Write7BitEncodedInt64(long value)
    {
        for (; (ulong)value > 0x7F; value >>>= 7) Write((byte)(value | 0x80));
        Write((byte)value);
    }

    private void Put<T>(T value) =>
        OutStream.Write(new ReadOnlySpan<byte>(ref Intrinsics.As<T, byte>(ref value), Intrinsics.SizeOf<T>()));
}
