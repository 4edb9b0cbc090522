// Generated from routes.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Threading
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Linq
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly routes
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
.module routes.dll
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private sequential ansi sealed beforefieldinit Cursor
       extends [System.Runtime]System.ValueType
{
  .field public string Name
  .field public char* At
  .field public int32 Left
} // end of class Cursor

.class private sequential ansi sealed beforefieldinit Nested
       extends [System.Runtime]System.ValueType
{
  .field public uint8 Flag
  .field public [System.Runtime]System.ValueTuple`2<int32,class Cursor> Inner
} // end of class Nested

.class private sequential ansi sealed beforefieldinit Deep`1<T>
       extends [System.Runtime]System.ValueType
{
  .field public !T Value
} // end of class Deep`1

.class private sequential ansi sealed beforefieldinit Packed
       extends [System.Runtime]System.ValueType
{
  .pack 1
  .size 0
  .field public uint8 Kind
  .field public native int Address
  .field public int16 Port
} // end of class Packed

.class private explicit ansi sealed beforefieldinit Union
       extends [System.Runtime]System.ValueType
{
  .field [0] public uint64 Bits
  .field [0] public char* At
} // end of class Union

.class private sequential ansi sealed beforefieldinit Message
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Payload>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 24
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public uint8 FixedElementField
  } // end of class '<Payload>e__FixedBuffer'

  .field public class Message/'<Payload>e__FixedBuffer' Payload
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 5F 53 79 73 74 65 6D 2E 42 79 74 65 2C 20   // .._System.Byte, 
                                                                                                               53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C 20   // System.Runtime, 
                                                                                                               56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E 30   // Version=10.0.0.0
                                                                                                               2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72 61   // , Culture=neutra
                                                                                                               6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B 65   // l, PublicKeyToke
                                                                                                               6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30 61   // n=b03f5f7f11d50a
                                                                                                               33 61 18 00 00 00 00 00 )                         // 3a......
} // end of class Message

.class private sequential ansi sealed beforefieldinit Registers
       extends [System.Runtime]System.ValueType
{
  .class sequential ansi sealed nested public beforefieldinit '<Values>e__FixedBuffer'
         extends [System.Runtime]System.ValueType
  {
    .pack 0
    .size 32
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.UnsafeValueTypeAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int64 FixedElementField
  } // end of class '<Values>e__FixedBuffer'

  .field public class Registers/'<Values>e__FixedBuffer' Values
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.FixedBufferAttribute::.ctor([System.Runtime]System.Type,
                                                                                                    int32) = ( 01 00 60 53 79 73 74 65 6D 2E 49 6E 74 36 34 2C   // ..`System.Int64,
                                                                                                               20 53 79 73 74 65 6D 2E 52 75 6E 74 69 6D 65 2C   //  System.Runtime,
                                                                                                               20 56 65 72 73 69 6F 6E 3D 31 30 2E 30 2E 30 2E   //  Version=10.0.0.
                                                                                                               30 2C 20 43 75 6C 74 75 72 65 3D 6E 65 75 74 72   // 0, Culture=neutr
                                                                                                               61 6C 2C 20 50 75 62 6C 69 63 4B 65 79 54 6F 6B   // al, PublicKeyTok
                                                                                                               65 6E 3D 62 30 33 66 35 66 37 66 31 31 64 35 30   // en=b03f5f7f11d50
                                                                                                               61 33 61 04 00 00 00 00 00 )                      // a3a......
} // end of class Registers

.class private sequential ansi sealed beforefieldinit Three
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 03 00 00 00 00 00 ) 
  .field private native int first
} // end of class Three

.class private sequential ansi sealed beforefieldinit Descriptor
       extends [System.Runtime]System.ValueType
{
  .field public int32 Length
  .field public native int Data
} // end of class Descriptor

.class private sequential ansi sealed beforefieldinit Entry
       extends [System.Runtime]System.ValueType
       implements [System.Runtime]System.IEquatable`1<class Entry>
{
  .field private int32 '<Id>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private native int '<Address>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 Id,
                               native int Address) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Entry::'<Id>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      native int Entry::'<Address>k__BackingField'
    IL_000e:  ret
  } // end of method Entry::.ctor

  .method public hidebysig specialname instance int32 
          get_Id() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Entry::'<Id>k__BackingField'
    IL_0006:  ret
  } // end of method Entry::get_Id

  .method public hidebysig specialname instance void 
          set_Id(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Entry::'<Id>k__BackingField'
    IL_0007:  ret
  } // end of method Entry::set_Id

  .method public hidebysig specialname instance native int 
          get_Address() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      native int Entry::'<Address>k__BackingField'
    IL_0006:  ret
  } // end of method Entry::get_Address

  .method public hidebysig specialname instance void 
          set_Address(native int 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      native int Entry::'<Address>k__BackingField'
    IL_0007:  ret
  } // end of method Entry::set_Address

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init ([System.Runtime]System.Text.StringBuilder V_0)
    IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldstr      "Entry"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  call       instance bool Entry::PrintMembers([System.Runtime]System.Text.StringBuilder)
    IL_0025:  brfalse.s  IL_0030

    IL_0027:  ldloc.0
    IL_0028:  ldc.i4.s   32
    IL_002a:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_002f:  pop
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.s   125
    IL_0033:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_0038:  pop
    IL_0039:  ldloc.0
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  ret
  } // end of method Entry::ToString

  .method private hidebysig instance bool 
          PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init (int32 V_0,
             native int V_1)
    IL_0000:  ldarg.1
    IL_0001:  ldstr      "Id = "
    IL_0006:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_000b:  pop
    IL_000c:  ldarg.1
    IL_000d:  ldarg.0
    IL_000e:  call       instance int32 Entry::get_Id()
    IL_0013:  stloc.0
    IL_0014:  ldloca.s   V_0
    IL_0016:  constrained. [System.Runtime]System.Int32
    IL_001c:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0021:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0026:  pop
    IL_0027:  ldarg.1
    IL_0028:  ldstr      ", Address = "
    IL_002d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0032:  pop
    IL_0033:  ldarg.1
    IL_0034:  ldarg.0
    IL_0035:  call       instance native int Entry::get_Address()
    IL_003a:  stloc.1
    IL_003b:  ldloca.s   V_1
    IL_003d:  constrained. [System.Runtime]System.IntPtr
    IL_0043:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0048:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_004d:  pop
    IL_004e:  ldc.i4.1
    IL_004f:  ret
  } // end of method Entry::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Entry left,
                              class Entry right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Entry::op_Equality(class Entry,
                                                 class Entry)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Entry::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Entry left,
                            class Entry right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarga.s   left
    IL_0002:  ldarg.1
    IL_0003:  call       instance bool Entry::Equals(class Entry)
    IL_0008:  ret
  } // end of method Entry::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      int32 Entry::'<Id>k__BackingField'
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      native int Entry::'<Address>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ret
  } // end of method Entry::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  isinst     Entry
    IL_0006:  brfalse.s  IL_0015

    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  unbox.any  Entry
    IL_000f:  call       instance bool Entry::Equals(class Entry)
    IL_0014:  ret

    IL_0015:  ldc.i4.0
    IL_0016:  ret
  } // end of method Entry::Equals

  .method public hidebysig newslot virtual final 
          instance bool  Equals(class Entry other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  ldfld      int32 Entry::'<Id>k__BackingField'
    IL_000b:  ldarg.1
    IL_000c:  ldfld      int32 Entry::'<Id>k__BackingField'
    IL_0011:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0016:  brfalse.s  IL_002f

    IL_0018:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::get_Default()
    IL_001d:  ldarg.0
    IL_001e:  ldfld      native int Entry::'<Address>k__BackingField'
    IL_0023:  ldarg.1
    IL_0024:  ldfld      native int Entry::'<Address>k__BackingField'
    IL_0029:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::Equals(!0,
                                                                                                                             !0)
    IL_002e:  ret

    IL_002f:  ldc.i4.0
    IL_0030:  ret
  } // end of method Entry::Equals

  .method public hidebysig instance void 
          Deconstruct([out] int32& Id,
                      [out] native int& Address) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance int32 Entry::get_Id()
    IL_0007:  stind.i4
    IL_0008:  ldarg.2
    IL_0009:  ldarg.0
    IL_000a:  call       instance native int Entry::get_Address()
    IL_000f:  stind.i
    IL_0010:  ret
  } // end of method Entry::Deconstruct

  .property instance int32 Id()
  {
    .get instance int32 Entry::get_Id()
    .set instance void Entry::set_Id(int32)
  } // end of property Entry::Id
  .property instance native int Address()
  {
    .get instance native int Entry::get_Address()
    .set instance void Entry::set_Address(native int)
  } // end of property Entry::Address
} // end of class Entry

.class private auto ansi beforefieldinit Boxed
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IEquatable`1<class Boxed>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 00 00 00 ) 
  .interfaceimpl type [System.Runtime]System.IEquatable`1<class Boxed>
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 00 00 00 ) 
  .field private initonly native int '<Address>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly int32 '<Id>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(native int Address,
                               int32 Id) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      native int Boxed::'<Address>k__BackingField'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      int32 Boxed::'<Id>k__BackingField'
    IL_000e:  ldarg.0
    IL_000f:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0014:  ret
  } // end of method Boxed::.ctor

  .method family hidebysig newslot specialname virtual 
          instance [System.Runtime]System.Type 
          get_EqualityContract() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldtoken    Boxed
    IL_0005:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000a:  ret
  } // end of method Boxed::get_EqualityContract

  .method public hidebysig specialname instance native int 
          get_Address() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      native int Boxed::'<Address>k__BackingField'
    IL_0006:  ret
  } // end of method Boxed::get_Address

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Address(native int 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      native int Boxed::'<Address>k__BackingField'
    IL_0007:  ret
  } // end of method Boxed::set_Address

  .method public hidebysig specialname instance int32 
          get_Id() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      int32 Boxed::'<Id>k__BackingField'
    IL_0006:  ret
  } // end of method Boxed::get_Id

  .method public hidebysig specialname instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) 
          set_Id(int32 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      int32 Boxed::'<Id>k__BackingField'
    IL_0007:  ret
  } // end of method Boxed::set_Id

  .method public hidebysig virtual instance string 
          ToString() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init ([System.Runtime]System.Text.StringBuilder V_0)
    IL_0000:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldstr      "Boxed"
    IL_000c:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0011:  pop
    IL_0012:  ldloc.0
    IL_0013:  ldstr      " { "
    IL_0018:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_001d:  pop
    IL_001e:  ldarg.0
    IL_001f:  ldloc.0
    IL_0020:  callvirt   instance bool Boxed::PrintMembers([System.Runtime]System.Text.StringBuilder)
    IL_0025:  brfalse.s  IL_0030

    IL_0027:  ldloc.0
    IL_0028:  ldc.i4.s   32
    IL_002a:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_002f:  pop
    IL_0030:  ldloc.0
    IL_0031:  ldc.i4.s   125
    IL_0033:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(char)
    IL_0038:  pop
    IL_0039:  ldloc.0
    IL_003a:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_003f:  ret
  } // end of method Boxed::ToString

  .method family hidebysig newslot virtual 
          instance bool  PrintMembers([System.Runtime]System.Text.StringBuilder builder) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init (native int V_0,
             int32 V_1)
    IL_0000:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::EnsureSufficientExecutionStack()
    IL_0005:  ldarg.1
    IL_0006:  ldstr      "Address = "
    IL_000b:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0010:  pop
    IL_0011:  ldarg.1
    IL_0012:  ldarg.0
    IL_0013:  call       instance native int Boxed::get_Address()
    IL_0018:  stloc.0
    IL_0019:  ldloca.s   V_0
    IL_001b:  constrained. [System.Runtime]System.IntPtr
    IL_0021:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_0026:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_002b:  pop
    IL_002c:  ldarg.1
    IL_002d:  ldstr      ", Id = "
    IL_0032:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0037:  pop
    IL_0038:  ldarg.1
    IL_0039:  ldarg.0
    IL_003a:  call       instance int32 Boxed::get_Id()
    IL_003f:  stloc.1
    IL_0040:  ldloca.s   V_1
    IL_0042:  constrained. [System.Runtime]System.Int32
    IL_0048:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_004d:  callvirt   instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::Append(string)
    IL_0052:  pop
    IL_0053:  ldc.i4.1
    IL_0054:  ret
  } // end of method Boxed::PrintMembers

  .method public hidebysig specialname static 
          bool  op_Inequality(class Boxed left,
                              class Boxed right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       bool Boxed::op_Equality(class Boxed,
                                                 class Boxed)
    IL_0007:  ldc.i4.0
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Boxed::op_Inequality

  .method public hidebysig specialname static 
          bool  op_Equality(class Boxed left,
                            class Boxed right) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_0011

    IL_0004:  ldarg.0
    IL_0005:  brfalse.s  IL_000f

    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  callvirt   instance bool Boxed::Equals(class Boxed)
    IL_000e:  ret

    IL_000f:  ldc.i4.0
    IL_0010:  ret

    IL_0011:  ldc.i4.1
    IL_0012:  ret
  } // end of method Boxed::op_Equality

  .method public hidebysig virtual instance int32 
          GetHashCode() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::get_Default()
    IL_0005:  ldarg.0
    IL_0006:  callvirt   instance [System.Runtime]System.Type Boxed::get_EqualityContract()
    IL_000b:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<[System.Runtime]System.Type>::GetHashCode(!0)
    IL_0010:  ldc.i4     0xa5555529
    IL_0015:  mul
    IL_0016:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::get_Default()
    IL_001b:  ldarg.0
    IL_001c:  ldfld      native int Boxed::'<Address>k__BackingField'
    IL_0021:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::GetHashCode(!0)
    IL_0026:  add
    IL_0027:  ldc.i4     0xa5555529
    IL_002c:  mul
    IL_002d:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0032:  ldarg.0
    IL_0033:  ldfld      int32 Boxed::'<Id>k__BackingField'
    IL_0038:  callvirt   instance int32 [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::GetHashCode(!0)
    IL_003d:  add
    IL_003e:  ret
  } // end of method Boxed::GetHashCode

  .method public hidebysig virtual instance bool 
          Equals(object obj) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  isinst     Boxed
    IL_0007:  callvirt   instance bool Boxed::Equals(class Boxed)
    IL_000c:  ret
  } // end of method Boxed::Equals

  .method public hidebysig newslot virtual 
          instance bool  Equals(class Boxed other) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableContextAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  beq.s      IL_004b

    IL_0004:  ldarg.1
    IL_0005:  brfalse.s  IL_0049

    IL_0007:  ldarg.0
    IL_0008:  callvirt   instance [System.Runtime]System.Type Boxed::get_EqualityContract()
    IL_000d:  ldarg.1
    IL_000e:  callvirt   instance [System.Runtime]System.Type Boxed::get_EqualityContract()
    IL_0013:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_0018:  brfalse.s  IL_0049

    IL_001a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::get_Default()
    IL_001f:  ldarg.0
    IL_0020:  ldfld      native int Boxed::'<Address>k__BackingField'
    IL_0025:  ldarg.1
    IL_0026:  ldfld      native int Boxed::'<Address>k__BackingField'
    IL_002b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::Equals(!0,
                                                                                                                             !0)
    IL_0030:  brfalse.s  IL_0049

    IL_0032:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      int32 Boxed::'<Id>k__BackingField'
    IL_003d:  ldarg.1
    IL_003e:  ldfld      int32 Boxed::'<Id>k__BackingField'
    IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0048:  ret

    IL_0049:  ldc.i4.0
    IL_004a:  ret

    IL_004b:  ldc.i4.1
    IL_004c:  ret
  } // end of method Boxed::Equals

  .method public hidebysig newslot virtual 
          instance class Boxed  '<Clone>$'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Boxed::.ctor(class Boxed)
    IL_0006:  ret
  } // end of method Boxed::'<Clone>$'

  .method family hidebysig specialname rtspecialname 
          instance void  .ctor(class Boxed original) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  ldfld      native int Boxed::'<Address>k__BackingField'
    IL_000d:  stfld      native int Boxed::'<Address>k__BackingField'
    IL_0012:  ldarg.0
    IL_0013:  ldarg.1
    IL_0014:  ldfld      int32 Boxed::'<Id>k__BackingField'
    IL_0019:  stfld      int32 Boxed::'<Id>k__BackingField'
    IL_001e:  ret
  } // end of method Boxed::.ctor

  .method public hidebysig instance void 
          Deconstruct([out] native int& Address,
                      [out] int32& Id) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       instance native int Boxed::get_Address()
    IL_0007:  stind.i
    IL_0008:  ldarg.2
    IL_0009:  ldarg.0
    IL_000a:  call       instance int32 Boxed::get_Id()
    IL_000f:  stind.i4
    IL_0010:  ret
  } // end of method Boxed::Deconstruct

  .property instance [System.Runtime]System.Type
          EqualityContract()
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .get instance [System.Runtime]System.Type Boxed::get_EqualityContract()
  } // end of property Boxed::EqualityContract
  .property instance native int Address()
  {
    .get instance native int Boxed::get_Address()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Boxed::set_Address(native int)
  } // end of property Boxed::Address
  .property instance int32 Id()
  {
    .get instance int32 Boxed::get_Id()
    .set instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Boxed::set_Id(int32)
  } // end of property Boxed::Id
} // end of class Boxed

.class private auto ansi sealed Opaque
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int64 value__
} // end of class Opaque

.class interface private abstract auto ansi beforefieldinit IHasAddress
{
  .method public hidebysig newslot specialname abstract virtual 
          instance native int  get_Address() cil managed
  {
  } // end of method IHasAddress::get_Address

  .property instance native int Address()
  {
    .get instance native int IHasAddress::get_Address()
  } // end of property IHasAddress::Address
} // end of class IHasAddress

.class private sequential ansi sealed beforefieldinit Addressed
       extends [System.Runtime]System.ValueType
       implements IHasAddress
{
  .field private native int '<Address>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig newslot specialname virtual final 
          instance native int  get_Address() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsReadOnlyAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      native int Addressed::'<Address>k__BackingField'
    IL_0006:  ret
  } // end of method Addressed::get_Address

  .method public hidebysig specialname instance void 
          set_Address(native int 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      native int Addressed::'<Address>k__BackingField'
    IL_0007:  ret
  } // end of method Addressed::set_Address

  .property instance native int Address()
  {
    .get instance native int Addressed::get_Address()
    .set instance void Addressed::set_Address(native int)
  } // end of property Addressed::Address
} // end of class Addressed

.class private sequential ansi sealed beforefieldinit Window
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
  .field public [System.Runtime]System.Span`1<int32> Scratch
  .field public char* At
} // end of class Window

