// The library lacks the type argument. The class and its constructor are declared here.
.assembly extern mscorlib {}
.assembly blame {}
.class public Box`1<T> extends [mscorlib]System.Object {
  .method public specialname rtspecialname instance void .ctor(!T) { ldarg.0 call instance void [mscorlib]System.Object::.ctor() ret }
}
.method static void Main() {
  .entrypoint
  ldnull
  newobj instance void class Box`1<class [mscorlib]System.Threading.Tasks.Task>::.ctor(!0)
  pop
  ret
}
