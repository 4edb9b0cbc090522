// Generated from old-to-young.cs. Do not edit.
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
.assembly extern System.Memory
{
  .publickeytoken = (CC 7B 13 FF CD 2D DD 51 )                         // .{...-.Q
  .ver 10:0:0:0
}
.assembly 'old-to-young'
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
.module 'old-to-young.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi beforefieldinit Cell
       extends [System.Runtime]System.Object
{
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Cell::.ctor

} // end of class Cell

.class interface private abstract auto ansi beforefieldinit IHolds
{
  .method public hidebysig newslot abstract virtual 
          instance void  Put(class Cell cell) cil managed
  {
  } // end of method IHolds::Put

} // end of class IHolds

.class private sequential ansi sealed beforefieldinit Entry
       extends [System.Runtime]System.ValueType
       implements IHolds
{
  .field public int32 Key
  .field public class Cell Item
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(class Cell item) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldc.i4.1
    IL_0002:  stfld      int32 Entry::Key
    IL_0007:  ldarg.0
    IL_0008:  ldarg.1
    IL_0009:  stfld      class Cell Entry::Item
    IL_000e:  ret
  } // end of method Entry::.ctor

  .method public hidebysig newslot virtual final 
          instance void  Put(class Cell cell) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      class Cell Entry::Item
    IL_0007:  ret
  } // end of method Entry::Put

} // end of class Entry

.class private sequential ansi sealed beforefieldinit Row
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 64 00 00 00 00 00 )                         // ..d.....
  .field private class Cell first
} // end of class Row

.class private auto ansi beforefieldinit Owner
       extends [System.Runtime]System.Object
{
  .field public class Cell Field
  .field public class Cell modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Shared
  .field public class Entry Embedded
  .field public [System.Runtime]System.Nullable`1<class Entry> Optional
  .field public [System.Runtime]System.ValueTuple`2<int64,class Cell> Pair
  .field public class Row Row
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Owner::.ctor

} // end of class Owner

