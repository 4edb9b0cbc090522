// `add` does not join strings (ECMA-335 III.1.5).
.assembly extern mscorlib {}
.assembly t {}
.method static void Main() { .entrypoint
  ldstr "a"
  ldstr "b"
  add
  call void [mscorlib]System.Console::WriteLine(string)
  ret
}
