// Generated from fixed-forms.cs. Do not edit.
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly 'fixed-forms'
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
.module 'fixed-forms.dll'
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
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<int32[]> '<>9__6_0'
    .field public static [System.Runtime]System.Func`1<int32[]> '<>9__6_1'
    .field public static [System.Runtime]System.Func`1<int32[0...,0...]> '<>9__6_2'
    .field public static [System.Runtime]System.Func`1<string> '<>9__6_3'
    .field public static [System.Runtime]System.Func`1<int32[]> '<>9__6_4'
    .field public static [System.Runtime]System.Func`1<int32[]> '<>9__6_5'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance int32[] 
            '<Main>b__6_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.8
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__6_0'

    .method assembly hidebysig instance int32[] 
            '<Main>b__6_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.8
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__6_1'

    .method assembly hidebysig instance int32[0...,0...] 
            '<Main>b__6_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__6_2'

    .method assembly hidebysig instance string 
            '<Main>b__6_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   115
      IL_0002:  ldc.i4.8
      IL_0003:  newobj     instance void [System.Runtime]System.String::.ctor(char,
                                                                              int32)
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__6_3'

    .method assembly hidebysig instance int32[] 
            '<Main>b__6_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.8
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__6_4'

    .method assembly hidebysig instance int32[] 
            '<Main>b__6_5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.8
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__6_5'

  } // end of class '<>c'

  .field private static object sink
  .method private hidebysig static void  MakeGarbage() cil managed noinlining
  {
    .maxstack  2
    .locals init (int32 V_0,
             bool V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.0
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_0018

    IL_0005:  ldc.i4     0x3e8
    IL_000a:  newarr     [System.Runtime]System.Byte
    IL_000f:  stsfld     object Program::sink
    IL_0014:  ldloc.0
    IL_0015:  ldc.i4.1
    IL_0016:  add
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  ldc.i4     0x3e8
    IL_001e:  clt
    IL_0020:  stloc.1
    IL_0021:  ldloc.1
    IL_0022:  brtrue.s   IL_0005

    IL_0024:  ldnull
    IL_0025:  stsfld     object Program::sink
    IL_002a:  ret
  } // end of method Program::MakeGarbage

  .method private hidebysig static void  Compact() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.2
    IL_0001:  ldc.i4.1
    IL_0002:  ldc.i4.1
    IL_0003:  ldc.i4.1
    IL_0004:  call       void [System.Runtime]System.GC::Collect(int32,
                                                                 [System.Runtime]System.GCCollectionMode,
                                                                 bool,
                                                                 bool)
    IL_0009:  nop
    IL_000a:  ret
  } // end of method Program::Compact

  .method private hidebysig static native int 
          AddressOf(object o) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarga.s   o
    IL_0002:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<object,native int>(!!0&)
    IL_0007:  ldind.i
    IL_0008:  ret
  } // end of method Program::AddressOf

  .method private hidebysig static !!T  Fresh<T>([System.Runtime]System.Func`1<!!T> make) cil managed
  {
    .maxstack  1
    .locals init (!!T V_0)
    IL_0000:  nop
    IL_0001:  call       void Program::MakeGarbage()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  callvirt   instance !0 [System.Runtime]System.Func`1<!!T>::Invoke()
    IL_000d:  stloc.0
    IL_000e:  br.s       IL_0010

    IL_0010:  ldloc.0
    IL_0011:  ret
  } // end of method Program::Fresh

  .method private hidebysig static void  Probe(string what,
                                               object target,
                                               void* pointer) cil managed
  {
    .maxstack  3
    .locals init (native int V_0,
             bool V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  nop
    IL_0001:  ldarg.1
    IL_0002:  call       native int Program::AddressOf(object)
    IL_0007:  stloc.0
    IL_0008:  call       void Program::Compact()
    IL_000d:  nop
    IL_000e:  ldarg.1
    IL_000f:  call       native int Program::AddressOf(object)
    IL_0014:  ldloc.0
    IL_0015:  ceq
    IL_0017:  ldc.i4.0
    IL_0018:  ceq
    IL_001a:  stloc.1
    IL_001b:  ldloca.s   V_2
    IL_001d:  ldc.i4.s   22
    IL_001f:  ldc.i4.3
    IL_0020:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0025:  ldloca.s   V_2
    IL_0027:  ldarg.0
    IL_0028:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
    IL_002d:  nop
    IL_002e:  ldloca.s   V_2
    IL_0030:  ldstr      ": moved "
    IL_0035:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_003a:  nop
    IL_003b:  ldloca.s   V_2
    IL_003d:  ldloc.1
    IL_003e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0043:  nop
    IL_0044:  ldloca.s   V_2
    IL_0046:  ldstr      ", pointer at +"
    IL_004b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0050:  nop
    IL_0051:  ldloca.s   V_2
    IL_0053:  ldarg.2
    IL_0054:  ldloc.0
    IL_0055:  sub
    IL_0056:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0)
    IL_005b:  nop
    IL_005c:  ldloca.s   V_2
    IL_005e:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0063:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0068:  nop
    IL_0069:  ret
  } // end of method Program::Probe

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (int32[] V_0,
             int32[0...,0...] V_1,
             string V_2,
             int32* V_3,
             int32* V_4,
             int32[] pinned V_5,
             int32* V_6,
             int32& pinned V_7,
             int32* V_8,
             int32[0...,0...] pinned V_9,
             char* V_10,
             char& pinned V_11,
             int32* V_12,
             int32& pinned V_13,
             [System.Runtime]System.Span`1<int32> V_14,
             int32* V_15,
             int32* V_16,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_17,
             int32* V_18,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_19,
             int32* V_20,
             int32& pinned V_21,
             [System.Runtime]System.Span`1<int32> V_22,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_23,
             char* V_24,
             char& pinned V_25,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_26)
    IL_0000:  nop
    IL_0001:  ldsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__6_0'
    IL_0006:  dup
    IL_0007:  brtrue.s   IL_0020

    IL_0009:  pop
    IL_000a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_000f:  ldftn      instance int32[] Program/'<>c'::'<Main>b__6_0'()
    IL_0015:  newobj     instance void [System.Runtime]System.Func`1<int32[]>::.ctor(object,
                                                                                     native int)
    IL_001a:  dup
    IL_001b:  stsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__6_0'
    IL_0020:  call       !!0 Program::Fresh<int32[]>([System.Runtime]System.Func`1<!!0>)
    IL_0025:  stloc.0
    IL_0026:  ldloc.0
    IL_0027:  dup
    IL_0028:  stloc.s    V_5
    IL_002a:  brfalse.s  IL_0032

    IL_002c:  ldloc.s    V_5
    IL_002e:  ldlen
    IL_002f:  conv.i4
    IL_0030:  brtrue.s   IL_0038

    IL_0032:  ldc.i4.0
    IL_0033:  conv.u
    IL_0034:  stloc.s    V_4
    IL_0036:  br.s       IL_0043

    IL_0038:  ldloc.s    V_5
    IL_003a:  ldc.i4.0
    IL_003b:  ldelema    [System.Runtime]System.Int32
    IL_0040:  conv.u
    IL_0041:  stloc.s    V_4
    IL_0043:  ldstr      "array"
    IL_0048:  ldloc.0
    IL_0049:  ldloc.s    V_4
    IL_004b:  call       void Program::Probe(string,
                                             object,
                                             void*)
    IL_0050:  nop
    IL_0051:  ldnull
    IL_0052:  stloc.s    V_5
    IL_0054:  ldsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__6_1'
    IL_0059:  dup
    IL_005a:  brtrue.s   IL_0073

    IL_005c:  pop
    IL_005d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0062:  ldftn      instance int32[] Program/'<>c'::'<Main>b__6_1'()
    IL_0068:  newobj     instance void [System.Runtime]System.Func`1<int32[]>::.ctor(object,
                                                                                     native int)
    IL_006d:  dup
    IL_006e:  stsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__6_1'
    IL_0073:  call       !!0 Program::Fresh<int32[]>([System.Runtime]System.Func`1<!!0>)
    IL_0078:  stloc.0
    IL_0079:  ldloc.0
    IL_007a:  ldc.i4.7
    IL_007b:  ldelema    [System.Runtime]System.Int32
    IL_0080:  stloc.s    V_7
    IL_0082:  ldloc.s    V_7
    IL_0084:  conv.u
    IL_0085:  stloc.s    V_6
    IL_0087:  ldstr      "last element"
    IL_008c:  ldloc.0
    IL_008d:  ldloc.s    V_6
    IL_008f:  call       void Program::Probe(string,
                                             object,
                                             void*)
    IL_0094:  nop
    IL_0095:  ldc.i4.0
    IL_0096:  conv.u
    IL_0097:  stloc.s    V_7
    IL_0099:  ldsfld     [System.Runtime]System.Func`1<int32[0...,0...]> Program/'<>c'::'<>9__6_2'
    IL_009e:  dup
    IL_009f:  brtrue.s   IL_00b8

    IL_00a1:  pop
    IL_00a2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00a7:  ldftn      instance int32[0...,0...] Program/'<>c'::'<Main>b__6_2'()
    IL_00ad:  newobj     instance void [System.Runtime]System.Func`1<int32[0...,0...]>::.ctor(object,
                                                                                              native int)
    IL_00b2:  dup
    IL_00b3:  stsfld     [System.Runtime]System.Func`1<int32[0...,0...]> Program/'<>c'::'<>9__6_2'
    IL_00b8:  call       !!0 Program::Fresh<int32[0...,0...]>([System.Runtime]System.Func`1<!!0>)
    IL_00bd:  stloc.1
    IL_00be:  ldloc.1
    IL_00bf:  dup
    IL_00c0:  stloc.s    V_9
    IL_00c2:  brfalse.s  IL_00cd

    IL_00c4:  ldloc.s    V_9
    IL_00c6:  callvirt   instance int32 [System.Runtime]System.Array::get_Length()
    IL_00cb:  brtrue.s   IL_00d3

    IL_00cd:  ldc.i4.0
    IL_00ce:  conv.u
    IL_00cf:  stloc.s    V_8
    IL_00d1:  br.s       IL_00df

    IL_00d3:  ldloc.s    V_9
    IL_00d5:  ldc.i4.0
    IL_00d6:  ldc.i4.0
    IL_00d7:  call       instance int32& int32[0...,0...]::Address(int32,
                                                                   int32)
    IL_00dc:  conv.u
    IL_00dd:  stloc.s    V_8
    IL_00df:  ldstr      "two-dimensional array"
    IL_00e4:  ldloc.1
    IL_00e5:  ldloc.s    V_8
    IL_00e7:  call       void Program::Probe(string,
                                             object,
                                             void*)
    IL_00ec:  nop
    IL_00ed:  ldnull
    IL_00ee:  stloc.s    V_9
    IL_00f0:  ldsfld     [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__6_3'
    IL_00f5:  dup
    IL_00f6:  brtrue.s   IL_010f

    IL_00f8:  pop
    IL_00f9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00fe:  ldftn      instance string Program/'<>c'::'<Main>b__6_3'()
    IL_0104:  newobj     instance void [System.Runtime]System.Func`1<string>::.ctor(object,
                                                                                    native int)
    IL_0109:  dup
    IL_010a:  stsfld     [System.Runtime]System.Func`1<string> Program/'<>c'::'<>9__6_3'
    IL_010f:  call       !!0 Program::Fresh<string>([System.Runtime]System.Func`1<!!0>)
    IL_0114:  stloc.2
    IL_0115:  ldloc.2
    IL_0116:  brtrue.s   IL_011c

    IL_0118:  ldc.i4.0
    IL_0119:  conv.u
    IL_011a:  br.s       IL_0127

    IL_011c:  ldloc.2
    IL_011d:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0122:  stloc.s    V_11
    IL_0124:  ldloc.s    V_11
    IL_0126:  conv.u
    IL_0127:  stloc.s    V_10
    IL_0129:  ldstr      "string"
    IL_012e:  ldloc.2
    IL_012f:  ldloc.s    V_10
    IL_0131:  call       void Program::Probe(string,
                                             object,
                                             void*)
    IL_0136:  nop
    IL_0137:  ldc.i4.0
    IL_0138:  conv.u
    IL_0139:  stloc.s    V_11
    IL_013b:  ldsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__6_4'
    IL_0140:  dup
    IL_0141:  brtrue.s   IL_015a

    IL_0143:  pop
    IL_0144:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0149:  ldftn      instance int32[] Program/'<>c'::'<Main>b__6_4'()
    IL_014f:  newobj     instance void [System.Runtime]System.Func`1<int32[]>::.ctor(object,
                                                                                     native int)
    IL_0154:  dup
    IL_0155:  stsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__6_4'
    IL_015a:  call       !!0 Program::Fresh<int32[]>([System.Runtime]System.Func`1<!!0>)
    IL_015f:  stloc.0
    IL_0160:  ldloc.0
    IL_0161:  ldc.i4.3
    IL_0162:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[],
                                                                                                                  int32)
    IL_0167:  stloc.s    V_14
    IL_0169:  ldloca.s   V_14
    IL_016b:  call       instance !0& [System.Runtime]System.Span`1<int32>::GetPinnableReference()
    IL_0170:  stloc.s    V_13
    IL_0172:  ldloc.s    V_13
    IL_0174:  conv.u
    IL_0175:  stloc.s    V_12
    IL_0177:  ldstr      "span"
    IL_017c:  ldloc.0
    IL_017d:  ldloc.s    V_12
    IL_017f:  call       void Program::Probe(string,
                                             object,
                                             void*)
    IL_0184:  nop
    IL_0185:  ldc.i4.0
    IL_0186:  conv.u
    IL_0187:  stloc.s    V_13
    IL_0189:  ldsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__6_5'
    IL_018e:  dup
    IL_018f:  brtrue.s   IL_01a8

    IL_0191:  pop
    IL_0192:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0197:  ldftn      instance int32[] Program/'<>c'::'<Main>b__6_5'()
    IL_019d:  newobj     instance void [System.Runtime]System.Func`1<int32[]>::.ctor(object,
                                                                                     native int)
    IL_01a2:  dup
    IL_01a3:  stsfld     [System.Runtime]System.Func`1<int32[]> Program/'<>c'::'<>9__6_5'
    IL_01a8:  call       !!0 Program::Fresh<int32[]>([System.Runtime]System.Func`1<!!0>)
    IL_01ad:  stloc.0
    IL_01ae:  ldloc.0
    IL_01af:  dup
    IL_01b0:  stloc.s    V_5
    IL_01b2:  brfalse.s  IL_01ba

    IL_01b4:  ldloc.s    V_5
    IL_01b6:  ldlen
    IL_01b7:  conv.i4
    IL_01b8:  brtrue.s   IL_01c0

    IL_01ba:  ldc.i4.0
    IL_01bb:  conv.u
    IL_01bc:  stloc.s    V_15
    IL_01be:  br.s       IL_01cb

    IL_01c0:  ldloc.s    V_5
    IL_01c2:  ldc.i4.0
    IL_01c3:  ldelema    [System.Runtime]System.Int32
    IL_01c8:  conv.u
    IL_01c9:  stloc.s    V_15
    IL_01cb:  ldloc.s    V_15
    IL_01cd:  stloc.3
    IL_01ce:  ldnull
    IL_01cf:  stloc.s    V_5
    IL_01d1:  ldstr      "after the block"
    IL_01d6:  ldloc.0
    IL_01d7:  ldloc.3
    IL_01d8:  call       void Program::Probe(string,
                                             object,
                                             void*)
    IL_01dd:  nop
    IL_01de:  ldnull
    IL_01df:  stloc.0
    IL_01e0:  ldloc.0
    IL_01e1:  dup
    IL_01e2:  stloc.s    V_5
    IL_01e4:  brfalse.s  IL_01ec

    IL_01e6:  ldloc.s    V_5
    IL_01e8:  ldlen
    IL_01e9:  conv.i4
    IL_01ea:  brtrue.s   IL_01f2

    IL_01ec:  ldc.i4.0
    IL_01ed:  conv.u
    IL_01ee:  stloc.s    V_16
    IL_01f0:  br.s       IL_01fd

    IL_01f2:  ldloc.s    V_5
    IL_01f4:  ldc.i4.0
    IL_01f5:  ldelema    [System.Runtime]System.Int32
    IL_01fa:  conv.u
    IL_01fb:  stloc.s    V_16
    IL_01fd:  ldloca.s   V_17
    IL_01ff:  ldc.i4.s   23
    IL_0201:  ldc.i4.1
    IL_0202:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0207:  ldloca.s   V_17
    IL_0209:  ldstr      "null array gives null: "
    IL_020e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0213:  nop
    IL_0214:  ldloca.s   V_17
    IL_0216:  ldloc.s    V_16
    IL_0218:  ldc.i4.0
    IL_0219:  conv.u
    IL_021a:  ceq
    IL_021c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0221:  nop
    IL_0222:  ldloca.s   V_17
    IL_0224:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0229:  call       void [System.Console]System.Console::WriteLine(string)
    IL_022e:  nop
    IL_022f:  ldnull
    IL_0230:  stloc.s    V_5
    IL_0232:  ldc.i4.0
    IL_0233:  newarr     [System.Runtime]System.Int32
    IL_0238:  dup
    IL_0239:  stloc.s    V_5
    IL_023b:  brfalse.s  IL_0243

    IL_023d:  ldloc.s    V_5
    IL_023f:  ldlen
    IL_0240:  conv.i4
    IL_0241:  brtrue.s   IL_0249

    IL_0243:  ldc.i4.0
    IL_0244:  conv.u
    IL_0245:  stloc.s    V_18
    IL_0247:  br.s       IL_0254

    IL_0249:  ldloc.s    V_5
    IL_024b:  ldc.i4.0
    IL_024c:  ldelema    [System.Runtime]System.Int32
    IL_0251:  conv.u
    IL_0252:  stloc.s    V_18
    IL_0254:  ldloca.s   V_19
    IL_0256:  ldc.i4.s   24
    IL_0258:  ldc.i4.1
    IL_0259:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_025e:  ldloca.s   V_19
    IL_0260:  ldstr      "empty array gives null: "
    IL_0265:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_026a:  nop
    IL_026b:  ldloca.s   V_19
    IL_026d:  ldloc.s    V_18
    IL_026f:  ldc.i4.0
    IL_0270:  conv.u
    IL_0271:  ceq
    IL_0273:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0278:  nop
    IL_0279:  ldloca.s   V_19
    IL_027b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0280:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0285:  nop
    IL_0286:  ldnull
    IL_0287:  stloc.s    V_5
    IL_0289:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::get_Empty()
    IL_028e:  stloc.s    V_22
    IL_0290:  ldloca.s   V_22
    IL_0292:  call       instance !0& [System.Runtime]System.Span`1<int32>::GetPinnableReference()
    IL_0297:  stloc.s    V_21
    IL_0299:  ldloc.s    V_21
    IL_029b:  conv.u
    IL_029c:  stloc.s    V_20
    IL_029e:  ldloca.s   V_23
    IL_02a0:  ldc.i4.s   23
    IL_02a2:  ldc.i4.1
    IL_02a3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_02a8:  ldloca.s   V_23
    IL_02aa:  ldstr      "empty span gives null: "
    IL_02af:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02b4:  nop
    IL_02b5:  ldloca.s   V_23
    IL_02b7:  ldloc.s    V_20
    IL_02b9:  ldc.i4.0
    IL_02ba:  conv.u
    IL_02bb:  ceq
    IL_02bd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_02c2:  nop
    IL_02c3:  ldloca.s   V_23
    IL_02c5:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_02ca:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02cf:  nop
    IL_02d0:  ldc.i4.0
    IL_02d1:  conv.u
    IL_02d2:  stloc.s    V_21
    IL_02d4:  ldstr      ""
    IL_02d9:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_02de:  stloc.s    V_25
    IL_02e0:  ldloc.s    V_25
    IL_02e2:  conv.u
    IL_02e3:  stloc.s    V_24
    IL_02e5:  ldloca.s   V_26
    IL_02e7:  ldc.i4.s   38
    IL_02e9:  ldc.i4.2
    IL_02ea:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_02ef:  ldloca.s   V_26
    IL_02f1:  ldstr      "empty string gives null: "
    IL_02f6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02fb:  nop
    IL_02fc:  ldloca.s   V_26
    IL_02fe:  ldloc.s    V_24
    IL_0300:  ldc.i4.0
    IL_0301:  conv.u
    IL_0302:  ceq
    IL_0304:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
    IL_0309:  nop
    IL_030a:  ldloca.s   V_26
    IL_030c:  ldstr      ", first char "
    IL_0311:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0316:  nop
    IL_0317:  ldloca.s   V_26
    IL_0319:  ldloc.s    V_24
    IL_031b:  ldind.u2
    IL_031c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0321:  nop
    IL_0322:  ldloca.s   V_26
    IL_0324:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0329:  call       void [System.Console]System.Console::WriteLine(string)
    IL_032e:  nop
    IL_032f:  ldc.i4.0
    IL_0330:  conv.u
    IL_0331:  stloc.s    V_25
    IL_0333:  ret
  } // end of method Program::Main

} // end of class Program



