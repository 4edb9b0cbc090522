// Generated from library-edges.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly extern System.Collections.Immutable
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.Numerics
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections.NonGeneric
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'library-edges'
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
.module 'library-edges.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private sequential ansi sealed beforefieldinit Seven
       extends [System.Runtime]System.ValueType
{
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.7
    IL_0002:  stfld      int32 Seven::Value
    IL_0007:  ret
  } // end of method Seven::.ctor

} // end of class Seven

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Action`1<int32> '<0>__Write'
  } // end of class '<>O'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_6'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_7'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_10'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_12'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_13'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_14'
    .field public static [System.Runtime]System.Action`1<[System.Runtime]System.IO.MemoryStream> '<>9__5_7'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_0'
    .field public static [System.Runtime]System.Action`1<[System.Runtime]System.IO.MemoryStream> '<>9__5_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_6'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_4'
    .field public static [System.Runtime]System.Predicate`1<int32> '<>9__6_10'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_5'
    .field public static [System.Runtime]System.Action`1<[System.Runtime]System.Collections.IList> '<>9__6_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_6'
    .field public static [System.Runtime]System.Action`1<int32[]> '<>9__6_12'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_7'
    .field public static [System.Runtime]System.Action`1<int32[0...,0...]> '<>9__6_13'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__6_9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_3'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_4'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_5'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_6'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_7'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_8'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_10'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_11'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_12'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_13'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_14'
    .field public static [System.Runtime]System.Func`1<object> '<>9__7_15'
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

    .method assembly hidebysig instance object 
            '<Dates>b__4_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "2024-02-29"
      IL_0005:  ldnull
      IL_0006:  ldc.i4.s   96
      IL_0008:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::Parse(string,
                                                                                                  [System.Runtime]System.IFormatProvider,
                                                                                                  [System.Runtime]System.Globalization.DateTimeStyles)
      IL_000d:  box        [System.Runtime]System.DateTime
      IL_0012:  ret
    } // end of method '<>c'::'<Dates>b__4_0'

    .method assembly hidebysig instance object 
            '<Dates>b__4_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "12:30"
      IL_0005:  ldnull
      IL_0006:  ldc.i4.8
      IL_0007:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::Parse(string,
                                                                                                  [System.Runtime]System.IFormatProvider,
                                                                                                  [System.Runtime]System.Globalization.DateTimeStyles)
      IL_000c:  box        [System.Runtime]System.DateTime
      IL_0011:  ret
    } // end of method '<>c'::'<Dates>b__4_1'

    .method assembly hidebysig instance object 
            '<Dates>b__4_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "2024 - 02"
      IL_0005:  ldstr      "yyyy-MM"
      IL_000a:  ldnull
      IL_000b:  ldc.i4.4
      IL_000c:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::ParseExact(string,
                                                                                                       string,
                                                                                                       [System.Runtime]System.IFormatProvider,
                                                                                                       [System.Runtime]System.Globalization.DateTimeStyles)
      IL_0011:  box        [System.Runtime]System.DateTime
      IL_0016:  ret
    } // end of method '<>c'::'<Dates>b__4_2'

    .method assembly hidebysig instance object 
            '<Dates>b__4_3'() cil managed
    {
      .maxstack  5
      .locals init ([System.Runtime]System.DateTime V_0)
      IL_0000:  ldstr      "12:30"
      IL_0005:  ldstr      "'x"
      IL_000a:  ldnull
      IL_000b:  ldc.i4.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       bool [System.Runtime]System.DateTime::TryParseExact(string,
                                                                               string,
                                                                               [System.Runtime]System.IFormatProvider,
                                                                               [System.Runtime]System.Globalization.DateTimeStyles,
                                                                               [System.Runtime]System.DateTime&)
      IL_0013:  box        [System.Runtime]System.Boolean
      IL_0018:  ret
    } // end of method '<>c'::'<Dates>b__4_3'

    .method assembly hidebysig instance object 
            '<Dates>b__4_4'() cil managed
    {
      .maxstack  5
      .locals init ([System.Runtime]System.DateTime V_0)
      IL_0000:  ldstr      ""
      IL_0005:  ldstr      "FFF"
      IL_000a:  ldnull
      IL_000b:  ldc.i4.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       bool [System.Runtime]System.DateTime::TryParseExact(string,
                                                                               string,
                                                                               [System.Runtime]System.IFormatProvider,
                                                                               [System.Runtime]System.Globalization.DateTimeStyles,
                                                                               [System.Runtime]System.DateTime&)
      IL_0013:  box        [System.Runtime]System.Boolean
      IL_0018:  ret
    } // end of method '<>c'::'<Dates>b__4_4'

    .method assembly hidebysig instance object 
            '<Dates>b__4_5'() cil managed
    {
      .maxstack  5
      .locals init ([System.Runtime]System.DateTime V_0)
      IL_0000:  ldstr      "12:30"
      IL_0005:  ldnull
      IL_0006:  ldnull
      IL_0007:  ldc.i4.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  call       bool [System.Runtime]System.DateTime::TryParseExact(string,
                                                                               string[],
                                                                               [System.Runtime]System.IFormatProvider,
                                                                               [System.Runtime]System.Globalization.DateTimeStyles,
                                                                               [System.Runtime]System.DateTime&)
      IL_000f:  box        [System.Runtime]System.Boolean
      IL_0014:  ret
    } // end of method '<>c'::'<Dates>b__4_5'

    .method assembly hidebysig instance object 
            '<Dates>b__4_6'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.DateTime V_0)
      IL_0000:  ldstr      "9999-12-31T23:00-05:00"
      IL_0005:  ldloca.s   V_0
      IL_0007:  call       bool [System.Runtime]System.DateTime::TryParse(string,
                                                                          [System.Runtime]System.DateTime&)
      IL_000c:  box        [System.Runtime]System.Boolean
      IL_0011:  ret
    } // end of method '<>c'::'<Dates>b__4_6'

    .method assembly hidebysig instance object 
            '<Dates>b__4_7'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "0001-01-01T01:00+05:00"
      IL_0005:  call       [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::Parse(string)
      IL_000a:  box        [System.Runtime]System.DateTimeOffset
      IL_000f:  ret
    } // end of method '<>c'::'<Dates>b__4_7'

    .method assembly hidebysig instance object 
            '<Dates>b__4_8'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "2024-02-29T13:04:05"
      IL_0005:  call       [System.Runtime]System.DateOnly [System.Runtime]System.DateOnly::Parse(string)
      IL_000a:  box        [System.Runtime]System.DateOnly
      IL_000f:  ret
    } // end of method '<>c'::'<Dates>b__4_8'

    .method assembly hidebysig instance object 
            '<Dates>b__4_9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i8     0x7fffffffffffffff
      IL_0009:  call       [System.Runtime]System.DateTime [System.Runtime]System.DateTime::FromBinary(int64)
      IL_000e:  box        [System.Runtime]System.DateTime
      IL_0013:  ret
    } // end of method '<>c'::'<Dates>b__4_9'

    .method assembly hidebysig instance object 
            '<Dates>b__4_10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "2024-02-29"
      IL_0005:  ldnull
      IL_0006:  ldc.i4.8
      IL_0007:  call       [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::Parse(string,
                                                                                                              [System.Runtime]System.IFormatProvider,
                                                                                                              [System.Runtime]System.Globalization.DateTimeStyles)
      IL_000c:  box        [System.Runtime]System.DateTimeOffset
      IL_0011:  ret
    } // end of method '<>c'::'<Dates>b__4_10'

    .method assembly hidebysig instance object 
            '<Dates>b__4_11'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsflda    [System.Runtime]System.DateTimeOffset [System.Runtime]System.DateTimeOffset::UnixEpoch
      IL_0005:  ldstr      "U"
      IL_000a:  call       instance string [System.Runtime]System.DateTimeOffset::ToString(string)
      IL_000f:  ret
    } // end of method '<>c'::'<Dates>b__4_11'

    .method assembly hidebysig instance object 
            '<Dates>b__4_12'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.DateOnly V_0)
      IL_0000:  ldstr      "12:30"
      IL_0005:  ldloca.s   V_0
      IL_0007:  call       bool [System.Runtime]System.DateOnly::TryParse(string,
                                                                          [System.Runtime]System.DateOnly&)
      IL_000c:  box        [System.Runtime]System.Boolean
      IL_0011:  ret
    } // end of method '<>c'::'<Dates>b__4_12'

    .method assembly hidebysig instance object 
            '<Dates>b__4_13'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "2024-02-29"
      IL_0005:  ldnull
      IL_0006:  ldc.i4.s   16
      IL_0008:  call       [System.Runtime]System.DateOnly [System.Runtime]System.DateOnly::Parse(string,
                                                                                                  [System.Runtime]System.IFormatProvider,
                                                                                                  [System.Runtime]System.Globalization.DateTimeStyles)
      IL_000d:  box        [System.Runtime]System.DateOnly
      IL_0012:  ret
    } // end of method '<>c'::'<Dates>b__4_13'

    .method assembly hidebysig instance object 
            '<Dates>b__4_14'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "2024-02-29"
      IL_0005:  call       [System.Runtime]System.TimeOnly [System.Runtime]System.TimeOnly::Parse(string)
      IL_000a:  box        [System.Runtime]System.TimeOnly
      IL_000f:  ret
    } // end of method '<>c'::'<Dates>b__4_14'

    .method assembly hidebysig instance object 
            '<Streams>b__5_0'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
      IL_0005:  ldsfld     [System.Runtime]System.Action`1<[System.Runtime]System.IO.MemoryStream> Program/'<>c'::'<>9__5_7'
      IL_000a:  dup
      IL_000b:  brtrue.s   IL_0024

      IL_000d:  pop
      IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0013:  ldftn      instance void Program/'<>c'::'<Streams>b__5_7'([System.Runtime]System.IO.MemoryStream)
      IL_0019:  newobj     instance void [System.Runtime]System.Action`1<[System.Runtime]System.IO.MemoryStream>::.ctor(object,
                                                                                                                        native int)
      IL_001e:  dup
      IL_001f:  stsfld     [System.Runtime]System.Action`1<[System.Runtime]System.IO.MemoryStream> Program/'<>c'::'<>9__5_7'
      IL_0024:  call       string Program::After<[System.Runtime]System.IO.MemoryStream>(!!0,
                                                                                         [System.Runtime]System.Action`1<!!0>)
      IL_0029:  ret
    } // end of method '<>c'::'<Streams>b__5_0'

    .method assembly hidebysig instance void 
            '<Streams>b__5_7'([System.Runtime]System.IO.MemoryStream source) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  newarr     [System.Runtime]System.Byte
      IL_0007:  dup
      IL_0008:  ldc.i4.0
      IL_0009:  ldc.i4.1
      IL_000a:  stelem.i1
      IL_000b:  ldc.i4.0
      IL_000c:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor(uint8[],
                                                                                       bool)
      IL_0011:  callvirt   instance void [System.Runtime]System.IO.Stream::CopyTo([System.Runtime]System.IO.Stream)
      IL_0016:  nop
      IL_0017:  ret
    } // end of method '<>c'::'<Streams>b__5_7'

    .method assembly hidebysig instance object 
            '<Streams>b__5_1'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
      IL_0005:  ldsfld     [System.Runtime]System.Action`1<[System.Runtime]System.IO.MemoryStream> Program/'<>c'::'<>9__5_8'
      IL_000a:  dup
      IL_000b:  brtrue.s   IL_0024

      IL_000d:  pop
      IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0013:  ldftn      instance void Program/'<>c'::'<Streams>b__5_8'([System.Runtime]System.IO.MemoryStream)
      IL_0019:  newobj     instance void [System.Runtime]System.Action`1<[System.Runtime]System.IO.MemoryStream>::.ctor(object,
                                                                                                                        native int)
      IL_001e:  dup
      IL_001f:  stsfld     [System.Runtime]System.Action`1<[System.Runtime]System.IO.MemoryStream> Program/'<>c'::'<>9__5_8'
      IL_0024:  call       string Program::After<[System.Runtime]System.IO.MemoryStream>(!!0,
                                                                                         [System.Runtime]System.Action`1<!!0>)
      IL_0029:  ret
    } // end of method '<>c'::'<Streams>b__5_1'

    .method assembly hidebysig instance void 
            '<Streams>b__5_8'([System.Runtime]System.IO.MemoryStream source) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
      IL_0006:  call       !!0 Program::Closed<[System.Runtime]System.IO.MemoryStream>(!!0)
      IL_000b:  callvirt   instance void [System.Runtime]System.IO.Stream::CopyTo([System.Runtime]System.IO.Stream)
      IL_0010:  nop
      IL_0011:  ret
    } // end of method '<>c'::'<Streams>b__5_8'

    .method assembly hidebysig instance object 
            '<Streams>b__5_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  stelem.i1
      IL_000a:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor(uint8[])
      IL_000f:  ldc.i8     0x7fffffffffffffff
      IL_0018:  ldc.i4.2
      IL_0019:  callvirt   instance int64 [System.Runtime]System.IO.Stream::Seek(int64,
                                                                                 [System.Runtime]System.IO.SeekOrigin)
      IL_001e:  box        [System.Runtime]System.Int64
      IL_0023:  ret
    } // end of method '<>c'::'<Streams>b__5_2'

    .method assembly hidebysig instance object 
            '<Streams>b__5_3'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
      IL_0005:  ldc.i4.0
      IL_0006:  newobj     instance void [System.Runtime]System.IO.BufferedStream::.ctor([System.Runtime]System.IO.Stream,
                                                                                         int32)
      IL_000b:  ret
    } // end of method '<>c'::'<Streams>b__5_3'

    .method assembly hidebysig instance object 
            '<Streams>b__5_4'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
      IL_0005:  newobj     instance void [System.Runtime]System.IO.BinaryReader::.ctor([System.Runtime]System.IO.Stream)
      IL_000a:  ldc.i4.2
      IL_000b:  newarr     [System.Runtime]System.Byte
      IL_0010:  ldc.i4.1
      IL_0011:  ldc.i4.2
      IL_0012:  callvirt   instance int32 [System.Runtime]System.IO.BinaryReader::Read(uint8[],
                                                                                       int32,
                                                                                       int32)
      IL_0017:  box        [System.Runtime]System.Int32
      IL_001c:  ret
    } // end of method '<>c'::'<Streams>b__5_4'

    .method assembly hidebysig instance object 
            '<Streams>b__5_5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.s   16
      IL_0003:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Repeat<uint8>(!!0,
                                                                                                                                            int32)
      IL_0008:  call       !!0[] [System.Linq]System.Linq.Enumerable::ToArray<uint8>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000d:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor(uint8[])
      IL_0012:  newobj     instance void [System.Runtime]System.IO.BinaryReader::.ctor([System.Runtime]System.IO.Stream)
      IL_0017:  callvirt   instance [System.Runtime]System.Decimal [System.Runtime]System.IO.BinaryReader::ReadDecimal()
      IL_001c:  box        [System.Runtime]System.Decimal
      IL_0021:  ret
    } // end of method '<>c'::'<Streams>b__5_5'

    .method assembly hidebysig instance object 
            '<Streams>b__5_6'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
      IL_0005:  newobj     instance void [System.Runtime]System.IO.StreamReader::.ctor([System.Runtime]System.IO.Stream)
      IL_000a:  call       !!0 Program::Closed<[System.Runtime]System.IO.StreamReader>(!!0)
      IL_000f:  call       !!0[] [System.Runtime]System.Array::Empty<char>()
      IL_0014:  ldc.i4.0
      IL_0015:  ldc.i4.0
      IL_0016:  callvirt   instance int32 [System.Runtime]System.IO.TextReader::Read(char[],
                                                                                     int32,
                                                                                     int32)
      IL_001b:  box        [System.Runtime]System.Int32
      IL_0020:  ret
    } // end of method '<>c'::'<Streams>b__5_6'

    .method assembly hidebysig instance object 
            '<Collections>b__6_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray::Create<int32>(!!0,
                                                                                                                                                                                                     !!0)
      IL_0007:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
      IL_000c:  ldc.i4.2
      IL_000d:  box        [System.Runtime]System.Int32
      IL_0012:  callvirt   instance int32 [System.Runtime]System.Collections.IList::IndexOf(object)
      IL_0017:  box        [System.Runtime]System.Int32
      IL_001c:  ret
    } // end of method '<>c'::'<Collections>b__6_1'

    .method assembly hidebysig instance object 
            '<Collections>b__6_2'() cil managed
    {
      .maxstack  8
      IL_0000:  call       [System.Runtime]System.Collections.IEqualityComparer [System.Collections]System.Collections.StructuralComparisons::get_StructuralEqualityComparer()
      IL_0005:  ldc.i4.1
      IL_0006:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray::Create<int32>(!!0)
      IL_000b:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
      IL_0010:  ldc.i4.1
      IL_0011:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray::Create<int32>(!!0)
      IL_0016:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
      IL_001b:  callvirt   instance bool [System.Runtime]System.Collections.IEqualityComparer::Equals(object,
                                                                                                      object)
      IL_0020:  box        [System.Runtime]System.Boolean
      IL_0025:  ret
    } // end of method '<>c'::'<Collections>b__6_2'

    .method assembly hidebysig instance object 
            '<Collections>b__6_3'() cil managed
    {
      .maxstack  1
      .locals init ([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
      IL_0008:  ldloc.0
      IL_0009:  call       !!0[] [System.Collections.Immutable]System.Linq.ImmutableArrayExtensions::ToArray<int32>([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0>)
      IL_000e:  ret
    } // end of method '<>c'::'<Collections>b__6_3'

    .method assembly hidebysig instance object 
            '<Collections>b__6_4'() cil managed
    {
      .maxstack  2
      .locals init ([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray::Create<int32>(!!0)
      IL_0006:  stloc.0
      IL_0007:  ldloca.s   V_0
      IL_0009:  ldnull
      IL_000a:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::AddRange(!0[])
      IL_000f:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
      IL_0014:  ret
    } // end of method '<>c'::'<Collections>b__6_4'

    .method assembly hidebysig instance object 
            '<Collections>b__6_5'() cil managed
    {
      .maxstack  3
      .locals init ([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  ldc.i4.3
      IL_0003:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray::Create<int32>(!!0,
                                                                                                                                                                                                     !!0,
                                                                                                                                                                                                     !!0)
      IL_0008:  stloc.0
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldsfld     [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__6_10'
      IL_0010:  dup
      IL_0011:  brtrue.s   IL_002a

      IL_0013:  pop
      IL_0014:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0019:  ldftn      instance bool Program/'<>c'::'<Collections>b__6_10'(int32)
      IL_001f:  newobj     instance void [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                          native int)
      IL_0024:  dup
      IL_0025:  stsfld     [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__6_10'
      IL_002a:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::RemoveAll([System.Runtime]System.Predicate`1<!0>)
      IL_002f:  stloc.0
      IL_0030:  ldloca.s   V_0
      IL_0032:  call       instance int32 [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::get_Length()
      IL_0037:  box        [System.Runtime]System.Int32
      IL_003c:  ret
    } // end of method '<>c'::'<Collections>b__6_5'

    .method assembly hidebysig instance bool 
            '<Collections>b__6_10'(int32 item) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldsfld     [System.Runtime]System.Action`1<int32> Program/'<>O'::'<0>__Write'
      IL_0006:  dup
      IL_0007:  brtrue.s   IL_001c

      IL_0009:  pop
      IL_000a:  ldnull
      IL_000b:  ldftn      void [System.Console]System.Console::Write(int32)
      IL_0011:  newobj     instance void [System.Runtime]System.Action`1<int32>::.ctor(object,
                                                                                       native int)
      IL_0016:  dup
      IL_0017:  stsfld     [System.Runtime]System.Action`1<int32> Program/'<>O'::'<0>__Write'
      IL_001c:  call       string Program::After<int32>(!!0,
                                                        [System.Runtime]System.Action`1<!!0>)
      IL_0021:  ldnull
      IL_0022:  cgt.un
      IL_0024:  ret
    } // end of method '<>c'::'<Collections>b__6_10'

    .method assembly hidebysig instance object 
            '<Collections>b__6_6'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
      IL_0005:  ldsfld     [System.Runtime]System.Action`1<[System.Runtime]System.Collections.IList> Program/'<>c'::'<>9__6_11'
      IL_000a:  dup
      IL_000b:  brtrue.s   IL_0024

      IL_000d:  pop
      IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0013:  ldftn      instance void Program/'<>c'::'<Collections>b__6_11'([System.Runtime]System.Collections.IList)
      IL_0019:  newobj     instance void [System.Runtime]System.Action`1<[System.Runtime]System.Collections.IList>::.ctor(object,
                                                                                                                          native int)
      IL_001e:  dup
      IL_001f:  stsfld     [System.Runtime]System.Action`1<[System.Runtime]System.Collections.IList> Program/'<>c'::'<>9__6_11'
      IL_0024:  call       string Program::After<[System.Runtime]System.Collections.IList>(!!0,
                                                                                           [System.Runtime]System.Action`1<!!0>)
      IL_0029:  ret
    } // end of method '<>c'::'<Collections>b__6_6'

    .method assembly hidebysig instance void 
            '<Collections>b__6_11'([System.Runtime]System.Collections.IList list) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  box        [System.Runtime]System.DayOfWeek
      IL_0007:  callvirt   instance int32 [System.Runtime]System.Collections.IList::Add(object)
      IL_000c:  pop
      IL_000d:  ret
    } // end of method '<>c'::'<Collections>b__6_11'

    .method assembly hidebysig instance object 
            '<Collections>b__6_7'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ldsfld     [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_12'
      IL_000b:  dup
      IL_000c:  brtrue.s   IL_0025

      IL_000e:  pop
      IL_000f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0014:  ldftn      instance void Program/'<>c'::'<Collections>b__6_12'(int32[])
      IL_001a:  newobj     instance void [System.Runtime]System.Action`1<int32[]>::.ctor(object,
                                                                                         native int)
      IL_001f:  dup
      IL_0020:  stsfld     [System.Runtime]System.Action`1<int32[]> Program/'<>c'::'<>9__6_12'
      IL_0025:  call       string Program::After<int32[]>(!!0,
                                                          [System.Runtime]System.Action`1<!!0>)
      IL_002a:  ret
    } // end of method '<>c'::'<Collections>b__6_7'

    .method assembly hidebysig instance void 
            '<Collections>b__6_12'(int32[] 'array') cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.1
      IL_0009:  box        [System.Runtime]System.Int32
      IL_000e:  stelem.ref
      IL_000f:  newobj     instance void [System.Collections.NonGeneric]System.Collections.Stack::.ctor([System.Runtime]System.Collections.ICollection)
      IL_0014:  ldarg.1
      IL_0015:  ldc.i4.0
      IL_0016:  callvirt   instance void [System.Collections.NonGeneric]System.Collections.Stack::CopyTo([System.Runtime]System.Array,
                                                                                                         int32)
      IL_001b:  nop
      IL_001c:  ret
    } // end of method '<>c'::'<Collections>b__6_12'

    .method assembly hidebysig instance object 
            '<Collections>b__6_8'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.1
      IL_0002:  newobj     instance void int32[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_0007:  ldsfld     [System.Runtime]System.Action`1<int32[0...,0...]> Program/'<>c'::'<>9__6_13'
      IL_000c:  dup
      IL_000d:  brtrue.s   IL_0026

      IL_000f:  pop
      IL_0010:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0015:  ldftn      instance void Program/'<>c'::'<Collections>b__6_13'(int32[0...,0...])
      IL_001b:  newobj     instance void [System.Runtime]System.Action`1<int32[0...,0...]>::.ctor(object,
                                                                                                  native int)
      IL_0020:  dup
      IL_0021:  stsfld     [System.Runtime]System.Action`1<int32[0...,0...]> Program/'<>c'::'<>9__6_13'
      IL_0026:  call       string Program::After<int32[0...,0...]>(!!0,
                                                                   [System.Runtime]System.Action`1<!!0>)
      IL_002b:  ret
    } // end of method '<>c'::'<Collections>b__6_8'

    .method assembly hidebysig instance void 
            '<Collections>b__6_13'(int32[0...,0...] items) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Int32
      IL_0006:  ldarg.1
      IL_0007:  call       void [System.Runtime]System.Array::Sort([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array)
      IL_000c:  nop
      IL_000d:  ret
    } // end of method '<>c'::'<Collections>b__6_13'

    .method assembly hidebysig instance object 
            '<Collections>b__6_9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ldc.i4.0
      IL_0002:  ldc.i4.0
      IL_0003:  newobj     instance void [System.Memory]System.Buffers.ReadOnlySequence`1<int32>::.ctor(!0[],
                                                                                                        int32,
                                                                                                        int32)
      IL_0008:  box        [System.Memory]System.Buffers.ReadOnlySequence`1<int32>
      IL_000d:  ret
    } // end of method '<>c'::'<Collections>b__6_9'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_0'() cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Guid V_0)
      IL_0000:  ldstr      "x"
      IL_0005:  ldstr      "G"
      IL_000a:  ldloca.s   V_0
      IL_000c:  call       bool [System.Runtime]System.Guid::TryParseExact(string,
                                                                           string,
                                                                           [System.Runtime]System.Guid&)
      IL_0011:  box        [System.Runtime]System.Boolean
      IL_0016:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_0'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "00112233-4455-6677-8899-aabbccddeefg"
      IL_0005:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::Parse(string)
      IL_000a:  box        [System.Runtime]System.Guid
      IL_000f:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_1'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "{0x1, 0x2, 0x3, {0x4,0x5,0x6,0x7,0x8,0x9,0xa,0xb}}"
      IL_0005:  call       [System.Runtime]System.Guid [System.Runtime]System.Guid::Parse(string)
      IL_000a:  box        [System.Runtime]System.Guid
      IL_000f:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_2'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "A"
      IL_0005:  call       [System.Runtime]System.Version [System.Runtime]System.Version::Parse(string)
      IL_000a:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_3'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.2
      IL_0002:  newobj     instance void [System.Runtime]System.Version::.ctor(int32,
                                                                               int32)
      IL_0007:  ldstr      "x"
      IL_000c:  ldnull
      IL_000d:  callvirt   instance string [System.Runtime]System.IFormattable::ToString(string,
                                                                                         [System.Runtime]System.IFormatProvider)
      IL_0012:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_4'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_5'() cil managed
    {
      .maxstack  4
      .locals init (int32 V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  ldc.i4.8
      IL_0002:  newarr     [System.Runtime]System.Byte
      IL_0007:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldc.i4.s   78
      IL_0010:  call       [System.Memory]System.Buffers.StandardFormat [System.Memory]System.Buffers.StandardFormat::op_Implicit(char)
      IL_0015:  call       bool [System.Memory]System.Buffers.Text.Utf8Formatter::TryFormat(bool,
                                                                                            [System.Runtime]System.Span`1<uint8>,
                                                                                            int32&,
                                                                                            [System.Memory]System.Buffers.StandardFormat)
      IL_001a:  box        [System.Runtime]System.Boolean
      IL_001f:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_5'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_6'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "D1000"
      IL_0005:  call       [System.Memory]System.Buffers.StandardFormat [System.Memory]System.Buffers.StandardFormat::Parse(string)
      IL_000a:  box        [System.Memory]System.Buffers.StandardFormat
      IL_000f:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_6'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_7'() cil managed
    {
      .maxstack  8
      IL_0000:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
      IL_0005:  callvirt   instance [System.Runtime]System.Text.Decoder [System.Runtime]System.Text.Encoding::GetDecoder()
      IL_000a:  ldc.i4.1
      IL_000b:  newarr     [System.Runtime]System.Byte
      IL_0010:  dup
      IL_0011:  ldc.i4.0
      IL_0012:  ldc.i4.1
      IL_0013:  stelem.i1
      IL_0014:  ldc.i4.0
      IL_0015:  ldc.i4.0
      IL_0016:  ldnull
      IL_0017:  ldc.i4.0
      IL_0018:  callvirt   instance int32 [System.Runtime]System.Text.Decoder::GetChars(uint8[],
                                                                                        int32,
                                                                                        int32,
                                                                                        char[],
                                                                                        int32)
      IL_001d:  box        [System.Runtime]System.Int32
      IL_0022:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_7'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_8'() cil managed
    {
      .maxstack  8
      IL_0000:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_Unicode()
      IL_0005:  ldstr      "a"
      IL_000a:  ldc.i4.m1
      IL_000b:  ldc.i4.0
      IL_000c:  call       !!0[] [System.Runtime]System.Array::Empty<uint8>()
      IL_0011:  ldc.i4.0
      IL_0012:  callvirt   instance int32 [System.Runtime]System.Text.Encoding::GetBytes(string,
                                                                                         int32,
                                                                                         int32,
                                                                                         uint8[],
                                                                                         int32)
      IL_0017:  box        [System.Runtime]System.Int32
      IL_001c:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_8'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_9'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.ReadOnlySpan`1<char> V_0)
      IL_0000:  ldnull
      IL_0001:  call       [System.Runtime]System.Range [System.Runtime]System.Range::get_All()
      IL_0006:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string,
                                                                                                                      [System.Runtime]System.Range)
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<char>::get_Length()
      IL_0013:  box        [System.Runtime]System.Int32
      IL_0018:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_9'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ldnull
      IL_0002:  ldc.i4.1
      IL_0003:  call       string [System.Runtime]System.String::Format<int32>([System.Runtime]System.IFormatProvider,
                                                                               [System.Runtime]System.Text.CompositeFormat,
                                                                               !!0)
      IL_0008:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_10'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_11'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.r8     -1
      IL_0009:  call       !!0 [System.Runtime]System.Double::ConvertToInteger<uint8>(float64)
      IL_000e:  box        [System.Runtime]System.Byte
      IL_0013:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_11'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_12'() cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime.Numerics]System.Numerics.Complex V_0)
      IL_0000:  ldc.r8     1E+308
      IL_0009:  ldc.r8     -1E+308
      IL_0012:  newobj     instance void [System.Runtime.Numerics]System.Numerics.Complex::.ctor(float64,
                                                                                                 float64)
      IL_0017:  call       [System.Runtime.Numerics]System.Numerics.Complex [System.Runtime.Numerics]System.Numerics.Complex::Sqrt([System.Runtime.Numerics]System.Numerics.Complex)
      IL_001c:  stloc.0
      IL_001d:  ldloca.s   V_0
      IL_001f:  ldstr      "G10"
      IL_0024:  call       instance string [System.Runtime.Numerics]System.Numerics.Complex::ToString(string)
      IL_0029:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_12'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_13'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.4
      IL_0001:  call       !!0 Program::SumTo<[System.Runtime.Numerics]System.Numerics.Complex>(int32)
      IL_0006:  box        [System.Runtime.Numerics]System.Numerics.Complex
      IL_000b:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_13'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_14'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    [System.Runtime]System.Action
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       object [System.Runtime]System.Activator::CreateInstance([System.Runtime]System.Type)
      IL_000f:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_14'

    .method assembly hidebysig instance object 
            '<TextAndNumbers>b__7_15'() cil managed
    {
      .maxstack  8
      IL_0000:  ldtoken    method void *()
      IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
      IL_000a:  call       instance bool [System.Runtime]System.Type::get_IsPointer()
      IL_000f:  box        [System.Runtime]System.Boolean
      IL_0014:  ret
    } // end of method '<>c'::'<TextAndNumbers>b__7_15'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass6_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class Seven[0...,0...] sevens
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ret
    } // end of method '<>c__DisplayClass6_0'::.ctor

    .method assembly hidebysig instance object 
            '<Collections>b__0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Seven[0...,0...] Program/'<>c__DisplayClass6_0'::sevens
      IL_0006:  ldc.i4.1
      IL_0007:  ldc.i4.1
      IL_0008:  call       instance class Seven& class Seven[0...,0...]::Address(int32,
                                                                                 int32)
      IL_000d:  ldfld      int32 Seven::Value
      IL_0012:  box        [System.Runtime]System.Int32
      IL_0017:  ret
    } // end of method '<>c__DisplayClass6_0'::'<Collections>b__0'

  } // end of class '<>c__DisplayClass6_0'

  .method private hidebysig static void  Show([System.Runtime]System.Func`1<object> action,
                                              [opt] string source) cil managed
  {
    .param [2] = ""
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CallerArgumentExpressionAttribute::.ctor(string) = ( 01 00 06 61 63 74 69 6F 6E 00 00 )                // ...action..
    .maxstack  3
    .locals init ([System.Runtime]System.Exception V_0)
    IL_0000:  nop
    IL_0001:  ldarg.1
    IL_0002:  ldstr      "() => "
    IL_0007:  call       instance int32 [System.Runtime]System.String::get_Length()
    IL_000c:  callvirt   instance string [System.Runtime]System.String::Substring(int32)
    IL_0011:  ldstr      " = "
    IL_0016:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_001b:  call       void [System.Console]System.Console::Write(string)
    IL_0020:  nop
    .try
    {
      IL_0021:  nop
      IL_0022:  ldarg.0
      IL_0023:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0028:  call       void [System.Console]System.Console::WriteLine(object)
      IL_002d:  nop
      IL_002e:  nop
      IL_002f:  leave.s    IL_0057

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0031:  stloc.0
      IL_0032:  nop
      IL_0033:  ldloc.0
      IL_0034:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0039:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_003e:  ldstr      ": "
      IL_0043:  ldloc.0
      IL_0044:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0049:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_004e:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0053:  nop
      IL_0054:  nop
      IL_0055:  leave.s    IL_0057

    }  // end handler
    IL_0057:  ret
  } // end of method Program::Show

  .method private hidebysig static !!T  Closed<([System.Runtime]System.IDisposable) T>(!!T resource) cil managed
  {
    .maxstack  1
    .locals init (!!T V_0)
    IL_0000:  nop
    IL_0001:  ldarga.s   resource
    IL_0003:  constrained. !!T
    IL_0009:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
    IL_000e:  nop
    IL_000f:  ldarg.0
    IL_0010:  stloc.0
    IL_0011:  br.s       IL_0013

    IL_0013:  ldloc.0
    IL_0014:  ret
  } // end of method Program::Closed

  .method private hidebysig static string 
          After<T>(!!T 'value',
                   [System.Runtime]System.Action`1<!!T> change) cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Collections.IEnumerable V_0,
             string V_1)
    IL_0000:  nop
    IL_0001:  ldarg.1
    IL_0002:  ldarg.0
    IL_0003:  callvirt   instance void [System.Runtime]System.Action`1<!!T>::Invoke(!0)
    IL_0008:  nop
    IL_0009:  ldarg.0
    IL_000a:  box        !!T
    IL_000f:  isinst     [System.Runtime]System.Collections.IEnumerable
    IL_0014:  stloc.0
    IL_0015:  ldloc.0
    IL_0016:  brtrue.s   IL_001f

    IL_0018:  ldstr      "done"
    IL_001d:  br.s       IL_002f

    IL_001f:  ldstr      ","
    IL_0024:  ldloc.0
    IL_0025:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Cast<object>([System.Runtime]System.Collections.IEnumerable)
    IL_002a:  call       string [System.Runtime]System.String::Join<object>(string,
                                                                            [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_002f:  stloc.1
    IL_0030:  br.s       IL_0032

    IL_0032:  ldloc.1
    IL_0033:  ret
  } // end of method Program::After

  .method private hidebysig static !!T  SumTo<([System.Runtime]System.Numerics.INumberBase`1<!!T>) T>(int32 count) cil managed
  {
    .maxstack  2
    .locals init (!!T V_0,
             int32 V_1,
             bool V_2,
             !!T V_3)
    IL_0000:  nop
    IL_0001:  constrained. !!T
    IL_0007:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_Zero()
    IL_000c:  stloc.0
    IL_000d:  ldc.i4.1
    IL_000e:  stloc.1
    IL_000f:  br.s       IL_002e

    IL_0011:  ldloc.0
    IL_0012:  ldloc.1
    IL_0013:  constrained. !!T
    IL_0019:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<int32>(!!0)
    IL_001e:  constrained. !!T
    IL_0024:  call       !2 [System.Runtime]System.Numerics.IAdditionOperators`3<!!T,!!T,!!T>::op_Addition(!0,
                                                                                                           !1)
    IL_0029:  stloc.0
    IL_002a:  ldloc.1
    IL_002b:  ldc.i4.1
    IL_002c:  add
    IL_002d:  stloc.1
    IL_002e:  ldloc.1
    IL_002f:  ldarg.0
    IL_0030:  cgt
    IL_0032:  ldc.i4.0
    IL_0033:  ceq
    IL_0035:  stloc.2
    IL_0036:  ldloc.2
    IL_0037:  brtrue.s   IL_0011

    IL_0039:  ldloc.0
    IL_003a:  stloc.3
    IL_003b:  br.s       IL_003d

    IL_003d:  ldloc.3
    IL_003e:  ret
  } // end of method Program::SumTo

  .method private hidebysig static void  Dates() cil managed
  {
    .maxstack  2
    IL_0000:  nop
    IL_0001:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_0'
    IL_0006:  dup
    IL_0007:  brtrue.s   IL_0020

    IL_0009:  pop
    IL_000a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_000f:  ldftn      instance object Program/'<>c'::'<Dates>b__4_0'()
    IL_0015:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_001a:  dup
    IL_001b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_0'
    IL_0020:  ldstr      "() => DateTime.Parse(\"2024-02-29\", null, DateTimeS"
    + "tyles.AssumeLocal | DateTimeStyles.AssumeUniversal)"
    IL_0025:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_002a:  nop
    IL_002b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_1'
    IL_0030:  dup
    IL_0031:  brtrue.s   IL_004a

    IL_0033:  pop
    IL_0034:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0039:  ldftn      instance object Program/'<>c'::'<Dates>b__4_1'()
    IL_003f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0044:  dup
    IL_0045:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_1'
    IL_004a:  ldstr      "() => DateTime.Parse(\"12:30\", null, DateTimeStyles"
    + ".NoCurrentDateDefault)"
    IL_004f:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0054:  nop
    IL_0055:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_2'
    IL_005a:  dup
    IL_005b:  brtrue.s   IL_0074

    IL_005d:  pop
    IL_005e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0063:  ldftn      instance object Program/'<>c'::'<Dates>b__4_2'()
    IL_0069:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_006e:  dup
    IL_006f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_2'
    IL_0074:  ldstr      "() => DateTime.ParseExact(\"2024 - 02\", \"yyyy-MM\", "
    + "null, DateTimeStyles.AllowInnerWhite)"
    IL_0079:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_007e:  nop
    IL_007f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_3'
    IL_0084:  dup
    IL_0085:  brtrue.s   IL_009e

    IL_0087:  pop
    IL_0088:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_008d:  ldftn      instance object Program/'<>c'::'<Dates>b__4_3'()
    IL_0093:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0098:  dup
    IL_0099:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_3'
    IL_009e:  ldstr      "() => DateTime.TryParseExact(\"12:30\", \"'x\", null, "
    + "default, out _)"
    IL_00a3:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00a8:  nop
    IL_00a9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_4'
    IL_00ae:  dup
    IL_00af:  brtrue.s   IL_00c8

    IL_00b1:  pop
    IL_00b2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b7:  ldftn      instance object Program/'<>c'::'<Dates>b__4_4'()
    IL_00bd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c2:  dup
    IL_00c3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_4'
    IL_00c8:  ldstr      "() => DateTime.TryParseExact(\"\", \"FFF\", null, defa"
    + "ult, out _)"
    IL_00cd:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00d2:  nop
    IL_00d3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_5'
    IL_00d8:  dup
    IL_00d9:  brtrue.s   IL_00f2

    IL_00db:  pop
    IL_00dc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e1:  ldftn      instance object Program/'<>c'::'<Dates>b__4_5'()
    IL_00e7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00ec:  dup
    IL_00ed:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_5'
    IL_00f2:  ldstr      "() => DateTime.TryParseExact(\"12:30\", (string[])nu"
    + "ll, null, default, out _)"
    IL_00f7:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00fc:  nop
    IL_00fd:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_6'
    IL_0102:  dup
    IL_0103:  brtrue.s   IL_011c

    IL_0105:  pop
    IL_0106:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_010b:  ldftn      instance object Program/'<>c'::'<Dates>b__4_6'()
    IL_0111:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0116:  dup
    IL_0117:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_6'
    IL_011c:  ldstr      "() => DateTime.TryParse(\"9999-12-31T23:00-05:00\", "
    + "out _)"
    IL_0121:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0126:  nop
    IL_0127:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_7'
    IL_012c:  dup
    IL_012d:  brtrue.s   IL_0146

    IL_012f:  pop
    IL_0130:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0135:  ldftn      instance object Program/'<>c'::'<Dates>b__4_7'()
    IL_013b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0140:  dup
    IL_0141:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_7'
    IL_0146:  ldstr      "() => DateTimeOffset.Parse(\"0001-01-01T01:00+05:00\")"
    IL_014b:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0150:  nop
    IL_0151:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_8'
    IL_0156:  dup
    IL_0157:  brtrue.s   IL_0170

    IL_0159:  pop
    IL_015a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015f:  ldftn      instance object Program/'<>c'::'<Dates>b__4_8'()
    IL_0165:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_016a:  dup
    IL_016b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_8'
    IL_0170:  ldstr      "() => DateOnly.Parse(\"2024-02-29T13:04:05\")"
    IL_0175:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_017a:  nop
    IL_017b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_9'
    IL_0180:  dup
    IL_0181:  brtrue.s   IL_019a

    IL_0183:  pop
    IL_0184:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0189:  ldftn      instance object Program/'<>c'::'<Dates>b__4_9'()
    IL_018f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0194:  dup
    IL_0195:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_9'
    IL_019a:  ldstr      "() => DateTime.FromBinary(long.MaxValue)"
    IL_019f:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01a4:  nop
    IL_01a5:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_10'
    IL_01aa:  dup
    IL_01ab:  brtrue.s   IL_01c4

    IL_01ad:  pop
    IL_01ae:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01b3:  ldftn      instance object Program/'<>c'::'<Dates>b__4_10'()
    IL_01b9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01be:  dup
    IL_01bf:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_10'
    IL_01c4:  ldstr      "() => DateTimeOffset.Parse(\"2024-02-29\", null, Dat"
    + "eTimeStyles.NoCurrentDateDefault)"
    IL_01c9:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01ce:  nop
    IL_01cf:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_11'
    IL_01d4:  dup
    IL_01d5:  brtrue.s   IL_01ee

    IL_01d7:  pop
    IL_01d8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01dd:  ldftn      instance object Program/'<>c'::'<Dates>b__4_11'()
    IL_01e3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01e8:  dup
    IL_01e9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_11'
    IL_01ee:  ldstr      "() => DateTimeOffset.UnixEpoch.ToString(\"U\")"
    IL_01f3:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01f8:  nop
    IL_01f9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_12'
    IL_01fe:  dup
    IL_01ff:  brtrue.s   IL_0218

    IL_0201:  pop
    IL_0202:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0207:  ldftn      instance object Program/'<>c'::'<Dates>b__4_12'()
    IL_020d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0212:  dup
    IL_0213:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_12'
    IL_0218:  ldstr      "() => DateOnly.TryParse(\"12:30\", out _)"
    IL_021d:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0222:  nop
    IL_0223:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_13'
    IL_0228:  dup
    IL_0229:  brtrue.s   IL_0242

    IL_022b:  pop
    IL_022c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0231:  ldftn      instance object Program/'<>c'::'<Dates>b__4_13'()
    IL_0237:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_023c:  dup
    IL_023d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_13'
    IL_0242:  ldstr      "() => DateOnly.Parse(\"2024-02-29\", null, DateTimeS"
    + "tyles.AdjustToUniversal)"
    IL_0247:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_024c:  nop
    IL_024d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_14'
    IL_0252:  dup
    IL_0253:  brtrue.s   IL_026c

    IL_0255:  pop
    IL_0256:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_025b:  ldftn      instance object Program/'<>c'::'<Dates>b__4_14'()
    IL_0261:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0266:  dup
    IL_0267:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_14'
    IL_026c:  ldstr      "() => TimeOnly.Parse(\"2024-02-29\")"
    IL_0271:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0276:  nop
    IL_0277:  ret
  } // end of method Program::Dates

  .method private hidebysig static void  Streams() cil managed
  {
    .maxstack  2
    IL_0000:  nop
    IL_0001:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_0'
    IL_0006:  dup
    IL_0007:  brtrue.s   IL_0020

    IL_0009:  pop
    IL_000a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_000f:  ldftn      instance object Program/'<>c'::'<Streams>b__5_0'()
    IL_0015:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_001a:  dup
    IL_001b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_0'
    IL_0020:  ldstr      "() => After(new MemoryStream(), source => source.C"
    + "opyTo(new MemoryStream([1], writable: false)))"
    IL_0025:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_002a:  nop
    IL_002b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_1'
    IL_0030:  dup
    IL_0031:  brtrue.s   IL_004a

    IL_0033:  pop
    IL_0034:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0039:  ldftn      instance object Program/'<>c'::'<Streams>b__5_1'()
    IL_003f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0044:  dup
    IL_0045:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_1'
    IL_004a:  ldstr      "() => After(new MemoryStream(), source => source.C"
    + "opyTo(Closed(new MemoryStream())))"
    IL_004f:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0054:  nop
    IL_0055:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_2'
    IL_005a:  dup
    IL_005b:  brtrue.s   IL_0074

    IL_005d:  pop
    IL_005e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0063:  ldftn      instance object Program/'<>c'::'<Streams>b__5_2'()
    IL_0069:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_006e:  dup
    IL_006f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_2'
    IL_0074:  ldstr      "() => new MemoryStream([1]).Seek(long.MaxValue, Se"
    + "ekOrigin.End)"
    IL_0079:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_007e:  nop
    IL_007f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_0084:  dup
    IL_0085:  brtrue.s   IL_009e

    IL_0087:  pop
    IL_0088:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_008d:  ldftn      instance object Program/'<>c'::'<Streams>b__5_3'()
    IL_0093:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0098:  dup
    IL_0099:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_009e:  ldstr      "() => new BufferedStream(new MemoryStream(), 0)"
    IL_00a3:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00a8:  nop
    IL_00a9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_00ae:  dup
    IL_00af:  brtrue.s   IL_00c8

    IL_00b1:  pop
    IL_00b2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b7:  ldftn      instance object Program/'<>c'::'<Streams>b__5_4'()
    IL_00bd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c2:  dup
    IL_00c3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_00c8:  ldstr      "() => new BinaryReader(new MemoryStream()).Read(ne"
    + "w byte[2], 1, 2)"
    IL_00cd:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00d2:  nop
    IL_00d3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_00d8:  dup
    IL_00d9:  brtrue.s   IL_00f2

    IL_00db:  pop
    IL_00dc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e1:  ldftn      instance object Program/'<>c'::'<Streams>b__5_5'()
    IL_00e7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00ec:  dup
    IL_00ed:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_00f2:  ldstr      "() => new BinaryReader(new MemoryStream(Enumerable"
    + ".Repeat((byte)1, 16).ToArray())).ReadDecimal()"
    IL_00f7:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00fc:  nop
    IL_00fd:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_6'
    IL_0102:  dup
    IL_0103:  brtrue.s   IL_011c

    IL_0105:  pop
    IL_0106:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_010b:  ldftn      instance object Program/'<>c'::'<Streams>b__5_6'()
    IL_0111:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0116:  dup
    IL_0117:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_6'
    IL_011c:  ldstr      "() => Closed(new StreamReader(new MemoryStream()))"
    + ".Read([], 0, 0)"
    IL_0121:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0126:  nop
    IL_0127:  ret
  } // end of method Program::Streams

  .method private hidebysig static void  Collections() cil managed
  {
    .maxstack  3
    .locals init (class Program/'<>c__DisplayClass6_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass6_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  nop
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.2
    IL_0009:  ldc.i4.2
    IL_000a:  newobj     instance void class Seven[0...,0...]::.ctor(int32,
                                                                     int32)
    IL_000f:  stfld      class Seven[0...,0...] Program/'<>c__DisplayClass6_0'::sevens
    IL_0014:  ldloc.0
    IL_0015:  ldfld      class Seven[0...,0...] Program/'<>c__DisplayClass6_0'::sevens
    IL_001a:  callvirt   instance void [System.Runtime]System.Array::Initialize()
    IL_001f:  nop
    IL_0020:  ldloc.0
    IL_0021:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Collections>b__0'()
    IL_0027:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_002c:  ldstr      "() => sevens[1, 1].Value"
    IL_0031:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0036:  nop
    IL_0037:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_1'
    IL_003c:  dup
    IL_003d:  brtrue.s   IL_0056

    IL_003f:  pop
    IL_0040:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0045:  ldftn      instance object Program/'<>c'::'<Collections>b__6_1'()
    IL_004b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0050:  dup
    IL_0051:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_1'
    IL_0056:  ldstr      "() => ((IList)ImmutableArray.Create(1, 2)).IndexOf"
    + "(2)"
    IL_005b:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0060:  nop
    IL_0061:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_2'
    IL_0066:  dup
    IL_0067:  brtrue.s   IL_0080

    IL_0069:  pop
    IL_006a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_006f:  ldftn      instance object Program/'<>c'::'<Collections>b__6_2'()
    IL_0075:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_007a:  dup
    IL_007b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_2'
    IL_0080:  ldstr      "() => StructuralComparisons.StructuralEqualityComp"
    + "arer.Equals(ImmutableArray.Create(1), ImmutableArray.Create(1))"
    IL_0085:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_008a:  nop
    IL_008b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_3'
    IL_0090:  dup
    IL_0091:  brtrue.s   IL_00aa

    IL_0093:  pop
    IL_0094:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0099:  ldftn      instance object Program/'<>c'::'<Collections>b__6_3'()
    IL_009f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00a4:  dup
    IL_00a5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_3'
    IL_00aa:  ldstr      "() => default(ImmutableArray<int>).ToArray()"
    IL_00af:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00b4:  nop
    IL_00b5:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_4'
    IL_00ba:  dup
    IL_00bb:  brtrue.s   IL_00d4

    IL_00bd:  pop
    IL_00be:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00c3:  ldftn      instance object Program/'<>c'::'<Collections>b__6_4'()
    IL_00c9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00ce:  dup
    IL_00cf:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_4'
    IL_00d4:  ldstr      "() => ImmutableArray.Create(1).AddRange((int[])null)"
    IL_00d9:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00de:  nop
    IL_00df:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_5'
    IL_00e4:  dup
    IL_00e5:  brtrue.s   IL_00fe

    IL_00e7:  pop
    IL_00e8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00ed:  ldftn      instance object Program/'<>c'::'<Collections>b__6_5'()
    IL_00f3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00f8:  dup
    IL_00f9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_5'
    IL_00fe:  ldstr      "() => ImmutableArray.Create(1, 2, 3).RemoveAll(ite"
    + "m => After(item, Console.Write) != null).Length"
    IL_0103:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0108:  nop
    IL_0109:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_6'
    IL_010e:  dup
    IL_010f:  brtrue.s   IL_0128

    IL_0111:  pop
    IL_0112:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0117:  ldftn      instance object Program/'<>c'::'<Collections>b__6_6'()
    IL_011d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0122:  dup
    IL_0123:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_6'
    IL_0128:  ldstr      "() => After<IList>(new List<int>(), list => list.A"
    + "dd(DayOfWeek.Monday))"
    IL_012d:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0132:  nop
    IL_0133:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_7'
    IL_0138:  dup
    IL_0139:  brtrue.s   IL_0152

    IL_013b:  pop
    IL_013c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0141:  ldftn      instance object Program/'<>c'::'<Collections>b__6_7'()
    IL_0147:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_014c:  dup
    IL_014d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_7'
    IL_0152:  ldstr      "() => After(new int[2], array => new Stack(new obj"
    + "ect[] { 1, null }).CopyTo(array, 0))"
    IL_0157:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_015c:  nop
    IL_015d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_8'
    IL_0162:  dup
    IL_0163:  brtrue.s   IL_017c

    IL_0165:  pop
    IL_0166:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_016b:  ldftn      instance object Program/'<>c'::'<Collections>b__6_8'()
    IL_0171:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0176:  dup
    IL_0177:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_8'
    IL_017c:  ldstr      "() => After(new int[1, 1], items => Array.Sort(new"
    + " int[1], items))"
    IL_0181:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0186:  nop
    IL_0187:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_9'
    IL_018c:  dup
    IL_018d:  brtrue.s   IL_01a6

    IL_018f:  pop
    IL_0190:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0195:  ldftn      instance object Program/'<>c'::'<Collections>b__6_9'()
    IL_019b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01a0:  dup
    IL_01a1:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_9'
    IL_01a6:  ldstr      "() => new ReadOnlySequence<int>(null, 0, 0)"
    IL_01ab:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01b0:  nop
    IL_01b1:  ret
  } // end of method Program::Collections

  .method private hidebysig static void  TextAndNumbers() cil managed
  {
    .maxstack  2
    .locals init ([System.Memory]System.Text.SpanLineEnumerator V_0,
             [System.Memory]System.Text.SpanLineEnumerator V_1,
             [System.Runtime]System.ReadOnlySpan`1<char> V_2)
    IL_0000:  nop
    IL_0001:  nop
    IL_0002:  ldstr      "first\r\nsecond"
    IL_0007:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_000c:  call       [System.Memory]System.Text.SpanLineEnumerator [System.Memory]System.MemoryExtensions::EnumerateLines([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_0011:  stloc.1
    IL_0012:  ldloca.s   V_1
    IL_0014:  call       instance [System.Memory]System.Text.SpanLineEnumerator [System.Memory]System.Text.SpanLineEnumerator::GetEnumerator()
    IL_0019:  stloc.0
    .try
    {
      IL_001a:  br.s       IL_0031

      IL_001c:  ldloca.s   V_0
      IL_001e:  call       instance [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.Text.SpanLineEnumerator::get_Current()
      IL_0023:  stloc.2
      IL_0024:  ldloca.s   V_2
      IL_0026:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<char>::get_Length()
      IL_002b:  call       void [System.Console]System.Console::WriteLine(int32)
      IL_0030:  nop
      IL_0031:  ldloca.s   V_0
      IL_0033:  call       instance bool [System.Memory]System.Text.SpanLineEnumerator::MoveNext()
      IL_0038:  brtrue.s   IL_001c

      IL_003a:  leave.s    IL_004b

    }  // end .try
    finally
    {
      IL_003c:  ldloca.s   V_0
      IL_003e:  constrained. [System.Memory]System.Text.SpanLineEnumerator
      IL_0044:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0049:  nop
      IL_004a:  endfinally
    }  // end handler
    IL_004b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_0'
    IL_0050:  dup
    IL_0051:  brtrue.s   IL_006a

    IL_0053:  pop
    IL_0054:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0059:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_0'()
    IL_005f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0064:  dup
    IL_0065:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_0'
    IL_006a:  ldstr      "() => Guid.TryParseExact(\"x\", \"G\", out _)"
    IL_006f:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0074:  nop
    IL_0075:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_1'
    IL_007a:  dup
    IL_007b:  brtrue.s   IL_0094

    IL_007d:  pop
    IL_007e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0083:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_1'()
    IL_0089:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_008e:  dup
    IL_008f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_1'
    IL_0094:  ldstr      "() => Guid.Parse(\"00112233-4455-6677-8899-aabbccdd"
    + "eefg\")"
    IL_0099:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_009e:  nop
    IL_009f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_2'
    IL_00a4:  dup
    IL_00a5:  brtrue.s   IL_00be

    IL_00a7:  pop
    IL_00a8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00ad:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_2'()
    IL_00b3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00b8:  dup
    IL_00b9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_2'
    IL_00be:  ldstr      "() => Guid.Parse(\"{0x1, 0x2, 0x3, {0x4,0x5,0x6,0x7"
    + ",0x8,0x9,0xa,0xb}}\")"
    IL_00c3:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00c8:  nop
    IL_00c9:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_3'
    IL_00ce:  dup
    IL_00cf:  brtrue.s   IL_00e8

    IL_00d1:  pop
    IL_00d2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00d7:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_3'()
    IL_00dd:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00e2:  dup
    IL_00e3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_3'
    IL_00e8:  ldstr      "() => Version.Parse(\"A\")"
    IL_00ed:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00f2:  nop
    IL_00f3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_4'
    IL_00f8:  dup
    IL_00f9:  brtrue.s   IL_0112

    IL_00fb:  pop
    IL_00fc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0101:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_4'()
    IL_0107:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_010c:  dup
    IL_010d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_4'
    IL_0112:  ldstr      "() => ((IFormattable)new Version(1, 2)).ToString(\""
    + "x\", null)"
    IL_0117:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_011c:  nop
    IL_011d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_5'
    IL_0122:  dup
    IL_0123:  brtrue.s   IL_013c

    IL_0125:  pop
    IL_0126:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_012b:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_5'()
    IL_0131:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0136:  dup
    IL_0137:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_5'
    IL_013c:  ldstr      "() => Utf8Formatter.TryFormat(true, new byte[8], o"
    + "ut _, 'N')"
    IL_0141:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0146:  nop
    IL_0147:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_6'
    IL_014c:  dup
    IL_014d:  brtrue.s   IL_0166

    IL_014f:  pop
    IL_0150:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0155:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_6'()
    IL_015b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0160:  dup
    IL_0161:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_6'
    IL_0166:  ldstr      "() => StandardFormat.Parse(\"D1000\")"
    IL_016b:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0170:  nop
    IL_0171:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_7'
    IL_0176:  dup
    IL_0177:  brtrue.s   IL_0190

    IL_0179:  pop
    IL_017a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_017f:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_7'()
    IL_0185:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_018a:  dup
    IL_018b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_7'
    IL_0190:  ldstr      "() => Encoding.UTF8.GetDecoder().GetChars([1], 0, "
    + "0, null, 0)"
    IL_0195:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_019a:  nop
    IL_019b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_8'
    IL_01a0:  dup
    IL_01a1:  brtrue.s   IL_01ba

    IL_01a3:  pop
    IL_01a4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01a9:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_8'()
    IL_01af:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01b4:  dup
    IL_01b5:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_8'
    IL_01ba:  ldstr      "() => Encoding.Unicode.GetBytes(\"a\", -1, 0, [], 0)"
    IL_01bf:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01c4:  nop
    IL_01c5:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_9'
    IL_01ca:  dup
    IL_01cb:  brtrue.s   IL_01e4

    IL_01cd:  pop
    IL_01ce:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01d3:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_9'()
    IL_01d9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01de:  dup
    IL_01df:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_9'
    IL_01e4:  ldstr      "() => ((string)null).AsSpan(..).Length"
    IL_01e9:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01ee:  nop
    IL_01ef:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_10'
    IL_01f4:  dup
    IL_01f5:  brtrue.s   IL_020e

    IL_01f7:  pop
    IL_01f8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01fd:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_10'()
    IL_0203:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0208:  dup
    IL_0209:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_10'
    IL_020e:  ldstr      "() => string.Format(null, (CompositeFormat)null, 1)"
    IL_0213:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0218:  nop
    IL_0219:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_11'
    IL_021e:  dup
    IL_021f:  brtrue.s   IL_0238

    IL_0221:  pop
    IL_0222:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0227:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_11'()
    IL_022d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0232:  dup
    IL_0233:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_11'
    IL_0238:  ldstr      "() => double.ConvertToInteger<byte>(-1)"
    IL_023d:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0242:  nop
    IL_0243:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_12'
    IL_0248:  dup
    IL_0249:  brtrue.s   IL_0262

    IL_024b:  pop
    IL_024c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0251:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_12'()
    IL_0257:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_025c:  dup
    IL_025d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_12'
    IL_0262:  ldstr      "() => Complex.Sqrt(new Complex(1e308, -1e308)).ToS"
    + "tring(\"G10\")"
    IL_0267:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_026c:  nop
    IL_026d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_13'
    IL_0272:  dup
    IL_0273:  brtrue.s   IL_028c

    IL_0275:  pop
    IL_0276:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_027b:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_13'()
    IL_0281:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0286:  dup
    IL_0287:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_13'
    IL_028c:  ldstr      "() => SumTo<Complex>(4)"
    IL_0291:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0296:  nop
    IL_0297:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_14'
    IL_029c:  dup
    IL_029d:  brtrue.s   IL_02b6

    IL_029f:  pop
    IL_02a0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02a5:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_14'()
    IL_02ab:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02b0:  dup
    IL_02b1:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_14'
    IL_02b6:  ldstr      "() => Activator.CreateInstance(typeof(Action))"
    IL_02bb:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_02c0:  nop
    IL_02c1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_15'
    IL_02c6:  dup
    IL_02c7:  brtrue.s   IL_02e0

    IL_02c9:  pop
    IL_02ca:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02cf:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_15'()
    IL_02d5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02da:  dup
    IL_02db:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_15'
    IL_02e0:  ldstr      "() => typeof(delegate*<void>).IsPointer"
    IL_02e5:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_02ea:  nop
    IL_02eb:  ret
  } // end of method Program::TextAndNumbers

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  8
    IL_0000:  nop
    IL_0001:  call       void Program::Dates()
    IL_0006:  nop
    IL_0007:  call       void Program::Streams()
    IL_000c:  nop
    IL_000d:  call       void Program::Collections()
    IL_0012:  nop
    IL_0013:  call       void Program::TextAndNumbers()
    IL_0018:  nop
    IL_0019:  ret
  } // end of method Program::Main

} // end of class Program
