using System.Collections;
using System.Collections.Generic;

namespace System;

public class Exception
{
    private readonly string _message;
    private readonly Exception _innerException;
    /// <summary>Zero until thrown. The virtual machine sets it.</summary>
    private int _trace;
    /// <summary>Where the exception had been before <c>ExceptionDispatchInfo</c> threw it again.</summary>
    private string _earlierTrace;
    private IDictionary _data;
    private string _source;

    public Exception() : this(null, null) { }

    public Exception(string message) : this(message, null) { }

    public Exception(string message, Exception innerException)
    {
        _message = message;
        _innerException = innerException;
        SetCode(0x80131500);
    }

    public virtual string Message => _message ?? "Exception of type '" + GetType().ToString() + "' was thrown.";

    public Exception InnerException => _innerException;

    public int HResult { get; set; }

    public virtual string HelpLink { get; set; }

    public virtual IDictionary Data => _data ??= new Dictionary<object, object>();

    public virtual string Source
    {
        get
        {
            if (_source == null && _trace != 0) Host.Unsupported("the name of the assembly that threw an exception");
            return _source;
        }
        set => _source = value;
    }

    public virtual string StackTrace => RecordedTrace;

    internal string RecordedTrace => _trace == 0 ? _earlierTrace : _earlierTrace + Host.FormatTrace(_trace);

    public new Type GetType() => base.GetType();

    public virtual Exception GetBaseException()
    {
        Exception root = this;
        while (root._innerException != null) root = root._innerException;
        return root;
    }

    public override string ToString()
    {
        string text = WithMessage(GetType().ToString());
        if (_innerException != null)
            text += "\n ---> " + _innerException.ToString() + "\n   --- End of inner exception stack trace ---";
        return WithTrace(text);
    }

    /// <summary>
    /// The form of the few exceptions that print more than their message, and mark no end to the inner trace.
    /// </summary>
    private protected string Describe(string heading, string fileName)
    {
        string text = WithMessage(heading);
        if (!string.IsNullOrEmpty(fileName)) text += "\nFile name: '" + fileName + "'";
        if (_innerException != null) text += "\n ---> " + _innerException.ToString();
        return WithTrace(text);
    }

    private string WithMessage(string heading) =>
        Message is { Length: > 0 } message ? heading + ": " + message : heading;

    private string WithTrace(string text) => StackTrace is { } trace ? text + "\n" + trace : text;

    internal void ContinueTrace(string earlier)
    {
        _earlierTrace = earlier == null ? null : earlier + "\n--- End of stack trace from previous location ---\n";
        _trace = 0;
    }

    /// <summary>Result codes are written unsigned.</summary>
    private protected void SetCode(uint code) => HResult = (int)code;
}
