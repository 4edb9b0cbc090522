// Generated from utf8-literal-split.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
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
.assembly 'utf8-literal-split'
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
.module 'utf8-literal-split.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private abstract auto ansi sealed beforefieldinit Fields
       extends [System.Runtime]System.Object
{
  .method public hidebysig static [System.Collections]System.Collections.Generic.List`1<int32> 
          Split(uint8* text,
                int32 length) cil managed
  {
    .maxstack  3
    .locals init ([System.Collections]System.Collections.Generic.List`1<int32> V_0,
             int32 V_1,
             bool V_2,
             bool V_3,
             [System.Collections]System.Collections.Generic.List`1<int32> V_4)
    IL_0000:  nop
    IL_0001:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_000d:  nop
    IL_000e:  stloc.0
    IL_000f:  ldc.i4.0
    IL_0010:  stloc.1
    IL_0011:  br.s       IL_0039

    IL_0013:  nop
    IL_0014:  ldarg.0
    IL_0015:  ldloc.1
    IL_0016:  add
    IL_0017:  ldind.u1
    IL_0018:  ldc.i4.s   59
    IL_001a:  ceq
    IL_001c:  ldc.i4.0
    IL_001d:  ceq
    IL_001f:  stloc.2
    IL_0020:  ldloc.2
    IL_0021:  brfalse.s  IL_0025

    IL_0023:  br.s       IL_0035

    IL_0025:  ldarg.0
    IL_0026:  ldloc.1
    IL_0027:  add
    IL_0028:  ldc.i4.0
    IL_0029:  stind.i1
    IL_002a:  ldloc.0
    IL_002b:  ldloc.1
    IL_002c:  ldc.i4.1
    IL_002d:  add
    IL_002e:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
    IL_0033:  nop
    IL_0034:  nop
    IL_0035:  ldloc.1
    IL_0036:  ldc.i4.1
    IL_0037:  add
    IL_0038:  stloc.1
    IL_0039:  ldloc.1
    IL_003a:  ldarg.1
    IL_003b:  ldc.i4.1
    IL_003c:  sub
    IL_003d:  clt
    IL_003f:  stloc.3
    IL_0040:  ldloc.3
    IL_0041:  brtrue.s   IL_0013

    IL_0043:  ldloc.0
    IL_0044:  stloc.s    V_4
    IL_0046:  br.s       IL_0048

    IL_0048:  ldloc.s    V_4
    IL_004a:  ret
  } // end of method Fields::Split

} // end of class Fields

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init ([System.Runtime]System.ReadOnlySpan`1<uint8> V_0,
             uint8* V_1,
             uint8& pinned V_2,
             [System.Collections]System.Collections.Generic.List`1/Enumerator<int32> V_3,
             int32 V_4)
    IL_0000:  nop
    IL_0001:  ldloca.s   V_0
    IL_0003:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=17' '<PrivateImplementationDetails>'::'696663649F554260FC28F4911FEEF747D1B03F276A8E9869EBEAB9C84F8EBC4C'
    IL_0008:  ldc.i4.s   16
    IL_000a:  call       instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_000f:  ldloca.s   V_0
    IL_0011:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<uint8>::GetPinnableReference()
    IL_0016:  stloc.2
    IL_0017:  ldloc.2
    IL_0018:  conv.u
    IL_0019:  stloc.1
    IL_001a:  nop
    IL_001b:  nop
    IL_001c:  ldloc.1
    IL_001d:  ldloca.s   V_0
    IL_001f:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Length()
    IL_0024:  call       [System.Collections]System.Collections.Generic.List`1<int32> Fields::Split(uint8*,
                                                                                                    int32)
    IL_0029:  callvirt   instance [System.Collections]System.Collections.Generic.List`1/Enumerator<!0> [System.Collections]System.Collections.Generic.List`1<int32>::GetEnumerator()
    IL_002e:  stloc.3
    .try
    {
      IL_002f:  br.s       IL_0049

      IL_0031:  ldloca.s   V_3
      IL_0033:  call       instance !0 [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::get_Current()
      IL_0038:  stloc.s    V_4
      IL_003a:  ldloc.1
      IL_003b:  ldloc.s    V_4
      IL_003d:  add
      IL_003e:  call       string [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStringUTF8(native int)
      IL_0043:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0048:  nop
      IL_0049:  ldloca.s   V_3
      IL_004b:  call       instance bool [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>::MoveNext()
      IL_0050:  brtrue.s   IL_0031

      IL_0052:  leave.s    IL_0063

    }  // end .try
    finally
    {
      IL_0054:  ldloca.s   V_3
      IL_0056:  constrained. [System.Collections]System.Collections.Generic.List`1/Enumerator<int32>
      IL_005c:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0061:  nop
      IL_0062:  endfinally
    }  // end handler
    IL_0063:  nop
    IL_0064:  ldc.i4.0
    IL_0065:  conv.u
    IL_0066:  stloc.2
    IL_0067:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=17'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 17
  } // end of class '__StaticArrayInitTypeSize=17'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=17' '696663649F554260FC28F4911FEEF747D1B03F276A8E9869EBEAB9C84F8EBC4C' at I_00002938
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002938 = bytearray (
                 72 65 64 3B 61 6D 62 65 72 3B 67 72 65 65 6E 00  // red;amber;green.
                 00) 
