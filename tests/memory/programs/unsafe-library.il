// Generated from unsafe-library.cs. Do not edit.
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
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'unsafe-library'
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
.module 'unsafe-library.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private sequential ansi sealed beforefieldinit Point
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Tag
  .field public int64 X
  .field public int16 Y
} // end of class Point

.class private sequential ansi sealed beforefieldinit Named
       extends [System.Runtime]System.ValueType
{
  .field public string Name
} // end of class Named

.class private sequential ansi sealed beforefieldinit Packet
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Words>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 12
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 FixedElementField
  } // end of class '<Words>e__FixedBuffer'

  .field public uint8 Kind
  .field public class Packet/'<Words>e__FixedBuffer' Words
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 60 53 79 73 74 65 6D 2E 49 6E 74 33 32 2C   // ..`System.Int32,
                                                                                                               20 53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C   //  System.Runtime,
                                                                                                               20 56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E   //  Version=10.0.0.
                                                                                                               30 2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72   // 0, Culture=neutr
                                                                                                               61 6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B   // al, PublicKeyTok
                                                                                                               65 6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30   // en=b03f5f7f11d50
                                                                                                               61 33 61 03 00 00 00 00 00 )                      // a3a......
} // end of class Packet

.class private sequential ansi sealed beforefieldinit Three
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 03 00 00 00 00 00 ) 
  .field private class Point first
} // end of class Three

