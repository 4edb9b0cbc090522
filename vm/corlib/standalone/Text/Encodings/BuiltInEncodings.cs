using Page = System.Text.CodePage;

namespace System.Text;

public class UTF8Encoding(bool encoderShouldEmitUTF8Identifier, bool throwOnInvalidBytes)
    : Encoding(Page.Utf8, encoderShouldEmitUTF8Identifier, throwOnInvalidBytes)
{
    public UTF8Encoding() : this(false, false) { }
    public UTF8Encoding(bool encoderShouldEmitUTF8Identifier) : this(encoderShouldEmitUTF8Identifier, false) { }

    internal sealed class UTF8EncodingSealed(bool hasPreamble) : UTF8Encoding(hasPreamble);
}

public class UnicodeEncoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidBytes)
    : Encoding(bigEndian ? Page.Utf16BigEndian : Page.Utf16, byteOrderMark, throwOnInvalidBytes)
{
    public const int CharSize = 2;

    public UnicodeEncoding() : this(false, true, false) { }
    public UnicodeEncoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}

public sealed class UTF32Encoding(bool bigEndian, bool byteOrderMark, bool throwOnInvalidCharacters)
    : Encoding(bigEndian ? Page.Utf32BigEndian : Page.Utf32, byteOrderMark, throwOnInvalidCharacters)
{
    public UTF32Encoding() : this(false, true, false) { }
    public UTF32Encoding(bool bigEndian, bool byteOrderMark) : this(bigEndian, byteOrderMark, false) { }
}

public class ASCIIEncoding() : Encoding(Page.Ascii)
{
    internal sealed class ASCIIEncodingSealed : ASCIIEncoding;
}

internal sealed class Latin1Encoding() : Encoding(Page.Latin1);
