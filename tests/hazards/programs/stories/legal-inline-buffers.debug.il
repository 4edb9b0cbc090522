// Generated from legal-inline-buffers.cs. Do not edit.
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
.assembly 'legal-inline-buffers'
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
.module 'legal-inline-buffers.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private sequential ansi sealed beforefieldinit Header
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Lengths>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 12
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int16 FixedElementField
  } // end of class '<Lengths>e__FixedBuffer'

  .field public int32 Kind
  .field public class Header/'<Lengths>e__FixedBuffer' Lengths
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 60 53 79 73 74 65 6D 2E 49 6E 74 31 36 2C   // ..`System.Int16,
                                                                                                               20 53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C   //  System.Runtime,
                                                                                                               20 56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E   //  Version=10.0.0.
                                                                                                               30 2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72   // 0, Culture=neutr
                                                                                                               61 6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B   // al, PublicKeyTok
                                                                                                               65 6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30   // en=b03f5f7f11d50
                                                                                                               61 33 61 06 00 00 00 00 00 )                      // a3a......
} // end of class Header

.class private sequential ansi sealed beforefieldinit FourNames
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 04 00 00 00 00 00 ) 
  .field private string first
} // end of class FourNames

.class private auto ansi sealed beforefieldinit Archive
       extends [System.Runtime]System.Object
{
  .field public class Header Header
  .field public class FourNames Names
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Archive::.ctor

} // end of class Archive

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static int32 
          Total(int16* lengths) cil managed
  {
    .maxstack  4
    .locals init (int32 V_0,
             int32 V_1,
             bool V_2,
             int32 V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  ldc.i4.0
    IL_0004:  stloc.1
    IL_0005:  br.s       IL_0015

    IL_0007:  ldloc.0
    IL_0008:  ldarg.0
    IL_0009:  ldloc.1
    IL_000a:  conv.i
    IL_000b:  ldc.i4.2
    IL_000c:  mul
    IL_000d:  add
    IL_000e:  ldind.i2
    IL_000f:  add
    IL_0010:  stloc.0
    IL_0011:  ldloc.1
    IL_0012:  ldc.i4.1
    IL_0013:  add
    IL_0014:  stloc.1
    IL_0015:  ldloc.1
    IL_0016:  ldc.i4.6
    IL_0017:  clt
    IL_0019:  stloc.2
    IL_001a:  ldloc.2
    IL_001b:  brtrue.s   IL_0007

    IL_001d:  ldloc.0
    IL_001e:  stloc.3
    IL_001f:  br.s       IL_0021

    IL_0021:  ldloc.3
    IL_0022:  ret
  } // end of method Program::Total

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (class Archive V_0,
             [System.Runtime]System.Span`1<string> V_1,
             class Header V_2,
             int32 V_3,
             bool V_4,
             int32 V_5,
             [System.Runtime]System.Span`1<string> V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7,
             bool V_8,
             int16* V_9,
             int16& pinned V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11)
    IL_0000:  nop
    IL_0001:  newobj     instance void Archive::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.0
    IL_0008:  stloc.3
    IL_0009:  br.s       IL_002a

    IL_000b:  ldloc.0
    IL_000c:  ldflda     class Header Archive::Header
    IL_0011:  ldflda     class Header/'<Lengths>e__FixedBuffer' Header::Lengths
    IL_0016:  ldflda     int16 Header/'<Lengths>e__FixedBuffer'::FixedElementField
    IL_001b:  ldloc.3
    IL_001c:  conv.i
    IL_001d:  ldc.i4.2
    IL_001e:  mul
    IL_001f:  add
    IL_0020:  ldloc.3
    IL_0021:  ldc.i4.s   11
    IL_0023:  mul
    IL_0024:  conv.i2
    IL_0025:  stind.i2
    IL_0026:  ldloc.3
    IL_0027:  ldc.i4.1
    IL_0028:  add
    IL_0029:  stloc.3
    IL_002a:  ldloc.3
    IL_002b:  ldc.i4.6
    IL_002c:  clt
    IL_002e:  stloc.s    V_4
    IL_0030:  ldloc.s    V_4
    IL_0032:  brtrue.s   IL_000b

    IL_0034:  ldc.i4.0
    IL_0035:  stloc.s    V_5
    IL_0037:  br.s       IL_007e

    IL_0039:  ldloc.0
    IL_003a:  ldflda     class FourNames Archive::Names
    IL_003f:  ldc.i4.4
    IL_0040:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<class FourNames,string>(!!0&,
                                                                                                                                        int32)
    IL_0045:  stloc.s    V_6
    IL_0047:  ldloca.s   V_6
    IL_0049:  ldloc.s    V_5
    IL_004b:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_0050:  ldloca.s   V_7
    IL_0052:  ldc.i4.4
    IL_0053:  ldc.i4.1
    IL_0054:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0059:  ldloca.s   V_7
    IL_005b:  ldstr      "part"
    IL_0060:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0065:  nop
    IL_0066:  ldloca.s   V_7
    IL_0068:  ldloc.s    V_5
    IL_006a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_006f:  nop
    IL_0070:  ldloca.s   V_7
    IL_0072:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0077:  stind.ref
    IL_0078:  ldloc.s    V_5
    IL_007a:  ldc.i4.1
    IL_007b:  add
    IL_007c:  stloc.s    V_5
    IL_007e:  ldloc.s    V_5
    IL_0080:  ldc.i4.4
    IL_0081:  clt
    IL_0083:  stloc.s    V_8
    IL_0085:  ldloc.s    V_8
    IL_0087:  brtrue.s   IL_0039

    IL_0089:  ldloc.0
    IL_008a:  ldflda     class FourNames Archive::Names
    IL_008f:  ldc.i4.4
    IL_0090:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<class FourNames,string>(!!0&,
                                                                                                                                        int32)
    IL_0095:  stloc.1
    IL_0096:  call       void [System.Runtime]System.GC::Collect()
    IL_009b:  nop
    IL_009c:  ldloc.0
    IL_009d:  ldfld      class Header Archive::Header
    IL_00a2:  stloc.2
    IL_00a3:  ldloca.s   V_2
    IL_00a5:  ldflda     class Header/'<Lengths>e__FixedBuffer' Header::Lengths
    IL_00aa:  ldflda     int16 Header/'<Lengths>e__FixedBuffer'::FixedElementField
    IL_00af:  ldc.i4.5
    IL_00b0:  conv.i
    IL_00b1:  ldc.i4.2
    IL_00b2:  mul
    IL_00b3:  add
    IL_00b4:  ldc.i4.1
    IL_00b5:  stind.i2
    IL_00b6:  ldloc.0
    IL_00b7:  ldflda     class Header Archive::Header
    IL_00bc:  ldflda     class Header/'<Lengths>e__FixedBuffer' Header::Lengths
    IL_00c1:  ldflda     int16 Header/'<Lengths>e__FixedBuffer'::FixedElementField
    IL_00c6:  stloc.s    V_10
    IL_00c8:  ldloc.s    V_10
    IL_00ca:  conv.u
    IL_00cb:  stloc.s    V_9
    IL_00cd:  ldloca.s   V_11
    IL_00cf:  ldc.i4.1
    IL_00d0:  ldc.i4.2
    IL_00d1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00d6:  ldloca.s   V_11
    IL_00d8:  ldloc.s    V_9
    IL_00da:  call       int32 Program::Total(int16*)
    IL_00df:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00e4:  nop
    IL_00e5:  ldloca.s   V_11
    IL_00e7:  ldstr      " "
    IL_00ec:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00f1:  nop
    IL_00f2:  ldloca.s   V_11
    IL_00f4:  ldloca.s   V_2
    IL_00f6:  ldflda     class Header/'<Lengths>e__FixedBuffer' Header::Lengths
    IL_00fb:  ldflda     int16 Header/'<Lengths>e__FixedBuffer'::FixedElementField
    IL_0100:  conv.u
    IL_0101:  call       int32 Program::Total(int16*)
    IL_0106:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_010b:  nop
    IL_010c:  ldloca.s   V_11
    IL_010e:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0113:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0118:  nop
    IL_0119:  ldc.i4.0
    IL_011a:  conv.u
    IL_011b:  stloc.s    V_10
    IL_011d:  ldloca.s   V_1
    IL_011f:  ldc.i4.0
    IL_0120:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_0125:  ldind.ref
    IL_0126:  ldstr      " "
    IL_012b:  ldloca.s   V_1
    IL_012d:  ldc.i4.3
    IL_012e:  call       instance !0& [System.Runtime]System.Span`1<string>::get_Item(int32)
    IL_0133:  ldind.ref
    IL_0134:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0139:  call       void [System.Console]System.Console::WriteLine(string)
    IL_013e:  nop
    IL_013f:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method assembly hidebysig static [System.Runtime]System.Span`1<!!TElement> 
          InlineArrayAsSpan<TBuffer,TElement>(!!TBuffer& buffer,
                                              int32 length) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<!!1>(!!0&,
                                                                                                                                          int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayAsSpan

} // end of class '<PrivateImplementationDetails>'



