namespace System.Reflection;

public abstract class MemberInfo
{
    private protected MemberInfo() { }

    public abstract string Name { get; }

    public abstract Type DeclaringType { get; }

    public override bool Equals(object obj) => ReferenceEquals(this, obj);

    public override int GetHashCode() => Intrinsics.IdentityHash(this);

    public static bool operator ==(MemberInfo left, MemberInfo right) => Equals(left, right);

    public static bool operator !=(MemberInfo left, MemberInfo right) => !Equals(left, right);
}

public class ParameterInfo
{
    internal ParameterInfo(MemberInfo member, Type type, int position)
    {
        Member = member;
        ParameterType = type;
        Position = position;
    }

    public MemberInfo Member { get; }

    public Type ParameterType { get; }

    public int Position { get; }

    public override string ToString()
    {
        Host.Unsupported("the name of a parameter");
        return null;
    }
}
