// What the rows of operands.txt and structure.txt name.
.assembly extern mscorlib {}
.assembly tables {}

.class public sealed sequential S4 extends [mscorlib]System.ValueType {
  .field public int32 x
  .method public instance void M() { ret }
}

.class public sealed sequential S8 extends [mscorlib]System.ValueType {
  .field public int64 x
  .method public instance void M() { ret }
}

.class public sealed sequential SO extends [mscorlib]System.ValueType {
  .field public object x
}

.class public sealed sequential S16 extends [mscorlib]System.ValueType {
  .field public int64 x
  .field public int64 y
}

.class public C extends [mscorlib]System.Object {
  .field public int32 x
  .field public static int32 s
  .method public instance void M() { ret }
  .method public virtual instance void V() { ret }
}

.class public H extends [mscorlib]System.Object {
  .method public static void N() { ret }
  .method public static int32 I() { ldc.i4.1 ret }
  .method public static void Take_i4(int32 a) { ret }
  .method public instance void .ctor(int32 a) { ret }
  .field public static int32 s_i4
  .field public int32 f_i4
  .method public static void Take_i8(int64 a) { ret }
  .method public instance void .ctor(int64 a) { ret }
  .field public static int64 s_i8
  .field public int64 f_i8
  .method public static void Take_ni(native int a) { ret }
  .method public instance void .ctor(native int a) { ret }
  .field public static native int s_ni
  .field public native int f_ni
  .method public static void Take_r4(float32 a) { ret }
  .method public instance void .ctor(float32 a) { ret }
  .field public static float32 s_r4
  .field public float32 f_r4
  .method public static void Take_r8(float64 a) { ret }
  .method public instance void .ctor(float64 a) { ret }
  .field public static float64 s_r8
  .field public float64 f_r8
  .method public static void Take_obj(object a) { ret }
  .method public instance void .ctor(object a) { ret }
  .field public static object s_obj
  .field public object f_obj
  .method public static void Take_ref(int32& a) { ret }
  .method public instance void .ctor(int32& a) { ret }
  .method public static void Take_s4(S4 a) { ret }
  .method public instance void .ctor(S4 a) { ret }
  .field public static S4 s_s4
  .field public S4 f_s4
  .method public static void Take_s8(S8 a) { ret }
  .method public instance void .ctor(S8 a) { ret }
  .field public static S8 s_s8
  .field public S8 f_s8
  .method public static void Take_so(SO a) { ret }
  .method public instance void .ctor(SO a) { ret }
  .field public static SO s_so
  .field public SO f_so
  .method public static void Take_s16(S16 a) { ret }
  .method public instance void .ctor(S16 a) { ret }
  .field public static S16 s_s16
  .field public S16 f_s16
  .method public static void Take_u1(uint8 a) { ret }
  .method public instance void .ctor(uint8 a) { ret }
  .field public static uint8 s_u1
  .field public uint8 f_u1
  .method public static void Take_ptr(int32* a) { ret }
  .method public instance void .ctor(int32* a) { ret }
  .field public static int32* s_ptr
  .field public int32* f_ptr
}
