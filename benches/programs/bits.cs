// Bytes, shifts and tables through pointers and arrays: CRC-32, a mixing hash and the queens puzzle.
using System;
static unsafe class Bits {
    static readonly uint[] table = new uint[256];
    static uint Crc(byte[] bytes) {
        uint crc = uint.MaxValue;
        foreach (byte b in bytes) crc = table[(crc ^ b) & 0xFF] ^ crc >> 8;
        return ~crc;
    }
    static ulong Mix(ulong* words, int count) {
        ulong hash = 0x9E3779B97F4A7C15;
        for (int i = 0; i < count; i++) { hash ^= words[i] * 0xC2B2AE3D27D4EB4F; hash = (hash << 31 | hash >> 33) * 5 + 0x52DCE729; }
        return hash;
    }
    static int Queens(int all, int columns, int left, int right) {
        if (columns == all) return 1;
        int count = 0;
        for (int free = all & ~(columns | left | right); free != 0; free &= free - 1) {
            int bit = free & -free;
            count += Queens(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return count;
    }
    static void Main() {
        for (uint i = 0; i < 256; i++) { uint c = i; for (int k = 0; k < 8; k++) c = (c & 1) != 0 ? 0xEDB88320 ^ c >> 1 : c >> 1; table[i] = c; }
        var bytes = new byte[65536];
        ulong total = 0;
        for (int round = 0; round < 80; round++) {
            fixed (byte* start = bytes) {
                for (int i = 0; i < bytes.Length; i += 4) *(int*)(start + i) += i * round;
                for (int again = 0; again < 4; again++) total += Mix((ulong*)start, bytes.Length / 8);
            }
            total ^= Crc(bytes);
        }
        Console.WriteLine(total + (ulong)Queens((1 << 12) - 1, 0, 0, 0));
    }
}
