// Each method stores a young object into an old one with another instruction, and returns where it put it.

.assembly extern System.Runtime {}
.assembly stores {}

.class sealed Pair extends [System.Runtime]System.ValueType
{
  .field public int64 number
  .field public object item

  .method public specialname rtspecialname instance void .ctor(object item)
  {
    ldarg.0  ldarg item  stfld object Pair::item
    ret
  }
}

.class Holder extends [System.Runtime]System.Object
{
  .field public object item
  .field public valuetype Pair pair

  .method public specialname rtspecialname instance void .ctor() { ret }
}

.class abstract sealed Old extends [System.Runtime]System.Object
{
  .field static class Holder holder
  .field static object[] items
  .field static valuetype Pair[] pairs
  .field static object[,] grid
  .field static object boxed
  .field static object young

  .method static void Prepare()
  {
    newobj instance void Holder::.ctor()  stsfld class Holder Old::holder
    ldc.i4 40  newarr object  stsfld object[] Old::items
    ldc.i4 40  newarr Pair  stsfld valuetype Pair[] Old::pairs
    ldc.i4.6  ldc.i4.6  newobj instance void object[,]::.ctor(int32, int32)  stsfld object[,] Old::grid
    ldnull  newobj instance void Pair::.ctor(object)  box Pair  stsfld object Old::boxed
    ret
  }

  // With garbage before it, so that it moves.
  .method static object Young() noinlining
  {
    ldc.i4 100  newarr uint8  stsfld object Old::young
    ldnull  stsfld object Old::young
    ldc.i4 42  box int32
    ret
  }

  .method static valuetype Pair YoungPair() noinlining
  {
    call object Old::Young()  newobj instance void Pair::.ctor(object)
    ret
  }

  .method static object& Slot() noinlining { ldsfld object[] Old::items  ldc.i4 30  ldelema object  ret }

  .method static valuetype Pair& PairSlot() noinlining { ldsfld valuetype Pair[] Old::pairs  ldc.i4 30  ldelema Pair  ret }

  .method static void Assign<T>(!!T[] array, !!T item) { ldarg array  ldc.i4 30  ldarg item  stelem !!T  ret }
}

.class abstract sealed Stores extends [System.Runtime]System.Object
{
  .method static object& Stfld()
  {
    ldsfld class Holder Old::holder  call object Old::Young()  stfld object Holder::item
    ldsfld class Holder Old::holder  ldflda object Holder::item  ret
  }

  .method static object& VolatileStfld()
  {
    ldsfld class Holder Old::holder  call object Old::Young()  volatile. stfld object Holder::item
    ldsfld class Holder Old::holder  ldflda object Holder::item  ret
  }

  .method static object& StfldOfStruct()
  {
    ldsfld class Holder Old::holder  call valuetype Pair Old::YoungPair()  stfld valuetype Pair Holder::pair
    ldsfld class Holder Old::holder  ldflda valuetype Pair Holder::pair  ldflda object Pair::item  ret
  }

  .method static object& StfldThroughByref()
  {
    call valuetype Pair& Old::PairSlot()  call object Old::Young()  stfld object Pair::item
    call valuetype Pair& Old::PairSlot()  ldflda object Pair::item  ret
  }

  .method static object& StfldThroughPointer()
  {
    call valuetype Pair& Old::PairSlot()  conv.u  call object Old::Young()  stfld object Pair::item
    call valuetype Pair& Old::PairSlot()  ldflda object Pair::item  ret
  }

  .method static object& StfldIntoBox()
  {
    ldsfld object Old::boxed  unbox Pair  call object Old::Young()  stfld object Pair::item
    ldsfld object Old::boxed  unbox Pair  ldflda object Pair::item  ret
  }

  .method static object& StindRef()
  {
    call object& Old::Slot()  call object Old::Young()  stind.ref
    call object& Old::Slot()  ret
  }

  .method static object& UnalignedStindRef()
  {
    call object& Old::Slot()  call object Old::Young()  unaligned. 1 stind.ref
    call object& Old::Slot()  ret
  }

  .method static object& StindRefAfterArithmetic()
  {
    ldsfld object[] Old::items  ldc.i4.0  ldelema object  ldc.i4 240  add  call object Old::Young()  stind.ref
    call object& Old::Slot()  ret
  }

  .method static object& StobjOfReference()
  {
    call object& Old::Slot()  call object Old::Young()  stobj object
    call object& Old::Slot()  ret
  }

  .method static object& StobjOfStruct()
  {
    call valuetype Pair& Old::PairSlot()  call valuetype Pair Old::YoungPair()  stobj Pair
    call valuetype Pair& Old::PairSlot()  ldflda object Pair::item  ret
  }

  .method static object& CpobjOfReference()
  {
    .locals init (object local)
    call object Old::Young()  stloc local
    call object& Old::Slot()  ldloca local  cpobj object
    call object& Old::Slot()  ret
  }

  .method static object& CpobjOfStruct()
  {
    .locals init (valuetype Pair local)
    call valuetype Pair Old::YoungPair()  stloc local
    call valuetype Pair& Old::PairSlot()  ldloca local  cpobj Pair
    call valuetype Pair& Old::PairSlot()  ldflda object Pair::item  ret
  }

  .method static object& Cpblk()
  {
    .locals init (valuetype Pair local)
    call valuetype Pair Old::YoungPair()  stloc local
    call valuetype Pair& Old::PairSlot()  ldloca local  sizeof Pair  cpblk
    call valuetype Pair& Old::PairSlot()  ldflda object Pair::item  ret
  }

  .method static object& StelemRef()
  {
    ldsfld object[] Old::items  ldc.i4 30  call object Old::Young()  stelem.ref
    call object& Old::Slot()  ret
  }

  .method static object& StelemOfReference()
  {
    ldsfld object[] Old::items  ldc.i4 30  call object Old::Young()  stelem object
    call object& Old::Slot()  ret
  }

  .method static object& StelemOfStruct()
  {
    ldsfld valuetype Pair[] Old::pairs  ldc.i4 30  call valuetype Pair Old::YoungPair()  stelem Pair
    call valuetype Pair& Old::PairSlot()  ldflda object Pair::item  ret
  }

  .method static object& GenericStelem()
  {
    ldsfld object[] Old::items  call object Old::Young()  call void Old::Assign<object>(!!0[], !!0)
    call object& Old::Slot()  ret
  }

  .method static object& GenericStelemOfStruct()
  {
    ldsfld valuetype Pair[] Old::pairs  call valuetype Pair Old::YoungPair()
    call void Old::Assign<valuetype Pair>(!!0[], !!0)
    call valuetype Pair& Old::PairSlot()  ldflda object Pair::item  ret
  }

  .method static object& ArraySet()
  {
    ldsfld object[,] Old::grid  ldc.i4.5  dup  call object Old::Young()
    call instance void object[,]::Set(int32, int32, object)
    ldsfld object[,] Old::grid  ldc.i4.5  dup  call instance object& object[,]::Address(int32, int32)  ret
  }

  .method static object& ConstructorInPlace()
  {
    call valuetype Pair& Old::PairSlot()  call object Old::Young()  call instance void Pair::.ctor(object)
    call valuetype Pair& Old::PairSlot()  ldflda object Pair::item  ret
  }

  .method static object& TypedReference()
  {
    call object& Old::Slot()  mkrefany object  refanyval object  call object Old::Young()  stind.ref
    call object& Old::Slot()  ret
  }
}
