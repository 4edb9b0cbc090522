// The classes that the cases of `unverifiable.il` and `verifiable.il` work with.
.assembly extern mscorlib {}
.assembly cases {}

.class interface public abstract INamed {
  .method public abstract virtual instance string Name() {}
}
.class public Animal {
  .field public int32 legs
  .field public class Animal mate
  .field public static class Animal first
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void object::.ctor() ret }
  .method public virtual instance void Speak() { ret }
  .method public instance void Feed(string food, class Animal guest) { ret }
  .method public static void Meet(class Animal other) { ret }
}
.class public Cat extends Animal implements INamed {
  .field public int32 lives
  .method public specialname rtspecialname instance void .ctor() { ldarg.0 call instance void Animal::.ctor() ret }
  .method public virtual instance string Name() { ldnull ret }
}
.class public sealed Dog extends Animal implements INamed {
  .method public virtual instance string Name() { ldnull ret }
}
.class public sealed Point extends [mscorlib]System.ValueType {
  .field public int32 x
  .field public int32 y
  .method public instance void Move() { ret }
}
.class public sealed Size extends [mscorlib]System.ValueType {
  .field public int32 width
  .field public int32 x
}
.class public sealed Shade extends [mscorlib]System.Enum {
  .field public specialname rtspecialname uint8 value__
}
.class public Cage`1<(Animal) T> {
  .field public !T guest
  .method public static void Clean() { ret }
}
.class interface public abstract ISource`1<+ T> {}
.class interface public abstract ISink`1<- T> {}
