// Generated from subject.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly subject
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
.module subject.dll
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private auto ansi sealed Colour
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint8 value__
  .field public static literal class Colour Red = uint8(0x01)
  .field public static literal class Colour Green = uint8(0x02)
  .field public static literal class Colour Blue = uint8(0x04)
} // end of class Colour

.class interface private abstract auto ansi beforefieldinit IShape
{
  .method public hidebysig newslot abstract virtual 
          instance int32  Area() cil managed
  {
  } // end of method IShape::Area

} // end of class IShape

.class private sequential ansi sealed beforefieldinit Point
       extends [System.Runtime]System.ValueType
       implements IShape
{
  .field public int32 X
  .field public int32 Y
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 x,
                               int32 y) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Point::X
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      int32 Point::Y
    IL_000e:  ret
  } // end of method Point::.ctor

  .method public hidebysig newslot virtual final 
          instance int32  Area() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Point::X
    IL_0006:  ldarg.0
    IL_0007:  ldfld      int32 Point::Y
    IL_000c:  mul
    IL_000d:  ret
  } // end of method Point::Area

  .method public hidebysig instance void 
          Shift(int32 by) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      int32 Point::X
    IL_0007:  ldarg.1
    IL_0008:  add
    IL_0009:  stfld      int32 Point::X
    IL_000e:  ldarg.0
    IL_000f:  ldarg.0
    IL_0010:  ldfld      int32 Point::Y
    IL_0015:  ldarg.1
    IL_0016:  add
    IL_0017:  stfld      int32 Point::Y
    IL_001c:  ret
  } // end of method Point::Shift

  .method public hidebysig instance int32& 
          First() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldflda     int32 Point::X
    IL_0006:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsRef<int32>(!!0&)
    IL_000b:  ret
  } // end of method Point::First

} // end of class Point

.class private sequential ansi sealed beforefieldinit Offset
       extends [System.Runtime]System.ValueType
{
  .field public int32 X
  .field public int32 Y
} // end of class Offset

.class private sequential ansi sealed beforefieldinit Entry
       extends [System.Runtime]System.ValueType
{
  .field public string Key
  .field public int64[] Values
  .field public class Point At
  .field private object '<Extra>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname instance object 
          get_Extra() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      object Entry::'<Extra>k__BackingField'
    IL_0006:  ret
  } // end of method Entry::get_Extra

  .method public hidebysig specialname instance void 
          set_Extra(object 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      object Entry::'<Extra>k__BackingField'
    IL_0007:  ret
  } // end of method Entry::set_Extra

  .property instance object Extra()
  {
    .get instance object Entry::get_Extra()
    .set instance void Entry::set_Extra(object)
  } // end of property Entry::Extra
} // end of class Entry

.class private sequential ansi sealed beforefieldinit Pair`1<T>
       extends [System.Runtime]System.ValueType
{
  .field public !T Left
  .field public !T Right
} // end of class Pair`1

.class private sequential ansi sealed beforefieldinit Packet
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Bytes>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 6
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint8 FixedElementField
  } // end of class '<Bytes>e__FixedBuffer'

  .field public class Packet/'<Bytes>e__FixedBuffer' Bytes
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20   // .._System.Byte, 
                                                                                                               53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20   // System.Runtime, 
                                                                                                               56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30   // Version=10.0.0.0
                                                                                                               2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61   // , Culture=neutra
                                                                                                               6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65   // l, PublicKeyToke
                                                                                                               6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61   // n=b03f5f7f11d50a
                                                                                                               33 61 06 00 00 00 00 00 )                         // 3a......
} // end of class Packet

.class private sequential ansi sealed beforefieldinit Names
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 03 00 00 00 00 00 ) 
  .field private string first
} // end of class Names

