// Layouts, byref-like structs, arrays and pointers.
.assembly extern mscorlib {}
.assembly extern System.Runtime {}
.assembly layouts {}

.class sequential sealed Ref extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) .field public int32 n }
.class Cell`1<T> {}

.class sequential sealed PackThree.X extends [mscorlib]System.ValueType { .pack 3 .field public int32 a }
.method static void PackThree() { ldtoken PackThree.X pop ret }

.class sequential sealed PackLarge.X extends [mscorlib]System.ValueType { .pack 256 .field public int32 a }
.method static void PackLarge() { ldtoken PackLarge.X pop ret }

.class sequential sealed PackMost.X extends [mscorlib]System.ValueType { .pack 128 .field public int32 a }
.method static void PackMost() { ldtoken PackMost.X pop ret }

.class auto sealed PackThreeAuto.X extends [mscorlib]System.ValueType { .pack 3 .field public int32 a }
.method static void PackThreeAuto() { ldtoken PackThreeAuto.X pop ret }

.class explicit PackThreeExplicit.X { .pack 3 .field [0] public int32 a }
.method static void PackThreeExplicit() { ldtoken PackThreeExplicit.X pop ret }

.class sequential PackThreeWithReference.X { .pack 3 .field public object a }
.method static void PackThreeWithReference() { ldtoken PackThreeWithReference.X pop ret }

.class SequentialOnAuto.A {}
.class sequential SequentialOnAuto.X extends SequentialOnAuto.A { .field public int32 a }
.method static void SequentialOnAuto() { ldtoken SequentialOnAuto.X pop ret }

.class ExplicitOnAuto.A { .field public int32 a }
.class explicit ExplicitOnAuto.X extends ExplicitOnAuto.A { .field [0] public int32 b }
.method static void ExplicitOnAuto() { ldtoken ExplicitOnAuto.X pop ret }

.class sequential SequentialOnLibraryClass.X extends [mscorlib]System.Exception {}
.method static void SequentialOnLibraryClass() { ldtoken SequentialOnLibraryClass.X pop ret }

.class explicit SequentialOnExplicit.A { .field [0] public int32 a }
.class sequential SequentialOnExplicit.X extends SequentialOnExplicit.A { .field public int32 b }
.method static void SequentialOnExplicit() { ldtoken SequentialOnExplicit.X pop ret }

.class sequential AutoOnSequential.A { .field public int32 a }
.class AutoOnSequential.X extends AutoOnSequential.A { .field public int32 b }
.method static void AutoOnSequential() { ldtoken AutoOnSequential.X pop ret }

.class interface abstract sequential SequentialInterface.X {}
.method static void SequentialInterface() { ldtoken SequentialInterface.X pop ret }

.class explicit sealed ExplicitGeneric.X`1<T> extends [mscorlib]System.ValueType { .field [0] public int32 a }
.method static void ExplicitGeneric() { ldtoken valuetype ExplicitGeneric.X`1<int32> pop ret }

.class explicit ExplicitWithoutOffset.X { .field public int32 a }
.method static void ExplicitWithoutOffset() { ldtoken ExplicitWithoutOffset.X pop ret }

.class explicit ReferenceOverInteger.X { .field [0] public int32 a .field [0] public object b }
.method static void ReferenceOverInteger() { ldtoken ReferenceOverInteger.X pop ret }

.class explicit sealed ByRefOverInteger.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) .field [0] public int64 a .field [0] public int32& b }
.method static void ByRefOverInteger() { ldtoken ByRefOverInteger.X pop ret }

.class explicit sealed ByRefOverReference.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) .field [0] public object a .field [0] public int32& b }
.method static void ByRefOverReference() { ldtoken ByRefOverReference.X pop ret }

.class explicit sealed ByRefOverByRef.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) .field [0] public int64& a .field [0] public int32& b }
.method static void ByRefOverByRef() { ldtoken ByRefOverByRef.X pop ret }

.class sequential sealed InlineArray.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 03 00 00 00 00 00) .field public int32 a }
.method static void InlineArray() { ldtoken InlineArray.X pop ret }

.class sequential sealed InlineArrayOfNone.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 00 00 00 00 00 00) .field public int32 a }
.method static void InlineArrayOfNone() { ldtoken InlineArrayOfNone.X pop ret }

.class sequential sealed InlineArrayNegative.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 FF FF FF FF 00 00) .field public int32 a }
.method static void InlineArrayNegative() { ldtoken InlineArrayNegative.X pop ret }

.class sequential sealed InlineArrayOfTwoFields.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 03 00 00 00 00 00) .field public int32 a .field public int32 b }
.method static void InlineArrayOfTwoFields() { ldtoken InlineArrayOfTwoFields.X pop ret }

.class sequential sealed InlineArrayWithoutField.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 03 00 00 00 00 00) }
.method static void InlineArrayWithoutField() { ldtoken InlineArrayWithoutField.X pop ret }

.class explicit sealed InlineArrayExplicit.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 03 00 00 00 00 00) .field [0] public int32 a }
.method static void InlineArrayExplicit() { ldtoken InlineArrayExplicit.X pop ret }

.class sequential sealed InlineArrayWithSize.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 03 00 00 00 00 00) .size 32 .field public int32 a }
.method static void InlineArrayWithSize() { ldtoken InlineArrayWithSize.X pop ret }

.class InlineArrayClass.X { .custom instance void [System.Runtime]System.Runtime.CompilerServices.InlineArrayAttribute::.ctor(int32) = (01 00 00 00 00 00 00 00) .field public int32 a }
.method static void InlineArrayClass() { ldtoken InlineArrayClass.X pop ret }

.class sealed ByRefInStruct.X extends [mscorlib]System.ValueType { .field public int32& a }
.method static void ByRefInStruct() { ldtoken ByRefInStruct.X pop ret }

.class ByRefInClass.X { .field public int32& a }
.method static void ByRefInClass() { ldtoken ByRefInClass.X pop ret }

.class sealed ByRefStatic.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) .field public static int32& a }
.method static void ByRefStatic() { ldtoken ByRefStatic.X pop ret }

.class sealed ByRefToByRefLike.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) .field public valuetype Ref& a }
.method static void ByRefToByRefLike() { ldtoken ByRefToByRefLike.X pop ret }

.class sealed ByRefLikeInStruct.X extends [mscorlib]System.ValueType { .field public valuetype Ref a }
.method static void ByRefLikeInStruct() { ldtoken ByRefLikeInStruct.X pop ret }

.class ByRefLikeInClass.X { .field public valuetype Ref a }
.method static void ByRefLikeInClass() { ldtoken ByRefLikeInClass.X pop ret }

.class ByRefLikeInMarkedClass.X { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) .field public valuetype Ref a }
.method static void ByRefLikeInMarkedClass() { ldtoken ByRefLikeInMarkedClass.X pop ret }

.class sealed ByRefLikeInByRefLike.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) .field public valuetype Ref a }
.method static void ByRefLikeInByRefLike() { ldtoken ByRefLikeInByRefLike.X pop ret }

.class ByRefLikeStatic.X { .field public static valuetype Ref a }
.method static void ByRefLikeStatic() { ldtoken ByRefLikeStatic.X pop ret }

.class sealed SpanInStruct.X extends [mscorlib]System.ValueType { .field public valuetype [System.Runtime]System.Span`1<int32> a }
.method static void SpanInStruct() { ldtoken SpanInStruct.X pop ret }