.class private auto ansi sealed beforefieldinit Holder
       extends [System.Runtime]System.Object
{
  .field public char* At
  .method public hidebysig instance class Holder 
          Copy() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance object [System.Runtime]System.Object::MemberwiseClone()
    IL_0006:  castclass  Holder
    IL_000b:  ret
  } // end of method Holder::Copy

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Holder::.ctor

} // end of class Holder

.class private auto ansi sealed beforefieldinit Carrier
       extends [System.Runtime]System.Exception
{
  .field public initonly native int Address
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(native int address) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      native int Carrier::Address
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Exception::.ctor()
    IL_000d:  ret
  } // end of method Carrier::.ctor

} // end of class Carrier

.class private auto ansi sealed beforefieldinit Testament
       extends [System.Runtime]System.Object
{
  .field private native int '<address>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field public static native int Heir
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(native int address) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      native int Testament::'<address>P'
    IL_0007:  ldarg.0
    IL_0008:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_000d:  ret
  } // end of method Testament::.ctor

  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldfld      native int Testament::'<address>P'
      IL_0006:  stsfld     native int Testament::Heir
      IL_000b:  leave.s    IL_0014

    }  // end .try
    finally
    {
      IL_000d:  ldarg.0
      IL_000e:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0013:  endfinally
    }  // end handler
    IL_0014:  ret
  } // end of method Testament::Finalize

} // end of class Testament

.class private auto ansi sealed beforefieldinit Borrowed
       extends [System.Runtime]System.Runtime.InteropServices.SafeHandle
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(native int address) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.0
    IL_0002:  conv.i
    IL_0003:  ldc.i4.0
    IL_0004:  call       instance void [System.Runtime]System.Runtime.InteropServices.SafeHandle::.ctor(native int,
                                                                                                        bool)
    IL_0009:  ldarg.0
    IL_000a:  ldarg.1
    IL_000b:  call       instance void [System.Runtime]System.Runtime.InteropServices.SafeHandle::SetHandle(native int)
    IL_0010:  ret
  } // end of method Borrowed::.ctor

  .method public hidebysig specialname virtual 
          instance bool  get_IsInvalid() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      native int [System.Runtime]System.Runtime.InteropServices.SafeHandle::handle
    IL_0006:  ldc.i4.0
    IL_0007:  conv.i
    IL_0008:  ceq
    IL_000a:  ret
  } // end of method Borrowed::get_IsInvalid

  .method family hidebysig virtual instance bool 
          ReleaseHandle() cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method Borrowed::ReleaseHandle

  .property instance bool IsInvalid()
  {
    .get instance bool Borrowed::get_IsInvalid()
  } // end of property Borrowed::IsInvalid
} // end of class Borrowed

.class private abstract auto ansi sealed beforefieldinit Slot`1<T>
       extends [System.Runtime]System.Object
{
  .field public static !T Value
} // end of class Slot`1