.class private sequential ansi sealed beforefieldinit Cursor
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.ObsoleteAttribute::.ctor(string,
                                                                        bool) = ( 01 00 52 54 79 70 65 73 20 77 69 74 68 20 65 6D   // ..RTypes with em
                                                                                  62 65 64 64 65 64 20 72 65 66 65 72 65 6E 63 65   // bedded reference
                                                                                  73 20 61 72 65 20 6E 6F 74 20 73 75 70 70 6F 72   // s are not suppor
                                                                                  74 65 64 20 69 6E 20 74 68 69 73 20 76 65 72 73   // ted in this vers
                                                                                  69 6F 6E 20 6F 66 20 79 6F 75 72 20 63 6F 6D 70   // ion of your comp
                                                                                  69 6C 65 72 2E 01 00 00 )                         // iler....
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerFeatureRequiredAttribute::.ctor(string) = ( 01 00 0A 52 65 66 53 74 72 75 63 74 73 00 00 )    // ...RefStructs..
  .field private [System.Runtime]System.ReadOnlySpan`1<string> rest
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor([System.Runtime]System.ReadOnlySpan`1<string> items) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.ReadOnlySpan`1<string> Cursor::rest
    IL_0007:  ret
  } // end of method Cursor::.ctor

  .method public hidebysig instance string 
          Next() cil managed
  {
    .maxstack  8
    IL_0000:  call       void [System.Runtime]System.GC::Collect()
    IL_0005:  ldarg.0
    IL_0006:  ldflda     [System.Runtime]System.ReadOnlySpan`1<string> Cursor::rest
    IL_000b:  ldc.i4.0
    IL_000c:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<string>::get_Item(int32)
    IL_0011:  ldind.ref
    IL_0012:  ldarg.0
    IL_0013:  ldarg.0
    IL_0014:  ldflda     [System.Runtime]System.ReadOnlySpan`1<string> Cursor::rest
    IL_0019:  ldc.i4.1
    IL_001a:  call       instance [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<string>::Slice(int32)
    IL_001f:  stfld      [System.Runtime]System.ReadOnlySpan`1<string> Cursor::rest
    IL_0024:  ret
  } // end of method Cursor::Next

} // end of class Cursor

.class private abstract auto ansi beforefieldinit Animal
       extends [System.Runtime]System.Object
{
  .field public string Name
  .method family hidebysig specialname rtspecialname 
          instance void  .ctor(string name) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      string Animal::Name
    IL_000d:  ret
  } // end of method Animal::.ctor

  .method public hidebysig newslot virtual 
          instance string  Sound() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "..."
    IL_0005:  ret
  } // end of method Animal::Sound

  .method public hidebysig instance string 
          Greet(string other) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      string Animal::Name
    IL_0006:  ldstr      " greets "
    IL_000b:  ldarg.1
    IL_000c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0011:  ret
  } // end of method Animal::Greet

  .method public hidebysig newslot virtual 
          instance string  Tag<T>(!!T item) cil managed
  {
    .maxstack  2
    .locals init (!!T V_0)
    IL_0000:  ldstr      "animal "
    IL_0005:  ldarg.1
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  box        !!T
    IL_000d:  brtrue.s   IL_0012

    IL_000f:  ldnull
    IL_0010:  br.s       IL_001f

    IL_0012:  ldloca.s   V_0
    IL_0014:  constrained. !!T
    IL_001a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_001f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0024:  ret
  } // end of method Animal::Tag

} // end of class Animal

.class private auto ansi beforefieldinit Dog
       extends Animal
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldstr      "Rex"
    IL_0006:  call       instance void Animal::.ctor(string)
    IL_000b:  ret
  } // end of method Dog::.ctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(string name) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       instance void Animal::.ctor(string)
    IL_0007:  ret
  } // end of method Dog::.ctor

  .method public hidebysig virtual instance string 
          Sound() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "woof"
    IL_0005:  ret
  } // end of method Dog::Sound

  .method public hidebysig virtual instance string 
          Tag<T>(!!T item) cil managed
  {
    .maxstack  2
    .locals init (!!T V_0)
    IL_0000:  ldstr      "dog "
    IL_0005:  ldarg.1
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  box        !!T
    IL_000d:  brtrue.s   IL_0012

    IL_000f:  ldnull
    IL_0010:  br.s       IL_001f

    IL_0012:  ldloca.s   V_0
    IL_0014:  constrained. !!T
    IL_001a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_001f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0024:  ret
  } // end of method Dog::Tag

} // end of class Dog

.class private auto ansi beforefieldinit Cat
       extends Animal
       implements IShape
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldstr      "Tom"
    IL_0006:  call       instance void Animal::.ctor(string)
    IL_000b:  ret
  } // end of method Cat::.ctor

  .method private hidebysig newslot virtual final 
          instance int32  IShape.Area() cil managed
  {
    .override IShape::Area
    .maxstack  8
    IL_0000:  ldc.i4.s   9
    IL_0002:  ret
  } // end of method Cat::IShape.Area

} // end of class Cat

