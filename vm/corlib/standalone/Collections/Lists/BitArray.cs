using System.Runtime.InteropServices;

namespace System.Collections;

/// <summary>The bits of the last word that lie past the length are always zero.</summary>
public sealed class BitArray : ICollection, ICloneable
{
    private int[] _words;
    private int _length;
    private int _version;

    public BitArray(int length) : this(length, false) { }

    public BitArray(int length, bool defaultValue)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length);
        _words = new int[Units(length, 32)];
        _length = length;
        if (defaultValue) SetAll(true);
    }

    public BitArray(bool[] values) : this(LengthOf(values, nameof(values), 1))
    {
        for (int i = 0; i < values.Length; i++) this[i] = values[i];
    }

    public BitArray(byte[] bytes) : this(LengthOf(bytes, nameof(bytes), 8)) => bytes.CopyTo(Bytes);

    public BitArray(int[] values) : this(LengthOf(values, nameof(values), 32)) => values.CopyTo(_words, 0);

    public BitArray(BitArray bits)
    {
        ArgumentNullException.ThrowIfNull(bits);
        _words = (int[])bits._words.Clone();
        _length = bits._length;
    }

    public int Length
    {
        get => _length;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            Array.Resize(ref _words, Units(value, 32));
            _length = value;
            Changed();
        }
    }

    public int Count => _length;
    public bool IsReadOnly => false;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    public bool this[int index] { get => Get(index); set => Set(index, value); }

    internal Span<byte> Bytes => MemoryMarshal.AsBytes(_words.AsSpan()).Slice(0, Units(_length, 8));

    public bool Get(int index)
    {
        if ((uint)index >= (uint)_length) throw BadIndex(index);
        return (_words[index >> 5] & (1 << index)) != 0;
    }

    public void Set(int index, bool value)
    {
        if ((uint)index >= (uint)_length) throw BadIndex(index);
        ref int word = ref _words[index >> 5];
        word = value ? word | (1 << index) : word & ~(1 << index);
        _version++;
    }

    public void SetAll(bool value)
    {
        _words.AsSpan().Fill(value ? -1 : 0);
        Changed();
    }

    public BitArray And(BitArray value) => Merge(value, (mine, theirs) => mine & theirs);

    public BitArray Or(BitArray value) => Merge(value, (mine, theirs) => mine | theirs);

    public BitArray Xor(BitArray value) => Merge(value, (mine, theirs) => mine ^ theirs);

    public BitArray Not() => Merge(this, (mine, _) => ~mine);

    public BitArray LeftShift(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        for (int i = _words.Length - 1; i >= 0; i--) _words[i] = WordFrom(i * 32L - count);
        return Changed();
    }

    public BitArray RightShift(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count);
        for (int i = 0; i < _words.Length; i++) _words[i] = WordFrom(i * 32L + count);
        return Changed();
    }

    public bool HasAnySet() => _words.AsSpan().ContainsAnyExcept(0);

    public bool HasAllSet() => !_words.AsSpan(0, _length >> 5).ContainsAnyExcept(-1) &&
        (_length % 32 == 0 || _words[_length >> 5] == (1 << _length) - 1);

    public void CopyTo(Array array, int index)
    {
        ArgumentNullException.ThrowIfNull(array);
        ArgumentOutOfRangeException.ThrowIfNegative(index);
        Untyped.RequireSingleDimension(array);
        int bitsEach = array switch
        {
            int[] => 32,
            byte[] => 8,
            bool[] => 1,
            _ => throw new ArgumentException(
                "Only supported array types for CopyTo on BitArrays are Boolean[], Int32[] and Byte[].", nameof(array)),
        };
        if (array.Length - index < Units(_length, bitsEach)) throw CollectionErrors.RangePastEnd();
        if (array is int[] words) _words.CopyTo(words, index);
        else if (array is byte[] bytes) Bytes.CopyTo(bytes.AsSpan(index));
        else for (int i = 0; i < _length; i++) ((bool[])array)[index + i] = this[i];
    }

    public object Clone() => new BitArray(this);

    public IEnumerator GetEnumerator() => new Enumerator(this);

    private static int Units(int bits, int bitsEach) => (int)(((long)bits + bitsEach - 1) / bitsEach);

    private static int LengthOf(Array array, string name, int bitsEach) =>
        array == null ? throw CollectionErrors.Null(name) : checked(array.Length * bitsEach);

    private static Exception BadIndex(int index) => CollectionErrors.IndexNotBelowSize(nameof(index), index);

    private BitArray Merge(BitArray value, Func<int, int, int> merge)
    {
        ArgumentNullException.ThrowIfNull(value);
        if (value._length != _length) throw new ArgumentException("Array lengths must be the same.");
        for (int i = 0; i < _words.Length; i++) _words[i] = merge(_words[i], value._words[i]);
        return Changed();
    }

    /// <summary>The 32 bits from a position on, with zeros for those outside the array.</summary>
    private int WordFrom(long bit) => (int)((WordAt(bit >> 5) | (WordAt((bit >> 5) + 1) << 32)) >> (int)(bit & 31));

    private ulong WordAt(long index) => index >= 0 && index < _words.Length ? (uint)_words[index] : 0;

    private BitArray Changed()
    {
        if (_length % 32 != 0) _words[_length >> 5] &= (1 << _length) - 1;
        _version++;
        return this;
    }

    private sealed class Enumerator(BitArray bits) : IEnumerator
    {
        private readonly int _version = bits._version;
        private int _index = -1;

        public object Current =>
            _index < 0 ? throw CollectionErrors.NotStarted() :
            _index >= bits._length ? throw CollectionErrors.Finished() : bits[_index];

        public bool MoveNext()
        {
            if (_version != bits._version) throw CollectionErrors.Modified();
            return _index < bits._length && ++_index < bits._length;
        }

        public void Reset() => _index = _version == bits._version ? -1 : throw CollectionErrors.Modified();
    }
}
