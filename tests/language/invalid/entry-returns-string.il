// .NET refuses an entry point that returns a string.
.assembly extern mscorlib {}
.assembly t {}
.method static string Main() { .entrypoint
  ldstr "a"
  ret
}