.class private auto ansi beforefieldinit Cell`1<T>
       extends [System.Runtime]System.Object
{
  .field public !T Item
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T item) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0 class Cell`1<!T>::Item
    IL_000d:  ret
  } // end of method Cell`1::.ctor

  .method public hidebysig instance void 
          Set(!T item) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      !0 class Cell`1<!T>::Item
    IL_0007:  ret
  } // end of method Cell`1::Set

  .method public hidebysig static string 
          Kind() cil managed
  {
    .maxstack  8
    IL_0000:  ldtoken    !T
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_000f:  ret
  } // end of method Cell`1::Kind

  .method public hidebysig instance class Pair`1<!!U> 
          Twice<U>(!!U other) cil managed
  {
    .maxstack  2
    .locals init (class Pair`1<!!U> V_0)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class Pair`1<!!U>
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldarg.1
    IL_000b:  stfld      !0 class Pair`1<!!U>::Left
    IL_0010:  ldloca.s   V_0
    IL_0012:  ldarg.1
    IL_0013:  stfld      !0 class Pair`1<!!U>::Right
    IL_0018:  ldloc.0
    IL_0019:  ret
  } // end of method Cell`1::Twice

} // end of class Cell`1

.class private auto ansi beforefieldinit TextCell
       extends class Cell`1<string>
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldstr      "start"
    IL_0006:  call       instance void class Cell`1<string>::.ctor(!0)
    IL_000b:  ret
  } // end of method TextCell::.ctor

} // end of class TextCell

.class private sequential ansi sealed beforefieldinit Metres
       extends [System.Runtime]System.ValueType
{
  .field public int32 Length
  .method public hidebysig specialname static 
          int32  op_Explicit(class Metres metres) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Metres::Length
    IL_0006:  ret
  } // end of method Metres::op_Explicit

  .method public hidebysig specialname static 
          string  op_Explicit(class Metres metres) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   metres
    IL_0002:  ldflda     int32 Metres::Length
    IL_0007:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_000c:  ldstr      " m"
    IL_0011:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0016:  ret
  } // end of method Metres::op_Explicit

} // end of class Metres

