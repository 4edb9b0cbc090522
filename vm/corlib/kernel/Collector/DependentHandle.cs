namespace System.Runtime;

/// <summary>Keeps the dependent alive for as long as the target lives, and does not keep the target alive.</summary>
public partial struct DependentHandle(object target, object dependent) : IDisposable
{
    private nint _handle = Host.NewDependentHandle(target, dependent);

    public readonly bool IsAllocated => _handle != 0;

    private readonly nint Allocated => _handle != 0 ? _handle : throw new InvalidOperationException();

    public object Target
    {
        readonly get => Host.HandleOwner(Allocated);
        set => Host.DisownHandle(value == null ? Allocated : throw new InvalidOperationException());
    }

    public object Dependent
    {
        readonly get => Target == null ? null : Host.HandleTarget(_handle);
        set => Host.SetHandleTarget(Allocated, value);
    }

    public readonly (object Target, object Dependent) TargetAndDependent => (Target, Dependent);

    public void Dispose()
    {
        nint handle = _handle;
        _handle = 0;
        if (handle != 0) Host.FreeHandle(handle);
    }
}
