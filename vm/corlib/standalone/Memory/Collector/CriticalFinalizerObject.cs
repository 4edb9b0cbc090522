namespace System.Runtime.ConstrainedExecution;

/// <summary>The collector queues these after the other objects that died with them.</summary>
public abstract class CriticalFinalizerObject
{
    ~CriticalFinalizerObject() { }
}
