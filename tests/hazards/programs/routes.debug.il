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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private native int '<Address>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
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
    IL_0006:  brfalse.s  IL_0016

    IL_0008:  ldarg.0
    IL_0009:  ldarg.1
    IL_000a:  unbox.any  Entry
    IL_000f:  call       instance bool Entry::Equals(class Entry)
    IL_0014:  br.s       IL_0017

    IL_0016:  ldc.i4.0
    IL_0017:  ret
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
    IL_0016:  brfalse.s  IL_0030

    IL_0018:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::get_Default()
    IL_001d:  ldarg.0
    IL_001e:  ldfld      native int Entry::'<Address>k__BackingField'
    IL_0023:  ldarg.1
    IL_0024:  ldfld      native int Entry::'<Address>k__BackingField'
    IL_0029:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::Equals(!0,
                                                                                                                             !0)
    IL_002e:  br.s       IL_0031

    IL_0030:  ldc.i4.0
    IL_0031:  ret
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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
  .field private initonly int32 '<Id>k__BackingField'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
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
    IL_0014:  nop
    IL_0015:  ret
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
    IL_0002:  beq.s      IL_0013

    IL_0004:  ldarg.0
    IL_0005:  brfalse.s  IL_0010

    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  callvirt   instance bool Boxed::Equals(class Boxed)
    IL_000e:  br.s       IL_0011

    IL_0010:  ldc.i4.0
    IL_0011:  br.s       IL_0014

    IL_0013:  ldc.i4.1
    IL_0014:  ret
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
    IL_0002:  beq.s      IL_004d

    IL_0004:  ldarg.1
    IL_0005:  brfalse.s  IL_004a

    IL_0007:  ldarg.0
    IL_0008:  callvirt   instance [System.Runtime]System.Type Boxed::get_EqualityContract()
    IL_000d:  ldarg.1
    IL_000e:  callvirt   instance [System.Runtime]System.Type Boxed::get_EqualityContract()
    IL_0013:  call       bool [System.Runtime]System.Type::op_Equality([System.Runtime]System.Type,
                                                                       [System.Runtime]System.Type)
    IL_0018:  brfalse.s  IL_004a

    IL_001a:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::get_Default()
    IL_001f:  ldarg.0
    IL_0020:  ldfld      native int Boxed::'<Address>k__BackingField'
    IL_0025:  ldarg.1
    IL_0026:  ldfld      native int Boxed::'<Address>k__BackingField'
    IL_002b:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<native int>::Equals(!0,
                                                                                                                             !0)
    IL_0030:  brfalse.s  IL_004a

    IL_0032:  call       [System.Collections]System.Collections.Generic.EqualityComparer`1<!0> [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::get_Default()
    IL_0037:  ldarg.0
    IL_0038:  ldfld      int32 Boxed::'<Id>k__BackingField'
    IL_003d:  ldarg.1
    IL_003e:  ldfld      int32 Boxed::'<Id>k__BackingField'
    IL_0043:  callvirt   instance bool [System.Collections]System.Collections.Generic.EqualityComparer`1<int32>::Equals(!0,
                                                                                                                        !0)
    IL_0048:  br.s       IL_004b

    IL_004a:  ldc.i4.0
    IL_004b:  br.s       IL_004e

    IL_004d:  ldc.i4.1
    IL_004e:  ret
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
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  ldfld      native int Boxed::'<Address>k__BackingField'
    IL_000e:  stfld      native int Boxed::'<Address>k__BackingField'
    IL_0013:  ldarg.0
    IL_0014:  ldarg.1
    IL_0015:  ldfld      int32 Boxed::'<Id>k__BackingField'
    IL_001a:  stfld      int32 Boxed::'<Id>k__BackingField'
    IL_001f:  nop
    IL_0020:  ret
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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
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
    IL_0006:  nop
    IL_0007:  ret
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
    IL_000d:  nop
    IL_000e:  ret
  } // end of method Carrier::.ctor

} // end of class Carrier

