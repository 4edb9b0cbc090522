// Generated from span-from-aspointer.cs. Do not edit.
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
.assembly 'span-from-aspointer'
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
.module 'span-from-aspointer.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private sequential ansi sealed beforefieldinit LastThree
       extends [System.Runtime]System.ValueType
{
  .field private int32 newest
  .field private int32 middle
  .field private int32 oldest
  .method public hidebysig instance void 
          Push(int32 'value') cil managed
  {
    .maxstack  8
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldarg.0
    IL_0003:  ldfld      int32 LastThree::middle
    IL_0008:  stfld      int32 LastThree::oldest
    IL_000d:  ldarg.0
    IL_000e:  ldarg.0
    IL_000f:  ldfld      int32 LastThree::newest
    IL_0014:  stfld      int32 LastThree::middle
    IL_0019:  ldarg.0
    IL_001a:  ldarg.1
    IL_001b:  stfld      int32 LastThree::newest
    IL_0020:  ret
  } // end of method LastThree::Push

  .method public hidebysig instance [System.Runtime]System.Span`1<int32> 
          Items() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldflda     int32 LastThree::newest
    IL_0006:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_000b:  ldc.i4.3
    IL_000c:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(void*,
                                                                                   int32)
    IL_0011:  ret
  } // end of method LastThree::Items

} // end of class LastThree

.class private auto ansi sealed beforefieldinit Thermometer
       extends [System.Runtime]System.Object
{
  .field private class LastThree history
  .method public hidebysig instance int32 
          Smooth(int32 reading) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0,
             [System.Runtime]System.Span`1<int32> V_1,
             int32 V_2,
             int32 V_3,
             int32 V_4)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldflda     class LastThree Thermometer::history
    IL_0007:  ldarg.1
    IL_0008:  call       instance void LastThree::Push(int32)
    IL_000d:  nop
    IL_000e:  ldc.i4.0
    IL_000f:  stloc.0
    IL_0010:  nop
    IL_0011:  ldarg.0
    IL_0012:  ldflda     class LastThree Thermometer::history
    IL_0017:  call       instance [System.Runtime]System.Span`1<int32> LastThree::Items()
    IL_001c:  stloc.1
    IL_001d:  ldc.i4.0
    IL_001e:  stloc.2
    IL_001f:  br.s       IL_0033

    IL_0021:  ldloca.s   V_1
    IL_0023:  ldloc.2
    IL_0024:  call       instance !0& [System.Runtime]System.Span`1<int32>::get_Item(int32)
    IL_0029:  ldind.i4
    IL_002a:  stloc.3
    IL_002b:  ldloc.0
    IL_002c:  ldloc.3
    IL_002d:  add
    IL_002e:  stloc.0
    IL_002f:  ldloc.2
    IL_0030:  ldc.i4.1
    IL_0031:  add
    IL_0032:  stloc.2
    IL_0033:  ldloc.2
    IL_0034:  ldloca.s   V_1
    IL_0036:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
    IL_003b:  blt.s      IL_0021

    IL_003d:  ldloc.0
    IL_003e:  ldc.i4.3
    IL_003f:  div
    IL_0040:  stloc.s    V_4
    IL_0042:  br.s       IL_0044

    IL_0044:  ldloc.s    V_4
    IL_0046:  ret
  } // end of method Thermometer::Smooth

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Thermometer::.ctor

} // end of class Thermometer

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Thermometer V_0,
             int32[] V_1,
             int32 V_2,
             int32 V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4)
    IL_0000:  nop
    IL_0001:  newobj     instance void Thermometer::.ctor()
    IL_0006:  stloc.0
    IL_0007:  nop
    IL_0008:  ldc.i4.5
    IL_0009:  newarr     [System.Runtime]System.Int32
    IL_000e:  dup
    IL_000f:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '<PrivateImplementationDetails>'::'3D811C59F975CC60437443148A0C1B9DC285EB9F477B374E5D1ECFE964EF077E'
    IL_0014:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0019:  stloc.1
    IL_001a:  ldc.i4.0
    IL_001b:  stloc.2
    IL_001c:  br.s       IL_0061

    IL_001e:  ldloc.1
    IL_001f:  ldloc.2
    IL_0020:  ldelem.i4
    IL_0021:  stloc.3
    IL_0022:  ldloca.s   V_4
    IL_0024:  ldc.i4.4
    IL_0025:  ldc.i4.2
    IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_002b:  ldloca.s   V_4
    IL_002d:  ldloc.3
    IL_002e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0033:  nop
    IL_0034:  ldloca.s   V_4
    IL_0036:  ldstr      " -> "
    IL_003b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0040:  nop
    IL_0041:  ldloca.s   V_4
    IL_0043:  ldloc.0
    IL_0044:  ldloc.3
    IL_0045:  callvirt   instance int32 Thermometer::Smooth(int32)
    IL_004a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_004f:  nop
    IL_0050:  ldloca.s   V_4
    IL_0052:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0057:  call       void [System.Console]System.Console::WriteLine(string)
    IL_005c:  nop
    IL_005d:  ldloc.2
    IL_005e:  ldc.i4.1
    IL_005f:  add
    IL_0060:  stloc.2
    IL_0061:  ldloc.2
    IL_0062:  ldloc.1
    IL_0063:  ldlen
    IL_0064:  conv.i4
    IL_0065:  blt.s      IL_001e

    IL_0067:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=20'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 20
  } // end of class '__StaticArrayInitTypeSize=20'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '3D811C59F975CC60437443148A0C1B9DC285EB9F477B374E5D1ECFE964EF077E' at I_000029B0
} // end of class '<PrivateImplementationDetails>'



.data cil I_000029B0 = bytearray (
                 D2 00 00 00 D8 00 00 00 E7 00 00 00 C6 00 00 00
                 CC 00 00 00) 
