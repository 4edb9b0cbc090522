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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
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
      IL_0006:  ret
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
      IL_0006:  ret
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
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::bounded
      IL_0006:  ldsflda    int16 '<PrivateImplementationDetails>'::A12871FEE210FB8619291EAEA194581CBD2531E4B23759D225F6806923F63222
      IL_000b:  ldc.i4.2
      IL_000c:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                             int32)
      IL_0011:  callvirt   instance void [System.Runtime]System.IO.Stream::Write([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0016:  ldc.i4.0
      IL_0017:  box        [System.Runtime]System.Int32
      IL_001c:  ret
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
      IL_0006:  ret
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
             [System.Collections]System.Collections.Generic.List`1<object> V_25,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_26,
             [System.Runtime]System.IO.StreamWriter V_27,
             [System.Runtime]System.Span`1<uint8> V_28,
             [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler V_29,
             bool V_30,
             [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler V_31,
             bool V_32,
             string[] V_33,
             string V_34,
             uint8[] V_35,
             int32 V_36,
             uint8 V_37,
             float64 V_38,
             uint32 V_39,
             [System.Runtime]System.ReadOnlyMemory`1<uint8> V_40,
             [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> V_41,
             [System.Runtime]System.Nullable`1<[System.Memory]System.SequencePosition> V_42)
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
      IL_0024:  ldloc.s    V_15
      IL_0026:  ldc.i4.1
      IL_0027:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(bool)
      IL_002c:  ldloc.s    V_15
      IL_002e:  ldc.i4.s   -2
      IL_0030:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(int16)
      IL_0035:  ldloc.s    V_15
      IL_0037:  ldc.r8     3.5
      IL_0040:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(float64)
      IL_0045:  ldloc.s    V_15
      IL_0047:  ldstr      bytearray (61 00 F1 00 3D D8 00 DE )                         // a...=...
      IL_004c:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(string)
      IL_0051:  ldloc.s    V_15
      IL_0053:  ldc.i4     0xe9
      IL_0058:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write(char)
      IL_005d:  ldloc.s    V_15
      IL_005f:  ldc.i4.s   110
      IL_0061:  ldc.i4.0
      IL_0062:  ldc.i4.0
      IL_0063:  ldc.i4.0
      IL_0064:  ldc.i4.2
      IL_0065:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                               int32,
                                                                               int32,
                                                                               bool,
                                                                               uint8)
      IL_006a:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write([System.Runtime]System.Decimal)
      IL_006f:  ldloc.s    V_15
      IL_0071:  ldc.i4     0xfffffed4
      IL_0076:  callvirt   instance void [System.Runtime]System.IO.BinaryWriter::Write7BitEncodedInt(int32)
      IL_007b:  leave.s    IL_0089

    }  // end .try
    finally
    {
      IL_007d:  ldloc.s    V_15
      IL_007f:  brfalse.s  IL_0088

      IL_0081:  ldloc.s    V_15
      IL_0083:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0088:  endfinally
    }  // end handler
    IL_0089:  ldc.i4.4
    IL_008a:  newarr     [System.Runtime]System.Object
    IL_008f:  dup
    IL_0090:  ldc.i4.0
    IL_0091:  ldloc.0
    IL_0092:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_0097:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
    IL_009c:  call       string [System.Runtime]System.Convert::ToHexString(uint8[])
    IL_00a1:  stelem.ref
    IL_00a2:  dup
    IL_00a3:  ldc.i4.1
    IL_00a4:  ldloc.0
    IL_00a5:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_00aa:  callvirt   instance int64 [System.Runtime]System.IO.Stream::get_Length()
    IL_00af:  box        [System.Runtime]System.Int64
    IL_00b4:  stelem.ref
    IL_00b5:  dup
    IL_00b6:  ldc.i4.2
    IL_00b7:  ldloc.0
    IL_00b8:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_00bd:  callvirt   instance int32 [System.Runtime]System.IO.MemoryStream::get_Capacity()
    IL_00c2:  box        [System.Runtime]System.Int32
    IL_00c7:  stelem.ref
    IL_00c8:  dup
    IL_00c9:  ldc.i4.3
    IL_00ca:  ldloc.0
    IL_00cb:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_00d0:  ldc.i4.0
    IL_00d1:  conv.i8
    IL_00d2:  ldc.i4.0
    IL_00d3:  callvirt   instance int64 [System.Runtime]System.IO.Stream::Seek(int64,
                                                                               [System.Runtime]System.IO.SeekOrigin)
    IL_00d8:  box        [System.Runtime]System.Int64
    IL_00dd:  stelem.ref
    IL_00de:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_00e3:  newobj     instance void Program/'<>c__DisplayClass0_1'::.ctor()
    IL_00e8:  stloc.s    V_16
    IL_00ea:  ldloc.s    V_16
    IL_00ec:  ldloc.0
    IL_00ed:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_00f2:  newobj     instance void [System.Runtime]System.IO.BinaryReader::.ctor([System.Runtime]System.IO.Stream)
    IL_00f7:  stfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
    .try
    {
      IL_00fc:  ldc.i4.6
      IL_00fd:  newarr     [System.Runtime]System.Object
      IL_0102:  dup
      IL_0103:  ldc.i4.0
      IL_0104:  ldloc.s    V_16
      IL_0106:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_010b:  callvirt   instance bool [System.Runtime]System.IO.BinaryReader::ReadBoolean()
      IL_0110:  box        [System.Runtime]System.Boolean
      IL_0115:  stelem.ref
      IL_0116:  dup
      IL_0117:  ldc.i4.1
      IL_0118:  ldloc.s    V_16
      IL_011a:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_011f:  callvirt   instance int16 [System.Runtime]System.IO.BinaryReader::ReadInt16()
      IL_0124:  box        [System.Runtime]System.Int16
      IL_0129:  stelem.ref
      IL_012a:  dup
      IL_012b:  ldc.i4.2
      IL_012c:  ldloc.s    V_16
      IL_012e:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0133:  callvirt   instance float64 [System.Runtime]System.IO.BinaryReader::ReadDouble()
      IL_0138:  box        [System.Runtime]System.Double
      IL_013d:  stelem.ref
      IL_013e:  dup
      IL_013f:  ldc.i4.3
      IL_0140:  ldloc.s    V_16
      IL_0142:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0147:  callvirt   instance string [System.Runtime]System.IO.BinaryReader::ReadString()
      IL_014c:  stelem.ref
      IL_014d:  dup
      IL_014e:  ldc.i4.4
      IL_014f:  ldloc.s    V_16
      IL_0151:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0156:  callvirt   instance int32 [System.Runtime]System.IO.BinaryReader::PeekChar()
      IL_015b:  box        [System.Runtime]System.Int32
      IL_0160:  stelem.ref
      IL_0161:  dup
      IL_0162:  ldc.i4.5
      IL_0163:  ldloc.s    V_16
      IL_0165:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_016a:  callvirt   instance char [System.Runtime]System.IO.BinaryReader::ReadChar()
      IL_016f:  box        [System.Runtime]System.Char
      IL_0174:  stelem.ref
      IL_0175:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
      IL_017a:  ldc.i4.4
      IL_017b:  newarr     [System.Runtime]System.Object
      IL_0180:  dup
      IL_0181:  ldc.i4.0
      IL_0182:  ldloc.s    V_16
      IL_0184:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_0189:  callvirt   instance [System.Runtime]System.Decimal [System.Runtime]System.IO.BinaryReader::ReadDecimal()
      IL_018e:  box        [System.Runtime]System.Decimal
      IL_0193:  stelem.ref
      IL_0194:  dup
      IL_0195:  ldc.i4.1
      IL_0196:  ldloc.s    V_16
      IL_0198:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_019d:  callvirt   instance int32 [System.Runtime]System.IO.BinaryReader::Read7BitEncodedInt()
      IL_01a2:  box        [System.Runtime]System.Int32
      IL_01a7:  stelem.ref
      IL_01a8:  dup
      IL_01a9:  ldc.i4.2
      IL_01aa:  ldloc.s    V_16
      IL_01ac:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_01b1:  ldc.i4.4
      IL_01b2:  callvirt   instance uint8[] [System.Runtime]System.IO.BinaryReader::ReadBytes(int32)
      IL_01b7:  ldlen
      IL_01b8:  conv.i4
      IL_01b9:  box        [System.Runtime]System.Int32
      IL_01be:  stelem.ref
      IL_01bf:  dup
      IL_01c0:  ldc.i4.3
      IL_01c1:  ldloc.s    V_16
      IL_01c3:  ldftn      instance object Program/'<>c__DisplayClass0_1'::'<<Main>$>b__9'()
      IL_01c9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                      native int)
      IL_01ce:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
      IL_01d3:  stelem.ref
      IL_01d4:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
      IL_01d9:  leave.s    IL_01f1

    }  // end .try
    finally
    {
      IL_01db:  ldloc.s    V_16
      IL_01dd:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_01e2:  brfalse.s  IL_01f0

      IL_01e4:  ldloc.s    V_16
      IL_01e6:  ldfld      [System.Runtime]System.IO.BinaryReader Program/'<>c__DisplayClass0_1'::reader
      IL_01eb:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_01f0:  endfinally
    }  // end handler
    IL_01f1:  ldc.i4.3
    IL_01f2:  newarr     [System.Runtime]System.Object
    IL_01f7:  dup
    IL_01f8:  ldc.i4.0
    IL_01f9:  ldloc.0
    IL_01fa:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__0'()
    IL_0200:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0205:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_020a:  stelem.ref
    IL_020b:  dup
    IL_020c:  ldc.i4.1
    IL_020d:  ldloc.0
    IL_020e:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_0213:  callvirt   instance bool [System.Runtime]System.IO.Stream::get_CanRead()
    IL_0218:  box        [System.Runtime]System.Boolean
    IL_021d:  stelem.ref
    IL_021e:  dup
    IL_021f:  ldc.i4.2
    IL_0220:  ldloc.0
    IL_0221:  ldfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::'stream'
    IL_0226:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
    IL_022b:  ldlen
    IL_022c:  conv.i4
    IL_022d:  box        [System.Runtime]System.Int32
    IL_0232:  stelem.ref
    IL_0233:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0238:  ldloc.0
    IL_0239:  ldc.i4.8
    IL_023a:  newarr     [System.Runtime]System.Byte
    IL_023f:  ldc.i4.2
    IL_0240:  ldc.i4.4
    IL_0241:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor(uint8[],
                                                                                     int32,
                                                                                     int32)
    IL_0246:  dup
    IL_0247:  ldc.i4.3
    IL_0248:  conv.i8
    IL_0249:  callvirt   instance void [System.Runtime]System.IO.Stream::set_Position(int64)
    IL_024e:  stfld      [System.Runtime]System.IO.MemoryStream Program/'<>c__DisplayClass0_0'::bounded
    IL_0253:  ldc.i4.4
    IL_0254:  newarr     [System.Runtime]System.Object
    IL_0259:  dup
    IL_025a:  ldc.i4.0
    IL_025b:  ldloc.0
    IL_025c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__1'()
    IL_0262:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0267:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_026c:  stelem.ref
    IL_026d:  dup
    IL_026e:  ldc.i4.1
    IL_026f:  ldloc.0
    IL_0270:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_0276:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_027b:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_0280:  stelem.ref
    IL_0281:  dup
    IL_0282:  ldc.i4.2
    IL_0283:  ldloc.0
    IL_0284:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__3'()
    IL_028a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_028f:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_0294:  stelem.ref
    IL_0295:  dup
    IL_0296:  ldc.i4.3
    IL_0297:  ldloc.0
    IL_0298:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__4'()
    IL_029e:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_02a3:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_02a8:  stelem.ref
    IL_02a9:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_02ae:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
    IL_02b3:  dup
    IL_02b4:  ldc.i4     0x12c
    IL_02b9:  conv.i8
    IL_02ba:  callvirt   instance void [System.Runtime]System.IO.Stream::set_Position(int64)
    IL_02bf:  stloc.1
    IL_02c0:  ldloc.1
    IL_02c1:  ldc.i4.7
    IL_02c2:  callvirt   instance void [System.Runtime]System.IO.Stream::WriteByte(uint8)
    IL_02c7:  ldloc.1
    IL_02c8:  ldc.i4     0x258
    IL_02cd:  conv.i8
    IL_02ce:  callvirt   instance void [System.Runtime]System.IO.Stream::SetLength(int64)
    IL_02d3:  ldc.i4.4
    IL_02d4:  newarr     [System.Runtime]System.Object
    IL_02d9:  dup
    IL_02da:  ldc.i4.0
    IL_02db:  ldloc.1
    IL_02dc:  callvirt   instance int64 [System.Runtime]System.IO.Stream::get_Length()
    IL_02e1:  box        [System.Runtime]System.Int64
    IL_02e6:  stelem.ref
    IL_02e7:  dup
    IL_02e8:  ldc.i4.1
    IL_02e9:  ldloc.1
    IL_02ea:  callvirt   instance int32 [System.Runtime]System.IO.MemoryStream::get_Capacity()
    IL_02ef:  box        [System.Runtime]System.Int32
    IL_02f4:  stelem.ref
    IL_02f5:  dup
    IL_02f6:  ldc.i4.2
    IL_02f7:  ldloc.1
    IL_02f8:  callvirt   instance int64 [System.Runtime]System.IO.Stream::get_Position()
    IL_02fd:  box        [System.Runtime]System.Int64
    IL_0302:  stelem.ref
    IL_0303:  dup
    IL_0304:  ldc.i4.3
    IL_0305:  ldloc.1
    IL_0306:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
    IL_030b:  ldsfld     [System.Runtime]System.Func`2<uint8,int32> Program/'<>c'::'<>9__0_5'
    IL_0310:  dup
    IL_0311:  brtrue.s   IL_032a

    IL_0313:  pop
    IL_0314:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0319:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_5'(uint8)
    IL_031f:  newobj     instance void [System.Runtime]System.Func`2<uint8,int32>::.ctor(object,
                                                                                         native int)
    IL_0324:  dup
    IL_0325:  stsfld     [System.Runtime]System.Func`2<uint8,int32> Program/'<>c'::'<>9__0_5'
    IL_032a:  call       int32 [System.Linq]System.Linq.Enumerable::Sum<uint8>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                               [System.Runtime]System.Func`2<!!0,int32>)
    IL_032f:  box        [System.Runtime]System.Int32
    IL_0334:  stelem.ref
    IL_0335:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_033a:  ldc.i4.4
    IL_033b:  newarr     [System.Runtime]System.Text.Encoding
    IL_0340:  dup
    IL_0341:  ldc.i4.0
    IL_0342:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_0347:  stelem.ref
    IL_0348:  dup
    IL_0349:  ldc.i4.1
    IL_034a:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_Unicode()
    IL_034f:  stelem.ref
    IL_0350:  dup
    IL_0351:  ldc.i4.2
    IL_0352:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_BigEndianUnicode()
    IL_0357:  stelem.ref
    IL_0358:  dup
    IL_0359:  ldc.i4.3
    IL_035a:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF32()
    IL_035f:  stelem.ref
    IL_0360:  stloc.s    V_17
    IL_0362:  ldc.i4.0
    IL_0363:  stloc.s    V_18
    IL_0365:  br         IL_047f

    IL_036a:  ldloc.s    V_17
    IL_036c:  ldloc.s    V_18
    IL_036e:  ldelem.ref
    IL_036f:  stloc.s    V_19
    IL_0371:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor()
    IL_0376:  stloc.s    V_20
    IL_0378:  ldloc.s    V_20
    IL_037a:  ldloc.s    V_19
    IL_037c:  newobj     instance void [System.Runtime]System.IO.StreamWriter::.ctor([System.Runtime]System.IO.Stream,
                                                                                     [System.Runtime]System.Text.Encoding)
    IL_0381:  stloc.s    V_22
    .try
    {
      IL_0383:  ldc.i4.0
      IL_0384:  stloc.s    V_23
      IL_0386:  br.s       IL_03ba

      IL_0388:  ldloc.s    V_22
      IL_038a:  ldc.i4.5
      IL_038b:  ldc.i4.1
      IL_038c:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0391:  stloc.s    V_24
      IL_0393:  ldloca.s   V_24
      IL_0395:  ldloc.s    V_23
      IL_0397:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_039c:  ldloca.s   V_24
      IL_039e:  ldstr      bytearray (20 00 FC 00 3D D8 00 DE 0D 00 )                   //  ...=.....
      IL_03a3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_03a8:  ldloca.s   V_24
      IL_03aa:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_03af:  callvirt   instance void [System.Runtime]System.IO.TextWriter::WriteLine(string)
      IL_03b4:  ldloc.s    V_23
      IL_03b6:  ldc.i4.1
      IL_03b7:  add
      IL_03b8:  stloc.s    V_23
      IL_03ba:  ldloc.s    V_23
      IL_03bc:  ldc.i4     0xc8
      IL_03c1:  blt.s      IL_0388

      IL_03c3:  leave.s    IL_03d1

    }  // end .try
    finally
    {
      IL_03c5:  ldloc.s    V_22
      IL_03c7:  brfalse.s  IL_03d0

      IL_03c9:  ldloc.s    V_22
      IL_03cb:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_03d0:  endfinally
    }  // end handler
    IL_03d1:  ldloc.s    V_20
    IL_03d3:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
    IL_03d8:  newobj     instance void [System.Runtime]System.IO.MemoryStream::.ctor(uint8[])
    IL_03dd:  newobj     instance void [System.Runtime]System.IO.StreamReader::.ctor([System.Runtime]System.IO.Stream)
    IL_03e2:  stloc.s    V_21
    .try
    {
      IL_03e4:  ldc.i4.6
      IL_03e5:  newarr     [System.Runtime]System.Object
      IL_03ea:  dup
      IL_03eb:  ldc.i4.0
      IL_03ec:  ldloc.s    V_20
      IL_03ee:  callvirt   instance uint8[] [System.Runtime]System.IO.MemoryStream::ToArray()
      IL_03f3:  ldlen
      IL_03f4:  conv.i4
      IL_03f5:  box        [System.Runtime]System.Int32
      IL_03fa:  stelem.ref
      IL_03fb:  dup
      IL_03fc:  ldc.i4.1
      IL_03fd:  ldloc.s    V_21
      IL_03ff:  callvirt   instance string [System.Runtime]System.IO.TextReader::ReadLine()
      IL_0404:  stelem.ref
      IL_0405:  dup
      IL_0406:  ldc.i4.2
      IL_0407:  ldloc.s    V_21
      IL_0409:  callvirt   instance int32 [System.Runtime]System.IO.TextReader::Peek()
      IL_040e:  conv.u2
      IL_040f:  box        [System.Runtime]System.Char
      IL_0414:  stelem.ref
      IL_0415:  dup
      IL_0416:  ldc.i4.3
      IL_0417:  ldloc.s    V_21
      IL_0419:  callvirt   instance string [System.Runtime]System.IO.TextReader::ReadToEnd()
      IL_041e:  ldsfld     [System.Runtime]System.Func`2<char,int32> Program/'<>c'::'<>9__0_10'
      IL_0423:  dup
      IL_0424:  brtrue.s   IL_043d

      IL_0426:  pop
      IL_0427:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_042c:  ldftn      instance int32 Program/'<>c'::'<<Main>$>b__0_10'(char)
      IL_0432:  newobj     instance void [System.Runtime]System.Func`2<char,int32>::.ctor(object,
                                                                                          native int)
      IL_0437:  dup
      IL_0438:  stsfld     [System.Runtime]System.Func`2<char,int32> Program/'<>c'::'<>9__0_10'
      IL_043d:  call       int32 [System.Linq]System.Linq.Enumerable::Sum<char>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                [System.Runtime]System.Func`2<!!0,int32>)
      IL_0442:  box        [System.Runtime]System.Int32
      IL_0447:  stelem.ref
      IL_0448:  dup
      IL_0449:  ldc.i4.4
      IL_044a:  ldloc.s    V_21
      IL_044c:  callvirt   instance bool [System.Runtime]System.IO.StreamReader::get_EndOfStream()
      IL_0451:  box        [System.Runtime]System.Boolean
      IL_0456:  stelem.ref
      IL_0457:  dup
      IL_0458:  ldc.i4.5
      IL_0459:  ldloc.s    V_21
      IL_045b:  callvirt   instance [System.Runtime]System.Text.Encoding [System.Runtime]System.IO.StreamReader::get_CurrentEncoding()
      IL_0460:  callvirt   instance string [System.Runtime]System.Text.Encoding::get_WebName()
      IL_0465:  stelem.ref
      IL_0466:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
      IL_046b:  leave.s    IL_0479

    }  // end .try
    finally
    {
      IL_046d:  ldloc.s    V_21
      IL_046f:  brfalse.s  IL_0478

      IL_0471:  ldloc.s    V_21
      IL_0473:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0478:  endfinally
    }  // end handler
    IL_0479:  ldloc.s    V_18
    IL_047b:  ldc.i4.1
    IL_047c:  add
    IL_047d:  stloc.s    V_18
    IL_047f:  ldloc.s    V_18
    IL_0481:  ldloc.s    V_17
    IL_0483:  ldlen
    IL_0484:  conv.i4
    IL_0485:  blt        IL_036a

    IL_048a:  ldloc.0
    IL_048b:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_0490:  callvirt   instance [System.Runtime]System.Text.Decoder [System.Runtime]System.Text.Encoding::GetDecoder()
    IL_0495:  stfld      [System.Runtime]System.Text.Decoder Program/'<>c__DisplayClass0_0'::decoder
    IL_049a:  ldloc.0
    IL_049b:  ldc.i4.4
    IL_049c:  newarr     [System.Runtime]System.Char
    IL_04a1:  stfld      char[] Program/'<>c__DisplayClass0_0'::chars
    IL_04a6:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<object>::.ctor()
    IL_04ab:  stloc.s    V_25
    IL_04ad:  ldloc.s    V_25
    IL_04af:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'8CF55C5C4856286BFEBEEDEF3662D2F69FFCB06995EA7B996EA99F8C5C4EFE47'
    IL_04b4:  ldc.i4.6
    IL_04b5:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_04ba:  stloc.s    V_26
    IL_04bc:  ldloca.s   V_26
    IL_04be:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
    IL_04c3:  ldc.i4     0xe2
    IL_04c8:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Append<uint8>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          !!0)
    IL_04cd:  ldloc.0
    IL_04ce:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__11'(uint8)
    IL_04d4:  newobj     instance void [System.Runtime]System.Func`2<uint8,object>::.ctor(object,
                                                                                          native int)
    IL_04d9:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<uint8,object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                 [System.Runtime]System.Func`2<!!0,!!1>)
    IL_04de:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<object>::AddRange([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_04e3:  ldloc.s    V_25
    IL_04e5:  ldloc.0
    IL_04e6:  ldfld      [System.Runtime]System.Text.Decoder Program/'<>c__DisplayClass0_0'::decoder
    IL_04eb:  ldloca.s   V_26
    IL_04ed:  initobj    [System.Runtime]System.ReadOnlySpan`1<uint8>
    IL_04f3:  ldloc.s    V_26
    IL_04f5:  ldloc.0
    IL_04f6:  ldfld      char[] Program/'<>c__DisplayClass0_0'::chars
    IL_04fb:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<char>::op_Implicit(!0[])
    IL_0500:  ldc.i4.1
    IL_0501:  callvirt   instance int32 [System.Runtime]System.Text.Decoder::GetChars([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      [System.Runtime]System.Span`1<char>,
                                                                                      bool)
    IL_0506:  box        [System.Runtime]System.Int32
    IL_050b:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<object>::Add(!0)
    IL_0510:  ldloc.s    V_25
    IL_0512:  callvirt   instance !0[] [System.Collections]System.Collections.Generic.List`1<object>::ToArray()
    IL_0517:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_051c:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_0521:  callvirt   instance [System.Runtime]System.Text.Encoder [System.Runtime]System.Text.Encoding::GetEncoder()
    IL_0526:  stloc.2
    IL_0527:  ldc.i4.s   32
    IL_0529:  newarr     [System.Runtime]System.Byte
    IL_052e:  stloc.3
    IL_052f:  ldc.i4.2
    IL_0530:  newarr     [System.Runtime]System.Object
    IL_0535:  dup
    IL_0536:  ldc.i4.0
    IL_0537:  ldloc.2
    IL_0538:  ldstr      bytearray (61 00 3D D8 )                                     // a.=.
    IL_053d:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0542:  ldloc.3
    IL_0543:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0548:  ldc.i4.0
    IL_0549:  callvirt   instance int32 [System.Runtime]System.Text.Encoder::GetBytes([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                      [System.Runtime]System.Span`1<uint8>,
                                                                                      bool)
    IL_054e:  box        [System.Runtime]System.Int32
    IL_0553:  stelem.ref
    IL_0554:  dup
    IL_0555:  ldc.i4.1
    IL_0556:  ldloc.2
    IL_0557:  ldstr      bytearray (00 DE ) 
    IL_055c:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0561:  ldloc.3
    IL_0562:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0567:  ldc.i4.1
    IL_0568:  callvirt   instance int32 [System.Runtime]System.Text.Encoder::GetBytes([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                      [System.Runtime]System.Span`1<uint8>,
                                                                                      bool)
    IL_056d:  box        [System.Runtime]System.Int32
    IL_0572:  stelem.ref
    IL_0573:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0578:  ldc.i4.s   12
    IL_057a:  call       void [System.Console]System.Console::set_ForegroundColor([System.Console]System.ConsoleColor)
    IL_057f:  call       [System.Runtime]System.IO.Stream [System.Console]System.Console::OpenStandardOutput()
    IL_0584:  newobj     instance void [System.Runtime]System.IO.BufferedStream::.ctor([System.Runtime]System.IO.Stream)
    IL_0589:  newobj     instance void [System.Runtime]System.IO.StreamWriter::.ctor([System.Runtime]System.IO.Stream)
    IL_058e:  stloc.s    V_27
    .try
    {
      IL_0590:  ldloc.s    V_27
      IL_0592:  ldstr      bytearray (68 00 65 00 6C 00 64 00 20 00 62 00 61 00 63 00   // h.e.l.d. .b.a.c.
                                      6B 00 20 00 13 27 )                               // k. ..'
      IL_0597:  callvirt   instance void [System.Runtime]System.IO.TextWriter::WriteLine(string)
      IL_059c:  ldstr      "at once"
      IL_05a1:  call       void [System.Console]System.Console::WriteLine(string)
      IL_05a6:  leave.s    IL_05b4

    }  // end .try
    finally
    {
      IL_05a8:  ldloc.s    V_27
      IL_05aa:  brfalse.s  IL_05b3

      IL_05ac:  ldloc.s    V_27
      IL_05ae:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_05b3:  endfinally
    }  // end handler
    IL_05b4:  call       void [System.Console]System.Console::ResetColor()
    IL_05b9:  ldc.i4.2
    IL_05ba:  newarr     [System.Runtime]System.Object
    IL_05bf:  dup
    IL_05c0:  ldc.i4.0
    IL_05c1:  call       bool [System.Console]System.Console::get_IsOutputRedirected()
    IL_05c6:  box        [System.Runtime]System.Boolean
    IL_05cb:  stelem.ref
    IL_05cc:  dup
    IL_05cd:  ldc.i4.1
    IL_05ce:  call       [System.Runtime]System.IO.Stream [System.Console]System.Console::OpenStandardInput()
    IL_05d3:  newobj     instance void [System.Runtime]System.IO.StreamReader::.ctor([System.Runtime]System.IO.Stream)
    IL_05d8:  callvirt   instance string [System.Runtime]System.IO.TextReader::ReadToEnd()
    IL_05dd:  callvirt   instance int32 [System.Runtime]System.String::get_Length()
    IL_05e2:  box        [System.Runtime]System.Int32
    IL_05e7:  stelem.ref
    IL_05e8:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_05ed:  ldc.i4.2
    IL_05ee:  newarr     [System.Runtime]System.Object
    IL_05f3:  dup
    IL_05f4:  ldc.i4.0
    IL_05f5:  ldc.i4     0xff
    IL_05fa:  ldloc.3
    IL_05fb:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0600:  ldloca.s   V_4
    IL_0602:  ldc.i4.s   88
    IL_0604:  ldc.i4.4
    IL_0605:  newobj     instance void [System.Memory]System.Buffers.StandardFormat::.ctor(char,
                                                                                           uint8)
    IL_060a:  call       bool [System.Memory]System.Buffers.Text.Utf8Formatter::TryFormat(int32,
                                                                                          [System.Runtime]System.Span`1<uint8>,
                                                                                          int32&,
                                                                                          [System.Memory]System.Buffers.StandardFormat)
    IL_060f:  box        [System.Runtime]System.Boolean
    IL_0614:  stelem.ref
    IL_0615:  dup
    IL_0616:  ldc.i4.1
    IL_0617:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
    IL_061c:  ldloc.3
    IL_061d:  ldc.i4.0
    IL_061e:  ldloc.s    V_4
    IL_0620:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString(uint8[],
                                                                                         int32,
                                                                                         int32)
    IL_0625:  stelem.ref
    IL_0626:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_062b:  ldc.i4.4
    IL_062c:  newarr     [System.Runtime]System.Object
    IL_0631:  dup
    IL_0632:  ldc.i4.0
    IL_0633:  ldloc.3
    IL_0634:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0639:  stloc.s    V_28
    IL_063b:  ldloc.s    V_28
    IL_063d:  ldc.i4.2
    IL_063e:  ldc.i4.3
    IL_063f:  ldloc.s    V_28
    IL_0641:  ldloca.s   V_30
    IL_0643:  newobj     instance void [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::.ctor(int32,
                                                                                                                         int32,
                                                                                                                         [System.Runtime]System.Span`1<uint8>,
                                                                                                                         bool&)
    IL_0648:  stloc.s    V_29
    IL_064a:  ldloc.s    V_30
    IL_064c:  brfalse.s  IL_06a6

    IL_064e:  ldloca.s   V_29
    IL_0650:  ldc.r8     1.5
    IL_0659:  ldc.i4.6
    IL_065a:  ldstr      "F2"
    IL_065f:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendFormatted<float64>(!!0,
                                                                                                                                            int32,
                                                                                                                                            string)
    IL_0664:  brfalse.s  IL_06a6

    IL_0666:  ldloca.s   V_29
    IL_0668:  ldstr      "|"
    IL_066d:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendLiteral(string)
    IL_0672:  brfalse.s  IL_06a6

    IL_0674:  ldloca.s   V_29
    IL_0676:  ldstr      bytearray (E9 00 ) 
    IL_067b:  ldc.i4.s   -3
    IL_067d:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendFormatted<string>(!!0,
                                                                                                                                           int32)
    IL_0682:  brfalse.s  IL_06a6

    IL_0684:  ldloca.s   V_29
    IL_0686:  ldstr      "|"
    IL_068b:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendLiteral(string)
    IL_0690:  brfalse.s  IL_06a6

    IL_0692:  ldloca.s   V_29
    IL_0694:  ldsflda    int32 '<PrivateImplementationDetails>'::'8CE658DDD65DC47819E72BD5EAAE0508E5025C299A92212AB00CA0C01B8E5A19'
    IL_0699:  ldc.i4.3
    IL_069a:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_069f:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendFormatted([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_06a4:  br.s       IL_06a7

    IL_06a6:  ldc.i4.0
    IL_06a7:  pop
    IL_06a8:  ldloca.s   V_29
    IL_06aa:  ldloca.s   V_4
    IL_06ac:  call       bool [System.Runtime]System.Text.Unicode.Utf8::TryWrite([System.Runtime]System.Span`1<uint8>,
                                                                                 [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler&,
                                                                                 int32&)
    IL_06b1:  box        [System.Runtime]System.Boolean
    IL_06b6:  stelem.ref
    IL_06b7:  dup
    IL_06b8:  ldc.i4.1
    IL_06b9:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_UTF8()
    IL_06be:  ldloc.3
    IL_06bf:  ldc.i4.0
    IL_06c0:  ldloc.s    V_4
    IL_06c2:  callvirt   instance string [System.Runtime]System.Text.Encoding::GetString(uint8[],
                                                                                         int32,
                                                                                         int32)
    IL_06c7:  stelem.ref
    IL_06c8:  dup
    IL_06c9:  ldc.i4.2
    IL_06ca:  ldloc.3
    IL_06cb:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_06d0:  stloc.s    V_28
    IL_06d2:  ldloc.s    V_28
    IL_06d4:  ldc.i4.0
    IL_06d5:  ldc.i4.1
    IL_06d6:  ldloc.s    V_28
    IL_06d8:  ldloca.s   V_32
    IL_06da:  newobj     instance void [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::.ctor(int32,
                                                                                                                         int32,
                                                                                                                         [System.Runtime]System.Span`1<uint8>,
                                                                                                                         bool&)
    IL_06df:  stloc.s    V_31
    IL_06e1:  ldloc.s    V_32
    IL_06e3:  brfalse.s  IL_06f1

    IL_06e5:  ldloca.s   V_31
    IL_06e7:  ldc.i4.1
    IL_06e8:  ldc.i4.s   40
    IL_06ea:  call       instance bool [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler::AppendFormatted<int32>(!!0,
                                                                                                                                          int32)
    IL_06ef:  br.s       IL_06f2

    IL_06f1:  ldc.i4.0
    IL_06f2:  pop
    IL_06f3:  ldloca.s   V_31
    IL_06f5:  ldloca.s   V_4
    IL_06f7:  call       bool [System.Runtime]System.Text.Unicode.Utf8::TryWrite([System.Runtime]System.Span`1<uint8>,
                                                                                 [System.Runtime]System.Text.Unicode.Utf8/TryWriteInterpolatedStringHandler&,
                                                                                 int32&)
    IL_06fc:  box        [System.Runtime]System.Boolean
    IL_0701:  stelem.ref
    IL_0702:  dup
    IL_0703:  ldc.i4.3
    IL_0704:  ldloc.s    V_4
    IL_0706:  box        [System.Runtime]System.Int32
    IL_070b:  stelem.ref
    IL_070c:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0711:  ldc.i4.7
    IL_0712:  newarr     [System.Runtime]System.String
    IL_0717:  dup
    IL_0718:  ldc.i4.0
    IL_0719:  ldstr      "-12,5"
    IL_071e:  stelem.ref
    IL_071f:  dup
    IL_0720:  ldc.i4.1
    IL_0721:  ldstr      "+7.25e2x"
    IL_0726:  stelem.ref
    IL_0727:  dup
    IL_0728:  ldc.i4.2
    IL_0729:  ldstr      "300"
    IL_072e:  stelem.ref
    IL_072f:  dup
    IL_0730:  ldc.i4.3
    IL_0731:  ldstr      "1e"
    IL_0736:  stelem.ref
    IL_0737:  dup
    IL_0738:  ldc.i4.4
    IL_0739:  ldstr      ".5"
    IL_073e:  stelem.ref
    IL_073f:  dup
    IL_0740:  ldc.i4.5
    IL_0741:  ldstr      "x"
    IL_0746:  stelem.ref
    IL_0747:  dup
    IL_0748:  ldc.i4.6
    IL_0749:  ldstr      "NaN"
    IL_074e:  stelem.ref
    IL_074f:  stloc.s    V_33
    IL_0751:  ldc.i4.0
    IL_0752:  stloc.s    V_18
    IL_0754:  br         IL_0838

    IL_0759:  ldloc.s    V_33
    IL_075b:  ldloc.s    V_18
    IL_075d:  ldelem.ref
    IL_075e:  stloc.s    V_34
    IL_0760:  call       [System.Runtime]System.Text.Encoding [System.Runtime]System.Text.Encoding::get_ASCII()
    IL_0765:  ldloc.s    V_34
    IL_0767:  callvirt   instance uint8[] [System.Runtime]System.Text.Encoding::GetBytes(string)
    IL_076c:  stloc.s    V_35
    IL_076e:  ldc.i4.s   12
    IL_0770:  newarr     [System.Runtime]System.Object
    IL_0775:  dup
    IL_0776:  ldc.i4.0
    IL_0777:  ldloc.s    V_35
    IL_0779:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_077e:  ldloca.s   V_36
    IL_0780:  ldloca.s   V_4
    IL_0782:  ldc.i4.0
    IL_0783:  call       bool [System.Memory]System.Buffers.Text.Utf8Parser::TryParse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      int32&,
                                                                                      int32&,
                                                                                      char)
    IL_0788:  box        [System.Runtime]System.Boolean
    IL_078d:  stelem.ref
    IL_078e:  dup
    IL_078f:  ldc.i4.1
    IL_0790:  ldloc.s    V_36
    IL_0792:  box        [System.Runtime]System.Int32
    IL_0797:  stelem.ref
    IL_0798:  dup
    IL_0799:  ldc.i4.2
    IL_079a:  ldloc.s    V_4
    IL_079c:  box        [System.Runtime]System.Int32
    IL_07a1:  stelem.ref
    IL_07a2:  dup
    IL_07a3:  ldc.i4.3
    IL_07a4:  ldloc.s    V_35
    IL_07a6:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_07ab:  ldloca.s   V_37
    IL_07ad:  ldloca.s   V_4
    IL_07af:  ldc.i4.0
    IL_07b0:  call       bool [System.Memory]System.Buffers.Text.Utf8Parser::TryParse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      uint8&,
                                                                                      int32&,
                                                                                      char)
    IL_07b5:  box        [System.Runtime]System.Boolean
    IL_07ba:  stelem.ref
    IL_07bb:  dup
    IL_07bc:  ldc.i4.4
    IL_07bd:  ldloc.s    V_37
    IL_07bf:  box        [System.Runtime]System.Byte
    IL_07c4:  stelem.ref
    IL_07c5:  dup
    IL_07c6:  ldc.i4.5
    IL_07c7:  ldloc.s    V_4
    IL_07c9:  box        [System.Runtime]System.Int32
    IL_07ce:  stelem.ref
    IL_07cf:  dup
    IL_07d0:  ldc.i4.6
    IL_07d1:  ldloc.s    V_35
    IL_07d3:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_07d8:  ldloca.s   V_38
    IL_07da:  ldloca.s   V_4
    IL_07dc:  ldc.i4.0
    IL_07dd:  call       bool [System.Memory]System.Buffers.Text.Utf8Parser::TryParse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      float64&,
                                                                                      int32&,
                                                                                      char)
    IL_07e2:  box        [System.Runtime]System.Boolean
    IL_07e7:  stelem.ref
    IL_07e8:  dup
    IL_07e9:  ldc.i4.7
    IL_07ea:  ldloc.s    V_38
    IL_07ec:  box        [System.Runtime]System.Double
    IL_07f1:  stelem.ref
    IL_07f2:  dup
    IL_07f3:  ldc.i4.8
    IL_07f4:  ldloc.s    V_4
    IL_07f6:  box        [System.Runtime]System.Int32
    IL_07fb:  stelem.ref
    IL_07fc:  dup
    IL_07fd:  ldc.i4.s   9
    IL_07ff:  ldloc.s    V_35
    IL_0801:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
    IL_0806:  ldloca.s   V_39
    IL_0808:  ldloca.s   V_4
    IL_080a:  ldc.i4.s   120
    IL_080c:  call       bool [System.Memory]System.Buffers.Text.Utf8Parser::TryParse([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                      uint32&,
                                                                                      int32&,
                                                                                      char)
    IL_0811:  box        [System.Runtime]System.Boolean
    IL_0816:  stelem.ref
    IL_0817:  dup
    IL_0818:  ldc.i4.s   10
    IL_081a:  ldloc.s    V_39
    IL_081c:  box        [System.Runtime]System.UInt32
    IL_0821:  stelem.ref
    IL_0822:  dup
    IL_0823:  ldc.i4.s   11
    IL_0825:  ldloc.s    V_4
    IL_0827:  box        [System.Runtime]System.Int32
    IL_082c:  stelem.ref
    IL_082d:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0832:  ldloc.s    V_18
    IL_0834:  ldc.i4.1
    IL_0835:  add
    IL_0836:  stloc.s    V_18
    IL_0838:  ldloc.s    V_18
    IL_083a:  ldloc.s    V_33
    IL_083c:  ldlen
    IL_083d:  conv.i4
    IL_083e:  blt        IL_0759

    IL_0843:  ldc.i4.6
    IL_0844:  newarr     [System.Runtime]System.Object
    IL_0849:  dup
    IL_084a:  ldc.i4.0
    IL_084b:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '<PrivateImplementationDetails>'::F3AEFE62965A91903610F0E23CC8A69D5B87CEA6D28E75489B0D2CA02ED7993C
    IL_0850:  ldc.i4.5
    IL_0851:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0856:  ldloc.3
    IL_0857:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_085c:  ldloca.s   V_5
    IL_085e:  ldloca.s   V_4
    IL_0860:  ldc.i4.0
    IL_0861:  call       [System.Runtime]System.Buffers.OperationStatus [System.Runtime]System.Buffers.Text.Base64::EncodeToUtf8([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                                                                 [System.Runtime]System.Span`1<uint8>,
                                                                                                                                 int32&,
                                                                                                                                 int32&,
                                                                                                                                 bool)
    IL_0866:  box        [System.Runtime]System.Buffers.OperationStatus
    IL_086b:  stelem.ref
    IL_086c:  dup
    IL_086d:  ldc.i4.1
    IL_086e:  ldloc.s    V_5
    IL_0870:  box        [System.Runtime]System.Int32
    IL_0875:  stelem.ref
    IL_0876:  dup
    IL_0877:  ldc.i4.2
    IL_0878:  ldloc.s    V_4
    IL_087a:  box        [System.Runtime]System.Int32
    IL_087f:  stelem.ref
    IL_0880:  dup
    IL_0881:  ldc.i4.3
    IL_0882:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=10' '<PrivateImplementationDetails>'::E9207265C08D91F3E6572060A6A023EFD2E725F4AFDA848F75F6B567FE870DBA
    IL_0887:  ldc.i4.s   9
    IL_0889:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_088e:  ldloc.3
    IL_088f:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_0894:  ldloca.s   V_5
    IL_0896:  ldloca.s   V_4
    IL_0898:  ldc.i4.1
    IL_0899:  call       [System.Runtime]System.Buffers.OperationStatus [System.Runtime]System.Buffers.Text.Base64::DecodeFromUtf8([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                                                                   [System.Runtime]System.Span`1<uint8>,
                                                                                                                                   int32&,
                                                                                                                                   int32&,
                                                                                                                                   bool)
    IL_089e:  box        [System.Runtime]System.Buffers.OperationStatus
    IL_08a3:  stelem.ref
    IL_08a4:  dup
    IL_08a5:  ldc.i4.4
    IL_08a6:  ldloc.s    V_5
    IL_08a8:  box        [System.Runtime]System.Int32
    IL_08ad:  stelem.ref
    IL_08ae:  dup
    IL_08af:  ldc.i4.5
    IL_08b0:  ldloc.s    V_4
    IL_08b2:  box        [System.Runtime]System.Int32
    IL_08b7:  stelem.ref
    IL_08b8:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_08bd:  ldc.i4.5
    IL_08be:  newarr     [System.Runtime]System.Object
    IL_08c3:  dup
    IL_08c4:  ldc.i4.0
    IL_08c5:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=9' '<PrivateImplementationDetails>'::BEFA14AA14767D338625B9FBA134B2C5FA6592F46A984C14C25E8588ABF8B64D
    IL_08ca:  ldc.i4.8
    IL_08cb:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_08d0:  ldloc.3
    IL_08d1:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
    IL_08d6:  ldloca.s   V_5
    IL_08d8:  ldloca.s   V_4
    IL_08da:  ldc.i4.1
    IL_08db:  call       [System.Runtime]System.Buffers.OperationStatus [System.Runtime]System.Buffers.Text.Base64::DecodeFromUtf8([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                                                                   [System.Runtime]System.Span`1<uint8>,
                                                                                                                                   int32&,
                                                                                                                                   int32&,
                                                                                                                                   bool)
    IL_08e0:  box        [System.Runtime]System.Buffers.OperationStatus
    IL_08e5:  stelem.ref
    IL_08e6:  dup
    IL_08e7:  ldc.i4.1
    IL_08e8:  ldloc.s    V_5
    IL_08ea:  box        [System.Runtime]System.Int32
    IL_08ef:  stelem.ref
    IL_08f0:  dup
    IL_08f1:  ldc.i4.2
    IL_08f2:  ldloc.s    V_4
    IL_08f4:  box        [System.Runtime]System.Int32
    IL_08f9:  stelem.ref
    IL_08fa:  dup
    IL_08fb:  ldc.i4.3
    IL_08fc:  ldstr      "aGV"
    IL_0901:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0906:  call       bool [System.Runtime]System.Buffers.Text.Base64::IsValid([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_090b:  box        [System.Runtime]System.Boolean
    IL_0910:  stelem.ref
    IL_0911:  dup
    IL_0912:  ldc.i4.4
    IL_0913:  ldc.i4.4
    IL_0914:  call       int32 [System.Runtime]System.Buffers.Text.Base64::GetMaxEncodedToUtf8Length(int32)
    IL_0919:  box        [System.Runtime]System.Int32
    IL_091e:  stelem.ref
    IL_091f:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0924:  ldc.i4.6
    IL_0925:  newarr     [System.Runtime]System.Object
    IL_092a:  dup
    IL_092b:  ldc.i4.0
    IL_092c:  ldstr      bytearray (E9 00 ) 
    IL_0931:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0936:  call       bool [System.Runtime]System.Text.Ascii::IsValid([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_093b:  box        [System.Runtime]System.Boolean
    IL_0940:  stelem.ref
    IL_0941:  dup
    IL_0942:  ldc.i4.1
    IL_0943:  ldsflda    int32 '<PrivateImplementationDetails>'::F0F546AD494B524C0EDB7B314BC706B8C49EAE8009034D416E68F89C47DCCF65
    IL_0948:  ldc.i4.3
    IL_0949:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_094e:  ldstr      "get"
    IL_0953:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0958:  call       bool [System.Runtime]System.Text.Ascii::EqualsIgnoreCase([System.Runtime]System.ReadOnlySpan`1<uint8>,
                                                                                  [System.Runtime]System.ReadOnlySpan`1<char>)
    IL_095d:  box        [System.Runtime]System.Boolean
    IL_0962:  stelem.ref
    IL_0963:  dup
    IL_0964:  ldc.i4.2
    IL_0965:  ldstr      bytearray (61 00 62 00 E9 00 )                               // a.b...
    IL_096a:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_096f:  ldloc.0
    IL_0970:  ldfld      char[] Program/'<>c__DisplayClass0_0'::chars
    IL_0975:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<char>::op_Implicit(!0[])
    IL_097a:  ldloca.s   V_4
    IL_097c:  call       [System.Runtime]System.Buffers.OperationStatus [System.Runtime]System.Text.Ascii::ToUpper([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                                                   [System.Runtime]System.Span`1<char>,
                                                                                                                   int32&)
    IL_0981:  box        [System.Runtime]System.Buffers.OperationStatus
    IL_0986:  stelem.ref
    IL_0987:  dup
    IL_0988:  ldc.i4.3
    IL_0989:  ldloc.s    V_4
    IL_098b:  box        [System.Runtime]System.Int32
    IL_0990:  stelem.ref
    IL_0991:  dup
    IL_0992:  ldc.i4.4
    IL_0993:  ldloc.0
    IL_0994:  ldfld      char[] Program/'<>c__DisplayClass0_0'::chars
    IL_0999:  ldc.i4.1
    IL_099a:  ldelem.u2
    IL_099b:  box        [System.Runtime]System.Char
    IL_09a0:  stelem.ref
    IL_09a1:  dup
    IL_09a2:  ldc.i4.5
    IL_09a3:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' '<PrivateImplementationDetails>'::EC5E3B29CA571E5BBC2DA899D207A4D46ABA9479A02C9208A2E6588D89AC3698
    IL_09a8:  ldc.i4.5
    IL_09a9:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_09ae:  call       [System.Runtime]System.Range [System.Runtime]System.Text.Ascii::Trim([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_09b3:  box        [System.Runtime]System.Range
    IL_09b8:  stelem.ref
    IL_09b9:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_09be:  ldstr      "aeiou"
    IL_09c3:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_09c8:  call       [System.Runtime]System.Buffers.SearchValues`1<char> [System.Runtime]System.Buffers.SearchValues::Create([System.Runtime]System.ReadOnlySpan`1<char>)
    IL_09cd:  stloc.s    V_6
    IL_09cf:  ldloca.s   V_14
    IL_09d1:  initobj    [System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>
    IL_09d7:  ldloca.s   V_14
    IL_09d9:  ldc.i4.0
    IL_09da:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>,string>(!!0&,
                                                                                                                                                                     int32)
    IL_09df:  ldstr      "two"
    IL_09e4:  stind.ref
    IL_09e5:  ldloca.s   V_14
    IL_09e7:  ldc.i4.1
    IL_09e8:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>,string>(!!0&,
                                                                                                                                                                     int32)
    IL_09ed:  ldstr      "ONE"
    IL_09f2:  stind.ref
    IL_09f3:  ldloca.s   V_14
    IL_09f5:  ldc.i4.2
    IL_09f6:  call       [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<[System.Runtime]System.Runtime.CompilerServices.InlineArray2`1<string>,string>(!!0&,
                                                                                                                                                                                                               int32)
    IL_09fb:  ldc.i4.5
    IL_09fc:  call       [System.Runtime]System.Buffers.SearchValues`1<string> [System.Runtime]System.Buffers.SearchValues::Create([System.Runtime]System.ReadOnlySpan`1<string>,
                                                                                                                                   [System.Runtime]System.StringComparison)
    IL_0a01:  stloc.s    V_7
    IL_0a03:  ldc.i4.4
    IL_0a04:  newarr     [System.Runtime]System.Object
    IL_0a09:  dup
    IL_0a0a:  ldc.i4.0
    IL_0a0b:  ldstr      "rhythm and blues"
    IL_0a10:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0a15:  ldloc.s    V_6
    IL_0a17:  call       int32 [System.Memory]System.MemoryExtensions::IndexOfAny<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                        [System.Runtime]System.Buffers.SearchValues`1<!!0>)
    IL_0a1c:  box        [System.Runtime]System.Int32
    IL_0a21:  stelem.ref
    IL_0a22:  dup
    IL_0a23:  ldc.i4.1
    IL_0a24:  ldstr      "aeix"
    IL_0a29:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0a2e:  ldloc.s    V_6
    IL_0a30:  call       int32 [System.Memory]System.MemoryExtensions::LastIndexOfAnyExcept<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                                  [System.Runtime]System.Buffers.SearchValues`1<!!0>)
    IL_0a35:  box        [System.Runtime]System.Int32
    IL_0a3a:  stelem.ref
    IL_0a3b:  dup
    IL_0a3c:  ldc.i4.2
    IL_0a3d:  ldloc.s    V_6
    IL_0a3f:  ldc.i4.s   121
    IL_0a41:  callvirt   instance bool [System.Runtime]System.Buffers.SearchValues`1<char>::Contains(!0)
    IL_0a46:  box        [System.Runtime]System.Boolean
    IL_0a4b:  stelem.ref
    IL_0a4c:  dup
    IL_0a4d:  ldc.i4.3
    IL_0a4e:  ldstr      "a one, a two"
    IL_0a53:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0a58:  ldloc.s    V_7
    IL_0a5a:  call       int32 [System.Memory]System.MemoryExtensions::IndexOfAny([System.Runtime]System.ReadOnlySpan`1<char>,
                                                                                  [System.Runtime]System.Buffers.SearchValues`1<string>)
    IL_0a5f:  box        [System.Runtime]System.Int32
    IL_0a64:  stelem.ref
    IL_0a65:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0a6a:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'618F6F1D6A74C656418DBA6AB7DCF59F635022311C1726A3A4E68B8A2F9EC42A'
    IL_0a6f:  ldc.i4.6
    IL_0a70:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0a75:  stloc.s    V_26
    IL_0a77:  ldloca.s   V_26
    IL_0a79:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
    IL_0a7e:  newobj     instance void Chunk::.ctor(uint8[])
    IL_0a83:  stloc.s    V_8
    IL_0a85:  ldloc.s    V_8
    IL_0a87:  call       !!0[] [System.Runtime]System.Array::Empty<uint8>()
    IL_0a8c:  callvirt   instance class Chunk Chunk::Append(uint8[])
    IL_0a91:  ldsflda    int16 '<PrivateImplementationDetails>'::F566CC6FCCC657365C0197ACCF3A7D6F80F85209FF666FF774F4DCBC524AA842
    IL_0a96:  ldc.i4.1
    IL_0a97:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0a9c:  stloc.s    V_26
    IL_0a9e:  ldloca.s   V_26
    IL_0aa0:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
    IL_0aa5:  callvirt   instance class Chunk Chunk::Append(uint8[])
    IL_0aaa:  ldsflda    int64 '<PrivateImplementationDetails>'::'7C51F79BEF8A77B43D9B3C1A1407B2C9CF691A490891342FE006C0D70B457C84'
    IL_0aaf:  ldc.i4.7
    IL_0ab0:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0ab5:  stloc.s    V_26
    IL_0ab7:  ldloca.s   V_26
    IL_0ab9:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
    IL_0abe:  callvirt   instance class Chunk Chunk::Append(uint8[])
    IL_0ac3:  stloc.s    V_9
    IL_0ac5:  ldloc.0
    IL_0ac6:  ldloc.s    V_8
    IL_0ac8:  ldc.i4.0
    IL_0ac9:  ldloc.s    V_9
    IL_0acb:  ldloc.s    V_9
    IL_0acd:  callvirt   instance [System.Runtime]System.ReadOnlyMemory`1<!0> [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::get_Memory()
    IL_0ad2:  stloc.s    V_40
    IL_0ad4:  ldloca.s   V_40
    IL_0ad6:  call       instance int32 [System.Runtime]System.ReadOnlyMemory`1<uint8>::get_Length()
    IL_0adb:  newobj     instance void [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::.ctor([System.Memory]System.Buffers.ReadOnlySequenceSegment`1<!0>,
                                                                                                      int32,
                                                                                                      [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<!0>,
                                                                                                      int32)
    IL_0ae0:  stfld      [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0ae5:  ldc.i4.6
    IL_0ae6:  newarr     [System.Runtime]System.Object
    IL_0aeb:  dup
    IL_0aec:  ldc.i4.0
    IL_0aed:  ldloc.0
    IL_0aee:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0af3:  call       instance int64 [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::get_Length()
    IL_0af8:  box        [System.Runtime]System.Int64
    IL_0afd:  stelem.ref
    IL_0afe:  dup
    IL_0aff:  ldc.i4.1
    IL_0b00:  ldloc.0
    IL_0b01:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b06:  call       instance bool [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::get_IsSingleSegment()
    IL_0b0b:  box        [System.Runtime]System.Boolean
    IL_0b10:  stelem.ref
    IL_0b11:  dup
    IL_0b12:  ldc.i4.2
    IL_0b13:  ldloc.0
    IL_0b14:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b19:  ldc.i4.4
    IL_0b1a:  ldc.i4.2
    IL_0b1b:  call       instance [System.Memory]System.Buffers.ReadOnlySequence`1<!0> [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::Slice(int32,
                                                                                                                                                      int32)
    IL_0b20:  stloc.s    V_41
    IL_0b22:  ldloca.s   V_41
    IL_0b24:  call       instance bool [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::get_IsSingleSegment()
    IL_0b29:  box        [System.Runtime]System.Boolean
    IL_0b2e:  stelem.ref
    IL_0b2f:  dup
    IL_0b30:  ldc.i4.3
    IL_0b31:  ldloc.0
    IL_0b32:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b37:  ldloc.0
    IL_0b38:  ldflda     [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b3d:  ldc.i4.s   10
    IL_0b3f:  call       [System.Runtime]System.Nullable`1<[System.Memory]System.SequencePosition> [System.Memory]System.Buffers.BuffersExtensions::PositionOf<uint8>([System.Memory]System.Buffers.ReadOnlySequence`1<!!0>&,
                                                                                                                                                                      !!0)
    IL_0b44:  stloc.s    V_42
    IL_0b46:  ldloca.s   V_42
    IL_0b48:  call       instance !0 [System.Runtime]System.Nullable`1<[System.Memory]System.SequencePosition>::get_Value()
    IL_0b4d:  call       instance int64 [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>::GetOffset([System.Memory]System.SequencePosition)
    IL_0b52:  box        [System.Runtime]System.Int64
    IL_0b57:  stelem.ref
    IL_0b58:  dup
    IL_0b59:  ldc.i4.4
    IL_0b5a:  ldloc.0
    IL_0b5b:  ldfld      [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b60:  box        [System.Memory]System.Buffers.ReadOnlySequence`1<uint8>
    IL_0b65:  stelem.ref
    IL_0b66:  dup
    IL_0b67:  ldc.i4.5
    IL_0b68:  ldloc.0
    IL_0b69:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__6'()
    IL_0b6f:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0b74:  call       object Program::'<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object>)
    IL_0b79:  stelem.ref
    IL_0b7a:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0b7f:  ldloca.s   V_10
    IL_0b81:  ldloc.0
    IL_0b82:  ldfld      [System.Memory]System.Buffers.ReadOnlySequence`1<uint8> Program/'<>c__DisplayClass0_0'::sequence
    IL_0b87:  call       instance void [System.Memory]System.Buffers.SequenceReader`1<uint8>::.ctor([System.Memory]System.Buffers.ReadOnlySequence`1<!0>)
    IL_0b8c:  ldc.i4.4
    IL_0b8d:  newarr     [System.Runtime]System.Object
    IL_0b92:  dup
    IL_0b93:  ldc.i4.0
    IL_0b94:  ldloca.s   V_10
    IL_0b96:  ldloca.s   V_11
    IL_0b98:  ldc.i4.s   32
    IL_0b9a:  ldc.i4.1
    IL_0b9b:  call       instance bool [System.Memory]System.Buffers.SequenceReader`1<uint8>::TryReadTo([System.Runtime]System.ReadOnlySpan`1<!0>&,
                                                                                                        !0,
                                                                                                        bool)
    IL_0ba0:  box        [System.Runtime]System.Boolean
    IL_0ba5:  stelem.ref
    IL_0ba6:  dup
    IL_0ba7:  ldc.i4.1
    IL_0ba8:  ldloca.s   V_11
    IL_0baa:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<uint8>::get_Length()
    IL_0baf:  box        [System.Runtime]System.Int32
    IL_0bb4:  stelem.ref
    IL_0bb5:  dup
    IL_0bb6:  ldc.i4.2
    IL_0bb7:  ldloca.s   V_10
    IL_0bb9:  ldloca.s   V_12
    IL_0bbb:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'426520180EE94EF36224225E32706BC9F2BE242ACF51BB23D69FEA7E6D92A20A'
    IL_0bc0:  ldc.i4.2
    IL_0bc1:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0bc6:  ldc.i4.1
    IL_0bc7:  call       instance bool [System.Memory]System.Buffers.SequenceReader`1<uint8>::TryReadTo([System.Memory]System.Buffers.ReadOnlySequence`1<!0>&,
                                                                                                        [System.Runtime]System.ReadOnlySpan`1<!0>,
                                                                                                        bool)
    IL_0bcc:  box        [System.Runtime]System.Boolean
    IL_0bd1:  stelem.ref
    IL_0bd2:  dup
    IL_0bd3:  ldc.i4.3
    IL_0bd4:  ldloca.s   V_12
    IL_0bd6:  call       !!0[] [System.Memory]System.Buffers.BuffersExtensions::ToArray<uint8>([System.Memory]System.Buffers.ReadOnlySequence`1<!!0>&)
    IL_0bdb:  ldlen
    IL_0bdc:  conv.i4
    IL_0bdd:  box        [System.Runtime]System.Int32
    IL_0be2:  stelem.ref
    IL_0be3:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0be8:  ldc.i4.7
    IL_0be9:  newarr     [System.Runtime]System.Object
    IL_0bee:  dup
    IL_0bef:  ldc.i4.0
    IL_0bf0:  ldloca.s   V_10
    IL_0bf2:  ldloca.s   V_13
    IL_0bf4:  call       bool [System.Memory]System.Buffers.SequenceReaderExtensions::TryReadBigEndian([System.Memory]System.Buffers.SequenceReader`1<uint8>&,
                                                                                                       int16&)
    IL_0bf9:  box        [System.Runtime]System.Boolean
    IL_0bfe:  stelem.ref
    IL_0bff:  dup
    IL_0c00:  ldc.i4.1
    IL_0c01:  ldloc.s    V_13
    IL_0c03:  box        [System.Runtime]System.Int16
    IL_0c08:  stelem.ref
    IL_0c09:  dup
    IL_0c0a:  ldc.i4.2
    IL_0c0b:  ldloca.s   V_10
    IL_0c0d:  call       instance int64 [System.Memory]System.Buffers.SequenceReader`1<uint8>::get_Consumed()
    IL_0c12:  box        [System.Runtime]System.Int64
    IL_0c17:  stelem.ref
    IL_0c18:  dup
    IL_0c19:  ldc.i4.3
    IL_0c1a:  ldloca.s   V_10
    IL_0c1c:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '<PrivateImplementationDetails>'::'6DD31F94D0F794E32660D36D7CF8C8AF400D50FB2E23146DCAE0B0890447155C'
    IL_0c21:  ldc.i4.2
    IL_0c22:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0c27:  ldc.i4.1
    IL_0c28:  call       instance bool [System.Memory]System.Buffers.SequenceReader`1<uint8>::IsNext([System.Runtime]System.ReadOnlySpan`1<!0>,
                                                                                                     bool)
    IL_0c2d:  box        [System.Runtime]System.Boolean
    IL_0c32:  stelem.ref
    IL_0c33:  dup
    IL_0c34:  ldc.i4.4
    IL_0c35:  ldloca.s   V_10
    IL_0c37:  call       instance int64 [System.Memory]System.Buffers.SequenceReader`1<uint8>::get_Remaining()
    IL_0c3c:  box        [System.Runtime]System.Int64
    IL_0c41:  stelem.ref
    IL_0c42:  dup
    IL_0c43:  ldc.i4.5
    IL_0c44:  ldloca.s   V_10
    IL_0c46:  ldloca.s   V_18
    IL_0c48:  call       bool [System.Memory]System.Buffers.SequenceReaderExtensions::TryReadBigEndian([System.Memory]System.Buffers.SequenceReader`1<uint8>&,
                                                                                                       int32&)
    IL_0c4d:  box        [System.Runtime]System.Boolean
    IL_0c52:  stelem.ref
    IL_0c53:  dup
    IL_0c54:  ldc.i4.6
    IL_0c55:  ldloca.s   V_10
    IL_0c57:  call       instance bool [System.Memory]System.Buffers.SequenceReader`1<uint8>::get_End()
    IL_0c5c:  box        [System.Runtime]System.Boolean
    IL_0c61:  stelem.ref
    IL_0c62:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0c67:  ret
  } // end of method Program::'<Main>$'

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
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
    IL_0010:  ret
  } // end of method Program::'<<Main>$>g__Show|0_7'

  .method assembly hidebysig static object 
          '<<Main>$>g__Try|0_8'([System.Runtime]System.Func`1<object> compute) cil managed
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
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  call       [System.Runtime]System.ReadOnlyMemory`1<!0> [System.Runtime]System.ReadOnlyMemory`1<uint8>::op_Implicit(!0[])
    IL_000d:  call       instance void [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::set_Memory([System.Runtime]System.ReadOnlyMemory`1<!0>)
    IL_0012:  ret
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
    IL_0023:  dup
    IL_0024:  stloc.0
    IL_0025:  call       instance void [System.Memory]System.Buffers.ReadOnlySequenceSegment`1<uint8>::set_Next([System.Memory]System.Buffers.ReadOnlySequenceSegment`1<!0>)
    IL_002a:  ldloc.0
    IL_002b:  castclass  Chunk
    IL_0030:  ret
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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '426520180EE94EF36224225E32706BC9F2BE242ACF51BB23D69FEA7E6D92A20A' at I_00005138
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '618F6F1D6A74C656418DBA6AB7DCF59F635022311C1726A3A4E68B8A2F9EC42A' at I_00005140
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=3' '6DD31F94D0F794E32660D36D7CF8C8AF400D50FB2E23146DCAE0B0890447155C' at I_00005148
  .field static assembly initonly int64 '7C51F79BEF8A77B43D9B3C1A1407B2C9CF691A490891342FE006C0D70B457C84' at I_00005150
  .field static assembly initonly int32 '8CE658DDD65DC47819E72BD5EAAE0508E5025C299A92212AB00CA0C01B8E5A19' at I_00005158
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '8CF55C5C4856286BFEBEEDEF3662D2F69FFCB06995EA7B996EA99F8C5C4EFE47' at I_00005160
  .field static assembly initonly int16 A12871FEE210FB8619291EAEA194581CBD2531E4B23759D225F6806923F63222 at I_00005168
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=9' BEFA14AA14767D338625B9FBA134B2C5FA6592F46A984C14C25E8588ABF8B64D at I_00005170
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=10' E9207265C08D91F3E6572060A6A023EFD2E725F4AFDA848F75F6B567FE870DBA at I_00005180
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' EC5E3B29CA571E5BBC2DA899D207A4D46ABA9479A02C9208A2E6588D89AC3698 at I_00005190
  .field static assembly initonly int32 F0F546AD494B524C0EDB7B314BC706B8C49EAE8009034D416E68F89C47DCCF65 at I_00005198
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=6' F3AEFE62965A91903610F0E23CC8A69D5B87CEA6D28E75489B0D2CA02ED7993C at I_000051A0
  .field static assembly initonly int16 F566CC6FCCC657365C0197ACCF3A7D6F80F85209FF666FF774F4DCBC524AA842 at I_000051A8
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

.data cil I_00005138 = bytearray (
                 0D 0A 00) 
.data cil I_0000513B = int8[5]
.data cil I_00005140 = bytearray (
                 47 45 54 20 2F 61 00)                            // GET /a.
.data cil I_00005147 = int8[1]
.data cil I_00005148 = bytearray (
                 72 65 00)                                        // re.
.data cil I_0000514B = int8[5]
.data cil I_00005150 = bytearray (
                 0A 00 01 72 65 73 74 00)                         // ...rest.
.data cil I_00005158 = bytearray (
                 72 61 77 00)                                     // raw.
.data cil I_0000515C = int8[4]
.data cil I_00005160 = bytearray (
                 C3 A9 F0 9F 98 80 00) 
.data cil I_00005167 = int8[1]
.data cil I_00005168 = bytearray (
                 01 02) 
.data cil I_0000516A = int8[6]
.data cil I_00005170 = bytearray (
                 61 47 56 73 62 2A 38 3D 00)                      // aGVsb*8=.
.data cil I_00005179 = int8[7]
.data cil I_00005180 = bytearray (
                 61 47 56 73 20 62 47 38 3D 00)                   // aGVs bG8=.
.data cil I_0000518A = int8[6]
.data cil I_00005190 = bytearray (
                 20 61 20 62 0A 00)                               //  a b..
.data cil I_00005196 = int8[2]
.data cil I_00005198 = bytearray (
                 47 45 54 00)                                     // GET.
.data cil I_0000519C = int8[4]
.data cil I_000051A0 = bytearray (
                 68 65 6C 6C 6F 00)                               // hello.
.data cil I_000051A6 = int8[2]
.data cil I_000051A8 = bytearray (
                 0D 00) 
