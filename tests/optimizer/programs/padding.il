// Generated from padding.cs. Do not edit.
// Metadata version: v4.0.30319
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
.assembly 'padding'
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
.module 'padding.dll'
// MVID: {FACB5E2C-9DAB-44AC-A0B7-FF6783072F55}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private sequential ansi sealed beforefieldinit Rec
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Tag
  .field public int32 Value
} // end of class Rec

.class private abstract auto ansi sealed beforefieldinit P
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int64 
          Id(int64 x) cil managed noinlining
  {
    // Code size       2 (0x2)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ret
  } // end of method P::Id

  .method private hidebysig static int64 
          Bits(class Rec r) cil managed noinlining
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1 [System.Runtime]System.Runtime.CompilerServices.Unsafe::BitCast<class Rec,int64>(!!0)
    IL_0006:  ret
  } // end of method P::Bits

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       131 (0x83)
    .maxstack  3
    .locals init (class Rec V_0,
             class Rec V_1,
             int64 V_2)
    IL_0000:  ldc.i4.m1
    IL_0001:  conv.i8
    IL_0002:  call       uint8[] [System.Runtime]System.BitConverter::GetBytes(int64)
    IL_0007:  ldloca.s   V_1
    IL_0009:  initobj    Rec
    IL_000f:  ldloca.s   V_1
    IL_0011:  ldc.i4.1
    IL_0012:  stfld      uint8 Rec::Tag
    IL_0017:  ldloca.s   V_1
    IL_0019:  ldc.i4.2
    IL_001a:  stfld      int32 Rec::Value
    IL_001f:  ldloc.1
    IL_0020:  stloc.0
    IL_0021:  dup
    IL_0022:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0027:  ldloca.s   V_0
    IL_0029:  call       void [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Write<class Rec>([System.Runtime]System.Span`1<uint8>,
                                                                                                             !!0&)
    IL_002e:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_0033:  call       int64 [System.Runtime]System.BitConverter::ToInt64([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_0038:  stloc.2
    IL_0039:  ldloca.s   V_2
    IL_003b:  ldstr      "X"
    IL_0040:  call       instance string [System.Runtime]System.Int64::ToString(string)
    IL_0045:  call       void [System.Console]System.Console::WriteLine(string)
    IL_004a:  ldc.i4.m1
    IL_004b:  conv.i8
    IL_004c:  call       int64 P::Id(int64)
    IL_0051:  pop
    IL_0052:  ldloca.s   V_1
    IL_0054:  initobj    Rec
    IL_005a:  ldloca.s   V_1
    IL_005c:  ldc.i4.1
    IL_005d:  stfld      uint8 Rec::Tag
    IL_0062:  ldloca.s   V_1
    IL_0064:  ldc.i4.2
    IL_0065:  stfld      int32 Rec::Value
    IL_006a:  ldloc.1
    IL_006b:  call       int64 P::Bits(class Rec)
    IL_0070:  stloc.2
    IL_0071:  ldloca.s   V_2
    IL_0073:  ldstr      "X"
    IL_0078:  call       instance string [System.Runtime]System.Int64::ToString(string)
    IL_007d:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0082:  ret
  } // end of method P::Main

} // end of class P


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
