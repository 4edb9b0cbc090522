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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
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
      IL_0006:  ret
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
      IL_0016:  ret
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
      IL_0010:  ret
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
      IL_001b:  ret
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
      IL_000c:  ret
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
      IL_0006:  ret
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
    IL_0000:  ldarg.1
    IL_0001:  ldstr      "() => "
    IL_0006:  call       instance int32 [System.Runtime]System.String::get_Length()
    IL_000b:  callvirt   instance string [System.Runtime]System.String::Substring(int32)
    IL_0010:  ldstr      " = "
    IL_0015:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_001a:  call       void [System.Console]System.Console::Write(string)
    .try
    {
      IL_001f:  ldarg.0
      IL_0020:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0025:  call       void [System.Console]System.Console::WriteLine(object)
      IL_002a:  leave.s    IL_004f

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_002c:  stloc.0
      IL_002d:  ldloc.0
      IL_002e:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0033:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0038:  ldstr      ": "
      IL_003d:  ldloc.0
      IL_003e:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0043:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0048:  call       void [System.Console]System.Console::WriteLine(string)
      IL_004d:  leave.s    IL_004f

    }  // end handler
    IL_004f:  ret
  } // end of method Program::Show

  .method private hidebysig static !!T  Closed<([System.Runtime]System.IDisposable) T>(!!T resource) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   resource
    IL_0002:  constrained. !!T
    IL_0008:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
    IL_000d:  ldarg.0
    IL_000e:  ret
  } // end of method Program::Closed

  .method private hidebysig static string 
          After<T>(!!T 'value',
                   [System.Runtime]System.Action`1<!!T> change) cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Collections.IEnumerable V_0)
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  callvirt   instance void [System.Runtime]System.Action`1<!!T>::Invoke(!0)
    IL_0007:  ldarg.0
    IL_0008:  box        !!T
    IL_000d:  isinst     [System.Runtime]System.Collections.IEnumerable
    IL_0012:  stloc.0
    IL_0013:  ldloc.0
    IL_0014:  brtrue.s   IL_001c

    IL_0016:  ldstr      "done"
    IL_001b:  ret

    IL_001c:  ldstr      ","
    IL_0021:  ldloc.0
    IL_0022:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Cast<object>([System.Runtime]System.Collections.IEnumerable)
    IL_0027:  call       string [System.Runtime]System.String::Join<object>(string,
                                                                            [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_002c:  ret
  } // end of method Program::After

  .method private hidebysig static !!T  SumTo<([System.Runtime]System.Numerics.INumberBase`1<!!T>) T>(int32 count) cil managed
  {
    .maxstack  2
    .locals init (!!T V_0,
             int32 V_1)
    IL_0000:  constrained. !!T
    IL_0006:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!T>::get_Zero()
    IL_000b:  stloc.0
    IL_000c:  ldc.i4.1
    IL_000d:  stloc.1
    IL_000e:  br.s       IL_002d

    IL_0010:  ldloc.0
    IL_0011:  ldloc.1
    IL_0012:  constrained. !!T
    IL_0018:  call       !0 [System.Runtime]System.Numerics.INumberBase`1<!!0>::CreateChecked<int32>(!!0)
    IL_001d:  constrained. !!T
    IL_0023:  call       !2 [System.Runtime]System.Numerics.IAdditionOperators`3<!!T,!!T,!!T>::op_Addition(!0,
                                                                                                           !1)
    IL_0028:  stloc.0
    IL_0029:  ldloc.1
    IL_002a:  ldc.i4.1
    IL_002b:  add
    IL_002c:  stloc.1
    IL_002d:  ldloc.1
    IL_002e:  ldarg.0
    IL_002f:  ble.s      IL_0010

    IL_0031:  ldloc.0
    IL_0032:  ret
  } // end of method Program::SumTo

  .method private hidebysig static void  Dates() cil managed
  {
    .maxstack  2
    IL_0000:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_0'
    IL_0005:  dup
    IL_0006:  brtrue.s   IL_001f

    IL_0008:  pop
    IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_000e:  ldftn      instance object Program/'<>c'::'<Dates>b__4_0'()
    IL_0014:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0019:  dup
    IL_001a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_0'
    IL_001f:  ldstr      "() => DateTime.Parse(\"2024-02-29\", null, DateTimeS"
    + "tyles.AssumeLocal | DateTimeStyles.AssumeUniversal)"
    IL_0024:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0029:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_1'
    IL_002e:  dup
    IL_002f:  brtrue.s   IL_0048

    IL_0031:  pop
    IL_0032:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0037:  ldftn      instance object Program/'<>c'::'<Dates>b__4_1'()
    IL_003d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0042:  dup
    IL_0043:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_1'
    IL_0048:  ldstr      "() => DateTime.Parse(\"12:30\", null, DateTimeStyles"
    + ".NoCurrentDateDefault)"
    IL_004d:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0052:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_2'
    IL_0057:  dup
    IL_0058:  brtrue.s   IL_0071

    IL_005a:  pop
    IL_005b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0060:  ldftn      instance object Program/'<>c'::'<Dates>b__4_2'()
    IL_0066:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_006b:  dup
    IL_006c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_2'
    IL_0071:  ldstr      "() => DateTime.ParseExact(\"2024 - 02\", \"yyyy-MM\", "
    + "null, DateTimeStyles.AllowInnerWhite)"
    IL_0076:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_007b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_3'
    IL_0080:  dup
    IL_0081:  brtrue.s   IL_009a

    IL_0083:  pop
    IL_0084:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0089:  ldftn      instance object Program/'<>c'::'<Dates>b__4_3'()
    IL_008f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0094:  dup
    IL_0095:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_3'
    IL_009a:  ldstr      "() => DateTime.TryParseExact(\"12:30\", \"'x\", null, "
    + "default, out _)"
    IL_009f:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00a4:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_4'
    IL_00a9:  dup
    IL_00aa:  brtrue.s   IL_00c3

    IL_00ac:  pop
    IL_00ad:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b2:  ldftn      instance object Program/'<>c'::'<Dates>b__4_4'()
    IL_00b8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00bd:  dup
    IL_00be:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_4'
    IL_00c3:  ldstr      "() => DateTime.TryParseExact(\"\", \"FFF\", null, defa"
    + "ult, out _)"
    IL_00c8:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00cd:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_5'
    IL_00d2:  dup
    IL_00d3:  brtrue.s   IL_00ec

    IL_00d5:  pop
    IL_00d6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00db:  ldftn      instance object Program/'<>c'::'<Dates>b__4_5'()
    IL_00e1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00e6:  dup
    IL_00e7:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_5'
    IL_00ec:  ldstr      "() => DateTime.TryParseExact(\"12:30\", (string[])nu"
    + "ll, null, default, out _)"
    IL_00f1:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00f6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_6'
    IL_00fb:  dup
    IL_00fc:  brtrue.s   IL_0115

    IL_00fe:  pop
    IL_00ff:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0104:  ldftn      instance object Program/'<>c'::'<Dates>b__4_6'()
    IL_010a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_010f:  dup
    IL_0110:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_6'
    IL_0115:  ldstr      "() => DateTime.TryParse(\"9999-12-31T23:00-05:00\", "
    + "out _)"
    IL_011a:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_011f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_7'
    IL_0124:  dup
    IL_0125:  brtrue.s   IL_013e

    IL_0127:  pop
    IL_0128:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_012d:  ldftn      instance object Program/'<>c'::'<Dates>b__4_7'()
    IL_0133:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0138:  dup
    IL_0139:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_7'
    IL_013e:  ldstr      "() => DateTimeOffset.Parse(\"0001-01-01T01:00+05:00\")"
    IL_0143:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0148:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_8'
    IL_014d:  dup
    IL_014e:  brtrue.s   IL_0167

    IL_0150:  pop
    IL_0151:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0156:  ldftn      instance object Program/'<>c'::'<Dates>b__4_8'()
    IL_015c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0161:  dup
    IL_0162:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_8'
    IL_0167:  ldstr      "() => DateOnly.Parse(\"2024-02-29T13:04:05\")"
    IL_016c:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0171:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_9'
    IL_0176:  dup
    IL_0177:  brtrue.s   IL_0190

    IL_0179:  pop
    IL_017a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_017f:  ldftn      instance object Program/'<>c'::'<Dates>b__4_9'()
    IL_0185:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_018a:  dup
    IL_018b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_9'
    IL_0190:  ldstr      "() => DateTime.FromBinary(long.MaxValue)"
    IL_0195:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_019a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_10'
    IL_019f:  dup
    IL_01a0:  brtrue.s   IL_01b9

    IL_01a2:  pop
    IL_01a3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01a8:  ldftn      instance object Program/'<>c'::'<Dates>b__4_10'()
    IL_01ae:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01b3:  dup
    IL_01b4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_10'
    IL_01b9:  ldstr      "() => DateTimeOffset.Parse(\"2024-02-29\", null, Dat"
    + "eTimeStyles.NoCurrentDateDefault)"
    IL_01be:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01c3:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_11'
    IL_01c8:  dup
    IL_01c9:  brtrue.s   IL_01e2

    IL_01cb:  pop
    IL_01cc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01d1:  ldftn      instance object Program/'<>c'::'<Dates>b__4_11'()
    IL_01d7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01dc:  dup
    IL_01dd:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_11'
    IL_01e2:  ldstr      "() => DateTimeOffset.UnixEpoch.ToString(\"U\")"
    IL_01e7:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01ec:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_12'
    IL_01f1:  dup
    IL_01f2:  brtrue.s   IL_020b

    IL_01f4:  pop
    IL_01f5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01fa:  ldftn      instance object Program/'<>c'::'<Dates>b__4_12'()
    IL_0200:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0205:  dup
    IL_0206:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_12'
    IL_020b:  ldstr      "() => DateOnly.TryParse(\"12:30\", out _)"
    IL_0210:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0215:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_13'
    IL_021a:  dup
    IL_021b:  brtrue.s   IL_0234

    IL_021d:  pop
    IL_021e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0223:  ldftn      instance object Program/'<>c'::'<Dates>b__4_13'()
    IL_0229:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_022e:  dup
    IL_022f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_13'
    IL_0234:  ldstr      "() => DateOnly.Parse(\"2024-02-29\", null, DateTimeS"
    + "tyles.AdjustToUniversal)"
    IL_0239:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_023e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_14'
    IL_0243:  dup
    IL_0244:  brtrue.s   IL_025d

    IL_0246:  pop
    IL_0247:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_024c:  ldftn      instance object Program/'<>c'::'<Dates>b__4_14'()
    IL_0252:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0257:  dup
    IL_0258:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__4_14'
    IL_025d:  ldstr      "() => TimeOnly.Parse(\"2024-02-29\")"
    IL_0262:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0267:  ret
  } // end of method Program::Dates

  .method private hidebysig static void  Streams() cil managed
  {
    .maxstack  2
    IL_0000:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_0'
    IL_0005:  dup
    IL_0006:  brtrue.s   IL_001f

    IL_0008:  pop
    IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_000e:  ldftn      instance object Program/'<>c'::'<Streams>b__5_0'()
    IL_0014:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0019:  dup
    IL_001a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_0'
    IL_001f:  ldstr      "() => After(new MemoryStream(), source => source.C"
    + "opyTo(new MemoryStream([1], writable: false)))"
    IL_0024:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0029:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_1'
    IL_002e:  dup
    IL_002f:  brtrue.s   IL_0048

    IL_0031:  pop
    IL_0032:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0037:  ldftn      instance object Program/'<>c'::'<Streams>b__5_1'()
    IL_003d:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0042:  dup
    IL_0043:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_1'
    IL_0048:  ldstr      "() => After(new MemoryStream(), source => source.C"
    + "opyTo(Closed(new MemoryStream())))"
    IL_004d:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0052:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_2'
    IL_0057:  dup
    IL_0058:  brtrue.s   IL_0071

    IL_005a:  pop
    IL_005b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0060:  ldftn      instance object Program/'<>c'::'<Streams>b__5_2'()
    IL_0066:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_006b:  dup
    IL_006c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_2'
    IL_0071:  ldstr      "() => new MemoryStream([1]).Seek(long.MaxValue, Se"
    + "ekOrigin.End)"
    IL_0076:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_007b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_0080:  dup
    IL_0081:  brtrue.s   IL_009a

    IL_0083:  pop
    IL_0084:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0089:  ldftn      instance object Program/'<>c'::'<Streams>b__5_3'()
    IL_008f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0094:  dup
    IL_0095:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_009a:  ldstr      "() => new BufferedStream(new MemoryStream(), 0)"
    IL_009f:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00a4:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_00a9:  dup
    IL_00aa:  brtrue.s   IL_00c3

    IL_00ac:  pop
    IL_00ad:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b2:  ldftn      instance object Program/'<>c'::'<Streams>b__5_4'()
    IL_00b8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00bd:  dup
    IL_00be:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_4'
    IL_00c3:  ldstr      "() => new BinaryReader(new MemoryStream()).Read(ne"
    + "w byte[2], 1, 2)"
    IL_00c8:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00cd:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_00d2:  dup
    IL_00d3:  brtrue.s   IL_00ec

    IL_00d5:  pop
    IL_00d6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00db:  ldftn      instance object Program/'<>c'::'<Streams>b__5_5'()
    IL_00e1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00e6:  dup
    IL_00e7:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_5'
    IL_00ec:  ldstr      "() => new BinaryReader(new MemoryStream(Enumerable"
    + ".Repeat((byte)1, 16).ToArray())).ReadDecimal()"
    IL_00f1:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00f6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_6'
    IL_00fb:  dup
    IL_00fc:  brtrue.s   IL_0115

    IL_00fe:  pop
    IL_00ff:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0104:  ldftn      instance object Program/'<>c'::'<Streams>b__5_6'()
    IL_010a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_010f:  dup
    IL_0110:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_6'
    IL_0115:  ldstr      "() => Closed(new StreamReader(new MemoryStream()))"
    + ".Read([], 0, 0)"
    IL_011a:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_011f:  ret
  } // end of method Program::Streams

  .method private hidebysig static void  Collections() cil managed
  {
    .maxstack  4
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass6_0'::.ctor()
    IL_0005:  dup
    IL_0006:  ldc.i4.2
    IL_0007:  ldc.i4.2
    IL_0008:  newobj     instance void class Seven[0...,0...]::.ctor(int32,
                                                                     int32)
    IL_000d:  stfld      class Seven[0...,0...] Program/'<>c__DisplayClass6_0'::sevens
    IL_0012:  dup
    IL_0013:  ldfld      class Seven[0...,0...] Program/'<>c__DisplayClass6_0'::sevens
    IL_0018:  callvirt   instance void [System.Runtime]System.Array::Initialize()
    IL_001d:  ldftn      instance object Program/'<>c__DisplayClass6_0'::'<Collections>b__0'()
    IL_0023:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0028:  ldstr      "() => sevens[1, 1].Value"
    IL_002d:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0032:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_1'
    IL_0037:  dup
    IL_0038:  brtrue.s   IL_0051

    IL_003a:  pop
    IL_003b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0040:  ldftn      instance object Program/'<>c'::'<Collections>b__6_1'()
    IL_0046:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_004b:  dup
    IL_004c:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_1'
    IL_0051:  ldstr      "() => ((IList)ImmutableArray.Create(1, 2)).IndexOf"
    + "(2)"
    IL_0056:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_005b:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_2'
    IL_0060:  dup
    IL_0061:  brtrue.s   IL_007a

    IL_0063:  pop
    IL_0064:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0069:  ldftn      instance object Program/'<>c'::'<Collections>b__6_2'()
    IL_006f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0074:  dup
    IL_0075:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_2'
    IL_007a:  ldstr      "() => StructuralComparisons.StructuralEqualityComp"
    + "arer.Equals(ImmutableArray.Create(1), ImmutableArray.Create(1))"
    IL_007f:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0084:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_3'
    IL_0089:  dup
    IL_008a:  brtrue.s   IL_00a3

    IL_008c:  pop
    IL_008d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0092:  ldftn      instance object Program/'<>c'::'<Collections>b__6_3'()
    IL_0098:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_009d:  dup
    IL_009e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_3'
    IL_00a3:  ldstr      "() => default(ImmutableArray<int>).ToArray()"
    IL_00a8:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00ad:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_4'
    IL_00b2:  dup
    IL_00b3:  brtrue.s   IL_00cc

    IL_00b5:  pop
    IL_00b6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00bb:  ldftn      instance object Program/'<>c'::'<Collections>b__6_4'()
    IL_00c1:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c6:  dup
    IL_00c7:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_4'
    IL_00cc:  ldstr      "() => ImmutableArray.Create(1).AddRange((int[])null)"
    IL_00d1:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00d6:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_5'
    IL_00db:  dup
    IL_00dc:  brtrue.s   IL_00f5

    IL_00de:  pop
    IL_00df:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e4:  ldftn      instance object Program/'<>c'::'<Collections>b__6_5'()
    IL_00ea:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00ef:  dup
    IL_00f0:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_5'
    IL_00f5:  ldstr      "() => ImmutableArray.Create(1, 2, 3).RemoveAll(ite"
    + "m => After(item, Console.Write) != null).Length"
    IL_00fa:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00ff:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_6'
    IL_0104:  dup
    IL_0105:  brtrue.s   IL_011e

    IL_0107:  pop
    IL_0108:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_010d:  ldftn      instance object Program/'<>c'::'<Collections>b__6_6'()
    IL_0113:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0118:  dup
    IL_0119:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_6'
    IL_011e:  ldstr      "() => After<IList>(new List<int>(), list => list.A"
    + "dd(DayOfWeek.Monday))"
    IL_0123:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0128:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_7'
    IL_012d:  dup
    IL_012e:  brtrue.s   IL_0147

    IL_0130:  pop
    IL_0131:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0136:  ldftn      instance object Program/'<>c'::'<Collections>b__6_7'()
    IL_013c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0141:  dup
    IL_0142:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_7'
    IL_0147:  ldstr      "() => After(new int[2], array => new Stack(new obj"
    + "ect[] { 1, null }).CopyTo(array, 0))"
    IL_014c:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0151:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_8'
    IL_0156:  dup
    IL_0157:  brtrue.s   IL_0170

    IL_0159:  pop
    IL_015a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015f:  ldftn      instance object Program/'<>c'::'<Collections>b__6_8'()
    IL_0165:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_016a:  dup
    IL_016b:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_8'
    IL_0170:  ldstr      "() => After(new int[1, 1], items => Array.Sort(new"
    + " int[1], items))"
    IL_0175:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_017a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_9'
    IL_017f:  dup
    IL_0180:  brtrue.s   IL_0199

    IL_0182:  pop
    IL_0183:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0188:  ldftn      instance object Program/'<>c'::'<Collections>b__6_9'()
    IL_018e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0193:  dup
    IL_0194:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__6_9'
    IL_0199:  ldstr      "() => new ReadOnlySequence<int>(null, 0, 0)"
    IL_019e:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01a3:  ret
  } // end of method Program::Collections

  .method private hidebysig static void  TextAndNumbers() cil managed
  {
    .maxstack  2
    .locals init ([System.Memory]System.Text.SpanLineEnumerator V_0,
             [System.Memory]System.Text.SpanLineEnumerator V_1,
             [System.Runtime]System.ReadOnlySpan`1<char> V_2)
    IL_0000:  ldstr      "first\r\nsecond"
    IL_0005:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_000a:  call       [System.Memory]System.Text.SpanLineEnumerator [System.Memory]System.MemoryExtensions::EnumerateLines([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_000f:  stloc.1
    IL_0010:  ldloca.s   V_1
    IL_0012:  call       instance [System.Memory]System.Text.SpanLineEnumerator [System.Memory]System.Text.SpanLineEnumerator::GetEnumerator()
    IL_0017:  stloc.0
    .try
    {
      IL_0018:  br.s       IL_002e

      IL_001a:  ldloca.s   V_0
      IL_001c:  call       instance [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.Text.SpanLineEnumerator::get_Current()
      IL_0021:  stloc.2
      IL_0022:  ldloca.s   V_2
      IL_0024:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<char>::get_Length()
      IL_0029:  call       void [System.Console]System.Console::WriteLine(int32)
      IL_002e:  ldloca.s   V_0
      IL_0030:  call       instance bool [System.Memory]System.Text.SpanLineEnumerator::MoveNext()
      IL_0035:  brtrue.s   IL_001a

      IL_0037:  leave.s    IL_0047

    }  // end .try
    finally
    {
      IL_0039:  ldloca.s   V_0
      IL_003b:  constrained. [System.Memory]System.Text.SpanLineEnumerator
      IL_0041:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0046:  endfinally
    }  // end handler
    IL_0047:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_0'
    IL_004c:  dup
    IL_004d:  brtrue.s   IL_0066

    IL_004f:  pop
    IL_0050:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0055:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_0'()
    IL_005b:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0060:  dup
    IL_0061:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_0'
    IL_0066:  ldstr      "() => Guid.TryParseExact(\"x\", \"G\", out _)"
    IL_006b:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0070:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_1'
    IL_0075:  dup
    IL_0076:  brtrue.s   IL_008f

    IL_0078:  pop
    IL_0079:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_007e:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_1'()
    IL_0084:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0089:  dup
    IL_008a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_1'
    IL_008f:  ldstr      "() => Guid.Parse(\"00112233-4455-6677-8899-aabbccdd"
    + "eefg\")"
    IL_0094:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0099:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_2'
    IL_009e:  dup
    IL_009f:  brtrue.s   IL_00b8

    IL_00a1:  pop
    IL_00a2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00a7:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_2'()
    IL_00ad:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00b2:  dup
    IL_00b3:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_2'
    IL_00b8:  ldstr      "() => Guid.Parse(\"{0x1, 0x2, 0x3, {0x4,0x5,0x6,0x7"
    + ",0x8,0x9,0xa,0xb}}\")"
    IL_00bd:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00c2:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_3'
    IL_00c7:  dup
    IL_00c8:  brtrue.s   IL_00e1

    IL_00ca:  pop
    IL_00cb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00d0:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_3'()
    IL_00d6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00db:  dup
    IL_00dc:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_3'
    IL_00e1:  ldstr      "() => Version.Parse(\"A\")"
    IL_00e6:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_00eb:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_4'
    IL_00f0:  dup
    IL_00f1:  brtrue.s   IL_010a

    IL_00f3:  pop
    IL_00f4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00f9:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_4'()
    IL_00ff:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0104:  dup
    IL_0105:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_4'
    IL_010a:  ldstr      "() => ((IFormattable)new Version(1, 2)).ToString(\""
    + "x\", null)"
    IL_010f:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0114:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_5'
    IL_0119:  dup
    IL_011a:  brtrue.s   IL_0133

    IL_011c:  pop
    IL_011d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0122:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_5'()
    IL_0128:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_012d:  dup
    IL_012e:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_5'
    IL_0133:  ldstr      "() => Utf8Formatter.TryFormat(true, new byte[8], o"
    + "ut _, 'N')"
    IL_0138:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_013d:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_6'
    IL_0142:  dup
    IL_0143:  brtrue.s   IL_015c

    IL_0145:  pop
    IL_0146:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_014b:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_6'()
    IL_0151:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0156:  dup
    IL_0157:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_6'
    IL_015c:  ldstr      "() => StandardFormat.Parse(\"D1000\")"
    IL_0161:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0166:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_7'
    IL_016b:  dup
    IL_016c:  brtrue.s   IL_0185

    IL_016e:  pop
    IL_016f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0174:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_7'()
    IL_017a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_017f:  dup
    IL_0180:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_7'
    IL_0185:  ldstr      "() => Encoding.UTF8.GetDecoder().GetChars([1], 0, "
    + "0, null, 0)"
    IL_018a:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_018f:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_8'
    IL_0194:  dup
    IL_0195:  brtrue.s   IL_01ae

    IL_0197:  pop
    IL_0198:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_019d:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_8'()
    IL_01a3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01a8:  dup
    IL_01a9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_8'
    IL_01ae:  ldstr      "() => Encoding.Unicode.GetBytes(\"a\", -1, 0, [], 0)"
    IL_01b3:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01b8:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_9'
    IL_01bd:  dup
    IL_01be:  brtrue.s   IL_01d7

    IL_01c0:  pop
    IL_01c1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01c6:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_9'()
    IL_01cc:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01d1:  dup
    IL_01d2:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_9'
    IL_01d7:  ldstr      "() => ((string)null).AsSpan(..).Length"
    IL_01dc:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_01e1:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_10'
    IL_01e6:  dup
    IL_01e7:  brtrue.s   IL_0200

    IL_01e9:  pop
    IL_01ea:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ef:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_10'()
    IL_01f5:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01fa:  dup
    IL_01fb:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_10'
    IL_0200:  ldstr      "() => string.Format(null, (CompositeFormat)null, 1)"
    IL_0205:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_020a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_11'
    IL_020f:  dup
    IL_0210:  brtrue.s   IL_0229

    IL_0212:  pop
    IL_0213:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0218:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_11'()
    IL_021e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0223:  dup
    IL_0224:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_11'
    IL_0229:  ldstr      "() => double.ConvertToInteger<byte>(-1)"
    IL_022e:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0233:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_12'
    IL_0238:  dup
    IL_0239:  brtrue.s   IL_0252

    IL_023b:  pop
    IL_023c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0241:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_12'()
    IL_0247:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_024c:  dup
    IL_024d:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_12'
    IL_0252:  ldstr      "() => Complex.Sqrt(new Complex(1e308, -1e308)).ToS"
    + "tring(\"G10\")"
    IL_0257:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_025c:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_13'
    IL_0261:  dup
    IL_0262:  brtrue.s   IL_027b

    IL_0264:  pop
    IL_0265:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_026a:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_13'()
    IL_0270:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0275:  dup
    IL_0276:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_13'
    IL_027b:  ldstr      "() => SumTo<Complex>(4)"
    IL_0280:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_0285:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_14'
    IL_028a:  dup
    IL_028b:  brtrue.s   IL_02a4

    IL_028d:  pop
    IL_028e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0293:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_14'()
    IL_0299:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_029e:  dup
    IL_029f:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_14'
    IL_02a4:  ldstr      "() => Activator.CreateInstance(typeof(Action))"
    IL_02a9:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_02ae:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_15'
    IL_02b3:  dup
    IL_02b4:  brtrue.s   IL_02cd

    IL_02b6:  pop
    IL_02b7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02bc:  ldftn      instance object Program/'<>c'::'<TextAndNumbers>b__7_15'()
    IL_02c2:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02c7:  dup
    IL_02c8:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__7_15'
    IL_02cd:  ldstr      "() => typeof(delegate*<void>).IsPointer"
    IL_02d2:  call       void Program::Show([System.Runtime]System.Func`1<object>,
                                            string)
    IL_02d7:  ret
  } // end of method Program::TextAndNumbers

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  8
    IL_0000:  call       void Program::Dates()
    IL_0005:  call       void Program::Streams()
    IL_000a:  call       void Program::Collections()
    IL_000f:  call       void Program::TextAndNumbers()
    IL_0014:  ret
  } // end of method Program::Main

} // end of class Program
