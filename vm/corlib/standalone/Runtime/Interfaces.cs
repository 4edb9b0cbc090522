namespace System;

public interface IDisposable
{
    void Dispose();
}

public interface ICloneable
{
    object Clone();
}

public interface IComparable
{
    int CompareTo(object obj);
}

public interface IComparable<in T>
{
    int CompareTo(T other);
}

public interface IEquatable<T>
{
    bool Equals(T other);
}

public interface IObservable<out T>
{
    IDisposable Subscribe(IObserver<T> observer);
}

public interface IObserver<in T>
{
    void OnNext(T value);
    void OnError(Exception error);
    void OnCompleted();
}

public interface IProgress<in T>
{
    void Report(T value);
}

public interface IServiceProvider
{
    object GetService(Type serviceType);
}

/// <summary>Every delegate type names this in its <c>BeginInvoke</c>.</summary>
public interface IAsyncResult
{
    object AsyncState { get; }
    bool CompletedSynchronously { get; }
    bool IsCompleted { get; }
}
