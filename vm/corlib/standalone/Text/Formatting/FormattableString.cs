using System.Globalization;
using System.Text;

namespace System
{
    public abstract class FormattableString : IFormattable
    {
        public abstract string Format { get; }
        public abstract int ArgumentCount { get; }
        public abstract object[] GetArguments();
        public abstract object GetArgument(int index);
        public abstract string ToString(IFormatProvider formatProvider);

        public override string ToString() => ToString(CultureInfo.CurrentCulture);
        string IFormattable.ToString(string ignored, IFormatProvider formatProvider) => ToString(formatProvider);

        public static string CurrentCulture(FormattableString formattable) =>
            TextGuard.NotNull(formattable).ToString(CultureInfo.CurrentCulture);

        public static string Invariant(FormattableString formattable) =>
            TextGuard.NotNull(formattable).ToString(CultureInfo.InvariantCulture);
    }
}

namespace System.Runtime.CompilerServices
{
    public static class FormattableStringFactory
    {
        public static FormattableString Create(string format, params object[] arguments) =>
            new ConcreteFormattableString(TextGuard.NotNull(format), TextGuard.NotNull(arguments));

        private sealed class ConcreteFormattableString(string format, object[] arguments) : FormattableString
        {
            public override string Format => format;
            public override int ArgumentCount => arguments.Length;
            public override object[] GetArguments() => arguments;
            public override object GetArgument(int index) => arguments[index];

            public override string ToString(IFormatProvider formatProvider) =>
                string.Format(formatProvider, format, arguments);
        }
    }
}
