namespace System.Globalization;

/// <summary>Only the invariant culture exists, which is why formatting and parsing ignore their providers.</summary>
public class CultureInfo : IFormatProvider, ICloneable
{
    private static CultureInfo s_invariant;

    public CultureInfo(string name)
    {
        ArgumentNullException.ThrowIfNull(name, nameof(name));
        if (name.Length != 0) Host.Unsupported("the culture '" + name + "' (only the invariant culture exists)");
    }

    public CultureInfo(string name, bool useUserOverride) : this(name) { }

    public static CultureInfo InvariantCulture => s_invariant ??= new CultureInfo("");
    public static CultureInfo InstalledUICulture => InvariantCulture;
    public static CultureInfo DefaultThreadCurrentCulture { get; set; }
    public static CultureInfo DefaultThreadCurrentUICulture { get; set; }

    public static CultureInfo CurrentCulture
    {
        get => InvariantCulture;
        set => ArgumentNullException.ThrowIfNull(value, nameof(value));
    }

    public static CultureInfo CurrentUICulture
    {
        get => InvariantCulture;
        set => ArgumentNullException.ThrowIfNull(value, nameof(value));
    }

    public virtual string Name => "";
    public virtual string EnglishName => "Invariant Language (Invariant Country)";
    public virtual string DisplayName => EnglishName;
    public virtual string NativeName => EnglishName;
    public virtual string TwoLetterISOLanguageName => "iv";
    public virtual int LCID => 127;
    public virtual bool IsNeutralCulture => false;
    public virtual CultureInfo Parent => InvariantCulture;
    public virtual TextInfo TextInfo => field ??= new TextInfo();
    public virtual NumberFormatInfo NumberFormat => NumberFormatInfo.InvariantInfo;

    public static CultureInfo GetCultureInfo(string name) => name == "" ? InvariantCulture : new CultureInfo(name);
    public static CultureInfo CreateSpecificCulture(string name) => new(name);

    public virtual object GetFormat(Type formatType) => NumberFormat.GetFormat(formatType);
    public virtual object Clone() => MemberwiseClone();
    public override bool Equals(object value) => value is CultureInfo;
    public override int GetHashCode() => LCID;
    public override string ToString() => Name;
}
