// Generated from random-layouts.cs. Do not edit.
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
.assembly 'random-layouts'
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
.module 'random-layouts.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed E1
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname uint8 value__
} // end of class E1

.class private auto ansi sealed E2
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int16 value__
} // end of class E2

.class private auto ansi sealed E8
       extends [System.Runtime]System.Enum
{
  .field public specialname rtspecialname int64 value__
} // end of class E8

.class private sequential ansi sealed beforefieldinit G`1<T>
       extends [System.Runtime]System.ValueType
{
  .field public uint8 P
  .field public !T V
} // end of class G`1

.class private auto ansi sealed beforefieldinit A`1<T>
       extends [System.Runtime]System.ValueType
{
  .field public uint8 P
  .field public !T V
} // end of class A`1

.class private auto ansi beforefieldinit Raw
       extends [System.Runtime]System.Object
{
  .field public uint8 B
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Raw::.ctor

} // end of class Raw

.class private sequential ansi sealed beforefieldinit T0
       extends [System.Runtime]System.ValueType
{
  .field public [System.Runtime]System.ValueTuple`2<string,uint8> f0
  .field public float64 f1
  .field public [System.Runtime]System.ValueTuple`3<uint8,uint8,uint8> f2
  .field public string f3
  .field public float64 f4
} // end of class T0

.class private auto ansi beforefieldinit T1
       extends [System.Runtime]System.Object
{
  .pack 0
  .size 1
  .field public int64 f0
  .field public bool f1
  .field public class E1 f2
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T1::.ctor

} // end of class T1

.class private auto ansi beforefieldinit T2
       extends T1
{
  .pack 0
  .size 13
  .field public char f0
  .field public class E2 f1
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T1::.ctor()
    IL_0006:  ret
  } // end of method T2::.ctor

} // end of class T2

.class private sequential ansi sealed beforefieldinit T3
       extends [System.Runtime]System.ValueType
{
  .pack 4
  .size 0
  .field public int64 f0
  .field public int16 f1
} // end of class T3

.class private sequential ansi beforefieldinit T4
       extends [System.Runtime]System.Object
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T4::.ctor

} // end of class T4

.class private sequential ansi sealed beforefieldinit T5
       extends [System.Runtime]System.ValueType
{
  .pack 4
  .size 0
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 03 00 00 00 00 00 ) 
  .field public class E8 f0
} // end of class T5

.class private sequential ansi sealed beforefieldinit T6
       extends [System.Runtime]System.ValueType
{
} // end of class T6

.class private sequential ansi beforefieldinit T7
       extends [System.Runtime]System.Object
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T7::.ctor

} // end of class T7

.class private auto ansi sealed beforefieldinit T8
       extends [System.Runtime]System.ValueType
{
  .field public class T6 f0
} // end of class T8

.class private sequential ansi sealed beforefieldinit T9
       extends [System.Runtime]System.ValueType
{
} // end of class T9

.class private auto ansi beforefieldinit T10
       extends T7
{
  .pack 0
  .size 18
  .field public class E1 f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T7::.ctor()
    IL_0006:  ret
  } // end of method T10::.ctor

} // end of class T10

.class private explicit ansi sealed beforefieldinit T11
       extends [System.Runtime]System.ValueType
{
  .field [32] public object f0
} // end of class T11

.class private sequential ansi sealed beforefieldinit T12
       extends [System.Runtime]System.ValueType
{
  .pack 16
  .size 0
  .field public uint8 f0
  .field public class E1 f1
  .field public int64 f2
} // end of class T12

.class private auto ansi sealed beforefieldinit T13
       extends [System.Runtime]System.ValueType
{
} // end of class T13

.class private sequential ansi sealed beforefieldinit T14
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 27
  .field public class E8 f0
} // end of class T14

.class private auto ansi beforefieldinit T15
       extends T2
{
  .field public float64 f0
  .field public class T14 f1
  .field public class T13 f2
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T2::.ctor()
    IL_0006:  ret
  } // end of method T15::.ctor

} // end of class T15

.class private sequential ansi sealed beforefieldinit T16
       extends [System.Runtime]System.ValueType
{
  .field public int64 f0
  .field public class T3 f1
} // end of class T16

.class private sequential ansi sealed beforefieldinit T17
       extends [System.Runtime]System.ValueType
{
  .field public float64 f0
  .field public native int f1
} // end of class T17

.class private explicit ansi sealed beforefieldinit T18
       extends [System.Runtime]System.ValueType
{
  .field [0] public int32 f0
  .field [15] public class E8 f1
  .field [17] public int32 f2
  .field [8] public class E8 f3
  .field [10] public class A`1<int16> f4
} // end of class T18

.class private explicit ansi sealed beforefieldinit T19
       extends [System.Runtime]System.ValueType
{
  .field [10] public int32 f0
  .field [16] public class E2 f1
  .field [4] public int64 f2
  .field [16] public int16 f3
  .field [5] public class T17 f4
} // end of class T19

.class private sequential ansi beforefieldinit T20
       extends [System.Runtime]System.Object
{
  .field public class E2 f0
  .field public [System.Runtime]System.ValueTuple`2<uint8,int64> f1
  .field public class E1 f2
  .field public int64 f3
  .field public native int f4
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T20::.ctor

} // end of class T20

.class private auto ansi sealed beforefieldinit T21
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 12
  .field public float64 f0
} // end of class T21

.class private auto ansi sealed beforefieldinit T22
       extends [System.Runtime]System.ValueType
{
  .field public class T5 f0
  .field public int16 f1
  .field public int16 f2
} // end of class T22

.class private auto ansi beforefieldinit T23
       extends T15
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T15::.ctor()
    IL_0006:  ret
  } // end of method T23::.ctor

} // end of class T23

.class private auto ansi sealed beforefieldinit T24
       extends [System.Runtime]System.ValueType
{
  .field public int32 f0
  .field public class T6 f1
} // end of class T24

.class private explicit ansi sealed beforefieldinit T25
       extends [System.Runtime]System.ValueType
{
  .field [17] public int32 f0
  .field [11] public float32 f1
  .field [14] public class T14 f2
  .field [4] public class T8 f3
} // end of class T25

.class private auto ansi beforefieldinit T26
       extends T7
{
  .field public class E2 f0
  .field public bool f1
  .field public class E1 f2
  .field public float32 f3
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T7::.ctor()
    IL_0006:  ret
  } // end of method T26::.ctor

} // end of class T26

.class private sequential ansi beforefieldinit T27
       extends T7
{
  .field public class E8 f0
  .field public int16 f1
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T7::.ctor()
    IL_0006:  ret
  } // end of method T27::.ctor

} // end of class T27

.class private sequential ansi sealed beforefieldinit T28
       extends [System.Runtime]System.ValueType
{
  .field public float32 f0
  .field public class T14 f1
} // end of class T28

.class private sequential ansi beforefieldinit T29
       extends [System.Runtime]System.Object
{
  .pack 0
  .size 35
  .field public int16 f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T29::.ctor

} // end of class T29

.class private auto ansi sealed beforefieldinit T30
       extends [System.Runtime]System.ValueType
{
  .pack 16
  .size 0
  .field public [System.Runtime]System.ValueTuple`3<uint8,uint8,uint8> f0
  .field public int16 f1
  .field public class G`1<int64> f2
} // end of class T30

.class private explicit ansi sealed beforefieldinit T31
       extends [System.Runtime]System.ValueType
{
  .field [18] public int32 f0
  .field [4] public class G`1<int64> f1
  .field [1] public class E8 f2
  .field [0] public int32 f3
  .field [8] public [System.Runtime]System.Decimal f4
} // end of class T31

.class private auto ansi sealed beforefieldinit T32
       extends [System.Runtime]System.ValueType
{
  .field public uint8 f0
  .field public int64 f1
  .field public class E8 f2
  .field public class G`1<string> f3
  .field public class T18 f4
} // end of class T32

.class private sequential ansi sealed beforefieldinit T33
       extends [System.Runtime]System.ValueType
{
  .field public class T5 f0
  .field public uint8 f1
  .field public [System.Runtime]System.Collections.Generic.KeyValuePair`2<uint8,int32> f2
} // end of class T33

.class private auto ansi beforefieldinit T34
       extends T26
{
  .pack 2
  .size 0
  .field public int64 f0
  .field public uint8 f1
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T26::.ctor()
    IL_0006:  ret
  } // end of method T34::.ctor

} // end of class T34

.class private auto ansi beforefieldinit T35
       extends T1
{
  .pack 0
  .size 19
  .field public bool f0
  .field public class T33 f1
  .field public bool f2
  .field public class T12 f3
  .field public bool f4
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T1::.ctor()
    IL_0006:  ret
  } // end of method T35::.ctor

} // end of class T35

.class private sequential ansi sealed beforefieldinit T36
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 14
  .field public int16 f0
} // end of class T36

.class private auto ansi beforefieldinit T37
       extends T23
{
  .pack 0
  .size 28
  .field public class E1 f0
  .field public int64 f1
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T23::.ctor()
    IL_0006:  ret
  } // end of method T37::.ctor

} // end of class T37

.class private sequential ansi beforefieldinit T38
       extends [System.Runtime]System.Object
{
  .pack 16
  .size 0
  .field public class E2 f0
  .field public uint8 f1
  .field public int32 f2
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T38::.ctor

} // end of class T38

.class private explicit ansi sealed beforefieldinit T39
       extends [System.Runtime]System.ValueType
{
  .field [14] public bool f0
  .field [12] public int32 f1
  .field [5] public class T14 f2
  .field [4] public int16 f3
} // end of class T39

.class private auto ansi sealed beforefieldinit T40
       extends [System.Runtime]System.ValueType
{
  .field public string f0
  .field public class T24 f1
  .field public char f2
  .field public float64 f3
} // end of class T40

.class private auto ansi sealed beforefieldinit T41
       extends [System.Runtime]System.ValueType
{
  .field public [System.Runtime]System.Int128 f0
  .field public class T21 f1
  .field public string f2
  .field public [System.Runtime]System.Nullable`1<int32> f3
} // end of class T41

.class private auto ansi sealed beforefieldinit T42
       extends [System.Runtime]System.ValueType
{
  .field public object f0
  .field public class T17 f1
  .field public class E1 f2
  .field public [System.Runtime]System.Memory`1<int32> f3
  .field public class E8 f4
} // end of class T42

.class private sequential ansi sealed beforefieldinit T43
       extends [System.Runtime]System.ValueType
{
  .field public class E1 f0
  .field public class T14 f1
} // end of class T43

.class private sequential ansi beforefieldinit T44
       extends T7
{
  .field public object f0
  .field public float64 f1
  .field public class E1 f2
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T7::.ctor()
    IL_0006:  ret
  } // end of method T44::.ctor

} // end of class T44

.class private auto ansi sealed beforefieldinit T45
       extends [System.Runtime]System.ValueType
{
  .field public string f0
} // end of class T45

.class private auto ansi sealed beforefieldinit T46
       extends [System.Runtime]System.ValueType
{
  .field public int32 f0
  .field public class T45 f1
  .field public char f2
  .field public uint8 f3
} // end of class T46

.class private auto ansi beforefieldinit T47
       extends T10
{
  .field public class T16 f0
  .field public class E2 f1
  .field public float64 f2
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T10::.ctor()
    IL_0006:  ret
  } // end of method T47::.ctor

} // end of class T47

.class private auto ansi beforefieldinit T48
       extends T15
{
  .field public object f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T15::.ctor()
    IL_0006:  ret
  } // end of method T48::.ctor

} // end of class T48

.class private auto ansi sealed beforefieldinit T49
       extends [System.Runtime]System.ValueType
{
  .pack 2
  .size 0
  .field public bool f0
  .field public [System.Runtime]System.Runtime.InteropServices.GCHandle f1
  .field public char f2
} // end of class T49

.class private sequential ansi sealed beforefieldinit T50
       extends [System.Runtime]System.ValueType
{
  .field public class T12 f0
  .field public float64 f1
  .field public [System.Runtime]System.Collections.Generic.KeyValuePair`2<uint8,int32> f2
  .field public uint8 f3
  .field public native int f4
} // end of class T50

.class private auto ansi beforefieldinit T51
       extends [System.Runtime]System.Object
{
  .pack 8
  .size 0
  .field public char f0
  .field public object f1
  .field public uint8 f2
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T51::.ctor

} // end of class T51

.class private auto ansi sealed beforefieldinit T52
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 15
  .field public native int f0
} // end of class T52

.class private auto ansi beforefieldinit T53
       extends T26
{
  .field public class T21 f0
  .field public class E8 f1
  .field public uint8 f2
  .field public float32 f3
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T26::.ctor()
    IL_0006:  ret
  } // end of method T53::.ctor

} // end of class T53

.class private auto ansi beforefieldinit T54
       extends [System.Runtime]System.Object
{
  .pack 0
  .size 17
  .field public string f0
  .field public int16 f1
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T54::.ctor

} // end of class T54

.class private sequential ansi sealed beforefieldinit T55
       extends [System.Runtime]System.ValueType
{
  .field public bool f0
} // end of class T55

.class private auto ansi sealed beforefieldinit T56
       extends [System.Runtime]System.ValueType
{
  .pack 4
  .size 0
  .field public class E8 f0
  .field public class E8 f1
} // end of class T56

