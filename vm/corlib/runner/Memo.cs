namespace CilvmRunner;

/// What slow reflection has found. One table serves all, since each kind of dictionary takes time to load.
static class Memo
{
    static readonly Dictionary<object, object?> Known = [];

    public static T Of<T>(object subject, object question, Func<T> find) where T : class?
    {
        if (!Known.TryGetValue(subject, out object? table))
            Known[subject] = table = new Dictionary<object, object?>();
        var answers = (Dictionary<object, object?>)table!;
        if (!answers.TryGetValue(question, out object? answer))
            answers[question] = answer = find();
        return (T)answer!;
    }
}
