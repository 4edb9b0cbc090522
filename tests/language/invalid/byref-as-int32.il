// `unbox` stands for `unbox.any`, so a managed pointer is passed as an int32. .NET refuses the method.
.assembly extern mscorlib {}
.assembly t {}
.method static void Main() { .entrypoint
  ldc.i4.5
  box [mscorlib]System.Int32
  unbox [mscorlib]System.Int32
  call void [mscorlib]System.Console::WriteLine(int32)
  ret
}
