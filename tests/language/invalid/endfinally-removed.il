// A dead-code pass has taken the endfinally away, so the handler runs off its end.

.assembly extern mscorlib { }
.assembly Sample { }

.class public abstract sealed Program extends [mscorlib]System.Object
{
  .method static void Main()
  {
    .entrypoint
    .try
    {
      ldstr "working"
      call void [mscorlib]System.Console::WriteLine(string)
      leave Done
    }
    finally
    {
      ldstr "closing"
      call void [mscorlib]System.Console::WriteLine(string)
    }
  Done:
    ret
  }
}
