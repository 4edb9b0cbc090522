// Generated from wide-numbers.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.Numerics
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'wide-numbers'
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
.module 'wide-numbers.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private auto ansi beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> '<>9__0_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_4'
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

    .method assembly hidebysig instance [System.Runtime.Numerics]System.Numerics.BigInteger 
            '<<Main>$>b__0_0'([System.Runtime.Numerics]System.Numerics.BigInteger product,
                              int32 n) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
      IL_0007:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Multiply([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_000c:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "1x"
      IL_0005:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Parse(string)
      IL_000a:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
      IL_000f:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     (00 00 00 00 00 00 F8 FF)
      IL_0009:  newobj     instance void [System.Runtime.Numerics]System.Numerics.BigInteger::.ctor(float64)
      IL_000e:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
      IL_0013:  ret
    } // end of method '<>c'::'<<Main>$>b__0_3'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
      IL_0006:  ldc.i4.m1
      IL_0007:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Pow([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                        int32)
      IL_000c:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
      IL_0011:  ret
    } // end of method '<>c'::'<<Main>$>b__0_4'

    .method assembly hidebysig instance !!T 
            '<<Main>$>b__0_11'<([System.Runtime]System.Numerics.INumber`1<!!T>) T>(!!T sum,
                                                                                   !!T item) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  constrained. !!T
      IL_0008:  call       !2 [System.Runtime]System.Numerics.IAdditionOperators`3<!!T,!!T,!!T>::op_Addition(!0,
                                                                                                             !1)
      IL_000d:  ret
    } // end of method '<>c'::'<<Main>$>b__0_11'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime.Numerics]System.Numerics.BigInteger prime
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c__DisplayClass0_0'::.ctor

    .method assembly hidebysig instance object 
            '<<Main>$>b__2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
      IL_0006:  ldc.i4.0
      IL_0007:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
      IL_000c:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Division([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_0011:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
      IL_0016:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__2'

  } // end of class '<>c__DisplayClass0_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime.Numerics]System.Numerics.BigInteger x
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c__DisplayClass0_1'::.ctor

    .method assembly hidebysig instance object 
            '<<Main>$>b__8'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
      IL_0006:  call       int64 [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_000b:  box        [System.Runtime]System.Int64
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__8'

    .method assembly hidebysig instance object 
            '<<Main>$>b__9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
      IL_0006:  call       uint8 [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_000b:  box        [System.Runtime]System.Byte
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__9'

    .method assembly hidebysig instance object 
            '<<Main>$>b__10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
      IL_0006:  call       [System.Runtime]System.Decimal [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime.Numerics]System.Numerics.BigInteger)
      IL_000b:  box        [System.Runtime]System.Decimal
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__10'

  } // end of class '<>c__DisplayClass0_1'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    .maxstack  8
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             uint32 V_1,
             uint8[] V_2,
             [System.Runtime.Numerics]System.Numerics.BigInteger V_3,
             [System.Runtime.Numerics]System.Numerics.BigInteger[] V_4,
             [System.Runtime.Numerics]System.Numerics.Complex V_5,
             [System.Runtime.Numerics]System.Numerics.Complex V_6,
             int32 V_7,
             [System.Runtime]System.Half V_8,
             string V_9,
             int32 V_10,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_11,
             char V_12,
             bool V_13,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_14,
             [System.Runtime]System.Half V_15,
             [System.Runtime.Numerics]System.Numerics.BigInteger[] V_16,
             int32 V_17,
             class Program/'<>c__DisplayClass0_1' V_18,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_19,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_20,
             float64 V_21,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_22,
             [System.Runtime.Numerics]System.Numerics.BigInteger V_23,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_24,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_25)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.1
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.s    V_7
    IL_000b:  br         IL_00d7

    IL_0010:  nop
    IL_0011:  ldloc.s    V_7
    IL_0013:  conv.u2
    IL_0014:  call       [System.Runtime]System.Half [System.Runtime]System.BitConverter::UInt16BitsToHalf(uint16)
    IL_0019:  stloc.s    V_8
    IL_001b:  nop
    IL_001c:  ldloca.s   V_11
    IL_001e:  ldc.i4.3
    IL_001f:  ldc.i4.4
    IL_0020:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0025:  ldloca.s   V_11
    IL_0027:  ldloc.s    V_8
    IL_0029:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0)
    IL_002e:  nop
    IL_002f:  ldloca.s   V_11
    IL_0031:  ldstr      " "
    IL_0036:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_003b:  nop
    IL_003c:  ldloca.s   V_11
    IL_003e:  ldloc.s    V_8
    IL_0040:  call       float32 [System.Runtime]System.Half::op_Explicit([System.Runtime]System.Half)
    IL_0045:  conv.r4
    IL_0046:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_004b:  nop
    IL_004c:  ldloca.s   V_11
    IL_004e:  ldstr      " "
    IL_0053:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0058:  nop
    IL_0059:  ldloca.s   V_11
    IL_005b:  ldloca.s   V_8
    IL_005d:  constrained. [System.Runtime]System.Half
    IL_0063:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0068:  call       [System.Runtime]System.Half [System.Runtime]System.Half::Parse(string)
    IL_006d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0)
    IL_0072:  nop
    IL_0073:  ldloca.s   V_11
    IL_0075:  ldstr      " "
    IL_007a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_007f:  nop
    IL_0080:  ldloca.s   V_11
    IL_0082:  ldloc.s    V_8
    IL_0084:  ldc.r8     1.1
    IL_008d:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_0092:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Multiply([System.Runtime]System.Half,
                                                                                              [System.Runtime]System.Half)
    IL_0097:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0)
    IL_009c:  nop
    IL_009d:  ldloca.s   V_11
    IL_009f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00a4:  stloc.s    V_9
    IL_00a6:  ldc.i4.0
    IL_00a7:  stloc.s    V_10
    IL_00a9:  br.s       IL_00c4

    IL_00ab:  ldloc.s    V_9
    IL_00ad:  ldloc.s    V_10
    IL_00af:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
    IL_00b4:  stloc.s    V_12
    IL_00b6:  ldloc.1
    IL_00b7:  ldc.i4.s   31
    IL_00b9:  mul
    IL_00ba:  ldloc.s    V_12
    IL_00bc:  add
    IL_00bd:  stloc.1
    IL_00be:  ldloc.s    V_10
    IL_00c0:  ldc.i4.1
    IL_00c1:  add
    IL_00c2:  stloc.s    V_10
    IL_00c4:  ldloc.s    V_10
    IL_00c6:  ldloc.s    V_9
    IL_00c8:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_00cd:  blt.s      IL_00ab

    IL_00cf:  nop
    IL_00d0:  ldloc.s    V_7
    IL_00d2:  ldc.i4.s   61
    IL_00d4:  add
    IL_00d5:  stloc.s    V_7
    IL_00d7:  ldloc.s    V_7
    IL_00d9:  ldc.i4     0xffff
    IL_00de:  cgt
    IL_00e0:  ldc.i4.0
    IL_00e1:  ceq
    IL_00e3:  stloc.s    V_13
    IL_00e5:  ldloc.s    V_13
    IL_00e7:  brtrue     IL_0010

    IL_00ec:  ldc.i4.8
    IL_00ed:  newarr     [System.Runtime]System.Object
    IL_00f2:  dup
    IL_00f3:  ldc.i4.0
    IL_00f4:  ldloc.1
    IL_00f5:  box        [System.Runtime]System.UInt32
    IL_00fa:  stelem.ref
    IL_00fb:  dup
    IL_00fc:  ldc.i4.1
    IL_00fd:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_MaxValue()
    IL_0102:  box        [System.Runtime]System.Half
    IL_0107:  stelem.ref
    IL_0108:  dup
    IL_0109:  ldc.i4.2
    IL_010a:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_Epsilon()
    IL_010f:  box        [System.Runtime]System.Half
    IL_0114:  stelem.ref
    IL_0115:  dup
    IL_0116:  ldc.i4.3
    IL_0117:  ldc.i4     0xfff0
    IL_011c:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_0121:  box        [System.Runtime]System.Half
    IL_0126:  stelem.ref
    IL_0127:  dup
    IL_0128:  ldc.i4.4
    IL_0129:  ldc.i4     0x801
    IL_012e:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_0133:  box        [System.Runtime]System.Half
    IL_0138:  stelem.ref
    IL_0139:  dup
    IL_013a:  ldc.i4.5
    IL_013b:  ldc.r8     0.1
    IL_0144:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_0149:  box        [System.Runtime]System.Half
    IL_014e:  stelem.ref
    IL_014f:  dup
    IL_0150:  ldc.i4.6
    IL_0151:  ldc.r8     -7.9
    IL_015a:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_015f:  call       int32 [System.Runtime]System.Half::op_Explicit([System.Runtime]System.Half)
    IL_0164:  box        [System.Runtime]System.Int32
    IL_0169:  stelem.ref
    IL_016a:  dup
    IL_016b:  ldc.i4.7
    IL_016c:  ldc.i4     0x400
    IL_0171:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_0176:  ldc.i4.3
    IL_0177:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_017c:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Division([System.Runtime]System.Half,
                                                                                              [System.Runtime]System.Half)
    IL_0181:  box        [System.Runtime]System.Half
    IL_0186:  stelem.ref
    IL_0187:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_018c:  nop
    IL_018d:  ldc.i4.3
    IL_018e:  newarr     [System.Runtime]System.Object
    IL_0193:  dup
    IL_0194:  ldc.i4.0
    IL_0195:  ldloca.s   V_14
    IL_0197:  ldc.i4.3
    IL_0198:  ldc.i4.4
    IL_0199:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_019e:  ldloca.s   V_14
    IL_01a0:  ldc.r8     1234.5
    IL_01a9:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_01ae:  ldstr      "N2"
    IL_01b3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0,
                                                                                                                                                                      string)
    IL_01b8:  nop
    IL_01b9:  ldloca.s   V_14
    IL_01bb:  ldstr      " "
    IL_01c0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01c5:  nop
    IL_01c6:  ldloca.s   V_14
    IL_01c8:  ldc.r8     0.1
    IL_01d1:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_01d6:  ldstr      "E3"
    IL_01db:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0,
                                                                                                                                                                      string)
    IL_01e0:  nop
    IL_01e1:  ldloca.s   V_14
    IL_01e3:  ldstr      " "
    IL_01e8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01ed:  nop
    IL_01ee:  ldloca.s   V_14
    IL_01f0:  ldc.r8     0.1
    IL_01f9:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_01fe:  ldstr      "0.#######"
    IL_0203:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0,
                                                                                                                                                                      string)
    IL_0208:  nop
    IL_0209:  ldloca.s   V_14
    IL_020b:  ldstr      " "
    IL_0210:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0215:  nop
    IL_0216:  ldloca.s   V_14
    IL_0218:  ldc.r8     0.1
    IL_0221:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_0226:  ldstr      "G8"
    IL_022b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0,
                                                                                                                                                                      string)
    IL_0230:  nop
    IL_0231:  ldloca.s   V_14
    IL_0233:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0238:  stelem.ref
    IL_0239:  dup
    IL_023a:  ldc.i4.1
    IL_023b:  ldc.r8     0.1
    IL_0244:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_0249:  call       [System.Runtime]System.Decimal [System.Runtime]System.Half::op_Explicit([System.Runtime]System.Half)
    IL_024e:  box        [System.Runtime]System.Decimal
    IL_0253:  stelem.ref
    IL_0254:  dup
    IL_0255:  ldc.i4.2
    IL_0256:  call       [System.Runtime]System.Int128 [System.Runtime]System.Int128::get_MaxValue()
    IL_025b:  call       [System.Runtime]System.Half [System.Runtime]System.Int128::op_Explicit([System.Runtime]System.Int128)
    IL_0260:  box        [System.Runtime]System.Half
    IL_0265:  stelem.ref
    IL_0266:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_026b:  nop
    IL_026c:  ldc.i4.2
    IL_026d:  newarr     [System.Runtime]System.Byte
    IL_0272:  stloc.2
    IL_0273:  ldloc.2
    IL_0274:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0279:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_Pi()
    IL_027e:  call       void [System.Memory]System.Buffers.Binary.BinaryPrimitives::WriteHalfBigEndian([System.Runtime]System.Span`1<uint8>,
                                                                                                        [System.Runtime]System.Half)
    IL_0283:  nop
    IL_0284:  ldc.i4.4
    IL_0285:  newarr     [System.Runtime]System.Object
    IL_028a:  dup
    IL_028b:  ldc.i4.0
    IL_028c:  ldloc.2
    IL_028d:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_0292:  stelem.ref
    IL_0293:  dup
    IL_0294:  ldc.i4.1
    IL_0295:  ldloc.2
    IL_0296:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_029b:  call       [System.Runtime]System.Half [System.Runtime]System.BitConverter::ToHalf([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_02a0:  box        [System.Runtime]System.Half
    IL_02a5:  stelem.ref
    IL_02a6:  dup
    IL_02a7:  ldc.i4.2
    IL_02a8:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_Epsilon()
    IL_02ad:  call       bool [System.Runtime]System.Half::IsSubnormal([System.Runtime]System.Half)
    IL_02b2:  box        [System.Runtime]System.Boolean
    IL_02b7:  stelem.ref
    IL_02b8:  dup
    IL_02b9:  ldc.i4.3
    IL_02ba:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_NaN()
    IL_02bf:  stloc.s    V_15
    IL_02c1:  ldloca.s   V_15
    IL_02c3:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_NaN()
    IL_02c8:  call       instance bool [System.Runtime]System.Half::Equals([System.Runtime]System.Half)
    IL_02cd:  box        [System.Runtime]System.Boolean
    IL_02d2:  stelem.ref
    IL_02d3:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_02d8:  nop
    IL_02d9:  ldc.i4.1
    IL_02da:  ldc.i4.s   30
    IL_02dc:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_02e1:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::get_One()
    IL_02e6:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Program/'<>c'::'<>9__0_0'
    IL_02eb:  dup
    IL_02ec:  brtrue.s   IL_0305

    IL_02ee:  pop
    IL_02ef:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02f4:  ldftn      instance [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c'::'<<Main>$>b__0_0'([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                       int32)
    IL_02fa:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger>::.ctor(object,
                                                                                                                                                                                           native int)
    IL_02ff:  dup
    IL_0300:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Program/'<>c'::'<>9__0_0'
    IL_0305:  call       !!1 [System.Linq]System.Linq.Enumerable::Aggregate<int32,[System.Runtime.Numerics]System.Numerics.BigInteger>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                       !!1,
                                                                                                                                       [System.Runtime]System.Func`3<!!1,!!0,!!1>)
    IL_030a:  stloc.3
    IL_030b:  ldloc.0
    IL_030c:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::get_One()
    IL_0311:  ldc.i4.s   127
    IL_0313:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_LeftShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               int32)
    IL_0318:  ldc.i4.1
    IL_0319:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_031e:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Subtraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0323:  stfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_0328:  ldc.i4.4
    IL_0329:  newarr     [System.Runtime]System.Object
    IL_032e:  dup
    IL_032f:  ldc.i4.0
    IL_0330:  ldloc.3
    IL_0331:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0336:  stelem.ref
    IL_0337:  dup
    IL_0338:  ldc.i4.1
    IL_0339:  ldc.i4.s   -3
    IL_033b:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0340:  ldc.i4.s   77
    IL_0342:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Pow([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                      int32)
    IL_0347:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_034c:  stelem.ref
    IL_034d:  dup
    IL_034e:  ldc.i4.2
    IL_034f:  ldc.i4.s   -5
    IL_0351:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0356:  ldloc.0
    IL_0357:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_035c:  ldc.i4.2
    IL_035d:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0362:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Subtraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0367:  ldloc.0
    IL_0368:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_036d:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::ModPow([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                         [System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                         [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0372:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0377:  stelem.ref
    IL_0378:  dup
    IL_0379:  ldc.i4.3
    IL_037a:  ldloc.3
    IL_037b:  ldc.i8     0xffffff0000000000
    IL_0384:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_0389:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::GreatestCommonDivisor([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                        [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_038e:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0393:  stelem.ref
    IL_0394:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0399:  nop
    IL_039a:  ldc.i4.s   13
    IL_039c:  newarr     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03a1:  dup
    IL_03a2:  ldc.i4.0
    IL_03a3:  ldc.i4.0
    IL_03a4:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03a9:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03ae:  dup
    IL_03af:  ldc.i4.1
    IL_03b0:  ldc.i4.1
    IL_03b1:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03b6:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03bb:  dup
    IL_03bc:  ldc.i4.2
    IL_03bd:  ldc.i4.m1
    IL_03be:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03c3:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03c8:  dup
    IL_03c9:  ldc.i4.3
    IL_03ca:  ldc.i4.s   127
    IL_03cc:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03d1:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03d6:  dup
    IL_03d7:  ldc.i4.4
    IL_03d8:  ldc.i4     0x80
    IL_03dd:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03e2:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03e7:  dup
    IL_03e8:  ldc.i4.5
    IL_03e9:  ldc.i4.s   -128
    IL_03eb:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03f0:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03f5:  dup
    IL_03f6:  ldc.i4.6
    IL_03f7:  ldc.i4     0xffffff7f
    IL_03fc:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0401:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0406:  dup
    IL_0407:  ldc.i4.7
    IL_0408:  ldc.i4     0x80000000
    IL_040d:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0412:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0417:  dup
    IL_0418:  ldc.i4.8
    IL_0419:  ldc.i8     0x7fffffffffffffff
    IL_0422:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_0427:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_042c:  dup
    IL_042d:  ldc.i4.s   9
    IL_042f:  ldc.i8     0x8000000000000000
    IL_0438:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_043d:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0442:  dup
    IL_0443:  ldc.i4.s   10
    IL_0445:  ldc.i4.m1
    IL_0446:  conv.i8
    IL_0447:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(uint64)
    IL_044c:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0451:  dup
    IL_0452:  ldc.i4.s   11
    IL_0454:  ldloc.3
    IL_0455:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_UnaryNegation([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_045a:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_045f:  dup
    IL_0460:  ldc.i4.s   12
    IL_0462:  ldloc.0
    IL_0463:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_0468:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_046d:  stloc.s    V_4
    IL_046f:  nop
    IL_0470:  ldloc.s    V_4
    IL_0472:  stloc.s    V_16
    IL_0474:  ldc.i4.0
    IL_0475:  stloc.s    V_17
    IL_0477:  br         IL_08a4

    IL_047c:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
    IL_0481:  stloc.s    V_18
    IL_0483:  ldloc.s    V_18
    IL_0485:  ldloc.s    V_16
    IL_0487:  ldloc.s    V_17
    IL_0489:  ldelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_048e:  stfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0493:  nop
    IL_0494:  ldc.i4.1
    IL_0495:  newarr     [System.Runtime]System.Object
    IL_049a:  dup
    IL_049b:  ldc.i4.0
    IL_049c:  ldloca.s   V_19
    IL_049e:  ldc.i4.s   13
    IL_04a0:  ldc.i4.s   14
    IL_04a2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_04a7:  ldloca.s   V_19
    IL_04a9:  ldloc.s    V_18
    IL_04ab:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_04b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_04b5:  nop
    IL_04b6:  ldloca.s   V_19
    IL_04b8:  ldstr      " "
    IL_04bd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_04c2:  nop
    IL_04c3:  ldloca.s   V_19
    IL_04c5:  ldloc.s    V_18
    IL_04c7:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_04cc:  ldstr      "X"
    IL_04d1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_04d6:  nop
    IL_04d7:  ldloca.s   V_19
    IL_04d9:  ldstr      " "
    IL_04de:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_04e3:  nop
    IL_04e4:  ldloca.s   V_19
    IL_04e6:  ldloc.s    V_18
    IL_04e8:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_04ed:  ldstr      "x20"
    IL_04f2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_04f7:  nop
    IL_04f8:  ldloca.s   V_19
    IL_04fa:  ldstr      " "
    IL_04ff:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0504:  nop
    IL_0505:  ldloca.s   V_19
    IL_0507:  ldloc.s    V_18
    IL_0509:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_050e:  ldstr      "D5"
    IL_0513:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_0518:  nop
    IL_0519:  ldloca.s   V_19
    IL_051b:  ldstr      " "
    IL_0520:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0525:  nop
    IL_0526:  ldloca.s   V_19
    IL_0528:  ldloc.s    V_18
    IL_052a:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_052f:  ldstr      "N0"
    IL_0534:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_0539:  nop
    IL_053a:  ldloca.s   V_19
    IL_053c:  ldstr      " "
    IL_0541:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0546:  nop
    IL_0547:  ldloca.s   V_19
    IL_0549:  ldloc.s    V_18
    IL_054b:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0550:  ldstr      "E3"
    IL_0555:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_055a:  nop
    IL_055b:  ldloca.s   V_19
    IL_055d:  ldstr      " "
    IL_0562:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0567:  nop
    IL_0568:  ldloca.s   V_19
    IL_056a:  ldloc.s    V_18
    IL_056c:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0571:  ldstr      "#,0.0"
    IL_0576:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_057b:  nop
    IL_057c:  ldloca.s   V_19
    IL_057e:  ldstr      " "
    IL_0583:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0588:  nop
    IL_0589:  ldloca.s   V_19
    IL_058b:  ldloc.s    V_18
    IL_058d:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0592:  ldc.i4.3
    IL_0593:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_RightShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                int32)
    IL_0598:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_059d:  nop
    IL_059e:  ldloca.s   V_19
    IL_05a0:  ldstr      " "
    IL_05a5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05aa:  nop
    IL_05ab:  ldloca.s   V_19
    IL_05ad:  ldloc.s    V_18
    IL_05af:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_05b4:  ldc.i4.s   33
    IL_05b6:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_LeftShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               int32)
    IL_05bb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_05c0:  nop
    IL_05c1:  ldloca.s   V_19
    IL_05c3:  ldstr      " "
    IL_05c8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05cd:  nop
    IL_05ce:  ldloca.s   V_19
    IL_05d0:  ldloc.s    V_18
    IL_05d2:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_05d7:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_OnesComplement([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_05dc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_05e1:  nop
    IL_05e2:  ldloca.s   V_19
    IL_05e4:  ldstr      " "
    IL_05e9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05ee:  nop
    IL_05ef:  ldloca.s   V_19
    IL_05f1:  ldloc.s    V_18
    IL_05f3:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_05f8:  ldc.i4     0xffffff00
    IL_05fd:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0602:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_BitwiseAnd([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0607:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_060c:  nop
    IL_060d:  ldloca.s   V_19
    IL_060f:  ldstr      " "
    IL_0614:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0619:  nop
    IL_061a:  ldloca.s   V_19
    IL_061c:  ldloc.s    V_18
    IL_061e:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0623:  ldc.i4.5
    IL_0624:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0629:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_BitwiseOr([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_062e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_0633:  nop
    IL_0634:  ldloca.s   V_19
    IL_0636:  ldstr      " "
    IL_063b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0640:  nop
    IL_0641:  ldloca.s   V_19
    IL_0643:  ldloc.s    V_18
    IL_0645:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_064a:  ldloc.0
    IL_064b:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_0650:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_ExclusiveOr([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0655:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_065a:  nop
    IL_065b:  ldloca.s   V_19
    IL_065d:  ldstr      " "
    IL_0662:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0667:  nop
    IL_0668:  ldloca.s   V_19
    IL_066a:  ldloc.s    V_18
    IL_066c:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0671:  ldloc.s    V_18
    IL_0673:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0678:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Multiply([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                              [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_067d:  ldloc.s    V_18
    IL_067f:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0684:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Subtraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0689:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_068e:  nop
    IL_068f:  ldloca.s   V_19
    IL_0691:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0696:  stelem.ref
    IL_0697:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_069c:  nop
    IL_069d:  ldc.i4.s   19
    IL_069f:  newarr     [System.Runtime]System.Object
    IL_06a4:  dup
    IL_06a5:  ldc.i4.0
    IL_06a6:  ldloc.s    V_18
    IL_06a8:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_06ad:  ldc.i4.7
    IL_06ae:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_06b3:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Division([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                              [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_06b8:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_06bd:  stelem.ref
    IL_06be:  dup
    IL_06bf:  ldc.i4.1
    IL_06c0:  ldloc.s    V_18
    IL_06c2:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_06c7:  ldc.i4.s   -7
    IL_06c9:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_06ce:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Modulus([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                             [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_06d3:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_06d8:  stelem.ref
    IL_06d9:  dup
    IL_06da:  ldc.i4.2
    IL_06db:  ldloc.0
    IL_06dc:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_06e1:  ldloc.s    V_18
    IL_06e3:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_06e8:  ldc.i4.1
    IL_06e9:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_06ee:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_BitwiseOr([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_06f3:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Division([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                              [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_06f8:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_06fd:  stelem.ref
    IL_06fe:  dup
    IL_06ff:  ldc.i4.3
    IL_0700:  ldloc.s    V_18
    IL_0702:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0707:  call       instance int64 [System.Runtime.Numerics]System.Numerics.BigInteger::GetBitLength()
    IL_070c:  box        [System.Runtime]System.Int64
    IL_0711:  stelem.ref
    IL_0712:  dup
    IL_0713:  ldc.i4.4
    IL_0714:  ldloc.s    V_18
    IL_0716:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_071b:  call       instance bool [System.Runtime.Numerics]System.Numerics.BigInteger::get_IsPowerOfTwo()
    IL_0720:  box        [System.Runtime]System.Boolean
    IL_0725:  stelem.ref
    IL_0726:  dup
    IL_0727:  ldc.i4.5
    IL_0728:  ldloc.s    V_18
    IL_072a:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_072f:  call       instance int32 [System.Runtime.Numerics]System.Numerics.BigInteger::get_Sign()
    IL_0734:  box        [System.Runtime]System.Int32
    IL_0739:  stelem.ref
    IL_073a:  dup
    IL_073b:  ldc.i4.6
    IL_073c:  ldloc.s    V_18
    IL_073e:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0743:  ldc.i4     0x80
    IL_0748:  conv.i8
    IL_0749:  call       bool [System.Runtime.Numerics]System.Numerics.BigInteger::op_LessThan([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                               int64)
    IL_074e:  box        [System.Runtime]System.Boolean
    IL_0753:  stelem.ref
    IL_0754:  dup
    IL_0755:  ldc.i4.7
    IL_0756:  ldloc.s    V_18
    IL_0758:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_075d:  ldc.i4.m1
    IL_075e:  conv.i8
    IL_075f:  call       bool [System.Runtime.Numerics]System.Numerics.BigInteger::op_Equality([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                               uint64)
    IL_0764:  box        [System.Runtime]System.Boolean
    IL_0769:  stelem.ref
    IL_076a:  dup
    IL_076b:  ldc.i4.8
    IL_076c:  ldloc.s    V_18
    IL_076e:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0773:  call       float64 [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0778:  conv.r8
    IL_0779:  box        [System.Runtime]System.Double
    IL_077e:  stelem.ref
    IL_077f:  dup
    IL_0780:  ldc.i4.s   9
    IL_0782:  ldloc.s    V_18
    IL_0784:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0789:  call       instance uint8[] [System.Runtime.Numerics]System.Numerics.BigInteger::ToByteArray()
    IL_078e:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_0793:  stelem.ref
    IL_0794:  dup
    IL_0795:  ldc.i4.s   10
    IL_0797:  ldloc.s    V_18
    IL_0799:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_079e:  call       instance uint8[] [System.Runtime.Numerics]System.Numerics.BigInteger::ToByteArray()
    IL_07a3:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_07a8:  ldc.i4.1
    IL_07a9:  ldc.i4.1
    IL_07aa:  newobj     instance void [System.Runtime.Numerics]System.Numerics.BigInteger::.ctor([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                                  bool,
                                                                                                  bool)
    IL_07af:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_07b4:  stelem.ref
    IL_07b5:  dup
    IL_07b6:  ldc.i4.s   11
    IL_07b8:  ldloca.s   V_20
    IL_07ba:  ldc.i4.0
    IL_07bb:  ldc.i4.1
    IL_07bc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_07c1:  ldloca.s   V_20
    IL_07c3:  ldloc.s    V_18
    IL_07c5:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_07ca:  ldstr      "X"
    IL_07cf:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_07d4:  nop
    IL_07d5:  ldloca.s   V_20
    IL_07d7:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_07dc:  ldc.i4     0x203
    IL_07e1:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Parse(string,
                                                                                                                                        [System.Runtime]System.Globalization.NumberStyles)
    IL_07e6:  ldloc.s    V_18
    IL_07e8:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_07ed:  call       bool [System.Runtime.Numerics]System.Numerics.BigInteger::op_Equality([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                               [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_07f2:  box        [System.Runtime]System.Boolean
    IL_07f7:  stelem.ref
    IL_07f8:  dup
    IL_07f9:  ldc.i4.s   12
    IL_07fb:  ldloc.s    V_18
    IL_07fd:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0802:  call       int32 [System.Runtime]System.Int32::CreateSaturating<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_0807:  box        [System.Runtime]System.Int32
    IL_080c:  stelem.ref
    IL_080d:  dup
    IL_080e:  ldc.i4.s   13
    IL_0810:  ldloc.s    V_18
    IL_0812:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0817:  call       int16 [System.Runtime]System.Int16::CreateTruncating<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_081c:  box        [System.Runtime]System.Int16
    IL_0821:  stelem.ref
    IL_0822:  dup
    IL_0823:  ldc.i4.s   14
    IL_0825:  ldloc.s    V_18
    IL_0827:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_082c:  call       float64 [System.Runtime.Numerics]System.Numerics.BigInteger::Log10([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0831:  stloc.s    V_21
    IL_0833:  ldloca.s   V_21
    IL_0835:  ldstr      "F9"
    IL_083a:  call       instance string [System.Runtime]System.Double::ToString(string)
    IL_083f:  stelem.ref
    IL_0840:  dup
    IL_0841:  ldc.i4.s   15
    IL_0843:  ldloc.s    V_18
    IL_0845:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_084a:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::TrailingZeroCount([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_084f:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0854:  stelem.ref
    IL_0855:  dup
    IL_0856:  ldc.i4.s   16
    IL_0858:  ldloc.s    V_18
    IL_085a:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__8'()
    IL_0860:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0865:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_086a:  stelem.ref
    IL_086b:  dup
    IL_086c:  ldc.i4.s   17
    IL_086e:  ldloc.s    V_18
    IL_0870:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__9'()
    IL_0876:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_087b:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_0880:  stelem.ref
    IL_0881:  dup
    IL_0882:  ldc.i4.s   18
    IL_0884:  ldloc.s    V_18
    IL_0886:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__10'()
    IL_088c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0891:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_0896:  stelem.ref
    IL_0897:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_089c:  nop
    IL_089d:  nop
    IL_089e:  ldloc.s    V_17
    IL_08a0:  ldc.i4.1
    IL_08a1:  add
    IL_08a2:  stloc.s    V_17
    IL_08a4:  ldloc.s    V_17
    IL_08a6:  ldloc.s    V_16
    IL_08a8:  ldlen
    IL_08a9:  conv.i4
    IL_08aa:  blt        IL_047c

    IL_08af:  ldc.i4.5
    IL_08b0:  newarr     [System.Runtime]System.Object
    IL_08b5:  dup
    IL_08b6:  ldc.i4.0
    IL_08b7:  ldc.r8     1E+25
    IL_08c0:  newobj     instance void [System.Runtime.Numerics]System.Numerics.BigInteger::.ctor(float64)
    IL_08c5:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_08ca:  stelem.ref
    IL_08cb:  dup
    IL_08cc:  ldc.i4.1
    IL_08cd:  ldc.r4     -2.9
    IL_08d2:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit(float32)
    IL_08d7:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_08dc:  stelem.ref
    IL_08dd:  dup
    IL_08de:  ldc.i4.2
    IL_08df:  ldc.i4.s   127
    IL_08e1:  ldc.i4.0
    IL_08e2:  ldc.i4.0
    IL_08e3:  ldc.i4.0
    IL_08e4:  ldc.i4.1
    IL_08e5:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_08ea:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime]System.Decimal)
    IL_08ef:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_08f4:  stelem.ref
    IL_08f5:  dup
    IL_08f6:  ldc.i4.3
    IL_08f7:  ldstr      " -0012 "
    IL_08fc:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Parse(string)
    IL_0901:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0906:  stelem.ref
    IL_0907:  dup
    IL_0908:  ldc.i4.4
    IL_0909:  ldstr      "1e20"
    IL_090e:  ldc.i4     0xa7
    IL_0913:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Parse(string,
                                                                                                                                        [System.Runtime]System.Globalization.NumberStyles)
    IL_0918:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_091d:  stelem.ref
    IL_091e:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0923:  nop
    IL_0924:  ldc.i4.4
    IL_0925:  newarr     [System.Runtime]System.Object
    IL_092a:  dup
    IL_092b:  ldc.i4.0
    IL_092c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_1'
    IL_0931:  dup
    IL_0932:  brtrue.s   IL_094b

    IL_0934:  pop
    IL_0935:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_093a:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_1'()
    IL_0940:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0945:  dup
    IL_0946:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_1'
    IL_094b:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_0950:  stelem.ref
    IL_0951:  dup
    IL_0952:  ldc.i4.1
    IL_0953:  ldloc.0
    IL_0954:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_095a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_095f:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_0964:  stelem.ref
    IL_0965:  dup
    IL_0966:  ldc.i4.2
    IL_0967:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_096c:  dup
    IL_096d:  brtrue.s   IL_0986

    IL_096f:  pop
    IL_0970:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0975:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_3'()
    IL_097b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0980:  dup
    IL_0981:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_0986:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_098b:  stelem.ref
    IL_098c:  dup
    IL_098d:  ldc.i4.3
    IL_098e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_0993:  dup
    IL_0994:  brtrue.s   IL_09ad

    IL_0996:  pop
    IL_0997:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_099c:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_4'()
    IL_09a2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_09a7:  dup
    IL_09a8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_09ad:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_09b2:  stelem.ref
    IL_09b3:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_09b8:  nop
    IL_09b9:  ldc.i4.5
    IL_09ba:  newarr     [System.Runtime]System.Object
    IL_09bf:  dup
    IL_09c0:  ldc.i4.0
    IL_09c1:  ldloc.s    V_4
    IL_09c3:  call       !!0 Program::'<<Main>$>g__Sum|0_5'<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0[])
    IL_09c8:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_09cd:  stelem.ref
    IL_09ce:  dup
    IL_09cf:  ldc.i4.1
    IL_09d0:  ldc.i4.2
    IL_09d1:  newarr     [System.Runtime]System.Half
    IL_09d6:  dup
    IL_09d7:  ldc.i4.0
    IL_09d8:  ldc.i4.1
    IL_09d9:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_09de:  stelem     [System.Runtime]System.Half
    IL_09e3:  dup
    IL_09e4:  ldc.i4.1
    IL_09e5:  ldc.r8     2.5
    IL_09ee:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_09f3:  stelem     [System.Runtime]System.Half
    IL_09f8:  call       !!0 Program::'<<Main>$>g__Sum|0_5'<[System.Runtime]System.Half>(!!0[])
    IL_09fd:  box        [System.Runtime]System.Half
    IL_0a02:  stelem.ref
    IL_0a03:  dup
    IL_0a04:  ldc.i4.2
    IL_0a05:  ldc.i4.2
    IL_0a06:  newarr     [System.Runtime]System.Char
    IL_0a0b:  dup
    IL_0a0c:  ldc.i4.0
    IL_0a0d:  ldc.i4.s   33
    IL_0a0f:  stelem.i2
    IL_0a10:  dup
    IL_0a11:  ldc.i4.1
    IL_0a12:  ldc.i4.s   33
    IL_0a14:  stelem.i2
    IL_0a15:  call       !!0 Program::'<<Main>$>g__Sum|0_5'<char>(!!0[])
    IL_0a1a:  box        [System.Runtime]System.Char
    IL_0a1f:  stelem.ref
    IL_0a20:  dup
    IL_0a21:  ldc.i4.3
    IL_0a22:  ldloca.s   V_22
    IL_0a24:  ldc.i4.0
    IL_0a25:  ldc.i4.1
    IL_0a26:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0a2b:  ldloca.s   V_22
    IL_0a2d:  ldc.i4.s   -5
    IL_0a2f:  newobj     instance void [System.Runtime.Numerics]System.Numerics.BigInteger::.ctor(int32)
    IL_0a34:  ldstr      "B"
    IL_0a39:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_0a3e:  nop
    IL_0a3f:  ldloca.s   V_22
    IL_0a41:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0a46:  stelem.ref
    IL_0a47:  dup
    IL_0a48:  ldc.i4.4
    IL_0a49:  ldc.i4.s   42
    IL_0a4b:  newobj     instance void [System.Runtime.Numerics]System.Numerics.BigInteger::.ctor(int32)
    IL_0a50:  stloc.s    V_23
    IL_0a52:  ldloca.s   V_23
    IL_0a54:  constrained. [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0a5a:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0a5f:  box        [System.Runtime]System.Int32
    IL_0a64:  stelem.ref
    IL_0a65:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0a6a:  nop
    IL_0a6b:  ldloca.s   V_5
    IL_0a6d:  ldc.r8     3
    IL_0a76:  ldc.r8     -4
    IL_0a7f:  call       instance void [System.Runtime.Numerics]System.Numerics.Complex::.ctor(float64,
                                                                                               float64)
    IL_0a84:  ldc.r8     2
    IL_0a8d:  ldc.r8     1.0471975511965976
    IL_0a96:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::FromPolarCoordinates(float64,
                                                                                                                                                 float64)
    IL_0a9b:  stloc.s    V_6
    IL_0a9d:  ldc.i4.s   11
    IL_0a9f:  newarr     [System.Runtime]System.Object
    IL_0aa4:  dup
    IL_0aa5:  ldc.i4.0
    IL_0aa6:  ldloc.s    V_5
    IL_0aa8:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0aad:  stelem.ref
    IL_0aae:  dup
    IL_0aaf:  ldc.i4.1
    IL_0ab0:  ldloc.s    V_5
    IL_0ab2:  ldloc.s    V_6
    IL_0ab4:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Multiply([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                        [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0ab9:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0abe:  stelem.ref
    IL_0abf:  dup
    IL_0ac0:  ldc.i4.2
    IL_0ac1:  ldloc.s    V_5
    IL_0ac3:  ldloc.s    V_6
    IL_0ac5:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Division([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                        [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0aca:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0acf:  stelem.ref
    IL_0ad0:  dup
    IL_0ad1:  ldc.i4.3
    IL_0ad2:  ldc.r8     1
    IL_0adb:  ldloc.s    V_5
    IL_0add:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Division(float64,
                                                                                                                                        [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0ae2:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0ae7:  stelem.ref
    IL_0ae8:  dup
    IL_0ae9:  ldc.i4.4
    IL_0aea:  ldloc.s    V_5
    IL_0aec:  ldc.r8     1
    IL_0af5:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Addition([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                        float64)
    IL_0afa:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0aff:  stelem.ref
    IL_0b00:  dup
    IL_0b01:  ldc.i4.5
    IL_0b02:  ldloca.s   V_5
    IL_0b04:  call       instance float64 [System.Runtime.Numerics]System.Numerics.Complex::get_Magnitude()
    IL_0b09:  box        [System.Runtime]System.Double
    IL_0b0e:  stelem.ref
    IL_0b0f:  dup
    IL_0b10:  ldc.i4.6
    IL_0b11:  ldloca.s   V_5
    IL_0b13:  call       instance float64 [System.Runtime.Numerics]System.Numerics.Complex::get_Phase()
    IL_0b18:  box        [System.Runtime]System.Double
    IL_0b1d:  stelem.ref
    IL_0b1e:  dup
    IL_0b1f:  ldc.i4.7
    IL_0b20:  ldloc.s    V_5
    IL_0b22:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Sqrt([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b27:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0b2c:  stelem.ref
    IL_0b2d:  dup
    IL_0b2e:  ldc.i4.8
    IL_0b2f:  ldc.i4.s   -4
    IL_0b31:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Implicit(int32)
    IL_0b36:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Sqrt([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b3b:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0b40:  stelem.ref
    IL_0b41:  dup
    IL_0b42:  ldc.i4.s   9
    IL_0b44:  ldloc.s    V_5
    IL_0b46:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Exp([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b4b:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0b50:  stelem.ref
    IL_0b51:  dup
    IL_0b52:  ldc.i4.s   10
    IL_0b54:  ldloc.s    V_5
    IL_0b56:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Log([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b5b:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0b60:  stelem.ref
    IL_0b61:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0b66:  nop
    IL_0b67:  ldc.i4.5
    IL_0b68:  newarr     [System.Runtime]System.Object
    IL_0b6d:  dup
    IL_0b6e:  ldc.i4.0
    IL_0b6f:  ldloc.s    V_5
    IL_0b71:  ldc.r8     2
    IL_0b7a:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Pow([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                float64)
    IL_0b7f:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0b84:  stelem.ref
    IL_0b85:  dup
    IL_0b86:  ldc.i4.1
    IL_0b87:  ldloc.s    V_5
    IL_0b89:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Conjugate([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b8e:  ldloc.s    V_5
    IL_0b90:  call       bool [System.Runtime.Numerics]System.Numerics.Complex::op_Equality([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                            [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b95:  box        [System.Runtime]System.Boolean
    IL_0b9a:  stelem.ref
    IL_0b9b:  dup
    IL_0b9c:  ldc.i4.2
    IL_0b9d:  ldloca.s   V_24
    IL_0b9f:  ldc.i4.0
    IL_0ba0:  ldc.i4.1
    IL_0ba1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0ba6:  ldloca.s   V_24
    IL_0ba8:  ldloc.s    V_6
    IL_0baa:  ldstr      "F3"
    IL_0baf:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.Complex>(!!0,
                                                                                                                                                                                           string)
    IL_0bb4:  nop
    IL_0bb5:  ldloca.s   V_24
    IL_0bb7:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0bbc:  stelem.ref
    IL_0bbd:  dup
    IL_0bbe:  ldc.i4.3
    IL_0bbf:  ldsfld     [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::ImaginaryOne
    IL_0bc4:  ldsfld     [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::ImaginaryOne
    IL_0bc9:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Multiply([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                        [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0bce:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0bd3:  stelem.ref
    IL_0bd4:  dup
    IL_0bd5:  ldc.i4.4
    IL_0bd6:  ldloca.s   V_25
    IL_0bd8:  ldc.i4.0
    IL_0bd9:  ldc.i4.1
    IL_0bda:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0bdf:  ldloca.s   V_25
    IL_0be1:  ldloc.s    V_5
    IL_0be3:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Sin([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0be8:  ldstr      "F9"
    IL_0bed:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.Complex>(!!0,
                                                                                                                                                                                           string)
    IL_0bf2:  nop
    IL_0bf3:  ldloca.s   V_25
    IL_0bf5:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0bfa:  stelem.ref
    IL_0bfb:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0c00:  nop
    IL_0c01:  nop
    IL_0c02:  nop
    IL_0c03:  nop
    IL_0c04:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Program::.ctor

  .method assembly hidebysig static !!T  '<<Main>$>g__Sum|0_5'<([System.Runtime]System.Numerics.INumber`1<!!T>) T>(!!T[] items) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  constrained. !!T
    IL_0007:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_Zero()
    IL_000c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0011:  ldftn      instance !!0 Program/'<>c'::'<<Main>$>b__0_11'<!!0>(!!0,
                                                                             !!0)
    IL_0017:  newobj     instance void [System.Runtime]System.Func`3<!!T,!!T,!!T>::.ctor(object,
                                                                                         native int)
    IL_001c:  call       !!1 [System.Linq]System.Linq.Enumerable::Aggregate<!!0,!!0>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                     !!1,
                                                                                     [System.Runtime]System.Func`3<!!1,!!0,!!1>)
    IL_0021:  ret
  } // end of method Program::'<<Main>$>g__Sum|0_5'

  .method assembly hidebysig static void 
          '<<Main>$>g__Show|0_6'(object[] values) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldstr      " "
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Join(string,
                                                                    object[])
    IL_000b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0010:  nop
    IL_0011:  ret
  } // end of method Program::'<<Main>$>g__Show|0_6'

  .method assembly hidebysig static object 
          '<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object> compute) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (object V_0,
             [System.Runtime]System.Exception V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldarg.0
      IL_0003:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0008:  stloc.0
      IL_0009:  leave.s    IL_0068

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000b:  stloc.1
      IL_000c:  nop
      IL_000d:  ldloca.s   V_2
      IL_000f:  ldc.i4.4
      IL_0010:  ldc.i4.2
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0016:  ldloca.s   V_2
      IL_0018:  ldstr      "["
      IL_001d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0022:  nop
      IL_0023:  ldloca.s   V_2
      IL_0025:  ldloc.1
      IL_0026:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_002b:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0030:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0035:  nop
      IL_0036:  ldloca.s   V_2
      IL_0038:  ldstr      ": "
      IL_003d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0042:  nop
      IL_0043:  ldloca.s   V_2
      IL_0045:  ldloc.1
      IL_0046:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_004b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0050:  nop
      IL_0051:  ldloca.s   V_2
      IL_0053:  ldstr      "]"
      IL_0058:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_005d:  nop
      IL_005e:  ldloca.s   V_2
      IL_0060:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0065:  stloc.0
      IL_0066:  leave.s    IL_0068

    }  // end handler
    IL_0068:  ldloc.0
    IL_0069:  ret
  } // end of method Program::'<<Main>$>g__Try|0_7'

} // end of class Program