.class private abstract auto ansi sealed beforefieldinit Take
       extends [System.Runtime]System.Object
{
  .method private hidebysig static !!T  Same<T>(!!T 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ret
  } // end of method Take::Same

  .method private hidebysig static string 
          TypeOf<T>(!!T 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldtoken    !!T
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_000f:  ret
  } // end of method Take::TypeOf

  .method private hidebysig static string 
          Common<T>(!!T first,
                    !!T second) cil managed
  {
    .maxstack  8
    IL_0000:  ldtoken    !!T
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_000f:  ret
  } // end of method Take::Common

  .method private hidebysig static string 
          ElementOf<T>(!!T[] items) cil managed
  {
    .maxstack  8
    IL_0000:  ldtoken    !!T
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_000f:  ret
  } // end of method Take::ElementOf

  .method private hidebysig static string 
          SpanOf<T>([System.Runtime]System.ReadOnlySpan`1<!!T> items) cil managed
  {
    .maxstack  2
    .locals init (int32 V_0)
    IL_0000:  ldtoken    !!T
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
    IL_000f:  ldarga.s   items
    IL_0011:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<!!T>::get_Length()
    IL_0016:  stloc.0
    IL_0017:  ldloca.s   V_0
    IL_0019:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001e:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0023:  ret
  } // end of method Take::SpanOf

  .method private hidebysig static string 
          Listed<T>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!T> items) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "+"
    IL_0005:  ldarg.0
    IL_0006:  call       string [System.Runtime]System.String::Join<!!0>(string,
                                                                         [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_000b:  ret
  } // end of method Take::Listed

  .method private hidebysig static !!T  LeftOf<T>(class Pair`1<!!T> pair) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0 class Pair`1<!!T>::Left
    IL_0006:  ret
  } // end of method Take::LeftOf

  .method private hidebysig static !!T  OrDefault<valuetype .ctor ([System.Runtime]System.ValueType) T>([System.Runtime]System.Nullable`1<!!T> maybe) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   maybe
    IL_0002:  call       instance !0 [System.Runtime]System.Nullable`1<!!T>::GetValueOrDefault()
    IL_0007:  ret
  } // end of method Take::OrDefault

  .method private hidebysig static int32 
          AreaOf<(IShape) T>(!!T shape) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   shape
    IL_0002:  constrained. !!T
    IL_0008:  callvirt   instance int32 IShape::Area()
    IL_000d:  ret
  } // end of method Take::AreaOf

  .method private hidebysig static void  Swap<T>(!!T& first,
                                                 !!T& second) cil managed
  {
    .maxstack  2
    .locals init (!!T V_0,
             !!T V_1)
    IL_0000:  ldarg.1
    IL_0001:  ldobj      !!T
    IL_0006:  stloc.0
    IL_0007:  ldarg.0
    IL_0008:  ldobj      !!T
    IL_000d:  stloc.1
    IL_000e:  ldarg.0
    IL_000f:  ldloc.0
    IL_0010:  stobj      !!T
    IL_0015:  ldarg.1
    IL_0016:  ldloc.1
    IL_0017:  stobj      !!T
    IL_001c:  ret
  } // end of method Take::Swap

  .method private hidebysig static int64 
          Small(int8 a,
                uint8 b,
                int16 c,
                uint16 d,
                int32 e,
                uint32 f) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  conv.i8
    IL_0002:  ldarg.1
    IL_0003:  conv.u8
    IL_0004:  add
    IL_0005:  ldarg.2
    IL_0006:  conv.i8
    IL_0007:  add
    IL_0008:  ldarg.3
    IL_0009:  conv.u8
    IL_000a:  add
    IL_000b:  ldarg.s    e
    IL_000d:  conv.i8
    IL_000e:  add
    IL_000f:  ldarg.s    f
    IL_0011:  conv.u8
    IL_0012:  add
    IL_0013:  ret
  } // end of method Take::Small

  .method private hidebysig static bool  IsLargest(uint32 number) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.m1
    IL_0002:  ceq
    IL_0004:  ret
  } // end of method Take::IsLargest

  .method private hidebysig static uint8* 
          Pointer(uint8* pointer) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  add
    IL_0003:  ret
  } // end of method Take::Pointer

  .method private hidebysig static string 
          Boxed(object 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_002c

    IL_0003:  ldarg.0
    IL_0004:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Object::GetType()
    IL_0009:  dup
    IL_000a:  brtrue.s   IL_0010

    IL_000c:  pop
    IL_000d:  ldnull
    IL_000e:  br.s       IL_0015

    IL_0010:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0015:  ldstr      " "
    IL_001a:  ldarg.0
    IL_001b:  brtrue.s   IL_0020

    IL_001d:  ldnull
    IL_001e:  br.s       IL_0026

    IL_0020:  ldarg.0
    IL_0021:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0026:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_002b:  ret

    IL_002c:  ldstr      "null"
    IL_0031:  ret
  } // end of method Take::Boxed

  .method private hidebysig static int32 
          Shape(class IShape shape) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance int32 IShape::Area()
    IL_0006:  ret
  } // end of method Take::Shape

  .method private hidebysig static int32 
          Corner(int32[0...,0...] grid) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
    IL_0007:  ldc.i4.s   100
    IL_0009:  mul
    IL_000a:  ldarg.0
    IL_000b:  ldc.i4.1
    IL_000c:  callvirt   instance int32 [System.Runtime]System.Array::GetLength(int32)
    IL_0011:  ldc.i4.s   10
    IL_0013:  mul
    IL_0014:  add
    IL_0015:  ldarg.0
    IL_0016:  ldc.i4.1
    IL_0017:  ldc.i4.0
    IL_0018:  call       instance int32 int32[0...,0...]::Get(int32,
                                                              int32)
    IL_001d:  add
    IL_001e:  ret
  } // end of method Take::Corner

  .method private hidebysig static int32 
          Count([System.Runtime]System.ReadOnlySpan`1<char> text) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   text
    IL_0002:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<char>::get_Length()
    IL_0007:  ret
  } // end of method Take::Count

  .method private hidebysig static void  Fill([System.Runtime]System.Span`1<int32> items,
                                              int32 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   items
    IL_0002:  ldarg.1
    IL_0003:  call       instance void [System.Runtime]System.Span`1<int32>::Fill(!0)
    IL_0008:  ret
  } // end of method Take::Fill

  .method private hidebysig static [System.Runtime]System.Span`1<int32> 
          Tail([System.Runtime]System.Span`1<int32> items) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   items
    IL_0002:  ldc.i4.1
    IL_0003:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::Slice(int32)
    IL_0008:  ret
  } // end of method Take::Tail

  .method private hidebysig static int32 
          Last([System.Runtime]System.ReadOnlySpan`1<int32> items) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   items
    IL_0002:  dup
    IL_0003:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    IL_0008:  ldc.i4.1
    IL_0009:  sub
    IL_000a:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<int32>::get_Item(int32)
    IL_000f:  ldind.i4
    IL_0010:  ret
  } // end of method Take::Last

  .method private hidebysig static int32 
          LastByte(class Packet packet) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   packet
    IL_0002:  ldflda     class Packet/'<Bytes>e__FixedBuffer' Packet::Bytes
    IL_0007:  ldflda     uint8 Packet/'<Bytes>e__FixedBuffer'::FixedElementField
    IL_000c:  ldc.i4.5
    IL_000d:  add
    IL_000e:  ldind.u1
    IL_000f:  ret
  } // end of method Take::LastByte

  .method private hidebysig static string 
          LastName(class Names names) cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   names
    IL_0002:  ldc.i4.2
    IL_0003:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Names,string>(!!0&,
                                                                                                          int32)
    IL_0008:  ldind.ref
    IL_0009:  ret
  } // end of method Take::LastName

  .method private hidebysig static [System.Runtime]System.ValueTuple`2<int32,string> 
          Flip([System.Runtime]System.ValueTuple`2<string,int32> pair) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !1 [System.Runtime]System.ValueTuple`2<string,int32>::Item2
    IL_0006:  ldarg.0
    IL_0007:  ldfld      !0 [System.Runtime]System.ValueTuple`2<string,int32>::Item1
    IL_000c:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_0011:  ret
  } // end of method Take::Flip

  .method private hidebysig static string 
          All(string first,
              string[][] rows,
              class Entry entry,
              object boxed,
              [System.Runtime]System.ReadOnlySpan`1<class Entry> more,
              string& shared,
              class Animal animal) cil managed
  {
    .maxstack  4
    .locals init ([System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object> V_0)
    IL_0000:  call       void [System.Runtime]System.GC::Collect()
    IL_0005:  ldarg.s    shared
    IL_0007:  ldarg.s    shared
    IL_0009:  ldind.ref
    IL_000a:  ldstr      "!"
    IL_000f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0014:  stind.ref
    IL_0015:  ldstr      " "
    IL_001a:  ldloca.s   V_0
    IL_001c:  initobj    [System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>
    IL_0022:  ldloca.s   V_0
    IL_0024:  ldc.i4.0
    IL_0025:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_002a:  ldarg.0
    IL_002b:  stind.ref
    IL_002c:  ldloca.s   V_0
    IL_002e:  ldc.i4.1
    IL_002f:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_0034:  ldarg.1
    IL_0035:  ldc.i4.1
    IL_0036:  ldelem.ref
    IL_0037:  ldc.i4.1
    IL_0038:  ldelem.ref
    IL_0039:  stind.ref
    IL_003a:  ldloca.s   V_0
    IL_003c:  ldc.i4.2
    IL_003d:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_0042:  ldarg.2
    IL_0043:  ldfld      string Entry::Key
    IL_0048:  stind.ref
    IL_0049:  ldloca.s   V_0
    IL_004b:  ldc.i4.3
    IL_004c:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_0051:  ldarg.2
    IL_0052:  ldfld      int64[] Entry::Values
    IL_0057:  ldc.i4.1
    IL_0058:  ldelem.i8
    IL_0059:  box        [System.Runtime]System.Int64
    IL_005e:  stind.ref
    IL_005f:  ldloca.s   V_0
    IL_0061:  ldc.i4.4
    IL_0062:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_0067:  ldarg.2
    IL_0068:  ldfld      class Point Entry::At
    IL_006d:  ldfld      int32 Point::Y
    IL_0072:  box        [System.Runtime]System.Int32
    IL_0077:  stind.ref
    IL_0078:  ldloca.s   V_0
    IL_007a:  ldc.i4.5
    IL_007b:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_0080:  ldarga.s   entry
    IL_0082:  call       instance object Entry::get_Extra()
    IL_0087:  stind.ref
    IL_0088:  ldloca.s   V_0
    IL_008a:  ldc.i4.6
    IL_008b:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_0090:  ldarg.3
    IL_0091:  unbox      Entry
    IL_0096:  ldfld      string Entry::Key
    IL_009b:  stind.ref
    IL_009c:  ldloca.s   V_0
    IL_009e:  ldc.i4.7
    IL_009f:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_00a4:  ldarga.s   more
    IL_00a6:  ldc.i4.1
    IL_00a7:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<class Entry>::get_Item(int32)
    IL_00ac:  ldfld      string Entry::Key
    IL_00b1:  stind.ref
    IL_00b2:  ldloca.s   V_0
    IL_00b4:  ldc.i4.8
    IL_00b5:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_00ba:  ldarg.s    shared
    IL_00bc:  ldind.ref
    IL_00bd:  stind.ref
    IL_00be:  ldloca.s   V_0
    IL_00c0:  ldc.i4.s   9
    IL_00c2:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                      int32)
    IL_00c7:  ldarg.s    animal
    IL_00c9:  ldfld      string Animal::Name
    IL_00ce:  stind.ref
    IL_00cf:  ldloca.s   V_0
    IL_00d1:  ldc.i4.s   10
    IL_00d3:  call       [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<[System.Runtime]System.Runtime.CompilerServices.InlineArray10`1<object>,object>(!!0&,
                                                                                                                                                                                                                int32)
    IL_00d8:  call       string [System.Runtime]System.String::Join(string,
                                                                    [System.Runtime]System.ReadOnlySpan`1<object>)
    IL_00dd:  ret
  } // end of method Take::All

  .method private hidebysig static bool  TryHalve(int32 number,
                                                  [out] int32& half,
                                                  [out] string& note) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  ldc.i4.2
    IL_0003:  div
    IL_0004:  stind.i4
    IL_0005:  ldarg.2
    IL_0006:  ldstr      "of "
    IL_000b:  ldarga.s   number
    IL_000d:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0012:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0017:  stind.ref
    IL_0018:  ldarg.0
    IL_0019:  ldc.i4.2
    IL_001a:  rem
    IL_001b:  ldc.i4.0
    IL_001c:  ceq
    IL_001e:  ret
  } // end of method Take::TryHalve

  .method private hidebysig static void  AddBoth(int32& first,
                                                 int32& second) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldind.i4
    IL_0003:  ldc.i4.1
    IL_0004:  add
    IL_0005:  stind.i4
    IL_0006:  ldarg.1
    IL_0007:  ldarg.1
    IL_0008:  ldind.i4
    IL_0009:  ldc.i4.s   10
    IL_000b:  add
    IL_000c:  stind.i4
    IL_000d:  ret
  } // end of method Take::AddBoth

  .method private hidebysig static void  SetAndThrow(int32& place) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.7
    IL_0002:  stind.i4
    IL_0003:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor()
    IL_0008:  throw
  } // end of method Take::SetAndThrow

  .method private hidebysig static int32& 
          Larger(int32& first,
                 int32& second) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldind.i4
    IL_0002:  ldarg.1
    IL_0003:  ldind.i4
    IL_0004:  bgt.s      IL_0008

    IL_0006:  ldarg.1
    IL_0007:  ret

    IL_0008:  ldarg.0
    IL_0009:  ret
  } // end of method Take::Larger

  .method private hidebysig static int32& 
          Element(int32[] items,
                  int32 index) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  ldelema    [System.Runtime]System.Int32
    IL_0007:  ret
  } // end of method Take::Element

  .method private hidebysig static int32 
          Read([in] class Point& point) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Point::X
    IL_0006:  ret
  } // end of method Take::Read

  .method private hidebysig static int64 
          ReadLong(int64& place) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldind.i8
    IL_0002:  ret
  } // end of method Take::ReadLong

  .method private hidebysig static int32 
          Unpinned(int32& place) cil managed
  {
    .maxstack  1
    .locals init (int32* V_0)
    IL_0000:  ldarg.0
    IL_0001:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int32>(!!0&)
    IL_0006:  stloc.0
    IL_0007:  call       void [System.Runtime]System.GC::Collect()
    IL_000c:  ldloc.0
    IL_000d:  ldind.i4
    IL_000e:  ret
  } // end of method Take::Unpinned

  .method private hidebysig static int32 
          Beyond(int32& place) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   40
    IL_0003:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<int32>(!!0&,
                                                                                                 int32)
    IL_0008:  ldind.i4
    IL_0009:  ret
  } // end of method Take::Beyond

  .method private hidebysig static void  Skip([System.Runtime]System.ReadOnlySpan`1<char>& text) cil managed
  {
    .maxstack  8
    IL_0000:  call       void [System.Runtime]System.GC::Collect()
    IL_0005:  ldarg.0
    IL_0006:  ldarg.0
    IL_0007:  ldc.i4.2
    IL_0008:  call       instance [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<char>::Slice(int32)
    IL_000d:  stobj      [System.Runtime]System.ReadOnlySpan`1<char>
    IL_0012:  ret
  } // end of method Take::Skip

  .method private hidebysig static void  Exit() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.3
    IL_0001:  call       void [System.Runtime]System.Environment::Exit(int32)
    IL_0006:  ret
  } // end of method Take::Exit

} // end of class Take

