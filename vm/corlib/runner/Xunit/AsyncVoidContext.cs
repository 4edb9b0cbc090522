using System.Runtime.ExceptionServices;

namespace CilvmRunner;

/// An `async void` method tells only its synchronization context when it ends, and what it throws.
sealed class AsyncVoidContext : SynchronizationContext
{
    readonly CountdownEvent _pending = new(1);
    ExceptionDispatchInfo? _failure;

    public static void Run(Action start)
    {
        var context = new AsyncVoidContext();
        context.Step(start);
        context._pending.Wait();
        context._failure?.Throw();
    }

    public override void OperationStarted() => _pending.TryAddCount();

    public override void OperationCompleted()
    {
        if (!_pending.IsSet)
            _pending.Signal();
    }

    public override void Post(SendOrPostCallback callback, object? state)
    {
        OperationStarted();
        ThreadPool.QueueUserWorkItem(_ => Step(() => callback(state)));
    }

    void Step(Action work)
    {
        SynchronizationContext? outer = Current;
        SetSynchronizationContext(this);
        foreach (Exception exception in new Steps().Try(_ => work()))
            _failure ??= ExceptionDispatchInfo.Capture(exception);
        SetSynchronizationContext(outer);
        OperationCompleted();
    }
}