.class private auto ansi beforefieldinit Slow
       extends [System.Runtime]System.Object
{
  .field public class Cell Field
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  call       void [System.Runtime]System.GC::Collect()
    IL_000b:  call       void [System.Runtime]System.GC::Collect()
    IL_0010:  ldarg.0
    IL_0011:  call       class Cell Program::NewCell()
    IL_0016:  stfld      class Cell Slow::Field
    IL_001b:  ret
  } // end of method Slow::.ctor

} // end of class Slow

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_0'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_1'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_2'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_3'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_4'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_5'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_6'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_7'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_8'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_9'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_10'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_11'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_12'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_13'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_14'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_15'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_16'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_17'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_18'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_19'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_20'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_21'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_22'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_23'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_24'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_25'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_26'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_27'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_28'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_29'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_30'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_31'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_32'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_33'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_34'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_35'
    .field public static [System.Runtime]System.Action`2<class Owner,class Cell> '<>9__11_36'
    .field public static [System.Runtime]System.Func`2<class Owner,object> '<>9__11_37'
    .field public static [System.Runtime]System.Action`2<class IHolds,class Cell> '<>9__11_38'
    .field public static [System.Runtime]System.Func`2<class IHolds,object> '<>9__11_39'
    .field public static [System.Runtime]System.Action`2<object,class Cell> '<>9__11_40'
    .field public static [System.Runtime]System.Func`2<object,object> '<>9__11_41'
    .field public static [System.Runtime]System.Action`2<class Slow[],class Cell> '<>9__11_42'
    .field public static [System.Runtime]System.Func`2<class Slow[],object> '<>9__11_43'
    .field public static [System.Runtime]System.Action`2<int32,class Cell> '<>9__11_44'
    .field public static [System.Runtime]System.Func`2<int32,object> '<>9__11_45'
    .field public static [System.Runtime]System.Action`2<int32,class Cell> '<>9__11_46'
    .field public static [System.Runtime]System.Func`2<int32,object> '<>9__11_47'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__12_0'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__12_1'
    .field public static [System.Runtime]System.Action`2<object[],class Cell> '<>9__12_2'
    .field public static [System.Runtime]System.Func`2<object[],object> '<>9__12_3'
    .field public static [System.Runtime]System.Action`2<class Entry[],class Cell> '<>9__12_4'
    .field public static [System.Runtime]System.Func`2<class Entry[],object> '<>9__12_5'
    .field public static [System.Runtime]System.Action`2<class Entry[],class Cell> '<>9__12_6'
    .field public static [System.Runtime]System.Func`2<class Entry[],object> '<>9__12_7'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__12_8'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__12_9'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__12_10'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__12_11'
    .field public static [System.Runtime]System.Action`2<class Entry[],class Cell> '<>9__12_12'
    .field public static [System.Runtime]System.Func`2<class Entry[],object> '<>9__12_13'
    .field public static [System.Runtime]System.Action`2<class Cell[0...,0...],class Cell> '<>9__13_0'
    .field public static [System.Runtime]System.Func`2<class Cell[0...,0...],object> '<>9__13_1'
    .field public static [System.Runtime]System.Action`2<class Entry[0...,0...,0...],class Cell> '<>9__13_2'
    .field public static [System.Runtime]System.Func`2<class Entry[0...,0...,0...],object> '<>9__13_3'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__13_4'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__13_5'
    .field public static [System.Runtime]System.Action`2<class Entry[],class Cell> '<>9__13_6'
    .field public static [System.Runtime]System.Func`2<class Entry[],object> '<>9__13_7'
    .field public static [System.Runtime]System.Action`2<[System.Runtime]System.Nullable`1<class Entry>[],class Cell> '<>9__13_8'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.Nullable`1<class Entry>[],object> '<>9__13_9'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__13_10'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__13_11'
    .field public static [System.Runtime]System.Action`2<object[],class Cell> '<>9__13_12'
    .field public static [System.Runtime]System.Func`2<object[],object> '<>9__13_13'
    .field public static [System.Runtime]System.Action`2<class Entry[],class Cell> '<>9__13_14'
    .field public static [System.Runtime]System.Func`2<class Entry[],object> '<>9__13_15'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__13_16'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__13_17'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__13_18'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__13_19'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__13_20'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__13_21'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__13_22'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__13_23'
    .field public static [System.Runtime]System.Action`2<object[],class Cell> '<>9__13_24'
    .field public static [System.Runtime]System.Func`2<object[],object> '<>9__13_25'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__13_26'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__13_27'
    .field public static [System.Runtime]System.Comparison`1<class Cell> '<>9__13_52'
    .field public static [System.Runtime]System.Action`2<class Cell[],class Cell> '<>9__13_28'
    .field public static [System.Runtime]System.Func`2<class Cell[],object> '<>9__13_29'
    .field public static [System.Runtime]System.Action`2<[System.Runtime]System.Collections.Generic.IList`1<class Cell>,class Cell> '<>9__13_30'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.Collections.Generic.IList`1<class Cell>,object> '<>9__13_31'
    .field public static [System.Runtime]System.Action`2<class Cell[][],class Cell> '<>9__13_32'
    .field public static [System.Runtime]System.Func`2<class Cell[][],object> '<>9__13_33'
    .field public static [System.Runtime]System.Action`2<class Cell[][],class Cell> '<>9__13_34'
    .field public static [System.Runtime]System.Func`2<class Cell[][],object> '<>9__13_35'
    .field public static [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.List`1<class Cell>,class Cell> '<>9__13_36'
    .field public static [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.List`1<class Cell>,object> '<>9__13_37'
    .field public static [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>,class Cell> '<>9__13_38'
    .field public static [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>,object> '<>9__13_39'
    .field public static [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.Queue`1<class Entry>,class Cell> '<>9__13_40'
    .field public static [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.Queue`1<class Entry>,object> '<>9__13_41'
    .field public static [System.Runtime]System.Action`2<[System.Runtime]System.Func`1<object>[],class Cell> '<>9__13_42'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<object>[],object> '<>9__13_43'
    .field public static [System.Runtime]System.Func`2<object[],object> '<>9__13_45'
    .field public static [System.Runtime]System.Action`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,class Cell> '<>9__13_46'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,object> '<>9__13_47'
    .field public static [System.Runtime]System.Action`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,class Cell> '<>9__13_48'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,object> '<>9__13_49'
    .field public static [System.Runtime]System.Action`2<[System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>,class Cell> '<>9__13_50'
    .field public static [System.Runtime]System.Func`2<[System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>,object> '<>9__13_51'
    .field public static [System.Runtime]System.Func`1<class Cell[]> '<>9__14_0'
    .field public static [System.Runtime]System.Func`1<class Entry[]> '<>9__14_1'
    .field public static [System.Runtime]System.Func`1<class Cell[]> '<>9__14_2'
    .field public static [System.Runtime]System.Func`1<class Entry[]> '<>9__14_3'
    .field public static [System.Runtime]System.Func`1<class Cell[]> '<>9__14_4'
    .field public static [System.Runtime]System.Func`1<class Entry[]> '<>9__14_5'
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

    .method assembly hidebysig instance void 
            '<Fields>b__11_0'(class Owner o,
                              class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  stfld      class Cell Owner::Field
      IL_0007:  ret
    } // end of method '<>c'::'<Fields>b__11_0'

    .method assembly hidebysig instance object 
            '<Fields>b__11_1'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      class Cell Owner::Field
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_1'

    .method assembly hidebysig instance void 
            '<Fields>b__11_2'(class Owner o,
                              class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  volatile.
      IL_0004:  stfld      class Cell modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Owner::Shared
      IL_0009:  ret
    } // end of method '<>c'::'<Fields>b__11_2'

    .method assembly hidebysig instance object 
            '<Fields>b__11_3'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  volatile.
      IL_0003:  ldfld      class Cell modreq([System.Runtime]System.Runtime.CompilerServices.IsVolatile) Owner::Shared
      IL_0008:  ret
    } // end of method '<>c'::'<Fields>b__11_3'

    .method assembly hidebysig instance void 
            '<Fields>b__11_4'(class Owner o,
                              class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Entry Owner::Embedded
      IL_0006:  ldarg.2
      IL_0007:  stfld      class Cell Entry::Item
      IL_000c:  ret
    } // end of method '<>c'::'<Fields>b__11_4'

    .method assembly hidebysig instance object 
            '<Fields>b__11_5'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Entry Owner::Embedded
      IL_0006:  ldfld      class Cell Entry::Item
      IL_000b:  ret
    } // end of method '<>c'::'<Fields>b__11_5'

    .method assembly hidebysig instance void 
            '<Fields>b__11_6'(class Owner o,
                              class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  newobj     instance void Entry::.ctor(class Cell)
      IL_0007:  stfld      class Entry Owner::Embedded
      IL_000c:  ret
    } // end of method '<>c'::'<Fields>b__11_6'

    .method assembly hidebysig instance object 
            '<Fields>b__11_7'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Entry Owner::Embedded
      IL_0006:  ldfld      class Cell Entry::Item
      IL_000b:  ret
    } // end of method '<>c'::'<Fields>b__11_7'

    .method assembly hidebysig instance void 
            '<Fields>b__11_8'(class Owner o,
                              class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Entry Owner::Embedded
      IL_0006:  ldarg.2
      IL_0007:  call       instance void Entry::Put(class Cell)
      IL_000c:  ret
    } // end of method '<>c'::'<Fields>b__11_8'

    .method assembly hidebysig instance object 
            '<Fields>b__11_9'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Entry Owner::Embedded
      IL_0006:  ldfld      class Cell Entry::Item
      IL_000b:  ret
    } // end of method '<>c'::'<Fields>b__11_9'

    .method assembly hidebysig instance void 
            '<Fields>b__11_10'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  newobj     instance void Entry::.ctor(class Cell)
      IL_0007:  newobj     instance void [System.Runtime]System.Nullable`1<class Entry>::.ctor(!0)
      IL_000c:  stfld      [System.Runtime]System.Nullable`1<class Entry> Owner::Optional
      IL_0011:  ret
    } // end of method '<>c'::'<Fields>b__11_10'

    .method assembly hidebysig instance object 
            '<Fields>b__11_11'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     [System.Runtime]System.Nullable`1<class Entry> Owner::Optional
      IL_0006:  call       instance !0 [System.Runtime]System.Nullable`1<class Entry>::get_Value()
      IL_000b:  ldfld      class Cell Entry::Item
      IL_0010:  ret
    } // end of method '<>c'::'<Fields>b__11_11'

    .method assembly hidebysig instance void 
            '<Fields>b__11_12'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  newobj     instance void Entry::.ctor(class Cell)
      IL_0007:  box        Entry
      IL_000c:  unbox.any  [System.Runtime]System.Nullable`1<class Entry>
      IL_0011:  stfld      [System.Runtime]System.Nullable`1<class Entry> Owner::Optional
      IL_0016:  ret
    } // end of method '<>c'::'<Fields>b__11_12'

    .method assembly hidebysig instance object 
            '<Fields>b__11_13'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     [System.Runtime]System.Nullable`1<class Entry> Owner::Optional
      IL_0006:  call       instance !0 [System.Runtime]System.Nullable`1<class Entry>::get_Value()
      IL_000b:  ldfld      class Cell Entry::Item
      IL_0010:  ret
    } // end of method '<>c'::'<Fields>b__11_13'

    .method assembly hidebysig instance void 
            '<Fields>b__11_14'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  conv.i8
      IL_0003:  ldarg.2
      IL_0004:  newobj     instance void [System.Runtime]System.ValueTuple`2<int64,class Cell>::.ctor(!0,
                                                                                                      !1)
      IL_0009:  stfld      [System.Runtime]System.ValueTuple`2<int64,class Cell> Owner::Pair
      IL_000e:  ret
    } // end of method '<>c'::'<Fields>b__11_14'

    .method assembly hidebysig instance object 
            '<Fields>b__11_15'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     [System.Runtime]System.ValueTuple`2<int64,class Cell> Owner::Pair
      IL_0006:  ldfld      !1 [System.Runtime]System.ValueTuple`2<int64,class Cell>::Item2
      IL_000b:  ret
    } // end of method '<>c'::'<Fields>b__11_15'

    .method assembly hidebysig instance void 
            '<Fields>b__11_16'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Row Owner::Row
      IL_0006:  ldc.i4.s   77
      IL_0008:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Row,class Cell>(!!0&,
                                                                                                              int32)
      IL_000d:  ldarg.2
      IL_000e:  stind.ref
      IL_000f:  ret
    } // end of method '<>c'::'<Fields>b__11_16'

    .method assembly hidebysig instance object 
            '<Fields>b__11_17'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Row Owner::Row
      IL_0006:  ldc.i4.s   77
      IL_0008:  call       !!1& '<PrivateImplementationDetails>'::InlineArrayElementRef<class Row,class Cell>(!!0&,
                                                                                                              int32)
      IL_000d:  ldind.ref
      IL_000e:  ret
    } // end of method '<>c'::'<Fields>b__11_17'

    .method assembly hidebysig instance void 
            '<Fields>b__11_18'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Cell Owner::Field
      IL_0006:  ldarg.2
      IL_0007:  call       void Program::Assign<class Cell>(!!0&,
                                                            !!0)
      IL_000c:  ret
    } // end of method '<>c'::'<Fields>b__11_18'

    .method assembly hidebysig instance object 
            '<Fields>b__11_19'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      class Cell Owner::Field
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_19'

    .method assembly hidebysig instance void 
            '<Fields>b__11_20'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Entry Owner::Embedded
      IL_0006:  ldarg.2
      IL_0007:  newobj     instance void Entry::.ctor(class Cell)
      IL_000c:  call       void Program::Assign<class Entry>(!!0&,
                                                             !!0)
      IL_0011:  ret
    } // end of method '<>c'::'<Fields>b__11_20'

    .method assembly hidebysig instance object 
            '<Fields>b__11_21'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Entry Owner::Embedded
      IL_0006:  ldfld      class Cell Entry::Item
      IL_000b:  ret
    } // end of method '<>c'::'<Fields>b__11_21'

    .method assembly hidebysig instance void 
            '<Fields>b__11_22'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Cell Owner::Field
      IL_0006:  mkrefany   Cell
      IL_000b:  refanyval  Cell
      IL_0010:  ldarg.2
      IL_0011:  stind.ref
      IL_0012:  ret
    } // end of method '<>c'::'<Fields>b__11_22'

    .method assembly hidebysig instance object 
            '<Fields>b__11_23'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      class Cell Owner::Field
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_23'

    .method assembly hidebysig instance void 
            '<Fields>b__11_24'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  2
      .locals init (class Cell& pinned V_0)
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Cell Owner::Field
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  conv.u
      IL_0009:  ldarg.2
      IL_000a:  stind.ref
      IL_000b:  ldc.i4.0
      IL_000c:  conv.u
      IL_000d:  stloc.0
      IL_000e:  ret
    } // end of method '<>c'::'<Fields>b__11_24'

    .method assembly hidebysig instance object 
            '<Fields>b__11_25'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      class Cell Owner::Field
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_25'

    .method assembly hidebysig instance void 
            '<Fields>b__11_26'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  2
      .locals init (class Entry& pinned V_0)
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Entry Owner::Embedded
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  conv.u
      IL_0009:  ldarg.2
      IL_000a:  newobj     instance void Entry::.ctor(class Cell)
      IL_000f:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::Write<class Entry>(void*,
                                                                                                           !!0)
      IL_0014:  ldc.i4.0
      IL_0015:  conv.u
      IL_0016:  stloc.0
      IL_0017:  ret
    } // end of method '<>c'::'<Fields>b__11_26'

    .method assembly hidebysig instance object 
            '<Fields>b__11_27'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Entry Owner::Embedded
      IL_0006:  ldfld      class Cell Entry::Item
      IL_000b:  ret
    } // end of method '<>c'::'<Fields>b__11_27'

    .method assembly hidebysig instance void 
            '<Fields>b__11_28'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Cell Owner::Field
      IL_0006:  ldarga.s   c
      IL_0008:  conv.u
      IL_0009:  call       void [System.Runtime]System.Runtime.CompilerServices.Unsafe::Copy<class Cell>(!!0&,
                                                                                                         void*)
      IL_000e:  ret
    } // end of method '<>c'::'<Fields>b__11_28'

    .method assembly hidebysig instance object 
            '<Fields>b__11_29'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      class Cell Owner::Field
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_29'

    .method assembly hidebysig instance void 
            '<Fields>b__11_30'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Cell Owner::Field
      IL_0006:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Cell,object>(!!0&)
      IL_000b:  ldarg.2
      IL_000c:  stind.ref
      IL_000d:  ret
    } // end of method '<>c'::'<Fields>b__11_30'

    .method assembly hidebysig instance object 
            '<Fields>b__11_31'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      class Cell Owner::Field
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_31'

    .method assembly hidebysig instance void 
            '<Fields>b__11_32'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Cell Owner::Field
      IL_0006:  ldarg.2
      IL_0007:  call       void [System.Threading]System.Threading.Volatile::Write<class Cell>(!!0&,
                                                                                               !!0)
      IL_000c:  ret
    } // end of method '<>c'::'<Fields>b__11_32'

    .method assembly hidebysig instance object 
            '<Fields>b__11_33'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      class Cell Owner::Field
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_33'

    .method assembly hidebysig instance void 
            '<Fields>b__11_34'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Cell Owner::Field
      IL_0006:  ldarg.2
      IL_0007:  call       !!0 [System.Threading]System.Threading.Interlocked::Exchange<class Cell>(!!0&,
                                                                                                    !!0)
      IL_000c:  pop
      IL_000d:  ret
    } // end of method '<>c'::'<Fields>b__11_34'

    .method assembly hidebysig instance object 
            '<Fields>b__11_35'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      class Cell Owner::Field
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_35'

    .method assembly hidebysig instance void 
            '<Fields>b__11_36'(class Owner o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Cell Owner::Field
      IL_0006:  ldarg.2
      IL_0007:  ldnull
      IL_0008:  call       !!0 [System.Threading]System.Threading.Interlocked::CompareExchange<class Cell>(!!0&,
                                                                                                           !!0,
                                                                                                           !!0)
      IL_000d:  pop
      IL_000e:  ret
    } // end of method '<>c'::'<Fields>b__11_36'

    .method assembly hidebysig instance object 
            '<Fields>b__11_37'(class Owner o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      class Cell Owner::Field
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_37'

    .method assembly hidebysig instance void 
            '<Fields>b__11_38'(class IHolds o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  callvirt   instance void IHolds::Put(class Cell)
      IL_0007:  ret
    } // end of method '<>c'::'<Fields>b__11_38'

    .method assembly hidebysig instance object 
            '<Fields>b__11_39'(class IHolds o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  unbox      Entry
      IL_0006:  ldfld      class Cell Entry::Item
      IL_000b:  ret
    } // end of method '<>c'::'<Fields>b__11_39'

    .method assembly hidebysig instance void 
            '<Fields>b__11_40'(object o,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       !!0& [System.Runtime]System.Runtime.CompilerServices.Unsafe::Unbox<class Entry>(object)
      IL_0006:  ldarg.2
      IL_0007:  newobj     instance void Entry::.ctor(class Cell)
      IL_000c:  stobj      Entry
      IL_0011:  ret
    } // end of method '<>c'::'<Fields>b__11_40'

    .method assembly hidebysig instance object 
            '<Fields>b__11_41'(object o) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  unbox      Entry
      IL_0006:  ldfld      class Cell Entry::Item
      IL_000b:  ret
    } // end of method '<>c'::'<Fields>b__11_41'

    .method assembly hidebysig instance void 
            '<Fields>b__11_42'(class Slow[] a,
                               class Cell _) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  newobj     instance void Slow::.ctor()
      IL_0007:  stelem.ref
      IL_0008:  ret
    } // end of method '<>c'::'<Fields>b__11_42'

    .method assembly hidebysig instance object 
            '<Fields>b__11_43'(class Slow[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  ldelem.ref
      IL_0003:  ldfld      class Cell Slow::Field
      IL_0008:  ret
    } // end of method '<>c'::'<Fields>b__11_43'

    .method assembly hidebysig instance void 
            '<Fields>b__11_44'(int32 _,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.2
      IL_0001:  stsfld     class Cell Program::global
      IL_0006:  ret
    } // end of method '<>c'::'<Fields>b__11_44'

    .method assembly hidebysig instance object 
            '<Fields>b__11_45'(int32 _) cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     class Cell Program::global
      IL_0005:  ret
    } // end of method '<>c'::'<Fields>b__11_45'

    .method assembly hidebysig instance void 
            '<Fields>b__11_46'(int32 _,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.2
      IL_0001:  newobj     instance void Entry::.ctor(class Cell)
      IL_0006:  stsfld     class Entry Program::globalEntry
      IL_000b:  ret
    } // end of method '<>c'::'<Fields>b__11_46'

    .method assembly hidebysig instance object 
            '<Fields>b__11_47'(int32 _) cil managed
    {
      .maxstack  8
      IL_0000:  ldsflda    class Entry Program::globalEntry
      IL_0005:  ldfld      class Cell Entry::Item
      IL_000a:  ret
    } // end of method '<>c'::'<Fields>b__11_47'

    .method assembly hidebysig instance void 
            '<Elements>b__12_0'(class Cell[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  dup
      IL_0002:  ldlen
      IL_0003:  conv.i4
      IL_0004:  ldc.i4.1
      IL_0005:  sub
      IL_0006:  ldarg.2
      IL_0007:  stelem.ref
      IL_0008:  ret
    } // end of method '<>c'::'<Elements>b__12_0'

    .method assembly hidebysig instance object 
            '<Elements>b__12_1'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  dup
      IL_0002:  ldlen
      IL_0003:  conv.i4
      IL_0004:  ldc.i4.1
      IL_0005:  sub
      IL_0006:  ldelem.ref
      IL_0007:  ret
    } // end of method '<>c'::'<Elements>b__12_1'

    .method assembly hidebysig instance void 
            '<Elements>b__12_2'(object[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   40
      IL_0003:  ldarg.2
      IL_0004:  stelem.ref
      IL_0005:  ret
    } // end of method '<>c'::'<Elements>b__12_2'

    .method assembly hidebysig instance object 
            '<Elements>b__12_3'(object[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   40
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Elements>b__12_3'

    .method assembly hidebysig instance void 
            '<Elements>b__12_4'(class Entry[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  dup
      IL_0002:  ldlen
      IL_0003:  conv.i4
      IL_0004:  ldc.i4.1
      IL_0005:  sub
      IL_0006:  ldarg.2
      IL_0007:  newobj     instance void Entry::.ctor(class Cell)
      IL_000c:  stelem     Entry
      IL_0011:  ret
    } // end of method '<>c'::'<Elements>b__12_4'

    .method assembly hidebysig instance object 
            '<Elements>b__12_5'(class Entry[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  dup
      IL_0002:  ldlen
      IL_0003:  conv.i4
      IL_0004:  ldc.i4.1
      IL_0005:  sub
      IL_0006:  ldelema    Entry
      IL_000b:  ldfld      class Cell Entry::Item
      IL_0010:  ret
    } // end of method '<>c'::'<Elements>b__12_5'

    .method assembly hidebysig instance void 
            '<Elements>b__12_6'(class Entry[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   40
      IL_0003:  ldelema    Entry
      IL_0008:  ldarg.2
      IL_0009:  stfld      class Cell Entry::Item
      IL_000e:  ret
    } // end of method '<>c'::'<Elements>b__12_6'

    .method assembly hidebysig instance object 
            '<Elements>b__12_7'(class Entry[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   40
      IL_0003:  ldelema    Entry
      IL_0008:  ldfld      class Cell Entry::Item
      IL_000d:  ret
    } // end of method '<>c'::'<Elements>b__12_7'

    .method assembly hidebysig instance void 
            '<Elements>b__12_8'(class Cell[] a,
                                class Cell c) cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<class Cell> V_0)
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   30
      IL_0003:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<class Cell>(!!0[],
                                                                                                                         int32)
      IL_0008:  stloc.0
      IL_0009:  ldloca.s   V_0
      IL_000b:  ldc.i4.s   10
      IL_000d:  call       instance !0& [System.Runtime]System.Span`1<class Cell>::get_Item(int32)
      IL_0012:  ldarg.2
      IL_0013:  stind.ref
      IL_0014:  ret
    } // end of method '<>c'::'<Elements>b__12_8'

    .method assembly hidebysig instance object 
            '<Elements>b__12_9'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   40
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Elements>b__12_9'

    .method assembly hidebysig instance void 
            '<Elements>b__12_10'(class Cell[] a,
                                 class Cell c) cil managed
    {
      .maxstack  4
      .locals init (class Cell[] V_0,
               int32 V_1,
               class Cell[] V_2,
               [System.Runtime]System.ReadOnlySpan`1<class Cell> V_3,
               [System.Runtime]System.Span`1<class Cell> V_4,
               [System.Runtime]System.Span`1<class Cell> V_5)
      IL_0000:  ldc.i4.s   60
      IL_0002:  newarr     Cell
      IL_0007:  stloc.0
      IL_0008:  ldc.i4.0
      IL_0009:  stloc.1
      IL_000a:  ldc.i4.1
      IL_000b:  ldloc.0
      IL_000c:  ldlen
      IL_000d:  conv.i4
      IL_000e:  add
      IL_000f:  newarr     Cell
      IL_0014:  stloc.2
      IL_0015:  ldloca.s   V_3
      IL_0017:  ldloc.0
      IL_0018:  call       instance void [System.Runtime]System.ReadOnlySpan`1<class Cell>::.ctor(!0[])
      IL_001d:  ldloca.s   V_3
      IL_001f:  ldloc.2
      IL_0020:  newobj     instance void [System.Runtime]System.Span`1<class Cell>::.ctor(!0[])
      IL_0025:  stloc.s    V_4
      IL_0027:  ldloca.s   V_4
      IL_0029:  ldloc.1
      IL_002a:  ldloca.s   V_3
      IL_002c:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<class Cell>::get_Length()
      IL_0031:  call       instance [System.Runtime]System.Span`1<!0> [System.Runtime]System.Span`1<class Cell>::Slice(int32,
                                                                                                                       int32)
      IL_0036:  call       instance void [System.Runtime]System.ReadOnlySpan`1<class Cell>::CopyTo([System.Runtime]System.Span`1<!0>)
      IL_003b:  ldloc.1
      IL_003c:  ldloca.s   V_3
      IL_003e:  call       instance int32 [System.Runtime]System.ReadOnlySpan`1<class Cell>::get_Length()
      IL_0043:  add
      IL_0044:  stloc.1
      IL_0045:  ldloc.2
      IL_0046:  ldloc.1
      IL_0047:  ldarg.2
      IL_0048:  stelem.ref
      IL_0049:  ldloc.2
      IL_004a:  newobj     instance void [System.Runtime]System.Span`1<class Cell>::.ctor(!0[])
      IL_004f:  stloc.s    V_5
      IL_0051:  ldloca.s   V_5
      IL_0053:  call       instance !0[] [System.Runtime]System.Span`1<class Cell>::ToArray()
      IL_0058:  ldarg.1
      IL_0059:  ldc.i4.s   61
      IL_005b:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   [System.Runtime]System.Array,
                                                                   int32)
      IL_0060:  ret
    } // end of method '<>c'::'<Elements>b__12_10'

    .method assembly hidebysig instance object 
            '<Elements>b__12_11'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   60
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Elements>b__12_11'

    .method assembly hidebysig instance void 
            '<Elements>b__12_12'(class Entry[] a,
                                 class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  newobj     instance void Entry::.ctor(class Cell)
      IL_0007:  call       void [System.Runtime]System.Array::Fill<class Entry>(!!0[],
                                                                                !!0)
      IL_000c:  ret
    } // end of method '<>c'::'<Elements>b__12_12'

    .method assembly hidebysig instance object 
            '<Elements>b__12_13'(class Entry[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  dup
      IL_0002:  ldlen
      IL_0003:  conv.i4
      IL_0004:  ldc.i4.1
      IL_0005:  sub
      IL_0006:  ldelema    Entry
      IL_000b:  ldfld      class Cell Entry::Item
      IL_0010:  ret
    } // end of method '<>c'::'<Elements>b__12_13'

    .method assembly hidebysig instance void 
            '<Library>b__13_0'(class Cell[0...,0...] a,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.8
      IL_0002:  ldc.i4.8
      IL_0003:  ldarg.2
      IL_0004:  call       instance void class Cell[0...,0...]::Set(int32,
                                                                    int32,
                                                                    class Cell)
      IL_0009:  ret
    } // end of method '<>c'::'<Library>b__13_0'

    .method assembly hidebysig instance object 
            '<Library>b__13_1'(class Cell[0...,0...] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.8
      IL_0002:  ldc.i4.8
      IL_0003:  call       instance class Cell class Cell[0...,0...]::Get(int32,
                                                                          int32)
      IL_0008:  ret
    } // end of method '<>c'::'<Library>b__13_1'

    .method assembly hidebysig instance void 
            '<Library>b__13_2'(class Entry[0...,0...,0...] a,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.3
      IL_0002:  ldc.i4.2
      IL_0003:  ldc.i4.1
      IL_0004:  ldarg.2
      IL_0005:  newobj     instance void Entry::.ctor(class Cell)
      IL_000a:  call       instance void class Entry[0...,0...,0...]::Set(int32,
                                                                          int32,
                                                                          int32,
                                                                          class Entry)
      IL_000f:  ret
    } // end of method '<>c'::'<Library>b__13_2'

    .method assembly hidebysig instance object 
            '<Library>b__13_3'(class Entry[0...,0...,0...] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.3
      IL_0002:  ldc.i4.2
      IL_0003:  ldc.i4.1
      IL_0004:  call       instance class Entry& class Entry[0...,0...,0...]::Address(int32,
                                                                                      int32,
                                                                                      int32)
      IL_0009:  ldfld      class Cell Entry::Item
      IL_000e:  ret
    } // end of method '<>c'::'<Library>b__13_3'

    .method assembly hidebysig instance void 
            '<Library>b__13_4'(class Cell[] a,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  ldc.i4.s   98
      IL_0004:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                                int32)
      IL_0009:  ret
    } // end of method '<>c'::'<Library>b__13_4'

    .method assembly hidebysig instance object 
            '<Library>b__13_5'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Library>b__13_5'

    .method assembly hidebysig instance void 
            '<Library>b__13_6'(class Entry[] a,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  newobj     instance void Entry::.ctor(class Cell)
      IL_0007:  box        Entry
      IL_000c:  ldc.i4.s   98
      IL_000e:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                                int32)
      IL_0013:  ret
    } // end of method '<>c'::'<Library>b__13_6'

    .method assembly hidebysig instance object 
            '<Library>b__13_7'(class Entry[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelema    Entry
      IL_0008:  ldfld      class Cell Entry::Item
      IL_000d:  ret
    } // end of method '<>c'::'<Library>b__13_7'

    .method assembly hidebysig instance void 
            '<Library>b__13_8'([System.Runtime]System.Nullable`1<class Entry>[] a,
                               class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  newobj     instance void Entry::.ctor(class Cell)
      IL_0007:  box        Entry
      IL_000c:  ldc.i4.s   98
      IL_000e:  callvirt   instance void [System.Runtime]System.Array::SetValue(object,
                                                                                int32)
      IL_0013:  ret
    } // end of method '<>c'::'<Library>b__13_8'

    .method assembly hidebysig instance object 
            '<Library>b__13_9'([System.Runtime]System.Nullable`1<class Entry>[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelema    [System.Runtime]System.Nullable`1<class Entry>
      IL_0008:  call       instance !0 [System.Runtime]System.Nullable`1<class Entry>::get_Value()
      IL_000d:  ldfld      class Cell Entry::Item
      IL_0012:  ret
    } // end of method '<>c'::'<Library>b__13_9'

    .method assembly hidebysig instance void 
            '<Library>b__13_10'(class Cell[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldarg.2
      IL_0009:  stelem.ref
      IL_000a:  ldc.i4.0
      IL_000b:  ldarg.1
      IL_000c:  ldc.i4.s   98
      IL_000e:  ldc.i4.1
      IL_000f:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   int32,
                                                                   [System.Runtime]System.Array,
                                                                   int32,
                                                                   int32)
      IL_0014:  ret
    } // end of method '<>c'::'<Library>b__13_10'

    .method assembly hidebysig instance object 
            '<Library>b__13_11'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Library>b__13_11'

    .method assembly hidebysig instance void 
            '<Library>b__13_12'(object[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     Entry
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldarg.2
      IL_0009:  newobj     instance void Entry::.ctor(class Cell)
      IL_000e:  stelem     Entry
      IL_0013:  ldc.i4.0
      IL_0014:  ldarg.1
      IL_0015:  ldc.i4.s   98
      IL_0017:  ldc.i4.1
      IL_0018:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   int32,
                                                                   [System.Runtime]System.Array,
                                                                   int32,
                                                                   int32)
      IL_001d:  ret
    } // end of method '<>c'::'<Library>b__13_12'

    .method assembly hidebysig instance object 
            '<Library>b__13_13'(object[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelem.ref
      IL_0004:  unbox      Entry
      IL_0009:  ldfld      class Cell Entry::Item
      IL_000e:  ret
    } // end of method '<>c'::'<Library>b__13_13'

    .method assembly hidebysig instance void 
            '<Library>b__13_14'(class Entry[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     [System.Runtime]System.Object
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldarg.2
      IL_0009:  newobj     instance void Entry::.ctor(class Cell)
      IL_000e:  box        Entry
      IL_0013:  stelem.ref
      IL_0014:  ldc.i4.0
      IL_0015:  ldarg.1
      IL_0016:  ldc.i4.s   98
      IL_0018:  ldc.i4.1
      IL_0019:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   int32,
                                                                   [System.Runtime]System.Array,
                                                                   int32,
                                                                   int32)
      IL_001e:  ret
    } // end of method '<>c'::'<Library>b__13_14'

    .method assembly hidebysig instance object 
            '<Library>b__13_15'(class Entry[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelema    Entry
      IL_0008:  ldfld      class Cell Entry::Item
      IL_000d:  ret
    } // end of method '<>c'::'<Library>b__13_15'

    .method assembly hidebysig instance void 
            '<Library>b__13_16'(class Cell[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  ldarg.2
      IL_0003:  stelem.ref
      IL_0004:  ldarg.1
      IL_0005:  ldc.i4.0
      IL_0006:  ldarg.1
      IL_0007:  ldc.i4.s   50
      IL_0009:  ldc.i4.s   49
      IL_000b:  call       void [System.Runtime]System.Array::Copy([System.Runtime]System.Array,
                                                                   int32,
                                                                   [System.Runtime]System.Array,
                                                                   int32,
                                                                   int32)
      IL_0010:  ret
    } // end of method '<>c'::'<Library>b__13_16'

    .method assembly hidebysig instance object 
            '<Library>b__13_17'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   51
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Library>b__13_17'

    .method assembly hidebysig instance void 
            '<Library>b__13_18'(class Cell[] a,
                                class Cell c) cil managed
    {
      .maxstack  3
      .locals init ([System.Runtime]System.Span`1<class Cell> V_0)
      IL_0000:  ldarga.s   c
      IL_0002:  newobj     instance void [System.Runtime]System.Span`1<class Cell>::.ctor(!0&)
      IL_0007:  stloc.0
      IL_0008:  ldloca.s   V_0
      IL_000a:  ldarg.1
      IL_000b:  ldc.i4.s   98
      IL_000d:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<class Cell>(!!0[],
                                                                                                                         int32)
      IL_0012:  call       instance void [System.Runtime]System.Span`1<class Cell>::CopyTo([System.Runtime]System.Span`1<!0>)
      IL_0017:  ret
    } // end of method '<>c'::'<Library>b__13_18'

    .method assembly hidebysig instance object 
            '<Library>b__13_19'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Library>b__13_19'

    .method assembly hidebysig instance void 
            '<Library>b__13_20'(class Cell[] a,
                                class Cell c) cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<class Cell> V_0)
      IL_0000:  ldarg.1
      IL_0001:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<class Cell>(!!0[])
      IL_0006:  stloc.0
      IL_0007:  ldloca.s   V_0
      IL_0009:  ldarg.2
      IL_000a:  call       instance void [System.Runtime]System.Span`1<class Cell>::Fill(!0)
      IL_000f:  ret
    } // end of method '<>c'::'<Library>b__13_20'

    .method assembly hidebysig instance object 
            '<Library>b__13_21'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Library>b__13_21'

    .method assembly hidebysig instance void 
            '<Library>b__13_22'(class Cell[] a,
                                class Cell c) cil managed
    {
      .maxstack  4
      .locals init ([System.Runtime]System.Memory`1<class Cell> V_0)
      IL_0000:  ldc.i4.1
      IL_0001:  newarr     Cell
      IL_0006:  dup
      IL_0007:  ldc.i4.0
      IL_0008:  ldarg.2
      IL_0009:  stelem.ref
      IL_000a:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<class Cell>(!!0[])
      IL_000f:  stloc.0
      IL_0010:  ldloca.s   V_0
      IL_0012:  ldarg.1
      IL_0013:  ldc.i4.s   98
      IL_0015:  call       [System.Runtime]System.Memory`1<!!0> [System.Memory]System.MemoryExtensions::AsMemory<class Cell>(!!0[],
                                                                                                                             int32)
      IL_001a:  call       instance void [System.Runtime]System.Memory`1<class Cell>::CopyTo([System.Runtime]System.Memory`1<!0>)
      IL_001f:  ret
    } // end of method '<>c'::'<Library>b__13_22'

    .method assembly hidebysig instance object 
            '<Library>b__13_23'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Library>b__13_23'

    .method assembly hidebysig instance void 
            '<Library>b__13_24'(object[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  call       [System.Runtime]System.Span`1<!!0> [System.Memory]System.MemoryExtensions::AsSpan<object>(!!0[])
      IL_0006:  ldnull
      IL_0007:  ldarg.2
      IL_0008:  ldnull
      IL_0009:  call       void [System.Memory]System.MemoryExtensions::Replace<object>([System.Runtime]System.Span`1<!!0>,
                                                                                        !!0,
                                                                                        !!0,
                                                                                        [System.Runtime]System.Collections.Generic.IEqualityComparer`1<!!0>)
      IL_000e:  ret
    } // end of method '<>c'::'<Library>b__13_24'

    .method assembly hidebysig instance object 
            '<Library>b__13_25'(object[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Library>b__13_25'

    .method assembly hidebysig instance void 
            '<Library>b__13_26'(class Cell[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  ldarg.2
      IL_0003:  stelem.ref
      IL_0004:  ldarg.1
      IL_0005:  call       void [System.Runtime]System.Array::Reverse<class Cell>(!!0[])
      IL_000a:  ret
    } // end of method '<>c'::'<Library>b__13_26'

    .method assembly hidebysig instance object 
            '<Library>b__13_27'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Library>b__13_27'

    .method assembly hidebysig instance void 
            '<Library>b__13_28'(class Cell[] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  ldarg.2
      IL_0003:  stelem.ref
      IL_0004:  ldarg.1
      IL_0005:  ldsfld     [System.Runtime]System.Comparison`1<class Cell> Program/'<>c'::'<>9__13_52'
      IL_000a:  dup
      IL_000b:  brtrue.s   IL_0024

      IL_000d:  pop
      IL_000e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_0013:  ldftn      instance int32 Program/'<>c'::'<Library>b__13_52'(class Cell,
                                                                             class Cell)
      IL_0019:  newobj     instance void [System.Runtime]System.Comparison`1<class Cell>::.ctor(object,
                                                                                                native int)
      IL_001e:  dup
      IL_001f:  stsfld     [System.Runtime]System.Comparison`1<class Cell> Program/'<>c'::'<>9__13_52'
      IL_0024:  call       void [System.Runtime]System.Array::Sort<class Cell>(!!0[],
                                                                               [System.Runtime]System.Comparison`1<!!0>)
      IL_0029:  ret
    } // end of method '<>c'::'<Library>b__13_28'

    .method assembly hidebysig instance int32 
            '<Library>b__13_52'(class Cell x,
                                class Cell y) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  brtrue.s   IL_0006

      IL_0003:  ldc.i4.0
      IL_0004:  br.s       IL_000c

      IL_0006:  ldarg.1
      IL_0007:  ldfld      int32 Cell::Value
      IL_000c:  ldarg.2
      IL_000d:  brtrue.s   IL_0012

      IL_000f:  ldc.i4.0
      IL_0010:  br.s       IL_0018

      IL_0012:  ldarg.2
      IL_0013:  ldfld      int32 Cell::Value
      IL_0018:  sub
      IL_0019:  ret
    } // end of method '<>c'::'<Library>b__13_52'

    .method assembly hidebysig instance object 
            '<Library>b__13_29'(class Cell[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldelem.ref
      IL_0004:  ret
    } // end of method '<>c'::'<Library>b__13_29'

    .method assembly hidebysig instance void 
            '<Library>b__13_30'([System.Runtime]System.Collections.Generic.IList`1<class Cell> a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  ldarg.2
      IL_0004:  callvirt   instance void [System.Runtime]System.Collections.Generic.IList`1<class Cell>::set_Item(int32,
                                                                                                                  !0)
      IL_0009:  ret
    } // end of method '<>c'::'<Library>b__13_30'

    .method assembly hidebysig instance object 
            '<Library>b__13_31'([System.Runtime]System.Collections.Generic.IList`1<class Cell> a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   98
      IL_0003:  callvirt   instance !0 [System.Runtime]System.Collections.Generic.IList`1<class Cell>::get_Item(int32)
      IL_0008:  ret
    } // end of method '<>c'::'<Library>b__13_31'

    .method assembly hidebysig instance void 
            '<Library>b__13_32'(class Cell[][] a,
                                class Cell c) cil managed
    {
      .maxstack  3
      .locals init (class Cell[] V_0)
      IL_0000:  ldc.i4     0x4e20
      IL_0005:  newarr     Cell
      IL_000a:  stloc.0
      IL_000b:  ldloc.0
      IL_000c:  dup
      IL_000d:  ldlen
      IL_000e:  conv.i4
      IL_000f:  ldc.i4.1
      IL_0010:  sub
      IL_0011:  ldarg.2
      IL_0012:  stelem.ref
      IL_0013:  ldarg.1
      IL_0014:  ldc.i4.0
      IL_0015:  ldloc.0
      IL_0016:  callvirt   instance object [System.Runtime]System.Array::Clone()
      IL_001b:  castclass  class Cell[]
      IL_0020:  stelem.ref
      IL_0021:  ret
    } // end of method '<>c'::'<Library>b__13_32'

    .method assembly hidebysig instance object 
            '<Library>b__13_33'(class Cell[][] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  ldelem.ref
      IL_0003:  dup
      IL_0004:  ldlen
      IL_0005:  conv.i4
      IL_0006:  ldc.i4.1
      IL_0007:  sub
      IL_0008:  ldelem.ref
      IL_0009:  ret
    } // end of method '<>c'::'<Library>b__13_33'

    .method assembly hidebysig instance void 
            '<Library>b__13_34'(class Cell[][] a,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  ldc.i4.1
      IL_0003:  newarr     Cell
      IL_0008:  dup
      IL_0009:  ldc.i4.0
      IL_000a:  ldarg.2
      IL_000b:  stelem.ref
      IL_000c:  stelem.ref
      IL_000d:  ldarg.1
      IL_000e:  ldc.i4.0
      IL_000f:  ldelema    class Cell[]
      IL_0014:  ldc.i4     0x4e20
      IL_0019:  call       void [System.Runtime]System.Array::Resize<class Cell>(!!0[]&,
                                                                                 int32)
      IL_001e:  ret
    } // end of method '<>c'::'<Library>b__13_34'

    .method assembly hidebysig instance object 
            '<Library>b__13_35'(class Cell[][] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  ldelem.ref
      IL_0003:  ldc.i4.0
      IL_0004:  ldelem.ref
      IL_0005:  ret
    } // end of method '<>c'::'<Library>b__13_35'

    .method assembly hidebysig instance void 
            '<Library>b__13_36'([System.Collections]System.Collections.Generic.List`1<class Cell> l,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<class Cell>::Add(!0)
      IL_0007:  ldarg.1
      IL_0008:  ldc.i4.0
      IL_0009:  ldc.i4.s   99
      IL_000b:  newarr     Cell
      IL_0010:  callvirt   instance void [System.Collections]System.Collections.Generic.List`1<class Cell>::InsertRange(int32,
                                                                                                                        [System.Runtime]System.Collections.Generic.IEnumerable`1<!0>)
      IL_0015:  ret
    } // end of method '<>c'::'<Library>b__13_36'

    .method assembly hidebysig instance object 
            '<Library>b__13_37'([System.Collections]System.Collections.Generic.List`1<class Cell> l) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.s   99
      IL_0003:  callvirt   instance !0 [System.Collections]System.Collections.Generic.List`1<class Cell>::get_Item(int32)
      IL_0008:  ret
    } // end of method '<>c'::'<Library>b__13_37'

    .method assembly hidebysig instance void 
            '<Library>b__13_38'([System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell> d,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.5
      IL_0002:  ldarg.2
      IL_0003:  callvirt   instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>::set_Item(!0,
                                                                                                                                 !1)
      IL_0008:  ret
    } // end of method '<>c'::'<Library>b__13_38'

    .method assembly hidebysig instance object 
            '<Library>b__13_39'([System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell> d) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.5
      IL_0002:  callvirt   instance !1 [System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>::get_Item(!0)
      IL_0007:  ret
    } // end of method '<>c'::'<Library>b__13_39'

    .method assembly hidebysig instance void 
            '<Library>b__13_40'([System.Collections]System.Collections.Generic.Queue`1<class Entry> q,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  newobj     instance void Entry::.ctor(class Cell)
      IL_0007:  callvirt   instance void [System.Collections]System.Collections.Generic.Queue`1<class Entry>::Enqueue(!0)
      IL_000c:  ret
    } // end of method '<>c'::'<Library>b__13_40'

    .method assembly hidebysig instance object 
            '<Library>b__13_41'([System.Collections]System.Collections.Generic.Queue`1<class Entry> q) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  callvirt   instance !0 [System.Collections]System.Collections.Generic.Queue`1<class Entry>::Peek()
      IL_0006:  ldfld      class Cell Entry::Item
      IL_000b:  ret
    } // end of method '<>c'::'<Library>b__13_41'

    .method assembly hidebysig instance void 
            '<Library>b__13_42'([System.Runtime]System.Func`1<object>[] a,
                                class Cell c) cil managed
    {
      .maxstack  4
      .locals init (class Program/'<>c__DisplayClass13_1' V_0)
      IL_0000:  newobj     instance void Program/'<>c__DisplayClass13_1'::.ctor()
      IL_0005:  stloc.0
      IL_0006:  ldloc.0
      IL_0007:  ldarg.2
      IL_0008:  stfld      class Cell Program/'<>c__DisplayClass13_1'::c
      IL_000d:  ldarg.1
      IL_000e:  ldc.i4.0
      IL_000f:  ldloc.0
      IL_0010:  ldftn      instance object Program/'<>c__DisplayClass13_1'::'<Library>b__53'()
      IL_0016:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                      native int)
      IL_001b:  stelem.ref
      IL_001c:  ret
    } // end of method '<>c'::'<Library>b__13_42'

    .method assembly hidebysig instance object 
            '<Library>b__13_43'([System.Runtime]System.Func`1<object>[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.0
      IL_0002:  ldelem.ref
      IL_0003:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_0008:  ret
    } // end of method '<>c'::'<Library>b__13_43'

    .method assembly hidebysig instance object 
            '<Library>b__13_45'(object[] a) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  ldelem.ref
      IL_0003:  ret
    } // end of method '<>c'::'<Library>b__13_45'

    .method assembly hidebysig instance void 
            '<Library>b__13_46'([System.Runtime]System.Runtime.InteropServices.GCHandle h,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarga.s   h
      IL_0002:  ldarg.2
      IL_0003:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
      IL_0008:  ret
    } // end of method '<>c'::'<Library>b__13_46'

    .method assembly hidebysig instance object 
            '<Library>b__13_47'([System.Runtime]System.Runtime.InteropServices.GCHandle h) cil managed
    {
      .maxstack  8
      IL_0000:  ldarga.s   h
      IL_0002:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
      IL_0007:  ret
    } // end of method '<>c'::'<Library>b__13_47'

    .method assembly hidebysig instance void 
            '<Library>b__13_48'([System.Runtime]System.Runtime.InteropServices.GCHandle h,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarga.s   h
      IL_0002:  ldarg.2
      IL_0003:  call       instance void [System.Runtime]System.Runtime.InteropServices.GCHandle::set_Target(object)
      IL_0008:  ret
    } // end of method '<>c'::'<Library>b__13_48'

    .method assembly hidebysig instance object 
            '<Library>b__13_49'([System.Runtime]System.Runtime.InteropServices.GCHandle h) cil managed
    {
      .maxstack  8
      IL_0000:  ldarga.s   h
      IL_0002:  call       instance object [System.Runtime]System.Runtime.InteropServices.GCHandle::get_Target()
      IL_0007:  ret
    } // end of method '<>c'::'<Library>b__13_49'

    .method assembly hidebysig instance void 
            '<Library>b__13_50'([System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object> p,
                                class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      !0 [System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>::Item1
      IL_0006:  ldarg.1
      IL_0007:  ldfld      !1 [System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>::Item2
      IL_000c:  ldarg.2
      IL_000d:  callvirt   instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>::Add(!0,
                                                                                                                                        !1)
      IL_0012:  ret
    } // end of method '<>c'::'<Library>b__13_50'

    .method assembly hidebysig instance object 
            '<Library>b__13_51'([System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object> p) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldfld      !0 [System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>::Item1
      IL_0006:  ldarg.1
      IL_0007:  ldfld      !1 [System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>::Item2
      IL_000c:  callvirt   instance !1 [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>::GetOrCreateValue(!0)
      IL_0011:  ret
    } // end of method '<>c'::'<Library>b__13_51'

    .method assembly hidebysig instance class Cell[] 
            '<Main>b__14_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   99
      IL_0002:  newarr     Cell
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__14_0'

    .method assembly hidebysig instance class Entry[] 
            '<Main>b__14_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   99
      IL_0002:  newarr     Entry
      IL_0007:  ret
    } // end of method '<>c'::'<Main>b__14_1'

    .method assembly hidebysig instance class Cell[] 
            '<Main>b__14_2'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x2af8
      IL_0005:  newarr     Cell
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__14_2'

    .method assembly hidebysig instance class Entry[] 
            '<Main>b__14_3'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4     0x1770
      IL_0005:  newarr     Entry
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__14_3'

    .method assembly hidebysig instance class Cell[] 
            '<Main>b__14_4'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   99
      IL_0002:  ldc.i4.1
      IL_0003:  call       !!0[] [System.Runtime]System.GC::AllocateArray<class Cell>(int32,
                                                                                      bool)
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__14_4'

    .method assembly hidebysig instance class Entry[] 
            '<Main>b__14_5'() cil managed
    {
      .maxstack  8
      IL_0000:  ldc.i4.s   99
      IL_0002:  ldc.i4.1
      IL_0003:  call       !!0[] [System.Runtime]System.GC::AllocateArray<class Entry>(int32,
                                                                                       bool)
      IL_0008:  ret
    } // end of method '<>c'::'<Main>b__14_5'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass11_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 i
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass11_0'::.ctor

    .method assembly hidebysig instance void 
            '<Fields>b__48'(class Owner o,
                            class Cell c) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.2
      IL_0002:  ldarg.0
      IL_0003:  ldfld      int32 Program/'<>c__DisplayClass11_0'::i
      IL_0008:  call       class Row Program::RowWith(class Cell,
                                                      int32)
      IL_000d:  stfld      class Row Owner::Row
      IL_0012:  ret
    } // end of method '<>c__DisplayClass11_0'::'<Fields>b__48'

    .method assembly hidebysig instance object 
            '<Fields>b__49'(class Owner o) cil managed
    {
      .maxstack  2
      .locals init ([System.Runtime]System.Span`1<class Cell> V_0)
      IL_0000:  ldarg.1
      IL_0001:  ldflda     class Row Owner::Row
      IL_0006:  ldc.i4.s   100
      IL_0008:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<class Row,class Cell>(!!0&,
                                                                                                                                        int32)
      IL_000d:  stloc.0
      IL_000e:  ldloca.s   V_0
      IL_0010:  ldarg.0
      IL_0011:  ldfld      int32 Program/'<>c__DisplayClass11_0'::i
      IL_0016:  call       instance !0& [System.Runtime]System.Span`1<class Cell>::get_Item(int32)
      IL_001b:  ldind.ref
      IL_001c:  ret
    } // end of method '<>c__DisplayClass11_0'::'<Fields>b__49'

  } // end of class '<>c__DisplayClass11_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass13_0'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [System.Runtime]System.Reflection.MethodInfo pass
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass13_0'::.ctor

    .method assembly hidebysig instance void 
            '<Library>b__44'(object[] a,
                             class Cell _) cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [System.Runtime]System.Reflection.MethodInfo Program/'<>c__DisplayClass13_0'::pass
      IL_0006:  ldnull
      IL_0007:  ldarg.1
      IL_0008:  callvirt   instance object [System.Runtime]System.Reflection.MethodBase::Invoke(object,
                                                                                                object[])
      IL_000d:  pop
      IL_000e:  ret
    } // end of method '<>c__DisplayClass13_0'::'<Library>b__44'

  } // end of class '<>c__DisplayClass13_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass13_1'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public class Cell c
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass13_1'::.ctor

    .method assembly hidebysig instance object 
            '<Library>b__53'() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      class Cell Program/'<>c__DisplayClass13_1'::c
      IL_0006:  ret
    } // end of method '<>c__DisplayClass13_1'::'<Library>b__53'

  } // end of class '<>c__DisplayClass13_1'

  .field private static object sink
  .field private static [System.Runtime]System.WeakReference weak
  .field private static class Cell global
  .field private static class Entry globalEntry
  .method public hidebysig static class Cell 
          NewCell() cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldc.i4.s   100
    IL_0002:  newarr     [System.Runtime]System.Byte
    IL_0007:  stsfld     object Program::sink
    IL_000c:  newobj     instance void Cell::.ctor()
    IL_0011:  dup
    IL_0012:  ldc.i4.s   42
    IL_0014:  stfld      int32 Cell::Value
    IL_0019:  dup
    IL_001a:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_001f:  ldnull
    IL_0020:  stsfld     object Program::sink
    IL_0025:  stsfld     [System.Runtime]System.WeakReference Program::weak
    IL_002a:  ret
  } // end of method Program::NewCell

  .method private hidebysig static void  Plant<T>(!!T holder,
                                                  [System.Runtime]System.Action`2<!!T,class Cell> store) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  call       class Cell Program::NewCell()
    IL_0007:  callvirt   instance void [System.Runtime]System.Action`2<!!T,class Cell>::Invoke(!0,
                                                                                               !1)
    IL_000c:  ret
  } // end of method Program::Plant

  .method private hidebysig static bool  Holds<T>(!!T holder,
                                                  [System.Runtime]System.Func`2<!!T,object> load) cil managed noinlining
  {
    .maxstack  2
    .locals init (class Cell V_0)
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  callvirt   instance !1 [System.Runtime]System.Func`2<!!T,object>::Invoke(!0)
    IL_0007:  isinst     Cell
    IL_000c:  stloc.0
    IL_000d:  ldloc.0
    IL_000e:  brfalse.s  IL_0028

    IL_0010:  ldloc.0
    IL_0011:  ldfld      int32 Cell::Value
    IL_0016:  ldc.i4.s   42
    IL_0018:  bne.un.s   IL_0028

    IL_001a:  ldloc.0
    IL_001b:  ldsfld     [System.Runtime]System.WeakReference Program::weak
    IL_0020:  callvirt   instance object [System.Runtime]System.WeakReference::get_Target()
    IL_0025:  ceq
    IL_0027:  ret

    IL_0028:  ldc.i4.0
    IL_0029:  ret
  } // end of method Program::Holds

  .method private hidebysig static void  Check<T>(string how,
                                                  !!T holder,
                                                  [System.Runtime]System.Action`2<!!T,class Cell> store,
                                                  [System.Runtime]System.Func`2<!!T,object> load) cil managed
  {
    .maxstack  3
    .locals init (bool V_0,
             int32 V_1)
    IL_0000:  call       void [System.Runtime]System.GC::Collect()
    IL_0005:  call       void [System.Runtime]System.GC::Collect()
    IL_000a:  ldarg.1
    IL_000b:  ldarg.2
    IL_000c:  call       void Program::Plant<!!0>(!!0,
                                                  [System.Runtime]System.Action`2<!!0,class Cell>)
    IL_0011:  ldc.i4.1
    IL_0012:  stloc.0
    IL_0013:  ldc.i4.0
    IL_0014:  stloc.1
    IL_0015:  br.s       IL_002d

    IL_0017:  ldloc.1
    IL_0018:  ldc.i4.2
    IL_0019:  rem
    IL_001a:  call       void [System.Runtime]System.GC::Collect(int32)
    IL_001f:  ldloc.0
    IL_0020:  ldarg.1
    IL_0021:  ldarg.3
    IL_0022:  call       bool Program::Holds<!!0>(!!0,
                                                  [System.Runtime]System.Func`2<!!0,object>)
    IL_0027:  and
    IL_0028:  stloc.0
    IL_0029:  ldloc.1
    IL_002a:  ldc.i4.1
    IL_002b:  add
    IL_002c:  stloc.1
    IL_002d:  ldloc.1
    IL_002e:  ldc.i4.3
    IL_002f:  blt.s      IL_0017

    IL_0031:  ldarg.0
    IL_0032:  ldstr      ": "
    IL_0037:  ldloc.0
    IL_0038:  brtrue.s   IL_0041

    IL_003a:  ldstr      "LOST"
    IL_003f:  br.s       IL_0046

    IL_0041:  ldstr      "kept"
    IL_0046:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_004b:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0050:  ret
  } // end of method Program::Check

  .method private hidebysig static void  Assign<T>(!!T& location,
                                                   !!T 'value') cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stobj      !!T
    IL_0007:  ret
  } // end of method Program::Assign

  .method private hidebysig static class Row 
          RowWith(class Cell cell,
                  int32 index) cil managed noinlining
  {
    .maxstack  2
    .locals init (class Row V_0,
             [System.Runtime]System.Span`1<class Cell> V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    Row
    IL_0008:  ldloca.s   V_0
    IL_000a:  ldc.i4.s   100
    IL_000c:  call       [System.Runtime]System.Span`1<!!1> '<PrivateImplementationDetails>'::InlineArrayAsSpan<class Row,class Cell>(!!0&,
                                                                                                                                      int32)
    IL_0011:  stloc.1
    IL_0012:  ldloca.s   V_1
    IL_0014:  ldarg.1
    IL_0015:  call       instance !0& [System.Runtime]System.Span`1<class Cell>::get_Item(int32)
    IL_001a:  ldarg.0
    IL_001b:  stind.ref
    IL_001c:  ldloc.0
    IL_001d:  ret
  } // end of method Program::RowWith

  .method private hidebysig static void  Pass(class Cell cell,
                                              [out] object& result) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  call       class Cell Program::NewCell()
    IL_0006:  stind.ref
    IL_0007:  ret
  } // end of method Program::Pass

  .method private hidebysig static void  Fields() cil managed
  {
    .maxstack  5
    .locals init (int32[] V_0,
             int32 V_1,
             class Program/'<>c__DisplayClass11_0' V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3,
             class Entry V_4)
    IL_0000:  ldstr      "field"
    IL_0005:  newobj     instance void Owner::.ctor()
    IL_000a:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_0'
    IL_000f:  dup
    IL_0010:  brtrue.s   IL_0029

    IL_0012:  pop
    IL_0013:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0018:  ldftn      instance void Program/'<>c'::'<Fields>b__11_0'(class Owner,
                                                                        class Cell)
    IL_001e:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_0023:  dup
    IL_0024:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_0'
    IL_0029:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_1'
    IL_002e:  dup
    IL_002f:  brtrue.s   IL_0048

    IL_0031:  pop
    IL_0032:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0037:  ldftn      instance object Program/'<>c'::'<Fields>b__11_1'(class Owner)
    IL_003d:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_0042:  dup
    IL_0043:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_1'
    IL_0048:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_004d:  ldstr      "volatile field"
    IL_0052:  newobj     instance void Owner::.ctor()
    IL_0057:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_2'
    IL_005c:  dup
    IL_005d:  brtrue.s   IL_0076

    IL_005f:  pop
    IL_0060:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0065:  ldftn      instance void Program/'<>c'::'<Fields>b__11_2'(class Owner,
                                                                        class Cell)
    IL_006b:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_0070:  dup
    IL_0071:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_2'
    IL_0076:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_3'
    IL_007b:  dup
    IL_007c:  brtrue.s   IL_0095

    IL_007e:  pop
    IL_007f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0084:  ldftn      instance object Program/'<>c'::'<Fields>b__11_3'(class Owner)
    IL_008a:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_008f:  dup
    IL_0090:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_3'
    IL_0095:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_009a:  ldstr      "field of a struct field"
    IL_009f:  newobj     instance void Owner::.ctor()
    IL_00a4:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_4'
    IL_00a9:  dup
    IL_00aa:  brtrue.s   IL_00c3

    IL_00ac:  pop
    IL_00ad:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00b2:  ldftn      instance void Program/'<>c'::'<Fields>b__11_4'(class Owner,
                                                                        class Cell)
    IL_00b8:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_00bd:  dup
    IL_00be:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_4'
    IL_00c3:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_5'
    IL_00c8:  dup
    IL_00c9:  brtrue.s   IL_00e2

    IL_00cb:  pop
    IL_00cc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00d1:  ldftn      instance object Program/'<>c'::'<Fields>b__11_5'(class Owner)
    IL_00d7:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_00dc:  dup
    IL_00dd:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_5'
    IL_00e2:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_00e7:  ldstr      "struct field"
    IL_00ec:  newobj     instance void Owner::.ctor()
    IL_00f1:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_6'
    IL_00f6:  dup
    IL_00f7:  brtrue.s   IL_0110

    IL_00f9:  pop
    IL_00fa:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00ff:  ldftn      instance void Program/'<>c'::'<Fields>b__11_6'(class Owner,
                                                                        class Cell)
    IL_0105:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_010a:  dup
    IL_010b:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_6'
    IL_0110:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_7'
    IL_0115:  dup
    IL_0116:  brtrue.s   IL_012f

    IL_0118:  pop
    IL_0119:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_011e:  ldftn      instance object Program/'<>c'::'<Fields>b__11_7'(class Owner)
    IL_0124:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_0129:  dup
    IL_012a:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_7'
    IL_012f:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_0134:  ldstr      "struct method"
    IL_0139:  newobj     instance void Owner::.ctor()
    IL_013e:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_8'
    IL_0143:  dup
    IL_0144:  brtrue.s   IL_015d

    IL_0146:  pop
    IL_0147:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_014c:  ldftn      instance void Program/'<>c'::'<Fields>b__11_8'(class Owner,
                                                                        class Cell)
    IL_0152:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_0157:  dup
    IL_0158:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_8'
    IL_015d:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_9'
    IL_0162:  dup
    IL_0163:  brtrue.s   IL_017c

    IL_0165:  pop
    IL_0166:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_016b:  ldftn      instance object Program/'<>c'::'<Fields>b__11_9'(class Owner)
    IL_0171:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_0176:  dup
    IL_0177:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_9'
    IL_017c:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_0181:  ldstr      "nullable"
    IL_0186:  newobj     instance void Owner::.ctor()
    IL_018b:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_10'
    IL_0190:  dup
    IL_0191:  brtrue.s   IL_01aa

    IL_0193:  pop
    IL_0194:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0199:  ldftn      instance void Program/'<>c'::'<Fields>b__11_10'(class Owner,
                                                                         class Cell)
    IL_019f:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_01a4:  dup
    IL_01a5:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_10'
    IL_01aa:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_11'
    IL_01af:  dup
    IL_01b0:  brtrue.s   IL_01c9

    IL_01b2:  pop
    IL_01b3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01b8:  ldftn      instance object Program/'<>c'::'<Fields>b__11_11'(class Owner)
    IL_01be:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_01c3:  dup
    IL_01c4:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_11'
    IL_01c9:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_01ce:  ldstr      "unboxed nullable"
    IL_01d3:  newobj     instance void Owner::.ctor()
    IL_01d8:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_12'
    IL_01dd:  dup
    IL_01de:  brtrue.s   IL_01f7

    IL_01e0:  pop
    IL_01e1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01e6:  ldftn      instance void Program/'<>c'::'<Fields>b__11_12'(class Owner,
                                                                         class Cell)
    IL_01ec:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_01f1:  dup
    IL_01f2:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_12'
    IL_01f7:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_13'
    IL_01fc:  dup
    IL_01fd:  brtrue.s   IL_0216

    IL_01ff:  pop
    IL_0200:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0205:  ldftn      instance object Program/'<>c'::'<Fields>b__11_13'(class Owner)
    IL_020b:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_0210:  dup
    IL_0211:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_13'
    IL_0216:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_021b:  ldstr      "tuple"
    IL_0220:  newobj     instance void Owner::.ctor()
    IL_0225:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_14'
    IL_022a:  dup
    IL_022b:  brtrue.s   IL_0244

    IL_022d:  pop
    IL_022e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0233:  ldftn      instance void Program/'<>c'::'<Fields>b__11_14'(class Owner,
                                                                         class Cell)
    IL_0239:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_023e:  dup
    IL_023f:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_14'
    IL_0244:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_15'
    IL_0249:  dup
    IL_024a:  brtrue.s   IL_0263

    IL_024c:  pop
    IL_024d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0252:  ldftn      instance object Program/'<>c'::'<Fields>b__11_15'(class Owner)
    IL_0258:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_025d:  dup
    IL_025e:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_15'
    IL_0263:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_0268:  ldstr      "inline array"
    IL_026d:  newobj     instance void Owner::.ctor()
    IL_0272:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_16'
    IL_0277:  dup
    IL_0278:  brtrue.s   IL_0291

    IL_027a:  pop
    IL_027b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0280:  ldftn      instance void Program/'<>c'::'<Fields>b__11_16'(class Owner,
                                                                         class Cell)
    IL_0286:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_028b:  dup
    IL_028c:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_16'
    IL_0291:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_17'
    IL_0296:  dup
    IL_0297:  brtrue.s   IL_02b0

    IL_0299:  pop
    IL_029a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_029f:  ldftn      instance object Program/'<>c'::'<Fields>b__11_17'(class Owner)
    IL_02a5:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_02aa:  dup
    IL_02ab:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_17'
    IL_02b0:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_02b5:  ldc.i4.5
    IL_02b6:  newarr     [System.Runtime]System.Int32
    IL_02bb:  dup
    IL_02bc:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '<PrivateImplementationDetails>'::D922F280D8F01F78561D8C76508CBC097E68AF6C1F5F52975A04B0E79AED0195
    IL_02c1:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_02c6:  stloc.0
    IL_02c7:  ldc.i4.0
    IL_02c8:  stloc.1
    IL_02c9:  br.s       IL_0336

    IL_02cb:  newobj     instance void Program/'<>c__DisplayClass11_0'::.ctor()
    IL_02d0:  stloc.2
    IL_02d1:  ldloc.2
    IL_02d2:  ldloc.0
    IL_02d3:  ldloc.1
    IL_02d4:  ldelem.i4
    IL_02d5:  stfld      int32 Program/'<>c__DisplayClass11_0'::i
    IL_02da:  ldloca.s   V_3
    IL_02dc:  ldc.i4.s   22
    IL_02de:  ldc.i4.1
    IL_02df:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_02e4:  ldloca.s   V_3
    IL_02e6:  ldstr      "slot "
    IL_02eb:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_02f0:  ldloca.s   V_3
    IL_02f2:  ldloc.2
    IL_02f3:  ldfld      int32 Program/'<>c__DisplayClass11_0'::i
    IL_02f8:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_02fd:  ldloca.s   V_3
    IL_02ff:  ldstr      " of a long struct"
    IL_0304:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0309:  ldloca.s   V_3
    IL_030b:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0310:  newobj     instance void Owner::.ctor()
    IL_0315:  ldloc.2
    IL_0316:  ldftn      instance void Program/'<>c__DisplayClass11_0'::'<Fields>b__48'(class Owner,
                                                                                        class Cell)
    IL_031c:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_0321:  ldloc.2
    IL_0322:  ldftn      instance object Program/'<>c__DisplayClass11_0'::'<Fields>b__49'(class Owner)
    IL_0328:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_032d:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_0332:  ldloc.1
    IL_0333:  ldc.i4.1
    IL_0334:  add
    IL_0335:  stloc.1
    IL_0336:  ldloc.1
    IL_0337:  ldloc.0
    IL_0338:  ldlen
    IL_0339:  conv.i4
    IL_033a:  blt.s      IL_02cb

    IL_033c:  ldstr      "byref"
    IL_0341:  newobj     instance void Owner::.ctor()
    IL_0346:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_18'
    IL_034b:  dup
    IL_034c:  brtrue.s   IL_0365

    IL_034e:  pop
    IL_034f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0354:  ldftn      instance void Program/'<>c'::'<Fields>b__11_18'(class Owner,
                                                                         class Cell)
    IL_035a:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_035f:  dup
    IL_0360:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_18'
    IL_0365:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_19'
    IL_036a:  dup
    IL_036b:  brtrue.s   IL_0384

    IL_036d:  pop
    IL_036e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0373:  ldftn      instance object Program/'<>c'::'<Fields>b__11_19'(class Owner)
    IL_0379:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_037e:  dup
    IL_037f:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_19'
    IL_0384:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_0389:  ldstr      "struct through a byref"
    IL_038e:  newobj     instance void Owner::.ctor()
    IL_0393:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_20'
    IL_0398:  dup
    IL_0399:  brtrue.s   IL_03b2

    IL_039b:  pop
    IL_039c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03a1:  ldftn      instance void Program/'<>c'::'<Fields>b__11_20'(class Owner,
                                                                         class Cell)
    IL_03a7:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_03ac:  dup
    IL_03ad:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_20'
    IL_03b2:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_21'
    IL_03b7:  dup
    IL_03b8:  brtrue.s   IL_03d1

    IL_03ba:  pop
    IL_03bb:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03c0:  ldftn      instance object Program/'<>c'::'<Fields>b__11_21'(class Owner)
    IL_03c6:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_03cb:  dup
    IL_03cc:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_21'
    IL_03d1:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_03d6:  ldstr      "typed reference"
    IL_03db:  newobj     instance void Owner::.ctor()
    IL_03e0:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_22'
    IL_03e5:  dup
    IL_03e6:  brtrue.s   IL_03ff

    IL_03e8:  pop
    IL_03e9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03ee:  ldftn      instance void Program/'<>c'::'<Fields>b__11_22'(class Owner,
                                                                         class Cell)
    IL_03f4:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_03f9:  dup
    IL_03fa:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_22'
    IL_03ff:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_23'
    IL_0404:  dup
    IL_0405:  brtrue.s   IL_041e

    IL_0407:  pop
    IL_0408:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_040d:  ldftn      instance object Program/'<>c'::'<Fields>b__11_23'(class Owner)
    IL_0413:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_0418:  dup
    IL_0419:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_23'
    IL_041e:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_0423:  ldstr      "pointer"
    IL_0428:  newobj     instance void Owner::.ctor()
    IL_042d:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_24'
    IL_0432:  dup
    IL_0433:  brtrue.s   IL_044c

    IL_0435:  pop
    IL_0436:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_043b:  ldftn      instance void Program/'<>c'::'<Fields>b__11_24'(class Owner,
                                                                         class Cell)
    IL_0441:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_0446:  dup
    IL_0447:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_24'
    IL_044c:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_25'
    IL_0451:  dup
    IL_0452:  brtrue.s   IL_046b

    IL_0454:  pop
    IL_0455:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_045a:  ldftn      instance object Program/'<>c'::'<Fields>b__11_25'(class Owner)
    IL_0460:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_0465:  dup
    IL_0466:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_25'
    IL_046b:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_0470:  ldstr      "Unsafe.Write"
    IL_0475:  newobj     instance void Owner::.ctor()
    IL_047a:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_26'
    IL_047f:  dup
    IL_0480:  brtrue.s   IL_0499

    IL_0482:  pop
    IL_0483:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0488:  ldftn      instance void Program/'<>c'::'<Fields>b__11_26'(class Owner,
                                                                         class Cell)
    IL_048e:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_0493:  dup
    IL_0494:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_26'
    IL_0499:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_27'
    IL_049e:  dup
    IL_049f:  brtrue.s   IL_04b8

    IL_04a1:  pop
    IL_04a2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04a7:  ldftn      instance object Program/'<>c'::'<Fields>b__11_27'(class Owner)
    IL_04ad:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_04b2:  dup
    IL_04b3:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_27'
    IL_04b8:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_04bd:  ldstr      "Unsafe.Copy"
    IL_04c2:  newobj     instance void Owner::.ctor()
    IL_04c7:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_28'
    IL_04cc:  dup
    IL_04cd:  brtrue.s   IL_04e6

    IL_04cf:  pop
    IL_04d0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04d5:  ldftn      instance void Program/'<>c'::'<Fields>b__11_28'(class Owner,
                                                                         class Cell)
    IL_04db:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_04e0:  dup
    IL_04e1:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_28'
    IL_04e6:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_29'
    IL_04eb:  dup
    IL_04ec:  brtrue.s   IL_0505

    IL_04ee:  pop
    IL_04ef:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04f4:  ldftn      instance object Program/'<>c'::'<Fields>b__11_29'(class Owner)
    IL_04fa:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_04ff:  dup
    IL_0500:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_29'
    IL_0505:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_050a:  ldstr      "Unsafe.As"
    IL_050f:  newobj     instance void Owner::.ctor()
    IL_0514:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_30'
    IL_0519:  dup
    IL_051a:  brtrue.s   IL_0533

    IL_051c:  pop
    IL_051d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0522:  ldftn      instance void Program/'<>c'::'<Fields>b__11_30'(class Owner,
                                                                         class Cell)
    IL_0528:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_052d:  dup
    IL_052e:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_30'
    IL_0533:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_31'
    IL_0538:  dup
    IL_0539:  brtrue.s   IL_0552

    IL_053b:  pop
    IL_053c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0541:  ldftn      instance object Program/'<>c'::'<Fields>b__11_31'(class Owner)
    IL_0547:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_054c:  dup
    IL_054d:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_31'
    IL_0552:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_0557:  ldstr      "Volatile.Write"
    IL_055c:  newobj     instance void Owner::.ctor()
    IL_0561:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_32'
    IL_0566:  dup
    IL_0567:  brtrue.s   IL_0580

    IL_0569:  pop
    IL_056a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_056f:  ldftn      instance void Program/'<>c'::'<Fields>b__11_32'(class Owner,
                                                                         class Cell)
    IL_0575:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_057a:  dup
    IL_057b:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_32'
    IL_0580:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_33'
    IL_0585:  dup
    IL_0586:  brtrue.s   IL_059f

    IL_0588:  pop
    IL_0589:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_058e:  ldftn      instance object Program/'<>c'::'<Fields>b__11_33'(class Owner)
    IL_0594:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_0599:  dup
    IL_059a:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_33'
    IL_059f:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_05a4:  ldstr      "Exchange"
    IL_05a9:  newobj     instance void Owner::.ctor()
    IL_05ae:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_34'
    IL_05b3:  dup
    IL_05b4:  brtrue.s   IL_05cd

    IL_05b6:  pop
    IL_05b7:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05bc:  ldftn      instance void Program/'<>c'::'<Fields>b__11_34'(class Owner,
                                                                         class Cell)
    IL_05c2:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_05c7:  dup
    IL_05c8:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_34'
    IL_05cd:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_35'
    IL_05d2:  dup
    IL_05d3:  brtrue.s   IL_05ec

    IL_05d5:  pop
    IL_05d6:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05db:  ldftn      instance object Program/'<>c'::'<Fields>b__11_35'(class Owner)
    IL_05e1:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_05e6:  dup
    IL_05e7:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_35'
    IL_05ec:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_05f1:  ldstr      "CompareExchange"
    IL_05f6:  newobj     instance void Owner::.ctor()
    IL_05fb:  ldsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_36'
    IL_0600:  dup
    IL_0601:  brtrue.s   IL_061a

    IL_0603:  pop
    IL_0604:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0609:  ldftn      instance void Program/'<>c'::'<Fields>b__11_36'(class Owner,
                                                                         class Cell)
    IL_060f:  newobj     instance void [System.Runtime]System.Action`2<class Owner,class Cell>::.ctor(object,
                                                                                                      native int)
    IL_0614:  dup
    IL_0615:  stsfld     [System.Runtime]System.Action`2<class Owner,class Cell> Program/'<>c'::'<>9__11_36'
    IL_061a:  ldsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_37'
    IL_061f:  dup
    IL_0620:  brtrue.s   IL_0639

    IL_0622:  pop
    IL_0623:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0628:  ldftn      instance object Program/'<>c'::'<Fields>b__11_37'(class Owner)
    IL_062e:  newobj     instance void [System.Runtime]System.Func`2<class Owner,object>::.ctor(object,
                                                                                                native int)
    IL_0633:  dup
    IL_0634:  stsfld     [System.Runtime]System.Func`2<class Owner,object> Program/'<>c'::'<>9__11_37'
    IL_0639:  call       void Program::Check<class Owner>(string,
                                                          !!0,
                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_063e:  ldstr      "boxed struct"
    IL_0643:  ldloca.s   V_4
    IL_0645:  initobj    Entry
    IL_064b:  ldloc.s    V_4
    IL_064d:  box        Entry
    IL_0652:  ldsfld     [System.Runtime]System.Action`2<class IHolds,class Cell> Program/'<>c'::'<>9__11_38'
    IL_0657:  dup
    IL_0658:  brtrue.s   IL_0671

    IL_065a:  pop
    IL_065b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0660:  ldftn      instance void Program/'<>c'::'<Fields>b__11_38'(class IHolds,
                                                                         class Cell)
    IL_0666:  newobj     instance void [System.Runtime]System.Action`2<class IHolds,class Cell>::.ctor(object,
                                                                                                       native int)
    IL_066b:  dup
    IL_066c:  stsfld     [System.Runtime]System.Action`2<class IHolds,class Cell> Program/'<>c'::'<>9__11_38'
    IL_0671:  ldsfld     [System.Runtime]System.Func`2<class IHolds,object> Program/'<>c'::'<>9__11_39'
    IL_0676:  dup
    IL_0677:  brtrue.s   IL_0690

    IL_0679:  pop
    IL_067a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_067f:  ldftn      instance object Program/'<>c'::'<Fields>b__11_39'(class IHolds)
    IL_0685:  newobj     instance void [System.Runtime]System.Func`2<class IHolds,object>::.ctor(object,
                                                                                                 native int)
    IL_068a:  dup
    IL_068b:  stsfld     [System.Runtime]System.Func`2<class IHolds,object> Program/'<>c'::'<>9__11_39'
    IL_0690:  call       void Program::Check<class IHolds>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_0695:  ldstr      "Unsafe.Unbox"
    IL_069a:  ldloca.s   V_4
    IL_069c:  initobj    Entry
    IL_06a2:  ldloc.s    V_4
    IL_06a4:  box        Entry
    IL_06a9:  ldsfld     [System.Runtime]System.Action`2<object,class Cell> Program/'<>c'::'<>9__11_40'
    IL_06ae:  dup
    IL_06af:  brtrue.s   IL_06c8

    IL_06b1:  pop
    IL_06b2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06b7:  ldftn      instance void Program/'<>c'::'<Fields>b__11_40'(object,
                                                                         class Cell)
    IL_06bd:  newobj     instance void [System.Runtime]System.Action`2<object,class Cell>::.ctor(object,
                                                                                                 native int)
    IL_06c2:  dup
    IL_06c3:  stsfld     [System.Runtime]System.Action`2<object,class Cell> Program/'<>c'::'<>9__11_40'
    IL_06c8:  ldsfld     [System.Runtime]System.Func`2<object,object> Program/'<>c'::'<>9__11_41'
    IL_06cd:  dup
    IL_06ce:  brtrue.s   IL_06e7

    IL_06d0:  pop
    IL_06d1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06d6:  ldftn      instance object Program/'<>c'::'<Fields>b__11_41'(object)
    IL_06dc:  newobj     instance void [System.Runtime]System.Func`2<object,object>::.ctor(object,
                                                                                           native int)
    IL_06e1:  dup
    IL_06e2:  stsfld     [System.Runtime]System.Func`2<object,object> Program/'<>c'::'<>9__11_41'
    IL_06e7:  call       void Program::Check<object>(string,
                                                     !!0,
                                                     [System.Runtime]System.Action`2<!!0,class Cell>,
                                                     [System.Runtime]System.Func`2<!!0,object>)
    IL_06ec:  ldstr      "constructor"
    IL_06f1:  ldc.i4.1
    IL_06f2:  newarr     Slow
    IL_06f7:  ldsfld     [System.Runtime]System.Action`2<class Slow[],class Cell> Program/'<>c'::'<>9__11_42'
    IL_06fc:  dup
    IL_06fd:  brtrue.s   IL_0716

    IL_06ff:  pop
    IL_0700:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0705:  ldftn      instance void Program/'<>c'::'<Fields>b__11_42'(class Slow[],
                                                                         class Cell)
    IL_070b:  newobj     instance void [System.Runtime]System.Action`2<class Slow[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_0710:  dup
    IL_0711:  stsfld     [System.Runtime]System.Action`2<class Slow[],class Cell> Program/'<>c'::'<>9__11_42'
    IL_0716:  ldsfld     [System.Runtime]System.Func`2<class Slow[],object> Program/'<>c'::'<>9__11_43'
    IL_071b:  dup
    IL_071c:  brtrue.s   IL_0735

    IL_071e:  pop
    IL_071f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0724:  ldftn      instance object Program/'<>c'::'<Fields>b__11_43'(class Slow[])
    IL_072a:  newobj     instance void [System.Runtime]System.Func`2<class Slow[],object>::.ctor(object,
                                                                                                 native int)
    IL_072f:  dup
    IL_0730:  stsfld     [System.Runtime]System.Func`2<class Slow[],object> Program/'<>c'::'<>9__11_43'
    IL_0735:  call       void Program::Check<class Slow[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_073a:  ldstr      "static"
    IL_073f:  ldc.i4.0
    IL_0740:  ldsfld     [System.Runtime]System.Action`2<int32,class Cell> Program/'<>c'::'<>9__11_44'
    IL_0745:  dup
    IL_0746:  brtrue.s   IL_075f

    IL_0748:  pop
    IL_0749:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_074e:  ldftn      instance void Program/'<>c'::'<Fields>b__11_44'(int32,
                                                                         class Cell)
    IL_0754:  newobj     instance void [System.Runtime]System.Action`2<int32,class Cell>::.ctor(object,
                                                                                                native int)
    IL_0759:  dup
    IL_075a:  stsfld     [System.Runtime]System.Action`2<int32,class Cell> Program/'<>c'::'<>9__11_44'
    IL_075f:  ldsfld     [System.Runtime]System.Func`2<int32,object> Program/'<>c'::'<>9__11_45'
    IL_0764:  dup
    IL_0765:  brtrue.s   IL_077e

    IL_0767:  pop
    IL_0768:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_076d:  ldftn      instance object Program/'<>c'::'<Fields>b__11_45'(int32)
    IL_0773:  newobj     instance void [System.Runtime]System.Func`2<int32,object>::.ctor(object,
                                                                                          native int)
    IL_0778:  dup
    IL_0779:  stsfld     [System.Runtime]System.Func`2<int32,object> Program/'<>c'::'<>9__11_45'
    IL_077e:  call       void Program::Check<int32>(string,
                                                    !!0,
                                                    [System.Runtime]System.Action`2<!!0,class Cell>,
                                                    [System.Runtime]System.Func`2<!!0,object>)
    IL_0783:  ldstr      "struct static"
    IL_0788:  ldc.i4.0
    IL_0789:  ldsfld     [System.Runtime]System.Action`2<int32,class Cell> Program/'<>c'::'<>9__11_46'
    IL_078e:  dup
    IL_078f:  brtrue.s   IL_07a8

    IL_0791:  pop
    IL_0792:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0797:  ldftn      instance void Program/'<>c'::'<Fields>b__11_46'(int32,
                                                                         class Cell)
    IL_079d:  newobj     instance void [System.Runtime]System.Action`2<int32,class Cell>::.ctor(object,
                                                                                                native int)
    IL_07a2:  dup
    IL_07a3:  stsfld     [System.Runtime]System.Action`2<int32,class Cell> Program/'<>c'::'<>9__11_46'
    IL_07a8:  ldsfld     [System.Runtime]System.Func`2<int32,object> Program/'<>c'::'<>9__11_47'
    IL_07ad:  dup
    IL_07ae:  brtrue.s   IL_07c7

    IL_07b0:  pop
    IL_07b1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07b6:  ldftn      instance object Program/'<>c'::'<Fields>b__11_47'(int32)
    IL_07bc:  newobj     instance void [System.Runtime]System.Func`2<int32,object>::.ctor(object,
                                                                                          native int)
    IL_07c1:  dup
    IL_07c2:  stsfld     [System.Runtime]System.Func`2<int32,object> Program/'<>c'::'<>9__11_47'
    IL_07c7:  call       void Program::Check<int32>(string,
                                                    !!0,
                                                    [System.Runtime]System.Action`2<!!0,class Cell>,
                                                    [System.Runtime]System.Func`2<!!0,object>)
    IL_07cc:  ret
  } // end of method Program::Fields

  .method private hidebysig static void  Elements(string heap,
                                                  [System.Runtime]System.Func`1<class Cell[]> cells,
                                                  [System.Runtime]System.Func`1<class Entry[]> entries) cil managed
  {
    .maxstack  5
    .locals init (object[] V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldstr      " element"
    IL_0006:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_000b:  ldarg.1
    IL_000c:  callvirt   instance !0 [System.Runtime]System.Func`1<class Cell[]>::Invoke()
    IL_0011:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__12_0'
    IL_0016:  dup
    IL_0017:  brtrue.s   IL_0030

    IL_0019:  pop
    IL_001a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_001f:  ldftn      instance void Program/'<>c'::'<Elements>b__12_0'(class Cell[],
                                                                          class Cell)
    IL_0025:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_002a:  dup
    IL_002b:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__12_0'
    IL_0030:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__12_1'
    IL_0035:  dup
    IL_0036:  brtrue.s   IL_004f

    IL_0038:  pop
    IL_0039:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_003e:  ldftn      instance object Program/'<>c'::'<Elements>b__12_1'(class Cell[])
    IL_0044:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_0049:  dup
    IL_004a:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__12_1'
    IL_004f:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_0054:  ldarg.0
    IL_0055:  ldstr      " covariant element"
    IL_005a:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_005f:  ldarg.1
    IL_0060:  callvirt   instance !0 [System.Runtime]System.Func`1<class Cell[]>::Invoke()
    IL_0065:  stloc.0
    IL_0066:  ldloc.0
    IL_0067:  ldsfld     [System.Runtime]System.Action`2<object[],class Cell> Program/'<>c'::'<>9__12_2'
    IL_006c:  dup
    IL_006d:  brtrue.s   IL_0086

    IL_006f:  pop
    IL_0070:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0075:  ldftn      instance void Program/'<>c'::'<Elements>b__12_2'(object[],
                                                                          class Cell)
    IL_007b:  newobj     instance void [System.Runtime]System.Action`2<object[],class Cell>::.ctor(object,
                                                                                                   native int)
    IL_0080:  dup
    IL_0081:  stsfld     [System.Runtime]System.Action`2<object[],class Cell> Program/'<>c'::'<>9__12_2'
    IL_0086:  ldsfld     [System.Runtime]System.Func`2<object[],object> Program/'<>c'::'<>9__12_3'
    IL_008b:  dup
    IL_008c:  brtrue.s   IL_00a5

    IL_008e:  pop
    IL_008f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0094:  ldftn      instance object Program/'<>c'::'<Elements>b__12_3'(object[])
    IL_009a:  newobj     instance void [System.Runtime]System.Func`2<object[],object>::.ctor(object,
                                                                                             native int)
    IL_009f:  dup
    IL_00a0:  stsfld     [System.Runtime]System.Func`2<object[],object> Program/'<>c'::'<>9__12_3'
    IL_00a5:  call       void Program::Check<object[]>(string,
                                                       !!0,
                                                       [System.Runtime]System.Action`2<!!0,class Cell>,
                                                       [System.Runtime]System.Func`2<!!0,object>)
    IL_00aa:  ldarg.0
    IL_00ab:  ldstr      " struct element"
    IL_00b0:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_00b5:  ldarg.2
    IL_00b6:  callvirt   instance !0 [System.Runtime]System.Func`1<class Entry[]>::Invoke()
    IL_00bb:  ldsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__12_4'
    IL_00c0:  dup
    IL_00c1:  brtrue.s   IL_00da

    IL_00c3:  pop
    IL_00c4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00c9:  ldftn      instance void Program/'<>c'::'<Elements>b__12_4'(class Entry[],
                                                                          class Cell)
    IL_00cf:  newobj     instance void [System.Runtime]System.Action`2<class Entry[],class Cell>::.ctor(object,
                                                                                                        native int)
    IL_00d4:  dup
    IL_00d5:  stsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__12_4'
    IL_00da:  ldsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__12_5'
    IL_00df:  dup
    IL_00e0:  brtrue.s   IL_00f9

    IL_00e2:  pop
    IL_00e3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e8:  ldftn      instance object Program/'<>c'::'<Elements>b__12_5'(class Entry[])
    IL_00ee:  newobj     instance void [System.Runtime]System.Func`2<class Entry[],object>::.ctor(object,
                                                                                                  native int)
    IL_00f3:  dup
    IL_00f4:  stsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__12_5'
    IL_00f9:  call       void Program::Check<class Entry[]>(string,
                                                            !!0,
                                                            [System.Runtime]System.Action`2<!!0,class Cell>,
                                                            [System.Runtime]System.Func`2<!!0,object>)
    IL_00fe:  ldarg.0
    IL_00ff:  ldstr      " field of an element"
    IL_0104:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0109:  ldarg.2
    IL_010a:  callvirt   instance !0 [System.Runtime]System.Func`1<class Entry[]>::Invoke()
    IL_010f:  ldsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__12_6'
    IL_0114:  dup
    IL_0115:  brtrue.s   IL_012e

    IL_0117:  pop
    IL_0118:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_011d:  ldftn      instance void Program/'<>c'::'<Elements>b__12_6'(class Entry[],
                                                                          class Cell)
    IL_0123:  newobj     instance void [System.Runtime]System.Action`2<class Entry[],class Cell>::.ctor(object,
                                                                                                        native int)
    IL_0128:  dup
    IL_0129:  stsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__12_6'
    IL_012e:  ldsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__12_7'
    IL_0133:  dup
    IL_0134:  brtrue.s   IL_014d

    IL_0136:  pop
    IL_0137:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_013c:  ldftn      instance object Program/'<>c'::'<Elements>b__12_7'(class Entry[])
    IL_0142:  newobj     instance void [System.Runtime]System.Func`2<class Entry[],object>::.ctor(object,
                                                                                                  native int)
    IL_0147:  dup
    IL_0148:  stsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__12_7'
    IL_014d:  call       void Program::Check<class Entry[]>(string,
                                                            !!0,
                                                            [System.Runtime]System.Action`2<!!0,class Cell>,
                                                            [System.Runtime]System.Func`2<!!0,object>)
    IL_0152:  ldarg.0
    IL_0153:  ldstr      " span element"
    IL_0158:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_015d:  ldarg.1
    IL_015e:  callvirt   instance !0 [System.Runtime]System.Func`1<class Cell[]>::Invoke()
    IL_0163:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__12_8'
    IL_0168:  dup
    IL_0169:  brtrue.s   IL_0182

    IL_016b:  pop
    IL_016c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0171:  ldftn      instance void Program/'<>c'::'<Elements>b__12_8'(class Cell[],
                                                                          class Cell)
    IL_0177:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_017c:  dup
    IL_017d:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__12_8'
    IL_0182:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__12_9'
    IL_0187:  dup
    IL_0188:  brtrue.s   IL_01a1

    IL_018a:  pop
    IL_018b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0190:  ldftn      instance object Program/'<>c'::'<Elements>b__12_9'(class Cell[])
    IL_0196:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_019b:  dup
    IL_019c:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__12_9'
    IL_01a1:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_01a6:  ldarg.0
    IL_01a7:  ldstr      " Array.Copy"
    IL_01ac:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_01b1:  ldarg.1
    IL_01b2:  callvirt   instance !0 [System.Runtime]System.Func`1<class Cell[]>::Invoke()
    IL_01b7:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__12_10'
    IL_01bc:  dup
    IL_01bd:  brtrue.s   IL_01d6

    IL_01bf:  pop
    IL_01c0:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01c5:  ldftn      instance void Program/'<>c'::'<Elements>b__12_10'(class Cell[],
                                                                           class Cell)
    IL_01cb:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_01d0:  dup
    IL_01d1:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__12_10'
    IL_01d6:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__12_11'
    IL_01db:  dup
    IL_01dc:  brtrue.s   IL_01f5

    IL_01de:  pop
    IL_01df:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01e4:  ldftn      instance object Program/'<>c'::'<Elements>b__12_11'(class Cell[])
    IL_01ea:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_01ef:  dup
    IL_01f0:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__12_11'
    IL_01f5:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_01fa:  ldarg.0
    IL_01fb:  ldstr      " Array.Fill"
    IL_0200:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0205:  ldarg.2
    IL_0206:  callvirt   instance !0 [System.Runtime]System.Func`1<class Entry[]>::Invoke()
    IL_020b:  ldsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__12_12'
    IL_0210:  dup
    IL_0211:  brtrue.s   IL_022a

    IL_0213:  pop
    IL_0214:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0219:  ldftn      instance void Program/'<>c'::'<Elements>b__12_12'(class Entry[],
                                                                           class Cell)
    IL_021f:  newobj     instance void [System.Runtime]System.Action`2<class Entry[],class Cell>::.ctor(object,
                                                                                                        native int)
    IL_0224:  dup
    IL_0225:  stsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__12_12'
    IL_022a:  ldsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__12_13'
    IL_022f:  dup
    IL_0230:  brtrue.s   IL_0249

    IL_0232:  pop
    IL_0233:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0238:  ldftn      instance object Program/'<>c'::'<Elements>b__12_13'(class Entry[])
    IL_023e:  newobj     instance void [System.Runtime]System.Func`2<class Entry[],object>::.ctor(object,
                                                                                                  native int)
    IL_0243:  dup
    IL_0244:  stsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__12_13'
    IL_0249:  call       void Program::Check<class Entry[]>(string,
                                                            !!0,
                                                            [System.Runtime]System.Action`2<!!0,class Cell>,
                                                            [System.Runtime]System.Func`2<!!0,object>)
    IL_024e:  ret
  } // end of method Program::Elements

  .method private hidebysig static void  Library() cil managed
  {
    .maxstack  5
    .locals init (class Program/'<>c__DisplayClass13_0' V_0)
    IL_0000:  newobj     instance void Program/'<>c__DisplayClass13_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldstr      "two dimensions"
    IL_000b:  ldc.i4.s   9
    IL_000d:  ldc.i4.s   9
    IL_000f:  newobj     instance void class Cell[0...,0...]::.ctor(int32,
                                                                    int32)
    IL_0014:  ldsfld     [System.Runtime]System.Action`2<class Cell[0...,0...],class Cell> Program/'<>c'::'<>9__13_0'
    IL_0019:  dup
    IL_001a:  brtrue.s   IL_0033

    IL_001c:  pop
    IL_001d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0022:  ldftn      instance void Program/'<>c'::'<Library>b__13_0'(class Cell[0...,0...],
                                                                         class Cell)
    IL_0028:  newobj     instance void [System.Runtime]System.Action`2<class Cell[0...,0...],class Cell>::.ctor(object,
                                                                                                                native int)
    IL_002d:  dup
    IL_002e:  stsfld     [System.Runtime]System.Action`2<class Cell[0...,0...],class Cell> Program/'<>c'::'<>9__13_0'
    IL_0033:  ldsfld     [System.Runtime]System.Func`2<class Cell[0...,0...],object> Program/'<>c'::'<>9__13_1'
    IL_0038:  dup
    IL_0039:  brtrue.s   IL_0052

    IL_003b:  pop
    IL_003c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0041:  ldftn      instance object Program/'<>c'::'<Library>b__13_1'(class Cell[0...,0...])
    IL_0047:  newobj     instance void [System.Runtime]System.Func`2<class Cell[0...,0...],object>::.ctor(object,
                                                                                                          native int)
    IL_004c:  dup
    IL_004d:  stsfld     [System.Runtime]System.Func`2<class Cell[0...,0...],object> Program/'<>c'::'<>9__13_1'
    IL_0052:  call       void Program::Check<class Cell[0...,0...]>(string,
                                                                    !!0,
                                                                    [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                    [System.Runtime]System.Func`2<!!0,object>)
    IL_0057:  ldstr      "struct in three"
    IL_005c:  ldc.i4.4
    IL_005d:  ldc.i4.4
    IL_005e:  ldc.i4.4
    IL_005f:  newobj     instance void class Entry[0...,0...,0...]::.ctor(int32,
                                                                          int32,
                                                                          int32)
    IL_0064:  ldsfld     [System.Runtime]System.Action`2<class Entry[0...,0...,0...],class Cell> Program/'<>c'::'<>9__13_2'
    IL_0069:  dup
    IL_006a:  brtrue.s   IL_0083

    IL_006c:  pop
    IL_006d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0072:  ldftn      instance void Program/'<>c'::'<Library>b__13_2'(class Entry[0...,0...,0...],
                                                                         class Cell)
    IL_0078:  newobj     instance void [System.Runtime]System.Action`2<class Entry[0...,0...,0...],class Cell>::.ctor(object,
                                                                                                                      native int)
    IL_007d:  dup
    IL_007e:  stsfld     [System.Runtime]System.Action`2<class Entry[0...,0...,0...],class Cell> Program/'<>c'::'<>9__13_2'
    IL_0083:  ldsfld     [System.Runtime]System.Func`2<class Entry[0...,0...,0...],object> Program/'<>c'::'<>9__13_3'
    IL_0088:  dup
    IL_0089:  brtrue.s   IL_00a2

    IL_008b:  pop
    IL_008c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0091:  ldftn      instance object Program/'<>c'::'<Library>b__13_3'(class Entry[0...,0...,0...])
    IL_0097:  newobj     instance void [System.Runtime]System.Func`2<class Entry[0...,0...,0...],object>::.ctor(object,
                                                                                                                native int)
    IL_009c:  dup
    IL_009d:  stsfld     [System.Runtime]System.Func`2<class Entry[0...,0...,0...],object> Program/'<>c'::'<>9__13_3'
    IL_00a2:  call       void Program::Check<class Entry[0...,0...,0...]>(string,
                                                                          !!0,
                                                                          [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                          [System.Runtime]System.Func`2<!!0,object>)
    IL_00a7:  ldstr      "SetValue"
    IL_00ac:  ldc.i4.s   99
    IL_00ae:  newarr     Cell
    IL_00b3:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_4'
    IL_00b8:  dup
    IL_00b9:  brtrue.s   IL_00d2

    IL_00bb:  pop
    IL_00bc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00c1:  ldftn      instance void Program/'<>c'::'<Library>b__13_4'(class Cell[],
                                                                         class Cell)
    IL_00c7:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_00cc:  dup
    IL_00cd:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_4'
    IL_00d2:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_5'
    IL_00d7:  dup
    IL_00d8:  brtrue.s   IL_00f1

    IL_00da:  pop
    IL_00db:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00e0:  ldftn      instance object Program/'<>c'::'<Library>b__13_5'(class Cell[])
    IL_00e6:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_00eb:  dup
    IL_00ec:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_5'
    IL_00f1:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_00f6:  ldstr      "SetValue of a struct"
    IL_00fb:  ldc.i4.s   99
    IL_00fd:  newarr     Entry
    IL_0102:  ldsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__13_6'
    IL_0107:  dup
    IL_0108:  brtrue.s   IL_0121

    IL_010a:  pop
    IL_010b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0110:  ldftn      instance void Program/'<>c'::'<Library>b__13_6'(class Entry[],
                                                                         class Cell)
    IL_0116:  newobj     instance void [System.Runtime]System.Action`2<class Entry[],class Cell>::.ctor(object,
                                                                                                        native int)
    IL_011b:  dup
    IL_011c:  stsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__13_6'
    IL_0121:  ldsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__13_7'
    IL_0126:  dup
    IL_0127:  brtrue.s   IL_0140

    IL_0129:  pop
    IL_012a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_012f:  ldftn      instance object Program/'<>c'::'<Library>b__13_7'(class Entry[])
    IL_0135:  newobj     instance void [System.Runtime]System.Func`2<class Entry[],object>::.ctor(object,
                                                                                                  native int)
    IL_013a:  dup
    IL_013b:  stsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__13_7'
    IL_0140:  call       void Program::Check<class Entry[]>(string,
                                                            !!0,
                                                            [System.Runtime]System.Action`2<!!0,class Cell>,
                                                            [System.Runtime]System.Func`2<!!0,object>)
    IL_0145:  ldstr      "SetValue of a nullable"
    IL_014a:  ldc.i4.s   99
    IL_014c:  newarr     [System.Runtime]System.Nullable`1<class Entry>
    IL_0151:  ldsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Nullable`1<class Entry>[],class Cell> Program/'<>c'::'<>9__13_8'
    IL_0156:  dup
    IL_0157:  brtrue.s   IL_0170

    IL_0159:  pop
    IL_015a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_015f:  ldftn      instance void Program/'<>c'::'<Library>b__13_8'([System.Runtime]System.Nullable`1<class Entry>[],
                                                                         class Cell)
    IL_0165:  newobj     instance void [System.Runtime]System.Action`2<[System.Runtime]System.Nullable`1<class Entry>[],class Cell>::.ctor(object,
                                                                                                                                           native int)
    IL_016a:  dup
    IL_016b:  stsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Nullable`1<class Entry>[],class Cell> Program/'<>c'::'<>9__13_8'
    IL_0170:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Nullable`1<class Entry>[],object> Program/'<>c'::'<>9__13_9'
    IL_0175:  dup
    IL_0176:  brtrue.s   IL_018f

    IL_0178:  pop
    IL_0179:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_017e:  ldftn      instance object Program/'<>c'::'<Library>b__13_9'([System.Runtime]System.Nullable`1<class Entry>[])
    IL_0184:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.Nullable`1<class Entry>[],object>::.ctor(object,
                                                                                                                                     native int)
    IL_0189:  dup
    IL_018a:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Nullable`1<class Entry>[],object> Program/'<>c'::'<>9__13_9'
    IL_018f:  call       void Program::Check<[System.Runtime]System.Nullable`1<class Entry>[]>(string,
                                                                                               !!0,
                                                                                               [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                                               [System.Runtime]System.Func`2<!!0,object>)
    IL_0194:  ldstr      "casting copy"
    IL_0199:  ldc.i4.s   99
    IL_019b:  newarr     Cell
    IL_01a0:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_10'
    IL_01a5:  dup
    IL_01a6:  brtrue.s   IL_01bf

    IL_01a8:  pop
    IL_01a9:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01ae:  ldftn      instance void Program/'<>c'::'<Library>b__13_10'(class Cell[],
                                                                          class Cell)
    IL_01b4:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_01b9:  dup
    IL_01ba:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_10'
    IL_01bf:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_11'
    IL_01c4:  dup
    IL_01c5:  brtrue.s   IL_01de

    IL_01c7:  pop
    IL_01c8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01cd:  ldftn      instance object Program/'<>c'::'<Library>b__13_11'(class Cell[])
    IL_01d3:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_01d8:  dup
    IL_01d9:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_11'
    IL_01de:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_01e3:  ldstr      "boxing copy"
    IL_01e8:  ldc.i4.s   99
    IL_01ea:  newarr     [System.Runtime]System.Object
    IL_01ef:  ldsfld     [System.Runtime]System.Action`2<object[],class Cell> Program/'<>c'::'<>9__13_12'
    IL_01f4:  dup
    IL_01f5:  brtrue.s   IL_020e

    IL_01f7:  pop
    IL_01f8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_01fd:  ldftn      instance void Program/'<>c'::'<Library>b__13_12'(object[],
                                                                          class Cell)
    IL_0203:  newobj     instance void [System.Runtime]System.Action`2<object[],class Cell>::.ctor(object,
                                                                                                   native int)
    IL_0208:  dup
    IL_0209:  stsfld     [System.Runtime]System.Action`2<object[],class Cell> Program/'<>c'::'<>9__13_12'
    IL_020e:  ldsfld     [System.Runtime]System.Func`2<object[],object> Program/'<>c'::'<>9__13_13'
    IL_0213:  dup
    IL_0214:  brtrue.s   IL_022d

    IL_0216:  pop
    IL_0217:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_021c:  ldftn      instance object Program/'<>c'::'<Library>b__13_13'(object[])
    IL_0222:  newobj     instance void [System.Runtime]System.Func`2<object[],object>::.ctor(object,
                                                                                             native int)
    IL_0227:  dup
    IL_0228:  stsfld     [System.Runtime]System.Func`2<object[],object> Program/'<>c'::'<>9__13_13'
    IL_022d:  call       void Program::Check<object[]>(string,
                                                       !!0,
                                                       [System.Runtime]System.Action`2<!!0,class Cell>,
                                                       [System.Runtime]System.Func`2<!!0,object>)
    IL_0232:  ldstr      "unboxing copy"
    IL_0237:  ldc.i4.s   99
    IL_0239:  newarr     Entry
    IL_023e:  ldsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__13_14'
    IL_0243:  dup
    IL_0244:  brtrue.s   IL_025d

    IL_0246:  pop
    IL_0247:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_024c:  ldftn      instance void Program/'<>c'::'<Library>b__13_14'(class Entry[],
                                                                          class Cell)
    IL_0252:  newobj     instance void [System.Runtime]System.Action`2<class Entry[],class Cell>::.ctor(object,
                                                                                                        native int)
    IL_0257:  dup
    IL_0258:  stsfld     [System.Runtime]System.Action`2<class Entry[],class Cell> Program/'<>c'::'<>9__13_14'
    IL_025d:  ldsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__13_15'
    IL_0262:  dup
    IL_0263:  brtrue.s   IL_027c

    IL_0265:  pop
    IL_0266:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_026b:  ldftn      instance object Program/'<>c'::'<Library>b__13_15'(class Entry[])
    IL_0271:  newobj     instance void [System.Runtime]System.Func`2<class Entry[],object>::.ctor(object,
                                                                                                  native int)
    IL_0276:  dup
    IL_0277:  stsfld     [System.Runtime]System.Func`2<class Entry[],object> Program/'<>c'::'<>9__13_15'
    IL_027c:  call       void Program::Check<class Entry[]>(string,
                                                            !!0,
                                                            [System.Runtime]System.Action`2<!!0,class Cell>,
                                                            [System.Runtime]System.Func`2<!!0,object>)
    IL_0281:  ldstr      "copy within"
    IL_0286:  ldc.i4.s   99
    IL_0288:  newarr     Cell
    IL_028d:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_16'
    IL_0292:  dup
    IL_0293:  brtrue.s   IL_02ac

    IL_0295:  pop
    IL_0296:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_029b:  ldftn      instance void Program/'<>c'::'<Library>b__13_16'(class Cell[],
                                                                          class Cell)
    IL_02a1:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_02a6:  dup
    IL_02a7:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_16'
    IL_02ac:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_17'
    IL_02b1:  dup
    IL_02b2:  brtrue.s   IL_02cb

    IL_02b4:  pop
    IL_02b5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02ba:  ldftn      instance object Program/'<>c'::'<Library>b__13_17'(class Cell[])
    IL_02c0:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_02c5:  dup
    IL_02c6:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_17'
    IL_02cb:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_02d0:  ldstr      "Span.CopyTo"
    IL_02d5:  ldc.i4.s   99
    IL_02d7:  newarr     Cell
    IL_02dc:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_18'
    IL_02e1:  dup
    IL_02e2:  brtrue.s   IL_02fb

    IL_02e4:  pop
    IL_02e5:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_02ea:  ldftn      instance void Program/'<>c'::'<Library>b__13_18'(class Cell[],
                                                                          class Cell)
    IL_02f0:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_02f5:  dup
    IL_02f6:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_18'
    IL_02fb:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_19'
    IL_0300:  dup
    IL_0301:  brtrue.s   IL_031a

    IL_0303:  pop
    IL_0304:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0309:  ldftn      instance object Program/'<>c'::'<Library>b__13_19'(class Cell[])
    IL_030f:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_0314:  dup
    IL_0315:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_19'
    IL_031a:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_031f:  ldstr      "Span.Fill"
    IL_0324:  ldc.i4.s   99
    IL_0326:  newarr     Cell
    IL_032b:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_20'
    IL_0330:  dup
    IL_0331:  brtrue.s   IL_034a

    IL_0333:  pop
    IL_0334:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0339:  ldftn      instance void Program/'<>c'::'<Library>b__13_20'(class Cell[],
                                                                          class Cell)
    IL_033f:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_0344:  dup
    IL_0345:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_20'
    IL_034a:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_21'
    IL_034f:  dup
    IL_0350:  brtrue.s   IL_0369

    IL_0352:  pop
    IL_0353:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0358:  ldftn      instance object Program/'<>c'::'<Library>b__13_21'(class Cell[])
    IL_035e:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_0363:  dup
    IL_0364:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_21'
    IL_0369:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_036e:  ldstr      "Memory.CopyTo"
    IL_0373:  ldc.i4.s   99
    IL_0375:  newarr     Cell
    IL_037a:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_22'
    IL_037f:  dup
    IL_0380:  brtrue.s   IL_0399

    IL_0382:  pop
    IL_0383:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0388:  ldftn      instance void Program/'<>c'::'<Library>b__13_22'(class Cell[],
                                                                          class Cell)
    IL_038e:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_0393:  dup
    IL_0394:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_22'
    IL_0399:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_23'
    IL_039e:  dup
    IL_039f:  brtrue.s   IL_03b8

    IL_03a1:  pop
    IL_03a2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03a7:  ldftn      instance object Program/'<>c'::'<Library>b__13_23'(class Cell[])
    IL_03ad:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_03b2:  dup
    IL_03b3:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_23'
    IL_03b8:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_03bd:  ldstr      "Replace"
    IL_03c2:  ldc.i4.s   99
    IL_03c4:  newarr     [System.Runtime]System.Object
    IL_03c9:  ldsfld     [System.Runtime]System.Action`2<object[],class Cell> Program/'<>c'::'<>9__13_24'
    IL_03ce:  dup
    IL_03cf:  brtrue.s   IL_03e8

    IL_03d1:  pop
    IL_03d2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03d7:  ldftn      instance void Program/'<>c'::'<Library>b__13_24'(object[],
                                                                          class Cell)
    IL_03dd:  newobj     instance void [System.Runtime]System.Action`2<object[],class Cell>::.ctor(object,
                                                                                                   native int)
    IL_03e2:  dup
    IL_03e3:  stsfld     [System.Runtime]System.Action`2<object[],class Cell> Program/'<>c'::'<>9__13_24'
    IL_03e8:  ldsfld     [System.Runtime]System.Func`2<object[],object> Program/'<>c'::'<>9__13_25'
    IL_03ed:  dup
    IL_03ee:  brtrue.s   IL_0407

    IL_03f0:  pop
    IL_03f1:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_03f6:  ldftn      instance object Program/'<>c'::'<Library>b__13_25'(object[])
    IL_03fc:  newobj     instance void [System.Runtime]System.Func`2<object[],object>::.ctor(object,
                                                                                             native int)
    IL_0401:  dup
    IL_0402:  stsfld     [System.Runtime]System.Func`2<object[],object> Program/'<>c'::'<>9__13_25'
    IL_0407:  call       void Program::Check<object[]>(string,
                                                       !!0,
                                                       [System.Runtime]System.Action`2<!!0,class Cell>,
                                                       [System.Runtime]System.Func`2<!!0,object>)
    IL_040c:  ldstr      "Reverse"
    IL_0411:  ldc.i4.s   99
    IL_0413:  newarr     Cell
    IL_0418:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_26'
    IL_041d:  dup
    IL_041e:  brtrue.s   IL_0437

    IL_0420:  pop
    IL_0421:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0426:  ldftn      instance void Program/'<>c'::'<Library>b__13_26'(class Cell[],
                                                                          class Cell)
    IL_042c:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_0431:  dup
    IL_0432:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_26'
    IL_0437:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_27'
    IL_043c:  dup
    IL_043d:  brtrue.s   IL_0456

    IL_043f:  pop
    IL_0440:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0445:  ldftn      instance object Program/'<>c'::'<Library>b__13_27'(class Cell[])
    IL_044b:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_0450:  dup
    IL_0451:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_27'
    IL_0456:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_045b:  ldstr      "Sort"
    IL_0460:  ldc.i4.s   99
    IL_0462:  newarr     Cell
    IL_0467:  ldsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_28'
    IL_046c:  dup
    IL_046d:  brtrue.s   IL_0486

    IL_046f:  pop
    IL_0470:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0475:  ldftn      instance void Program/'<>c'::'<Library>b__13_28'(class Cell[],
                                                                          class Cell)
    IL_047b:  newobj     instance void [System.Runtime]System.Action`2<class Cell[],class Cell>::.ctor(object,
                                                                                                       native int)
    IL_0480:  dup
    IL_0481:  stsfld     [System.Runtime]System.Action`2<class Cell[],class Cell> Program/'<>c'::'<>9__13_28'
    IL_0486:  ldsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_29'
    IL_048b:  dup
    IL_048c:  brtrue.s   IL_04a5

    IL_048e:  pop
    IL_048f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0494:  ldftn      instance object Program/'<>c'::'<Library>b__13_29'(class Cell[])
    IL_049a:  newobj     instance void [System.Runtime]System.Func`2<class Cell[],object>::.ctor(object,
                                                                                                 native int)
    IL_049f:  dup
    IL_04a0:  stsfld     [System.Runtime]System.Func`2<class Cell[],object> Program/'<>c'::'<>9__13_29'
    IL_04a5:  call       void Program::Check<class Cell[]>(string,
                                                           !!0,
                                                           [System.Runtime]System.Action`2<!!0,class Cell>,
                                                           [System.Runtime]System.Func`2<!!0,object>)
    IL_04aa:  ldstr      "IList"
    IL_04af:  ldc.i4.s   99
    IL_04b1:  newarr     Cell
    IL_04b6:  ldsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Collections.Generic.IList`1<class Cell>,class Cell> Program/'<>c'::'<>9__13_30'
    IL_04bb:  dup
    IL_04bc:  brtrue.s   IL_04d5

    IL_04be:  pop
    IL_04bf:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04c4:  ldftn      instance void Program/'<>c'::'<Library>b__13_30'([System.Runtime]System.Collections.Generic.IList`1<class Cell>,
                                                                          class Cell)
    IL_04ca:  newobj     instance void [System.Runtime]System.Action`2<[System.Runtime]System.Collections.Generic.IList`1<class Cell>,class Cell>::.ctor(object,
                                                                                                                                                         native int)
    IL_04cf:  dup
    IL_04d0:  stsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Collections.Generic.IList`1<class Cell>,class Cell> Program/'<>c'::'<>9__13_30'
    IL_04d5:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Collections.Generic.IList`1<class Cell>,object> Program/'<>c'::'<>9__13_31'
    IL_04da:  dup
    IL_04db:  brtrue.s   IL_04f4

    IL_04dd:  pop
    IL_04de:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_04e3:  ldftn      instance object Program/'<>c'::'<Library>b__13_31'([System.Runtime]System.Collections.Generic.IList`1<class Cell>)
    IL_04e9:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.Collections.Generic.IList`1<class Cell>,object>::.ctor(object,
                                                                                                                                                   native int)
    IL_04ee:  dup
    IL_04ef:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Collections.Generic.IList`1<class Cell>,object> Program/'<>c'::'<>9__13_31'
    IL_04f4:  call       void Program::Check<[System.Runtime]System.Collections.Generic.IList`1<class Cell>>(string,
                                                                                                             !!0,
                                                                                                             [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                                                             [System.Runtime]System.Func`2<!!0,object>)
    IL_04f9:  ldstr      "Clone of a large array"
    IL_04fe:  ldc.i4.1
    IL_04ff:  newarr     class Cell[]
    IL_0504:  ldsfld     [System.Runtime]System.Action`2<class Cell[][],class Cell> Program/'<>c'::'<>9__13_32'
    IL_0509:  dup
    IL_050a:  brtrue.s   IL_0523

    IL_050c:  pop
    IL_050d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0512:  ldftn      instance void Program/'<>c'::'<Library>b__13_32'(class Cell[][],
                                                                          class Cell)
    IL_0518:  newobj     instance void [System.Runtime]System.Action`2<class Cell[][],class Cell>::.ctor(object,
                                                                                                         native int)
    IL_051d:  dup
    IL_051e:  stsfld     [System.Runtime]System.Action`2<class Cell[][],class Cell> Program/'<>c'::'<>9__13_32'
    IL_0523:  ldsfld     [System.Runtime]System.Func`2<class Cell[][],object> Program/'<>c'::'<>9__13_33'
    IL_0528:  dup
    IL_0529:  brtrue.s   IL_0542

    IL_052b:  pop
    IL_052c:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0531:  ldftn      instance object Program/'<>c'::'<Library>b__13_33'(class Cell[][])
    IL_0537:  newobj     instance void [System.Runtime]System.Func`2<class Cell[][],object>::.ctor(object,
                                                                                                   native int)
    IL_053c:  dup
    IL_053d:  stsfld     [System.Runtime]System.Func`2<class Cell[][],object> Program/'<>c'::'<>9__13_33'
    IL_0542:  call       void Program::Check<class Cell[][]>(string,
                                                             !!0,
                                                             [System.Runtime]System.Action`2<!!0,class Cell>,
                                                             [System.Runtime]System.Func`2<!!0,object>)
    IL_0547:  ldstr      "Resize to a large array"
    IL_054c:  ldc.i4.1
    IL_054d:  newarr     class Cell[]
    IL_0552:  ldsfld     [System.Runtime]System.Action`2<class Cell[][],class Cell> Program/'<>c'::'<>9__13_34'
    IL_0557:  dup
    IL_0558:  brtrue.s   IL_0571

    IL_055a:  pop
    IL_055b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0560:  ldftn      instance void Program/'<>c'::'<Library>b__13_34'(class Cell[][],
                                                                          class Cell)
    IL_0566:  newobj     instance void [System.Runtime]System.Action`2<class Cell[][],class Cell>::.ctor(object,
                                                                                                         native int)
    IL_056b:  dup
    IL_056c:  stsfld     [System.Runtime]System.Action`2<class Cell[][],class Cell> Program/'<>c'::'<>9__13_34'
    IL_0571:  ldsfld     [System.Runtime]System.Func`2<class Cell[][],object> Program/'<>c'::'<>9__13_35'
    IL_0576:  dup
    IL_0577:  brtrue.s   IL_0590

    IL_0579:  pop
    IL_057a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_057f:  ldftn      instance object Program/'<>c'::'<Library>b__13_35'(class Cell[][])
    IL_0585:  newobj     instance void [System.Runtime]System.Func`2<class Cell[][],object>::.ctor(object,
                                                                                                   native int)
    IL_058a:  dup
    IL_058b:  stsfld     [System.Runtime]System.Func`2<class Cell[][],object> Program/'<>c'::'<>9__13_35'
    IL_0590:  call       void Program::Check<class Cell[][]>(string,
                                                             !!0,
                                                             [System.Runtime]System.Action`2<!!0,class Cell>,
                                                             [System.Runtime]System.Func`2<!!0,object>)
    IL_0595:  ldstr      "List.Insert"
    IL_059a:  ldc.i4     0xc8
    IL_059f:  newobj     instance void [System.Collections]System.Collections.Generic.List`1<class Cell>::.ctor(int32)
    IL_05a4:  ldsfld     [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.List`1<class Cell>,class Cell> Program/'<>c'::'<>9__13_36'
    IL_05a9:  dup
    IL_05aa:  brtrue.s   IL_05c3

    IL_05ac:  pop
    IL_05ad:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05b2:  ldftn      instance void Program/'<>c'::'<Library>b__13_36'([System.Collections]System.Collections.Generic.List`1<class Cell>,
                                                                          class Cell)
    IL_05b8:  newobj     instance void [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.List`1<class Cell>,class Cell>::.ctor(object,
                                                                                                                                                            native int)
    IL_05bd:  dup
    IL_05be:  stsfld     [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.List`1<class Cell>,class Cell> Program/'<>c'::'<>9__13_36'
    IL_05c3:  ldsfld     [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.List`1<class Cell>,object> Program/'<>c'::'<>9__13_37'
    IL_05c8:  dup
    IL_05c9:  brtrue.s   IL_05e2

    IL_05cb:  pop
    IL_05cc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_05d1:  ldftn      instance object Program/'<>c'::'<Library>b__13_37'([System.Collections]System.Collections.Generic.List`1<class Cell>)
    IL_05d7:  newobj     instance void [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.List`1<class Cell>,object>::.ctor(object,
                                                                                                                                                      native int)
    IL_05dc:  dup
    IL_05dd:  stsfld     [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.List`1<class Cell>,object> Program/'<>c'::'<>9__13_37'
    IL_05e2:  call       void Program::Check<[System.Collections]System.Collections.Generic.List`1<class Cell>>(string,
                                                                                                                !!0,
                                                                                                                [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                                                                [System.Runtime]System.Func`2<!!0,object>)
    IL_05e7:  ldstr      "Dictionary"
    IL_05ec:  ldc.i4.s   99
    IL_05ee:  newobj     instance void [System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>::.ctor(int32)
    IL_05f3:  ldsfld     [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>,class Cell> Program/'<>c'::'<>9__13_38'
    IL_05f8:  dup
    IL_05f9:  brtrue.s   IL_0612

    IL_05fb:  pop
    IL_05fc:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0601:  ldftn      instance void Program/'<>c'::'<Library>b__13_38'([System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>,
                                                                          class Cell)
    IL_0607:  newobj     instance void [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>,class Cell>::.ctor(object,
                                                                                                                                                                        native int)
    IL_060c:  dup
    IL_060d:  stsfld     [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>,class Cell> Program/'<>c'::'<>9__13_38'
    IL_0612:  ldsfld     [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>,object> Program/'<>c'::'<>9__13_39'
    IL_0617:  dup
    IL_0618:  brtrue.s   IL_0631

    IL_061a:  pop
    IL_061b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0620:  ldftn      instance object Program/'<>c'::'<Library>b__13_39'([System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>)
    IL_0626:  newobj     instance void [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>,object>::.ctor(object,
                                                                                                                                                                  native int)
    IL_062b:  dup
    IL_062c:  stsfld     [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>,object> Program/'<>c'::'<>9__13_39'
    IL_0631:  call       void Program::Check<[System.Collections]System.Collections.Generic.Dictionary`2<int32,class Cell>>(string,
                                                                                                                            !!0,
                                                                                                                            [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                                                                            [System.Runtime]System.Func`2<!!0,object>)
    IL_0636:  ldstr      "Queue"
    IL_063b:  ldc.i4.s   99
    IL_063d:  newobj     instance void [System.Collections]System.Collections.Generic.Queue`1<class Entry>::.ctor(int32)
    IL_0642:  ldsfld     [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.Queue`1<class Entry>,class Cell> Program/'<>c'::'<>9__13_40'
    IL_0647:  dup
    IL_0648:  brtrue.s   IL_0661

    IL_064a:  pop
    IL_064b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0650:  ldftn      instance void Program/'<>c'::'<Library>b__13_40'([System.Collections]System.Collections.Generic.Queue`1<class Entry>,
                                                                          class Cell)
    IL_0656:  newobj     instance void [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.Queue`1<class Entry>,class Cell>::.ctor(object,
                                                                                                                                                              native int)
    IL_065b:  dup
    IL_065c:  stsfld     [System.Runtime]System.Action`2<[System.Collections]System.Collections.Generic.Queue`1<class Entry>,class Cell> Program/'<>c'::'<>9__13_40'
    IL_0661:  ldsfld     [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.Queue`1<class Entry>,object> Program/'<>c'::'<>9__13_41'
    IL_0666:  dup
    IL_0667:  brtrue.s   IL_0680

    IL_0669:  pop
    IL_066a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_066f:  ldftn      instance object Program/'<>c'::'<Library>b__13_41'([System.Collections]System.Collections.Generic.Queue`1<class Entry>)
    IL_0675:  newobj     instance void [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.Queue`1<class Entry>,object>::.ctor(object,
                                                                                                                                                        native int)
    IL_067a:  dup
    IL_067b:  stsfld     [System.Runtime]System.Func`2<[System.Collections]System.Collections.Generic.Queue`1<class Entry>,object> Program/'<>c'::'<>9__13_41'
    IL_0680:  call       void Program::Check<[System.Collections]System.Collections.Generic.Queue`1<class Entry>>(string,
                                                                                                                  !!0,
                                                                                                                  [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                                                                  [System.Runtime]System.Func`2<!!0,object>)
    IL_0685:  ldstr      "delegate"
    IL_068a:  ldc.i4.1
    IL_068b:  newarr     [System.Runtime]System.Func`1<object>
    IL_0690:  ldsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Func`1<object>[],class Cell> Program/'<>c'::'<>9__13_42'
    IL_0695:  dup
    IL_0696:  brtrue.s   IL_06af

    IL_0698:  pop
    IL_0699:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_069e:  ldftn      instance void Program/'<>c'::'<Library>b__13_42'([System.Runtime]System.Func`1<object>[],
                                                                          class Cell)
    IL_06a4:  newobj     instance void [System.Runtime]System.Action`2<[System.Runtime]System.Func`1<object>[],class Cell>::.ctor(object,
                                                                                                                                  native int)
    IL_06a9:  dup
    IL_06aa:  stsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Func`1<object>[],class Cell> Program/'<>c'::'<>9__13_42'
    IL_06af:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<object>[],object> Program/'<>c'::'<>9__13_43'
    IL_06b4:  dup
    IL_06b5:  brtrue.s   IL_06ce

    IL_06b7:  pop
    IL_06b8:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_06bd:  ldftn      instance object Program/'<>c'::'<Library>b__13_43'([System.Runtime]System.Func`1<object>[])
    IL_06c3:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<object>[],object>::.ctor(object,
                                                                                                                            native int)
    IL_06c8:  dup
    IL_06c9:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Func`1<object>[],object> Program/'<>c'::'<>9__13_43'
    IL_06ce:  call       void Program::Check<[System.Runtime]System.Func`1<object>[]>(string,
                                                                                      !!0,
                                                                                      [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                                      [System.Runtime]System.Func`2<!!0,object>)
    IL_06d3:  ldloc.0
    IL_06d4:  ldtoken    Program
    IL_06d9:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_06de:  ldstr      "Pass"
    IL_06e3:  ldc.i4.s   40
    IL_06e5:  call       instance [System.Runtime]System.Reflection.MethodInfo [System.Runtime]System.Type::GetMethod(string,
                                                                                                                      [System.Runtime]System.Reflection.BindingFlags)
    IL_06ea:  stfld      [System.Runtime]System.Reflection.MethodInfo Program/'<>c__DisplayClass13_0'::pass
    IL_06ef:  ldstr      "out argument of Invoke"
    IL_06f4:  ldc.i4.2
    IL_06f5:  newarr     [System.Runtime]System.Object
    IL_06fa:  ldloc.0
    IL_06fb:  ldftn      instance void Program/'<>c__DisplayClass13_0'::'<Library>b__44'(object[],
                                                                                         class Cell)
    IL_0701:  newobj     instance void [System.Runtime]System.Action`2<object[],class Cell>::.ctor(object,
                                                                                                   native int)
    IL_0706:  ldsfld     [System.Runtime]System.Func`2<object[],object> Program/'<>c'::'<>9__13_45'
    IL_070b:  dup
    IL_070c:  brtrue.s   IL_0725

    IL_070e:  pop
    IL_070f:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0714:  ldftn      instance object Program/'<>c'::'<Library>b__13_45'(object[])
    IL_071a:  newobj     instance void [System.Runtime]System.Func`2<object[],object>::.ctor(object,
                                                                                             native int)
    IL_071f:  dup
    IL_0720:  stsfld     [System.Runtime]System.Func`2<object[],object> Program/'<>c'::'<>9__13_45'
    IL_0725:  call       void Program::Check<object[]>(string,
                                                       !!0,
                                                       [System.Runtime]System.Action`2<!!0,class Cell>,
                                                       [System.Runtime]System.Func`2<!!0,object>)
    IL_072a:  ldstr      "handle"
    IL_072f:  ldnull
    IL_0730:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object)
    IL_0735:  ldsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,class Cell> Program/'<>c'::'<>9__13_46'
    IL_073a:  dup
    IL_073b:  brtrue.s   IL_0754

    IL_073d:  pop
    IL_073e:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0743:  ldftn      instance void Program/'<>c'::'<Library>b__13_46'([System.Runtime]System.Runtime.InteropServices.GCHandle,
                                                                          class Cell)
    IL_0749:  newobj     instance void [System.Runtime]System.Action`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,class Cell>::.ctor(object,
                                                                                                                                                  native int)
    IL_074e:  dup
    IL_074f:  stsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,class Cell> Program/'<>c'::'<>9__13_46'
    IL_0754:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,object> Program/'<>c'::'<>9__13_47'
    IL_0759:  dup
    IL_075a:  brtrue.s   IL_0773

    IL_075c:  pop
    IL_075d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0762:  ldftn      instance object Program/'<>c'::'<Library>b__13_47'([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_0768:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,object>::.ctor(object,
                                                                                                                                            native int)
    IL_076d:  dup
    IL_076e:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,object> Program/'<>c'::'<>9__13_47'
    IL_0773:  call       void Program::Check<[System.Runtime]System.Runtime.InteropServices.GCHandle>(string,
                                                                                                      !!0,
                                                                                                      [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                                                      [System.Runtime]System.Func`2<!!0,object>)
    IL_0778:  ldstr      "pinned handle"
    IL_077d:  ldnull
    IL_077e:  ldc.i4.3
    IL_077f:  call       [System.Runtime]System.Runtime.InteropServices.GCHandle [System.Runtime]System.Runtime.InteropServices.GCHandle::Alloc(object,
                                                                                                                                                [System.Runtime]System.Runtime.InteropServices.GCHandleType)
    IL_0784:  ldsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,class Cell> Program/'<>c'::'<>9__13_48'
    IL_0789:  dup
    IL_078a:  brtrue.s   IL_07a3

    IL_078c:  pop
    IL_078d:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0792:  ldftn      instance void Program/'<>c'::'<Library>b__13_48'([System.Runtime]System.Runtime.InteropServices.GCHandle,
                                                                          class Cell)
    IL_0798:  newobj     instance void [System.Runtime]System.Action`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,class Cell>::.ctor(object,
                                                                                                                                                  native int)
    IL_079d:  dup
    IL_079e:  stsfld     [System.Runtime]System.Action`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,class Cell> Program/'<>c'::'<>9__13_48'
    IL_07a3:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,object> Program/'<>c'::'<>9__13_49'
    IL_07a8:  dup
    IL_07a9:  brtrue.s   IL_07c2

    IL_07ab:  pop
    IL_07ac:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07b1:  ldftn      instance object Program/'<>c'::'<Library>b__13_49'([System.Runtime]System.Runtime.InteropServices.GCHandle)
    IL_07b7:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,object>::.ctor(object,
                                                                                                                                            native int)
    IL_07bc:  dup
    IL_07bd:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.Runtime.InteropServices.GCHandle,object> Program/'<>c'::'<>9__13_49'
    IL_07c2:  call       void Program::Check<[System.Runtime]System.Runtime.InteropServices.GCHandle>(string,
                                                                                                      !!0,
                                                                                                      [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                                                      [System.Runtime]System.Func`2<!!0,object>)
    IL_07c7:  ldstr      "weak table"
    IL_07cc:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>::.ctor()
    IL_07d1:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_07d6:  newobj     instance void [System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>::.ctor(!0,
                                                                                                                                                                                    !1)
    IL_07db:  ldsfld     [System.Runtime]System.Action`2<[System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>,class Cell> Program/'<>c'::'<>9__13_50'
    IL_07e0:  dup
    IL_07e1:  brtrue.s   IL_07fa

    IL_07e3:  pop
    IL_07e4:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_07e9:  ldftn      instance void Program/'<>c'::'<Library>b__13_50'([System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>,
                                                                          class Cell)
    IL_07ef:  newobj     instance void [System.Runtime]System.Action`2<[System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>,class Cell>::.ctor(object,
                                                                                                                                                                                                                                native int)
    IL_07f4:  dup
    IL_07f5:  stsfld     [System.Runtime]System.Action`2<[System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>,class Cell> Program/'<>c'::'<>9__13_50'
    IL_07fa:  ldsfld     [System.Runtime]System.Func`2<[System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>,object> Program/'<>c'::'<>9__13_51'
    IL_07ff:  dup
    IL_0800:  brtrue.s   IL_0819

    IL_0802:  pop
    IL_0803:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0808:  ldftn      instance object Program/'<>c'::'<Library>b__13_51'([System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>)
    IL_080e:  newobj     instance void [System.Runtime]System.Func`2<[System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>,object>::.ctor(object,
                                                                                                                                                                                                                          native int)
    IL_0813:  dup
    IL_0814:  stsfld     [System.Runtime]System.Func`2<[System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>,object> Program/'<>c'::'<>9__13_51'
    IL_0819:  call       void Program::Check<[System.Runtime]System.ValueTuple`2<[System.Runtime]System.Runtime.CompilerServices.ConditionalWeakTable`2<object,class Cell>,object>>(string,
                                                                                                                                                                                    !!0,
                                                                                                                                                                                    [System.Runtime]System.Action`2<!!0,class Cell>,
                                                                                                                                                                                    [System.Runtime]System.Func`2<!!0,object>)
    IL_081e:  ret
  } // end of method Program::Library

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    IL_0000:  call       void Program::Fields()
    IL_0005:  ldstr      "small"
    IL_000a:  ldsfld     [System.Runtime]System.Func`1<class Cell[]> Program/'<>c'::'<>9__14_0'
    IL_000f:  dup
    IL_0010:  brtrue.s   IL_0029

    IL_0012:  pop
    IL_0013:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0018:  ldftn      instance class Cell[] Program/'<>c'::'<Main>b__14_0'()
    IL_001e:  newobj     instance void [System.Runtime]System.Func`1<class Cell[]>::.ctor(object,
                                                                                          native int)
    IL_0023:  dup
    IL_0024:  stsfld     [System.Runtime]System.Func`1<class Cell[]> Program/'<>c'::'<>9__14_0'
    IL_0029:  ldsfld     [System.Runtime]System.Func`1<class Entry[]> Program/'<>c'::'<>9__14_1'
    IL_002e:  dup
    IL_002f:  brtrue.s   IL_0048

    IL_0031:  pop
    IL_0032:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0037:  ldftn      instance class Entry[] Program/'<>c'::'<Main>b__14_1'()
    IL_003d:  newobj     instance void [System.Runtime]System.Func`1<class Entry[]>::.ctor(object,
                                                                                           native int)
    IL_0042:  dup
    IL_0043:  stsfld     [System.Runtime]System.Func`1<class Entry[]> Program/'<>c'::'<>9__14_1'
    IL_0048:  call       void Program::Elements(string,
                                                [System.Runtime]System.Func`1<class Cell[]>,
                                                [System.Runtime]System.Func`1<class Entry[]>)
    IL_004d:  ldstr      "large"
    IL_0052:  ldsfld     [System.Runtime]System.Func`1<class Cell[]> Program/'<>c'::'<>9__14_2'
    IL_0057:  dup
    IL_0058:  brtrue.s   IL_0071

    IL_005a:  pop
    IL_005b:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_0060:  ldftn      instance class Cell[] Program/'<>c'::'<Main>b__14_2'()
    IL_0066:  newobj     instance void [System.Runtime]System.Func`1<class Cell[]>::.ctor(object,
                                                                                          native int)
    IL_006b:  dup
    IL_006c:  stsfld     [System.Runtime]System.Func`1<class Cell[]> Program/'<>c'::'<>9__14_2'
    IL_0071:  ldsfld     [System.Runtime]System.Func`1<class Entry[]> Program/'<>c'::'<>9__14_3'
    IL_0076:  dup
    IL_0077:  brtrue.s   IL_0090

    IL_0079:  pop
    IL_007a:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_007f:  ldftn      instance class Entry[] Program/'<>c'::'<Main>b__14_3'()
    IL_0085:  newobj     instance void [System.Runtime]System.Func`1<class Entry[]>::.ctor(object,
                                                                                           native int)
    IL_008a:  dup
    IL_008b:  stsfld     [System.Runtime]System.Func`1<class Entry[]> Program/'<>c'::'<>9__14_3'
    IL_0090:  call       void Program::Elements(string,
                                                [System.Runtime]System.Func`1<class Cell[]>,
                                                [System.Runtime]System.Func`1<class Entry[]>)
    IL_0095:  ldstr      "pinned"
    IL_009a:  ldsfld     [System.Runtime]System.Func`1<class Cell[]> Program/'<>c'::'<>9__14_4'
    IL_009f:  dup
    IL_00a0:  brtrue.s   IL_00b9

    IL_00a2:  pop
    IL_00a3:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00a8:  ldftn      instance class Cell[] Program/'<>c'::'<Main>b__14_4'()
    IL_00ae:  newobj     instance void [System.Runtime]System.Func`1<class Cell[]>::.ctor(object,
                                                                                          native int)
    IL_00b3:  dup
    IL_00b4:  stsfld     [System.Runtime]System.Func`1<class Cell[]> Program/'<>c'::'<>9__14_4'
    IL_00b9:  ldsfld     [System.Runtime]System.Func`1<class Entry[]> Program/'<>c'::'<>9__14_5'
    IL_00be:  dup
    IL_00bf:  brtrue.s   IL_00d8

    IL_00c1:  pop
    IL_00c2:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_00c7:  ldftn      instance class Entry[] Program/'<>c'::'<Main>b__14_5'()
    IL_00cd:  newobj     instance void [System.Runtime]System.Func`1<class Entry[]>::.ctor(object,
                                                                                           native int)
    IL_00d2:  dup
    IL_00d3:  stsfld     [System.Runtime]System.Func`1<class Entry[]> Program/'<>c'::'<>9__14_5'
    IL_00d8:  call       void Program::Elements(string,
                                                [System.Runtime]System.Func`1<class Cell[]>,
                                                [System.Runtime]System.Func`1<class Entry[]>)
    IL_00dd:  call       void Program::Library()
    IL_00e2:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=20'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 20
  } // end of class '__StaticArrayInitTypeSize=20'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' D922F280D8F01F78561D8C76508CBC097E68AF6C1F5F52975A04B0E79AED0195 at I_00007BF8
  .method assembly hidebysig static [System.Runtime]System.Span`1<!!TElement> 
          InlineArrayAsSpan<TBuffer,TElement>(!!TBuffer& buffer,
                                              int32 length) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,!!1>(!!0&)
    IL_0006:  ldarg.1
    IL_0007:  call       [System.Runtime]System.Span`1<!!0> [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::CreateSpan<!!1>(!!0&,
                                                                                                                                          int32)
    IL_000c:  ret
  } // end of method '<PrivateImplementationDetails>'::InlineArrayAsSpan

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



.data cil I_00007BF8 = bytearray (
                 00 00 00 00 0F 00 00 00 10 00 00 00 32 00 00 00  // ............2...
                 63 00 00 00)                                     // c...
