// Generated from memory-manager-early-unpin.cs. Do not edit.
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
.assembly 'memory-manager-early-unpin'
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
.module 'memory-manager-early-unpin.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit SampleView
       extends [System.Runtime]System.Buffers.MemoryManager`1<int16>
{
  .field private initonly uint8[] bytes
  .field private initonly int16* samples
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(uint8[] raw) cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Buffers.MemoryManager`1<int16>::.ctor()
    IL_0006:  nop
    IL_0007:  nop
    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  stfld      uint8[] SampleView::bytes
    IL_000f:  ldarg.1
    IL_0010:  ldc.i4.3
    IL_0011:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0016:  stloc.0
    IL_0017:  ldarg.0
    IL_0018:  ldloca.s   V_0
    IL_001a:  call       instance native int [System.Runtime]System.Runtime.InteropServices.GCHandle::AddrOfPinnedObject()
    IL_001f:  stfld      int16* SampleView::samples
    IL_0024:  ldloca.s   V_0
    IL_0026:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
    IL_002b:  nop
    IL_002c:  ret
  } // end of method SampleView::.ctor

  .method public hidebysig virtual instance [System.Runtime]System.Span`1<int16> 
          GetSpan() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int16* SampleView::samples
    IL_0006:  ldarg.0
    IL_0007:  ldfld      uint8[] SampleView::bytes
    IL_000c:  ldlen
    IL_000d:  conv.i4
    IL_000e:  ldc.i4.2
    IL_000f:  div
    IL_0010:  newobj     instance void [System.Runtime]System.Span`1<int16>::.ctor(void*,
                                                                                   int32)
    IL_0015:  ret
  } // end of method SampleView::GetSpan

  .method public hidebysig virtual instance [System.Runtime]System.Buffers.MemoryHandle 
          Pin([opt] int32 elementIndex) cil managed
  {
    .param [1] = int32(0x00000000)
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int16* SampleView::samples
    IL_0006:  ldarg.1
    IL_0007:  conv.i
    IL_0008:  ldc.i4.2
    IL_0009:  mul
    IL_000a:  add
    IL_000b:  ldloca.s   V_0
    IL_000d:  initobj    [System.Runtime]System.Runtime.InteropServices.GCHandle
    IL_0013:  ldloc.0
    IL_0014:  ldnull
    IL_0015:  newobj     instance void [System.Runtime]System.Buffers.MemoryHandle::.ctor(void*,
                                                                                          [System.Runtime]System.Runtime.InteropServices.GCHandle,
                                                                                          [System.Runtime]System.Buffers.IPinnable)
    IL_001a:  ret
  } // end of method SampleView::Pin

  .method public hidebysig virtual instance void 
          Unpin() cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ret
  } // end of method SampleView::Unpin

  .method family hidebysig virtual instance void 
          Dispose(bool disposing) cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ret
  } // end of method SampleView::Dispose

} // end of class SampleView

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int32 
          Peak([System.Runtime]System.Memory`1<int16> audio) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0,
             [System.Runtime]System.Span`1<int16> V_1,
             int32 V_2,
             int16 V_3,
             int32 V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  nop
    IL_0004:  ldarga.s   audio
    IL_0006:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Memory`1<int16>::get_Span()
    IL_000b:  stloc.1
    IL_000c:  ldc.i4.0
    IL_000d:  stloc.2
    IL_000e:  br.s       IL_002b

    IL_0010:  ldloca.s   V_1
    IL_0012:  ldloc.2
    IL_0013:  call       instance !0& [System.Runtime]System.Span`1<int16>::get_Item(int32)
    IL_0018:  ldind.i2
    IL_0019:  stloc.3
    IL_001a:  ldloc.0
    IL_001b:  ldloc.3
    IL_001c:  call       int32 [System.Runtime]System.Math::Abs(int32)
    IL_0021:  call       int32 [System.Runtime]System.Math::Max(int32,
                                                                int32)
    IL_0026:  stloc.0
    IL_0027:  ldloc.2
    IL_0028:  ldc.i4.1
    IL_0029:  add
    IL_002a:  stloc.2
    IL_002b:  ldloc.2
    IL_002c:  ldloca.s   V_1
    IL_002e:  call       instance int32 [System.Runtime]System.Span`1<int16>::get_Length()
    IL_0033:  blt.s      IL_0010

    IL_0035:  ldloc.0
    IL_0036:  stloc.s    V_4
    IL_0038:  br.s       IL_003a

    IL_003a:  ldloc.s    V_4
    IL_003c:  ret
  } // end of method Program::Peak

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (uint8[] V_0,
             class SampleView V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             [System.Runtime]System.Memory`1<int16> V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  dup
    IL_0008:  ldtoken    field int64 '<PrivateImplementationDetails>'::B61DCF0901EFF21913D083522FCBA337DB80CC71FA58ED8ED0F97FACD7AB9EFF
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  newobj     instance void SampleView::.ctor(uint8[])
    IL_0019:  stloc.1
    .try
    {
      IL_001a:  ldc.i4.s   11
      IL_001c:  ldc.i4.1
      IL_001d:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0022:  stloc.2
      IL_0023:  ldloca.s   V_2
      IL_0025:  ldstr      "whole clip "
      IL_002a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_002f:  nop
      IL_0030:  ldloca.s   V_2
      IL_0032:  ldloc.1
      IL_0033:  callvirt   instance [System.Runtime]System.Memory`1<!0> [System.Runtime]System.Buffers.MemoryManager`1<int16>::get_Memory()
      IL_0038:  call       int32 Program::Peak([System.Runtime]System.Memory`1<int16>)
      IL_003d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0042:  nop
      IL_0043:  ldloca.s   V_2
      IL_0045:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_004a:  call       void [System.Console]System.Console::WriteLine(string)
      IL_004f:  nop
      IL_0050:  ldc.i4.s   12
      IL_0052:  ldc.i4.1
      IL_0053:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0058:  stloc.3
      IL_0059:  ldloca.s   V_3
      IL_005b:  ldstr      "second half "
      IL_0060:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0065:  nop
      IL_0066:  ldloca.s   V_3
      IL_0068:  ldloc.1
      IL_0069:  callvirt   instance [System.Runtime]System.Memory`1<!0> [System.Runtime]System.Buffers.MemoryManager`1<int16>::get_Memory()
      IL_006e:  stloc.s    V_4
      IL_0070:  ldloca.s   V_4
      IL_0072:  ldc.i4.2
      IL_0073:  call       instance [System.Runtime]System.Memory`1<!0> [System.Runtime]System.Memory`1<int16>::Slice(int32)
      IL_0078:  call       int32 Program::Peak([System.Runtime]System.Memory`1<int16>)
      IL_007d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0082:  nop
      IL_0083:  ldloca.s   V_3
      IL_0085:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_008a:  call       void [System.Console]System.Console::WriteLine(string)
      IL_008f:  nop
      IL_0090:  leave.s    IL_009d

    }  // end .try
    finally
    {
      IL_0092:  ldloc.1
      IL_0093:  brfalse.s  IL_009c

      IL_0095:  ldloc.1
      IL_0096:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_009b:  nop
      IL_009c:  endfinally
    }  // end handler
    IL_009d:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field static assembly initonly int64 B61DCF0901EFF21913D083522FCBA337DB80CC71FA58ED8ED0F97FACD7AB9EFF at I_00002BA8
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002BA8 = bytearray (
                 10 00 00 FE 2C 01 F6 FF)                         // ....,...
