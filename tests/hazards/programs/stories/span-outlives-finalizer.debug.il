// Generated from span-outlives-finalizer.cs. Do not edit.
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
.assembly 'span-outlives-finalizer'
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
.module 'span-outlives-finalizer.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit Column
       extends [System.Runtime]System.Object
{
  .field private initonly int32* block
  .field private initonly int32 rows
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 count) cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  nop
    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  stfld      int32 Column::rows
    IL_000f:  ldarg.0
    IL_0010:  ldarg.1
    IL_0011:  conv.i
    IL_0012:  ldc.i4.4
    IL_0013:  conv.i
    IL_0014:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint,
                                                                                                                  native uint)
    IL_0019:  stfld      int32* Column::block
    IL_001e:  ldc.i4.0
    IL_001f:  stloc.0
    IL_0020:  br.s       IL_0035

    IL_0022:  ldarg.0
    IL_0023:  ldfld      int32* Column::block
    IL_0028:  ldloc.0
    IL_0029:  conv.i
    IL_002a:  ldc.i4.4
    IL_002b:  mul
    IL_002c:  add
    IL_002d:  ldloc.0
    IL_002e:  ldc.i4.3
    IL_002f:  mul
    IL_0030:  stind.i4
    IL_0031:  ldloc.0
    IL_0032:  ldc.i4.1
    IL_0033:  add
    IL_0034:  stloc.0
    IL_0035:  ldloc.0
    IL_0036:  ldarg.1
    IL_0037:  clt
    IL_0039:  stloc.1
    IL_003a:  ldloc.1
    IL_003b:  brtrue.s   IL_0022

    IL_003d:  ret
  } // end of method Column::.ctor

  .method public hidebysig instance [System.Runtime]System.ReadOnlySpan`1<int32> 
          Values() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32* Column::block
    IL_0006:  ldarg.0
    IL_0007:  ldfld      int32 Column::rows
    IL_000c:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<int32>::.ctor(void*,
                                                                                           int32)
    IL_0011:  ret
  } // end of method Column::Values

  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32* Column::block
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
  } // end of method Column::Finalize

} // end of class Column

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static [System.Runtime]System.ReadOnlySpan`1<int32> 
          Load() cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldc.i4     0xc8
    IL_0005:  newobj     instance void Column::.ctor(int32)
    IL_000a:  call       instance [System.Runtime]System.ReadOnlySpan`1<int32> Column::Values()
    IL_000f:  ret
  } // end of method Program::Load

  .method private hidebysig static int32 
          RecentTotal([System.Runtime]System.ReadOnlySpan`1<int32> values) cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             int32 V_1,
             bool V_2,
             int32 V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  ldarga.s   values
    IL_0005:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    IL_000a:  ldc.i4.s   10
    IL_000c:  sub
    IL_000d:  stloc.1
    IL_000e:  br.s       IL_0020

    IL_0010:  ldloc.0
    IL_0011:  ldarga.s   values
    IL_0013:  ldloc.1
    IL_0014:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<int32>::get_Item(int32)
    IL_0019:  ldind.i4
    IL_001a:  add
    IL_001b:  stloc.0
    IL_001c:  ldloc.1
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.1
    IL_0020:  ldloc.1
    IL_0021:  ldarga.s   values
    IL_0023:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    IL_0028:  clt
    IL_002a:  stloc.2
    IL_002b:  ldloc.2
    IL_002c:  brtrue.s   IL_0010

    IL_002e:  ldloc.0
    IL_002f:  stloc.3
    IL_0030:  br.s       IL_0032

    IL_0032:  ldloc.3
    IL_0033:  ret
  } // end of method Program::RecentTotal

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init ([System.Runtime]System.ReadOnlySpan`1<int32> V_0,
             int32 V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  nop
    IL_0001:  call       [System.Runtime]System.ReadOnlySpan`1<int32> Program::Load()
    IL_0006:  stloc.0
    IL_0007:  call       void [System.Runtime]System.GC::Collect()
    IL_000c:  nop
    IL_000d:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_0012:  nop
    IL_0013:  ldloc.0
    IL_0014:  call       int32 Program::RecentTotal([System.Runtime]System.ReadOnlySpan`1<int32>)
    IL_0019:  stloc.1
    IL_001a:  ldloca.s   V_2
    IL_001c:  ldc.i4.s   20
    IL_001e:  ldc.i4.1
    IL_001f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0024:  ldloca.s   V_2
    IL_0026:  ldstr      "last ten rows total "
    IL_002b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0030:  nop
    IL_0031:  ldloca.s   V_2
    IL_0033:  ldloc.1
    IL_0034:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0039:  nop
    IL_003a:  ldloca.s   V_2
    IL_003c:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0041:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0046:  nop
    IL_0047:  ret
  } // end of method Program::Main

} // end of class Program