.class private auto ansi sealed beforefieldinit Testament
       extends [System.Runtime]System.Object
{
  .field private native int '<address>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [System.Runtime]System.Diagnostics.DebuggerBrowsableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggerBrowsableState) = ( 01 00 00 00 00 00 00 00 ) 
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
    IL_000d:  nop
    IL_000e:  ret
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
      IL_000b:  leave.s    IL_0015

    }  // end .try
    finally
    {
      IL_000d:  ldarg.0
      IL_000e:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0013:  nop
      IL_0014:  endfinally
    }  // end handler
    IL_0015:  ret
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
    IL_0009:  nop
    IL_000a:  ldarg.0
    IL_000b:  ldarg.1
    IL_000c:  call       instance void [System.Runtime]System.Runtime.InteropServices.SafeHandle::SetHandle(native int)
    IL_0011:  nop
    IL_0012:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
      .locals init (char* V_0,
               bool V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  ldc.i4     0x12c
      IL_0007:  conv.i
      IL_0008:  ldc.i4.2
      IL_0009:  mul
      IL_000a:  add
      IL_000b:  stloc.0
      IL_000c:  br.s       IL_0015

      IL_000e:  ldloc.0
      IL_000f:  ldc.i4.3
      IL_0010:  conv.i
      IL_0011:  ldc.i4.2
      IL_0012:  mul
      IL_0013:  sub
      IL_0014:  stloc.0
      IL_0015:  ldloc.0
      IL_0016:  ldarg.1
      IL_0017:  cgt.un
      IL_0019:  stloc.1
      IL_001a:  ldloc.1
      IL_001b:  brtrue.s   IL_000e

      IL_001d:  ldloc.0
      IL_001e:  stloc.2
      IL_001f:  br.s       IL_0021

      IL_0021:  ldloc.2
      IL_0022:  ret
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
      .maxstack  3
      .locals init (char* V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  ldc.i4.s   9
      IL_0004:  conv.i
      IL_0005:  ldc.i4.2
      IL_0006:  mul
      IL_0007:  add
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  ldloc.0
      IL_000b:  ldarg.1
      IL_000c:  sub
      IL_000d:  ldc.i4.2
      IL_000e:  div
      IL_000f:  conv.i8
      IL_0010:  ldc.i4.2
      IL_0011:  conv.i8
      IL_0012:  mul
      IL_0013:  conv.i
      IL_0014:  sub
      IL_0015:  stloc.1
      IL_0016:  br.s       IL_0018

      IL_0018:  ldloc.1
      IL_0019:  ret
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
      .locals init (char* V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  ldloca.s   V_0
      IL_0004:  call       void Routes::Give(char*,
                                             char*&)
      IL_0009:  nop
      IL_000a:  ldloc.0
      IL_000b:  stloc.1
      IL_000c:  br.s       IL_000e

      IL_000e:  ldloc.1
      IL_000f:  ret
    } // end of method '<>c'::'<.cctor>b__16_20'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_21'(char* p) cil managed
    {
      .maxstack  2
      .locals init (char* V_0,
               char** V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldc.i4.0
      IL_0002:  conv.u
      IL_0003:  stloc.0
      IL_0004:  ldloca.s   V_0
      IL_0006:  conv.u
      IL_0007:  stloc.1
      IL_0008:  ldloc.1
      IL_0009:  ldarg.1
      IL_000a:  stind.i
      IL_000b:  ldloc.0
      IL_000c:  stloc.2
      IL_000d:  br.s       IL_000f

      IL_000f:  ldloc.2
      IL_0010:  ret
    } // end of method '<>c'::'<.cctor>b__16_21'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_22'(char* p) cil managed
    {
      .maxstack  2
      .locals init (native int V_0,
               native int V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  stloc.0
      IL_0003:  ldc.i4.0
      IL_0004:  conv.i
      IL_0005:  stloc.1
      IL_0006:  ldloca.s   V_0
      IL_0008:  ldloca.s   V_1
      IL_000a:  call       void Routes::Swap<native int>(!!0&,
                                                         !!0&)
      IL_000f:  nop
      IL_0010:  ldloc.1
      IL_0011:  stloc.2
      IL_0012:  br.s       IL_0014

      IL_0014:  ldloc.2
      IL_0015:  ret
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
      IL_0013:  nop
      IL_0014:  call       !!0 Routes::Moved<class Boxed>(!!0)
      IL_0019:  callvirt   instance native int Boxed::get_Address()
      IL_001e:  ret
    } // end of method '<>c'::'<.cctor>b__16_25'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_26'(char* p) cil managed
    {
      .maxstack  2
      .locals init (char* V_0)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  stsfld     char* Routes::shared
      IL_0007:  ldc.i4.0
      IL_0008:  call       !!0 Routes::Moved<int32>(!!0)
      IL_000d:  conv.i
      IL_000e:  ldc.i4.2
      IL_000f:  mul
      IL_0010:  ldsfld     char* Routes::shared
      IL_0015:  add
      IL_0016:  stloc.0
      IL_0017:  br.s       IL_0019

      IL_0019:  ldloc.0
      IL_001a:  ret
    } // end of method '<>c'::'<.cctor>b__16_26'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_27'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Cursor V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldloca.s   V_0
      IL_0003:  initobj    Cursor
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldarg.1
      IL_000c:  stfld      char* Cursor::At
      IL_0011:  ldloc.0
      IL_0012:  stsfld     class Cursor Routes::sharedCursor
      IL_0017:  ldsfld     class Cursor Routes::sharedCursor
      IL_001c:  call       !!0 Routes::Moved<class Cursor>(!!0)
      IL_0021:  ldfld      char* Cursor::At
      IL_0026:  stloc.1
      IL_0027:  br.s       IL_0029

      IL_0029:  ldloc.1
      IL_002a:  ret
    } // end of method '<>c'::'<.cctor>b__16_27'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_28'(char* p) cil managed
    {
      .maxstack  1
      .locals init (char* V_0)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  stsfld     !0 class Slot`1<native int>::Value
      IL_0007:  ldsfld     !0 class Slot`1<native int>::Value
      IL_000c:  stloc.0
      IL_000d:  br.s       IL_000f

      IL_000f:  ldloc.0
      IL_0010:  ret
    } // end of method '<>c'::'<.cctor>b__16_28'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_29'(char* p) cil managed
    {
      .maxstack  1
      .locals init (char* V_0)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  stsfld     native int Routes::perThread
      IL_0007:  ldsfld     native int Routes::perThread
      IL_000c:  stloc.0
      IL_000d:  br.s       IL_000f

      IL_000f:  ldloc.0
      IL_0010:  ret
    } // end of method '<>c'::'<.cctor>b__16_29'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_30'(char* p) cil managed
    {
      .maxstack  3
      .locals init (native int V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.0
      IL_0002:  conv.i
      IL_0003:  stloc.0
      IL_0004:  ldloca.s   V_0
      IL_0006:  ldarg.1
      IL_0007:  ldc.i4.0
      IL_0008:  conv.i
      IL_0009:  call       native int [System.Threading]System.Threading.Interlocked::CompareExchange(native int&,
                                                                                                      native int,
                                                                                                      native int)
      IL_000e:  pop
      IL_000f:  ldloca.s   V_0
      IL_0011:  ldc.i4.0
      IL_0012:  conv.i
      IL_0013:  call       native int [System.Threading]System.Threading.Interlocked::Exchange(native int&,
                                                                                               native int)
      IL_0018:  stloc.1
      IL_0019:  br.s       IL_001b

      IL_001b:  ldloc.1
      IL_001c:  ret
    } // end of method '<>c'::'<.cctor>b__16_30'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_31'(char* p) cil managed
    {
      .maxstack  2
      .locals init (int64 V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  conv.u8
      IL_0003:  ldc.i4.8
      IL_0004:  conv.i8
      IL_0005:  sub
      IL_0006:  stloc.0
      IL_0007:  ldloca.s   V_0
      IL_0009:  ldc.i4.8
      IL_000a:  conv.i8
      IL_000b:  call       int64 [System.Threading]System.Threading.Interlocked::Add(int64&,
                                                                                     int64)
      IL_0010:  pop
      IL_0011:  ldloca.s   V_0
      IL_0013:  call       int64 [System.Threading]System.Threading.Volatile::Read(int64&)
      IL_0018:  conv.u
      IL_0019:  stloc.1
      IL_001a:  br.s       IL_001c

      IL_001c:  ldloc.1
      IL_001d:  ret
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
      .maxstack  3
      .locals init (native int[] V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4     0x2af8
      IL_0006:  newarr     [System.Runtime]System.IntPtr
      IL_000b:  stloc.0
      IL_000c:  ldloc.0
      IL_000d:  ldc.i4     0x270f
      IL_0012:  ldarg.1
      IL_0013:  stelem.i
      IL_0014:  ldloc.0
      IL_0015:  call       !!0 Routes::Moved<native int[]>(!!0)
      IL_001a:  ldc.i4     0x270f
      IL_001f:  ldelem.i
      IL_0020:  stloc.1
      IL_0021:  br.s       IL_0023

      IL_0023:  ldloc.1
      IL_0024:  ret
    } // end of method '<>c'::'<.cctor>b__16_33'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_34'(char* p) cil managed
    {
      .maxstack  4
      .locals init (int64[0...,0...] V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.2
      IL_0002:  ldc.i4.3
      IL_0003:  newobj     instance void int64[0...,0...]::.ctor(int32,
                                                                 int32)
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  ldc.i4.1
      IL_000b:  ldc.i4.2
      IL_000c:  ldarg.1
      IL_000d:  conv.u8
      IL_000e:  call       instance void int64[0...,0...]::Set(int32,
                                                               int32,
                                                               int64)
      IL_0013:  ldloc.0
      IL_0014:  call       !!0 Routes::Moved<int64[0...,0...]>(!!0)
      IL_0019:  ldc.i4.1
      IL_001a:  ldc.i4.2
      IL_001b:  call       instance int64 int64[0...,0...]::Get(int32,
                                                                int32)
      IL_0020:  conv.u
      IL_0021:  stloc.1
      IL_0022:  br.s       IL_0024

      IL_0024:  ldloc.1
      IL_0025:  ret
    } // end of method '<>c'::'<.cctor>b__16_34'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_35'(char* p) cil managed
    {
      .maxstack  4
      .locals init (native int[] V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.2
      IL_0002:  newarr     [System.Runtime]System.IntPtr
      IL_0007:  dup
      IL_0008:  ldc.i4.1
      IL_0009:  ldarg.1
      IL_000a:  stelem.i
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  ldc.i4.s   9
      IL_0010:  call       void [System.Runtime]System.Array::Resize<native int>(!!0[]&,
                                                                                 int32)
      IL_0015:  nop
      IL_0016:  ldloc.0
      IL_0017:  callvirt   instance object [System.Runtime]System.Array::Clone()
      IL_001c:  castclass  native int[]
      IL_0021:  call       !!0 Routes::Moved<native int[]>(!!0)
      IL_0026:  ldc.i4.1
      IL_0027:  ldelem.i
      IL_0028:  stloc.1
      IL_0029:  br.s       IL_002b

      IL_002b:  ldloc.1
      IL_002c:  ret
    } // end of method '<>c'::'<.cctor>b__16_35'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_36'(char* p) cil managed
    {
      .maxstack  4
      .locals init (int64[] V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.4
      IL_0002:  newarr     [System.Runtime]System.Int64
      IL_0007:  dup
      IL_0008:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '<PrivateImplementationDetails>'::'8641D3A6C53B6FBC3F6575D6703EB583FD3CA0D22027F654D759005F561142AC'
      IL_000d:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                                [System.Runtime]System.RuntimeFieldHandle)
      IL_0012:  dup
      IL_0013:  ldc.i4.0
      IL_0014:  ldarg.1
      IL_0015:  conv.u8
      IL_0016:  stelem.i8
      IL_0017:  stloc.0
      IL_0018:  ldloc.0
      IL_0019:  call       void [System.Runtime]System.Array::Sort<int64>(!!0[])
      IL_001e:  nop
      IL_001f:  ldloc.0
      IL_0020:  call       void [System.Runtime]System.Array::Reverse<int64>(!!0[])
      IL_0025:  nop
      IL_0026:  ldloc.0
      IL_0027:  ldc.i4.0
      IL_0028:  ldelem.i8
      IL_0029:  conv.u
      IL_002a:  stloc.1
      IL_002b:  br.s       IL_002d

      IL_002d:  ldloc.1
      IL_002e:  ret
    } // end of method '<>c'::'<.cctor>b__16_36'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_37'(char* p) cil managed
    {
      .maxstack  2
      .locals init (native int[] V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.s   40
      IL_0003:  newarr     [System.Runtime]System.IntPtr
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  ldarg.1
      IL_000b:  call       void [System.Runtime]System.Array::Fill<native int>(!!0[],
                                                                               !!0)
      IL_0010:  nop
      IL_0011:  ldloc.0
      IL_0012:  ldc.i4.s   33
      IL_0014:  ldelem.i
      IL_0015:  stloc.1
      IL_0016:  br.s       IL_0018

      IL_0018:  ldloc.1
      IL_0019:  ret
    } // end of method '<>c'::'<.cctor>b__16_37'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_38'(char* p) cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Array V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.2
      IL_0002:  newarr     [System.Runtime]System.Int64
      IL_0007:  stloc.0
      IL_0008:  ldloc.0
      IL_0009:  ldarg.1
      IL_000a:  conv.u8
      IL_000b:  box        [System.Runtime]System.Int64
      IL_0010:  ldc.i4.1
      IL_0011:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                                int32)
      IL_0016:  nop
      IL_0017:  ldloc.0
      IL_0018:  ldc.i4.1
      IL_0019:  callvirt   instance object [System.Runtime]System.Array::GetValue(int32)
      IL_001e:  unbox.any  [System.Runtime]System.Int64
      IL_0023:  conv.u
      IL_0024:  stloc.1
      IL_0025:  br.s       IL_0027

      IL_0027:  ldloc.1
      IL_0028:  ret
    } // end of method '<>c'::'<.cctor>b__16_38'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_39'(char* p) cil managed
    {
      .maxstack  5
      .locals init (int64[] V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.2
      IL_0002:  newarr     [System.Runtime]System.Int64
      IL_0007:  stloc.0
      IL_0008:  ldc.i4.1
      IL_0009:  newarr     [System.Runtime]System.Int64
      IL_000e:  dup
      IL_000f:  ldc.i4.0
      IL_0010:  ldarg.1
      IL_0011:  conv.u8
      IL_0012:  stelem.i8
      IL_0013:  ldc.i4.0
      IL_0014:  ldloc.0
      IL_0015:  ldc.i4.8
      IL_0016:  ldc.i4.8
      IL_0017:  call       void [System.Runtime]System.Buffer::BlockCopy([System.Runtime]System.Array,
                                                                         int32,
                                                                         [System.Runtime]System.Array,
                                                                         int32,
                                                                         int32)
      IL_001c:  nop
      IL_001d:  ldloc.0
      IL_001e:  ldc.i4.1
      IL_001f:  ldelem.i8
      IL_0020:  conv.u
      IL_0021:  stloc.1
      IL_0022:  br.s       IL_0024

      IL_0024:  ldloc.1
      IL_0025:  ret
    } // end of method '<>c'::'<.cctor>b__16_39'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_40'(char* p) cil managed
    {
      .maxstack  3
      .locals init ([System.Collections]System.Collections.Generic.List`1<native int> V_0,
               int32 V_1,
               [System.Runtime]System.Span`1<native int> V_2,
               int32 V_3,
               bool V_4,
               char* V_5)
      IL_0000:  nop
      IL_0001:  ldc.i4.1
      IL_0002:  stloc.1
      IL_0003:  ldloc.1
      IL_0004:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<native int>::.ctor(int32)
      IL_0009:  dup
      IL_000a:  ldloc.1
      IL_000b:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::SetCount<native int>([System.Collections]System.Collections.Generic.List`1<!!0>,
                                                                                                                                        int32)
      IL_0010:  nop
      IL_0011:  dup
      IL_0012:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::AsSpan<native int>([System.Collections]System.Collections.Generic.List`1<!!0>)
      IL_0017:  stloc.2
      IL_0018:  ldloca.s   V_2
      IL_001a:  ldc.i4.0
      IL_001b:  call       instance !0& [System.Runtime]System.Span`1<native int>::get_Item(int32)
      IL_0020:  ldarg.1
      IL_0021:  stind.i
      IL_0022:  stloc.0
      IL_0023:  ldc.i4.0
      IL_0024:  stloc.3
      IL_0025:  br.s       IL_0035

      IL_0027:  ldloc.0
      IL_0028:  ldc.i4.0
      IL_0029:  ldloc.3
      IL_002a:  conv.i
      IL_002b:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<native int>::Insert(int32,
                                                                                                                   !0)
      IL_0030:  nop
      IL_0031:  ldloc.3
      IL_0032:  ldc.i4.1
      IL_0033:  add
      IL_0034:  stloc.3
      IL_0035:  ldloc.3
      IL_0036:  ldc.i4.s   20
      IL_0038:  clt
      IL_003a:  stloc.s    V_4
      IL_003c:  ldloc.s    V_4
      IL_003e:  brtrue.s   IL_0027

      IL_0040:  ldloc.0
      IL_0041:  call       !!0 Routes::Moved<[System.Collections]System.Collections.Generic.List`1<native int>>(!!0)
      IL_0046:  callvirt   instance !0[] [System.Collections]System.Collections.Generic.List`1<native int>::ToArray()
      IL_004b:  ldc.i4.s   20
      IL_004d:  ldelem.i
      IL_004e:  stloc.s    V_5
      IL_0050:  br.s       IL_0052

      IL_0052:  ldloc.s    V_5
      IL_0054:  ret
    } // end of method '<>c'::'<.cctor>b__16_40'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_41'(char* p) cil managed
    {
      .maxstack  5
      .locals init ([System.Collections]System.Collections.Generic.Queue`1<class Cursor> V_0,
               int32 V_1,
               class Cursor V_2,
               bool V_3,
               char* V_4)
      IL_0000:  nop
      IL_0001:  newobj     instance void [System.Collections]System.Collections.Generic.Queue`1<class Cursor>::.ctor()
      IL_0006:  stloc.0
      IL_0007:  ldc.i4.0
      IL_0008:  stloc.1
      IL_0009:  br.s       IL_002c

      IL_000b:  ldloc.0
      IL_000c:  ldloca.s   V_2
      IL_000e:  initobj    Cursor
      IL_0014:  ldloca.s   V_2
      IL_0016:  ldarg.1
      IL_0017:  ldloc.1
      IL_0018:  conv.i
      IL_0019:  ldc.i4.2
      IL_001a:  mul
      IL_001b:  add
      IL_001c:  stfld      char* Cursor::At
      IL_0021:  ldloc.2
      IL_0022:  callvirt   instance void [System.Collections]System.Collections.Generic.Queue`1<class Cursor>::Enqueue(!0)
      IL_0027:  nop
      IL_0028:  ldloc.1
      IL_0029:  ldc.i4.1
      IL_002a:  add
      IL_002b:  stloc.1
      IL_002c:  ldloc.1
      IL_002d:  ldc.i4.s   9
      IL_002f:  clt
      IL_0031:  stloc.3
      IL_0032:  ldloc.3
      IL_0033:  brtrue.s   IL_000b

      IL_0035:  ldloc.0
      IL_0036:  call       !!0 Routes::Moved<[System.Collections]System.Collections.Generic.Queue`1<class Cursor>>(!!0)
      IL_003b:  callvirt   instance !0 [System.Collections]System.Collections.Generic.Queue`1<class Cursor>::Dequeue()
      IL_0040:  ldfld      char* Cursor::At
      IL_0045:  stloc.s    V_4
      IL_0047:  br.s       IL_0049

      IL_0049:  ldloc.s    V_4
      IL_004b:  ret
    } // end of method '<>c'::'<.cctor>b__16_41'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_42'(char* p) cil managed
    {
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.Dictionary`2<int32,native int> V_0,
               int32 V_1,
               bool V_2,
               char* V_3)
      IL_0000:  nop
      IL_0001:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,native int>::.ctor()
      IL_0006:  stloc.0
      IL_0007:  ldc.i4.0
      IL_0008:  stloc.1
      IL_0009:  br.s       IL_001b

      IL_000b:  ldloc.0
      IL_000c:  ldloc.1
      IL_000d:  ldarg.1
      IL_000e:  ldloc.1
      IL_000f:  conv.i
      IL_0010:  add
      IL_0011:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,native int>::set_Item(!0,
                                                                                                                                 !1)
      IL_0016:  nop
      IL_0017:  ldloc.1
      IL_0018:  ldc.i4.1
      IL_0019:  add
      IL_001a:  stloc.1
      IL_001b:  ldloc.1
      IL_001c:  ldc.i4.s   20
      IL_001e:  clt
      IL_0020:  stloc.2
      IL_0021:  ldloc.2
      IL_0022:  brtrue.s   IL_000b

      IL_0024:  ldloc.0
      IL_0025:  call       !!0 Routes::Moved<[System.Collections]System.Collections.Generic.Dictionary`2<int32,native int>>(!!0)
      IL_002a:  ldc.i4.0
      IL_002b:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<int32,native int>::get_Item(!0)
      IL_0030:  stloc.3
      IL_0031:  br.s       IL_0033

      IL_0033:  ldloc.3
      IL_0034:  ret
    } // end of method '<>c'::'<.cctor>b__16_42'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_43'(char* p) cil managed
    {
      .maxstack  4
      .locals init ([System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<native int,int32> V_0,
               native int V_1,
               native int V_2,
               [System.Runtime]System.Collections.Generic.KeyValuePair`2<native int,int32> V_3,
               int32 V_4,
               char* V_5)
      IL_0000:  nop
      IL_0001:  nop
      IL_0002:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<native int,int32>::.ctor()
      IL_0007:  ldarg.1
      IL_0008:  stloc.1
      IL_0009:  dup
      IL_000a:  ldloc.1
      IL_000b:  ldc.i4.1
      IL_000c:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<native int,int32>::set_Item(!0,
                                                                                                                                 !1)
      IL_0011:  nop
      IL_0012:  call       !!0 Routes::Moved<[System.Collections]System.Collections.Generic.Dictionary`2<native int,int32>>(!!0)
      IL_0017:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<native int,int32>::GetEnumerator()
      IL_001c:  stloc.0
      .try
      {
        IL_001d:  br.s       IL_003a

        IL_001f:  ldloca.s   V_0
        IL_0021:  call       instance [System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<native int,int32>::get_Current()
        IL_0026:  stloc.3
        IL_0027:  ldloca.s   V_3
        IL_0029:  ldloca.s   V_1
        IL_002b:  ldloca.s   V_4
        IL_002d:  call       instance void [System.Runtime]System.Collections.Generic.KeyValuePair`2<native int,int32>::Deconstruct(!0&,
                                                                                                                                    !1&)
        IL_0032:  nop
        IL_0033:  ldloc.1
        IL_0034:  stloc.2
        IL_0035:  ldloc.2
        IL_0036:  stloc.s    V_5
        IL_0038:  leave.s    IL_005a

        IL_003a:  ldloca.s   V_0
        IL_003c:  call       instance bool [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<native int,int32>::MoveNext()
        IL_0041:  brtrue.s   IL_001f

        IL_0043:  leave.s    IL_0054

      }  // end .try
      finally
      {
        IL_0045:  ldloca.s   V_0
        IL_0047:  constrained. [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<native int,int32>
        IL_004d:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_0052:  nop
        IL_0053:  endfinally
      }  // end handler
      IL_0054:  ldc.i4.0
      IL_0055:  conv.u
      IL_0056:  stloc.s    V_5
      IL_0058:  br.s       IL_005a

      IL_005a:  ldloc.s    V_5
      IL_005c:  ret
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
      .maxstack  2
      .locals init (class Routes/'<>c__DisplayClass16_0' V_0,
               [System.Runtime]System.Func`1<native int> V_1,
               char* V_2)
      IL_0000:  newobj     instance void Routes/'<>c__DisplayClass16_0'::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldloc.0
      IL_0007:  ldarg.1
      IL_0008:  stfld      char* Routes/'<>c__DisplayClass16_0'::p
      IL_000d:  nop
      IL_000e:  ldloc.0
      IL_000f:  ldftn      instance native int Routes/'<>c__DisplayClass16_0'::'<.cctor>b__97'()
      IL_0015:  newobj     instance void [System.Runtime]System.Func`1<native int>::.ctor(object,
                                                                                          native int)
      IL_001a:  stloc.1
      IL_001b:  ldloc.1
      IL_001c:  call       !!0 Routes::Moved<[System.Runtime]System.Func`1<native int>>(!!0)
      IL_0021:  callvirt   instance !0 [System.Runtime]System.Func`1<native int>::Invoke()
      IL_0026:  stloc.2
      IL_0027:  br.s       IL_0029

      IL_0029:  ldloc.2
      IL_002a:  ret
    } // end of method '<>c'::'<.cctor>b__16_50'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_51'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Routes/'<>c__DisplayClass16_1' V_0,
               char* V_1)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldarg.1
      IL_0003:  stfld      char* Routes/'<>c__DisplayClass16_1'::p
      IL_0008:  nop
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldc.i4.0
      IL_000c:  conv.u
      IL_000d:  stfld      char* Routes/'<>c__DisplayClass16_1'::kept
      IL_0012:  nop
      IL_0013:  ldloca.s   V_0
      IL_0015:  call       void Routes::'<.cctor>g__Keep|16_98'(class Routes/'<>c__DisplayClass16_1'&)
      IL_001a:  nop
      IL_001b:  ldloc.0
      IL_001c:  ldfld      char* Routes/'<>c__DisplayClass16_1'::kept
      IL_0021:  stloc.1
      IL_0022:  br.s       IL_0024

      IL_0024:  ldloc.1
      IL_0025:  ret
    } // end of method '<>c'::'<.cctor>b__16_51'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_52'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Routes/'<>c__DisplayClass16_2' V_0)
      IL_0000:  newobj     instance void Routes/'<>c__DisplayClass16_2'::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldloc.0
      IL_0007:  ldarg.1
      IL_0008:  stfld      char* Routes/'<>c__DisplayClass16_2'::p
      IL_000d:  ldloc.0
      IL_000e:  ldftn      instance native int Routes/'<>c__DisplayClass16_2'::'<.cctor>b__99'()
      IL_0014:  newobj     instance void [System.Runtime]System.Func`1<native int>::.ctor(object,
                                                                                          native int)
      IL_0019:  newobj     instance void [System.Runtime]System.Lazy`1<native int>::.ctor([System.Runtime]System.Func`1<!0>)
      IL_001e:  call       !!0 Routes::Moved<[System.Runtime]System.Lazy`1<native int>>(!!0)
      IL_0023:  callvirt   instance !0 [System.Runtime]System.Lazy`1<native int>::get_Value()
      IL_0028:  ret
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
      .locals init (class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>> V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldloca.s   V_0
      IL_0003:  initobj    class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>>
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldflda     !0 class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>>::Value
      IL_0010:  ldflda     !0 class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>::Value
      IL_0015:  ldflda     !0 class Deep`1<class Deep`1<class Deep`1<native int>>>::Value
      IL_001a:  ldflda     !0 class Deep`1<class Deep`1<native int>>::Value
      IL_001f:  ldarg.1
      IL_0020:  stfld      !0 class Deep`1<native int>::Value
      IL_0025:  ldloc.0
      IL_0026:  call       !!0 Routes::Moved<class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>>>(!!0)
      IL_002b:  ldfld      !0 class Deep`1<class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>>::Value
      IL_0030:  ldfld      !0 class Deep`1<class Deep`1<class Deep`1<class Deep`1<native int>>>>::Value
      IL_0035:  ldfld      !0 class Deep`1<class Deep`1<class Deep`1<native int>>>::Value
      IL_003a:  ldfld      !0 class Deep`1<class Deep`1<native int>>::Value
      IL_003f:  ldfld      !0 class Deep`1<native int>::Value
      IL_0044:  stloc.1
      IL_0045:  br.s       IL_0047

      IL_0047:  ldloc.1
      IL_0048:  ret
    } // end of method '<>c'::'<.cctor>b__16_56'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_57'(char* p) cil managed
    {
      .maxstack  4
      .locals init (class Packed[] V_0,
               class Packed V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldc.i4.3
      IL_0002:  newarr     Packed
      IL_0007:  stloc.0
      IL_0008:  ldloc.0
      IL_0009:  ldc.i4.1
      IL_000a:  ldloca.s   V_1
      IL_000c:  initobj    Packed
      IL_0012:  ldloca.s   V_1
      IL_0014:  ldarg.1
      IL_0015:  stfld      native int Packed::Address
      IL_001a:  ldloc.1
      IL_001b:  stelem     Packed
      IL_0020:  ldloc.0
      IL_0021:  ldc.i4.2
      IL_0022:  ldloc.0
      IL_0023:  ldc.i4.1
      IL_0024:  ldelem     Packed
      IL_0029:  stelem     Packed
      IL_002e:  ldloc.0
      IL_002f:  call       !!0 Routes::Moved<class Packed[]>(!!0)
      IL_0034:  ldc.i4.2
      IL_0035:  ldelem     Packed
      IL_003a:  call       !!0 Routes::Moved<class Packed>(!!0)
      IL_003f:  ldfld      native int Packed::Address
      IL_0044:  stloc.2
      IL_0045:  br.s       IL_0047

      IL_0047:  ldloc.2
      IL_0048:  ret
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
      .locals init (class Window V_0,
               class Window V_1,
               class Window V_2,
               char* V_3)
      IL_0000:  nop
      IL_0001:  ldloca.s   V_2
      IL_0003:  initobj    Window
      IL_0009:  ldloca.s   V_2
      IL_000b:  ldc.i4.2
      IL_000c:  newarr     [System.Runtime]System.Int32
      IL_0011:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::op_Implicit(!0[])
      IL_0016:  stfld      [System.Runtime]System.Span`1<int32> Window::Scratch
      IL_001b:  ldloca.s   V_2
      IL_001d:  ldarg.1
      IL_001e:  stfld      char* Window::At
      IL_0023:  ldloc.2
      IL_0024:  stloc.0
      IL_0025:  ldloc.0
      IL_0026:  stloc.1
      IL_0027:  ldc.i4.0
      IL_0028:  call       !!0 Routes::Moved<int32>(!!0)
      IL_002d:  pop
      IL_002e:  ldloc.1
      IL_002f:  ldfld      char* Window::At
      IL_0034:  stloc.3
      IL_0035:  br.s       IL_0037

      IL_0037:  ldloc.3
      IL_0038:  ret
    } // end of method '<>c'::'<.cctor>b__16_59'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_60'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Message V_0,
               class Message V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldloca.s   V_0
      IL_0003:  ldflda     class Message/'<Payload>e__FixedBuffer' Message::Payload
      IL_0008:  ldflda     uint8 Message/'<Payload>e__FixedBuffer'::FixedElementField
      IL_000d:  conv.u
      IL_000e:  ldc.i4.8
      IL_000f:  add
      IL_0010:  ldarg.1
      IL_0011:  stind.i
      IL_0012:  ldloc.0
      IL_0013:  call       !!0 Routes::Moved<class Message>(!!0)
      IL_0018:  stloc.1
      IL_0019:  ldloca.s   V_1
      IL_001b:  ldflda     class Message/'<Payload>e__FixedBuffer' Message::Payload
      IL_0020:  ldflda     uint8 Message/'<Payload>e__FixedBuffer'::FixedElementField
      IL_0025:  conv.u
      IL_0026:  ldc.i4.8
      IL_0027:  add
      IL_0028:  ldind.i
      IL_0029:  stloc.2
      IL_002a:  br.s       IL_002c

      IL_002c:  ldloc.2
      IL_002d:  ret
    } // end of method '<>c'::'<.cctor>b__16_60'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_61'(char* p) cil managed
    {
      .maxstack  3
      .locals init (class Registers V_0,
               class Registers V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldloca.s   V_0
      IL_0003:  ldflda     class Registers/'<Values>e__FixedBuffer' Registers::Values
      IL_0008:  ldflda     int64 Registers/'<Values>e__FixedBuffer'::FixedElementField
      IL_000d:  ldc.i4.3
      IL_000e:  conv.i
      IL_000f:  ldc.i4.8
      IL_0010:  mul
      IL_0011:  add
      IL_0012:  ldarg.1
      IL_0013:  conv.u8
      IL_0014:  stind.i8
      IL_0015:  ldloc.0
      IL_0016:  call       !!0 Routes::Moved<class Registers>(!!0)
      IL_001b:  stloc.1
      IL_001c:  ldloca.s   V_1
      IL_001e:  ldflda     class Registers/'<Values>e__FixedBuffer' Registers::Values
      IL_0023:  ldflda     int64 Registers/'<Values>e__FixedBuffer'::FixedElementField
      IL_0028:  ldc.i4.3
      IL_0029:  conv.i
      IL_002a:  ldc.i4.8
      IL_002b:  mul
      IL_002c:  add
      IL_002d:  ldind.i8
      IL_002e:  conv.u
      IL_002f:  stloc.2
      IL_0030:  br.s       IL_0032

      IL_0032:  ldloc.2
      IL_0033:  ret
    } // end of method '<>c'::'<.cctor>b__16_61'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_62'(char* p) cil managed
    {
      .maxstack  2
      .locals init (class Three V_0,
               class Three V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldloca.s   V_0
      IL_0003:  initobj    Three
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldc.i4.2
      IL_000c:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Three,native int>(!!0&,
                                                                                                                int32)
      IL_0011:  ldarg.1
      IL_0012:  stind.i
      IL_0013:  ldloc.0
      IL_0014:  call       !!0 Routes::Moved<class Three>(!!0)
      IL_0019:  stloc.1
      IL_001a:  ldloca.s   V_1
      IL_001c:  ldc.i4.2
      IL_001d:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Three,native int>(!!0&,
                                                                                                                int32)
      IL_0022:  ldind.i
      IL_0023:  stloc.2
      IL_0024:  br.s       IL_0026

      IL_0026:  ldloc.2
      IL_0027:  ret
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
      IL_001a:  nop
      IL_001b:  ldloc.1
      IL_001c:  call       native int Routes::AddressOf<class Addressed>(!!0)
      IL_0021:  call       instance void Addressed::set_Address(native int)
      IL_0026:  nop
      IL_0027:  ldloc.0
      IL_0028:  box        Addressed
      IL_002d:  call       !!0 Routes::Moved<class IHasAddress>(!!0)
      IL_0032:  call       native int Routes::AddressOf<class IHasAddress>(!!0)
      IL_0037:  ret
    } // end of method '<>c'::'<.cctor>b__16_66'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_67'(char* p) cil managed
    {
      .maxstack  1
      .locals init (native int V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  stloc.0
      IL_0003:  ldloca.s   V_0
      IL_0005:  mkrefany   [System.Runtime]System.IntPtr
      IL_000a:  refanyval  [System.Runtime]System.IntPtr
      IL_000f:  ldind.i
      IL_0010:  stloc.1
      IL_0011:  br.s       IL_0013

      IL_0013:  ldloc.1
      IL_0014:  ret
    } // end of method '<>c'::'<.cctor>b__16_67'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_68'(char* p) cil managed
    {
      .maxstack  3
      .locals init (char** V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.2
      IL_0002:  conv.u
      IL_0003:  sizeof     char*
      IL_0009:  mul.ovf.un
      IL_000a:  localloc
      IL_000c:  dup
      IL_000d:  ldc.i4.0
      IL_000e:  conv.u
      IL_000f:  stind.i
      IL_0010:  dup
      IL_0011:  sizeof     char*
      IL_0017:  add
      IL_0018:  ldarg.1
      IL_0019:  stind.i
      IL_001a:  stloc.0
      IL_001b:  ldc.i4.0
      IL_001c:  call       !!0 Routes::Moved<int32>(!!0)
      IL_0021:  pop
      IL_0022:  ldloc.0
      IL_0023:  sizeof     char*
      IL_0029:  add
      IL_002a:  ldind.i
      IL_002b:  stloc.1
      IL_002c:  br.s       IL_002e

      IL_002e:  ldloc.1
      IL_002f:  ret
    } // end of method '<>c'::'<.cctor>b__16_68'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_69'(char* p) cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Span`1<native int> V_0,
               native int[] V_1,
               [System.Runtime]System.Span`1<native int> V_2,
               char* V_3)
      IL_0000:  nop
      IL_0001:  ldc.i4.2
      IL_0002:  conv.u
      IL_0003:  sizeof     [System.Runtime]System.IntPtr
      IL_0009:  mul.ovf.un
      IL_000a:  localloc
      IL_000c:  dup
      IL_000d:  ldc.i4.0
      IL_000e:  conv.i
      IL_000f:  stind.i
      IL_0010:  dup
      IL_0011:  sizeof     [System.Runtime]System.IntPtr
      IL_0017:  add
      IL_0018:  ldarg.1
      IL_0019:  stind.i
      IL_001a:  ldc.i4.2
      IL_001b:  newobj     instance void [System.Runtime]System.Span`1<native int>::.ctor(void*,
                                                                                          int32)
      IL_0020:  stloc.2
      IL_0021:  ldloc.2
      IL_0022:  stloc.0
      IL_0023:  ldc.i4.3
      IL_0024:  newarr     [System.Runtime]System.IntPtr
      IL_0029:  stloc.1
      IL_002a:  ldloca.s   V_0
      IL_002c:  ldloc.1
      IL_002d:  ldc.i4.1
      IL_002e:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<native int>(!!0[],
                                                                                                                         int32)
      IL_0033:  call       instance void [System.Runtime]System.Span`1<native int>::CopyTo([System.Runtime]System.Span`1<!0>)
      IL_0038:  nop
      IL_0039:  ldloc.1
      IL_003a:  call       !!0 Routes::Moved<native int[]>(!!0)
      IL_003f:  ldc.i4.2
      IL_0040:  ldelem.i
      IL_0041:  stloc.3
      IL_0042:  br.s       IL_0044

      IL_0044:  ldloc.3
      IL_0045:  ret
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
      .locals init (char** V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.s   16
      IL_0003:  conv.i
      IL_0004:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_0009:  stloc.0
      IL_000a:  ldloc.0
      IL_000b:  sizeof     char*
      IL_0011:  add
      IL_0012:  ldarg.1
      IL_0013:  stind.i
      IL_0014:  ldloc.0
      IL_0015:  sizeof     char*
      IL_001b:  add
      IL_001c:  ldind.i
      IL_001d:  starg.s    p
      IL_001f:  ldloc.0
      IL_0020:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_0025:  nop
      IL_0026:  ldarg.1
      IL_0027:  stloc.1
      IL_0028:  br.s       IL_002a

      IL_002a:  ldloc.1
      IL_002b:  ret
    } // end of method '<>c'::'<.cctor>b__16_71'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_72'(char* p) cil managed
    {
      .maxstack  2
      .locals init (char** V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.8
      IL_0002:  conv.i
      IL_0003:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  ldarg.1
      IL_000b:  stind.i
      IL_000c:  ldloc.0
      IL_000d:  ldc.i4     0x1000
      IL_0012:  conv.i
      IL_0013:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Realloc(void*,
                                                                                                                      native uint)
      IL_0018:  stloc.0
      IL_0019:  ldloc.0
      IL_001a:  ldind.i
      IL_001b:  starg.s    p
      IL_001d:  ldloc.0
      IL_001e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
      IL_0023:  nop
      IL_0024:  ldarg.1
      IL_0025:  stloc.1
      IL_0026:  br.s       IL_0028

      IL_0028:  ldloc.1
      IL_0029:  ret
    } // end of method '<>c'::'<.cctor>b__16_72'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_73'(char* p) cil managed
    {
      .maxstack  4
      .locals init (char* V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldarga.s   p
      IL_0003:  conv.u
      IL_0004:  ldloca.s   V_0
      IL_0006:  conv.u
      IL_0007:  ldc.i4.8
      IL_0008:  conv.i8
      IL_0009:  ldc.i4.8
      IL_000a:  conv.i8
      IL_000b:  call       void [System.Runtime]System.Buffer::MemoryCopy(void*,
                                                                          void*,
                                                                          int64,
                                                                          int64)
      IL_0010:  nop
      IL_0011:  ldloc.0
      IL_0012:  stloc.1
      IL_0013:  br.s       IL_0015

      IL_0015:  ldloc.1
      IL_0016:  ret
    } // end of method '<>c'::'<.cctor>b__16_73'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_74'(char* p) cil managed
    {
      .maxstack  3
      .locals init (uint8* V_0,
               char* V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldc.i4.s   16
      IL_0003:  conv.u
      IL_0004:  localloc
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  ldc.i4.3
      IL_0009:  add
      IL_000a:  ldarga.s   p
      IL_000c:  conv.u
      IL_000d:  ldc.i4.8
      IL_000e:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlockUnaligned(void*,
                                                                                                           void*,
                                                                                                           uint32)
      IL_0013:  nop
      IL_0014:  ldloca.s   V_1
      IL_0016:  conv.u
      IL_0017:  ldloc.0
      IL_0018:  ldc.i4.3
      IL_0019:  add
      IL_001a:  ldc.i4.8
      IL_001b:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::CopyBlockUnaligned(void*,
                                                                                                           void*,
                                                                                                           uint32)
      IL_0020:  nop
      IL_0021:  ldloc.1
      IL_0022:  stloc.2
      IL_0023:  br.s       IL_0025

      IL_0025:  ldloc.2
      IL_0026:  ret
    } // end of method '<>c'::'<.cctor>b__16_74'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_75'(char* p) cil managed
    {
      .maxstack  2
      .locals init (uint8[] V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.s   16
      IL_0003:  newarr     [System.Runtime]System.Byte
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  ldc.i4.5
      IL_000b:  ldelema    [System.Runtime]System.Byte
      IL_0010:  ldarg.1
      IL_0011:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::WriteUnaligned<native int>(uint8&,
                                                                                                                   !!0)
      IL_0016:  nop
      IL_0017:  ldloc.0
      IL_0018:  call       !!0 Routes::Moved<uint8[]>(!!0)
      IL_001d:  ldc.i4.5
      IL_001e:  ldelema    [System.Runtime]System.Byte
      IL_0023:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::ReadUnaligned<native int>(uint8&)
      IL_0028:  stloc.1
      IL_0029:  br.s       IL_002b

      IL_002b:  ldloc.1
      IL_002c:  ret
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
      .maxstack  3
      .locals init (uint8[] V_0,
               class Entry V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldc.i4.s   24
      IL_0003:  newarr     [System.Runtime]System.Byte
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  ldc.i4.4
      IL_000b:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[],
                                                                                                                    int32)
      IL_0010:  ldc.i4.1
      IL_0011:  ldarg.1
      IL_0012:  newobj     instance void Entry::.ctor(int32,
                                                      native int)
      IL_0017:  stloc.1
      IL_0018:  ldloca.s   V_1
      IL_001a:  call       void [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Write<class Entry>([System.Runtime]System.Span`1<uint8>,
                                                                                                                 !!0&)
      IL_001f:  nop
      IL_0020:  ldloc.0
      IL_0021:  call       !!0 Routes::Moved<uint8[]>(!!0)
      IL_0026:  ldc.i4.4
      IL_0027:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<uint8>(!!0[],
                                                                                                                    int32)
      IL_002c:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit([System.Runtime]System.Span`1<!0>)
      IL_0031:  call       !!0 [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::Read<class Entry>([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0036:  stloc.1
      IL_0037:  ldloca.s   V_1
      IL_0039:  call       instance native int Entry::get_Address()
      IL_003e:  stloc.2
      IL_003f:  br.s       IL_0041

      IL_0041:  ldloc.2
      IL_0042:  ret
    } // end of method '<>c'::'<.cctor>b__16_78'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_79'(char* p) cil managed
    {
      .maxstack  2
      .locals init (uint8[] V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.8
      IL_0002:  newarr     [System.Runtime]System.Byte
      IL_0007:  stloc.0
      IL_0008:  ldloc.0
      IL_0009:  call       [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<uint8>::op_Implicit(!0[])
      IL_000e:  ldarg.1
      IL_000f:  conv.u8
      IL_0010:  call       void [System.Memory]System.Buffers.Binary.BinaryPrimitives::WriteInt64LittleEndian([System.Runtime]System.Span`1<uint8>,
                                                                                                              int64)
      IL_0015:  nop
      IL_0016:  ldloc.0
      IL_0017:  call       [System.Runtime]System.ReadOnlySpan`1<!0> [System.Runtime]System.ReadOnlySpan`1<uint8>::op_Implicit(!0[])
      IL_001c:  call       int64 [System.Memory]System.Buffers.Binary.BinaryPrimitives::ReadInt64LittleEndian([System.Runtime]System.ReadOnlySpan`1<uint8>)
      IL_0021:  conv.u
      IL_0022:  stloc.1
      IL_0023:  br.s       IL_0025

      IL_0025:  ldloc.1
      IL_0026:  ret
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
      .maxstack  3
      .locals init (native int V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.s   16
      IL_0003:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
      IL_0008:  stloc.0
      IL_0009:  ldloc.0
      IL_000a:  ldc.i4.8
      IL_000b:  ldarg.1
      IL_000c:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteIntPtr(native int,
                                                                                                                    int32,
                                                                                                                    native int)
      IL_0011:  nop
      IL_0012:  ldloc.0
      IL_0013:  ldc.i4.8
      IL_0014:  call       int64 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt64(native int,
                                                                                                                   int32)
      IL_0019:  conv.u
      IL_001a:  starg.s    p
      IL_001c:  ldloc.0
      IL_001d:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
      IL_0022:  nop
      IL_0023:  ldarg.1
      IL_0024:  stloc.1
      IL_0025:  br.s       IL_0027

      IL_0027:  ldloc.1
      IL_0028:  ret
    } // end of method '<>c'::'<.cctor>b__16_81'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_82'(char* p) cil managed
    {
      .maxstack  4
      .locals init (native int[] V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.1
      IL_0002:  newarr     [System.Runtime]System.IntPtr
      IL_0007:  stloc.0
      IL_0008:  ldarga.s   p
      IL_000a:  conv.u
      IL_000b:  ldloc.0
      IL_000c:  ldc.i4.0
      IL_000d:  ldc.i4.1
      IL_000e:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::Copy(native int,
                                                                                                             native int[],
                                                                                                             int32,
                                                                                                             int32)
      IL_0013:  nop
      IL_0014:  ldloc.0
      IL_0015:  ldc.i4.0
      IL_0016:  ldelem.i
      IL_0017:  stloc.1
      IL_0018:  br.s       IL_001a

      IL_001a:  ldloc.1
      IL_001b:  ret
    } // end of method '<>c'::'<.cctor>b__16_82'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_83'(char* p) cil managed
    {
      .maxstack  3
      .locals init (class Descriptor V_0,
               class Descriptor V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldloca.s   V_1
      IL_0003:  initobj    Descriptor
      IL_0009:  ldloca.s   V_1
      IL_000b:  ldarg.1
      IL_000c:  stfld      native int Descriptor::Data
      IL_0011:  ldloc.1
      IL_0012:  ldloca.s   V_0
      IL_0014:  conv.u
      IL_0015:  ldc.i4.0
      IL_0016:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<class Descriptor>(!!0,
                                                                                                                                         native int,
                                                                                                                                         bool)
      IL_001b:  nop
      IL_001c:  ldloca.s   V_0
      IL_001e:  conv.u
      IL_001f:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<class Descriptor>(native int)
      IL_0024:  ldfld      native int Descriptor::Data
      IL_0029:  stloc.2
      IL_002a:  br.s       IL_002c

      IL_002c:  ldloc.2
      IL_002d:  ret
    } // end of method '<>c'::'<.cctor>b__16_83'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_84'(char* p) cil managed
    {
      .maxstack  1
      .locals init ([System.Runtime]System.Runtime.InteropServices.GCHandle V_0,
               [System.Runtime]System.Runtime.InteropServices.GCHandle V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  box        [System.Runtime]System.IntPtr
      IL_0007:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
      IL_000c:  stloc.0
      IL_000d:  ldloc.0
      IL_000e:  call       !!0 Routes::Moved<[System.Runtime]System.Runtime.InteropServices.GCHandle>(!!0)
      IL_0013:  stloc.1
      IL_0014:  ldloca.s   V_1
      IL_0016:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
      IL_001b:  unbox.any  [System.Runtime]System.IntPtr
      IL_0020:  starg.s    p
      IL_0022:  ldloca.s   V_0
      IL_0024:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::Free()
      IL_0029:  nop
      IL_002a:  ldarg.1
      IL_002b:  stloc.2
      IL_002c:  br.s       IL_002e

      IL_002e:  ldloc.2
      IL_002f:  ret
    } // end of method '<>c'::'<.cctor>b__16_84'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_85'(char* p) cil managed
    {
      .maxstack  1
      .locals init (class Borrowed V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  newobj     instance void Borrowed::.ctor(native int)
      IL_0007:  stloc.0
      .try
      {
        IL_0008:  ldloc.0
        IL_0009:  call       !!0 Routes::Moved<class Borrowed>(!!0)
        IL_000e:  callvirt   instance native int [System.Runtime]System.Runtime.InteropServices.SafeHandle::DangerousGetHandle()
        IL_0013:  stloc.1
        IL_0014:  leave.s    IL_0021

      }  // end .try
      finally
      {
        IL_0016:  ldloc.0
        IL_0017:  brfalse.s  IL_0020

        IL_0019:  ldloc.0
        IL_001a:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_001f:  nop
        IL_0020:  endfinally
      }  // end handler
      IL_0021:  ldloc.1
      IL_0022:  ret
    } // end of method '<>c'::'<.cctor>b__16_85'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_86'(char* p) cil managed
    {
      .maxstack  2
      .locals init (method char* *(char*) V_0,
               method char* *(char*) V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldftn      char* Routes::Same(char*)
      IL_0007:  stloc.0
      IL_0008:  ldloc.0
      IL_0009:  stloc.1
      IL_000a:  ldarg.1
      IL_000b:  ldloc.1
      IL_000c:  calli      char*(char*)
      IL_0011:  stloc.2
      IL_0012:  br.s       IL_0014

      IL_0014:  ldloc.2
      IL_0015:  ret
    } // end of method '<>c'::'<.cctor>b__16_86'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_87'(char* p) cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Func`3<int32,native int,native int> V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldsfld     [System.Runtime]System.Func`3<int32,native int,native int> Routes/'<>c'::'<>9__16_100'
      IL_0006:  dup
      IL_0007:  brtrue.s   IL_0020

      IL_0009:  pop
      IL_000a:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
      IL_000f:  ldftn      instance native int Routes/'<>c'::'<.cctor>b__16_100'(int32,
                                                                                 native int)
      IL_0015:  newobj     instance void [System.Runtime]System.Func`3<int32,native int,native int>::.ctor(object,
                                                                                                           native int)
      IL_001a:  dup
      IL_001b:  stsfld     [System.Runtime]System.Func`3<int32,native int,native int> Routes/'<>c'::'<>9__16_100'
      IL_0020:  stloc.0
      IL_0021:  ldloc.0
      IL_0022:  call       !!0 Routes::Moved<[System.Runtime]System.Func`3<int32,native int,native int>>(!!0)
      IL_0027:  ldc.i4.1
      IL_0028:  ldarg.1
      IL_0029:  callvirt   instance !2 [System.Runtime]System.Func`3<int32,native int,native int>::Invoke(!0,
                                                                                                          !1)
      IL_002e:  stloc.1
      IL_002f:  br.s       IL_0031

      IL_0031:  ldloc.1
      IL_0032:  ret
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
      .maxstack  3
      .locals init (class Routes/Route V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldnull
      IL_0002:  ldftn      char* Routes::Same(char*)
      IL_0008:  newobj     instance void Routes/Route::.ctor(object,
                                                             native int)
      IL_000d:  stloc.0
      IL_000e:  ldloc.0
      IL_000f:  ldsfld     class Routes/Route Routes/'<>c'::'<>9__16_101'
      IL_0014:  dup
      IL_0015:  brtrue.s   IL_002e

      IL_0017:  pop
      IL_0018:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
      IL_001d:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_101'(char*)
      IL_0023:  newobj     instance void Routes/Route::.ctor(object,
                                                             native int)
      IL_0028:  dup
      IL_0029:  stsfld     class Routes/Route Routes/'<>c'::'<>9__16_101'
      IL_002e:  call       [System.Runtime]System.Delegate [System.Runtime]System.Delegate::Combine([System.Runtime]System.Delegate,
                                                                                                    [System.Runtime]System.Delegate)
      IL_0033:  castclass  Routes/Route
      IL_0038:  stloc.0
      IL_0039:  ldloc.0
      IL_003a:  ldarg.1
      IL_003b:  callvirt   instance char* Routes/Route::Invoke(char*)
      IL_0040:  stloc.1
      IL_0041:  br.s       IL_0043

      IL_0043:  ldloc.1
      IL_0044:  ret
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
      .locals init (class Carrier V_0,
               char* V_1)
      IL_0000:  nop
      .try
      {
        IL_0001:  nop
        IL_0002:  ldarg.1
        IL_0003:  newobj     instance void Carrier::.ctor(native int)
        IL_0008:  throw

      }  // end .try
      catch Carrier 
      {
        IL_0009:  stloc.0
        IL_000a:  nop
        IL_000b:  ldloc.0
        IL_000c:  call       !!0 Routes::Moved<class Carrier>(!!0)
        IL_0011:  ldfld      native int Carrier::Address
        IL_0016:  stloc.1
        IL_0017:  leave.s    IL_0019

      }  // end handler
      IL_0019:  ldloc.1
      IL_001a:  ret
    } // end of method '<>c'::'<.cctor>b__16_91'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_92'(char* p) cil managed
    {
      .maxstack  2
      .locals init (char* V_0,
               bool V_1,
               char* V_2)
      IL_0000:  nop
      IL_0001:  ldc.i4.0
      IL_0002:  conv.u
      IL_0003:  stloc.0
      .try
      {
        IL_0004:  nop
        IL_0005:  ldc.i4.0
        IL_0006:  conv.i
        IL_0007:  newobj     instance void Carrier::.ctor(native int)
        IL_000c:  throw

      }  // end .try
      filter
      {
        IL_000d:  isinst     Carrier
        IL_0012:  dup
        IL_0013:  brtrue.s   IL_0019

        IL_0015:  pop
        IL_0016:  ldc.i4.0
        IL_0017:  br.s       IL_002e

        IL_0019:  pop
        IL_001a:  ldarg.1
        IL_001b:  call       char* Routes::Same(char*)
        IL_0020:  dup
        IL_0021:  stloc.0
        IL_0022:  ldc.i4.0
        IL_0023:  conv.u
        IL_0024:  ceq
        IL_0026:  ldc.i4.0
        IL_0027:  ceq
        IL_0029:  stloc.1
        IL_002a:  ldloc.1
        IL_002b:  ldc.i4.0
        IL_002c:  cgt.un
        IL_002e:  endfilter
      }  // end filter
      {  // handler
        IL_0030:  pop
        IL_0031:  nop
        IL_0032:  nop
        IL_0033:  leave.s    IL_0035

      }  // end handler
      IL_0035:  ldloc.0
      IL_0036:  stloc.2
      IL_0037:  br.s       IL_0039

      IL_0039:  ldloc.2
      IL_003a:  ret
    } // end of method '<>c'::'<.cctor>b__16_92'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_93'(char* p) cil managed
    {
      .maxstack  1
      .locals init (char* V_0,
               char* V_1)
      IL_0000:  nop
      IL_0001:  ldc.i4.0
      IL_0002:  conv.u
      IL_0003:  stloc.0
      .try
      {
        IL_0004:  nop
        .try
        {
          IL_0005:  nop
          IL_0006:  ldc.i4.0
          IL_0007:  conv.i
          IL_0008:  newobj     instance void Carrier::.ctor(native int)
          IL_000d:  throw

        }  // end .try
        finally
        {
          IL_000e:  nop
          IL_000f:  ldarg.1
          IL_0010:  stloc.0
          IL_0011:  nop
          IL_0012:  endfinally
        }  // end handler
      }  // end .try
      catch Carrier 
      {
        IL_0013:  pop
        IL_0014:  nop
        IL_0015:  nop
        IL_0016:  leave.s    IL_0018

      }  // end handler
      IL_0018:  ldloc.0
      IL_0019:  stloc.1
      IL_001a:  br.s       IL_001c

      IL_001c:  ldloc.1
      IL_001d:  ret
    } // end of method '<>c'::'<.cctor>b__16_93'

    .method assembly hidebysig instance char* 
            '<.cctor>b__16_94'(char* p) cil managed
    {
      .maxstack  1
      .locals init (char* V_0)
      IL_0000:  nop
      IL_0001:  ldarg.1
      IL_0002:  call       void Routes::Bequeath(char*)
      IL_0007:  nop
      IL_0008:  call       void [System.Runtime]System.GC::Collect()
      IL_000d:  nop
      IL_000e:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
      IL_0013:  nop
      IL_0014:  ldsfld     native int Testament::Heir
      IL_0019:  stloc.0
      IL_001a:  br.s       IL_001c

      IL_001c:  ldloc.0
      IL_001d:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
      IL_0006:  nop
      IL_0007:  ret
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
    .field private native int '<at>5__1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(int32 '<>1__state') cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  nop
      IL_0007:  ldarg.0
      IL_0008:  ldarg.1
      IL_0009:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_000e:  ldarg.0
      IL_000f:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0014:  stfld      int32 Routes/'<Walk>d__14'::'<>l__initialThreadId'
      IL_0019:  ret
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
      IL_0008:  brfalse.s  IL_0012

      IL_000a:  br.s       IL_000c

      IL_000c:  ldloc.0
      IL_000d:  ldc.i4.1
      IL_000e:  beq.s      IL_0014

      IL_0010:  br.s       IL_0016

      IL_0012:  br.s       IL_0018

      IL_0014:  br.s       IL_0046

      IL_0016:  ldc.i4.0
      IL_0017:  ret

      IL_0018:  ldarg.0
      IL_0019:  ldc.i4.m1
      IL_001a:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_001f:  nop
      IL_0020:  ldarg.0
      IL_0021:  ldarg.0
      IL_0022:  ldfld      native int Routes/'<Walk>d__14'::from
      IL_0027:  ldc.i4.4
      IL_0028:  conv.i
      IL_0029:  sub
      IL_002a:  stfld      native int Routes/'<Walk>d__14'::'<at>5__1'
      IL_002f:  br.s       IL_005c

      IL_0031:  ldarg.0
      IL_0032:  ldarg.0
      IL_0033:  ldfld      native int Routes/'<Walk>d__14'::'<at>5__1'
      IL_0038:  stfld      native int Routes/'<Walk>d__14'::'<>2__current'
      IL_003d:  ldarg.0
      IL_003e:  ldc.i4.1
      IL_003f:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_0044:  ldc.i4.1
      IL_0045:  ret

      IL_0046:  ldarg.0
      IL_0047:  ldc.i4.m1
      IL_0048:  stfld      int32 Routes/'<Walk>d__14'::'<>1__state'
      IL_004d:  ldarg.0
      IL_004e:  ldarg.0
      IL_004f:  ldfld      native int Routes/'<Walk>d__14'::'<at>5__1'
      IL_0054:  ldc.i4.2
      IL_0055:  conv.i
      IL_0056:  add
      IL_0057:  stfld      native int Routes/'<Walk>d__14'::'<at>5__1'
      IL_005c:  br.s       IL_0031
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
    .maxstack  1
    .locals init (!!T V_0)
    IL_0000:  nop
    IL_0001:  ldc.i4.s   40
    IL_0003:  newarr     [System.Runtime]System.Byte
    IL_0008:  stsfld     object Routes::garbage
    IL_000d:  call       void [System.Runtime]System.GC::Collect()
    IL_0012:  nop
    IL_0013:  ldarg.0
    IL_0014:  stloc.0
    IL_0015:  br.s       IL_0017

    IL_0017:  ldloc.0
    IL_0018:  ret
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
    .maxstack  3
    .locals init (class Cursor V_0)
    IL_0000:  nop
    IL_0001:  ldarga.s   cursor
    IL_0003:  ldflda     int32 Cursor::Left
    IL_0008:  dup
    IL_0009:  ldind.i4
    IL_000a:  ldc.i4.1
    IL_000b:  sub
    IL_000c:  stind.i4
    IL_000d:  ldarg.0
    IL_000e:  stloc.0
    IL_000f:  br.s       IL_0011

    IL_0011:  ldloc.0
    IL_0012:  ret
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
    IL_0001:  brfalse.s  IL_0012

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
    IL_0010:  br.s       IL_0013

    IL_0012:  ldarg.0
    IL_0013:  ret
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
    IL_0020:  nop
    IL_0021:  dup
    IL_0022:  ldstr      "arithmetic"
    IL_0027:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_002c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_1'(char*)
    IL_0032:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0037:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_003c:  nop
    IL_003d:  dup
    IL_003e:  ldstr      "offset-first"
    IL_0043:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0048:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_2'(char*)
    IL_004e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0053:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0058:  nop
    IL_0059:  dup
    IL_005a:  ldstr      "difference"
    IL_005f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0064:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_3'(char*)
    IL_006a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_006f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0074:  nop
    IL_0075:  dup
    IL_0076:  ldstr      "checked"
    IL_007b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0080:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_4'(char*)
    IL_0086:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_008b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0090:  nop
    IL_0091:  dup
    IL_0092:  ldstr      "long"
    IL_0097:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_009c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_5'(char*)
    IL_00a2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_00a7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_00ac:  nop
    IL_00ad:  dup
    IL_00ae:  ldstr      "nuint"
    IL_00b3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_00b8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_6'(char*)
    IL_00be:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_00c3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_00c8:  nop
    IL_00c9:  dup
    IL_00ca:  ldstr      "intptr"
    IL_00cf:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_00d4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_7'(char*)
    IL_00da:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_00df:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_00e4:  nop
    IL_00e5:  dup
    IL_00e6:  ldstr      "intptr-int64"
    IL_00eb:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_00f0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_8'(char*)
    IL_00f6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_00fb:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0100:  nop
    IL_0101:  dup
    IL_0102:  ldstr      "enum"
    IL_0107:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_010c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_9'(char*)
    IL_0112:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0117:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_011c:  nop
    IL_011d:  dup
    IL_011e:  ldstr      "min"
    IL_0123:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0128:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_10'(char*)
    IL_012e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0133:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0138:  nop
    IL_0139:  dup
    IL_013a:  ldstr      "align-mask"
    IL_013f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0144:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_11'(char*)
    IL_014a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_014f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0154:  nop
    IL_0155:  dup
    IL_0156:  ldstr      "align-remainder"
    IL_015b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0160:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_12'(char*)
    IL_0166:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_016b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0170:  nop
    IL_0171:  dup
    IL_0172:  ldstr      "align-divide"
    IL_0177:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_017c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_13'(char*)
    IL_0182:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0187:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_018c:  nop
    IL_018d:  dup
    IL_018e:  ldstr      "align-shift"
    IL_0193:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0198:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_14'(char*)
    IL_019e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_01a3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_01a8:  nop
    IL_01a9:  dup
    IL_01aa:  ldstr      "low-mark"
    IL_01af:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_01b4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_15'(char*)
    IL_01ba:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_01bf:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_01c4:  nop
    IL_01c5:  dup
    IL_01c6:  ldstr      "toggled-mark"
    IL_01cb:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_01d0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_16'(char*)
    IL_01d6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_01db:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_01e0:  nop
    IL_01e1:  dup
    IL_01e2:  ldstr      "high-mark"
    IL_01e7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_01ec:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_17'(char*)
    IL_01f2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_01f7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_01fc:  nop
    IL_01fd:  dup
    IL_01fe:  ldstr      "shifted-mark"
    IL_0203:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0208:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_18'(char*)
    IL_020e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0213:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0218:  nop
    IL_0219:  dup
    IL_021a:  ldstr      "recursion"
    IL_021f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0224:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_19'(char*)
    IL_022a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_022f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0234:  nop
    IL_0235:  dup
    IL_0236:  ldstr      "out"
    IL_023b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0240:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_20'(char*)
    IL_0246:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_024b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0250:  nop
    IL_0251:  dup
    IL_0252:  ldstr      "pointer-to-pointer"
    IL_0257:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_025c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_21'(char*)
    IL_0262:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0267:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_026c:  nop
    IL_026d:  dup
    IL_026e:  ldstr      "swap"
    IL_0273:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0278:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_22'(char*)
    IL_027e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0283:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0288:  nop
    IL_0289:  dup
    IL_028a:  ldstr      "field"
    IL_028f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0294:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_23'(char*)
    IL_029a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_029f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_02a4:  nop
    IL_02a5:  dup
    IL_02a6:  ldstr      "clone"
    IL_02ab:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_02b0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_24'(char*)
    IL_02b6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_02bb:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_02c0:  nop
    IL_02c1:  dup
    IL_02c2:  ldstr      "record"
    IL_02c7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_02cc:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_25'(char*)
    IL_02d2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_02d7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_02dc:  nop
    IL_02dd:  dup
    IL_02de:  ldstr      "static"
    IL_02e3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_02e8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_26'(char*)
    IL_02ee:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_02f3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_02f8:  nop
    IL_02f9:  dup
    IL_02fa:  ldstr      "static-struct"
    IL_02ff:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0304:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_27'(char*)
    IL_030a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_030f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0314:  nop
    IL_0315:  dup
    IL_0316:  ldstr      "generic-static"
    IL_031b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0320:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_28'(char*)
    IL_0326:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_032b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0330:  nop
    IL_0331:  dup
    IL_0332:  ldstr      "thread-static"
    IL_0337:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_033c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_29'(char*)
    IL_0342:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0347:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_034c:  nop
    IL_034d:  dup
    IL_034e:  ldstr      "interlocked"
    IL_0353:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0358:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_30'(char*)
    IL_035e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0363:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0368:  nop
    IL_0369:  dup
    IL_036a:  ldstr      "bump"
    IL_036f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0374:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_31'(char*)
    IL_037a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_037f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0384:  nop
    IL_0385:  dup
    IL_0386:  ldstr      "array"
    IL_038b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0390:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_32'(char*)
    IL_0396:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_039b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_03a0:  nop
    IL_03a1:  dup
    IL_03a2:  ldstr      "large-array"
    IL_03a7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_03ac:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_33'(char*)
    IL_03b2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_03b7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_03bc:  nop
    IL_03bd:  dup
    IL_03be:  ldstr      "matrix"
    IL_03c3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_03c8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_34'(char*)
    IL_03ce:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_03d3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_03d8:  nop
    IL_03d9:  dup
    IL_03da:  ldstr      "array-resize"
    IL_03df:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_03e4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_35'(char*)
    IL_03ea:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_03ef:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_03f4:  nop
    IL_03f5:  dup
    IL_03f6:  ldstr      "array-sort"
    IL_03fb:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0400:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_36'(char*)
    IL_0406:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_040b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0410:  nop
    IL_0411:  dup
    IL_0412:  ldstr      "array-fill"
    IL_0417:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_041c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_37'(char*)
    IL_0422:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0427:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_042c:  nop
    IL_042d:  dup
    IL_042e:  ldstr      "array-boxed"
    IL_0433:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0438:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_38'(char*)
    IL_043e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0443:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0448:  nop
    IL_0449:  dup
    IL_044a:  ldstr      "block-copy"
    IL_044f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0454:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_39'(char*)
    IL_045a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_045f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0464:  nop
    IL_0465:  dup
    IL_0466:  ldstr      "list"
    IL_046b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0470:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_40'(char*)
    IL_0476:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_047b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0480:  nop
    IL_0481:  dup
    IL_0482:  ldstr      "queue"
    IL_0487:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_048c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_41'(char*)
    IL_0492:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0497:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_049c:  nop
    IL_049d:  dup
    IL_049e:  ldstr      "dictionary-value"
    IL_04a3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_04a8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_42'(char*)
    IL_04ae:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_04b3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_04b8:  nop
    IL_04b9:  dup
    IL_04ba:  ldstr      "dictionary-key"
    IL_04bf:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_04c4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_43'(char*)
    IL_04ca:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_04cf:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_04d4:  nop
    IL_04d5:  dup
    IL_04d6:  ldstr      "sorted-set"
    IL_04db:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_04e0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_44'(char*)
    IL_04e6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_04eb:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_04f0:  nop
    IL_04f1:  dup
    IL_04f2:  ldstr      "array-list"
    IL_04f7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_04fc:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_45'(char*)
    IL_0502:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0507:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_050c:  nop
    IL_050d:  dup
    IL_050e:  ldstr      "linq"
    IL_0513:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0518:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_46'(char*)
    IL_051e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0523:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0528:  nop
    IL_0529:  dup
    IL_052a:  ldstr      "tuple"
    IL_052f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0534:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_47'(char*)
    IL_053a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_053f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0544:  nop
    IL_0545:  dup
    IL_0546:  ldstr      "class-tuple"
    IL_054b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0550:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_48'(char*)
    IL_0556:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_055b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0560:  nop
    IL_0561:  dup
    IL_0562:  ldstr      "nullable"
    IL_0567:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_056c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_49'(char*)
    IL_0572:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0577:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_057c:  nop
    IL_057d:  dup
    IL_057e:  ldstr      "closure"
    IL_0583:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0588:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_50'(char*)
    IL_058e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0593:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0598:  nop
    IL_0599:  dup
    IL_059a:  ldstr      "local-function"
    IL_059f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_05a4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_51'(char*)
    IL_05aa:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_05af:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_05b4:  nop
    IL_05b5:  dup
    IL_05b6:  ldstr      "lazy"
    IL_05bb:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_05c0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_52'(char*)
    IL_05c6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_05cb:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_05d0:  nop
    IL_05d1:  dup
    IL_05d2:  ldstr      "iterator"
    IL_05d7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_05dc:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_53'(char*)
    IL_05e2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_05e7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_05ec:  nop
    IL_05ed:  dup
    IL_05ee:  ldstr      "struct-copy"
    IL_05f3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_05f8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_54'(char*)
    IL_05fe:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0603:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0608:  nop
    IL_0609:  dup
    IL_060a:  ldstr      "nested-struct"
    IL_060f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0614:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_55'(char*)
    IL_061a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_061f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0624:  nop
    IL_0625:  dup
    IL_0626:  ldstr      "deep-struct"
    IL_062b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0630:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_56'(char*)
    IL_0636:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_063b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0640:  nop
    IL_0641:  dup
    IL_0642:  ldstr      "packed-struct"
    IL_0647:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_064c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_57'(char*)
    IL_0652:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0657:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_065c:  nop
    IL_065d:  dup
    IL_065e:  ldstr      "union"
    IL_0663:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0668:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_58'(char*)
    IL_066e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0673:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0678:  nop
    IL_0679:  dup
    IL_067a:  ldstr      "ref-struct"
    IL_067f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0684:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_59'(char*)
    IL_068a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_068f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0694:  nop
    IL_0695:  dup
    IL_0696:  ldstr      "fixed-bytes"
    IL_069b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_06a0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_60'(char*)
    IL_06a6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_06ab:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_06b0:  nop
    IL_06b1:  dup
    IL_06b2:  ldstr      "fixed-longs"
    IL_06b7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_06bc:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_61'(char*)
    IL_06c2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_06c7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_06cc:  nop
    IL_06cd:  dup
    IL_06ce:  ldstr      "inline-array"
    IL_06d3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_06d8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_62'(char*)
    IL_06de:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_06e3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_06e8:  nop
    IL_06e9:  dup
    IL_06ea:  ldstr      "params-span"
    IL_06ef:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_06f4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_63'(char*)
    IL_06fa:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_06ff:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0704:  nop
    IL_0705:  dup
    IL_0706:  ldstr      "box"
    IL_070b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0710:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_64'(char*)
    IL_0716:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_071b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0720:  nop
    IL_0721:  dup
    IL_0722:  ldstr      "box-struct"
    IL_0727:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_072c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_65'(char*)
    IL_0732:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0737:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_073c:  nop
    IL_073d:  dup
    IL_073e:  ldstr      "interface"
    IL_0743:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0748:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_66'(char*)
    IL_074e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0753:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0758:  nop
    IL_0759:  dup
    IL_075a:  ldstr      "typed-reference"
    IL_075f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0764:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_67'(char*)
    IL_076a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_076f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0774:  nop
    IL_0775:  dup
    IL_0776:  ldstr      "stackalloc"
    IL_077b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0780:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_68'(char*)
    IL_0786:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_078b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0790:  nop
    IL_0791:  dup
    IL_0792:  ldstr      "span-copy"
    IL_0797:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_079c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_69'(char*)
    IL_07a2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_07a7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_07ac:  nop
    IL_07ad:  dup
    IL_07ae:  ldstr      "memory"
    IL_07b3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_07b8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_70'(char*)
    IL_07be:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_07c3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_07c8:  nop
    IL_07c9:  dup
    IL_07ca:  ldstr      "native"
    IL_07cf:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_07d4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_71'(char*)
    IL_07da:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_07df:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_07e4:  nop
    IL_07e5:  dup
    IL_07e6:  ldstr      "realloc"
    IL_07eb:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_07f0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_72'(char*)
    IL_07f6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_07fb:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0800:  nop
    IL_0801:  dup
    IL_0802:  ldstr      "memory-copy"
    IL_0807:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_080c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_73'(char*)
    IL_0812:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0817:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_081c:  nop
    IL_081d:  dup
    IL_081e:  ldstr      "copy-block"
    IL_0823:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0828:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_74'(char*)
    IL_082e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0833:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0838:  nop
    IL_0839:  dup
    IL_083a:  ldstr      "unaligned"
    IL_083f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0844:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_75'(char*)
    IL_084a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_084f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0854:  nop
    IL_0855:  dup
    IL_0856:  ldstr      "bit-cast"
    IL_085b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0860:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_76'(char*)
    IL_0866:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_086b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0870:  nop
    IL_0871:  dup
    IL_0872:  ldstr      "unsafe-add"
    IL_0877:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_087c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_77'(char*)
    IL_0882:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0887:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_088c:  nop
    IL_088d:  dup
    IL_088e:  ldstr      "memory-marshal"
    IL_0893:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0898:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_78'(char*)
    IL_089e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_08a3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_08a8:  nop
    IL_08a9:  dup
    IL_08aa:  ldstr      "binary-primitives"
    IL_08af:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_08b4:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_79'(char*)
    IL_08ba:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_08bf:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_08c4:  nop
    IL_08c5:  dup
    IL_08c6:  ldstr      "bit-converter"
    IL_08cb:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_08d0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_80'(char*)
    IL_08d6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_08db:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_08e0:  nop
    IL_08e1:  dup
    IL_08e2:  ldstr      "marshal-intptr"
    IL_08e7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_08ec:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_81'(char*)
    IL_08f2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_08f7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_08fc:  nop
    IL_08fd:  dup
    IL_08fe:  ldstr      "marshal-copy"
    IL_0903:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0908:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_82'(char*)
    IL_090e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0913:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0918:  nop
    IL_0919:  dup
    IL_091a:  ldstr      "marshal-structure"
    IL_091f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0924:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_83'(char*)
    IL_092a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_092f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0934:  nop
    IL_0935:  dup
    IL_0936:  ldstr      "handle-target"
    IL_093b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0940:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_84'(char*)
    IL_0946:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_094b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0950:  nop
    IL_0951:  dup
    IL_0952:  ldstr      "safe-handle"
    IL_0957:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_095c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_85'(char*)
    IL_0962:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0967:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_096c:  nop
    IL_096d:  dup
    IL_096e:  ldstr      "function-pointer"
    IL_0973:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0978:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_86'(char*)
    IL_097e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0983:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0988:  nop
    IL_0989:  dup
    IL_098a:  ldstr      "delegate"
    IL_098f:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0994:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_87'(char*)
    IL_099a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_099f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_09a4:  nop
    IL_09a5:  dup
    IL_09a6:  ldstr      "static-delegate"
    IL_09ab:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_09b0:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_88'(char*)
    IL_09b6:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_09bb:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_09c0:  nop
    IL_09c1:  dup
    IL_09c2:  ldstr      "struct-delegate"
    IL_09c7:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_09cc:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_89'(char*)
    IL_09d2:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_09d7:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_09dc:  nop
    IL_09dd:  dup
    IL_09de:  ldstr      "multicast"
    IL_09e3:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_09e8:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_90'(char*)
    IL_09ee:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_09f3:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_09f8:  nop
    IL_09f9:  dup
    IL_09fa:  ldstr      "exception"
    IL_09ff:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0a04:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_91'(char*)
    IL_0a0a:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0a0f:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0a14:  nop
    IL_0a15:  dup
    IL_0a16:  ldstr      "filter"
    IL_0a1b:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0a20:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_92'(char*)
    IL_0a26:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0a2b:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0a30:  nop
    IL_0a31:  dup
    IL_0a32:  ldstr      "finally"
    IL_0a37:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0a3c:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_93'(char*)
    IL_0a42:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0a47:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0a4c:  nop
    IL_0a4d:  dup
    IL_0a4e:  ldstr      "finalizer"
    IL_0a53:  ldsfld     class Routes/'<>c' Routes/'<>c'::'<>9'
    IL_0a58:  ldftn      instance char* Routes/'<>c'::'<.cctor>b__16_94'(char*)
    IL_0a5e:  newobj     instance void Routes/Route::.ctor(object,
                                                           native int)
    IL_0a63:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::set_Item(!0,
                                                                                                                                        !1)
    IL_0a68:  nop
    IL_0a69:  stsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route> Routes::All
    IL_0a6e:  ret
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
             char[] pinned V_1,
             char* V_2)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  dup
    IL_0003:  stloc.1
    IL_0004:  brfalse.s  IL_000b

    IL_0006:  ldloc.1
    IL_0007:  ldlen
    IL_0008:  conv.i4
    IL_0009:  brtrue.s   IL_0010

    IL_000b:  ldc.i4.0
    IL_000c:  conv.u
    IL_000d:  stloc.0
    IL_000e:  br.s       IL_0019

    IL_0010:  ldloc.1
    IL_0011:  ldc.i4.0
    IL_0012:  ldelema    [System.Runtime]System.Char
    IL_0017:  conv.u
    IL_0018:  stloc.0
    IL_0019:  ldloc.0
    IL_001a:  stloc.2
    IL_001b:  br.s       IL_001d

    IL_001d:  ldloc.2
    IL_001e:  ret
  } // end of method Program::Unpinned

  .method private hidebysig static char* 
          Returned() cil managed
  {
    .maxstack  1
    .locals init (char* V_0,
             char* V_1)
    IL_0000:  nop
    IL_0001:  ldc.i4.8
    IL_0002:  conv.u
    IL_0003:  localloc
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  stloc.1
    IL_0008:  br.s       IL_000a

    IL_000a:  ldloc.1
    IL_000b:  ret
  } // end of method Program::Returned

  .method private hidebysig static void  Travel(string origin,
                                                class Routes/Route route) cil managed
  {
    .maxstack  4
    .locals init (char[] V_0,
             char* V_1,
             char* V_2,
             string V_3,
             string V_4,
             char* V_5,
             char[] pinned V_6,
             char* V_7,
             char& pinned V_8)
    IL_0000:  nop
    IL_0001:  ldc.i4.4
    IL_0002:  newarr     [System.Runtime]System.Char
    IL_0007:  stloc.0
    IL_0008:  ldc.i4.8
    IL_0009:  conv.i
    IL_000a:  call       void* [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)
    IL_000f:  stloc.1
    IL_0010:  ldarg.0
    IL_0011:  stloc.s    V_4
    IL_0013:  ldloc.s    V_4
    IL_0015:  stloc.3
    IL_0016:  ldloc.3
    IL_0017:  ldstr      "clean"
    IL_001c:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_0021:  brtrue.s   IL_0078

    IL_0023:  ldloc.3
    IL_0024:  ldstr      "unpinned-pointer"
    IL_0029:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_002e:  brtrue     IL_00bf

    IL_0033:  ldloc.3
    IL_0034:  ldstr      "out-of-bounds"
    IL_0039:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_003e:  brtrue     IL_00d3

    IL_0043:  ldloc.3
    IL_0044:  ldstr      "dangling-stack"
    IL_0049:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_004e:  brtrue     IL_00e9

    IL_0053:  ldloc.3
    IL_0054:  ldstr      "use-after-free"
    IL_0059:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_005e:  brtrue     IL_00fc

    IL_0063:  ldloc.3
    IL_0064:  ldstr      "frozen-write"
    IL_0069:  call       bool [System.Runtime]System.String::op_Equality(string,
                                                                         string)
    IL_006e:  brtrue     IL_0114

    IL_0073:  br         IL_0139

    IL_0078:  ldloc.0
    IL_0079:  dup
    IL_007a:  stloc.s    V_6
    IL_007c:  brfalse.s  IL_0084

    IL_007e:  ldloc.s    V_6
    IL_0080:  ldlen
    IL_0081:  conv.i4
    IL_0082:  brtrue.s   IL_008a

    IL_0084:  ldc.i4.0
    IL_0085:  conv.u
    IL_0086:  stloc.s    V_5
    IL_0088:  br.s       IL_0095

    IL_008a:  ldloc.s    V_6
    IL_008c:  ldc.i4.0
    IL_008d:  ldelema    [System.Runtime]System.Char
    IL_0092:  conv.u
    IL_0093:  stloc.s    V_5
    IL_0095:  ldarg.1
    IL_0096:  ldloc.s    V_5
    IL_0098:  ldc.i4.3
    IL_0099:  conv.i
    IL_009a:  ldc.i4.2
    IL_009b:  mul
    IL_009c:  add
    IL_009d:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00a2:  call       void Program::Use(char*)
    IL_00a7:  nop
    IL_00a8:  ldnull
    IL_00a9:  stloc.s    V_6
    IL_00ab:  ldarg.1
    IL_00ac:  ldloc.1
    IL_00ad:  ldc.i4.3
    IL_00ae:  conv.i
    IL_00af:  ldc.i4.2
    IL_00b0:  mul
    IL_00b1:  add
    IL_00b2:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00b7:  call       void Program::Use(char*)
    IL_00bc:  nop
    IL_00bd:  br.s       IL_0139

    IL_00bf:  ldarg.1
    IL_00c0:  ldloc.0
    IL_00c1:  call       char* Program::Unpinned(char[])
    IL_00c6:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00cb:  call       void Program::Use(char*)
    IL_00d0:  nop
    IL_00d1:  br.s       IL_0139

    IL_00d3:  ldarg.1
    IL_00d4:  ldloc.1
    IL_00d5:  ldc.i4.3
    IL_00d6:  conv.i
    IL_00d7:  ldc.i4.2
    IL_00d8:  mul
    IL_00d9:  add
    IL_00da:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00df:  ldc.i4.2
    IL_00e0:  add
    IL_00e1:  call       void Program::Use(char*)
    IL_00e6:  nop
    IL_00e7:  br.s       IL_0139

    IL_00e9:  ldarg.1
    IL_00ea:  call       char* Program::Returned()
    IL_00ef:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_00f4:  call       void Program::Use(char*)
    IL_00f9:  nop
    IL_00fa:  br.s       IL_0139

    IL_00fc:  ldarg.1
    IL_00fd:  ldloc.1
    IL_00fe:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_0103:  stloc.2
    IL_0104:  ldloc.1
    IL_0105:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_010a:  nop
    IL_010b:  ldloc.2
    IL_010c:  call       void Program::Use(char*)
    IL_0111:  nop
    IL_0112:  br.s       IL_0139

    IL_0114:  ldstr      "text"
    IL_0119:  call       instance char& modreq([System.Runtime]System.Runtime.InteropServices.InAttribute) [System.Runtime]System.String::GetPinnableReference()
    IL_011e:  stloc.s    V_8
    IL_0120:  ldloc.s    V_8
    IL_0122:  conv.u
    IL_0123:  stloc.s    V_7
    IL_0125:  ldarg.1
    IL_0126:  ldloc.s    V_7
    IL_0128:  callvirt   instance char* Routes/Route::Invoke(char*)
    IL_012d:  call       void Program::Use(char*)
    IL_0132:  nop
    IL_0133:  ldc.i4.0
    IL_0134:  conv.u
    IL_0135:  stloc.s    V_8
    IL_0137:  br.s       IL_0139

    IL_0139:  ldloc.1
    IL_013a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Free(void*)
    IL_013f:  nop
    IL_0140:  ldloc.0
    IL_0141:  call       void [System.Runtime]System.GC::KeepAlive(object)
    IL_0146:  nop
    IL_0147:  ret
  } // end of method Program::Travel

  .method private hidebysig static void  Main(string[] args) cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (string V_0,
             string V_1,
             bool V_2,
             [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,class Routes/Route> V_3,
             string V_4,
             class Routes/Route V_5,
             [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,class Routes/Route> V_6,
             string V_7,
             class Routes/Route V_8)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  brfalse.s  IL_0015

    IL_0004:  ldarg.0
    IL_0005:  ldlen
    IL_0006:  conv.i4
    IL_0007:  ldc.i4.2
    IL_0008:  bne.un.s   IL_0015

    IL_000a:  ldarg.0
    IL_000b:  ldc.i4.0
    IL_000c:  ldelem.ref
    IL_000d:  stloc.0
    IL_000e:  ldarg.0
    IL_000f:  ldc.i4.1
    IL_0010:  ldelem.ref
    IL_0011:  stloc.1
    IL_0012:  ldc.i4.1
    IL_0013:  br.s       IL_0016

    IL_0015:  ldc.i4.0
    IL_0016:  stloc.2
    IL_0017:  ldloc.2
    IL_0018:  brfalse.s  IL_002e

    IL_001a:  ldloc.0
    IL_001b:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route> Routes::All
    IL_0020:  ldloc.1
    IL_0021:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::get_Item(!0)
    IL_0026:  call       void Program::Travel(string,
                                              class Routes/Route)
    IL_002b:  nop
    IL_002c:  br.s       IL_008a

    IL_002e:  nop
    IL_002f:  ldsfld     [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route> Routes::All
    IL_0034:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<string,class Routes/Route>::GetEnumerator()
    IL_0039:  stloc.3
    .try
    {
      IL_003a:  br.s       IL_0070

      IL_003c:  ldloca.s   V_3
      IL_003e:  call       instance [System.Runtime]System.Collections.Generic.KeyValuePair`2<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,class Routes/Route>::get_Current()
      IL_0043:  stloc.s    V_6
      IL_0045:  ldloca.s   V_6
      IL_0047:  ldloca.s   V_7
      IL_0049:  ldloca.s   V_8
      IL_004b:  call       instance void [System.Runtime]System.Collections.Generic.KeyValuePair`2<string,class Routes/Route>::Deconstruct(!0&,
                                                                                                                                           !1&)
      IL_0050:  nop
      IL_0051:  ldloc.s    V_7
      IL_0053:  stloc.s    V_4
      IL_0055:  ldloc.s    V_8
      IL_0057:  stloc.s    V_5
      IL_0059:  nop
      IL_005a:  ldstr      "clean"
      IL_005f:  ldloc.s    V_5
      IL_0061:  call       void Program::Travel(string,
                                                class Routes/Route)
      IL_0066:  nop
      IL_0067:  ldloc.s    V_4
      IL_0069:  call       void [System.Console]System.Console::WriteLine(string)
      IL_006e:  nop
      IL_006f:  nop
      IL_0070:  ldloca.s   V_3
      IL_0072:  call       instance bool [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,class Routes/Route>::MoveNext()
      IL_0077:  brtrue.s   IL_003c

      IL_0079:  leave.s    IL_008a

    }  // end .try
    finally
    {
      IL_007b:  ldloca.s   V_3
      IL_007d:  constrained. [System.Collections]System.Collections.Generic.Dictionary`2/Enumerator<string,class Routes/Route>
      IL_0083:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0088:  nop
      IL_0089:  endfinally
    }  // end handler
    IL_008a:  ret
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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=32' '8641D3A6C53B6FBC3F6575D6703EB583FD3CA0D22027F654D759005F561142AC' at I_00008F60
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

.data cil I_00008F60 = bytearray (
                 00 00 00 00 00 00 00 00 03 00 00 00 00 00 00 00
                 01 00 00 00 00 00 00 00 02 00 00 00 00 00 00 00) 
