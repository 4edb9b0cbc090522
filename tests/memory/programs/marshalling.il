// Generated from marshalling.cs. Do not edit.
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
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly marshalling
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
.module marshalling.dll
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private sequential ansi sealed beforefieldinit Flags
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Kind
  .field public bool Wide
  .field public char Letter
  .field public int16 Count
} // end of class Flags

.class private sequential unicode sealed beforefieldinit Packed
       extends [System.Runtime]System.ValueType
{
  .pack 1
  .size 0
  .field public  marshal( int8) bool Small
  .field public char Letter
  .field public  marshal( unsigned int8) char Narrow
  .field public  marshal( bool) bool Wide
  .field public  marshal( fixed sysstring [3]) string Name
} // end of class Packed

.class private sequential ansi sealed beforefieldinit Record
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( fixed sysstring [5]) string Name
  .field public  marshal( fixed array [3]) int16[] Numbers
  .field public  marshal( fixed array [2] unsigned int8) bool[] Bits
  .field public  marshal( fixed array [2]) class Flags[] Nested
  .field public class Weekday Day
} // end of class Record

.class private sequential ansi sealed beforefieldinit Texts
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Kind
  .field public string Plain
  .field public  marshal( lpwstr) string Wide
  .field public  marshal( lpstr) string Narrow
  .field public  marshal( bstr) string Counted
} // end of class Texts

.class private auto ansi sealed Weekday
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint8 value__
  .field public static literal class Weekday First = uint8(0x01)
} // end of class Weekday

.class private explicit ansi sealed beforefieldinit Union
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 13
  .field [0] public bool Flag
  .field [1] public uint8 Second
  .field [6] public char Letter
} // end of class Union

.class private sequential ansi beforefieldinit Point
       extends [System.Runtime]System.Object
{
  .field public int32 X
  .field public uint8 Y
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Point::.ctor

} // end of class Point

.class private sequential ansi beforefieldinit Labelled
       extends Point
{
  .field public bool Seen
  .field public string Label
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void Point::.ctor()
    IL_0006:  ret
  } // end of method Labelled::.ctor

} // end of class Labelled

.class private sequential ansi sealed beforefieldinit Line
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Kind
  .field public class Point From
} // end of class Line

.class private sequential ansi sealed beforefieldinit LooseArray
       extends [System.Runtime]System.ValueType
{
  .field public int32[] Numbers
} // end of class LooseArray

.class private auto ansi beforefieldinit Unordered
       extends [System.Runtime]System.Object
{
  .field public int32 X
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Unordered::.ctor

} // end of class Unordered