.class private auto ansi sealed Small
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint8 value__
  .field public static literal class Small One = uint8(0x01)
} // end of class Small

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_6'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_7'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_8'
    .field public static [System.Runtime]System.Action '<>9__2_9'
    .field public static [System.Runtime]System.Action '<>9__2_10'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_12'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_13'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_14'
    .field public static [System.Runtime]System.Action '<>9__2_15'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_16'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_17'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_18'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_19'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_20'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_21'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_22'
    .field public static [System.Runtime]System.Action '<>9__2_23'
    .field public static [System.Runtime]System.Action '<>9__2_24'
    .field public static [System.Runtime]System.Action '<>9__2_25'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_26'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_27'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_28'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_29'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_30'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_31'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_32'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_33'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_34'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_35'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_36'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_37'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_38'
    .field public static [System.Runtime]System.Action '<>9__2_39'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_40'
    .field public static [System.Runtime]System.Action '<>9__2_41'
    .field public static [System.Runtime]System.Action '<>9__2_42'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_43'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_44'
    .field public static [System.Runtime]System.Action '<>9__2_45'
    .field public static [System.Runtime]System.Func`1<object> '<>9__2_46'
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

    .method assembly hidebysig instance object 
            '<Main>b__2_0'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.4
      IL_0003:  ldc.i4.5
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  sizeof     Packet
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0016:  ldloca.s   V_0
      IL_0018:  ldstr      " "
      IL_001d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0022:  ldloca.s   V_0
      IL_0024:  sizeof     Three
      IL_002a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_002f:  ldloca.s   V_0
      IL_0031:  ldstr      " "
      IL_0036:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_003b:  ldloca.s   V_0
      IL_003d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<[System.Runtime]System.Span`1<int32>>()
      IL_0042:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0047:  ldloca.s   V_0
      IL_0049:  ldstr      " "
      IL_004e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0053:  ldloca.s   V_0
      IL_0055:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<[System.Runtime]System.Memory`1<int32>>()
      IL_005a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_005f:  ldloca.s   V_0
      IL_0061:  ldstr      " "
      IL_0066:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_006b:  ldloca.s   V_0
      IL_006d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<string>()
      IL_0072:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0077:  ldloca.s   V_0
      IL_0079:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_007e:  ret
    } // end of method '<>c'::'<Main>b__2_0'

    .method assembly hidebysig instance object 
            '<Main>b__2_1'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.7
      IL_0003:  ldc.i4.8
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldc.i4.s   16
      IL_000d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0012:  ldloca.s   V_0
      IL_0014:  ldstr      " "
      IL_0019:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_001e:  ldloca.s   V_0
      IL_0020:  sizeof     [System.Runtime]System.ValueTuple`2<uint8,[System.Runtime]System.Decimal>
      IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_002b:  ldloca.s   V_0
      IL_002d:  ldstr      " "
      IL_0032:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0037:  ldloca.s   V_0
      IL_0039:  sizeof     [System.Runtime]System.ValueTuple`2<uint8,[System.Runtime]System.Int128>
      IL_003f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0044:  ldloca.s   V_0
      IL_0046:  ldstr      " "
      IL_004b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0050:  ldloca.s   V_0
      IL_0052:  sizeof     [System.Runtime]System.ValueTuple`3<uint8,int64,uint8>
      IL_0058:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_005d:  ldloca.s   V_0
      IL_005f:  ldstr      " "
      IL_0064:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0069:  ldloca.s   V_0
      IL_006b:  sizeof     [System.Runtime]System.TimeSpan
      IL_0071:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0076:  ldloca.s   V_0
      IL_0078:  ldstr      " "
      IL_007d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0082:  ldloca.s   V_0
      IL_0084:  sizeof     [System.Runtime]System.Runtime.InteropServices.GCHandle
      IL_008a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_008f:  ldloca.s   V_0
      IL_0091:  ldstr      " "
      IL_0096:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_009b:  ldloca.s   V_0
      IL_009d:  sizeof     [System.Runtime]System.Range
      IL_00a3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_00a8:  ldloca.s   V_0
      IL_00aa:  ldstr      " "
      IL_00af:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00b4:  ldloca.s   V_0
      IL_00b6:  sizeof     [System.Runtime]System.Nullable`1<bool>
      IL_00bc:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_00c1:  ldloca.s   V_0
      IL_00c3:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_00c8:  ret
    } // end of method '<>c'::'<Main>b__2_1'

    .method assembly hidebysig instance object 
            '<Main>b__2_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    Point
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
      IL_000f:  call       int32 [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::SizeOf([System.Runtime]System.RuntimeTypeHandle)
      IL_0014:  box        [System.Runtime]System.Int32
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__2_2'

    .method assembly hidebysig instance object 
            '<Main>b__2_3'() cil managed
    {
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldc.r4     1
      IL_0005:  call       !!1 [System.Runtime]System.Runtime.CompilerServices.Unsafe::BitCast<float32,int32>(!!0)
      IL_000a:  stloc.0
      IL_000b:  ldloca.s   V_0
      IL_000d:  ldstr      "x"
      IL_0012:  call       instance string [System.Runtime]System.Int32::ToString(string)
      IL_0017:  ret
    } // end of method '<>c'::'<Main>b__2_3'

    .method assembly hidebysig instance object 
            '<Main>b__2_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  call       !!1 [System.Runtime]System.Runtime.CompilerServices.Unsafe::BitCast<int32,int64>(!!0)
      IL_0006:  box        [System.Runtime]System.Int64
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__2_4'

    .method assembly hidebysig instance object 
            '<Main>b__2_5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  conv.i8
      IL_0002:  box        [System.Runtime]System.Int64
      IL_0007:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Unbox<int32>(object)
      IL_000c:  ldind.i4
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__2_5'

    .method assembly hidebysig instance object 
            '<Main>b__2_6'() cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Unbox<int32>(object)
      IL_0006:  ldind.i4
      IL_0007:  box        [System.Runtime]System.Int32
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__2_6'

    .method assembly hidebysig instance object 
            '<Main>b__2_7'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  box        Small
      IL_0006:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Unbox<uint8>(object)
      IL_000b:  ldind.u1
      IL_000c:  box        [System.Runtime]System.Byte
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__2_7'

    .method assembly hidebysig instance object 
            '<Main>b__2_8'() cil managed
    {
      .maxstack  8
      IL_0000:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::NullRef<int32>()
      IL_0005:  ldind.i4
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__2_8'

    .method assembly hidebysig instance void 
            '<Main>b__2_9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  ldc.i4.0
      IL_0003:  ldc.i4.4
      IL_0004:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::InitBlock(void*,
                                                                                                  uint8,
                                                                                                  uint32)
      IL_0009:  ret
    } // end of method '<>c'::'<Main>b__2_9'

    .method assembly hidebysig instance void 
            '<Main>b__2_10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  ldc.i4.0
      IL_0003:  conv.u
      IL_0004:  ldc.i4.0
      IL_0005:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlock(void*,
                                                                                                  void*,
                                                                                                  uint32)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__2_10'

    .method assembly hidebysig instance object 
            '<Main>b__2_11'() cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetArrayDataReference<int32>(!!0[])
      IL_0006:  call       bool [System.Runtime]System.Runtime.CompilerServices.Unsafe::IsNullRef<int32>(!!0&)
      IL_000b:  box        [System.Runtime]System.Boolean
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__2_11'

    .method assembly hidebysig instance object 
            '<Main>b__2_12'() cil managed
    {
      .maxstack  1
      .locals init ([System.Runtime]System.Span`1<class Point> V_0)
      IL_0000:  ldc.i4.s   50
      IL_0002:  newarr     [System.Runtime]System.Byte
      IL_0007:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[])
      IL_000c:  call       [System.Runtime]System.Span`1<!!1> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Cast<uint8,class Point>([System.Runtime]System.Span`1<!!0>)
      IL_0011:  stloc.0
      IL_0012:  ldloca.s   V_0
      IL_0014:  call       instance int32 [System.Runtime]System.Span`1<class Point>::get_Length()
      IL_0019:  box        [System.Runtime]System.Int32
      IL_001e:  ret
    } // end of method '<>c'::'<Main>b__2_12'

    .method assembly hidebysig instance object 
            '<Main>b__2_13'() cil managed
    {
      .maxstack  1
      .locals init ([System.Runtime]System.Span`1<uint8> V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     Named
      IL_0006:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<class Named>(!!0[])
      IL_000b:  call       [System.Runtime]System.Span`1<uint8> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::AsBytes<class Named>([System.Runtime]System.Span`1<!!0>)
      IL_0010:  stloc.0
      IL_0011:  ldloca.s   V_0
      IL_0013:  call       instance int32 [System.Runtime]System.Span`1<uint8>::get_Length()
      IL_0018:  box        [System.Runtime]System.Int32
      IL_001d:  ret
    } // end of method '<>c'::'<Main>b__2_13'

    .method assembly hidebysig instance object 
            '<Main>b__2_14'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.7
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      IL_000b:  call       !!0 [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Read<int64>([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0010:  box        [System.Runtime]System.Int64
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__2_14'

    .method assembly hidebysig instance void 
            '<Main>b__2_15'() cil managed
    {
      .maxstack  2
      .locals init (int64 V_0)
      IL_0000:  ldc.i4.7
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
      IL_000b:  ldc.i4.1
      IL_000c:  conv.i8
      IL_000d:  stloc.0
      IL_000e:  ldloca.s   V_0
      IL_0010:  call       void [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Write<int64>([System.Runtime]System.Span`1<uint8>,
                                                                                                           !!0&)
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__2_15'

    .method assembly hidebysig instance object 
            '<Main>b__2_16'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.7
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[])
      IL_000b:  call       !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::AsRef<int64>([System.Runtime]System.Span`1<uint8>)
      IL_0010:  ldind.i8
      IL_0011:  box        [System.Runtime]System.Int64
      IL_0016:  ret
    } // end of method '<>c'::'<Main>b__2_16'

    .method assembly hidebysig instance object 
            '<Main>b__2_17'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<class Named> V_0)
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  ldc.i4.0
      IL_0003:  newobj     instance void [System.Runtime]System.Span`1<class Named>::.ctor(void*,
                                                                                           int32)
      IL_0008:  stloc.0
      IL_0009:  ldloca.s   V_0
      IL_000b:  call       instance int32 [System.Runtime]System.Span`1<class Named>::get_Length()
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__2_17'

    .method assembly hidebysig instance object 
            '<Main>b__2_18'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<int32> V_0)
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  ldc.i4.m1
      IL_0003:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(void*,
                                                                                     int32)
      IL_0008:  stloc.0
      IL_0009:  ldloca.s   V_0
      IL_000b:  call       instance int32 [System.Runtime]System.Span`1<int32>::get_Length()
      IL_0010:  box        [System.Runtime]System.Int32
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__2_18'

    .method assembly hidebysig instance object 
            '<Main>b__2_19'() cil managed
    {
      .maxstack  4
      .locals init (int32[] V_0,
               int32 V_1,
               [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
      IL_0000:  ldc.i4.s   9
      IL_0002:  newarr     [System.Runtime]System.Int32
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_2
      IL_000a:  ldc.i4.1
      IL_000b:  ldc.i4.2
      IL_000c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0011:  ldloca.s   V_2
      IL_0013:  ldloc.0
      IL_0014:  ldc.i4.1
      IL_0015:  ldc.i4.4
      IL_0016:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[],
                                                                                                                    int32,
                                                                                                                    int32)
      IL_001b:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.Span`1<int32>::op_Implicit([System.Runtime]System.Span`1<!0>)
      IL_0020:  ldloc.0
      IL_0021:  ldc.i4.3
      IL_0022:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<int32>(!!0[],
                                                                                                                    int32)
      IL_0027:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.Span`1<int32>::op_Implicit([System.Runtime]System.Span`1<!0>)
      IL_002c:  ldloca.s   V_1
      IL_002e:  call       bool [System.Memory]System.MemoryExtensions::Overlaps<int32>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                        [System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                        int32&)
      IL_0033:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_0038:  ldloca.s   V_2
      IL_003a:  ldstr      " "
      IL_003f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0044:  ldloca.s   V_2
      IL_0046:  ldloc.1
      IL_0047:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_004c:  ldloca.s   V_2
      IL_004e:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0053:  ret
    } // end of method '<>c'::'<Main>b__2_19'

    .method assembly hidebysig instance object 
            '<Main>b__2_20'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.4
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ldc.i4.3
      IL_0007:  ldc.i4.2
      IL_0008:  call       [System.Runtime]System.Memory`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateFromPinnedArray<int32>(!!0[],
                                                                                                                                                           int32,
                                                                                                                                                           int32)
      IL_000d:  box        [System.Runtime]System.Memory`1<int32>
      IL_0012:  ret
    } // end of method '<>c'::'<Main>b__2_20'

    .method assembly hidebysig instance object 
            '<Main>b__2_21'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.i
      IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_0007:  dup
      IL_0008:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_000d:  ldc.i4.0
      IL_000e:  conv.u
      IL_000f:  ceq
      IL_0011:  ldc.i4.0
      IL_0012:  ceq
      IL_0014:  box        [System.Runtime]System.Boolean
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__2_21'

    .method assembly hidebysig instance object 
            '<Main>b__2_22'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.8
      IL_0001:  conv.i
      IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_0007:  ldc.i4.0
      IL_0008:  conv.i
      IL_0009:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*,
                                                                                                                      native uint)
      IL_000e:  ldc.i4.0
      IL_000f:  conv.u
      IL_0010:  ceq
      IL_0012:  ldc.i4.0
      IL_0013:  ceq
      IL_0015:  box        [System.Runtime]System.Boolean
      IL_001a:  ret
    } // end of method '<>c'::'<Main>b__2_22'

    .method assembly hidebysig instance void 
            '<Main>b__2_23'() cil managed
    {
      .maxstack  8
      IL_0000:  call       native uint [System.Runtime]System.UIntPtr::get_MaxValue()
      IL_0005:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_000a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__2_23'

    .method assembly hidebysig instance void 
            '<Main>b__2_24'() cil managed
    {
      .maxstack  8
      IL_0000:  call       native uint [System.Runtime]System.UIntPtr::get_MaxValue()
      IL_0005:  ldc.i4.2
      IL_0006:  conv.i
      IL_0007:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint,
                                                                                                                          native uint)
      IL_000c:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__2_24'

    .method assembly hidebysig instance void 
            '<Main>b__2_25'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.8
      IL_0001:  conv.i
      IL_0002:  ldc.i4.3
      IL_0003:  conv.i
      IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedAlloc(native uint,
                                                                                                                           native uint)
      IL_0009:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_000e:  ret
    } // end of method '<>c'::'<Main>b__2_25'

    .method assembly hidebysig instance object 
            '<Main>b__2_26'() cil managed
    {
      .maxstack  3
      .locals init (int64* V_0,
               [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
      IL_0000:  ldc.i4.8
      IL_0001:  conv.i
      IL_0002:  ldc.i4.8
      IL_0003:  conv.i
      IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedAlloc(native uint,
                                                                                                                           native uint)
      IL_0009:  stloc.0
      IL_000a:  ldloc.0
      IL_000b:  ldc.i4.s   77
      IL_000d:  conv.i8
      IL_000e:  stind.i8
      IL_000f:  ldloc.0
      IL_0010:  ldc.i4     0x2328
      IL_0015:  conv.i
      IL_0016:  ldc.i4     0x1000
      IL_001b:  conv.i
      IL_001c:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AlignedRealloc(void*,
                                                                                                                             native uint,
                                                                                                                             native uint)
      IL_0021:  stloc.0
      IL_0022:  ldloca.s   V_1
      IL_0024:  ldc.i4.1
      IL_0025:  ldc.i4.2
      IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_002b:  ldloca.s   V_1
      IL_002d:  ldloc.0
      IL_002e:  ldind.i8
      IL_002f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
      IL_0034:  ldloca.s   V_1
      IL_0036:  ldstr      " "
      IL_003b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0040:  ldloca.s   V_1
      IL_0042:  ldloc.0
      IL_0043:  ldc.i4     0x1000
      IL_0048:  conv.i
      IL_0049:  rem
      IL_004a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0)
      IL_004f:  ldloca.s   V_1
      IL_0051:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0056:  ret
    } // end of method '<>c'::'<Main>b__2_26'

    .method assembly hidebysig instance object 
            '<Main>b__2_27'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   64
      IL_0002:  conv.i
      IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_0008:  dup
      IL_0009:  ldc.i4.s   64
      IL_000b:  conv.i
      IL_000c:  ldc.i4     0xff
      IL_0011:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Fill(void*,
                                                                                                                  native uint,
                                                                                                                  uint8)
      IL_0016:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_001b:  ldc.i4.s   64
      IL_001d:  conv.i
      IL_001e:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint)
      IL_0023:  ldc.i4.s   64
      IL_0025:  newobj     instance void [System.Runtime]System.Span`1<uint8>::.ctor(void*,
                                                                                     int32)
      IL_002a:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit([System.Runtime]System.Span`1<!0>)
      IL_002f:  ldc.i4.0
      IL_0030:  call       bool [System.Memory]System.MemoryExtensions::ContainsAnyExcept<uint8>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                                 !!0)
      IL_0035:  box        [System.Runtime]System.Boolean
      IL_003a:  ret
    } // end of method '<>c'::'<Main>b__2_27'

    .method assembly hidebysig instance object 
            '<Main>b__2_28'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.m1
      IL_0001:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
      IL_0006:  box        [System.Runtime]System.IntPtr
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__2_28'

    .method assembly hidebysig instance object 
            '<Main>b__2_29'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.i
      IL_0002:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt32(native int)
      IL_0007:  box        [System.Runtime]System.Int32
      IL_000c:  ret
    } // end of method '<>c'::'<Main>b__2_29'

    .method assembly hidebysig instance object 
            '<Main>b__2_30'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.5
      IL_0003:  ldc.i4.6
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<class Point>()
      IL_0010:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0015:  ldloca.s   V_0
      IL_0017:  ldstr      " "
      IL_001c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0021:  ldloca.s   V_0
      IL_0023:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<class Packet>()
      IL_0028:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_002d:  ldloca.s   V_0
      IL_002f:  ldstr      " "
      IL_0034:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0039:  ldloca.s   V_0
      IL_003b:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<bool>()
      IL_0040:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0045:  ldloca.s   V_0
      IL_0047:  ldstr      " "
      IL_004c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0051:  ldloca.s   V_0
      IL_0053:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<char>()
      IL_0058:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_005d:  ldloca.s   V_0
      IL_005f:  ldstr      " "
      IL_0064:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0069:  ldloca.s   V_0
      IL_006b:  ldtoken    int32*
      IL_0070:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_0075:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf([System.Runtime]System.Type)
      IL_007a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_007f:  ldloca.s   V_0
      IL_0081:  ldstr      " "
      IL_0086:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_008b:  ldloca.s   V_0
      IL_008d:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<[System.Runtime]System.Decimal>()
      IL_0092:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0097:  ldloca.s   V_0
      IL_0099:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_009e:  ret
    } // end of method '<>c'::'<Main>b__2_30'

    .method assembly hidebysig instance object 
            '<Main>b__2_31'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<class Small>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__2_31'

    .method assembly hidebysig instance object 
            '<Main>b__2_32'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<string>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__2_32'

    .method assembly hidebysig instance object 
            '<Main>b__2_33'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<[System.Runtime]System.Nullable`1<int32>>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__2_33'

    .method assembly hidebysig instance object 
            '<Main>b__2_34'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "Y"
      IL_0005:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::OffsetOf<class Point>(string)
      IL_000a:  box        [System.Runtime]System.IntPtr
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__2_34'

    .method assembly hidebysig instance object 
            '<Main>b__2_35'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "Z"
      IL_0005:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::OffsetOf<class Point>(string)
      IL_000a:  box        [System.Runtime]System.IntPtr
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__2_35'

    .method assembly hidebysig instance object 
            '<Main>b__2_36'() cil managed
    {
      .maxstack  3
      .locals init (native int V_0,
               class Point V_1,
               [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
      IL_0000:  ldc.i4.s   24
      IL_0002:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_1
      IL_000a:  initobj    Point
      IL_0010:  ldloca.s   V_1
      IL_0012:  ldc.i4.5
      IL_0013:  conv.i8
      IL_0014:  stfld      int64 Point::X
      IL_0019:  ldloca.s   V_1
      IL_001b:  ldc.i4.6
      IL_001c:  stfld      int16 Point::Y
      IL_0021:  ldloc.1
      IL_0022:  ldloc.0
      IL_0023:  ldc.i4.0
      IL_0024:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<class Point>(!!0,
                                                                                                                                    native int,
                                                                                                                                    bool)
      IL_0029:  ldloca.s   V_2
      IL_002b:  ldc.i4.1
      IL_002c:  ldc.i4.2
      IL_002d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0032:  ldloca.s   V_2
      IL_0034:  ldloc.0
      IL_0035:  ldc.i4.8
      IL_0036:  call       int64 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt64(native int,
                                                                                                                   int32)
      IL_003b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
      IL_0040:  ldloca.s   V_2
      IL_0042:  ldstr      " "
      IL_0047:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_004c:  ldloca.s   V_2
      IL_004e:  ldloc.0
      IL_004f:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<class Point>(native int)
      IL_0054:  ldfld      int16 Point::Y
      IL_0059:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int16>(!!0)
      IL_005e:  ldloca.s   V_2
      IL_0060:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0065:  ret
    } // end of method '<>c'::'<Main>b__2_36'

    .method assembly hidebysig instance object 
            '<Main>b__2_37'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.2
      IL_0003:  ldc.i4.3
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldstr      bytearray (61 00 F1 00 62 00 )                               // a...b.
      IL_0010:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StringToCoTaskMemUTF8(string)
      IL_0015:  call       string [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStringUTF8(native int)
      IL_001a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_001f:  ldloca.s   V_0
      IL_0021:  ldstr      " "
      IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_002b:  ldloca.s   V_0
      IL_002d:  ldstr      "abc"
      IL_0032:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StringToHGlobalUni(string)
      IL_0037:  ldc.i4.2
      IL_0038:  call       string [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStringUni(native int,
                                                                                                                         int32)
      IL_003d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0042:  ldloca.s   V_0
      IL_0044:  ldstr      " "
      IL_0049:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_004e:  ldloca.s   V_0
      IL_0050:  ldc.i4.0
      IL_0051:  conv.i
      IL_0052:  call       string [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStringAnsi(native int)
      IL_0057:  ldnull
      IL_0058:  ceq
      IL_005a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_005f:  ldloca.s   V_0
      IL_0061:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0066:  ret
    } // end of method '<>c'::'<Main>b__2_37'

    .method assembly hidebysig instance object 
            '<Main>b__2_38'() cil managed
    {
      .maxstack  3
      .locals init (native int V_0,
               [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
      IL_0000:  ldstr      bytearray (61 00 00 00 63 00 )                               // a...c.
      IL_0005:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StringToBSTR(string)
      IL_000a:  stloc.0
      IL_000b:  ldloca.s   V_1
      IL_000d:  ldc.i4.1
      IL_000e:  ldc.i4.2
      IL_000f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0014:  ldloca.s   V_1
      IL_0016:  ldloc.0
      IL_0017:  ldc.i4.s   -4
      IL_0019:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt32(native int,
                                                                                                                   int32)
      IL_001e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0023:  ldloca.s   V_1
      IL_0025:  ldstr      " "
      IL_002a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_002f:  ldloca.s   V_1
      IL_0031:  ldloc.0
      IL_0032:  call       string [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStringBSTR(native int)
      IL_0037:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_003c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0041:  ldloca.s   V_1
      IL_0043:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0048:  ret
    } // end of method '<>c'::'<Main>b__2_38'

    .method assembly hidebysig instance void 
            '<Main>b__2_39'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.8
      IL_0008:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
      IL_000d:  ldc.i4.2
      IL_000e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::Copy(uint8[],
                                                                                                             int32,
                                                                                                             native int,
                                                                                                             int32)
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__2_39'

    .method assembly hidebysig instance object 
            '<Main>b__2_40'() cil managed
    {
      .maxstack  5
      .locals init (int16[0...,0...] V_0,
               [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
      IL_0000:  ldc.i4.2
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void int16[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_0007:  stloc.0
      IL_0008:  ldc.i4.3
      IL_0009:  newarr     [System.Runtime]System.Byte
      IL_000e:  dup
      IL_000f:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81'
      IL_0014:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                                [System.Runtime]System.RuntimeFieldHandle)
      IL_0019:  ldc.i4.0
      IL_001a:  ldloc.0
      IL_001b:  ldc.i4.3
      IL_001c:  ldc.i4.3
      IL_001d:  call       void [System.Runtime]System.Buffer::BlockCopy([System.Runtime]System.Array,
                                                                         int32,
                                                                         [System.Runtime]System.Array,
                                                                         int32,
                                                                         int32)
      IL_0022:  ldloca.s   V_1
      IL_0024:  ldc.i4.1
      IL_0025:  ldc.i4.2
      IL_0026:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_002b:  ldloca.s   V_1
      IL_002d:  ldloc.0
      IL_002e:  ldc.i4.0
      IL_002f:  ldc.i4.1
      IL_0030:  call       instance int16 int16[0...,0...]::Get(int32,
                                                                int32)
      IL_0035:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int16>(!!0)
      IL_003a:  ldloca.s   V_1
      IL_003c:  ldstr      " "
      IL_0041:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0046:  ldloca.s   V_1
      IL_0048:  ldloc.0
      IL_0049:  ldc.i4.1
      IL_004a:  ldc.i4.0
      IL_004b:  call       instance int16 int16[0...,0...]::Get(int32,
                                                                int32)
      IL_0050:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int16>(!!0)
      IL_0055:  ldloca.s   V_1
      IL_0057:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_005c:  ret
    } // end of method '<>c'::'<Main>b__2_40'

    .method assembly hidebysig instance void 
            '<Main>b__2_41'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     Point
      IL_0006:  ldc.i4.0
      IL_0007:  ldc.i4.s   24
      IL_0009:  newarr     [System.Runtime]System.Byte
      IL_000e:  ldc.i4.0
      IL_000f:  ldc.i4.1
      IL_0010:  call       void [System.Runtime]System.Buffer::BlockCopy([System.Runtime]System.Array,
                                                                         int32,
                                                                         [System.Runtime]System.Array,
                                                                         int32,
                                                                         int32)
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__2_41'

    .method assembly hidebysig instance void 
            '<Main>b__2_42'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.s   24
      IL_0009:  newarr     [System.Runtime]System.Byte
      IL_000e:  ldc.i4.0
      IL_000f:  ldc.i4.4
      IL_0010:  call       void [System.Runtime]System.Buffer::BlockCopy([System.Runtime]System.Array,
                                                                         int32,
                                                                         [System.Runtime]System.Array,
                                                                         int32,
                                                                         int32)
      IL_0015:  ret
    } // end of method '<>c'::'<Main>b__2_42'

    .method assembly hidebysig instance object 
            '<Main>b__2_43'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.3
      IL_0001:  newarr     Small
      IL_0006:  call       int32 [System.Runtime]System.Buffer::ByteLength([System.Runtime]System.Array)
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__2_43'

    .method assembly hidebysig instance object 
            '<Main>b__2_44'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ldc.i4.4
      IL_0007:  call       uint8 [System.Runtime]System.Buffer::GetByte([System.Runtime]System.Array,
                                                                        int32)
      IL_000c:  box        [System.Runtime]System.Byte
      IL_0011:  ret
    } // end of method '<>c'::'<Main>b__2_44'

    .method assembly hidebysig instance void 
            '<Main>b__2_45'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  ldc.i4.0
      IL_0003:  conv.u
      IL_0004:  ldc.i4.1
      IL_0005:  conv.i8
      IL_0006:  ldc.i4.2
      IL_0007:  conv.i8
      IL_0008:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*,
                                                                          void*,
                                                                          int64,
                                                                          int64)
      IL_000d:  ret
    } // end of method '<>c'::'<Main>b__2_45'

    .method assembly hidebysig instance object 
            '<Main>b__2_46'() cil managed
    {
      .maxstack  4
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.3
      IL_0003:  ldc.i4.4
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldc.i4     0xff
      IL_0010:  conv.i
      IL_0011:  ldstr      "x"
      IL_0016:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0,
                                                                                                                                                       string)
      IL_001b:  ldloca.s   V_0
      IL_001d:  ldstr      " "
      IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0027:  ldloca.s   V_0
      IL_0029:  ldc.i4     0xff
      IL_002e:  conv.i
      IL_002f:  ldstr      "X16"
      IL_0034:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native uint>(!!0,
                                                                                                                                                        string)
      IL_0039:  ldloca.s   V_0
      IL_003b:  ldstr      " "
      IL_0040:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0045:  ldloca.s   V_0
      IL_0047:  ldc.i4     0x1000
      IL_004c:  conv.i
      IL_004d:  conv.u8
      IL_004e:  ldc.i4.8
      IL_004f:  ldstr      "x"
      IL_0054:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0,
                                                                                                                                                  int32,
                                                                                                                                                  string)
      IL_0059:  ldloca.s   V_0
      IL_005b:  ldstr      " "
      IL_0060:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0065:  ldloca.s   V_0
      IL_0067:  ldc.i4.m1
      IL_0068:  newobj     instance void [System.Runtime]System.IntPtr::.ctor(int32)
      IL_006d:  ldstr      "x"
      IL_0072:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<native int>(!!0,
                                                                                                                                                       string)
      IL_0077:  ldloca.s   V_0
      IL_0079:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_007e:  ret
    } // end of method '<>c'::'<Main>b__2_46'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass1_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Action action
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass1_0'::.ctor

    .method assembly hidebysig instance object 
            '<Try>b__0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Action Program/'<>c__DisplayClass1_0'::action
      IL_0006:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_000b:  ldstr      "fine"
      IL_0010:  ret
    } // end of method '<>c__DisplayClass1_0'::'<Try>b__0'

  } // end of class '<>c__DisplayClass1_0'

  .method private hidebysig static void  Try(string what,
                                             [System.Runtime]System.Func`1<object> action) cil managed
  {
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
             [System.Runtime]System.Exception V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    .try
    {
      IL_0000:  ldc.i4.2
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldarg.0
      IL_000b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0010:  ldloca.s   V_0
      IL_0012:  ldstr      ": "
      IL_0017:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_001c:  ldloca.s   V_0
      IL_001e:  ldarg.1
      IL_001f:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0024:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<object>(!!0)
      IL_0029:  ldloca.s   V_0
      IL_002b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0030:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0035:  leave.s    IL_008e

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0037:  stloc.1
      IL_0038:  ldloca.s   V_2
      IL_003a:  ldc.i4.4
      IL_003b:  ldc.i4.3
      IL_003c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0041:  ldloca.s   V_2
      IL_0043:  ldarg.0
      IL_0044:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0049:  ldloca.s   V_2
      IL_004b:  ldstr      ": "
      IL_0050:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0055:  ldloca.s   V_2
      IL_0057:  ldloc.1
      IL_0058:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_005d:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0062:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0067:  ldloca.s   V_2
      IL_0069:  ldstr      ": "
      IL_006e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0073:  ldloca.s   V_2
      IL_0075:  ldloc.1
      IL_0076:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_007b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0080:  ldloca.s   V_2
      IL_0082:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0087:  call       void [System.Console]System.Console::WriteLine(string)
      IL_008c:  leave.s    IL_008e

    }  // end handler
    IL_008e:  ret
  } // end of method Program::Try

  .method private hidebysig static void  Try(string what,
                                             [System.Runtime]System.Action action) cil managed
  {
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass1_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass1_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      [System.Runtime]System.Action Program/'<>c__DisplayClass1_0'::action
    IL_000d:  ldarg.0
    IL_000e:  ldloc.0
    IL_000f:  ldftn      instance object Program/'<>c__DisplayClass1_0'::'<Try>b__0'()
    IL_0015:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_001a:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_001f:  ret
  } // end of method Program::Try

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    IL_0000:  ldstr      "sizes"
    IL_0005:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_0'
    IL_000a:  dup
    IL_000b:  brtrue.s   IL_0024

    IL_000d:  pop
    IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0013:  ldftn      instance object Program/'<>c'::'<Main>b__2_0'()
    IL_0019:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_001e:  dup
    IL_001f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_0'
    IL_0024:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0029:  ldstr      "library sizes"
    IL_002e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_1'
    IL_0033:  dup
    IL_0034:  brtrue.s   IL_004d

    IL_0036:  pop
    IL_0037:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_003c:  ldftn      instance object Program/'<>c'::'<Main>b__2_1'()
    IL_0042:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0047:  dup
    IL_0048:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_1'
    IL_004d:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0052:  ldstr      "RuntimeHelpers.SizeOf"
    IL_0057:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_2'
    IL_005c:  dup
    IL_005d:  brtrue.s   IL_0076

    IL_005f:  pop
    IL_0060:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0065:  ldftn      instance object Program/'<>c'::'<Main>b__2_2'()
    IL_006b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0070:  dup
    IL_0071:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_2'
    IL_0076:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_007b:  ldstr      "BitCast"
    IL_0080:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_3'
    IL_0085:  dup
    IL_0086:  brtrue.s   IL_009f

    IL_0088:  pop
    IL_0089:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_008e:  ldftn      instance object Program/'<>c'::'<Main>b__2_3'()
    IL_0094:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0099:  dup
    IL_009a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_3'
    IL_009f:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00a4:  ldstr      "BitCast of other sizes"
    IL_00a9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_4'
    IL_00ae:  dup
    IL_00af:  brtrue.s   IL_00c8

    IL_00b1:  pop
    IL_00b2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b7:  ldftn      instance object Program/'<>c'::'<Main>b__2_4'()
    IL_00bd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c2:  dup
    IL_00c3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_4'
    IL_00c8:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00cd:  ldstr      "Unbox of another type"
    IL_00d2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_5'
    IL_00d7:  dup
    IL_00d8:  brtrue.s   IL_00f1

    IL_00da:  pop
    IL_00db:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e0:  ldftn      instance object Program/'<>c'::'<Main>b__2_5'()
    IL_00e6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00eb:  dup
    IL_00ec:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_5'
    IL_00f1:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_00f6:  ldstr      "Unbox of null"
    IL_00fb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_6'
    IL_0100:  dup
    IL_0101:  brtrue.s   IL_011a

    IL_0103:  pop
    IL_0104:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0109:  ldftn      instance object Program/'<>c'::'<Main>b__2_6'()
    IL_010f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0114:  dup
    IL_0115:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_6'
    IL_011a:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_011f:  ldstr      "Unbox of an enum"
    IL_0124:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_7'
    IL_0129:  dup
    IL_012a:  brtrue.s   IL_0143

    IL_012c:  pop
    IL_012d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0132:  ldftn      instance object Program/'<>c'::'<Main>b__2_7'()
    IL_0138:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_013d:  dup
    IL_013e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_7'
    IL_0143:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0148:  ldstr      "null ref"
    IL_014d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_8'
    IL_0152:  dup
    IL_0153:  brtrue.s   IL_016c

    IL_0155:  pop
    IL_0156:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015b:  ldftn      instance object Program/'<>c'::'<Main>b__2_8'()
    IL_0161:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0166:  dup
    IL_0167:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_8'
    IL_016c:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0171:  ldstr      "InitBlock of null"
    IL_0176:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_9'
    IL_017b:  dup
    IL_017c:  brtrue.s   IL_0195

    IL_017e:  pop
    IL_017f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0184:  ldftn      instance void Program/'<>c'::'<Main>b__2_9'()
    IL_018a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_018f:  dup
    IL_0190:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_9'
    IL_0195:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_019a:  ldstr      "CopyBlock of nothing"
    IL_019f:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_10'
    IL_01a4:  dup
    IL_01a5:  brtrue.s   IL_01be

    IL_01a7:  pop
    IL_01a8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ad:  ldftn      instance void Program/'<>c'::'<Main>b__2_10'()
    IL_01b3:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01b8:  dup
    IL_01b9:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_10'
    IL_01be:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_01c3:  ldstr      "data of null"
    IL_01c8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_11'
    IL_01cd:  dup
    IL_01ce:  brtrue.s   IL_01e7

    IL_01d0:  pop
    IL_01d1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01d6:  ldftn      instance object Program/'<>c'::'<Main>b__2_11'()
    IL_01dc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01e1:  dup
    IL_01e2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_11'
    IL_01e7:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01ec:  ldstr      "Cast rounds down"
    IL_01f1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_12'
    IL_01f6:  dup
    IL_01f7:  brtrue.s   IL_0210

    IL_01f9:  pop
    IL_01fa:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ff:  ldftn      instance object Program/'<>c'::'<Main>b__2_12'()
    IL_0205:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_020a:  dup
    IL_020b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_12'
    IL_0210:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0215:  ldstr      "AsBytes of references"
    IL_021a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_13'
    IL_021f:  dup
    IL_0220:  brtrue.s   IL_0239

    IL_0222:  pop
    IL_0223:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0228:  ldftn      instance object Program/'<>c'::'<Main>b__2_13'()
    IL_022e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0233:  dup
    IL_0234:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_13'
    IL_0239:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_023e:  ldstr      "short Read"
    IL_0243:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_14'
    IL_0248:  dup
    IL_0249:  brtrue.s   IL_0262

    IL_024b:  pop
    IL_024c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0251:  ldftn      instance object Program/'<>c'::'<Main>b__2_14'()
    IL_0257:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_025c:  dup
    IL_025d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_14'
    IL_0262:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0267:  ldstr      "short Write"
    IL_026c:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_15'
    IL_0271:  dup
    IL_0272:  brtrue.s   IL_028b

    IL_0274:  pop
    IL_0275:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_027a:  ldftn      instance void Program/'<>c'::'<Main>b__2_15'()
    IL_0280:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0285:  dup
    IL_0286:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_15'
    IL_028b:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0290:  ldstr      "short AsRef"
    IL_0295:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_16'
    IL_029a:  dup
    IL_029b:  brtrue.s   IL_02b4

    IL_029d:  pop
    IL_029e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02a3:  ldftn      instance object Program/'<>c'::'<Main>b__2_16'()
    IL_02a9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02ae:  dup
    IL_02af:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_16'
    IL_02b4:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_02b9:  ldstr      "pointer to references"
    IL_02be:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_17'
    IL_02c3:  dup
    IL_02c4:  brtrue.s   IL_02dd

    IL_02c6:  pop
    IL_02c7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02cc:  ldftn      instance object Program/'<>c'::'<Main>b__2_17'()
    IL_02d2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02d7:  dup
    IL_02d8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_17'
    IL_02dd:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_02e2:  ldstr      "negative span"
    IL_02e7:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_18'
    IL_02ec:  dup
    IL_02ed:  brtrue.s   IL_0306

    IL_02ef:  pop
    IL_02f0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02f5:  ldftn      instance object Program/'<>c'::'<Main>b__2_18'()
    IL_02fb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0300:  dup
    IL_0301:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_18'
    IL_0306:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_030b:  ldstr      "Overlaps"
    IL_0310:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_19'
    IL_0315:  dup
    IL_0316:  brtrue.s   IL_032f

    IL_0318:  pop
    IL_0319:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_031e:  ldftn      instance object Program/'<>c'::'<Main>b__2_19'()
    IL_0324:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0329:  dup
    IL_032a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_19'
    IL_032f:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0334:  ldstr      "pre-pinned"
    IL_0339:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_20'
    IL_033e:  dup
    IL_033f:  brtrue.s   IL_0358

    IL_0341:  pop
    IL_0342:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0347:  ldftn      instance object Program/'<>c'::'<Main>b__2_20'()
    IL_034d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0352:  dup
    IL_0353:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_20'
    IL_0358:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_035d:  ldstr      "no bytes"
    IL_0362:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_21'
    IL_0367:  dup
    IL_0368:  brtrue.s   IL_0381

    IL_036a:  pop
    IL_036b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0370:  ldftn      instance object Program/'<>c'::'<Main>b__2_21'()
    IL_0376:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_037b:  dup
    IL_037c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_21'
    IL_0381:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0386:  ldstr      "Realloc to none"
    IL_038b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_22'
    IL_0390:  dup
    IL_0391:  brtrue.s   IL_03aa

    IL_0393:  pop
    IL_0394:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0399:  ldftn      instance object Program/'<>c'::'<Main>b__2_22'()
    IL_039f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03a4:  dup
    IL_03a5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_22'
    IL_03aa:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_03af:  ldstr      "too many"
    IL_03b4:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_23'
    IL_03b9:  dup
    IL_03ba:  brtrue.s   IL_03d3

    IL_03bc:  pop
    IL_03bd:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03c2:  ldftn      instance void Program/'<>c'::'<Main>b__2_23'()
    IL_03c8:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03cd:  dup
    IL_03ce:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_23'
    IL_03d3:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_03d8:  ldstr      "product overflows"
    IL_03dd:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_24'
    IL_03e2:  dup
    IL_03e3:  brtrue.s   IL_03fc

    IL_03e5:  pop
    IL_03e6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03eb:  ldftn      instance void Program/'<>c'::'<Main>b__2_24'()
    IL_03f1:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_03f6:  dup
    IL_03f7:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_24'
    IL_03fc:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0401:  ldstr      "alignment 3"
    IL_0406:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_25'
    IL_040b:  dup
    IL_040c:  brtrue.s   IL_0425

    IL_040e:  pop
    IL_040f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0414:  ldftn      instance void Program/'<>c'::'<Main>b__2_25'()
    IL_041a:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_041f:  dup
    IL_0420:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_25'
    IL_0425:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_042a:  ldstr      "AlignedRealloc"
    IL_042f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_26'
    IL_0434:  dup
    IL_0435:  brtrue.s   IL_044e

    IL_0437:  pop
    IL_0438:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_043d:  ldftn      instance object Program/'<>c'::'<Main>b__2_26'()
    IL_0443:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0448:  dup
    IL_0449:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_26'
    IL_044e:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0453:  ldstr      "zeroed after reuse"
    IL_0458:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_27'
    IL_045d:  dup
    IL_045e:  brtrue.s   IL_0477

    IL_0460:  pop
    IL_0461:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0466:  ldftn      instance object Program/'<>c'::'<Main>b__2_27'()
    IL_046c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0471:  dup
    IL_0472:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_27'
    IL_0477:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_047c:  ldstr      "negative HGlobal"
    IL_0481:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_28'
    IL_0486:  dup
    IL_0487:  brtrue.s   IL_04a0

    IL_0489:  pop
    IL_048a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_048f:  ldftn      instance object Program/'<>c'::'<Main>b__2_28'()
    IL_0495:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_049a:  dup
    IL_049b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_28'
    IL_04a0:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_04a5:  ldstr      "ReadInt32(0)"
    IL_04aa:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_29'
    IL_04af:  dup
    IL_04b0:  brtrue.s   IL_04c9

    IL_04b2:  pop
    IL_04b3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04b8:  ldftn      instance object Program/'<>c'::'<Main>b__2_29'()
    IL_04be:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04c3:  dup
    IL_04c4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_29'
    IL_04c9:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_04ce:  ldstr      "SizeOf"
    IL_04d3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_30'
    IL_04d8:  dup
    IL_04d9:  brtrue.s   IL_04f2

    IL_04db:  pop
    IL_04dc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04e1:  ldftn      instance object Program/'<>c'::'<Main>b__2_30'()
    IL_04e7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_04ec:  dup
    IL_04ed:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_30'
    IL_04f2:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_04f7:  ldstr      "SizeOf an enum"
    IL_04fc:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_31'
    IL_0501:  dup
    IL_0502:  brtrue.s   IL_051b

    IL_0504:  pop
    IL_0505:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_050a:  ldftn      instance object Program/'<>c'::'<Main>b__2_31'()
    IL_0510:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0515:  dup
    IL_0516:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_31'
    IL_051b:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0520:  ldstr      "SizeOf a string"
    IL_0525:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_32'
    IL_052a:  dup
    IL_052b:  brtrue.s   IL_0544

    IL_052d:  pop
    IL_052e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0533:  ldftn      instance object Program/'<>c'::'<Main>b__2_32'()
    IL_0539:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_053e:  dup
    IL_053f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_32'
    IL_0544:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0549:  ldstr      "SizeOf a generic"
    IL_054e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_33'
    IL_0553:  dup
    IL_0554:  brtrue.s   IL_056d

    IL_0556:  pop
    IL_0557:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_055c:  ldftn      instance object Program/'<>c'::'<Main>b__2_33'()
    IL_0562:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0567:  dup
    IL_0568:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_33'
    IL_056d:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0572:  ldstr      "OffsetOf"
    IL_0577:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_34'
    IL_057c:  dup
    IL_057d:  brtrue.s   IL_0596

    IL_057f:  pop
    IL_0580:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0585:  ldftn      instance object Program/'<>c'::'<Main>b__2_34'()
    IL_058b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0590:  dup
    IL_0591:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_34'
    IL_0596:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_059b:  ldstr      "OffsetOf nothing"
    IL_05a0:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_35'
    IL_05a5:  dup
    IL_05a6:  brtrue.s   IL_05bf

    IL_05a8:  pop
    IL_05a9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05ae:  ldftn      instance object Program/'<>c'::'<Main>b__2_35'()
    IL_05b4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05b9:  dup
    IL_05ba:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_35'
    IL_05bf:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_05c4:  ldstr      "structure"
    IL_05c9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_36'
    IL_05ce:  dup
    IL_05cf:  brtrue.s   IL_05e8

    IL_05d1:  pop
    IL_05d2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05d7:  ldftn      instance object Program/'<>c'::'<Main>b__2_36'()
    IL_05dd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_05e2:  dup
    IL_05e3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_36'
    IL_05e8:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_05ed:  ldstr      "strings"
    IL_05f2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_37'
    IL_05f7:  dup
    IL_05f8:  brtrue.s   IL_0611

    IL_05fa:  pop
    IL_05fb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0600:  ldftn      instance object Program/'<>c'::'<Main>b__2_37'()
    IL_0606:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_060b:  dup
    IL_060c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_37'
    IL_0611:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0616:  ldstr      "BSTR"
    IL_061b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_38'
    IL_0620:  dup
    IL_0621:  brtrue.s   IL_063a

    IL_0623:  pop
    IL_0624:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0629:  ldftn      instance object Program/'<>c'::'<Main>b__2_38'()
    IL_062f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0634:  dup
    IL_0635:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_38'
    IL_063a:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_063f:  ldstr      "Copy past the end"
    IL_0644:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_39'
    IL_0649:  dup
    IL_064a:  brtrue.s   IL_0663

    IL_064c:  pop
    IL_064d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0652:  ldftn      instance void Program/'<>c'::'<Main>b__2_39'()
    IL_0658:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_065d:  dup
    IL_065e:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_39'
    IL_0663:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_0668:  ldstr      "BlockCopy"
    IL_066d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_40'
    IL_0672:  dup
    IL_0673:  brtrue.s   IL_068c

    IL_0675:  pop
    IL_0676:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_067b:  ldftn      instance object Program/'<>c'::'<Main>b__2_40'()
    IL_0681:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0686:  dup
    IL_0687:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_40'
    IL_068c:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0691:  ldstr      "BlockCopy of structs"
    IL_0696:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_41'
    IL_069b:  dup
    IL_069c:  brtrue.s   IL_06b5

    IL_069e:  pop
    IL_069f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06a4:  ldftn      instance void Program/'<>c'::'<Main>b__2_41'()
    IL_06aa:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_06af:  dup
    IL_06b0:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_41'
    IL_06b5:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_06ba:  ldstr      "BlockCopy past the end"
    IL_06bf:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_42'
    IL_06c4:  dup
    IL_06c5:  brtrue.s   IL_06de

    IL_06c7:  pop
    IL_06c8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06cd:  ldftn      instance void Program/'<>c'::'<Main>b__2_42'()
    IL_06d3:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_06d8:  dup
    IL_06d9:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_42'
    IL_06de:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_06e3:  ldstr      "ByteLength"
    IL_06e8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_43'
    IL_06ed:  dup
    IL_06ee:  brtrue.s   IL_0707

    IL_06f0:  pop
    IL_06f1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06f6:  ldftn      instance object Program/'<>c'::'<Main>b__2_43'()
    IL_06fc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0701:  dup
    IL_0702:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_43'
    IL_0707:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_070c:  ldstr      "GetByte past the end"
    IL_0711:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_44'
    IL_0716:  dup
    IL_0717:  brtrue.s   IL_0730

    IL_0719:  pop
    IL_071a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_071f:  ldftn      instance object Program/'<>c'::'<Main>b__2_44'()
    IL_0725:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_072a:  dup
    IL_072b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_44'
    IL_0730:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0735:  ldstr      "MemoryCopy too much"
    IL_073a:  ldsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_45'
    IL_073f:  dup
    IL_0740:  brtrue.s   IL_0759

    IL_0742:  pop
    IL_0743:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0748:  ldftn      instance void Program/'<>c'::'<Main>b__2_45'()
    IL_074e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0753:  dup
    IL_0754:  stsfld     [System.Runtime]System.Action Program/'<>c'::'<>9__2_45'
    IL_0759:  call       void Program::Try(string,
                                           [System.Runtime]System.Action)
    IL_075e:  ldstr      "address formats"
    IL_0763:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_46'
    IL_0768:  dup
    IL_0769:  brtrue.s   IL_0782

    IL_076b:  pop
    IL_076c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0771:  ldftn      instance object Program/'<>c'::'<Main>b__2_46'()
    IL_0777:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_077c:  dup
    IL_077d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__2_46'
    IL_0782:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0787:  ret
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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '039058C6F2C0CB492C533B0A4D14EF77CC0F78ABCCCED5287D84A1A2011CFB81' at I_000052C0
} // end of class '<PrivateImplementationDetails>'



.data cil I_000052C0 = bytearray (
                 01 02 03) 
