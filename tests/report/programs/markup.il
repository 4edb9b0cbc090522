// Names and strings that would be markup in a page, or commands to a terminal. </script><script>window.injected = 1</script>
.assembly extern mscorlib { }
.assembly Markup { }

.class '<img src=x onerror=injected=1>' extends [mscorlib]System.Object
{
  .method public specialname rtspecialname instance void .ctor() { ret }
}

.method static void '<b>\033[2J'()
{
  .entrypoint
  .locals init (object '<i>\033[31m', string copy)
  ldc.i4.8
  newarr [mscorlib]System.Byte
  pop
  newobj instance void '<img src=x onerror=injected=1>'::.ctor()
  stloc.0
  ldstr "</script><!--"
  ldstr "/*DATA*/\033]0;title\007"
  call string [mscorlib]System.String::Concat(string, string)
  stloc copy
  call void [mscorlib]System.GC::Collect()
  ldstr "<script>injected = 1</script>"
  newobj instance void [mscorlib]System.Exception::.ctor(string)
  throw
}
