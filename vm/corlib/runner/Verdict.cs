namespace CilvmRunner;

/// In rising order of weight.
enum Outcome { Passed, Skipped, Failed, Unsupported }

/// The message of an unsupported case is the name of what is missing.
sealed record Verdict(Outcome Outcome, string Message = "", string Detail = "")
{
    public static readonly Verdict Passed = new(Outcome.Passed);

    /// Frames of these are the same for every test.
    static readonly string[] Scaffolding =
    [
        "System.Reflection.MethodBase", "System.Reflection.RuntimeMethodInfo",
        "System.Reflection.RuntimeConstructorInfo", "Xunit.Assert.", "Xunit.Record.", "NUnit.Framework.Assert",
        "NUnit.Framework.Legacy.", "NUnit.Framework.Internal.", "NUnit.Framework.Constraints.",
        "Microsoft.VisualStudio.TestTools.UnitTesting.",
    ];

    /// What an exception's text has in it when cilvm is the cause. An assertion may only quote the exception.
    static readonly (string First, string Second, string Missing)[] Gaps =
    [
        ("cilvm lets a program", "--allow-write", "writing outside the temporary folder (see --allow-write)"),
        ("cilvm lets a program", "--allow-read", "reading outside the project (see --allow-read)"),
        ("NotSupportedException", "Dynamic code generation", "dynamic code"),
        ("PlatformNotSupportedException", "at System.Runtime.Intrinsics.", "instructions that the processor lacks"),
        ("CultureNotFoundException", "globalization-invariant", "cultures other than the invariant one"),
    ];

    /// The case's code is still running, so no other can share the machine.
    public bool SpoilsMachine { get; init; }

    public static Verdict Failed(string message) => new(Outcome.Failed, message);

    public static Verdict Skipped(string? reason) => new(Outcome.Skipped, reason ?? "");

    public static Verdict Unsupported(string feature) => new(Outcome.Unsupported, feature);

    public static Verdict On(Exception exception)
    {
        string message = $"{Names.Of(exception.GetType())}: {exception.Message.TrimEnd()}";
        string detail = StackOf(exception);
        for (Exception? inner = exception.InnerException; inner is not null; inner = inner.InnerException)
            detail += $"caused by {Names.Of(inner.GetType())}: {inner.Message.TrimEnd()}\n{StackOf(inner)}";
        string text = message + detail;
        foreach (var (first, second, missing) in Gaps)
        {
            if (text.Contains(first) && text.Contains(second))
                return new(Outcome.Unsupported, missing, $"{message}\n{detail}");
        }
        return new(Outcome.Failed, message, detail);
    }

    /// Later failures, such as those of cleaning up, are told after the weightiest.
    public static Verdict Worst(IEnumerable<Verdict> verdicts)
    {
        Verdict? worst = null;
        foreach (Verdict next in verdicts)
        {
            if (worst is null || next.Outcome > worst.Outcome)
                worst = next with { SpoilsMachine = next.SpoilsMachine || worst is { SpoilsMachine: true } };
            else if (next.Outcome == Outcome.Failed)
                worst = worst with { Detail = $"{worst.Detail}and then {next.Message}\n{next.Detail}" };
        }
        return worst ?? Passed;
    }

    public VerdictException Thrown() => new(this);

    public (string Outcome, string Message, string Detail) ToRow()
    {
        string outcome = Outcome switch
        {
            Outcome.Passed => "passed",
            Outcome.Skipped => "skipped",
            Outcome.Failed => SpoilsMachine ? "abandoned" : "failed",
            _ => "unsupported",
        };
        return (outcome, Names.WellFormed(Message), Names.WellFormed(Detail));
    }

    static string StackOf(Exception exception)
    {
        string trace = exception.StackTrace ?? "";
        List<string> lines = [.. trace.Split('\n', StringSplitOptions.TrimEntries).Where(IsWorthShowing)];
        // Those of .NET's below the user's outermost one have been called by the runner.
        int last = lines.FindLastIndex(line => !line.StartsWith("at System.", StringComparison.Ordinal));
        return string.Concat(lines.Take(last < 0 ? lines.Count : last + 1).Select(line => $"  {line}\n"));
    }

    static bool IsWorthShowing(string line) =>
        line.StartsWith("at ", StringComparison.Ordinal)
        && !Scaffolding.Any(name => line.AsSpan(3).StartsWith(name, StringComparison.Ordinal));
}

/// Ends a case, or all that a set-up serves, with a verdict of the runner's own.
sealed class VerdictException(Verdict verdict) : Exception(verdict.Message)
{
    public Verdict Verdict { get; } = verdict;
}
