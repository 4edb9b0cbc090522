using System.Runtime.CompilerServices;

namespace System.Diagnostics;

public sealed class ConditionalAttribute(string conditionString) : Attribute
{
    public string ConditionString => conditionString;
}

public static class Debugger
{
    public static bool IsAttached => false;
}

/// <summary>
/// As on .NET with no debugger attached: a failed assertion ends the process, and output goes nowhere.
/// </summary>
public static class Debug
{
    public static void Assert(bool condition) => Assert(condition, "", "");

    public static void Assert(bool condition, string message) => Assert(condition, message, "");

    public static void Assert(bool condition, string message, string detailMessage)
    {
        if (!condition) Fail(message, detailMessage);
    }

    public static void Assert(bool condition, ref AssertInterpolatedStringHandler message)
    {
        if (!condition) Fail(message.Text);
    }

    public static void Fail(string message) => Fail(message, "");

    public static void Fail(string message, string detailMessage) =>
        Host.FailFast(Line(Line("Assertion failed.", message), detailMessage));

    private static string Line(string text, string next) => string.IsNullOrEmpty(next) ? text : text + "\n" + next;

    public static void Write(string message) { }
    public static void Write(object value) { }
    public static void WriteLine(string message) { }
    public static void WriteLine(object value) { }
    public static void WriteLine(string message, string category) { }
    public static void WriteLine(string format, params object[] args) { }
    public static void WriteLineIf(bool condition, string message) { }
    public static void Print(string message) { }

    /// <summary>Formats the message only if the assertion has failed.</summary>
    [InterpolatedStringHandler]
    public struct AssertInterpolatedStringHandler
    {
        internal string Text;

        public AssertInterpolatedStringHandler(
            int literalLength, int formattedCount, bool condition, out bool shouldAppend) =>
            shouldAppend = !condition;

        public void AppendLiteral(string value) => Text += value;
        public void AppendFormatted(string value) => Text += value;
        public void AppendFormatted(ReadOnlySpan<char> value) => Text += value.ToString();
        public void AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public void AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public void AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);

        public void AppendFormatted<T>(T value, int alignment, string format)
        {
            var handler = new DefaultInterpolatedStringHandler(0, 1);
            handler.AppendFormatted(value, alignment, format);
            Text += handler.ToStringAndClear();
        }
    }
}
