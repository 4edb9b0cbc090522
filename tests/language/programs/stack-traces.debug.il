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
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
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
    IL_0008:  nop
    IL_0009:  ret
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
      IL_0015:  nop
      IL_0016:  ldloca.s   V_0
      IL_0018:  ldarg.1
      IL_0019:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<!TKey>(!!0)
      IL_001e:  nop
      IL_001f:  ldloca.s   V_0
      IL_0021:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_0026:  newobj     instance void [System.Runtime]System.Collections.Generic.KeyNotFoundException::.ctor(string)
      IL_002b:  throw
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
      IL_0006:  nop
      IL_0007:  ret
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
    IL_0006:  nop
    IL_0007:  ret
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
    IL_000f:  nop
    IL_0010:  ret
  } // end of method Broken::.cctor

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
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
    IL_0006:  nop
    IL_0007:  ldstr      "no"
    IL_000c:  newobj     instance void [System.Runtime]System.InvalidOperationException::.ctor(string)
    IL_0011:  throw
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
      IL_0006:  nop
      IL_0007:  ret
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
      IL_0013:  nop
      IL_0014:  ret
    } // end of method '<>c'::'<Main>b__13_8'

    .method assembly hidebysig instance void 
            '<Main>b__13_9'() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<int32>::.ctor()
      IL_0005:  dup
      IL_0006:  ldc.i4.2
      IL_0007:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_000c:  nop
      IL_000d:  dup
      IL_000e:  ldc.i4.1
      IL_000f:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Add(!0)
      IL_0014:  nop
      IL_0015:  ldsfld     [System.Runtime]System.Comparison`1<int32> Shop.Orders.Program/'<>c'::'<>9__13_13'
      IL_001a:  dup
      IL_001b:  brtrue.s   IL_0034

      IL_001d:  pop
      IL_001e:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
      IL_0023:  ldftn      instance int32 Shop.Orders.Program/'<>c'::'<Main>b__13_13'(int32,
                                                                                      int32)
      IL_0029:  newobj     instance void [System.Runtime]System.Comparison`1<int32>::.ctor(object,
                                                                                           native int)
      IL_002e:  dup
      IL_002f:  stsfld     [System.Runtime]System.Comparison`1<int32> Shop.Orders.Program/'<>c'::'<>9__13_13'
      IL_0034:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<int32>::Sort([System.Runtime]System.Comparison`1<!0>)
      IL_0039:  nop
      IL_003a:  ret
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
      IL_002d:  nop
      IL_002e:  throw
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
      IL_0006:  nop
      IL_0007:  ret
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
      IL_001f:  nop
      IL_0020:  ret
    } // end of method '<>c__DisplayClass13_0'::'<Main>g__Local|0'

    .method assembly hidebysig instance void 
            '<Main>b__2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.1
      IL_0002:  call       instance void Shop.Orders.Program/'<>c__DisplayClass13_0'::'<Main>g__Local|0'(int32)
      IL_0007:  nop
      IL_0008:  ret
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
      IL_0023:  nop
      IL_0024:  ret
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
      IL_0006:  nop
      IL_0007:  ldarg.0
      IL_0008:  ldarg.1
      IL_0009:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_000e:  ldarg.0
      IL_000f:  call       int32 [System.Runtime]System.Environment::get_CurrentManagedThreadId()
      IL_0014:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>l__initialThreadId'
      IL_0019:  ret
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
      IL_0008:  brfalse.s  IL_0012

      IL_000a:  br.s       IL_000c

      IL_000c:  ldloc.0
      IL_000d:  ldc.i4.1
      IL_000e:  beq.s      IL_0014

      IL_0010:  br.s       IL_0016

      IL_0012:  br.s       IL_0018

      IL_0014:  br.s       IL_0030

      IL_0016:  ldc.i4.0
      IL_0017:  ret

      IL_0018:  ldarg.0
      IL_0019:  ldc.i4.m1
      IL_001a:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_001f:  nop
      IL_0020:  ldarg.0
      IL_0021:  ldc.i4.1
      IL_0022:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>2__current'
      IL_0027:  ldarg.0
      IL_0028:  ldc.i4.1
      IL_0029:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_002e:  ldc.i4.1
      IL_002f:  ret

      IL_0030:  ldarg.0
      IL_0031:  ldc.i4.m1
      IL_0032:  stfld      int32 Shop.Orders.Program/'<Items>d__11'::'<>1__state'
      IL_0037:  ldstr      "iterator"
      IL_003c:  call       void Shop.Orders.Program::Fail(string)
      IL_0041:  nop
      IL_0042:  ldc.i4.0
      IL_0043:  ret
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
    IL_000a:  nop
    IL_000b:  ret
  } // end of method Program::Hidden

  .method private hidebysig static void  Inlined() cil managed aggressiveinlining
  {
    .maxstack  8
    IL_0000:  ldstr      "inlined"
    IL_0005:  call       void Shop.Orders.Program::Fail(string)
    IL_000a:  nop
    IL_000b:  ret
  } // end of method Program::Inlined

  .method private hidebysig static void  Rethrow() cil managed
  {
    .maxstack  1
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldstr      "again"
      IL_0007:  call       void Shop.Orders.Program::Fail(string)
      IL_000c:  nop
      IL_000d:  nop
      IL_000e:  leave.s    IL_0014

    }  // end .try
    catch [System.Runtime]System.Object 
    {
      IL_0010:  pop
      IL_0011:  nop
      IL_0012:  rethrow
    }  // end handler
    IL_0014:  ret
  } // end of method Program::Rethrow

  .method private hidebysig static void  Reset() cil managed
  {
    .maxstack  1
    .locals init ([System.Runtime]System.Exception V_0)
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldstr      "reset"
      IL_0007:  call       void Shop.Orders.Program::Fail(string)
      IL_000c:  nop
      IL_000d:  nop
      IL_000e:  leave.s    IL_0014

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0010:  stloc.0
      IL_0011:  nop
      IL_0012:  ldloc.0
      IL_0013:  throw

    }  // end handler
    IL_0014:  ret
  } // end of method Program::Reset

  .method private hidebysig static void  Wrap() cil managed
  {
    .maxstack  2
    .locals init ([System.Runtime]System.Exception V_0)
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldstr      "inner"
      IL_0007:  call       void Shop.Orders.Program::Fail(string)
      IL_000c:  nop
      IL_000d:  nop
      IL_000e:  leave.s    IL_001e

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0010:  stloc.0
      IL_0011:  nop
      IL_0012:  ldstr      "outer"
      IL_0017:  ldloc.0
      IL_0018:  newobj     instance void Shop.Orders.OrderException::.ctor(string,
                                                                           [System.Runtime]System.Exception)
      IL_001d:  throw

    }  // end handler
    IL_001e:  ret
  } // end of method Program::Wrap

  .method private hidebysig static void  Replace() cil managed
  {
    .maxstack  1
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldstr      "lost"
      IL_0007:  call       void Shop.Orders.Program::Fail(string)
      IL_000c:  nop
      IL_000d:  nop
      IL_000e:  leave.s    IL_001e

    }  // end .try
    finally
    {
      IL_0010:  nop
      IL_0011:  ldstr      "kept"
      IL_0016:  call       void Shop.Orders.Program::Fail(string)
      IL_001b:  nop
      IL_001c:  nop
      IL_001d:  endfinally
    }  // end handler
    IL_001e:  ret
  } // end of method Program::Replace

  .method private hidebysig static int32 
          Deep(int32 n) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  brfalse.s  IL_000f

    IL_0003:  ldarg.0
    IL_0004:  ldc.i4.1
    IL_0005:  sub
    IL_0006:  call       int32 Shop.Orders.Program::Deep(int32)
    IL_000b:  ldc.i4.1
    IL_000c:  add
    IL_000d:  br.s       IL_0012

    IL_000f:  ldc.i4.1
    IL_0010:  ldarg.0
    IL_0011:  div
    IL_0012:  ret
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
    .locals init ([System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo V_0,
             [System.Runtime]System.Exception V_1)
    IL_0000:  nop
    IL_0001:  ldnull
    IL_0002:  stloc.0
    .try
    {
      IL_0003:  nop
      IL_0004:  ldstr      "saved"
      IL_0009:  call       void Shop.Orders.Program::Fail(string)
      IL_000e:  nop
      IL_000f:  nop
      IL_0010:  leave.s    IL_001e

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0012:  stloc.1
      IL_0013:  nop
      IL_0014:  ldloc.1
      IL_0015:  call       [System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo [System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo::Capture([System.Runtime]System.Exception)
      IL_001a:  stloc.0
      IL_001b:  nop
      IL_001c:  leave.s    IL_001e

    }  // end handler
    IL_001e:  ldloc.0
    IL_001f:  callvirt   instance void [System.Runtime]System.Runtime.ExceptionServices.ExceptionDispatchInfo::Throw()
    IL_0024:  nop
    IL_0025:  ret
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
    IL_0000:  nop
    .try
    {
      IL_0001:  nop
      IL_0002:  ldarg.0
      IL_0003:  callvirt   instance void [System.Runtime]System.Action::Invoke()
      IL_0008:  nop
      IL_0009:  nop
      IL_000a:  leave      IL_00d6

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_000f:  stloc.0
      IL_0010:  nop
      IL_0011:  ldc.i4.s   10
      IL_0013:  ldloc.0
      IL_0014:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0019:  ldc.i4.s   10
      IL_001b:  ldc.i4.0
      IL_001c:  callvirt   instance string[] [System.Runtime]System.String::Split(char,
                                                                                  [System.Runtime]System.StringSplitOptions)
      IL_0021:  ldsfld     [System.Runtime]System.Func`2<string,bool> Shop.Orders.Program/'<>c'::'<>9__12_0'
      IL_0026:  dup
      IL_0027:  brtrue.s   IL_0040

      IL_0029:  pop
      IL_002a:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
      IL_002f:  ldftn      instance bool Shop.Orders.Program/'<>c'::'<Show>b__12_0'(string)
      IL_0035:  newobj     instance void [System.Runtime]System.Func`2<string,bool>::.ctor(object,
                                                                                           native int)
      IL_003a:  dup
      IL_003b:  stsfld     [System.Runtime]System.Func`2<string,bool> Shop.Orders.Program/'<>c'::'<>9__12_0'
      IL_0040:  call       [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0> [System.Linq]System.Linq.Enumerable::Where<string>([System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                            [System.Runtime]System.Func`2<!!0,bool>)
      IL_0045:  call       string [System.Runtime]System.String::Join<string>(char,
                                                                              [System.Runtime]System.Collections.Generic.IEnumerable`1<!!0>)
      IL_004a:  call       void [System.Console]System.Console::WriteLine(string)
      IL_004f:  nop
      IL_0050:  ldloca.s   V_1
      IL_0052:  ldc.i4.4
      IL_0053:  ldc.i4.3
      IL_0054:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                 int32)
      IL_0059:  ldloca.s   V_1
      IL_005b:  ldstr      "["
      IL_0060:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0065:  nop
      IL_0066:  ldloca.s   V_1
      IL_0068:  ldloc.0
      IL_0069:  callvirt   instance int32 [System.Runtime]System.Exception::get_HResult()
      IL_006e:  ldstr      "X"
      IL_0073:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0,
                                                                                                                                                  string)
      IL_0078:  nop
      IL_0079:  ldloca.s   V_1
      IL_007b:  ldstr      " "
      IL_0080:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_0085:  nop
      IL_0086:  ldloca.s   V_1
      IL_0088:  ldloc.0
      IL_0089:  callvirt   instance [System.Runtime]System.Exception [System.Runtime]System.Exception::GetBaseException()
      IL_008e:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0093:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<[System.Runtime]System.Type>(!!0)
      IL_0098:  nop
      IL_0099:  ldloca.s   V_1
      IL_009b:  ldstr      " "
      IL_00a0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00a5:  nop
      IL_00a6:  ldloca.s   V_1
      IL_00a8:  ldloc.0
      IL_00a9:  callvirt   instance [System.Runtime]System.Collections.IDictionary [System.Runtime]System.Exception::get_Data()
      IL_00ae:  callvirt   instance int32 [System.Runtime]System.Collections.ICollection::get_Count()
      IL_00b3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
      IL_00b8:  nop
      IL_00b9:  ldloca.s   V_1
      IL_00bb:  ldstr      "]"
      IL_00c0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
      IL_00c5:  nop
      IL_00c6:  ldloca.s   V_1
      IL_00c8:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
      IL_00cd:  call       void [System.Console]System.Console::WriteLine(string)
      IL_00d2:  nop
      IL_00d3:  nop
      IL_00d4:  leave.s    IL_00d6

    }  // end handler
    IL_00d6:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  5
    .locals init (class Shop.Orders.Program/'<>c__DisplayClass13_0' V_0,
             bool V_1)
    IL_0000:  newobj     instance void Shop.Orders.Program/'<>c__DisplayClass13_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  nop
    IL_0007:  ldloc.0
    IL_0008:  ldc.i4.0
    IL_0009:  stfld      int32 Shop.Orders.Program/'<>c__DisplayClass13_0'::count
    IL_000e:  nop
    IL_000f:  ldc.i4.7
    IL_0010:  newarr     [System.Runtime]System.Action
    IL_0015:  dup
    IL_0016:  ldc.i4.0
    IL_0017:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<0>__Hidden'
    IL_001c:  dup
    IL_001d:  brtrue.s   IL_0032

    IL_001f:  pop
    IL_0020:  ldnull
    IL_0021:  ldftn      void Shop.Orders.Program::Hidden()
    IL_0027:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_002c:  dup
    IL_002d:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<0>__Hidden'
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<1>__Inlined'
    IL_003a:  dup
    IL_003b:  brtrue.s   IL_0050

    IL_003d:  pop
    IL_003e:  ldnull
    IL_003f:  ldftn      void Shop.Orders.Program::Inlined()
    IL_0045:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_004a:  dup
    IL_004b:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<1>__Inlined'
    IL_0050:  stelem.ref
    IL_0051:  dup
    IL_0052:  ldc.i4.2
    IL_0053:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<2>__Rethrow'
    IL_0058:  dup
    IL_0059:  brtrue.s   IL_006e

    IL_005b:  pop
    IL_005c:  ldnull
    IL_005d:  ldftn      void Shop.Orders.Program::Rethrow()
    IL_0063:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0068:  dup
    IL_0069:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<2>__Rethrow'
    IL_006e:  stelem.ref
    IL_006f:  dup
    IL_0070:  ldc.i4.3
    IL_0071:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<3>__Reset'
    IL_0076:  dup
    IL_0077:  brtrue.s   IL_008c

    IL_0079:  pop
    IL_007a:  ldnull
    IL_007b:  ldftn      void Shop.Orders.Program::Reset()
    IL_0081:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0086:  dup
    IL_0087:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<3>__Reset'
    IL_008c:  stelem.ref
    IL_008d:  dup
    IL_008e:  ldc.i4.4
    IL_008f:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<4>__Wrap'
    IL_0094:  dup
    IL_0095:  brtrue.s   IL_00aa

    IL_0097:  pop
    IL_0098:  ldnull
    IL_0099:  ldftn      void Shop.Orders.Program::Wrap()
    IL_009f:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00a4:  dup
    IL_00a5:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<4>__Wrap'
    IL_00aa:  stelem.ref
    IL_00ab:  dup
    IL_00ac:  ldc.i4.5
    IL_00ad:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<5>__Replace'
    IL_00b2:  dup
    IL_00b3:  brtrue.s   IL_00c8

    IL_00b5:  pop
    IL_00b6:  ldnull
    IL_00b7:  ldftn      void Shop.Orders.Program::Replace()
    IL_00bd:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00c2:  dup
    IL_00c3:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<5>__Replace'
    IL_00c8:  stelem.ref
    IL_00c9:  dup
    IL_00ca:  ldc.i4.6
    IL_00cb:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<6>__Dispatch'
    IL_00d0:  dup
    IL_00d1:  brtrue.s   IL_00e6

    IL_00d3:  pop
    IL_00d4:  ldnull
    IL_00d5:  ldftn      void Shop.Orders.Program::Dispatch()
    IL_00db:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_00e0:  dup
    IL_00e1:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>O'::'<6>__Dispatch'
    IL_00e6:  stelem.ref
    IL_00e7:  ldsfld     [System.Runtime]System.Action`1<[System.Runtime]System.Action> Shop.Orders.Program/'<>O'::'<7>__Show'
    IL_00ec:  dup
    IL_00ed:  brtrue.s   IL_0102

    IL_00ef:  pop
    IL_00f0:  ldnull
    IL_00f1:  ldftn      void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_00f7:  newobj     instance void [System.Runtime]System.Action`1<[System.Runtime]System.Action>::.ctor(object,
                                                                                                             native int)
    IL_00fc:  dup
    IL_00fd:  stsfld     [System.Runtime]System.Action`1<[System.Runtime]System.Action> Shop.Orders.Program/'<>O'::'<7>__Show'
    IL_0102:  call       void [System.Runtime]System.Array::ForEach<[System.Runtime]System.Action>(!!0[],
                                                                                                   [System.Runtime]System.Action`1<!!0>)
    IL_0107:  nop
    IL_0108:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_1'
    IL_010d:  dup
    IL_010e:  brtrue.s   IL_0127

    IL_0110:  pop
    IL_0111:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0116:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_1'()
    IL_011c:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0121:  dup
    IL_0122:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_1'
    IL_0127:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_012c:  nop
    IL_012d:  ldloc.0
    IL_012e:  ldftn      instance void Shop.Orders.Program/'<>c__DisplayClass13_0'::'<Main>b__2'()
    IL_0134:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0139:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_013e:  nop
    IL_013f:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_3'
    IL_0144:  dup
    IL_0145:  brtrue.s   IL_015e

    IL_0147:  pop
    IL_0148:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_014d:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_3'()
    IL_0153:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0158:  dup
    IL_0159:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_3'
    IL_015e:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0163:  nop
    IL_0164:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_4'
    IL_0169:  dup
    IL_016a:  brtrue.s   IL_0183

    IL_016c:  pop
    IL_016d:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0172:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_4'()
    IL_0178:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_017d:  dup
    IL_017e:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_4'
    IL_0183:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0188:  nop
    IL_0189:  ldloc.0
    IL_018a:  ldftn      instance void Shop.Orders.Program/'<>c__DisplayClass13_0'::'<Main>b__5'()
    IL_0190:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0195:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_019a:  nop
    IL_019b:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_6'
    IL_01a0:  dup
    IL_01a1:  brtrue.s   IL_01ba

    IL_01a3:  pop
    IL_01a4:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_01a9:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_6'()
    IL_01af:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01b4:  dup
    IL_01b5:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_6'
    IL_01ba:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_01bf:  nop
    IL_01c0:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_7'
    IL_01c5:  dup
    IL_01c6:  brtrue.s   IL_01df

    IL_01c8:  pop
    IL_01c9:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_01ce:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_7'()
    IL_01d4:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01d9:  dup
    IL_01da:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_7'
    IL_01df:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_01e4:  nop
    IL_01e5:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_8'
    IL_01ea:  dup
    IL_01eb:  brtrue.s   IL_0204

    IL_01ed:  pop
    IL_01ee:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_01f3:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_8'()
    IL_01f9:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_01fe:  dup
    IL_01ff:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_8'
    IL_0204:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0209:  nop
    IL_020a:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_9'
    IL_020f:  dup
    IL_0210:  brtrue.s   IL_0229

    IL_0212:  pop
    IL_0213:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0218:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_9'()
    IL_021e:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0223:  dup
    IL_0224:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_9'
    IL_0229:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_022e:  nop
    IL_022f:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_10'
    IL_0234:  dup
    IL_0235:  brtrue.s   IL_024e

    IL_0237:  pop
    IL_0238:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_023d:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_10'()
    IL_0243:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0248:  dup
    IL_0249:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_10'
    IL_024e:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0253:  nop
    IL_0254:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_11'
    IL_0259:  dup
    IL_025a:  brtrue.s   IL_0273

    IL_025c:  pop
    IL_025d:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0262:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_11'()
    IL_0268:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_026d:  dup
    IL_026e:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_11'
    IL_0273:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_0278:  nop
    IL_0279:  ldsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_12'
    IL_027e:  dup
    IL_027f:  brtrue.s   IL_0298

    IL_0281:  pop
    IL_0282:  ldsfld     class Shop.Orders.Program/'<>c' Shop.Orders.Program/'<>c'::'<>9'
    IL_0287:  ldftn      instance void Shop.Orders.Program/'<>c'::'<Main>b__13_12'()
    IL_028d:  newobj     instance void [System.Runtime]System.Action::.ctor(object,
                                                                            native int)
    IL_0292:  dup
    IL_0293:  stsfld     [System.Runtime]System.Action Shop.Orders.Program/'<>c'::'<>9__13_12'
    IL_0298:  call       void Shop.Orders.Program::Show([System.Runtime]System.Action)
    IL_029d:  nop
    IL_029e:  ldstr      "unthrown"
    IL_02a3:  ldnull
    IL_02a4:  newobj     instance void Shop.Orders.OrderException::.ctor(string,
                                                                         [System.Runtime]System.Exception)
    IL_02a9:  dup
    IL_02aa:  brtrue.s   IL_02b0

    IL_02ac:  pop
    IL_02ad:  ldnull
    IL_02ae:  br.s       IL_02b5

    IL_02b0:  callvirt   instance string [System.Runtime]System.Object::ToString()
    IL_02b5:  ldstr      "|"
    IL_02ba:  newobj     instance void [System.Runtime]System.Exception::.ctor()
    IL_02bf:  callvirt   instance string [System.Runtime]System.Exception::get_StackTrace()
    IL_02c4:  ldnull
    IL_02c5:  ceq
    IL_02c7:  stloc.1
    IL_02c8:  ldloca.s   V_1
    IL_02ca:  call       instance string [System.Runtime]System.Boolean::ToString()
    IL_02cf:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_02d4:  call       void [System.Console]System.Console::WriteLine(string)
    IL_02d9:  nop
    IL_02da:  ret
  } // end of method Program::Main

} // end of class Shop.Orders.Program