.class private auto ansi sealed beforefieldinit T57
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 2
  .field public [System.Runtime]System.Memory`1<int32> f0
  .field public [System.Runtime]System.Decimal f1
  .field public class T49 f2
} // end of class T57

.class private auto ansi beforefieldinit T58
       extends [System.Runtime]System.Object
{
  .field public int64 f0
  .field public int64 f1
  .field public float32 f2
  .field public int16 f3
  .field public float64 f4
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T58::.ctor

} // end of class T58

.class private explicit ansi beforefieldinit T59
       extends [System.Runtime]System.Object
{
  .pack 1
  .size 0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T59::.ctor

} // end of class T59

.class private auto ansi beforefieldinit T60
       extends T54
{
  .field public int16 f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T54::.ctor()
    IL_0006:  ret
  } // end of method T60::.ctor

} // end of class T60

.class private auto ansi beforefieldinit T61
       extends T38
{
  .field public int16 f0
  .field public string f1
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T38::.ctor()
    IL_0006:  ret
  } // end of method T61::.ctor

} // end of class T61

.class private auto ansi sealed beforefieldinit T62
       extends [System.Runtime]System.ValueType
{
  .pack 1
  .size 0
  .field public char f0
  .field public int64 f1
} // end of class T62

.class private explicit ansi sealed beforefieldinit T63
       extends [System.Runtime]System.ValueType
{
  .field [0] public class T50 f0
  .field [1] public int16 f1
  .field [18] public int32 f2
} // end of class T63

.class private sequential ansi sealed beforefieldinit T64
       extends [System.Runtime]System.ValueType
{
  .field public char f0
  .field public char f1
  .field public native int f2
} // end of class T64

.class private auto ansi beforefieldinit T65
       extends T60
{
  .pack 4
  .size 0
  .field public float32 f0
  .field public char f1
  .field public uint8 f2
  .field public int64 f3
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T60::.ctor()
    IL_0006:  ret
  } // end of method T65::.ctor

} // end of class T65

.class private sequential ansi beforefieldinit T66
       extends [System.Runtime]System.Object
{
  .field public string f0
  .field public class T42 f1
  .field public string f2
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T66::.ctor

} // end of class T66

.class private auto ansi beforefieldinit T67
       extends T54
{
  .field public int64 f0
  .field public native int f1
  .field public [System.Runtime]System.Memory`1<int32> f2
  .field public class E1 f3
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T54::.ctor()
    IL_0006:  ret
  } // end of method T67::.ctor

} // end of class T67

.class private explicit ansi sealed beforefieldinit T68
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 34
  .field [6] public [System.Runtime]System.TimeSpan f0
} // end of class T68

.class private auto ansi beforefieldinit T69
       extends T58
{
  .field public class T63 f0
  .field public uint8 f1
  .field public class E8 f2
  .field public uint8 f3
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T58::.ctor()
    IL_0006:  ret
  } // end of method T69::.ctor

} // end of class T69

.class private sequential ansi sealed beforefieldinit T70
       extends [System.Runtime]System.ValueType
{
  .field public class T64 f0
  .field public native int f1
  .field public native int f2
  .field public bool f3
  .field public native int f4
} // end of class T70

.class private explicit ansi beforefieldinit T71
       extends [System.Runtime]System.Object
{
  .field [17] public int32 f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T71::.ctor

} // end of class T71

.class private auto ansi sealed beforefieldinit T72
       extends [System.Runtime]System.ValueType
{
  .pack 4
  .size 0
} // end of class T72

.class private auto ansi sealed beforefieldinit T73
       extends [System.Runtime]System.ValueType
{
  .field public int64 f0
} // end of class T73

.class private auto ansi beforefieldinit T74
       extends T69
{
  .pack 1
  .size 19
  .field public char f0
  .field public native int f1
  .field public char f2
  .field public int32 f3
  .field public float32 f4
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T69::.ctor()
    IL_0006:  ret
  } // end of method T74::.ctor

} // end of class T74

.class private explicit ansi sealed beforefieldinit T75
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 34
  .field [2] public char f0
  .field [10] public bool f1
  .field [6] public int32 f2
  .field [14] public [System.Runtime]System.Int128 f3
} // end of class T75

.class private auto ansi sealed beforefieldinit T76
       extends [System.Runtime]System.ValueType
{
  .field public float64 f0
  .field public class T31 f1
  .field public int16 f2
  .field public float32 f3
  .field public class E1 f4
} // end of class T76

.class private auto ansi beforefieldinit T77
       extends T58
{
  .field public string f0
  .field public bool f1
  .field public float32 f2
  .field public float64 f3
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T58::.ctor()
    IL_0006:  ret
  } // end of method T77::.ctor

} // end of class T77

.class private auto ansi sealed beforefieldinit T78
       extends [System.Runtime]System.ValueType
{
  .pack 1
  .size 0
  .field public class T56 f0
  .field public bool f1
  .field public class T50 f2
} // end of class T78

.class private auto ansi sealed beforefieldinit T79
       extends [System.Runtime]System.ValueType
{
  .field public class G`1<int64> f0
  .field public float64 f1
  .field public class T78 f2
} // end of class T79

.class private auto ansi beforefieldinit T80
       extends T67
{
  .pack 1
  .size 7
  .field public int64 f0
  .field public bool f1
  .field public uint8 f2
  .field public char f3
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T67::.ctor()
    IL_0006:  ret
  } // end of method T80::.ctor

} // end of class T80

.class private sequential ansi sealed beforefieldinit T81
       extends [System.Runtime]System.ValueType
{
  .field public int64 f0
} // end of class T81

.class private auto ansi beforefieldinit T82
       extends T60
{
  .pack 16
  .size 0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T60::.ctor()
    IL_0006:  ret
  } // end of method T82::.ctor

} // end of class T82

.class private auto ansi beforefieldinit T83
       extends T59
{
  .pack 16
  .size 18
  .field public class T63 f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T59::.ctor()
    IL_0006:  ret
  } // end of method T83::.ctor

} // end of class T83

.class private sequential ansi sealed beforefieldinit T84
       extends [System.Runtime]System.ValueType
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = ( 01 00 03 00 00 00 00 00 ) 
  .field public int16 f0
} // end of class T84

.class private sequential ansi beforefieldinit T85
       extends [System.Runtime]System.Object
{
  .pack 0
  .size 5
  .field public class T62 f0
  .field public int16 f1
  .field public class T45 f2
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T85::.ctor

} // end of class T85

.class private auto ansi sealed beforefieldinit T86
       extends [System.Runtime]System.ValueType
{
  .field public int32 f0
  .field public float32 f1
  .field public class E2 f2
} // end of class T86

.class private auto ansi sealed beforefieldinit T87
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 27
} // end of class T87

.class private auto ansi sealed beforefieldinit T88
       extends [System.Runtime]System.ValueType
{
  .pack 8
  .size 9
  .field public float64 f0
  .field public class T78 f1
  .field public float64 f2
  .field public float32 f3
  .field public class T42 f4
} // end of class T88

.class private sequential ansi sealed beforefieldinit T89
       extends [System.Runtime]System.ValueType
{
  .field public [System.Runtime]System.Nullable`1<int64> f0
  .field public class E8 f1
} // end of class T89

.class private auto ansi beforefieldinit T90
       extends T77
{
  .pack 8
  .size 0
  .field public char f0
  .field public class T52 f1
  .field public native int f2
  .field public int64 f3
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T77::.ctor()
    IL_0006:  ret
  } // end of method T90::.ctor

} // end of class T90

.class private auto ansi beforefieldinit T91
       extends T69
{
  .pack 4
  .size 33
  .field public class E1 f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T69::.ctor()
    IL_0006:  ret
  } // end of method T91::.ctor

} // end of class T91

.class private sequential ansi beforefieldinit T92
       extends [System.Runtime]System.Object
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T92::.ctor

} // end of class T92

.class private auto ansi beforefieldinit T93
       extends T80
{
  .pack 0
  .size 29
  .field public class E1 f0
  .field public class T70 f1
  .field public class T63 f2
  .field public class T79 f3
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T80::.ctor()
    IL_0006:  ret
  } // end of method T93::.ctor

} // end of class T93

.class private auto ansi beforefieldinit T94
       extends T91
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T91::.ctor()
    IL_0006:  ret
  } // end of method T94::.ctor

} // end of class T94

.class private sequential ansi sealed beforefieldinit T95
       extends [System.Runtime]System.ValueType
{
  .field public bool f0
} // end of class T95

.class private auto ansi sealed beforefieldinit T96
       extends [System.Runtime]System.ValueType
{
  .pack 1
  .size 0
  .field public float32 f0
  .field public class T70 f1
  .field public class T63 f2
  .field public class T76 f3
  .field public [System.Runtime]System.Nullable`1<uint8> f4
} // end of class T96

.class private auto ansi beforefieldinit T97
       extends [System.Runtime]System.Object
{
  .pack 1
  .size 0
  .field public float64 f0
  .field public class T57 f1
  .field public class E1 f2
  .field public class E8 f3
  .field public bool f4
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T97::.ctor

} // end of class T97

.class private auto ansi sealed beforefieldinit T98
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 34
} // end of class T98

.class private explicit ansi sealed beforefieldinit T99
       extends [System.Runtime]System.ValueType
{
  .field [17] public class E8 f0
  .field [2] public bool f1
  .field [8] public [System.Runtime]System.Nullable`1<int32> f2
  .field [3] public class E8 f3
} // end of class T99

.class private auto ansi beforefieldinit T100
       extends T83
{
  .field public float64 f0
  .field public int16 f1
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T83::.ctor()
    IL_0006:  ret
  } // end of method T100::.ctor

} // end of class T100

.class private sequential ansi beforefieldinit T101
       extends [System.Runtime]System.Object
{
  .pack 1
  .size 0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T101::.ctor

} // end of class T101

.class private auto ansi beforefieldinit T102
       extends T92
{
  .pack 16
  .size 0
  .field public float64 f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T92::.ctor()
    IL_0006:  ret
  } // end of method T102::.ctor

} // end of class T102

.class private auto ansi sealed beforefieldinit T103
       extends [System.Runtime]System.ValueType
{
  .field public class E1 f0
} // end of class T103

.class private explicit ansi sealed beforefieldinit T104
       extends [System.Runtime]System.ValueType
{
  .field [10] public int32 f0
} // end of class T104

.class private explicit ansi beforefieldinit T105
       extends T92
{
  .pack 0
  .size 7
  .field [3] public class E8 f0
  .field [9] public int32 f1
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T92::.ctor()
    IL_0006:  ret
  } // end of method T105::.ctor

} // end of class T105

.class private auto ansi sealed beforefieldinit T106
       extends [System.Runtime]System.ValueType
{
  .pack 4
  .size 0
  .field public class E2 f0
  .field public int32 f1
  .field public float32 f2
  .field public class T75 f3
} // end of class T106

.class private auto ansi sealed beforefieldinit T107
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 7
} // end of class T107

.class private explicit ansi sealed beforefieldinit T108
       extends [System.Runtime]System.ValueType
{
  .field [16] public int64 f0
  .field [10] public int64 f1
  .field [11] public class E1 f2
} // end of class T108

