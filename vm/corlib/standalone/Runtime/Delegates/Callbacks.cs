namespace System;

public delegate bool Predicate<in T>(T obj);

public delegate int Comparison<in T>(T x, T y);

public delegate TOutput Converter<in TInput, out TOutput>(TInput input);

public delegate void AsyncCallback(IAsyncResult ar);

public delegate void EventHandler(object sender, EventArgs e);

public delegate void EventHandler<in TEventArgs>(object sender, TEventArgs e);

public delegate void EventHandler<in TSender, in TEventArgs>(TSender sender, TEventArgs e);

public class EventArgs
{
    public static readonly EventArgs Empty = new();
}
