// Generated from missing-keepalive.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'missing-keepalive'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'missing-keepalive.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit Samples
       extends [System.Runtime]System.Object
{
  .field public initonly int32* Data
  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32* Samples::Data
      IL_0006:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_000b:  nop
      IL_000c:  leave.s    IL_0016

    }  // end .try
    finally
    {
      IL_000e:  ldarg.0
      IL_000f:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0014:  nop
      IL_0015:  endfinally
    }  // end handler
    IL_0016:  ret
  } // end of method Samples::Finalize

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   16
    IL_0003:  conv.i
    IL_0004:  ldc.i4.4
    IL_0005:  conv.i
    IL_0006:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint,
                                                                                                                        native uint)
    IL_000b:  stfld      int32* Samples::Data
    IL_0010:  ldarg.0
    IL_0011:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0016:  nop
    IL_0017:  ret
  } // end of method Samples::.ctor

} // end of class Samples

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int32 
          Sum(int32* data) cil managed
  {
    .maxstack  6
    .locals init (int32[] V_0,
             int32 V_1,
             int32 V_2,
             int32 V_3,
             bool V_4,
             int32 V_5)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   16
    IL_0003:  newarr     [System.Runtime]System.Int32
    IL_0008:  stloc.0
    IL_0009:  ldc.i4.0
    IL_000a:  stloc.1
    IL_000b:  ldc.i4.0
    IL_000c:  stloc.2
    IL_000d:  br.s       IL_0023

    IL_000f:  ldloc.1
    IL_0010:  ldloc.0
    IL_0011:  ldloc.2
    IL_0012:  ldarg.0
    IL_0013:  ldloc.2
    IL_0014:  conv.i
    IL_0015:  ldc.i4.4
    IL_0016:  mul
    IL_0017:  add
    IL_0018:  ldind.i4
    IL_0019:  dup
    IL_001a:  stloc.3
    IL_001b:  stelem.i4
    IL_001c:  ldloc.3
    IL_001d:  add
    IL_001e:  stloc.1
    IL_001f:  ldloc.2
    IL_0020:  ldc.i4.1
    IL_0021:  add
    IL_0022:  stloc.2
    IL_0023:  ldloc.2
    IL_0024:  ldloc.0
    IL_0025:  ldlen
    IL_0026:  conv.i4
    IL_0027:  clt
    IL_0029:  stloc.s    V_4
    IL_002b:  ldloc.s    V_4
    IL_002d:  brtrue.s   IL_000f

    IL_002f:  ldloc.1
    IL_0030:  stloc.s    V_5
    IL_0032:  br.s       IL_0034

    IL_0034:  ldloc.s    V_5
    IL_0036:  ret
  } // end of method Program::Sum

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Samples V_0,
             int32 V_1)
    IL_0000:  nop
    IL_0001:  newobj     instance void Samples::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  ldfld      int32* Samples::Data
    IL_000d:  ldc.i4.s   9
    IL_000f:  conv.i
    IL_0010:  ldc.i4.4
    IL_0011:  mul
    IL_0012:  add
    IL_0013:  ldc.i4.s   42
    IL_0015:  stind.i4
    IL_0016:  ldloc.0
    IL_0017:  ldfld      int32* Samples::Data
    IL_001c:  call       int32 Program::Sum(int32*)
    IL_0021:  stloc.1
    IL_0022:  ldloc.1
    IL_0023:  call       void [System.Console]System.Console::WriteLine(int32)
    IL_0028:  nop
    IL_0029:  ret
  } // end of method Program::Main

} // end of class Program



