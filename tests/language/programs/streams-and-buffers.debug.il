// Generated from streams-and-buffers.cs. Do not edit.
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
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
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
.assembly 'streams-and-buffers'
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
.module 'streams-and-buffers.dll'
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
    .field public static [System.Runtime]System.Func`2<uint8,int32> '<>9__0_5'
    .field public static [System.Runtime]System.Func`2<char,int32> '<>9__0_10'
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

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_5'(uint8 b) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_5'

    .method assembly hidebysig instance int32 
            '<<Main>$>b__0_10'(char c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<<Main>$>b__0_10'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.IO.MemoryStream 'stream'
    .field public [System.Runtime]System.IO.MemoryStream bounded
    .field public [System.Runtime]System.Text.Decoder decoder
    .field public char[] chars
    .field public [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> sequence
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
            '<<Main>$>b__0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
      IL_0006:  callvirt   instance int64 [System.Runtime]System.IO.Stream::get_Position()
      IL_000b:  box        [System.Runtime]System.Int64
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__0'

    .method assembly hidebysig instance object 
            '<<Main>$>b__1'() cil managed
    {
      .maxstack  3
      .locals init (object V_0)
      IL_0000:  nop
      IL_0001:  ldarg.0
      IL_0002:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::bounded
      IL_0007:  ldsflda    int16 '<PrivateImplementationDetails>'::A12871FEE210FB8619291EAEA194581CBD2531E4B23759D225F6806923F63222
      IL_000c:  ldc.i4.2
      IL_000d:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                             int32)
      IL_0012:  callvirt   instance void [System.Runtime]System.IO.Stream::Write([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0017:  nop
      IL_0018:  ldc.i4.0
      IL_0019:  box        [System.Runtime]System.Int32
      IL_001e:  stloc.0
      IL_001f:  br.s       IL_0021

      IL_0021:  ldloc.0
      IL_0022:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__1'

    .method assembly hidebysig instance object 
            '<<Main>$>b__2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::bounded
      IL_0006:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::GetBuffer()
      IL_000b:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__2'

    .method assembly hidebysig instance object 
            '<<Main>$>b__3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::bounded
      IL_0006:  ldc.i4.s   -9
      IL_0008:  conv.i8
      IL_0009:  ldc.i4.2
      IL_000a:  callvirt   instance int64 [System.Runtime]System.IO.Stream::Seek(int64,
                                                                                 [System.Runtime]System.IO.SeekOrigin)
      IL_000f:  box        [System.Runtime]System.Int64
      IL_0014:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__3'

    .method assembly hidebysig instance object 
            '<<Main>$>b__4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::bounded
      IL_0006:  call       !!0[] [System.Runtime]System.Array::Empty<uint8>()
      IL_000b:  ldc.i4.0
      IL_000c:  ldc.i4.1
      IL_000d:  callvirt   instance int32 [System.Runtime]System.IO.Stream::Read(uint8[],
                                                                                 int32,
                                                                                 int32)
      IL_0012:  box        [System.Runtime]System.Int32
      IL_0017:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__4'

    .method assembly hidebysig instance object 
            '<<Main>$>b__11'(uint8 b) cil managed
    {
      .maxstack  4
      .locals init (uint8 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Text.Decoder Program/'<>c__DisplayClass0_0'::decoder
      IL_0006:  ldarg.1
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(!0&)
      IL_000f:  ldarg.0
      IL_0010:  ldfld      char[] Program/'<>c__DisplayClass0_0'::chars
      IL_0015:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<char>::op_Implicit(!0[])
      IL_001a:  ldc.i4.0
      IL_001b:  callvirt   instance int32 [System.Runtime]System.Text.Decoder::GetChars([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                        [System.Runtime]System.Span`1<char>,
                                                                                        bool)
      IL_0020:  box        [System.Runtime]System.Int32
      IL_0025:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__11'

    .method assembly hidebysig instance object 
            '<<Main>$>b__6'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
      IL_0006:  ldc.i4.s   99
      IL_0008:  conv.i8
      IL_0009:  call       instance [System.Memory]System.Buffers.ReadOnlySequence`1<!0> [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::Slice(int64)
      IL_000e:  box        [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>
      IL_0013:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__6'

  } // end of class '<>c__DisplayClass0_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.IO.BinaryReader reader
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
            '<<Main>$>b__9'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0006:  callvirt   instance int32 [System.Runtime]System.IO.BinaryReader::ReadInt32()
      IL_000b:  box        [System.Runtime]System.Int32
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_1'::'<<Main>$>b__9'

  } // end of class '<>c__DisplayClass0_1'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    .maxstack  8
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             [System.Runtime]System.IO.MemoryStream V_1,
             [System.Runtime]System.Text.Encoder V_2,
             uint8[] V_3,
             int32 V_4,
             int32 V_5,
             [System.Runtime]System.Buffers.SearchValues`1<char> V_6,
             [System.Runtime]System.Buffers.SearchValues`1<string> V_7,
             class Chunk V_8,
             class Chunk V_9,
             [System.Memory]System.Buffers.SequenceReader`1<uint8> V_10,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_11,
             [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> V_12,
             int16 V_13,
             [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string> V_14,
             [System.Runtime]System.IO.BinaryWriter V_15,
             class Program/'<>c__DisplayClass0_1' V_16,
             [System.Runtime]System.Text.Encoding[] V_17,
             int32 V_18,
             [System.Runtime]System.Text.Encoding V_19,
             [System.Runtime]System.IO.MemoryStream V_20,
             [System.Runtime]System.IO.StreamReader V_21,
             [System.Runtime]System.IO.StreamWriter V_22,
             int32 V_23,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_24,
             bool V_25,
             [System.Collections]System.Collections.Generic.List`1<object> V_26,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_27,
             [System.Runtime]System.IO.StreamWriter V_28,
             [System.Runtime]System.Span`1<uint8> V_29,
             [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler V_30,
             bool V_31,
             [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler V_32,
             bool V_33,
             string[] V_34,
             int32 V_35,
             string V_36,
             uint8[] V_37,
             int32 V_38,
             uint8 V_39,
             float64 V_40,
             uint32 V_41,
             [System.Runtime]System.ReadOnlyMemory`1<uint8> V_42,
             [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> V_43,
             [System.Runtime]System.Nullable`1<[System.Memory]System.SequencePosition> V_44,
             int32 V_45)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
    IL_000c:  stfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_0011:  ldloc.0
    IL_0012:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_0017:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_001c:  ldc.i4.1
    IL_001d:  newobj     instance void [System.Runtime]System.IO.BinaryWriter::.ctor([System.Runtime]System.IO.Stream,
                                                                                     [System.Runtime]System.Text.Encoding,
                                                                                     bool)
    IL_0022:  stloc.s    V_15
    .try
    {
      IL_0024:  nop
      IL_0025:  ldloc.s    V_15
      IL_0027:  ldc.i4.1
      IL_0028:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(bool)
      IL_002d:  nop
      IL_002e:  ldloc.s    V_15
      IL_0030:  ldc.i4.s   -2
      IL_0032:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(int16)
      IL_0037:  nop
      IL_0038:  ldloc.s    V_15
      IL_003a:  ldc.r8     3.5
      IL_0043:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(float64)
      IL_0048:  nop
      IL_0049:  ldloc.s    V_15
      IL_004b:  ldstr      bytearray (61 00 F1 00 3D D8 00 DE )                         // a...=...
      IL_0050:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(string)
      IL_0055:  nop
      IL_0056:  ldloc.s    V_15
      IL_0058:  ldc.i4     0xe9
      IL_005d:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(char)
      IL_0062:  nop
      IL_0063:  ldloc.s    V_15
      IL_0065:  ldc.i4.s   110
      IL_0067:  ldc.i4.0
      IL_0068:  ldc.i4.0
      IL_0069:  ldc.i4.0
      IL_006a:  ldc.i4.2
      IL_006b:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_0070:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write([System.Runtime]System.Decimal)
      IL_0075:  nop
      IL_0076:  ldloc.s    V_15
      IL_0078:  ldc.i4     0xfffffed4
      IL_007d:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write7BitEncodedInt(int32)
      IL_0082:  nop
      IL_0083:  nop
      IL_0084:  leave.s    IL_0093

    }  // end .try
    finally
    {
      IL_0086:  ldloc.s    V_15
      IL_0088:  brfalse.s  IL_0092

      IL_008a:  ldloc.s    V_15
      IL_008c:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0091:  nop
      IL_0092:  endfinally
    }  // end handler
    IL_0093:  ldc.i4.4
    IL_0094:  newarr     [System.Runtime]System.Object
    IL_0099:  dup
    IL_009a:  ldc.i4.0
    IL_009b:  ldloc.0
    IL_009c:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_00a1:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
    IL_00a6:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_00ab:  stelem.ref
    IL_00ac:  dup
    IL_00ad:  ldc.i4.1
    IL_00ae:  ldloc.0
    IL_00af:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_00b4:  callvirt   instance int64 [System.Runtime]System.IO.Stream::get_Length()
    IL_00b9:  box        [System.Runtime]System.Int64
    IL_00be:  stelem.ref
    IL_00bf:  dup
    IL_00c0:  ldc.i4.2
    IL_00c1:  ldloc.0
    IL_00c2:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_00c7:  callvirt   instance int32 [System.Runtime]System.IO.MemoryStream::get_Capacity()
    IL_00cc:  box        [System.Runtime]System.Int32
    IL_00d1:  stelem.ref
    IL_00d2:  dup
    IL_00d3:  ldc.i4.3
    IL_00d4:  ldloc.0
    IL_00d5:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_00da:  ldc.i4.0
    IL_00db:  conv.i8
    IL_00dc:  ldc.i4.0
    IL_00dd:  callvirt   instance int64 [System.Runtime]System.IO.Stream::Seek(int64,
                                                                               [System.Runtime]System.IO.SeekOrigin)
    IL_00e2:  box        [System.Runtime]System.Int64
    IL_00e7:  stelem.ref
    IL_00e8:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_00ed:  nop
    IL_00ee:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
    IL_00f3:  stloc.s    V_16
    IL_00f5:  ldloc.s    V_16
    IL_00f7:  ldloc.0
    IL_00f8:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_00fd:  newobj     instance void [System.Runtime]System.IO.BinaryReader::.ctor([System.Runtime]System.IO.Stream)
    IL_0102:  stfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
    .try
    {
      IL_0107:  nop
      IL_0108:  ldc.i4.6
      IL_0109:  newarr     [System.Runtime]System.Object
      IL_010e:  dup
      IL_010f:  ldc.i4.0
      IL_0110:  ldloc.s    V_16
      IL_0112:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0117:  callvirt   instance bool [System.Runtime]System.IO.BinaryReader::ReadBoolean()
      IL_011c:  box        [System.Runtime]System.Boolean
      IL_0121:  stelem.ref
      IL_0122:  dup
      IL_0123:  ldc.i4.1
      IL_0124:  ldloc.s    V_16
      IL_0126:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_012b:  callvirt   instance int16 [System.Runtime]System.IO.BinaryReader::ReadInt16()
      IL_0130:  box        [System.Runtime]System.Int16
      IL_0135:  stelem.ref
      IL_0136:  dup
      IL_0137:  ldc.i4.2
      IL_0138:  ldloc.s    V_16
      IL_013a:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_013f:  callvirt   instance float64 [System.Runtime]System.IO.BinaryReader::ReadDouble()
      IL_0144:  box        [System.Runtime]System.Double
      IL_0149:  stelem.ref
      IL_014a:  dup
      IL_014b:  ldc.i4.3
      IL_014c:  ldloc.s    V_16
      IL_014e:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0153:  callvirt   instance string [System.Runtime]System.IO.BinaryReader::ReadString()
      IL_0158:  stelem.ref
      IL_0159:  dup
      IL_015a:  ldc.i4.4
      IL_015b:  ldloc.s    V_16
      IL_015d:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0162:  callvirt   instance int32 [System.Runtime]System.IO.BinaryReader::PeekChar()
      IL_0167:  box        [System.Runtime]System.Int32
      IL_016c:  stelem.ref
      IL_016d:  dup
      IL_016e:  ldc.i4.5
      IL_016f:  ldloc.s    V_16
      IL_0171:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0176:  callvirt   instance char [System.Runtime]System.IO.BinaryReader::ReadChar()
      IL_017b:  box        [System.Runtime]System.Char
      IL_0180:  stelem.ref
      IL_0181:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
      IL_0186:  nop
      IL_0187:  ldc.i4.4
      IL_0188:  newarr     [System.Runtime]System.Object
      IL_018d:  dup
      IL_018e:  ldc.i4.0
      IL_018f:  ldloc.s    V_16
      IL_0191:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0196:  callvirt   instance [System.Runtime]System.Decimal [System.Runtime]System.IO.BinaryReader::ReadDecimal()
      IL_019b:  box        [System.Runtime]System.Decimal
      IL_01a0:  stelem.ref
      IL_01a1:  dup
      IL_01a2:  ldc.i4.1
      IL_01a3:  ldloc.s    V_16
      IL_01a5:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_01aa:  callvirt   instance int32 [System.Runtime]System.IO.BinaryReader::Read7BitEncodedInt()
      IL_01af:  box        [System.Runtime]System.Int32
      IL_01b4:  stelem.ref
      IL_01b5:  dup
      IL_01b6:  ldc.i4.2
      IL_01b7:  ldloc.s    V_16
      IL_01b9:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_01be:  ldc.i4.4
      IL_01bf:  callvirt   instance uint8[] [System.Runtime]System.IO.BinaryReader::ReadBytes(int32)
      IL_01c4:  ldlen
      IL_01c5:  conv.i4
      IL_01c6:  box        [System.Runtime]System.Int32
      IL_01cb:  stelem.ref
      IL_01cc:  dup
      IL_01cd:  ldc.i4.3
      IL_01ce:  ldloc.s    V_16
      IL_01d0:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__9'()
      IL_01d6:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                      native int)
      IL_01db:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
      IL_01e0:  stelem.ref
      IL_01e1:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
      IL_01e6:  nop
      IL_01e7:  nop
      IL_01e8:  leave.s    IL_0201

    }  // end .try
    finally
    {
      IL_01ea:  ldloc.s    V_16
      IL_01ec:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_01f1:  brfalse.s  IL_0200

      IL_01f3:  ldloc.s    V_16
      IL_01f5:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_01fa:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_01ff:  nop
      IL_0200:  endfinally
    }  // end handler
    IL_0201:  ldc.i4.3
    IL_0202:  newarr     [System.Runtime]System.Object
    IL_0207:  dup
    IL_0208:  ldc.i4.0
    IL_0209:  ldloc.0
    IL_020a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'()
    IL_0210:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0215:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_021a:  stelem.ref
    IL_021b:  dup
    IL_021c:  ldc.i4.1
    IL_021d:  ldloc.0
    IL_021e:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_0223:  callvirt   instance bool [System.Runtime]System.IO.Stream::get_CanRead()
    IL_0228:  box        [System.Runtime]System.Boolean
    IL_022d:  stelem.ref
    IL_022e:  dup
    IL_022f:  ldc.i4.2
    IL_0230:  ldloc.0
    IL_0231:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_0236:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
    IL_023b:  ldlen
    IL_023c:  conv.i4
    IL_023d:  box        [System.Runtime]System.Int32
    IL_0242:  stelem.ref
    IL_0243:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0248:  nop
    IL_0249:  ldloc.0
    IL_024a:  ldc.i4.8
    IL_024b:  newarr     [System.Runtime]System.Byte
    IL_0250:  ldc.i4.2
    IL_0251:  ldc.i4.4
    IL_0252:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor(uint8[],
                                                                                     int32,
                                                                                     int32)
    IL_0257:  dup
    IL_0258:  ldc.i4.3
    IL_0259:  conv.i8
    IL_025a:  callvirt   instance void [System.Runtime]System.IO.Stream::set_Position(int64)
    IL_025f:  nop
    IL_0260:  stfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::bounded
    IL_0265:  ldc.i4.4
    IL_0266:  newarr     [System.Runtime]System.Object
    IL_026b:  dup
    IL_026c:  ldc.i4.0
    IL_026d:  ldloc.0
    IL_026e:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__1'()
    IL_0274:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0279:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_027e:  stelem.ref
    IL_027f:  dup
    IL_0280:  ldc.i4.1
    IL_0281:  ldloc.0
    IL_0282:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_0288:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_028d:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_0292:  stelem.ref
    IL_0293:  dup
    IL_0294:  ldc.i4.2
    IL_0295:  ldloc.0
    IL_0296:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__3'()
    IL_029c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02a1:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_02a6:  stelem.ref
    IL_02a7:  dup
    IL_02a8:  ldc.i4.3
    IL_02a9:  ldloc.0
    IL_02aa:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__4'()
    IL_02b0:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02b5:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_02ba:  stelem.ref
    IL_02bb:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_02c0:  nop
    IL_02c1:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
    IL_02c6:  dup
    IL_02c7:  ldc.i4     0x12c
    IL_02cc:  conv.i8
    IL_02cd:  callvirt   instance void [System.Runtime]System.IO.Stream::set_Position(int64)
    IL_02d2:  nop
    IL_02d3:  stloc.1
    IL_02d4:  ldloc.1
    IL_02d5:  ldc.i4.7
    IL_02d6:  callvirt   instance void [System.Runtime]System.IO.Stream::WriteByte(uint8)
    IL_02db:  nop
    IL_02dc:  ldloc.1
    IL_02dd:  ldc.i4     0x258
    IL_02e2:  conv.i8
    IL_02e3:  callvirt   instance void [System.Runtime]System.IO.Stream::SetLength(int64)
    IL_02e8:  nop
    IL_02e9:  ldc.i4.4
    IL_02ea:  newarr     [System.Runtime]System.Object
    IL_02ef:  dup
    IL_02f0:  ldc.i4.0
    IL_02f1:  ldloc.1
    IL_02f2:  callvirt   instance int64 [System.Runtime]System.IO.Stream::get_Length()
    IL_02f7:  box        [System.Runtime]System.Int64
    IL_02fc:  stelem.ref
    IL_02fd:  dup
    IL_02fe:  ldc.i4.1
    IL_02ff:  ldloc.1
    IL_0300:  callvirt   instance int32 [System.Runtime]System.IO.MemoryStream::get_Capacity()
    IL_0305:  box        [System.Runtime]System.Int32
    IL_030a:  stelem.ref
    IL_030b:  dup
    IL_030c:  ldc.i4.2
    IL_030d:  ldloc.1
    IL_030e:  callvirt   instance int64 [System.Runtime]System.IO.Stream::get_Position()
    IL_0313:  box        [System.Runtime]System.Int64
    IL_0318:  stelem.ref
    IL_0319:  dup
    IL_031a:  ldc.i4.3
    IL_031b:  ldloc.1
    IL_031c:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
    IL_0321:  ldsfld     [System.Runtime]System.Func`2<uint8,int32> Program/'<>c'::'<>9__0_5'
    IL_0326:  dup
    IL_0327:  brtrue.s   IL_0340

    IL_0329:  pop
    IL_032a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_032f:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_5'(uint8)
    IL_0335:  newobj     instance void [System.Runtime]System.Func`2<uint8,int32>::.ctor(object,
                                                                                         native int)
    IL_033a:  dup
    IL_033b:  stsfld     [System.Runtime]System.Func`2<uint8,int32> Program/'<>c'::'<>9__0_5'
    IL_0340:  call       int32 [System.Linq]System.Linq.Enumerable::Sum<uint8>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                               [System.Runtime]System.Func`2<!!0,int32>)
    IL_0345:  box        [System.Runtime]System.Int32
    IL_034a:  stelem.ref
    IL_034b:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0350:  nop
    IL_0351:  nop
    IL_0352:  ldc.i4.4
    IL_0353:  newarr     [System.Runtime]System.Text.Encoding
    IL_0358:  dup
    IL_0359:  ldc.i4.0
    IL_035a:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_035f:  stelem.ref
    IL_0360:  dup
    IL_0361:  ldc.i4.1
    IL_0362:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_Unicode()
    IL_0367:  stelem.ref
    IL_0368:  dup
    IL_0369:  ldc.i4.2
    IL_036a:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_BigEndianUnicode()
    IL_036f:  stelem.ref
    IL_0370:  dup
    IL_0371:  ldc.i4.3
    IL_0372:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF32()
    IL_0377:  stelem.ref
    IL_0378:  stloc.s    V_17
    IL_037a:  ldc.i4.0
    IL_037b:  stloc.s    V_18
    IL_037d:  br         IL_04a5

    IL_0382:  ldloc.s    V_17
    IL_0384:  ldloc.s    V_18
    IL_0386:  ldelem.ref
    IL_0387:  stloc.s    V_19
    IL_0389:  nop
    IL_038a:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
    IL_038f:  stloc.s    V_20
    IL_0391:  ldloc.s    V_20
    IL_0393:  ldloc.s    V_19
    IL_0395:  newobj     instance void [System.Runtime]System.IO.StreamWriter::.ctor([System.Runtime]System.IO.Stream,
                                                                                     [System.Runtime]System.Text.Encoding)
    IL_039a:  stloc.s    V_22
    .try
    {
      IL_039c:  ldc.i4.0
      IL_039d:  stloc.s    V_23
      IL_039f:  br.s       IL_03d6

      IL_03a1:  ldloc.s    V_22
      IL_03a3:  ldc.i4.5
      IL_03a4:  ldc.i4.1
      IL_03a5:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_03aa:  stloc.s    V_24
      IL_03ac:  ldloca.s   V_24
      IL_03ae:  ldloc.s    V_23
      IL_03b0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_03b5:  nop
      IL_03b6:  ldloca.s   V_24
      IL_03b8:  ldstr      bytearray (20 00 FC 00 3D D8 00 DE 0D 00 )                   //  ...=.....
      IL_03bd:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_03c2:  nop
      IL_03c3:  ldloca.s   V_24
      IL_03c5:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_03ca:  callvirt   instance void [System.Runtime]System.IO.TextWriter::WriteLine(string)
      IL_03cf:  nop
      IL_03d0:  ldloc.s    V_23
      IL_03d2:  ldc.i4.1
      IL_03d3:  add
      IL_03d4:  stloc.s    V_23
      IL_03d6:  ldloc.s    V_23
      IL_03d8:  ldc.i4     0xc8
      IL_03dd:  clt
      IL_03df:  stloc.s    V_25
      IL_03e1:  ldloc.s    V_25
      IL_03e3:  brtrue.s   IL_03a1

      IL_03e5:  leave.s    IL_03f4

    }  // end .try
    finally
    {
      IL_03e7:  ldloc.s    V_22
      IL_03e9:  brfalse.s  IL_03f3

      IL_03eb:  ldloc.s    V_22
      IL_03ed:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_03f2:  nop
      IL_03f3:  endfinally
    }  // end handler
    IL_03f4:  ldloc.s    V_20
    IL_03f6:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
    IL_03fb:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor(uint8[])
    IL_0400:  newobj     instance void [System.Runtime]System.IO.StreamReader::.ctor([System.Runtime]System.IO.Stream)
    IL_0405:  stloc.s    V_21
    .try
    {
      IL_0407:  ldc.i4.6
      IL_0408:  newarr     [System.Runtime]System.Object
      IL_040d:  dup
      IL_040e:  ldc.i4.0
      IL_040f:  ldloc.s    V_20
      IL_0411:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
      IL_0416:  ldlen
      IL_0417:  conv.i4
      IL_0418:  box        [System.Runtime]System.Int32
      IL_041d:  stelem.ref
      IL_041e:  dup
      IL_041f:  ldc.i4.1
      IL_0420:  ldloc.s    V_21
      IL_0422:  callvirt   instance string [System.Runtime]System.IO.TextReader::ReadLine()
      IL_0427:  stelem.ref
      IL_0428:  dup
      IL_0429:  ldc.i4.2
      IL_042a:  ldloc.s    V_21
      IL_042c:  callvirt   instance int32 [System.Runtime]System.IO.TextReader::Peek()
      IL_0431:  conv.u2
      IL_0432:  box        [System.Runtime]System.Char
      IL_0437:  stelem.ref
      IL_0438:  dup
      IL_0439:  ldc.i4.3
      IL_043a:  ldloc.s    V_21
      IL_043c:  callvirt   instance string [System.Runtime]System.IO.TextReader::ReadToEnd()
      IL_0441:  ldsfld     [System.Runtime]System.Func`2<char,int32> Program/'<>c'::'<>9__0_10'
      IL_0446:  dup
      IL_0447:  brtrue.s   IL_0460

      IL_0449:  pop
      IL_044a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_044f:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_10'(char)
      IL_0455:  newobj     instance void [System.Runtime]System.Func`2<char,int32>::.ctor(object,
                                                                                          native int)
      IL_045a:  dup
      IL_045b:  stsfld     [System.Runtime]System.Func`2<char,int32> Program/'<>c'::'<>9__0_10'
      IL_0460:  call       int32 [System.Linq]System.Linq.Enumerable::Sum<char>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                [System.Runtime]System.Func`2<!!0,int32>)
      IL_0465:  box        [System.Runtime]System.Int32
      IL_046a:  stelem.ref
      IL_046b:  dup
      IL_046c:  ldc.i4.4
      IL_046d:  ldloc.s    V_21
      IL_046f:  callvirt   instance bool [System.Runtime]System.IO.StreamReader::get_EndOfStream()
      IL_0474:  box        [System.Runtime]System.Boolean
      IL_0479:  stelem.ref
      IL_047a:  dup
      IL_047b:  ldc.i4.5
      IL_047c:  ldloc.s    V_21
      IL_047e:  callvirt   instance [System.Runtime]System.Text.Encoding [System.Runtime]System.IO.StreamReader::get_CurrentEncoding()
      IL_0483:  callvirt   instance string [System.Runtime]System.Text.Encoding::get_WebName()
      IL_0488:  stelem.ref
      IL_0489:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
      IL_048e:  nop
      IL_048f:  leave.s    IL_049e

    }  // end .try
    finally
    {
      IL_0491:  ldloc.s    V_21
      IL_0493:  brfalse.s  IL_049d

      IL_0495:  ldloc.s    V_21
      IL_0497:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_049c:  nop
      IL_049d:  endfinally
    }  // end handler
    IL_049e:  nop
    IL_049f:  ldloc.s    V_18
    IL_04a1:  ldc.i4.1
    IL_04a2:  add
    IL_04a3:  stloc.s    V_18
    IL_04a5:  ldloc.s    V_18
    IL_04a7:  ldloc.s    V_17
    IL_04a9:  ldlen
    IL_04aa:  conv.i4
    IL_04ab:  blt        IL_0382

    IL_04b0:  ldloc.0
    IL_04b1:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_04b6:  callvirt   instance [System.Runtime]System.Text.Decoder [System.Runtime]System.Text.Encoding::GetDecoder()
    IL_04bb:  stfld      [System.Runtime]System.Text.Decoder Program/'<>c__DisplayClass0_0'::decoder
    IL_04c0:  ldloc.0
    IL_04c1:  ldc.i4.4
    IL_04c2:  newarr     [System.Runtime]System.Char
    IL_04c7:  stfld      char[] Program/'<>c__DisplayClass0_0'::chars
    IL_04cc:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<object>::.ctor()
    IL_04d1:  stloc.s    V_26
    IL_04d3:  ldloc.s    V_26
    IL_04d5:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'8CF55C5C4856286BFEBEEDEF3662D2F69FFCB06995EA7B996EA99F8C5C4EFE47'
    IL_04da:  ldc.i4.6
    IL_04db:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_04e0:  stloc.s    V_27
    IL_04e2:  ldloca.s   V_27
    IL_04e4:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
    IL_04e9:  ldc.i4     0xe2
    IL_04ee:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Append<uint8>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          !!0)
    IL_04f3:  ldloc.0
    IL_04f4:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__11'(uint8)
    IL_04fa:  newobj     instance void [System.Runtime]System.Func`2<uint8,object>::.ctor(object,
                                                                                          native int)
    IL_04ff:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<uint8,object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                 [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0504:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<object>::AddRange([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0509:  nop
    IL_050a:  ldloc.s    V_26
    IL_050c:  ldloc.0
    IL_050d:  ldfld      [System.Runtime]System.Text.Decoder Program/'<>c__DisplayClass0_0'::decoder
    IL_0512:  ldloca.s   V_27
    IL_0514:  initobj    [System.Runtime]System.ReadOnlySpan`1<uint8>
    IL_051a:  ldloc.s    V_27
    IL_051c:  ldloc.0
    IL_051d:  ldfld      char[] Program/'<>c__DisplayClass0_0'::chars
    IL_0522:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<char>::op_Implicit(!0[])
    IL_0527:  ldc.i4.1
    IL_0528:  callvirt   instance int32 [System.Runtime]System.Text.Decoder::GetChars([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      [System.Runtime]System.Span`1<char>,
                                                                                      bool)
    IL_052d:  box        [System.Runtime]System.Int32
    IL_0532:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<object>::Add(!0)
    IL_0537:  nop
    IL_0538:  ldloc.s    V_26
    IL_053a:  callvirt   instance !0[] [System.Collections]System.Collections.Generic.List`1<object>::ToArray()
    IL_053f:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0544:  nop
    IL_0545:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_054a:  callvirt   instance [System.Runtime]System.Text.Encoder [System.Runtime]System.Text.Encoding::GetEncoder()
    IL_054f:  stloc.2
    IL_0550:  ldc.i4.s   32
    IL_0552:  newarr     [System.Runtime]System.Byte
    IL_0557:  stloc.3
    IL_0558:  ldc.i4.2
    IL_0559:  newarr     [System.Runtime]System.Object
    IL_055e:  dup
    IL_055f:  ldc.i4.0
    IL_0560:  ldloc.2
    IL_0561:  ldstr      bytearray (61 00 3D D8 )                                     // a.=.
    IL_0566:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_056b:  ldloc.3
    IL_056c:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0571:  ldc.i4.0
    IL_0572:  callvirt   instance int32 [System.Runtime]System.Text.Encoder::GetBytes([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                      [System.Runtime]System.Span`1<uint8>,
                                                                                      bool)
    IL_0577:  box        [System.Runtime]System.Int32
    IL_057c:  stelem.ref
    IL_057d:  dup
    IL_057e:  ldc.i4.1
    IL_057f:  ldloc.2
    IL_0580:  ldstr      bytearray (00 DE ) 
    IL_0585:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_058a:  ldloc.3
    IL_058b:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0590:  ldc.i4.1
    IL_0591:  callvirt   instance int32 [System.Runtime]System.Text.Encoder::GetBytes([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                      [System.Runtime]System.Span`1<uint8>,
                                                                                      bool)
    IL_0596:  box        [System.Runtime]System.Int32
    IL_059b:  stelem.ref
    IL_059c:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_05a1:  nop
    IL_05a2:  ldc.i4.s   12
    IL_05a4:  call       void [System.Console]System.Console::set_ForegroundColor([System.Console]System.ConsoleColor)
    IL_05a9:  nop
    IL_05aa:  call       [System.Runtime]System.IO.Stream [System.Console]System.Console::OpenStandardOutput()
    IL_05af:  newobj     instance void [System.Runtime]System.IO.BufferedStream::.ctor([System.Runtime]System.IO.Stream)
    IL_05b4:  newobj     instance void [System.Runtime]System.IO.StreamWriter::.ctor([System.Runtime]System.IO.Stream)
    IL_05b9:  stloc.s    V_28
    .try
    {
      IL_05bb:  nop
      IL_05bc:  ldloc.s    V_28
      IL_05be:  ldstr      bytearray (68 00 65 00 6C 00 64 00 20 00 62 00 61 00 63 00   // h.e.l.d. .b.a.c.
                                      6B 00 20 00 13 27 )                               // k. ..'
      IL_05c3:  callvirt   instance void [System.Runtime]System.IO.TextWriter::WriteLine(string)
      IL_05c8:  nop
      IL_05c9:  ldstr      "at once"
      IL_05ce:  call       void [System.Console]System.Console::WriteLine(string)
      IL_05d3:  nop
      IL_05d4:  nop
      IL_05d5:  leave.s    IL_05e4

    }  // end .try
    finally
    {
      IL_05d7:  ldloc.s    V_28
      IL_05d9:  brfalse.s  IL_05e3

      IL_05db:  ldloc.s    V_28
      IL_05dd:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_05e2:  nop
      IL_05e3:  endfinally
    }  // end handler
    IL_05e4:  call       void [System.Console]System.Console::ResetColor()
    IL_05e9:  nop
    IL_05ea:  ldc.i4.2
    IL_05eb:  newarr     [System.Runtime]System.Object
    IL_05f0:  dup
    IL_05f1:  ldc.i4.0
    IL_05f2:  call       bool [System.Console]System.Console::get_IsOutputRedirected()
    IL_05f7:  box        [System.Runtime]System.Boolean
    IL_05fc:  stelem.ref
    IL_05fd:  dup
    IL_05fe:  ldc.i4.1
    IL_05ff:  call       [System.Runtime]System.IO.Stream [System.Console]System.Console::OpenStandardInput()
    IL_0604:  newobj     instance void [System.Runtime]System.IO.StreamReader::.ctor([System.Runtime]System.IO.Stream)
    IL_0609:  callvirt   instance string [System.Runtime]System.IO.TextReader::ReadToEnd()
    IL_060e:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_0613:  box        [System.Runtime]System.Int32
    IL_0618:  stelem.ref
    IL_0619:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_061e:  nop
    IL_061f:  ldc.i4.2
    IL_0620:  newarr     [System.Runtime]System.Object
    IL_0625:  dup
    IL_0626:  ldc.i4.0
    IL_0627:  ldc.i4     0xff
    IL_062c:  ldloc.3
    IL_062d:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0632:  ldloca.s   V_4
    IL_0634:  ldc.i4.s   88
    IL_0636:  ldc.i4.4
    IL_0637:  newobj     instance void [System.Memory]System.Buffers.StandardFormat::.ctor(char,
                                                                                           uint8)
    IL_063c:  call       bool [System.Memory]System.Buffers.Text.Utf8Formatter::TryFormat(int32,
                                                                                          [System.Runtime]System.Span`1<uint8>,
                                                                                          int32&,
                                                                                          [System.Memory]System.Buffers.StandardFormat)
    IL_0641:  box        [System.Runtime]System.Boolean
    IL_0646:  stelem.ref
    IL_0647:  dup
    IL_0648:  ldc.i4.1
    IL_0649:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
    IL_064e:  ldloc.3
    IL_064f:  ldc.i4.0
    IL_0650:  ldloc.s    V_4
    IL_0652:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString(uint8[],
                                                                                         int32,
                                                                                         int32)
    IL_0657:  stelem.ref
    IL_0658:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_065d:  nop
    IL_065e:  ldc.i4.4
    IL_065f:  newarr     [System.Runtime]System.Object
    IL_0664:  dup
    IL_0665:  ldc.i4.0
    IL_0666:  ldloc.3
    IL_0667:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_066c:  stloc.s    V_29
    IL_066e:  ldloc.s    V_29
    IL_0670:  ldc.i4.2
    IL_0671:  ldc.i4.3
    IL_0672:  ldloc.s    V_29
    IL_0674:  ldloca.s   V_31
    IL_0676:  newobj     instance void [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::.ctor(int32,
                                                                                                                         int32,
                                                                                                                         [System.Runtime]System.Span`1<uint8>,
                                                                                                                         bool&)
    IL_067b:  stloc.s    V_30
    IL_067d:  ldloc.s    V_31
    IL_067f:  brfalse.s  IL_06d9

    IL_0681:  ldloca.s   V_30
    IL_0683:  ldc.r8     1.5
    IL_068c:  ldc.i4.6
    IL_068d:  ldstr      "F2"
    IL_0692:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendFormatted<float64>(!!0,
                                                                                                                                            int32,
                                                                                                                                            string)
    IL_0697:  brfalse.s  IL_06d9

    IL_0699:  ldloca.s   V_30
    IL_069b:  ldstr      "|"
    IL_06a0:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendLiteral(string)
    IL_06a5:  brfalse.s  IL_06d9

    IL_06a7:  ldloca.s   V_30
    IL_06a9:  ldstr      bytearray (E9 00 ) 
    IL_06ae:  ldc.i4.s   -3
    IL_06b0:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendFormatted<string>(!!0,
                                                                                                                                           int32)
    IL_06b5:  brfalse.s  IL_06d9

    IL_06b7:  ldloca.s   V_30
    IL_06b9:  ldstr      "|"
    IL_06be:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendLiteral(string)
    IL_06c3:  brfalse.s  IL_06d9

    IL_06c5:  ldloca.s   V_30
    IL_06c7:  ldsflda    int32 '<PrivateImplementationDetails>'::'8CE658DDD65DC47819E72BD5EAAE0508E5025C299A92212AB00CA0C01B8E5A19'
    IL_06cc:  ldc.i4.3
    IL_06cd:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_06d2:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendFormatted([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_06d7:  br.s       IL_06da

    IL_06d9:  ldc.i4.0
    IL_06da:  pop
    IL_06db:  ldloca.s   V_30
    IL_06dd:  ldloca.s   V_4
    IL_06df:  call       bool [System.Runtime]System.Text.Unicode.Utf8::TryWrite([System.Runtime]System.Span`1<uint8>,
                                                                                 [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler&,
                                                                                 int32&)
    IL_06e4:  box        [System.Runtime]System.Boolean
    IL_06e9:  stelem.ref
    IL_06ea:  dup
    IL_06eb:  ldc.i4.1
    IL_06ec:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_06f1:  ldloc.3
    IL_06f2:  ldc.i4.0
    IL_06f3:  ldloc.s    V_4
    IL_06f5:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString(uint8[],
                                                                                         int32,
                                                                                         int32)
    IL_06fa:  stelem.ref
    IL_06fb:  dup
    IL_06fc:  ldc.i4.2
    IL_06fd:  ldloc.3
    IL_06fe:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0703:  stloc.s    V_29
    IL_0705:  ldloc.s    V_29
    IL_0707:  ldc.i4.0
    IL_0708:  ldc.i4.1
    IL_0709:  ldloc.s    V_29
    IL_070b:  ldloca.s   V_33
    IL_070d:  newobj     instance void [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::.ctor(int32,
                                                                                                                         int32,
                                                                                                                         [System.Runtime]System.Span`1<uint8>,
                                                                                                                         bool&)
    IL_0712:  stloc.s    V_32
    IL_0714:  ldloc.s    V_33
    IL_0716:  brfalse.s  IL_0724

    IL_0718:  ldloca.s   V_32
    IL_071a:  ldc.i4.1
    IL_071b:  ldc.i4.s   40
    IL_071d:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendFormatted<int32>(!!0,
                                                                                                                                          int32)
    IL_0722:  br.s       IL_0725

    IL_0724:  ldc.i4.0
    IL_0725:  pop
    IL_0726:  ldloca.s   V_32
    IL_0728:  ldloca.s   V_4
    IL_072a:  call       bool [System.Runtime]System.Text.Unicode.Utf8::TryWrite([System.Runtime]System.Span`1<uint8>,
                                                                                 [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler&,
                                                                                 int32&)
    IL_072f:  box        [System.Runtime]System.Boolean
    IL_0734:  stelem.ref
    IL_0735:  dup
    IL_0736:  ldc.i4.3
    IL_0737:  ldloc.s    V_4
    IL_0739:  box        [System.Runtime]System.Int32
    IL_073e:  stelem.ref
    IL_073f:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0744:  nop
    IL_0745:  nop
    IL_0746:  ldc.i4.7
    IL_0747:  newarr     [System.Runtime]System.String
    IL_074c:  dup
    IL_074d:  ldc.i4.0
    IL_074e:  ldstr      "-12,5"
    IL_0753:  stelem.ref
    IL_0754:  dup
    IL_0755:  ldc.i4.1
    IL_0756:  ldstr      "+7.25e2x"
    IL_075b:  stelem.ref
    IL_075c:  dup
    IL_075d:  ldc.i4.2
    IL_075e:  ldstr      "300"
    IL_0763:  stelem.ref
    IL_0764:  dup
    IL_0765:  ldc.i4.3
    IL_0766:  ldstr      "1e"
    IL_076b:  stelem.ref
    IL_076c:  dup
    IL_076d:  ldc.i4.4
    IL_076e:  ldstr      ".5"
    IL_0773:  stelem.ref
    IL_0774:  dup
    IL_0775:  ldc.i4.5
    IL_0776:  ldstr      "x"
    IL_077b:  stelem.ref
    IL_077c:  dup
    IL_077d:  ldc.i4.6
    IL_077e:  ldstr      "NaN"
    IL_0783:  stelem.ref
    IL_0784:  stloc.s    V_34
    IL_0786:  ldc.i4.0
    IL_0787:  stloc.s    V_35
    IL_0789:  br         IL_0870

    IL_078e:  ldloc.s    V_34
    IL_0790:  ldloc.s    V_35
    IL_0792:  ldelem.ref
    IL_0793:  stloc.s    V_36
    IL_0795:  nop
    IL_0796:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
    IL_079b:  ldloc.s    V_36
    IL_079d:  callvirt   instance uint8[] [System.Runtime]System.Text.Encoding::GetBytes(string)
    IL_07a2:  stloc.s    V_37
    IL_07a4:  ldc.i4.s   12
    IL_07a6:  newarr     [System.Runtime]System.Object
    IL_07ab:  dup
    IL_07ac:  ldc.i4.0
    IL_07ad:  ldloc.s    V_37
    IL_07af:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_07b4:  ldloca.s   V_38
    IL_07b6:  ldloca.s   V_4
    IL_07b8:  ldc.i4.0
    IL_07b9:  call       bool [System.Memory]System.Buffers.Text.Utf8Parser::TryParse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      int32&,
                                                                                      int32&,
                                                                                      char)
    IL_07be:  box        [System.Runtime]System.Boolean
    IL_07c3:  stelem.ref
    IL_07c4:  dup
    IL_07c5:  ldc.i4.1
    IL_07c6:  ldloc.s    V_38
    IL_07c8:  box        [System.Runtime]System.Int32
    IL_07cd:  stelem.ref
    IL_07ce:  dup
    IL_07cf:  ldc.i4.2
    IL_07d0:  ldloc.s    V_4
    IL_07d2:  box        [System.Runtime]System.Int32
    IL_07d7:  stelem.ref
    IL_07d8:  dup
    IL_07d9:  ldc.i4.3
    IL_07da:  ldloc.s    V_37
    IL_07dc:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_07e1:  ldloca.s   V_39
    IL_07e3:  ldloca.s   V_4
    IL_07e5:  ldc.i4.0
    IL_07e6:  call       bool [System.Memory]System.Buffers.Text.Utf8Parser::TryParse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      uint8&,
                                                                                      int32&,
                                                                                      char)
    IL_07eb:  box        [System.Runtime]System.Boolean
    IL_07f0:  stelem.ref
    IL_07f1:  dup
    IL_07f2:  ldc.i4.4
    IL_07f3:  ldloc.s    V_39
    IL_07f5:  box        [System.Runtime]System.Byte
    IL_07fa:  stelem.ref
    IL_07fb:  dup
    IL_07fc:  ldc.i4.5
    IL_07fd:  ldloc.s    V_4
    IL_07ff:  box        [System.Runtime]System.Int32
    IL_0804:  stelem.ref
    IL_0805:  dup
    IL_0806:  ldc.i4.6
    IL_0807:  ldloc.s    V_37
    IL_0809:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_080e:  ldloca.s   V_40
    IL_0810:  ldloca.s   V_4
    IL_0812:  ldc.i4.0
    IL_0813:  call       bool [System.Memory]System.Buffers.Text.Utf8Parser::TryParse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      float64&,
                                                                                      int32&,
                                                                                      char)
    IL_0818:  box        [System.Runtime]System.Boolean
    IL_081d:  stelem.ref
    IL_081e:  dup
    IL_081f:  ldc.i4.7
    IL_0820:  ldloc.s    V_40
    IL_0822:  box        [System.Runtime]System.Double
    IL_0827:  stelem.ref
    IL_0828:  dup
    IL_0829:  ldc.i4.8
    IL_082a:  ldloc.s    V_4
    IL_082c:  box        [System.Runtime]System.Int32
    IL_0831:  stelem.ref
    IL_0832:  dup
    IL_0833:  ldc.i4.s   9
    IL_0835:  ldloc.s    V_37
    IL_0837:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_083c:  ldloca.s   V_41
    IL_083e:  ldloca.s   V_4
    IL_0840:  ldc.i4.s   120
    IL_0842:  call       bool [System.Memory]System.Buffers.Text.Utf8Parser::TryParse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      uint32&,
                                                                                      int32&,
                                                                                      char)
    IL_0847:  box        [System.Runtime]System.Boolean
    IL_084c:  stelem.ref
    IL_084d:  dup
    IL_084e:  ldc.i4.s   10
    IL_0850:  ldloc.s    V_41
    IL_0852:  box        [System.Runtime]System.UInt32
    IL_0857:  stelem.ref
    IL_0858:  dup
    IL_0859:  ldc.i4.s   11
    IL_085b:  ldloc.s    V_4
    IL_085d:  box        [System.Runtime]System.Int32
    IL_0862:  stelem.ref
    IL_0863:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0868:  nop
    IL_0869:  nop
    IL_086a:  ldloc.s    V_35
    IL_086c:  ldc.i4.1
    IL_086d:  add
    IL_086e:  stloc.s    V_35
    IL_0870:  ldloc.s    V_35
    IL_0872:  ldloc.s    V_34
    IL_0874:  ldlen
    IL_0875:  conv.i4
    IL_0876:  blt        IL_078e

    IL_087b:  ldc.i4.6
    IL_087c:  newarr     [System.Runtime]System.Object
    IL_0881:  dup
    IL_0882:  ldc.i4.0
    IL_0883:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '<PrivateImplementationDetails>'::F3AEFE62965A91903610F0E23CC8A69D5B87CEA6D28E75489B0D2CA02ED7993C
    IL_0888:  ldc.i4.5
    IL_0889:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_088e:  ldloc.3
    IL_088f:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0894:  ldloca.s   V_5
    IL_0896:  ldloca.s   V_4
    IL_0898:  ldc.i4.0
    IL_0899:  call       [System.Runtime]System.Buffers.OperationStatus [System.Runtime]System.Buffers.Text.Base64::EncodeToUtf8([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                                                                 [System.Runtime]System.Span`1<uint8>,
                                                                                                                                 int32&,
                                                                                                                                 int32&,
                                                                                                                                 bool)
    IL_089e:  box        [System.Runtime]System.Buffers.OperationStatus
    IL_08a3:  stelem.ref
    IL_08a4:  dup
    IL_08a5:  ldc.i4.1
    IL_08a6:  ldloc.s    V_5
    IL_08a8:  box        [System.Runtime]System.Int32
    IL_08ad:  stelem.ref
    IL_08ae:  dup
    IL_08af:  ldc.i4.2
    IL_08b0:  ldloc.s    V_4
    IL_08b2:  box        [System.Runtime]System.Int32
    IL_08b7:  stelem.ref
    IL_08b8:  dup
    IL_08b9:  ldc.i4.3
    IL_08ba:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=10' '<PrivateImplementationDetails>'::E9207265C08D91F3E6572060A6A023EFD2E725F4AFDA848F75F6B567FE870DBA
    IL_08bf:  ldc.i4.s   9
    IL_08c1:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_08c6:  ldloc.3
    IL_08c7:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_08cc:  ldloca.s   V_5
    IL_08ce:  ldloca.s   V_4
    IL_08d0:  ldc.i4.1
    IL_08d1:  call       [System.Runtime]System.Buffers.OperationStatus [System.Runtime]System.Buffers.Text.Base64::DecodeFromUtf8([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                                                                   [System.Runtime]System.Span`1<uint8>,
                                                                                                                                   int32&,
                                                                                                                                   int32&,
                                                                                                                                   bool)
    IL_08d6:  box        [System.Runtime]System.Buffers.OperationStatus
    IL_08db:  stelem.ref
    IL_08dc:  dup
    IL_08dd:  ldc.i4.4
    IL_08de:  ldloc.s    V_5
    IL_08e0:  box        [System.Runtime]System.Int32
    IL_08e5:  stelem.ref
    IL_08e6:  dup
    IL_08e7:  ldc.i4.5
    IL_08e8:  ldloc.s    V_4
    IL_08ea:  box        [System.Runtime]System.Int32
    IL_08ef:  stelem.ref
    IL_08f0:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_08f5:  nop
    IL_08f6:  ldc.i4.5
    IL_08f7:  newarr     [System.Runtime]System.Object
    IL_08fc:  dup
    IL_08fd:  ldc.i4.0
    IL_08fe:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=9' '<PrivateImplementationDetails>'::BEFA14AA14767D338625B9FBA134B2C5FA6592F46A984C14C25E8588ABF8B64D
    IL_0903:  ldc.i4.8
    IL_0904:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0909:  ldloc.3
    IL_090a:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_090f:  ldloca.s   V_5
    IL_0911:  ldloca.s   V_4
    IL_0913:  ldc.i4.1
    IL_0914:  call       [System.Runtime]System.Buffers.OperationStatus [System.Runtime]System.Buffers.Text.Base64::DecodeFromUtf8([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                                                                   [System.Runtime]System.Span`1<uint8>,
                                                                                                                                   int32&,
                                                                                                                                   int32&,
                                                                                                                                   bool)
    IL_0919:  box        [System.Runtime]System.Buffers.OperationStatus
    IL_091e:  stelem.ref
    IL_091f:  dup
    IL_0920:  ldc.i4.1
    IL_0921:  ldloc.s    V_5
    IL_0923:  box        [System.Runtime]System.Int32
    IL_0928:  stelem.ref
    IL_0929:  dup
    IL_092a:  ldc.i4.2
    IL_092b:  ldloc.s    V_4
    IL_092d:  box        [System.Runtime]System.Int32
    IL_0932:  stelem.ref
    IL_0933:  dup
    IL_0934:  ldc.i4.3
    IL_0935:  ldstr      "aGV"
    IL_093a:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_093f:  call       bool [System.Runtime]System.Buffers.Text.Base64::IsValid([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_0944:  box        [System.Runtime]System.Boolean
    IL_0949:  stelem.ref
    IL_094a:  dup
    IL_094b:  ldc.i4.4
    IL_094c:  ldc.i4.4
    IL_094d:  call       int32 [System.Runtime]System.Buffers.Text.Base64::GetMaxEncodedToUtf8Length(int32)
    IL_0952:  box        [System.Runtime]System.Int32
    IL_0957:  stelem.ref
    IL_0958:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_095d:  nop
    IL_095e:  ldc.i4.6
    IL_095f:  newarr     [System.Runtime]System.Object
    IL_0964:  dup
    IL_0965:  ldc.i4.0
    IL_0966:  ldstr      bytearray (E9 00 ) 
    IL_096b:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0970:  call       bool [System.Runtime]System.Text.Ascii::IsValid([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_0975:  box        [System.Runtime]System.Boolean
    IL_097a:  stelem.ref
    IL_097b:  dup
    IL_097c:  ldc.i4.1
    IL_097d:  ldsflda    int32 '<PrivateImplementationDetails>'::F0F546AD494B524C0EDB7B314BC706B8C49EAE8009034D416E68F89C47DCCF65
    IL_0982:  ldc.i4.3
    IL_0983:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0988:  ldstr      "get"
    IL_098d:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0992:  call       bool [System.Runtime]System.Text.Ascii::EqualsIgnoreCase([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                  [System.Runtime]System.ReadOnlySpan`1<char>)
    IL_0997:  box        [System.Runtime]System.Boolean
    IL_099c:  stelem.ref
    IL_099d:  dup
    IL_099e:  ldc.i4.2
    IL_099f:  ldstr      bytearray (61 00 62 00 E9 00 )                               // a.b...
    IL_09a4:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_09a9:  ldloc.0
    IL_09aa:  ldfld      char[] Program/'<>c__DisplayClass0_0'::chars
    IL_09af:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<char>::op_Implicit(!0[])
    IL_09b4:  ldloca.s   V_4
    IL_09b6:  call       [System.Runtime]System.Buffers.OperationStatus [System.Runtime]System.Text.Ascii::ToUpper([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                                                   [System.Runtime]System.Span`1<char>,
                                                                                                                   int32&)
    IL_09bb:  box        [System.Runtime]System.Buffers.OperationStatus
    IL_09c0:  stelem.ref
    IL_09c1:  dup
    IL_09c2:  ldc.i4.3
    IL_09c3:  ldloc.s    V_4
    IL_09c5:  box        [System.Runtime]System.Int32
    IL_09ca:  stelem.ref
    IL_09cb:  dup
    IL_09cc:  ldc.i4.4
    IL_09cd:  ldloc.0
    IL_09ce:  ldfld      char[] Program/'<>c__DisplayClass0_0'::chars
    IL_09d3:  ldc.i4.1
    IL_09d4:  ldelem.u2
    IL_09d5:  box        [System.Runtime]System.Char
    IL_09da:  stelem.ref
    IL_09db:  dup
    IL_09dc:  ldc.i4.5
    IL_09dd:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '<PrivateImplementationDetails>'::EC5E3B29CA571E5BBC2DA899D207A4D46ABA9479A02C9208A2E6588D89AC3698
    IL_09e2:  ldc.i4.5
    IL_09e3:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_09e8:  call       [System.Runtime]System.Range [System.Runtime]System.Text.Ascii::Trim([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_09ed:  box        [System.Runtime]System.Range
    IL_09f2:  stelem.ref
    IL_09f3:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_09f8:  nop
    IL_09f9:  ldstr      "aeiou"
    IL_09fe:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0a03:  call       [System.Runtime]System.Buffers.SearchValues`1<char> [System.Runtime]System.Buffers.SearchValues::Create([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_0a08:  stloc.s    V_6
    IL_0a0a:  ldloca.s   V_14
    IL_0a0c:  initobj    [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>
    IL_0a12:  ldloca.s   V_14
    IL_0a14:  ldc.i4.0
    IL_0a15:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>,string>(!!0&,
                                                                                                                                                                     int32)
    IL_0a1a:  ldstr      "two"
    IL_0a1f:  stind.ref
    IL_0a20:  ldloca.s   V_14
    IL_0a22:  ldc.i4.1
    IL_0a23:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>,string>(!!0&,
                                                                                                                                                                     int32)
    IL_0a28:  ldstr      "ONE"
    IL_0a2d:  stind.ref
    IL_0a2e:  ldloca.s   V_14
    IL_0a30:  ldc.i4.2
    IL_0a31:  call       [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<[System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>,string>(!!0&,
                                                                                                                                                                                                               int32)
    IL_0a36:  ldc.i4.5
    IL_0a37:  call       [System.Runtime]System.Buffers.SearchValues`1<string> [System.Runtime]System.Buffers.SearchValues::Create([System.Runtime]System.ReadOnlySpan`1<string>,
                                                                                                                                   [System.Runtime]System.StringComparison)
    IL_0a3c:  stloc.s    V_7
    IL_0a3e:  ldc.i4.4
    IL_0a3f:  newarr     [System.Runtime]System.Object
    IL_0a44:  dup
    IL_0a45:  ldc.i4.0
    IL_0a46:  ldstr      "rhythm and blues"
    IL_0a4b:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0a50:  ldloc.s    V_6
    IL_0a52:  call       int32 [System.Memory]System.MemoryExtensions::IndexOfAny<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                        [System.Runtime]System.Buffers.SearchValues`1<!!0>)
    IL_0a57:  box        [System.Runtime]System.Int32
    IL_0a5c:  stelem.ref
    IL_0a5d:  dup
    IL_0a5e:  ldc.i4.1
    IL_0a5f:  ldstr      "aeix"
    IL_0a64:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0a69:  ldloc.s    V_6
    IL_0a6b:  call       int32 [System.Memory]System.MemoryExtensions::LastIndexOfAnyExcept<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                                  [System.Runtime]System.Buffers.SearchValues`1<!!0>)
    IL_0a70:  box        [System.Runtime]System.Int32
    IL_0a75:  stelem.ref
    IL_0a76:  dup
    IL_0a77:  ldc.i4.2
    IL_0a78:  ldloc.s    V_6
    IL_0a7a:  ldc.i4.s   121
    IL_0a7c:  callvirt   instance bool [System.Runtime]System.Buffers.SearchValues`1<char>::Contains(!0)
    IL_0a81:  box        [System.Runtime]System.Boolean
    IL_0a86:  stelem.ref
    IL_0a87:  dup
    IL_0a88:  ldc.i4.3
    IL_0a89:  ldstr      "a one, a two"
    IL_0a8e:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0a93:  ldloc.s    V_7
    IL_0a95:  call       int32 [System.Memory]System.MemoryExtensions::IndexOfAny([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                  [System.Runtime]System.Buffers.SearchValues`1<string>)
    IL_0a9a:  box        [System.Runtime]System.Int32
    IL_0a9f:  stelem.ref
    IL_0aa0:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0aa5:  nop
    IL_0aa6:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'618F6F1D6A74C656418DBA6AB7DCF59F635022311C1726A3A4E68B8A2F9EC42A'
    IL_0aab:  ldc.i4.6
    IL_0aac:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0ab1:  stloc.s    V_27
    IL_0ab3:  ldloca.s   V_27
    IL_0ab5:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
    IL_0aba:  newobj     instance void Chunk::.ctor(uint8[])
    IL_0abf:  stloc.s    V_8
    IL_0ac1:  ldloc.s    V_8
    IL_0ac3:  call       !!0[] [System.Runtime]System.Array::Empty<uint8>()
    IL_0ac8:  callvirt   instance class Chunk Chunk::Append(uint8[])
    IL_0acd:  ldsflda    int16 '<PrivateImplementationDetails>'::F566CC6FCCC657365C0197ACCF3A7D6F80F85209FF666FF774F4DCBC524AA842
    IL_0ad2:  ldc.i4.1
    IL_0ad3:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0ad8:  stloc.s    V_27
    IL_0ada:  ldloca.s   V_27
    IL_0adc:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
    IL_0ae1:  callvirt   instance class Chunk Chunk::Append(uint8[])
    IL_0ae6:  ldsflda    int64 '<PrivateImplementationDetails>'::'7C51F79BEF8A77B43D9B3C1A1407B2C9CF691A490891342FE006C0D70B457C84'
    IL_0aeb:  ldc.i4.7
    IL_0aec:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0af1:  stloc.s    V_27
    IL_0af3:  ldloca.s   V_27
    IL_0af5:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
    IL_0afa:  callvirt   instance class Chunk Chunk::Append(uint8[])
    IL_0aff:  stloc.s    V_9
    IL_0b01:  ldloc.0
    IL_0b02:  ldloc.s    V_8
    IL_0b04:  ldc.i4.0
    IL_0b05:  ldloc.s    V_9
    IL_0b07:  ldloc.s    V_9
    IL_0b09:  callvirt   instance [System.Runtime]System.ReadOnlyMemory`1<!0> [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::get_Memory()
    IL_0b0e:  stloc.s    V_42
    IL_0b10:  ldloca.s   V_42
    IL_0b12:  call       instance int32 [System.Runtime]System.ReadOnlyMemory`1<uint8>::get_Length()
    IL_0b17:  newobj     instance void [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::.ctor([System.Memory]System.Buffers.ReadOnlySequenceSegment`1<!0>,
                                                                                                      int32,
                                                                                                      [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<!0>,
                                                                                                      int32)
    IL_0b1c:  stfld      [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b21:  ldc.i4.6
    IL_0b22:  newarr     [System.Runtime]System.Object
    IL_0b27:  dup
    IL_0b28:  ldc.i4.0
    IL_0b29:  ldloc.0
    IL_0b2a:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b2f:  call       instance int64 [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::get_Length()
    IL_0b34:  box        [System.Runtime]System.Int64
    IL_0b39:  stelem.ref
    IL_0b3a:  dup
    IL_0b3b:  ldc.i4.1
    IL_0b3c:  ldloc.0
    IL_0b3d:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b42:  call       instance bool [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::get_IsSingleSegment()
    IL_0b47:  box        [System.Runtime]System.Boolean
    IL_0b4c:  stelem.ref
    IL_0b4d:  dup
    IL_0b4e:  ldc.i4.2
    IL_0b4f:  ldloc.0
    IL_0b50:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b55:  ldc.i4.4
    IL_0b56:  ldc.i4.2
    IL_0b57:  call       instance [System.Memory]System.Buffers.ReadOnlySequence`1<!0> [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::Slice(int32,
                                                                                                                                                      int32)
    IL_0b5c:  stloc.s    V_43
    IL_0b5e:  ldloca.s   V_43
    IL_0b60:  call       instance bool [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::get_IsSingleSegment()
    IL_0b65:  box        [System.Runtime]System.Boolean
    IL_0b6a:  stelem.ref
    IL_0b6b:  dup
    IL_0b6c:  ldc.i4.3
    IL_0b6d:  ldloc.0
    IL_0b6e:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b73:  ldloc.0
    IL_0b74:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b79:  ldc.i4.s   10
    IL_0b7b:  call       [System.Runtime]System.Nullable`1<[System.Memory]System.SequencePosition> [System.Memory]System.Buffers.BuffersExtensions::PositionOf<uint8>([System.Memory]System.Buffers.ReadOnlySequence`1<!!0>&,
                                                                                                                                                                      !!0)
    IL_0b80:  stloc.s    V_44
    IL_0b82:  ldloca.s   V_44
    IL_0b84:  call       instance !0 [System.Runtime]System.Nullable`1<[System.Memory]System.SequencePosition>::get_Value()
    IL_0b89:  call       instance int64 [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::GetOffset([System.Memory]System.SequencePosition)
    IL_0b8e:  box        [System.Runtime]System.Int64
    IL_0b93:  stelem.ref
    IL_0b94:  dup
    IL_0b95:  ldc.i4.4
    IL_0b96:  ldloc.0
    IL_0b97:  ldfld      [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b9c:  box        [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>
    IL_0ba1:  stelem.ref
    IL_0ba2:  dup
    IL_0ba3:  ldc.i4.5
    IL_0ba4:  ldloc.0
    IL_0ba5:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__6'()
    IL_0bab:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0bb0:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_0bb5:  stelem.ref
    IL_0bb6:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0bbb:  nop
    IL_0bbc:  ldloca.s   V_10
    IL_0bbe:  ldloc.0
    IL_0bbf:  ldfld      [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0bc4:  call       instance void [System.Memory]System.Buffers.SequenceReader`1<uint8>::.ctor([System.Memory]System.Buffers.ReadOnlySequence`1<!0>)
    IL_0bc9:  ldc.i4.4
    IL_0bca:  newarr     [System.Runtime]System.Object
    IL_0bcf:  dup
    IL_0bd0:  ldc.i4.0
    IL_0bd1:  ldloca.s   V_10
    IL_0bd3:  ldloca.s   V_11
    IL_0bd5:  ldc.i4.s   32
    IL_0bd7:  ldc.i4.1
    IL_0bd8:  call       instance bool [System.Memory]System.Buffers.SequenceReader`1<uint8>::TryReadTo([System.Runtime]System.ReadOnlySpan`1<!0>&,
                                                                                                        !0,
                                                                                                        bool)
    IL_0bdd:  box        [System.Runtime]System.Boolean
    IL_0be2:  stelem.ref
    IL_0be3:  dup
    IL_0be4:  ldc.i4.1
    IL_0be5:  ldloca.s   V_11
    IL_0be7:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Length()
    IL_0bec:  box        [System.Runtime]System.Int32
    IL_0bf1:  stelem.ref
    IL_0bf2:  dup
    IL_0bf3:  ldc.i4.2
    IL_0bf4:  ldloca.s   V_10
    IL_0bf6:  ldloca.s   V_12
    IL_0bf8:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'426520180EE94EF36224225E32706BC9F2BE242ACF51BB23D69FEA7E6D92A20A'
    IL_0bfd:  ldc.i4.2
    IL_0bfe:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0c03:  ldc.i4.1
    IL_0c04:  call       instance bool [System.Memory]System.Buffers.SequenceReader`1<uint8>::TryReadTo([System.Memory]System.Buffers.ReadOnlySequence`1<!0>&,
                                                                                                        [System.Runtime]System.ReadOnlySpan`1<!0>,
                                                                                                        bool)
    IL_0c09:  box        [System.Runtime]System.Boolean
    IL_0c0e:  stelem.ref
    IL_0c0f:  dup
    IL_0c10:  ldc.i4.3
    IL_0c11:  ldloca.s   V_12
    IL_0c13:  call       !!0[] [System.Memory]System.Buffers.BuffersExtensions::ToArray<uint8>([System.Memory]System.Buffers.ReadOnlySequence`1<!!0>&)
    IL_0c18:  ldlen
    IL_0c19:  conv.i4
    IL_0c1a:  box        [System.Runtime]System.Int32
    IL_0c1f:  stelem.ref
    IL_0c20:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0c25:  nop
    IL_0c26:  ldc.i4.7
    IL_0c27:  newarr     [System.Runtime]System.Object
    IL_0c2c:  dup
    IL_0c2d:  ldc.i4.0
    IL_0c2e:  ldloca.s   V_10
    IL_0c30:  ldloca.s   V_13
    IL_0c32:  call       bool [System.Memory]System.Buffers.SequenceReaderExtensions::TryReadBigEndian([System.Memory]System.Buffers.SequenceReader`1<uint8>&,
                                                                                                       int16&)
    IL_0c37:  box        [System.Runtime]System.Boolean
    IL_0c3c:  stelem.ref
    IL_0c3d:  dup
    IL_0c3e:  ldc.i4.1
    IL_0c3f:  ldloc.s    V_13
    IL_0c41:  box        [System.Runtime]System.Int16
    IL_0c46:  stelem.ref
    IL_0c47:  dup
    IL_0c48:  ldc.i4.2
    IL_0c49:  ldloca.s   V_10
    IL_0c4b:  call       instance int64 [System.Memory]System.Buffers.SequenceReader`1<uint8>::get_Consumed()
    IL_0c50:  box        [System.Runtime]System.Int64
    IL_0c55:  stelem.ref
    IL_0c56:  dup
    IL_0c57:  ldc.i4.3
    IL_0c58:  ldloca.s   V_10
    IL_0c5a:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'6DD31F94D0F794E32660D36D7CF8C8AF400D50FB2E23146DCAE0B0890447155C'
    IL_0c5f:  ldc.i4.2
    IL_0c60:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0c65:  ldc.i4.1
    IL_0c66:  call       instance bool [System.Memory]System.Buffers.SequenceReader`1<uint8>::IsNext([System.Runtime]System.ReadOnlySpan`1<!0>,
                                                                                                     bool)
    IL_0c6b:  box        [System.Runtime]System.Boolean
    IL_0c70:  stelem.ref
    IL_0c71:  dup
    IL_0c72:  ldc.i4.4
    IL_0c73:  ldloca.s   V_10
    IL_0c75:  call       instance int64 [System.Memory]System.Buffers.SequenceReader`1<uint8>::get_Remaining()
    IL_0c7a:  box        [System.Runtime]System.Int64
    IL_0c7f:  stelem.ref
    IL_0c80:  dup
    IL_0c81:  ldc.i4.5
    IL_0c82:  ldloca.s   V_10
    IL_0c84:  ldloca.s   V_45
    IL_0c86:  call       bool [System.Memory]System.Buffers.SequenceReaderExtensions::TryReadBigEndian([System.Memory]System.Buffers.SequenceReader`1<uint8>&,
                                                                                                       int32&)
    IL_0c8b:  box        [System.Runtime]System.Boolean
    IL_0c90:  stelem.ref
    IL_0c91:  dup
    IL_0c92:  ldc.i4.6
    IL_0c93:  ldloca.s   V_10
    IL_0c95:  call       instance bool [System.Memory]System.Buffers.SequenceReader`1<uint8>::get_End()
    IL_0c9a:  box        [System.Runtime]System.Boolean
    IL_0c9f:  stelem.ref
    IL_0ca0:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0ca5:  nop
    IL_0ca6:  nop
    IL_0ca7:  nop
    IL_0ca8:  ret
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

  .method assembly hidebysig static void 
          '<<Main>$>g__Show|0_7'(object[] values) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .param [1]
    .custom instance void [System.Runtime]System.ParamArrayAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldstr      " | "
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Join(string,
                                                                    object[])
    IL_000b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0010:  nop
    IL_0011:  ret
  } // end of method Program::'<<Main>$>g__Show|0_7'

  .method assembly hidebysig static object 
          '<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object> compute) cil managed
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
  } // end of method Program::'<<Main>$>g__Try|0_8'

} // end of class Program

.class private auto ansi beforefieldinit Chunk
       extends [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(uint8[] bytes) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::.ctor()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  call       [System.Runtime]System.ReadOnlyMemory`1<!0> [System.Runtime]System.ReadOnlyMemory`1<uint8>::op_Implicit(!0[])
    IL_000e:  call       instance void [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::set_Memory([System.Runtime]System.ReadOnlyMemory`1<!0>)
    IL_0013:  nop
    IL_0014:  ret
  } // end of method Chunk::.ctor

  .method public hidebysig instance class Chunk 
          Append(uint8[] bytes) cil managed
  {
    .maxstack  5
    .locals init ([System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8> V_0,
             [System.Runtime]System.ReadOnlyMemory`1<uint8> V_1)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  newobj     instance void Chunk::.ctor(uint8[])
    IL_0007:  dup
    IL_0008:  ldarg.0
    IL_0009:  call       instance int64 [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::get_RunningIndex()
    IL_000e:  ldarg.0
    IL_000f:  call       instance [System.Runtime]System.ReadOnlyMemory`1<!0> [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::get_Memory()
    IL_0014:  stloc.1
    IL_0015:  ldloca.s   V_1
    IL_0017:  call       instance int32 [System.Runtime]System.ReadOnlyMemory`1<uint8>::get_Length()
    IL_001c:  conv.i8
    IL_001d:  add
    IL_001e:  callvirt   instance void [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::set_RunningIndex(int64)
    IL_0023:  nop
    IL_0024:  dup
    IL_0025:  stloc.0
    IL_0026:  call       instance void [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::set_Next([System.Memory]System.Buffers.ReadOnlySequenceSegment`1<!0>)
    IL_002b:  nop
    IL_002c:  ldloc.0
    IL_002d:  castclass  Chunk
    IL_0032:  ret
  } // end of method Chunk::Append

} // end of class Chunk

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

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=6'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 6
  } // end of class '__StaticArrayInitTypeSize=6'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=7'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 7
  } // end of class '__StaticArrayInitTypeSize=7'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=9'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 9
  } // end of class '__StaticArrayInitTypeSize=9'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=10'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 10
  } // end of class '__StaticArrayInitTypeSize=10'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '426520180EE94EF36224225E32706BC9F2BE242ACF51BB23D69FEA7E6D92A20A' at I_000051B0
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '618F6F1D6A74C656418DBA6AB7DCF59F635022311C1726A3A4E68B8A2F9EC42A' at I_000051B8
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '6DD31F94D0F794E32660D36D7CF8C8AF400D50FB2E23146DCAE0B0890447155C' at I_000051C0
  .field static assembly initonly int64 '7C51F79BEF8A77B43D9B3C1A1407B2C9CF691A490891342FE006C0D70B457C84' at I_000051C8
  .field static assembly initonly int32 '8CE658DDD65DC47819E72BD5EAAE0508E5025C299A92212AB00CA0C01B8E5A19' at I_000051D0
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '8CF55C5C4856286BFEBEEDEF3662D2F69FFCB06995EA7B996EA99F8C5C4EFE47' at I_000051D8
  .field static assembly initonly int16 A12871FEE210FB8619291EAEA194581CBD2531E4B23759D225F6806923F63222 at I_000051E0
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=9' BEFA14AA14767D338625B9FBA134B2C5FA6592F46A984C14C25E8588ABF8B64D at I_000051E8
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=10' E9207265C08D91F3E6572060A6A023EFD2E725F4AFDA848F75F6B567FE870DBA at I_000051F8
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' EC5E3B29CA571E5BBC2DA899D207A4D46ABA9479A02C9208A2E6588D89AC3698 at I_00005208
  .field static assembly initonly int32 F0F546AD494B524C0EDB7B314BC706B8C49EAE8009034D416E68F89C47DCCF65 at I_00005210
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' F3AEFE62965A91903610F0E23CC8A69D5B87CEA6D28E75489B0D2CA02ED7993C at I_00005218
  .field static assembly initonly int16 F566CC6FCCC657365C0197ACCF3A7D6F80F85209FF666FF774F4DCBC524AA842 at I_00005220
  .method assembly hidebysig static [System.Runtime]System.ReadOnlySpan`1<!!TElement> 
          InlineArrayAsReadOnlySpan<TBuffer,TElement>([in] !!TBuffer& buffer,
                                                      int32 length) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<!!0>(!!0&)
    IL_0006:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_000b:  ldarg.1
    IL_000c:  call       [System.Runtime]System.ReadOnlySpan`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateReadOnlySpan<!!1>(!!0&,
                                                                                                                                                          int32)
    IL_0011:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan

  .method assembly hidebysig static !!TElement& 
          InlineArrayElementRef<TBuffer,TElement>(!!TBuffer& buffer,
                                                  int32 index) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<!!1>(!!0&,
                                                                                               int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayElementRef

} // end of class '<PrivateImplementationDetails>'

.data cil I_000051B0 = bytearray (
                 0D 0A 00) 
.data cil I_000051B3 = int8[5]
.data cil I_000051B8 = bytearray (
                 47 45 54 20 2F 61 00)                            // GET /a.
.data cil I_000051BF = int8[1]
.data cil I_000051C0 = bytearray (
                 72 65 00)                                        // re.
.data cil I_000051C3 = int8[5]
.data cil I_000051C8 = bytearray (
                 0A 00 01 72 65 73 74 00)                         // ...rest.
.data cil I_000051D0 = bytearray (
                 72 61 77 00)                                     // raw.
.data cil I_000051D4 = int8[4]
.data cil I_000051D8 = bytearray (
                 C3 A9 F0 9F 98 80 00) 
.data cil I_000051DF = int8[1]
.data cil I_000051E0 = bytearray (
                 01 02) 
.data cil I_000051E2 = int8[6]
.data cil I_000051E8 = bytearray (
                 61 47 56 73 62 2A 38 3D 00)                      // aGVsb*8=.
.data cil I_000051F1 = int8[7]
.data cil I_000051F8 = bytearray (
                 61 47 56 73 20 62 47 38 3D 00)                   // aGVs bG8=.
.data cil I_00005202 = int8[6]
.data cil I_00005208 = bytearray (
                 20 61 20 62 0A 00)                               //  a b..
.data cil I_0000520E = int8[2]
.data cil I_00005210 = bytearray (
                 47 45 54 00)                                     // GET.
.data cil I_00005214 = int8[4]
.data cil I_00005218 = bytearray (
                 68 65 6C 6C 6F 00)                               // hello.
.data cil I_0000521E = int8[2]
.data cil I_00005220 = bytearray (
                 0D 00) 
