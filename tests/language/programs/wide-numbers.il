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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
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
      IL_0006:  ret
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
      IL_0006:  ret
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
      IL_0006:  ret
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
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_13,
             [System.Runtime]System.Half V_14,
             [System.Runtime.Numerics]System.Numerics.BigInteger[] V_15,
             class Program/'<>c__DisplayClass0_1' V_16,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_17,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_18,
             float64 V_19,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_20,
             [System.Runtime.Numerics]System.Numerics.BigInteger V_21,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_22,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_23)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.0
    IL_0007:  stloc.1
    IL_0008:  ldc.i4.0
    IL_0009:  stloc.s    V_7
    IL_000b:  br         IL_00cd

    IL_0010:  ldloc.s    V_7
    IL_0012:  conv.u2
    IL_0013:  call       [System.Runtime]System.Half [System.Runtime]System.BitConverter::UInt16BitsToHalf(uint16)
    IL_0018:  stloc.s    V_8
    IL_001a:  ldloca.s   V_11
    IL_001c:  ldc.i4.3
    IL_001d:  ldc.i4.4
    IL_001e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0023:  ldloca.s   V_11
    IL_0025:  ldloc.s    V_8
    IL_0027:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0)
    IL_002c:  ldloca.s   V_11
    IL_002e:  ldstr      " "
    IL_0033:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0038:  ldloca.s   V_11
    IL_003a:  ldloc.s    V_8
    IL_003c:  call       float32 [System.Runtime]System.Half::op_Explicit([System.Runtime]System.Half)
    IL_0041:  conv.r4
    IL_0042:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<float32>(!!0)
    IL_0047:  ldloca.s   V_11
    IL_0049:  ldstr      " "
    IL_004e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0053:  ldloca.s   V_11
    IL_0055:  ldloca.s   V_8
    IL_0057:  constrained. [System.Runtime]System.Half
    IL_005d:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0062:  call       [System.Runtime]System.Half [System.Runtime]System.Half::Parse(string)
    IL_0067:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0)
    IL_006c:  ldloca.s   V_11
    IL_006e:  ldstr      " "
    IL_0073:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0078:  ldloca.s   V_11
    IL_007a:  ldloc.s    V_8
    IL_007c:  ldc.r8     1.1
    IL_0085:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_008a:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Multiply([System.Runtime]System.Half,
                                                                                              [System.Runtime]System.Half)
    IL_008f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0)
    IL_0094:  ldloca.s   V_11
    IL_0096:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_009b:  stloc.s    V_9
    IL_009d:  ldc.i4.0
    IL_009e:  stloc.s    V_10
    IL_00a0:  br.s       IL_00bb

    IL_00a2:  ldloc.s    V_9
    IL_00a4:  ldloc.s    V_10
    IL_00a6:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
    IL_00ab:  stloc.s    V_12
    IL_00ad:  ldloc.1
    IL_00ae:  ldc.i4.s   31
    IL_00b0:  mul
    IL_00b1:  ldloc.s    V_12
    IL_00b3:  add
    IL_00b4:  stloc.1
    IL_00b5:  ldloc.s    V_10
    IL_00b7:  ldc.i4.1
    IL_00b8:  add
    IL_00b9:  stloc.s    V_10
    IL_00bb:  ldloc.s    V_10
    IL_00bd:  ldloc.s    V_9
    IL_00bf:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_00c4:  blt.s      IL_00a2

    IL_00c6:  ldloc.s    V_7
    IL_00c8:  ldc.i4.s   61
    IL_00ca:  add
    IL_00cb:  stloc.s    V_7
    IL_00cd:  ldloc.s    V_7
    IL_00cf:  ldc.i4     0xffff
    IL_00d4:  ble        IL_0010

    IL_00d9:  ldc.i4.8
    IL_00da:  newarr     [System.Runtime]System.Object
    IL_00df:  dup
    IL_00e0:  ldc.i4.0
    IL_00e1:  ldloc.1
    IL_00e2:  box        [System.Runtime]System.UInt32
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.1
    IL_00ea:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_MaxValue()
    IL_00ef:  box        [System.Runtime]System.Half
    IL_00f4:  stelem.ref
    IL_00f5:  dup
    IL_00f6:  ldc.i4.2
    IL_00f7:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_Epsilon()
    IL_00fc:  box        [System.Runtime]System.Half
    IL_0101:  stelem.ref
    IL_0102:  dup
    IL_0103:  ldc.i4.3
    IL_0104:  ldc.i4     0xfff0
    IL_0109:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_010e:  box        [System.Runtime]System.Half
    IL_0113:  stelem.ref
    IL_0114:  dup
    IL_0115:  ldc.i4.4
    IL_0116:  ldc.i4     0x801
    IL_011b:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_0120:  box        [System.Runtime]System.Half
    IL_0125:  stelem.ref
    IL_0126:  dup
    IL_0127:  ldc.i4.5
    IL_0128:  ldc.r8     0.1
    IL_0131:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_0136:  box        [System.Runtime]System.Half
    IL_013b:  stelem.ref
    IL_013c:  dup
    IL_013d:  ldc.i4.6
    IL_013e:  ldc.r8     -7.9
    IL_0147:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_014c:  call       int32 [System.Runtime]System.Half::op_Explicit([System.Runtime]System.Half)
    IL_0151:  box        [System.Runtime]System.Int32
    IL_0156:  stelem.ref
    IL_0157:  dup
    IL_0158:  ldc.i4.7
    IL_0159:  ldc.i4     0x400
    IL_015e:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_0163:  ldc.i4.3
    IL_0164:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_0169:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Division([System.Runtime]System.Half,
                                                                                              [System.Runtime]System.Half)
    IL_016e:  box        [System.Runtime]System.Half
    IL_0173:  stelem.ref
    IL_0174:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0179:  ldc.i4.3
    IL_017a:  newarr     [System.Runtime]System.Object
    IL_017f:  dup
    IL_0180:  ldc.i4.0
    IL_0181:  ldloca.s   V_13
    IL_0183:  ldc.i4.3
    IL_0184:  ldc.i4.4
    IL_0185:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_018a:  ldloca.s   V_13
    IL_018c:  ldc.r8     1234.5
    IL_0195:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_019a:  ldstr      "N2"
    IL_019f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0,
                                                                                                                                                                      string)
    IL_01a4:  ldloca.s   V_13
    IL_01a6:  ldstr      " "
    IL_01ab:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01b0:  ldloca.s   V_13
    IL_01b2:  ldc.r8     0.1
    IL_01bb:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_01c0:  ldstr      "E3"
    IL_01c5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0,
                                                                                                                                                                      string)
    IL_01ca:  ldloca.s   V_13
    IL_01cc:  ldstr      " "
    IL_01d1:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01d6:  ldloca.s   V_13
    IL_01d8:  ldc.r8     0.1
    IL_01e1:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_01e6:  ldstr      "0.#######"
    IL_01eb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0,
                                                                                                                                                                      string)
    IL_01f0:  ldloca.s   V_13
    IL_01f2:  ldstr      " "
    IL_01f7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_01fc:  ldloca.s   V_13
    IL_01fe:  ldc.r8     0.1
    IL_0207:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_020c:  ldstr      "G8"
    IL_0211:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Half>(!!0,
                                                                                                                                                                      string)
    IL_0216:  ldloca.s   V_13
    IL_0218:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_021d:  stelem.ref
    IL_021e:  dup
    IL_021f:  ldc.i4.1
    IL_0220:  ldc.r8     0.1
    IL_0229:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_022e:  call       [System.Runtime]System.Decimal [System.Runtime]System.Half::op_Explicit([System.Runtime]System.Half)
    IL_0233:  box        [System.Runtime]System.Decimal
    IL_0238:  stelem.ref
    IL_0239:  dup
    IL_023a:  ldc.i4.2
    IL_023b:  call       [System.Runtime]System.Int128 [System.Runtime]System.Int128::get_MaxValue()
    IL_0240:  call       [System.Runtime]System.Half [System.Runtime]System.Int128::op_Explicit([System.Runtime]System.Int128)
    IL_0245:  box        [System.Runtime]System.Half
    IL_024a:  stelem.ref
    IL_024b:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0250:  ldc.i4.2
    IL_0251:  newarr     [System.Runtime]System.Byte
    IL_0256:  stloc.2
    IL_0257:  ldloc.2
    IL_0258:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_025d:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_Pi()
    IL_0262:  call       void [System.Memory]System.Buffers.Binary.BinaryPrimitives::WriteHalfBigEndian([System.Runtime]System.Span`1<uint8>,
                                                                                                        [System.Runtime]System.Half)
    IL_0267:  ldc.i4.4
    IL_0268:  newarr     [System.Runtime]System.Object
    IL_026d:  dup
    IL_026e:  ldc.i4.0
    IL_026f:  ldloc.2
    IL_0270:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_0275:  stelem.ref
    IL_0276:  dup
    IL_0277:  ldc.i4.1
    IL_0278:  ldloc.2
    IL_0279:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_027e:  call       [System.Runtime]System.Half [System.Runtime]System.BitConverter::ToHalf([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_0283:  box        [System.Runtime]System.Half
    IL_0288:  stelem.ref
    IL_0289:  dup
    IL_028a:  ldc.i4.2
    IL_028b:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_Epsilon()
    IL_0290:  call       bool [System.Runtime]System.Half::IsSubnormal([System.Runtime]System.Half)
    IL_0295:  box        [System.Runtime]System.Boolean
    IL_029a:  stelem.ref
    IL_029b:  dup
    IL_029c:  ldc.i4.3
    IL_029d:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_NaN()
    IL_02a2:  stloc.s    V_14
    IL_02a4:  ldloca.s   V_14
    IL_02a6:  call       [System.Runtime]System.Half [System.Runtime]System.Half::get_NaN()
    IL_02ab:  call       instance bool [System.Runtime]System.Half::Equals([System.Runtime]System.Half)
    IL_02b0:  box        [System.Runtime]System.Boolean
    IL_02b5:  stelem.ref
    IL_02b6:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_02bb:  ldc.i4.1
    IL_02bc:  ldc.i4.s   30
    IL_02be:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> [System.Linq]System.Linq.Enumerable::Range(int32,
                                                                                                                                    int32)
    IL_02c3:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::get_One()
    IL_02c8:  ldsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Program/'<>c'::'<>9__0_0'
    IL_02cd:  dup
    IL_02ce:  brtrue.s   IL_02e7

    IL_02d0:  pop
    IL_02d1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02d6:  ldftn      instance [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c'::'<<Main>$>b__0_0'([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                       int32)
    IL_02dc:  newobj     instance void [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger>::.ctor(object,
                                                                                                                                                                                           native int)
    IL_02e1:  dup
    IL_02e2:  stsfld     [System.Runtime]System.Func`3<[System.Runtime.Numerics]System.Numerics.BigInteger,int32,[System.Runtime.Numerics]System.Numerics.BigInteger> Program/'<>c'::'<>9__0_0'
    IL_02e7:  call       !!1 [System.Linq]System.Linq.Enumerable::Aggregate<int32,[System.Runtime.Numerics]System.Numerics.BigInteger>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                       !!1,
                                                                                                                                       [System.Runtime]System.Func`3<!!1,!!0,!!1>)
    IL_02ec:  stloc.3
    IL_02ed:  ldloc.0
    IL_02ee:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::get_One()
    IL_02f3:  ldc.i4.s   127
    IL_02f5:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_LeftShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               int32)
    IL_02fa:  ldc.i4.1
    IL_02fb:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0300:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Subtraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0305:  stfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_030a:  ldc.i4.4
    IL_030b:  newarr     [System.Runtime]System.Object
    IL_0310:  dup
    IL_0311:  ldc.i4.0
    IL_0312:  ldloc.3
    IL_0313:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0318:  stelem.ref
    IL_0319:  dup
    IL_031a:  ldc.i4.1
    IL_031b:  ldc.i4.s   -3
    IL_031d:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0322:  ldc.i4.s   77
    IL_0324:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Pow([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                      int32)
    IL_0329:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_032e:  stelem.ref
    IL_032f:  dup
    IL_0330:  ldc.i4.2
    IL_0331:  ldc.i4.s   -5
    IL_0333:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0338:  ldloc.0
    IL_0339:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_033e:  ldc.i4.2
    IL_033f:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0344:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Subtraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0349:  ldloc.0
    IL_034a:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_034f:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::ModPow([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                         [System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                         [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0354:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0359:  stelem.ref
    IL_035a:  dup
    IL_035b:  ldc.i4.3
    IL_035c:  ldloc.3
    IL_035d:  ldc.i8     0xffffff0000000000
    IL_0366:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_036b:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::GreatestCommonDivisor([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                        [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0370:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0375:  stelem.ref
    IL_0376:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_037b:  ldc.i4.s   13
    IL_037d:  newarr     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0382:  dup
    IL_0383:  ldc.i4.0
    IL_0384:  ldc.i4.0
    IL_0385:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_038a:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_038f:  dup
    IL_0390:  ldc.i4.1
    IL_0391:  ldc.i4.1
    IL_0392:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0397:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_039c:  dup
    IL_039d:  ldc.i4.2
    IL_039e:  ldc.i4.m1
    IL_039f:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03a4:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03a9:  dup
    IL_03aa:  ldc.i4.3
    IL_03ab:  ldc.i4.s   127
    IL_03ad:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03b2:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03b7:  dup
    IL_03b8:  ldc.i4.4
    IL_03b9:  ldc.i4     0x80
    IL_03be:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03c3:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03c8:  dup
    IL_03c9:  ldc.i4.5
    IL_03ca:  ldc.i4.s   -128
    IL_03cc:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03d1:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03d6:  dup
    IL_03d7:  ldc.i4.6
    IL_03d8:  ldc.i4     0xffffff7f
    IL_03dd:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03e2:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03e7:  dup
    IL_03e8:  ldc.i4.7
    IL_03e9:  ldc.i4     0x80000000
    IL_03ee:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_03f3:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_03f8:  dup
    IL_03f9:  ldc.i4.8
    IL_03fa:  ldc.i8     0x7fffffffffffffff
    IL_0403:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_0408:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_040d:  dup
    IL_040e:  ldc.i4.s   9
    IL_0410:  ldc.i8     0x8000000000000000
    IL_0419:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int64)
    IL_041e:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0423:  dup
    IL_0424:  ldc.i4.s   10
    IL_0426:  ldc.i4.m1
    IL_0427:  conv.i8
    IL_0428:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(uint64)
    IL_042d:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0432:  dup
    IL_0433:  ldc.i4.s   11
    IL_0435:  ldloc.3
    IL_0436:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_UnaryNegation([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_043b:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0440:  dup
    IL_0441:  ldc.i4.s   12
    IL_0443:  ldloc.0
    IL_0444:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_0449:  stelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_044e:  stloc.s    V_4
    IL_0450:  ldloc.s    V_4
    IL_0452:  stloc.s    V_15
    IL_0454:  ldc.i4.0
    IL_0455:  stloc.s    V_10
    IL_0457:  br         IL_0864

    IL_045c:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
    IL_0461:  stloc.s    V_16
    IL_0463:  ldloc.s    V_16
    IL_0465:  ldloc.s    V_15
    IL_0467:  ldloc.s    V_10
    IL_0469:  ldelem     [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_046e:  stfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0473:  ldc.i4.1
    IL_0474:  newarr     [System.Runtime]System.Object
    IL_0479:  dup
    IL_047a:  ldc.i4.0
    IL_047b:  ldloca.s   V_17
    IL_047d:  ldc.i4.s   13
    IL_047f:  ldc.i4.s   14
    IL_0481:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0486:  ldloca.s   V_17
    IL_0488:  ldloc.s    V_16
    IL_048a:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_048f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_0494:  ldloca.s   V_17
    IL_0496:  ldstr      " "
    IL_049b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_04a0:  ldloca.s   V_17
    IL_04a2:  ldloc.s    V_16
    IL_04a4:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_04a9:  ldstr      "X"
    IL_04ae:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_04b3:  ldloca.s   V_17
    IL_04b5:  ldstr      " "
    IL_04ba:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_04bf:  ldloca.s   V_17
    IL_04c1:  ldloc.s    V_16
    IL_04c3:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_04c8:  ldstr      "x20"
    IL_04cd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_04d2:  ldloca.s   V_17
    IL_04d4:  ldstr      " "
    IL_04d9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_04de:  ldloca.s   V_17
    IL_04e0:  ldloc.s    V_16
    IL_04e2:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_04e7:  ldstr      "D5"
    IL_04ec:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_04f1:  ldloca.s   V_17
    IL_04f3:  ldstr      " "
    IL_04f8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_04fd:  ldloca.s   V_17
    IL_04ff:  ldloc.s    V_16
    IL_0501:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0506:  ldstr      "N0"
    IL_050b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_0510:  ldloca.s   V_17
    IL_0512:  ldstr      " "
    IL_0517:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_051c:  ldloca.s   V_17
    IL_051e:  ldloc.s    V_16
    IL_0520:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0525:  ldstr      "E3"
    IL_052a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_052f:  ldloca.s   V_17
    IL_0531:  ldstr      " "
    IL_0536:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_053b:  ldloca.s   V_17
    IL_053d:  ldloc.s    V_16
    IL_053f:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0544:  ldstr      "#,0.0"
    IL_0549:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_054e:  ldloca.s   V_17
    IL_0550:  ldstr      " "
    IL_0555:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_055a:  ldloca.s   V_17
    IL_055c:  ldloc.s    V_16
    IL_055e:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0563:  ldc.i4.3
    IL_0564:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_RightShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                int32)
    IL_0569:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_056e:  ldloca.s   V_17
    IL_0570:  ldstr      " "
    IL_0575:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_057a:  ldloca.s   V_17
    IL_057c:  ldloc.s    V_16
    IL_057e:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0583:  ldc.i4.s   33
    IL_0585:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_LeftShift([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               int32)
    IL_058a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_058f:  ldloca.s   V_17
    IL_0591:  ldstr      " "
    IL_0596:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_059b:  ldloca.s   V_17
    IL_059d:  ldloc.s    V_16
    IL_059f:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_05a4:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_OnesComplement([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_05a9:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_05ae:  ldloca.s   V_17
    IL_05b0:  ldstr      " "
    IL_05b5:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05ba:  ldloca.s   V_17
    IL_05bc:  ldloc.s    V_16
    IL_05be:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_05c3:  ldc.i4     0xffffff00
    IL_05c8:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_05cd:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_BitwiseAnd([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_05d2:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_05d7:  ldloca.s   V_17
    IL_05d9:  ldstr      " "
    IL_05de:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_05e3:  ldloca.s   V_17
    IL_05e5:  ldloc.s    V_16
    IL_05e7:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_05ec:  ldc.i4.5
    IL_05ed:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_05f2:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_BitwiseOr([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_05f7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_05fc:  ldloca.s   V_17
    IL_05fe:  ldstr      " "
    IL_0603:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0608:  ldloca.s   V_17
    IL_060a:  ldloc.s    V_16
    IL_060c:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0611:  ldloc.0
    IL_0612:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_0617:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_ExclusiveOr([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_061c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_0621:  ldloca.s   V_17
    IL_0623:  ldstr      " "
    IL_0628:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_062d:  ldloca.s   V_17
    IL_062f:  ldloc.s    V_16
    IL_0631:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0636:  ldloc.s    V_16
    IL_0638:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_063d:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Multiply([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                              [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0642:  ldloc.s    V_16
    IL_0644:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0649:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Subtraction([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                                 [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_064e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_0653:  ldloca.s   V_17
    IL_0655:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_065a:  stelem.ref
    IL_065b:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0660:  ldc.i4.s   19
    IL_0662:  newarr     [System.Runtime]System.Object
    IL_0667:  dup
    IL_0668:  ldc.i4.0
    IL_0669:  ldloc.s    V_16
    IL_066b:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0670:  ldc.i4.7
    IL_0671:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0676:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Division([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                              [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_067b:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0680:  stelem.ref
    IL_0681:  dup
    IL_0682:  ldc.i4.1
    IL_0683:  ldloc.s    V_16
    IL_0685:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_068a:  ldc.i4.s   -7
    IL_068c:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_0691:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Modulus([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                             [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0696:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_069b:  stelem.ref
    IL_069c:  dup
    IL_069d:  ldc.i4.2
    IL_069e:  ldloc.0
    IL_069f:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_0'::prime
    IL_06a4:  ldloc.s    V_16
    IL_06a6:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_06ab:  ldc.i4.1
    IL_06ac:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Implicit(int32)
    IL_06b1:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_BitwiseOr([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                               [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_06b6:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Division([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                                                                              [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_06bb:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_06c0:  stelem.ref
    IL_06c1:  dup
    IL_06c2:  ldc.i4.3
    IL_06c3:  ldloc.s    V_16
    IL_06c5:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_06ca:  call       instance int64 [System.Runtime.Numerics]System.Numerics.BigInteger::GetBitLength()
    IL_06cf:  box        [System.Runtime]System.Int64
    IL_06d4:  stelem.ref
    IL_06d5:  dup
    IL_06d6:  ldc.i4.4
    IL_06d7:  ldloc.s    V_16
    IL_06d9:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_06de:  call       instance bool [System.Runtime.Numerics]System.Numerics.BigInteger::get_IsPowerOfTwo()
    IL_06e3:  box        [System.Runtime]System.Boolean
    IL_06e8:  stelem.ref
    IL_06e9:  dup
    IL_06ea:  ldc.i4.5
    IL_06eb:  ldloc.s    V_16
    IL_06ed:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_06f2:  call       instance int32 [System.Runtime.Numerics]System.Numerics.BigInteger::get_Sign()
    IL_06f7:  box        [System.Runtime]System.Int32
    IL_06fc:  stelem.ref
    IL_06fd:  dup
    IL_06fe:  ldc.i4.6
    IL_06ff:  ldloc.s    V_16
    IL_0701:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0706:  ldc.i4     0x80
    IL_070b:  conv.i8
    IL_070c:  call       bool [System.Runtime.Numerics]System.Numerics.BigInteger::op_LessThan([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                               int64)
    IL_0711:  box        [System.Runtime]System.Boolean
    IL_0716:  stelem.ref
    IL_0717:  dup
    IL_0718:  ldc.i4.7
    IL_0719:  ldloc.s    V_16
    IL_071b:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0720:  ldc.i4.m1
    IL_0721:  conv.i8
    IL_0722:  call       bool [System.Runtime.Numerics]System.Numerics.BigInteger::op_Equality([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                               uint64)
    IL_0727:  box        [System.Runtime]System.Boolean
    IL_072c:  stelem.ref
    IL_072d:  dup
    IL_072e:  ldc.i4.8
    IL_072f:  ldloc.s    V_16
    IL_0731:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0736:  call       float64 [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_073b:  conv.r8
    IL_073c:  box        [System.Runtime]System.Double
    IL_0741:  stelem.ref
    IL_0742:  dup
    IL_0743:  ldc.i4.s   9
    IL_0745:  ldloc.s    V_16
    IL_0747:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_074c:  call       instance uint8[] [System.Runtime.Numerics]System.Numerics.BigInteger::ToByteArray()
    IL_0751:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_0756:  stelem.ref
    IL_0757:  dup
    IL_0758:  ldc.i4.s   10
    IL_075a:  ldloc.s    V_16
    IL_075c:  ldflda     [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_0761:  call       instance uint8[] [System.Runtime.Numerics]System.Numerics.BigInteger::ToByteArray()
    IL_0766:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_076b:  ldc.i4.1
    IL_076c:  ldc.i4.1
    IL_076d:  newobj     instance void [System.Runtime.Numerics]System.Numerics.BigInteger::.ctor([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                                  bool,
                                                                                                  bool)
    IL_0772:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0777:  stelem.ref
    IL_0778:  dup
    IL_0779:  ldc.i4.s   11
    IL_077b:  ldloca.s   V_18
    IL_077d:  ldc.i4.0
    IL_077e:  ldc.i4.1
    IL_077f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0784:  ldloca.s   V_18
    IL_0786:  ldloc.s    V_16
    IL_0788:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_078d:  ldstr      "X"
    IL_0792:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_0797:  ldloca.s   V_18
    IL_0799:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_079e:  ldc.i4     0x203
    IL_07a3:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Parse(string,
                                                                                                                                        [System.Runtime]System.Globalization.NumberStyles)
    IL_07a8:  ldloc.s    V_16
    IL_07aa:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_07af:  call       bool [System.Runtime.Numerics]System.Numerics.BigInteger::op_Equality([System.Runtime.Numerics]System.Numerics.BigInteger,
                                                                                               [System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_07b4:  box        [System.Runtime]System.Boolean
    IL_07b9:  stelem.ref
    IL_07ba:  dup
    IL_07bb:  ldc.i4.s   12
    IL_07bd:  ldloc.s    V_16
    IL_07bf:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_07c4:  call       int32 [System.Runtime]System.Int32::CreateSaturating<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_07c9:  box        [System.Runtime]System.Int32
    IL_07ce:  stelem.ref
    IL_07cf:  dup
    IL_07d0:  ldc.i4.s   13
    IL_07d2:  ldloc.s    V_16
    IL_07d4:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_07d9:  call       int16 [System.Runtime]System.Int16::CreateTruncating<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0)
    IL_07de:  box        [System.Runtime]System.Int16
    IL_07e3:  stelem.ref
    IL_07e4:  dup
    IL_07e5:  ldc.i4.s   14
    IL_07e7:  ldloc.s    V_16
    IL_07e9:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_07ee:  call       float64 [System.Runtime.Numerics]System.Numerics.BigInteger::Log10([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_07f3:  stloc.s    V_19
    IL_07f5:  ldloca.s   V_19
    IL_07f7:  ldstr      "F9"
    IL_07fc:  call       instance string [System.Runtime]System.Double::ToString(string)
    IL_0801:  stelem.ref
    IL_0802:  dup
    IL_0803:  ldc.i4.s   15
    IL_0805:  ldloc.s    V_16
    IL_0807:  ldfld      [System.Runtime.Numerics]System.Numerics.BigInteger Program/'<>c__DisplayClass0_1'::x
    IL_080c:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::TrailingZeroCount([System.Runtime.Numerics]System.Numerics.BigInteger)
    IL_0811:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0816:  stelem.ref
    IL_0817:  dup
    IL_0818:  ldc.i4.s   16
    IL_081a:  ldloc.s    V_16
    IL_081c:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__8'()
    IL_0822:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0827:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_082c:  stelem.ref
    IL_082d:  dup
    IL_082e:  ldc.i4.s   17
    IL_0830:  ldloc.s    V_16
    IL_0832:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__9'()
    IL_0838:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_083d:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_0842:  stelem.ref
    IL_0843:  dup
    IL_0844:  ldc.i4.s   18
    IL_0846:  ldloc.s    V_16
    IL_0848:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__10'()
    IL_084e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0853:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_0858:  stelem.ref
    IL_0859:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_085e:  ldloc.s    V_10
    IL_0860:  ldc.i4.1
    IL_0861:  add
    IL_0862:  stloc.s    V_10
    IL_0864:  ldloc.s    V_10
    IL_0866:  ldloc.s    V_15
    IL_0868:  ldlen
    IL_0869:  conv.i4
    IL_086a:  blt        IL_045c

    IL_086f:  ldc.i4.5
    IL_0870:  newarr     [System.Runtime]System.Object
    IL_0875:  dup
    IL_0876:  ldc.i4.0
    IL_0877:  ldc.r8     1E+25
    IL_0880:  newobj     instance void [System.Runtime.Numerics]System.Numerics.BigInteger::.ctor(float64)
    IL_0885:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_088a:  stelem.ref
    IL_088b:  dup
    IL_088c:  ldc.i4.1
    IL_088d:  ldc.r4     -2.9
    IL_0892:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit(float32)
    IL_0897:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_089c:  stelem.ref
    IL_089d:  dup
    IL_089e:  ldc.i4.2
    IL_089f:  ldc.i4.s   127
    IL_08a1:  ldc.i4.0
    IL_08a2:  ldc.i4.0
    IL_08a3:  ldc.i4.0
    IL_08a4:  ldc.i4.1
    IL_08a5:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_08aa:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::op_Explicit([System.Runtime]System.Decimal)
    IL_08af:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_08b4:  stelem.ref
    IL_08b5:  dup
    IL_08b6:  ldc.i4.3
    IL_08b7:  ldstr      " -0012 "
    IL_08bc:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Parse(string)
    IL_08c1:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_08c6:  stelem.ref
    IL_08c7:  dup
    IL_08c8:  ldc.i4.4
    IL_08c9:  ldstr      "1e20"
    IL_08ce:  ldc.i4     0xa7
    IL_08d3:  call       [System.Runtime.Numerics]System.Numerics.BigInteger [System.Runtime.Numerics]System.Numerics.BigInteger::Parse(string,
                                                                                                                                        [System.Runtime]System.Globalization.NumberStyles)
    IL_08d8:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_08dd:  stelem.ref
    IL_08de:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_08e3:  ldc.i4.4
    IL_08e4:  newarr     [System.Runtime]System.Object
    IL_08e9:  dup
    IL_08ea:  ldc.i4.0
    IL_08eb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_1'
    IL_08f0:  dup
    IL_08f1:  brtrue.s   IL_090a

    IL_08f3:  pop
    IL_08f4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_08f9:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_1'()
    IL_08ff:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0904:  dup
    IL_0905:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_1'
    IL_090a:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_090f:  stelem.ref
    IL_0910:  dup
    IL_0911:  ldc.i4.1
    IL_0912:  ldloc.0
    IL_0913:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_0919:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_091e:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_0923:  stelem.ref
    IL_0924:  dup
    IL_0925:  ldc.i4.2
    IL_0926:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_092b:  dup
    IL_092c:  brtrue.s   IL_0945

    IL_092e:  pop
    IL_092f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0934:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_3'()
    IL_093a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_093f:  dup
    IL_0940:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_0945:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_094a:  stelem.ref
    IL_094b:  dup
    IL_094c:  ldc.i4.3
    IL_094d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_0952:  dup
    IL_0953:  brtrue.s   IL_096c

    IL_0955:  pop
    IL_0956:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_095b:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_4'()
    IL_0961:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0966:  dup
    IL_0967:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_4'
    IL_096c:  call       object Program::'<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object>)
    IL_0971:  stelem.ref
    IL_0972:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0977:  ldc.i4.5
    IL_0978:  newarr     [System.Runtime]System.Object
    IL_097d:  dup
    IL_097e:  ldc.i4.0
    IL_097f:  ldloc.s    V_4
    IL_0981:  call       !!0 Program::'<<Main>$>g__Sum|0_5'<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0[])
    IL_0986:  box        [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_098b:  stelem.ref
    IL_098c:  dup
    IL_098d:  ldc.i4.1
    IL_098e:  ldc.i4.2
    IL_098f:  newarr     [System.Runtime]System.Half
    IL_0994:  dup
    IL_0995:  ldc.i4.0
    IL_0996:  ldc.i4.1
    IL_0997:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(int32)
    IL_099c:  stelem     [System.Runtime]System.Half
    IL_09a1:  dup
    IL_09a2:  ldc.i4.1
    IL_09a3:  ldc.r8     2.5
    IL_09ac:  call       [System.Runtime]System.Half [System.Runtime]System.Half::op_Explicit(float64)
    IL_09b1:  stelem     [System.Runtime]System.Half
    IL_09b6:  call       !!0 Program::'<<Main>$>g__Sum|0_5'<[System.Runtime]System.Half>(!!0[])
    IL_09bb:  box        [System.Runtime]System.Half
    IL_09c0:  stelem.ref
    IL_09c1:  dup
    IL_09c2:  ldc.i4.2
    IL_09c3:  ldc.i4.2
    IL_09c4:  newarr     [System.Runtime]System.Char
    IL_09c9:  dup
    IL_09ca:  ldc.i4.0
    IL_09cb:  ldc.i4.s   33
    IL_09cd:  stelem.i2
    IL_09ce:  dup
    IL_09cf:  ldc.i4.1
    IL_09d0:  ldc.i4.s   33
    IL_09d2:  stelem.i2
    IL_09d3:  call       !!0 Program::'<<Main>$>g__Sum|0_5'<char>(!!0[])
    IL_09d8:  box        [System.Runtime]System.Char
    IL_09dd:  stelem.ref
    IL_09de:  dup
    IL_09df:  ldc.i4.3
    IL_09e0:  ldloca.s   V_20
    IL_09e2:  ldc.i4.0
    IL_09e3:  ldc.i4.1
    IL_09e4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_09e9:  ldloca.s   V_20
    IL_09eb:  ldc.i4.s   -5
    IL_09ed:  newobj     instance void [System.Runtime.Numerics]System.Numerics.BigInteger::.ctor(int32)
    IL_09f2:  ldstr      "B"
    IL_09f7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.BigInteger>(!!0,
                                                                                                                                                                                              string)
    IL_09fc:  ldloca.s   V_20
    IL_09fe:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0a03:  stelem.ref
    IL_0a04:  dup
    IL_0a05:  ldc.i4.4
    IL_0a06:  ldc.i4.s   42
    IL_0a08:  newobj     instance void [System.Runtime.Numerics]System.Numerics.BigInteger::.ctor(int32)
    IL_0a0d:  stloc.s    V_21
    IL_0a0f:  ldloca.s   V_21
    IL_0a11:  constrained. [System.Runtime.Numerics]System.Numerics.BigInteger
    IL_0a17:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_0a1c:  box        [System.Runtime]System.Int32
    IL_0a21:  stelem.ref
    IL_0a22:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0a27:  ldloca.s   V_5
    IL_0a29:  ldc.r8     3
    IL_0a32:  ldc.r8     -4
    IL_0a3b:  call       instance void [System.Runtime.Numerics]System.Numerics.Complex::.ctor(float64,
                                                                                               float64)
    IL_0a40:  ldc.r8     2
    IL_0a49:  ldc.r8     1.0471975511965976
    IL_0a52:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::FromPolarCoordinates(float64,
                                                                                                                                                 float64)
    IL_0a57:  stloc.s    V_6
    IL_0a59:  ldc.i4.s   11
    IL_0a5b:  newarr     [System.Runtime]System.Object
    IL_0a60:  dup
    IL_0a61:  ldc.i4.0
    IL_0a62:  ldloc.s    V_5
    IL_0a64:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0a69:  stelem.ref
    IL_0a6a:  dup
    IL_0a6b:  ldc.i4.1
    IL_0a6c:  ldloc.s    V_5
    IL_0a6e:  ldloc.s    V_6
    IL_0a70:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Multiply([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                        [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0a75:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0a7a:  stelem.ref
    IL_0a7b:  dup
    IL_0a7c:  ldc.i4.2
    IL_0a7d:  ldloc.s    V_5
    IL_0a7f:  ldloc.s    V_6
    IL_0a81:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Division([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                        [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0a86:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0a8b:  stelem.ref
    IL_0a8c:  dup
    IL_0a8d:  ldc.i4.3
    IL_0a8e:  ldc.r8     1
    IL_0a97:  ldloc.s    V_5
    IL_0a99:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Division(float64,
                                                                                                                                        [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0a9e:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0aa3:  stelem.ref
    IL_0aa4:  dup
    IL_0aa5:  ldc.i4.4
    IL_0aa6:  ldloc.s    V_5
    IL_0aa8:  ldc.r8     1
    IL_0ab1:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Addition([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                        float64)
    IL_0ab6:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0abb:  stelem.ref
    IL_0abc:  dup
    IL_0abd:  ldc.i4.5
    IL_0abe:  ldloca.s   V_5
    IL_0ac0:  call       instance float64 [System.Runtime.Numerics]System.Numerics.Complex::get_Magnitude()
    IL_0ac5:  box        [System.Runtime]System.Double
    IL_0aca:  stelem.ref
    IL_0acb:  dup
    IL_0acc:  ldc.i4.6
    IL_0acd:  ldloca.s   V_5
    IL_0acf:  call       instance float64 [System.Runtime.Numerics]System.Numerics.Complex::get_Phase()
    IL_0ad4:  box        [System.Runtime]System.Double
    IL_0ad9:  stelem.ref
    IL_0ada:  dup
    IL_0adb:  ldc.i4.7
    IL_0adc:  ldloc.s    V_5
    IL_0ade:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Sqrt([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0ae3:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0ae8:  stelem.ref
    IL_0ae9:  dup
    IL_0aea:  ldc.i4.8
    IL_0aeb:  ldc.i4.s   -4
    IL_0aed:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Implicit(int32)
    IL_0af2:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Sqrt([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0af7:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0afc:  stelem.ref
    IL_0afd:  dup
    IL_0afe:  ldc.i4.s   9
    IL_0b00:  ldloc.s    V_5
    IL_0b02:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Exp([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b07:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0b0c:  stelem.ref
    IL_0b0d:  dup
    IL_0b0e:  ldc.i4.s   10
    IL_0b10:  ldloc.s    V_5
    IL_0b12:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Log([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b17:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0b1c:  stelem.ref
    IL_0b1d:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0b22:  ldc.i4.5
    IL_0b23:  newarr     [System.Runtime]System.Object
    IL_0b28:  dup
    IL_0b29:  ldc.i4.0
    IL_0b2a:  ldloc.s    V_5
    IL_0b2c:  ldc.r8     2
    IL_0b35:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Pow([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                float64)
    IL_0b3a:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0b3f:  stelem.ref
    IL_0b40:  dup
    IL_0b41:  ldc.i4.1
    IL_0b42:  ldloc.s    V_5
    IL_0b44:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Conjugate([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b49:  ldloc.s    V_5
    IL_0b4b:  call       bool [System.Runtime.Numerics]System.Numerics.Complex::op_Equality([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                            [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b50:  box        [System.Runtime]System.Boolean
    IL_0b55:  stelem.ref
    IL_0b56:  dup
    IL_0b57:  ldc.i4.2
    IL_0b58:  ldloca.s   V_22
    IL_0b5a:  ldc.i4.0
    IL_0b5b:  ldc.i4.1
    IL_0b5c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0b61:  ldloca.s   V_22
    IL_0b63:  ldloc.s    V_6
    IL_0b65:  ldstr      "F3"
    IL_0b6a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.Complex>(!!0,
                                                                                                                                                                                           string)
    IL_0b6f:  ldloca.s   V_22
    IL_0b71:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0b76:  stelem.ref
    IL_0b77:  dup
    IL_0b78:  ldc.i4.3
    IL_0b79:  ldsfld     [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::ImaginaryOne
    IL_0b7e:  ldsfld     [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::ImaginaryOne
    IL_0b83:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::op_Multiply([System.Runtime.Numerics]System.Numerics.Complex,
                                                                                                                                        [System.Runtime.Numerics]System.Numerics.Complex)
    IL_0b88:  box        [System.Runtime.Numerics]System.Numerics.Complex
    IL_0b8d:  stelem.ref
    IL_0b8e:  dup
    IL_0b8f:  ldc.i4.4
    IL_0b90:  ldloca.s   V_23
    IL_0b92:  ldc.i4.0
    IL_0b93:  ldc.i4.1
    IL_0b94:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0b99:  ldloca.s   V_23
    IL_0b9b:  ldloc.s    V_5
    IL_0b9d:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Sin([System.Runtime.Numerics]System.Numerics.Complex)
    IL_0ba2:  ldstr      "F9"
    IL_0ba7:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime.Numerics]System.Numerics.Complex>(!!0,
                                                                                                                                                                                           string)
    IL_0bac:  ldloca.s   V_23
    IL_0bae:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0bb3:  stelem.ref
    IL_0bb4:  call       void Program::'<<Main>$>g__Show|0_6'(object[])
    IL_0bb9:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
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
    IL_0010:  ret
  } // end of method Program::'<<Main>$>g__Show|0_6'

  .method assembly hidebysig static object 
          '<<Main>$>g__Try|0_7'([System.Runtime]System.Func`1<object> compute) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (object V_0,
             [System.Runtime]System.Exception V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0006:  stloc.0
      IL_0007:  leave.s    IL_0060

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0009:  stloc.1
      IL_000a:  ldloca.s   V_2
      IL_000c:  ldc.i4.4
      IL_000d:  ldc.i4.2
      IL_000e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0013:  ldloca.s   V_2
      IL_0015:  ldstr      "["
      IL_001a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_001f:  ldloca.s   V_2
      IL_0021:  ldloc.1
      IL_0022:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0027:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_002c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0031:  ldloca.s   V_2
      IL_0033:  ldstr      ": "
      IL_0038:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_003d:  ldloca.s   V_2
      IL_003f:  ldloc.1
      IL_0040:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_004a:  ldloca.s   V_2
      IL_004c:  ldstr      "]"
      IL_0051:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0056:  ldloca.s   V_2
      IL_0058:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_005d:  stloc.0
      IL_005e:  leave.s    IL_0060

    }  // end handler
    IL_0060:  ldloc.0
    IL_0061:  ret
  } // end of method Program::'<<Main>$>g__Try|0_7'

} // end of class Program
