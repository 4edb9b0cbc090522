// Generated from stack-traces.cs. Do not edit.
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
.assembly 'stack-traces'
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
.module 'stack-traces.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private auto ansi beforefieldinit Shop.Orders.OrderException
       extends [System.Runtime]System.Exception
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(string message,
                               [System.Runtime]System.Exception inner) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  ldarg.2
    IL_0003:  call       instance void [System.Runtime]System.Exception::.ctor(string,
                                                                               [System.Runtime]System.Exception)
    IL_0008:  ret
  } // end of method OrderException::.ctor

  .method public hidebysig specialname virtual 
          instance string  get_Message() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "order: "
    IL_0005:  ldarg.0
    IL_0006:  call       instance string [System.Runtime]System.Exception::get_Message()
    IL_000b:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0010:  ret
  } // end of method OrderException::get_Message

  .property instance string Message()
  {
    .get instance string Shop.Orders.OrderException::get_Message()
  } // end of property OrderException::Message
} // end of class Shop.Orders.OrderException

.class private auto ansi beforefieldinit Shop.Orders.Store`1<TKey>
       extends [System.Runtime]System.Object
{
  .class auto ansi nested public beforefieldinit Shelf<TKey>
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Reflection.DefaultMemberAttribute::.ctor(string) = ( 01 00 04 49 74 65 6D 00 00 )                      // ...Item..
    .method public hidebysig specialname 
            instance int32  get_Item(!TKey key) cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  ldc.i4.3
      IL_0003:  ldc.i4.1
      IL_0004:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldstr      "no "
      IL_0010:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0015:  ldloca.s   V_0
      IL_0017:  ldarg.1
      IL_0018:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!TKey>(!!0)
      IL_001d:  ldloca.s   V_0
      IL_001f:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0024:  newobj     instance void [System.Runtime]System.Collections.Generic.KeyNotFoundException::.ctor(string)
      IL_0029:  throw
    } // end of method Shelf::get_Item

    .method public hidebysig instance void 
            Put<TItem>(!!TItem item,
                       int32& count,
                       [out] string[]& names,
                       [System.Collections]System.Collections.Generic.List`1<!TKey> keys,
                       int32[0...,0...] grid,
                       [System.Runtime]System.Nullable`1<int32> size) cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method Shelf::Put

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method Shelf::.ctor

    .property instance int32 Item(!TKey)
    {
      .get instance int32 Shop.Orders.Store`1/Shelf::get_Item(!TKey)
    } // end of property Shelf::Item
  } // end of class Shelf

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Store`1::.ctor

} // end of class Shop.Orders.Store`1

.class private auto ansi Shop.Orders.Broken
       extends [System.Runtime]System.Object
{
  .field public static initonly int32 Value
  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldstr      "x"
    IL_0005:  call       int32 [System.Runtime]System.Int32::Parse(string)
    IL_000a:  stsfld     int32 Shop.Orders.Broken::Value
    IL_000f:  ret
  } // end of method Broken::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Broken::.ctor

} // end of class Shop.Orders.Broken

.class private auto ansi beforefieldinit Shop.Orders.Fussy
       extends [System.Runtime]System.Object
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ldstr      "no"
    IL_000b:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
    IL_0010:  throw
  } // end of method Fussy::.ctor

} // end of class Shop.Orders.Fussy

.class private sequential ansi sealed beforefieldinit Shop.Orders.Handle
       extends [System.Runtime]System.ValueType
       implements [System.Runtime]System.IDisposable
{
  .pack 0
  .size 1
  .method private hidebysig newslot virtual final 
          instance void  System.IDisposable.Dispose() cil managed
  {
    .override [System.Runtime]System.IDisposable::Dispose
    .maxstack  8
    IL_0000:  ldstr      "handle"
    IL_0005:  newobj     instance void [System.Runtime]System.ObjectDisposedException::.ctor(string)
    IL_000a:  throw
  } // end of method Handle::System.IDisposable.Dispose

} // end of class Shop.Orders.Handle