.class private abstract auto ansi sealed beforefieldinit Pick
       extends [System.Runtime]System.Object
{
  .method private hidebysig static string 
          Number(int16 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "short"
    IL_0005:  ret
  } // end of method Pick::Number

  .method private hidebysig static string 
          Number(int64 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "long"
    IL_0005:  ret
  } // end of method Pick::Number

  .method private hidebysig static string 
          Number(uint64 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "ulong"
    IL_0005:  ret
  } // end of method Pick::Number

  .method private hidebysig static string 
          Number(float64 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "double"
    IL_0005:  ret
  } // end of method Pick::Number

  .method private hidebysig static string 
          Number(object 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "object"
    IL_0005:  ret
  } // end of method Pick::Number

  .method private hidebysig static string 
          Items(int64[] items) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "long[]"
    IL_0005:  ret
  } // end of method Pick::Items

  .method private hidebysig static string 
          Items(uint8[] items) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "byte[]"
    IL_0005:  ret
  } // end of method Pick::Items

  .method private hidebysig static string 
          Items([System.Runtime]System.Span`1<int32> items) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "Span<int>"
    IL_0005:  ret
  } // end of method Pick::Items

  .method private hidebysig static string 
          Items([System.Runtime]System.ReadOnlySpan`1<int32> items) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "ReadOnlySpan<int>"
    IL_0005:  ret
  } // end of method Pick::Items

  .method private hidebysig static string 
          Items([System.Runtime]System.ReadOnlySpan`1<char> items) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "ReadOnlySpan<char>"
    IL_0005:  ret
  } // end of method Pick::Items

  .method private hidebysig static string 
          Items(string text) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "string"
    IL_0005:  ret
  } // end of method Pick::Items

  .method private hidebysig static string 
          Pet(object 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "object"
    IL_0005:  ret
  } // end of method Pick::Pet

  .method private hidebysig static string 
          Pet(class Animal 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "Animal"
    IL_0005:  ret
  } // end of method Pick::Pet

  .method private hidebysig static string 
          Pet(class Dog 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "Dog"
    IL_0005:  ret
  } // end of method Pick::Pet

  .method private hidebysig static string 
          Form(int32 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "int"
    IL_0005:  ret
  } // end of method Pick::Form

  .method private hidebysig static string 
          Form<T>(!!T 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "T"
    IL_0005:  ret
  } // end of method Pick::Form

  .method private hidebysig static string 
          Form<T>(!!T[] 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "T[]"
    IL_0005:  ret
  } // end of method Pick::Form

  .method private hidebysig static string 
          Place(class Point 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "Point"
    IL_0005:  ret
  } // end of method Pick::Place

  .method private hidebysig static string 
          Place(class Offset 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "Offset"
    IL_0005:  ret
  } // end of method Pick::Place

  .method private hidebysig static string 
          Mixed(int32 first,
                int64 second) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "int, long"
    IL_0005:  ret
  } // end of method Pick::Mixed

  .method private hidebysig static string 
          Mixed(int64 first,
                int32 second) cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "long, int"
    IL_0005:  ret
  } // end of method Pick::Mixed

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  8
    IL_0000:  ret
  } // end of method Pick::Main

} // end of class Pick

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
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
