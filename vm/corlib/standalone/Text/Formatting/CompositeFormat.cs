namespace System.Text
{
    public sealed class CompositeFormat
    {
        private CompositeFormat(string format)
        {
            Format = format;
            MinimumArgumentCount = Composite.CountArguments(format);
        }

        public string Format { get; }
        public int MinimumArgumentCount { get; }

        public static CompositeFormat Parse(string format) => new(format);
    }

    public sealed partial class StringBuilder
    {
        public StringBuilder AppendFormat<T0>(IFormatProvider provider, CompositeFormat format, T0 arg0) =>
            AppendFormat(provider, TextGuard.NotNull(format).Format, (object)arg0);

        public StringBuilder AppendFormat<T0, T1>(IFormatProvider provider, CompositeFormat format, T0 arg0, T1 arg1) =>
            AppendFormat(provider, TextGuard.NotNull(format).Format, arg0, arg1);

        public StringBuilder AppendFormat<T0, T1, T2>(
            IFormatProvider provider, CompositeFormat format, T0 arg0, T1 arg1, T2 arg2) =>
            AppendFormat(provider, TextGuard.NotNull(format).Format, arg0, arg1, arg2);

        public StringBuilder AppendFormat(IFormatProvider provider, CompositeFormat format, params object[] args) =>
            AppendFormat(provider, TextGuard.NotNull(format).Format, args);

        public StringBuilder AppendFormat(
            IFormatProvider provider, CompositeFormat format, params ReadOnlySpan<object> args) =>
            AppendFormat(provider, TextGuard.NotNull(format).Format, args);
    }
}

namespace System
{
    using System.Text;

    public sealed partial class String
    {
        public static string Format<T0>(IFormatProvider provider, CompositeFormat format, T0 arg0) =>
            Format(provider, TextGuard.NotNull(format).Format, (object)arg0);

        public static string Format<T0, T1>(IFormatProvider provider, CompositeFormat format, T0 arg0, T1 arg1) =>
            Format(provider, TextGuard.NotNull(format).Format, arg0, arg1);

        public static string Format<T0, T1, T2>(
            IFormatProvider provider, CompositeFormat format, T0 arg0, T1 arg1, T2 arg2) =>
            Format(provider, TextGuard.NotNull(format).Format, arg0, arg1, arg2);

        public static string Format(IFormatProvider provider, CompositeFormat format, params object[] args) =>
            Format(provider, TextGuard.NotNull(format).Format, args);

        public static string Format(
            IFormatProvider provider, CompositeFormat format, params ReadOnlySpan<object> args) =>
            Format(provider, TextGuard.NotNull(format).Format, args);
    }
}
