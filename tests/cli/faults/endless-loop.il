// expect: exit 124 at line 6 with --timeout 0.2
.assembly extern mscorlib { }
.assembly sample { }
.method static void Main() {
  .entrypoint
  again: br again
}
