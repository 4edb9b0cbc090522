// Generated from frozen-empty-arrays.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'frozen-empty-arrays'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'frozen-empty-arrays.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private sequential ansi sealed beforefieldinit HoldsReference
       extends [System.Runtime]System.ValueType
{
  .field public object Value
} // end of class HoldsReference

.class private sequential ansi sealed beforefieldinit Tag`1<T>
       extends [System.Runtime]System.ValueType
{
  .field public int32 Value
} // end of class Tag`1

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static bool  IsFrozen(object 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       int32 [System.Runtime]System.GC::GetGeneration(object)
    IL_0006:  ldc.i4     0x7fffffff
    IL_000b:  ceq
    IL_000d:  ret
  } // end of method Program::IsFrozen

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  1
    IL_0000:  call       !!0[] [System.Runtime]System.Array::Empty<class HoldsReference>()
    IL_0005:  call       bool Program::IsFrozen(object)
    IL_000a:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_000f:  call       !!0[] [System.Runtime]System.Array::Empty<[System.Runtime]System.ArraySegment`1<int32>>()
    IL_0014:  call       bool Program::IsFrozen(object)
    IL_0019:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_001e:  call       !!0[] [System.Runtime]System.Array::Empty<class Tag`1<int32>>()
    IL_0023:  call       bool Program::IsFrozen(object)
    IL_0028:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_002d:  call       !!0[] [System.Runtime]System.Array::Empty<class Tag`1<string>>()
    IL_0032:  call       bool Program::IsFrozen(object)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_003c:  ldstr      ""
    IL_0041:  call       string [System.Runtime]System.String::Copy(string)
    IL_0046:  call       bool Program::IsFrozen(object)
    IL_004b:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_0050:  ret
  } // end of method Program::Main

} // end of class Program
