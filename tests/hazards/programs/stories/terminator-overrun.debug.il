// Generated from terminator-overrun.cs. Do not edit.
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
.assembly 'terminator-overrun'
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
.module 'terminator-overrun.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private abstract auto ansi sealed beforefieldinit Hex
       extends [System.Runtime]System.Object
{
  .field private static literal string Digits = "0123456789abcdef"
  .method private hidebysig static int32 
          Encode(uint8[] input,
                 uint8* output) cil managed
  {
    .maxstack  4
    .locals init (int32 V_0,
             uint8[] V_1,
             int32 V_2,
             uint8 V_3,
             int32 V_4)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  nop
    IL_0004:  ldarg.0
    IL_0005:  stloc.1
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.2
    IL_0008:  br.s       IL_0041

    IL_000a:  ldloc.1
    IL_000b:  ldloc.2
    IL_000c:  ldelem.u1
    IL_000d:  stloc.3
    IL_000e:  nop
    IL_000f:  ldarg.1
    IL_0010:  ldloc.0
    IL_0011:  dup
    IL_0012:  ldc.i4.1
    IL_0013:  add
    IL_0014:  stloc.0
    IL_0015:  add
    IL_0016:  ldstr      "0123456789abcdef"
    IL_001b:  ldloc.3
    IL_001c:  ldc.i4.4
    IL_001d:  shr
    IL_001e:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0023:  conv.u1
    IL_0024:  stind.i1
    IL_0025:  ldarg.1
    IL_0026:  ldloc.0
    IL_0027:  dup
    IL_0028:  ldc.i4.1
    IL_0029:  add
    IL_002a:  stloc.0
    IL_002b:  add
    IL_002c:  ldstr      "0123456789abcdef"
    IL_0031:  ldloc.3
    IL_0032:  ldc.i4.s   15
    IL_0034:  and
    IL_0035:  call       instance char [System.Runtime]System.String::get_Chars(int32)
    IL_003a:  conv.u1
    IL_003b:  stind.i1
    IL_003c:  nop
    IL_003d:  ldloc.2
    IL_003e:  ldc.i4.1
    IL_003f:  add
    IL_0040:  stloc.2
    IL_0041:  ldloc.2
    IL_0042:  ldloc.1
    IL_0043:  ldlen
    IL_0044:  conv.i4
    IL_0045:  blt.s      IL_000a

    IL_0047:  ldarg.1
    IL_0048:  ldloc.0
    IL_0049:  add
    IL_004a:  ldc.i4.0
    IL_004b:  stind.i1
    IL_004c:  ldloc.0
    IL_004d:  stloc.s    V_4
    IL_004f:  br.s       IL_0051

    IL_0051:  ldloc.s    V_4
    IL_0053:  ret
  } // end of method Hex::Encode

  .method public hidebysig static string 
          Format(uint8[] input) cil managed
  {
    .maxstack  3
    .locals init (uint8* V_0,
             int32 V_1,
             string V_2)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldlen
    IL_0003:  conv.i4
    IL_0004:  ldc.i4.2
    IL_0005:  mul
    IL_0006:  conv.u
    IL_0007:  localloc
    IL_0009:  stloc.0
    IL_000a:  ldarg.0
    IL_000b:  ldloc.0
    IL_000c:  call       int32 Hex::Encode(uint8[],
                                           uint8*)
    IL_0011:  stloc.1
    IL_0012:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
    IL_0017:  ldloc.0
    IL_0018:  ldloc.1
    IL_0019:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString(uint8*,
                                                                                         int32)
    IL_001e:  stloc.2
    IL_001f:  br.s       IL_0021

    IL_0021:  ldloc.2
    IL_0022:  ret
  } // end of method Hex::Format

} // end of class Hex

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldc.i4.5
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  dup
    IL_0008:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '<PrivateImplementationDetails>'::'621380F409F8AB3ECC6469EA5A54DD277D8435731423EE64E9452CD738F212DA'
    IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0012:  call       string Hex::Format(uint8[])
    IL_0017:  call       void [System.Console]System.Console::WriteLine(string)
    IL_001c:  nop
    IL_001d:  ldc.i4.3
    IL_001e:  newarr     [System.Runtime]System.Byte
    IL_0023:  dup
    IL_0024:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'31C7A8AD6310D1FDC3E46AD6BCBDC1E34AFB55BBA1BD7F145A53B71178191C7B'
    IL_0029:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_002e:  call       string Hex::Format(uint8[])
    IL_0033:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0038:  nop
    IL_0039:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=3'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 3
  } // end of class '__StaticArrayInitTypeSize=3'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=5'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 5
  } // end of class '__StaticArrayInitTypeSize=5'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '31C7A8AD6310D1FDC3E46AD6BCBDC1E34AFB55BBA1BD7F145A53B71178191C7B' at I_00002920
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=5' '621380F409F8AB3ECC6469EA5A54DD277D8435731423EE64E9452CD738F212DA' at I_00002928
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002920 = bytearray (
                 01 80 7F) 
.data cil I_00002923 = int8[5]
.data cil I_00002928 = bytearray (
                 C0 FF EE 04 2A)                                  // ....*