.class TypedReferenceInClass.X { .field public typedref a }
.method static void TypedReferenceInClass() { ldtoken TypedReferenceInClass.X pop ret }

.class sealed TypedReferenceInByRefLike.X extends [mscorlib]System.ValueType { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) .field public typedref a }
.method static void TypedReferenceInByRefLike() { ldtoken TypedReferenceInByRefLike.X pop ret }

.class ArrayOfMarkedClass.X { .custom instance void [System.Runtime]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00) }
.method static void ArrayOfMarkedClass() { ldc.i4.1 newarr ArrayOfMarkedClass.X pop ret }

.method static void ArrayOfByRefLike() { ldtoken valuetype Ref[] pop ret }

.method static void MatrixOfByRefLike() { ldtoken valuetype Ref[,] pop ret }

.method static void ArrayOfByRef() { ldtoken int32&[] pop ret }

.method static void ArrayOfVoid() { ldtoken void[] pop ret }

.method static void NewArrayOfVoid() { ldc.i4.1 newarr [mscorlib]System.Void pop ret }

.method static void ArrayOfTypedReference() { ldtoken typedref[] pop ret }

.method static void ArrayOfPointers() { ldtoken void*[] pop ret }

.method static void ArrayOfRank32() { ldtoken int32[,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,] pop ret }

