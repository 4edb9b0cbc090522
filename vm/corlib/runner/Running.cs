using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace CilvmRunner;

/// Calls the user's code, and waits until it is done.
static class Running
{
    public static object Create(Type type)
    {
        if (type.GetConstructor(Mirror.All & ~BindingFlags.Static, []) is { } constructor)
            return Mirror.Construct(constructor, []);
        return type.IsValueType
            ? Activator.CreateInstance(type)!
            : throw Verdict.Failed($"`{Names.Of(type)}` has no constructor without parameters").Thrown();
    }

    public static bool IsAsyncVoid(MethodInfo method) =>
        method.ReturnType == typeof(void) && method.IsDefined(typeof(AsyncStateMachineAttribute), inherit: false);

    /// Whether the method gives a value, at once or when it is awaited.
    public static bool HasResult(MethodInfo method)
    {
        if (method.ReturnType == typeof(void))
            return false;
        MethodInfo? result = method.ReturnType.GetMethod("GetAwaiter", [])?.ReturnType.GetMethod("GetResult", []);
        return (result ?? method).ReturnType != typeof(void) && !IsFSharpAsync(method.ReturnType);
    }

    /// Gives what the method returns, awaited if it can be.
    public static object? Call(MethodInfo method, object? instance, params object?[] arguments)
    {
        object? returned = Mirror.Invoke(method, instance, arguments);
        return returned is null && method.ReturnType.IsAssignableTo(typeof(Task))
            ? throw Verdict.Failed($"`{method.Name}` returns null for a task").Thrown()
            : ResultOf(returned);
    }

    /// What is not awaitable is its own result.
    public static object? ResultOf(object? value)
    {
        if (value is not null && IsFSharpAsync(value.GetType()))
            value = StartFSharpAsync(value);
        if (value is Task { Status: TaskStatus.Created })
            throw Verdict.Failed("it returns a task that has not been started").Thrown();
        if (value is Task task)
        {
            task.GetAwaiter().GetResult();
            return task.GetType().IsGenericType ? Mirror.Get(task, "Result") : null;
        }
        if (value?.GetType().GetMethod("GetAwaiter", []) is not { } getAwaiter)
            return value;
        var awaiter = (INotifyCompletion)Mirror.Invoke(getAwaiter, value)!;
        if (Mirror.Get(awaiter, "IsCompleted") is false)
        {
            var done = new ManualResetEventSlim();
            awaiter.OnCompleted(done.Set);
            done.Wait();
        }
        return Mirror.Call(awaiter, "GetResult");
    }

    /// The time is the machine's virtual one. Work that outlasts it cannot be stopped.
    public static void Within(int milliseconds, Action work)
    {
        if (milliseconds is <= 0 or int.MaxValue)
        {
            work();
            return;
        }
        List<Exception> failures = [];
        var thread = new Thread(() => failures = new Steps().Try(_ => work())) { IsBackground = true };
        thread.Start();
        if (!thread.Join(milliseconds))
            throw (TimedOut(milliseconds) with { SpoilsMachine = true }).Thrown();
        failures.ForEach(ExceptionDispatchInfo.Throw);
    }

    public static Verdict TimedOut(int milliseconds) =>
        Verdict.Failed($"it outlasted its own timeout of {milliseconds} ms");

    public static void DisposeAsync(object? value) => ResultOf((value as IAsyncDisposable)?.DisposeAsync().AsTask());

    static bool IsFSharpAsync(Type type) => Mirror.IsCalled(type, "Microsoft.FSharp.Control.FSharpAsync");

    static object? StartFSharpAsync(object work)
    {
        Type type = work.GetType();
        MethodInfo start = type.Assembly.GetType("Microsoft.FSharp.Control.FSharpAsync")!.GetMethod("StartAsTask")!;
        return Mirror.Invoke(start.MakeGenericMethod(type.GenericTypeArguments), null, [work, null, null]);
    }
}
