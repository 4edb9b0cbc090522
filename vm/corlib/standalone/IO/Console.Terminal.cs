using System.IO;

namespace System;

public enum ConsoleColor
{
    Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray,
    DarkGray, Blue, Green, Cyan, Red, Magenta, Yellow, White,
}

// A program never has the terminal itself, so all this is as on .NET with every stream redirected.
public static partial class Console
{
    private const ConsoleColor UnknownColor = (ConsoleColor)(-1);

    private static ConsoleColor? _foreground;
    private static ConsoleColor? _background;

    public static bool IsInputRedirected => true;
    public static bool IsOutputRedirected => true;
    public static bool IsErrorRedirected => true;

    public static ConsoleColor ForegroundColor { get => _foreground ?? UnknownColor; set => _foreground = value; }
    public static ConsoleColor BackgroundColor { get => _background ?? UnknownColor; set => _background = value; }

    public static void ResetColor() => _foreground = _background = null;
    public static void Clear() { }
    public static void Beep() { }

    public static Stream OpenStandardInput() => new ConsoleStream(StandardStream.In);
    public static Stream OpenStandardOutput() => new ConsoleStream(StandardStream.Out);
    public static Stream OpenStandardError() => new ConsoleStream(StandardStream.Error);
    public static Stream OpenStandardInput(int bufferSize) => OpenStandardInput();
    public static Stream OpenStandardOutput(int bufferSize) => OpenStandardOutput();
    public static Stream OpenStandardError(int bufferSize) => OpenStandardError();
}