.method static void ArrayOfRank33() { ldtoken int32[,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,] pop ret }

.class sequential sealed ArrayOfLarge.X extends [mscorlib]System.ValueType { .size 65536 }
.method static void ArrayOfLarge() { ldnull isinst valuetype ArrayOfLarge.X[] pop ret }

.method static void ByRefOfByRef() { ldtoken int32&& pop ret }

.method static void PointerToByRef() { ldtoken int32&* pop ret }

.method static void ByRefOfVoid() { ldtoken void& pop ret }

.method static void ByRefOfTypedReference() { ldtoken typedref& pop ret }

.method static void PointerToByRefLike() { ldtoken valuetype Ref* pop ret }

.class PointerToBroken.X extends [mscorlib]System.Text.StringBuilder {}
.method static void PointerToBroken() { ldtoken class PointerToBroken.X* pop ret }

.class FunctionPointerOfBroken.X extends [mscorlib]System.Text.StringBuilder {}
.method static void FunctionPointerOfBroken() { ldc.i4.0 newarr method void *(class FunctionPointerOfBroken.X) pop ret }

.method static void ByRefArgument() { ldtoken class Cell`1<int32&> pop ret }

.method static void PointerArgument() { ldtoken class Cell`1<int32*> pop ret }

.method static void FunctionPointerArgument() { ldtoken class Cell`1<method void *()> pop ret }

.method static void VoidArgument() { ldtoken class Cell`1<void> pop ret }

.method static void TypedReferenceArgument() { ldtoken class Cell`1<typedref> pop ret }

.method static void ByRefLikeArgument() { ldtoken class Cell`1<valuetype Ref> pop ret }

.method static void TooManyArguments() { ldtoken class Cell`1<int32, int32> pop ret }

.method static void ByRefLikeInList()
{
  ldtoken class [mscorlib]System.Collections.Generic.List`1<valuetype Ref> pop
  ret
}

.method static void ByRefLikeInIList()
{
  ldtoken class [mscorlib]System.Collections.Generic.IList`1<valuetype Ref> pop
  ret
}

.method static void ByRefLikeInSpan() { ldtoken valuetype [System.Runtime]System.Span`1<valuetype Ref> pop ret }

.method static void ByRefLikeInAction() { ldtoken class [mscorlib]System.Action`1<valuetype Ref> pop ret }

.method static void ByRefLikeInEnumerable()
{
  ldtoken class [mscorlib]System.Collections.Generic.IEnumerable`1<valuetype Ref> pop
  ret
}

.class ByRefLikeMethodArgument.A { .method public static void M<T>() { ret } }
.method static void ByRefLikeMethodArgument() { call void ByRefLikeMethodArgument.A::M<valuetype Ref>() ret }

.method static void ByRefLikeLibraryMethodArgument()
{
  call !!0[] [mscorlib]System.Array::Empty<valuetype Ref>() pop
  ret
}

.method static void ByRefLikeInUnsafe()
{
  call int32 [System.Runtime]System.Runtime.CompilerServices.Unsafe::SizeOf<valuetype Ref>() pop
  ret
}

.class PointerMethodArgument.A { .method public static void M<T>() { ret } }
.method static void PointerMethodArgument() { call void PointerMethodArgument.A::M<int32*>() ret }

.class ByRefMethodArgument.A { .method public static void M<T>() { ret } }
.method static void ByRefMethodArgument() { call void ByRefMethodArgument.A::M<int32&>() ret }

.class VoidMethodArgument.A { .method public static void M<T>() { ret } }
.method static void VoidMethodArgument() { call void VoidMethodArgument.A::M<void>() ret }

.method static void InheritedMethodOfByRefLike()
{
  .locals init (valuetype Ref r)
  ldstr "before" call void Say(string)
  ldloca r constrained. Ref callvirt instance string [mscorlib]System.Object::ToString() pop
  ret
}

.class sealed ByteAsStruct.A extends [mscorlib]System.ValueType { .field public uint8 a }
.method static void ByteAsStruct()
{
  ldc.i4.7 box ByteAsStruct.A unbox ByteAsStruct.A ldfld uint8 ByteAsStruct.A::a call void [mscorlib]System.Console::Write(int32)
  ret
}

.method static void Say(string text)
{
  ldstr " " ldarg text call string [mscorlib]System.String::Concat(string, string)
  call void [mscorlib]System.Console::Write(string)
  ret
}

