// Generated from no-gc-region-budgets.cs. Do not edit.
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
.assembly 'no-gc-region-budgets'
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
.module 'no-gc-region-budgets.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .field private static object kept
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  2
    .locals init (int32 V_0,
             int32 V_1,
             int32 V_2)
    IL_0000:  ldc.i4     0x800000
    IL_0005:  conv.i8
    IL_0006:  call       bool [System.Runtime]System.GC::TryStartNoGCRegion(int64)
    IL_000b:  pop
    IL_000c:  ldc.i4.0
    IL_000d:  call       int32 [System.Runtime]System.GC::CollectionCount(int32)
    IL_0012:  stloc.0
    IL_0013:  ldc.i4.0
    IL_0014:  stloc.1
    IL_0015:  br.s       IL_002a

    IL_0017:  ldc.i4     0x100000
    IL_001c:  newarr     [System.Runtime]System.Byte
    IL_0021:  stsfld     object Program::kept
    IL_0026:  ldloc.1
    IL_0027:  ldc.i4.1
    IL_0028:  add
    IL_0029:  stloc.1
    IL_002a:  ldloc.1
    IL_002b:  ldc.i4.6
    IL_002c:  blt.s      IL_0017

    IL_002e:  ldc.i4.0
    IL_002f:  stloc.2
    IL_0030:  br.s       IL_0045

    IL_0032:  ldc.i4     0x3e8
    IL_0037:  newarr     [System.Runtime]System.Byte
    IL_003c:  stsfld     object Program::kept
    IL_0041:  ldloc.2
    IL_0042:  ldc.i4.1
    IL_0043:  add
    IL_0044:  stloc.2
    IL_0045:  ldloc.2
    IL_0046:  ldc.i4     0x1770
    IL_004b:  blt.s      IL_0032

    IL_004d:  ldc.i4.0
    IL_004e:  call       int32 [System.Runtime]System.GC::CollectionCount(int32)
    IL_0053:  ldloc.0
    IL_0054:  sub
    IL_0055:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_005a:  call       void [System.Runtime]System.GC::EndNoGCRegion()
    IL_005f:  ldstr      "ended"
    IL_0064:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0069:  ret
  } // end of method Program::Main

} // end of class Program
