// Generated from marshal-fields.cs. Do not edit.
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly 'marshal-fields'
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
.module 'marshal-fields.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private sequential ansi sealed beforefieldinit Stamp
       extends [System.Runtime]System.ValueType
{
  .field public [System.Runtime]System.DateTime Value
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldflda     [System.Runtime]System.DateTime Stamp::Value
    IL_0006:  ldstr      "O"
    IL_000b:  call       instance string [System.Runtime]System.DateTime::ToString(string)
    IL_0010:  ret
  } // end of method Stamp::ToString

} // end of class Stamp

.class private sequential ansi sealed beforefieldinit Money
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( currency) [System.Runtime]System.Decimal Value
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .maxstack  3
    .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  ldc.i4.0
    IL_0003:  ldc.i4.1
    IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0009:  ldloca.s   V_0
    IL_000b:  ldarg.0
    IL_000c:  ldfld      [System.Runtime]System.Decimal Money::Value
    IL_0011:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Decimal>(!!0)
    IL_0016:  ldloca.s   V_0
    IL_0018:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_001d:  ret
  } // end of method Money::ToString

} // end of class Money

.class private sequential ansi sealed beforefieldinit Text
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( fixed sysstring [4]) string Value
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Text::Value
    IL_0006:  ret
  } // end of method Text::ToString

} // end of class Text

.class private sequential ansi sealed beforefieldinit Letters
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( fixed array [4]) char[] Value
  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      char[] Letters::Value
    IL_0006:  newobj     instance void [System.Runtime]System.String::.ctor(char[])
    IL_000b:  ret
  } // end of method Letters::ToString

} // end of class Letters

.class private sequential ansi sealed beforefieldinit Flags
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( fixed array [2] unsigned int8) bool[] Value
} // end of class Flags

.class private sequential ansi sealed beforefieldinit Numbers
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( fixed array [2] unsigned int8) int32[] Value
} // end of class Numbers

.class private sequential ansi sealed beforefieldinit Three
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 03 00 00 00 00 00 ) 
  .field public bool Value
} // end of class Three

.class private sequential ansi sealed beforefieldinit Optional
       extends [System.Runtime]System.ValueType
{
  .field public [System.Runtime]System.Nullable`1<int32> Value
} // end of class Optional

.class private sequential ansi sealed beforefieldinit Callback
       extends [System.Runtime]System.ValueType
{
  .field public [System.Runtime]System.Action Value
} // end of class Callback

.class private sequential ansi sealed beforefieldinit WideBool
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( int32) bool Value
} // end of class WideBool

.class private sequential ansi sealed beforefieldinit Anything
       extends [System.Runtime]System.ValueType
{
  .field public object Value
} // end of class Anything

.class private sequential ansi sealed beforefieldinit Nested
       extends [System.Runtime]System.ValueType
{
  .field public class Anything Value
} // end of class Nested

.class private sequential ansi sealed beforefieldinit Tuple
       extends [System.Runtime]System.ValueType
{
  .field public [System.Runtime]System.ValueTuple`2<int32,int32> Value
} // end of class Tuple

.class private sequential ansi sealed beforefieldinit Loose
       extends [System.Runtime]System.ValueType
{
  .field public int32[] Value
} // end of class Loose

.class private sequential ansi sealed beforefieldinit Empty
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( fixed sysstring [0]) string Value
} // end of class Empty

.class private sequential ansi beforefieldinit Parent
       extends [System.Runtime]System.Object
{
  .field public int32 A
  .field public uint8 B
  .field private uint8 _hidden
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  stfld      int32 Parent::A
    IL_0007:  ldarg.0
    IL_0008:  ldc.i4.2
    IL_0009:  stfld      uint8 Parent::B
    IL_000e:  ldarg.0
    IL_000f:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0014:  ret
  } // end of method Parent::.ctor

} // end of class Parent

.class private sequential ansi beforefieldinit Child
       extends Parent
{
  .field public uint8 A
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.3
    IL_0002:  stfld      uint8 Child::A
    IL_0007:  ldarg.0
    IL_0008:  call       instance void Parent::.ctor()
    IL_000d:  ret
  } // end of method Child::.ctor

} // end of class Child

