// Every name and string here tries to clear the screen, or to start a line of its own.
.assembly extern mscorlib {}
.assembly hostile {}

.class 'Class\033[2J\nFORGED' extends [mscorlib]System.Exception {
  .field public string 'field\033[2J\nFORGED'
  .field static object 'static\033[2J\nFORGED'

  .method public instance void .ctor() {
    ldarg.0
    ldstr "message\033[2J\r"
    call instance void [mscorlib]System.Exception::.ctor(string)
    ldarg.0
    ldstr bytearray (1B 00 9B 00 2E 20 07 00 0A 00 46 00 00 D8)
    stfld string 'Class\033[2J\nFORGED'::'field\033[2J\nFORGED'
    ret
  }

  .method static void 'Method\033[2J\nFORGED'() {
    .entrypoint
    .locals init (object pinned 'local\033[2J\nFORGED')
    .line 1 'file\033[2J\nFORGED.cs'
    newobj instance void 'Class\033[2J\nFORGED'::.ctor()
    dup
    stloc.0
    stsfld object 'Class\033[2J\nFORGED'::'static\033[2J\nFORGED'
    ldloc.0
    throw
  }
}