.method static void Try(string name, native int target)
{
  ldarg name call void [mscorlib]System.Console::Write(string)
  .try { ldarg target calli void() ldstr "ok" call void Say(string) leave done }
  catch [mscorlib]System.Exception
  {
    callvirt instance class [mscorlib]System.Type [mscorlib]System.Object::GetType()
    callvirt instance string [mscorlib]System.Object::ToString()
    call void Say(string)
    leave done
  }
done:
  call void [mscorlib]System.Console::WriteLine()
  ret
}

.method static void Main()
{
  .entrypoint
  ldstr "PackThree" ldftn void PackThree() call void Try(string, native int)
  ldstr "PackLarge" ldftn void PackLarge() call void Try(string, native int)
  ldstr "PackMost" ldftn void PackMost() call void Try(string, native int)
  ldstr "PackThreeAuto" ldftn void PackThreeAuto() call void Try(string, native int)
  ldstr "PackThreeExplicit" ldftn void PackThreeExplicit() call void Try(string, native int)
  ldstr "PackThreeWithReference" ldftn void PackThreeWithReference() call void Try(string, native int)
  ldstr "SequentialOnAuto" ldftn void SequentialOnAuto() call void Try(string, native int)
  ldstr "ExplicitOnAuto" ldftn void ExplicitOnAuto() call void Try(string, native int)
  ldstr "SequentialOnLibraryClass" ldftn void SequentialOnLibraryClass() call void Try(string, native int)
  ldstr "SequentialOnExplicit" ldftn void SequentialOnExplicit() call void Try(string, native int)
  ldstr "AutoOnSequential" ldftn void AutoOnSequential() call void Try(string, native int)
  ldstr "SequentialInterface" ldftn void SequentialInterface() call void Try(string, native int)
  ldstr "ExplicitGeneric" ldftn void ExplicitGeneric() call void Try(string, native int)
  ldstr "ExplicitWithoutOffset" ldftn void ExplicitWithoutOffset() call void Try(string, native int)
  ldstr "ReferenceOverInteger" ldftn void ReferenceOverInteger() call void Try(string, native int)
  ldstr "ByRefOverInteger" ldftn void ByRefOverInteger() call void Try(string, native int)
  ldstr "ByRefOverReference" ldftn void ByRefOverReference() call void Try(string, native int)
  ldstr "ByRefOverByRef" ldftn void ByRefOverByRef() call void Try(string, native int)
  ldstr "InlineArray" ldftn void InlineArray() call void Try(string, native int)
  ldstr "InlineArrayOfNone" ldftn void InlineArrayOfNone() call void Try(string, native int)
  ldstr "InlineArrayNegative" ldftn void InlineArrayNegative() call void Try(string, native int)
  ldstr "InlineArrayOfTwoFields" ldftn void InlineArrayOfTwoFields() call void Try(string, native int)
  ldstr "InlineArrayWithoutField" ldftn void InlineArrayWithoutField() call void Try(string, native int)
  ldstr "InlineArrayExplicit" ldftn void InlineArrayExplicit() call void Try(string, native int)
  ldstr "InlineArrayWithSize" ldftn void InlineArrayWithSize() call void Try(string, native int)
  ldstr "InlineArrayClass" ldftn void InlineArrayClass() call void Try(string, native int)
  ldstr "ByRefInStruct" ldftn void ByRefInStruct() call void Try(string, native int)
  ldstr "ByRefInClass" ldftn void ByRefInClass() call void Try(string, native int)
  ldstr "ByRefStatic" ldftn void ByRefStatic() call void Try(string, native int)
  ldstr "ByRefToByRefLike" ldftn void ByRefToByRefLike() call void Try(string, native int)
  ldstr "ByRefLikeInStruct" ldftn void ByRefLikeInStruct() call void Try(string, native int)
  ldstr "ByRefLikeInClass" ldftn void ByRefLikeInClass() call void Try(string, native int)
  ldstr "ByRefLikeInMarkedClass" ldftn void ByRefLikeInMarkedClass() call void Try(string, native int)
  ldstr "ByRefLikeInByRefLike" ldftn void ByRefLikeInByRefLike() call void Try(string, native int)
  ldstr "ByRefLikeStatic" ldftn void ByRefLikeStatic() call void Try(string, native int)
  ldstr "SpanInStruct" ldftn void SpanInStruct() call void Try(string, native int)
  ldstr "TypedReferenceInClass" ldftn void TypedReferenceInClass() call void Try(string, native int)
  ldstr "TypedReferenceInByRefLike" ldftn void TypedReferenceInByRefLike() call void Try(string, native int)
  ldstr "ArrayOfMarkedClass" ldftn void ArrayOfMarkedClass() call void Try(string, native int)
  ldstr "ArrayOfByRefLike" ldftn void ArrayOfByRefLike() call void Try(string, native int)
  ldstr "MatrixOfByRefLike" ldftn void MatrixOfByRefLike() call void Try(string, native int)
  ldstr "ArrayOfByRef" ldftn void ArrayOfByRef() call void Try(string, native int)
  ldstr "ArrayOfVoid" ldftn void ArrayOfVoid() call void Try(string, native int)
  ldstr "NewArrayOfVoid" ldftn void NewArrayOfVoid() call void Try(string, native int)
  ldstr "ArrayOfTypedReference" ldftn void ArrayOfTypedReference() call void Try(string, native int)
  ldstr "ArrayOfPointers" ldftn void ArrayOfPointers() call void Try(string, native int)
  ldstr "ArrayOfRank32" ldftn void ArrayOfRank32() call void Try(string, native int)
  ldstr "ArrayOfRank33" ldftn void ArrayOfRank33() call void Try(string, native int)
  ldstr "ArrayOfLarge" ldftn void ArrayOfLarge() call void Try(string, native int)
  ldstr "ByRefOfByRef" ldftn void ByRefOfByRef() call void Try(string, native int)
  ldstr "PointerToByRef" ldftn void PointerToByRef() call void Try(string, native int)
  ldstr "ByRefOfVoid" ldftn void ByRefOfVoid() call void Try(string, native int)
  ldstr "ByRefOfTypedReference" ldftn void ByRefOfTypedReference() call void Try(string, native int)
  ldstr "PointerToByRefLike" ldftn void PointerToByRefLike() call void Try(string, native int)
  ldstr "PointerToBroken" ldftn void PointerToBroken() call void Try(string, native int)
  ldstr "FunctionPointerOfBroken" ldftn void FunctionPointerOfBroken() call void Try(string, native int)
  ldstr "ByRefArgument" ldftn void ByRefArgument() call void Try(string, native int)
  ldstr "PointerArgument" ldftn void PointerArgument() call void Try(string, native int)
  ldstr "FunctionPointerArgument" ldftn void FunctionPointerArgument() call void Try(string, native int)
  ldstr "VoidArgument" ldftn void VoidArgument() call void Try(string, native int)
  ldstr "TypedReferenceArgument" ldftn void TypedReferenceArgument() call void Try(string, native int)
  ldstr "ByRefLikeArgument" ldftn void ByRefLikeArgument() call void Try(string, native int)
  ldstr "TooManyArguments" ldftn void TooManyArguments() call void Try(string, native int)
  ldstr "ByRefLikeInList" ldftn void ByRefLikeInList() call void Try(string, native int)
  ldstr "ByRefLikeInIList" ldftn void ByRefLikeInIList() call void Try(string, native int)
  ldstr "ByRefLikeInSpan" ldftn void ByRefLikeInSpan() call void Try(string, native int)
  ldstr "ByRefLikeInAction" ldftn void ByRefLikeInAction() call void Try(string, native int)
  ldstr "ByRefLikeInEnumerable" ldftn void ByRefLikeInEnumerable() call void Try(string, native int)
  ldstr "ByRefLikeMethodArgument" ldftn void ByRefLikeMethodArgument() call void Try(string, native int)
  ldstr "ByRefLikeLibraryMethodArgument" ldftn void ByRefLikeLibraryMethodArgument() call void Try(string, native int)
  ldstr "ByRefLikeInUnsafe" ldftn void ByRefLikeInUnsafe() call void Try(string, native int)
  ldstr "PointerMethodArgument" ldftn void PointerMethodArgument() call void Try(string, native int)
  ldstr "ByRefMethodArgument" ldftn void ByRefMethodArgument() call void Try(string, native int)
  ldstr "VoidMethodArgument" ldftn void VoidMethodArgument() call void Try(string, native int)
  ldstr "InheritedMethodOfByRefLike" ldftn void InheritedMethodOfByRefLike() call void Try(string, native int)
  ldstr "ByteAsStruct" ldftn void ByteAsStruct() call void Try(string, native int)
  ret
}
