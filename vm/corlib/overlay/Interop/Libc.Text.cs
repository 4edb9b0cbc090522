using System.Collections.Generic;

namespace System.Runtime.InteropServices;

internal static unsafe partial class Libc
{
    [ThreadStatic] private static nint t_nextToken;
    private static Dictionary<int, byte[]> s_errorTexts;

    public static nuint strlen(byte* text) => strnlen(text, nuint.MaxValue);

    public static nuint strnlen(byte* text, nuint most)
    {
        nuint length = 0;
        while (length < most && text[length] != 0) length++;
        return length;
    }

    public static int strcmp(byte* left, byte* right) => Compare(left, right, nuint.MaxValue, ignoresCase: false);

    public static int strcoll(byte* left, byte* right) => strcmp(left, right);

    public static int strncmp(byte* left, byte* right, nuint most) => Compare(left, right, most, ignoresCase: false);

    public static int strcasecmp(byte* left, byte* right) => Compare(left, right, nuint.MaxValue, ignoresCase: true);

    public static int strncasecmp(byte* left, byte* right, nuint most) => Compare(left, right, most, ignoresCase: true);

    public static byte* strcpy(byte* to, byte* from) => memcpy(to, from, strlen(from) + 1);

    public static byte* stpcpy(byte* to, byte* from) => mempcpy(to, from, strlen(from) + 1) - 1;

    public static byte* strncpy(byte* to, byte* from, nuint size)
    {
        nuint length = strnlen(from, size);
        memset(mempcpy(to, from, length), 0, size - length);
        return to;
    }

    public static byte* strcat(byte* to, byte* from) => strncat(to, from, nuint.MaxValue);

    public static byte* strncat(byte* to, byte* from, nuint most)
    {
        *mempcpy(to + strlen(to), from, strnlen(from, most)) = 0;
        return to;
    }

    public static byte* strdup(byte* text) => strndup(text, nuint.MaxValue);

    public static byte* strndup(byte* text, nuint most)
    {
        nuint length = strnlen(text, most);
        byte* copy = malloc(length + 1);
        if (copy != null) *mempcpy(copy, text, length) = 0;
        return copy;
    }

    public static byte* strchr(byte* text, long value)
    {
        while (*text != (byte)value && *text != 0) text++;
        return *text == (byte)value ? text : null;
    }

    public static byte* strrchr(byte* text, long value) => memrchr(text, value, strlen(text) + 1);

    public static byte* strstr(byte* text, byte* sought) => memmem(text, strlen(text), sought, strlen(sought));

    public static nuint strspn(byte* text, byte* set) => RunOf(text, set, isInSet: true);

    public static nuint strcspn(byte* text, byte* set) => RunOf(text, set, isInSet: false);

    public static byte* strpbrk(byte* text, byte* set)
    {
        byte* end = text + strcspn(text, set);
        return *end == 0 ? null : end;
    }

    public static byte* strsep(byte** rest, byte* separators)
    {
        byte* token = *rest;
        if (token == null) return null;
        *rest = strpbrk(token, separators);
        if (*rest != null) *(*rest)++ = 0;
        return token;
    }

    public static byte* strtok_r(byte* text, byte* separators, byte** rest)
    {
        if (text == null) text = *rest;
        text += strspn(text, separators);
        *rest = text + strcspn(text, separators);
        if (*text == 0) return null;
        if (**rest != 0) *(*rest)++ = 0;
        return text;
    }

    public static byte* strtok(byte* text, byte* separators)
    {
        byte* rest = (byte*)t_nextToken, token = strtok_r(text, separators, &rest);
        t_nextToken = (nint)rest;
        return token;
    }

    public static byte* strerror(long error)
    {
        if (!(s_errorTexts ??= []).TryGetValue((int)error, out byte[] text))
            text = s_errorTexts[(int)error] = GC.AllocateArray<byte>(128, pinned: true);
        fixed (byte* first = text) return Imports.SystemNative.StrErrorR((int)error, first, text.Length);
    }

    private static int Compare(byte* left, byte* right, nuint most, bool ignoresCase)
    {
        for (nuint i = 0; i < most; i++)
        {
            int difference = ignoresCase ? Lower(left[i]) - Lower(right[i]) : left[i] - right[i];
            if (difference != 0 || left[i] == 0) return difference;
        }
        return 0;
    }

    private static int Lower(byte letter) => letter is >= (byte)'A' and <= (byte)'Z' ? letter + 32 : letter;

    private static nuint RunOf(byte* text, byte* set, bool isInSet)
    {
        nuint length = 0;
        while (text[length] != 0 && strchr(set, text[length]) != null == isInSet) length++;
        return length;
    }
}
