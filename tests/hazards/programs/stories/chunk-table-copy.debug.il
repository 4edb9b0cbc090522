// Generated from chunk-table-copy.cs. Do not edit.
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
.assembly 'chunk-table-copy'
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
.module 'chunk-table-copy.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private sequential ansi sealed beforefieldinit Chunk
       extends [System.Runtime]System.ValueType
{
  .field public int64 First
  .field public int64 Last
  .field public int64 Total
} // end of class Chunk

.class private auto ansi sealed beforefieldinit ChunkTable
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IDisposable
{
  .field private class Chunk** slots
  .field private int32 capacity
  .field public int32 Count
  .method private hidebysig instance void 
          Grow() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class Chunk** V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 ChunkTable::capacity
    IL_0007:  conv.i8
    IL_0008:  ldc.i4.4
    IL_0009:  conv.i8
    IL_000a:  mul
    IL_000b:  sizeof     class Chunk*
    IL_0011:  conv.i8
    IL_0012:  mul
    IL_0013:  stloc.0
    IL_0014:  ldloc.0
    IL_0015:  conv.u
    IL_0016:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_001b:  stloc.1
    IL_001c:  ldarg.0
    IL_001d:  ldfld      class Chunk** ChunkTable::slots
    IL_0022:  ldloc.1
    IL_0023:  ldloc.0
    IL_0024:  ldarg.0
    IL_0025:  ldfld      int32 ChunkTable::Count
    IL_002a:  sizeof     Chunk
    IL_0030:  mul
    IL_0031:  conv.i8
    IL_0032:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*,
                                                                        void*,
                                                                        int64,
                                                                        int64)
    IL_0037:  nop
    IL_0038:  ldarg.0
    IL_0039:  ldfld      class Chunk** ChunkTable::slots
    IL_003e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0043:  nop
    IL_0044:  ldarg.0
    IL_0045:  ldloc.1
    IL_0046:  stfld      class Chunk** ChunkTable::slots
    IL_004b:  ldarg.0
    IL_004c:  ldarg.0
    IL_004d:  ldfld      int32 ChunkTable::capacity
    IL_0052:  ldc.i4.4
    IL_0053:  mul
    IL_0054:  stfld      int32 ChunkTable::capacity
    IL_0059:  ret
  } // end of method ChunkTable::Grow

  .method public hidebysig instance void 
          Add(int64 first,
              int64 last) cil managed
  {
    .maxstack  5
    .locals init (class Chunk* V_0,
             bool V_1,
             class Chunk V_2,
             int32 V_3)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 ChunkTable::Count
    IL_0007:  ldarg.0
    IL_0008:  ldfld      int32 ChunkTable::capacity
    IL_000d:  ceq
    IL_000f:  stloc.1
    IL_0010:  ldloc.1
    IL_0011:  brfalse.s  IL_001a

    IL_0013:  ldarg.0
    IL_0014:  call       instance void ChunkTable::Grow()
    IL_0019:  nop
    IL_001a:  sizeof     Chunk
    IL_0020:  conv.i
    IL_0021:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_0026:  stloc.0
    IL_0027:  ldloc.0
    IL_0028:  ldloca.s   V_2
    IL_002a:  initobj    Chunk
    IL_0030:  ldloca.s   V_2
    IL_0032:  ldarg.1
    IL_0033:  stfld      int64 Chunk::First
    IL_0038:  ldloca.s   V_2
    IL_003a:  ldarg.2
    IL_003b:  stfld      int64 Chunk::Last
    IL_0040:  ldloca.s   V_2
    IL_0042:  ldarg.1
    IL_0043:  ldarg.2
    IL_0044:  add
    IL_0045:  ldarg.2
    IL_0046:  ldarg.1
    IL_0047:  sub
    IL_0048:  ldc.i4.1
    IL_0049:  conv.i8
    IL_004a:  add
    IL_004b:  mul
    IL_004c:  ldc.i4.2
    IL_004d:  conv.i8
    IL_004e:  div
    IL_004f:  stfld      int64 Chunk::Total
    IL_0054:  ldloc.2
    IL_0055:  stobj      Chunk
    IL_005a:  ldarg.0
    IL_005b:  ldfld      class Chunk** ChunkTable::slots
    IL_0060:  ldarg.0
    IL_0061:  ldarg.0
    IL_0062:  ldfld      int32 ChunkTable::Count
    IL_0067:  stloc.3
    IL_0068:  ldloc.3
    IL_0069:  ldc.i4.1
    IL_006a:  add
    IL_006b:  stfld      int32 ChunkTable::Count
    IL_0070:  ldloc.3
    IL_0071:  conv.i
    IL_0072:  sizeof     class Chunk*
    IL_0078:  mul
    IL_0079:  add
    IL_007a:  ldloc.0
    IL_007b:  stind.i
    IL_007c:  ret
  } // end of method ChunkTable::Add

  .method public hidebysig instance int64 
          TotalAt(int32 index) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      class Chunk** ChunkTable::slots
    IL_0006:  ldarg.1
    IL_0007:  conv.i
    IL_0008:  sizeof     class Chunk*
    IL_000e:  mul
    IL_000f:  add
    IL_0010:  ldind.i
    IL_0011:  ldfld      int64 Chunk::Total
    IL_0016:  ret
  } // end of method ChunkTable::TotalAt

  .method public hidebysig newslot virtual final 
          instance void  Dispose() cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0020

    IL_0005:  ldarg.0
    IL_0006:  ldfld      class Chunk** ChunkTable::slots
    IL_000b:  ldloc.0
    IL_000c:  conv.i
    IL_000d:  sizeof     class Chunk*
    IL_0013:  mul
    IL_0014:  add
    IL_0015:  ldind.i
    IL_0016:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_001b:  nop
    IL_001c:  ldloc.0
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.0
    IL_0020:  ldloc.0
    IL_0021:  ldarg.0
    IL_0022:  ldfld      int32 ChunkTable::Count
    IL_0027:  clt
    IL_0029:  stloc.1
    IL_002a:  ldloc.1
    IL_002b:  brtrue.s   IL_0005

    IL_002d:  ldarg.0
    IL_002e:  ldfld      class Chunk** ChunkTable::slots
    IL_0033:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0038:  nop
    IL_0039:  ret
  } // end of method ChunkTable::Dispose

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.2
    IL_0002:  conv.i
    IL_0003:  sizeof     class Chunk*
    IL_0009:  conv.i
    IL_000a:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint,
                                                                                                                  native uint)
    IL_000f:  stfld      class Chunk** ChunkTable::slots
    IL_0014:  ldarg.0
    IL_0015:  ldc.i4.2
    IL_0016:  stfld      int32 ChunkTable::capacity
    IL_001b:  ldarg.0
    IL_001c:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0021:  nop
    IL_0022:  ret
  } // end of method ChunkTable::.ctor

} // end of class ChunkTable

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (class ChunkTable V_0,
             int32 V_1,
             bool V_2,
             int32 V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             bool V_5)
    IL_0000:  nop
    IL_0001:  newobj     instance void ChunkTable::.ctor()
    IL_0006:  stloc.0
    .try
    {
      IL_0007:  ldc.i4.0
      IL_0008:  stloc.1
      IL_0009:  br.s       IL_0023

      IL_000b:  ldloc.0
      IL_000c:  ldloc.1
      IL_000d:  ldc.i4.s   10
      IL_000f:  mul
      IL_0010:  conv.i8
      IL_0011:  ldloc.1
      IL_0012:  ldc.i4.s   10
      IL_0014:  mul
      IL_0015:  ldc.i4.s   9
      IL_0017:  add
      IL_0018:  conv.i8
      IL_0019:  callvirt   instance void ChunkTable::Add(int64,
                                                         int64)
      IL_001e:  nop
      IL_001f:  ldloc.1
      IL_0020:  ldc.i4.1
      IL_0021:  add
      IL_0022:  stloc.1
      IL_0023:  ldloc.1
      IL_0024:  ldc.i4.4
      IL_0025:  clt
      IL_0027:  stloc.2
      IL_0028:  ldloc.2
      IL_0029:  brtrue.s   IL_000b

      IL_002b:  ldc.i4.0
      IL_002c:  stloc.3
      IL_002d:  br.s       IL_007c

      IL_002f:  ldc.i4.s   13
      IL_0031:  ldc.i4.2
      IL_0032:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0037:  stloc.s    V_4
      IL_0039:  ldloca.s   V_4
      IL_003b:  ldstr      "chunk "
      IL_0040:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0045:  nop
      IL_0046:  ldloca.s   V_4
      IL_0048:  ldloc.3
      IL_0049:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_004e:  nop
      IL_004f:  ldloca.s   V_4
      IL_0051:  ldstr      " total "
      IL_0056:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_005b:  nop
      IL_005c:  ldloca.s   V_4
      IL_005e:  ldloc.0
      IL_005f:  ldloc.3
      IL_0060:  callvirt   instance int64 ChunkTable::TotalAt(int32)
      IL_0065:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
      IL_006a:  nop
      IL_006b:  ldloca.s   V_4
      IL_006d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0072:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0077:  nop
      IL_0078:  ldloc.3
      IL_0079:  ldc.i4.1
      IL_007a:  add
      IL_007b:  stloc.3
      IL_007c:  ldloc.3
      IL_007d:  ldloc.0
      IL_007e:  ldfld      int32 ChunkTable::Count
      IL_0083:  clt
      IL_0085:  stloc.s    V_5
      IL_0087:  ldloc.s    V_5
      IL_0089:  brtrue.s   IL_002f

      IL_008b:  leave.s    IL_0098

    }  // end .try
    finally
    {
      IL_008d:  ldloc.0
      IL_008e:  brfalse.s  IL_0097

      IL_0090:  ldloc.0
      IL_0091:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0096:  nop
      IL_0097:  endfinally
    }  // end handler
    IL_0098:  ret
  } // end of method Program::Main

} // end of class Program