.class private explicit ansi beforefieldinit Placed
       extends [System.Runtime]System.Object
{
  .field [12] public int64 A
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.4
    IL_0002:  conv.i8
    IL_0003:  stfld      int64 Placed::A
    IL_0008:  ldarg.0
    IL_0009:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000e:  ret
  } // end of method Placed::.ctor

} // end of class Placed

.class private explicit ansi beforefieldinit PlacedChild
       extends Placed
{
  .field [4] public int32 B
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.5
    IL_0002:  stfld      int32 PlacedChild::B
    IL_0007:  ldarg.0
    IL_0008:  call       instance void Placed::.ctor()
    IL_000d:  ret
  } // end of method PlacedChild::.ctor

} // end of class PlacedChild

.class private explicit ansi beforefieldinit ConvertedChild
       extends Placed
{
  .field [4] public bool B
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  stfld      bool ConvertedChild::B
    IL_0007:  ldarg.0
    IL_0008:  call       instance void Placed::.ctor()
    IL_000d:  ret
  } // end of method ConvertedChild::.ctor

} // end of class ConvertedChild

.class private sequential ansi beforefieldinit Endless
       extends [System.Runtime]System.Object
{
  .field public class Endless Next
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Endless::.ctor

} // end of class Endless

.class private sequential ansi sealed beforefieldinit Holder
       extends [System.Runtime]System.ValueType
{
  .field public class Parent Value
} // end of class Holder