.class private abstract auto ansi sealed beforefieldinit Shop.Orders.Program
       extends [System.Runtime]System.Object
{
  .class abstract auto ansi sealed nested private beforefieldinit '<>O'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static [System.Runtime]System.Action '<0>__Hidden'
    .field public static [System.Runtime]System.Action '<1>__Inlined'
    .field public static [System.Runtime]System.Action '<2>__Rethrow'
    .field public static [System.Runtime]System.Action '<3>__Reset'
    .field public static [System.Runtime]System.Action '<4>__Wrap'
    .field public static [System.Runtime]System.Action '<5>__Replace'
    .field public static [System.Runtime]System.Action '<6>__Dispatch'
    .field public static [System.Runtime]System.Action`1<[System.Runtime]System.Action> '<7>__Show'
  } // end of class '<>O'

  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Shop.Orders.Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`2<string,bool> '<>9__12_0'
    .field public static [System.Runtime]System.Action '<>9__13_1'
    .field public static [System.Runtime]System.Action '<>9__13_3'
    .field public static [System.Runtime]System.Action '<>9__13_4'
    .field public static [System.Runtime]System.Action '<>9__13_6'
    .field public static [System.Runtime]System.Action '<>9__13_7'
    .field public static [System.Runtime]System.Action '<>9__13_8'
    .field public static [System.Runtime]System.Comparison`1<int32> '<>9__13_13'
    .field public static [System.Runtime]System.Action '<>9__13_9'
    .field public static [System.Runtime]System.Func`1<int32> '<>9__13_14'
    .field public static [System.Runtime]System.Action '<>9__13_10'
    .field public static [System.Runtime]System.Action '<>9__13_11'
    .field public static [System.Runtime]System.Action '<>9__13_12'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Shop.Orders.Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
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
            '<Show>b__12_0'(string line) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldstr      "at System."
      IL_0006:  callvirt   instance bool [System.Runtime]System.String::Contains(string)
      IL_000b:  ldc.i4.0
      IL_000c:  ceq
      IL_000e:  ret
    } // end of method '<>c'::'<Show>b__12_0'

    .method assembly hidebysig instance void 
            '<Main>b__13_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  call       int32 Shop.Orders.Program::Deep(int32)
      IL_0006:  pop
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__13_1'

    .method assembly hidebysig instance void 
            '<Main>b__13_3'() cil managed
    {
      .maxstack  8
      IL_0000:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> Shop.Orders.Program::Items()
      IL_0005:  call       [System.Collections]System.Collections.Generic.List`1<!!0> [System.Linq]System.Linq.Enumerable::ToList<int32>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_000a:  pop
      IL_000b:  ret
    } // end of method '<>c'::'<Main>b__13_3'

    .method assembly hidebysig instance void 
            '<Main>b__13_4'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void class Shop.Orders.Store`1/Shelf<string>::.ctor()
      IL_0005:  ldstr      "k"
      IL_000a:  call       instance int32 class Shop.Orders.Store`1/Shelf<string>::get_Item(!0)
      IL_000f:  pop
      IL_0010:  ret
    } // end of method '<>c'::'<Main>b__13_4'

    .method assembly hidebysig instance void 
            '<Main>b__13_6'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     int32 Shop.Orders.Broken::Value
      IL_0005:  pop
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__13_6'

    .method assembly hidebysig instance void 
            '<Main>b__13_7'() cil managed
    {
      .maxstack  8
      IL_0000:  call       !!0 Shop.Orders.Program::Make<class Shop.Orders.Fussy>()
      IL_0005:  pop
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__13_7'

    .method assembly hidebysig instance void 
            '<Main>b__13_8'() cil managed
    {
      .maxstack  1
      .locals init (class Shop.Orders.Handle V_0)
      IL_0000:  ldloca.s   V_0
      IL_0002:  initobj    Shop.Orders.Handle
      IL_0008:  ldloc.0
      IL_0009:  box        Shop.Orders.Handle
      IL_000e:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_0013:  ret
    } // end of method '<>c'::'<Main>b__13_8'

    .method assembly hidebysig instance void 
            '<Main>b__13_9'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.2
      IL_0007:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_000c:  dup
      IL_000d:  ldc.i4.1
      IL_000e:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_0013:  ldsfld     [System.Runtime]System.Comparison`1<int32> Shop.Orders.Program/'<>c'::'<>9__13_13'
      IL_0018:  dup
      IL_0019:  brtrue.s   IL_0032

      IL_001b:  pop
      IL_001c:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
      IL_0021:  ldftn      instance int32 Shop.Orders.Program/'<>c'::'<Main>b__13_13'(int32,
                                                                                      int32)
      IL_0027:  newobj     instance void [System.Runtime]System.Comparison`1<int32>::.ctor(object,
                                                                                           native int)
      IL_002c:  dup
      IL_002d:  stsfld     [System.Runtime]System.Comparison`1<int32> Shop.Orders.Program/'<>c'::'<>9__13_13'
      IL_0032:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Sort([System.Runtime]System.Comparison`1<!0>)
      IL_0037:  ret
    } // end of method '<>c'::'<Main>b__13_9'

    .method assembly hidebysig instance int32 
            '<Main>b__13_13'(int32 a,
                             int32 b) cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.FormatException::.ctor()
      IL_0005:  throw
    } // end of method '<>c'::'<Main>b__13_13'

    .method assembly hidebysig instance void 
            '<Main>b__13_10'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     [System.Runtime]System.Func`1<int32> Shop.Orders.Program/'<>c'::'<>9__13_14'
      IL_0005:  dup
      IL_0006:  brtrue.s   IL_001f

      IL_0008:  pop
      IL_0009:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
      IL_000e:  ldftn      instance int32 Shop.Orders.Program/'<>c'::'<Main>b__13_14'()
      IL_0014:  newobj     instance void [System.Runtime]System.Func`1<int32>::.ctor(object,
                                                                                     native int)
      IL_0019:  dup
      IL_001a:  stsfld     [System.Runtime]System.Func`1<int32> Shop.Orders.Program/'<>c'::'<>9__13_14'
      IL_001f:  newobj     instance void [System.Runtime]System.Lazy`1<int32>::.ctor([System.Runtime]System.Func`1<!0>)
      IL_0024:  call       instance !0 [System.Runtime]System.Lazy`1<int32>::get_Value()
      IL_0029:  pop
      IL_002a:  ret
    } // end of method '<>c'::'<Main>b__13_10'

    .method assembly hidebysig instance int32 
            '<Main>b__13_14'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.0
      IL_0001:  call       int32 Shop.Orders.Program::Deep(int32)
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__13_14'

    .method assembly hidebysig instance void 
            '<Main>b__13_11'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.2
      IL_0001:  newarr     [System.Runtime]System.Exception
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  newobj     instance void [System.Runtime]System.TimeoutException::.ctor()
      IL_000d:  stelem.ref
      IL_000e:  dup
      IL_000f:  ldc.i4.1
      IL_0010:  ldnull
      IL_0011:  newobj     instance void [System.Runtime]System.Exception::.ctor(string)
      IL_0016:  stelem.ref
      IL_0017:  newobj     instance void [System.Runtime]System.AggregateException::.ctor([System.Runtime]System.Exception[])
      IL_001c:  throw
    } // end of method '<>c'::'<Main>b__13_11'

    .method assembly hidebysig instance void 
            '<Main>b__13_12'() cil managed
    {
      .maxstack  4
      .locals init (object V_0)
      IL_0000:  ldstr      "n"
      IL_0005:  ldc.i4.5
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ldstr      "Too big."
      IL_0010:  newobj     instance void [System.Runtime]System.ArgumentOutOfRangeException::.ctor(string,
                                                                                                   object,
                                                                                                   string)
      IL_0015:  ldstr      "k"
      IL_001a:  stloc.0
      IL_001b:  dup
      IL_001c:  callvirt   instance [System.Runtime]System.Collections.IDictionary [System.Runtime]System.Exception::get_Data()
      IL_0021:  ldloc.0
      IL_0022:  ldc.i4.1
      IL_0023:  box        [System.Runtime]System.Int32
      IL_0028:  callvirt   instance void [System.Runtime]System.Collections.IDictionary::set_Item(object,
                                                                                                  object)
      IL_002d:  throw
    } // end of method '<>c'::'<Main>b__13_12'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass13_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 count
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass13_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>g__Local|0'(int32 amount) cil managed
    {
      .maxstack  3
      .locals init (int32 V_0)
      IL_0000:  ldstr      "local "
      IL_0005:  ldarg.0
      IL_0006:  ldfld      int32 Shop.Orders.Program/'<>c__DisplayClass13_0'::count
      IL_000b:  ldarg.1
      IL_000c:  add
      IL_000d:  stloc.0
      IL_000e:  ldloca.s   V_0
      IL_0010:  call       instance string [System.Runtime]System.Int32::ToString()
      IL_0015:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_001a:  call       void Shop.Orders.Program::Fail(string)
      IL_001f:  ret
    } // end of method '<>c__DisplayClass13_0'::'<Main>g__Local|0'

    .method assembly hidebysig instance void 
            '<Main>b__2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.1
      IL_0002:  call       instance void Shop.Orders.Program/'<>c__DisplayClass13_0'::'<Main>g__Local|0'(int32)
      IL_0007:  ret
    } // end of method '<>c__DisplayClass13_0'::'<Main>b__2'

    .method assembly hidebysig instance void 
            '<Main>b__5'() cil managed
    {
      .maxstack  7
      .locals init (string[] V_0)
      IL_0000:  newobj     instance void class Shop.Orders.Store`1/Shelf<int32>::.ctor()
      IL_0005:  ldc.r8     1.5
      IL_000e:  ldarg.0
      IL_000f:  ldflda     int32 Shop.Orders.Program/'<>c__DisplayClass13_0'::count
      IL_0014:  ldloca.s   V_0
      IL_0016:  ldnull
      IL_0017:  ldnull
      IL_0018:  ldc.i4.1
      IL_0019:  newobj     instance void [System.Runtime]System.Nullable`1<int32>::.ctor(!0)
      IL_001e:  call       instance void class Shop.Orders.Store`1/Shelf<int32>::Put<float64>(!!0,
                                                                                              int32&,
                                                                                              string[]&,
                                                                                              [System.Collections]System.Collections.Generic.List`1<!0>,
                                                                                              int32[0...,0...],
                                                                                              [System.Runtime]System.Nullable`1<int32>)
      IL_0023:  ret
    } // end of method '<>c__DisplayClass13_0'::'<Main>b__5'

  } // end of class '<>c__DisplayClass13_0'

  .class auto ansi sealed nested private beforefieldinit '<Items>d__11'
         extends [System.Runtime]System.Object
         implements [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>,
                    [System.Runtime]System.Collections.IEnumerable,
                    [System.Runtime]System.Collections.Generic.IEnumerator`1<int32>,
                    [System.Runtime]System.Collections.IEnumerator,
                    [System.Runtime]System.IDisposable
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field private int32 '<>1__state'
    .field private int32 '<>2__current'
    .field private int32 '<>l__initialThreadId'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(int32 '<>1__state') cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ldarg.0
      IL_0007:  ldarg.1
      IL_0008:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_000d:  ldarg.0
      IL_000e:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0013:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>l__initialThreadId'
      IL_0018:  ret
    } // end of method '<Items>d__11'::.ctor

    .method private hidebysig newslot virtual final 
            instance void  System.IDisposable.Dispose() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.IDisposable::Dispose
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.s   -2
      IL_0003:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_0008:  ret
    } // end of method '<Items>d__11'::System.IDisposable.Dispose

    .method private hidebysig newslot virtual final 
            instance bool  MoveNext() cil managed
    {
      .override [System.Runtime]System.Collections.IEnumerator::MoveNext
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  brfalse.s  IL_0010

      IL_000a:  ldloc.0
      IL_000b:  ldc.i4.1
      IL_000c:  beq.s      IL_0027

      IL_000e:  ldc.i4.0
      IL_000f:  ret

      IL_0010:  ldarg.0
      IL_0011:  ldc.i4.m1
      IL_0012:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_0017:  ldarg.0
      IL_0018:  ldc.i4.1
      IL_0019:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>2__current'
      IL_001e:  ldarg.0
      IL_001f:  ldc.i4.1
      IL_0020:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_0025:  ldc.i4.1
      IL_0026:  ret

      IL_0027:  ldarg.0
      IL_0028:  ldc.i4.m1
      IL_0029:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_002e:  ldstr      "iterator"
      IL_0033:  call       void Shop.Orders.Program::Fail(string)
      IL_0038:  ldc.i4.0
      IL_0039:  ret
    } // end of method '<Items>d__11'::MoveNext

    .method private hidebysig newslot specialname virtual final 
            instance int32  'System.Collections.Generic.IEnumerator<System.Int32>.get_Current'() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override  method instance !0 [System.Runtime]System.Collections.Generic.IEnumerator`1<int32>::get_Current()
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>2__current'
      IL_0006:  ret
    } // end of method '<Items>d__11'::'System.Collections.Generic.IEnumerator<System.Int32>.get_Current'

    .method private hidebysig newslot virtual final 
            instance void  System.Collections.IEnumerator.Reset() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::Reset
      .maxstack  8
      IL_0000:  newobj     instance void [System.Runtime]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<Items>d__11'::System.Collections.IEnumerator.Reset

    .method private hidebysig newslot specialname virtual final 
            instance object  System.Collections.IEnumerator.get_Current() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [System.Runtime]System.Collections.IEnumerator::get_Current
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>2__current'
      IL_0006:  box        [System.Runtime]System.Int32
      IL_000b:  ret
    } // end of method '<Items>d__11'::System.Collections.IEnumerator.get_Current

    .method private hidebysig newslot virtual final 
            instance [System.Runtime]System.Collections.Generic.IEnumerator`1<int32> 
            'System.Collections.Generic.IEnumerable<System.Int32>.GetEnumerator'() cil managed
    {
      .custom instance void [System.Runtime]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .param [0]
      .custom instance void [System.Runtime]System.Runtime.CompilerServices.NullableAttribute::.ctor(uint8) = ( 01 00 01 00 00 ) 
      .override  method instance [System.Runtime]System.Collections.Generic.IEnumerator`1<!0> [System.Runtime]System.Collections.Generic.IEnumerable`1<int32>::GetEnumerator()
      .maxstack  2
      .locals init (class Shop.Orders.Program/'<Items>d__11' V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_0006:  ldc.i4.s   -2
      IL_0008:  bne.un.s   IL_0022

      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>l__initialThreadId'
      IL_0010:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0015:  bne.un.s   IL_0022

      IL_0017:  ldarg.0
      IL_0018:  ldc.i4.0
      IL_0019:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_001e:  ldarg.0
      IL_001f:  stloc.0
      IL_0020:  br.s       IL_0029

      IL_0022:  ldc.i4.0
      IL_0023:  newobj     instance void Shop.Orders.Program/'<Items>d__11'::.ctor(int32)
      IL_0028:  stloc.0
      IL_0029:  ldloc.0
      IL_002a:  ret
    } // end of method '<Items>d__11'::'System.Collections.Generic.IEnumerable<System.Int32>.GetEnumerator'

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
      IL_0001:  call       instance [System.Runtime]System.Collections.Generic.IEnumerator`1<int32> Shop.Orders.Program/'<Items>d__11'::'System.Collections.Generic.IEnumerable<System.Int32>.GetEnumerator'()
      IL_0006:  ret
    } // end of method '<Items>d__11'::System.Collections.IEnumerable.GetEnumerator

    .property instance int32 'System.Collections.Generic.IEnumerator<System.Int32>.Current'()
    {
      .get instance int32 Shop.Orders.Program/'<Items>d__11'::'System.Collections.Generic.IEnumerator<System.Int32>.get_Current'()
    } // end of property '<Items>d__11'::'System.Collections.Generic.IEnumerator<System.Int32>.Current'
    .property instance object System.Collections.IEnumerator.Current()
    {
      .get instance object Shop.Orders.Program/'<Items>d__11'::System.Collections.IEnumerator.get_Current()
    } // end of property '<Items>d__11'::System.Collections.IEnumerator.Current
  } // end of class '<Items>d__11'

  .field private static literal [System.Runtime]System.Runtime.CompilerServices.MethodImplOptions Kept = int32(0x00000008)
  .method private hidebysig static void  Fail(string why) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldstr      "why"
    IL_0006:  newobj     instance void [System.Runtime]System.ArgumentException::.ctor(string,
                                                                                       string)
    IL_000b:  throw
  } // end of method Program::Fail

  .method private hidebysig static void  Hidden() cil managed
  {
    .custom instance void [System.Runtime]System.Diagnostics.StackTraceHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldstr      "hidden"
    IL_0005:  call       void Shop.Orders.Program::Fail(string)
    IL_000a:  ret
  } // end of method Program::Hidden

  .method private hidebysig static void  Inlined() cil managed aggressiveinlining
  {
    .maxstack  8
    IL_0000:  ldstr      "inlined"
    IL_0005:  call       void Shop.Orders.Program::Fail(string)
    IL_000a:  ret
  } // end of method Program::Inlined

  .method private hidebysig static void  Rethrow() cil managed
  {
    .maxstack  1
    .try
    {
      IL_0000:  ldstr      "again"
      IL_0005:  call       void Shop.Orders.Program::Fail(string)
      IL_000a:  leave.s    IL_000f

    }  // end .try
    catch [System.Runtime]System.Object 
    {
      IL_000c:  pop
      IL_000d:  rethrow
    }  // end handler
    IL_000f:  ret
  } // end of method Program::Rethrow

  .method private hidebysig static void  Reset() cil managed
  {
    .maxstack  1
    .try
    {
      IL_0000:  ldstr      "reset"
      IL_0005:  call       void Shop.Orders.Program::Fail(string)
      IL_000a:  leave.s    IL_000d

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000c:  throw

    }  // end handler
    IL_000d:  ret
  } // end of method Program::Reset

  .method private hidebysig static void  Wrap() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Exception V_0)
    .try
    {
      IL_0000:  ldstr      "inner"
      IL_0005:  call       void Shop.Orders.Program::Fail(string)
      IL_000a:  leave.s    IL_0019

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000c:  stloc.0
      IL_000d:  ldstr      "outer"
      IL_0012:  ldloc.0
      IL_0013:  newobj     instance void Shop.Orders.OrderException::.ctor(string,
                                                                           [System.Runtime]System.Exception)
      IL_0018:  throw

    }  // end handler
    IL_0019:  ret
  } // end of method Program::Wrap

  .method private hidebysig static void  Replace() cil managed
  {
    .maxstack  1
    .try
    {
      IL_0000:  ldstr      "lost"
      IL_0005:  call       void Shop.Orders.Program::Fail(string)
      IL_000a:  leave.s    IL_0017

    }  // end .try
    finally
    {
      IL_000c:  ldstr      "kept"
      IL_0011:  call       void Shop.Orders.Program::Fail(string)
      IL_0016:  endfinally
    }  // end handler
    IL_0017:  ret
  } // end of method Program::Replace

  .method private hidebysig static int32 
          Deep(int32 n) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_000e

    IL_0003:  ldarg.0
    IL_0004:  ldc.i4.1
    IL_0005:  sub
    IL_0006:  call       int32 Shop.Orders.Program::Deep(int32)
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  ret

    IL_000e:  ldc.i4.1
    IL_000f:  ldarg.0
    IL_0010:  div
    IL_0011:  ret
  } // end of method Program::Deep

  .method private hidebysig static !!T  Make<.ctor T>() cil managed
  {
    .maxstack  8
    IL_0000:  call       !!0 [System.Runtime]System.Activator::CreateInstance<!!0>()
    IL_0005:  ret
  } // end of method Program::Make

  .method private hidebysig static void  Dispatch() cil managed
  {
    .maxstack  1
    .locals init ([System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo V_0)
    IL_0000:  ldnull
    IL_0001:  stloc.0
    .try
    {
      IL_0002:  ldstr      "saved"
      IL_0007:  call       void Shop.Orders.Program::Fail(string)
      IL_000c:  leave.s    IL_0016

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000e:  call       [System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo [System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo::Capture([System.Runtime]System.Exception)
      IL_0013:  stloc.0
      IL_0014:  leave.s    IL_0016

    }  // end handler
    IL_0016:  ldloc.0
    IL_0017:  callvirt   instance void [System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo::Throw()
    IL_001c:  ret
  } // end of method Program::Dispatch

  .method private hidebysig static [System.Runtime]System.Collections.Generic.IEnumerable`1<int32> 
          Items() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.IteratorStateMachineAttribute::.ctor([System.Runtime]System.Type) = ( 01 00 20 53 68 6F 70 2E 4F 72 64 65 72 73 2E 50   // .. Shop.Orders.P
                                                                                                                                                72 6F 67 72 61 6D 2B 3C 49 74 65 6D 73 3E 64 5F   // rogram+<Items>d_
                                                                                                                                                5F 31 31 00 00 )                                  // _11..
    .maxstack  8
    IL_0000:  ldc.i4.s   -2
    IL_0002:  newobj     instance void Shop.Orders.Program/'<Items>d__11'::.ctor(int32)
    IL_0007:  ret
  } // end of method Program::Items

  .method private hidebysig static void  Show([System.Runtime]System.Action action) cil managed
  {
    .maxstack  4
    .locals init ([System.Runtime]System.Exception V_0,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_1)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0006:  leave      IL_00c7

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000b:  stloc.0
      IL_000c:  ldc.i4.s   10
      IL_000e:  ldloc.0
      IL_000f:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0014:  ldc.i4.s   10
      IL_0016:  ldc.i4.0
      IL_0017:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_001c:  ldsfld     [System.Runtime]System.Func`2<string,bool> Shop.Orders.Program/'<>c'::'<>9__12_0'
      IL_0021:  dup
      IL_0022:  brtrue.s   IL_003b

      IL_0024:  pop
      IL_0025:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
      IL_002a:  ldftn      instance bool Shop.Orders.Program/'<>c'::'<Show>b__12_0'(string)
      IL_0030:  newobj     instance void [System.Runtime]System.Func`2<string,bool>::.ctor(object,
                                                                                           native int)
      IL_0035:  dup
      IL_0036:  stsfld     [System.Runtime]System.Func`2<string,bool> Shop.Orders.Program/'<>c'::'<>9__12_0'
      IL_003b:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                            [System.Runtime]System.Func`2<!!0,bool>)
      IL_0040:  call       string [System.Runtime]System.String::Join<string>(char,
                                                                              [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_0045:  call       void [System.Console]System.Console::WriteLine(string)
      IL_004a:  ldloca.s   V_1
      IL_004c:  ldc.i4.4
      IL_004d:  ldc.i4.3
      IL_004e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0053:  ldloca.s   V_1
      IL_0055:  ldstr      "["
      IL_005a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_005f:  ldloca.s   V_1
      IL_0061:  ldloc.0
      IL_0062:  callvirt   instance int32 [System.Runtime]System.Exception::get_HResult()
      IL_0067:  ldstr      "X"
      IL_006c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0,
                                                                                                                                                  string)
      IL_0071:  ldloca.s   V_1
      IL_0073:  ldstr      " "
      IL_0078:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_007d:  ldloca.s   V_1
      IL_007f:  ldloc.0
      IL_0080:  callvirt   instance [System.Runtime]System.Exception [System.Runtime]System.Exception::GetBaseException()
      IL_0085:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_008a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Type>(!!0)
      IL_008f:  ldloca.s   V_1
      IL_0091:  ldstr      " "
      IL_0096:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_009b:  ldloca.s   V_1
      IL_009d:  ldloc.0
      IL_009e:  callvirt   instance [System.Runtime]System.Collections.IDictionary [System.Runtime]System.Exception::get_Data()
      IL_00a3:  callvirt   instance int32 [System.Runtime]System.Collections.ICollection::get_Count()
      IL_00a8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_00ad:  ldloca.s   V_1
      IL_00af:  ldstr      "]"
      IL_00b4:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00b9:  ldloca.s   V_1
      IL_00bb:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_00c0:  call       void [System.Console]System.Console::WriteLine(string)
      IL_00c5:  leave.s    IL_00c7

    }  // end handler
    IL_00c7:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  5
    .locals init (class Shop.Orders.Program/'<>c__DisplayClass13_0' V_0,
             bool V_1)
    IL_0000:  newobj     instance void Shop.Orders.Program/'<>c__DisplayClass13_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.0
    IL_0008:  stfld      int32 Shop.Orders.Program/'<>c__DisplayClass13_0'::count
    IL_000d:  ldc.i4.7
    IL_000e:  newarr     [System.Runtime]System.Action
    IL_0013:  dup
    IL_0014:  ldc.i4.0
    IL_0015:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<0>__Hidden'
    IL_001a:  dup
    IL_001b:  brtrue.s   IL_0030

    IL_001d:  pop
    IL_001e:  ldnull
    IL_001f:  ldftn      void Shop.Orders.Program::Hidden()
    IL_0025:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_002a:  dup
    IL_002b:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<0>__Hidden'
    IL_0030:  stelem.ref
    IL_0031:  dup
    IL_0032:  ldc.i4.1
    IL_0033:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<1>__Inlined'
    IL_0038:  dup
    IL_0039:  brtrue.s   IL_004e

    IL_003b:  pop
    IL_003c:  ldnull
    IL_003d:  ldftn      void Shop.Orders.Program::Inlined()
    IL_0043:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0048:  dup
    IL_0049:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<1>__Inlined'
    IL_004e:  stelem.ref
    IL_004f:  dup
    IL_0050:  ldc.i4.2
    IL_0051:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<2>__Rethrow'
    IL_0056:  dup
    IL_0057:  brtrue.s   IL_006c

    IL_0059:  pop
    IL_005a:  ldnull
    IL_005b:  ldftn      void Shop.Orders.Program::Rethrow()
    IL_0061:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0066:  dup
    IL_0067:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<2>__Rethrow'
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.3
    IL_006f:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<3>__Reset'
    IL_0074:  dup
    IL_0075:  brtrue.s   IL_008a

    IL_0077:  pop
    IL_0078:  ldnull
    IL_0079:  ldftn      void Shop.Orders.Program::Reset()
    IL_007f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0084:  dup
    IL_0085:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<3>__Reset'
    IL_008a:  stelem.ref
    IL_008b:  dup
    IL_008c:  ldc.i4.4
    IL_008d:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<4>__Wrap'
    IL_0092:  dup
    IL_0093:  brtrue.s   IL_00a8

    IL_0095:  pop
    IL_0096:  ldnull
    IL_0097:  ldftn      void Shop.Orders.Program::Wrap()
    IL_009d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00a2:  dup
    IL_00a3:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<4>__Wrap'
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.5
    IL_00ab:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<5>__Replace'
    IL_00b0:  dup
    IL_00b1:  brtrue.s   IL_00c6

    IL_00b3:  pop
    IL_00b4:  ldnull
    IL_00b5:  ldftn      void Shop.Orders.Program::Replace()
    IL_00bb:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00c0:  dup
    IL_00c1:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<5>__Replace'
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.6
    IL_00c9:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<6>__Dispatch'
    IL_00ce:  dup
    IL_00cf:  brtrue.s   IL_00e4

    IL_00d1:  pop
    IL_00d2:  ldnull
    IL_00d3:  ldftn      void Shop.Orders.Program::Dispatch()
    IL_00d9:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00de:  dup
    IL_00df:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<6>__Dispatch'
    IL_00e4:  stelem.ref
    IL_00e5:  ldsfld     [System.Runtime]System.Action`1<[System.Runtime]System.Action> Shop.Orders.Program/'<>O'::'<7>__Show'
    IL_00ea:  dup
    IL_00eb:  brtrue.s   IL_0100

    IL_00ed:  pop
    IL_00ee:  ldnull
    IL_00ef:  ldftn      void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_00f5:  newobj     instance void [System.Runtime]System.Action`1<[System.Runtime]System.Action>::.ctor(object,
                                                                                                             native int)
    IL_00fa:  dup
    IL_00fb:  stsfld     [System.Runtime]System.Action`1<[System.Runtime]System.Action> Shop.Orders.Program/'<>O'::'<7>__Show'
    IL_0100:  call       void [System.Runtime]System.Array::ForEach<[System.Runtime]System.Action>(!!0[],
                                                                                                   [System.Runtime]System.Action`1<!!0>)
    IL_0105:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_1'
    IL_010a:  dup
    IL_010b:  brtrue.s   IL_0124

    IL_010d:  pop
    IL_010e:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0113:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_1'()
    IL_0119:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_011e:  dup
    IL_011f:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_1'
    IL_0124:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0129:  ldloc.0
    IL_012a:  ldftn      instance void Shop.Orders.Program/'<>c__DisplayClass13_0'::'<Main>b__2'()
    IL_0130:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0135:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_013a:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_3'
    IL_013f:  dup
    IL_0140:  brtrue.s   IL_0159

    IL_0142:  pop
    IL_0143:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0148:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_3'()
    IL_014e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0153:  dup
    IL_0154:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_3'
    IL_0159:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_015e:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_4'
    IL_0163:  dup
    IL_0164:  brtrue.s   IL_017d

    IL_0166:  pop
    IL_0167:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_016c:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_4'()
    IL_0172:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0177:  dup
    IL_0178:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_4'
    IL_017d:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0182:  ldloc.0
    IL_0183:  ldftn      instance void Shop.Orders.Program/'<>c__DisplayClass13_0'::'<Main>b__5'()
    IL_0189:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_018e:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0193:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_6'
    IL_0198:  dup
    IL_0199:  brtrue.s   IL_01b2

    IL_019b:  pop
    IL_019c:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_01a1:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_6'()
    IL_01a7:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01ac:  dup
    IL_01ad:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_6'
    IL_01b2:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_01b7:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_7'
    IL_01bc:  dup
    IL_01bd:  brtrue.s   IL_01d6

    IL_01bf:  pop
    IL_01c0:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_01c5:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_7'()
    IL_01cb:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01d0:  dup
    IL_01d1:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_7'
    IL_01d6:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_01db:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_8'
    IL_01e0:  dup
    IL_01e1:  brtrue.s   IL_01fa

    IL_01e3:  pop
    IL_01e4:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_01e9:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_8'()
    IL_01ef:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01f4:  dup
    IL_01f5:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_8'
    IL_01fa:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_01ff:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_9'
    IL_0204:  dup
    IL_0205:  brtrue.s   IL_021e

    IL_0207:  pop
    IL_0208:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_020d:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_9'()
    IL_0213:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0218:  dup
    IL_0219:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_9'
    IL_021e:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0223:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_10'
    IL_0228:  dup
    IL_0229:  brtrue.s   IL_0242

    IL_022b:  pop
    IL_022c:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0231:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_10'()
    IL_0237:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_023c:  dup
    IL_023d:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_10'
    IL_0242:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0247:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_11'
    IL_024c:  dup
    IL_024d:  brtrue.s   IL_0266

    IL_024f:  pop
    IL_0250:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0255:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_11'()
    IL_025b:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0260:  dup
    IL_0261:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_11'
    IL_0266:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_026b:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_12'
    IL_0270:  dup
    IL_0271:  brtrue.s   IL_028a

    IL_0273:  pop
    IL_0274:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0279:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_12'()
    IL_027f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0284:  dup
    IL_0285:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_12'
    IL_028a:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_028f:  ldstr      "unthrown"
    IL_0294:  ldnull
    IL_0295:  newobj     instance void Shop.Orders.OrderException::.ctor(string,
                                                                         [System.Runtime]System.Exception)
    IL_029a:  dup
    IL_029b:  brtrue.s   IL_02a1

    IL_029d:  pop
    IL_029e:  ldnull
    IL_029f:  br.s       IL_02a6

    IL_02a1:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_02a6:  ldstr      "|"
    IL_02ab:  newobj     instance void [System.Runtime]System.Exception::.ctor()
    IL_02b0:  callvirt   instance string [System.Runtime]System.Exception::get_StackTrace()
    IL_02b5:  ldnull
    IL_02b6:  ceq
    IL_02b8:  stloc.1
    IL_02b9:  ldloca.s   V_1
    IL_02bb:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_02c0:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_02c5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02ca:  ret
  } // end of method Program::Main

} // end of class Shop.Orders.Program