.class private sequential ansi sealed beforefieldinit HoldsUnordered
       extends [System.Runtime]System.ValueType
{
  .field public class Unordered Inner
} // end of class HoldsUnordered

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_7'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_12'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_13'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_14'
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
            '<Main>b__5_3'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
               class Record V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.4
      IL_0003:  ldc.i4.3
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldloca.s   V_1
      IL_000d:  initobj    Record
      IL_0013:  ldloc.1
      IL_0014:  call       string Program::Bytes<class Record>(!!0)
      IL_0019:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_001e:  ldloca.s   V_0
      IL_0020:  ldstr      " '"
      IL_0025:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_002a:  ldloca.s   V_0
      IL_002c:  ldloca.s   V_1
      IL_002e:  initobj    Record
      IL_0034:  ldloc.1
      IL_0035:  call       !!0 Program::Back<class Record>(!!0)
      IL_003a:  ldfld      string Record::Name
      IL_003f:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0044:  ldloca.s   V_0
      IL_0046:  ldstr      "' "
      IL_004b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0050:  ldloca.s   V_0
      IL_0052:  ldloca.s   V_1
      IL_0054:  initobj    Record
      IL_005a:  ldloc.1
      IL_005b:  call       !!0 Program::Back<class Record>(!!0)
      IL_0060:  ldfld      bool[] Record::Bits
      IL_0065:  ldlen
      IL_0066:  conv.i4
      IL_0067:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_006c:  ldloca.s   V_0
      IL_006e:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0073:  ret
    } // end of method '<>c'::'<Main>b__5_3'

    .method assembly hidebysig instance object 
            '<Main>b__5_4'() cil managed
    {
      .maxstack  5
      .locals init (class Record V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Record
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4.1
      IL_000b:  newarr     [System.Runtime]System.Int16
      IL_0010:  dup
      IL_0011:  ldc.i4.0
      IL_0012:  ldc.i4.1
      IL_0013:  stelem.i2
      IL_0014:  stfld      int16[] Record::Numbers
      IL_0019:  ldloc.0
      IL_001a:  call       string Program::Bytes<class Record>(!!0)
      IL_001f:  ret
    } // end of method '<>c'::'<Main>b__5_4'

    .method assembly hidebysig instance object 
            '<Main>b__5_5'() cil managed
    {
      .maxstack  4
      .locals init ([System.Runtime]System.ReadOnlySpan`1<uint8> V_0)
      IL_0000:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'07476F5EDE3092706C1CCD454758A7B5A2DE8DA2A17067B2444876AEE9168CEE'
      IL_0005:  ldc.i4.6
      IL_0006:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                             int32)
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
      IL_0013:  ldc.i4.0
      IL_0014:  ldsfld     native int Program::block
      IL_0019:  ldc.i4.6
      IL_001a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::Copy(uint8[],
                                                                                                             int32,
                                                                                                             native int,
                                                                                                             int32)
      IL_001f:  ldsfld     native int Program::block
      IL_0024:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<class Record>(native int)
      IL_0029:  ldfld      string Record::Name
      IL_002e:  ret
    } // end of method '<>c'::'<Main>b__5_5'

    .method assembly hidebysig instance object 
            '<Main>b__5_7'() cil managed
    {
      .maxstack  5
      IL_0000:  newobj     instance void Point::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  stfld      int32 Point::X
      IL_000c:  dup
      IL_000d:  ldc.i4.2
      IL_000e:  stfld      uint8 Point::Y
      IL_0013:  call       string Program::Bytes<class Point>(!!0)
      IL_0018:  ldstr      " "
      IL_001d:  newobj     instance void Labelled::.ctor()
      IL_0022:  dup
      IL_0023:  ldc.i4.3
      IL_0024:  stfld      int32 Point::X
      IL_0029:  dup
      IL_002a:  ldstr      "here"
      IL_002f:  stfld      string Labelled::Label
      IL_0034:  call       !!0 Program::Back<class Labelled>(!!0)
      IL_0039:  ldfld      string Labelled::Label
      IL_003e:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0043:  ret
    } // end of method '<>c'::'<Main>b__5_7'

    .method assembly hidebysig instance object 
            '<Main>b__5_8'() cil managed
    {
      .maxstack  5
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0,
               class Line V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.1
      IL_0003:  ldc.i4.2
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldloca.s   V_1
      IL_000d:  initobj    Line
      IL_0013:  ldloca.s   V_1
      IL_0015:  newobj     instance void Point::.ctor()
      IL_001a:  dup
      IL_001b:  ldc.i4.s   9
      IL_001d:  stfld      int32 Point::X
      IL_0022:  stfld      class Point Line::From
      IL_0027:  ldloc.1
      IL_0028:  call       string Program::Bytes<class Line>(!!0)
      IL_002d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0032:  ldloca.s   V_0
      IL_0034:  ldstr      " "
      IL_0039:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_003e:  ldloca.s   V_0
      IL_0040:  ldloca.s   V_1
      IL_0042:  initobj    Line
      IL_0048:  ldloc.1
      IL_0049:  call       !!0 Program::Back<class Line>(!!0)
      IL_004e:  ldfld      class Point Line::From
      IL_0053:  ldnull
      IL_0054:  cgt.un
      IL_0056:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_005b:  ldloca.s   V_0
      IL_005d:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0062:  ret
    } // end of method '<>c'::'<Main>b__5_8'

    .method assembly hidebysig instance object 
            '<Main>b__5_9'() cil managed
    {
      .maxstack  3
      .locals init (class Point V_0)
      IL_0000:  newobj     instance void Point::.ctor()
      IL_0005:  stloc.0
      IL_0006:  newobj     instance void Point::.ctor()
      IL_000b:  dup
      IL_000c:  ldc.i4.5
      IL_000d:  stfld      int32 Point::X
      IL_0012:  call       string Program::Bytes<class Point>(!!0)
      IL_0017:  pop
      IL_0018:  ldsfld     native int Program::block
      IL_001d:  ldloc.0
      IL_001e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<class Point>(native int,
                                                                                                                                    !!0)
      IL_0023:  ldloc.0
      IL_0024:  ldfld      int32 Point::X
      IL_0029:  box        [System.Runtime]System.Int32
      IL_002e:  ret
    } // end of method '<>c'::'<Main>b__5_9'

    .method assembly hidebysig instance object 
            '<Main>b__5_11'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  conv.i
      IL_0002:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<class Point>(native int)
      IL_0007:  ldnull
      IL_0008:  ceq
      IL_000a:  box        [System.Runtime]System.Boolean
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__5_11'

    .method assembly hidebysig instance object 
            '<Main>b__5_12'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Unordered::.ctor()
      IL_0005:  call       string Program::Bytes<class Unordered>(!!0)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__5_12'

    .method assembly hidebysig instance object 
            '<Main>b__5_13'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     native int Program::block
      IL_0005:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<class Unordered>(native int)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__5_13'

    .method assembly hidebysig instance object 
            '<Main>b__5_14'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     native int Program::block
      IL_0005:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::DestroyStructure<class Unordered>(native int)
      IL_000a:  ldnull
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__5_14'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0`1'<T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public string[] fields
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0`1'::.ctor

    .method assembly hidebysig instance object 
            '<Layout>b__0'() cil managed
    {
      .maxstack  5
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.s   11
      IL_0004:  ldc.i4.2
      IL_0005:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_000a:  ldloca.s   V_0
      IL_000c:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<!T>()
      IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0016:  ldloca.s   V_0
      IL_0018:  ldstr      " bytes, at "
      IL_001d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0022:  ldloca.s   V_0
      IL_0024:  ldstr      " "
      IL_0029:  ldarg.0
      IL_002a:  ldfld      string[] class Program/'<>c__DisplayClass2_0`1'<!T>::fields
      IL_002f:  ldsfld     [System.Runtime]System.Converter`2<string,native int> class Program/'<Layout>O__2_0`1'<!T>::'<0>__OffsetOf'
      IL_0034:  dup
      IL_0035:  brtrue.s   IL_004a

      IL_0037:  pop
      IL_0038:  ldnull
      IL_0039:  ldftn      native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::OffsetOf<!T>(string)
      IL_003f:  newobj     instance void [System.Runtime]System.Converter`2<string,native int>::.ctor(object,
                                                                                                      native int)
      IL_0044:  dup
      IL_0045:  stsfld     [System.Runtime]System.Converter`2<string,native int> class Program/'<Layout>O__2_0`1'<!T>::'<0>__OffsetOf'
      IL_004a:  call       !!1[] [System.Runtime]System.Array::ConvertAll<string,native int>(!!0[],
                                                                                             [System.Runtime]System.Converter`2<!!0,!!1>)
      IL_004f:  call       string [System.Runtime]System.String::Join<native int>(string,
                                                                                  [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0054:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0059:  ldloca.s   V_0
      IL_005b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0060:  ret
    } // end of method '<>c__DisplayClass2_0`1'::'<Layout>b__0'

  } // end of class '<>c__DisplayClass2_0`1'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass5_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class Flags 'flags'
    .field public class Packed packed
    .field public class Record 'record'
    .field public class Texts texts
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass5_0'::.ctor

    .method assembly hidebysig instance object 
            '<Main>b__0'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.2
      IL_0003:  ldc.i4.3
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldarg.0
      IL_000c:  ldfld      class Flags Program/'<>c__DisplayClass5_0'::'flags'
      IL_0011:  call       string Program::Bytes<class Flags>(!!0)
      IL_0016:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_001b:  ldloca.s   V_0
      IL_001d:  ldstr      " "
      IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0027:  ldloca.s   V_0
      IL_0029:  ldarg.0
      IL_002a:  ldfld      class Flags Program/'<>c__DisplayClass5_0'::'flags'
      IL_002f:  call       !!0 Program::Back<class Flags>(!!0)
      IL_0034:  ldfld      bool Flags::Wide
      IL_0039:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_003e:  ldloca.s   V_0
      IL_0040:  ldstr      " "
      IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_004a:  ldloca.s   V_0
      IL_004c:  ldarg.0
      IL_004d:  ldfld      class Flags Program/'<>c__DisplayClass5_0'::'flags'
      IL_0052:  call       !!0 Program::Back<class Flags>(!!0)
      IL_0057:  ldfld      char Flags::Letter
      IL_005c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<char>(!!0)
      IL_0061:  ldloca.s   V_0
      IL_0063:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0068:  ret
    } // end of method '<>c__DisplayClass5_0'::'<Main>b__0'

    .method assembly hidebysig instance object 
            '<Main>b__1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Packed Program/'<>c__DisplayClass5_0'::packed
      IL_0006:  call       string Program::Bytes<class Packed>(!!0)
      IL_000b:  ldstr      " "
      IL_0010:  ldarg.0
      IL_0011:  ldfld      class Packed Program/'<>c__DisplayClass5_0'::packed
      IL_0016:  call       !!0 Program::Back<class Packed>(!!0)
      IL_001b:  ldfld      string Packed::Name
      IL_0020:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0025:  ret
    } // end of method '<>c__DisplayClass5_0'::'<Main>b__1'

    .method assembly hidebysig instance object 
            '<Main>b__2'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.3
      IL_0003:  ldc.i4.4
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldarg.0
      IL_000c:  ldfld      class Record Program/'<>c__DisplayClass5_0'::'record'
      IL_0011:  call       string Program::Bytes<class Record>(!!0)
      IL_0016:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_001b:  ldloca.s   V_0
      IL_001d:  ldstr      " "
      IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0027:  ldloca.s   V_0
      IL_0029:  ldarg.0
      IL_002a:  ldfld      class Record Program/'<>c__DisplayClass5_0'::'record'
      IL_002f:  call       !!0 Program::Back<class Record>(!!0)
      IL_0034:  ldfld      string Record::Name
      IL_0039:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_003e:  ldloca.s   V_0
      IL_0040:  ldstr      " "
      IL_0045:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_004a:  ldloca.s   V_0
      IL_004c:  ldarg.0
      IL_004d:  ldfld      class Record Program/'<>c__DisplayClass5_0'::'record'
      IL_0052:  call       !!0 Program::Back<class Record>(!!0)
      IL_0057:  ldfld      int16[] Record::Numbers
      IL_005c:  ldlen
      IL_005d:  conv.i4
      IL_005e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_0063:  ldloca.s   V_0
      IL_0065:  ldstr      " "
      IL_006a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_006f:  ldloca.s   V_0
      IL_0071:  ldarg.0
      IL_0072:  ldfld      class Record Program/'<>c__DisplayClass5_0'::'record'
      IL_0077:  call       !!0 Program::Back<class Record>(!!0)
      IL_007c:  ldfld      class Flags[] Record::Nested
      IL_0081:  ldc.i4.0
      IL_0082:  ldelema    Flags
      IL_0087:  ldfld      int16 Flags::Count
      IL_008c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int16>(!!0)
      IL_0091:  ldloca.s   V_0
      IL_0093:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0098:  ret
    } // end of method '<>c__DisplayClass5_0'::'<Main>b__2'

    .method assembly hidebysig instance object 
            '<Main>b__6'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.3
      IL_0003:  ldc.i4.4
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldarg.0
      IL_000c:  ldflda     class Texts Program/'<>c__DisplayClass5_0'::texts
      IL_0011:  ldfld      string Texts::Plain
      IL_0016:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_001b:  ldloca.s   V_0
      IL_001d:  ldstr      " "
      IL_0022:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0027:  ldloca.s   V_0
      IL_0029:  ldarg.0
      IL_002a:  ldflda     class Texts Program/'<>c__DisplayClass5_0'::texts
      IL_002f:  ldfld      string Texts::Wide
      IL_0034:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
      IL_0039:  ldloca.s   V_0
      IL_003b:  ldstr      " "
      IL_0040:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0045:  ldloca.s   V_0
      IL_0047:  ldarg.0
      IL_0048:  ldflda     class Texts Program/'<>c__DisplayClass5_0'::texts
      IL_004d:  ldfld      string Texts::Narrow
      IL_0052:  ldnull
      IL_0053:  ceq
      IL_0055:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<bool>(!!0)
      IL_005a:  ldloca.s   V_0
      IL_005c:  ldstr      " "
      IL_0061:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0066:  ldloca.s   V_0
      IL_0068:  ldarg.0
      IL_0069:  ldflda     class Texts Program/'<>c__DisplayClass5_0'::texts
      IL_006e:  ldfld      string Texts::Counted
      IL_0073:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
      IL_0078:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_007d:  ldloca.s   V_0
      IL_007f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0084:  ret
    } // end of method '<>c__DisplayClass5_0'::'<Main>b__6'

    .method assembly hidebysig instance object 
            '<Main>b__10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     native int Program::block
      IL_0005:  ldarg.0
      IL_0006:  ldfld      class Flags Program/'<>c__DisplayClass5_0'::'flags'
      IL_000b:  box        Flags
      IL_0010:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure(native int,
                                                                                                                       object)
      IL_0015:  ldnull
      IL_0016:  ret
    } // end of method '<>c__DisplayClass5_0'::'<Main>b__10'

  } // end of class '<>c__DisplayClass5_0'

  .class abstract auto ansi sealed nested private beforefieldinit '<Layout>O__2_0`1'<T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Converter`2<string,native int> '<0>__OffsetOf'
  } // end of class '<Layout>O__2_0`1'

  .field private static initonly native int block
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

  .method private hidebysig static void  Layout<T>(string[] fields) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass2_0`1'<!!T> V_0)
    IL_0000:  newobj     instance void class Program/'<>c__DisplayClass2_0`1'<!!T>::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldarg.0
    IL_0008:  stfld      string[] class Program/'<>c__DisplayClass2_0`1'<!!T>::fields
    IL_000d:  ldtoken    !!T
    IL_0012:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_0017:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_001c:  ldloc.0
    IL_001d:  ldftn      instance object class Program/'<>c__DisplayClass2_0`1'<!!T>::'<Layout>b__0'()
    IL_0023:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0028:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_002d:  ret
  } // end of method Program::Layout

  .method private hidebysig static string 
          Bytes<T>(!!T 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldsfld     native int Program::block
    IL_0005:  ldc.i4     0xc8
    IL_000a:  conv.i
    IL_000b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Clear(void*,
                                                                                                                 native uint)
    IL_0010:  ldarg.0
    IL_0011:  ldsfld     native int Program::block
    IL_0016:  ldc.i4.0
    IL_0017:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<!!0>(!!0,
                                                                                                                          native int,
                                                                                                                          bool)
    IL_001c:  ldsfld     native int Program::block
    IL_0021:  ldarg.0
    IL_0022:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<!!0>(!!0)
    IL_0027:  newobj     instance void [System.Runtime]System.Span`1<uint8>::.ctor(void*,
                                                                                   int32)
    IL_002c:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit([System.Runtime]System.Span`1<!0>)
    IL_0031:  call       string [System.Runtime]System.Convert::ToHexString([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_0036:  ret
  } // end of method Program::Bytes

  .method private hidebysig static !!T  Back<T>(!!T 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       string Program::Bytes<!!0>(!!0)
    IL_0006:  pop
    IL_0007:  ldsfld     native int Program::block
    IL_000c:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<!!0>(native int)
    IL_0011:  ldsfld     native int Program::block
    IL_0016:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::DestroyStructure<!!0>(native int)
    IL_001b:  ret
  } // end of method Program::Back

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  6
    .locals init (class Program/'<>c__DisplayClass5_0' V_0,
             class Flags V_1,
             class Packed V_2,
             class Record V_3,
             class Texts V_4)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass5_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldc.i4.3
    IL_0007:  newarr     [System.Runtime]System.String
    IL_000c:  dup
    IL_000d:  ldc.i4.0
    IL_000e:  ldstr      "Wide"
    IL_0013:  stelem.ref
    IL_0014:  dup
    IL_0015:  ldc.i4.1
    IL_0016:  ldstr      "Letter"
    IL_001b:  stelem.ref
    IL_001c:  dup
    IL_001d:  ldc.i4.2
    IL_001e:  ldstr      "Count"
    IL_0023:  stelem.ref
    IL_0024:  call       void Program::Layout<class Flags>(string[])
    IL_0029:  ldc.i4.4
    IL_002a:  newarr     [System.Runtime]System.String
    IL_002f:  dup
    IL_0030:  ldc.i4.0
    IL_0031:  ldstr      "Letter"
    IL_0036:  stelem.ref
    IL_0037:  dup
    IL_0038:  ldc.i4.1
    IL_0039:  ldstr      "Narrow"
    IL_003e:  stelem.ref
    IL_003f:  dup
    IL_0040:  ldc.i4.2
    IL_0041:  ldstr      "Wide"
    IL_0046:  stelem.ref
    IL_0047:  dup
    IL_0048:  ldc.i4.3
    IL_0049:  ldstr      "Name"
    IL_004e:  stelem.ref
    IL_004f:  call       void Program::Layout<class Packed>(string[])
    IL_0054:  ldc.i4.4
    IL_0055:  newarr     [System.Runtime]System.String
    IL_005a:  dup
    IL_005b:  ldc.i4.0
    IL_005c:  ldstr      "Numbers"
    IL_0061:  stelem.ref
    IL_0062:  dup
    IL_0063:  ldc.i4.1
    IL_0064:  ldstr      "Bits"
    IL_0069:  stelem.ref
    IL_006a:  dup
    IL_006b:  ldc.i4.2
    IL_006c:  ldstr      "Nested"
    IL_0071:  stelem.ref
    IL_0072:  dup
    IL_0073:  ldc.i4.3
    IL_0074:  ldstr      "Day"
    IL_0079:  stelem.ref
    IL_007a:  call       void Program::Layout<class Record>(string[])
    IL_007f:  ldc.i4.2
    IL_0080:  newarr     [System.Runtime]System.String
    IL_0085:  dup
    IL_0086:  ldc.i4.0
    IL_0087:  ldstr      "Plain"
    IL_008c:  stelem.ref
    IL_008d:  dup
    IL_008e:  ldc.i4.1
    IL_008f:  ldstr      "Counted"
    IL_0094:  stelem.ref
    IL_0095:  call       void Program::Layout<class Texts>(string[])
    IL_009a:  ldc.i4.1
    IL_009b:  newarr     [System.Runtime]System.String
    IL_00a0:  dup
    IL_00a1:  ldc.i4.0
    IL_00a2:  ldstr      "Letter"
    IL_00a7:  stelem.ref
    IL_00a8:  call       void Program::Layout<class Union>(string[])
    IL_00ad:  ldc.i4.1
    IL_00ae:  newarr     [System.Runtime]System.String
    IL_00b3:  dup
    IL_00b4:  ldc.i4.0
    IL_00b5:  ldstr      "Y"
    IL_00ba:  stelem.ref
    IL_00bb:  call       void Program::Layout<class Point>(string[])
    IL_00c0:  ldc.i4.2
    IL_00c1:  newarr     [System.Runtime]System.String
    IL_00c6:  dup
    IL_00c7:  ldc.i4.0
    IL_00c8:  ldstr      "Seen"
    IL_00cd:  stelem.ref
    IL_00ce:  dup
    IL_00cf:  ldc.i4.1
    IL_00d0:  ldstr      "Label"
    IL_00d5:  stelem.ref
    IL_00d6:  call       void Program::Layout<class Labelled>(string[])
    IL_00db:  ldc.i4.1
    IL_00dc:  newarr     [System.Runtime]System.String
    IL_00e1:  dup
    IL_00e2:  ldc.i4.0
    IL_00e3:  ldstr      "From"
    IL_00e8:  stelem.ref
    IL_00e9:  call       void Program::Layout<class Line>(string[])
    IL_00ee:  call       !!0[] [System.Runtime]System.Array::Empty<string>()
    IL_00f3:  call       void Program::Layout<class Unordered>(string[])
    IL_00f8:  call       !!0[] [System.Runtime]System.Array::Empty<string>()
    IL_00fd:  call       void Program::Layout<class HoldsUnordered>(string[])
    IL_0102:  call       !!0[] [System.Runtime]System.Array::Empty<string>()
    IL_0107:  call       void Program::Layout<class LooseArray>(string[])
    IL_010c:  ldloc.0
    IL_010d:  ldloca.s   V_1
    IL_010f:  initobj    Flags
    IL_0115:  ldloca.s   V_1
    IL_0117:  ldc.i4.7
    IL_0118:  stfld      uint8 Flags::Kind
    IL_011d:  ldloca.s   V_1
    IL_011f:  ldc.i4.1
    IL_0120:  stfld      bool Flags::Wide
    IL_0125:  ldloca.s   V_1
    IL_0127:  ldc.i4.s   97
    IL_0129:  stfld      char Flags::Letter
    IL_012e:  ldloca.s   V_1
    IL_0130:  ldc.i4.s   -2
    IL_0132:  stfld      int16 Flags::Count
    IL_0137:  ldloc.1
    IL_0138:  stfld      class Flags Program/'<>c__DisplayClass5_0'::'flags'
    IL_013d:  ldstr      "flags"
    IL_0142:  ldloc.0
    IL_0143:  ldftn      instance object Program/'<>c__DisplayClass5_0'::'<Main>b__0'()
    IL_0149:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_014e:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0153:  ldloc.0
    IL_0154:  ldloca.s   V_2
    IL_0156:  initobj    Packed
    IL_015c:  ldloca.s   V_2
    IL_015e:  ldc.i4.1
    IL_015f:  stfld      bool Packed::Small
    IL_0164:  ldloca.s   V_2
    IL_0166:  ldc.i4     0x3a9
    IL_016b:  stfld      char Packed::Letter
    IL_0170:  ldloca.s   V_2
    IL_0172:  ldc.i4.s   98
    IL_0174:  stfld      char Packed::Narrow
    IL_0179:  ldloca.s   V_2
    IL_017b:  ldstr      "long"
    IL_0180:  stfld      string Packed::Name
    IL_0185:  ldloc.2
    IL_0186:  stfld      class Packed Program/'<>c__DisplayClass5_0'::packed
    IL_018b:  ldstr      "packed"
    IL_0190:  ldloc.0
    IL_0191:  ldftn      instance object Program/'<>c__DisplayClass5_0'::'<Main>b__1'()
    IL_0197:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_019c:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_01a1:  ldloc.0
    IL_01a2:  ldloca.s   V_3
    IL_01a4:  initobj    Record
    IL_01aa:  ldloca.s   V_3
    IL_01ac:  ldstr      "abcdefg"
    IL_01b1:  stfld      string Record::Name
    IL_01b6:  ldloca.s   V_3
    IL_01b8:  ldc.i4.4
    IL_01b9:  newarr     [System.Runtime]System.Int16
    IL_01be:  dup
    IL_01bf:  ldtoken    field int64 '<PrivateImplementationDetails>'::EA99F710D9D0B8BA192295C969A63ED7CE8FC5743DA20D2057FA2B6D2C404BFB
    IL_01c4:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_01c9:  stfld      int16[] Record::Numbers
    IL_01ce:  ldloca.s   V_3
    IL_01d0:  ldc.i4.2
    IL_01d1:  newarr     [System.Runtime]System.Boolean
    IL_01d6:  dup
    IL_01d7:  ldc.i4.1
    IL_01d8:  ldc.i4.1
    IL_01d9:  stelem.i1
    IL_01da:  stfld      bool[] Record::Bits
    IL_01df:  ldloca.s   V_3
    IL_01e1:  ldc.i4.2
    IL_01e2:  newarr     Flags
    IL_01e7:  dup
    IL_01e8:  ldc.i4.0
    IL_01e9:  ldloc.0
    IL_01ea:  ldfld      class Flags Program/'<>c__DisplayClass5_0'::'flags'
    IL_01ef:  stelem     Flags
    IL_01f4:  stfld      class Flags[] Record::Nested
    IL_01f9:  ldloca.s   V_3
    IL_01fb:  ldc.i4.1
    IL_01fc:  stfld      class Weekday Record::Day
    IL_0201:  ldloc.3
    IL_0202:  stfld      class Record Program/'<>c__DisplayClass5_0'::'record'
    IL_0207:  ldstr      "record"
    IL_020c:  ldloc.0
    IL_020d:  ldftn      instance object Program/'<>c__DisplayClass5_0'::'<Main>b__2'()
    IL_0213:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0218:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_021d:  ldstr      "empty record"
    IL_0222:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_0227:  dup
    IL_0228:  brtrue.s   IL_0241

    IL_022a:  pop
    IL_022b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0230:  ldftn      instance object Program/'<>c'::'<Main>b__5_3'()
    IL_0236:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_023b:  dup
    IL_023c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_0241:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0246:  ldstr      "short array"
    IL_024b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_0250:  dup
    IL_0251:  brtrue.s   IL_026a

    IL_0253:  pop
    IL_0254:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0259:  ldftn      instance object Program/'<>c'::'<Main>b__5_4'()
    IL_025f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0264:  dup
    IL_0265:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_026a:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_026f:  ldstr      "full name"
    IL_0274:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_0279:  dup
    IL_027a:  brtrue.s   IL_0293

    IL_027c:  pop
    IL_027d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0282:  ldftn      instance object Program/'<>c'::'<Main>b__5_5'()
    IL_0288:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_028d:  dup
    IL_028e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_0293:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0298:  ldloc.0
    IL_0299:  ldloca.s   V_4
    IL_029b:  initobj    Texts
    IL_02a1:  ldloca.s   V_4
    IL_02a3:  ldstr      bytearray (61 00 F1 00 62 00 )                               // a...b.
    IL_02a8:  stfld      string Texts::Plain
    IL_02ad:  ldloca.s   V_4
    IL_02af:  ldstr      bytearray (A9 03 ) 
    IL_02b4:  stfld      string Texts::Wide
    IL_02b9:  ldloca.s   V_4
    IL_02bb:  ldstr      bytearray (61 00 00 00 62 00 )                               // a...b.
    IL_02c0:  stfld      string Texts::Counted
    IL_02c5:  ldloc.s    V_4
    IL_02c7:  call       !!0 Program::Back<class Texts>(!!0)
    IL_02cc:  stfld      class Texts Program/'<>c__DisplayClass5_0'::texts
    IL_02d1:  ldstr      "texts"
    IL_02d6:  ldloc.0
    IL_02d7:  ldftn      instance object Program/'<>c__DisplayClass5_0'::'<Main>b__6'()
    IL_02dd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02e2:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_02e7:  ldstr      "class"
    IL_02ec:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_7'
    IL_02f1:  dup
    IL_02f2:  brtrue.s   IL_030b

    IL_02f4:  pop
    IL_02f5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02fa:  ldftn      instance object Program/'<>c'::'<Main>b__5_7'()
    IL_0300:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0305:  dup
    IL_0306:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_7'
    IL_030b:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0310:  ldstr      "inner class"
    IL_0315:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_8'
    IL_031a:  dup
    IL_031b:  brtrue.s   IL_0334

    IL_031d:  pop
    IL_031e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0323:  ldftn      instance object Program/'<>c'::'<Main>b__5_8'()
    IL_0329:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_032e:  dup
    IL_032f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_8'
    IL_0334:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0339:  ldstr      "into an object"
    IL_033e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_9'
    IL_0343:  dup
    IL_0344:  brtrue.s   IL_035d

    IL_0346:  pop
    IL_0347:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_034c:  ldftn      instance object Program/'<>c'::'<Main>b__5_9'()
    IL_0352:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0357:  dup
    IL_0358:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_9'
    IL_035d:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0362:  ldstr      "into a box"
    IL_0367:  ldloc.0
    IL_0368:  ldftn      instance object Program/'<>c__DisplayClass5_0'::'<Main>b__10'()
    IL_036e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0373:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_0378:  ldstr      "null"
    IL_037d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_11'
    IL_0382:  dup
    IL_0383:  brtrue.s   IL_039c

    IL_0385:  pop
    IL_0386:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_038b:  ldftn      instance object Program/'<>c'::'<Main>b__5_11'()
    IL_0391:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0396:  dup
    IL_0397:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_11'
    IL_039c:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_03a1:  ldstr      "writing an automatic class"
    IL_03a6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_12'
    IL_03ab:  dup
    IL_03ac:  brtrue.s   IL_03c5

    IL_03ae:  pop
    IL_03af:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03b4:  ldftn      instance object Program/'<>c'::'<Main>b__5_12'()
    IL_03ba:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03bf:  dup
    IL_03c0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_12'
    IL_03c5:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_03ca:  ldstr      "reading one"
    IL_03cf:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_13'
    IL_03d4:  dup
    IL_03d5:  brtrue.s   IL_03ee

    IL_03d7:  pop
    IL_03d8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03dd:  ldftn      instance object Program/'<>c'::'<Main>b__5_13'()
    IL_03e3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03e8:  dup
    IL_03e9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_13'
    IL_03ee:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_03f3:  ldstr      "destroying one"
    IL_03f8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_14'
    IL_03fd:  dup
    IL_03fe:  brtrue.s   IL_0417

    IL_0400:  pop
    IL_0401:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0406:  ldftn      instance object Program/'<>c'::'<Main>b__5_14'()
    IL_040c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0411:  dup
    IL_0412:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_14'
    IL_0417:  call       void Program::Try(string,
                                           [System.Runtime]System.Func`1<object>)
    IL_041c:  ret
  } // end of method Program::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4     0xc8
    IL_0005:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_000a:  stsfld     native int Program::block
    IL_000f:  ret
  } // end of method Program::.cctor

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=7'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 7
  } // end of class '__StaticArrayInitTypeSize=7'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '07476F5EDE3092706C1CCD454758A7B5A2DE8DA2A17067B2444876AEE9168CEE' at I_000040F8
  .field static assembly initonly int64 EA99F710D9D0B8BA192295C969A63ED7CE8FC5743DA20D2057FA2B6D2C404BFB at I_00004100
} // end of class '<PrivateImplementationDetails>'



.data cil I_000040F8 = bytearray (
                 76 77 78 79 7A 21 00)                            // vwxyz!.
.data cil I_000040FF = int8[1]
.data cil I_00004100 = bytearray (
                 01 00 02 00 03 00 04 00) 
