namespace System;

public class Object
{
    public Object() { }

    public virtual string ToString() => GetType().ToString();

    public virtual bool Equals(object obj) => this == obj;

    public virtual int GetHashCode() => Intrinsics.IdentityHash(this);

    ~Object() { }

    public Type GetType() => Intrinsics.TypeOf(this);

    protected internal object MemberwiseClone() => Host.Clone(this);

    public static bool Equals(object objA, object objB) =>
        objA == objB || (objA != null && objB != null && objA.Equals(objB));

    public static bool ReferenceEquals(object objA, object objB) => objA == objB;
}

public struct Void;

public abstract class MarshalByRefObject;
