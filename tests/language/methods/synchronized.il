// Generated from synchronized.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'synchronized'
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
.module synchronized.dll
// MVID: {B26216D8-F9E3-48EA-9C2A-6F2F7847E72B}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Counter`1<T>
       extends [System.Runtime]System.Object
{
  .method public hidebysig instance string 
          Nested(int32 depth) cil managed synchronized
  {
    // Code size       50 (0x32)
    .maxstack  3
    .locals init (bool V_0)
    IL_0000:  ldarg.1
    IL_0001:  ldc.i4.0
    IL_0002:  ble.s      IL_0026

    IL_0004:  ldarg.0
    IL_0005:  ldarg.1
    IL_0006:  ldc.i4.1
    IL_0007:  sub
    IL_0008:  call       instance string class Counter`1<!T>::Nested(int32)
    IL_000d:  ldstr      " "
    IL_0012:  ldarg.0
    IL_0013:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
    IL_0018:  stloc.0
    IL_0019:  ldloca.s   V_0
    IL_001b:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0020:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0025:  ret

    IL_0026:  ldarg.0
    IL_0027:  call       void [System.Threading]System.Threading.Monitor::PulseAll(object)
    IL_002c:  ldstr      "pulsed"
    IL_0031:  ret
  } // end of method Counter`1::Nested

  .method public hidebysig static bool  OfType() cil managed synchronized
  {
    // Code size       16 (0x10)
    .maxstack  8
    IL_0000:  ldtoken    class Counter`1<!T>
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
    IL_000f:  ret
  } // end of method Counter`1::OfType

  .method public hidebysig instance void 
          Fail(bool catches) cil managed synchronized
  {
    // Code size       88 (0x58)
    .maxstack  2
    .locals init (bool V_0)
    .try
    {
      .try
      {
        IL_0000:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
        IL_0005:  throw

      }  // end .try
      filter
      {
        IL_0006:  isinst     [System.Runtime]System.FormatException
        IL_000b:  dup
        IL_000c:  brtrue.s   IL_0012

        IL_000e:  pop
        IL_000f:  ldc.i4.0
        IL_0010:  br.s       IL_0017

        IL_0012:  pop
        IL_0013:  ldarg.1
        IL_0014:  ldc.i4.0
        IL_0015:  cgt.un
        IL_0017:  endfilter
      }  // end filter
      {  // handler
        IL_0019:  pop
        IL_001a:  ldstr      "caught "
        IL_001f:  ldarg.0
        IL_0020:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
        IL_0025:  stloc.0
        IL_0026:  ldloca.s   V_0
        IL_0028:  call       instance string [System.Runtime]System.Boolean::ToString()
        IL_002d:  call       string [System.Runtime]System.String::Concat(string,
                                                                          string)
        IL_0032:  call       void [System.Console]System.Console::WriteLine(string)
        IL_0037:  leave.s    IL_0057

      }  // end handler
    }  // end .try
    finally
    {
      IL_0039:  ldstr      "finally "
      IL_003e:  ldarg.0
      IL_003f:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
      IL_0044:  stloc.0
      IL_0045:  ldloca.s   V_0
      IL_0047:  call       instance string [System.Runtime]System.Boolean::ToString()
      IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0056:  endfinally
    }  // end handler
    IL_0057:  ret
  } // end of method Counter`1::Fail

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Counter`1::.ctor

} // end of class Counter`1

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static bool  Show(object counter) cil managed
  {
    // Code size       31 (0x1f)
    .maxstack  2
    .locals init (bool V_0)
    IL_0000:  ldstr      "filter "
    IL_0005:  ldarg.0
    IL_0006:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
    IL_000b:  stloc.0
    IL_000c:  ldloca.s   V_0
    IL_000e:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0013:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0018:  call       void [System.Console]System.Console::WriteLine(string)
    IL_001d:  ldc.i4.1
    IL_001e:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       166 (0xa6)
    .maxstack  3
    .locals init (class Counter`1<int32> V_0,
             bool V_1)
    IL_0000:  newobj     instance void class Counter`1<int32>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.2
    IL_0008:  callvirt   instance string class Counter`1<int32>::Nested(int32)
    IL_000d:  ldstr      " "
    IL_0012:  ldloc.0
    IL_0013:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
    IL_0018:  stloc.1
    IL_0019:  ldloca.s   V_1
    IL_001b:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0020:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0025:  call       void [System.Console]System.Console::WriteLine(string)
    IL_002a:  call       bool class Counter`1<string>::OfType()
    IL_002f:  stloc.1
    IL_0030:  ldloca.s   V_1
    IL_0032:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0037:  ldstr      " "
    IL_003c:  ldtoken    class Counter`1<string>
    IL_0041:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0046:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
    IL_004b:  stloc.1
    IL_004c:  ldloca.s   V_1
    IL_004e:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_0053:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0058:  call       void [System.Console]System.Console::WriteLine(string)
    IL_005d:  ldloc.0
    IL_005e:  ldc.i4.1
    IL_005f:  callvirt   instance void class Counter`1<int32>::Fail(bool)
    .try
    {
      IL_0064:  ldloc.0
      IL_0065:  ldc.i4.0
      IL_0066:  callvirt   instance void class Counter`1<int32>::Fail(bool)
      IL_006b:  leave.s    IL_00a5

    }  // end .try
    filter
    {
      IL_006d:  isinst     [System.Runtime]System.FormatException
      IL_0072:  dup
      IL_0073:  brtrue.s   IL_0079

      IL_0075:  pop
      IL_0076:  ldc.i4.0
      IL_0077:  br.s       IL_0083

      IL_0079:  pop
      IL_007a:  ldloc.0
      IL_007b:  call       bool Program::Show(object)
      IL_0080:  ldc.i4.0
      IL_0081:  cgt.un
      IL_0083:  endfilter
    }  // end filter
    {  // handler
      IL_0085:  pop
      IL_0086:  ldstr      "left "
      IL_008b:  ldloc.0
      IL_008c:  call       bool [System.Threading]System.Threading.Monitor::IsEntered(object)
      IL_0091:  stloc.1
      IL_0092:  ldloca.s   V_1
      IL_0094:  call       instance string [System.Runtime]System.Boolean::ToString()
      IL_0099:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_009e:  call       void [System.Console]System.Console::WriteLine(string)
      IL_00a3:  leave.s    IL_00a5

    }  // end handler
    IL_00a5:  ret
  } // end of method Program::Main

} // end of class Program


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
