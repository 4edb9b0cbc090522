using System.Collections.Generic;
using System.Collections.ObjectModel;

namespace System;

public class AggregateException : Exception
{
    private const string DefaultMessage = "One or more errors occurred.";

    private readonly List<Exception> _all;
    private ReadOnlyCollection<Exception> _view;

    public AggregateException() : this(DefaultMessage) { }
    public AggregateException(string message) : this(new List<Exception>(), message) { }
    public AggregateException(IEnumerable<Exception> innerExceptions) : this(DefaultMessage, innerExceptions) { }
    public AggregateException(params Exception[] innerExceptions) : this(DefaultMessage, innerExceptions) { }
    public AggregateException(string message, IEnumerable<Exception> innerExceptions)
        : this(Collect(innerExceptions), message) { }
    public AggregateException(string message, params Exception[] innerExceptions)
        : this(Collect(innerExceptions), message) { }

    public AggregateException(string message, Exception innerException)
        : this(message, new[] { innerException ?? throw new ArgumentNullException(nameof(innerException)) }) { }

    private AggregateException(List<Exception> all, string message)
        : base(message ?? DefaultMessage, all.Count == 0 ? null : all[0]) => _all = all;

    public ReadOnlyCollection<Exception> InnerExceptions => _view ??= new ReadOnlyCollection<Exception>(_all);

    public override string Message
    {
        get
        {
            string text = base.Message;
            foreach (Exception inner in _all) text += " (" + inner.Message + ")";
            return text;
        }
    }

    public override Exception GetBaseException()
    {
        Exception root = this;
        while (root is AggregateException { _all.Count: 1 }) root = root.InnerException;
        return root;
    }

    public AggregateException Flatten()
    {
        List<Exception> leaves = [];
        List<AggregateException> groups = [this];
        for (int i = 0; i < groups.Count; i++)
        {
            foreach (Exception inner in groups[i]._all)
            {
                if (inner is AggregateException group) groups.Add(group);
                else leaves.Add(inner);
            }
        }
        return new AggregateException(leaves, GetType() == typeof(AggregateException) ? base.Message : Message);
    }

    public void Handle(Func<Exception, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(predicate);
        List<Exception> unhandled = _all.FindAll(inner => !predicate(inner));
        if (unhandled.Count > 0) throw new AggregateException(unhandled, Message);
    }

    public override string ToString()
    {
        string text = base.ToString();
        for (int i = 0; i < _all.Count; i++)
        {
            if (_all[i] != InnerException) text += "\n ---> (Inner Exception #" + i + ") " + _all[i] + "<---\n";
        }
        return text;
    }

    private static List<Exception> Collect(IEnumerable<Exception> innerExceptions)
    {
        ArgumentNullException.ThrowIfNull(innerExceptions);
        var all = new List<Exception>(innerExceptions);
        return all.Contains(null) ? throw new ArgumentException("An element of innerExceptions was null.") : all;
    }
}
