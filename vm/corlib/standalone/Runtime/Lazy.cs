using System.Runtime.ExceptionServices;
using System.Threading;

namespace System;

public class Lazy<T>
{
    private readonly bool _remembersFailure;
    private readonly bool _allowsRecursion;
    private Func<T> _factory;
    private ExceptionDispatchInfo _failure;
    private bool _isRunning;
    private T _value;

    public Lazy() : this(LazyThreadSafetyMode.ExecutionAndPublication) { }

    public Lazy(bool isThreadSafe) : this() { }

    public Lazy(LazyThreadSafetyMode mode) : this(Construct, mode) => _remembersFailure = false;

    public Lazy(T value) => _value = value;

    public Lazy(Func<T> valueFactory) : this(valueFactory, LazyThreadSafetyMode.ExecutionAndPublication) { }

    public Lazy(Func<T> valueFactory, bool isThreadSafe) : this(valueFactory) { }

    public Lazy(Func<T> valueFactory, LazyThreadSafetyMode mode)
    {
        ArgumentNullException.ThrowIfNull(valueFactory);
        if ((uint)mode > (uint)LazyThreadSafetyMode.ExecutionAndPublication)
            throw new ArgumentOutOfRangeException(nameof(mode), "The mode argument specifies an invalid value.");
        _factory = valueFactory;
        _allowsRecursion = mode == LazyThreadSafetyMode.PublicationOnly;
        _remembersFailure = !_allowsRecursion;
    }

    public bool IsValueCreated => _factory == null;

    public T Value => _factory == null ? _value : Create();

    public override string ToString() => IsValueCreated ? _value.ToString() : "Value is not created.";

    private T Create()
    {
        _failure?.Throw();
        if (_isRunning && !_allowsRecursion)
            throw new InvalidOperationException(
                "ValueFactory attempted to access the Value property of this instance.");

        _isRunning = true;
        try
        {
            T value = _factory();
            if (_factory != null) _value = value;
            _factory = null;
            return _value;
        }
        catch (Exception error) when (_remembersFailure)
        {
            _failure = ExceptionDispatchInfo.Capture(error);
            throw;
        }
        finally
        {
            _isRunning = false;
        }
    }

    private static T Construct()
    {
        try
        {
            return Activator.CreateInstance<T>();
        }
        catch (MissingMethodException)
        {
            throw new MissingMemberException(
                "The lazily-initialized type does not have a public, parameterless constructor.");
        }
    }
}