.class private sequential ansi sealed beforefieldinit Announced
       extends [System.Runtime]System.ValueType
{
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  stfld      int32 Announced::Value
    IL_0007:  ldstr      "constructed"
    IL_000c:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0011:  ret
  } // end of method Announced::.ctor

} // end of class Announced

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_2'
    .field public static [System.Runtime]System.Func`1<object> '<>9__5_3'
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
            '<Main>b__5_0'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<[System.Runtime]System.DateTime>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__5_0'

    .method assembly hidebysig instance object 
            '<Main>b__5_1'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<class Endless>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__5_1'

    .method assembly hidebysig instance object 
            '<Main>b__5_2'() cil managed
    {
      .maxstack  4
      .locals init (native int V_0)
      IL_0000:  ldc.i4.5
      IL_0001:  newarr     [System.Runtime]System.String
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldstr      "A"
      IL_000d:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::OffsetOf<class Child>(string)
      IL_0012:  stloc.0
      IL_0013:  ldloca.s   V_0
      IL_0015:  call       instance string [System.Runtime]System.IntPtr::ToString()
      IL_001a:  stelem.ref
      IL_001b:  dup
      IL_001c:  ldc.i4.1
      IL_001d:  ldstr      " "
      IL_0022:  stelem.ref
      IL_0023:  dup
      IL_0024:  ldc.i4.2
      IL_0025:  ldstr      "B"
      IL_002a:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::OffsetOf<class Child>(string)
      IL_002f:  stloc.0
      IL_0030:  ldloca.s   V_0
      IL_0032:  call       instance string [System.Runtime]System.IntPtr::ToString()
      IL_0037:  stelem.ref
      IL_0038:  dup
      IL_0039:  ldc.i4.3
      IL_003a:  ldstr      " "
      IL_003f:  stelem.ref
      IL_0040:  dup
      IL_0041:  ldc.i4.4
      IL_0042:  ldstr      "B"
      IL_0047:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::OffsetOf<class PlacedChild>(string)
      IL_004c:  stloc.0
      IL_004d:  ldloca.s   V_0
      IL_004f:  call       instance string [System.Runtime]System.IntPtr::ToString()
      IL_0054:  stelem.ref
      IL_0055:  call       string [System.Runtime]System.String::Concat(string[])
      IL_005a:  ret
    } // end of method '<>c'::'<Main>b__5_2'

    .method assembly hidebysig instance object 
            '<Main>b__5_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldstr      "_hidden"
      IL_0005:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::OffsetOf<class Child>(string)
      IL_000a:  box        [System.Runtime]System.IntPtr
      IL_000f:  ret
    } // end of method '<>c'::'<Main>b__5_3'

  } // end of class '<>c'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c__4`1'<.ctor T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c__4`1'<!T> '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__4_0'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void class Program/'<>c__4`1'<!T>::.ctor()
      IL_0005:  stsfld     class Program/'<>c__4`1'<!0> class Program/'<>c__4`1'<!T>::'<>9'
      IL_000a:  ret
    } // end of method '<>c__4`1'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__4`1'::.ctor

    .method assembly hidebysig instance object 
            '<Refuse>b__4_0'() cil managed
    {
      .maxstack  8
      IL_0000:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<!T>()
      IL_0005:  box        [System.Runtime]System.Int32
      IL_000a:  ret
    } // end of method '<>c__4`1'::'<Refuse>b__4_0'

  } // end of class '<>c__4`1'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public object 'value'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0'::.ctor

    .method assembly hidebysig instance object 
            '<Write>b__0'() cil managed
    {
      .maxstack  3
      IL_0000:  ldsfld     uint8* Program::Block
      IL_0005:  ldc.i4     0x80
      IL_000a:  conv.i
      IL_000b:  ldc.i4     0xcc
      IL_0010:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Fill(void*,
                                                                                                                  native uint,
                                                                                                                  uint8)
      IL_0015:  ldarg.0
      IL_0016:  ldfld      object Program/'<>c__DisplayClass2_0'::'value'
      IL_001b:  ldsfld     uint8* Program::Block
      IL_0020:  ldc.i4.0
      IL_0021:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr(object,
                                                                                                                       native int,
                                                                                                                       bool)
      IL_0026:  ldsfld     uint8* Program::Block
      IL_002b:  ldarg.0
      IL_002c:  ldfld      object Program/'<>c__DisplayClass2_0'::'value'
      IL_0031:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf(object)
      IL_0036:  ldc.i4.1
      IL_0037:  add
      IL_0038:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                             int32)
      IL_003d:  call       string [System.Runtime]System.Convert::ToHexString([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0042:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Write>b__0'

  } // end of class '<>c__DisplayClass2_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass3_0`1'<T>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint8[] bytes
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass3_0`1'::.ctor

    .method assembly hidebysig instance object 
            '<Read>b__0'() cil managed
    {
      .maxstack  3
      .locals init (!T V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      uint8[] class Program/'<>c__DisplayClass3_0`1'<!T>::bytes
      IL_0006:  ldsfld     uint8* Program::Block
      IL_000b:  ldc.i4     0x80
      IL_0010:  newobj     instance void [System.Runtime]System.Span`1<uint8>::.ctor(void*,
                                                                                     int32)
      IL_0015:  call       void [System.Memory]System.MemoryExtensions::CopyTo<uint8>(!!0[],
                                                                                      [System.Runtime]System.Span`1<!!0>)
      IL_001a:  ldsfld     uint8* Program::Block
      IL_001f:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<!T>(native int)
      IL_0024:  stloc.0
      IL_0025:  ldloca.s   V_0
      IL_0027:  constrained. !T
      IL_002d:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0032:  ldc.i4.0
      IL_0033:  ldc.i4.s   48
      IL_0035:  callvirt   instance string [System.Runtime]System.String::Replace(char,
                                                                                  char)
      IL_003a:  ret
    } // end of method '<>c__DisplayClass3_0`1'::'<Read>b__0'

  } // end of class '<>c__DisplayClass3_0`1'

  .field private static initonly uint8* Block
  .method private hidebysig static void  Show([System.Runtime]System.Func`1<object> action) cil managed
  {
    .maxstack  3
    .locals init ([System.Runtime]System.Exception V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0006:  call       void [System.Console]System.Console::WriteLine(object)
      IL_000b:  leave.s    IL_0030

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000d:  stloc.0
      IL_000e:  ldloc.0
      IL_000f:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0014:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0019:  ldstr      ": "
      IL_001e:  ldloc.0
      IL_001f:  callvirt   instance string [System.Runtime]System.Exception::get_Message()
      IL_0024:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_0029:  call       void [System.Console]System.Console::WriteLine(string)
      IL_002e:  leave.s    IL_0030

    }  // end handler
    IL_0030:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Write(object 'value') cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass2_0'::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.0
    IL_0007:  stfld      object Program/'<>c__DisplayClass2_0'::'value'
    IL_000c:  ldftn      instance object Program/'<>c__DisplayClass2_0'::'<Write>b__0'()
    IL_0012:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0017:  call       void Program::Show([System.Runtime]System.Func`1<object>)
    IL_001c:  ret
  } // end of method Program::Write

  .method private hidebysig static void  Read<T>(uint8[] bytes) cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void class Program/'<>c__DisplayClass3_0`1'<!!T>::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.0
    IL_0007:  stfld      uint8[] class Program/'<>c__DisplayClass3_0`1'<!!T>::bytes
    IL_000c:  ldftn      instance object class Program/'<>c__DisplayClass3_0`1'<!!T>::'<Read>b__0'()
    IL_0012:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0017:  call       void Program::Show([System.Runtime]System.Func`1<object>)
    IL_001c:  ret
  } // end of method Program::Read

  .method private hidebysig static void  Refuse<.ctor T>() cil managed
  {
    .maxstack  8
    IL_0000:  ldsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__4`1'<!!T>::'<>9__4_0'
    IL_0005:  dup
    IL_0006:  brtrue.s   IL_001f

    IL_0008:  pop
    IL_0009:  ldsfld     class Program/'<>c__4`1'<!0> class Program/'<>c__4`1'<!!T>::'<>9'
    IL_000e:  ldftn      instance object class Program/'<>c__4`1'<!!T>::'<Refuse>b__4_0'()
    IL_0014:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0019:  dup
    IL_001a:  stsfld     [System.Runtime]System.Func`1<object> class Program/'<>c__4`1'<!!T>::'<>9__4_0'
    IL_001f:  call       void Program::Show([System.Runtime]System.Func`1<object>)
    IL_0024:  call       !!0 [System.Runtime]System.Activator::CreateInstance<!!0>()
    IL_0029:  box        !!T
    IL_002e:  call       void Program::Write(object)
    IL_0033:  ret
  } // end of method Program::Refuse

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  9
    .locals init (class Three V_0,
             [System.Runtime]System.DateTime[] V_1,
             int32 V_2,
             [System.Runtime]System.DateTime V_3,
             class Stamp V_4,
             float64[] V_5,
             [System.Runtime]System.Decimal[] V_6,
             [System.Runtime]System.Decimal V_7,
             class Money V_8,
             int64[] V_9,
             string[] V_10,
             string V_11,
             class Text V_12,
             class Letters V_13,
             [System.Runtime]System.ReadOnlySpan`1<uint8> V_14,
             class Flags V_15,
             class Numbers V_16,
             class Optional V_17,
             class Callback V_18,
             class Holder V_19)
    IL_0000:  ldc.i4.5
    IL_0001:  newarr     [System.Runtime]System.DateTime
    IL_0006:  dup
    IL_0007:  ldc.i4.1
    IL_0008:  ldc.i4.s   99
    IL_000a:  ldc.i4.s   12
    IL_000c:  ldc.i4.s   31
    IL_000e:  newobj     instance void [System.Runtime]System.DateTime::.ctor(int32,
                                                                              int32,
                                                                              int32)
    IL_0013:  stelem     [System.Runtime]System.DateTime
    IL_0018:  dup
    IL_0019:  ldc.i4.2
    IL_001a:  ldc.i4.s   100
    IL_001c:  ldc.i4.1
    IL_001d:  ldc.i4.1
    IL_001e:  newobj     instance void [System.Runtime]System.DateTime::.ctor(int32,
                                                                              int32,
                                                                              int32)
    IL_0023:  stelem     [System.Runtime]System.DateTime
    IL_0028:  dup
    IL_0029:  ldc.i4.3
    IL_002a:  ldc.i4     0x76b
    IL_002f:  ldc.i4.s   12
    IL_0031:  ldc.i4.s   29
    IL_0033:  ldc.i4.6
    IL_0034:  ldc.i4.0
    IL_0035:  ldc.i4.0
    IL_0036:  newobj     instance void [System.Runtime]System.DateTime::.ctor(int32,
                                                                              int32,
                                                                              int32,
                                                                              int32,
                                                                              int32,
                                                                              int32)
    IL_003b:  stelem     [System.Runtime]System.DateTime
    IL_0040:  dup
    IL_0041:  ldc.i4.4
    IL_0042:  ldsfld     [System.Runtime]System.DateTime [System.Runtime]System.DateTime::MaxValue
    IL_0047:  stelem     [System.Runtime]System.DateTime
    IL_004c:  stloc.1
    IL_004d:  ldc.i4.0
    IL_004e:  stloc.2
    IL_004f:  br.s       IL_0079

    IL_0051:  ldloc.1
    IL_0052:  ldloc.2
    IL_0053:  ldelem     [System.Runtime]System.DateTime
    IL_0058:  stloc.3
    IL_0059:  ldloca.s   V_4
    IL_005b:  initobj    Stamp
    IL_0061:  ldloca.s   V_4
    IL_0063:  ldloc.3
    IL_0064:  stfld      [System.Runtime]System.DateTime Stamp::Value
    IL_0069:  ldloc.s    V_4
    IL_006b:  box        Stamp
    IL_0070:  call       void Program::Write(object)
    IL_0075:  ldloc.2
    IL_0076:  ldc.i4.1
    IL_0077:  add
    IL_0078:  stloc.2
    IL_0079:  ldloc.2
    IL_007a:  ldloc.1
    IL_007b:  ldlen
    IL_007c:  conv.i4
    IL_007d:  blt.s      IL_0051

    IL_007f:  ldc.i4.7
    IL_0080:  newarr     [System.Runtime]System.Double
    IL_0085:  dup
    IL_0086:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=56' '<PrivateImplementationDetails>'::C39D2019DEBC333FCA387C8F8FCDAF96AE7D16D9204F6C01FC7ED4B222DFF52F
    IL_008b:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0090:  stloc.s    V_5
    IL_0092:  ldc.i4.0
    IL_0093:  stloc.2
    IL_0094:  br.s       IL_00a8

    IL_0096:  ldloc.s    V_5
    IL_0098:  ldloc.2
    IL_0099:  ldelem.r8
    IL_009a:  call       uint8[] [System.Runtime]System.BitConverter::GetBytes(float64)
    IL_009f:  call       void Program::Read<class Stamp>(uint8[])
    IL_00a4:  ldloc.2
    IL_00a5:  ldc.i4.1
    IL_00a6:  add
    IL_00a7:  stloc.2
    IL_00a8:  ldloc.2
    IL_00a9:  ldloc.s    V_5
    IL_00ab:  ldlen
    IL_00ac:  conv.i4
    IL_00ad:  blt.s      IL_0096

    IL_00af:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_0'
    IL_00b4:  dup
    IL_00b5:  brtrue.s   IL_00ce

    IL_00b7:  pop
    IL_00b8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00bd:  ldftn      instance object Program/'<>c'::'<Main>b__5_0'()
    IL_00c3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_00c8:  dup
    IL_00c9:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_0'
    IL_00ce:  call       void Program::Show([System.Runtime]System.Func`1<object>)
    IL_00d3:  ldc.i4.4
    IL_00d4:  newarr     [System.Runtime]System.Decimal
    IL_00d9:  dup
    IL_00da:  ldc.i4.0
    IL_00db:  ldc.i4.5
    IL_00dc:  ldc.i4.0
    IL_00dd:  ldc.i4.0
    IL_00de:  ldc.i4.0
    IL_00df:  ldc.i4.5
    IL_00e0:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_00e5:  stelem     [System.Runtime]System.Decimal
    IL_00ea:  dup
    IL_00eb:  ldc.i4.1
    IL_00ec:  ldc.i4.s   15
    IL_00ee:  ldc.i4.0
    IL_00ef:  ldc.i4.0
    IL_00f0:  ldc.i4.0
    IL_00f1:  ldc.i4.5
    IL_00f2:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_00f7:  stelem     [System.Runtime]System.Decimal
    IL_00fc:  dup
    IL_00fd:  ldc.i4.2
    IL_00fe:  ldc.i4.s   15
    IL_0100:  ldc.i4.0
    IL_0101:  ldc.i4.0
    IL_0102:  ldc.i4.1
    IL_0103:  ldc.i4.1
    IL_0104:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_0109:  stelem     [System.Runtime]System.Decimal
    IL_010e:  dup
    IL_010f:  ldc.i4.3
    IL_0110:  ldc.i4.0
    IL_0111:  ldc.i4     0x80000000
    IL_0116:  ldc.i4.0
    IL_0117:  ldc.i4.0
    IL_0118:  ldc.i4.4
    IL_0119:  newobj     instance void [System.Runtime]System.Decimal::.ctor(int32,
                                                                             int32,
                                                                             int32,
                                                                             bool,
                                                                             uint8)
    IL_011e:  stelem     [System.Runtime]System.Decimal
    IL_0123:  stloc.s    V_6
    IL_0125:  ldc.i4.0
    IL_0126:  stloc.2
    IL_0127:  br.s       IL_0154

    IL_0129:  ldloc.s    V_6
    IL_012b:  ldloc.2
    IL_012c:  ldelem     [System.Runtime]System.Decimal
    IL_0131:  stloc.s    V_7
    IL_0133:  ldloca.s   V_8
    IL_0135:  initobj    Money
    IL_013b:  ldloca.s   V_8
    IL_013d:  ldloc.s    V_7
    IL_013f:  stfld      [System.Runtime]System.Decimal Money::Value
    IL_0144:  ldloc.s    V_8
    IL_0146:  box        Money
    IL_014b:  call       void Program::Write(object)
    IL_0150:  ldloc.2
    IL_0151:  ldc.i4.1
    IL_0152:  add
    IL_0153:  stloc.2
    IL_0154:  ldloc.2
    IL_0155:  ldloc.s    V_6
    IL_0157:  ldlen
    IL_0158:  conv.i4
    IL_0159:  blt.s      IL_0129

    IL_015b:  ldc.i4.3
    IL_015c:  newarr     [System.Runtime]System.Int64
    IL_0161:  dup
    IL_0162:  ldc.i4.1
    IL_0163:  ldc.i4     0x3a98
    IL_0168:  conv.i8
    IL_0169:  stelem.i8
    IL_016a:  dup
    IL_016b:  ldc.i4.2
    IL_016c:  ldc.i8     0x8000000000000000
    IL_0175:  stelem.i8
    IL_0176:  stloc.s    V_9
    IL_0178:  ldc.i4.0
    IL_0179:  stloc.2
    IL_017a:  br.s       IL_018e

    IL_017c:  ldloc.s    V_9
    IL_017e:  ldloc.2
    IL_017f:  ldelem.i8
    IL_0180:  call       uint8[] [System.Runtime]System.BitConverter::GetBytes(int64)
    IL_0185:  call       void Program::Read<class Money>(uint8[])
    IL_018a:  ldloc.2
    IL_018b:  ldc.i4.1
    IL_018c:  add
    IL_018d:  stloc.2
    IL_018e:  ldloc.2
    IL_018f:  ldloc.s    V_9
    IL_0191:  ldlen
    IL_0192:  conv.i4
    IL_0193:  blt.s      IL_017c

    IL_0195:  ldc.i4.4
    IL_0196:  newarr     [System.Runtime]System.String
    IL_019b:  dup
    IL_019c:  ldc.i4.1
    IL_019d:  ldstr      "abcdef"
    IL_01a2:  stelem.ref
    IL_01a3:  dup
    IL_01a4:  ldc.i4.2
    IL_01a5:  ldstr      bytearray (E9 00 E9 00 ) 
    IL_01aa:  stelem.ref
    IL_01ab:  dup
    IL_01ac:  ldc.i4.3
    IL_01ad:  ldstr      bytearray (61 00 62 00 3D D8 00 DE )                         // a.b.=...
    IL_01b2:  stelem.ref
    IL_01b3:  stloc.s    V_10
    IL_01b5:  ldc.i4.0
    IL_01b6:  stloc.2
    IL_01b7:  br.s       IL_0209

    IL_01b9:  ldloc.s    V_10
    IL_01bb:  ldloc.2
    IL_01bc:  ldelem.ref
    IL_01bd:  stloc.s    V_11
    IL_01bf:  ldloca.s   V_12
    IL_01c1:  initobj    Text
    IL_01c7:  ldloca.s   V_12
    IL_01c9:  ldloc.s    V_11
    IL_01cb:  stfld      string Text::Value
    IL_01d0:  ldloc.s    V_12
    IL_01d2:  box        Text
    IL_01d7:  call       void Program::Write(object)
    IL_01dc:  ldloca.s   V_13
    IL_01de:  initobj    Letters
    IL_01e4:  ldloca.s   V_13
    IL_01e6:  ldloc.s    V_11
    IL_01e8:  brtrue.s   IL_01ed

    IL_01ea:  ldnull
    IL_01eb:  br.s       IL_01f4

    IL_01ed:  ldloc.s    V_11
    IL_01ef:  call       instance char[] [System.Runtime]System.String::ToCharArray()
    IL_01f4:  stfld      char[] Letters::Value
    IL_01f9:  ldloc.s    V_13
    IL_01fb:  box        Letters
    IL_0200:  call       void Program::Write(object)
    IL_0205:  ldloc.2
    IL_0206:  ldc.i4.1
    IL_0207:  add
    IL_0208:  stloc.2
    IL_0209:  ldloc.2
    IL_020a:  ldloc.s    V_10
    IL_020c:  ldlen
    IL_020d:  conv.i4
    IL_020e:  blt.s      IL_01b9

    IL_0210:  ldsflda    class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '<PrivateImplementationDetails>'::'483351350B0B42524F47C934EDE13459C9A913EEE977E7E817C74024308782E7'
    IL_0215:  ldc.i4.6
    IL_0216:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_021b:  stloc.s    V_14
    IL_021d:  ldloca.s   V_14
    IL_021f:  call       instance !0[] [System.Runtime]System.ReadOnlySpan`1<uint8>::ToArray()
    IL_0224:  call       void Program::Read<class Text>(uint8[])
    IL_0229:  ldc.i4.4
    IL_022a:  newarr     [System.Runtime]System.Byte
    IL_022f:  dup
    IL_0230:  ldtoken    field int32 '<PrivateImplementationDetails>'::B36F236D1A92638C390BB02477494E7F4037AC3497D4D627B2727A9CD5407499
    IL_0235:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_023a:  call       void Program::Read<class Letters>(uint8[])
    IL_023f:  ldloca.s   V_0
    IL_0241:  initobj    Three
    IL_0247:  ldloca.s   V_0
    IL_0249:  ldc.i4.2
    IL_024a:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Three,bool>(!!0&,
                                                                                                        int32)
    IL_024f:  ldc.i4.1
    IL_0250:  stind.i1
    IL_0251:  ldloc.0
    IL_0252:  box        Three
    IL_0257:  call       void Program::Write(object)
    IL_025c:  ldloca.s   V_15
    IL_025e:  initobj    Flags
    IL_0264:  ldloca.s   V_15
    IL_0266:  ldc.i4.2
    IL_0267:  newarr     [System.Runtime]System.Boolean
    IL_026c:  dup
    IL_026d:  ldc.i4.0
    IL_026e:  ldc.i4.1
    IL_026f:  stelem.i1
    IL_0270:  stfld      bool[] Flags::Value
    IL_0275:  ldloc.s    V_15
    IL_0277:  box        Flags
    IL_027c:  call       void Program::Write(object)
    IL_0281:  ldloca.s   V_16
    IL_0283:  initobj    Numbers
    IL_0289:  ldloca.s   V_16
    IL_028b:  ldc.i4.3
    IL_028c:  newarr     [System.Runtime]System.Int32
    IL_0291:  dup
    IL_0292:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_0297:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_029c:  stfld      int32[] Numbers::Value
    IL_02a1:  ldloc.s    V_16
    IL_02a3:  box        Numbers
    IL_02a8:  call       void Program::Write(object)
    IL_02ad:  ldloca.s   V_17
    IL_02af:  initobj    Optional
    IL_02b5:  ldloca.s   V_17
    IL_02b7:  ldc.i4.5
    IL_02b8:  newobj     instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
    IL_02bd:  stfld      [System.Runtime]System.Nullable`1<int32> Optional::Value
    IL_02c2:  ldloc.s    V_17
    IL_02c4:  box        Optional
    IL_02c9:  call       void Program::Write(object)
    IL_02ce:  ldloca.s   V_18
    IL_02d0:  initobj    Callback
    IL_02d6:  ldloc.s    V_18
    IL_02d8:  box        Callback
    IL_02dd:  call       void Program::Write(object)
    IL_02e2:  call       void Program::Refuse<class WideBool>()
    IL_02e7:  call       void Program::Refuse<class Anything>()
    IL_02ec:  call       void Program::Refuse<class Nested>()
    IL_02f1:  call       void Program::Refuse<class Tuple>()
    IL_02f6:  call       void Program::Refuse<class Loose>()
    IL_02fb:  call       void Program::Refuse<class Empty>()
    IL_0300:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_1'
    IL_0305:  dup
    IL_0306:  brtrue.s   IL_031f

    IL_0308:  pop
    IL_0309:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_030e:  ldftn      instance object Program/'<>c'::'<Main>b__5_1'()
    IL_0314:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0319:  dup
    IL_031a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_1'
    IL_031f:  call       void Program::Show([System.Runtime]System.Func`1<object>)
    IL_0324:  newobj     instance void Child::.ctor()
    IL_0329:  call       void Program::Write(object)
    IL_032e:  newobj     instance void PlacedChild::.ctor()
    IL_0333:  call       void Program::Write(object)
    IL_0338:  newobj     instance void ConvertedChild::.ctor()
    IL_033d:  call       void Program::Write(object)
    IL_0342:  ldloca.s   V_19
    IL_0344:  initobj    Holder
    IL_034a:  ldloc.s    V_19
    IL_034c:  box        Holder
    IL_0351:  call       void Program::Write(object)
    IL_0356:  ldloca.s   V_19
    IL_0358:  initobj    Holder
    IL_035e:  ldloca.s   V_19
    IL_0360:  newobj     instance void Child::.ctor()
    IL_0365:  stfld      class Parent Holder::Value
    IL_036a:  ldloc.s    V_19
    IL_036c:  box        Holder
    IL_0371:  call       void Program::Write(object)
    IL_0376:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_2'
    IL_037b:  dup
    IL_037c:  brtrue.s   IL_0395

    IL_037e:  pop
    IL_037f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0384:  ldftn      instance object Program/'<>c'::'<Main>b__5_2'()
    IL_038a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_038f:  dup
    IL_0390:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_2'
    IL_0395:  call       void Program::Show([System.Runtime]System.Func`1<object>)
    IL_039a:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_039f:  dup
    IL_03a0:  brtrue.s   IL_03b9

    IL_03a2:  pop
    IL_03a3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03a8:  ldftn      instance object Program/'<>c'::'<Main>b__5_3'()
    IL_03ae:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03b3:  dup
    IL_03b4:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__5_3'
    IL_03b9:  call       void Program::Show([System.Runtime]System.Func`1<object>)
    IL_03be:  ldc.i4.4
    IL_03bf:  newarr     [System.Runtime]System.Byte
    IL_03c4:  dup
    IL_03c5:  ldc.i4.0
    IL_03c6:  ldc.i4.1
    IL_03c7:  stelem.i1
    IL_03c8:  call       void Program::Read<class Announced>(uint8[])
    IL_03cd:  ldsfld     uint8* Program::Block
    IL_03d2:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_03d7:  ret
  } // end of method Program::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4     0x80
    IL_0005:  conv.i
    IL_0006:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_000b:  stsfld     uint8* Program::Block
    IL_0010:  ret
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

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'

  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=56'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 56
  } // end of class '__StaticArrayInitTypeSize=56'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_00003CE8
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=7' '483351350B0B42524F47C934EDE13459C9A913EEE977E7E817C74024308782E7' at I_00003CF8
  .field static assembly initonly int32 B36F236D1A92638C390BB02477494E7F4037AC3497D4D627B2727A9CD5407499 at I_00003D00
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=56' C39D2019DEBC333FCA387C8F8FCDAF96AE7D16D9204F6C01FC7ED4B222DFF52F at I_00003D08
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

.data cil I_00003CE8 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
.data cil I_00003CF4 = int8[4]
.data cil I_00003CF8 = bytearray (
                 61 62 63 64 65 66 00)                            // abcdef.
.data cil I_00003CFF = int8[1]
.data cil I_00003D00 = bytearray (
                 C3 A9 61 C3)                                     // ..a.
.data cil I_00003D04 = int8[4]
.data cil I_00003D08 = bytearray (
                 00 00 00 00 00 00 00 00 00 00 00 00 00 00 E0 BF
                 00 00 00 00 00 00 F4 BF 00 00 00 00 00 00 25 40  // ..............%@
                 00 00 00 00 36 10 24 C1 00 00 00 00 41 92 46 41  // ....6.$.....A.FA
                 00 00 00 00 00 00 F8 FF) 
