// Generated from more-collections.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections.Immutable
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Collections
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly extern System.ObjectModel
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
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
.assembly 'more-collections'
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
.module 'more-collections.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private auto ansi sealed beforefieldinit '<>z__ReadOnlyArray`1'<T>
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.Collections.IEnumerable,
                  [System.Runtime]System.Collections.ICollection,
                  [System.Runtime]System.Collections.IList,
                  [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>,
                  [System.Runtime]System.Collections.Generic.ICollection`1<!T>,
                  [System.Runtime]System.Collections.Generic.IList`1<!T>
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private initonly !T[] _items
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(!T[] items) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  stfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_000e:  ret
  } // end of method '<>z__ReadOnlyArray`1'::.ctor

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.IEnumerator 
          System.Collections.IEnumerable.GetEnumerator() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.IEnumerable::GetEnumerator
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  callvirt   instance [System.Runtime]System.Collections.IEnumerator [System.Runtime]System.Collections.IEnumerable::GetEnumerator()
    IL_000b:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IEnumerable.GetEnumerator

  .method private hidebysig newslot specialname virtual final 
          instance int32  System.Collections.ICollection.get_Count() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_Count
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_Count

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.ICollection.get_IsSynchronized() cil managed
  {
    .override [System.Runtime]System.Collections.ICollection::get_IsSynchronized
    .maxstack  8
    IL_0000:  ldc.i4.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_IsSynchronized

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.ICollection.get_SyncRoot() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::get_SyncRoot
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_SyncRoot

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.ICollection.CopyTo([System.Runtime]System.Array 'array',
                                                               int32 index) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
    .override [System.Runtime]System.Collections.ICollection::CopyTo
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldarg.2
    IL_0008:  callvirt   instance void [System.Runtime]System.Collections.ICollection::CopyTo([System.Runtime]System.Array,
                                                                                              int32)
    IL_000d:  nop
    IL_000e:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.ICollection.CopyTo

  .method private hidebysig newslot specialname virtual final 
          instance object  System.Collections.IList.get_Item(int32 index) cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::get_Item
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldelem     !T
    IL_000c:  box        !T
    IL_0011:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.get_Item

  .method private hidebysig newslot specialname virtual final 
          instance void  System.Collections.IList.set_Item(int32 index,
                                                           object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::set_Item
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.set_Item

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsFixedSize() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsFixedSize
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsFixedSize

  .method private hidebysig newslot specialname virtual final 
          instance bool  System.Collections.IList.get_IsReadOnly() cil managed
  {
    .override [System.Runtime]System.Collections.IList::get_IsReadOnly
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsReadOnly

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.Add(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Add
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Add

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Clear() cil managed
  {
    .override [System.Runtime]System.Collections.IList::Clear
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Clear

  .method private hidebysig newslot virtual final 
          instance bool  System.Collections.IList.Contains(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Contains
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance bool [System.Runtime]System.Collections.IList::Contains(object)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Contains

  .method private hidebysig newslot virtual final 
          instance int32  System.Collections.IList.IndexOf(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::IndexOf
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance int32 [System.Runtime]System.Collections.IList::IndexOf(object)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.IndexOf

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Insert(int32 index,
                                                         object 'value') cil managed
  {
    .param [2]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Insert
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Insert

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.Remove(object 'value') cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 02 00 00 ) 
    .override [System.Runtime]System.Collections.IList::Remove
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.Remove

  .method private hidebysig newslot virtual final 
          instance void  System.Collections.IList.RemoveAt(int32 index) cil managed
  {
    .override [System.Runtime]System.Collections.IList::RemoveAt
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::System.Collections.IList.RemoveAt

  .method private hidebysig newslot virtual final 
          instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!T> 
          'System.Collections.Generic.IEnumerable<T>.GetEnumerator'() cil managed
  {
    .param [0]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  callvirt   instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
    IL_000b:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IEnumerable<T>.GetEnumerator'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IReadOnlyCollection`1<!T>::get_Count()
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IReadOnlyList`1<!T>::get_Item(int32)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldelem     !T
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance int32  'System.Collections.Generic.ICollection<T>.get_Count'() cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_Count()
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldlen
    IL_0007:  conv.i4
    IL_0008:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_Count'

  .method private hidebysig newslot specialname virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.get_IsReadOnly'() cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::get_IsReadOnly()
    .maxstack  8
    IL_0000:  ldc.i4.1
    IL_0001:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Add'(!T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Add(!0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Add'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.Clear'() cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Clear()
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Clear'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Contains'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Contains(!0)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Contains(!0)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Contains'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.ICollection<T>.CopyTo'(!T[] 'array',
                                                                            int32 arrayIndex) cil managed
  {
    .param [1]
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8[]) = ( 01 00 02 00 00 00 01 00 00 00 ) 
    .override  method instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::CopyTo(!0[],
                                                                                                         int32)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldarg.2
    IL_0008:  callvirt   instance void [System.Runtime]System.Collections.Generic.ICollection`1<!T>::CopyTo(!0[],
                                                                                                            int32)
    IL_000d:  nop
    IL_000e:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.CopyTo'

  .method private hidebysig newslot virtual final 
          instance bool  'System.Collections.Generic.ICollection<T>.Remove'(!T item) cil managed
  {
    .override  method instance bool [System.Runtime]System.Collections.Generic.ICollection`1<!T>::Remove(!0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Remove'

  .method private hidebysig newslot specialname virtual final 
          instance !T  'System.Collections.Generic.IList<T>.get_Item'(int32 index) cil managed
  {
    .override  method instance !0 [System.Runtime]System.Collections.Generic.IList`1<!T>::get_Item(int32)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  ldelem     !T
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.get_Item'

  .method private hidebysig newslot specialname virtual final 
          instance void  'System.Collections.Generic.IList<T>.set_Item'(int32 index,
                                                                        !T 'value') cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::set_Item(int32,
                                                                                                     !0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.set_Item'

  .method private hidebysig newslot virtual final 
          instance int32  'System.Collections.Generic.IList<T>.IndexOf'(!T item) cil managed
  {
    .override  method instance int32 [System.Runtime]System.Collections.Generic.IList`1<!T>::IndexOf(!0)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_0006:  ldarg.1
    IL_0007:  callvirt   instance int32 [System.Runtime]System.Collections.Generic.IList`1<!T>::IndexOf(!0)
    IL_000c:  ret
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.IndexOf'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.Insert'(int32 index,
                                                                      !T item) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::Insert(int32,
                                                                                                   !0)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.Insert'

  .method private hidebysig newslot virtual final 
          instance void  'System.Collections.Generic.IList<T>.RemoveAt'(int32 index) cil managed
  {
    .override  method instance void [System.Runtime]System.Collections.Generic.IList`1<!T>::RemoveAt(int32)
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
    IL_0005:  throw
  } // end of method '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.RemoveAt'

  .property instance int32 System.Collections.ICollection.Count()
  {
    .get instance int32 '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_Count()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.ICollection.Count
  .property instance bool System.Collections.ICollection.IsSynchronized()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_IsSynchronized()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.ICollection.IsSynchronized
  .property instance object System.Collections.ICollection.SyncRoot()
  {
    .get instance object '<>z__ReadOnlyArray`1'::System.Collections.ICollection.get_SyncRoot()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.ICollection.SyncRoot
  .property instance object 'System.Collections.IList.this[]'(int32)
  {
    .get instance object '<>z__ReadOnlyArray`1'::System.Collections.IList.get_Item(int32)
    .set instance void '<>z__ReadOnlyArray`1'::System.Collections.IList.set_Item(int32,
                                                                                 object)
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.IList.this[]'
  .property instance bool System.Collections.IList.IsFixedSize()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsFixedSize()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.IList.IsFixedSize
  .property instance bool System.Collections.IList.IsReadOnly()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::System.Collections.IList.get_IsReadOnly()
  } // end of property '<>z__ReadOnlyArray`1'::System.Collections.IList.IsReadOnly
  .property instance int32 'System.Collections.Generic.IReadOnlyCollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyCollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyCollection<T>.Count'
  .property instance !T 'System.Collections.Generic.IReadOnlyList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyList<T>.get_Item'(int32)
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IReadOnlyList<T>.this[]'
  .property instance int32 'System.Collections.Generic.ICollection<T>.Count'()
  {
    .get instance int32 '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_Count'()
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.Count'
  .property instance bool 'System.Collections.Generic.ICollection<T>.IsReadOnly'()
  {
    .get instance bool '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.get_IsReadOnly'()
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.ICollection<T>.IsReadOnly'
  .property instance !T 'System.Collections.Generic.IList<T>.this[]'(int32)
  {
    .get instance !T '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.get_Item'(int32)
    .set instance void '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.set_Item'(int32,
                                                                                              !T)
  } // end of property '<>z__ReadOnlyArray`1'::'System.Collections.Generic.IList<T>.this[]'
} // end of class '<>z__ReadOnlyArray`1'

.class private auto ansi beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Func`2<object,object> '<0>__Text'
  } // end of class '<>O'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`2<int32,bool> '<>9__0_0'
    .field public static [System.Runtime]System.Predicate`1<int32> '<>9__0_1'
    .field public static [System.Runtime]System.Func`1<object> '<>9__0_3'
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

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_0'(int32 n) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.4
      IL_0002:  cgt
      IL_0004:  ret
    } // end of method '<>c'::'<<Main>$>b__0_0'

    .method assembly hidebysig instance bool 
            '<<Main>$>b__0_1'(int32 n) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   9
      IL_0003:  cgt
      IL_0005:  ret
    } // end of method '<>c'::'<<Main>$>b__0_1'

    .method assembly hidebysig instance object 
            '<<Main>$>b__0_3'() cil managed
    {
      .maxstack  1
      .locals init ([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
      IL_0008:  ldloc.0
      IL_0009:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
      IL_000e:  call       int32 [System.Linq]System.Linq.Enumerable::Sum([System.Runtime]System.Collections.Generic.IEnumerable`1<int32>)
      IL_0013:  box        [System.Runtime]System.Int32
      IL_0018:  ret
    } // end of method '<>c'::'<<Main>$>b__0_3'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass0_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string> builder
    .field public [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> primes
    .field public [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> counts
    .field public class ByInitial people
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
            '<<Main>$>b__2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string> Program/'<>c__DisplayClass0_0'::builder
      IL_0006:  callvirt   instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string>::MoveToImmutable()
      IL_000b:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<string>
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__2'

    .method assembly hidebysig instance object 
            '<<Main>$>b__4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldflda     [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
      IL_0006:  ldc.i4.3
      IL_0007:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::RemoveAt(int32)
      IL_000c:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
      IL_0011:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__4'

    .method assembly hidebysig instance object 
            '<<Main>$>b__5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass0_0'::counts
      IL_0006:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<!0,!1,!!0> [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::GetAlternateLookup<int32>()
      IL_000b:  box        [System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<string,int32,int32>
      IL_0010:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__5'

    .method assembly hidebysig instance object 
            '<<Main>$>b__6'() cil managed
    {
      .maxstack  2
      .locals init (object V_0)
      IL_0000:  nop
      IL_0001:  ldarg.0
      IL_0002:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
      IL_0007:  ldstr      "Al"
      IL_000c:  callvirt   instance void [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::Add(!0)
      IL_0011:  nop
      IL_0012:  ldc.i4.0
      IL_0013:  box        [System.Runtime]System.Int32
      IL_0018:  stloc.0
      IL_0019:  br.s       IL_001b

      IL_001b:  ldloc.0
      IL_001c:  ret
    } // end of method '<>c__DisplayClass0_0'::'<<Main>$>b__6'

  } // end of class '<>c__DisplayClass0_0'

  .method private hidebysig static void  '<Main>$'(string[] args) cil managed
  {
    .entrypoint
    .maxstack  8
    .locals init (class Program/'<>c__DisplayClass0_0' V_0,
             [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> V_1,
             [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> V_2,
             [System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<string,int32,[System.Runtime]System.ReadOnlySpan`1<char>> V_3,
             [System.Collections]System.Collections.Generic.HashSet`1/AlternateLookup`1<string,[System.Runtime]System.ReadOnlySpan`1<char>> V_4,
             [System.Collections]System.Collections.Generic.LinkedList`1<int32> V_5,
             [System.Collections]System.Collections.Generic.SortedList`2<string,int32> V_6,
             [System.Collections]System.Collections.BitArray V_7,
             [System.Runtime]System.Text.CompositeFormat V_8,
             [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> V_9,
             int32 V_10,
             int32[] V_11,
             [System.Runtime]System.ReadOnlySpan`1<int32> V_12,
             [System.Runtime]System.Span`1<int32> V_13,
             [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>& V_14,
             [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char> V_15,
             [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char> V_16,
             [System.Runtime]System.Range V_17,
             bool V_18,
             [System.Runtime]System.ValueTuple`2<int32,string> V_19,
             [System.Runtime]System.ValueTuple`2<int32,string> V_20)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass0_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.3
    IL_0008:  newarr     [System.Runtime]System.Int32
    IL_000d:  dup
    IL_000e:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'9E5F20A47F51ADF106F906D6ECC2C6370190004F35EFE72E1C3E6C027F396C28'
    IL_0013:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0018:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Runtime.InteropServices.ImmutableCollectionsMarshal::AsImmutableArray<int32>(!!0[])
    IL_001d:  stfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_0022:  ldloc.0
    IL_0023:  ldflda     [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_0028:  ldc.i4.7
    IL_0029:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::Add(!0)
    IL_002e:  stloc.s    V_9
    IL_0030:  ldloca.s   V_9
    IL_0032:  ldc.i4.0
    IL_0033:  ldc.i4.1
    IL_0034:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::Insert(int32,
                                                                                                                                                                                                             !0)
    IL_0039:  stloc.s    V_9
    IL_003b:  ldloca.s   V_9
    IL_003d:  ldc.i4.2
    IL_003e:  ldc.i4.s   9
    IL_0040:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::SetItem(int32,
                                                                                                                                                                                                              !0)
    IL_0045:  stloc.s    V_9
    IL_0047:  ldloca.s   V_9
    IL_0049:  ldc.i4.1
    IL_004a:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::RemoveAt(int32)
    IL_004f:  stloc.1
    IL_0050:  ldloc.1
    IL_0051:  stloc.s    V_9
    IL_0053:  ldc.i4.0
    IL_0054:  stloc.s    V_10
    IL_0056:  ldc.i4.1
    IL_0057:  ldloca.s   V_9
    IL_0059:  call       instance int32 [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::get_Length()
    IL_005e:  add
    IL_005f:  newarr     [System.Runtime]System.Int32
    IL_0064:  stloc.s    V_11
    IL_0066:  ldloca.s   V_9
    IL_0068:  call       instance [System.Runtime]System.ReadOnlySpan`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::AsSpan()
    IL_006d:  stloc.s    V_12
    IL_006f:  ldloca.s   V_12
    IL_0071:  ldloc.s    V_11
    IL_0073:  newobj     instance void [System.Runtime]System.Span`1<int32>::.ctor(!0[])
    IL_0078:  stloc.s    V_13
    IL_007a:  ldloca.s   V_13
    IL_007c:  ldloc.s    V_10
    IL_007e:  ldloca.s   V_12
    IL_0080:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    IL_0085:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<int32>::Slice(int32,
                                                                                                                int32)
    IL_008a:  call       instance void [System.Runtime]System.ReadOnlySpan`1<int32>::CopyTo([System.Runtime]System.Span`1<!0>)
    IL_008f:  nop
    IL_0090:  ldloc.s    V_10
    IL_0092:  ldloca.s   V_12
    IL_0094:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    IL_0099:  add
    IL_009a:  stloc.s    V_10
    IL_009c:  ldloc.s    V_11
    IL_009e:  ldloc.s    V_10
    IL_00a0:  ldc.i4.0
    IL_00a1:  stelem.i4
    IL_00a2:  ldloc.s    V_11
    IL_00a4:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Runtime.InteropServices.ImmutableCollectionsMarshal::AsImmutableArray<int32>(!!0[])
    IL_00a9:  stloc.2
    IL_00aa:  ldc.i4.8
    IL_00ab:  newarr     [System.Runtime]System.Object
    IL_00b0:  dup
    IL_00b1:  ldc.i4.0
    IL_00b2:  ldloc.0
    IL_00b3:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_00b8:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.1
    IL_00c0:  ldloc.1
    IL_00c1:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.2
    IL_00c9:  ldloca.s   V_2
    IL_00cb:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::Sort()
    IL_00d0:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
    IL_00d5:  stelem.ref
    IL_00d6:  dup
    IL_00d7:  ldc.i4.3
    IL_00d8:  ldloc.1
    IL_00d9:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_0'
    IL_00de:  dup
    IL_00df:  brtrue.s   IL_00f8

    IL_00e1:  pop
    IL_00e2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e7:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_0'(int32)
    IL_00ed:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                        native int)
    IL_00f2:  dup
    IL_00f3:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_0'
    IL_00f8:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Collections.Immutable]System.Linq.ImmutableArrayExtensions::Where<int32>([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0>,
                                                                                                                                                                        [System.Runtime]System.Func`2<!!0,bool>)
    IL_00fd:  stelem.ref
    IL_00fe:  dup
    IL_00ff:  ldc.i4.4
    IL_0100:  ldloca.s   V_1
    IL_0102:  stloc.s    V_14
    IL_0104:  ldloc.s    V_14
    IL_0106:  ldc.i4.1
    IL_0107:  ldloc.s    V_14
    IL_0109:  call       instance int32 [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::get_Length()
    IL_010e:  ldc.i4.1
    IL_010f:  sub
    IL_0110:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::Slice(int32,
                                                                                                                                                                                                            int32)
    IL_0115:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
    IL_011a:  stelem.ref
    IL_011b:  dup
    IL_011c:  ldc.i4.5
    IL_011d:  ldloc.0
    IL_011e:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_0123:  call       !!0 [System.Collections.Immutable]System.Linq.ImmutableArrayExtensions::First<int32>([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0>)
    IL_0128:  box        [System.Runtime]System.Int32
    IL_012d:  stelem.ref
    IL_012e:  dup
    IL_012f:  ldc.i4.6
    IL_0130:  ldloc.0
    IL_0131:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_0136:  ldloc.0
    IL_0137:  ldflda     [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_013c:  ldsfld     [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__0_1'
    IL_0141:  dup
    IL_0142:  brtrue.s   IL_015b

    IL_0144:  pop
    IL_0145:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_014a:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_1'(int32)
    IL_0150:  newobj     instance void [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_0155:  dup
    IL_0156:  stsfld     [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__0_1'
    IL_015b:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::RemoveAll([System.Runtime]System.Predicate`1<!0>)
    IL_0160:  call       bool [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::op_Equality([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0>,
                                                                                                                              [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0>)
    IL_0165:  box        [System.Runtime]System.Boolean
    IL_016a:  stelem.ref
    IL_016b:  dup
    IL_016c:  ldc.i4.7
    IL_016d:  ldloc.0
    IL_016e:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_0173:  ldc.i4.3
    IL_0174:  newarr     [System.Runtime]System.Int32
    IL_0179:  dup
    IL_017a:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'9E5F20A47F51ADF106F906D6ECC2C6370190004F35EFE72E1C3E6C027F396C28'
    IL_017f:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0184:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Runtime.InteropServices.ImmutableCollectionsMarshal::AsImmutableArray<int32>(!!0[])
    IL_0189:  ldnull
    IL_018a:  call       bool [System.Collections.Immutable]System.Linq.ImmutableArrayExtensions::SequenceEqual<int32,int32>([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!1>,
                                                                                                                             [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0>,
                                                                                                                             [System.Runtime]System.Collections.Generic.IEqualityComparer`1<!!1>)
    IL_018f:  box        [System.Runtime]System.Boolean
    IL_0194:  stelem.ref
    IL_0195:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_019a:  nop
    IL_019b:  ldloc.0
    IL_019c:  ldc.i4.2
    IL_019d:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<!!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray::CreateBuilder<string>(int32)
    IL_01a2:  stfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string> Program/'<>c__DisplayClass0_0'::builder
    IL_01a7:  ldloc.0
    IL_01a8:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string> Program/'<>c__DisplayClass0_0'::builder
    IL_01ad:  ldstr      "b"
    IL_01b2:  callvirt   instance void [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string>::Add(!0)
    IL_01b7:  nop
    IL_01b8:  ldc.i4.4
    IL_01b9:  newarr     [System.Runtime]System.Object
    IL_01be:  dup
    IL_01bf:  ldc.i4.0
    IL_01c0:  ldloc.0
    IL_01c1:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_01c7:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01cc:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_01d1:  stelem.ref
    IL_01d2:  dup
    IL_01d3:  ldc.i4.1
    IL_01d4:  ldloc.0
    IL_01d5:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string> Program/'<>c__DisplayClass0_0'::builder
    IL_01da:  callvirt   instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string>::ToImmutable()
    IL_01df:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<string>
    IL_01e4:  stelem.ref
    IL_01e5:  dup
    IL_01e6:  ldc.i4.2
    IL_01e7:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_01ec:  dup
    IL_01ed:  brtrue.s   IL_0206

    IL_01ef:  pop
    IL_01f0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01f5:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_3'()
    IL_01fb:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0200:  dup
    IL_0201:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_0206:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_020b:  stelem.ref
    IL_020c:  dup
    IL_020d:  ldc.i4.3
    IL_020e:  ldloc.0
    IL_020f:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__4'()
    IL_0215:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_021a:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_021f:  stelem.ref
    IL_0220:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0225:  nop
    IL_0226:  ldloc.0
    IL_0227:  call       [System.Runtime]System.StringComparer [System.Runtime]System.StringComparer::get_OrdinalIgnoreCase()
    IL_022c:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::.ctor([System.Runtime]System.Collections.Generic.IEqualityComparer`1<!0>)
    IL_0231:  stfld      [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass0_0'::counts
    IL_0236:  ldloc.0
    IL_0237:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass0_0'::counts
    IL_023c:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<!0,!1,!!0> [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::GetAlternateLookup<[System.Runtime]System.ReadOnlySpan`1<char>>()
    IL_0241:  stloc.3
    IL_0242:  nop
    IL_0243:  ldstr      "the cat and The hat AND the bat"
    IL_0248:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_024d:  ldc.i4.s   32
    IL_024f:  call       [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<!!0> [System.Memory]System.MemoryExtensions::Split<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                                                                               !!0)
    IL_0254:  stloc.s    V_16
    IL_0256:  ldloca.s   V_16
    IL_0258:  call       instance [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<!0> [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char>::GetEnumerator()
    IL_025d:  stloc.s    V_15
    .try
    {
      IL_025f:  br.s       IL_0283

      IL_0261:  ldloca.s   V_15
      IL_0263:  call       instance [System.Runtime]System.Range [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char>::get_Current()
      IL_0268:  stloc.s    V_17
      IL_026a:  ldloc.3
      IL_026b:  ldstr      "the cat and The hat AND the bat"
      IL_0270:  ldloc.s    V_17
      IL_0272:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string,
                                                                                                                      [System.Runtime]System.Range)
      IL_0277:  ldloca.s   V_18
      IL_0279:  call       !!1& [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::GetValueRefOrAddDefault<string,int32,[System.Runtime]System.ReadOnlySpan`1<char>>([System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<!!0,!!1,!!2>,
                                                                                                                                                                                                     !!2,
                                                                                                                                                                                                     bool&)
      IL_027e:  dup
      IL_027f:  ldind.i4
      IL_0280:  ldc.i4.1
      IL_0281:  add
      IL_0282:  stind.i4
      IL_0283:  ldloca.s   V_15
      IL_0285:  call       instance bool [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char>::MoveNext()
      IL_028a:  brtrue.s   IL_0261

      IL_028c:  leave.s    IL_029d

    }  // end .try
    finally
    {
      IL_028e:  ldloca.s   V_15
      IL_0290:  constrained. [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char>
      IL_0296:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_029b:  nop
      IL_029c:  endfinally
    }  // end handler
    IL_029d:  ldloc.0
    IL_029e:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass0_0'::counts
    IL_02a3:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::get_Keys()
    IL_02a8:  newobj     instance void [System.Collections]System.Collections.Generic.HashSet`1<string>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_02ad:  call       instance [System.Collections]System.Collections.Generic.HashSet`1/AlternateLookup`1<!0,!!0> [System.Collections]System.Collections.Generic.HashSet`1<string>::GetAlternateLookup<[System.Runtime]System.ReadOnlySpan`1<char>>()
    IL_02b2:  stloc.s    V_4
    IL_02b4:  ldc.i4.6
    IL_02b5:  newarr     [System.Runtime]System.Object
    IL_02ba:  dup
    IL_02bb:  ldc.i4.0
    IL_02bc:  ldloc.0
    IL_02bd:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass0_0'::counts
    IL_02c2:  stelem.ref
    IL_02c3:  dup
    IL_02c4:  ldc.i4.1
    IL_02c5:  ldloca.s   V_3
    IL_02c7:  ldstr      "THE"
    IL_02cc:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_02d1:  call       instance !1 [System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<string,int32,[System.Runtime]System.ReadOnlySpan`1<char>>::get_Item(!2)
    IL_02d6:  box        [System.Runtime]System.Int32
    IL_02db:  stelem.ref
    IL_02dc:  dup
    IL_02dd:  ldc.i4.2
    IL_02de:  ldloca.s   V_3
    IL_02e0:  ldstr      "cat"
    IL_02e5:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_02ea:  call       instance bool [System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<string,int32,[System.Runtime]System.ReadOnlySpan`1<char>>::Remove(!2)
    IL_02ef:  box        [System.Runtime]System.Boolean
    IL_02f4:  stelem.ref
    IL_02f5:  dup
    IL_02f6:  ldc.i4.3
    IL_02f7:  ldloca.s   V_4
    IL_02f9:  ldstr      "hat"
    IL_02fe:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0303:  call       instance bool [System.Collections]System.Collections.Generic.HashSet`1/AlternateLookup`1<string,[System.Runtime]System.ReadOnlySpan`1<char>>::Contains(!1)
    IL_0308:  box        [System.Runtime]System.Boolean
    IL_030d:  stelem.ref
    IL_030e:  dup
    IL_030f:  ldc.i4.4
    IL_0310:  ldloca.s   V_4
    IL_0312:  ldstr      "HAT"
    IL_0317:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_031c:  call       instance bool [System.Collections]System.Collections.Generic.HashSet`1/AlternateLookup`1<string,[System.Runtime]System.ReadOnlySpan`1<char>>::Add(!1)
    IL_0321:  box        [System.Runtime]System.Boolean
    IL_0326:  stelem.ref
    IL_0327:  dup
    IL_0328:  ldc.i4.5
    IL_0329:  ldloc.0
    IL_032a:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__5'()
    IL_0330:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0335:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_033a:  stelem.ref
    IL_033b:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0340:  nop
    IL_0341:  ldloc.0
    IL_0342:  newobj     instance void ByInitial::.ctor()
    IL_0347:  dup
    IL_0348:  ldstr      "Ada"
    IL_034d:  callvirt   instance void [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::Add(!0)
    IL_0352:  nop
    IL_0353:  dup
    IL_0354:  ldstr      "Bob"
    IL_0359:  callvirt   instance void [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::Add(!0)
    IL_035e:  nop
    IL_035f:  stfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_0364:  ldloc.0
    IL_0365:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_036a:  ldc.i4.1
    IL_036b:  ldstr      "Cy"
    IL_0370:  callvirt   instance void [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::set_Item(int32,
                                                                                                                     !0)
    IL_0375:  nop
    IL_0376:  ldc.i4.6
    IL_0377:  newarr     [System.Runtime]System.Object
    IL_037c:  dup
    IL_037d:  ldc.i4.0
    IL_037e:  ldloc.0
    IL_037f:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_0384:  stelem.ref
    IL_0385:  dup
    IL_0386:  ldc.i4.1
    IL_0387:  ldloc.0
    IL_0388:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_038d:  ldc.i4.s   67
    IL_038f:  callvirt   instance !1 [System.ObjectModel]System.Collections.ObjectModel.KeyedCollection`2<char,string>::get_Item(!0)
    IL_0394:  stelem.ref
    IL_0395:  dup
    IL_0396:  ldc.i4.2
    IL_0397:  ldloc.0
    IL_0398:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_039d:  ldc.i4.s   66
    IL_039f:  callvirt   instance bool [System.ObjectModel]System.Collections.ObjectModel.KeyedCollection`2<char,string>::Contains(!0)
    IL_03a4:  box        [System.Runtime]System.Boolean
    IL_03a9:  stelem.ref
    IL_03aa:  dup
    IL_03ab:  ldc.i4.3
    IL_03ac:  ldloc.0
    IL_03ad:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__6'()
    IL_03b3:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03b8:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_03bd:  stelem.ref
    IL_03be:  dup
    IL_03bf:  ldc.i4.4
    IL_03c0:  ldloc.0
    IL_03c1:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_03c6:  ldc.i4.s   65
    IL_03c8:  callvirt   instance bool [System.ObjectModel]System.Collections.ObjectModel.KeyedCollection`2<char,string>::Remove(!0)
    IL_03cd:  box        [System.Runtime]System.Boolean
    IL_03d2:  stelem.ref
    IL_03d3:  dup
    IL_03d4:  ldc.i4.5
    IL_03d5:  ldloc.0
    IL_03d6:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_03db:  callvirt   instance int32 [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::get_Count()
    IL_03e0:  box        [System.Runtime]System.Int32
    IL_03e5:  stelem.ref
    IL_03e6:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_03eb:  nop
    IL_03ec:  ldc.i4.3
    IL_03ed:  newarr     [System.Runtime]System.Int32
    IL_03f2:  dup
    IL_03f3:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_03f8:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_03fd:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
    IL_0402:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_0407:  stloc.s    V_5
    IL_0409:  ldloc.s    V_5
    IL_040b:  ldloc.s    V_5
    IL_040d:  ldc.i4.2
    IL_040e:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<int32>::Find(!0)
    IL_0413:  ldc.i4.s   9
    IL_0415:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<int32>::AddAfter([System.Collections]System.Collections.Generic.LinkedListNode`1<!0>,
                                                                                                                                                                                   !0)
    IL_041a:  pop
    IL_041b:  newobj     instance void [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::.ctor()
    IL_0420:  dup
    IL_0421:  ldstr      "b"
    IL_0426:  ldc.i4.1
    IL_0427:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::set_Item(!0,
                                                                                                                           !1)
    IL_042c:  nop
    IL_042d:  dup
    IL_042e:  ldstr      "a"
    IL_0433:  ldc.i4.2
    IL_0434:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::set_Item(!0,
                                                                                                                           !1)
    IL_0439:  nop
    IL_043a:  dup
    IL_043b:  ldstr      "C"
    IL_0440:  ldc.i4.3
    IL_0441:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::set_Item(!0,
                                                                                                                           !1)
    IL_0446:  nop
    IL_0447:  stloc.s    V_6
    IL_0449:  ldc.i4.1
    IL_044a:  newarr     [System.Runtime]System.Int32
    IL_044f:  dup
    IL_0450:  ldc.i4.0
    IL_0451:  ldc.i4.s   10
    IL_0453:  stelem.i4
    IL_0454:  newobj     instance void [System.Collections]System.Collections.BitArray::.ctor(int32[])
    IL_0459:  dup
    IL_045a:  ldc.i4.5
    IL_045b:  callvirt   instance void [System.Collections]System.Collections.BitArray::set_Length(int32)
    IL_0460:  nop
    IL_0461:  dup
    IL_0462:  ldc.i4.0
    IL_0463:  ldc.i4.1
    IL_0464:  callvirt   instance void [System.Collections]System.Collections.BitArray::set_Item(int32,
                                                                                                 bool)
    IL_0469:  nop
    IL_046a:  stloc.s    V_7
    IL_046c:  ldc.i4.7
    IL_046d:  newarr     [System.Runtime]System.Object
    IL_0472:  dup
    IL_0473:  ldc.i4.0
    IL_0474:  ldloc.s    V_5
    IL_0476:  stelem.ref
    IL_0477:  dup
    IL_0478:  ldc.i4.1
    IL_0479:  ldloc.s    V_5
    IL_047b:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<int32>::get_Last()
    IL_0480:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedListNode`1<int32>::get_Previous()
    IL_0485:  callvirt   instance !0 [System.Collections]System.Collections.Generic.LinkedListNode`1<int32>::get_Value()
    IL_048a:  box        [System.Runtime]System.Int32
    IL_048f:  stelem.ref
    IL_0490:  dup
    IL_0491:  ldc.i4.2
    IL_0492:  ldloc.s    V_6
    IL_0494:  stelem.ref
    IL_0495:  dup
    IL_0496:  ldc.i4.3
    IL_0497:  ldloc.s    V_6
    IL_0499:  ldstr      "b"
    IL_049e:  callvirt   instance int32 [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::IndexOfKey(!0)
    IL_04a3:  box        [System.Runtime]System.Int32
    IL_04a8:  stelem.ref
    IL_04a9:  dup
    IL_04aa:  ldc.i4.4
    IL_04ab:  ldloc.s    V_6
    IL_04ad:  callvirt   instance [System.Runtime]System.Collections.Generic.IList`1<!1> [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::get_Values()
    IL_04b2:  ldc.i4.0
    IL_04b3:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IList`1<int32>::get_Item(int32)
    IL_04b8:  box        [System.Runtime]System.Int32
    IL_04bd:  stelem.ref
    IL_04be:  dup
    IL_04bf:  ldc.i4.5
    IL_04c0:  ldloc.s    V_7
    IL_04c2:  callvirt   instance [System.Collections]System.Collections.BitArray [System.Collections]System.Collections.BitArray::Not()
    IL_04c7:  stelem.ref
    IL_04c8:  dup
    IL_04c9:  ldc.i4.6
    IL_04ca:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor()
    IL_04cf:  dup
    IL_04d0:  ldc.i4.1
    IL_04d1:  box        [System.Runtime]System.Int32
    IL_04d6:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
    IL_04db:  pop
    IL_04dc:  dup
    IL_04dd:  ldstr      "x"
    IL_04e2:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
    IL_04e7:  pop
    IL_04e8:  dup
    IL_04e9:  ldnull
    IL_04ea:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
    IL_04ef:  pop
    IL_04f0:  stelem.ref
    IL_04f1:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_04f6:  nop
    IL_04f7:  ldc.i4.3
    IL_04f8:  newarr     [System.Runtime]System.Object
    IL_04fd:  dup
    IL_04fe:  ldc.i4.0
    IL_04ff:  newobj     instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<[System.Runtime]System.ValueTuple`2<int32,string>,char>::.ctor()
    IL_0504:  ldloca.s   V_19
    IL_0506:  ldc.i4.2
    IL_0507:  ldstr      "a"
    IL_050c:  call       instance void [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_0511:  dup
    IL_0512:  ldloc.s    V_19
    IL_0514:  ldc.i4.s   120
    IL_0516:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<[System.Runtime]System.ValueTuple`2<int32,string>,char>::set_Item(!0,
                                                                                                                                                                           !1)
    IL_051b:  nop
    IL_051c:  ldloca.s   V_20
    IL_051e:  ldc.i4.1
    IL_051f:  ldstr      "z"
    IL_0524:  call       instance void [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_0529:  dup
    IL_052a:  ldloc.s    V_20
    IL_052c:  ldc.i4.s   121
    IL_052e:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<[System.Runtime]System.ValueTuple`2<int32,string>,char>::set_Item(!0,
                                                                                                                                                                           !1)
    IL_0533:  nop
    IL_0534:  stelem.ref
    IL_0535:  dup
    IL_0536:  ldc.i4.1
    IL_0537:  ldc.i4.2
    IL_0538:  newarr     [System.Runtime]System.Int32
    IL_053d:  dup
    IL_053e:  ldc.i4.0
    IL_053f:  ldc.i4.1
    IL_0540:  stelem.i4
    IL_0541:  dup
    IL_0542:  ldc.i4.1
    IL_0543:  ldc.i4.2
    IL_0544:  stelem.i4
    IL_0545:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
    IL_054a:  newobj     instance void [System.Collections]System.Collections.Generic.Stack`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_054f:  stelem.ref
    IL_0550:  dup
    IL_0551:  ldc.i4.2
    IL_0552:  ldc.i4.1
    IL_0553:  ldstr      "a"
    IL_0558:  ldc.r8     2.5
    IL_0561:  call       [System.Runtime]System.Tuple`3<!!0,!!1,!!2> [System.Runtime]System.Tuple::Create<int32,string,float64>(!!0,
                                                                                                                                !!1,
                                                                                                                                !!2)
    IL_0566:  stelem.ref
    IL_0567:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_056c:  nop
    IL_056d:  ldstr      "{1,4}:{0:x}"
    IL_0572:  call       [System.Runtime]System.Text.CompositeFormat [System.Runtime]System.Text.CompositeFormat::Parse(string)
    IL_0577:  stloc.s    V_8
    IL_0579:  ldc.i4.3
    IL_057a:  newarr     [System.Runtime]System.Object
    IL_057f:  dup
    IL_0580:  ldc.i4.0
    IL_0581:  ldloc.s    V_8
    IL_0583:  callvirt   instance int32 [System.Runtime]System.Text.CompositeFormat::get_MinimumArgumentCount()
    IL_0588:  box        [System.Runtime]System.Int32
    IL_058d:  stelem.ref
    IL_058e:  dup
    IL_058f:  ldc.i4.1
    IL_0590:  ldnull
    IL_0591:  ldloc.s    V_8
    IL_0593:  ldc.i4     0xff
    IL_0598:  ldstr      "id"
    IL_059d:  call       string [System.Runtime]System.String::Format<int32,string>([System.Runtime]System.IFormatProvider,
                                                                                    [System.Runtime]System.Text.CompositeFormat,
                                                                                    !!0,
                                                                                    !!1)
    IL_05a2:  stelem.ref
    IL_05a3:  dup
    IL_05a4:  ldc.i4.2
    IL_05a5:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_05aa:  ldnull
    IL_05ab:  ldloc.s    V_8
    IL_05ad:  ldc.i4.s   10
    IL_05af:  ldc.i4.1
    IL_05b0:  call       instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::AppendFormat<int32,int32>([System.Runtime]System.IFormatProvider,
                                                                                                                                                 [System.Runtime]System.Text.CompositeFormat,
                                                                                                                                                 !!0,
                                                                                                                                                 !!1)
    IL_05b5:  stelem.ref
    IL_05b6:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_05bb:  nop
    IL_05bc:  ldc.i4.1
    IL_05bd:  newarr     [System.Runtime]System.Object
    IL_05c2:  dup
    IL_05c3:  ldc.i4.0
    IL_05c4:  call       [System.Runtime]System.Globalization.CultureInfo [System.Runtime]System.Globalization.CultureInfo::get_InvariantCulture()
    IL_05c9:  callvirt   instance [System.Runtime]System.Globalization.TextInfo [System.Runtime]System.Globalization.CultureInfo::get_TextInfo()
    IL_05ce:  ldstr      "o'neil's NASA-grade wAR and 2nd peace"
    IL_05d3:  callvirt   instance string [System.Runtime]System.Globalization.TextInfo::ToTitleCase(string)
    IL_05d8:  stelem.ref
    IL_05d9:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_05de:  nop
    IL_05df:  nop
    IL_05e0:  nop
    IL_05e1:  nop
    IL_05e2:  ret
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
    IL_0006:  ldsfld     [System.Runtime]System.Func`2<object,object> Program/'<>O'::'<0>__Text'
    IL_000b:  dup
    IL_000c:  brtrue.s   IL_0021

    IL_000e:  pop
    IL_000f:  ldnull
    IL_0010:  ldftn      object Program::'<<Main>$>g__Text|0_8'(object)
    IL_0016:  newobj     instance void [System.Runtime]System.Func`2<object,object>::.ctor(object,
                                                                                           native int)
    IL_001b:  dup
    IL_001c:  stsfld     [System.Runtime]System.Func`2<object,object> Program/'<>O'::'<0>__Text'
    IL_0021:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!1> [System.Linq]System.Linq.Enumerable::Select<object,object>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                                  [System.Runtime]System.Func`2<!!0,!!1>)
    IL_0026:  call       string [System.Runtime]System.String::Join<object>(string,
                                                                            [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_002b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0030:  nop
    IL_0031:  ret
  } // end of method Program::'<<Main>$>g__Show|0_7'

  .method assembly hidebysig static object 
          '<<Main>$>g__Text|0_8'(object 'value') cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  2
    .locals init ([System.Runtime]System.Collections.IEnumerable V_0)
    IL_0000:  ldarg.0
    IL_0001:  isinst     [System.Runtime]System.Collections.IEnumerable
    IL_0006:  stloc.0
    IL_0007:  ldloc.0
    IL_0008:  brfalse.s  IL_0012

    IL_000a:  ldloc.0
    IL_000b:  isinst     [System.Runtime]System.String
    IL_0010:  brfalse.s  IL_0015

    IL_0012:  ldarg.0
    IL_0013:  br.s       IL_0025

    IL_0015:  ldstr      ","
    IL_001a:  ldloc.0
    IL_001b:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Cast<object>([System.Runtime]System.Collections.IEnumerable)
    IL_0020:  call       string [System.Runtime]System.String::Join<object>(string,
                                                                            [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0025:  ret
  } // end of method Program::'<<Main>$>g__Text|0_8'

  .method assembly hidebysig static object 
          '<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object> compute) cil managed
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
  } // end of method Program::'<<Main>$>g__Try|0_9'

} // end of class Program

.class private auto ansi beforefieldinit ByInitial
       extends [System.ObjectModel]System.Collections.ObjectModel.KeyedCollection`2<char,string>
{
  .method family hidebysig virtual instance char 
          GetKeyForItem(string name) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldc.i4.0
    IL_0002:  callvirt   instance char [System.Runtime]System.String::get_Chars(int32)
    IL_0007:  ret
  } // end of method ByInitial::GetKeyForItem

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.ObjectModel]System.Collections.ObjectModel.KeyedCollection`2<char,string>::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method ByInitial::.ctor

} // end of class ByInitial

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=12'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 12
  } // end of class '__StaticArrayInitTypeSize=12'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_00004FF8
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '9E5F20A47F51ADF106F906D6ECC2C6370190004F35EFE72E1C3E6C027F396C28' at I_00005008
} // end of class '<PrivateImplementationDetails>'

.data cil I_00004FF8 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
.data cil I_00005004 = int8[4]
.data cil I_00005008 = bytearray (
                 02 00 00 00 03 00 00 00 05 00 00 00) 