.class private abstract auto ansi sealed beforefieldinit Routes
       extends [System.Runtime]System.Object
{
  .class auto ansi sealed nested public Route
         extends [System.Runtime]System.MulticastDelegate
  {
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(object 'object',
                                 native int 'method') runtime managed
    {
    } // end of method Route::.ctor

    .method public hidebysig newslot virtual 
            instance char*  Invoke(char* p) runtime managed
    {
    } // end of method Route::Invoke

    .method public hidebysig newslot virtual 
            instance [System.Runtime]System.IAsyncResult 
            BeginInvoke(char* p,
                        [System.Runtime]System.AsyncCallback callback,
                        object 'object') runtime managed
    {
    } // end of method Route::BeginInvoke

    .method public hidebysig newslot virtual 
            instance char*  EndInvoke([System.Runtime]System.IAsyncResult result) runtime managed
    {
    } // end of method Route::EndInvoke

  } // end of class Route

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Routes/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`2<int64,int64> '<>9__16_95'
    .field public static [System.Runtime]System.Func`2<int64,int64> '<>9__16_96'
    .field public static [System.Runtime]System.Func`3<int32,native int,native int> '<>9__16_100'
    .field public static class Routes/Route '<>9__16_101'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Routes/'<>c'::.ctor()
      IL_0005:  stsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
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

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_0'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<.cctor>b__16_0'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_1'(char* p) cil managed
    {
      .maxstack  3
      .locals init (char* V_0)
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4     0x12c
      IL_0006:  conv.i
      IL_0007:  ldc.i4.2
      IL_0008:  mul
      IL_0009:  add
      IL_000a:  stloc.0
      IL_000b:  br.s       IL_0014

      IL_000d:  ldloc.0
      IL_000e:  ldc.i4.3
      IL_000f:  conv.i
      IL_0010:  ldc.i4.2
      IL_0011:  mul
      IL_0012:  sub
      IL_0013:  stloc.0
      IL_0014:  ldloc.0
      IL_0015:  ldarg.1
      IL_0016:  bgt.un.s   IL_000d

      IL_0018:  ldloc.0
      IL_0019:  ret
    } // end of method '<>c'::'<.cctor>b__16_1'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_2'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.6
      IL_0001:  conv.i8
      IL_0002:  ldarg.1
      IL_0003:  conv.u8
      IL_0004:  add
      IL_0005:  conv.u
      IL_0006:  ldc.i4.3
      IL_0007:  conv.i
      IL_0008:  ldc.i4.2
      IL_0009:  mul
      IL_000a:  sub
      IL_000b:  ret
    } // end of method '<>c'::'<.cctor>b__16_2'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_3'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   9
      IL_0003:  conv.i
      IL_0004:  ldc.i4.2
      IL_0005:  mul
      IL_0006:  add
      IL_0007:  dup
      IL_0008:  ldarg.1
      IL_0009:  sub
      IL_000a:  ldc.i4.2
      IL_000b:  div
      IL_000c:  conv.i8
      IL_000d:  ldc.i4.2
      IL_000e:  conv.i8
      IL_000f:  mul
      IL_0010:  conv.i
      IL_0011:  sub
      IL_0012:  ret
    } // end of method '<>c'::'<.cctor>b__16_3'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_4'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.ovf.i8.un
      IL_0002:  ldc.i4.8
      IL_0003:  conv.i8
      IL_0004:  add.ovf
      IL_0005:  conv.ovf.u8
      IL_0006:  ldc.i4.8
      IL_0007:  conv.i8
      IL_0008:  sub.ovf.un
      IL_0009:  conv.u
      IL_000a:  ret
    } // end of method '<>c'::'<.cctor>b__16_4'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_5'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  call       !!0 Routes::Moved<int64>(!!0)
      IL_0007:  conv.u
      IL_0008:  ret
    } // end of method '<>c'::'<.cctor>b__16_5'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_6'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       !!0 Routes::Moved<native uint>(!!0)
      IL_0006:  ret
    } // end of method '<>c'::'<.cctor>b__16_6'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_7'(char* p) cil managed
    {
      .maxstack  2
      .locals init (native int V_0)
      IL_0000:  ldarg.1
      IL_0001:  newobj     instance void [System.Runtime]System.IntPtr::.ctor(void*)
      IL_0006:  ldc.i4.6
      IL_0007:  call       native int [System.Runtime]System.IntPtr::Add(native int,
                                                                         int32)
      IL_000c:  ldc.i4.6
      IL_000d:  call       native int [System.Runtime]System.IntPtr::Subtract(native int,
                                                                              int32)
      IL_0012:  stloc.0
      IL_0013:  ldloca.s   V_0
      IL_0015:  call       instance void* [System.Runtime]System.IntPtr::ToPointer()
      IL_001a:  ret
    } // end of method '<>c'::'<.cctor>b__16_7'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_8'(char* p) cil managed
    {
      .maxstack  1
      .locals init (native int V_0)
      IL_0000:  ldarg.1
      IL_0001:  newobj     instance void [System.Runtime]System.IntPtr::.ctor(void*)
      IL_0006:  stloc.0
      IL_0007:  ldloca.s   V_0
      IL_0009:  call       instance int64 [System.Runtime]System.IntPtr::ToInt64()
      IL_000e:  newobj     instance void [System.Runtime]System.UIntPtr::.ctor(uint64)
      IL_0013:  ret
    } // end of method '<>c'::'<.cctor>b__16_8'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_9'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  call       !!0 Routes::Moved<class Opaque>(!!0)
      IL_0007:  conv.u
      IL_0008:  ret
    } // end of method '<>c'::'<.cctor>b__16_9'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_10'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  ldarg.1
      IL_0003:  ldc.i4.4
      IL_0004:  conv.i
      IL_0005:  ldc.i4.2
      IL_0006:  mul
      IL_0007:  add
      IL_0008:  conv.u8
      IL_0009:  call       int64 [System.Runtime]System.Math::Min(int64,
                                                                  int64)
      IL_000e:  conv.u
      IL_000f:  ret
    } // end of method '<>c'::'<.cctor>b__16_10'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_11'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  conv.i
      IL_0003:  add
      IL_0004:  ldc.i4.1
      IL_0005:  conv.i
      IL_0006:  not
      IL_0007:  and
      IL_0008:  ret
    } // end of method '<>c'::'<.cctor>b__16_11'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_12'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  conv.i
      IL_0003:  add
      IL_0004:  ldarg.1
      IL_0005:  ldc.i4.1
      IL_0006:  conv.i
      IL_0007:  add
      IL_0008:  ldc.i4.2
      IL_0009:  conv.i
      IL_000a:  rem.un
      IL_000b:  sub
      IL_000c:  ret
    } // end of method '<>c'::'<.cctor>b__16_12'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_13'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  ldc.i4.1
      IL_0003:  conv.i8
      IL_0004:  add
      IL_0005:  ldc.i4.2
      IL_0006:  conv.i8
      IL_0007:  div
      IL_0008:  ldc.i4.2
      IL_0009:  conv.i8
      IL_000a:  mul
      IL_000b:  conv.u
      IL_000c:  ret
    } // end of method '<>c'::'<.cctor>b__16_13'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_14'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  ldc.i4.1
      IL_0003:  shr.un
      IL_0004:  call       !!0 Routes::Moved<uint64>(!!0)
      IL_0009:  ldc.i4.1
      IL_000a:  shl
      IL_000b:  conv.u
      IL_000c:  ret
    } // end of method '<>c'::'<.cctor>b__16_14'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_15'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  conv.i
      IL_0003:  or
      IL_0004:  call       !!0 Routes::Moved<native int>(!!0)
      IL_0009:  ldc.i4.s   -2
      IL_000b:  conv.i
      IL_000c:  and
      IL_000d:  ret
    } // end of method '<>c'::'<.cctor>b__16_15'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_16'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  conv.i
      IL_0003:  xor
      IL_0004:  call       !!0 Routes::Moved<native int>(!!0)
      IL_0009:  ldc.i4.1
      IL_000a:  conv.i
      IL_000b:  xor
      IL_000c:  ret
    } // end of method '<>c'::'<.cctor>b__16_16'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_17'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  ldc.i8     0x2a00000000000000
      IL_000b:  or
      IL_000c:  call       !!0 Routes::Moved<uint64>(!!0)
      IL_0011:  ldc.i8     0xffffffffffff
      IL_001a:  and
      IL_001b:  conv.u
      IL_001c:  ret
    } // end of method '<>c'::'<.cctor>b__16_17'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_18'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  ldc.i4.3
      IL_0003:  shl
      IL_0004:  ldc.i4.5
      IL_0005:  conv.i8
      IL_0006:  or
      IL_0007:  call       !!0 Routes::Moved<int64>(!!0)
      IL_000c:  ldc.i4.3
      IL_000d:  shr
      IL_000e:  conv.u
      IL_000f:  ret
    } // end of method '<>c'::'<.cctor>b__16_18'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_19'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   20
      IL_0003:  call       char* Routes::Down(char*,
                                              int32)
      IL_0008:  ret
    } // end of method '<>c'::'<.cctor>b__16_19'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_20'(char* p) cil managed
    {
      .maxstack  2
      .locals init (char* V_0)
      IL_0000:  ldarg.1
      IL_0001:  ldloca.s   V_0
      IL_0003:  call       void Routes::Give(char*,
                                             char*&)
      IL_0008:  ldloc.0
      IL_0009:  ret
    } // end of method '<>c'::'<.cctor>b__16_20'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_21'(char* p) cil managed
    {
      .maxstack  2
      .locals init (char* V_0)
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  conv.u
      IL_0006:  ldarg.1
      IL_0007:  stind.i
      IL_0008:  ldloc.0
      IL_0009:  ret
    } // end of method '<>c'::'<.cctor>b__16_21'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_22'(char* p) cil managed
    {
      .maxstack  2
      .locals init (native int V_0,
               native int V_1)
      IL_0000:  ldarg.1
      IL_0001:  stloc.0
      IL_0002:  ldc.i4.0
      IL_0003:  conv.i
      IL_0004:  stloc.1
      IL_0005:  ldloca.s   V_0
      IL_0007:  ldloca.s   V_1
      IL_0009:  call       void Routes::Swap<native int>(!!0&,
                                                         !!0&)
      IL_000e:  ldloc.1
      IL_000f:  ret
    } // end of method '<>c'::'<.cctor>b__16_22'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_23'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Holder::.ctor()
      IL_0005:  dup
      IL_0006:  ldarg.1
      IL_0007:  stfld      char* Holder::At
      IL_000c:  call       !!0 Routes::Moved<class Holder>(!!0)
      IL_0011:  ldfld      char* Holder::At
      IL_0016:  ret
    } // end of method '<>c'::'<.cctor>b__16_23'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_24'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Holder::.ctor()
      IL_0005:  dup
      IL_0006:  ldarg.1
      IL_0007:  stfld      char* Holder::At
      IL_000c:  callvirt   instance class Holder Holder::Copy()
      IL_0011:  call       !!0 Routes::Moved<class Holder>(!!0)
      IL_0016:  ldfld      char* Holder::At
      IL_001b:  ret
    } // end of method '<>c'::'<.cctor>b__16_24'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_25'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  newobj     instance void Boxed::.ctor(native int,
                                                      int32)
      IL_0007:  callvirt   instance class Boxed Boxed::'<Clone>$'()
      IL_000c:  dup
      IL_000d:  ldc.i4.2
      IL_000e:  callvirt   instance void modreq([System.Runtime]System.Runtime.CompilerServices.IsExternalInit) Boxed::set_Id(int32)
      IL_0013:  call       !!0 Routes::Moved<class Boxed>(!!0)
      IL_0018:  callvirt   instance native int Boxed::get_Address()
      IL_001d:  ret
    } // end of method '<>c'::'<.cctor>b__16_25'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_26'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  stsfld     char* Routes::shared
      IL_0006:  ldc.i4.0
      IL_0007:  call       !!0 Routes::Moved<int32>(!!0)
      IL_000c:  conv.i
      IL_000d:  ldc.i4.2
      IL_000e:  mul
      IL_000f:  ldsfld     char* Routes::shared
      IL_0014:  add
      IL_0015:  ret
    } // end of method '<>c'::'<.cctor>b__16_26'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_27'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Cursor V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Cursor
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldarg.1
      IL_000b:  stfld      char* Cursor::At
      IL_0010:  ldloc.0
      IL_0011:  stsfld     class Cursor Routes::sharedCursor
      IL_0016:  ldsfld     class Cursor Routes::sharedCursor
      IL_001b:  call       !!0 Routes::Moved<class Cursor>(!!0)
      IL_0020:  ldfld      char* Cursor::At
      IL_0025:  ret
    } // end of method '<>c'::'<.cctor>b__16_27'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_28'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  stsfld     !0 class Slot`1<native int>::Value
      IL_0006:  ldsfld     !0 class Slot`1<native int>::Value
      IL_000b:  ret
    } // end of method '<>c'::'<.cctor>b__16_28'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_29'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  stsfld     native int Routes::perThread
      IL_0006:  ldsfld     native int Routes::perThread
      IL_000b:  ret
    } // end of method '<>c'::'<.cctor>b__16_29'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_30'(char* p) cil managed
    {
      .maxstack  3
      .locals init (native int V_0)
      IL_0000:  ldc.i4.0
      IL_0001:  conv.i
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  ldarg.1
      IL_0006:  ldc.i4.0
      IL_0007:  conv.i
      IL_0008:  call       native int [System.Threading]System.Threading.Interlocked::CompareExchange(native int&,
                                                                                                      native int,
                                                                                                      native int)
      IL_000d:  pop
      IL_000e:  ldloca.s   V_0
      IL_0010:  ldc.i4.0
      IL_0011:  conv.i
      IL_0012:  call       native int [System.Threading]System.Threading.Interlocked::Exchange(native int&,
                                                                                               native int)
      IL_0017:  ret
    } // end of method '<>c'::'<.cctor>b__16_30'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_31'(char* p) cil managed
    {
      .maxstack  2
      .locals init (int64 V_0)
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  ldc.i4.8
      IL_0003:  conv.i8
      IL_0004:  sub
      IL_0005:  stloc.0
      IL_0006:  ldloca.s   V_0
      IL_0008:  ldc.i4.8
      IL_0009:  conv.i8
      IL_000a:  call       int64 [System.Threading]System.Threading.Interlocked::Add(int64&,
                                                                                     int64)
      IL_000f:  pop
      IL_0010:  ldloca.s   V_0
      IL_0012:  call       int64 [System.Threading]System.Threading.Volatile::Read(int64&)
      IL_0017:  conv.u
      IL_0018:  ret
    } // end of method '<>c'::'<.cctor>b__16_31'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_32'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     char*
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldc.i4.0
      IL_0009:  conv.u
      IL_000a:  stelem.i
      IL_000b:  dup
      IL_000c:  ldc.i4.1
      IL_000d:  ldarg.1
      IL_000e:  stelem.i
      IL_000f:  call       !!0 Routes::Moved<char*[]>(!!0)
      IL_0014:  ldc.i4.1
      IL_0015:  ldelem.i
      IL_0016:  ret
    } // end of method '<>c'::'<.cctor>b__16_32'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_33'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x2af8
      IL_0005:  newarr     [System.Runtime]System.IntPtr
      IL_000a:  dup
      IL_000b:  ldc.i4     0x270f
      IL_0010:  ldarg.1
      IL_0011:  stelem.i
      IL_0012:  call       !!0 Routes::Moved<native int[]>(!!0)
      IL_0017:  ldc.i4     0x270f
      IL_001c:  ldelem.i
      IL_001d:  ret
    } // end of method '<>c'::'<.cctor>b__16_33'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_34'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  ldc.i4.3
      IL_0002:  newobj     instance void int64[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_0007:  dup
      IL_0008:  ldc.i4.1
      IL_0009:  ldc.i4.2
      IL_000a:  ldarg.1
      IL_000b:  conv.u8
      IL_000c:  call       instance void int64[0...,0...]::Set(int32,
                                                               int32,
                                                               int64)
      IL_0011:  call       !!0 Routes::Moved<int64[0...,0...]>(!!0)
      IL_0016:  ldc.i4.1
      IL_0017:  ldc.i4.2
      IL_0018:  call       instance int64 int64[0...,0...]::Get(int32,
                                                                int32)
      IL_001d:  conv.u
      IL_001e:  ret
    } // end of method '<>c'::'<.cctor>b__16_34'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_35'(char* p) cil managed
    {
      .maxstack  4
      .locals init (native int[] V_0)
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.IntPtr
      IL_0006:  dup
      IL_0007:  ldc.i4.1
      IL_0008:  ldarg.1
      IL_0009:  stelem.i
      IL_000a:  stloc.0
      IL_000b:  ldloca.s   V_0
      IL_000d:  ldc.i4.s   9
      IL_000f:  call       void [System.Runtime]System.Array::Resize<native int>(!!0[]&,
                                                                                 int32)
      IL_0014:  ldloc.0
      IL_0015:  callvirt   instance object [System.Runtime]System.Array::Clone()
      IL_001a:  castclass  native int[]
      IL_001f:  call       !!0 Routes::Moved<native int[]>(!!0)
      IL_0024:  ldc.i4.1
      IL_0025:  ldelem.i
      IL_0026:  ret
    } // end of method '<>c'::'<.cctor>b__16_35'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_36'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.4
      IL_0001:  newarr     [System.Runtime]System.Int64
      IL_0006:  dup
      IL_0007:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '<PrivateImplementationDetails>'::'8641D3A6C53B6FBC3F6575D6703EB583FD3CA0D22027F654D759005F561142AC'
      IL_000c:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                                [System.Runtime]System.RuntimeFieldHandle)
      IL_0011:  dup
      IL_0012:  ldc.i4.0
      IL_0013:  ldarg.1
      IL_0014:  conv.u8
      IL_0015:  stelem.i8
      IL_0016:  dup
      IL_0017:  call       void [System.Runtime]System.Array::Sort<int64>(!!0[])
      IL_001c:  dup
      IL_001d:  call       void [System.Runtime]System.Array::Reverse<int64>(!!0[])
      IL_0022:  ldc.i4.0
      IL_0023:  ldelem.i8
      IL_0024:  conv.u
      IL_0025:  ret
    } // end of method '<>c'::'<.cctor>b__16_36'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_37'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   40
      IL_0002:  newarr     [System.Runtime]System.IntPtr
      IL_0007:  dup
      IL_0008:  ldarg.1
      IL_0009:  call       void [System.Runtime]System.Array::Fill<native int>(!!0[],
                                                                               !!0)
      IL_000e:  ldc.i4.s   33
      IL_0010:  ldelem.i
      IL_0011:  ret
    } // end of method '<>c'::'<.cctor>b__16_37'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_38'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int64
      IL_0006:  dup
      IL_0007:  ldarg.1
      IL_0008:  conv.u8
      IL_0009:  box        [System.Runtime]System.Int64
      IL_000e:  ldc.i4.1
      IL_000f:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                                int32)
      IL_0014:  ldc.i4.1
      IL_0015:  callvirt   instance object [System.Runtime]System.Array::GetValue(int32)
      IL_001a:  unbox.any  [System.Runtime]System.Int64
      IL_001f:  conv.u
      IL_0020:  ret
    } // end of method '<>c'::'<.cctor>b__16_38'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_39'(char* p) cil managed
    {
      .maxstack  5
      .locals init (int64[] V_0)
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int64
      IL_0006:  stloc.0
      IL_0007:  ldc.i4.1
      IL_0008:  newarr     [System.Runtime]System.Int64
      IL_000d:  dup
      IL_000e:  ldc.i4.0
      IL_000f:  ldarg.1
      IL_0010:  conv.u8
      IL_0011:  stelem.i8
      IL_0012:  ldc.i4.0
      IL_0013:  ldloc.0
      IL_0014:  ldc.i4.8
      IL_0015:  ldc.i4.8
      IL_0016:  call       void [System.Runtime]System.Buffer::BlockCopy([System.Runtime]System.Array,
                                                                         int32,
                                                                         [System.Runtime]System.Array,
                                                                         int32,
                                                                         int32)
      IL_001b:  ldloc.0
      IL_001c:  ldc.i4.1
      IL_001d:  ldelem.i8
      IL_001e:  conv.u
      IL_001f:  ret
    } // end of method '<>c'::'<.cctor>b__16_39'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_40'(char* p) cil managed
    {
      .maxstack  3
      .locals init ([System.Collections]System.Collections.Generic.List`1<native int> V_0,
               int32 V_1,
               [System.Runtime]System.Span`1<native int> V_2,
               int32 V_3)
      IL_0000:  ldc.i4.1
      IL_0001:  stloc.1
      IL_0002:  ldloc.1
      IL_0003:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<native int>::.ctor(int32)
      IL_0008:  dup
      IL_0009:  ldloc.1
      IL_000a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::SetCount<native int>([System.Collections]System.Collections.Generic.List`1<!!0>,
                                                                                                                                        int32)
      IL_000f:  dup
      IL_0010:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<native int>([System.Collections]System.Collections.Generic.List`1<!!0>)
      IL_0015:  stloc.2
      IL_0016:  ldloca.s   V_2
      IL_0018:  ldc.i4.0
      IL_0019:  call       instance !0& [System.Runtime]System.Span`1<native int>::get_Item(int32)
      IL_001e:  ldarg.1
      IL_001f:  stind.i
      IL_0020:  stloc.0
      IL_0021:  ldc.i4.0
      IL_0022:  stloc.3
      IL_0023:  br.s       IL_0032

      IL_0025:  ldloc.0
      IL_0026:  ldc.i4.0
      IL_0027:  ldloc.3
      IL_0028:  conv.i
      IL_0029:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<native int>::Insert(int32,
                                                                                                                   !0)
      IL_002e:  ldloc.3
      IL_002f:  ldc.i4.1
      IL_0030:  add
      IL_0031:  stloc.3
      IL_0032:  ldloc.3
      IL_0033:  ldc.i4.s   20
      IL_0035:  blt.s      IL_0025

      IL_0037:  ldloc.0
      IL_0038:  call       !!0 Routes::Moved<[System.Collections]System.Collections.Generic.List`1<native int>>(!!0)
      IL_003d:  callvirt   instance !0[] [System.Collections]System.Collections.Generic.List`1<native int>::ToArray()
      IL_0042:  ldc.i4.s   20
      IL_0044:  ldelem.i
      IL_0045:  ret
    } // end of method '<>c'::'<.cctor>b__16_40'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_41'(char* p) cil managed
    {
      .maxstack  5
      .locals init ([System.Collections]System.Collections.Generic.Queue`1<class Cursor> V_0,
               int32 V_1,
               class Cursor V_2)
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Queue`1<class Cursor>::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldc.i4.0
      IL_0007:  stloc.1
      IL_0008:  br.s       IL_002a

      IL_000a:  ldloc.0
      IL_000b:  ldloca.s   V_2
      IL_000d:  initobj    Cursor
      IL_0013:  ldloca.s   V_2
      IL_0015:  ldarg.1
      IL_0016:  ldloc.1
      IL_0017:  conv.i
      IL_0018:  ldc.i4.2
      IL_0019:  mul
      IL_001a:  add
      IL_001b:  stfld      char* Cursor::At
      IL_0020:  ldloc.2
      IL_0021:  callvirt   instance void [System.Collections]System.Collections.Generic.Queue`1<class Cursor>::Enqueue(!0)
      IL_0026:  ldloc.1
      IL_0027:  ldc.i4.1
      IL_0028:  add
      IL_0029:  stloc.1
      IL_002a:  ldloc.1
      IL_002b:  ldc.i4.s   9
      IL_002d:  blt.s      IL_000a

      IL_002f:  ldloc.0
      IL_0030:  call       !!0 Routes::Moved<[System.Collections]System.Collections.Generic.Queue`1<class Cursor>>(!!0)
      IL_0035:  callvirt   instance !0 [System.Collections]System.Collections.Generic.Queue`1<class Cursor>::Dequeue()
      IL_003a:  ldfld      char* Cursor::At
      IL_003f:  ret
    } // end of method '<>c'::'<.cctor>b__16_41'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_42'(char* p) cil managed
    {
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.Dictionary`2<int32,native int> V_0,
               int32 V_1)
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,native int>::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldc.i4.0
      IL_0007:  stloc.1
      IL_0008:  br.s       IL_0019

      IL_000a:  ldloc.0
      IL_000b:  ldloc.1
      IL_000c:  ldarg.1
      IL_000d:  ldloc.1
      IL_000e:  conv.i
      IL_000f:  add
      IL_0010:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,native int>::set_Item(!0,
                                                                                                                                 !1)
      IL_0015:  ldloc.1
      IL_0016:  ldc.i4.1
      IL_0017:  add
      IL_0018:  stloc.1
      IL_0019:  ldloc.1
      IL_001a:  ldc.i4.s   20
      IL_001c:  blt.s      IL_000a

      IL_001e:  ldloc.0
      IL_001f:  call       !!0 Routes::Moved<[System.Collections]System.Collections.Generic.Dictionary`2<int32,native int>>(!!0)
      IL_0024:  ldc.i4.0
      IL_0025:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<int32,native int>::get_Item(!0)
      IL_002a:  ret
    } // end of method '<>c'::'<.cctor>b__16_42'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_43'(char* p) cil managed
    {
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<native int,int32> V_0,
               native int V_1,
               [System.Runtime]System.Collections.Generic.KeyValuePair`2<native int,int32> V_2,
               int32 V_3,
               char* V_4)
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<native int,int32>::.ctor()
      IL_0005:  ldarg.1
      IL_0006:  stloc.1
      IL_0007:  dup
      IL_0008:  ldloc.1
      IL_0009:  ldc.i4.1
      IL_000a:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<native int,int32>::set_Item(!0,
                                                                                                                                 !1)
      IL_000f:  call       !!0 Routes::Moved<[System.Collections]System.Collections.Generic.Dictionary`2<native int,int32>>(!!0)
      IL_0014:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<native int,int32>::GetEnumerator()
      IL_0019:  stloc.0
      .try
      {
        IL_001a:  br.s       IL_0034

        IL_001c:  ldloca.s   V_0
        IL_001e:  call       instance [System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<native int,int32>::get_Current()
        IL_0023:  stloc.2
        IL_0024:  ldloca.s   V_2
        IL_0026:  ldloca.s   V_1
        IL_0028:  ldloca.s   V_3
        IL_002a:  call       instance void [System.Runtime]System.Collections.Generic.KeyValuePair`2<native int,int32>::Deconstruct(!0&,
                                                                                                                                    !1&)
        IL_002f:  ldloc.1
        IL_0030:  stloc.s    V_4
        IL_0032:  leave.s    IL_0050

        IL_0034:  ldloca.s   V_0
        IL_0036:  call       instance bool [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<native int,int32>::MoveNext()
        IL_003b:  brtrue.s   IL_001c

        IL_003d:  leave.s    IL_004d

      }  // end .try
      finally
      {
        IL_003f:  ldloca.s   V_0
        IL_0041:  constrained. [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<native int,int32>
        IL_0047:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_004c:  endfinally
      }  // end handler
      IL_004d:  ldc.i4.0
      IL_004e:  conv.u
      IL_004f:  ret

      IL_0050:  ldloc.s    V_4
      IL_0052:  ret
    } // end of method '<>c'::'<.cctor>b__16_43'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_44'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.SortedSet`1<int64>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.1
      IL_0007:  conv.i8
      IL_0008:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<int64>::Add(!0)
      IL_000d:  pop
      IL_000e:  dup
      IL_000f:  ldarg.1
      IL_0010:  conv.u8
      IL_0011:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<int64>::Add(!0)
      IL_0016:  pop
      IL_0017:  dup
      IL_0018:  ldc.i4.2
      IL_0019:  conv.i8
      IL_001a:  callvirt   instance bool [System.Collections]System.Collections.Generic.SortedSet`1<int64>::Add(!0)
      IL_001f:  pop
      IL_0020:  call       !!0 Routes::Moved<[System.Collections]System.Collections.Generic.SortedSet`1<int64>>(!!0)
      IL_0025:  callvirt   instance !0 [System.Collections]System.Collections.Generic.SortedSet`1<int64>::get_Max()
      IL_002a:  conv.u
      IL_002b:  ret
    } // end of method '<>c'::'<.cctor>b__16_44'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_45'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor()
      IL_0005:  dup
      IL_0006:  ldarg.1
      IL_0007:  box        [System.Runtime]System.IntPtr
      IL_000c:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
      IL_0011:  pop
      IL_0012:  call       !!0 Routes::Moved<[System.Runtime]System.Collections.ArrayList>(!!0)
      IL_0017:  ldc.i4.0
      IL_0018:  callvirt   instance object [System.Runtime]System.Collections.ArrayList::get_Item(int32)
      IL_001d:  unbox.any  [System.Runtime]System.IntPtr
      IL_0022:  ret
    } // end of method '<>c'::'<.cctor>b__16_45'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_46'(char* p) cil managed
    {
      .maxstack  4
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Int64
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldarg.1
      IL_0009:  conv.u8
      IL_000a:  stelem.i8
      IL_000b:  dup
      IL_000c:  ldc.i4.1
      IL_000d:  ldc.i4.5
      IL_000e:  conv.i8
      IL_000f:  stelem.i8
      IL_0010:  ldsfld     [System.Runtime]System.Func`2<int64,int64> Routes/'<>c'::'<>9__16_95'
      IL_0015:  dup
      IL_0016:  brtrue.s   IL_002f

      IL_0018:  pop
      IL_0019:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
      IL_001e:  ldftn      instance int64 Routes/'<>c'::'<.cctor>b__16_95'(int64)
      IL_0024:  newobj     instance void [System.Runtime]System.Func`2<int64,int64>::.ctor(object,
                                                                                           native int)
      IL_0029:  dup
      IL_002a:  stsfld     [System.Runtime]System.Func`2<int64,int64> Routes/'<>c'::'<>9__16_95'
      IL_002f:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<int64,int64>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                  [System.Runtime]System.Func`2<!!0,!!1>)
      IL_0034:  ldsfld     [System.Runtime]System.Func`2<int64,int64> Routes/'<>c'::'<>9__16_96'
      IL_0039:  dup
      IL_003a:  brtrue.s   IL_0053

      IL_003c:  pop
      IL_003d:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
      IL_0042:  ldftn      instance int64 Routes/'<>c'::'<.cctor>b__16_96'(int64)
      IL_0048:  newobj     instance void [System.Runtime]System.Func`2<int64,int64>::.ctor(object,
                                                                                           native int)
      IL_004d:  dup
      IL_004e:  stsfld     [System.Runtime]System.Func`2<int64,int64> Routes/'<>c'::'<>9__16_96'
      IL_0053:  call       [System.Linq]System.Linq.IOrderedEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::OrderBy<int64,int64>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                        [System.Runtime]System.Func`2<!!0,!!1>)
      IL_0058:  call       !!0 [System.Linq]System.Linq.Enumerable::First<int64>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_005d:  conv.u
      IL_005e:  ldc.i4.2
      IL_005f:  sub
      IL_0060:  ret
    } // end of method '<>c'::'<.cctor>b__16_46'

    .method assembly hidebysig instance int64 
            '<.cctor>b__16_95'(int64 'at') cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.2
      IL_0002:  conv.i8
      IL_0003:  add
      IL_0004:  ret
    } // end of method '<>c'::'<.cctor>b__16_95'

    .method assembly hidebysig instance int64 
            '<.cctor>b__16_96'(int64 'at') cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  neg
      IL_0002:  ret
    } // end of method '<>c'::'<.cctor>b__16_96'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_47'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldstr      "a"
      IL_0006:  ldarg.1
      IL_0007:  newobj     instance void [System.Runtime]System.ValueTuple`3<int32,string,native int>::.ctor(!0,
                                                                                                             !1,
                                                                                                             !2)
      IL_000c:  call       !!0 Routes::Moved<[System.Runtime]System.ValueTuple`3<int32,string,native int>>(!!0)
      IL_0011:  ldfld      !2 [System.Runtime]System.ValueTuple`3<int32,string,native int>::Item3
      IL_0016:  ret
    } // end of method '<>c'::'<.cctor>b__16_47'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_48'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  ldarg.1
      IL_0002:  call       [System.Runtime]System.Tuple`2<!!0,!!1> [System.Runtime]System.Tuple::Create<int32,native int>(!!0,
                                                                                                                          !!1)
      IL_0007:  call       !!0 Routes::Moved<[System.Runtime]System.Tuple`2<int32,native int>>(!!0)
      IL_000c:  callvirt   instance !1 [System.Runtime]System.Tuple`2<int32,native int>::get_Item2()
      IL_0011:  ret
    } // end of method '<>c'::'<.cctor>b__16_48'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_49'(char* p) cil managed
    {
      .maxstack  1
      .locals init ([System.Runtime]System.Nullable`1<native int> V_0)
      IL_0000:  ldarg.1
      IL_0001:  box        [System.Runtime]System.IntPtr
      IL_0006:  call       !!0 Routes::Moved<object>(!!0)
      IL_000b:  unbox.any  [System.Runtime]System.Nullable`1<native int>
      IL_0010:  call       !!0 Routes::Moved<[System.Runtime]System.Nullable`1<native int>>(!!0)
      IL_0015:  stloc.0
      IL_0016:  ldloca.s   V_0
      IL_0018:  call       instance !0 [System.Runtime]System.Nullable`1<native int>::get_Value()
      IL_001d:  ret
    } // end of method '<>c'::'<.cctor>b__16_49'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_50'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Routes/'<>c__DisplayClass16_0'::.ctor()
      IL_0005:  dup
      IL_0006:  ldarg.1
      IL_0007:  stfld      char* Routes/'<>c__DisplayClass16_0'::p
      IL_000c:  ldftn      instance native int Routes/'<>c__DisplayClass16_0'::'<.cctor>b__97'()
      IL_0012:  newobj     instance void [System.Runtime]System.Func`1<native int>::.ctor(object,
                                                                                          native int)
      IL_0017:  call       !!0 Routes::Moved<[System.Runtime]System.Func`1<native int>>(!!0)
      IL_001c:  callvirt   instance !0 [System.Runtime]System.Func`1<native int>::Invoke()
      IL_0021:  ret
    } // end of method '<>c'::'<.cctor>b__16_50'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_51'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Routes/'<>c__DisplayClass16_1' V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldarg.1
      IL_0003:  stfld      char* Routes/'<>c__DisplayClass16_1'::p
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4.0
      IL_000b:  conv.u
      IL_000c:  stfld      char* Routes/'<>c__DisplayClass16_1'::kept
      IL_0011:  ldloca.s   V_0
      IL_0013:  call       void Routes::'<.cctor>g__Keep|16_98'(class Routes/'<>c__DisplayClass16_1'&)
      IL_0018:  ldloc.0
      IL_0019:  ldfld      char* Routes/'<>c__DisplayClass16_1'::kept
      IL_001e:  ret
    } // end of method '<>c'::'<.cctor>b__16_51'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_52'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Routes/'<>c__DisplayClass16_2'::.ctor()
      IL_0005:  dup
      IL_0006:  ldarg.1
      IL_0007:  stfld      char* Routes/'<>c__DisplayClass16_2'::p
      IL_000c:  ldftn      instance native int Routes/'<>c__DisplayClass16_2'::'<.cctor>b__99'()
      IL_0012:  newobj     instance void [System.Runtime]System.Func`1<native int>::.ctor(object,
                                                                                          native int)
      IL_0017:  newobj     instance void [System.Runtime]System.Lazy`1<native int>::.ctor([System.Runtime]System.Func`1<!0>)
      IL_001c:  call       !!0 Routes::Moved<[System.Runtime]System.Lazy`1<native int>>(!!0)
      IL_0021:  callvirt   instance !0 [System.Runtime]System.Lazy`1<native int>::get_Value()
      IL_0026:  ret
    } // end of method '<>c'::'<.cctor>b__16_52'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_53'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<native int> Routes::Walk(native int)
      IL_0006:  call       !!0 Routes::Moved<[System.Runtime]System.Collections.Generic.IEnumerable`1<native int>>(!!0)
      IL_000b:  ldc.i4.2
      IL_000c:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Skip<native int>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                               int32)
      IL_0011:  call       !!0 [System.Linq]System.Linq.Enumerable::First<native int>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0016:  ret
    } // end of method '<>c'::'<.cctor>b__16_53'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_54'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Cursor V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Cursor
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldarg.1
      IL_000b:  stfld      char* Cursor::At
      IL_0010:  ldloca.s   V_0
      IL_0012:  ldstr      "n"
      IL_0017:  stfld      string Cursor::Name
      IL_001c:  ldloc.0
      IL_001d:  call       !!0 Routes::Moved<class Cursor>(!!0)
      IL_0022:  call       class Cursor Routes::Advance(class Cursor)
      IL_0027:  ldfld      char* Cursor::At
      IL_002c:  ret
    } // end of method '<>c'::'<.cctor>b__16_54'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_55'(char* p) cil managed
    {
      .maxstack  7
      .locals init (class Nested V_0,
               class Cursor V_1)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     Nested
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  initobj    Nested
      IL_0010:  ldloca.s   V_0
      IL_0012:  ldc.i4.1
      IL_0013:  ldloca.s   V_1
      IL_0015:  initobj    Cursor
      IL_001b:  ldloca.s   V_1
      IL_001d:  ldarg.1
      IL_001e:  stfld      char* Cursor::At
      IL_0023:  ldloc.1
      IL_0024:  newobj     instance void [System.Runtime]System.ValueTuple`2<int32,class Cursor>::.ctor(!0,
                                                                                                        !1)
      IL_0029:  stfld      [System.Runtime]System.ValueTuple`2<int32,class Cursor> Nested::Inner
      IL_002e:  ldloc.0
      IL_002f:  stelem     Nested
      IL_0034:  call       !!0 Routes::Moved<class Nested[]>(!!0)
      IL_0039:  ldc.i4.0
      IL_003a:  ldelema    Nested
      IL_003f:  ldflda     [System.Runtime]System.ValueTuple`2<int32,class Cursor> Nested::Inner
      IL_0044:  ldflda     !1 [System.Runtime]System.ValueTuple`2<int32,class Cursor>::Item2
      IL_0049:  ldfld      char* Cursor::At
      IL_004e:  ret
    } // end of method '<>c'::'<.cctor>b__16_55'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_56'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>>
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldflda     !0 class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>>::Value
      IL_000f:  ldflda     !0 class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>::Value
      IL_0014:  ldflda     !0 class Deep`1<class Deep`1<class Deep`1<native int>>>::Value
      IL_0019:  ldflda     !0 class Deep`1<class Deep`1<native int>>::Value
      IL_001e:  ldarg.1
      IL_001f:  stfld      !0 class Deep`1<native int>::Value
      IL_0024:  ldloc.0
      IL_0025:  call       !!0 Routes::Moved<class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>>>(!!0)
      IL_002a:  ldfld      !0 class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>>::Value
      IL_002f:  ldfld      !0 class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>::Value
      IL_0034:  ldfld      !0 class Deep`1<class Deep`1<class Deep`1<native int>>>::Value
      IL_0039:  ldfld      !0 class Deep`1<class Deep`1<native int>>::Value
      IL_003e:  ldfld      !0 class Deep`1<native int>::Value
      IL_0043:  ret
    } // end of method '<>c'::'<.cctor>b__16_56'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_57'(char* p) cil managed
    {
      .maxstack  4
      .locals init (class Packed[] V_0,
               class Packed V_1)
      IL_0000:  ldc.i4.3
      IL_0001:  newarr     Packed
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  ldc.i4.1
      IL_0009:  ldloca.s   V_1
      IL_000b:  initobj    Packed
      IL_0011:  ldloca.s   V_1
      IL_0013:  ldarg.1
      IL_0014:  stfld      native int Packed::Address
      IL_0019:  ldloc.1
      IL_001a:  stelem     Packed
      IL_001f:  ldloc.0
      IL_0020:  ldc.i4.2
      IL_0021:  ldloc.0
      IL_0022:  ldc.i4.1
      IL_0023:  ldelem     Packed
      IL_0028:  stelem     Packed
      IL_002d:  ldloc.0
      IL_002e:  call       !!0 Routes::Moved<class Packed[]>(!!0)
      IL_0033:  ldc.i4.2
      IL_0034:  ldelem     Packed
      IL_0039:  call       !!0 Routes::Moved<class Packed>(!!0)
      IL_003e:  ldfld      native int Packed::Address
      IL_0043:  ret
    } // end of method '<>c'::'<.cctor>b__16_57'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_58'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Union V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Union
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldarg.1
      IL_000b:  conv.u8
      IL_000c:  stfld      uint64 Union::Bits
      IL_0011:  ldloc.0
      IL_0012:  call       !!0 Routes::Moved<class Union>(!!0)
      IL_0017:  ldfld      char* Union::At
      IL_001c:  ret
    } // end of method '<>c'::'<.cctor>b__16_58'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_59'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Window V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Window
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4.2
      IL_000b:  newarr     [System.Runtime]System.Int32
      IL_0010:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
      IL_0015:  stfld      [System.Runtime]System.Span`1<int32> Window::Scratch
      IL_001a:  ldloca.s   V_0
      IL_001c:  ldarg.1
      IL_001d:  stfld      char* Window::At
      IL_0022:  ldloc.0
      IL_0023:  ldc.i4.0
      IL_0024:  call       !!0 Routes::Moved<int32>(!!0)
      IL_0029:  pop
      IL_002a:  ldfld      char* Window::At
      IL_002f:  ret
    } // end of method '<>c'::'<.cctor>b__16_59'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_60'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Message V_0,
               class Message V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldflda     class Message/'<Payload>e__FixedBuffer' Message::Payload
      IL_0007:  ldflda     uint8 Message/'<Payload>e__FixedBuffer'::FixedElementField
      IL_000c:  conv.u
      IL_000d:  ldc.i4.8
      IL_000e:  add
      IL_000f:  ldarg.1
      IL_0010:  stind.i
      IL_0011:  ldloc.0
      IL_0012:  call       !!0 Routes::Moved<class Message>(!!0)
      IL_0017:  stloc.1
      IL_0018:  ldloca.s   V_1
      IL_001a:  ldflda     class Message/'<Payload>e__FixedBuffer' Message::Payload
      IL_001f:  ldflda     uint8 Message/'<Payload>e__FixedBuffer'::FixedElementField
      IL_0024:  conv.u
      IL_0025:  ldc.i4.8
      IL_0026:  add
      IL_0027:  ldind.i
      IL_0028:  ret
    } // end of method '<>c'::'<.cctor>b__16_60'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_61'(char* p) cil managed
    {
      .maxstack  3
      .locals init (class Registers V_0,
               class Registers V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldflda     class Registers/'<Values>e__FixedBuffer' Registers::Values
      IL_0007:  ldflda     int64 Registers/'<Values>e__FixedBuffer'::FixedElementField
      IL_000c:  ldc.i4.3
      IL_000d:  conv.i
      IL_000e:  ldc.i4.8
      IL_000f:  mul
      IL_0010:  add
      IL_0011:  ldarg.1
      IL_0012:  conv.u8
      IL_0013:  stind.i8
      IL_0014:  ldloc.0
      IL_0015:  call       !!0 Routes::Moved<class Registers>(!!0)
      IL_001a:  stloc.1
      IL_001b:  ldloca.s   V_1
      IL_001d:  ldflda     class Registers/'<Values>e__FixedBuffer' Registers::Values
      IL_0022:  ldflda     int64 Registers/'<Values>e__FixedBuffer'::FixedElementField
      IL_0027:  ldc.i4.3
      IL_0028:  conv.i
      IL_0029:  ldc.i4.8
      IL_002a:  mul
      IL_002b:  add
      IL_002c:  ldind.i8
      IL_002d:  conv.u
      IL_002e:  ret
    } // end of method '<>c'::'<.cctor>b__16_61'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_62'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Three V_0,
               class Three V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Three
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4.2
      IL_000b:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Three,native int>(!!0&,
                                                                                                                int32)
      IL_0010:  ldarg.1
      IL_0011:  stind.i
      IL_0012:  ldloc.0
      IL_0013:  call       !!0 Routes::Moved<class Three>(!!0)
      IL_0018:  stloc.1
      IL_0019:  ldloca.s   V_1
      IL_001b:  ldc.i4.2
      IL_001c:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Three,native int>(!!0&,
                                                                                                                int32)
      IL_0021:  ldind.i
      IL_0022:  ret
    } // end of method '<>c'::'<.cctor>b__16_62'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_63'(char* p) cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<native int> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    [System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<native int>
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldc.i4.0
      IL_000b:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<native int>,native int>(!!0&,
                                                                                                                                                                               int32)
      IL_0010:  ldc.i4.1
      IL_0011:  conv.i
      IL_0012:  stind.i
      IL_0013:  ldloca.s   V_0
      IL_0015:  ldc.i4.1
      IL_0016:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<native int>,native int>(!!0&,
                                                                                                                                                                               int32)
      IL_001b:  ldc.i4.2
      IL_001c:  conv.i
      IL_001d:  stind.i
      IL_001e:  ldloca.s   V_0
      IL_0020:  ldc.i4.2
      IL_0021:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<[System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<native int>,native int>(!!0&,
                                                                                                                                                                               int32)
      IL_0026:  ldarg.1
      IL_0027:  stind.i
      IL_0028:  ldloca.s   V_0
      IL_002a:  ldc.i4.3
      IL_002b:  call       [System.Runtime]System.ReadOnlySpan`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsReadOnlySpan<[System.Runtime]System.Runtime.CompilerServices.InlineArray3`1<native int>,native int>(!!0&,
                                                                                                                                                                                                                         int32)
      IL_0030:  call       native int Routes::Last([System.Runtime]System.ReadOnlySpan`1<native int>)
      IL_0035:  ret
    } // end of method '<>c'::'<.cctor>b__16_63'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_64'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  box        [System.Runtime]System.IntPtr
      IL_0006:  call       !!0 Routes::Moved<object>(!!0)
      IL_000b:  unbox.any  [System.Runtime]System.IntPtr
      IL_0010:  ret
    } // end of method '<>c'::'<.cctor>b__16_64'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_65'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Entry V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  ldarg.1
      IL_0002:  newobj     instance void Entry::.ctor(int32,
                                                      native int)
      IL_0007:  box        Entry
      IL_000c:  call       !!0 Routes::Moved<object>(!!0)
      IL_0011:  call       object [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::GetObjectValue(object)
      IL_0016:  unbox.any  Entry
      IL_001b:  stloc.0
      IL_001c:  ldloca.s   V_0
      IL_001e:  call       instance native int Entry::get_Address()
      IL_0023:  ret
    } // end of method '<>c'::'<.cctor>b__16_65'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_66'(char* p) cil managed
    {
      .maxstack  3
      .locals init (class Addressed V_0,
               class Addressed V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Addressed
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldloca.s   V_1
      IL_000c:  initobj    Addressed
      IL_0012:  ldloca.s   V_1
      IL_0014:  ldarg.1
      IL_0015:  call       instance void Addressed::set_Address(native int)
      IL_001a:  ldloc.1
      IL_001b:  call       native int Routes::AddressOf<class Addressed>(!!0)
      IL_0020:  call       instance void Addressed::set_Address(native int)
      IL_0025:  ldloc.0
      IL_0026:  box        Addressed
      IL_002b:  call       !!0 Routes::Moved<class IHasAddress>(!!0)
      IL_0030:  call       native int Routes::AddressOf<class IHasAddress>(!!0)
      IL_0035:  ret
    } // end of method '<>c'::'<.cctor>b__16_66'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_67'(char* p) cil managed
    {
      .maxstack  1
      .locals init (native int V_0)
      IL_0000:  ldarg.1
      IL_0001:  stloc.0
      IL_0002:  ldloca.s   V_0
      IL_0004:  mkrefany   [System.Runtime]System.IntPtr
      IL_0009:  refanyval  [System.Runtime]System.IntPtr
      IL_000e:  ldind.i
      IL_000f:  ret
    } // end of method '<>c'::'<.cctor>b__16_67'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_68'(char* p) cil managed
    {
      .maxstack  3
      IL_0000:  ldc.i4.2
      IL_0001:  conv.u
      IL_0002:  sizeof     char*
      IL_0008:  mul.ovf.un
      IL_0009:  localloc
      IL_000b:  dup
      IL_000c:  ldc.i4.0
      IL_000d:  conv.u
      IL_000e:  stind.i
      IL_000f:  dup
      IL_0010:  sizeof     char*
      IL_0016:  add
      IL_0017:  ldarg.1
      IL_0018:  stind.i
      IL_0019:  ldc.i4.0
      IL_001a:  call       !!0 Routes::Moved<int32>(!!0)
      IL_001f:  pop
      IL_0020:  sizeof     char*
      IL_0026:  add
      IL_0027:  ldind.i
      IL_0028:  ret
    } // end of method '<>c'::'<.cctor>b__16_68'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_69'(char* p) cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Span`1<native int> V_0,
               native int[] V_1)
      IL_0000:  ldc.i4.2
      IL_0001:  conv.u
      IL_0002:  sizeof     [System.Runtime]System.IntPtr
      IL_0008:  mul.ovf.un
      IL_0009:  localloc
      IL_000b:  dup
      IL_000c:  ldc.i4.0
      IL_000d:  conv.i
      IL_000e:  stind.i
      IL_000f:  dup
      IL_0010:  sizeof     [System.Runtime]System.IntPtr
      IL_0016:  add
      IL_0017:  ldarg.1
      IL_0018:  stind.i
      IL_0019:  ldc.i4.2
      IL_001a:  newobj     instance void [System.Runtime]System.Span`1<native int>::.ctor(void*,
                                                                                          int32)
      IL_001f:  stloc.0
      IL_0020:  ldc.i4.3
      IL_0021:  newarr     [System.Runtime]System.IntPtr
      IL_0026:  stloc.1
      IL_0027:  ldloca.s   V_0
      IL_0029:  ldloc.1
      IL_002a:  ldc.i4.1
      IL_002b:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<native int>(!!0[],
                                                                                                                         int32)
      IL_0030:  call       instance void [System.Runtime]System.Span`1<native int>::CopyTo([System.Runtime]System.Span`1<!0>)
      IL_0035:  ldloc.1
      IL_0036:  call       !!0 Routes::Moved<native int[]>(!!0)
      IL_003b:  ldc.i4.2
      IL_003c:  ldelem.i
      IL_003d:  ret
    } // end of method '<>c'::'<.cctor>b__16_69'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_70'(char* p) cil managed
    {
      .maxstack  4
      .locals init ([System.Runtime]System.Memory`1<native int> V_0,
               [System.Runtime]System.Span`1<native int> V_1)
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.IntPtr
      IL_0006:  dup
      IL_0007:  ldc.i4.1
      IL_0008:  ldarg.1
      IL_0009:  stelem.i
      IL_000a:  ldc.i4.1
      IL_000b:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<native int>(!!0[],
                                                                                                                             int32)
      IL_0010:  call       !!0 Routes::Moved<[System.Runtime]System.Memory`1<native int>>(!!0)
      IL_0015:  stloc.0
      IL_0016:  ldloca.s   V_0
      IL_0018:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Memory`1<native int>::get_Span()
      IL_001d:  stloc.1
      IL_001e:  ldloca.s   V_1
      IL_0020:  ldc.i4.0
      IL_0021:  call       instance !0& [System.Runtime]System.Span`1<native int>::get_Item(int32)
      IL_0026:  ldind.i
      IL_0027:  ret
    } // end of method '<>c'::'<.cctor>b__16_70'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_71'(char* p) cil managed
    {
      .maxstack  2
      .locals init (char** V_0)
      IL_0000:  ldc.i4.s   16
      IL_0002:  conv.i
      IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  sizeof     char*
      IL_0010:  add
      IL_0011:  ldarg.1
      IL_0012:  stind.i
      IL_0013:  ldloc.0
      IL_0014:  sizeof     char*
      IL_001a:  add
      IL_001b:  ldind.i
      IL_001c:  starg.s    p
      IL_001e:  ldloc.0
      IL_001f:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_0024:  ldarg.1
      IL_0025:  ret
    } // end of method '<>c'::'<.cctor>b__16_71'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_72'(char* p) cil managed
    {
      .maxstack  2
      .locals init (char** V_0)
      IL_0000:  ldc.i4.8
      IL_0001:  conv.i
      IL_0002:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_0007:  stloc.0
      IL_0008:  ldloc.0
      IL_0009:  ldarg.1
      IL_000a:  stind.i
      IL_000b:  ldloc.0
      IL_000c:  ldc.i4     0x1000
      IL_0011:  conv.i
      IL_0012:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*,
                                                                                                                      native uint)
      IL_0017:  stloc.0
      IL_0018:  ldloc.0
      IL_0019:  ldind.i
      IL_001a:  starg.s    p
      IL_001c:  ldloc.0
      IL_001d:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_0022:  ldarg.1
      IL_0023:  ret
    } // end of method '<>c'::'<.cctor>b__16_72'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_73'(char* p) cil managed
    {
      .maxstack  4
      .locals init (char* V_0)
      IL_0000:  ldarga.s   p
      IL_0002:  conv.u
      IL_0003:  ldloca.s   V_0
      IL_0005:  conv.u
      IL_0006:  ldc.i4.8
      IL_0007:  conv.i8
      IL_0008:  ldc.i4.8
      IL_0009:  conv.i8
      IL_000a:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*,
                                                                          void*,
                                                                          int64,
                                                                          int64)
      IL_000f:  ldloc.0
      IL_0010:  ret
    } // end of method '<>c'::'<.cctor>b__16_73'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_74'(char* p) cil managed
    {
      .maxstack  3
      .locals init (uint8* V_0,
               char* V_1)
      IL_0000:  ldc.i4.s   16
      IL_0002:  conv.u
      IL_0003:  localloc
      IL_0005:  stloc.0
      IL_0006:  ldloc.0
      IL_0007:  ldc.i4.3
      IL_0008:  add
      IL_0009:  ldarga.s   p
      IL_000b:  conv.u
      IL_000c:  ldc.i4.8
      IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlockUnaligned(void*,
                                                                                                           void*,
                                                                                                           uint32)
      IL_0012:  ldloca.s   V_1
      IL_0014:  conv.u
      IL_0015:  ldloc.0
      IL_0016:  ldc.i4.3
      IL_0017:  add
      IL_0018:  ldc.i4.8
      IL_0019:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlockUnaligned(void*,
                                                                                                           void*,
                                                                                                           uint32)
      IL_001e:  ldloc.1
      IL_001f:  ret
    } // end of method '<>c'::'<.cctor>b__16_74'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_75'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   16
      IL_0002:  newarr     [System.Runtime]System.Byte
      IL_0007:  dup
      IL_0008:  ldc.i4.5
      IL_0009:  ldelema    [System.Runtime]System.Byte
      IL_000e:  ldarg.1
      IL_000f:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::WriteUnaligned<native int>(uint8&,
                                                                                                                   !!0)
      IL_0014:  call       !!0 Routes::Moved<uint8[]>(!!0)
      IL_0019:  ldc.i4.5
      IL_001a:  ldelema    [System.Runtime]System.Byte
      IL_001f:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::ReadUnaligned<native int>(uint8&)
      IL_0024:  ret
    } // end of method '<>c'::'<.cctor>b__16_75'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_76'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       !!1 [System.Runtime]System.Runtime.CompilerServices.Unsafe::BitCast<native int,class Deep`1<int64>>(!!0)
      IL_0006:  call       !!1 [System.Runtime]System.Runtime.CompilerServices.Unsafe::BitCast<class Deep`1<int64>,native int>(!!0)
      IL_000b:  ret
    } // end of method '<>c'::'<.cctor>b__16_76'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_77'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.5
      IL_0002:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::Add<char>(void*,
                                                                                                   int32)
      IL_0007:  ldc.i4.5
      IL_0008:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::Subtract<char>(void*,
                                                                                                        int32)
      IL_000d:  ret
    } // end of method '<>c'::'<.cctor>b__16_77'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_78'(char* p) cil managed
    {
      .maxstack  4
      .locals init (class Entry V_0)
      IL_0000:  ldc.i4.s   24
      IL_0002:  newarr     [System.Runtime]System.Byte
      IL_0007:  dup
      IL_0008:  ldc.i4.4
      IL_0009:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[],
                                                                                                                    int32)
      IL_000e:  ldc.i4.1
      IL_000f:  ldarg.1
      IL_0010:  newobj     instance void Entry::.ctor(int32,
                                                      native int)
      IL_0015:  stloc.0
      IL_0016:  ldloca.s   V_0
      IL_0018:  call       void [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Write<class Entry>([System.Runtime]System.Span`1<uint8>,
                                                                                                                 !!0&)
      IL_001d:  call       !!0 Routes::Moved<uint8[]>(!!0)
      IL_0022:  ldc.i4.4
      IL_0023:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[],
                                                                                                                    int32)
      IL_0028:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit([System.Runtime]System.Span`1<!0>)
      IL_002d:  call       !!0 [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Read<class Entry>([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0032:  stloc.0
      IL_0033:  ldloca.s   V_0
      IL_0035:  call       instance native int Entry::get_Address()
      IL_003a:  ret
    } // end of method '<>c'::'<.cctor>b__16_78'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_79'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.8
      IL_0001:  newarr     [System.Runtime]System.Byte
      IL_0006:  dup
      IL_0007:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
      IL_000c:  ldarg.1
      IL_000d:  conv.u8
      IL_000e:  call       void [System.Memory]System.Buffers.Binary.BinaryPrimitives::WriteInt64LittleEndian([System.Runtime]System.Span`1<uint8>,
                                                                                                              int64)
      IL_0013:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      IL_0018:  call       int64 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReadInt64LittleEndian([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_001d:  conv.u
      IL_001e:  ret
    } // end of method '<>c'::'<.cctor>b__16_79'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_80'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  conv.u8
      IL_0002:  call       uint8[] [System.Runtime]System.BitConverter::GetBytes(int64)
      IL_0007:  call       !!0 Routes::Moved<uint8[]>(!!0)
      IL_000c:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      IL_0011:  call       int64 [System.Runtime]System.BitConverter::ToInt64([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0016:  conv.u
      IL_0017:  ret
    } // end of method '<>c'::'<.cctor>b__16_80'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_81'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   16
      IL_0002:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
      IL_0007:  dup
      IL_0008:  ldc.i4.8
      IL_0009:  ldarg.1
      IL_000a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteIntPtr(native int,
                                                                                                                    int32,
                                                                                                                    native int)
      IL_000f:  dup
      IL_0010:  ldc.i4.8
      IL_0011:  call       int64 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt64(native int,
                                                                                                                   int32)
      IL_0016:  conv.u
      IL_0017:  starg.s    p
      IL_0019:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
      IL_001e:  ldarg.1
      IL_001f:  ret
    } // end of method '<>c'::'<.cctor>b__16_81'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_82'(char* p) cil managed
    {
      .maxstack  4
      .locals init (native int[] V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.IntPtr
      IL_0006:  stloc.0
      IL_0007:  ldarga.s   p
      IL_0009:  conv.u
      IL_000a:  ldloc.0
      IL_000b:  ldc.i4.0
      IL_000c:  ldc.i4.1
      IL_000d:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::Copy(native int,
                                                                                                             native int[],
                                                                                                             int32,
                                                                                                             int32)
      IL_0012:  ldloc.0
      IL_0013:  ldc.i4.0
      IL_0014:  ldelem.i
      IL_0015:  ret
    } // end of method '<>c'::'<.cctor>b__16_82'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_83'(char* p) cil managed
    {
      .maxstack  3
      .locals init (class Descriptor V_0,
               class Descriptor V_1)
      IL_0000:  ldloca.s   V_1
      IL_0002:  initobj    Descriptor
      IL_0008:  ldloca.s   V_1
      IL_000a:  ldarg.1
      IL_000b:  stfld      native int Descriptor::Data
      IL_0010:  ldloc.1
      IL_0011:  ldloca.s   V_0
      IL_0013:  conv.u
      IL_0014:  ldc.i4.0
      IL_0015:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<class Descriptor>(!!0,
                                                                                                                                         native int,
                                                                                                                                         bool)
      IL_001a:  ldloca.s   V_0
      IL_001c:  conv.u
      IL_001d:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<class Descriptor>(native int)
      IL_0022:  ldfld      native int Descriptor::Data
      IL_0027:  ret
    } // end of method '<>c'::'<.cctor>b__16_83'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_84'(char* p) cil managed
    {
      .maxstack  1
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0,
               [System.Runtime]System.Runtime.InteropServices.GCHandle V_1)
      IL_0000:  ldarg.1
      IL_0001:  box        [System.Runtime]System.IntPtr
      IL_0006:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
      IL_000b:  stloc.0
      IL_000c:  ldloc.0
      IL_000d:  call       !!0 Routes::Moved<[System.Runtime]System.Runtime.InteropServices.GCHandle>(!!0)
      IL_0012:  stloc.1
      IL_0013:  ldloca.s   V_1
      IL_0015:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
      IL_001a:  unbox.any  [System.Runtime]System.IntPtr
      IL_001f:  starg.s    p
      IL_0021:  ldloca.s   V_0
      IL_0023:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_0028:  ldarg.1
      IL_0029:  ret
    } // end of method '<>c'::'<.cctor>b__16_84'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_85'(char* p) cil managed
    {
      .maxstack  1
      .locals init (class Borrowed V_0,
               char* V_1)
      IL_0000:  ldarg.1
      IL_0001:  newobj     instance void Borrowed::.ctor(native int)
      IL_0006:  stloc.0
      .try
      {
        IL_0007:  ldloc.0
        IL_0008:  call       !!0 Routes::Moved<class Borrowed>(!!0)
        IL_000d:  callvirt   instance native int [System.Runtime]System.Runtime.InteropServices.SafeHandle::DangerousGetHandle()
        IL_0012:  stloc.1
        IL_0013:  leave.s    IL_001f

      }  // end .try
      finally
      {
        IL_0015:  ldloc.0
        IL_0016:  brfalse.s  IL_001e

        IL_0018:  ldloc.0
        IL_0019:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_001e:  endfinally
      }  // end handler
      IL_001f:  ldloc.1
      IL_0020:  ret
    } // end of method '<>c'::'<.cctor>b__16_85'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_86'(char* p) cil managed
    {
      .maxstack  2
      .locals init (method char* *(char*) V_0)
      IL_0000:  ldftn      char* Routes::Same(char*)
      IL_0006:  stloc.0
      IL_0007:  ldarg.1
      IL_0008:  ldloc.0
      IL_0009:  calli      char*(char*)
      IL_000e:  ret
    } // end of method '<>c'::'<.cctor>b__16_86'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_87'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.Func`3<int32,native int,native int> Routes/'<>c'::'<>9__16_100'
      IL_0005:  dup
      IL_0006:  brtrue.s   IL_001f

      IL_0008:  pop
      IL_0009:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
      IL_000e:  ldftn      instance native int Routes/'<>c'::'<.cctor>b__16_100'(int32,
                                                                                 native int)
      IL_0014:  newobj     instance void [System.Runtime]System.Func`3<int32,native int,native int>::.ctor(object,
                                                                                                           native int)
      IL_0019:  dup
      IL_001a:  stsfld     [System.Runtime]System.Func`3<int32,native int,native int> Routes/'<>c'::'<>9__16_100'
      IL_001f:  call       !!0 Routes::Moved<[System.Runtime]System.Func`3<int32,native int,native int>>(!!0)
      IL_0024:  ldc.i4.1
      IL_0025:  ldarg.1
      IL_0026:  callvirt   instance !2 [System.Runtime]System.Func`3<int32,native int,native int>::Invoke(!0,
                                                                                                          !1)
      IL_002b:  ret
    } // end of method '<>c'::'<.cctor>b__16_87'

    .method assembly hidebysig instance native int 
            '<.cctor>b__16_100'(int32 _,
                                native int 'at') cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.2
      IL_0001:  ret
    } // end of method '<>c'::'<.cctor>b__16_100'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_88'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ldftn      char* Routes::Same(char*)
      IL_0007:  newobj     instance void Routes/Route::.ctor(object,
                                                             native int)
      IL_000c:  ldarg.1
      IL_000d:  callvirt   instance char* Routes/Route::Invoke(char*)
      IL_0012:  ret
    } // end of method '<>c'::'<.cctor>b__16_88'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_89'(char* p) cil managed
    {
      .maxstack  3
      .locals init (class Cursor V_0)
      IL_0000:  ldnull
      IL_0001:  ldftn      class Cursor Routes::Advance(class Cursor)
      IL_0007:  newobj     instance void [System.Runtime]System.Func`2<class Cursor,class Cursor>::.ctor(object,
                                                                                                         native int)
      IL_000c:  ldloca.s   V_0
      IL_000e:  initobj    Cursor
      IL_0014:  ldloca.s   V_0
      IL_0016:  ldarg.1
      IL_0017:  stfld      char* Cursor::At
      IL_001c:  ldloc.0
      IL_001d:  callvirt   instance !1 [System.Runtime]System.Func`2<class Cursor,class Cursor>::Invoke(!0)
      IL_0022:  ldfld      char* Cursor::At
      IL_0027:  ret
    } // end of method '<>c'::'<.cctor>b__16_89'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_90'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldnull
      IL_0001:  ldftn      char* Routes::Same(char*)
      IL_0007:  newobj     instance void Routes/Route::.ctor(object,
                                                             native int)
      IL_000c:  ldsfld     class Routes/Route Routes/'<>c'::'<>9__16_101'
      IL_0011:  dup
      IL_0012:  brtrue.s   IL_002b

      IL_0014:  pop
      IL_0015:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
      IL_001a:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_101'(char*)
      IL_0020:  newobj     instance void Routes/Route::.ctor(object,
                                                             native int)
      IL_0025:  dup
      IL_0026:  stsfld     class Routes/Route Routes/'<>c'::'<>9__16_101'
      IL_002b:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0030:  castclass  Routes/Route
      IL_0035:  ldarg.1
      IL_0036:  callvirt   instance char* Routes/Route::Invoke(char*)
      IL_003b:  ret
    } // end of method '<>c'::'<.cctor>b__16_90'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_101'(char* 'at') cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ret
    } // end of method '<>c'::'<.cctor>b__16_101'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_91'(char* p) cil managed
    {
      .maxstack  1
      .locals init (char* V_0)
      .try
      {
        IL_0000:  ldarg.1
        IL_0001:  newobj     instance void Carrier::.ctor(native int)
        IL_0006:  throw

      }  // end .try
      catch Carrier 
      {
        IL_0007:  call       !!0 Routes::Moved<class Carrier>(!!0)
        IL_000c:  ldfld      native int Carrier::Address
        IL_0011:  stloc.0
        IL_0012:  leave.s    IL_0014

      }  // end handler
      IL_0014:  ldloc.0
      IL_0015:  ret
    } // end of method '<>c'::'<.cctor>b__16_91'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_92'(char* p) cil managed
    {
      .maxstack  2
      .locals init (char* V_0)
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  stloc.0
      .try
      {
        IL_0003:  ldc.i4.0
        IL_0004:  conv.i
        IL_0005:  newobj     instance void Carrier::.ctor(native int)
        IL_000a:  throw

      }  // end .try
      filter
      {
        IL_000b:  isinst     Carrier
        IL_0010:  dup
        IL_0011:  brtrue.s   IL_0017

        IL_0013:  pop
        IL_0014:  ldc.i4.0
        IL_0015:  br.s       IL_002a

        IL_0017:  pop
        IL_0018:  ldarg.1
        IL_0019:  call       char* Routes::Same(char*)
        IL_001e:  dup
        IL_001f:  stloc.0
        IL_0020:  ldc.i4.0
        IL_0021:  conv.u
        IL_0022:  ceq
        IL_0024:  ldc.i4.0
        IL_0025:  ceq
        IL_0027:  ldc.i4.0
        IL_0028:  cgt.un
        IL_002a:  endfilter
      }  // end filter
      {  // handler
        IL_002c:  pop
        IL_002d:  leave.s    IL_002f

      }  // end handler
      IL_002f:  ldloc.0
      IL_0030:  ret
    } // end of method '<>c'::'<.cctor>b__16_92'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_93'(char* p) cil managed
    {
      .maxstack  1
      .locals init (char* V_0)
      IL_0000:  ldc.i4.0
      IL_0001:  conv.u
      IL_0002:  stloc.0
      .try
      {
        .try
        {
          IL_0003:  ldc.i4.0
          IL_0004:  conv.i
          IL_0005:  newobj     instance void Carrier::.ctor(native int)
          IL_000a:  throw

        }  // end .try
        finally
        {
          IL_000b:  ldarg.1
          IL_000c:  stloc.0
          IL_000d:  endfinally
        }  // end handler
      }  // end .try
      catch Carrier 
      {
        IL_000e:  pop
        IL_000f:  leave.s    IL_0011

      }  // end handler
      IL_0011:  ldloc.0
      IL_0012:  ret
    } // end of method '<>c'::'<.cctor>b__16_93'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_94'(char* p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       void Routes::Bequeath(char*)
      IL_0006:  call       void [System.Runtime]System.GC::Collect()
      IL_000b:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
      IL_0010:  ldsfld     native int Testament::Heir
      IL_0015:  ret
    } // end of method '<>c'::'<.cctor>b__16_94'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass16_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public char* p
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass16_0'::.ctor

    .method assembly hidebysig instance native int 
            '<.cctor>b__97'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      char* Routes/'<>c__DisplayClass16_0'::p
      IL_0006:  ret
    } // end of method '<>c__DisplayClass16_0'::'<.cctor>b__97'

  } // end of class '<>c__DisplayClass16_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass16_1'
         extends [System.Runtime]System.ValueType
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public char* kept
    .field public char* p
  } // end of class '<>c__DisplayClass16_1'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass16_2'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public char* p
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass16_2'::.ctor

    .method assembly hidebysig instance native int 
            '<.cctor>b__99'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      char* Routes/'<>c__DisplayClass16_2'::p
      IL_0006:  ret
    } // end of method '<>c__DisplayClass16_2'::'<.cctor>b__99'

  } // end of class '<>c__DisplayClass16_2'

  .class auto ansi sealed nested private beforefieldinit '<Walk>d__14'
         extends [System.Runtime]System.Object
         implements [System.Runtime]System.Collections.Generic.IEnumerable`1<native int>,
                    [System.Runtime]System.Collections.IEnumerable,
                    [System.Runtime]System.Collections.Generic.IEnumerator`1<native int>,
                    [System.Runtime]System.Collections.IEnumerator,
                    [System.Runtime]System.IDisposable
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field private int32 '<>1__state'
    .field private native int '<>2__current'
    .field private int32 '<>l__initialThreadId'
    .field private native int from
    .field public native int '<>3__from'
    .field private native int '<at>5__2'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(int32 '<>1__state') cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ldarg.0
      IL_0007:  ldarg.1
      IL_0008:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_000d:  ldarg.0
      IL_000e:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0013:  stfld      int32 Routes/'<Walk>d__14'::'<>l__initialThreadId'
      IL_0018:  ret
    } // end of method '<Walk>d__14'::.ctor

    .method private hidebysig newslot virtual final 
            instance void  System.IDisposable.Dispose() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.IDisposable::Dispose
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.s   -2
      IL_0003:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_0008:  ret
    } // end of method '<Walk>d__14'::System.IDisposable.Dispose

    .method private hidebysig newslot virtual final 
            instance bool  MoveNext() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::MoveNext
      .maxstack  3
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  brfalse.s  IL_0010

      IL_000a:  ldloc.0
      IL_000b:  ldc.i4.1
      IL_000c:  beq.s      IL_003b

      IL_000e:  ldc.i4.0
      IL_000f:  ret

      IL_0010:  ldarg.0
      IL_0011:  ldc.i4.m1
      IL_0012:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_0017:  ldarg.0
      IL_0018:  ldarg.0
      IL_0019:  ldfld      native int Routes/'<Walk>d__14'::from
      IL_001e:  ldc.i4.4
      IL_001f:  conv.i
      IL_0020:  sub
      IL_0021:  stfld      native int Routes/'<Walk>d__14'::'<at>5__2'
      IL_0026:  ldarg.0
      IL_0027:  ldarg.0
      IL_0028:  ldfld      native int Routes/'<Walk>d__14'::'<at>5__2'
      IL_002d:  stfld      native int Routes/'<Walk>d__14'::'<>2__current'
      IL_0032:  ldarg.0
      IL_0033:  ldc.i4.1
      IL_0034:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_0039:  ldc.i4.1
      IL_003a:  ret

      IL_003b:  ldarg.0
      IL_003c:  ldc.i4.m1
      IL_003d:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_0042:  ldarg.0
      IL_0043:  ldarg.0
      IL_0044:  ldfld      native int Routes/'<Walk>d__14'::'<at>5__2'
      IL_0049:  ldc.i4.2
      IL_004a:  conv.i
      IL_004b:  add
      IL_004c:  stfld      native int Routes/'<Walk>d__14'::'<at>5__2'
      IL_0051:  br.s       IL_0026
    } // end of method '<Walk>d__14'::MoveNext

    .method private hidebysig newslot specialname virtual final 
            instance native int  'System.Collections.Generic.IEnumerator<nint>.get_Current'() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override  method instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<native int>::get_Current()
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      native int Routes/'<Walk>d__14'::'<>2__current'
      IL_0006:  ret
    } // end of method '<Walk>d__14'::'System.Collections.Generic.IEnumerator<nint>.get_Current'

    .method private hidebysig newslot virtual final 
            instance void  System.Collections.IEnumerator.Reset() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::Reset
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<Walk>d__14'::System.Collections.IEnumerator.Reset

    .method private hidebysig newslot specialname virtual final 
            instance object  System.Collections.IEnumerator.get_Current() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::get_Current
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      native int Routes/'<Walk>d__14'::'<>2__current'
      IL_0006:  box        [System.Runtime]System.IntPtr
      IL_000b:  ret
    } // end of method '<Walk>d__14'::System.Collections.IEnumerator.get_Current

    .method private hidebysig newslot virtual final 
            instance [System.Runtime]System.Collections.Generic.IEnumerator`1<native int> 
            'System.Collections.Generic.IEnumerable<nint>.GetEnumerator'() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .override  method instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<native int>::GetEnumerator()
      .maxstack  2
      .locals init (class Routes/'<Walk>d__14' V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_0006:  ldc.i4.s   -2
      IL_0008:  bne.un.s   IL_0022

      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32 Routes/'<Walk>d__14'::'<>l__initialThreadId'
      IL_0010:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0015:  bne.un.s   IL_0022

      IL_0017:  ldarg.0
      IL_0018:  ldc.i4.0
      IL_0019:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_001e:  ldarg.0
      IL_001f:  stloc.0
      IL_0020:  br.s       IL_0029

      IL_0022:  ldc.i4.0
      IL_0023:  newobj     instance void Routes/'<Walk>d__14'::.ctor(int32)
      IL_0028:  stloc.0
      IL_0029:  ldloc.0
      IL_002a:  ldarg.0
      IL_002b:  ldfld      native int Routes/'<Walk>d__14'::'<>3__from'
      IL_0030:  stfld      native int Routes/'<Walk>d__14'::from
      IL_0035:  ldloc.0
      IL_0036:  ret
    } // end of method '<Walk>d__14'::'System.Collections.Generic.IEnumerable<nint>.GetEnumerator'

    .method private hidebysig newslot virtual final 
            instance [System.Runtime]System.Collections.IEnumerator 
            System.Collections.IEnumerable.GetEnumerator() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance [System.Runtime]System.Collections.Generic.IEnumerator`1<native int> Routes/'<Walk>d__14'::'System.Collections.Generic.IEnumerable<nint>.GetEnumerator'()
      IL_0006:  ret
    } // end of method '<Walk>d__14'::System.Collections.IEnumerable.GetEnumerator

    .property instance native int 'System.Collections.Generic.IEnumerator<nint>.Current'()
    {
      .get instance native int Routes/'<Walk>d__14'::'System.Collections.Generic.IEnumerator<nint>.get_Current'()
    } // end of property '<Walk>d__14'::'System.Collections.Generic.IEnumerator<nint>.Current'
    .property instance object System.Collections.IEnumerator.Current()
    {
      .get instance object Routes/'<Walk>d__14'::System.Collections.IEnumerator.get_Current()
    } // end of property '<Walk>d__14'::System.Collections.IEnumerator.Current
  } // end of class '<Walk>d__14'

  .field private static char* shared
  .field private static class Cursor sharedCursor
  .field private static native int perThread
  .custom instance void [System.Runtime]System.ThreadStaticAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private static object garbage
  .field public static initonly [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route> All
  .method private hidebysig static !!T  Moved<T>(!!T carrier) cil managed
  {
    .maxstack  8
    IL_0000:  ldc.i4.s   40
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  stsfld     object Routes::garbage
    IL_000c:  call       void [System.Runtime]System.GC::Collect()
    IL_0011:  ldarg.0
    IL_0012:  ret
  } // end of method Routes::Moved

  .method private hidebysig static char* 
          Same(char* p) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ret
  } // end of method Routes::Same

  .method private hidebysig static class Cursor 
          Advance(class Cursor cursor) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarga.s   cursor
    IL_0002:  ldflda     int32 Cursor::Left
    IL_0007:  dup
    IL_0008:  ldind.i4
    IL_0009:  ldc.i4.1
    IL_000a:  sub
    IL_000b:  stind.i4
    IL_000c:  ldarg.0
    IL_000d:  ret
  } // end of method Routes::Advance

  .method private hidebysig static void  Bequeath(char* p) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  newobj     instance void Testament::.ctor(native int)
    IL_0006:  pop
    IL_0007:  ret
  } // end of method Routes::Bequeath

  .method private hidebysig static void  Give(char* p,
                                              [out] char*& result) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  stind.i
    IL_0003:  ret
  } // end of method Routes::Give

  .method private hidebysig static void  Swap<T>(!!T& a,
                                                 !!T& b) cil managed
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
  } // end of method Routes::Swap

  .method private hidebysig static char* 
          Down(char* p,
               int32 depth) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  brfalse.s  IL_0011

    IL_0003:  ldarg.0
    IL_0004:  ldc.i4.2
    IL_0005:  add
    IL_0006:  ldarg.1
    IL_0007:  ldc.i4.1
    IL_0008:  sub
    IL_0009:  call       char* Routes::Down(char*,
                                            int32)
    IL_000e:  ldc.i4.2
    IL_000f:  sub
    IL_0010:  ret

    IL_0011:  ldarg.0
    IL_0012:  ret
  } // end of method Routes::Down

  .method private hidebysig static native int 
          Last([System.Runtime]System.ReadOnlySpan`1<native int> all) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ParamCollectionAttribute::.ctor() = ( 01 00 00 00 ) 
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.ScopedRefAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarga.s   all
    IL_0002:  dup
    IL_0003:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<native int>::get_Length()
    IL_0008:  ldc.i4.1
    IL_0009:  sub
    IL_000a:  call       instance !0& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.ReadOnlySpan`1<native int>::get_Item(int32)
    IL_000f:  ldind.i
    IL_0010:  ret
  } // end of method Routes::Last

  .method private hidebysig static native int 
          AddressOf<(IHasAddress) T>(!!T 'value') cil managed
  {
    .maxstack  8
    IL_0000:  ldarga.s   'value'
    IL_0002:  constrained. !!T
    IL_0008:  callvirt   instance native int IHasAddress::get_Address()
    IL_000d:  ret
  } // end of method Routes::AddressOf

  .method private hidebysig static [System.Runtime]System.Collections.Generic.IEnumerable`1<native int> 
          Walk(native int from) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IteratorStateMachineAttribute::.ctor([System.Runtime]System.Type) = ( 01 00 12 52 6F 75 74 65 73 2B 3C 57 61 6C 6B 3E   // ...Routes+<Walk>
                                                                                                                                                64 5F 5F 31 34 00 00 )                            // d__14..
    .maxstack  8
    IL_0000:  ldc.i4.s   -2
    IL_0002:  newobj     instance void Routes/'<Walk>d__14'::.ctor(int32)
    IL_0007:  dup
    IL_0008:  ldarg.0
    IL_0009:  stfld      native int Routes/'<Walk>d__14'::'<>3__from'
    IL_000e:  ret
  } // end of method Routes::Walk

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  5
    IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::.ctor()
    IL_0005:  dup
    IL_0006:  ldstr      "plain"
    IL_000b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0010:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_0'(char*)
    IL_0016:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_001b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0020:  dup
    IL_0021:  ldstr      "arithmetic"
    IL_0026:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_002b:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_1'(char*)
    IL_0031:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0036:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_003b:  dup
    IL_003c:  ldstr      "offset-first"
    IL_0041:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0046:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_2'(char*)
    IL_004c:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0051:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0056:  dup
    IL_0057:  ldstr      "difference"
    IL_005c:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0061:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_3'(char*)
    IL_0067:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_006c:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0071:  dup
    IL_0072:  ldstr      "checked"
    IL_0077:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_007c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_4'(char*)
    IL_0082:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0087:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_008c:  dup
    IL_008d:  ldstr      "long"
    IL_0092:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0097:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_5'(char*)
    IL_009d:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_00a2:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_00a7:  dup
    IL_00a8:  ldstr      "nuint"
    IL_00ad:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_00b2:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_6'(char*)
    IL_00b8:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_00bd:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_00c2:  dup
    IL_00c3:  ldstr      "intptr"
    IL_00c8:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_00cd:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_7'(char*)
    IL_00d3:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_00d8:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_00dd:  dup
    IL_00de:  ldstr      "intptr-int64"
    IL_00e3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_00e8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_8'(char*)
    IL_00ee:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_00f3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_00f8:  dup
    IL_00f9:  ldstr      "enum"
    IL_00fe:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0103:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_9'(char*)
    IL_0109:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_010e:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0113:  dup
    IL_0114:  ldstr      "min"
    IL_0119:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_011e:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_10'(char*)
    IL_0124:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0129:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_012e:  dup
    IL_012f:  ldstr      "align-mask"
    IL_0134:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0139:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_11'(char*)
    IL_013f:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0144:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0149:  dup
    IL_014a:  ldstr      "align-remainder"
    IL_014f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0154:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_12'(char*)
    IL_015a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_015f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0164:  dup
    IL_0165:  ldstr      "align-divide"
    IL_016a:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_016f:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_13'(char*)
    IL_0175:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_017a:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_017f:  dup
    IL_0180:  ldstr      "align-shift"
    IL_0185:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_018a:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_14'(char*)
    IL_0190:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0195:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_019a:  dup
    IL_019b:  ldstr      "low-mark"
    IL_01a0:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_01a5:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_15'(char*)
    IL_01ab:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_01b0:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_01b5:  dup
    IL_01b6:  ldstr      "toggled-mark"
    IL_01bb:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_01c0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_16'(char*)
    IL_01c6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_01cb:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_01d0:  dup
    IL_01d1:  ldstr      "high-mark"
    IL_01d6:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_01db:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_17'(char*)
    IL_01e1:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_01e6:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_01eb:  dup
    IL_01ec:  ldstr      "shifted-mark"
    IL_01f1:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_01f6:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_18'(char*)
    IL_01fc:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0201:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0206:  dup
    IL_0207:  ldstr      "recursion"
    IL_020c:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0211:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_19'(char*)
    IL_0217:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_021c:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0221:  dup
    IL_0222:  ldstr      "out"
    IL_0227:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_022c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_20'(char*)
    IL_0232:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0237:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_023c:  dup
    IL_023d:  ldstr      "pointer-to-pointer"
    IL_0242:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0247:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_21'(char*)
    IL_024d:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0252:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0257:  dup
    IL_0258:  ldstr      "swap"
    IL_025d:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0262:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_22'(char*)
    IL_0268:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_026d:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0272:  dup
    IL_0273:  ldstr      "field"
    IL_0278:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_027d:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_23'(char*)
    IL_0283:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0288:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_028d:  dup
    IL_028e:  ldstr      "clone"
    IL_0293:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0298:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_24'(char*)
    IL_029e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_02a3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_02a8:  dup
    IL_02a9:  ldstr      "record"
    IL_02ae:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_02b3:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_25'(char*)
    IL_02b9:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_02be:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_02c3:  dup
    IL_02c4:  ldstr      "static"
    IL_02c9:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_02ce:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_26'(char*)
    IL_02d4:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_02d9:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_02de:  dup
    IL_02df:  ldstr      "static-struct"
    IL_02e4:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_02e9:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_27'(char*)
    IL_02ef:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_02f4:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_02f9:  dup
    IL_02fa:  ldstr      "generic-static"
    IL_02ff:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0304:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_28'(char*)
    IL_030a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_030f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0314:  dup
    IL_0315:  ldstr      "thread-static"
    IL_031a:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_031f:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_29'(char*)
    IL_0325:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_032a:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_032f:  dup
    IL_0330:  ldstr      "interlocked"
    IL_0335:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_033a:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_30'(char*)
    IL_0340:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0345:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_034a:  dup
    IL_034b:  ldstr      "bump"
    IL_0350:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0355:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_31'(char*)
    IL_035b:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0360:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0365:  dup
    IL_0366:  ldstr      "array"
    IL_036b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0370:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_32'(char*)
    IL_0376:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_037b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0380:  dup
    IL_0381:  ldstr      "large-array"
    IL_0386:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_038b:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_33'(char*)
    IL_0391:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0396:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_039b:  dup
    IL_039c:  ldstr      "matrix"
    IL_03a1:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_03a6:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_34'(char*)
    IL_03ac:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_03b1:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_03b6:  dup
    IL_03b7:  ldstr      "array-resize"
    IL_03bc:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_03c1:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_35'(char*)
    IL_03c7:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_03cc:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_03d1:  dup
    IL_03d2:  ldstr      "array-sort"
    IL_03d7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_03dc:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_36'(char*)
    IL_03e2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_03e7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_03ec:  dup
    IL_03ed:  ldstr      "array-fill"
    IL_03f2:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_03f7:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_37'(char*)
    IL_03fd:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0402:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0407:  dup
    IL_0408:  ldstr      "array-boxed"
    IL_040d:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0412:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_38'(char*)
    IL_0418:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_041d:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0422:  dup
    IL_0423:  ldstr      "block-copy"
    IL_0428:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_042d:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_39'(char*)
    IL_0433:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0438:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_043d:  dup
    IL_043e:  ldstr      "list"
    IL_0443:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0448:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_40'(char*)
    IL_044e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0453:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0458:  dup
    IL_0459:  ldstr      "queue"
    IL_045e:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0463:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_41'(char*)
    IL_0469:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_046e:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0473:  dup
    IL_0474:  ldstr      "dictionary-value"
    IL_0479:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_047e:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_42'(char*)
    IL_0484:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0489:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_048e:  dup
    IL_048f:  ldstr      "dictionary-key"
    IL_0494:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0499:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_43'(char*)
    IL_049f:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_04a4:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_04a9:  dup
    IL_04aa:  ldstr      "sorted-set"
    IL_04af:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_04b4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_44'(char*)
    IL_04ba:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_04bf:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_04c4:  dup
    IL_04c5:  ldstr      "array-list"
    IL_04ca:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_04cf:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_45'(char*)
    IL_04d5:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_04da:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_04df:  dup
    IL_04e0:  ldstr      "linq"
    IL_04e5:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_04ea:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_46'(char*)
    IL_04f0:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_04f5:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_04fa:  dup
    IL_04fb:  ldstr      "tuple"
    IL_0500:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0505:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_47'(char*)
    IL_050b:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0510:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0515:  dup
    IL_0516:  ldstr      "class-tuple"
    IL_051b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0520:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_48'(char*)
    IL_0526:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_052b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0530:  dup
    IL_0531:  ldstr      "nullable"
    IL_0536:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_053b:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_49'(char*)
    IL_0541:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0546:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_054b:  dup
    IL_054c:  ldstr      "closure"
    IL_0551:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0556:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_50'(char*)
    IL_055c:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0561:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0566:  dup
    IL_0567:  ldstr      "local-function"
    IL_056c:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0571:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_51'(char*)
    IL_0577:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_057c:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0581:  dup
    IL_0582:  ldstr      "lazy"
    IL_0587:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_058c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_52'(char*)
    IL_0592:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0597:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_059c:  dup
    IL_059d:  ldstr      "iterator"
    IL_05a2:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_05a7:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_53'(char*)
    IL_05ad:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_05b2:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_05b7:  dup
    IL_05b8:  ldstr      "struct-copy"
    IL_05bd:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_05c2:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_54'(char*)
    IL_05c8:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_05cd:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_05d2:  dup
    IL_05d3:  ldstr      "nested-struct"
    IL_05d8:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_05dd:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_55'(char*)
    IL_05e3:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_05e8:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_05ed:  dup
    IL_05ee:  ldstr      "deep-struct"
    IL_05f3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_05f8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_56'(char*)
    IL_05fe:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0603:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0608:  dup
    IL_0609:  ldstr      "packed-struct"
    IL_060e:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0613:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_57'(char*)
    IL_0619:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_061e:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0623:  dup
    IL_0624:  ldstr      "union"
    IL_0629:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_062e:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_58'(char*)
    IL_0634:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0639:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_063e:  dup
    IL_063f:  ldstr      "ref-struct"
    IL_0644:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0649:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_59'(char*)
    IL_064f:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0654:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0659:  dup
    IL_065a:  ldstr      "fixed-bytes"
    IL_065f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0664:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_60'(char*)
    IL_066a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_066f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0674:  dup
    IL_0675:  ldstr      "fixed-longs"
    IL_067a:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_067f:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_61'(char*)
    IL_0685:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_068a:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_068f:  dup
    IL_0690:  ldstr      "inline-array"
    IL_0695:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_069a:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_62'(char*)
    IL_06a0:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_06a5:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_06aa:  dup
    IL_06ab:  ldstr      "params-span"
    IL_06b0:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_06b5:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_63'(char*)
    IL_06bb:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_06c0:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_06c5:  dup
    IL_06c6:  ldstr      "box"
    IL_06cb:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_06d0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_64'(char*)
    IL_06d6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_06db:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_06e0:  dup
    IL_06e1:  ldstr      "box-struct"
    IL_06e6:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_06eb:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_65'(char*)
    IL_06f1:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_06f6:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_06fb:  dup
    IL_06fc:  ldstr      "interface"
    IL_0701:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0706:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_66'(char*)
    IL_070c:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0711:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0716:  dup
    IL_0717:  ldstr      "typed-reference"
    IL_071c:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0721:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_67'(char*)
    IL_0727:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_072c:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0731:  dup
    IL_0732:  ldstr      "stackalloc"
    IL_0737:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_073c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_68'(char*)
    IL_0742:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0747:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_074c:  dup
    IL_074d:  ldstr      "span-copy"
    IL_0752:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0757:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_69'(char*)
    IL_075d:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0762:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0767:  dup
    IL_0768:  ldstr      "memory"
    IL_076d:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0772:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_70'(char*)
    IL_0778:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_077d:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0782:  dup
    IL_0783:  ldstr      "native"
    IL_0788:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_078d:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_71'(char*)
    IL_0793:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0798:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_079d:  dup
    IL_079e:  ldstr      "realloc"
    IL_07a3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_07a8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_72'(char*)
    IL_07ae:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_07b3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_07b8:  dup
    IL_07b9:  ldstr      "memory-copy"
    IL_07be:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_07c3:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_73'(char*)
    IL_07c9:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_07ce:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_07d3:  dup
    IL_07d4:  ldstr      "copy-block"
    IL_07d9:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_07de:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_74'(char*)
    IL_07e4:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_07e9:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_07ee:  dup
    IL_07ef:  ldstr      "unaligned"
    IL_07f4:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_07f9:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_75'(char*)
    IL_07ff:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0804:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0809:  dup
    IL_080a:  ldstr      "bit-cast"
    IL_080f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0814:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_76'(char*)
    IL_081a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_081f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0824:  dup
    IL_0825:  ldstr      "unsafe-add"
    IL_082a:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_082f:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_77'(char*)
    IL_0835:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_083a:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_083f:  dup
    IL_0840:  ldstr      "memory-marshal"
    IL_0845:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_084a:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_78'(char*)
    IL_0850:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0855:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_085a:  dup
    IL_085b:  ldstr      "binary-primitives"
    IL_0860:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0865:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_79'(char*)
    IL_086b:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0870:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0875:  dup
    IL_0876:  ldstr      "bit-converter"
    IL_087b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0880:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_80'(char*)
    IL_0886:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_088b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0890:  dup
    IL_0891:  ldstr      "marshal-intptr"
    IL_0896:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_089b:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_81'(char*)
    IL_08a1:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_08a6:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_08ab:  dup
    IL_08ac:  ldstr      "marshal-copy"
    IL_08b1:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_08b6:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_82'(char*)
    IL_08bc:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_08c1:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_08c6:  dup
    IL_08c7:  ldstr      "marshal-structure"
    IL_08cc:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_08d1:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_83'(char*)
    IL_08d7:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_08dc:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_08e1:  dup
    IL_08e2:  ldstr      "handle-target"
    IL_08e7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_08ec:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_84'(char*)
    IL_08f2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_08f7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_08fc:  dup
    IL_08fd:  ldstr      "safe-handle"
    IL_0902:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0907:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_85'(char*)
    IL_090d:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0912:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0917:  dup
    IL_0918:  ldstr      "function-pointer"
    IL_091d:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0922:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_86'(char*)
    IL_0928:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_092d:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0932:  dup
    IL_0933:  ldstr      "delegate"
    IL_0938:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_093d:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_87'(char*)
    IL_0943:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0948:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_094d:  dup
    IL_094e:  ldstr      "static-delegate"
    IL_0953:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0958:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_88'(char*)
    IL_095e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0963:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0968:  dup
    IL_0969:  ldstr      "struct-delegate"
    IL_096e:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0973:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_89'(char*)
    IL_0979:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_097e:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0983:  dup
    IL_0984:  ldstr      "multicast"
    IL_0989:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_098e:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_90'(char*)
    IL_0994:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0999:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_099e:  dup
    IL_099f:  ldstr      "exception"
    IL_09a4:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_09a9:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_91'(char*)
    IL_09af:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_09b4:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_09b9:  dup
    IL_09ba:  ldstr      "filter"
    IL_09bf:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_09c4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_92'(char*)
    IL_09ca:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_09cf:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_09d4:  dup
    IL_09d5:  ldstr      "finally"
    IL_09da:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_09df:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_93'(char*)
    IL_09e5:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_09ea:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_09ef:  dup
    IL_09f0:  ldstr      "finalizer"
    IL_09f5:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_09fa:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_94'(char*)
    IL_0a00:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0a05:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0a0a:  stsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route> Routes::All
    IL_0a0f:  ret
  } // end of method Routes::.cctor

  .method assembly hidebysig static void 
          '<.cctor>g__Keep|16_98'(class Routes/'<>c__DisplayClass16_1'& A_0) cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.0
    IL_0002:  ldfld      char* Routes/'<>c__DisplayClass16_1'::p
    IL_0007:  stfld      char* Routes/'<>c__DisplayClass16_1'::kept
    IL_000c:  ret
  } // end of method Routes::'<.cctor>g__Keep|16_98'

} // end of class Routes

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Use(char* p) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.s   120
    IL_0003:  stind.i2
    IL_0004:  ret
  } // end of method Program::Use

  .method private hidebysig static char* 
          Unpinned(char[] text) cil managed
  {
    .maxstack  2
    .locals init (char* V_0,
             char[] pinned V_1)
    IL_0000:  ldarg.0
    IL_0001:  dup
    IL_0002:  stloc.1
    IL_0003:  brfalse.s  IL_000a

    IL_0005:  ldloc.1
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  brtrue.s   IL_000f

    IL_000a:  ldc.i4.0
    IL_000b:  conv.u
    IL_000c:  stloc.0
    IL_000d:  br.s       IL_0018

    IL_000f:  ldloc.1
    IL_0010:  ldc.i4.0
    IL_0011:  ldelema    [System.Runtime]System.Char
    IL_0016:  conv.u
    IL_0017:  stloc.0
    IL_0018:  ldloc.0
    IL_0019:  ret
  } // end of method Program::Unpinned

  .method private hidebysig static char* 
          Returned() cil managed
  {
    .maxstack  1
    IL_0000:  ldc.i4.8
    IL_0001:  conv.u
    IL_0002:  localloc
    IL_0004:  ret
  } // end of method Program::Returned

  .method private hidebysig static void  Travel(string origin,
                                                class Routes/Route route) cil managed
  {
    .maxstack  4
    .locals init (char[] V_0,
             char* V_1,
             char* V_2,
             char[] pinned V_3,
             char* V_4,
             char& pinned V_5)
    IL_0000:  ldc.i4.4
    IL_0001:  newarr     [System.Runtime]System.Char
    IL_0006:  stloc.0
    IL_0007:  ldc.i4.8
    IL_0008:  conv.i
    IL_0009:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_000e:  stloc.1
    IL_000f:  ldarg.0
    IL_0010:  ldstr      "clean"
    IL_0015:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_001a:  brtrue.s   IL_0071

    IL_001c:  ldarg.0
    IL_001d:  ldstr      "unpinned-pointer"
    IL_0022:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0027:  brtrue     IL_00af

    IL_002c:  ldarg.0
    IL_002d:  ldstr      "out-of-bounds"
    IL_0032:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0037:  brtrue     IL_00c2

    IL_003c:  ldarg.0
    IL_003d:  ldstr      "dangling-stack"
    IL_0042:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0047:  brtrue     IL_00d7

    IL_004c:  ldarg.0
    IL_004d:  ldstr      "use-after-free"
    IL_0052:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0057:  brtrue     IL_00e9

    IL_005c:  ldarg.0
    IL_005d:  ldstr      "frozen-write"
    IL_0062:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0067:  brtrue     IL_00fd

    IL_006c:  br         IL_011f

    IL_0071:  ldloc.0
    IL_0072:  dup
    IL_0073:  stloc.3
    IL_0074:  brfalse.s  IL_007b

    IL_0076:  ldloc.3
    IL_0077:  ldlen
    IL_0078:  conv.i4
    IL_0079:  brtrue.s   IL_0080

    IL_007b:  ldc.i4.0
    IL_007c:  conv.u
    IL_007d:  stloc.2
    IL_007e:  br.s       IL_0089

    IL_0080:  ldloc.3
    IL_0081:  ldc.i4.0
    IL_0082:  ldelema    [System.Runtime]System.Char
    IL_0087:  conv.u
    IL_0088:  stloc.2
    IL_0089:  ldarg.1
    IL_008a:  ldloc.2
    IL_008b:  ldc.i4.3
    IL_008c:  conv.i
    IL_008d:  ldc.i4.2
    IL_008e:  mul
    IL_008f:  add
    IL_0090:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_0095:  call       void Program::Use(char*)
    IL_009a:  ldnull
    IL_009b:  stloc.3
    IL_009c:  ldarg.1
    IL_009d:  ldloc.1
    IL_009e:  ldc.i4.3
    IL_009f:  conv.i
    IL_00a0:  ldc.i4.2
    IL_00a1:  mul
    IL_00a2:  add
    IL_00a3:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00a8:  call       void Program::Use(char*)
    IL_00ad:  br.s       IL_011f

    IL_00af:  ldarg.1
    IL_00b0:  ldloc.0
    IL_00b1:  call       char* Program::Unpinned(char[])
    IL_00b6:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00bb:  call       void Program::Use(char*)
    IL_00c0:  br.s       IL_011f

    IL_00c2:  ldarg.1
    IL_00c3:  ldloc.1
    IL_00c4:  ldc.i4.3
    IL_00c5:  conv.i
    IL_00c6:  ldc.i4.2
    IL_00c7:  mul
    IL_00c8:  add
    IL_00c9:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00ce:  ldc.i4.2
    IL_00cf:  add
    IL_00d0:  call       void Program::Use(char*)
    IL_00d5:  br.s       IL_011f

    IL_00d7:  ldarg.1
    IL_00d8:  call       char* Program::Returned()
    IL_00dd:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00e2:  call       void Program::Use(char*)
    IL_00e7:  br.s       IL_011f

    IL_00e9:  ldarg.1
    IL_00ea:  ldloc.1
    IL_00eb:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00f0:  ldloc.1
    IL_00f1:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_00f6:  call       void Program::Use(char*)
    IL_00fb:  br.s       IL_011f

    IL_00fd:  ldstr      "text"
    IL_0102:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_0107:  stloc.s    V_5
    IL_0109:  ldloc.s    V_5
    IL_010b:  conv.u
    IL_010c:  stloc.s    V_4
    IL_010e:  ldarg.1
    IL_010f:  ldloc.s    V_4
    IL_0111:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_0116:  call       void Program::Use(char*)
    IL_011b:  ldc.i4.0
    IL_011c:  conv.u
    IL_011d:  stloc.s    V_5
    IL_011f:  ldloc.1
    IL_0120:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_0125:  ldloc.0
    IL_0126:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_012b:  ret
  } // end of method Program::Travel

  .method private hidebysig static void  Main(string[] args) cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (string V_0,
             string V_1,
             [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,class Routes/Route> V_2,
             class Routes/Route V_3,
             [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,class Routes/Route> V_4,
             string V_5,
             class Routes/Route V_6)
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_0023

    IL_0003:  ldarg.0
    IL_0004:  ldlen
    IL_0005:  conv.i4
    IL_0006:  ldc.i4.2
    IL_0007:  bne.un.s   IL_0023

    IL_0009:  ldarg.0
    IL_000a:  ldc.i4.0
    IL_000b:  ldelem.ref
    IL_000c:  stloc.0
    IL_000d:  ldarg.0
    IL_000e:  ldc.i4.1
    IL_000f:  ldelem.ref
    IL_0010:  stloc.1
    IL_0011:  ldloc.0
    IL_0012:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route> Routes::All
    IL_0017:  ldloc.1
    IL_0018:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::get_Item(!0)
    IL_001d:  call       void Program::Travel(string,
                                              class Routes/Route)
    IL_0022:  ret

    IL_0023:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route> Routes::All
    IL_0028:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::GetEnumerator()
    IL_002d:  stloc.2
    .try
    {
      IL_002e:  br.s       IL_0059

      IL_0030:  ldloca.s   V_2
      IL_0032:  call       instance [System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,class Routes/Route>::get_Current()
      IL_0037:  stloc.s    V_4
      IL_0039:  ldloca.s   V_4
      IL_003b:  ldloca.s   V_5
      IL_003d:  ldloca.s   V_6
      IL_003f:  call       instance void [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,class Routes/Route>::Deconstruct(!0&,
                                                                                                                                           !1&)
      IL_0044:  ldloc.s    V_5
      IL_0046:  ldloc.s    V_6
      IL_0048:  stloc.3
      IL_0049:  ldstr      "clean"
      IL_004e:  ldloc.3
      IL_004f:  call       void Program::Travel(string,
                                                class Routes/Route)
      IL_0054:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0059:  ldloca.s   V_2
      IL_005b:  call       instance bool [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,class Routes/Route>::MoveNext()
      IL_0060:  brtrue.s   IL_0030

      IL_0062:  leave.s    IL_0072

    }  // end .try
    finally
    {
      IL_0064:  ldloca.s   V_2
      IL_0066:  constrained. [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,class Routes/Route>
      IL_006c:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0071:  endfinally
    }  // end handler
    IL_0072:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=32'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 32
  } // end of class '__StaticArrayInitTypeSize=32'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '8641D3A6C53B6FBC3F6575D6703EB583FD3CA0D22027F654D759005F561142AC' at I_00008AC8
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

.data cil I_00008AC8 = bytearray (
                 00 00 00 00 00 00 00 00 03 00 00 00 00 00 00 00
                 01 00 00 00 00 00 00 00 02 00 00 00 00 00 00 00) 
