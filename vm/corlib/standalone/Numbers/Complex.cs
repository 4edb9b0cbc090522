namespace System.Numerics;

public readonly partial struct Complex(double real, double imaginary)
{
    public static readonly Complex Zero;
    public static readonly Complex One = new(1, 0);
    public static readonly Complex ImaginaryOne = new(0, 1);
    public static readonly Complex NaN = new(double.NaN, double.NaN);
    public static readonly Complex Infinity = new(double.PositiveInfinity, double.PositiveInfinity);

    public double Real { get; } = real;
    public double Imaginary { get; } = imaginary;
    public double Magnitude => Abs(this);
    public double Phase => Math.Atan2(Imaginary, Real);

    public static Complex FromPolarCoordinates(double magnitude, double phase) =>
        new(magnitude * Math.Cos(phase), magnitude * Math.Sin(phase));

    public static Complex operator -(Complex value) => new(-value.Real, -value.Imaginary);
    public static Complex operator +(Complex value) => value;
    public static Complex operator +(Complex a, Complex b) => new(a.Real + b.Real, a.Imaginary + b.Imaginary);
    public static Complex operator +(Complex a, double b) => new(a.Real + b, a.Imaginary);
    public static Complex operator +(double a, Complex b) => b + a;
    public static Complex operator -(Complex a, Complex b) => new(a.Real - b.Real, a.Imaginary - b.Imaginary);
    public static Complex operator -(Complex a, double b) => new(a.Real - b, a.Imaginary);
    public static Complex operator -(double a, Complex b) => new(a - b.Real, -b.Imaginary);

    public static Complex operator *(Complex a, double b) =>
        IsFinite(a) ? new(a.Real * b, a.Imaginary * b) : a * new Complex(b, 0);

    public static Complex operator *(double a, Complex b) => b * a;

    public static Complex operator /(Complex a, double b) =>
        IsFinite(a) && b != 0 ? new(a.Real / b, a.Imaginary / b) : a / new Complex(b, 0);

    public static Complex operator /(double a, Complex b)
    {
        bool isFlat = Math.Abs(b.Imaginary) < Math.Abs(b.Real);
        double ratio = isFlat ? b.Imaginary / b.Real : b.Real / b.Imaginary;
        double scale = isFlat ? b.Real + b.Imaginary * ratio : b.Imaginary + b.Real * ratio;
        return isFlat ? new(a / scale, -a * ratio / scale) : new(a * ratio / scale, -a / scale);
    }

    public static Complex operator *(Complex a, Complex b) =>
        new(a.Real * b.Real - a.Imaginary * b.Imaginary, a.Imaginary * b.Real + a.Real * b.Imaginary);

    /// <summary>Smith's method, which does not overflow where the quotient would not.</summary>
    public static Complex operator /(Complex a, Complex b)
    {
        bool isFlat = Math.Abs(b.Imaginary) < Math.Abs(b.Real);
        double ratio = isFlat ? b.Imaginary / b.Real : b.Real / b.Imaginary;
        double scale = isFlat ? b.Real + b.Imaginary * ratio : b.Imaginary + b.Real * ratio;
        return isFlat
            ? new((a.Real + a.Imaginary * ratio) / scale, (a.Imaginary - a.Real * ratio) / scale)
            : new((a.Imaginary + a.Real * ratio) / scale, (a.Imaginary * ratio - a.Real) / scale);
    }

    public static bool operator ==(Complex a, Complex b) => a.Real == b.Real && a.Imaginary == b.Imaginary;
    public static bool operator !=(Complex a, Complex b) => !(a == b);

    public static Complex Add(Complex left, Complex right) => left + right;
    public static Complex Subtract(Complex left, Complex right) => left - right;
    public static Complex Multiply(Complex left, Complex right) => left * right;
    public static Complex Divide(Complex dividend, Complex divisor) => dividend / divisor;
    public static Complex Negate(Complex value) => -value;
    public static Complex Conjugate(Complex value) => new(value.Real, -value.Imaginary);
    public static Complex Reciprocal(Complex value) => value == Zero ? Zero : One / value;
    public static double Abs(Complex value) => double.Hypot(value.Real, value.Imaginary);

    public static bool IsFinite(Complex value) => double.IsFinite(value.Real) && double.IsFinite(value.Imaginary);
    public static bool IsInfinity(Complex value) => double.IsInfinity(value.Real) || double.IsInfinity(value.Imaginary);
    public static bool IsNaN(Complex value) => !IsInfinity(value) && !IsFinite(value);

    public static Complex Exp(Complex value) => FromPolarCoordinates(Math.Exp(value.Real), value.Imaginary);
    public static Complex Log(Complex value) => new(Math.Log(Abs(value)), value.Phase);

    public static Complex Sin(Complex z) =>
        new(Math.Sin(z.Real) * Math.Cosh(z.Imaginary), Math.Cos(z.Real) * Math.Sinh(z.Imaginary));

    public static Complex Cos(Complex z) =>
        new(Math.Cos(z.Real) * Math.Cosh(z.Imaginary), -Math.Sin(z.Real) * Math.Sinh(z.Imaginary));

    public static Complex Pow(Complex value, double power) => Pow(value, new Complex(power, 0));

    public static Complex Pow(Complex value, Complex power)
    {
        if (power == Zero) return One;
        if (value == Zero) return Zero;
        double size = Abs(value);
        double angle = value.Phase;
        return FromPolarCoordinates(
            Math.Pow(size, power.Real) * Math.Exp(-power.Imaginary * angle),
            power.Real * angle + power.Imaginary * Math.Log(size));
    }

    public static Complex Sqrt(Complex value)
    {
        if (value.Imaginary == 0)
            return value.Real < 0 ? new(0, Math.Sqrt(-value.Real)) : new(Math.Sqrt(value.Real), 0);
        if (double.IsInfinity(value.Imaginary) && !double.IsNaN(value.Real))
            return new(double.PositiveInfinity, value.Imaginary);
        if (IsFinite(value) && double.IsInfinity(Abs(value) + Math.Abs(value.Real))) return 2 * Sqrt(value / 4);
        double larger = Math.Sqrt((Abs(value) + Math.Abs(value.Real)) / 2);
        double smaller = Math.Abs(value.Imaginary) / (2 * larger);
        return value.Real >= 0
            ? new(larger, Math.CopySign(smaller, value.Imaginary))
            : new(smaller, Math.CopySign(larger, value.Imaginary));
    }

    public bool Equals(Complex value) => Real.Equals(value.Real) && Imaginary.Equals(value.Imaginary);
    public override bool Equals(object obj) => obj is Complex other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Real, Imaginary);
    public override string ToString() => ToString((string)null);
    public string ToString(IFormatProvider provider) => ToString();
    public string ToString(string format, IFormatProvider provider) => ToString(format);
    public string ToString(string format) => "<" + Real.ToString(format) + "; " + Imaginary.ToString(format) + ">";
}
