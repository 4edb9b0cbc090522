// Generated from legal-string-edges.cs. Do not edit.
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
.assembly 'legal-string-edges'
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
.module 'legal-string-edges.dll'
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
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Buffers.SpanAction`2<char,char> '<0>__FillAlphabet'
  } // end of class '<>O'

  .method private hidebysig static int32 
          Measure(string text) cil managed
  {
    .maxstack  2
    .locals init (char* V_0,
             char& pinned V_1,
             char* V_2,
             bool V_3,
             int32 V_4)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  brtrue.s   IL_0008

    IL_0004:  ldc.i4.0
    IL_0005:  conv.u
    IL_0006:  br.s       IL_0011

    IL_0008:  ldarg.0
    IL_0009:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_000e:  stloc.1
    IL_000f:  ldloc.1
    IL_0010:  conv.u
    IL_0011:  stloc.0
    IL_0012:  nop
    IL_0013:  ldloc.0
    IL_0014:  stloc.2
    IL_0015:  br.s       IL_001b

    IL_0017:  ldloc.2
    IL_0018:  ldc.i4.2
    IL_0019:  add
    IL_001a:  stloc.2
    IL_001b:  ldloc.2
    IL_001c:  ldind.u2
    IL_001d:  ldc.i4.0
    IL_001e:  cgt.un
    IL_0020:  stloc.3
    IL_0021:  ldloc.3
    IL_0022:  brtrue.s   IL_0017

    IL_0024:  ldloc.2
    IL_0025:  ldloc.0
    IL_0026:  sub
    IL_0027:  ldc.i4.2
    IL_0028:  div
    IL_0029:  conv.i8
    IL_002a:  conv.i4
    IL_002b:  stloc.s    V_4
    IL_002d:  br.s       IL_002f

    IL_002f:  ldloc.s    V_4
    IL_0031:  ret
  } // end of method Program::Measure

  .method private hidebysig static string 
          Reverse(string text) cil managed
  {
    .maxstack  4
    .locals init (string V_0,
             char* V_1,
             char* V_2,
             char& pinned V_3,
             char& pinned V_4,
             int32 V_5,
             bool V_6,
             string V_7)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  ldarg.0
    IL_0003:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0008:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                            int32)
    IL_000d:  stloc.0
    IL_000e:  ldarg.0
    IL_000f:  brtrue.s   IL_0015

    IL_0011:  ldc.i4.0
    IL_0012:  conv.u
    IL_0013:  br.s       IL_001e

    IL_0015:  ldarg.0
    IL_0016:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_001b:  stloc.3
    IL_001c:  ldloc.3
    IL_001d:  conv.u
    IL_001e:  stloc.1
    IL_001f:  ldloc.0
    IL_0020:  brtrue.s   IL_0026

    IL_0022:  ldc.i4.0
    IL_0023:  conv.u
    IL_0024:  br.s       IL_0031

    IL_0026:  ldloc.0
    IL_0027:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_002c:  stloc.s    V_4
    IL_002e:  ldloc.s    V_4
    IL_0030:  conv.u
    IL_0031:  stloc.2
    IL_0032:  nop
    IL_0033:  ldc.i4.0
    IL_0034:  stloc.s    V_5
    IL_0036:  br.s       IL_0057

    IL_0038:  ldloc.2
    IL_0039:  ldloc.s    V_5
    IL_003b:  conv.i
    IL_003c:  ldc.i4.2
    IL_003d:  mul
    IL_003e:  add
    IL_003f:  ldloc.1
    IL_0040:  ldarg.0
    IL_0041:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0046:  ldc.i4.1
    IL_0047:  sub
    IL_0048:  ldloc.s    V_5
    IL_004a:  sub
    IL_004b:  conv.i
    IL_004c:  ldc.i4.2
    IL_004d:  mul
    IL_004e:  add
    IL_004f:  ldind.u2
    IL_0050:  stind.i2
    IL_0051:  ldloc.s    V_5
    IL_0053:  ldc.i4.1
    IL_0054:  add
    IL_0055:  stloc.s    V_5
    IL_0057:  ldloc.s    V_5
    IL_0059:  ldarg.0
    IL_005a:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_005f:  clt
    IL_0061:  stloc.s    V_6
    IL_0063:  ldloc.s    V_6
    IL_0065:  brtrue.s   IL_0038

    IL_0067:  nop
    IL_0068:  ldc.i4.0
    IL_0069:  conv.u
    IL_006a:  stloc.3
    IL_006b:  ldc.i4.0
    IL_006c:  conv.u
    IL_006d:  stloc.s    V_4
    IL_006f:  ldloc.0
    IL_0070:  stloc.s    V_7
    IL_0072:  br.s       IL_0074

    IL_0074:  ldloc.s    V_7
    IL_0076:  ret
  } // end of method Program::Reverse

  .method private hidebysig static void  FillAlphabet([System.Runtime]System.Span`1<char> letters,
                                                      char first) cil managed
  {
    .maxstack  3
    .locals init (char* V_0,
             char& pinned V_1,
             int32 V_2,
             bool V_3)
    IL_0000:  nop
    IL_0001:  ldarga.s   letters
    IL_0003:  call       instance !0& [System.Runtime]System.Span`1<char>::GetPinnableReference()
    IL_0008:  stloc.1
    IL_0009:  ldloc.1
    IL_000a:  conv.u
    IL_000b:  stloc.0
    IL_000c:  nop
    IL_000d:  ldc.i4.0
    IL_000e:  stloc.2
    IL_000f:  br.s       IL_0020

    IL_0011:  ldloc.0
    IL_0012:  ldloc.2
    IL_0013:  conv.i
    IL_0014:  ldc.i4.2
    IL_0015:  mul
    IL_0016:  add
    IL_0017:  ldarg.1
    IL_0018:  ldloc.2
    IL_0019:  add
    IL_001a:  conv.u2
    IL_001b:  stind.i2
    IL_001c:  ldloc.2
    IL_001d:  ldc.i4.1
    IL_001e:  add
    IL_001f:  stloc.2
    IL_0020:  ldloc.2
    IL_0021:  ldarga.s   letters
    IL_0023:  call       instance int32 [System.Runtime]System.Span`1<char>::get_Length()
    IL_0028:  clt
    IL_002a:  stloc.3
    IL_002b:  ldloc.3
    IL_002c:  brtrue.s   IL_0011

    IL_002e:  nop
    IL_002f:  ldc.i4.0
    IL_0030:  conv.u
    IL_0031:  stloc.1
    IL_0032:  ret
  } // end of method Program::FillAlphabet

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (string V_0,
             string V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  nop
    IL_0001:  ldstr      "drawer"
    IL_0006:  call       string Program::Reverse(string)
    IL_000b:  stloc.0
    IL_000c:  ldc.i4.5
    IL_000d:  ldc.i4.s   107
    IL_000f:  ldsfld     [System.Runtime]System.Buffers.SpanAction`2<char,char> Program/'<>O'::'<0>__FillAlphabet'
    IL_0014:  dup
    IL_0015:  brtrue.s   IL_002a

    IL_0017:  pop
    IL_0018:  ldnull
    IL_0019:  ldftn      void Program::FillAlphabet([System.Runtime]System.Span`1<char>,
                                                    char)
    IL_001f:  newobj     instance void [System.Runtime]System.Buffers.SpanAction`2<char,char>::.ctor(object,
                                                                                                     native int)
    IL_0024:  dup
    IL_0025:  stsfld     [System.Runtime]System.Buffers.SpanAction`2<char,char> Program/'<>O'::'<0>__FillAlphabet'
    IL_002a:  call       string [System.Runtime]System.String::Create<char>(int32,
                                                                            !!0,
                                                                            [System.Runtime]System.Buffers.SpanAction`2<char,!!0>)
    IL_002f:  stloc.1
    IL_0030:  ldloc.0
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_003c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0041:  nop
    IL_0042:  ldloca.s   V_2
    IL_0044:  ldc.i4.3
    IL_0045:  ldc.i4.4
    IL_0046:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_004b:  ldloca.s   V_2
    IL_004d:  ldstr      "drawer"
    IL_0052:  call       int32 Program::Measure(string)
    IL_0057:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_005c:  nop
    IL_005d:  ldloca.s   V_2
    IL_005f:  ldstr      " "
    IL_0064:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0069:  nop
    IL_006a:  ldloca.s   V_2
    IL_006c:  ldstr      ""
    IL_0071:  call       int32 Program::Measure(string)
    IL_0076:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_007b:  nop
    IL_007c:  ldloca.s   V_2
    IL_007e:  ldstr      " "
    IL_0083:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0088:  nop
    IL_0089:  ldloca.s   V_2
    IL_008b:  ldloc.0
    IL_008c:  call       int32 Program::Measure(string)
    IL_0091:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0096:  nop
    IL_0097:  ldloca.s   V_2
    IL_0099:  ldstr      " "
    IL_009e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00a3:  nop
    IL_00a4:  ldloca.s   V_2
    IL_00a6:  ldloc.1
    IL_00a7:  call       int32 Program::Measure(string)
    IL_00ac:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00b1:  nop
    IL_00b2:  ldloca.s   V_2
    IL_00b4:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00b9:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00be:  nop
    IL_00bf:  ret
  } // end of method Program::Main

} // end of class Program



