namespace CilvmRunner;

readonly record struct Trait(string Name, string Value);

/// A method with one row of arguments, which are as its data gave them.
sealed record Case(MethodInfo Method)
{
    public object?[] Arguments { get; init; } = [];
    public Type[]? TypeArguments { get; init; }
    public string? DisplayName { get; init; }
    public IEnumerable<Trait> Traits { get; init; } = [];

    /// Its arguments are passed as they are.
    public bool IsVerbatim { get; init; }

    /// The verdict on a case that is not to run.
    public Verdict? Foregone { get; init; }

    /// In milliseconds. Zero is none.
    public int Timeout { get; init; }

    /// Holds what the method must return, if it must return something.
    public object?[]? Expected { get; init; }
}

/// A test class, or one of the fixtures that it makes.
abstract class Suite(Type type, List<MethodInfo> methods)
{
    protected Steps ClassSteps { get; } = new();
    protected Type Class { get; } = type;
    public List<MethodInfo> Methods { get; } = methods;
    public virtual string Label => Names.Of(Class);

    public abstract IEnumerable<Case> CasesOf(MethodInfo method);

    public Verdict SetUp() => VerdictOn(ClassSteps.Try(SetUpClass));

    public virtual Verdict Run(Case test)
    {
        var steps = new Steps();
        return VerdictOn([.. steps.Try(steps => RunCase(test, steps)), .. steps.CleanUp()]);
    }

    public Verdict TearDown() => VerdictOn(ClassSteps.CleanUp());

    public Verdict VerdictOn(List<Exception> exceptions) => exceptions is []
        ? Verdict.Passed
        : Verdict.Worst(exceptions.Select(exception =>
            (exception as VerdictException)?.Verdict ?? MeaningOf(exception) ?? Verdict.On(exception)));

    protected abstract void SetUpClass(Steps steps);

    protected abstract void RunCase(Case test, Steps steps);

    /// For an exception by which the framework says something other than failure.
    protected abstract Verdict? MeaningOf(Exception exception);
}

/// Work that leaves things to clean up, each of which is tried whatever else has failed.
sealed class Steps
{
    readonly List<Action> _cleanUps = [];

    /// The last that is added runs first.
    public void Defer(Action cleanUp) => _cleanUps.Add(cleanUp);

    public List<Exception> Try(Action<Steps> work)
    {
        try
        {
            work(this);
            return [];
        }
        catch (Exception exception)
        {
            return [exception];
        }
    }

    public List<Exception> CleanUp()
    {
        List<Exception> exceptions = [];
        for (int index = _cleanUps.Count - 1; index >= 0; index--)
            exceptions.AddRange(Try(_ => _cleanUps[index]()));
        _cleanUps.Clear();
        return exceptions;
    }
}
