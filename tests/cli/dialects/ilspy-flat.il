// Clauses as ILSpy writes them when it makes no blocks, and flags that it has no word for. No ilasm reads this.
.method static void Main() cil managed flag(0200)
{
  .entrypoint
  IL_0000: call void Guarded()
  IL_0005: leave.s IL_000f
  IL_0007: pop
  IL_0008: ldc.i4.1
  IL_0009: endfilter
  IL_000b: pop
  IL_000c: nop
  IL_000d: leave.s IL_000f
  IL_000f: ldstr "done"
  IL_0014: call void [mscorlib]System.Console::WriteLine(string)
  IL_0019: ret
  .try IL_0000-IL_0007 filter IL_0007 handler  IL_000b-IL_000f
}

// The last clause ends where the method does, at an offset that has no label.
.method static void Guarded() cil managed flag(0a00)
{
  IL_0000: ldnull
  IL_0001: throw
  IL_0002: call void [mscorlib]System.Console::WriteLine(object)
  IL_0007: rethrow
  IL_0009: ldstr "finally"
  IL_000e: call void [mscorlib]System.Console::WriteLine(string)
  IL_0013: endfinally
  .try IL_0000-IL_0002 catch [mscorlib]System.FormatException IL_0002-IL_0009
  .try IL_0000-IL_0009 finally IL_0009-IL_0014
}
