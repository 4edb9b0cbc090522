using System.Collections;
using System.Runtime.CompilerServices;

namespace System.Linq;

internal static class LinqErrors
{
    /// <summary>The argument, checked for null, so that an operator can check and forward in one expression.</summary>
    public static T Given<T>(T argument, [CallerArgumentExpression(nameof(argument))] string name = null)
        where T : class =>
        argument ?? throw CollectionErrors.Null(name);

    public static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");

    public static Exception NoMatch() => new InvalidOperationException("Sequence contains no matching element");

    public static Exception SeveralElements() =>
        new InvalidOperationException("Sequence contains more than one element");

    public static Exception SeveralMatches() =>
        new InvalidOperationException("Sequence contains more than one matching element");
}