.class private auto ansi sealed beforefieldinit T109
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 35
  .field public [System.Runtime]System.Nullable`1<uint8> f0
} // end of class T109

.class private explicit ansi beforefieldinit T110
       extends T92
{
  .field [6] public int32 f0
  .field [10] public native int f1
  .field [16] public class T73 f2
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void T92::.ctor()
    IL_0006:  ret
  } // end of method T110::.ctor

} // end of class T110

.class private sequential ansi beforefieldinit T111
       extends [System.Runtime]System.Object
{
  .pack 4
  .size 0
  .field public class E1 f0
  .field public object f1
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T111::.ctor

} // end of class T111

.class private auto ansi beforefieldinit T112
       extends [System.Runtime]System.Object
{
  .field public float64 f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T112::.ctor

} // end of class T112

.class private auto ansi beforefieldinit T113
       extends [System.Runtime]System.Object
{
  .field public bool f0
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method T113::.ctor

} // end of class T113

.class private auto ansi sealed beforefieldinit T114
       extends [System.Runtime]System.ValueType
{
  .field public int32 f0
  .field public int32 f1
  .field public string f2
  .field public native int f3
  .field public uint8 f4
} // end of class T114

.class private sequential ansi sealed beforefieldinit T115
       extends [System.Runtime]System.ValueType
{
  .field public class T84 f0
  .field public uint8 f1
  .field public class T75 f2
  .field public int32 f3
} // end of class T115

.class private auto ansi sealed beforefieldinit T116
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 27
} // end of class T116

.class private sequential ansi sealed beforefieldinit T117
       extends [System.Runtime]System.ValueType
{
  .pack 8
  .size 0
  .field public object f0
  .field public class T103 f1
  .field public class E8 f2
  .field public string f3
} // end of class T117

.class private sequential ansi sealed beforefieldinit T118
       extends [System.Runtime]System.ValueType
{
  .pack 0
  .size 11
  .field public native int f0
  .field public bool f1
} // end of class T118

.class private auto ansi sealed beforefieldinit T119
       extends [System.Runtime]System.ValueType
{
  .field public class T114 f0
  .field public int64 f1
  .field public string f2
  .field public string f3
  .field public char f4
} // end of class T119

.class private abstract auto ansi sealed beforefieldinit P
       extends [System.Runtime]System.Object
{
  .field private static object sink
  .method private hidebysig static string 
          Off<T>(uint8& a,
                 !!T& b) cil managed noinlining
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<!!0,uint8>(!!0&)
    IL_0007:  call       native int [System.Runtime]System.Runtime.CompilerServices.Unsafe::ByteOffset<uint8>(!!0&,
                                                                                                              !!0&)
    IL_000c:  conv.i8
    IL_000d:  stloc.0
    IL_000e:  ldloca.s   V_0
    IL_0010:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0015:  ret
  } // end of method P::Off

  .method private hidebysig static void  M0() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T0> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T0>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T0 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T0>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T0>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T0>::V
    IL_003f:  call       string P::Off<class T0>(uint8&,
                                                 !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T0>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T0,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T0>::V
    IL_0062:  ldflda     [System.Runtime]System.ValueTuple`2<string,uint8> T0::f0
    IL_0067:  call       string P::Off<[System.Runtime]System.ValueTuple`2<string,uint8>>(uint8&,
                                                                                          !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T0>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T0,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T0>::V
    IL_008a:  ldflda     float64 T0::f1
    IL_008f:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T0>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T0,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T0>::V
    IL_00b3:  ldflda     [System.Runtime]System.ValueTuple`3<uint8,uint8,uint8> T0::f2
    IL_00b8:  call       string P::Off<[System.Runtime]System.ValueTuple`3<uint8,uint8,uint8>>(uint8&,
                                                                                               !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T0>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T0,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T0>::V
    IL_00dd:  ldflda     string T0::f3
    IL_00e2:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T0>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T0,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T0>::V
    IL_0107:  ldflda     float64 T0::f4
    IL_010c:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M0

  .method private hidebysig static void  M1() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T1 V_1)
    IL_0000:  newobj     instance void T1::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T1::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.8
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T1 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     int64 T1::f0
    IL_0058:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     bool T1::f1
    IL_0079:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.6
    IL_0081:  ldstr      " "
    IL_0086:  stelem.ref
    IL_0087:  dup
    IL_0088:  ldc.i4.7
    IL_0089:  ldloc.1
    IL_008a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_008f:  ldflda     uint8 Raw::B
    IL_0094:  ldloc.1
    IL_0095:  ldflda     class E1 T1::f2
    IL_009a:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_009f:  stelem.ref
    IL_00a0:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ret
  } // end of method P::M1

  .method private hidebysig static void  M2() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T2 V_1)
    IL_0000:  newobj     instance void T2::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T2::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.6
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T2 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     char T2::f0
    IL_0058:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     class E2 T2::f1
    IL_0079:  call       string P::Off<class E2>(uint8&,
                                                 !!0&)
    IL_007e:  stelem.ref
    IL_007f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ret
  } // end of method P::M2

  .method private hidebysig static void  M3() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T3> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T3>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T3 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T3>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T3>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T3>::V
    IL_003e:  call       string P::Off<class T3>(uint8&,
                                                 !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T3>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T3,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T3>::V
    IL_0061:  ldflda     int64 T3::f0
    IL_0066:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T3>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T3,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T3>::V
    IL_0089:  ldflda     int16 T3::f1
    IL_008e:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M3

  .method private hidebysig static void  M4() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  newobj     instance void T4::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T4::.ctor()
    IL_0016:  stsfld     object P::sink
    IL_001b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0020:  ldloc.0
    IL_0021:  sub
    IL_0022:  stloc.0
    IL_0023:  ldstr      "T4 "
    IL_0028:  ldloca.s   V_0
    IL_002a:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_002f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0034:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0039:  ret
  } // end of method P::M4

  .method private hidebysig static void  M5() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T5> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T5>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T5 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T5>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T5>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T5>::V
    IL_003e:  call       string P::Off<class T5>(uint8&,
                                                 !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T5>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T5,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T5>::V
    IL_0061:  ldflda     class E8 T5::f0
    IL_0066:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M5

  .method private hidebysig static void  M6() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T6> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T6>
    IL_0008:  ldstr      "T6 "
    IL_000d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T6>()
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001a:  ldstr      " a"
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldflda     uint8 class G`1<class T6>::P
    IL_0026:  ldloca.s   V_0
    IL_0028:  ldflda     !0 class G`1<class T6>::V
    IL_002d:  call       string P::Off<class T6>(uint8&,
                                                 !!0&)
    IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003c:  ret
  } // end of method P::M6

  .method private hidebysig static void  M7() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  newobj     instance void T7::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T7::.ctor()
    IL_0016:  stsfld     object P::sink
    IL_001b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0020:  ldloc.0
    IL_0021:  sub
    IL_0022:  stloc.0
    IL_0023:  ldstr      "T7 "
    IL_0028:  ldloca.s   V_0
    IL_002a:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_002f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0034:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0039:  ret
  } // end of method P::M7

  .method private hidebysig static void  M8() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T8> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T8>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T8 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T8>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T8>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T8>::V
    IL_003e:  call       string P::Off<class T8>(uint8&,
                                                 !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T8>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T8,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T8>::V
    IL_0061:  ldflda     class T6 T8::f0
    IL_0066:  call       string P::Off<class T6>(uint8&,
                                                 !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M8

  .method private hidebysig static void  M9() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T9> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T9>
    IL_0008:  ldstr      "T9 "
    IL_000d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T9>()
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001a:  ldstr      " a"
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldflda     uint8 class G`1<class T9>::P
    IL_0026:  ldloca.s   V_0
    IL_0028:  ldflda     !0 class G`1<class T9>::V
    IL_002d:  call       string P::Off<class T9>(uint8&,
                                                 !!0&)
    IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003c:  ret
  } // end of method P::M9

  .method private hidebysig static void  M10() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T10 V_1)
    IL_0000:  newobj     instance void T10::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T10::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T10 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     class E1 T10::f0
    IL_0047:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M10

  .method private hidebysig static void  M11() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T11> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T11>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T11 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T11>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T11>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T11>::V
    IL_003e:  call       string P::Off<class T11>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T11>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T11,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T11>::V
    IL_0061:  ldflda     object T11::f0
    IL_0066:  call       string P::Off<object>(uint8&,
                                               !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M11

  .method private hidebysig static void  M12() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T12> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T12>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T12 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T12>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T12>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T12>::V
    IL_003f:  call       string P::Off<class T12>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T12>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T12,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T12>::V
    IL_0062:  ldflda     uint8 T12::f0
    IL_0067:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T12>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T12,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T12>::V
    IL_008a:  ldflda     class E1 T12::f1
    IL_008f:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T12>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T12,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T12>::V
    IL_00b3:  ldflda     int64 T12::f2
    IL_00b8:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M12

  .method private hidebysig static void  M13() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T13> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T13>
    IL_0008:  ldstr      "T13 "
    IL_000d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T13>()
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001a:  ldstr      " a"
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldflda     uint8 class G`1<class T13>::P
    IL_0026:  ldloca.s   V_0
    IL_0028:  ldflda     !0 class G`1<class T13>::V
    IL_002d:  call       string P::Off<class T13>(uint8&,
                                                  !!0&)
    IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003c:  ret
  } // end of method P::M13

  .method private hidebysig static void  M14() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T14> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T14>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T14 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T14>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T14>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T14>::V
    IL_003e:  call       string P::Off<class T14>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T14>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T14,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T14>::V
    IL_0061:  ldflda     class E8 T14::f0
    IL_0066:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M14

  .method private hidebysig static void  M15() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T15 V_1)
    IL_0000:  newobj     instance void T15::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T15::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.8
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T15 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     float64 T15::f0
    IL_0058:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     class T14 T15::f1
    IL_0079:  call       string P::Off<class T14>(uint8&,
                                                  !!0&)
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.6
    IL_0081:  ldstr      " "
    IL_0086:  stelem.ref
    IL_0087:  dup
    IL_0088:  ldc.i4.7
    IL_0089:  ldloc.1
    IL_008a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_008f:  ldflda     uint8 Raw::B
    IL_0094:  ldloc.1
    IL_0095:  ldflda     class T13 T15::f2
    IL_009a:  call       string P::Off<class T13>(uint8&,
                                                  !!0&)
    IL_009f:  stelem.ref
    IL_00a0:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ret
  } // end of method P::M15

  .method private hidebysig static void  M16() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T16> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T16>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T16 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T16>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T16>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T16>::V
    IL_003e:  call       string P::Off<class T16>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T16>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T16,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T16>::V
    IL_0061:  ldflda     int64 T16::f0
    IL_0066:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T16>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T16,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T16>::V
    IL_0089:  ldflda     class T3 T16::f1
    IL_008e:  call       string P::Off<class T3>(uint8&,
                                                 !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M16

  .method private hidebysig static void  M17() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T17> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T17>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T17 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T17>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T17>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T17>::V
    IL_003e:  call       string P::Off<class T17>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T17>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T17,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T17>::V
    IL_0061:  ldflda     float64 T17::f0
    IL_0066:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T17>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T17,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T17>::V
    IL_0089:  ldflda     native int T17::f1
    IL_008e:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M17

  .method private hidebysig static void  M18() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T18> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T18>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T18 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T18>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T18>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T18>::V
    IL_003f:  call       string P::Off<class T18>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T18>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T18,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T18>::V
    IL_0062:  ldflda     int32 T18::f0
    IL_0067:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T18>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T18,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T18>::V
    IL_008a:  ldflda     class E8 T18::f1
    IL_008f:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T18>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T18,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T18>::V
    IL_00b3:  ldflda     int32 T18::f2
    IL_00b8:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T18>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T18,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T18>::V
    IL_00dd:  ldflda     class E8 T18::f3
    IL_00e2:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T18>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T18,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T18>::V
    IL_0107:  ldflda     class A`1<int16> T18::f4
    IL_010c:  call       string P::Off<class A`1<int16>>(uint8&,
                                                         !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M18

  .method private hidebysig static void  M19() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T19> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T19>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T19 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T19>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T19>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T19>::V
    IL_003f:  call       string P::Off<class T19>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T19>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T19,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T19>::V
    IL_0062:  ldflda     int32 T19::f0
    IL_0067:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T19>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T19,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T19>::V
    IL_008a:  ldflda     class E2 T19::f1
    IL_008f:  call       string P::Off<class E2>(uint8&,
                                                 !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T19>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T19,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T19>::V
    IL_00b3:  ldflda     int64 T19::f2
    IL_00b8:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T19>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T19,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T19>::V
    IL_00dd:  ldflda     int16 T19::f3
    IL_00e2:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T19>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T19,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T19>::V
    IL_0107:  ldflda     class T17 T19::f4
    IL_010c:  call       string P::Off<class T17>(uint8&,
                                                  !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M19

  .method private hidebysig static void  M20() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T20 V_1)
    IL_0000:  newobj     instance void T20::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T20::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   12
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T20 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     class E2 T20::f0
    IL_0059:  call       string P::Off<class E2>(uint8&,
                                                 !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     [System.Runtime]System.ValueTuple`2<uint8,int64> T20::f1
    IL_007a:  call       string P::Off<[System.Runtime]System.ValueTuple`2<uint8,int64>>(uint8&,
                                                                                         !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     class E1 T20::f2
    IL_009b:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     int64 T20::f3
    IL_00bd:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  dup
    IL_00c4:  ldc.i4.s   10
    IL_00c6:  ldstr      " "
    IL_00cb:  stelem.ref
    IL_00cc:  dup
    IL_00cd:  ldc.i4.s   11
    IL_00cf:  ldloc.1
    IL_00d0:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00d5:  ldflda     uint8 Raw::B
    IL_00da:  ldloc.1
    IL_00db:  ldflda     native int T20::f4
    IL_00e0:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_00e5:  stelem.ref
    IL_00e6:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00eb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f0:  ret
  } // end of method P::M20

  .method private hidebysig static void  M21() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T21> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T21>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T21 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T21>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T21>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T21>::V
    IL_003e:  call       string P::Off<class T21>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T21>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T21,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T21>::V
    IL_0061:  ldflda     float64 T21::f0
    IL_0066:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M21

  .method private hidebysig static void  M22() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T22> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T22>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T22 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T22>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T22>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T22>::V
    IL_003f:  call       string P::Off<class T22>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T22>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T22,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T22>::V
    IL_0062:  ldflda     class T5 T22::f0
    IL_0067:  call       string P::Off<class T5>(uint8&,
                                                 !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T22>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T22,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T22>::V
    IL_008a:  ldflda     int16 T22::f1
    IL_008f:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T22>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T22,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T22>::V
    IL_00b3:  ldflda     int16 T22::f2
    IL_00b8:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M22

  .method private hidebysig static void  M23() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  newobj     instance void T23::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T23::.ctor()
    IL_0016:  stsfld     object P::sink
    IL_001b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0020:  ldloc.0
    IL_0021:  sub
    IL_0022:  stloc.0
    IL_0023:  ldstr      "T23 "
    IL_0028:  ldloca.s   V_0
    IL_002a:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_002f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0034:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0039:  ret
  } // end of method P::M23

  .method private hidebysig static void  M24() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T24> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T24>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T24 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T24>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T24>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T24>::V
    IL_003e:  call       string P::Off<class T24>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T24>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T24,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T24>::V
    IL_0061:  ldflda     int32 T24::f0
    IL_0066:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T24>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T24,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T24>::V
    IL_0089:  ldflda     class T6 T24::f1
    IL_008e:  call       string P::Off<class T6>(uint8&,
                                                 !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M24

  .method private hidebysig static void  M25() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T25> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T25>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T25 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T25>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T25>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T25>::V
    IL_003f:  call       string P::Off<class T25>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T25>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T25,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T25>::V
    IL_0062:  ldflda     int32 T25::f0
    IL_0067:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T25>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T25,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T25>::V
    IL_008a:  ldflda     float32 T25::f1
    IL_008f:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T25>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T25,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T25>::V
    IL_00b3:  ldflda     class T14 T25::f2
    IL_00b8:  call       string P::Off<class T14>(uint8&,
                                                  !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T25>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T25,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T25>::V
    IL_00dd:  ldflda     class T8 T25::f3
    IL_00e2:  call       string P::Off<class T8>(uint8&,
                                                 !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M25

  .method private hidebysig static void  M26() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T26 V_1)
    IL_0000:  newobj     instance void T26::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T26::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   10
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T26 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     class E2 T26::f0
    IL_0059:  call       string P::Off<class E2>(uint8&,
                                                 !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     bool T26::f1
    IL_007a:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     class E1 T26::f2
    IL_009b:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     float32 T26::f3
    IL_00bd:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method P::M26

  .method private hidebysig static void  M27() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T27 V_1)
    IL_0000:  newobj     instance void T27::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T27::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.6
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T27 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     class E8 T27::f0
    IL_0058:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     int16 T27::f1
    IL_0079:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_007e:  stelem.ref
    IL_007f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ret
  } // end of method P::M27

  .method private hidebysig static void  M28() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T28> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T28>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T28 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T28>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T28>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T28>::V
    IL_003e:  call       string P::Off<class T28>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T28>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T28,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T28>::V
    IL_0061:  ldflda     float32 T28::f0
    IL_0066:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T28>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T28,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T28>::V
    IL_0089:  ldflda     class T14 T28::f1
    IL_008e:  call       string P::Off<class T14>(uint8&,
                                                  !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M28

  .method private hidebysig static void  M29() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T29 V_1)
    IL_0000:  newobj     instance void T29::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T29::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T29 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     int16 T29::f0
    IL_0047:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M29

  .method private hidebysig static void  M30() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T30> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T30>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T30 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T30>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T30>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T30>::V
    IL_003f:  call       string P::Off<class T30>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T30>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T30,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T30>::V
    IL_0062:  ldflda     [System.Runtime]System.ValueTuple`3<uint8,uint8,uint8> T30::f0
    IL_0067:  call       string P::Off<[System.Runtime]System.ValueTuple`3<uint8,uint8,uint8>>(uint8&,
                                                                                               !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T30>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T30,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T30>::V
    IL_008a:  ldflda     int16 T30::f1
    IL_008f:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T30>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T30,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T30>::V
    IL_00b3:  ldflda     class G`1<int64> T30::f2
    IL_00b8:  call       string P::Off<class G`1<int64>>(uint8&,
                                                         !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M30

  .method private hidebysig static void  M31() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T31> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T31>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T31 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T31>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T31>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T31>::V
    IL_003f:  call       string P::Off<class T31>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T31>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T31,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T31>::V
    IL_0062:  ldflda     int32 T31::f0
    IL_0067:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T31>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T31,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T31>::V
    IL_008a:  ldflda     class G`1<int64> T31::f1
    IL_008f:  call       string P::Off<class G`1<int64>>(uint8&,
                                                         !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T31>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T31,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T31>::V
    IL_00b3:  ldflda     class E8 T31::f2
    IL_00b8:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T31>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T31,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T31>::V
    IL_00dd:  ldflda     int32 T31::f3
    IL_00e2:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T31>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T31,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T31>::V
    IL_0107:  ldflda     [System.Runtime]System.Decimal T31::f4
    IL_010c:  call       string P::Off<[System.Runtime]System.Decimal>(uint8&,
                                                                       !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M31

  .method private hidebysig static void  M32() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T32> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T32>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T32 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T32>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T32>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T32>::V
    IL_003f:  call       string P::Off<class T32>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T32>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T32,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T32>::V
    IL_0062:  ldflda     uint8 T32::f0
    IL_0067:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T32>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T32,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T32>::V
    IL_008a:  ldflda     int64 T32::f1
    IL_008f:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T32>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T32,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T32>::V
    IL_00b3:  ldflda     class E8 T32::f2
    IL_00b8:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T32>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T32,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T32>::V
    IL_00dd:  ldflda     class G`1<string> T32::f3
    IL_00e2:  call       string P::Off<class G`1<string>>(uint8&,
                                                          !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T32>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T32,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T32>::V
    IL_0107:  ldflda     class T18 T32::f4
    IL_010c:  call       string P::Off<class T18>(uint8&,
                                                  !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M32

  .method private hidebysig static void  M33() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T33> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T33>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T33 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T33>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T33>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T33>::V
    IL_003f:  call       string P::Off<class T33>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T33>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T33,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T33>::V
    IL_0062:  ldflda     class T5 T33::f0
    IL_0067:  call       string P::Off<class T5>(uint8&,
                                                 !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T33>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T33,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T33>::V
    IL_008a:  ldflda     uint8 T33::f1
    IL_008f:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T33>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T33,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T33>::V
    IL_00b3:  ldflda     [System.Runtime]System.Collections.Generic.KeyValuePair`2<uint8,int32> T33::f2
    IL_00b8:  call       string P::Off<[System.Runtime]System.Collections.Generic.KeyValuePair`2<uint8,int32>>(uint8&,
                                                                                                               !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M33

  .method private hidebysig static void  M34() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T34 V_1)
    IL_0000:  newobj     instance void T34::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T34::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.6
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T34 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     int64 T34::f0
    IL_0058:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     uint8 T34::f1
    IL_0079:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_007e:  stelem.ref
    IL_007f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ret
  } // end of method P::M34

  .method private hidebysig static void  M35() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T35 V_1)
    IL_0000:  newobj     instance void T35::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T35::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   12
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T35 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     bool T35::f0
    IL_0059:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     class T33 T35::f1
    IL_007a:  call       string P::Off<class T33>(uint8&,
                                                  !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     bool T35::f2
    IL_009b:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     class T12 T35::f3
    IL_00bd:  call       string P::Off<class T12>(uint8&,
                                                  !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  dup
    IL_00c4:  ldc.i4.s   10
    IL_00c6:  ldstr      " "
    IL_00cb:  stelem.ref
    IL_00cc:  dup
    IL_00cd:  ldc.i4.s   11
    IL_00cf:  ldloc.1
    IL_00d0:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00d5:  ldflda     uint8 Raw::B
    IL_00da:  ldloc.1
    IL_00db:  ldflda     bool T35::f4
    IL_00e0:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_00e5:  stelem.ref
    IL_00e6:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00eb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f0:  ret
  } // end of method P::M35

  .method private hidebysig static void  M36() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T36> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T36>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T36 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T36>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T36>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T36>::V
    IL_003e:  call       string P::Off<class T36>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T36>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T36,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T36>::V
    IL_0061:  ldflda     int16 T36::f0
    IL_0066:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M36

  .method private hidebysig static void  M37() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T37 V_1)
    IL_0000:  newobj     instance void T37::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T37::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.6
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T37 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     class E1 T37::f0
    IL_0058:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     int64 T37::f1
    IL_0079:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_007e:  stelem.ref
    IL_007f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ret
  } // end of method P::M37

  .method private hidebysig static void  M38() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T38 V_1)
    IL_0000:  newobj     instance void T38::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T38::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.8
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T38 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     class E2 T38::f0
    IL_0058:  call       string P::Off<class E2>(uint8&,
                                                 !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     uint8 T38::f1
    IL_0079:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.6
    IL_0081:  ldstr      " "
    IL_0086:  stelem.ref
    IL_0087:  dup
    IL_0088:  ldc.i4.7
    IL_0089:  ldloc.1
    IL_008a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_008f:  ldflda     uint8 Raw::B
    IL_0094:  ldloc.1
    IL_0095:  ldflda     int32 T38::f2
    IL_009a:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_009f:  stelem.ref
    IL_00a0:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ret
  } // end of method P::M38

  .method private hidebysig static void  M39() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T39> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T39>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T39 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T39>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T39>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T39>::V
    IL_003f:  call       string P::Off<class T39>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T39>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T39,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T39>::V
    IL_0062:  ldflda     bool T39::f0
    IL_0067:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T39>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T39,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T39>::V
    IL_008a:  ldflda     int32 T39::f1
    IL_008f:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T39>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T39,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T39>::V
    IL_00b3:  ldflda     class T14 T39::f2
    IL_00b8:  call       string P::Off<class T14>(uint8&,
                                                  !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T39>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T39,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T39>::V
    IL_00dd:  ldflda     int16 T39::f3
    IL_00e2:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M39

  .method private hidebysig static void  M40() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T40> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T40>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T40 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T40>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T40>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T40>::V
    IL_003f:  call       string P::Off<class T40>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T40>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T40,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T40>::V
    IL_0062:  ldflda     string T40::f0
    IL_0067:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T40>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T40,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T40>::V
    IL_008a:  ldflda     class T24 T40::f1
    IL_008f:  call       string P::Off<class T24>(uint8&,
                                                  !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T40>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T40,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T40>::V
    IL_00b3:  ldflda     char T40::f2
    IL_00b8:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T40>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T40,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T40>::V
    IL_00dd:  ldflda     float64 T40::f3
    IL_00e2:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M40

  .method private hidebysig static void  M41() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T41> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T41>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T41 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T41>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T41>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T41>::V
    IL_003f:  call       string P::Off<class T41>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T41>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T41,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T41>::V
    IL_0062:  ldflda     [System.Runtime]System.Int128 T41::f0
    IL_0067:  call       string P::Off<[System.Runtime]System.Int128>(uint8&,
                                                                      !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T41>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T41,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T41>::V
    IL_008a:  ldflda     class T21 T41::f1
    IL_008f:  call       string P::Off<class T21>(uint8&,
                                                  !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T41>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T41,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T41>::V
    IL_00b3:  ldflda     string T41::f2
    IL_00b8:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T41>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T41,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T41>::V
    IL_00dd:  ldflda     [System.Runtime]System.Nullable`1<int32> T41::f3
    IL_00e2:  call       string P::Off<[System.Runtime]System.Nullable`1<int32>>(uint8&,
                                                                                 !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M41

  .method private hidebysig static void  M42() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T42> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T42>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T42 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T42>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T42>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T42>::V
    IL_003f:  call       string P::Off<class T42>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T42>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T42,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T42>::V
    IL_0062:  ldflda     object T42::f0
    IL_0067:  call       string P::Off<object>(uint8&,
                                               !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T42>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T42,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T42>::V
    IL_008a:  ldflda     class T17 T42::f1
    IL_008f:  call       string P::Off<class T17>(uint8&,
                                                  !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T42>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T42,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T42>::V
    IL_00b3:  ldflda     class E1 T42::f2
    IL_00b8:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T42>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T42,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T42>::V
    IL_00dd:  ldflda     [System.Runtime]System.Memory`1<int32> T42::f3
    IL_00e2:  call       string P::Off<[System.Runtime]System.Memory`1<int32>>(uint8&,
                                                                               !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T42>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T42,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T42>::V
    IL_0107:  ldflda     class E8 T42::f4
    IL_010c:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M42

  .method private hidebysig static void  M43() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T43> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T43>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T43 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T43>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T43>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T43>::V
    IL_003e:  call       string P::Off<class T43>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T43>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T43,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T43>::V
    IL_0061:  ldflda     class E1 T43::f0
    IL_0066:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T43>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T43,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T43>::V
    IL_0089:  ldflda     class T14 T43::f1
    IL_008e:  call       string P::Off<class T14>(uint8&,
                                                  !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M43

  .method private hidebysig static void  M44() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T44 V_1)
    IL_0000:  newobj     instance void T44::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T44::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.8
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T44 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     object T44::f0
    IL_0058:  call       string P::Off<object>(uint8&,
                                               !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     float64 T44::f1
    IL_0079:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.6
    IL_0081:  ldstr      " "
    IL_0086:  stelem.ref
    IL_0087:  dup
    IL_0088:  ldc.i4.7
    IL_0089:  ldloc.1
    IL_008a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_008f:  ldflda     uint8 Raw::B
    IL_0094:  ldloc.1
    IL_0095:  ldflda     class E1 T44::f2
    IL_009a:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_009f:  stelem.ref
    IL_00a0:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ret
  } // end of method P::M44

  .method private hidebysig static void  M45() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T45> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T45>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T45 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T45>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T45>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T45>::V
    IL_003e:  call       string P::Off<class T45>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T45>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T45,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T45>::V
    IL_0061:  ldflda     string T45::f0
    IL_0066:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M45

  .method private hidebysig static void  M46() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T46> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T46>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T46 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T46>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T46>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T46>::V
    IL_003f:  call       string P::Off<class T46>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T46>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T46,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T46>::V
    IL_0062:  ldflda     int32 T46::f0
    IL_0067:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T46>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T46,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T46>::V
    IL_008a:  ldflda     class T45 T46::f1
    IL_008f:  call       string P::Off<class T45>(uint8&,
                                                  !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T46>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T46,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T46>::V
    IL_00b3:  ldflda     char T46::f2
    IL_00b8:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T46>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T46,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T46>::V
    IL_00dd:  ldflda     uint8 T46::f3
    IL_00e2:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M46

  .method private hidebysig static void  M47() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T47 V_1)
    IL_0000:  newobj     instance void T47::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T47::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.8
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T47 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     class T16 T47::f0
    IL_0058:  call       string P::Off<class T16>(uint8&,
                                                  !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     class E2 T47::f1
    IL_0079:  call       string P::Off<class E2>(uint8&,
                                                 !!0&)
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.6
    IL_0081:  ldstr      " "
    IL_0086:  stelem.ref
    IL_0087:  dup
    IL_0088:  ldc.i4.7
    IL_0089:  ldloc.1
    IL_008a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_008f:  ldflda     uint8 Raw::B
    IL_0094:  ldloc.1
    IL_0095:  ldflda     float64 T47::f2
    IL_009a:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_009f:  stelem.ref
    IL_00a0:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ret
  } // end of method P::M47

  .method private hidebysig static void  M48() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T48 V_1)
    IL_0000:  newobj     instance void T48::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T48::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T48 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     object T48::f0
    IL_0047:  call       string P::Off<object>(uint8&,
                                               !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M48

  .method private hidebysig static void  M49() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T49> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T49>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T49 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T49>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T49>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T49>::V
    IL_003f:  call       string P::Off<class T49>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T49>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T49,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T49>::V
    IL_0062:  ldflda     bool T49::f0
    IL_0067:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T49>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T49,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T49>::V
    IL_008a:  ldflda     [System.Runtime]System.Runtime.InteropServices.GCHandle T49::f1
    IL_008f:  call       string P::Off<[System.Runtime]System.Runtime.InteropServices.GCHandle>(uint8&,
                                                                                                !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T49>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T49,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T49>::V
    IL_00b3:  ldflda     char T49::f2
    IL_00b8:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M49

  .method private hidebysig static void  M50() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T50> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T50>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T50 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T50>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T50>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T50>::V
    IL_003f:  call       string P::Off<class T50>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T50>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T50,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T50>::V
    IL_0062:  ldflda     class T12 T50::f0
    IL_0067:  call       string P::Off<class T12>(uint8&,
                                                  !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T50>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T50,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T50>::V
    IL_008a:  ldflda     float64 T50::f1
    IL_008f:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T50>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T50,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T50>::V
    IL_00b3:  ldflda     [System.Runtime]System.Collections.Generic.KeyValuePair`2<uint8,int32> T50::f2
    IL_00b8:  call       string P::Off<[System.Runtime]System.Collections.Generic.KeyValuePair`2<uint8,int32>>(uint8&,
                                                                                                               !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T50>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T50,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T50>::V
    IL_00dd:  ldflda     uint8 T50::f3
    IL_00e2:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T50>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T50,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T50>::V
    IL_0107:  ldflda     native int T50::f4
    IL_010c:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M50

  .method private hidebysig static void  M51() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T51 V_1)
    IL_0000:  newobj     instance void T51::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T51::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.8
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T51 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     char T51::f0
    IL_0058:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     object T51::f1
    IL_0079:  call       string P::Off<object>(uint8&,
                                               !!0&)
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.6
    IL_0081:  ldstr      " "
    IL_0086:  stelem.ref
    IL_0087:  dup
    IL_0088:  ldc.i4.7
    IL_0089:  ldloc.1
    IL_008a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_008f:  ldflda     uint8 Raw::B
    IL_0094:  ldloc.1
    IL_0095:  ldflda     uint8 T51::f2
    IL_009a:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_009f:  stelem.ref
    IL_00a0:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ret
  } // end of method P::M51

  .method private hidebysig static void  M52() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T52> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T52>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T52 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T52>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T52>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T52>::V
    IL_003e:  call       string P::Off<class T52>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T52>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T52,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T52>::V
    IL_0061:  ldflda     native int T52::f0
    IL_0066:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M52

  .method private hidebysig static void  M53() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T53 V_1)
    IL_0000:  newobj     instance void T53::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T53::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   10
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T53 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     class T21 T53::f0
    IL_0059:  call       string P::Off<class T21>(uint8&,
                                                  !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     class E8 T53::f1
    IL_007a:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     uint8 T53::f2
    IL_009b:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     float32 T53::f3
    IL_00bd:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method P::M53

  .method private hidebysig static void  M54() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T54 V_1)
    IL_0000:  newobj     instance void T54::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T54::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.6
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T54 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     string T54::f0
    IL_0058:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     int16 T54::f1
    IL_0079:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_007e:  stelem.ref
    IL_007f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ret
  } // end of method P::M54

  .method private hidebysig static void  M55() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T55> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T55>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T55 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T55>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T55>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T55>::V
    IL_003e:  call       string P::Off<class T55>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T55>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T55,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T55>::V
    IL_0061:  ldflda     bool T55::f0
    IL_0066:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M55

  .method private hidebysig static void  M56() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T56> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T56>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T56 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T56>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T56>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T56>::V
    IL_003e:  call       string P::Off<class T56>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T56>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T56,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T56>::V
    IL_0061:  ldflda     class E8 T56::f0
    IL_0066:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T56>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T56,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T56>::V
    IL_0089:  ldflda     class E8 T56::f1
    IL_008e:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M56

  .method private hidebysig static void  M57() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T57> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T57>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T57 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T57>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T57>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T57>::V
    IL_003f:  call       string P::Off<class T57>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T57>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T57,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T57>::V
    IL_0062:  ldflda     [System.Runtime]System.Memory`1<int32> T57::f0
    IL_0067:  call       string P::Off<[System.Runtime]System.Memory`1<int32>>(uint8&,
                                                                               !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T57>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T57,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T57>::V
    IL_008a:  ldflda     [System.Runtime]System.Decimal T57::f1
    IL_008f:  call       string P::Off<[System.Runtime]System.Decimal>(uint8&,
                                                                       !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T57>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T57,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T57>::V
    IL_00b3:  ldflda     class T49 T57::f2
    IL_00b8:  call       string P::Off<class T49>(uint8&,
                                                  !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M57

  .method private hidebysig static void  M58() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T58 V_1)
    IL_0000:  newobj     instance void T58::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T58::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   12
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T58 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     int64 T58::f0
    IL_0059:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     int64 T58::f1
    IL_007a:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     float32 T58::f2
    IL_009b:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     int16 T58::f3
    IL_00bd:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  dup
    IL_00c4:  ldc.i4.s   10
    IL_00c6:  ldstr      " "
    IL_00cb:  stelem.ref
    IL_00cc:  dup
    IL_00cd:  ldc.i4.s   11
    IL_00cf:  ldloc.1
    IL_00d0:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00d5:  ldflda     uint8 Raw::B
    IL_00da:  ldloc.1
    IL_00db:  ldflda     float64 T58::f4
    IL_00e0:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_00e5:  stelem.ref
    IL_00e6:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00eb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f0:  ret
  } // end of method P::M58

  .method private hidebysig static void  M59() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  newobj     instance void T59::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T59::.ctor()
    IL_0016:  stsfld     object P::sink
    IL_001b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0020:  ldloc.0
    IL_0021:  sub
    IL_0022:  stloc.0
    IL_0023:  ldstr      "T59 "
    IL_0028:  ldloca.s   V_0
    IL_002a:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_002f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0034:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0039:  ret
  } // end of method P::M59

  .method private hidebysig static void  M60() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T60 V_1)
    IL_0000:  newobj     instance void T60::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T60::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T60 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     int16 T60::f0
    IL_0047:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M60

  .method private hidebysig static void  M61() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T61 V_1)
    IL_0000:  newobj     instance void T61::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T61::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.6
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T61 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     int16 T61::f0
    IL_0058:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     string T61::f1
    IL_0079:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_007e:  stelem.ref
    IL_007f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ret
  } // end of method P::M61

  .method private hidebysig static void  M62() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T62> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T62>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T62 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T62>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T62>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T62>::V
    IL_003e:  call       string P::Off<class T62>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T62>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T62,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T62>::V
    IL_0061:  ldflda     char T62::f0
    IL_0066:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T62>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T62,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T62>::V
    IL_0089:  ldflda     int64 T62::f1
    IL_008e:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M62

  .method private hidebysig static void  M63() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T63> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T63>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T63 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T63>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T63>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T63>::V
    IL_003f:  call       string P::Off<class T63>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T63>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T63,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T63>::V
    IL_0062:  ldflda     class T50 T63::f0
    IL_0067:  call       string P::Off<class T50>(uint8&,
                                                  !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T63>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T63,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T63>::V
    IL_008a:  ldflda     int16 T63::f1
    IL_008f:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T63>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T63,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T63>::V
    IL_00b3:  ldflda     int32 T63::f2
    IL_00b8:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M63

  .method private hidebysig static void  M64() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T64> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T64>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T64 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T64>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T64>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T64>::V
    IL_003f:  call       string P::Off<class T64>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T64>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T64,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T64>::V
    IL_0062:  ldflda     char T64::f0
    IL_0067:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T64>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T64,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T64>::V
    IL_008a:  ldflda     char T64::f1
    IL_008f:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T64>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T64,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T64>::V
    IL_00b3:  ldflda     native int T64::f2
    IL_00b8:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M64

  .method private hidebysig static void  M65() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T65 V_1)
    IL_0000:  newobj     instance void T65::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T65::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   10
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T65 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     float32 T65::f0
    IL_0059:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     char T65::f1
    IL_007a:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     uint8 T65::f2
    IL_009b:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     int64 T65::f3
    IL_00bd:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method P::M65

  .method private hidebysig static void  M66() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T66 V_1)
    IL_0000:  newobj     instance void T66::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T66::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.8
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T66 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     string T66::f0
    IL_0058:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     class T42 T66::f1
    IL_0079:  call       string P::Off<class T42>(uint8&,
                                                  !!0&)
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.6
    IL_0081:  ldstr      " "
    IL_0086:  stelem.ref
    IL_0087:  dup
    IL_0088:  ldc.i4.7
    IL_0089:  ldloc.1
    IL_008a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_008f:  ldflda     uint8 Raw::B
    IL_0094:  ldloc.1
    IL_0095:  ldflda     string T66::f2
    IL_009a:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_009f:  stelem.ref
    IL_00a0:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ret
  } // end of method P::M66

  .method private hidebysig static void  M67() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T67 V_1)
    IL_0000:  newobj     instance void T67::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T67::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   10
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T67 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     int64 T67::f0
    IL_0059:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     native int T67::f1
    IL_007a:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     [System.Runtime]System.Memory`1<int32> T67::f2
    IL_009b:  call       string P::Off<[System.Runtime]System.Memory`1<int32>>(uint8&,
                                                                               !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     class E1 T67::f3
    IL_00bd:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method P::M67

  .method private hidebysig static void  M68() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T68> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T68>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T68 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T68>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T68>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T68>::V
    IL_003e:  call       string P::Off<class T68>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T68>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T68,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T68>::V
    IL_0061:  ldflda     [System.Runtime]System.TimeSpan T68::f0
    IL_0066:  call       string P::Off<[System.Runtime]System.TimeSpan>(uint8&,
                                                                        !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M68

  .method private hidebysig static void  M69() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T69 V_1)
    IL_0000:  newobj     instance void T69::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T69::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   10
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T69 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     class T63 T69::f0
    IL_0059:  call       string P::Off<class T63>(uint8&,
                                                  !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     uint8 T69::f1
    IL_007a:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     class E8 T69::f2
    IL_009b:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     uint8 T69::f3
    IL_00bd:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method P::M69

  .method private hidebysig static void  M70() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T70> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T70>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T70 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T70>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T70>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T70>::V
    IL_003f:  call       string P::Off<class T70>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T70>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T70,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T70>::V
    IL_0062:  ldflda     class T64 T70::f0
    IL_0067:  call       string P::Off<class T64>(uint8&,
                                                  !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T70>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T70,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T70>::V
    IL_008a:  ldflda     native int T70::f1
    IL_008f:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T70>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T70,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T70>::V
    IL_00b3:  ldflda     native int T70::f2
    IL_00b8:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T70>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T70,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T70>::V
    IL_00dd:  ldflda     bool T70::f3
    IL_00e2:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T70>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T70,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T70>::V
    IL_0107:  ldflda     native int T70::f4
    IL_010c:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M70

  .method private hidebysig static void  M71() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T71 V_1)
    IL_0000:  newobj     instance void T71::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T71::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T71 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     int32 T71::f0
    IL_0047:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M71

  .method private hidebysig static void  M72() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T72> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T72>
    IL_0008:  ldstr      "T72 "
    IL_000d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T72>()
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001a:  ldstr      " a"
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldflda     uint8 class G`1<class T72>::P
    IL_0026:  ldloca.s   V_0
    IL_0028:  ldflda     !0 class G`1<class T72>::V
    IL_002d:  call       string P::Off<class T72>(uint8&,
                                                  !!0&)
    IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003c:  ret
  } // end of method P::M72

  .method private hidebysig static void  M73() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T73> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T73>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T73 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T73>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T73>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T73>::V
    IL_003e:  call       string P::Off<class T73>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T73>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T73,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T73>::V
    IL_0061:  ldflda     int64 T73::f0
    IL_0066:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M73

  .method private hidebysig static void  M74() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T74 V_1)
    IL_0000:  newobj     instance void T74::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T74::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   12
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T74 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     char T74::f0
    IL_0059:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     native int T74::f1
    IL_007a:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     char T74::f2
    IL_009b:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     int32 T74::f3
    IL_00bd:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  dup
    IL_00c4:  ldc.i4.s   10
    IL_00c6:  ldstr      " "
    IL_00cb:  stelem.ref
    IL_00cc:  dup
    IL_00cd:  ldc.i4.s   11
    IL_00cf:  ldloc.1
    IL_00d0:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00d5:  ldflda     uint8 Raw::B
    IL_00da:  ldloc.1
    IL_00db:  ldflda     float32 T74::f4
    IL_00e0:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_00e5:  stelem.ref
    IL_00e6:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00eb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f0:  ret
  } // end of method P::M74

  .method private hidebysig static void  M75() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T75> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T75>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T75 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T75>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T75>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T75>::V
    IL_003f:  call       string P::Off<class T75>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T75>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T75,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T75>::V
    IL_0062:  ldflda     char T75::f0
    IL_0067:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T75>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T75,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T75>::V
    IL_008a:  ldflda     bool T75::f1
    IL_008f:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T75>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T75,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T75>::V
    IL_00b3:  ldflda     int32 T75::f2
    IL_00b8:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T75>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T75,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T75>::V
    IL_00dd:  ldflda     [System.Runtime]System.Int128 T75::f3
    IL_00e2:  call       string P::Off<[System.Runtime]System.Int128>(uint8&,
                                                                      !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M75

  .method private hidebysig static void  M76() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T76> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T76>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T76 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T76>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T76>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T76>::V
    IL_003f:  call       string P::Off<class T76>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T76>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T76,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T76>::V
    IL_0062:  ldflda     float64 T76::f0
    IL_0067:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T76>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T76,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T76>::V
    IL_008a:  ldflda     class T31 T76::f1
    IL_008f:  call       string P::Off<class T31>(uint8&,
                                                  !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T76>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T76,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T76>::V
    IL_00b3:  ldflda     int16 T76::f2
    IL_00b8:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T76>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T76,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T76>::V
    IL_00dd:  ldflda     float32 T76::f3
    IL_00e2:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T76>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T76,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T76>::V
    IL_0107:  ldflda     class E1 T76::f4
    IL_010c:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M76

  .method private hidebysig static void  M77() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T77 V_1)
    IL_0000:  newobj     instance void T77::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T77::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   10
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T77 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     string T77::f0
    IL_0059:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     bool T77::f1
    IL_007a:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     float32 T77::f2
    IL_009b:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     float64 T77::f3
    IL_00bd:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method P::M77

  .method private hidebysig static void  M78() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T78> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T78>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T78 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T78>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T78>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T78>::V
    IL_003f:  call       string P::Off<class T78>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T78>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T78,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T78>::V
    IL_0062:  ldflda     class T56 T78::f0
    IL_0067:  call       string P::Off<class T56>(uint8&,
                                                  !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T78>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T78,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T78>::V
    IL_008a:  ldflda     bool T78::f1
    IL_008f:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T78>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T78,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T78>::V
    IL_00b3:  ldflda     class T50 T78::f2
    IL_00b8:  call       string P::Off<class T50>(uint8&,
                                                  !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M78

  .method private hidebysig static void  M79() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T79> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T79>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T79 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T79>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T79>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T79>::V
    IL_003f:  call       string P::Off<class T79>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T79>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T79,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T79>::V
    IL_0062:  ldflda     class G`1<int64> T79::f0
    IL_0067:  call       string P::Off<class G`1<int64>>(uint8&,
                                                         !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T79>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T79,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T79>::V
    IL_008a:  ldflda     float64 T79::f1
    IL_008f:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T79>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T79,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T79>::V
    IL_00b3:  ldflda     class T78 T79::f2
    IL_00b8:  call       string P::Off<class T78>(uint8&,
                                                  !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M79

  .method private hidebysig static void  M80() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T80 V_1)
    IL_0000:  newobj     instance void T80::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T80::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   10
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T80 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     int64 T80::f0
    IL_0059:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     bool T80::f1
    IL_007a:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     uint8 T80::f2
    IL_009b:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     char T80::f3
    IL_00bd:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method P::M80

  .method private hidebysig static void  M81() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T81> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T81>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T81 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T81>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T81>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T81>::V
    IL_003e:  call       string P::Off<class T81>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T81>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T81,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T81>::V
    IL_0061:  ldflda     int64 T81::f0
    IL_0066:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M81

  .method private hidebysig static void  M82() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  newobj     instance void T82::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T82::.ctor()
    IL_0016:  stsfld     object P::sink
    IL_001b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0020:  ldloc.0
    IL_0021:  sub
    IL_0022:  stloc.0
    IL_0023:  ldstr      "T82 "
    IL_0028:  ldloca.s   V_0
    IL_002a:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_002f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0034:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0039:  ret
  } // end of method P::M82

  .method private hidebysig static void  M83() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T83 V_1)
    IL_0000:  newobj     instance void T83::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T83::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T83 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     class T63 T83::f0
    IL_0047:  call       string P::Off<class T63>(uint8&,
                                                  !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M83

  .method private hidebysig static void  M84() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T84> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T84>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T84 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T84>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T84>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T84>::V
    IL_003e:  call       string P::Off<class T84>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T84>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T84,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T84>::V
    IL_0061:  ldflda     int16 T84::f0
    IL_0066:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M84

  .method private hidebysig static void  M85() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T85 V_1)
    IL_0000:  newobj     instance void T85::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T85::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.8
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T85 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     class T62 T85::f0
    IL_0058:  call       string P::Off<class T62>(uint8&,
                                                  !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     int16 T85::f1
    IL_0079:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.6
    IL_0081:  ldstr      " "
    IL_0086:  stelem.ref
    IL_0087:  dup
    IL_0088:  ldc.i4.7
    IL_0089:  ldloc.1
    IL_008a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_008f:  ldflda     uint8 Raw::B
    IL_0094:  ldloc.1
    IL_0095:  ldflda     class T45 T85::f2
    IL_009a:  call       string P::Off<class T45>(uint8&,
                                                  !!0&)
    IL_009f:  stelem.ref
    IL_00a0:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ret
  } // end of method P::M85

  .method private hidebysig static void  M86() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T86> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T86>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T86 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T86>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T86>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T86>::V
    IL_003f:  call       string P::Off<class T86>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T86>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T86,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T86>::V
    IL_0062:  ldflda     int32 T86::f0
    IL_0067:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T86>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T86,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T86>::V
    IL_008a:  ldflda     float32 T86::f1
    IL_008f:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T86>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T86,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T86>::V
    IL_00b3:  ldflda     class E2 T86::f2
    IL_00b8:  call       string P::Off<class E2>(uint8&,
                                                 !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M86

  .method private hidebysig static void  M87() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T87> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T87>
    IL_0008:  ldstr      "T87 "
    IL_000d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T87>()
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001a:  ldstr      " a"
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldflda     uint8 class G`1<class T87>::P
    IL_0026:  ldloca.s   V_0
    IL_0028:  ldflda     !0 class G`1<class T87>::V
    IL_002d:  call       string P::Off<class T87>(uint8&,
                                                  !!0&)
    IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003c:  ret
  } // end of method P::M87

  .method private hidebysig static void  M88() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T88> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T88>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T88 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T88>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T88>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T88>::V
    IL_003f:  call       string P::Off<class T88>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T88>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T88,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T88>::V
    IL_0062:  ldflda     float64 T88::f0
    IL_0067:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T88>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T88,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T88>::V
    IL_008a:  ldflda     class T78 T88::f1
    IL_008f:  call       string P::Off<class T78>(uint8&,
                                                  !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T88>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T88,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T88>::V
    IL_00b3:  ldflda     float64 T88::f2
    IL_00b8:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T88>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T88,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T88>::V
    IL_00dd:  ldflda     float32 T88::f3
    IL_00e2:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T88>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T88,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T88>::V
    IL_0107:  ldflda     class T42 T88::f4
    IL_010c:  call       string P::Off<class T42>(uint8&,
                                                  !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M88

  .method private hidebysig static void  M89() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T89> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T89>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T89 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T89>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T89>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T89>::V
    IL_003e:  call       string P::Off<class T89>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T89>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T89,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T89>::V
    IL_0061:  ldflda     [System.Runtime]System.Nullable`1<int64> T89::f0
    IL_0066:  call       string P::Off<[System.Runtime]System.Nullable`1<int64>>(uint8&,
                                                                                 !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T89>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T89,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T89>::V
    IL_0089:  ldflda     class E8 T89::f1
    IL_008e:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M89

  .method private hidebysig static void  M90() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T90 V_1)
    IL_0000:  newobj     instance void T90::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T90::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   10
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T90 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     char T90::f0
    IL_0059:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     class T52 T90::f1
    IL_007a:  call       string P::Off<class T52>(uint8&,
                                                  !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     native int T90::f2
    IL_009b:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     int64 T90::f3
    IL_00bd:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method P::M90

  .method private hidebysig static void  M91() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T91 V_1)
    IL_0000:  newobj     instance void T91::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T91::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T91 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     class E1 T91::f0
    IL_0047:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M91

  .method private hidebysig static void  M92() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  newobj     instance void T92::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T92::.ctor()
    IL_0016:  stsfld     object P::sink
    IL_001b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0020:  ldloc.0
    IL_0021:  sub
    IL_0022:  stloc.0
    IL_0023:  ldstr      "T92 "
    IL_0028:  ldloca.s   V_0
    IL_002a:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_002f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0034:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0039:  ret
  } // end of method P::M92

  .method private hidebysig static void  M93() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T93 V_1)
    IL_0000:  newobj     instance void T93::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T93::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   10
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T93 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     class E1 T93::f0
    IL_0059:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     class T70 T93::f1
    IL_007a:  call       string P::Off<class T70>(uint8&,
                                                  !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     class T63 T93::f2
    IL_009b:  call       string P::Off<class T63>(uint8&,
                                                  !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     class T79 T93::f3
    IL_00bd:  call       string P::Off<class T79>(uint8&,
                                                  !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c8:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00cd:  ret
  } // end of method P::M93

  .method private hidebysig static void  M94() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  newobj     instance void T94::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T94::.ctor()
    IL_0016:  stsfld     object P::sink
    IL_001b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0020:  ldloc.0
    IL_0021:  sub
    IL_0022:  stloc.0
    IL_0023:  ldstr      "T94 "
    IL_0028:  ldloca.s   V_0
    IL_002a:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_002f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0034:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0039:  ret
  } // end of method P::M94

  .method private hidebysig static void  M95() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T95> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T95>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T95 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T95>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T95>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T95>::V
    IL_003e:  call       string P::Off<class T95>(uint8&,
                                                  !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T95>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T95,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T95>::V
    IL_0061:  ldflda     bool T95::f0
    IL_0066:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M95

  .method private hidebysig static void  M96() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T96> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T96>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T96 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T96>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T96>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T96>::V
    IL_003f:  call       string P::Off<class T96>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T96>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T96,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T96>::V
    IL_0062:  ldflda     float32 T96::f0
    IL_0067:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T96>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T96,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T96>::V
    IL_008a:  ldflda     class T70 T96::f1
    IL_008f:  call       string P::Off<class T70>(uint8&,
                                                  !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T96>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T96,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T96>::V
    IL_00b3:  ldflda     class T63 T96::f2
    IL_00b8:  call       string P::Off<class T63>(uint8&,
                                                  !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T96>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T96,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T96>::V
    IL_00dd:  ldflda     class T76 T96::f3
    IL_00e2:  call       string P::Off<class T76>(uint8&,
                                                  !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T96>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T96,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T96>::V
    IL_0107:  ldflda     [System.Runtime]System.Nullable`1<uint8> T96::f4
    IL_010c:  call       string P::Off<[System.Runtime]System.Nullable`1<uint8>>(uint8&,
                                                                                 !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M96

  .method private hidebysig static void  M97() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T97 V_1)
    IL_0000:  newobj     instance void T97::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T97::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.s   12
    IL_0027:  newarr     [System.Runtime]System.String
    IL_002c:  dup
    IL_002d:  ldc.i4.0
    IL_002e:  ldstr      "T97 "
    IL_0033:  stelem.ref
    IL_0034:  dup
    IL_0035:  ldc.i4.1
    IL_0036:  ldloca.s   V_0
    IL_0038:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003d:  stelem.ref
    IL_003e:  dup
    IL_003f:  ldc.i4.2
    IL_0040:  ldstr      " "
    IL_0045:  stelem.ref
    IL_0046:  dup
    IL_0047:  ldc.i4.3
    IL_0048:  ldloc.1
    IL_0049:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004e:  ldflda     uint8 Raw::B
    IL_0053:  ldloc.1
    IL_0054:  ldflda     float64 T97::f0
    IL_0059:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_005e:  stelem.ref
    IL_005f:  dup
    IL_0060:  ldc.i4.4
    IL_0061:  ldstr      " "
    IL_0066:  stelem.ref
    IL_0067:  dup
    IL_0068:  ldc.i4.5
    IL_0069:  ldloc.1
    IL_006a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006f:  ldflda     uint8 Raw::B
    IL_0074:  ldloc.1
    IL_0075:  ldflda     class T57 T97::f1
    IL_007a:  call       string P::Off<class T57>(uint8&,
                                                  !!0&)
    IL_007f:  stelem.ref
    IL_0080:  dup
    IL_0081:  ldc.i4.6
    IL_0082:  ldstr      " "
    IL_0087:  stelem.ref
    IL_0088:  dup
    IL_0089:  ldc.i4.7
    IL_008a:  ldloc.1
    IL_008b:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_0090:  ldflda     uint8 Raw::B
    IL_0095:  ldloc.1
    IL_0096:  ldflda     class E1 T97::f2
    IL_009b:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_00a0:  stelem.ref
    IL_00a1:  dup
    IL_00a2:  ldc.i4.8
    IL_00a3:  ldstr      " "
    IL_00a8:  stelem.ref
    IL_00a9:  dup
    IL_00aa:  ldc.i4.s   9
    IL_00ac:  ldloc.1
    IL_00ad:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00b2:  ldflda     uint8 Raw::B
    IL_00b7:  ldloc.1
    IL_00b8:  ldflda     class E8 T97::f3
    IL_00bd:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_00c2:  stelem.ref
    IL_00c3:  dup
    IL_00c4:  ldc.i4.s   10
    IL_00c6:  ldstr      " "
    IL_00cb:  stelem.ref
    IL_00cc:  dup
    IL_00cd:  ldc.i4.s   11
    IL_00cf:  ldloc.1
    IL_00d0:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_00d5:  ldflda     uint8 Raw::B
    IL_00da:  ldloc.1
    IL_00db:  ldflda     bool T97::f4
    IL_00e0:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_00e5:  stelem.ref
    IL_00e6:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00eb:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f0:  ret
  } // end of method P::M97

  .method private hidebysig static void  M98() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T98> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T98>
    IL_0008:  ldstr      "T98 "
    IL_000d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T98>()
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001a:  ldstr      " a"
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldflda     uint8 class G`1<class T98>::P
    IL_0026:  ldloca.s   V_0
    IL_0028:  ldflda     !0 class G`1<class T98>::V
    IL_002d:  call       string P::Off<class T98>(uint8&,
                                                  !!0&)
    IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003c:  ret
  } // end of method P::M98

  .method private hidebysig static void  M99() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T99> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T99>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T99 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T99>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T99>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T99>::V
    IL_003f:  call       string P::Off<class T99>(uint8&,
                                                  !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T99>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T99,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T99>::V
    IL_0062:  ldflda     class E8 T99::f0
    IL_0067:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T99>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T99,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T99>::V
    IL_008a:  ldflda     bool T99::f1
    IL_008f:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T99>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T99,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T99>::V
    IL_00b3:  ldflda     [System.Runtime]System.Nullable`1<int32> T99::f2
    IL_00b8:  call       string P::Off<[System.Runtime]System.Nullable`1<int32>>(uint8&,
                                                                                 !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T99>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T99,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T99>::V
    IL_00dd:  ldflda     class E8 T99::f3
    IL_00e2:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M99

  .method private hidebysig static void  M100() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T100 V_1)
    IL_0000:  newobj     instance void T100::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T100::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.6
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T100 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     float64 T100::f0
    IL_0058:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     int16 T100::f1
    IL_0079:  call       string P::Off<int16>(uint8&,
                                              !!0&)
    IL_007e:  stelem.ref
    IL_007f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ret
  } // end of method P::M100

  .method private hidebysig static void  M101() cil managed
  {
    .maxstack  2
    .locals init (int64 V_0)
    IL_0000:  newobj     instance void T101::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T101::.ctor()
    IL_0016:  stsfld     object P::sink
    IL_001b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0020:  ldloc.0
    IL_0021:  sub
    IL_0022:  stloc.0
    IL_0023:  ldstr      "T101 "
    IL_0028:  ldloca.s   V_0
    IL_002a:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_002f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string)
    IL_0034:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0039:  ret
  } // end of method P::M101

  .method private hidebysig static void  M102() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T102 V_1)
    IL_0000:  newobj     instance void T102::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T102::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T102 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     float64 T102::f0
    IL_0047:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M102

  .method private hidebysig static void  M103() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T103> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T103>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T103 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T103>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T103>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T103>::V
    IL_003e:  call       string P::Off<class T103>(uint8&,
                                                   !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T103>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T103,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T103>::V
    IL_0061:  ldflda     class E1 T103::f0
    IL_0066:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M103

  .method private hidebysig static void  M104() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T104> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T104>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T104 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T104>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T104>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T104>::V
    IL_003e:  call       string P::Off<class T104>(uint8&,
                                                   !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T104>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T104,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T104>::V
    IL_0061:  ldflda     int32 T104::f0
    IL_0066:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M104

  .method private hidebysig static void  M105() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T105 V_1)
    IL_0000:  newobj     instance void T105::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T105::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.6
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T105 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     class E8 T105::f0
    IL_0058:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     int32 T105::f1
    IL_0079:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_007e:  stelem.ref
    IL_007f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ret
  } // end of method P::M105

  .method private hidebysig static void  M106() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T106> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T106>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T106 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T106>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T106>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T106>::V
    IL_003f:  call       string P::Off<class T106>(uint8&,
                                                   !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T106>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T106,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T106>::V
    IL_0062:  ldflda     class E2 T106::f0
    IL_0067:  call       string P::Off<class E2>(uint8&,
                                                 !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T106>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T106,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T106>::V
    IL_008a:  ldflda     int32 T106::f1
    IL_008f:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T106>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T106,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T106>::V
    IL_00b3:  ldflda     float32 T106::f2
    IL_00b8:  call       string P::Off<float32>(uint8&,
                                                !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T106>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T106,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T106>::V
    IL_00dd:  ldflda     class T75 T106::f3
    IL_00e2:  call       string P::Off<class T75>(uint8&,
                                                  !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M106

  .method private hidebysig static void  M107() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T107> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T107>
    IL_0008:  ldstr      "T107 "
    IL_000d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T107>()
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001a:  ldstr      " a"
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldflda     uint8 class G`1<class T107>::P
    IL_0026:  ldloca.s   V_0
    IL_0028:  ldflda     !0 class G`1<class T107>::V
    IL_002d:  call       string P::Off<class T107>(uint8&,
                                                   !!0&)
    IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003c:  ret
  } // end of method P::M107

  .method private hidebysig static void  M108() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T108> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T108>
    IL_0008:  ldc.i4.s   10
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T108 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T108>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T108>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T108>::V
    IL_003f:  call       string P::Off<class T108>(uint8&,
                                                   !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T108>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T108,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T108>::V
    IL_0062:  ldflda     int64 T108::f0
    IL_0067:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T108>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T108,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T108>::V
    IL_008a:  ldflda     int64 T108::f1
    IL_008f:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T108>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T108,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T108>::V
    IL_00b3:  ldflda     class E1 T108::f2
    IL_00b8:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00c3:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00c8:  ret
  } // end of method P::M108

  .method private hidebysig static void  M109() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T109> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T109>
    IL_0008:  ldc.i4.6
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T109 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T109>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T109>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T109>::V
    IL_003e:  call       string P::Off<class T109>(uint8&,
                                                   !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T109>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T109,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T109>::V
    IL_0061:  ldflda     [System.Runtime]System.Nullable`1<uint8> T109::f0
    IL_0066:  call       string P::Off<[System.Runtime]System.Nullable`1<uint8>>(uint8&,
                                                                                 !!0&)
    IL_006b:  stelem.ref
    IL_006c:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0071:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0076:  ret
  } // end of method P::M109

  .method private hidebysig static void  M110() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T110 V_1)
    IL_0000:  newobj     instance void T110::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T110::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.8
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T110 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     int32 T110::f0
    IL_0058:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     native int T110::f1
    IL_0079:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_007e:  stelem.ref
    IL_007f:  dup
    IL_0080:  ldc.i4.6
    IL_0081:  ldstr      " "
    IL_0086:  stelem.ref
    IL_0087:  dup
    IL_0088:  ldc.i4.7
    IL_0089:  ldloc.1
    IL_008a:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_008f:  ldflda     uint8 Raw::B
    IL_0094:  ldloc.1
    IL_0095:  ldflda     class T73 T110::f2
    IL_009a:  call       string P::Off<class T73>(uint8&,
                                                  !!0&)
    IL_009f:  stelem.ref
    IL_00a0:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ret
  } // end of method P::M110

  .method private hidebysig static void  M111() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T111 V_1)
    IL_0000:  newobj     instance void T111::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T111::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldc.i4.6
    IL_0026:  newarr     [System.Runtime]System.String
    IL_002b:  dup
    IL_002c:  ldc.i4.0
    IL_002d:  ldstr      "T111 "
    IL_0032:  stelem.ref
    IL_0033:  dup
    IL_0034:  ldc.i4.1
    IL_0035:  ldloca.s   V_0
    IL_0037:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_003c:  stelem.ref
    IL_003d:  dup
    IL_003e:  ldc.i4.2
    IL_003f:  ldstr      " "
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.3
    IL_0047:  ldloc.1
    IL_0048:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_004d:  ldflda     uint8 Raw::B
    IL_0052:  ldloc.1
    IL_0053:  ldflda     class E1 T111::f0
    IL_0058:  call       string P::Off<class E1>(uint8&,
                                                 !!0&)
    IL_005d:  stelem.ref
    IL_005e:  dup
    IL_005f:  ldc.i4.4
    IL_0060:  ldstr      " "
    IL_0065:  stelem.ref
    IL_0066:  dup
    IL_0067:  ldc.i4.5
    IL_0068:  ldloc.1
    IL_0069:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_006e:  ldflda     uint8 Raw::B
    IL_0073:  ldloc.1
    IL_0074:  ldflda     object T111::f1
    IL_0079:  call       string P::Off<object>(uint8&,
                                               !!0&)
    IL_007e:  stelem.ref
    IL_007f:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0084:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0089:  ret
  } // end of method P::M111

  .method private hidebysig static void  M112() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T112 V_1)
    IL_0000:  newobj     instance void T112::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T112::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T112 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     float64 T112::f0
    IL_0047:  call       string P::Off<float64>(uint8&,
                                                !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M112

  .method private hidebysig static void  M113() cil managed
  {
    .maxstack  5
    .locals init (int64 V_0,
             class T113 V_1)
    IL_0000:  newobj     instance void T113::.ctor()
    IL_0005:  callvirt   instance int32 [System.Runtime]System.Object::GetHashCode()
    IL_000a:  pop
    IL_000b:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0010:  stloc.0
    IL_0011:  newobj     instance void T113::.ctor()
    IL_0016:  stloc.1
    IL_0017:  ldloc.1
    IL_0018:  stsfld     object P::sink
    IL_001d:  call       int64 [System.Runtime]System.GC::GetAllocatedBytesForCurrentThread()
    IL_0022:  ldloc.0
    IL_0023:  sub
    IL_0024:  stloc.0
    IL_0025:  ldstr      "T113 "
    IL_002a:  ldloca.s   V_0
    IL_002c:  call       instance string [System.Runtime]System.Int64::ToString()
    IL_0031:  ldstr      " "
    IL_0036:  ldloc.1
    IL_0037:  call       !!0 [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Raw>(object)
    IL_003c:  ldflda     uint8 Raw::B
    IL_0041:  ldloc.1
    IL_0042:  ldflda     bool T113::f0
    IL_0047:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_004c:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0051:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0056:  ret
  } // end of method P::M113

  .method private hidebysig static void  M114() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T114> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T114>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T114 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T114>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T114>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T114>::V
    IL_003f:  call       string P::Off<class T114>(uint8&,
                                                   !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T114>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T114,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T114>::V
    IL_0062:  ldflda     int32 T114::f0
    IL_0067:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T114>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T114,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T114>::V
    IL_008a:  ldflda     int32 T114::f1
    IL_008f:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T114>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T114,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T114>::V
    IL_00b3:  ldflda     string T114::f2
    IL_00b8:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T114>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T114,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T114>::V
    IL_00dd:  ldflda     native int T114::f3
    IL_00e2:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T114>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T114,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T114>::V
    IL_0107:  ldflda     uint8 T114::f4
    IL_010c:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M114

  .method private hidebysig static void  M115() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T115> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T115>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T115 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T115>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T115>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T115>::V
    IL_003f:  call       string P::Off<class T115>(uint8&,
                                                   !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T115>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T115,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T115>::V
    IL_0062:  ldflda     class T84 T115::f0
    IL_0067:  call       string P::Off<class T84>(uint8&,
                                                  !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T115>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T115,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T115>::V
    IL_008a:  ldflda     uint8 T115::f1
    IL_008f:  call       string P::Off<uint8>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T115>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T115,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T115>::V
    IL_00b3:  ldflda     class T75 T115::f2
    IL_00b8:  call       string P::Off<class T75>(uint8&,
                                                  !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T115>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T115,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T115>::V
    IL_00dd:  ldflda     int32 T115::f3
    IL_00e2:  call       string P::Off<int32>(uint8&,
                                              !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M115

  .method private hidebysig static void  M116() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T116> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T116>
    IL_0008:  ldstr      "T116 "
    IL_000d:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T116>()
    IL_0012:  stloc.1
    IL_0013:  ldloca.s   V_1
    IL_0015:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_001a:  ldstr      " a"
    IL_001f:  ldloca.s   V_0
    IL_0021:  ldflda     uint8 class G`1<class T116>::P
    IL_0026:  ldloca.s   V_0
    IL_0028:  ldflda     !0 class G`1<class T116>::V
    IL_002d:  call       string P::Off<class T116>(uint8&,
                                                   !!0&)
    IL_0032:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string,
                                                                      string)
    IL_0037:  call       void [System.Console]System.Console::WriteLine(string)
    IL_003c:  ret
  } // end of method P::M116

  .method private hidebysig static void  M117() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T117> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T117>
    IL_0008:  ldc.i4.s   12
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T117 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T117>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T117>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T117>::V
    IL_003f:  call       string P::Off<class T117>(uint8&,
                                                   !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T117>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T117,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T117>::V
    IL_0062:  ldflda     object T117::f0
    IL_0067:  call       string P::Off<object>(uint8&,
                                               !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T117>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T117,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T117>::V
    IL_008a:  ldflda     class T103 T117::f1
    IL_008f:  call       string P::Off<class T103>(uint8&,
                                                   !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T117>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T117,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T117>::V
    IL_00b3:  ldflda     class E8 T117::f2
    IL_00b8:  call       string P::Off<class E8>(uint8&,
                                                 !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T117>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T117,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T117>::V
    IL_00dd:  ldflda     string T117::f3
    IL_00e2:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  call       string [System.Runtime]System.String::Concat(string[])
    IL_00ed:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00f2:  ret
  } // end of method P::M117

  .method private hidebysig static void  M118() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T118> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T118>
    IL_0008:  ldc.i4.8
    IL_0009:  newarr     [System.Runtime]System.String
    IL_000e:  dup
    IL_000f:  ldc.i4.0
    IL_0010:  ldstr      "T118 "
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.1
    IL_0018:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T118>()
    IL_001d:  stloc.1
    IL_001e:  ldloca.s   V_1
    IL_0020:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0025:  stelem.ref
    IL_0026:  dup
    IL_0027:  ldc.i4.2
    IL_0028:  ldstr      " a"
    IL_002d:  stelem.ref
    IL_002e:  dup
    IL_002f:  ldc.i4.3
    IL_0030:  ldloca.s   V_0
    IL_0032:  ldflda     uint8 class G`1<class T118>::P
    IL_0037:  ldloca.s   V_0
    IL_0039:  ldflda     !0 class G`1<class T118>::V
    IL_003e:  call       string P::Off<class T118>(uint8&,
                                                   !!0&)
    IL_0043:  stelem.ref
    IL_0044:  dup
    IL_0045:  ldc.i4.4
    IL_0046:  ldstr      " "
    IL_004b:  stelem.ref
    IL_004c:  dup
    IL_004d:  ldc.i4.5
    IL_004e:  ldloca.s   V_0
    IL_0050:  ldflda     !0 class G`1<class T118>::V
    IL_0055:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T118,uint8>(!!0&)
    IL_005a:  ldloca.s   V_0
    IL_005c:  ldflda     !0 class G`1<class T118>::V
    IL_0061:  ldflda     native int T118::f0
    IL_0066:  call       string P::Off<native int>(uint8&,
                                                   !!0&)
    IL_006b:  stelem.ref
    IL_006c:  dup
    IL_006d:  ldc.i4.6
    IL_006e:  ldstr      " "
    IL_0073:  stelem.ref
    IL_0074:  dup
    IL_0075:  ldc.i4.7
    IL_0076:  ldloca.s   V_0
    IL_0078:  ldflda     !0 class G`1<class T118>::V
    IL_007d:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T118,uint8>(!!0&)
    IL_0082:  ldloca.s   V_0
    IL_0084:  ldflda     !0 class G`1<class T118>::V
    IL_0089:  ldflda     bool T118::f1
    IL_008e:  call       string P::Off<bool>(uint8&,
                                             !!0&)
    IL_0093:  stelem.ref
    IL_0094:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0099:  call       void [System.Console]System.Console::WriteLine(string)
    IL_009e:  ret
  } // end of method P::M118

  .method private hidebysig static void  M119() cil managed
  {
    .maxstack  5
    .locals init (class G`1<class T119> V_0,
             int32 V_1)
    IL_0000:  ldloca.s   V_0
    IL_0002:  initobj    class G`1<class T119>
    IL_0008:  ldc.i4.s   14
    IL_000a:  newarr     [System.Runtime]System.String
    IL_000f:  dup
    IL_0010:  ldc.i4.0
    IL_0011:  ldstr      "T119 "
    IL_0016:  stelem.ref
    IL_0017:  dup
    IL_0018:  ldc.i4.1
    IL_0019:  call       int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<class T119>()
    IL_001e:  stloc.1
    IL_001f:  ldloca.s   V_1
    IL_0021:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0026:  stelem.ref
    IL_0027:  dup
    IL_0028:  ldc.i4.2
    IL_0029:  ldstr      " a"
    IL_002e:  stelem.ref
    IL_002f:  dup
    IL_0030:  ldc.i4.3
    IL_0031:  ldloca.s   V_0
    IL_0033:  ldflda     uint8 class G`1<class T119>::P
    IL_0038:  ldloca.s   V_0
    IL_003a:  ldflda     !0 class G`1<class T119>::V
    IL_003f:  call       string P::Off<class T119>(uint8&,
                                                   !!0&)
    IL_0044:  stelem.ref
    IL_0045:  dup
    IL_0046:  ldc.i4.4
    IL_0047:  ldstr      " "
    IL_004c:  stelem.ref
    IL_004d:  dup
    IL_004e:  ldc.i4.5
    IL_004f:  ldloca.s   V_0
    IL_0051:  ldflda     !0 class G`1<class T119>::V
    IL_0056:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T119,uint8>(!!0&)
    IL_005b:  ldloca.s   V_0
    IL_005d:  ldflda     !0 class G`1<class T119>::V
    IL_0062:  ldflda     class T114 T119::f0
    IL_0067:  call       string P::Off<class T114>(uint8&,
                                                   !!0&)
    IL_006c:  stelem.ref
    IL_006d:  dup
    IL_006e:  ldc.i4.6
    IL_006f:  ldstr      " "
    IL_0074:  stelem.ref
    IL_0075:  dup
    IL_0076:  ldc.i4.7
    IL_0077:  ldloca.s   V_0
    IL_0079:  ldflda     !0 class G`1<class T119>::V
    IL_007e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T119,uint8>(!!0&)
    IL_0083:  ldloca.s   V_0
    IL_0085:  ldflda     !0 class G`1<class T119>::V
    IL_008a:  ldflda     int64 T119::f1
    IL_008f:  call       string P::Off<int64>(uint8&,
                                              !!0&)
    IL_0094:  stelem.ref
    IL_0095:  dup
    IL_0096:  ldc.i4.8
    IL_0097:  ldstr      " "
    IL_009c:  stelem.ref
    IL_009d:  dup
    IL_009e:  ldc.i4.s   9
    IL_00a0:  ldloca.s   V_0
    IL_00a2:  ldflda     !0 class G`1<class T119>::V
    IL_00a7:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T119,uint8>(!!0&)
    IL_00ac:  ldloca.s   V_0
    IL_00ae:  ldflda     !0 class G`1<class T119>::V
    IL_00b3:  ldflda     string T119::f2
    IL_00b8:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_00bd:  stelem.ref
    IL_00be:  dup
    IL_00bf:  ldc.i4.s   10
    IL_00c1:  ldstr      " "
    IL_00c6:  stelem.ref
    IL_00c7:  dup
    IL_00c8:  ldc.i4.s   11
    IL_00ca:  ldloca.s   V_0
    IL_00cc:  ldflda     !0 class G`1<class T119>::V
    IL_00d1:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T119,uint8>(!!0&)
    IL_00d6:  ldloca.s   V_0
    IL_00d8:  ldflda     !0 class G`1<class T119>::V
    IL_00dd:  ldflda     string T119::f3
    IL_00e2:  call       string P::Off<string>(uint8&,
                                               !!0&)
    IL_00e7:  stelem.ref
    IL_00e8:  dup
    IL_00e9:  ldc.i4.s   12
    IL_00eb:  ldstr      " "
    IL_00f0:  stelem.ref
    IL_00f1:  dup
    IL_00f2:  ldc.i4.s   13
    IL_00f4:  ldloca.s   V_0
    IL_00f6:  ldflda     !0 class G`1<class T119>::V
    IL_00fb:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class T119,uint8>(!!0&)
    IL_0100:  ldloca.s   V_0
    IL_0102:  ldflda     !0 class G`1<class T119>::V
    IL_0107:  ldflda     char T119::f4
    IL_010c:  call       string P::Off<char>(uint8&,
                                             !!0&)
    IL_0111:  stelem.ref
    IL_0112:  call       string [System.Runtime]System.String::Concat(string[])
    IL_0117:  call       void [System.Console]System.Console::WriteLine(string)
    IL_011c:  ret
  } // end of method P::M119

  .method private hidebysig static void  R(method void *() m) cil managed
  {
    .maxstack  1
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  calli      void()
      IL_0006:  leave.s    IL_0019

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0008:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_000d:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0012:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0017:  leave.s    IL_0019

    }  // end handler
    IL_0019:  ret
  } // end of method P::R

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  1
    IL_0000:  ldftn      void P::M0()
    IL_0006:  call       void P::R(method void *())
    IL_000b:  ldftn      void P::M1()
    IL_0011:  call       void P::R(method void *())
    IL_0016:  ldftn      void P::M2()
    IL_001c:  call       void P::R(method void *())
    IL_0021:  ldftn      void P::M3()
    IL_0027:  call       void P::R(method void *())
    IL_002c:  ldftn      void P::M4()
    IL_0032:  call       void P::R(method void *())
    IL_0037:  ldftn      void P::M5()
    IL_003d:  call       void P::R(method void *())
    IL_0042:  ldftn      void P::M6()
    IL_0048:  call       void P::R(method void *())
    IL_004d:  ldftn      void P::M7()
    IL_0053:  call       void P::R(method void *())
    IL_0058:  ldftn      void P::M8()
    IL_005e:  call       void P::R(method void *())
    IL_0063:  ldftn      void P::M9()
    IL_0069:  call       void P::R(method void *())
    IL_006e:  ldftn      void P::M10()
    IL_0074:  call       void P::R(method void *())
    IL_0079:  ldftn      void P::M11()
    IL_007f:  call       void P::R(method void *())
    IL_0084:  ldftn      void P::M12()
    IL_008a:  call       void P::R(method void *())
    IL_008f:  ldftn      void P::M13()
    IL_0095:  call       void P::R(method void *())
    IL_009a:  ldftn      void P::M14()
    IL_00a0:  call       void P::R(method void *())
    IL_00a5:  ldftn      void P::M15()
    IL_00ab:  call       void P::R(method void *())
    IL_00b0:  ldftn      void P::M16()
    IL_00b6:  call       void P::R(method void *())
    IL_00bb:  ldftn      void P::M17()
    IL_00c1:  call       void P::R(method void *())
    IL_00c6:  ldftn      void P::M18()
    IL_00cc:  call       void P::R(method void *())
    IL_00d1:  ldftn      void P::M19()
    IL_00d7:  call       void P::R(method void *())
    IL_00dc:  ldftn      void P::M20()
    IL_00e2:  call       void P::R(method void *())
    IL_00e7:  ldftn      void P::M21()
    IL_00ed:  call       void P::R(method void *())
    IL_00f2:  ldftn      void P::M22()
    IL_00f8:  call       void P::R(method void *())
    IL_00fd:  ldftn      void P::M23()
    IL_0103:  call       void P::R(method void *())
    IL_0108:  ldftn      void P::M24()
    IL_010e:  call       void P::R(method void *())
    IL_0113:  ldftn      void P::M25()
    IL_0119:  call       void P::R(method void *())
    IL_011e:  ldftn      void P::M26()
    IL_0124:  call       void P::R(method void *())
    IL_0129:  ldftn      void P::M27()
    IL_012f:  call       void P::R(method void *())
    IL_0134:  ldftn      void P::M28()
    IL_013a:  call       void P::R(method void *())
    IL_013f:  ldftn      void P::M29()
    IL_0145:  call       void P::R(method void *())
    IL_014a:  ldftn      void P::M30()
    IL_0150:  call       void P::R(method void *())
    IL_0155:  ldftn      void P::M31()
    IL_015b:  call       void P::R(method void *())
    IL_0160:  ldftn      void P::M32()
    IL_0166:  call       void P::R(method void *())
    IL_016b:  ldftn      void P::M33()
    IL_0171:  call       void P::R(method void *())
    IL_0176:  ldftn      void P::M34()
    IL_017c:  call       void P::R(method void *())
    IL_0181:  ldftn      void P::M35()
    IL_0187:  call       void P::R(method void *())
    IL_018c:  ldftn      void P::M36()
    IL_0192:  call       void P::R(method void *())
    IL_0197:  ldftn      void P::M37()
    IL_019d:  call       void P::R(method void *())
    IL_01a2:  ldftn      void P::M38()
    IL_01a8:  call       void P::R(method void *())
    IL_01ad:  ldftn      void P::M39()
    IL_01b3:  call       void P::R(method void *())
    IL_01b8:  ldftn      void P::M40()
    IL_01be:  call       void P::R(method void *())
    IL_01c3:  ldftn      void P::M41()
    IL_01c9:  call       void P::R(method void *())
    IL_01ce:  ldftn      void P::M42()
    IL_01d4:  call       void P::R(method void *())
    IL_01d9:  ldftn      void P::M43()
    IL_01df:  call       void P::R(method void *())
    IL_01e4:  ldftn      void P::M44()
    IL_01ea:  call       void P::R(method void *())
    IL_01ef:  ldftn      void P::M45()
    IL_01f5:  call       void P::R(method void *())
    IL_01fa:  ldftn      void P::M46()
    IL_0200:  call       void P::R(method void *())
    IL_0205:  ldftn      void P::M47()
    IL_020b:  call       void P::R(method void *())
    IL_0210:  ldftn      void P::M48()
    IL_0216:  call       void P::R(method void *())
    IL_021b:  ldftn      void P::M49()
    IL_0221:  call       void P::R(method void *())
    IL_0226:  ldftn      void P::M50()
    IL_022c:  call       void P::R(method void *())
    IL_0231:  ldftn      void P::M51()
    IL_0237:  call       void P::R(method void *())
    IL_023c:  ldftn      void P::M52()
    IL_0242:  call       void P::R(method void *())
    IL_0247:  ldftn      void P::M53()
    IL_024d:  call       void P::R(method void *())
    IL_0252:  ldftn      void P::M54()
    IL_0258:  call       void P::R(method void *())
    IL_025d:  ldftn      void P::M55()
    IL_0263:  call       void P::R(method void *())
    IL_0268:  ldftn      void P::M56()
    IL_026e:  call       void P::R(method void *())
    IL_0273:  ldftn      void P::M57()
    IL_0279:  call       void P::R(method void *())
    IL_027e:  ldftn      void P::M58()
    IL_0284:  call       void P::R(method void *())
    IL_0289:  ldftn      void P::M59()
    IL_028f:  call       void P::R(method void *())
    IL_0294:  ldftn      void P::M60()
    IL_029a:  call       void P::R(method void *())
    IL_029f:  ldftn      void P::M61()
    IL_02a5:  call       void P::R(method void *())
    IL_02aa:  ldftn      void P::M62()
    IL_02b0:  call       void P::R(method void *())
    IL_02b5:  ldftn      void P::M63()
    IL_02bb:  call       void P::R(method void *())
    IL_02c0:  ldftn      void P::M64()
    IL_02c6:  call       void P::R(method void *())
    IL_02cb:  ldftn      void P::M65()
    IL_02d1:  call       void P::R(method void *())
    IL_02d6:  ldftn      void P::M66()
    IL_02dc:  call       void P::R(method void *())
    IL_02e1:  ldftn      void P::M67()
    IL_02e7:  call       void P::R(method void *())
    IL_02ec:  ldftn      void P::M68()
    IL_02f2:  call       void P::R(method void *())
    IL_02f7:  ldftn      void P::M69()
    IL_02fd:  call       void P::R(method void *())
    IL_0302:  ldftn      void P::M70()
    IL_0308:  call       void P::R(method void *())
    IL_030d:  ldftn      void P::M71()
    IL_0313:  call       void P::R(method void *())
    IL_0318:  ldftn      void P::M72()
    IL_031e:  call       void P::R(method void *())
    IL_0323:  ldftn      void P::M73()
    IL_0329:  call       void P::R(method void *())
    IL_032e:  ldftn      void P::M74()
    IL_0334:  call       void P::R(method void *())
    IL_0339:  ldftn      void P::M75()
    IL_033f:  call       void P::R(method void *())
    IL_0344:  ldftn      void P::M76()
    IL_034a:  call       void P::R(method void *())
    IL_034f:  ldftn      void P::M77()
    IL_0355:  call       void P::R(method void *())
    IL_035a:  ldftn      void P::M78()
    IL_0360:  call       void P::R(method void *())
    IL_0365:  ldftn      void P::M79()
    IL_036b:  call       void P::R(method void *())
    IL_0370:  ldftn      void P::M80()
    IL_0376:  call       void P::R(method void *())
    IL_037b:  ldftn      void P::M81()
    IL_0381:  call       void P::R(method void *())
    IL_0386:  ldftn      void P::M82()
    IL_038c:  call       void P::R(method void *())
    IL_0391:  ldftn      void P::M83()
    IL_0397:  call       void P::R(method void *())
    IL_039c:  ldftn      void P::M84()
    IL_03a2:  call       void P::R(method void *())
    IL_03a7:  ldftn      void P::M85()
    IL_03ad:  call       void P::R(method void *())
    IL_03b2:  ldftn      void P::M86()
    IL_03b8:  call       void P::R(method void *())
    IL_03bd:  ldftn      void P::M87()
    IL_03c3:  call       void P::R(method void *())
    IL_03c8:  ldftn      void P::M88()
    IL_03ce:  call       void P::R(method void *())
    IL_03d3:  ldftn      void P::M89()
    IL_03d9:  call       void P::R(method void *())
    IL_03de:  ldftn      void P::M90()
    IL_03e4:  call       void P::R(method void *())
    IL_03e9:  ldftn      void P::M91()
    IL_03ef:  call       void P::R(method void *())
    IL_03f4:  ldftn      void P::M92()
    IL_03fa:  call       void P::R(method void *())
    IL_03ff:  ldftn      void P::M93()
    IL_0405:  call       void P::R(method void *())
    IL_040a:  ldftn      void P::M94()
    IL_0410:  call       void P::R(method void *())
    IL_0415:  ldftn      void P::M95()
    IL_041b:  call       void P::R(method void *())
    IL_0420:  ldftn      void P::M96()
    IL_0426:  call       void P::R(method void *())
    IL_042b:  ldftn      void P::M97()
    IL_0431:  call       void P::R(method void *())
    IL_0436:  ldftn      void P::M98()
    IL_043c:  call       void P::R(method void *())
    IL_0441:  ldftn      void P::M99()
    IL_0447:  call       void P::R(method void *())
    IL_044c:  ldftn      void P::M100()
    IL_0452:  call       void P::R(method void *())
    IL_0457:  ldftn      void P::M101()
    IL_045d:  call       void P::R(method void *())
    IL_0462:  ldftn      void P::M102()
    IL_0468:  call       void P::R(method void *())
    IL_046d:  ldftn      void P::M103()
    IL_0473:  call       void P::R(method void *())
    IL_0478:  ldftn      void P::M104()
    IL_047e:  call       void P::R(method void *())
    IL_0483:  ldftn      void P::M105()
    IL_0489:  call       void P::R(method void *())
    IL_048e:  ldftn      void P::M106()
    IL_0494:  call       void P::R(method void *())
    IL_0499:  ldftn      void P::M107()
    IL_049f:  call       void P::R(method void *())
    IL_04a4:  ldftn      void P::M108()
    IL_04aa:  call       void P::R(method void *())
    IL_04af:  ldftn      void P::M109()
    IL_04b5:  call       void P::R(method void *())
    IL_04ba:  ldftn      void P::M110()
    IL_04c0:  call       void P::R(method void *())
    IL_04c5:  ldftn      void P::M111()
    IL_04cb:  call       void P::R(method void *())
    IL_04d0:  ldftn      void P::M112()
    IL_04d6:  call       void P::R(method void *())
    IL_04db:  ldftn      void P::M113()
    IL_04e1:  call       void P::R(method void *())
    IL_04e6:  ldftn      void P::M114()
    IL_04ec:  call       void P::R(method void *())
    IL_04f1:  ldftn      void P::M115()
    IL_04f7:  call       void P::R(method void *())
    IL_04fc:  ldftn      void P::M116()
    IL_0502:  call       void P::R(method void *())
    IL_0507:  ldftn      void P::M117()
    IL_050d:  call       void P::R(method void *())
    IL_0512:  ldftn      void P::M118()
    IL_0518:  call       void P::R(method void *())
    IL_051d:  ldftn      void P::M119()
    IL_0523:  call       void P::R(method void *())
    IL_0528:  ret
  } // end of method P::Main

} // end of class P



