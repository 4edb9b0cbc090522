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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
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
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      !0[] class '<>z__ReadOnlyArray`1'<!T>::_items
    IL_000d:  ret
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
    IL_000d:  ret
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
    IL_000d:  ret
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
      IL_0006:  ret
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
      IL_0006:  ret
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
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
      IL_0006:  ldstr      "Al"
      IL_000b:  callvirt   instance void [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::Add(!0)
      IL_0010:  ldc.i4.0
      IL_0011:  box        [System.Runtime]System.Int32
      IL_0016:  ret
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
    IL_008f:  ldloc.s    V_10
    IL_0091:  ldloca.s   V_12
    IL_0093:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<int32>::get_Length()
    IL_0098:  add
    IL_0099:  stloc.s    V_10
    IL_009b:  ldloc.s    V_11
    IL_009d:  ldloc.s    V_10
    IL_009f:  ldc.i4.0
    IL_00a0:  stelem.i4
    IL_00a1:  ldloc.s    V_11
    IL_00a3:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Runtime.InteropServices.ImmutableCollectionsMarshal::AsImmutableArray<int32>(!!0[])
    IL_00a8:  stloc.2
    IL_00a9:  ldc.i4.8
    IL_00aa:  newarr     [System.Runtime]System.Object
    IL_00af:  dup
    IL_00b0:  ldc.i4.0
    IL_00b1:  ldloc.0
    IL_00b2:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_00b7:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
    IL_00bc:  stelem.ref
    IL_00bd:  dup
    IL_00be:  ldc.i4.1
    IL_00bf:  ldloc.1
    IL_00c0:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
    IL_00c5:  stelem.ref
    IL_00c6:  dup
    IL_00c7:  ldc.i4.2
    IL_00c8:  ldloca.s   V_2
    IL_00ca:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::Sort()
    IL_00cf:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
    IL_00d4:  stelem.ref
    IL_00d5:  dup
    IL_00d6:  ldc.i4.3
    IL_00d7:  ldloc.1
    IL_00d8:  ldsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_0'
    IL_00dd:  dup
    IL_00de:  brtrue.s   IL_00f7

    IL_00e0:  pop
    IL_00e1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e6:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_0'(int32)
    IL_00ec:  newobj     instance void [System.Runtime]System.Func`2<int32,bool>::.ctor(object,
                                                                                        native int)
    IL_00f1:  dup
    IL_00f2:  stsfld     [System.Runtime]System.Func`2<int32,bool> Program/'<>c'::'<>9__0_0'
    IL_00f7:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Collections.Immutable]System.Linq.ImmutableArrayExtensions::Where<int32>([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0>,
                                                                                                                                                                        [System.Runtime]System.Func`2<!!0,bool>)
    IL_00fc:  stelem.ref
    IL_00fd:  dup
    IL_00fe:  ldc.i4.4
    IL_00ff:  ldloca.s   V_1
    IL_0101:  stloc.s    V_14
    IL_0103:  ldloc.s    V_14
    IL_0105:  ldc.i4.1
    IL_0106:  ldloc.s    V_14
    IL_0108:  call       instance int32 [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::get_Length()
    IL_010d:  ldc.i4.1
    IL_010e:  sub
    IL_010f:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::Slice(int32,
                                                                                                                                                                                                            int32)
    IL_0114:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>
    IL_0119:  stelem.ref
    IL_011a:  dup
    IL_011b:  ldc.i4.5
    IL_011c:  ldloc.0
    IL_011d:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_0122:  call       !!0 [System.Collections.Immutable]System.Linq.ImmutableArrayExtensions::First<int32>([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0>)
    IL_0127:  box        [System.Runtime]System.Int32
    IL_012c:  stelem.ref
    IL_012d:  dup
    IL_012e:  ldc.i4.6
    IL_012f:  ldloc.0
    IL_0130:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_0135:  ldloc.0
    IL_0136:  ldflda     [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_013b:  ldsfld     [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__0_1'
    IL_0140:  dup
    IL_0141:  brtrue.s   IL_015a

    IL_0143:  pop
    IL_0144:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0149:  ldftn      instance bool Program/'<>c'::'<<Main>$>b__0_1'(int32)
    IL_014f:  newobj     instance void [System.Runtime]System.Predicate`1<int32>::.ctor(object,
                                                                                        native int)
    IL_0154:  dup
    IL_0155:  stsfld     [System.Runtime]System.Predicate`1<int32> Program/'<>c'::'<>9__0_1'
    IL_015a:  call       instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::RemoveAll([System.Runtime]System.Predicate`1<!0>)
    IL_015f:  call       bool [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32>::op_Equality([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0>,
                                                                                                                              [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0>)
    IL_0164:  box        [System.Runtime]System.Boolean
    IL_0169:  stelem.ref
    IL_016a:  dup
    IL_016b:  ldc.i4.7
    IL_016c:  ldloc.0
    IL_016d:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<int32> Program/'<>c__DisplayClass0_0'::primes
    IL_0172:  ldc.i4.3
    IL_0173:  newarr     [System.Runtime]System.Int32
    IL_0178:  dup
    IL_0179:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'9E5F20A47F51ADF106F906D6ECC2C6370190004F35EFE72E1C3E6C027F396C28'
    IL_017e:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0183:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0> [System.Collections.Immutable]System.Runtime.InteropServices.ImmutableCollectionsMarshal::AsImmutableArray<int32>(!!0[])
    IL_0188:  ldnull
    IL_0189:  call       bool [System.Collections.Immutable]System.Linq.ImmutableArrayExtensions::SequenceEqual<int32,int32>([System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!1>,
                                                                                                                             [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!!0>,
                                                                                                                             [System.Runtime]System.Collections.Generic.IEqualityComparer`1<!!1>)
    IL_018e:  box        [System.Runtime]System.Boolean
    IL_0193:  stelem.ref
    IL_0194:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0199:  ldloc.0
    IL_019a:  ldc.i4.2
    IL_019b:  call       [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<!!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray::CreateBuilder<string>(int32)
    IL_01a0:  stfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string> Program/'<>c__DisplayClass0_0'::builder
    IL_01a5:  ldloc.0
    IL_01a6:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string> Program/'<>c__DisplayClass0_0'::builder
    IL_01ab:  ldstr      "b"
    IL_01b0:  callvirt   instance void [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string>::Add(!0)
    IL_01b5:  ldc.i4.4
    IL_01b6:  newarr     [System.Runtime]System.Object
    IL_01bb:  dup
    IL_01bc:  ldc.i4.0
    IL_01bd:  ldloc.0
    IL_01be:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__2'()
    IL_01c4:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01c9:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_01ce:  stelem.ref
    IL_01cf:  dup
    IL_01d0:  ldc.i4.1
    IL_01d1:  ldloc.0
    IL_01d2:  ldfld      [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string> Program/'<>c__DisplayClass0_0'::builder
    IL_01d7:  callvirt   instance [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<!0> [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1/Builder<string>::ToImmutable()
    IL_01dc:  box        [System.Collections.Immutable]System.Collections.Immutable.ImmutableArray`1<string>
    IL_01e1:  stelem.ref
    IL_01e2:  dup
    IL_01e3:  ldc.i4.2
    IL_01e4:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_01e9:  dup
    IL_01ea:  brtrue.s   IL_0203

    IL_01ec:  pop
    IL_01ed:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01f2:  ldftn      instance object Program/'<>c'::'<<Main>$>b__0_3'()
    IL_01f8:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_01fd:  dup
    IL_01fe:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__0_3'
    IL_0203:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_0208:  stelem.ref
    IL_0209:  dup
    IL_020a:  ldc.i4.3
    IL_020b:  ldloc.0
    IL_020c:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__4'()
    IL_0212:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0217:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_021c:  stelem.ref
    IL_021d:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0222:  ldloc.0
    IL_0223:  call       [System.Runtime]System.StringComparer [System.Runtime]System.StringComparer::get_OrdinalIgnoreCase()
    IL_0228:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::.ctor([System.Runtime]System.Collections.Generic.IEqualityComparer`1<!0>)
    IL_022d:  stfld      [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass0_0'::counts
    IL_0232:  ldloc.0
    IL_0233:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass0_0'::counts
    IL_0238:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<!0,!1,!!0> [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::GetAlternateLookup<[System.Runtime]System.ReadOnlySpan`1<char>>()
    IL_023d:  stloc.3
    IL_023e:  ldstr      "the cat and The hat AND the bat"
    IL_0243:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0248:  ldc.i4.s   32
    IL_024a:  call       [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<!!0> [System.Memory]System.MemoryExtensions::Split<char>([System.Runtime]System.ReadOnlySpan`1<!!0>,
                                                                                                                                               !!0)
    IL_024f:  stloc.s    V_16
    IL_0251:  ldloca.s   V_16
    IL_0253:  call       instance [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<!0> [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char>::GetEnumerator()
    IL_0258:  stloc.s    V_15
    .try
    {
      IL_025a:  br.s       IL_027e

      IL_025c:  ldloca.s   V_15
      IL_025e:  call       instance [System.Runtime]System.Range [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char>::get_Current()
      IL_0263:  stloc.s    V_17
      IL_0265:  ldloc.3
      IL_0266:  ldstr      "the cat and The hat AND the bat"
      IL_026b:  ldloc.s    V_17
      IL_026d:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string,
                                                                                                                      [System.Runtime]System.Range)
      IL_0272:  ldloca.s   V_18
      IL_0274:  call       !!1& [System.Runtime.InteropServices]System.Runtime.InteropServices.CollectionsMarshal::GetValueRefOrAddDefault<string,int32,[System.Runtime]System.ReadOnlySpan`1<char>>([System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<!!0,!!1,!!2>,
                                                                                                                                                                                                     !!2,
                                                                                                                                                                                                     bool&)
      IL_0279:  dup
      IL_027a:  ldind.i4
      IL_027b:  ldc.i4.1
      IL_027c:  add
      IL_027d:  stind.i4
      IL_027e:  ldloca.s   V_15
      IL_0280:  call       instance bool [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char>::MoveNext()
      IL_0285:  brtrue.s   IL_025c

      IL_0287:  leave.s    IL_0297

    }  // end .try
    finally
    {
      IL_0289:  ldloca.s   V_15
      IL_028b:  constrained. [System.Memory]System.MemoryExtensions/SpanSplitEnumerator`1<char>
      IL_0291:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0296:  endfinally
    }  // end handler
    IL_0297:  ldloc.0
    IL_0298:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass0_0'::counts
    IL_029d:  callvirt   instance [System.Collections]System.Collections.Generic.Dictionary`2/KeyCollection<!0,!1> [System.Collections]System.Collections.Generic.Dictionary`2<string,int32>::get_Keys()
    IL_02a2:  newobj     instance void [System.Collections]System.Collections.Generic.HashSet`1<string>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_02a7:  call       instance [System.Collections]System.Collections.Generic.HashSet`1/AlternateLookup`1<!0,!!0> [System.Collections]System.Collections.Generic.HashSet`1<string>::GetAlternateLookup<[System.Runtime]System.ReadOnlySpan`1<char>>()
    IL_02ac:  stloc.s    V_4
    IL_02ae:  ldc.i4.6
    IL_02af:  newarr     [System.Runtime]System.Object
    IL_02b4:  dup
    IL_02b5:  ldc.i4.0
    IL_02b6:  ldloc.0
    IL_02b7:  ldfld      [System.Collections]System.Collections.Generic.Dictionary`2<string,int32> Program/'<>c__DisplayClass0_0'::counts
    IL_02bc:  stelem.ref
    IL_02bd:  dup
    IL_02be:  ldc.i4.1
    IL_02bf:  ldloca.s   V_3
    IL_02c1:  ldstr      "THE"
    IL_02c6:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_02cb:  call       instance !1 [System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<string,int32,[System.Runtime]System.ReadOnlySpan`1<char>>::get_Item(!2)
    IL_02d0:  box        [System.Runtime]System.Int32
    IL_02d5:  stelem.ref
    IL_02d6:  dup
    IL_02d7:  ldc.i4.2
    IL_02d8:  ldloca.s   V_3
    IL_02da:  ldstr      "cat"
    IL_02df:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_02e4:  call       instance bool [System.Collections]System.Collections.Generic.Dictionary`2/AlternateLookup`1<string,int32,[System.Runtime]System.ReadOnlySpan`1<char>>::Remove(!2)
    IL_02e9:  box        [System.Runtime]System.Boolean
    IL_02ee:  stelem.ref
    IL_02ef:  dup
    IL_02f0:  ldc.i4.3
    IL_02f1:  ldloca.s   V_4
    IL_02f3:  ldstr      "hat"
    IL_02f8:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_02fd:  call       instance bool [System.Collections]System.Collections.Generic.HashSet`1/AlternateLookup`1<string,[System.Runtime]System.ReadOnlySpan`1<char>>::Contains(!1)
    IL_0302:  box        [System.Runtime]System.Boolean
    IL_0307:  stelem.ref
    IL_0308:  dup
    IL_0309:  ldc.i4.4
    IL_030a:  ldloca.s   V_4
    IL_030c:  ldstr      "HAT"
    IL_0311:  call       [System.Runtime]System.ReadOnlySpan`1<char> [System.Memory]System.MemoryExtensions::AsSpan(string)
    IL_0316:  call       instance bool [System.Collections]System.Collections.Generic.HashSet`1/AlternateLookup`1<string,[System.Runtime]System.ReadOnlySpan`1<char>>::Add(!1)
    IL_031b:  box        [System.Runtime]System.Boolean
    IL_0320:  stelem.ref
    IL_0321:  dup
    IL_0322:  ldc.i4.5
    IL_0323:  ldloc.0
    IL_0324:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__5'()
    IL_032a:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_032f:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_0334:  stelem.ref
    IL_0335:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_033a:  ldloc.0
    IL_033b:  newobj     instance void ByInitial::.ctor()
    IL_0340:  dup
    IL_0341:  ldstr      "Ada"
    IL_0346:  callvirt   instance void [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::Add(!0)
    IL_034b:  dup
    IL_034c:  ldstr      "Bob"
    IL_0351:  callvirt   instance void [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::Add(!0)
    IL_0356:  stfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_035b:  ldloc.0
    IL_035c:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_0361:  ldc.i4.1
    IL_0362:  ldstr      "Cy"
    IL_0367:  callvirt   instance void [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::set_Item(int32,
                                                                                                                     !0)
    IL_036c:  ldc.i4.6
    IL_036d:  newarr     [System.Runtime]System.Object
    IL_0372:  dup
    IL_0373:  ldc.i4.0
    IL_0374:  ldloc.0
    IL_0375:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_037a:  stelem.ref
    IL_037b:  dup
    IL_037c:  ldc.i4.1
    IL_037d:  ldloc.0
    IL_037e:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_0383:  ldc.i4.s   67
    IL_0385:  callvirt   instance !1 [System.ObjectModel]System.Collections.ObjectModel.KeyedCollection`2<char,string>::get_Item(!0)
    IL_038a:  stelem.ref
    IL_038b:  dup
    IL_038c:  ldc.i4.2
    IL_038d:  ldloc.0
    IL_038e:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_0393:  ldc.i4.s   66
    IL_0395:  callvirt   instance bool [System.ObjectModel]System.Collections.ObjectModel.KeyedCollection`2<char,string>::Contains(!0)
    IL_039a:  box        [System.Runtime]System.Boolean
    IL_039f:  stelem.ref
    IL_03a0:  dup
    IL_03a1:  ldc.i4.3
    IL_03a2:  ldloc.0
    IL_03a3:  ldftn      instance object Program/'<>c__DisplayClass0_0'::'<<Main>$>b__6'()
    IL_03a9:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_03ae:  call       object Program::'<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object>)
    IL_03b3:  stelem.ref
    IL_03b4:  dup
    IL_03b5:  ldc.i4.4
    IL_03b6:  ldloc.0
    IL_03b7:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_03bc:  ldc.i4.s   65
    IL_03be:  callvirt   instance bool [System.ObjectModel]System.Collections.ObjectModel.KeyedCollection`2<char,string>::Remove(!0)
    IL_03c3:  box        [System.Runtime]System.Boolean
    IL_03c8:  stelem.ref
    IL_03c9:  dup
    IL_03ca:  ldc.i4.5
    IL_03cb:  ldloc.0
    IL_03cc:  ldfld      class ByInitial Program/'<>c__DisplayClass0_0'::people
    IL_03d1:  callvirt   instance int32 [System.Runtime]System.Collections.ObjectModel.Collection`1<string>::get_Count()
    IL_03d6:  box        [System.Runtime]System.Int32
    IL_03db:  stelem.ref
    IL_03dc:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_03e1:  ldc.i4.3
    IL_03e2:  newarr     [System.Runtime]System.Int32
    IL_03e7:  dup
    IL_03e8:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '<PrivateImplementationDetails>'::'4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D'
    IL_03ed:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_03f2:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
    IL_03f7:  newobj     instance void [System.Collections]System.Collections.Generic.LinkedList`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_03fc:  stloc.s    V_5
    IL_03fe:  ldloc.s    V_5
    IL_0400:  ldloc.s    V_5
    IL_0402:  ldc.i4.2
    IL_0403:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<int32>::Find(!0)
    IL_0408:  ldc.i4.s   9
    IL_040a:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<int32>::AddAfter([System.Collections]System.Collections.Generic.LinkedListNode`1<!0>,
                                                                                                                                                                                   !0)
    IL_040f:  pop
    IL_0410:  newobj     instance void [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::.ctor()
    IL_0415:  dup
    IL_0416:  ldstr      "b"
    IL_041b:  ldc.i4.1
    IL_041c:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::set_Item(!0,
                                                                                                                           !1)
    IL_0421:  dup
    IL_0422:  ldstr      "a"
    IL_0427:  ldc.i4.2
    IL_0428:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::set_Item(!0,
                                                                                                                           !1)
    IL_042d:  dup
    IL_042e:  ldstr      "C"
    IL_0433:  ldc.i4.3
    IL_0434:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::set_Item(!0,
                                                                                                                           !1)
    IL_0439:  stloc.s    V_6
    IL_043b:  ldc.i4.1
    IL_043c:  newarr     [System.Runtime]System.Int32
    IL_0441:  dup
    IL_0442:  ldc.i4.0
    IL_0443:  ldc.i4.s   10
    IL_0445:  stelem.i4
    IL_0446:  newobj     instance void [System.Collections]System.Collections.BitArray::.ctor(int32[])
    IL_044b:  dup
    IL_044c:  ldc.i4.5
    IL_044d:  callvirt   instance void [System.Collections]System.Collections.BitArray::set_Length(int32)
    IL_0452:  dup
    IL_0453:  ldc.i4.0
    IL_0454:  ldc.i4.1
    IL_0455:  callvirt   instance void [System.Collections]System.Collections.BitArray::set_Item(int32,
                                                                                                 bool)
    IL_045a:  stloc.s    V_7
    IL_045c:  ldc.i4.7
    IL_045d:  newarr     [System.Runtime]System.Object
    IL_0462:  dup
    IL_0463:  ldc.i4.0
    IL_0464:  ldloc.s    V_5
    IL_0466:  stelem.ref
    IL_0467:  dup
    IL_0468:  ldc.i4.1
    IL_0469:  ldloc.s    V_5
    IL_046b:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedList`1<int32>::get_Last()
    IL_0470:  callvirt   instance [System.Collections]System.Collections.Generic.LinkedListNode`1<!0> [System.Collections]System.Collections.Generic.LinkedListNode`1<int32>::get_Previous()
    IL_0475:  callvirt   instance !0 [System.Collections]System.Collections.Generic.LinkedListNode`1<int32>::get_Value()
    IL_047a:  box        [System.Runtime]System.Int32
    IL_047f:  stelem.ref
    IL_0480:  dup
    IL_0481:  ldc.i4.2
    IL_0482:  ldloc.s    V_6
    IL_0484:  stelem.ref
    IL_0485:  dup
    IL_0486:  ldc.i4.3
    IL_0487:  ldloc.s    V_6
    IL_0489:  ldstr      "b"
    IL_048e:  callvirt   instance int32 [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::IndexOfKey(!0)
    IL_0493:  box        [System.Runtime]System.Int32
    IL_0498:  stelem.ref
    IL_0499:  dup
    IL_049a:  ldc.i4.4
    IL_049b:  ldloc.s    V_6
    IL_049d:  callvirt   instance [System.Runtime]System.Collections.Generic.IList`1<!1> [System.Collections]System.Collections.Generic.SortedList`2<string,int32>::get_Values()
    IL_04a2:  ldc.i4.0
    IL_04a3:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IList`1<int32>::get_Item(int32)
    IL_04a8:  box        [System.Runtime]System.Int32
    IL_04ad:  stelem.ref
    IL_04ae:  dup
    IL_04af:  ldc.i4.5
    IL_04b0:  ldloc.s    V_7
    IL_04b2:  callvirt   instance [System.Collections]System.Collections.BitArray [System.Collections]System.Collections.BitArray::Not()
    IL_04b7:  stelem.ref
    IL_04b8:  dup
    IL_04b9:  ldc.i4.6
    IL_04ba:  newobj     instance void [System.Runtime]System.Collections.ArrayList::.ctor()
    IL_04bf:  dup
    IL_04c0:  ldc.i4.1
    IL_04c1:  box        [System.Runtime]System.Int32
    IL_04c6:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
    IL_04cb:  pop
    IL_04cc:  dup
    IL_04cd:  ldstr      "x"
    IL_04d2:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
    IL_04d7:  pop
    IL_04d8:  dup
    IL_04d9:  ldnull
    IL_04da:  callvirt   instance int32 [System.Runtime]System.Collections.ArrayList::Add(object)
    IL_04df:  pop
    IL_04e0:  stelem.ref
    IL_04e1:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_04e6:  ldc.i4.3
    IL_04e7:  newarr     [System.Runtime]System.Object
    IL_04ec:  dup
    IL_04ed:  ldc.i4.0
    IL_04ee:  newobj     instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<[System.Runtime]System.ValueTuple`2<int32,string>,char>::.ctor()
    IL_04f3:  ldloca.s   V_19
    IL_04f5:  ldc.i4.2
    IL_04f6:  ldstr      "a"
    IL_04fb:  call       instance void [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_0500:  dup
    IL_0501:  ldloc.s    V_19
    IL_0503:  ldc.i4.s   120
    IL_0505:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<[System.Runtime]System.ValueTuple`2<int32,string>,char>::set_Item(!0,
                                                                                                                                                                           !1)
    IL_050a:  ldloca.s   V_20
    IL_050c:  ldc.i4.1
    IL_050d:  ldstr      "z"
    IL_0512:  call       instance void [System.Runtime]System.ValueTuple`2<int32,string>::.ctor(!0,
                                                                                                !1)
    IL_0517:  dup
    IL_0518:  ldloc.s    V_20
    IL_051a:  ldc.i4.s   121
    IL_051c:  callvirt   instance void [System.Collections]System.Collections.Generic.SortedDictionary`2<[System.Runtime]System.ValueTuple`2<int32,string>,char>::set_Item(!0,
                                                                                                                                                                           !1)
    IL_0521:  stelem.ref
    IL_0522:  dup
    IL_0523:  ldc.i4.1
    IL_0524:  ldc.i4.2
    IL_0525:  newarr     [System.Runtime]System.Int32
    IL_052a:  dup
    IL_052b:  ldc.i4.0
    IL_052c:  ldc.i4.1
    IL_052d:  stelem.i4
    IL_052e:  dup
    IL_052f:  ldc.i4.1
    IL_0530:  ldc.i4.2
    IL_0531:  stelem.i4
    IL_0532:  newobj     instance void class '<>z__ReadOnlyArray`1'<int32>::.ctor(!0[])
    IL_0537:  newobj     instance void [System.Collections]System.Collections.Generic.Stack`1<int32>::.ctor([System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
    IL_053c:  stelem.ref
    IL_053d:  dup
    IL_053e:  ldc.i4.2
    IL_053f:  ldc.i4.1
    IL_0540:  ldstr      "a"
    IL_0545:  ldc.r8     2.5
    IL_054e:  call       [System.Runtime]System.Tuple`3<!!0,!!1,!!2> [System.Runtime]System.Tuple::Create<int32,string,float64>(!!0,
                                                                                                                                !!1,
                                                                                                                                !!2)
    IL_0553:  stelem.ref
    IL_0554:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_0559:  ldstr      "{1,4}:{0:x}"
    IL_055e:  call       [System.Runtime]System.Text.CompositeFormat [System.Runtime]System.Text.CompositeFormat::Parse(string)
    IL_0563:  stloc.s    V_8
    IL_0565:  ldc.i4.3
    IL_0566:  newarr     [System.Runtime]System.Object
    IL_056b:  dup
    IL_056c:  ldc.i4.0
    IL_056d:  ldloc.s    V_8
    IL_056f:  callvirt   instance int32 [System.Runtime]System.Text.CompositeFormat::get_MinimumArgumentCount()
    IL_0574:  box        [System.Runtime]System.Int32
    IL_0579:  stelem.ref
    IL_057a:  dup
    IL_057b:  ldc.i4.1
    IL_057c:  ldnull
    IL_057d:  ldloc.s    V_8
    IL_057f:  ldc.i4     0xff
    IL_0584:  ldstr      "id"
    IL_0589:  call       string [System.Runtime]System.String::Format<int32,string>([System.Runtime]System.IFormatProvider,
                                                                                    [System.Runtime]System.Text.CompositeFormat,
                                                                                    !!0,
                                                                                    !!1)
    IL_058e:  stelem.ref
    IL_058f:  dup
    IL_0590:  ldc.i4.2
    IL_0591:  newobj     instance void [System.Runtime]System.Text.StringBuilder::.ctor()
    IL_0596:  ldnull
    IL_0597:  ldloc.s    V_8
    IL_0599:  ldc.i4.s   10
    IL_059b:  ldc.i4.1
    IL_059c:  call       instance [System.Runtime]System.Text.StringBuilder [System.Runtime]System.Text.StringBuilder::AppendFormat<int32,int32>([System.Runtime]System.IFormatProvider,
                                                                                                                                                 [System.Runtime]System.Text.CompositeFormat,
                                                                                                                                                 !!0,
                                                                                                                                                 !!1)
    IL_05a1:  stelem.ref
    IL_05a2:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_05a7:  ldc.i4.1
    IL_05a8:  newarr     [System.Runtime]System.Object
    IL_05ad:  dup
    IL_05ae:  ldc.i4.0
    IL_05af:  call       [System.Runtime]System.Globalization.CultureInfo [System.Runtime]System.Globalization.CultureInfo::get_InvariantCulture()
    IL_05b4:  callvirt   instance [System.Runtime]System.Globalization.TextInfo [System.Runtime]System.Globalization.CultureInfo::get_TextInfo()
    IL_05b9:  ldstr      "o'neil's NASA-grade wAR and 2nd peace"
    IL_05be:  callvirt   instance string [System.Runtime]System.Globalization.TextInfo::ToTitleCase(string)
    IL_05c3:  stelem.ref
    IL_05c4:  call       void Program::'<<Main>$>g__Show|0_7'(object[])
    IL_05c9:  ret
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
    IL_0030:  ret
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
    IL_0010:  brfalse.s  IL_0014

    IL_0012:  ldarg.0
    IL_0013:  ret

    IL_0014:  ldstr      ","
    IL_0019:  ldloc.0
    IL_001a:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Cast<object>([System.Runtime]System.Collections.IEnumerable)
    IL_001f:  call       string [System.Runtime]System.String::Join<object>(string,
                                                                            [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
    IL_0024:  ret
  } // end of method Program::'<<Main>$>g__Text|0_8'

  .method assembly hidebysig static object 
          '<<Main>$>g__Try|0_9'([System.Runtime]System.Func`1<object> compute) cil managed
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
    IL_0006:  ret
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

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '4636993D3E1DA4E9D6B8F87B79E8F7C6D018580D52661950EABC3845C5897A4D' at I_00004FB8
  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=12' '9E5F20A47F51ADF106F906D6ECC2C6370190004F35EFE72E1C3E6C027F396C28' at I_00004FC8
} // end of class '<PrivateImplementationDetails>'

.data cil I_00004FB8 = bytearray (
                 01 00 00 00 02 00 00 00 03 00 00 00) 
.data cil I_00004FC4 = int8[4]
.data cil I_00004FC8 = bytearray (
                 02 00 00 00 03 00 00 00 05 00 00 00) 
